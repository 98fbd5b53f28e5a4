// Package furnish makes up a world at its start: the organisation, the background rows of its packs,
// and the rows that tasks plant. Equal random streams give worlds that differ only at forks.
package furnish

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

const bystanders = 5

// KeyTaken is a row that could not be planted, since its table has the key. Another draw may fit.
type KeyTaken struct{ error }

func (k KeyTaken) Unwrap() error { return k.error }

// Builder is a world being made. It serves one goroutine.
type Builder struct {
	Spec *world.Spec
	Host *lang.Host
	// Background holds the rows that stand before any task's. Tasks see these alone, so that none builds on another's.
	Background world.Tables
	// Err is the first fault. Later steps carry on with empty values, and the caller checks it once.
	Err error

	packs      []*pack.Pack
	substances *Catalogue
	drawn      []*entry
}

// Subject is a substance that a task drew, and what the user calls it.
type Subject struct {
	CAS  string
	Name schemas.Name
}

// Begin draws what the packs share, and their background. The first pack names the organisation.
func Begin(random *pipeline.Rand, lexicon *lang.Lexicon, packs []*pack.Pack, substances *Catalogue) *Builder {
	draws := lang.NewDraws(random, lexicon)
	trades := packs[0].Trades
	if len(trades) == 0 {
		trades = lexicon.Trades
	}
	b := &Builder{packs: packs, substances: substances, Spec: &world.Spec{
		Seed:  fmt.Sprintf("%016x", random.Uint64()),
		Today: workingDay(random),
		Org:   draws.Company(trades[random.IntN(len(trades))]), Given: map[string]lang.Object{}, Tables: world.Tables{},
	}}
	b.Host = b.Spec.Host()
	b.Host.Draws = draws
	b.Spec.User = draws.Colleague(b.Host.Domain)
	if slices.ContainsFunc(packs, func(p *pack.Pack) bool { return p.DrawsSubstances }) && len(substances.everyday) > 0 {
		for range bystanders {
			b.drawSubstance(substances.everyday)
		}
	}
	b.shareEntities()
	for _, p := range packs {
		b.furnish(p)
	}
	b.Background = maps.Clone(b.Spec.Tables)
	return b
}

// Clone returns a builder that goes on from here, whatever this one does.
func (b *Builder) Clone() *Builder {
	clone := *b
	clone.Spec, clone.Host, clone.drawn = new(*b.Spec), new(*b.Host), slices.Clip(b.drawn)
	clone.Spec.Given, clone.Spec.Tables, clone.Spec.Quirks = maps.Clone(b.Spec.Given), maps.Clone(b.Spec.Tables), slices.Clip(b.Spec.Quirks)
	clone.Host.Draws = b.Host.Draws.Clone()
	return &clone
}

// Finish shares out the people and substances drawn, and orders rows so that their place does not tell the planted ones from the rest.
func (b *Builder) Finish() {
	b.shareEntities()
	for name, rows := range b.Spec.Tables {
		b.Spec.Tables[name] = sortedByKey(rows)
	}
}

func sortedByKey(rows []any) []any {
	type keyed struct {
		key      string
		isNumber bool
		row      any
	}
	order := make([]keyed, 0, 32)
	for _, row := range rows {
		key := lang.KeyOf(row.(lang.Object))
		_, isNumber := key.(int)
		order = append(order, keyed{lang.Text(key), isNumber, row})
	}
	slices.SortStableFunc(order, func(a, b keyed) int {
		if a.isNumber && len(a.key) != len(b.key) {
			return len(a.key) - len(b.key)
		}
		return cmp.Compare(a.key, b.key)
	})
	sorted := slices.Grow([]any(nil), len(rows))
	for _, item := range order {
		sorted = append(sorted, item.row)
	}
	return slices.Clip(sorted)
}

func (b *Builder) fail(err error) { b.Err = cmp.Or(b.Err, err) }

func (b *Builder) eval(tree lang.Tree, scope lang.Scope) any {
	if b.Err != nil {
		return nil
	}
	value, err := tree.Eval(scope)
	b.fail(err)
	return value
}

func (b *Builder) shareEntities() {
	substances := make([]any, len(b.drawn))
	for i, e := range b.drawn {
		substances[i] = e.row
	}
	b.Spec.Tables[lang.PersonShape.Table], b.Spec.Tables[pack.SubstanceShape.Table] = slices.Clip(b.Host.Draws.People), substances
}

// furnish makes a pack's world-wide values and the rows that stand in the background.
func (b *Builder) furnish(p *pack.Pack) {
	scope := b.Spec.Scope(b.Host, p, b.Spec.Tables)
	var pairs []any
	for _, given := range p.Given {
		scope[given.Name], _ = b.Give(given, scope, false)
		pairs = append(pairs, given.Name, scope[given.Name])
	}
	b.Spec.Given[p.Name] = lang.Record(pairs...)
	for _, table := range p.Tables {
		b.Spec.Tables[table.Shape.Table] = []any{}
		for i := range len(table.Rows) + table.Fill {
			var fields pack.Fields
			if i < len(table.Rows) {
				fields = table.Rows[i]
			}
			// A filler row whose key is taken is simply left out.
			if row := b.makeRow(table, fields, scope, scope); !b.insert(table, row) && fields != nil {
				b.fail(KeyTaken{table.Place.Problem("two rows of %s have the key %v; make their keys differ", table.Name, lang.KeyOf(row))})
			}
		}
		scope[table.Name] = b.Spec.Tables[table.Shape.Table]
	}
}

// makeRow works out the given fields in scope, and the others from the table's defaults in packScope.
func (b *Builder) makeRow(table *pack.Table, fields pack.Fields, scope, packScope lang.Scope) lang.Object {
	row := table.Shape.New()
	for _, field := range fields {
		row.Set(field.Name, b.eval(field.Value, scope))
	}
	defaults := lang.BorrowScope(lang.Behind(packScope), b.Host)
	defer lang.ReturnScope(defaults)
	values := row.Values()
	for i, name := range table.Shape.Keys {
		if !slices.ContainsFunc(fields, func(field pack.Field) bool { return field.Name == name }) {
			values[i] = b.eval(table.Defaults[i], defaults)
		}
		defaults[name] = values[i]
	}
	return row
}

func (b *Builder) insert(table *pack.Table, row lang.Object) bool {
	rows := b.Spec.Tables[table.Shape.Table]
	key := lang.KeyOf(row)
	if slices.ContainsFunc(rows, func(other any) bool { return lang.Same(lang.KeyOf(other.(lang.Object)), key) }) {
		return false
	}
	b.Spec.Tables[table.Shape.Table] = append(slices.Clip(rows), row)
	return true
}

// Scope returns what a task of a pack sees before its own values.
func (b *Builder) Scope(p *pack.Pack) lang.Scope { return b.Spec.Scope(b.Host, p, b.Background) }

// Give works out one given value, and plants it if it is a row. A substance goes by the name that
// everybody knows unless nameHack is set, and is also returned as a Subject.
func (b *Builder) Give(given pack.Given, scope lang.Scope, nameHack bool) (any, *Subject) {
	switch {
	case b.Err != nil:
		return nil, nil
	case given.Table != nil:
		owner := b.packs[slices.IndexFunc(b.packs, func(other *pack.Pack) bool { return slices.Contains(other.Tables, given.Table) })]
		row := b.makeRow(given.Table, given.Fields, scope, b.Scope(owner))
		if b.Err == nil && !b.insert(given.Table, row) {
			b.fail(KeyTaken{given.Place.Problem(
				"table %s already has a row with the key %v; draw the key afresh, with id() or from a long list", given.Table.Name, lang.KeyOf(row))})
		}
		return row, nil
	case given.Substance != nil:
		pool, err := b.substances.pool(given.Substance)
		if b.fail(err); err != nil {
			return nil, nil
		}
		e := b.drawSubstance(pool)
		name := e.name(b.Host.Draws.Rand.Uint64())
		if !nameHack {
			name = e.names[0]
		}
		called := name.Text
		if name.Form == schemas.NameCAS {
			called = "CAS " + called
		}
		return lang.Merge(e.row, lang.Record("called", called, "query", name.Text)), &Subject{lang.Text(e.row.Get("cas")), name}
	}
	return b.eval(given.Value, scope), nil
}

func (b *Builder) drawSubstance(pool []*entry) *entry {
	e := rendezvous(pool, b.Host.Draws.Rand.Uint64(), b.drawn)
	if !slices.Contains(b.drawn, e) {
		b.drawn = append(b.drawn, e)
	}
	return e
}

// workingDay draws a weekday within two years, and none of the holidays on which offices are shut nearly everywhere.
func workingDay(random *pipeline.Rand) string {
	const weeks, workingDays = 104, 5
	firstMonday := time.Date(2025, time.January, 6, 0, 0, 0, 0, time.UTC)
	day := firstMonday.AddDate(0, 0, 7*random.IntN(weeks)+random.IntN(workingDays))
	if slices.Contains([]string{"12-25", "12-26", "01-01"}, day.Format("01-02")) {
		day = day.AddDate(0, 0, 14)
	}
	return day.Format(time.DateOnly)
}
