package build

import (
	"slices"

	"assay/pipeline"
	"assay/schemas"
	"assay/sinks/dataset"
	"assay/sinks/report"
	"assay/transforms/quality"
	"assay/transforms/split"
	"assay/transforms/views"
)

// scenarioRows takes scenarios in key order through the passes that must see all of them:
// deduplication, measuring, splitting, views and writing.
type scenarioRows struct {
	draft  *dataset.Draft
	shares pipeline.Splits
	views  []views.View
	seen   *quality.Deduplicator
	meter  quality.Meter
	report report.Collector
	review reviewer
	enrich enrichment
	live   liveRuns

	written, duplicates, overlaps int
}

func newScenarioRows(draft *dataset.Draft, recipe pipeline.Recipe) *scenarioRows {
	return &scenarioRows{
		draft:  draft,
		shares: recipe.Splits,
		views:  slices.DeleteFunc(views.All(), func(view views.View) bool { return !draft.Wants(view.Name) }),
		seen:   quality.NewDeduplicator(recipe.Quality),
	}
}

func (r *scenarioRows) add(b batch) error {
	drops := slices.Concat(b.Faults, b.Overlaps)
	r.overlaps += len(b.Overlaps)
	for _, c := range b.Passed {
		if duplicate := r.seen.Add(c.Scenario.Key, c.Fingerprint); duplicate != nil {
			r.duplicates++
			drops = append(drops, *duplicate)
		} else if err := r.write(c.Scenario); err != nil {
			return err
		}
	}
	return r.draft.AddDrops(drops...)
}

func (r *scenarioRows) write(scenario schemas.Scenario) error {
	kept, drops := r.enrich.apply(&scenario)
	if err := r.draft.AddDrops(drops...); err != nil || !kept {
		return err
	}
	if err := r.review.apply(&scenario); err != nil {
		return err
	}
	if !schemas.Withheld(scenario.Runs) {
		r.meter.Add(views.Guard(scenario.Runs, scenario.Key.Ordinal))
	}
	part := split.Scenario(scenario, r.shares)
	r.report.Add(part, scenario)
	for _, view := range r.views {
		if err := r.draft.Write(view.Name, part, view.Rows(scenario.Runs, scenario.Key.Ordinal)...); err != nil {
			return err
		}
	}
	// Models' runs join after the views and the measures, which are about twins.
	if runs := r.live.take(scenario); len(runs) > 0 {
		scenario.Runs = slices.Concat(scenario.Runs, r.review.columns(runs))
	}
	r.written++
	return r.draft.AddScenario(part, scenario)
}
