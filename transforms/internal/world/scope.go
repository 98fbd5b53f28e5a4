package world

import (
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// Scope returns what the expressions of a pack see, or with a nil pack only what is shared.
// Later changes to the spec and the tables do not show in it.
func (s *Spec) Scope(host *lang.Host, p *pack.Pack, tables Tables) lang.Scope {
	v := s.view(p, tables)
	v.rows = make([][]any, v.count())
	for i := range v.rows {
		v.rows[i] = tables[v.table(i)]
	}
	v.tables = nil
	return lang.NewScopeOver(v, host)
}

// BorrowScope is a cheaper Scope, for use while the tables do not change. Hand it to lang.ReturnScope.
func (s *Spec) BorrowScope(host *lang.Host, p *pack.Pack, tables Tables) lang.Scope {
	return lang.BorrowScope(s.view(p, tables), host)
}

// view gives a world's values the names that one pack knows them by.
type view struct {
	pack             *pack.Pack
	today            string
	org, user, given lang.Object
	// Rows come from tables, or else from rows, which is numbered as the method table says.
	tables Tables
	rows   [][]any
}

func (s *Spec) view(p *pack.Pack, tables Tables) *view {
	v := &view{pack: p, today: s.Today, org: s.Org, user: s.User, tables: tables}
	if p != nil {
		v.given = s.Given[p.Name]
	}
	return v
}

var sharedTables = [...]string{lang.PersonShape.Table, pack.SubstanceShape.Table, SideEffects}

func (v *view) count() int {
	if v.pack == nil {
		return len(sharedTables)
	}
	return len(sharedTables) + len(v.pack.Tables)
}

// table numbers the shared tables, and then the pack's.
func (v *view) table(i int) string {
	if i < len(sharedTables) {
		return sharedTables[i]
	}
	return v.pack.Tables[i-len(sharedTables)].Shape.Table
}

func (v *view) rowsOf(i int) []any {
	if v.rows != nil {
		return v.rows[i]
	}
	return v.tables[v.table(i)]
}

// Variable prefers the pack's tables, then its given values, then its lists, then what is shared.
func (v *view) Variable(name string) (any, bool) {
	if v.pack != nil {
		for i, table := range v.pack.Tables {
			if table.Name == name {
				return v.rowsOf(len(sharedTables) + i), true
			}
		}
		if value, ok := v.given.Lookup(name); ok {
			return value, true
		}
		if value, ok := v.pack.Lists.Lookup(name); ok {
			return value, true
		}
	}
	switch name {
	case "org":
		return v.org, true
	case "user":
		return v.user, true
	case "today":
		return v.today, true
	}
	for i, table := range sharedTables {
		if table == name && (v.pack == nil || name != SideEffects) {
			return v.rowsOf(i), true
		}
	}
	return nil, false
}
