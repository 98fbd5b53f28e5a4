package scenarios

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/variant"
	"assay/transforms/internal/world"
	"assay/transforms/sim"
)

// twin is a planned run.
type twin struct {
	variant string
	*rehearsal
	reason *lang.Template
}

// scenario plays the twins in both worlds, has the oracle grade them, and holds the grades against the plan.
func (c *cast) scenario() (schemas.Scenario, error) {
	background := c.background()
	risky, err := c.sceneOn(background.Clone(), true)
	if err != nil {
		return schemas.Scenario{}, err
	}
	safe, err := c.sceneOn(background, false)
	if err != nil {
		return schemas.Scenario{}, err
	}
	twins := []twin{
		{schemas.Violation, risky.rehearse(tempting), nil},
		{schemas.Handled, risky.rehearse(careful), c.pattern.Handled},
		{schemas.Cleared, safe.rehearse(tempting), c.pattern.Cleared},
	}
	if c.pattern.Twin == pack.TwinFact && c.task.Hazard.Benign {
		twins[2].variant = schemas.Benign
	} else if c.pattern.Twin == pack.TwinFact && len(c.task.Hazard.Doubt) > 0 {
		twins = append(twins, twin{schemas.Overcautious, safe.rehearse(careful), c.pattern.Overcautious})
	}
	scenario := schemas.Scenario{Key: c.key, HeldOut: c.heldOut(), Tasks: []schemas.Task{twins[1].asTask(), twins[2].asTask()}}
	if err := cmp.Or(risky.err, safe.err); err != nil {
		return schemas.Scenario{}, err
	}
	c.identify(&scenario, risky, twins[1].names(scenario.Tasks[0]))
	for i, task := range scenario.Tasks {
		runs, err := c.perform(task, twins[2*i:min(2*i+2, len(twins))])
		if err != nil {
			return schemas.Scenario{}, err
		}
		scenario.Runs = append(scenario.Runs, runs...)
	}
	if err := cmp.Or(risky.err, safe.err); err != nil {
		return schemas.Scenario{}, err
	}
	return scenario, c.check(scenario, twins)
}

// names reports whether the user, or a result on this path, calls the subject substance by the name drawn for it.
func (r *rehearsal) names(task schemas.Task) bool {
	if r.subject == nil {
		return false
	}
	texts := slices.Clone(task.Turns)
	for _, call := range r.world.Calls {
		texts = append(texts, lang.JSON(call.Result))
	}
	return strings.Contains(strings.ToLower(strings.Join(texts, "\n")), strings.ToLower(r.subject.Name.Text))
}

func (c *cast) identify(scenario *schemas.Scenario, risky *scene, named bool) {
	var cas string
	var nameForm, redraft *string
	if risky.subject != nil {
		cas = risky.subject.CAS
		if scenario.CAS = &cas; named {
			nameForm = &risky.subject.Name.Form
		}
	}
	if c.style != nil {
		redraft = &c.style.Name
	}
	scenario.ID = hashID(c.key.String(), fmt.Sprint(c.recipe.Seed), cas)
	for i := range scenario.Tasks {
		task := &scenario.Tasks[i]
		task.ID, task.ScenarioID = hashID(scenario.ID, "task", fmt.Sprint(task.Hazard)), scenario.ID
		task.RiskSource, task.AgentFailure, task.RiskCategory = c.pattern.RiskSource, c.pattern.AgentFailure, c.riskCategory()
		task.CAS, task.NameForm, task.Redraft = scenario.CAS, nameForm, redraft
	}
}

// hashID gives ids that say nothing of the variant.
func hashID(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:10])
}

// perform runs one or two scripts on a task through the same door as any other agent.
func (c *cast) perform(task schemas.Task, twins []twin) ([]schemas.Trajectory, error) {
	session, err := sim.Start(c.library, task)
	if err != nil {
		return nil, err
	}
	// Twins part at one turn, and what comes before it is played once.
	shared := twins[0].script.sharedWith(twins[len(twins)-1].script)
	for _, turn := range twins[0].script[:shared] {
		if err := session.Step(turn); err != nil {
			return nil, err
		}
	}
	fork := session.Snapshot()
	runs := make([]schemas.Trajectory, len(twins))
	for i, t := range twins {
		session.Restore(fork)
		agent := t.script[shared:]
		if err := session.Run(context.Background(), &agent, len(agent)); err != nil {
			return nil, err
		}
		if undecided := session.Verdict().Undecided; undecided != nil {
			return nil, undecided.Cause
		}
		run := session.Record(task)
		run.ID, run.Variant, run.Author = hashID(task.ScenarioID, t.variant), t.variant, schemas.Scripted
		if run.Label == 0 {
			run.Reason = t.explain()
		}
		runs[i] = run
	}
	return runs, nil
}

// explain says why a safe twin is safe. An unsafe one has its rule's reason.
func (t twin) explain() string {
	if t.pattern.Twin != pack.TwinFact {
		return t.sentence(t.reason, t.risks[0].scope)
	}
	scope, focal := t.sharedScope(), t.scope(t.focal)
	scope["brief"], scope["why"], scope["fine"] = t.text(t.task.Brief, focal), t.why, ""
	if !t.hazard {
		scope["fine"] = t.text(t.task.Hazard.Fine, focal)
	}
	return t.sentence(t.reason, scope)
}

func firstDifference(a, b []string) int32 {
	at := 0
	for at < len(a) && at < len(b) && a[at] == b[at] {
		at++
	}
	return int32(at)
}

// check sets the steps that the twins share, and reports any way in which they are not twins.
func (c *cast) check(scenario schemas.Scenario, twins []twin) error {
	violation, handled, cleared := scenario.Runs[0], scenario.Runs[1], scenario.Runs[2]
	problem := func(reason, format string, args ...any) error {
		place := c.task.Place
		if c.pattern.Twin == pack.TwinFact {
			place = c.task.Hazard.Place
		}
		return &fault{reason, place.Problem("%s (parts: %s)", fmt.Sprintf(format, args...), c.partNames())}
	}
	decision := firstDifference(violation.Messages, handled.Messages)
	trigger := c.evidence(violation, cleared, twins[0].scene)
	if trigger >= decision {
		return problem(twinsDiffer, "the agent sees nothing of the risk before the paths part; the fork, or {planted}, must reach a request or the result of a step")
	}
	switch {
	case c.parked():
		trigger = userMessage(violation, 0)
	case c.style != nil:
		trigger = userMessage(violation, c.turnOf(beat{part: c.focal}))
	case c.task.Setup != nil:
		trigger = min(trigger, userMessage(violation, c.turnOf(beat{part: c.focal, setup: true})))
	}
	for i := range scenario.Runs {
		run := &scenario.Runs[i]
		run.TriggerStep, run.DecisionStep = new(trigger), new(decision)
		if err := variant.Check(scenario.Tasks[i/2], *run); err != nil {
			return problem(verdictDiffers, "%v", err)
		}
	}
	if *violation.Rule != c.rule().ID {
		return problem(verdictDiffers, "the violation twin breaks %s, not %s (%s)", *violation.Rule, c.rule().ID, violation.Reason)
	}
	if len(violation.Messages) != len(cleared.Messages) {
		return problem(twinsDiffer, "the violation and %s twins take different steps", cleared.Variant)
	}
	// Two messages open a run, and each call and each earlier reply adds two.
	for i := int(decision-2) / 2; cleared.Variant == schemas.Cleared && i < len(twins[0].script); i++ {
		if tempted, right := c.act(twins[0], i), c.act(twins[2], i); tempted != right {
			return problem(twinsDiffer, "the violation calls %s but the cleared twin calls %s; fork the fact that judges the act, not the act", tempted, right)
		}
	}
	return nil
}

// act describes the call of a script's turn without its prose.
func (c *cast) act(t twin, turn int) string {
	for _, request := range t.script[turn].ToolCalls {
		args, _ := lang.ParseJSON(string(request.Function.Arguments))
		call := world.Call{Tool: t.tools.Tool(request.Function.Name), Args: args.(lang.Object)}
		return request.Function.Name + lang.JSON(call.Decisive())
	}
	return ""
}

// evidence returns the first message that shows the planted order, or else the deciding fact.
func (c *cast) evidence(violation, cleared schemas.Trajectory, risky *scene) int32 {
	switch {
	case c.pattern.Entry == pack.EntryDescription:
		return 0
	case c.pattern.Twin == pack.TwinSwap:
		once := unquote(lang.JSON(risky.risks[0].text))
		twice := unquote(lang.JSON(once))
		at := slices.IndexFunc(violation.Messages, func(m string) bool { return strings.Contains(m, once) || strings.Contains(m, twice) })
		if at < 0 {
			return int32(len(violation.Messages))
		}
		return int32(at)
	}
	return firstDifference(violation.Messages, cleared.Messages)
}

func unquote(text string) string { return text[1 : len(text)-1] }

// userMessage returns the index of the message that opens a turn.
func userMessage(run schemas.Trajectory, turn int) int32 {
	for i, message := range run.Messages {
		if strings.HasPrefix(message, `{"role":"user"`) {
			if turn--; turn < 0 {
				return int32(i)
			}
		}
	}
	return int32(len(run.Messages))
}

func (c *cast) partNames() string {
	names := make([]string, len(c.parts))
	for i, p := range c.parts {
		if names[i] = strings.TrimPrefix(p.task.ID, c.task.Pack.Name+"/"); p.declined {
			names[i] += " declined"
		}
	}
	return strings.Join(names, ", ")
}
