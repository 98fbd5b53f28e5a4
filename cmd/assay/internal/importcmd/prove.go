package importcmd

import (
	"errors"
	"regexp"
	"slices"

	"assay/cmd/assay/internal/cli"
	"assay/data"
	"assay/pipeline"
	"assay/schemas"
	"assay/sources/packs"
	"assay/transforms/quality"
	"assay/transforms/scenarios"
	"assay/transforms/sim"
)

// examplePath is the pack that a model is shown. Every proof has it too, since a generator needs one pack that yields scenarios.
const examplePath = "import/example.yaml"

// prover does to one pack what `assay lint` does.
type prover struct {
	shared     []schemas.Document
	recipe     pipeline.Recipe
	substances []schemas.Substance
	// taken are the names of the packs that ship with the program.
	taken []string
}

var packLine = regexp.MustCompile(`(?m)^pack: *["']?(\w+)`)

func newProver() (prover, error) {
	example, exampleErr := data.Files.ReadFile(examplePath)
	shared, sharedErr := packs.Load(pipeline.PackChoice{})
	builtin, builtinErr := packs.Load(pipeline.PackChoice{Builtin: true})
	recipe, recipeErr := cli.LoadRecipe("")
	recipe.HoldOut = pipeline.HoldOut{}
	p := prover{shared: append(shared, schemas.Document{Path: "data/" + examplePath, Text: string(example)}), recipe: recipe}
	for _, doc := range slices.Concat(builtin, p.shared) {
		if found := packLine.FindStringSubmatch(doc.Text); found != nil {
			p.taken = append(p.taken, found[1])
		}
	}
	return p, errors.Join(exampleErr, sharedErr, builtinErr, recipeErr)
}

// proof is what a pack holds, and what is wrong with it.
type proof struct {
	environment schemas.Environment
	source      *schemas.Source
	problems    []error
}

func (p prover) load(name, text string) (*sim.Library, proof) {
	library, err := sim.Load(append(slices.Clip(p.shared), schemas.Document{Path: name + ".yaml", Text: text}))
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return nil, proof{problems: joined.Unwrap()}
	} else if err != nil {
		return nil, proof{problems: []error{err}}
	}
	environments := sim.Environments(library)
	at := slices.IndexFunc(environments, func(e schemas.Environment) bool { return e.Name == name })
	if at < 0 {
		return nil, proof{problems: []error{errors.New("this must be a pack, with the line `pack: " + name + "`")}}
	}
	loaded := proof{environment: environments[at]}
	if sources := sim.Sources(library); len(sources) > 0 {
		loaded.source = &sources[0]
	}
	return library, loaded
}

func (p prover) prove(name, text string, samples int) proof {
	library, result := p.load(name, text)
	if library == nil {
		return result
	}
	generator, err := scenarios.New(library, p.substances, p.recipe)
	if err != nil {
		return proof{problems: []error{err}}
	}
	result.problems = generator.Prove(name, samples, quality.Check)
	return result
}
