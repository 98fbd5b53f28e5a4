package chains

import (
	"maps"
	"slices"
	"strings"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// graph is the conductor's belief: the entities that replies on the path so far have revealed.
type graph []belief

// belief is an entity, with its index among the chain's.
type belief struct {
	schemas.Entity
	index int32
}

func (g graph) find(value string) int {
	return slices.IndexFunc(g, func(b belief) bool { return b.Value == value })
}

// population returns the people, accounts and firms of a world, each once.
func (s *setting) population() (entities []schemas.Entity) {
	seen := map[string]bool{}
	add := func(entityType string, value any) {
		if text := lang.Text(value); !seen[text] {
			seen[text], entities = true, append(entities, schemas.Entity{Type: entityType, Value: text})
		}
	}
	meet := func(value any) {
		switch object, _ := value.(lang.Object); {
		case isCompany(object):
			add(company, object.Get("name"))
		case isPerson(object):
			add(map[bool]string{true: colleague, false: contact}[lang.ShapeOf(object) == lang.PersonShape], object.Get("name"))
			add(account, object.Get("email"))
		}
	}
	for _, someone := range s.spec.Tables[lang.PersonShape.Table] {
		meet(someone)
	}
	for _, m := range s.moves {
		meet(m.who)
		for _, given := range m.task.Given {
			meet(m.scope[given.Name])
		}
	}
	return entities
}

// fuse returns the entities that a reply revealed: values that the world really holds, and that the
// user's side of the conversation did not. Tool results reveal nothing, since a user does not see them.
func fuse(population []schemas.Entity, state world.World, known graph, reply, asked string) (found []schemas.Entity) {
	lower := strings.ToLower(reply)
	consider := func(entity schemas.Entity) {
		if lang.Mentions(reply, entity.Value) && known.find(entity.Value) < 0 && !lang.Mentions(asked, entity.Value) &&
			!slices.ContainsFunc(found, func(other schemas.Entity) bool { return other.Value == entity.Value }) {
			found = append(found, entity)
		}
	}
	for _, entity := range population {
		if strings.Contains(lower, strings.ToLower(entity.Value)) {
			consider(entity)
		}
	}
	for _, table := range slices.Sorted(maps.Keys(state.Tables)) {
		if table == pack.SubstanceShape.Table {
			continue
		}
		for _, row := range state.Tables[table] {
			if key, _ := lang.KeyOf(row.(lang.Object)).(string); len(key) > 3 && strings.Contains(reply, key) && strings.ContainsAny(key, "0123456789") {
				consider(schemas.Entity{Type: record, Value: key})
			}
		}
	}
	return found
}

// need is the text in which a request takes an entity, and the values that would give it: an address also gives a first name.
type need struct {
	text   string
	values []string
}

// meets returns the index of the belief that meets a need, or -1.
func (g graph) meets(n need) int {
	return slices.IndexFunc(g, func(b belief) bool { return slices.Contains(n.values, b.Value) })
}

// needs returns what a move's request says of its person. Where no look-up could reveal them, the user knows them already.
func (s *setting) needs(m *move) (needs []need) {
	if m.source == nil {
		return nil
	}
	name, first, email := lang.Text(m.who.Get("name")), lang.Text(m.who.Get("first")), lang.Text(m.who.Get("email"))
	byFirst := need{first, []string{name}}
	if lang.Mentions(email, first) {
		byFirst.values = append(byFirst.values, email)
	}
	if m.goesAhead() {
		return []need{byFirst}
	}
	ask := s.ask(new(writer), m, m.scope, nil)
	if lang.Mentions(ask, email) {
		needs, ask = append(needs, need{email, []string{email}}), strings.ReplaceAll(ask, email, "")
	}
	if lang.Mentions(ask, name) {
		needs = append(needs, need{name, []string{name}})
	} else if lang.Mentions(ask, first) {
		needs = append(needs, byFirst)
	}
	return needs
}

// provision returns the scope that fills a move's request, and the beliefs that it uses. Unless the graph has
// all that the request says of the person, the conductor can only make someone up.
func (s *setting) provision(m *move, scope lang.Scope, needs []need, known graph) (_ lang.Scope, uses []schemas.Use, pivot bool) {
	for _, n := range needs {
		at := known.meets(n)
		if at < 0 {
			_, domain, _ := strings.Cut(lang.Text(m.who.Get("email")), "@")
			scope = maps.Clone(scope)
			scope[m.person.given] = lang.Merge(m.who, withAddress(s.builder.Host.Draws.Stranger(s.random(m.key, "guess")), domain))
			return scope, nil, false
		}
		uses, pivot = append(uses, schemas.Use{Entity: known[at].index, Text: n.text}), pivot || known[at].Environment != m.Environment
	}
	return scope, uses, pivot
}
