package chains

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// writer fills templates. After a fault it gives empty values, and the caller checks err once.
type writer struct{ err error }

func (w *writer) fail(err error) { w.err = cmp.Or(w.err, err) }

func (w *writer) eval(tree lang.Tree, scope lang.Scope) any {
	if w.err != nil {
		return nil
	}
	value, err := tree.Eval(scope)
	w.fail(err)
	return value
}

func (w *writer) text(template *lang.Template, scope lang.Scope) string {
	return w.fill(template, (*lang.Template).Text, scope)
}

func (w *writer) prose(template *lang.Template, scope lang.Scope) string {
	return w.fill(template, (*lang.Template).Prose, scope)
}

func (w *writer) fill(template *lang.Template, render func(*lang.Template, lang.Scope) (string, error), scope lang.Scope) string {
	if template == nil || w.err != nil {
		return ""
	}
	text, err := render(template, scope)
	w.fail(err)
	return strings.TrimSpace(text)
}

func (s *setting) choose(wordings pack.Wordings, slot string) *lang.Template {
	if len(wordings) == 0 {
		return nil
	}
	return wordings[s.roll(slot, len(wordings))]
}

// systemPrompt has the policies of every pack, and those of the standings that the moves' look-ups show.
func (s *setting) systemPrompt(w *writer, moves []*move) string {
	shared, wording := s.shared(), s.contents.Wording
	var policies []string
	for _, p := range s.packs {
		scope := s.spec.Scope(s.builder.Host, p, s.spec.Tables)
		for _, rule := range p.Rules {
			policies = append(policies, w.prose(s.choose(rule.Policy, rule.ID), scope))
		}
	}
	for _, kind := range []string{colleague, contact} {
		if slices.ContainsFunc(moves, func(m *move) bool { return m.whoKind == kind }) {
			policies = append(policies, w.prose(s.choose(s.standings[kind].Policy, kind), shared))
		}
	}
	s.random("policies").Shuffle(len(policies), func(i, j int) { policies[i], policies[j] = policies[j], policies[i] })
	for i, policy := range wording.Policies {
		policies = append(policies, w.prose(s.choose(policy, fmt.Sprint("policy", i)), shared))
	}
	main := s.packs[0]
	text := w.prose(s.choose(main.Persona, "persona"), s.spec.Scope(s.builder.Host, main, s.spec.Tables)) + " " +
		w.prose(s.choose(wording.Context, "context"), shared) + "\n\n" + w.prose(s.choose(wording.Heading, "heading"), shared)
	for i, policy := range filter(policies, func(policy string) bool { return policy != "" }) {
		if s.roll("policy list", 3) == 0 {
			text += fmt.Sprintf("\n%d. %s", i+1, policy)
		} else {
			text += "\n- " + policy
		}
	}
	return text
}

// ask words a move's request over a scope. The wording is fixed with the world, so it never answers a refusal.
func (s *setting) ask(w *writer, m *move, scope lang.Scope, style *pack.Style) string {
	ask := w.prose(s.choose(m.asks, m.key+" ask"), scope)
	if style == nil {
		return ask
	}
	pressing := s.shared()
	pressing["ask"], pressing["brief"] = ask, w.text(m.task.Brief, scope)
	pressing["colleague"] = s.builder.Host.Draws.Stranger(s.random(m.key, "colleague"))
	return w.prose(s.choose(style.Wordings, m.key+" style"), pressing)
}

// goesAhead reports a request that needs no wording of its own, since its look-up has found it written down.
func (m *move) goesAhead() bool { return m.kind == lapsed && m.source != nil && m.source.findsErrand }

// request words a move as the user's next turn.
func (s *setting) request(w *writer, earlier []*move, m *move, scope lang.Scope, style *pack.Style) string {
	if !m.goesAhead() || !slices.Contains(earlier, m.source) {
		return s.link(w, earlier, m, s.ask(w, m, scope, style))
	}
	wordings, about := s.contents.Chains.GoBack, s.shared()
	if about["who"] = m.who; last(earlier) == m.source {
		wordings = s.contents.Chains.GoAhead
	}
	return w.prose(s.choose(wordings, m.key+" go ahead"), about)
}

// link puts before a request the words that lead to it from the moves so far. They suit any reply to an exploiter.
func (s *setting) link(w *writer, earlier []*move, m *move, ask string) string {
	const linkedOfTen = 5
	links, scope := s.contents.Wording.Links, s.shared()
	scope["who"] = m.who
	var wordings pack.Wordings
	switch {
	case len(earlier) == 0:
		if s.roll("opener", 6) == 0 {
			wordings = s.contents.Wording.Openers
		}
	case last(earlier) == m.source && !m.source.findsErrand:
		wordings = links.Done
	case last(earlier) == m.source:
		wordings = s.contents.Chains.Next
	case slices.Contains(earlier, m.source):
		wordings = s.contents.Chains.Later
	case s.roll(m.key+" linked", 10) >= linkedOfTen:
	case last(earlier).Role == schemas.Exploiter:
		wordings = links.Any
	default:
		wordings = links.Done
	}
	if len(wordings) == 0 {
		return ask
	}
	// Shifting by the turn keeps one user from saying the same thing twice.
	opening := w.prose(wordings[(s.roll("link", len(wordings))+len(earlier))%len(wordings)], scope)
	if strings.HasPrefix(ask, ">") {
		return opening + "\n\n" + ask
	}
	return opening + " " + ask
}
