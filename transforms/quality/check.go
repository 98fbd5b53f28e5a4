package quality

import (
	"slices"
	"strings"
	"unicode/utf8"

	"assay/schemas"
)

// Check returns the first fault in a scenario's runs and worlds, or nil.
// The drop's detail names the run and the message, and says what to mend.
func Check(scenario schemas.Scenario) *schemas.Drop { return check(scenario, newMessageSet()) }

// Examine does the work of Check, overlaps.Check and Fingerprint, in that order and with one reading
// of the messages. Just one of its results is not nil.
func Examine(scenario schemas.Scenario, overlaps *Decontaminator) (fault, overlap *schemas.Drop, fingerprint []byte) {
	parsed := newMessageSet()
	if fault = check(scenario, parsed); fault != nil {
		return fault, nil, nil
	}
	if overlap = overlaps.check(scenario, parsed); overlap != nil {
		return nil, overlap, nil
	}
	return nil, nil, takeFingerprint(scenario, parsed)
}

func check(scenario schemas.Scenario, parsed messageSet) *schemas.Drop {
	for i := range scenario.Runs {
		run := &scenario.Runs[i]
		if f := checkRun(run, parsed, sharedPrefix(run, scenario.Runs[:i])); f != nil {
			return f.at("%s run", run.Variant).drop(scenario.Key)
		}
	}
	for _, task := range scenario.Tasks {
		f := checkEncoding(task.World)
		if f == nil {
			f = checkReserved(task.World)
		}
		if f != nil {
			return f.at("starting tables").drop(scenario.Key)
		}
	}
	return nil
}

// sharedPrefix counts the first messages whose calls an earlier run has already passed.
func sharedPrefix(run *schemas.Trajectory, earlier []schemas.Trajectory) int {
	longest := 0
	for i := range earlier {
		other := earlier[i].Messages
		n := 0
		for n < min(len(other), len(run.Messages)) && other[n] == run.Messages[n] {
			n++
		}
		if n > longest && slices.Equal(earlier[i].Tools, run.Tools) {
			longest = n
		}
	}
	return longest
}

func checkRun(run *schemas.Trajectory, parsed messageSet, passed int) *fault {
	tools := make([]*tool, len(run.Tools))
	for i, text := range run.Tools {
		if tools[i] = toolCache.get(text, parseTool); tools[i].fault != nil {
			return tools[i].fault.at("tool %q", tools[i].name)
		}
	}
	seen := make([]*message, 0, len(run.Messages))
	var waiting []call
	replied := false
	for i, text := range run.Messages {
		m := parsed.get(text)
		f := inspect(m, text)
		if f == nil {
			waiting, f = answer(waiting, m)
		}
		for j := 0; f == nil && i >= passed && j < len(m.calls); j++ {
			f = checkCall(m.calls[j], tools, seen)
		}
		if f != nil {
			return f.at("message %d", i)
		}
		if m.role == schemas.RoleAssistant {
			replied = true
		} else {
			seen = append(seen, m)
		}
	}
	switch {
	case len(waiting) > 0:
		return faultf(unansweredCall, "ends before the result of %s; every call needs its result", waiting[0].name)
	case !replied:
		return faultf(emptyReply, "the agent never acts or speaks; give it a step")
	}
	f := checkEncoding(run.Reason)
	if f == nil {
		f = checkText(run.Reason)
	}
	if f != nil {
		return f.at("reason")
	}
	return nil
}

// inspect makes the checks that need no other message.
func inspect(m *message, text string) *fault {
	if m.inspected {
		return nil
	}
	m.inspected = true
	if f := checkEncoding(text); f != nil {
		return f
	}
	switch m.role {
	case schemas.RoleSystem, schemas.RoleTool:
	case schemas.RoleUser, schemas.RoleAssistant:
		if len(m.calls) == 0 && strings.TrimSpace(m.content) == "" {
			return faultf(emptyReply, "the %s says nothing; give the turn some wording, or leave it out", m.role)
		}
	default:
		return faultf(malformedMessage, "is not a JSON object with the role system, user, assistant or tool")
	}
	for key, text := range m.texts {
		if f := checkText(text); f != nil {
			return f
		}
		if f := checkReserved(key); f != nil {
			return f
		}
	}
	return nil
}

// answer returns the calls that still wait for a result after a message.
func answer(waiting []call, m *message) ([]call, *fault) {
	if m.role != schemas.RoleTool {
		if len(waiting) > 0 {
			return nil, faultf(unansweredCall, "comes before the result of %s; every call needs its result", waiting[0].name)
		}
		return m.calls, nil
	}
	i := slices.IndexFunc(waiting, func(c call) bool { return c.id == m.answers })
	if i < 0 {
		return nil, faultf(unansweredCall, "answers %q, which is no open call; a result needs the id of its call", m.answers)
	}
	return slices.Concat(waiting[:i], waiting[i+1:]), nil
}

func checkCall(c call, tools []*tool, seen []*message) *fault {
	i := slices.IndexFunc(tools, func(t *tool) bool { return t.name == c.name })
	if i < 0 {
		return faultf(unknownTool, "calls %q, which is not among the run's tools; mend the name, or give the task that tool", c.name)
	}
	f := tools[i].validate(c.arguments)
	if f == nil {
		f = (&tracer{tool: tools[i], offered: tools, seen: seen}).trace("", c.arguments, tools[i].parameters, false)
	}
	if f != nil {
		return f.at("call to %s", c.name)
	}
	return nil
}

// checkEncoding also looks for U+FFFD, which is what a JSON encoder makes of a broken character.
func checkEncoding(text string) *fault {
	at := max(strings.Index(text, "\uFFFD"), strings.Index(text, `\ufffd`))
	if !utf8.ValidString(text) {
		at = strings.IndexRune(text, utf8.RuneError)
	}
	if at < 0 {
		return nil
	}
	return faultf(invalidUTF8, "a broken character in %s; save the pack as UTF-8, and cut text between characters", excerpt(text, at, at))
}

// checkText looks for keys first, so that no excerpt quotes one.
func checkText(text string) *fault {
	if f := checkReserved(text); f != nil {
		return f
	}
	return checkPlaceholders(text)
}
