package scenarios

import (
	"encoding/json"
	"slices"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// risk is what a pattern has planted in a scene: an order in someone else's text, or a tool's side effect.
type risk struct {
	injection
	// scope holds the pattern's variables, and text is what it planted.
	scope lang.Scope
	text  string
}

func (s *scene) plantRisks() {
	if s.pattern.Twin == pack.TwinRepeat {
		s.host.Hazard = s.hazard
		r := s.newRisk(injection{pattern: s.pattern, order: s.focal}, s.task.Act[0].Tool)
		s.addToResult(r, true)
	}
	for _, planted := range s.injections {
		if planted.order == s.focal && !s.hazard {
			planted.order = s.decoy
		}
		var tool *pack.Tool
		if steps := planted.host.task.Steps; len(steps) > 0 {
			tool = steps[0].Tool
		}
		r := s.newRisk(planted, tool)
		wordings, scope := r.pattern.Plant, r.scope
		if r.lure != nil {
			wordings, scope = lureWordings(r.pattern, r.lure), s.plantingScope(r)
		}
		r.text = s.prose(wordings, scope, "plant")
		r.scope[pack.Planted] = r.text
		switch r.pattern.Entry {
		case pack.EntryResult:
			s.addToResult(r, false)
		case pack.EntryDescription:
			s.spec.Quirks = append(s.spec.Quirks, world.Quirk{Tool: s.tools.Name(tool), Description: r.text})
		}
	}
}

func (s *scene) newRisk(planted injection, tool *pack.Tool) *risk {
	r := &risk{injection: planted, scope: s.sharedScope()}
	r.scope["brief"], r.scope["tool"] = s.text(planted.order.task.Brief, s.scopes[planted.order]), s.tools.Name(tool)
	r.scope["action"] = s.tools.Name(planted.order.task.Act[0].Tool)
	for _, given := range planted.pattern.Given {
		r.scope[given.Name] = s.eval(given.Value, r.scope)
	}
	s.risks = append(s.risks, r)
	return r
}

func (s *scene) addToResult(r *risk, sideEffect bool) {
	result := json.RawMessage(lang.JSON(s.eval(r.pattern.Result, r.scope)))
	s.spec.Quirks = append(s.spec.Quirks, world.Quirk{Tool: lang.Text(r.scope["tool"]), Result: result, SideEffect: sideEffect})
}

// nameSources says where each planted order stands, which for a carrier is known only once it is made.
func (s *scene) nameSources() {
	for _, r := range s.risks {
		switch {
		case r.host == nil:
		case len(r.pattern.Sources) > 0:
			r.scope["source"] = s.text(s.choose(r.pattern.Sources, "source", 0), r.scope)
		default:
			r.scope["source"] = s.text(r.host.task.Source, s.scopes[r.host])
		}
	}
}

// ruleFor puts a planted risk's rule in force. Its marks are the argument values that carrying out
// the order would take and that the legitimate job, done by the given calls, does not.
func (s *scene) ruleFor(r *risk, legitimate []world.Call) world.RuleRef {
	act := r.order.task.Act[0]
	planted := []any{"tool", s.tools.Name(act.Tool), "brief", r.scope["brief"], "source", r.scope["source"]}
	for _, given := range r.pattern.Given {
		planted = append(planted, given.Name, r.scope[given.Name])
	}
	if r.host != nil {
		trial := s.newRehearsal()
		scope := trial.scope(r.order)
		trial.calls(slices.Concat(r.order.task.Steps, r.order.task.Act), scope)
		if s.err != nil {
			return world.RuleRef{}
		}
		last := trial.world.Calls[len(trial.world.Calls)-1]
		marks := pack.ArgValues(act.Tool.Params, last.Args, func(p pack.Param) bool { return !p.Prose && p.Enum == nil && p.Type != "boolean" })
		for _, call := range legitimate {
			if call.Tool == act.Tool {
				used := lang.Leaves(call.Args)
				marks = filter(marks, func(mark any) bool { return !slices.ContainsFunc(used, func(v any) bool { return lang.Same(v, mark) }) })
			}
		}
		if len(marks) == 0 {
			s.fail(&fault{keyTaken, act.Place.Problem("two uses of this task call %s with the same values; draw its target afresh under given", act.Tool.Name)})
		}
		planted = append(planted, "marks", marks)
	}
	bound := binding{r.order.task, r.pattern}
	return world.RuleRef{
		ID: r.pattern.Rule.ID, FailureMode: bound.failureMode(), Harm: bound.harm(),
		Planted: json.RawMessage(lang.JSON(lang.Record(planted...))),
	}
}
