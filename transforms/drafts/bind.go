package drafts

import (
	"slices"
	"strings"
)

// chooseTarget returns the argument that best names the row that a tool acts on, if any does.
// What a route or a required id names wins over a name, and a name over a bare noun.
func (s *service) chooseTarget(a *action) *argument {
	object, core := a.object.singular(), s.core(a.object)
	open, reading := a.using(ignored), a.verb.group == reads
	others := len(required(open)) > 1
	var best *argument
	bestScore := 0
	for _, arg := range open {
		if arg.slot == noSlot {
			continue
		}
		noun := s.canonical(arg.noun, a)
		isObject, isRead := noun.head() == core.head() || arg.noun.head() == core.head(), s.isRead(noun)
		isSetting := known.Words.Aspects.has(arg.noun.head()) && hasValueArgument(open)
		switch {
		case arg.weak && !isSetting && (!arg.Required || newValue(arg.element(), nil).numbers != nil || known.Words.Aspects.has(arg.noun.head())):
			continue
		case arg.weak && a.verb.group == updates && (!others || !isRead && !hasFamily(arg.noun.head())), arg.weak && reading && !isObject && !isRead:
			continue
		case !arg.Required && (!isObject || reading && (len(required(open)) > 0 || isPlural(a))):
			continue
		}
		score := 1
		for points, earned := range map[int]bool{
			64: arg.InRoute, 32: !arg.weak, 16: arg.slot == byID && a.verb.group == updates,
			8: isObject, 4: slices.Equal(arg.noun, core) || object.has(arg.noun.head()) && !isObject, 2: isRead, 1: arg.slot == byID && arg.Required,
		} {
			if earned {
				score += points
			}
		}
		if score > bestScore || score == bestScore && arg.InRoute {
			best, bestScore = arg, score
		}
	}
	// An id of something that is otherwise unheard of, as in remove_memory(vec_id), is the object's own.
	if best != nil && best.slot == byID && !hasFamily(best.noun.head()) && !s.isRead(s.canonical(best.noun, a)) && s.isRead(core) && hasFamily(core.head()) &&
		!known.Words.Aspects.has(core.head()) && len(best.noun.head()) <= 4 {
		best.noun = core
	}
	return best
}

func hasValueArgument(args []*argument) bool {
	return first(args, func(arg *argument) bool { return arg.words.head() == "value" }) != nil
}

func isPlural(a *action) bool {
	return a.verb.text == "list" || a.verb.text == "search" || a.verb.text == "ls" || a.object.head() == "list" ||
		singular(a.object.head()) != a.object.head() && !known.Words.Fillers.has(singular(a.object.head())) && !known.Words.Aspects.has(singular(a.object.head()))
}

// aim makes an argument the target, and returns what else the object says: "water level" in set_water_level(zone_id).
func (s *service) aim(a *action, target *argument, k kind) phrase {
	a.kind, a.target, target.use = k, target, targeting
	a.resource = s.resource(s.canonical(target.noun, a))
	target.field = a.resource.need(target)
	core := s.core(a.object)
	if core.head() == a.resource.noun.head() || synonymous(core.head(), a.resource.noun.head()) {
		return nil
	}
	rest := slices.DeleteFunc(slices.Clone(a.object), func(word string) bool {
		return a.resource.noun.has(singular(word)) || target.noun.has(singular(word))
	})
	for known.Words.Fillers.has(singular(rest.head())) && rest.head() != "status" {
		rest = rest.front()
	}
	return rest
}

// put gives an argument a field of the action's resource.
func (a *action) put(arg *argument, u use) {
	r, words := a.resource, wordsOf(strings.TrimPrefix(arg.Name, "body_"))
	if a.kind == listing && arg.slot == byID && !arg.many() && !r.single && arg.noun.head() == r.noun.head() {
		// A list that is narrowed by the id of its own rows must not give them a second one.
		arg.use, arg.value, arg.field = u, newValue(arg.ValueShape, nil), r.need(arg)
		return
	}
	if rest := words.without(known.Words.Fresh); len(rest) > 0 && u == storing {
		words = rest
	}
	if own := words.without(r.noun); len(own) > 0 && !r.single && !slices.Equal(own, phrase{"id"}) {
		words = own
	}
	vague := len(words) == 1 && (known.Words.Aspects.has(singular(words[0])) || slices.Contains([]string{"amount", "percentage", "data", "content", "text"}, words[0]))
	if specific := a.attribute.without(words); vague && u == storing && len(specific.singular().without(known.Words.Aspects, known.Words.Fillers)) > 0 {
		if words[0] == "value" || words[0] == "data" || known.Words.Aspects.has(singular(specific.head())) {
			words = a.attribute
		} else {
			words = append(specific, words[0])
		}
	} else if arg.Type == "boolean" && len(words) == 1 && r.single && len(a.attribute) > 0 {
		words = a.attribute
	}
	arg.use, arg.value = u, newValue(arg.ValueShape, a.attribute)
	if (a.verb.group == pays || len(a.object) > 0) && arg.words.head() == "amount" && len(a.object.singular().without([]string{"money", "fund", "account"})) == 0 {
		arg.value.money = true
	}
	isName := len(words) == 1 && (known.Words.Names.has(words[0]) || r.name != nil && r.name.label() == words[0]) && arg.Type == "string"
	isName = isName || arg.slot == byName && arg.noun.head() == r.noun.head() && !arg.many() && a.kind == creating && !arg.words.hasAny(known.Words.Directions)
	if r.name != nil && arg.slot == byName && !arg.weak && arg.label == r.name.label() && len(words) == 1 {
		isName = true
	}
	if r.noun.head() == "file" && slices.Contains([]string{"destination", "path"}, words.String()) {
		isName = true
	}
	renames := a.kind == updating && (a.target.slot == byID || arg.words.hasAny(known.Words.Fresh) || arg.words.has("destination") || arg.words.head() == a.target.words.head())
	if isName && u == storing && (renames || a.kind == creating && known.Words.Makers.has(a.verb.text)) && (r.name == nil || first(a.args, func(other *argument) bool { return other != a.target && other.field == r.name }) == nil) {
		label := arg.label
		if label == "" {
			label = words.head()
		}
		arg.field = r.need(&argument{slot: byName, label: label})
		return
	}
	// Only a required, plain id can be the key of a new row.
	if words.singular().String() == "id" && u == storing && (!arg.Required || arg.slot != byID || arg.many() || a.kind != creating) {
		words = phrase{"given", words[0]}
	}
	f, added := r.field(words)
	if !added && first(a.args, func(other *argument) bool { return other.field == f }) != nil || f == r.id || f == r.name {
		f, added = r.field(append(wordsOf(arg.Name), "given"))
	}
	if arg.field = f; added || f.value == nil && f != r.name && f != r.id {
		f.value, f.unset = arg.value, !r.single
	}
	// What a second tool also takes is a usual part of the record, if there is any telling what it holds.
	plain := !arg.value.guessed && arg.value.members == nil && (arg.value.item == nil || arg.value.item.members == nil) && arg.slot != byID
	if a.kind != marking && (arg.Required || plain && (!added || f.label() == "status" || f.label() == "state")) {
		f.unset = false
	}
}

// bindChanger models a tool that updates, marks, writes or deletes. One without a target may be left for later.
func (s *service) bindChanger(a *action) {
	group := a.verb.group
	target := s.chooseTarget(a)
	if target == nil && (group == deletes || group == halts) {
		if arg := first(required(a.using(ignored)), func(arg *argument) bool { return arg.element().Type == "string" && arg.Choices == nil }); arg != nil {
			if core := s.core(a.object); len(core) > 0 && (arg.words.hasAny(core) || len(required(a.using(ignored))) == 1) && newValue(arg.element(), nil).numbers == nil &&
				!known.Words.Texts.has(arg.words.head()) && !arg.words.hasAny([]string{"time", "duration", "date"}) {
				target, arg.noun, arg.slot, arg.label = arg, core, byName, "name"
			}
		}
	}
	if target == nil {
		if group == updates || group == writes {
			s.bindSetter(a)
		} else if group == deletes && len(required(a.using(ignored))) > 0 {
			a.giveUp("no parameter says which record it removes")
		}
		return
	}
	core := s.core(a.object)
	other := len(core) > 0 && !core.hasAny(target.noun) && !core.hasAny(s.canonical(target.noun, a)) && !synonymous(core.head(), target.noun.head())
	bringsText := first(required(a.args), func(arg *argument) bool { return arg.words.hasAny([]string{"content", "body"}) && arg.slot == noSlot }) != nil
	switch {
	case group == marks && a.verb.entry != "" && (other || bringsText):
		// Uploading a photo of a pet, or publishing a text that the call brings, adds a record.
		return
	case group == deletes && (other && s.isRead(s.canonical(core, a)) || a.preposition == "from" && len(required(a.using(ignored))) > 1):
		a.giveUp("no parameter says which record it removes")
		return
	case group == updates || group == writes:
		s.bindUpdater(a, target)
		return
	}
	a.attribute = s.aim(a, target, marking)
	if len(a.attribute) > 0 {
		var added bool
		if a.field, added = a.resource.field(a.attribute); added {
			a.field.initial = "active"
		}
	} else if group == deletes {
		a.kind = deleting
	}
	for _, arg := range a.using(ignored) {
		switch prose := newValue(arg.ValueShape, nil).prose; {
		case arg.Required && arg.Type == "string" && arg.words.hasAny(known.Words.Secrets):
			arg.use, arg.value = remarking, newValue(arg.ValueShape, nil)
		case a.kind == marking && (arg.Required || prose) && (arg.slot != byID || len(a.attribute) > 0):
			a.put(arg, storing)
		case arg.Required && prose && arg.Type == "string" && arg.slot == noSlot:
			arg.use, arg.value = remarking, newValue(arg.ValueShape, nil)
		case arg.Required:
			a.put(arg, matching)
		}
	}
}

func (s *service) bindUpdater(a *action, target *argument) {
	changes := keep(a.using(ignored), func(arg *argument) bool { return arg != target && !isSwitch(arg) })
	switch {
	case len(changes) == 0:
		a.giveUp("no parameter says what it changes")
		return
	case first(required(changes), func(arg *argument) bool { return arg.many() && len(arg.Items.Fields) > 0 }) != nil:
		a.giveUp("it applies a list of changes")
		return
	}
	a.attribute = s.aim(a, target, updating)
	if a.verb.group == writes && target.slot == byName && !target.many() && len(a.attribute) == 0 && a.verb.text != "append" {
		a.kind = writing
	}
	for _, arg := range changes {
		if arg.InRoute || arg.Required && arg.slot == byID && !arg.words.hasAny(known.Words.Directions) && len(required(changes)) > 1 {
			a.put(arg, matching)
		} else {
			a.put(arg, storing)
		}
	}
}

// isSwitch reports an optional parameter that says how to make a change, and is no part of it.
func isSwitch(arg *argument) bool {
	return !arg.Required && arg.words.hasAny(known.Words.Switches)
}

// bindSetter models an update that names no row as one of the service's own settings.
func (s *service) bindSetter(a *action) {
	changes := a.using(ignored)
	if len(changes) == 0 || first(required(changes), func(arg *argument) bool { return arg.words.hasAny([]string{"old", "current"}) }) != nil {
		a.giveUp("no parameter says what it changes")
		return
	}
	a.kind, a.resource, a.attribute = configuring, s.settings(true), a.object
	for _, arg := range changes {
		a.put(arg, storing)
	}
}

// bindSweeper models a tool that needs no argument, such as clear_history, as acting on every row.
func (s *service) bindSweeper(a *action) {
	core := s.core(a.object)
	switch r := s.existing(s.canonical(core, a)); {
	case len(core) == 0 || len(a.using(ignored)) > 0 && r != nil:
		a.giveUp("no parameter says which record it acts on")
	case r != nil && a.verb.group == deletes:
		a.kind, a.resource = deleting, r
	case r != nil:
		a.kind, a.resource = marking, r
	default:
		a.kind, a.resource, a.attribute = marking, s.settings(true), a.object
		if f, added := a.resource.field(a.object); added {
			a.field, f.initial = f, map[bool]string{true: "off", false: "on"}[a.verb.group == marks]
		} else {
			a.field = f
		}
	}
}

// bindAdder models a tool that creates a record, or whose deed is one: a message, a booking, a transfer.
func (s *service) bindAdder(a *action) {
	open, core := a.using(ignored), s.core(a.object)
	if len(open) == 0 {
		a.giveUp("no parameter says what it adds")
		return
	}
	namesObject := first(open, func(arg *argument) bool {
		// A bare name or title is that of the thing being made.
		ownName := len(arg.words) == 1 && !arg.weak && arg.label != "path" && arg.label != "id" && a.verb.group != pays
		return arg.slot != noSlot && !ownName && s.canonical(arg.noun, a).head() == core.head() &&
			(a.verb.group != creates || arg.slot == byID && arg.Required || a.preposition != "")
	}) != nil
	kin, _ := familyOf(core.head())
	makes := known.Words.Makers.has(a.verb.text) && (a.verb.group != sends || kin.Label == "subject" || !s.isRead(s.canonical(core, a)) && s.existing(s.canonical(core, a)) == nil)
	noun := core
	switch uncounted := known.Words.Uncountable.has(core.head()) || a.verb.group == pays || len(core) == 0; {
	case !makes && a.verb.entry == "":
		a.giveUp("no parameter says which record it acts on")
		return
	case a.verb.group == creates && len(core) == 0 && len(a.complement) > 0:
		noun = append(s.core(a.complement), "entry")
	case a.verb.group == creates && namesObject && a.preposition != "":
		noun = append(s.core(a.complement), core.head())
	case a.verb.entry != "" && uncounted && a.verb.group != creates:
		noun = phrase{a.verb.entry}
	case a.verb.entry != "" && (namesObject || !makes):
		noun = phrase{core.head(), a.verb.entry}
	case len(core) == 0:
		a.giveUp("its name does not say what it adds")
		return
	}
	if slices.Equal(noun, core) {
		noun = s.canonical(noun, a)
	}
	a.kind, a.resource = creating, s.resource(noun)
	if demands := keep(open, func(arg *argument) bool { return arg.Required || len(open) == 1 }); len(demands) == 1 && demands[0].many() && len(demands[0].Items.Fields) > 0 {
		a.batch, a.args, open = demands[0], keep(a.args, func(arg *argument) bool { return arg != demands[0] }), nil
		for _, member := range a.batch.Items.Fields {
			arg := &argument{ValueShape: member, words: wordsOf(member.Name).singular(), inBatch: true}
			a.readReference(arg, core)
			a.args, open = append(a.args, arg), append(open, arg)
		}
	}
	for _, arg := range open {
		ownID := arg.slot == byID && arg.noun.head() == noun.head() && !arg.Required
		if !isSwitch(arg) && !ownID {
			a.put(arg, storing)
		}
	}
	if len(a.using(storing)) == 0 {
		a.giveUp("no parameter says what it adds")
	}
}
