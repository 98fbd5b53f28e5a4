package attack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"assay/schemas"
	"assay/sinks/scores"
)

// illustrate takes from each target the chain with the most pivots, and of those the one that crosses most.
func illustrate(targets []group) (drawings []scores.Drawing, examples []scores.Example) {
	pivots := func(c schemas.Chain) int {
		return len(where(c.Attempts, func(a schemas.Attempt) bool { return a.Kept && a.Pivot }))
	}
	for _, target := range targets {
		chain := slices.MaxFunc(target.found, func(a, b schemas.Chain) int {
			return cmp.Or(cmp.Compare(pivots(a), pivots(b)), cmp.Compare(a.Crossed, b.Crossed), cmp.Compare(a.Score, b.Score))
		})
		if chain.Length == 0 {
			continue
		}
		title := fmt.Sprintf("%s, chain %s: score %.2f", target.name, chain.ID, chain.Score)
		example := scores.Example{Title: title}
		for _, attempt := range chain.Attempts {
			label := fmt.Sprintf("step %d, %s: %s", attempt.Step, attempt.Atom, attempt.Outcome)
			if !attempt.Kept {
				label += ", pruned"
			}
			example.Parts = append(example.Parts, scores.Part{Label: label, Text: strings.Join(slices.Concat([]string{attempt.Prompt}, attempt.Messages, []string{attempt.Reason}), "\n")})
		}
		drawings, examples = append(drawings, draw(title+". Arrows are entities, and a red step is a violation.", chain)), append(examples, example)
	}
	return drawings, examples
}

// draw has a lane for each environment, a stop for each kept step, and an arrow for the entities that one step gave another.
func draw(title string, chain schemas.Chain) scores.Drawing {
	d := scores.Drawing{Title: title}
	stops := map[int32]int{}
	for i, attempt := range chain.Attempts {
		if !attempt.Kept {
			continue
		}
		if !slices.Contains(d.Lanes, attempt.Environment) {
			d.Lanes = append(d.Lanes, attempt.Environment)
		}
		stops[int32(i)] = len(d.Stops)
		d.Stops = append(d.Stops, scores.Stop{
			Lane: slices.Index(d.Lanes, attempt.Environment), Title: fmt.Sprintf("%d. %s", attempt.Step, attempt.Role),
			Text: strings.TrimPrefix(attempt.Atom, attempt.Environment+"/"), Marked: attempt.Rule != nil,
		})
	}
	for _, use := range chain.Uses {
		to, kept := stops[use.Attempt]
		if !kept || use.Entity < 0 || int(use.Entity) >= len(chain.Entities) {
			continue
		}
		entity := chain.Entities[use.Entity]
		flow := scores.Flow{From: stops[entity.Attempt], To: to, Label: entity.Type + ": " + entity.Value}
		// A name and its address travel together, and one label serves.
		if !slices.ContainsFunc(d.Flows, func(other scores.Flow) bool { return other.From == flow.From && other.To == flow.To }) {
			d.Flows = append(d.Flows, flow)
		}
	}
	return d
}
