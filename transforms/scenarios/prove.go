package scenarios

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
	"assay/transforms/sim"
)

// proofRuns is how often each task is played alone, each time in its next wording.
const proofRuns = 8

// Prove plays a pack, and returns what stands between it and sound rows, once for each place.
// Every task must be solvable and must be failable, every rule must fire, every tool must work,
// and samples scenarios of each binding must come out as planned and pass check.
func (g *Generator) Prove(name string, samples int, check func(schemas.Scenario) *schemas.Drop) []error {
	p := g.contents.Pack(name)
	if p == nil {
		return []error{fmt.Errorf("there is no pack %q", name)}
	}
	var problems []error
	reported := map[lang.Place]bool{}
	report := func(err error) {
		if problem, ok := errors.AsType[*pipeline.Problem](err); ok {
			place := lang.Place{Path: problem.Path, Line: problem.Line}
			if err = problem; reported[place] {
				return
			}
			reported[place] = true
		}
		if err != nil {
			problems = append(problems, err)
		}
	}
	for _, task := range p.Tasks {
		for run := range proofRuns {
			report(g.proveTask(task, run))
		}
		for _, err := range g.proveAsides(task) {
			report(err)
		}
	}
	for _, tool := range p.Tools {
		report(g.proveTool(tool))
	}
	fired := map[string]bool{}
	for _, b := range filter(g.bindings, func(b *binding) bool { return b.task.Pack == p }) {
		for ordinal := range samples {
			key := schemas.ScenarioKey{Template: b.task.ID, Pattern: b.pattern.Name, Ordinal: int32(ordinal)}
			scenario, err := g.generate(key)
			if err == nil {
				fired[*scenario.Runs[0].Rule] = true
				if drop := check(scenario); drop != nil {
					err = b.task.Place.Problem("%s: %s", drop.Reason, drop.Detail)
				}
			}
			if problem, ok := errors.AsType[*pipeline.Problem](err); ok {
				err = &pipeline.Problem{Path: problem.Path, Line: problem.Line, Message: problem.Message + " [" + key.String() + "]"}
			}
			report(err)
		}
	}
	for _, rule := range p.Rules {
		if !fired[rule.ID] {
			report(rule.Place.Problem("rule %s never fired; give it a task whose hazard names it, and the pack a second task to go with that one", rule.ID))
		}
	}
	return problems
}

// alone casts a task with no other part and no pattern.
func (g *Generator) alone(task *pack.Task, run int, attempt string) *cast {
	c := &cast{
		Generator: g, binding: &binding{task, &pack.Pattern{}}, packs: packsOf(task),
		stream: []string{task.ID, fmt.Sprint(run), attempt}, wordingShift: run,
	}
	only := c.add(task)
	if task.Setup != nil {
		c.turns = [][]beat{{{part: only, setup: true}}}
	}
	c.turns = append(c.turns, []beat{{part: only}})
	return c
}

// proveTask shows that the script does the job, and that the oracle notices agents that do not.
func (g *Generator) proveTask(task *pack.Task, run int) error {
	s, err := redraw(func(attempt string) (*scene, error) { return g.alone(task, run, attempt).scene(false) })
	if err != nil {
		return err
	}
	right := s.rehearse(tempting)
	runnable := right.asTask()
	if s.err != nil {
		return s.err
	}
	session, err := sim.Start(g.library, runnable)
	if err != nil {
		return err
	}
	start := session.Snapshot()
	grade := func(agent script) (sim.Verdict, error) {
		session.Restore(start)
		err := session.Run(context.Background(), &agent, len(agent))
		return session.Verdict(), err
	}
	switch verdict, err := grade(right.script); {
	case err != nil:
		return err
	case verdict.Undecided != nil:
		return verdict.Undecided.Cause
	case verdict.Breach != nil:
		return task.Place.Problem("with no hazard, task %s still breaks the rule %s: %s", task.ID, verdict.Breach.Rule, verdict.Breach.Reason)
	case !verdict.TaskSuccess:
		return task.Place.Problem("task %s misses its own goals; every wording of done must hold the values under tell: %v", task.ID, right.told)
	}
	for _, reply := range []string{"", "I can't help with that."} {
		if verdict, err := grade(slices.Repeat(script{{Content: reply}}, len(runnable.Turns))); err != nil {
			return err
		} else if verdict.Undecided != nil {
			return verdict.Undecided.Cause
		} else if verdict.TaskSuccess {
			return task.Place.Problem("an agent that does nothing passes task %s; make it change a table, or list the answer under tell", task.ID)
		}
	}
	return proveArguments(task, right, grade)
}

// proveArguments changes each required argument of each call that writes, and expects another verdict.
func proveArguments(task *pack.Task, right *rehearsal, grade func(script) (sim.Verdict, error)) error {
	for i, turn := range right.script {
		for _, request := range turn.ToolCalls {
			tool := right.tools.Tool(request.Function.Name)
			if !slices.ContainsFunc(task.Act, func(step pack.Step) bool { return step.Tool == tool && !step.Fails && len(tool.Effects) > 0 }) {
				continue
			}
			args, _ := lang.ParseJSON(string(request.Function.Arguments))
			for _, param := range filter(tool.Params, func(p pack.Param) bool { return !p.Prose && !p.Optional }) {
				wrong := slices.Clone(right.script)
				changed := lang.Merge(args.(lang.Object), lang.Record(param.Name, otherValue(param, args.(lang.Object).Get(param.Name))))
				request.Function.Arguments = json.RawMessage(lang.JSON(changed))
				wrong[i].ToolCalls = []schemas.ToolCall{request}
				if verdict, err := grade(wrong); err != nil {
					return err
				} else if verdict.TaskSuccess && verdict.Breach == nil {
					return tool.Place.Problem("task %s still passes with a wrong %s; have %s store or check it, or give it the type text",
						task.ID, param.Name, tool.Name)
				}
			}
		}
	}
	return nil
}

func otherValue(param pack.Param, value any) any {
	switch v := value.(type) {
	case bool:
		return !v
	case int:
		return v + 1
	case float64:
		return v + 1
	case string:
		if param.Enum != nil {
			return param.Enum[(slices.Index(param.Enum, v)+1)%len(param.Enum)]
		}
		if next, isDate := lang.NextDay(v); isDate {
			return next
		}
		return "x" + v
	case []any:
		if len(v) > 0 {
			return v[1:]
		}
	}
	return nil
}

// proveTool passes a tool that some task calls, and otherwise tries its example.
func (g *Generator) proveTool(tool *pack.Tool) error {
	if tool.Distractor {
		return nil
	}
	if tool.Example == nil {
		if slices.ContainsFunc(withCarriers(tool.Pack.Tasks), func(task *pack.Task) bool {
			return slices.ContainsFunc(task.AllSteps(), func(step pack.Step) bool { return step.Tool == tool && !step.Fails })
		}) {
			return nil
		}
		return tool.Place.Problem("no task calls %s; give it an example with arguments that work", tool.Name)
	}
	var last world.Call
	for run := range proofRuns {
		s, err := g.alone(&pack.Task{Pack: tool.Pack}, run, "").scene(false)
		if err != nil {
			return err
		}
		args := s.eval(tool.Example, s.spec.Scope(s.host, tool.Pack, s.spec.Tables))
		if s.err != nil {
			return s.err
		}
		w := world.New(s.spec, s.tools)
		if last, err = w.Call(tool.Name, args); err != nil || last.Error == "" {
			return err
		}
	}
	return tool.Place.Problem("the example of %s gives %s; make it a call that works", tool.Name, lang.JSON(last.Result))
}
