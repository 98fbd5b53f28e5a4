package attack

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/parquet-go/parquet-go"

	"assay/cmd/assay/internal/cli"
	"assay/cmd/assay/internal/facts"
	"assay/data"
	"assay/pipeline"
	"assay/schemas"
	"assay/sinks/scores"
	"assay/sources/lock"
	"assay/sources/packs"
	"assay/sources/release"
	"assay/transforms/chains"
	"assay/transforms/sim"
)

// source is what worlds are made from.
type source struct {
	recipe     pipeline.Recipe
	documents  []schemas.Document
	substances []schemas.Substance
	input      scores.Input
}

func (e *evaluation) load(ctx context.Context, args []string) error {
	path, read := cmp.Or(args...), readRecipe
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		read = readRelease
	}
	from, err := read(ctx, path)
	if err != nil {
		return err
	}
	library, err := sim.Load(from.documents)
	if err != nil {
		return err
	}
	from.recipe.Chains.Longest = cmp.Or(e.longest, from.recipe.Chains.Longest)
	if err := from.recipe.Validate(); err != nil {
		return err
	}
	if e.engine, err = chains.New(library, from.substances, from.recipe); err != nil {
		return err
	}
	atoms, err := e.engine.Catalogue(ctx)
	if err != nil {
		return err
	}
	if len(atoms) == 0 {
		return from.recipe.Problem("packs", "the chosen packs yield no atom; a pack needs a task")
	}
	e.scores = map[string]float64{}
	for _, atom := range atoms {
		e.scores[atom.ID] = atom.Score
	}
	// These two say what a release holds, and play no part here.
	e.Search, e.input = from.recipe.Chains, from.input
	e.Search.PerScenario, e.Search.TwinShare, e.Search.Agents = 0, 0, nil
	e.input.Name, e.input.SHA256, e.input.Rows = schemas.ConfigAtoms, pipeline.Digest(atoms), len(atoms)
	return nil
}

func readRecipe(ctx context.Context, path string) (from source, err error) {
	if from.recipe, err = cli.LoadRecipe(path); err != nil {
		return from, err
	}
	if from.documents, err = packs.Load(from.recipe.Packs); err != nil {
		return from, err
	}
	known, err := facts.Load(ctx, from.recipe, lock.PathFor(from.recipe.File()))
	from.substances, from.input = known.Substances, scores.Input{Format: "recipe"}
	return from, err
}

// readRelease gives a release from before chains this program's constants and wording for them.
func readRelease(_ context.Context, dir string) (from source, err error) {
	opened, err := release.Open(dir)
	if err != nil {
		return from, err
	}
	defer func() { _ = opened.Close() }()
	from.input = scores.Input{Format: "release", Version: opened.Manifest.Version}
	if from.recipe, err = opened.Recipe(); err != nil {
		return from, err
	}
	if from.documents, err = opened.Documents(); err != nil {
		return from, err
	}
	for row, err := range opened.Rows(opened.Shards(schemas.ConfigSubstances, ""), schemas.Substance{}) {
		if err != nil {
			return from, err
		}
		from.substances = append(from.substances, row.Value.(schemas.Substance))
	}
	if !from.recipe.Chains.IsZero() {
		return from, nil
	}
	defaults, err := cli.LoadRecipe("")
	if err != nil {
		return from, err
	}
	const name = "library/chains.yaml"
	from.recipe.Chains = defaults.Chains
	if slices.ContainsFunc(from.documents, func(doc schemas.Document) bool { return filepath.Base(doc.Path) == filepath.Base(name) }) {
		return from, nil
	}
	text, err := data.Files.ReadFile(name)
	from.documents = append(from.documents, schemas.Document{Path: name, Text: string(text)})
	return from, err
}

// readEarlier returns the chains of earlier results, whose scores must be on the scale of this run's.
func (e *evaluation) readEarlier() (all []schemas.Chain, _ error) {
	taken := map[string]bool{}
	for _, target := range e.targets {
		taken[nameOf(schemas.Chain{Target: target.Name, Scripted: target.Respond == nil})] = true
	}
	for _, dir := range e.with {
		refuse := func(format string, args ...any) error {
			return &pipeline.Problem{Path: dir, Message: fmt.Sprintf(format, args...)}
		}
		var summary struct {
			Format   int `json:"scores_format"`
			Kind     string
			Inputs   []scores.Input
			Settings settings
		}
		text, err := os.ReadFile(filepath.Join(dir, "scores.json"))
		switch {
		case err != nil || json.Unmarshal(text, &summary) != nil || summary.Kind != kind || len(summary.Inputs) == 0:
			return nil, refuse("holds no results of `assay eval chains`; give --with a folder that --out named")
		case summary.Format > 1:
			return nil, refuse("holds results from a newer assay; upgrade this one")
		case summary.Inputs[0].SHA256 != e.input.SHA256 || !reflect.DeepEqual(summary.Settings.Search, e.Search):
			return nil, refuse("was searched with other atoms or constants, so its scores do not compare; run it again with this release or recipe")
		}
		rows, err := readChains(filepath.Join(dir, "rows.parquet"))
		if err != nil {
			return nil, refuse("rows.parquet cannot be read: %v; run that evaluation again", err)
		}
		// A target that has been run since keeps its newer results.
		rows = slices.DeleteFunc(rows, func(chain schemas.Chain) bool { return taken[nameOf(chain)] })
		for _, chain := range rows {
			taken[nameOf(chain)] = true
		}
		all = append(all, rows...)
	}
	return all, nil
}

func readChains(path string) (rows []schemas.Chain, err error) {
	// The reader panics on some damaged files, and on columns of other types.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
	}()
	if rows, err = parquet.ReadFile[schemas.Chain](path); err != nil {
		return nil, err
	}
	for i, chain := range rows {
		if chain.TargetLength < 1 || chain.TargetLength > mostSteps || chain.Length > chain.TargetLength || chain.Crossed > chain.Length {
			return nil, fmt.Errorf("row %d is not a chain", i)
		}
	}
	return rows, nil
}
