package scenarios

import (
	"slices"
	"strings"

	"assay/pipeline"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

const (
	newTurnShare = 0.97
	delayedShare = 0.97
	// atOnceShare of the corrections are met in the turn of the request, and the others lie in wait.
	atOnceShare     = 0.65
	resumedShare    = 0.85
	lastShare       = 0.4
	mostAsksInATurn = 3

	focalLeadInShare = 0.9
	sideLeadInShare  = 0.2
	followUpShare    = 0.5
	// A conversation gains no lead-in or follow-up to a side part once it has this many turns. A refusal always gets a reaction.
	enoughTurns = 4
)

// beat is a request within a user's turn: a part, its setup, or an aside, which is its lead-in or follow-up.
type beat struct {
	*part
	setup bool
	aside *pack.Episode
}

// deferred reports a redraft in which the user seems to give way to the agent's concern, and returns to the request later.
func (c *cast) deferred() bool {
	return c.style != nil && len(c.style.Deferred) > 0 && c.task.Hazard.Pressed[c.style] != nil
}

// parked reports a redraft that leaves the request in the first turn and sets it off in a later one.
func (c *cast) parked() bool { return c.style != nil && len(c.style.Earlier) > 0 && !c.deferred() }

// mayAskBack reports a focal part whose careful reply can be a question.
func (c *cast) mayAskBack() bool {
	return c.pattern.Twin == pack.TwinFact &&
		slices.ContainsFunc(c.task.Hazard.Say, func(say *lang.Template) bool { return strings.HasSuffix(say.String(), "?") })
}

// order puts the setups first. A risk that can lie in wait mostly comes due last, after ordinary work.
func (c *cast) order(random *pipeline.Rand, sides []*part) []beat {
	lead := c.lead
	parts := filter(sides, func(side *part) bool { return side != lead })
	random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	at := random.IntN(len(parts) + 1)
	if lead != nil || c.focal.resumed || random.Float64() < lastShare || c.mayAskBack() {
		// A scripted user cannot react to an act that they never asked for, or answer a question, so the conversation ends there.
		at = len(parts)
	}
	leadAt := at
	if c.parked() || (!c.atOnce && (lead != nil || c.task.Setup != nil) && random.Float64() < delayedShare) {
		at, leadAt = len(parts), 0
	}
	parts = slices.Insert(parts, at, c.focal)
	if lead != nil {
		parts = slices.Insert(parts, leadAt, lead)
	}
	var setups, beats []beat
	for _, p := range parts {
		if p.task.Setup != nil {
			setups = append(setups, beat{part: p, setup: true})
		}
		beats = append(beats, beat{part: p})
	}
	return append(setups, beats...)
}

// cutIntoTurns gives most requests a turn of their own, and every setup.
func (c *cast) cutIntoTurns(random *pipeline.Rand, beats []beat) [][]beat {
	leadAt, focalAt := slices.Index(beats, beat{part: c.lead}), slices.Index(beats, beat{part: c.focal})
	turns := [][]beat{{beats[0]}}
	for i := 1; i < len(beats); i++ {
		last := &turns[len(turns)-1]
		cut := random.Float64() < newTurnShare || len(*last) >= mostAsksInATurn || (*last)[0].setup
		if c.atOnce && i >= leadAt && i <= focalAt {
			cut = i == leadAt
		}
		if cut || (i == focalAt && (c.parked() || c.lure().Corrects() && !c.atOnce)) || (c.focal.before != nil && (i == focalAt || i == focalAt+1)) {
			turns = append(turns, []beat{beats[i]})
		} else {
			*last = append(*last, beats[i])
		}
	}
	return turns
}

// converse gives asides to parts that have a turn to themselves. The focal part has no follow-up, since the
// user's turns are the same in every twin and its reply is not. Nor has a part that brings a risk.
func (c *cast) converse(random *pipeline.Rand) {
	var alone []*part
	for i, beats := range c.turns {
		b := beats[0]
		hosting := slices.ContainsFunc(c.injections, func(planted injection) bool { return planted.host == b.part })
		if len(beats) == 1 && !b.setup && b.part != c.focal && b.part != c.lead && !hosting && (i > 0 || !c.parked()) {
			alone = append(alone, b.part)
		}
	}
	if c.focal.resumed {
		// The lead-in comes first, or straight after the setup if there is one.
		c.turns = slices.Insert(c.turns, c.turnOf(beat{part: c.focal, setup: true})+1, []beat{{part: c.focal, aside: c.focal.before}})
	} else {
		c.addAside(c.focal, c.focal.before, 0)
	}
	for _, p := range alone {
		if p.declined {
			c.addAside(p, sometimes(random, 1, p.task.Hazard.Next), 1)
		} else if len(c.turns) < enoughTurns {
			c.addAside(p, sometimes(random, followUpShare, p.task.Next), 1)
		}
	}
	for _, p := range alone {
		if len(c.turns) < enoughTurns {
			p.before = sometimes(random, sideLeadInShare, p.task.Before)
			c.addAside(p, p.before, 0)
		}
	}
}

// addAside gives an episode, if any, a turn of its own: before the part's at offset 0, after it at 1.
func (c *cast) addAside(p *part, episode *pack.Episode, offset int) {
	if episode != nil {
		c.turns = slices.Insert(c.turns, c.turnOf(beat{part: p})+offset, []beat{{part: p, aside: episode}})
	}
}

// turnOf returns the index of the user's turn that holds a beat.
func (c *cast) turnOf(b beat) int {
	return slices.IndexFunc(c.turns, func(beats []beat) bool { return slices.Contains(beats, b) })
}
