package drafts

import (
	"slices"
)

// bindGetter models a reader that names one row.
func (s *service) bindGetter(a *action) {
	target, core := s.chooseTarget(a), s.core(a.object)
	if target == nil || !target.Required && target.label != "id" && target.label != "path" {
		return
	}
	noun := s.canonical(target.noun, a)
	if r := first(s.resources, func(r *resource) bool { return synonymous(r.noun.head(), noun.head()) && !s.isRead(r.noun) }); r != nil && s.existing(noun) == nil {
		target.noun, noun = r.noun, r.noun
	}
	folder := noun.head() == "file" && (a.object.singular().hasAny(known.Words.Folders) || isPlural(a) && !target.many())
	if folder {
		target.use = within
		s.list(a, s.resource(noun))
		if a.resource != nil {
			a.resource.need(target)
		}
		return
	}
	own := len(core) == 0 || core.head() == noun.head() || core.head() == target.noun.head() || synonymous(core.head(), noun.head())
	if !own && (isPlural(a) || hasFamily(core.head()) && !known.Words.Aspects.has(core.head())) && (s.writerOf(a) == nil || a.verb.text == "list") || own && a.verb.text == "search" {
		return
	}
	var attribute *value
	if rest := a.object.singular().without(noun, target.noun, known.Words.Fillers, known.Words.Aspects); !own && len(rest) > 0 && s.writerOf(a) == nil {
		if attribute = newValue(stringShape(rest), nil); attribute.guessed {
			a.giveUp("nothing says what its answer holds")
			return
		}
	}
	if a.attribute = s.aim(a, target, getting); attribute != nil {
		f, added := a.resource.field(a.attribute)
		if a.shows = []*field{f}; added {
			f.value = attribute
		}
	}
	s.narrow(a)
}

// writerOf returns a writer whose object shares a telling word with a reader's.
func (s *service) writerOf(reader *action) *action {
	telling := reader.object.singular().without(known.Words.Fillers, known.Words.Aspects)
	return first(s.actions, func(a *action) bool {
		if a.kind != updating && a.kind != configuring {
			return false
		}
		if target := s.chooseTarget(reader); target != nil {
			return a.target != nil && a.target.noun.head() == target.noun.head() && a.attribute.singular().hasAny(telling)
		}
		return a.object.singular().has(telling.head()) || first(a.using(storing), func(arg *argument) bool { return arg.words.has(telling.head()) }) != nil
	})
}

// bindLister models a reader that names no row, and looks for the resource that it is most likely to show.
func (s *service) bindLister(a *action) {
	core, object := s.core(a.object), a.object.singular()
	unseen := keep(s.resources, func(r *resource) bool { return !r.single && len(s.on(r, listing, getting)) == 0 })
	small := len(s.actions) <= smallService
	if folder := singular(a.object.head()); known.Words.Folders.has(folder) && !object.has("file") {
		s.list(a, s.resource(phrase{folder}))
		return
	}
	r := s.existing(s.canonical(core, a))
	if r == nil && small {
		r = first(s.resources, func(r *resource) bool {
			return (a.verb.text == "search" || !hasFamily(core.head())) && synonymous(r.noun.head(), core.head()) && len(s.on(r, changers...)) > 0
		})
	}
	if r == nil && small {
		r = first(unseen, func(r *resource) bool {
			return synonymous(r.noun.head(), core.head()) || object.has(r.noun.head()) && !isPlural(a)
		})
	}
	vague := len(object.without(known.Words.Fillers, known.Words.Aspects)) == 0
	narrowed := len(required(a.using(ignored))) > 0
	if writer := s.writerOf(a); r == nil && small && writer != nil && !narrowed && (!hasFamily(core.head()) || !isPlural(a) ||
		singular(writer.object.head()) == core.head() && (writer.kind == configuring || slices.Contains(unseen, writer.resource))) {
		r = writer.resource
	}
	if r == nil && vague && !narrowed && len(object) > 0 {
		r = s.settings(false)
	}
	if r == nil && small && (vague || !isPlural(a) && !hasFamily(core.head())) {
		described := wordsOf(a.Description).singular()
		r = first(unseen, func(r *resource) bool { return described.has(r.noun.head()) })
	}
	switch {
	case r != nil:
	case len(core) == 0 && object.hasAny([]string{"data", "content"}):
		r = s.resource(phrase{"record"})
	case len(core) > 0 && (isPlural(a) || hasFamily(core.head())):
		r = s.resource(s.canonical(core, a))
	default:
		a.giveUp("nothing says what its answer holds")
		return
	}
	s.list(a, r)
}

const mostFilters = 2

func (s *service) list(a *action, r *resource) {
	a.kind, a.resource = listing, r
	if s.narrow(a); a.kind == distractor {
		return
	}
	filters := a.using(matching)
	measures := func(arg *argument) bool {
		return arg.slot == noSlot && (arg.value.numbers != nil || arg.value.prose || arg.Type == "object")
	}
	if len(filters) > mostFilters || first(filters, measures) != nil || r.single && len(filters) > 0 {
		a.giveUp("its answer depends on its arguments in a way that no table shows")
	}
}

// narrow gives a reader's other arguments their uses.
func (s *service) narrow(a *action) {
	open := a.using(ignored)
	for _, arg := range append(required(open), keep(open, func(arg *argument) bool { return !arg.Required })...) {
		words, counts := arg.words.String(), arg.Type == "integer" || arg.Type == "number"
		switch {
		case isMode(arg) && arg.Choices != nil:
			arg.use = choosing
		case a.kind == listing && counts && known.Words.Pages.has(words):
			arg.use = paging
		case a.kind == listing && counts && known.Words.Sizes.has(words) && len(a.using(sizing)) == 0:
			arg.use = sizing
		case a.kind == listing && arg.element().Type == "string" && arg.Choices == nil && len(a.using(searching)) == 0 && !arg.words.has("exclude") &&
			(known.Words.Queries.has(arg.words.head()) || arg.slot == byName && arg.noun.head() == a.resource.noun.head() && arg.label != "path"):
			arg.use = searching
		case arg.Required:
			a.put(arg, matching)
		}
	}
}
