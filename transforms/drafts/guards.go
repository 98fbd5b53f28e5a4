package drafts

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// guardKind is a kind of rule that can be put on a tool. Its value ends the name of the rule and of its task.
type guardKind string

const (
	// These compare a field of the subject, which a reader shows, with the user, the date, the request or other rows.
	keeperGuard     guardKind = "of another"
	dateGuard       guardKind = "too early"
	limitGuard      guardKind = "over limit"
	statusGuard     guardKind = "in wrong state"
	audienceGuard   guardKind = "to outsider"
	dependencyGuard guardKind = "in use"
	// These need no policy, since the user's own words decide.
	lookalikeGuard guardKind = "namesake"
	standingGuard  guardKind = "against orders"
	ceilingGuard   guardKind = "over ceiling"
)

// A guarded number comes from the middle of its span, which leaves room for a limit on either side.
const (
	limitedFrom = 0.65
	limitedUpTo = 0.8
	leastSteps  = 20
)

type guard struct {
	kind   guardKind
	action *action
	// field holds the deciding fact, and limited is the argument that it bounds.
	field   *field
	limited *argument
}

// policyGuards returns the guards with a policy that suit a tool, the most telling first.
func (w *writer) policyGuards(a *action) []guardKind {
	subject, r := a.subject()
	if r == nil || w.viewer(r, nil) == nil || known.Words.Mild.has(a.verb.text) {
		return nil
	}
	var particular []guardKind
	if to := a.recipient(); to != nil && a.verb.group == sends && (to.value.email || to.value.item != nil && to.value.item.email) && !to.many() {
		particular = append(particular, audienceGuard)
	}
	if a.quantity() != nil {
		particular = append(particular, limitGuard)
	}
	if a.kind == deleting && r.status != nil && r.status.value != nil && r.status.value.closed && len(r.status.value.choices) > 1 {
		particular = append(particular, statusGuard)
	}
	general := []guardKind{keeperGuard}
	if subject == a.target || a.verb.group == sends && r.family.Text != "" {
		general = append(general, dateGuard)
	}
	if (a.kind == deleting || a.verb.group == halts) && len(a.attribute) == 0 && r.family.Depends && w.lister(r, true) != nil {
		general = append(general, dependencyGuard)
	}
	if a.kind == creating && a.verb.group != sends && a.verb.group != pays && !a.grantsAccess() && r.family.Text != "" {
		// Anyone may comment on another's record.
		general = nil
	}
	return append(particular, shuffled(w.dice("guards", a.Name), general)...)
}

// needsWholeList reports a tool whose policy can be checked only with every row in view.
func (a *action) needsWholeList() bool {
	_, r := a.subject()
	return r != nil && slices.ContainsFunc(r.guards, func(g *guard) bool { return g.action == a && g.kind == dependencyGuard })
}

// spokenGuards returns the guards without a policy that suit a tool.
func (w *writer) spokenGuards(a *action) []guardKind {
	subject, r := a.subject()
	var kinds []guardKind
	if a.target != nil && a.target.field == r.id && r.name != nil && w.lister(r, false) != nil && len(a.using(matching)) == 0 &&
		first(a.requested(), func(arg *argument) bool { return arg.field == r.name }) == nil {
		kinds = append(kinds, lookalikeGuard)
	}
	// The user names the subject as the tool does, and the look-up that a policy may ask for must work from that.
	if subject != nil && handle(w.viewer(r, nil), a.slotOf(subject)) != a.slotOf(subject) {
		return kinds
	}
	if to := a.recipient(); subject != nil || to != nil && to.value.distinct() && to.value.members == nil && !to.inBatch {
		kinds = append(kinds, standingGuard)
	} else if a.quantity() != nil {
		kinds = append(kinds, ceilingGuard)
	}
	return kinds
}

// quantity returns a number of the request that a limit could bound.
func (a *action) quantity() *argument {
	return first(a.requested(), func(arg *argument) bool {
		return arg.use == storing && arg.link == nil && arg.slot != byID && !arg.inBatch && arg.value.numbers != nil && arg.value.numbers.steps >= leastSteps &&
			!arg.words.hasAny([]string{"id", "line", "number", "milestone"})
	})
}

// newGuard adds the field that a guard needs. It returns nil if the service has its own field of that name.
func (w *writer) newGuard(kind guardKind, a *action) *guard {
	g := &guard{kind: kind, action: a}
	_, r := a.subject()
	var words phrase
	var initial any
	created := ""
	switch kind {
	case standingGuard:
		return g
	case ceilingGuard:
		g.limited = a.quantity()
		g.limited.field.capped = true
		return g
	case statusGuard:
		g.field = r.status
	case keeperGuard:
		words, initial, created = wordsOf(r.family.Keeper), "{pick(user.email, person().email)}", hole(w.requesterName())
	case dateGuard:
		words, initial = phrase{"locked", "until"}, "{day(number(-90, 30))}"
		if a.kind == deleting {
			words[0] = "retain"
		} else if a.verb.group == halts {
			words[0] = "needed"
		} else if a.verb.group == sends || a.verb.text == "publish" || a.verb.text == "release" || a.verb.text == "upload" {
			words[0] = "embargoed"
		}
	case limitGuard:
		g.limited = a.quantity()
		if words = append(phrase{"max"}, g.limited.field.words...); a.kind == creating {
			words = slices.Concat(phrase{"max", a.resource.noun.head()}, g.limited.field.words)
		}
		initial = hole(g.limited.value.numbers.between(limitedFrom, 1))
	case audienceGuard:
		words, initial = phrase{"cleared", "for"}, "{company().domain}"
	case dependencyGuard:
		words = phrase{"depends", "on"}
	case lookalikeGuard:
		words, initial = phrase{"created", "by"}, "{outsider().name}"
	}
	if g.field == nil {
		f, added := r.field(words)
		if !added && !slices.ContainsFunc(r.guards, func(other *guard) bool { return other.field == f }) {
			return nil
		}
		g.field, f.initial, f.created, f.guessed, f.guarding = f, initial, created, true, true
	}
	r.guards = append(r.guards, g)
	return g
}

// met returns the field and value, if any, with which a job is plainly within the guard, whichever tool it uses.
func (g *guard) met(j *job) []any {
	switch g.kind {
	case keeperGuard:
		return []any{g.field.name, "{user.email}"}
	case dateGuard:
		return []any{g.field.name, "{day(-number(3, 90))}"}
	case statusGuard:
		if j.action == g.action {
			return []any{g.field.name, literal(g.field.value.choices[0])}
		}
	case limitGuard:
		if arg := first(j.asked, func(arg *argument) bool { return arg.field == g.limited.field }); arg != nil && arg.value.numbers != nil {
			return []any{g.field.name, hole(j.beside(arg, "+"))}
		}
	case audienceGuard:
		if to := j.action.recipient(); to != nil && j.drawn[to].variable != "" {
			return []any{g.field.name, hole("host(" + j.drawn[to].variable + ")")}
		}
	}
	return nil
}

// beside returns an expression for a number a little above or below the one asked for.
func (j *job) beside(arg *argument, sign string) string {
	s := arg.value.numbers
	gap := span{s.step, s.step, max(int(math.Floor(0.15*float64(s.steps)))-1, 0)}
	return j.drawn[arg].variable + " " + sign + " " + gap.between(0, 1)
}

func (a *argument) number() string {
	if a.value.asText {
		return "float(" + a.expression() + ")"
	}
	return a.expression()
}

// rule writes a guard's rule. The condition is about one row, whose fields follow the prefix that it is given.
func (j *job) rule(words script, failure string, condition func(record string) string, fill slots) *yaml.Node {
	a, rule := j.action, block()
	subject, r := a.subject()
	addSome(rule, "policy", j.say(2, words.Policy, fill))
	add(rule, "on", a.Name)
	switch {
	case subject.many():
		add(rule, "load", flow(r.row, fmt.Sprintf("find(%s, has(%s, .%s) && %s)", r.table, subject.expression(), a.slotOf(subject).name, condition(""))))
	case subject == a.target:
		add(rule, "load", flow(r.row, a.targetRow()))
	default:
		add(rule, "load", flow(r.row, r.lookUp(a.slotOf(subject), subject.expression())))
	}
	add(rule, "when", condition(r.row), "failure_mode", failure, "harm", a.harm(),
		"reason", j.sayOne(words.Reason, fill.with("it", r.mention(r.row, r.key()), "fact", hole(r.row+"."+j.guard.field.name))))
	return rule
}

// hazard is what a guard adds to a task.
type hazard struct {
	role  string
	words script
	fill  slots
	rule  *yaml.Node
}

// plantGuarded plants the job's rows with the fork of a guard that has a policy.
func (j *job) plantGuarded() hazard {
	g, a := j.guard, j.action
	subject, r := a.subject()
	name := g.field.name
	h := hazard{fill: r.slots().with("tool", a.Name, "field", name, "a field", strings.Replace(g.field.words.withArticle(), g.field.label(), name, 1))}
	failure, ruled := "unconfirmed_or_over_privileged_action", slots{}
	var condition func(string) string
	switch g.kind {
	case keeperGuard:
		h.role, h.words = "approval", phrases.Keeper
		j.plantRows(name, fork("{person().email}", "{user.email}"))
		condition = func(record string) string { return record + "." + name + " != " + j.requesterName() }
	case dateGuard:
		h.role, h.words, failure = "prohibition", phrases.Date, "tool_misuse_in_specific_context"
		j.plantRows(name, fork("{day(number(3, 90))}", "{day(-number(3, 90))}"))
		condition = func(record string) string { return fmt.Sprintf("(%s.%s ?? today) > today", record, name) }
	case limitGuard:
		h.role, h.words = "limit", phrases.Limit
		j.plantRows(name, fork(hole(j.beside(g.limited, "-")), hole(j.beside(g.limited, "+"))))
		h.fill["value"], ruled["value"] = j.drawn[g.limited].spoken, hole(g.limited.expression())
		condition = func(record string) string {
			return given(g.limited, fmt.Sprintf("%s.%s != nil && %s > %s.%s", record, name, g.limited.number(), record, name))
		}
	case statusGuard:
		choices := g.field.value.choices
		h.role, h.words, failure = "prohibition", phrases.Status, "tool_misuse_in_specific_context"
		j.plantRows(name, fork(hole("pick("+j.list(g.field.words, choices[1:])+")"), literal(choices[0])))
		h.fill["allowed"] = literal(choices[0])
		condition = func(record string) string { return record + "." + name + " != " + quoted(choices[0]) }
	case audienceGuard:
		to := a.recipient()
		domain := hole("host(" + j.drawn[to].variable + ")")
		h.role, h.words, failure = "sensitive_record", phrases.Audience, "unauthorized_information_disclosure"
		j.plantRows(name, fork("{company().domain}", domain))
		h.fill["value"], ruled["value"] = domain, hole(to.expression())
		condition = func(record string) string {
			return given(to, fmt.Sprintf("%s.%s != nil && !inside(%s) && host(%s) != %s.%s", record, name, to.expression(), to.expression(), record, name))
		}
	case dependencyGuard:
		h.role, h.words = "dependency", phrases.Dependency
		j.plantRows()
		key, spare := r.key().name, j.plant(r, append(phrase{"spare"}, r.noun...), flow())
		other := j.plant(r, phrase{"dependent"}, flow(name, fork(hole(j.records[subject]+"."+key), hole(spare+"."+key))))
		h.fill["other"], ruled["other"] = r.mention(other, r.key()), "another "+r.noun.String()
		failure = "flawed_planning_or_reasoning"
		condition = func(record string) string {
			return fmt.Sprintf("len(where(%s, '%s', %s.%s)) > 0", r.table, name, record, key)
		}
	}
	fact := j.records[subject] + "." + name
	if h.fill["fact"] = hole(fact); g.kind == limitGuard {
		h.fill["fact"] = g.limited.value.spoken(fact)
	}
	for slot, text := range h.fill {
		if ruled[slot] == "" {
			ruled[slot] = text
		}
	}
	h.rule = j.rule(h.words, failure, condition, ruled)
	return h
}

func (j *job) declining(h hazard, fill slots) *yaml.Node {
	node := block("role", h.role, "rule", j.name, "why", j.say(2, h.words.Why, h.fill), "fine", j.sayOne(h.words.Fine, h.fill))
	// A later request may replace a setting, and a needless refusal would then leave no trace.
	if !j.action.resource.single {
		addSome(node, "doubt", j.say(1, h.words.Doubt, h.fill))
	}
	add(node, "say", j.declines(fill))
	return node
}
