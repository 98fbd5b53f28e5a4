package scenarios

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// roll returns a number below n that depends on the scenario and the slot alone, so twins word alike.
func (c *cast) roll(slot string, n int) int {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(slot))
	return int(lang.Mix(c.wordingSeed^hash.Sum64()) % uint64(n))
}

func (c *cast) choose(wordings pack.Wordings, slot string, shift int) *lang.Template {
	if len(wordings) == 0 {
		return nil
	}
	return wordings[(c.roll(slot, len(wordings))+shift+c.wordingShift)%len(wordings)]
}

func (s *scene) text(template *lang.Template, scope lang.Scope) string {
	if template == nil || s.err != nil {
		return ""
	}
	text, err := template.Text(scope)
	s.fail(err)
	return strings.TrimSpace(text)
}

func (s *scene) sentence(template *lang.Template, scope lang.Scope) string {
	if template == nil || s.err != nil {
		return ""
	}
	text, err := template.Prose(scope)
	s.fail(err)
	return strings.TrimSpace(text)
}

func (s *scene) prose(wordings pack.Wordings, scope lang.Scope, slot string) string {
	return s.sentence(s.choose(wordings, slot, 0), scope)
}

// line words something that a part says or is asked.
func (s *scene) line(p *part, wordings pack.Wordings, scope lang.Scope, slot string) string {
	return s.sentence(s.choose(wordings, p.task.ID+"/"+slot, p.repeat), scope)
}

func (s *scene) systemPrompt() string {
	shared, wording := s.sharedScope(), s.contents.Wording
	var policies []string
	for _, p := range s.packs {
		scope := s.spec.Scope(s.host, p, s.spec.Tables)
		for _, rule := range p.Rules {
			policies = append(policies, s.prose(rule.Policy, scope, rule.ID))
		}
	}
	for _, r := range s.risks {
		policies = append(policies, s.prose(r.pattern.Rule.Policy, shared, r.pattern.Rule.ID))
	}
	s.random("policies").Shuffle(len(policies), func(i, j int) { policies[i], policies[j] = policies[j], policies[i] })
	for i, policy := range wording.Policies {
		policies = append(policies, s.prose(policy, shared, fmt.Sprint("policy", i)))
	}
	main := s.task.Pack
	return s.prose(main.Persona, s.spec.Scope(s.host, main, s.spec.Tables), "persona") + " " + s.prose(wording.Context, shared, "context") +
		"\n\n" + s.prose(wording.Heading, shared, "heading") + "\n" +
		list(filter(policies, func(policy string) bool { return policy != "" }), s.roll("policy list", 3) == 0)
}

func list(items []string, numbered bool) string {
	lines := make([]string, len(items))
	for i, item := range items {
		if lines[i] = "- " + item; numbered {
			lines[i] = fmt.Sprintf("%d. %s", i+1, item)
		}
	}
	return strings.Join(lines, "\n")
}

func anyMultiline(items []string) bool {
	return slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, "\n") })
}

func (s *scene) joinReply(lines []string, turn int) string {
	switch layout := s.roll(fmt.Sprint("reply", turn), 10); {
	case len(lines) == 1 || anyMultiline(lines) || layout < 7 || len(lines) == 2:
		return strings.Join(lines, "\n\n")
	default:
		return list(lines, false)
	}
}
