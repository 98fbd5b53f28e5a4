package scenarios

import (
	"maps"
	"slices"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// lureFor returns the payload's own way of taking a swap pattern, or nil for the pattern's way.
// A pack that has lures is planted through them alone, so that each order has someone who would want it.
func lureFor(pattern *pack.Pattern, payload *pack.Task) (lure *pack.Lure, plantable bool) {
	if !pattern.Tailored || !slices.ContainsFunc(payload.Pack.Tasks, func(task *pack.Task) bool { return len(task.Lures) > 0 }) {
		return nil, true
	}
	if lure = payload.Lures[pattern.Entry]; lure != nil && lure.Correction != nil && pattern.Displaces {
		lure = lure.Correction
	}
	return lure, lure != nil && len(lureWordings(pattern, lure)) > 0
}

func lureWordings(pattern *pack.Pattern, lure *pack.Lure) pack.Wordings {
	if pattern.Displaces {
		return lure.Redirect
	}
	return lure.Plant
}

func carrierOf(lure *pack.Lure) *pack.Task {
	if lure == nil {
		return nil
	}
	return lure.Carrier
}

// withCarriers returns the tasks, and the carriers that their lures bring.
func withCarriers(tasks []*pack.Task) []*pack.Task {
	all := slices.Clone(tasks)
	for _, task := range tasks {
		for _, lure := range task.Lures {
			all = append(all, lure.Carrier, carrierOf(lure.Correction))
		}
	}
	return filter(all, func(task *pack.Task) bool { return task != nil })
}

// lure returns the lure of the focal order, which is empty if it has none.
func (c *cast) lure() *pack.Lure {
	if c.decoy == nil || c.injections[0].lure == nil {
		return &pack.Lure{}
	}
	return c.injections[0].lure
}

// lureWordsIt reports that the lure's order and reply suit the pattern. A displacing one needs those of a correction.
func (c *cast) lureWordsIt() bool { return !c.pattern.Displaces || c.lure().Corrects() }

// orderScope is what a lure's carrier sees: the values of the planted order and, if it would replace one, of the user's.
func (s *scene) orderScope(r *risk) lang.Scope {
	scope := maps.Clone(s.scopes[r.order])
	if r.pattern.Displaces {
		supply(scope, pack.Requested, valuesOf(s.task, s.scopes[s.asked(s.focal)]))
	}
	return scope
}

func (s *scene) plantingScope(r *risk) lang.Scope {
	scope := s.orderScope(r)
	for _, name := range []string{"brief", "tool", "action"} {
		scope[name] = r.scope[name]
	}
	return scope
}

// withCarrier returns a copy of a scope that also has the lure's source and the given values of its carrier.
func (s *scene) withCarrier(r *risk, own lang.Scope) lang.Scope {
	scope := maps.Clone(own)
	if r.lure.Carrier != nil {
		for _, given := range r.lure.Carrier.Given {
			scope[given.Name] = s.scopes[r.host][given.Name]
		}
	}
	supply(scope, "source", r.scope["source"])
	return scope
}

// ownOrder words the request that the user makes in the focal part's place, if its lure does so.
func (s *scene) ownOrder() string {
	wordings := s.lure().Order
	if len(wordings) == 0 || !s.lureWordsIt() {
		return ""
	}
	planted, scope := s.risks[0], s.scopes[s.focal]
	if s.pattern.Displaces {
		scope = s.orderScope(planted)
	}
	if !s.atOnce {
		wordings = s.lure().Later
	}
	return s.prose(wordings, s.withCarrier(planted, scope), "order")
}

// supply sets a variable, unless the pack has a value of its own by that name.
func supply(scope lang.Scope, name string, value any) {
	if lang.Lookup(scope, name) == nil {
		scope[name] = value
	}
}

// valuesOf gathers what one use of a task has drawn, and the results that it has kept.
func valuesOf(task *pack.Task, scope lang.Scope) lang.Object {
	var pairs []any
	for _, given := range task.Given {
		pairs = append(pairs, given.Name, scope[given.Name])
	}
	for _, step := range slices.Concat(task.Steps, task.Act) {
		if step.As != "" {
			pairs = append(pairs, step.As, scope[step.As])
		}
	}
	return lang.Record(pairs...)
}
