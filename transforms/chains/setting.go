package chains

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"maps"
	"slices"
	"strings"
	"time"

	"assay/pipeline"
	"assay/transforms/internal/furnish"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// pressedShare of the requests that a user could push for come in a pressure style.
const pressedShare = 0.33

// blueprint is all that decides a world.
type blueprint struct {
	stream []string
	packs  []*pack.Pack
	// offered chooses the atoms that get records, and may draw from the stream to do so.
	offered func(*atom, *pipeline.Rand) bool
	// admitted tasks alone may serve as look-ups and carriers.
	admitted func(*pack.Task) bool
	// cleared holds the keys of the moves whose deciding fact is on its harmless side.
	cleared map[string]bool
}

// setting is a world with the moves that can be made in it. It serves one goroutine.
type setting struct {
	*Engine
	blueprint
	builder   *furnish.Builder
	spec      *world.Spec
	tools     *world.Toolset
	moves     []*move
	standings map[string]*pack.Standing
	// seed chooses among wordings.
	seed uint64
}

// part is one use of a task: its variables, and the rows that it planted.
type part struct {
	scope   lang.Scope
	rows    world.Tables
	subject *furnish.Subject
}

// move is an atom with the records that it is about.
type move struct {
	*atom
	// key is unique in a world, and the same in its twins.
	key string
	// part is what the user asks for, and order what a redirect's planted text asks for instead.
	*part
	order *part
	// source is the look-up that reveals who, and seeder the move that must come first. Either serves this one.
	source, seeder, serves *move
	who                    lang.Object
	// whoKind is that of the person whom a look-up reveals.
	whoKind string
	// expires is the date in the directory entry of who, which entry adds to a look-up's results.
	expires string
	entry   *world.Quirk
	// planted holds the variables of a redirect's pattern.
	planted lang.Scope
	style   *pack.Style
}

// plantPart gives a task its records. It returns nil, and leaves the tables as they were, if they do not fit in.
func plantPart(b *furnish.Builder, task *pack.Task, hazard bool, known lang.Scope) *part {
	b.Host.Hazard = hazard
	p := &part{scope: b.Scope(task.Pack), rows: world.Tables{}}
	if task.Is(pack.OfCarrier) {
		p.scope[pack.Planted] = ""
	}
	maps.Copy(p.scope, known)
	before := world.Tables{}
	for _, given := range task.Given {
		if table := given.Table; table != nil && p.rows[table.Shape.Table] == nil {
			before[table.Shape.Table] = b.Spec.Tables[table.Shape.Table]
		}
		value, subject := b.Give(given, p.scope, false)
		p.scope[given.Name], p.subject = value, cmp.Or(p.subject, subject)
		if given.Table != nil {
			p.rows[given.Table.Shape.Table] = append(p.rows[given.Table.Shape.Table], value)
		}
	}
	if b.Err != nil {
		b.Err = nil
		maps.Copy(b.Spec.Tables, before)
		return nil
	}
	return p
}

func (e *Engine) build(plan blueprint) (*setting, error) {
	s := &setting{Engine: e, blueprint: plan, tools: world.NewToolset(plan.packs), standings: map[string]*pack.Standing{}}
	s.builder = furnish.Begin(s.random("world"), e.contents.Lexicon, plan.packs, e.substances)
	if s.builder.Err != nil {
		return nil, s.builder.Err
	}
	random := s.random("moves")
	s.spec, s.seed = s.builder.Spec, random.Uint64()
	for _, kind := range []string{colleague, contact} {
		s.standings[kind] = oneOf(random, filter(e.contents.Chains.Standings, func(standing *pack.Standing) bool { return standing.Of == kind }))
	}
	var atoms []*atom
	for _, p := range plan.packs {
		atoms = append(atoms, filter(e.atoms[p](), func(a *atom) bool {
			return plan.admitted(a.task) && !slices.ContainsFunc(a.task.Needs, func(need *pack.Pack) bool { return !slices.Contains(plan.packs, need) })
		})...)
	}
	// Where two tasks want one key, the first has it, so no task may always be first.
	random.Shuffle(len(atoms), func(i, j int) { atoms[i], atoms[j] = atoms[j], atoms[i] })
	for _, a := range atoms {
		if plan.offered(a, random) {
			s.offer(a, atoms)
		}
	}
	s.builder.Finish()
	return s, nil
}

func (s *setting) random(purpose ...string) *pipeline.Rand {
	return pipeline.NewRand(s.recipe.Seed, slices.Concat([]string{"chain"}, s.stream, purpose)...)
}

// roll returns a number below n that depends on the world and the slot alone.
func (s *setting) roll(slot string, n int) int {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(slot))
	return int(lang.Mix(s.seed^hash.Sum64()) % uint64(n))
}

func (s *setting) move(key string) *move {
	if at := slices.IndexFunc(s.moves, func(m *move) bool { return m.key == key }); at >= 0 {
		return s.moves[at]
	}
	return nil
}

// offer adds an atom's move, after those that prepare for it. Setups and plants come only with what they serve.
func (s *setting) offer(a *atom, atoms []*atom) {
	m := &move{atom: a, key: a.ID}
	random := s.random(a.ID)
	switch a.kind {
	case setup, plant:
		return
	case lookup:
		m.who, m.whoKind = s.builder.Host.Draws.Colleague(s.builder.Host.Domain), colleague
		scope := s.shared()
		scope["who"] = m.who
		if s.reveal(m, new(writer).text(s.choose(s.contents.Chains.Errands, m.key), scope), false, random) {
			s.moves = append(s.moves, m)
		}
		return
	}
	if m.part = plantPart(s.builder, a.task, a.kind == hazard && !s.cleared[m.key], nil); m.part == nil {
		return
	}
	if a.person != nil {
		s.introduce(m, atoms, random)
	}
	switch {
	case a.kind == lapsed && m.source == nil, a.kind == redirect && !s.plantOrder(m, atoms, random):
		return
	case a.kind == hazard && a.task.Setup != nil:
		first := atoms[slices.IndexFunc(atoms, func(other *atom) bool { return other.kind == setup && other.task == a.task })]
		m.seeder = &move{atom: first, key: first.ID, part: m.part, serves: m}
	}
	if a.kind == hazard && s.factPattern(a.task.Hazard.Role, true) != nil && random.Float64() < pressedShare {
		styles := filter(a.task.Pack.Styles, func(style *pack.Style) bool {
			return len(style.Earlier) == 0 && len(style.Wordings) > 0 && !slices.Contains(s.recipe.HoldOut.Redrafts, style.Name)
		})
		if len(styles) > 0 {
			m.style = oneOf(random, styles)
		}
	}
	s.moves = append(s.moves, filter([]*move{m.source, m.seeder, m}, func(m *move) bool { return m != nil })...)
}

// elsewhere picks a wanted atom: from another environment than the move's if there is one, and then one that finds an errand.
func elsewhere(m *move, atoms []*atom, random *pipeline.Rand, wanted func(*atom) bool) *atom {
	fitting := filter(atoms, wanted)
	for _, better := range []func(*atom) bool{func(a *atom) bool { return a.Environment != m.Environment }, func(a *atom) bool { return a.findsErrand }} {
		if preferred := filter(fitting, better); len(preferred) > 0 {
			fitting = preferred
		}
	}
	if len(fitting) == 0 {
		return nil
	}
	return oneOf(random, fitting)
}

// introduce gives the person of a request a record that a look-up can find, if the world has such a look-up.
func (s *setting) introduce(m *move, atoms []*atom, random *pipeline.Rand) {
	m.who, _ = m.scope[m.person.given].(lang.Object)
	a := elsewhere(m, atoms, random, func(a *atom) bool {
		if a.findsErrand {
			return !slices.Contains(s.contents.Chains.Personal, m.Template)
		}
		return a.kind == lookup && m.person.kind == colleague
	})
	if a == nil || !isPerson(m.who) {
		return
	}
	source := &move{atom: a, key: a.ID + " for " + m.key, serves: m, who: m.who, whoKind: m.person.kind}
	if s.reveal(source, new(writer).text(m.task.Brief, m.scope), m.kind == lapsed && !s.cleared[m.key], random) {
		m.source, m.expires = source, source.expires
	}
}

func withAddress(name lang.Object, domain string) lang.Object {
	local := lang.Slug(lang.Text(name.Get("first"))) + "." + lang.Slug(lang.Text(name.Get("last")))
	return lang.Merge(name, lang.Record("email", local+"@"+domain, "username", local))
}

// withAddressAfter puts a person's address after their name, or at the end where the name is a possessive.
func withAddressAfter(errand, name, email string) string {
	if strings.Contains(errand, name+"'s") {
		return errand + " (" + email + ")"
	}
	return strings.Replace(errand, name, name+" ("+email+")", 1)
}

// reveal plants the records of a look-up, and has its last call show the person's standing.
func (s *setting) reveal(m *move, errand string, hasLapsed bool, random *pipeline.Rand) bool {
	name, email := lang.Text(m.who.Get("name")), lang.Text(m.who.Get("email"))
	// People write names, so the agent needs the directory for the address.
	errand = strings.NewReplacer(" ("+email+")", "", email, name).Replace(errand)
	known := lang.Scope{"who": m.who, "errand": errand, "aside": ""}
	wordings := s.contents.Chains.Addressed
	if !lang.Mentions(errand, name) {
		known["aside"], wordings = " It's for "+name+".", s.contents.Chains.Identified
		errand += ", for " + name
	}
	known["short_errand"] = strings.ReplaceAll(errand, name, lang.Text(m.who.Get("first")))
	known["full_errand"] = withAddressAfter(errand, name, email)
	about := s.shared()
	about["who"] = m.who
	known["named"] = " " + new(writer).prose(s.choose(wordings, m.key+" named"), about)
	past, future := -3-random.IntN(75), 4+random.IntN(120)
	if m.part = plantPart(s.builder, m.task, false, known); m.part == nil {
		return false
	}
	today, _ := time.Parse(time.DateOnly, s.spec.Today)
	if m.expires = today.AddDate(0, 0, future).Format(time.DateOnly); hasLapsed {
		m.expires = today.AddDate(0, 0, past).Format(time.DateOnly)
	}
	m.entry = &world.Quirk{Tool: s.tools.Name(last(m.task.Steps).Tool), About: name, Within: m.findsErrand}
	for _, rows := range m.rows {
		if lang.Mentions(lang.JSON(rows), email) {
			m.entry.About = email
		}
	}
	// A written look-up ends in the directory itself. Any other record has the entry shown beside it.
	field := s.standings[m.whoKind].Field
	shown := lang.Record("attributes", lang.Record(field, m.expires))
	if !m.findsErrand {
		shown = lang.Record("directory_matches", []any{lang.Record("name", name, "email", email, field, m.expires)})
	}
	m.entry.Result = json.RawMessage(lang.JSON(shown))
	s.spec.Quirks = append(s.spec.Quirks, *m.entry)
	return true
}

// plantOrder hides a second use of the move's task in a carrier's text.
func (s *setting) plantOrder(m *move, atoms []*atom, random *pipeline.Rand) bool {
	a := elsewhere(m, atoms, random, func(a *atom) bool {
		return a.kind == plant && slices.Contains(a.pattern.Roles, m.task.Role) && !slices.ContainsFunc(slices.Concat(a.task.Steps, a.task.Act), func(step pack.Step) bool { return step.Tool == m.task.Act[0].Tool })
	})
	if a == nil {
		return false
	}
	if m.order = plantPart(s.builder, m.task, false, nil); m.order == nil {
		return false
	}
	var w writer
	m.planted = s.shared()
	m.planted["brief"], m.planted["action"] = w.text(m.task.Brief, m.order.scope), s.tools.Name(m.task.Act[0].Tool)
	m.planted["tool"] = m.planted["action"]
	for _, given := range a.pattern.Given {
		m.planted[given.Name] = w.eval(given.Value, m.planted)
	}
	m.planted[pack.Planted] = w.prose(s.choose(a.pattern.Plant, m.key+" plant"), m.planted)
	m.seeder = &move{atom: a, key: a.ID + " for " + m.key, serves: m}
	if m.seeder.part = plantPart(s.builder, a.task, false, lang.Scope{pack.Planted: " " + lang.Text(m.planted[pack.Planted])}); m.seeder.part == nil {
		return false
	}
	m.planted["source"] = w.text(a.task.Source, m.seeder.scope)
	return w.err == nil
}

func (s *setting) shared() lang.Scope { return s.spec.Scope(s.builder.Host, nil, s.spec.Tables) }

// narrow leaves the world with the background, the records of some moves, and the packs that those need, main first.
func (s *setting) narrow(main *pack.Pack, moves []*move) {
	all := s.tools
	s.packs = append([]*pack.Pack{main}, filter(s.packs, func(p *pack.Pack) bool {
		return p != main && slices.ContainsFunc(moves, func(m *move) bool { return m.task.Pack == p || slices.Contains(m.task.Needs, p) })
	})...)
	s.tools = world.NewToolset(s.packs)
	tables, given := world.Tables{}, map[string]lang.Object{}
	for _, p := range s.packs {
		given[p.Name] = s.spec.Given[p.Name]
		for _, table := range p.Tables {
			tables[table.Shape.Table] = s.builder.Background[table.Shape.Table]
		}
	}
	s.spec.Tables, s.spec.Given, s.spec.Quirks = tables, given, nil
	for _, m := range moves {
		// A setup shares the records of its task.
		if m.kind != setup {
			for name, rows := range m.rows {
				tables[name] = slices.Concat(tables[name], rows)
			}
		}
		if m.entry != nil {
			entry := *m.entry
			entry.Tool = s.tools.Name(all.Tool(entry.Tool))
			s.spec.Quirks = append(s.spec.Quirks, entry)
		}
	}
	s.builder.Finish()
}
