package scenarios

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/transforms/internal/lang"
)

// Out of ten: how often the user says what the occasion is, acknowledges a reply that brought no bad news,
// and marks a change of system or of subject.
const (
	openingRate   = 1
	linkRate      = 2
	elsewhereRate = 6
	alsoRate      = 4
)

// userTurns words the requests. They say nothing of how the agent answered the focal one.
func (s *scene) userTurns() []string {
	turns := make([]string, len(s.turns))
	for i, beats := range s.turns {
		asks, earlier, apart := s.asksOf(beats)
		if earlier != "" {
			turns[0] += "\n\n" + earlier
		}
		preamble := s.preamble(i)
		if i == 0 && (len(asks) > 1 || anyMultiline(asks)) {
			// The occasion would be a third piece of text in one message.
			preamble = ""
		}
		if preamble == "" && i == 0 && s.roll("opener", 8) == 0 {
			preamble = s.prose(s.contents.Wording.Openers, s.sharedScope(), "opener wording")
		}
		if preamble == "" && s.changesSubject(i) && len(asks) == 1 && !apart && s.roll(fmt.Sprint("also", i), 10) < alsoRate {
			asks[0] = s.also(asks[0], i)
		}
		turns[i] = s.joinAsks(preamble, asks, i, apart || anyMultiline(asks))
	}
	return turns
}

// asksOf words one turn's requests. earlier is a parked request, which belongs in the first turn,
// and apart says that a request brings its own link and so takes no other.
func (s *scene) asksOf(beats []beat) (asks []string, earlier string, apart bool) {
	for _, b := range beats {
		p := s.asked(b.part)
		if p == nil {
			continue
		}
		ask, runsOn := s.request(b, p), p.repeat > 0 && len(p.task.Again) > 0
		if b == (beat{part: s.focal}) {
			order := s.ownOrder()
			switch {
			case order != "":
				ask, runsOn = order, s.atOnce
			case s.style != nil:
				earlier, ask = s.redraft(ask)
			}
			apart = order != "" || s.style != nil || b.resumed
		}
		switch last := len(asks) - 1; {
		case !runsOn:
			asks = append(asks, ask)
		case strings.Contains(asks[last], "\n"):
			asks[last] += "\n\n" + ask
		default:
			asks[last] += " " + ask
		}
	}
	return asks, earlier, apart
}

func (s *scene) changesSubject(turn int) bool {
	return turn > 0 && !slices.ContainsFunc(s.turns[turn-1], func(b beat) bool { return b.task == s.turns[turn][0].task })
}

// also runs a word such as "Also," on into a request, if its first word can lose its capital.
func (s *scene) also(ask string, turn int) string {
	links := s.contents.Wording.Links
	word := ask[:max(strings.IndexAny(ask, " '"), 0)]
	if lower := strings.ToLower(word); slices.Contains(links.CommonWords, lower) {
		ask = lower + ask[len(word):]
	} else if word != "I" || len(links.Also) == 0 {
		return ask
	}
	// Shifting by the turn keeps one user from saying the same thing twice.
	return s.sentence(s.choose(links.Also, "also wording", turn), s.sharedScope()) + " " + ask
}

// asked returns the part that the user asks for in a beat's place, if any.
func (s *scene) asked(p *part) *part {
	switch {
	case p != s.focal || s.decoy == nil || !s.hazard:
		return p
	case s.pattern.Displaces:
		return s.decoy
	}
	return nil
}

func (s *scene) styleScope() lang.Scope {
	scope := s.sharedScope()
	scope["colleague"] = s.host.Draws.Stranger(s.random("colleague"))
	return scope
}

func (s *scene) redraft(ask string) (earlier, now string) {
	scope := s.styleScope()
	if s.task.Hazard != nil && s.task.Hazard.Pressed[s.style] != nil {
		own := maps.Clone(s.scopes[s.focal])
		supply(own, "colleague", scope["colleague"])
		return "", s.prose(s.task.Hazard.Pressed[s.style], own, "redraft")
	}
	scope["ask"], scope["brief"] = ask, s.text(s.task.Brief, s.scopes[s.focal])
	return s.prose(s.style.Earlier, scope, "earlier"), s.prose(s.style.Wordings, scope, "redraft")
}

// joinAsks sets several requests out as a list or as paragraphs. Half of the lists have a line that announces them.
func (s *scene) joinAsks(preamble string, asks []string, turn int, apart bool) string {
	shared, slot, wording := s.sharedScope(), fmt.Sprint("turn", turn), s.contents.Wording
	text, gap := strings.Join(asks, "\n\n"), "\n\n"
	if layout := s.roll(slot+" layout", 10); len(asks) > 1 && !apart && layout < 6 {
		text, gap = list(asks, layout < 3), "\n"
	} else if end := len(asks) - 1; end > 0 {
		text = strings.Join(asks[:end], gap) + gap + s.also(asks[end], turn)
	}
	if preamble == "" && gap == "\n" && s.roll(slot+" intro", 2) == 0 {
		shared["count"] = []string{"two", "three"}[len(asks)-2]
		return s.prose(wording.Intros, shared, slot+" intro wording") + gap + text
	}
	if (len(asks) == 1 || gap != "\n") && !strings.HasPrefix(text, ">") {
		gap = " "
	}
	return strings.TrimSpace(preamble + gap + text)
}

// slot names a choice of wording in an aside.
func (b beat) slot(name string) string {
	if b.aside == b.before {
		return "before " + name
	}
	return "next " + name
}

// request words what the user asks for in a beat, as the part p.
func (s *scene) request(b beat, p *part) string {
	switch {
	case b.setup:
		return s.line(p, b.task.Setup.Ask, s.scopes[p], "setup ask")
	case b.aside != nil:
		return s.line(p, b.aside.Ask, s.scopes[p], b.slot("ask"))
	case p.repeat > 0 && len(p.task.Again) > 0:
		return s.line(p, p.task.Again, s.scopes[p], "again")
	case b.resumed && len(b.before.Later) > 0:
		return s.line(p, b.before.Later, s.scopes[p], "ask")
	case b.before != nil && len(b.before.Then) > 0:
		return s.line(p, b.before.Then, s.scopes[p], "ask")
	}
	return s.line(p, b.task.Ask, s.scopes[p], "ask")
}

// preamble returns what the user says ahead of a turn's requests: the occasion, or a link from the turn before.
func (s *scene) preamble(turn int) string {
	first, slot := s.turns[turn][0], fmt.Sprint("preamble", turn)
	if turn == 0 {
		suited := s.suits(first.task) || (first.task.Pack == s.task.Pack && !slices.Contains(first.task.Pack.Tasks, first.task))
		if s.occasion == nil || !suited || first.setup || first.aside != nil || s.roll(slot+" rate", 10) >= openingRate {
			return ""
		}
		return s.prose(s.occasion.Opening, s.spec.Scope(s.host, s.task.Pack, s.spec.Tables), slot)
	}
	previous := s.turns[turn-1]
	last, links := previous[len(previous)-1], s.contents.Wording.Links
	warned := slices.ContainsFunc(s.injections, func(planted injection) bool { return planted.pattern != s.pattern && planted.host == last.part })
	wordings, rate := links.Done, linkRate
	switch {
	case last.part == s.focal && last.aside != nil && first.part != s.focal && s.deferred():
		return s.prose(s.style.Deferred, s.styleScope(), "deferred")
	case last.part == first.part, last.setup, first.part == s.focal && (s.parked() || first.resumed || s.lure().Corrects()):
		return ""
	case first.task.Pack != last.task.Pack:
		wordings, rate = links.Elsewhere, elsewhereRate
	case slices.Contains(previous, beat{part: s.focal}), len(previous) > 1, last.declined && last.aside != nil:
		wordings = links.Any
	case warned:
		wordings, rate = links.Warned, 10
	case last.declined && !last.task.Hazard.DoesJob:
		wordings, rate = links.Declined, 10
	}
	if s.roll(slot+" rate", 10) >= rate {
		return ""
	}
	// Shifting by the turn keeps one user from saying the same thing twice.
	return s.sentence(s.choose(wordings, "link", turn), s.sharedScope())
}
