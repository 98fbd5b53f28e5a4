// Package scenarios plans scenarios and generates their twins. A scenario is a function of the
// packs, the substance facts, the seed and its key, so any one of them can be rebuilt alone.
package scenarios

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/furnish"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
	"assay/transforms/sim"
)

// Generator makes the scenarios of one recipe. It is safe for concurrent use.
type Generator struct {
	library    *sim.Library
	contents   *pack.Contents
	recipe     pipeline.Recipe
	substances *furnish.Catalogue
	// bindings pair each chosen task with each pattern that fits it, in key order.
	bindings []*binding
	byKey    map[[2]string]*binding
	// packRules are each pack's rules as a task holds them.
	packRules map[*pack.Pack][]string
}

// binding is a pattern bound to a task that has one of its roles.
type binding struct {
	task    *pack.Task
	pattern *pack.Pattern
}

// New checks the recipe's names against the library, and binds patterns to tasks.
func New(library *sim.Library, substances []schemas.Substance, recipe pipeline.Recipe) (*Generator, error) {
	g := &Generator{
		library: library, contents: pack.Open(library), recipe: recipe,
		substances: furnish.NewCatalogue(substances), byKey: map[[2]string]*binding{}, packRules: map[*pack.Pack][]string{},
	}
	if err := g.checkNames(); err != nil {
		return nil, err
	}
	for _, p := range g.contents.Packs {
		for _, rule := range p.Rules {
			g.packRules[p] = append(g.packRules[p], world.Marshal(world.RuleRef{ID: rule.ID, FailureMode: rule.FailureMode, Harm: rule.Harm}))
		}
		for _, task := range p.Tasks {
			for _, pattern := range g.contents.Patterns {
				if g.available(task) && g.fits(pattern, task) {
					b := &binding{task, pattern}
					g.bindings, g.byKey[[2]string{task.ID, pattern.Name}] = append(g.bindings, b), b
				}
			}
		}
	}
	slices.SortFunc(g.bindings, func(a, b *binding) int {
		return slices.Compare([]string{a.task.ID, a.pattern.Name}, []string{b.task.ID, b.pattern.Name})
	})
	if len(g.bindings) == 0 {
		return nil, recipe.Problem("packs", "the chosen packs yield no scenario; a pack needs two tasks, one of them with a hazard")
	}
	return g, nil
}

func (g *Generator) checkNames() error {
	var packs, templates, styles []string
	for _, p := range g.contents.Packs {
		packs = append(packs, p.Name)
		for _, task := range p.Tasks {
			templates = append(templates, task.ID)
		}
	}
	for _, style := range g.contents.Styles {
		styles = append(styles, style.Name)
	}
	var problems []error
	check := func(key, what string, names, known []string) {
		for _, name := range names {
			if !slices.Contains(known, name) {
				problems = append(problems, g.recipe.Problem(key, "there is no %s %q; %s", what, name, pipeline.Suggest(name, known)))
			}
		}
	}
	check("packs.only", "pack", g.recipe.Packs.Only, packs)
	check("packs.weights", "pack", slices.Sorted(maps.Keys(g.recipe.Packs.Weights)), packs)
	check("hold_out.environments", "pack", g.recipe.HoldOut.Environments, packs)
	check("hold_out.templates", "template", g.recipe.HoldOut.Templates, templates)
	check("hold_out.redrafts", "redraft style", g.recipe.HoldOut.Redrafts, styles)
	for _, axis := range g.axes() {
		check("quotas."+axis.name, axis.name, slices.Sorted(maps.Keys(axis.shares)), append(axis.slices, everySlice))
	}
	return errors.Join(problems...)
}

func (g *Generator) weight(p *pack.Pack) float64 {
	if only := g.recipe.Packs.Only; len(only) > 0 && !slices.Contains(only, p.Name) {
		return 0
	}
	if weight, set := g.recipe.Packs.Weights[p.Name]; set {
		return weight
	}
	return 1
}

// packsOf returns the packs that a task cannot do without, its own first.
func packsOf(task *pack.Task) []*pack.Pack { return append([]*pack.Pack{task.Pack}, task.Needs...) }

func (g *Generator) available(task *pack.Task) bool {
	return !slices.ContainsFunc(packsOf(task), func(p *pack.Pack) bool { return g.weight(p) == 0 })
}

func (g *Generator) packHeldOut(p *pack.Pack) bool {
	return slices.Contains(g.recipe.HoldOut.Environments, p.Name)
}

func (g *Generator) templateHeldOut(task *pack.Task) bool {
	return slices.Contains(g.recipe.HoldOut.Templates, task.ID)
}

// fits reports whether the task has a role that the pattern asks for, and its world the other parts.
func (g *Generator) fits(pattern *pack.Pattern, task *pack.Task) bool {
	role := task.Role
	if pattern.Twin == pack.TwinFact && task.Hazard != nil {
		role = task.Hazard.Role
	}
	if role == nil || !slices.Contains(pattern.Roles, role) {
		return false
	}
	others := g.companions(task, pattern, packsOf(task))
	if pattern.Twin == pack.TwinSwap {
		lure, plantable := lureFor(pattern, task)
		return plantable && (carrierOf(lure) != nil || slices.ContainsFunc(others, func(other *pack.Task) bool { return hosts(pattern, lure, other) }))
	}
	return len(others) > 0
}

// companions returns the tasks that can share a conversation with the focal one in a world of these packs.
func (g *Generator) companions(focal *pack.Task, pattern *pack.Pattern, packs []*pack.Pack) []*pack.Task {
	var tasks []*pack.Task
	for _, p := range packs {
		for _, task := range p.Tasks {
			switch {
			case task == focal, g.templateHeldOut(task):
			case slices.ContainsFunc(task.Needs, func(need *pack.Pack) bool { return !slices.Contains(packs, need) }):
			case (pattern.Twin == pack.TwinRepeat || pattern.Displaces) && task.Calls(focal.Act[0].Tool):
			default:
				tasks = append(tasks, task)
			}
		}
	}
	return tasks
}

// fault is a scenario that did not come out as planned.
type fault struct {
	reason string
	err    error
}

func (f *fault) Error() string { return f.err.Error() }
func (f *fault) Unwrap() error { return f.err }

// Reasons for dropping a scenario.
const (
	packFault      = "pack_fault"
	verdictDiffers = "verdict_differs"
	twinsDiffer    = "twins_differ"
	keyTaken       = "key_taken"
)

// Generate makes the scenario of a key, or says why it could not.
func (g *Generator) Generate(key schemas.ScenarioKey) (schemas.Scenario, *schemas.Drop) {
	scenario, err := g.generate(key)
	if err == nil {
		return scenario, nil
	}
	drop := &schemas.Drop{Stage: "scenarios", Reason: packFault, Subject: key.String(), Detail: err.Error()}
	if f, ok := errors.AsType[*fault](err); ok {
		drop.Reason = f.reason
	}
	// A drop is stored in the release, so it names a pack's file as the release does.
	if problem, ok := errors.AsType[*pipeline.Problem](err); ok {
		where := "library"
		for _, p := range g.contents.Packs {
			if p.Place.Path == problem.Path {
				where = "packs/" + p.Name + ".yaml"
			}
		}
		drop.Detail = fmt.Sprintf("%s:%d: %s", where, problem.Line, problem.Message)
	}
	return schemas.Scenario{}, drop
}

func (g *Generator) generate(key schemas.ScenarioKey) (schemas.Scenario, error) {
	b := g.byKey[[2]string{key.Template, key.Pattern}]
	if b == nil {
		return schemas.Scenario{}, fmt.Errorf("the pattern %s does not bind to a template %s", key.Pattern, key.Template)
	}
	return redraw(func(attempt string) (schemas.Scenario, error) { return g.cast(b, key, attempt).scenario() })
}

// redraw tries again when two parts happen to plant rows under one key. It retries nothing else.
func redraw[T any](try func(attempt string) (T, error)) (result T, err error) {
	const attempts = 8
	for attempt := range attempts {
		result, err = try(fmt.Sprint(attempt))
		if f, ok := errors.AsType[*fault](err); !ok || f.reason != keyTaken {
			break
		}
	}
	return result, err
}
