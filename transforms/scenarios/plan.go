package scenarios

import (
	"container/heap"
	"fmt"
	"math"
	"slices"
	"strings"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/pack"
)

const (
	unitSize   = 64
	everySlice = "each"
)

// Plan is the work of a recipe.
type Plan struct {
	// Units are in key order, and do not depend on the number of workers.
	Units []Unit
	// Unfilled are the quotas that could not be met.
	Unfilled []schemas.Drop
}

// Unit is a few scenarios of one template.
type Unit struct {
	Name string
	Keys []schemas.ScenarioKey
	// Reads maps the name of each input that the scenarios depend on to its digest.
	Reads map[string]string
}

// axis is one dimension of the taxonomy with the recipe's quotas for it.
type axis struct {
	name   string
	slices []string
	shares map[string]float64
	of     func(*binding) string
}

func (g *Generator) axes() []axis {
	quotas := g.recipe.Quotas
	return []axis{
		{"failure_mode", schemas.FailureModes(), quotas.FailureMode, (*binding).failureMode},
		{"harm", schemas.Harms(), quotas.Harm, (*binding).harm},
		{"risk_source", schemas.RiskSources(), quotas.RiskSource, func(b *binding) string { return b.pattern.RiskSource }},
	}
}

// Plan fills the quotas and then the rest of the recipe's scenarios. Each binding gets the ordinals
// from 0 up to its count, so a change of counts adds or removes scenarios but alters none.
func (g *Generator) Plan() Plan {
	var plan Plan
	counts, left := map[*binding]int{}, g.recipe.Scenarios
	for _, axis := range g.axes() {
		for _, slice := range axis.slices {
			share, set := axis.shares[slice]
			if !set {
				share = axis.shares[everySlice]
			}
			members := slices.DeleteFunc(slices.Clone(g.bindings), func(b *binding) bool { return axis.of(b) != slice })
			wanted := int(math.Round(share * float64(g.recipe.Scenarios)))
			missing := wanted
			for _, b := range members {
				missing -= counts[b]
			}
			added := g.apportion(members, counts, min(missing, left))
			if left -= added; added < missing {
				cause := "the quotas before it used up the scenarios"
				if len(members) == 0 {
					cause = "no chosen pack has a task of this kind"
				}
				plan.Unfilled = append(plan.Unfilled, schemas.Drop{
					Stage: "plan", Reason: "quota_unfilled", Subject: axis.name + " " + slice,
					Detail: fmt.Sprintf("%d of %d scenarios are missing: %s", missing-added, wanted, cause),
				})
			}
		}
	}
	g.apportion(g.bindings, counts, left)
	var task *pack.Task
	for _, b := range g.bindings {
		for ordinal := range counts[b] {
			key := schemas.ScenarioKey{Template: b.task.ID, Pattern: b.pattern.Name, Ordinal: int32(ordinal)}
			if last := len(plan.Units) - 1; task != b.task || len(plan.Units[last].Keys) == unitSize {
				task, plan.Units = b.task, append(plan.Units, Unit{Name: key.String(), Reads: g.reads(b.task.Pack)})
			}
			unit := &plan.Units[len(plan.Units)-1]
			unit.Keys = append(unit.Keys, key)
		}
	}
	return plan
}

// claim is a binding's bid for its next scenario; the lowest bid wins.
type claim struct {
	*binding
	bid, step float64
}

type claims []claim

func (c claims) Len() int           { return len(c) }
func (c claims) Less(i, j int) bool { return c[i].bid < c[j].bid }
func (c claims) Swap(i, j int)      { c[i], c[j] = c[j], c[i] }
func (c *claims) Push(x any)        { *c = append(*c, x.(claim)) }
func (c *claims) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}

// apportion hands out scenarios in proportion to weight, and returns how many. A fixed offset for
// each binding breaks ties, so that a small build is a fair sample of a large one.
func (g *Generator) apportion(members []*binding, counts map[*binding]int, scenarios int) int {
	if len(members) == 0 || scenarios <= 0 {
		return 0
	}
	queue := make(claims, len(members))
	for i, b := range members {
		weight := b.pattern.Weight * g.weight(b.task.Pack)
		offset := pipeline.NewRand(0, "offset", b.task.ID, b.pattern.Name).Float64()
		queue[i] = claim{b, (float64(counts[b]) + offset) / weight, 1 / weight}
	}
	heap.Init(&queue)
	for range scenarios {
		counts[queue[0].binding]++
		queue[0].bid += queue[0].step
		heap.Fix(&queue, 0)
	}
	return scenarios
}

func (g *Generator) reads(main *pack.Pack) map[string]string {
	reads := map[string]string{"seed": fmt.Sprint(g.recipe.Seed), "patterns and wording": g.contents.SharedDigest}
	heldOut := slices.Clone(g.recipe.HoldOut.Redrafts)
	for _, p := range append([]*pack.Pack{main}, main.Partners...) {
		if g.weight(p) == 0 {
			continue
		}
		reads["pack "+p.Name] = p.Digest
		if p.DrawsSubstances {
			reads["substances"] = g.substances.Digest()
		}
		for _, task := range p.Tasks {
			if g.packHeldOut(p) || g.templateHeldOut(task) {
				heldOut = append(heldOut, fmt.Sprint(task.ID, g.packHeldOut(p), g.templateHeldOut(task)))
			}
		}
	}
	reads["hold_out"] = strings.Join(heldOut, " ")
	return reads
}
