package chains

import (
	"sync"
	"testing"

	"assay/data"
	"assay/pipeline"
	"assay/schemas"
	"assay/sources/packs"
	"assay/sources/starter"
	"assay/transforms/sim"
)

var builtin = sync.OnceValues(func() (*sim.Library, error) {
	docs, err := packs.Load(pipeline.PackChoice{Builtin: true})
	if err != nil {
		return nil, err
	}
	return sim.Load(docs)
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func defaultRecipe() pipeline.Recipe {
	return must(pipeline.LoadRecipe(schemas.Document{Path: "recipe.yaml", Text: string(must(data.Files.ReadFile("recipe.yaml")))}, ""))
}

// newEngine has the built-in packs, or only those named.
func newEngine(t testing.TB, only ...string) *Engine {
	t.Helper()
	recipe := defaultRecipe()
	recipe.Packs.Only = only
	return must(New(must(builtin()), substances(), recipe))
}

var substances = sync.OnceValue(func() (all []schemas.Substance) {
	for _, dossier := range must(starter.Load()).Substances {
		all = append(all, dossier.Substance)
	}
	return all
})
