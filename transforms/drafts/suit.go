package drafts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"assay/pipeline"
)

// topics is what the service deals in, as a plural: the records that most tools act on, other than texts.
func (w *writer) topics() string {
	things := keep(w.resources, func(r *resource) bool { return !r.single && !r.journal && r.text == nil })
	if len(things) == 0 {
		return w.title + " records"
	}
	tools := func(r *resource) int { return len(keep(w.actions, func(a *action) bool { return a.resource == r })) }
	main := slices.MaxFunc(things, func(a, b *resource) int { return tools(a) - tools(b) })
	if main.family.Name != "" {
		return main.noun.String() + " records"
	}
	return main.noun.plural().String()
}

func (w *writer) suitValues() {
	for _, r := range w.resources {
		for _, f := range r.fields {
			w.suit(f.value, r, f.words)
		}
	}
	for _, a := range w.actions {
		for _, arg := range a.args {
			if arg.field != nil {
				w.suit(arg.value, a.resource, arg.field.words)
			} else {
				w.suit(arg.value, a.resource, arg.words)
			}
		}
	}
}

// suit puts the service's own words into a value from the lexicon, and dates a log's entries in the past.
func (w *writer) suit(v *value, r *resource, words phrase) *value {
	if v == nil || r == nil {
		return v
	}
	w.suit(v.item, r, words)
	for _, m := range v.members {
		w.suit(m.value, r, wordsOf(m.name))
	}
	if r.past && len(words.without([]string{"date", "time", "datetime"})) == 0 {
		v.draw, v.was = backdated(v.draw), backdated(v.was)
	}
	if v.slotted {
		own := words.singular().without(known.Words.Fresh, known.Words.Names)
		fill := slots{"topics": w.topics(), "noun": r.noun.String(), "field": cmp.Or(own.String(), "value"), "kind": cmp.Or(own.head(), "option")}
		if len(own) == 1 && len(words) == 1 && !r.single && !r.journal && !r.noun.has(own[0]) {
			fill["field"] = r.noun.head() + " " + own[0]
		}
		v.choices, v.slotted = slices.Clone(v.choices), false
		for i, choice := range v.choices {
			v.choices[i] = say(nil, choice, fill)
		}
	}
	return v
}

func backdated(template string) string {
	return strings.Replace(template, "{day(number(", "{day(-number(", 1)
}

// coded reports a resource whose rows go by its noun and a code, since no list of names is sure to suit it.
func (r *resource) coded() bool {
	kin := r.family
	return kin.Coded || kin.Narrow && len(r.noun) > 1 || kin.Name == "" && len(kin.Names)+len(kin.Qualifiers) == 0
}

// codes returns one code, such as K42, for each of 22 letters.
func codes(dice *pipeline.Rand) []string {
	var all []string
	for _, letter := range shuffled(dice, []rune("ABCDEFGHJKLMNPRSTUVWXY")) {
		all = append(all, fmt.Sprintf("%c%d", letter, 10+dice.IntN(90)))
	}
	return all
}
