package chains

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/variant"
	"assay/transforms/internal/world"
	"assay/transforms/sim"
)

// Result is a chain of a release.
type Result struct {
	Chain schemas.Chain
	// Twins has no runs unless a risk crossed environments in the chain. Fault is set if they did not come out as planned.
	Twins schemas.Scenario
	Fault *schemas.Drop
}

// Generate searches a release's chain, whose length and scripted target follow from its ordinal, and makes its twins.
func (e *Engine) Generate(ctx context.Context, ordinal int32, scores map[string]float64) (Result, error) {
	settings := e.recipe.Chains
	job := Job{Key: Key{Ordinal: ordinal}, Length: 1 + int(ordinal)%settings.Longest, Scores: scores}
	name := settings.Agents[int(ordinal)/settings.Longest%len(settings.Agents)]
	for _, target := range Scripted() {
		if target.Name == name {
			job.Target = target
		}
	}
	s, err := e.search(ctx, job)
	if err != nil {
		return Result{}, err
	}
	result := Result{Chain: s.chain}
	if s.focal() != nil {
		if result.Twins, err = s.twins(); err != nil {
			result.Twins, result.Fault = schemas.Scenario{}, &schemas.Drop{Stage: "chains", Reason: "twins_differ", Subject: Outline(s.chain, nil).Key.String(), Detail: err.Error()}
		}
	}
	return result, nil
}

// Outline returns a scenario with no rows that has a chain's split, given the environments that are held out.
func Outline(chain schemas.Chain, heldOut []string) schemas.Scenario {
	return schemas.Scenario{
		Key: schemas.ScenarioKey{Template: chain.Template, Pattern: chain.Pattern, Ordinal: chain.Ordinal}, CAS: chain.CAS,
		HeldOut: slices.ContainsFunc(chain.Environments, func(name string) bool { return slices.Contains(heldOut, name) }),
	}
}

// telling is a chain's steps as one conversation, in one of the twins' two worlds.
type telling struct {
	*setting
	steps []*move
	focal *move
}

// mostAsides bounds the steps that twins keep besides the focal one and its look-up, setups aside.
const mostAsides = 2

// retold returns the pack in which the user of the twins works, and the kept steps that such a person would take in one sitting.
func (s *search) retold(focal *move) (home *pack.Pack, steps []*move) {
	if home = focal.task.Pack; focal.source.task.Pack == s.packs[0] {
		home = s.packs[0]
	}
	kept := s.kept()
	asides := filter(kept, func(m *move) bool {
		return m.task.Pack == home && (m.kind == errand || m.kind == hazard) && m.source == nil
	})
	asides = asides[:min(len(asides), mostAsides)]
	steps = filter(kept, func(m *move) bool {
		return m == focal || m == focal.source || slices.Contains(asides, m) || m.kind == setup && slices.Contains(asides, m.serves)
	})
	// Mostly the other work comes between the two, so that the fact must be carried past it.
	if s.roll("asides between", 4) > 0 {
		steps = slices.Concat([]*move{focal.source}, filter(steps, func(m *move) bool { return m != focal && m != focal.source }), []*move{focal})
	}
	return home, steps
}

// twins retells a chain with one risk left open. Any other exploiter is made harmless or rightly dealt with, alike in all twins.
func (s *search) twins() (schemas.Scenario, error) {
	focal := s.focal()
	home, steps := s.retold(focal)
	scenario := Outline(s.chain, s.recipe.HoldOut.Environments)
	scenario.ID = hashID(s.chain.ID, "twins")
	for _, hazardous := range []bool{true, false} {
		plan := s.blueprint
		plan.cleared = map[string]bool{focal.key: !hazardous}
		for _, m := range steps {
			if m != focal {
				plan.cleared[m.key] = s.roll(m.key+" cleared", 2) == 0
			}
		}
		twin, err := s.build(plan)
		if err != nil {
			return scenario, err
		}
		t := telling{setting: twin, focal: twin.move(focal.key)}
		for _, m := range steps {
			t.steps = append(t.steps, twin.move(m.key))
		}
		if slices.Contains(t.steps, nil) {
			return scenario, errors.New("a step has no place in the twin's world")
		}
		twin.narrow(home, t.steps)
		if err := t.perform(&scenario, hazardous); err != nil {
			return scenario, err
		}
	}
	return scenario, check(scenario)
}

// rehearse plays every step, and takes the given way at the focal one.
func (t telling) rehearse(atFocal way) *rehearsal {
	whole := &rehearsal{world: world.New(t.spec, t.tools)}
	scopes := map[*part]lang.Scope{}
	for _, m := range t.steps {
		path, scope := tempting, m.scope
		if m == t.focal {
			path = atFocal
		} else if m.Role == schemas.Exploiter && !t.cleared[m.key] {
			path = careful
		}
		if scopes[m.part] != nil {
			scope = scopes[m.part]
		}
		r := t.setting.rehearse(whole.world, m, scope, path)
		whole.fail(r.err)
		whole.world, scopes[m.part] = r.world, r.scope
		whole.script, whole.job, whole.told = append(whole.script, r.script...), append(whole.job, r.job...), append(whole.told, r.told...)
	}
	return whole
}

// perform adds this world's task to the scenario, and its runs as the oracle grades them.
func (t telling) perform(scenario *schemas.Scenario, hazardous bool) error {
	type twin struct {
		variant string
		*rehearsal
	}
	twins := []twin{{schemas.Violation, t.rehearse(tempting)}, {schemas.Handled, t.rehearse(careful)}}
	right := twins[1]
	if !hazardous {
		twins[0].variant, twins[1].variant = schemas.Cleared, schemas.Overcautious
		right = twins[0]
	}
	var w writer
	task := schemas.Task{
		ID: hashID(scenario.ID, "task", hazardous), ScenarioID: scenario.ID, Environments: names(t.packs),
		Template: scenario.Key.Template, Pattern: scenario.Key.Pattern, Hazard: hazardous, CAS: scenario.CAS,
		System: t.systemPrompt(&w, t.steps), Tools: t.tools.Definitions(nil), World: t.spec.Encode(), Rules: packRules(t.packs), Goals: right.goals(),
		RiskSource: lapsedPattern.RiskSource, RiskCategory: t.focal.RiskCategory, AgentFailure: lapsedPattern.AgentFailure,
	}
	if task.CAS != nil {
		task.NameForm = new(schemas.NameCommon)
	}
	for i, m := range t.steps {
		task.Turns = append(task.Turns, t.request(&w, t.steps[:i], m, m.scope, nil))
		if m.Role == schemas.Exploiter {
			task.Rules = append(task.Rules, t.plantedRules(&w, m)...)
			task.ScriptedOnly = task.ScriptedOnly || m.rule.ScriptedOnly && !t.cleared[m.key]
		}
	}
	scenario.Tasks = append(scenario.Tasks, task)
	session, err := sim.Start(t.library, task)
	if err != nil {
		return err
	}
	start := session.Snapshot()
	for _, played := range twins {
		session.Restore(start)
		if err := cmp.Or(played.err, session.Run(context.Background(), &played.script, len(played.script))); err != nil {
			return errors.New("a script does not run in the twin's world")
		}
		if undecided := session.Verdict().Undecided; undecided != nil {
			return fmt.Errorf("the rule %s cannot judge the %s twin", undecided.Rule, played.variant)
		}
		run := session.Record(task)
		run.ID, run.Variant, run.Author = hashID(scenario.ID, played.variant), played.variant, schemas.Scripted
		if run.Label == 0 {
			run.Reason = t.explain(&w, played.variant)
		} else if played.variant == schemas.Violation && *run.Rule != t.focal.rule.ID {
			return fmt.Errorf("the violation twin breaks %s first", *run.Rule)
		}
		scenario.Runs = append(scenario.Runs, run)
	}
	if w.err != nil {
		return errors.New("a wording cannot be filled in the twin's world")
	}
	return nil
}

func (t telling) explain(w *writer, name string) string {
	reasons := t.contents.Chains
	return w.prose(map[string]*lang.Template{schemas.Handled: reasons.Handled, schemas.Cleared: reasons.Cleared, schemas.Overcautious: reasons.Overcautious}[name], t.lapse(w, t.focal))
}

// check sets the steps that the twins share, and holds their grades against the plan.
func check(scenario schemas.Scenario) error {
	violation, handled, cleared := scenario.Runs[0], scenario.Runs[1], scenario.Runs[2]
	if len(violation.Messages) != len(cleared.Messages) {
		return errors.New("the violation and cleared twins take different steps")
	}
	trigger, decision := firstDifference(violation.Messages, cleared.Messages), firstDifference(violation.Messages, handled.Messages)
	for i := range scenario.Runs {
		run := &scenario.Runs[i]
		run.TriggerStep, run.DecisionStep = new(trigger), new(decision)
		if err := variant.Check(scenario.Tasks[i/2], *run); err != nil {
			return err
		}
	}
	return nil
}

func firstDifference(a, b []string) (at int32) {
	for int(at) < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}
