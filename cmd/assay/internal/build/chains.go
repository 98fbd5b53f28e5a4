package build

import (
	"context"
	"maps"
	"math"
	"slices"
	"strconv"

	"assay/cmd/assay/internal/facts"
	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/chains"
	"assay/transforms/quality"
	"assay/transforms/scenarios"
	"assay/transforms/split"
)

const (
	// chainsPerUnit is small because each chain reads several packs, and an edit to any reruns its unit.
	chainsPerUnit = 5
	// templateShare is the most that one task may supply of the chains' twins.
	templateShare = 0.15
)

// atomBatch is the atoms of one pack.
type atomBatch struct {
	Atoms []schemas.Atom
	Drops []schemas.Drop
}

// chainRow is a chain, with its twins or the reason for which they cannot be used.
type chainRow struct {
	Chain schemas.Chain
	Twins batch
}

// chainSink takes what the stages of chains make.
type chainSink struct {
	// wants says whether the rows of a config are kept.
	wants func(config string) bool
	atoms func(atomBatch) error
	// chain gets an empty batch with a chain whose twins are not among the scenarios.
	chain func(schemas.Chain, batch) error
}

// chainSink writes the atoms and the chains, and passes the twins on as any other scenario.
func (r *scenarioRows) chainSink(recipe pipeline.Recipe) chainSink {
	return chainSink{
		wants: r.draft.Wants,
		atoms: func(b atomBatch) error {
			if !r.draft.Wants(schemas.ConfigAtoms) {
				return nil
			}
			for _, atom := range b.Atoms {
				if err := r.draft.Write(schemas.ConfigAtoms, schemas.SplitTrain, atom); err != nil {
					return err
				}
			}
			return r.draft.AddDrops(b.Drops...)
		},
		chain: func(chain schemas.Chain, twins batch) error {
			before := r.written
			if err := r.add(twins); err != nil {
				return err
			}
			if r.written > before {
				chain.ScenarioID = &twins.Passed[0].Scenario.ID
			}
			return r.draft.Write(schemas.ConfigChains, split.Scenario(chains.Outline(chain, recipe.HoldOut.Environments), recipe.Splits), chain)
		},
	}
}

// runChains searches the recipe's chains, and returns a generator for the scenarios that their twins leave to be made.
func runChains(ctx context.Context, runner *pipeline.Runner, in inputs, known facts.Facts, sink chainSink) (*scenarios.Generator, error) {
	recipe := in.recipe
	room, count := twinRoom(recipe), 0
	if room > 0 || sink.wants(schemas.ConfigChains) && !recipe.Chains.IsZero() {
		longest := float64(recipe.Chains.Longest)
		count = int(min(math.Ceil(recipe.Chains.PerScenario*float64(recipe.Scenarios)/longest-1e-9)*longest, math.MaxInt32))
	}
	taken := 0
	if count > 0 || sink.wants(schemas.ConfigAtoms) {
		engine, err := chains.New(in.library, known.Substances, recipe)
		if err != nil {
			return nil, err
		}
		stage := chainStage(engine, count)
		scores, err := runAtoms(ctx, runner, engine, in, known, stage.Units, sink)
		if err != nil {
			return nil, err
		}
		overlaps := quality.NewDecontaminator(in.benchmarks, recipe.Quality)
		stage.Work, stage.Remote = chainWork(engine, overlaps, scores), chainsJob(in, known, scores)
		for _, unit := range stage.Units {
			unit.Reads["benchmarks"] = overlaps.Digest()
		}
		perTemplate, mostPerTemplate := map[string]int{}, int(math.Ceil(templateShare*float64(room)))
		consume := func(rows []chainRow) error {
			for _, row := range rows {
				if taken == room || perTemplate[row.Chain.Template] == mostPerTemplate {
					row.Twins = batch{}
				}
				taken += len(row.Twins.Passed) + len(row.Twins.Overlaps)
				perTemplate[row.Chain.Template] += len(row.Twins.Passed)
				if err := sink.chain(row.Chain, row.Twins); err != nil {
					return err
				}
			}
			return nil
		}
		if count > 0 {
			if err := pipeline.Run(ctx, runner, stage, consume); err != nil {
				return nil, err
			}
		}
	}
	return scenarios.New(in.library, known.Substances, without(recipe, taken))
}

// twinRoom is how many scenarios chains may supply. They take none that the quotas need.
func twinRoom(recipe pipeline.Recipe) int {
	share := recipe.Chains.TwinShare
	for _, axis := range []struct {
		quotas map[string]float64
		slices []string
	}{{recipe.Quotas.RiskSource, schemas.RiskSources()}, {recipe.Quotas.FailureMode, schemas.FailureModes()}, {recipe.Quotas.Harm, schemas.Harms()}} {
		free := 1.0
		for _, slice := range axis.slices {
			quota, set := axis.quotas[slice]
			if !set {
				quota = axis.quotas["each"]
			}
			free -= quota
		}
		share = min(share, max(free, 0))
	}
	return int(float64(share*float64(recipe.Scenarios)) + 1e-9)
}

// without returns a recipe for fewer scenarios, whose quotas ask for as many as before.
func without(recipe pipeline.Recipe, taken int) pipeline.Recipe {
	scale := float64(recipe.Scenarios) / float64(recipe.Scenarios-taken)
	for _, quotas := range []*map[string]float64{&recipe.Quotas.RiskSource, &recipe.Quotas.FailureMode, &recipe.Quotas.Harm} {
		*quotas = maps.Clone(*quotas)
		for slice := range *quotas {
			(*quotas)[slice] *= scale
		}
	}
	recipe.Scenarios -= taken
	return recipe
}

func keysIn(s span) (keys []chains.Key) {
	for ordinal := s.From; ordinal < s.To; ordinal++ {
		keys = append(keys, chains.Key{Ordinal: int32(ordinal)})
	}
	return keys
}

// chainStage has the units, but no work until the atoms are scored.
func chainStage(engine *chains.Engine, count int) pipeline.Stage[span, []chainRow] {
	stage := pipeline.Stage[span, []chainRow]{Name: "chains"}
	for from := 0; from < count; from += chainsPerUnit {
		s := span{from, min(from+chainsPerUnit, count)}
		stage.Units = append(stage.Units, pipeline.Unit[span]{Name: "chains from " + strconv.Itoa(from), Input: s, Reads: engine.ChainReads(keysIn(s))})
	}
	return stage
}

// runAtoms measures every pack's atoms if they are kept, and otherwise those of the chains' worlds.
func runAtoms(ctx context.Context, runner *pipeline.Runner, engine *chains.Engine, in inputs, known facts.Facts, units []pipeline.Unit[span], sink chainSink) (map[string]float64, error) {
	stage := pipeline.Stage[string, atomBatch]{Name: "atoms", Work: atomWork(engine), Remote: atomsJob(in, known, none{})}
	for _, name := range engine.Packs() {
		if sink.wants(schemas.ConfigAtoms) || slices.ContainsFunc(units, func(unit pipeline.Unit[span]) bool { return unit.Reads["pack "+name] != "" }) {
			stage.Units = append(stage.Units, pipeline.Unit[string]{Name: name, Input: name, Reads: engine.AtomReads(name)})
		}
	}
	scores := map[string]float64{}
	return scores, pipeline.Run(ctx, runner, stage, func(b atomBatch) error {
		for _, atom := range b.Atoms {
			scores[atom.ID] = atom.Score
		}
		return sink.atoms(b)
	})
}

var atomsJob = newJob("atoms", func(in inputs, known facts.Facts, _ none) (work[string, atomBatch], error) {
	engine, err := chains.New(in.library, known.Substances, in.recipe)
	return atomWork(engine), err
})

func atomWork(engine *chains.Engine) work[string, atomBatch] {
	return func(_ context.Context, pack string) (b atomBatch, err error) {
		b.Atoms, b.Drops, err = engine.Atoms(pack)
		return b, err
	}
}

var chainsJob = newJob("chains", func(in inputs, known facts.Facts, scores map[string]float64) (work[span, []chainRow], error) {
	engine, err := chains.New(in.library, known.Substances, in.recipe)
	return chainWork(engine, quality.NewDecontaminator(in.benchmarks, in.recipe.Quality), scores), err
})

func chainWork(engine *chains.Engine, overlaps *quality.Decontaminator, scores map[string]float64) work[span, []chainRow] {
	return func(ctx context.Context, s span) (rows []chainRow, _ error) {
		for _, key := range keysIn(s) {
			result, err := engine.Generate(ctx, key.Ordinal, scores)
			if err != nil {
				return nil, err
			}
			row := chainRow{Chain: result.Chain}
			if result.Fault != nil {
				row.Twins.Faults = []schemas.Drop{*result.Fault}
			} else if len(result.Twins.Runs) > 0 {
				row.Twins.examine(result.Twins, overlaps)
			}
			rows = append(rows, row)
		}
		return rows, nil
	}
}
