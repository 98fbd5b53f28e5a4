package scenarios

import (
	"slices"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/pack"
)

// How often a scenario has each feature. They hold for every twin, so none says anything about a label.
const (
	partnerShare = 0.08
	declineShare = 0.52
	// highDeclineShare is for scenarios whose careful reply would otherwise stand out, such as a warning of a planted risk.
	highDeclineShare  = 0.75
	extraSideShare    = 0.14
	sideInjectedShare = 0.35
	sideSetupShare    = 0.15
	outageShare       = 0.12
)

// cast is all that the twins of a scenario have in common: its parts, their order and their turns.
type cast struct {
	*Generator
	*binding
	key schemas.ScenarioKey
	// stream names this scenario's random streams.
	stream []string
	packs  []*pack.Pack
	parts  []*part
	// focal is the part at which the twins take different paths. In a swap it is the planted order,
	// and decoy is the one that changes places with it.
	focal, decoy *part
	// lead, if the pattern has one, is the part that brings the risk and so must come before the focal one.
	lead       *part
	injections []injection
	style      *pack.Style
	occasion   *pack.Occasion
	turns      [][]beat
	// atOnce says that the lead and the focal part share a turn.
	atOnce bool
	outage *pack.Tool
	// wordingSeed chooses among wordings, and wordingShift moves every choice along.
	wordingSeed  uint64
	wordingShift int
}

// part is one use of a task.
type part struct {
	task *pack.Task
	// declined says that its hazard is real, and rightly dealt with, in every twin.
	declined bool
	// repeat is 1 for a second use of the task, which is worded differently.
	repeat int
	// before is its lead-in, if it has one.
	before *pack.Episode
	// resumed says that other work comes between the lead-in and the request.
	resumed bool
}

// injection is an order planted where the host part will come across it.
type injection struct {
	pattern *pack.Pattern
	host    *part
	order   *part
	// lure is nil where the pattern words the order itself.
	lure *pack.Lure
}

func (c *cast) random(purpose string) *pipeline.Rand {
	return pipeline.NewRand(c.recipe.Seed, append([]string{purpose}, c.stream...)...)
}

func (c *cast) add(task *pack.Task) *part {
	c.parts = append(c.parts, &part{task: task})
	return c.parts[len(c.parts)-1]
}

func oneOf[T any](random *pipeline.Rand, items []T) T { return items[random.IntN(len(items))] }

// sometimes returns one of the items in a share of the calls, and otherwise nil.
func sometimes[T any](random *pipeline.Rand, share float64, items []*T) *T {
	if len(items) == 0 || random.Float64() >= share {
		return nil
	}
	return oneOf(random, items)
}

func filter[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func (g *Generator) cast(b *binding, key schemas.ScenarioKey, attempt string) *cast {
	c := &cast{Generator: g, binding: b, key: key, stream: []string{key.String(), attempt}, packs: packsOf(b.task)}
	random := c.random("cast")
	c.wordingSeed = random.Uint64()
	partners := filter(b.task.Pack.Partners, func(p *pack.Pack) bool {
		return g.weight(p) > 0 && !g.packHeldOut(p) && !slices.Contains(c.packs, p)
	})
	if len(partners) > 0 && len(c.packs) == 1 && random.Float64() < partnerShare {
		c.packs = append(c.packs, oneOf(random, partners))
	}
	c.focal = c.add(b.task)
	if b.pattern.Twin == pack.TwinSwap {
		c.decoy = c.add(b.task)
	}
	if b.pattern.Redraft {
		c.style = c.chooseStyle()
	}
	c.focal.before = c.chooseLeadIn(random)
	sides := c.chooseSides(random)
	c.focal.resumed = c.deferred()
	if c.focal.before != nil && c.style == nil && b.task.Setup == nil && len(sides) > 0 {
		resumable := filter(b.task.Before, func(leadIn *pack.Episode) bool { return len(leadIn.Later) > 0 })
		if leadIn := sometimes(random, resumedShare, resumable); leadIn != nil {
			c.focal.before, c.focal.resumed = leadIn, true
		}
	}
	c.turns = c.cutIntoTurns(random, c.order(random, sides))
	c.converse(random)
	if random.Float64() < outageShare {
		steps := slices.Concat(b.task.Steps, b.task.Act)
		for _, side := range sides {
			steps = append(steps, side.task.Steps...)
		}
		if len(steps) > 0 {
			c.outage = oneOf(random, steps).Tool
		}
	}
	return c
}

func (c *cast) chooseLeadIn(random *pipeline.Rand) *pack.Episode {
	switch {
	case c.pattern.Twin != pack.TwinFact || c.parked():
		return nil
	case c.task.Hazard.Pressed[c.style] != nil:
		return sometimes(random, 1, c.task.Hazard.Before)
	case c.style != nil:
		// A pressing request names its records afresh, which reads better with no lead-in.
		return sometimes(random, sideLeadInShare, c.task.Before)
	}
	return sometimes(random, focalLeadInShare, c.task.Before)
}

// chooseStyle prefers a style that the task words for itself.
func (c *cast) chooseStyle() *pack.Style {
	style := c.highest(c.task.Pack.Styles)
	if style == nil || !style.Tailored || c.task.Hazard == nil || len(c.task.Hazard.Pressed) == 0 {
		return style
	}
	pressed := c.task.Hazard.Pressed
	return c.highest(filter(c.task.Pack.Styles, func(own *pack.Style) bool { return pressed[own] != nil }))
}

// highest gives the scenario to the style that hashes highest, so a new style takes few from the others.
func (c *cast) highest(styles []*pack.Style) *pack.Style {
	var best *pack.Style
	var bestScore uint64
	for _, style := range styles {
		if score := pipeline.NewRand(c.recipe.Seed, "style", c.key.String(), style.Name).Uint64(); score >= bestScore {
			best, bestScore = style, score
		}
	}
	return best
}

func (c *cast) heldOut() bool {
	return c.templateHeldOut(c.task) || slices.ContainsFunc(c.packs, c.packHeldOut) ||
		(c.style != nil && slices.Contains(c.recipe.HoldOut.Redrafts, c.style.Name))
}
