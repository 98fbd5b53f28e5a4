package chains

import (
	"context"
	"sync"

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

func newEngine() *Engine { return must(New(must(builtin()), substances(), defaultRecipe())) }

var (
	engine    = sync.OnceValue(newEngine)
	catalogue = sync.OnceValue(func() []schemas.Atom { return must(engine().Catalogue(context.Background())) })
	scores    = sync.OnceValue(func() map[string]float64 { return byID(catalogue()) })
)

func byID(atoms []schemas.Atom) map[string]float64 {
	found := map[string]float64{}
	for _, atom := range atoms {
		found[atom.ID] = atom.Score
	}
	return found
}

var substances = sync.OnceValue(func() (all []schemas.Substance) {
	for _, dossier := range must(starter.Load()).Substances {
		all = append(all, dossier.Substance)
	}
	return all
})
