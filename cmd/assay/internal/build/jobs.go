package build

import (
	"context"
	"encoding/json"

	"assay/cmd/assay/internal/facts"
	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/sim"
)

// work is the Work of a stage.
type work[In, Out any] = func(context.Context, In) (Out, error)

// none is the extra of a job that needs nothing from an earlier stage.
type none = struct{}

// setup is all that a worker is told about a build. It holds no local path, endpoint or key.
type setup[Extra any] struct {
	// Recipe is in JSON.
	Recipe     []byte
	Documents  []schemas.Document
	Benchmarks []schemas.Benchmark
	Substances []schemas.Substance
	Sources    []schemas.Source
	Extra      Extra
}

// newJob lets a stage run on workers. Keep the result in a package-level variable, and call it to get
// the stage's Remote. On a worker, prepare makes the stage's Work from the recipe, library and
// benchmarks of in, the substances and sources of known, and extra, which is plain data.
func newJob[Extra, In, Out any](name string, prepare func(in inputs, known facts.Facts, extra Extra) (work[In, Out], error)) func(inputs, facts.Facts, Extra) *pipeline.Remote[In, Out] {
	job := pipeline.NewJob(name, func(s setup[Extra]) (_ work[In, Out], err error) {
		in := inputs{benchmarks: s.Benchmarks}
		if err := json.Unmarshal(s.Recipe, &in.recipe); err != nil {
			return nil, err
		}
		if in.library, err = sim.Load(s.Documents); err != nil {
			return nil, err
		}
		return prepare(in, facts.Facts{Substances: s.Substances, Sources: s.Sources}, s.Extra)
	})
	return func(in inputs, known facts.Facts, extra Extra) *pipeline.Remote[In, Out] {
		return job.With(func() (setup[Extra], error) {
			portable := in.recipe.Portable()
			// A worker has the facts, and an address that they came from may hold a token.
			portable.Lists, portable.PubChem = nil, pipeline.PubChemSettings{}
			recipe, err := json.Marshal(portable)
			return setup[Extra]{recipe, sim.Documents(in.library), in.benchmarks, known.Substances, known.Sources, extra}, err
		})
	}
}
