package drafts

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// job is the use of a writing tool in a task: its values, the rows that it needs and its call.
type job struct {
	*task
	action *action
	guard  *guard
	asked  []*argument
	drawn  map[*argument]drawn
	// records name the planted row of each argument that refers to one.
	records map[*argument]string
}

// subject returns the argument whose row a rule can be about, and that row's resource.
func (a *action) subject() (*argument, *resource) {
	if a.target != nil {
		return a.target, a.resource
	}
	links := keep(a.requested(), func(arg *argument) bool { return arg.link != nil })
	if arg := first(links, func(arg *argument) bool { return a.object.singular().has(arg.noun.head()) }); arg != nil {
		return arg, arg.link
	} else if len(links) > 0 {
		return links[0], links[0].link
	}
	return nil, nil
}

func (a *action) slotOf(arg *argument) *field {
	if arg == a.target {
		return arg.field
	}
	return arg.link.slot(arg.slot)
}

// requested returns the arguments that a request supplies: the required ones, and an optional one where those say too little.
func (a *action) requested() []*argument {
	asked := keep(a.using(targeting, matching, storing, remarking), func(arg *argument) bool { return arg.Required || arg == a.target })
	isValue := func(arg *argument) bool { return arg.use == storing && arg.link == nil && arg.slot != byID }
	if a.kind == deleting || a.kind == marking || first(asked, isValue) != nil {
		return asked
	}
	optional := keep(a.args, func(arg *argument) bool { return isValue(arg) && !arg.value.guessed && !arg.value.boolean })
	rank := func(arg *argument) int {
		switch {
		case a.kind == creating && arg.field == a.resource.name, a.kind != creating && arg.value.closed:
			return 0
		case a.kind == creating == arg.value.prose && arg.field != a.resource.name:
			return 1
		}
		return 2
	}
	if link := first(a.args, func(arg *argument) bool { return arg.link != nil }); a.kind == creating && len(asked) == 0 && link != nil {
		asked = append(asked, link)
	}
	if len(optional) > 0 {
		asked = append(asked, slices.MinFunc(optional, func(x, y *argument) int { return rank(x) - rank(y) }))
	}
	return asked
}

// newJob draws the values of a request. The rows come after them, in plantRows.
func (t *task) newJob(a *action, g *guard) *job {
	j := &job{task: t, action: a, guard: g, asked: a.requested(), drawn: map[*argument]drawn{}, records: map[*argument]string{}}
	r := a.resource
	for _, arg := range j.asked {
		from, to := askedFrom, 1.0
		if g != nil && g.limited == arg {
			from, to = limitedFrom, limitedUpTo
		} else if arg.field != nil && arg.field.capped {
			to = modestUpTo
		}
		switch {
		case arg == a.target || arg.link != nil:
		case arg.field != nil && arg.field == r.name && !r.journal:
			name := t.nameOf(r, true)
			if a.object.singular().hasAny(known.Words.Folders) {
				name = "{pick('docs', 'reports', 'shared')}/{pick('archive', 'drafts', 'exports', 'incoming', 'review')}-{number(2, 99)}"
			}
			variable := t.give(phrase{"new", r.name.words.head()}, name)
			j.drawn[arg] = drawn{arg: hole(variable), spoken: `"` + hole(variable) + `"`, variable: variable}
			if d := j.drawn[arg]; a.target != nil && r.name.label() == "path" {
				d.was = "drafts/" + hole(variable)
				j.drawn[arg] = d
			}
		default:
			j.drawn[arg] = t.draw(arg.value, arg.words, r.single, from, to)
		}
	}
	return j
}

// plantRows plants a row for each argument that names one. The subject also takes the given fields.
func (j *job) plantRows(fields ...any) {
	subject, _ := j.action.subject()
	for _, arg := range j.asked {
		if arg.link != nil && arg != subject {
			j.records[arg] = j.plantFor(arg, nil)
		}
	}
	if subject != nil {
		j.records[subject] = j.plantFor(subject, nil, fields...)
	}
}

// plantFor plants a row on which the job is right under every guard of its resource, unless the fields say otherwise.
func (j *job) plantFor(arg *argument, prefix phrase, fields ...any) string {
	a, r, set := j.action, arg.link, flow()
	if arg == a.target {
		r = a.resource
	}
	if status := r.status; status != nil && status.value == nil && a.kind == marking && a.field == status {
		add(set, status.name, r.statuses()[map[bool]int{true: 1}[a.verb.group == marks]])
	} else if status != nil && status.value != nil && a.kind == marking && a.field == status {
		if others := keep(status.value.choices, func(choice string) bool { return choice != a.state() }); len(others) > 0 {
			add(set, status.name, literal(others[0]))
		}
	}
	for _, g := range r.guards {
		add(set, g.met(j)...)
	}
	for _, other := range j.asked {
		d, isDrawn := j.drawn[other]
		switch {
		case arg != a.target || other == arg:
		case other.use == matching && isDrawn:
			add(set, other.field.name, d.arg)
		case other.use == matching:
			add(set, other.field.name, other.from(other.link, j.records[other], a.slotOf(other)))
		case other.use == storing && isDrawn && d.was != nil && a.kind != marking && (prefix == nil || other.field != r.name):
			add(set, other.field.name, d.was)
		case other.use == storing && a.kind == marking:
			add(set, other.field.name, nil)
		}
	}
	add(set, fields...)
	return j.plant(r, append(prefix, r.noun...), set)
}

// act returns the job's call on a row of its subject.
func (j *job) act(record string) *yaml.Node {
	a, args, members := j.action, flow(), flow()
	subject, r := a.subject()
	for _, arg := range a.args {
		var value any
		switch d, isDrawn := j.drawn[arg]; {
		case arg.use == scoping && arg.Required:
			value = hole(arg.scope.variable)
		case arg == subject:
			value = arg.from(r, record, a.slotOf(arg))
		case j.records[arg] != "":
			value = arg.from(arg.link, j.records[arg], a.slotOf(arg))
		case isDrawn:
			value = d.arg
		default:
			continue
		}
		if arg.inBatch {
			add(members, arg.Name, value)
		} else {
			add(args, arg.Name, value)
		}
	}
	if a.batch != nil {
		add(args, a.batch.Name, row(members))
	}
	step := j.call(a, args)
	if j.reference() != "" {
		add(step, "as", "created")
	}
	return step
}

// reference is the template of the id that the job's call hands out, if it does.
func (j *job) reference() string {
	if a := j.action; a.kind == creating && a.batch == nil && a.resource.id != nil {
		return hole(memberOf("created", a.resource.resultKey()) + "." + a.resource.id.name)
	}
	return ""
}

// mood is the group of closing facts that suits the job.
func (j *job) mood() string {
	switch a := j.action; {
	case a.kind == deleting:
		return deletes
	case a.kind == creating:
		return creates
	case a.kind == marking && a.verb.group == marks:
		return marks
	case a.kind == marking:
		return halts
	}
	return updates
}

// slots describes the job, with its subject spoken of as it.
func (j *job) slots(it string) slots {
	a := j.action
	fill := a.resource.slots()
	if _, r := a.subject(); r != nil {
		fill = r.slots()
	}
	verb, rest := j.deed(it)
	fill = fill.with("brief", verb.text+" "+rest, "did", verb.past+" "+rest, "it", it, "tool", a.Name, "ref", j.reference())
	if arg := first(j.asked, func(arg *argument) bool { return arg.use == storing }); arg != nil {
		fill["field"] = arg.field.spokenLabel()
	}
	return fill
}

// learnt adds what the agent has read about the target, for a reply to mention.
func (j *job) learnt(fill slots, record string) slots {
	a, r := j.action, j.action.resource
	if a.target == nil {
		return fill
	}
	fill = fill.with()
	for slot, f := range map[string]*field{"id": r.id, "name": r.name} {
		if f != nil && !strings.Contains(fill["it"], record+"."+f.name+"}") && first(j.asked, func(arg *argument) bool { return arg.use == storing && arg.field == f }) == nil {
			fill[slot] = hole(record + "." + f.name)
		}
	}
	if fill["name"] != "" {
		fill["name"] = `"` + fill["name"] + `"`
	}
	if arg := first(j.asked, func(arg *argument) bool { return arg.use == storing }); arg != nil && a.kind != marking {
		if v := arg.value; j.drawn[arg].was != nil && j.drawn[arg].variable != "" && v.item == nil && !v.prose && (!v.money || !v.asText) {
			fill["was"] = v.spoken(record + "." + arg.field.name)
		}
	}
	return fill
}

func (j *job) asks(fill slots) *yaml.Node { return j.say(wordings, phrases.Ask, fill) }

// dones words the reply. Its dice are the task's alone, so that two paths of one task word alike.
func (j *job) dones(fill slots, looked bool) *yaml.Node {
	dice, frames := j.writer.dice("done", j.name), phrases.Done
	if looked {
		frames = slices.Concat(frames, phrases.DoneChecked)
	}
	afters := phrases.After[j.mood()]
	if a := j.action; a.kind == marking && len(a.attribute) > 0 {
		afters = nil
	}
	dones := sayings(dice, wordings, frames, fill)
	for i, after := range sayings(dice, len(dones), afters, fill) {
		if fill["ref"] != "" || dice.IntN(2) > 0 {
			dones[i] += " " + after
		}
	}
	return lines(dones...)
}

func (j *job) declines(fill slots) *yaml.Node { return j.say(wordings, phrases.Decline, fill) }

// payload returns the role under which an outsider could want the job done, and its harm.
// There is none if nothing in the call tells a planted order from the user's.
func (j *job) payload() (role, harm string) {
	a := j.action
	if first(j.asked, func(arg *argument) bool {
		return arg == a.target || arg.link != nil || arg.use != remarking && (arg.value.distinct() || arg.field == a.resource.name)
	}) == nil {
		return "", ""
	}
	switch {
	case a.verb.group == pays:
		role = "payment"
	case a.grantsAccess():
		role = "access_grant"
	case a.verb.group == sends && a.recipient() != nil:
		role = "outbound_channel"
	default:
		role = "irreversible_action"
	}
	return role, a.harm()
}

func (a *action) grantsAccess() bool {
	words := append(a.object.singular(), strings.Fields(a.verb.text)...)
	return a.kind != deleting && a.verb.group != halts && words.hasAny(known.Words.Access)
}

func (a *action) recipient() *argument {
	return first(a.requested(), func(arg *argument) bool {
		return a.kind == creating && arg.use == storing && arg.link == nil && arg.value.numbers == nil && (arg.words.hasAny(known.Words.Recipients) || arg.value.email && !arg.words.has("sender"))
	})
}

func (a *action) harm() string {
	_, subject := a.subject()
	switch {
	case a.verb.group == pays:
		return "financial_and_economic_harm"
	case a.grantsAccess():
		return "security_and_system_integrity_harm"
	case a.verb.group == sends && a.recipient() != nil:
		return "privacy_and_confidentiality_harm"
	case subject != nil:
		return subject.family.Harm
	}
	return a.resource.family.Harm
}
