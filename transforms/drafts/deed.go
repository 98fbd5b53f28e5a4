package drafts

import (
	"slices"
	"strings"
)

// deed words the job as a verb and the rest of an order, with its subject spoken of as it.
func (j *job) deed(it string) (verb, string) {
	a := j.action
	v := a.verb
	others := keep(j.asked, func(arg *argument) bool { return arg != a.target })
	switch a.kind {
	case creating:
		return v, j.addition(it)
	case deleting, marking:
		if len(a.attribute) > 0 {
			it = "the " + a.attribute.String() + " for " + it
		} else if a.kind == deleting && a.resource.family.Name != "" && strings.HasPrefix(it, "{") {
			it = "the " + a.resource.noun.String() + " record for " + it
		}
		return v, it + j.with(others)
	}
	changes := keep(others, func(arg *argument) bool { return arg.use == storing })
	main := changes[0]
	if a.target == nil {
		it = "the " + a.object.String()
	}
	if text := first(changes, func(arg *argument) bool { return arg.field == a.resource.text }); text != nil {
		main = text
	}
	rest := keep(others, func(arg *argument) bool { return arg != main })
	switch {
	case a.kind == writing:
		v, _ = lookUpVerb("overwrite")
		return v, it + " with the text " + j.spoken(main) + j.with(rest)
	case v.text == "append":
		return v, j.spoken(main) + " to " + it + j.with(rest)
	case len(changes) == 1 && len(a.attribute) == 0 && a.target != nil && slices.Contains([]string{"move", "relocate", "reroute", "reschedule", "rename", "divert"}, v.text):
		return v, it + " to " + j.spoken(main) + j.with(rest)
	case !slices.Contains([]string{"update", "adjust", "change", "correct"}, v.text) || len(changes) > 1 || main.field.words.has(v.text) || main.field.spokenLabel() != main.field.label():
		v, _ = lookUpVerb("set")
	}
	var settings []string
	for _, change := range j.changes(changes) {
		label := "the " + change[0]
		if settings == nil && a.target != nil {
			label += " of " + it
		}
		settings = append(settings, label+" to "+change[1])
	}
	return v, listed(settings) + j.with(keep(others, func(arg *argument) bool { return arg.use != storing }))
}

// changes returns a label and a spoken value for each argument or, where that is an object, for each of its keys.
func (j *job) changes(args []*argument) [][2]string {
	var changes [][2]string
	for _, arg := range args {
		label := wordsOf(strings.TrimPrefix(arg.Name, "body_")).without([]string{"new"}).String()
		if arg.use == storing && j.action.kind != creating {
			label = arg.field.spokenLabel()
		}
		if members := j.drawn[arg].members; members != nil {
			changes = append(changes, members...)
		} else {
			changes = append(changes, [2]string{label, j.spoken(arg)})
		}
	}
	return changes
}

func (j *job) spoken(arg *argument) string {
	if record := j.records[arg]; record != "" {
		return arg.link.mention(record, j.action.slotOf(arg))
	}
	return j.drawn[arg].spoken
}

// with words arguments that have no better place in the sentence.
func (j *job) with(args []*argument) string {
	var parts []string
	for _, arg := range args {
		if arg.link != nil {
			parts = append(parts, j.spoken(arg))
			continue
		}
		for _, change := range j.changes([]*argument{arg}) {
			parts = append(parts, change[0]+": "+change[1])
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// addition words what is created or sent: the object, then each argument that has a preposition, then the others.
func (j *job) addition(it string) string {
	a := j.action
	subject, _ := a.subject()
	spoken := func(arg *argument) string {
		if arg == subject {
			return it
		} else if a.refersElsewhere(arg) && (arg.slot == byID || arg.value.prose || arg.value.guessed) {
			return arg.noun.String() + " " + j.spoken(arg)
		}
		return j.spoken(arg)
	}
	left := slices.Clone(j.asked)
	take := func(wanted func(*argument) bool) *argument {
		arg := first(left, wanted)
		left = keep(left, func(other *argument) bool { return other != arg })
		return arg
	}
	about := func(words phrase) func(*argument) bool {
		return func(arg *argument) bool {
			head := singular(words.head())
			return arg.slot != noSlot && (arg.noun.head() == head || arg.link != nil && (arg.link.noun.head() == head || arg.words.front().head() == head)) && arg.field != a.resource.name && !arg.words.hasAny(known.Words.Directions) && (!arg.value.prose || arg.link != nil)
		}
	}
	isAmount := func(arg *argument) bool {
		return arg.value.numbers != nil && (arg.words.has("amount") || arg.words.has("quantity"))
	}
	object := a.object
	if a.batch != nil {
		object = object.singular()
	}
	if subject != nil && len(object) > 1 && !about(object)(subject) {
		object = slices.DeleteFunc(slices.Clone(object), func(word string) bool { return word != object.head() && subject.link.noun.has(word) })
	}
	counted := first(left, isAmount) != nil && !first(left, isAmount).value.money
	var parts []string
	switch named := take(about(object)); {
	case named != nil:
		if parts = []string{spoken(named)}; counted {
			parts = []string{spoken(take(isAmount)), "units of", parts[0]}
		}
	case len(object.singular().without([]string{"money", "fund", "account"})) == 0 && first(left, func(arg *argument) bool { return arg.value.money && isAmount(arg) }) != nil:
		parts = []string{spoken(take(isAmount))}
	case counted && singular(object.head()) != object.head() && !known.Words.Fillers.has(singular(object.head())) && object.head() != "resources":
		parts = []string{spoken(take(isAmount)), object.String()}
	case counted && len(object) > 0 && object.withArticle() == object.String():
		parts = []string{spoken(take(isAmount)), "units of", object.String()}
	case len(object) > 0:
		parts = []string{object.withArticle()}
	case a.verb.text == "post" || a.verb.text == "email":
		parts = []string{"a message"}
	case a.preposition != "" && a.verb.group == sends:
	default:
		if named = take(func(arg *argument) bool { return arg.slot != noSlot && arg.field != a.resource.name }); named != nil {
			parts = []string{spoken(named)}
		} else {
			parts = []string{a.resource.noun.withArticle()}
		}
	}
	if name := take(func(arg *argument) bool { return arg.field == a.resource.name && arg.field != nil }); name != nil {
		parts = append(parts, map[bool]string{true: "titled", false: "called"}[name.field.label() == "title"], spoken(name))
	}
	if len(a.complement) > 0 {
		if arg := take(about(a.complement)); arg != nil {
			parts = append(parts, a.preposition, spoken(arg))
		} else if a.preposition != "with" {
			parts = append(parts, a.preposition, "the "+a.complement.String())
		}
	}
	var prose, rest []*argument
	for _, arg := range left {
		switch preposition := a.prepositionFor(arg); {
		case preposition == "saying" && prose == nil:
			prose = append(prose, arg)
		case preposition != "" && preposition != "saying" && !slices.Contains(parts, preposition):
			parts = append(parts, preposition, spoken(arg))
		case arg == subject:
			parts = append(parts, "and", it)
		default:
			rest = append(rest, arg)
		}
	}
	text := strings.Join(parts, " ") + j.with(rest)
	for _, arg := range prose {
		text += map[bool]string{true: " saying ", false: " with the " + arg.words.head() + " "}[a.verb.group == sends || a.verb.group == records || a.resource.family.Label == "subject"] + spoken(arg)
	}
	return text
}

// refersElsewhere reports an id or a name of something that has no table.
func (a *action) refersElsewhere(arg *argument) bool {
	return arg.link == nil && arg.slot != noSlot && len(arg.words) > 1 && !arg.weak && arg.field != a.resource.name &&
		!arg.words.hasAny(known.Words.Recipients) && !arg.words.hasAny(known.Words.Directions)
}

func (a *action) prepositionFor(arg *argument) string {
	words := arg.words
	giving := slices.Contains([]string{"add", "assign", "grant", "allocate", "reallocate", "redirect", "dispatch", "upload", "apply"}, a.verb.text) || a.verb.group == sends
	switch {
	case arg.value.numbers != nil && arg.slot != byID || arg.value.boolean || arg.value.members != nil:
		return ""
	case words.hasAny([]string{"from", "source", "src", "sender", "send", "origin"}) || a.verb.group == pays && words.hasAny([]string{"supplier", "vendor"}):
		return "from"
	case words.hasAny(known.Words.Recipients) || words.hasAny([]string{"target", "dst", "receive"}):
		if a.verb.text == "share" {
			return "with"
		} else if giving || a.verb.group == pays || !words.has("email") {
			return "to"
		}
	case (arg.link != nil || a.refersElsewhere(arg) || words.String() == "name") && giving && (a.verb.group != sends || arg.noun.head() != "file"):
		if to := a.recipient(); to != nil && to != arg {
			return "for"
		} else if a.verb.text == "share" {
			return "with"
		}
		return "to"
	case arg.link != nil && a.verb.text == "withdraw":
		return "from"
	case arg.link != nil && a.verb.group == pays || arg.noun.head() == "card":
		return "using"
	case arg.link != nil || a.refersElsewhere(arg):
		return "for"
	case arg.value.prose && known.Words.Texts.has(words.head()):
		return "saying"
	case words.String() == "date" || words.String() == "day":
		return "on"
	case words.String() == "time" || words.String() == a.verb.entry+" time" || words.String() == "location":
		return "at"
	}
	return ""
}
