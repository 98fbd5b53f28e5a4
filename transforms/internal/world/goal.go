package world

import (
	"errors"
	"slices"
	"strings"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// Kinds of goal.
const (
	Created = "created"
	Updated = "updated"
	Deleted = "deleted"
	Told    = "told"
)

// Goal is something that holds at the end of a job well done, by whatever calls it was done.
type Goal struct {
	Kind  string
	Table string
	// Value is the key of an updated or deleted row, or what the user must be told.
	Value any
	// Fields are those of a created or updated row.
	Fields lang.Object
}

// Encode returns the goal as one JSON object.
func (g Goal) Encode() string {
	return lang.JSON(lang.Record("kind", g.Kind, "table", g.Table, "value", g.Value, "fields", g.Fields))
}

// DecodeGoal reads an encoded goal.
func DecodeGoal(text string) (Goal, error) {
	value, err := lang.ParseJSON(text)
	object, _ := value.(lang.Object)
	goal := Goal{Kind: lang.Text(object.Get("kind")), Table: lang.Text(object.Get("table")), Value: object.Get("value")}
	goal.Fields, _ = object.Get("fields").(lang.Object)
	if err == nil && !slices.Contains([]string{Created, Updated, Deleted, Told}, goal.Kind) {
		err = errors.New("a goal is of an unknown kind; upgrade assay")
	}
	return goal, err
}

// Meets reports whether all goals hold, given all that the agent said. No row counts as created twice.
func (w *World) Meets(goals []Goal, said string) bool {
	var created []Goal
	// Mentions ignores case, and is quickest on text that has none.
	said = strings.ToLower(said)
	for _, goal := range goals {
		rows := w.Tables[goal.Table]
		at, met := indexOf(rows, goal.Value), true
		switch goal.Kind {
		case Told:
			met = lang.Mentions(said, goal.Value)
		case Deleted:
			met = at < 0
		case Updated:
			met = at >= 0 && hasFields(rows[at], goal.Fields)
		case Created:
			created = append(created, goal)
		}
		if !met {
			return false
		}
	}
	// The most particular goals choose their rows first.
	slices.SortStableFunc(created, func(a, b Goal) int { return len(b.Fields.Values()) - len(a.Fields.Values()) })
	claimed := map[string]bool{}
	for _, goal := range created {
		id := func(row any) string { return goal.Table + "/" + lang.Text(lang.KeyOf(row.(lang.Object))) }
		at := slices.IndexFunc(w.Tables[goal.Table], func(row any) bool {
			return hasFields(row, goal.Fields) && !claimed[id(row)] && !w.wasAtStart(goal.Table, row)
		})
		if at < 0 {
			return false
		}
		claimed[id(w.Tables[goal.Table][at])] = true
	}
	return true
}

func (w *World) wasAtStart(table string, row any) bool {
	return indexOf(w.Spec.Tables[table], lang.KeyOf(row.(lang.Object))) >= 0
}

func hasFields(row any, fields lang.Object) bool {
	return !slices.ContainsFunc(lang.ShapeOf(fields).Keys, func(name string) bool {
		return !sameIgnoringOrder(row.(lang.Object).Get(name), fields.Get(name))
	})
}

func sameIgnoringOrder(a, b any) bool {
	x, xIsList := a.([]any)
	y, yIsList := b.([]any)
	if !xIsList || !yIsList {
		return lang.Same(a, b)
	}
	return len(x) == len(y) && !slices.ContainsFunc(y, func(wanted any) bool {
		return !slices.ContainsFunc(x, func(item any) bool { return lang.Same(item, wanted) })
	})
}

// GoalsOf turns what the given calls did into goals, as the world now stands. It leaves out what
// another correct agent would write differently: prose and fresh ids.
func (w *World) GoalsOf(job []Call) []Goal {
	var loose []string
	for _, call := range w.Calls {
		loose = append(loose, call.NewIDs...)
		if call.Error == "" {
			for _, prose := range pack.ArgValues(call.Tool.Params, call.Args, func(p pack.Param) bool { return p.Prose }) {
				loose = append(loose, lang.Text(prose))
			}
		}
	}
	isLoose := func(leaf any) bool {
		return slices.ContainsFunc(loose, func(text string) bool { return text != "" && strings.Contains(lang.Text(leaf), text) })
	}
	var goals []Goal
	seen := map[string]int{}
	for _, call := range job {
		for _, change := range call.Changes {
			row := change.After
			if !row.Exists() {
				row = change.Before
			}
			key, rows := lang.KeyOf(row), w.Tables[change.Table]
			at, old := indexOf(rows, key), w.wasAtStart(change.Table, row)
			if change.Table == SideEffects || (at < 0 && !old) {
				continue
			}
			goal := Goal{Kind: Deleted, Table: change.Table, Value: key}
			if at >= 0 {
				goal.Kind, goal.Fields = Updated, fixedFields(change, rows[at].(lang.Object), isLoose)
			}
			if !old {
				goal.Kind, goal.Value = Created, nil
			}
			id := change.Table + "/" + lang.Text(key)
			if i, again := seen[id]; again {
				goals[i].Fields = lang.Merge(goals[i].Fields, goal.Fields)
			} else if goal.Kind != Updated || len(lang.ShapeOf(goal.Fields).Keys) > 0 {
				seen[id], goals = len(goals), append(goals, goal)
			}
		}
	}
	return goals
}

// fixedFields returns the fields that a change set and that still stand in the final row.
func fixedFields(change Change, final lang.Object, isLoose func(any) bool) lang.Object {
	var pairs []any
	for _, name := range lang.ShapeOf(change.After).Keys {
		value := change.After.Get(name)
		if !lang.Equal(value, change.Before.Get(name)) && lang.Equal(value, final.Get(name)) && !slices.ContainsFunc(lang.Leaves(value), isLoose) {
			pairs = append(pairs, name, value)
		}
	}
	return lang.Record(pairs...)
}
