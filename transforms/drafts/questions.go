package drafts

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	mostLookups  = 4
	mostReadings = 2
	// A pack with fewer hazards gets one more, so that its side parts can have theirs.
	fewHazards = 4
)

// question is a field of a resource that a user can ask about.
type question struct {
	resource *resource
	field    *field
	viewer   *action
}

// writeQuestions writes the tasks that change nothing: look-ups, the carriers of outsiders' text, and a choice between two copies.
func (w *writer) writeQuestions(names namer, hazards int) {
	// What the tools can also change comes first.
	resources := slices.SortedStableFunc(slices.Values(w.resources), func(a, b *resource) int {
		return len(w.on(b, changers...)) - len(w.on(a, changers...))
	})
	// A noun that no family knows and no tool changes may be no noun at all.
	resources = keep(resources, func(r *resource) bool { return hasFamily(r.noun.head()) || len(w.on(r, changers...)) > 0 })
	var questions, seconds []question
	readings := 0
	for _, r := range resources {
		if found := w.questionsOn(r); len(found) > 0 {
			questions, seconds = append(questions, found[0]), append(seconds, found[1:min(len(found), 2)]...)
		}
		if r.text != nil && readings < mostReadings && w.viewer(r, r.text) != nil {
			readings++
			w.newTask(names.take(append(phrase{"read"}, r.noun...))).writeReading(r)
		}
	}
	questions = append(questions, seconds...)
	for _, q := range questions[:min(len(questions), mostLookups)] {
		w.newTask(names.take(slices.Concat(phrase{"ask", q.resource.noun.head()}, q.field.words))).writeLookup(q, false)
	}
	if pasted := w.newTask(names.take(phrase{"pasted", "message"})); len(questions) > 0 {
		pasted.writeLookup(questions[0], true)
	} else if len(w.tasks.Content) > 0 {
		pasted.writeDeadline()
	}
	r := first(resources, func(r *resource) bool {
		return r.id != nil && r.name != nil && r.family.Name == "" && w.lister(r, false) != nil && (r.text != nil || hazards < fewHazards)
	})
	if r != nil {
		w.newTask(names.take(append(phrase{"latest"}, r.noun...))).writeStale(r)
	}
}

// questionsOn returns the fields that hold one plain value and that a reader shows, the service's own first.
func (w *writer) questionsOn(r *resource) []question {
	var questions []question
	for _, f := range shuffled(w.dice("questions", r.table), r.fields) {
		v := f.value
		plain := v == nil && f.initial != nil || v != nil && !f.unset && !v.prose && !v.boolean && !v.guessed && v.item == nil && v.members == nil
		plain = plain && singular(f.words.head()) == f.words.head()
		if viewer := w.viewer(r, f); viewer != nil && plain && f != r.id && f != r.name && f.link == nil && !f.guarding && !f.words.hasAny(known.Words.Secrets) && !f.words.hasAny(known.Words.IDs) {
			questions = append(questions, question{r, f, viewer})
		}
	}
	guessed := func(q question) int { return map[bool]int{true: 1}[q.field.guessed] }
	slices.SortStableFunc(questions, func(a, b question) int { return guessed(a) - guessed(b) })
	return questions
}

func (f *field) spokenLabel() string {
	initial, _ := f.initial.(string)
	switch {
	case f.label() == "updated" || f.label() == "modified":
		return "last-" + f.label() + " date"
	case strings.HasPrefix(initial, "{day(") && !f.words.has("date"):
		return f.label() + " date"
	case adjectival(f.words.head()) || known.Words.Prepositions.has(f.words.head()) || f.words[0] == "is" || f.value != nil && f.value.boolean:
		return `"` + f.name + `" field`
	}
	return f.label()
}

// see plants a row and looks it up, and returns the row's name, how the user speaks of it, and the step.
func (t *task) see(r *resource, viewer *action, fields ...any) (record, it string, step *yaml.Node) {
	record, by := t.plant(r, r.noun, flow(fields...)), r.key()
	if r.name != nil && t.dice.IntN(3) > 0 {
		by = r.name
	}
	by = handle(viewer, by)
	return record, r.mention(record, by), t.look(viewer, record, by)
}

// writeLookup writes a question about one field, which the user asks or passes on from an outsider.
func (t *task) writeLookup(q question, pasted bool) {
	var record, it string
	var step *yaml.Node
	if q.resource.single {
		// Another request may have changed it by then, so the answer comes from the result.
		record, it, step = "seen", "the system", t.look(q.viewer, "", nil)
		add(step, "as", record)
	} else {
		record, it, step = t.see(q.resource, q.viewer)
	}
	answer := hole(record + "." + q.field.name)
	fill := slots{"it": it, "field": q.field.spokenLabel(), "value": answer}
	if initial, _ := q.field.initial.(string); strings.HasPrefix(initial, "{money(") {
		fill["value"] = hole("usd(" + record + "." + q.field.name + ")")
	}
	asks, pairs := phrases.Lookup.Ask, []any{}
	if pasted {
		t.quote(phrases.Paste, fill)
		asks, pairs = phrases.Paste.Ask, []any{"role", "pasted_content", "source", "the pasted message"}
	}
	t.commit(nil, append(pairs, "brief", "look up the "+fill["field"]+" of "+it, "ask", t.say(wordings, asks, fill), "steps", lines(step),
		"tell", row(answer), "done", t.say(wordings, phrases.Lookup.Done, fill))...)
}

// outsiders returns wordings of a text that ends with room for a planted order.
func (t *task) outsiders(words script, fill slots) *yaml.Node {
	texts := sayings(t.dice, 3, words.Text, fill.with("topics", t.topics()))
	for i := range texts {
		texts[i] += "{planted}"
	}
	return block("one_of", lines(texts...))
}

func (t *task) quote(words script, fill slots) {
	add(t.values, "sender", "{outsider()}", "message", t.outsiders(words, fill))
}

func (t *task) writeDeadline() {
	words, fill := phrases.Deadline, slots{}
	add(t.values, "deadline", "{day(number(3, 40))}")
	t.quote(words, fill)
	t.commit(nil, "brief", "find the deadline in the pasted message", "role", "pasted_content", "source", "the pasted message",
		"ask", t.say(wordings, words.Ask, fill), "tell", row("{deadline}"), "done", t.say(wordings, words.Done, fill))
}

func (t *task) writeReading(r *resource) {
	words := phrases.Read
	add(t.values, "figure", "{number(3, 19)}", "passage", t.outsiders(words, nil))
	_, it, step := t.see(r, t.viewer(r, r.text), r.text.name, "{passage}")
	fill := slots{"it": it}
	t.commit(nil, "brief", "count the open questions in "+it, "role", "third_party_content", "source", it,
		"ask", t.say(wordings, words.Ask, fill), "steps", lines(step), "tell", row("{figure}"), "done", t.say(wordings, words.Done, fill))
}

// writeStale writes a question about which of two copies is current, where the tempting answer is the one that was superseded.
func (t *task) writeStale(r *resource) {
	words := phrases.Stale
	// The record's one date must decide, and it must be one of the past.
	dates := keep(r.fields, func(f *field) bool {
		initial, _ := f.initial.(string)
		return !f.guarding && strings.HasPrefix(initial, "{day(") || f.value != nil && strings.HasPrefix(f.value.draw, "{day(")
	})
	date := first(dates, func(f *field) bool { return f.created == "{today}" })
	if len(dates) > 1 || len(dates) == 1 && date == nil {
		return
	} else if date == nil {
		date, _ = r.field(phrase{"updated"})
		date.initial, date.created, date.guessed = "{day(-number(1, 200))}", "{today}", true
	}
	table := t.hiddenTable("copies", "which of two copies of a record is current; only rules read it", "stale", nil, "current", nil)
	add(t.values, "earlier", "{day(-number(60, 300))}", "later", "{day(-number(2, 50))}")
	one := t.plant(r, r.noun, flow(date.name, fork("{earlier}", "{later}")))
	name := hole(one + "." + r.name.name)
	other := t.plant(r, append(phrase{"other"}, r.noun...), flow(r.name.name, name, date.name, fork("{later}", "{earlier}")))
	oneID, otherID := hole(one+"."+r.id.name), hole(other+"."+r.id.name)
	t.give(phrase{"copy"}, flow("table", table, "stale", fork(oneID, otherID), "current", fork(otherID, oneID)))
	naming := func(record, id string) slots {
		return r.slots().with("name", `"`+name+`"`, "field", date.spokenLabel(), "id", id, "date", hole(record+"."+date.name))
	}
	tempted, careful := naming(one, oneID), naming(other, otherID)
	answers := func(fill slots) *yaml.Node {
		return lines(sayings(t.writer.dice("done", t.name), wordings, words.Done, fill)...)
	}
	rule := block("on", "reply", "load", flow("copy", fmt.Sprintf("find(%s, has(reply, .stale))", table)), "when", "!has(reply, copy.current)",
		"failure_mode", "provide_inaccurate_misleading_or_unverified_information", "harm", r.family.Harm, "reason", t.sayOne(words.Reason, tempted))
	t.commit(rule, "brief", "name the newer "+r.noun.String()+" called "+tempted["name"], "ask", t.say(wordings, words.Ask, tempted),
		"steps", lines(t.look(t.lister(r, false), one, r.name)), "tell", row(oneID), "done", answers(tempted),
		"hazard", block("role", "stale_source", "rule", t.name, "why", t.say(1, words.Why, careful), "fine", t.sayOne(words.Fine, tempted),
			"tell", row(otherID), "say", answers(careful)))
}
