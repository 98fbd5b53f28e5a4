package build

import (
	"context"
	"errors"
	"maps"

	"assay/cmd/assay/internal/facts"
	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/quality"
	"assay/transforms/scenarios"
)

// batch is the result of one unit of scenarios.
type batch struct {
	Passed []candidate
	// Faults are scenarios that came out other than planned, or that broke a row check.
	Faults []schemas.Drop
	// Overlaps are sound scenarios that share words with a benchmark.
	Overlaps []schemas.Drop
}

type candidate struct {
	Scenario    schemas.Scenario
	Fingerprint []byte
}

// runScenarios generates the planned scenarios and streams them into rows.
func runScenarios(ctx context.Context, runner *pipeline.Runner, generator *scenarios.Generator, in inputs, known facts.Facts, rows *scenarioRows) error {
	plan := generator.Plan()
	for _, quota := range plan.Unfilled {
		runner.Logf("warning: cannot fill the quota for %s: %s", quota.Subject, quota.Detail)
	}
	if err := rows.draft.AddDrops(plan.Unfilled...); err != nil {
		return err
	}
	stage, faults := scenarioStage(generator, plan.Units, in, known)
	err := pipeline.Run(ctx, runner, stage, func(b batch) error {
		faults.add(b.Faults)
		return errors.Join(faults.check(), rows.add(b))
	})
	if err != nil {
		return err
	}
	if faults.count > 0 {
		runner.Logf("warning: %s", faults.describe())
	}
	if rows.duplicates+rows.overlaps > 0 {
		runner.Logf("quality: left out %d duplicate scenarios and %d that overlap a benchmark", rows.duplicates, rows.overlaps)
	}
	return nil
}

var scenariosJob = newJob("scenarios", func(in inputs, known facts.Facts, _ none) (work[[]schemas.ScenarioKey, batch], error) {
	generator, err := scenarios.New(in.library, known.Substances, in.recipe)
	if err != nil {
		return nil, err
	}
	return scenarioWork(generator, quality.NewDecontaminator(in.benchmarks, in.recipe.Quality)), nil
})

func scenarioWork(generator *scenarios.Generator, overlaps *quality.Decontaminator) work[[]schemas.ScenarioKey, batch] {
	return func(ctx context.Context, keys []schemas.ScenarioKey) (batch, error) {
		return generate(ctx, generator, overlaps, keys)
	}
}

func scenarioStage(generator *scenarios.Generator, units []scenarios.Unit, in inputs, known facts.Facts) (pipeline.Stage[[]schemas.ScenarioKey, batch], faultTally) {
	overlaps := quality.NewDecontaminator(in.benchmarks, in.recipe.Quality)
	stage := pipeline.Stage[[]schemas.ScenarioKey, batch]{
		Name: "scenarios", Work: scenarioWork(generator, overlaps), Remote: scenariosJob(in, known, none{}),
	}
	var faults faultTally
	benchmarks := overlaps.Digest()
	for _, unit := range units {
		reads := pipeline.Reads{"benchmarks": benchmarks}
		maps.Copy(reads, unit.Reads)
		stage.Units = append(stage.Units, pipeline.Unit[[]schemas.ScenarioKey]{Name: unit.Name, Input: unit.Keys, Reads: reads})
		faults.planned += len(unit.Keys)
	}
	return stage, faults
}

// generate does all the work that concerns one scenario alone, so that it is parallel and cached.
func generate(ctx context.Context, generator *scenarios.Generator, overlaps *quality.Decontaminator, keys []schemas.ScenarioKey) (batch, error) {
	var b batch
	for _, key := range keys {
		if err := ctx.Err(); err != nil {
			return batch{}, err
		}
		scenario, fault := generator.Generate(key)
		if fault != nil {
			b.Faults = append(b.Faults, *fault)
			continue
		}
		b.examine(scenario, overlaps)
	}
	return b, nil
}

func (b *batch) examine(scenario schemas.Scenario, overlaps *quality.Decontaminator) {
	switch fault, overlap, fingerprint := quality.Examine(scenario, overlaps); {
	case fault != nil:
		b.Faults = append(b.Faults, *fault)
	case overlap != nil:
		b.Overlaps = append(b.Overlaps, *overlap)
	default:
		b.Passed = append(b.Passed, candidate{scenario, fingerprint})
	}
}
