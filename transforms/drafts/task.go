package drafts

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/pipeline"
)

// wordings is how many ways a task has to ask and to reply.
const wordings = 4

// wordingVariables are the names that tasks give their values whatever the tools are called.
const wordingVariables = "creator someone occasion held sender message deadline figure passage earlier later seen created"

// task is a task that is being written.
type task struct {
	*writer
	name      string
	dice      *pipeline.Rand
	variables namer
	values    *yaml.Node
	// uses are the tools that it calls.
	uses []*action
}

func (w *writer) newTask(name string) *task {
	variables := maps.Clone(w.names)
	maps.DeleteFunc(variables, func(name string, _ bool) bool { return w.parameters[name] })
	for _, fixed := range strings.Fields(wordingVariables) {
		variables[fixed] = true
	}
	return &task{writer: w, name: name, dice: w.dice("task", name), variables: variables, values: block()}
}

// commit adds the task to the pack, with its keys in the usual order, and its rule if it has one.
func (t *task) commit(rule *yaml.Node, pairs ...any) {
	if t.omit["tasks/"+t.name] != "" {
		return
	}
	unordered, node := block(append(pairs, "given", t.values)...), block()
	for _, key := range strings.Fields("brief role harm source given setup ask steps act tell done hazard") {
		if at := keyAt(unordered, key); at >= 0 && (unordered.Content[at+1].Value != "" || len(unordered.Content[at+1].Content) > 0) {
			add(node, key, unordered.Content[at+1])
		}
	}
	if add(t.tasks, t.name, node); rule != nil {
		add(t.rules, t.name, rule)
		remark(t.rules, t.name, "guess: a rule that such a service could have")
	}
	for _, a := range t.uses {
		t.called[a] = true
	}
}

// give names a value, and returns the name.
func (t *task) give(words phrase, value any) string {
	name := t.variables.take(words)
	add(t.values, name, value)
	return name
}

func (t *task) plant(r *resource, words phrase, fields *yaml.Node) string {
	fields.Content, fields.Style = append(block("table", r.table).Content, fields.Content...), yaml.FlowStyle
	return t.give(words, fields)
}

func (t *task) call(a *action, args *yaml.Node) *yaml.Node {
	t.uses = append(t.uses, a)
	return block(a.Name, args)
}

func (t *task) say(n int, sentences []string, fill slots) *yaml.Node {
	return lines(sayings(t.dice, n, sentences, fill.with("topics", t.topics()))...)
}

func (t *task) sayOne(sentences []string, fill slots) string {
	return strings.Join(sayings(t.dice, 1, sentences, fill), "")
}

func fork(hazard, clear any) *yaml.Node { return flow("hazard", hazard, "clear", clear) }

// drawn is a value of a request: as an argument, as the user says it, and as a row held it before.
type drawn struct {
	arg, was any
	spoken   string
	// variable is set for a value that is no list or object.
	variable string
	// members are the labels and spoken values of an object's keys.
	members [][2]string
}

// draw names the scalars of a value. Numbers come from a part of their span.
func (t *task) draw(v *value, words phrase, fixed bool, from, to float64) drawn {
	switch {
	case v.boolean:
		return drawn{arg: true, was: false, spoken: "true"}
	case v.item != nil:
		item := t.draw(v.item, words, fixed, from, to)
		return drawn{arg: row(item.arg), was: row(item.was), spoken: item.spoken, variable: item.variable, members: item.members}
	case v.members != nil:
		arg, was := flow(), flow()
		var spoken []string
		var members [][2]string
		for _, m := range v.members {
			inner := t.draw(m.value, wordsOf(m.name), fixed, from, to)
			add(arg, m.name, inner.arg)
			add(was, m.name, inner.was)
			spoken = append(spoken, wordsOf(m.name).String()+" "+inner.spoken)
			if members = append(members, inner.members...); inner.members == nil {
				members = append(members, [2]string{wordsOf(m.name).without(known.Words.Fresh).String(), inner.spoken})
			}
		}
		return drawn{arg: arg, was: was, spoken: listed(spoken), members: members}
	}
	d := drawn{was: t.sample(v, fixed)}
	switch {
	case v.numbers != nil:
		d.variable = t.give(words, hole(v.numbers.between(from, to)))
	case len(v.choices) == 1:
		d.variable = t.give(words, literal(v.choices[0]))
	case v.choices != nil && fixed:
		d.variable = t.give(words, hole("pick("+t.list(v.name, v.choices[1:])+")"))
	case v.choices != nil:
		list := t.list(v.name, v.choices)
		d.variable = t.give(words, hole("pick("+list+")"))
		d.was = hole(fmt.Sprintf("pick(filter(%s, # != %s))", list, d.variable))
	default:
		d.variable = t.give(words, v.draw)
	}
	d.arg, d.spoken = hole(d.variable), v.spoken(d.variable)
	if v.asText {
		d.arg = hole("text(" + d.variable + ")")
	}
	return d
}

func (v *value) spoken(expression string) string {
	switch {
	case v.prose:
		return `"` + hole(expression) + `"`
	case v.money && v.numbers != nil:
		return hole("usd(" + expression + ")")
	}
	return hole(expression)
}

// mention is how a row is spoken of by one of its slots.
func (r *resource) mention(record string, f *field) string {
	return r.mentionOf(hole(record+"."+f.name), f)
}

func (r *resource) mentionOf(value string, f *field) string {
	switch label := f.label(); {
	case f == r.id || label == "username":
		return r.noun.String() + " " + value
	case label == "url" || label == "path":
		return value
	case r.coded():
		return value
	case r.family.Mention != "":
		return strings.NewReplacer("<noun>", r.noun.String(), "<name>", value).Replace(r.family.Mention)
	case r.family.Names == nil:
		return "the " + value
	}
	return "the " + r.noun.String() + ` "` + value + `"`
}

func (r *resource) slots() slots {
	return slots{"noun": r.noun.String(), "nouns": r.noun.plural().String(), "a noun": r.noun.withArticle()}
}

// viewers returns the readers that show a row of a resource to an agent that knows only its id or its name, the most direct first.
func (s *service) viewers(r *resource) []*action {
	viewers := keep(s.on(r, getting, listing), func(a *action) bool {
		narrowed := len(required(a.using(matching, within, paging, sizing))) > 0
		return !a.unsound() && !narrowed && !a.object.singular().hasAny(known.Words.Folders)
	})
	rank := func(a *action) int {
		rank := 2*len(a.object.singular().without(r.noun, known.Words.Fillers)) + len(required(a.using(choosing)))
		if a.kind == listing {
			rank += 4
		} else if a.target.many() {
			rank += 3
		}
		return rank
	}
	return slices.SortedStableFunc(slices.Values(viewers), func(a, b *action) int { return rank(a) - rank(b) })
}

// viewer returns the best reader that shows a field or, for nil, all but a long text.
func (s *service) viewer(r *resource, f *field) *action {
	return first(s.viewers(r), func(a *action) bool {
		return (a.shows == nil || slices.Contains(a.shows, f)) && (!a.hidesText || f != r.text)
	})
}

// lister returns a reader that shows namesakes side by side or, if whole, every row.
func (s *service) lister(r *resource, whole bool) *action {
	return first(s.viewers(r), func(a *action) bool {
		return a.kind == listing && !r.single && (!whole || len(required(a.using(searching))) == 0)
	})
}

// handle returns the slot by which a user names a row for a viewer: the one that it needs, or else the preferred one.
func handle(viewer *action, preferred *field) *field {
	if viewer != nil && viewer.target != nil {
		return viewer.target.field
	}
	return preferred
}

// look calls a viewer for the row that the user named by a slot. With no slot it asks for every row.
func (t *task) look(viewer *action, record string, by *field) *yaml.Node {
	args := flow()
	for _, arg := range viewer.args {
		switch {
		case arg.use == scoping && arg.Required:
			add(args, arg.Name, hole(arg.scope.variable))
		case arg.use == choosing && arg.Required:
			add(args, arg.Name, literal(arg.Choices[0]))
		case by != nil && (arg.use == targeting || arg.use == searching):
			add(args, arg.Name, arg.from(viewer.resource, record, by))
		}
	}
	return t.call(viewer, args)
}
