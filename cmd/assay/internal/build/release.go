package build

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/schemas"
	"assay/sinks/dataset"
	"assay/transforms/quality"
	"assay/transforms/scenarios"
	"assay/transforms/sim"
	"assay/transforms/views"
)

// ensureRelease builds a release unless out already holds it, and returns a summary for the user.
func ensureRelease(ctx context.Context, runner *pipeline.Runner, in inputs, out string) (string, error) {
	reads, err := in.reads()
	if err != nil {
		return "", err
	}
	over := sayIfWaiting(runner, out)
	err = dataset.Settle(ctx, out)
	over()
	if err != nil {
		return "", explainFullDisk(out, err)
	}
	summary := out + " is up to date; nothing to do"
	_, err = runner.Ensure(pipeline.Product{
		Name:  "release",
		Reads: reads,
		Check: func(receipt string) error { return checkIntact(out, receipt) },
		Make: func() (string, error) {
			manifest, err := writeRelease(ctx, runner, in, out)
			if err != nil {
				return "", err
			}
			summary = summarise(out, manifest)
			return receiptFor(manifest), nil
		},
	})
	return summary, explainFullDisk(out, err)
}

// writeRelease is the order of the stages.
func writeRelease(ctx context.Context, runner *pipeline.Runner, in inputs, out string) (*schemas.Manifest, error) {
	known, err := runSubstances(ctx, runner, in)
	if err != nil {
		return nil, err
	}
	// A name that no pack has is reported before any work is done.
	if _, err := scenarios.New(in.library, nil, in.recipe); err != nil {
		return nil, err
	}
	over := sayIfWaiting(runner, out)
	draft, err := dataset.Begin(ctx, out, in.recipe.Portable(), slices.Concat(in.recipe.Configs, views.Added(in.recipe.Views)))
	over()
	if err != nil {
		return nil, err
	}
	defer draft.Discard()
	if err := writeCatalogues(draft, in.library, known); err != nil {
		return nil, err
	}
	rows := newScenarioRows(draft, in.recipe)
	rows.enrich = in.enrichment
	rows.review = newReviewer(draft, in.decisions)
	rows.live = newLiveRuns(in, known.Substances)
	generator, err := runChains(ctx, runner, in, known, rows.chainSink(in.recipe))
	if err != nil {
		return nil, err
	}
	if err := runScenarios(ctx, runner, generator, in, known, rows); err != nil {
		return nil, err
	}
	if err := rows.finishRuns(runner); err != nil {
		return nil, err
	}
	// The slowest measure takes one core for a while, and the questions fill the others.
	measured := make(chan schemas.QualityReport, 1)
	go func() { measured <- rows.meter.Report(in.recipe.Quality.Limits) }()
	if err := runQuestions(ctx, runner, draft, in, known); err != nil {
		return nil, err
	}
	report := <-measured
	runner.Logf("quality: %s", strings.TrimSpace(quality.Summary(report)))
	if err := quality.Enforce(report); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	details := dataset.Details{
		ProgramVersion: cli.Version, SimulatorVersion: sim.Version, Quality: &report,
		Sources: slices.Concat(known.Sources, sim.Sources(in.library)), Views: map[string]string{},
	}
	details.Report = rows.report.Render
	if details.Review, err = rows.review.finish(runner); err != nil {
		return nil, err
	}
	if err := rows.enrich.finish(runner, draft, &details); err != nil {
		return nil, err
	}
	details.Inputs = in.ledger.inputs()
	for _, view := range rows.views {
		details.Views[view.Name] = view.Description
	}
	return draft.Commit(details)
}

func summarise(out string, manifest *schemas.Manifest) string {
	lines := []string{fmt.Sprintf("wrote %s: version %s, %d scenarios", out, manifest.Version, manifest.Scenarios)}
	for _, config := range manifest.Configs {
		lines = append(lines, fmt.Sprintf("  %-13s %7d rows", config.Name, config.Rows))
	}
	dropped := 0
	for _, drops := range manifest.Drops {
		dropped += drops.Count
	}
	if dropped > 0 {
		lines = append(lines, fmt.Sprintf("  %-13s %7d inputs and rows, each with its reason in %s", "left out", dropped, schemas.DropsFile))
	}
	return strings.Join(lines, "\n")
}
