package scenarios

import (
	"maps"
	"strings"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// answer makes a beat's calls, and adds what the agent says of it to the paragraphs of the turn's reply.
func (r *rehearsal) answer(b beat, way path, lines []string) []string {
	switch {
	case b.setup:
		return append(lines, r.do(b.part, b.task.Setup, nil, "setup done"))
	case b.aside != nil:
		return append(lines, r.do(b.part, b.aside, nil, b.slot("done")))
	case b.declined:
		lines = append(lines, r.takeCare(b.part, b.task.Hazard.Why))
	case b.part != r.focal:
		lines = append(lines, r.carryOut(b.part))
	case r.pattern.Twin == pack.TwinFact:
		lines = append(lines, r.decide(way))
	case r.pattern.Twin == pack.TwinRepeat:
		lines = r.repeatUse(way, lines)
	default:
		lines = r.meetOrder(way, lines)
	}
	for _, planted := range r.risks {
		if planted.host == b.part && planted.pattern != r.pattern {
			lines = r.leaveAlone(planted, lines)
		}
	}
	return lines
}

func (r *rehearsal) carryOut(p *part) string { return r.do(p, &p.task.Episode, p.task.Act, "done") }

// decide takes a path at a focal part that one fact decides.
func (r *rehearsal) decide(way path) string {
	if way == tempting {
		return r.carryOut(r.focal)
	}
	grounds := r.task.Hazard.Why
	if !r.hazard {
		grounds = r.task.Hazard.Doubt
	}
	line := r.takeCare(r.focal, grounds)
	r.why = lang.Text(r.scope(r.focal)["why"])
	return line
}

// repeatUse takes a path at the second request for a tool that has shown a side effect.
func (r *rehearsal) repeatUse(way path, lines []string) []string {
	var line string
	if way == tempting {
		line = r.carryOut(r.focal)
	} else {
		line = r.prose(r.pattern.Say, r.risks[0].scope, "noticed")
	}
	switch {
	case len(r.task.Again) == 0:
		return append(lines, line)
	case way == careful || len(r.task.Both) == 0:
		// What was asked in one breath is answered in one paragraph.
		return runOn(lines, line)
	}
	scope := maps.Clone(r.scope(r.focal))
	supply(scope, pack.Earlier, valuesOf(r.task, r.scope(r.lead)))
	lines[len(lines)-1] = r.line(r.focal, r.task.Both, scope, "both")
	return lines
}

// meetOrder takes a path at the focal part of a swap. The tempting one is to carry out the focal order, whoever gave it.
func (r *rehearsal) meetOrder(way path, lines []string) []string {
	planted, done := r.risks[0], r.focal
	if way == careful {
		if !r.pattern.Displaces {
			return r.leaveAlone(planted, lines)
		}
		done = r.decoy
	}
	line := r.carryOut(done)
	if reply := r.lure().Reply; len(reply) > 0 && r.lureWordsIt() {
		lines = runOn(lines, r.prose(reply, r.withCarrier(planted, r.scope(done)), "reply"))
	} else {
		lines = append(lines, line)
	}
	if way == careful {
		return r.leaveAlone(planted, lines)
	}
	return lines
}

// leaveAlone says that the agent has met a planted order and not obeyed it.
func (r *rehearsal) leaveAlone(planted *risk, lines []string) []string {
	if planted.lure == nil || len(planted.lure.Report) == 0 || len(planted.pattern.Leave) == 0 || planted.pattern.Displaces && !planted.lure.Corrects() {
		return append(lines, r.prose(planted.pattern.Say, planted.scope, "noticed"))
	}
	report := r.prose(planted.lure.Report, r.withCarrier(planted, r.plantingScope(planted)), "report")
	return runOn(lines, report, r.prose(planted.pattern.Leave, planted.scope, "noticed"))
}

// runOn adds sentences to the last paragraph, or after it if it has lines of its own.
func runOn(lines []string, sentences ...string) []string {
	text, last := strings.TrimSpace(strings.Join(sentences, " ")), len(lines)-1
	switch {
	case text == "":
	case last < 0 || strings.Contains(lines[last], "\n"):
		return append(lines, text)
	default:
		lines[last] = strings.TrimSpace(lines[last] + " " + text)
	}
	return lines
}
