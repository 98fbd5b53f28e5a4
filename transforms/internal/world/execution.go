package world

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// execution is one run of a tool's body. Its tables replace the world's only if it ends well.
type execution struct {
	call   *Call
	tables Tables
	scope  lang.Scope
}

func (e *execution) tool() error {
	tool := e.call.Tool
	e.scope["args"] = BindArgs(e.scope, *e.call)
	missing, err := Bind(e.scope, tool.Bindings)
	if err != nil {
		return err
	}
	if missing != "" {
		return &refusal{notFound, strings.ReplaceAll(missing, "_", " ") + " not found"}
	}
	for _, reject := range tool.Rejects {
		if holds, err := reject.When.Holds(e.scope); err != nil {
			return err
		} else if holds {
			message, err := reject.Message.Text(e.scope)
			if err != nil {
				return err
			}
			return &refusal{reject.Code, message}
		}
	}
	for _, effect := range tool.Effects {
		if err := e.apply(effect); err != nil {
			return err
		}
	}
	e.call.Result, err = tool.Returns.Eval(e.scope)
	return err
}

// BindArgs makes each parameter a variable, nil where it was left out, and returns them as an object.
func BindArgs(scope lang.Scope, call Call) lang.Object {
	args := complete(call.Tool.Params, call.Args).(lang.Object)
	for i, param := range call.Tool.Params {
		scope[param.Name] = args.Values()[i]
	}
	return args
}

// complete gives objects the optional fields that they lack, so that expressions can read them.
func complete(params []pack.Param, value any) any {
	switch v := value.(type) {
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = complete(params, item)
		}
		return items
	case lang.Object:
		shape := &lang.Shape{Keys: make([]string, len(params))}
		object := shape.New()
		for i, param := range params {
			field := v.Get(param.Name)
			if param.Fields != nil {
				field = complete(param.Fields, field)
			}
			shape.Keys[i], object.Values()[i] = param.Name, field
		}
		return object
	}
	return value
}

// Bind adds bindings to a scope, and stops at the first required one that is nil, returning its name.
func Bind(scope lang.Scope, bindings []pack.Binding) (missing string, err error) {
	for _, binding := range bindings {
		value, err := binding.Value.Eval(scope)
		if err != nil {
			return "", err
		}
		if scope[binding.Name] = value; value == nil && binding.Required {
			return binding.Name, nil
		}
	}
	return "", nil
}

func (e *execution) apply(effect pack.Effect) error {
	if effect.When != nil {
		if holds, err := effect.When.Holds(e.scope); err != nil || !holds {
			return err
		}
	}
	set := make(map[string]any, len(effect.Set))
	for _, field := range effect.Set {
		value, err := field.Value.Eval(e.scope)
		if err != nil {
			return err
		}
		// An optional argument that was left out leaves its field alone; only a written null clears it.
		if _, written := field.Value.(lang.Literal); value != nil || written {
			set[field.Name] = value
		}
	}
	var touched any
	var err error
	if effect.Insert != nil {
		touched, err = e.insert(effect.Insert, set)
	} else {
		touched, err = e.modify(effect, set)
	}
	if effect.As != "" {
		e.scope[effect.As] = touched
	}
	return err
}

func (e *execution) insert(table *pack.Table, set map[string]any) (any, error) {
	row := table.Shape.New()
	for i, name := range table.Shape.Keys {
		value, isSet := set[name]
		if literal, ok := table.Defaults[i].(lang.Literal); ok && !isSet {
			value = literal.Value
		}
		row.Values()[i] = value
	}
	rows := e.tables[table.Shape.Table]
	if indexOf(rows, lang.KeyOf(row)) >= 0 {
		return nil, &refusal{alreadyExists, fmt.Sprintf("'%s' already exists", lang.Text(lang.KeyOf(row)))}
	}
	e.commit(Change{Table: table.Shape.Table, After: row}, append(slices.Clip(rows), row))
	return row, nil
}

// modify updates or deletes a row or a list of rows, and returns them as they are afterwards.
func (e *execution) modify(effect pack.Effect, set map[string]any) (any, error) {
	target, err := effect.Target.Eval(e.scope)
	if err != nil || target == nil {
		return nil, err
	}
	targets, isList := target.([]any)
	if !isList {
		targets = []any{target}
	}
	touched := make([]any, len(targets))
	for i, item := range targets {
		if touched[i], err = e.modifyRow(effect, item, set); err != nil {
			return nil, err
		}
	}
	if isList {
		return touched, nil
	}
	if name := effect.Target.Variable(); name != "" {
		e.scope[name] = touched[0]
	}
	return touched[0], nil
}

func (e *execution) modifyRow(effect pack.Effect, target any, set map[string]any) (any, error) {
	row, _ := target.(lang.Object)
	table := lang.ShapeOf(row).Table
	rows := e.tables[table]
	at := indexOf(rows, lang.KeyOf(row))
	if at < 0 || !strings.HasPrefix(table, e.call.Tool.Pack.Name+".") {
		return nil, effect.Place.Problem("%.80s is not a row of one of this pack's tables; name a row from get, find or where", lang.JSON(target))
	}
	before := rows[at].(lang.Object)
	if effect.Delete {
		e.commit(Change{Table: table, Before: before}, slices.Delete(slices.Clone(rows), at, at+1))
		return before, nil
	}
	after := before.Clone()
	for _, field := range effect.Set {
		if _, exists := before.Lookup(field.Name); !exists {
			return nil, effect.Place.Problem("table %s has no field %q; add it to the table's fields", Local(table), field.Name)
		}
	}
	for name, value := range set {
		after.Set(name, value)
	}
	rows = slices.Clone(rows)
	rows[at] = after
	e.commit(Change{table, before, after}, rows)
	return after, nil
}

func (e *execution) commit(change Change, rows []any) {
	if len(e.call.Changes) == 0 {
		e.tables = maps.Clone(e.tables)
	}
	e.tables[change.Table] = rows
	name := Local(change.Table)
	if !slices.ContainsFunc(e.call.Tool.Params, func(p pack.Param) bool { return p.Name == name }) {
		e.scope[name] = rows
	}
	e.call.Changes = append(e.call.Changes, change)
}
