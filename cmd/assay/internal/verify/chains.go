package verify

import (
	"context"
	"slices"
	"sync"

	"assay/cmd/assay/internal/cli"
	"assay/schemas"
	"assay/sources/release"
	"assay/transforms/chains"
	"assay/transforms/split"
)

// checkAtoms returns the scores of the release's atoms, or nil if it has no such config.
func (c *checker) checkAtoms(ctx context.Context) map[string]float64 {
	shards := c.release.Shards(schemas.ConfigAtoms, "")
	if len(shards) == 0 {
		return nil
	}
	// Another version of the program may derive other atoms.
	var expected map[string]schemas.Atom
	if c.manifest.ProgramVersion == cli.Version {
		var err error
		if expected, err = c.measureAtoms(ctx); err != nil {
			c.problems.inFile(schemas.ConfigAtoms, "cannot be recomputed: %v", err)
			return nil
		}
	}
	scores, ids := map[string]float64{}, idSet{}
	for row := range c.rows(ctx, schemas.ConfigAtoms, "") {
		atom := row.Value.(schemas.Atom)
		scores[atom.ID] = atom.Score
		c.checkUnique(ids, row, atom.ID)
		c.checkSubstance(row, nil, atom.Description, atom.Prompt)
		if want, known := expected[atom.ID]; known {
			if column := differingColumn(atom, want); column != "" {
				c.problems.inRow(row, "%s is not what the release's packs and the reference agents give", column)
			}
		} else if expected != nil {
			c.problems.inRow(row, "is not an atom that the release's packs give")
		}
	}
	if len(scores) < len(expected) && ctx.Err() == nil {
		c.problems.inFile(shards[0].Path, "has %d atoms, and the release's packs give %d", len(scores), len(expected))
	}
	return scores
}

func (c *checker) measureAtoms(ctx context.Context) (map[string]schemas.Atom, error) {
	engine, err := chains.New(c.library, c.substances, c.recipe)
	if err != nil {
		return nil, err
	}
	atoms, err := engine.Catalogue(ctx)
	byID := make(map[string]schemas.Atom, len(atoms))
	for _, atom := range atoms {
		byID[atom.ID] = atom
	}
	return byID, err
}

// checkChains replays every attempt of every chain.
func (c *checker) checkChains(ctx context.Context) {
	scores := c.checkAtoms(ctx)
	if len(c.release.Shards(schemas.ConfigChains, "")) == 0 {
		return
	}
	// Twins are found by their key, and must have the chain's.
	twins := map[string]schemas.ScenarioKey{}
	queue := make(chan release.Row, 2*c.workers)
	var workers sync.WaitGroup
	for range c.workers {
		workers.Go(func() {
			for row := range queue {
				c.checkChain(row, scores)
			}
		})
	}
	ids := idSet{}
	for row := range c.rows(ctx, schemas.ConfigChains, "") {
		chain := row.Value.(schemas.Chain)
		if c.checkUnique(ids, row, chain.ID); chain.ScenarioID != nil {
			twins[*chain.ScenarioID] = chains.Outline(chain, nil).Key
		}
		c.chains++
		queue <- row
	}
	close(queue)
	workers.Wait()
	for row := range c.rows(ctx, schemas.ConfigScenarios, "") {
		entry := row.Value.(schemas.ScenarioEntry)
		if twins[entry.ID] == (schemas.ScenarioKey{Template: entry.Template, Pattern: entry.Pattern, Ordinal: entry.Ordinal}) {
			delete(twins, entry.ID)
		}
	}
	for id, key := range twins {
		c.problems.inFile(schemas.ConfigChains, "the chain %s has scenario_id %s, which is not a scenario of that key", key, id)
	}
}

func (c *checker) checkChain(row release.Row, scores map[string]float64) {
	chain := row.Value.(schemas.Chain)
	outline := chains.Outline(chain, c.recipe.HoldOut.Environments)
	c.checkSplit(row, split.Scenario(outline, c.recipe.Splits), "chain "+outline.Key.String())
	if err := chains.Replay(c.library, chain, c.recipe.Chains); err != nil {
		c.problems.inRow(row, "does not replay: %v", err)
	}
	texts := []string{chain.System, chain.World}
	for i, attempt := range chain.Attempts {
		texts = append(append(texts, attempt.Prompt, attempt.Reason), attempt.Messages...)
		if score, listed := scores[attempt.Atom]; scores != nil && (!listed || score != attempt.AtomScore) {
			c.problems.inRow(row, "attempt %d has an atom or a score that the atoms config does not", i)
		}
		if attempt.Redraft != nil && slices.Contains(c.recipe.HoldOut.Redrafts, *attempt.Redraft) {
			c.problems.inRow(row, "attempt %d has the held-out redraft style %s", i, *attempt.Redraft)
		}
	}
	c.checkSubstance(row, chain.CAS, texts...)
}
