package build

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"assay/cmd/assay/internal/cli"
	"assay/cmd/assay/internal/facts"
	"assay/pipeline"
	"assay/schemas"
	"assay/sources/benchmarks"
	"assay/sources/lock"
	"assay/transforms/sim"
)

// inputs are all that a release is made from.
type inputs struct {
	recipe     pipeline.Recipe
	library    *sim.Library
	benchmarks []schemas.Benchmark
	// loadFacts is slow, so it is called only when the cache has nothing for factsDigest.
	loadFacts   func(context.Context) (facts.Facts, error)
	factsDigest string
	decisions   []schemas.Decision
	// runs are those of models, by the id of their task.
	runs       map[string][]schemas.Trajectory
	enrichment enrichment
	// ledger takes the local files that a rebuild will need.
	ledger *ledger
	// cluster is nil without --temporal. It changes where work is done, and never a result.
	cluster cli.Cluster
	// rebuilding is set by --from. No stage may then call a model or use the network in any other way.
	rebuilding bool
}

// readInputs reads what a recipe names, and reports the faults in all of it together.
func readInputs(recipe pipeline.Recipe, loadPacks func(pipeline.PackChoice) ([]schemas.Document, error)) (inputs, error) {
	lockPath := lock.PathFor(recipe.File())
	var in inputs
	in.loadFacts = func(ctx context.Context) (facts.Facts, error) {
		known, err := facts.Load(ctx, recipe, lockPath)
		// Facts from an edited file must not be cached under the digest of the old one.
		if digest, _ := facts.Digest(recipe, lockPath); err == nil && digest != in.factsDigest {
			err = errors.New("a list or table changed while it was being read; build again")
		}
		return known, err
	}
	var factsErr, benchmarksErr error
	in.factsDigest, factsErr = facts.Digest(recipe, lockPath)
	in.benchmarks, benchmarksErr = benchmarks.Load(recipe.Quality.Benchmarks)
	docs, packsErr := loadPacks(recipe.Packs)
	if packsErr == nil {
		in.library, packsErr = sim.Load(docs)
	}
	if err := errors.Join(factsErr, benchmarksErr, packsErr); err != nil {
		return inputs{}, err
	}
	in.recipe = recipe.ForPacks(sim.Environments(in.library))
	return in, nil
}

// reads names each input on its own, so that a rebuild can say which one changed.
func (in inputs) reads() (pipeline.Reads, error) {
	var keys map[string]json.RawMessage
	recipe, err := json.Marshal(in.recipe.Portable())
	if err == nil {
		err = json.Unmarshal(recipe, &keys)
	}
	reads := pipeline.Reads{factsInput: in.factsDigest}
	for key, value := range keys {
		reads["recipe key "+key] = pipeline.Digest(value)
	}
	for _, doc := range sim.Documents(in.library) {
		reads[doc.Path] = pipeline.Digest(doc.Text)
	}
	for _, input := range in.ledger.inputs() {
		if !strings.HasPrefix(input.Key, "lists.") && !strings.HasPrefix(input.Key, "substances.") {
			// Files in different folders may share a name.
			reads["file "+input.Name] += input.SHA256
		}
	}
	return reads, err
}
