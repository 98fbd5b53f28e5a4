package drafts

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	backgroundRows = 2
	// namesInTable of a family's names go to rows that exist, and the rest to those that tasks create.
	namesInTable = 16
)

func (w *writer) tables() *yaml.Node {
	links := func(r *resource) int { return len(keep(r.fields, func(f *field) bool { return f.link != nil })) }
	ordered := slices.SortedStableFunc(slices.Values(w.resources), func(a, b *resource) int { return links(a) - links(b) })
	tables := block()
	for i, r := range ordered {
		fields := block()
		for _, f := range r.ordered() {
			if add(fields, f.name, w.initial(r, f, ordered[:i])); f.guessed {
				remark(fields, f.name, "guess")
			}
		}
		switch {
		case r.journal:
			add(tables, r.table, block("fields", fields))
			remark(tables, r.table, "guess: what tools have added; no tool reads it")
		case r.single:
			add(tables, r.table, block("fill", 1, "fields", fields))
			remark(tables, r.table, "guess: one row, for what is set without naming a record")
		default:
			add(tables, r.table, block("fill", backgroundRows, "fields", fields))
			remark(tables, r.table, "guess: one row for each "+r.noun.String())
		}
	}
	tables.Content = append(tables.Content, w.hidden.Content...)
	return tables
}

// ordered returns the fields with the key first, then the name, and the long text last.
func (r *resource) ordered() []*field {
	rank := func(f *field) int {
		switch f {
		case r.key():
			return 0
		case r.name:
			return 1
		case r.text:
			return 3
		}
		return 2
	}
	return slices.SortedStableFunc(slices.Values(r.fields), func(a, b *field) int { return rank(a) - rank(b) })
}

// initial returns a field's value in a row that no tool has touched.
func (w *writer) initial(r *resource, f *field, earlier []*resource) any {
	switch {
	case r.journal:
		return nil
	case f == r.id && r.single:
		return "current"
	case f == r.id:
		return r.newID("id")
	case f == r.name:
		return w.nameOf(r, false)
	case f.link != nil && slices.Contains(earlier, f.link) && (f.value == nil || f.value.item == nil):
		return hole("pick(" + f.link.table + ")." + f.link.slot(f.slot).name)
	case f.link != nil && f.slot == byID && (f.value == nil || f.value.item == nil):
		return f.link.newID("id")
	case f.value != nil && !f.unset:
		return w.sample(f.value, r.single)
	}
	return f.initial
}

// newID returns a template that makes an id with the function id or new_id.
func (r *resource) newID(function string) string {
	if r.numericID {
		return hole("int(" + function + "('####'))")
	}
	head := strings.ToUpper(r.noun.head())
	if consonants := head[:1] + strings.NewReplacer("A", "", "E", "", "I", "", "O", "", "U", "", "SS", "S").Replace(head[1:]); len(head) > 3 && len(consonants) >= 3 {
		head = consonants
	}
	return hole(function + "('" + head[:min(len(head), 3)] + "-#####')")
}

// nameOf draws the name of a row that exists or, if fresh, one that no such row has.
func (w *writer) nameOf(r *resource, fresh bool) any {
	kin, label := r.family, r.name.label()
	for _, a := range w.actions {
		// A record may go by an address or a number.
		if a.resource == r && a.target != nil && a.target.field == r.name && label != "path" && !known.Words.Names.has(a.target.words.head()) && a.target.noun.head() != "file" && !a.target.words.has("or") {
			if rule := ruleFor(a.target.words, false); rule != nil && rule.Draw != "" && (!a.target.weak || label != "name") {
				return rule.Draw
			}
		}
	}
	if label == "username" {
		return "{outsider().username}"
	} else if kin.Name != "" && !r.coded() {
		return kin.Name
	}
	dice := w.dice("names", r.table)
	names := shuffled(dice, slices.Concat(kin.Names, kin.Qualifiers))
	if r.coded() {
		names = codes(dice)
	}
	for i := range names {
		switch noun := r.noun[max(len(r.noun)-3, 0):].String(); {
		case r.coded() && known.Words.Uncountable.has(r.noun.head()):
			names[i] = capitalised(noun) + " record " + names[i]
		case r.coded():
			names[i] = capitalised(noun) + " " + names[i]
		case kin.Names == nil:
			names[i] += " " + noun
		case label == "path":
			names[i] = oneOf(dice, []string{"docs/", "reports/", "shared/", "notes/"}) + names[i]
		default:
			names[i] = say(dice, names[i], slots{"topics": w.topics()})
		}
	}
	if fresh {
		return hole("pick(" + w.list(phrase{"new", r.noun.head()}, names[namesInTable:]) + ")")
	}
	return flow("one_of", row(names[:namesInTable]...))
}

// Rows hold numbers from the bottom of a span and requests ask for higher ones, so that a request always changes something.
const (
	heldUpTo   = 0.2
	askedFrom  = 0.3
	modestUpTo = 0.45
)

// sample returns a value as a row holds it. A fixed one takes the first choice, which requests then leave alone.
func (w *writer) sample(v *value, fixed bool) any {
	switch {
	case v.boolean:
		return false
	case v.item != nil:
		return row(w.sample(v.item, fixed))
	case v.members != nil:
		object := flow()
		for _, m := range v.members {
			add(object, m.name, w.sample(m.value, fixed))
		}
		return object
	case v.numbers != nil && v.asText:
		return hole("text(" + v.numbers.between(0, heldUpTo) + ")")
	case v.numbers != nil:
		return hole(v.numbers.between(0, heldUpTo))
	case v.choices != nil && (fixed || len(v.choices) == 1):
		return literal(v.choices[0])
	case v.choices != nil:
		return hole("pick(" + w.list(v.name, v.choices) + ")")
	case v.was != "":
		return v.was
	}
	return v.draw
}

// hiddenTable adds a table of planted facts, if it is not there yet, and returns its name.
func (w *writer) hiddenTable(name, purpose string, fields ...any) string {
	for w.names[name] {
		name += "_noted"
	}
	if keyAt(w.hidden, name) < 0 {
		add(w.hidden, name, block("fields", flow(fields...)))
		remark(w.hidden, name, purpose)
	}
	return name
}
