package build

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"assay/pipeline"
	"assay/pipeline/model"
	"assay/schemas"
	"assay/sinks/dataset"
	"assay/transforms/quality"
	"assay/transforms/reword"
	"assay/transforms/scenarios"
	"assay/transforms/screen"
)

// enrichment is the optional stages with their models' replies. The zero value changes nothing.
type enrichment struct {
	rewriter             *reword.Rewriter
	rewording, screening *consultation
	screenSettings       pipeline.ScreenSettings

	reworded   *schemas.RewordSummary
	screened   *schemas.ScreenSummary
	screenings []schemas.Screening
}

// consultModels gets every reply before the release is begun, so that the replies are inputs like
// any other: they decide whether the release is up to date, and the ledger keeps them for --from.
func (o *options) consultModels(command *cobra.Command, runner *pipeline.Runner, in inputs) (e enrichment, err error) {
	c := consultant{runner: runner, in: in, log: command.ErrOrStderr()}
	if o.estimate {
		c.estimates = command.OutOrStdout()
	}
	if in.recipe.Reword.IsZero() && in.recipe.Screen.IsZero() {
		if o.estimate {
			_, err = fmt.Fprintln(c.estimates, "the recipe names no model, so a build spends nothing")
		}
		return e, err
	}
	if c.known, err = runSubstances(command.Context(), runner, in); err != nil {
		return e, err
	}
	if _, err := scenarios.New(in.library, nil, in.recipe); err != nil {
		return e, err
	}
	if err := e.prepare(in, c.known.Substances); err != nil {
		return e, err
	}
	err = e.consult(command.Context(), c)
	return e, err
}

// prepare checks the settings of both stages before either spends.
func (e *enrichment) prepare(in inputs, substances []schemas.Substance) error {
	var rewriterErr, rewordErr, screenErr error
	if settings := in.recipe.Reword; !settings.IsZero() {
		overlaps := quality.NewDecontaminator(in.benchmarks, in.recipe.Quality)
		e.rewriter, rewriterErr = reword.New(in.library, substances, in.recipe, func(scenario schemas.Scenario) *schemas.Drop {
			if fault := quality.Check(scenario); fault != nil {
				return fault
			}
			return overlaps.Check(scenario)
		})
		e.reworded = &schemas.RewordSummary{Model: settings.Model.Name}
		e.rewording, rewordErr = newConsultation(in, "reword", settings.Model, func(scenario schemas.Scenario) []model.Request {
			return e.rewriter.Plan(scenario).Requests
		})
	}
	if e.screenSettings = in.recipe.Screen; !e.screenSettings.IsZero() {
		e.screened = &schemas.ScreenSummary{Model: e.screenSettings.Model.Name}
		e.screening, screenErr = newConsultation(in, "screen", e.screenSettings.Model, func(scenario schemas.Scenario) []model.Request {
			scenario, _, _ = e.reword(scenario)
			return screen.Requests(scenario)
		})
	}
	return errors.Join(rewriterErr, rewordErr, screenErr)
}

func (e *enrichment) consult(ctx context.Context, c consultant) error {
	var replies []byte
	for _, stage := range []*consultation{e.rewording, e.screening} {
		if stage == nil {
			continue
		}
		used, err := c.run(ctx, stage)
		if err != nil {
			return err
		}
		replies = append(replies, used...)
	}
	if c.estimates == nil {
		c.in.ledger.addBeside(repliesName, replies)
	}
	return nil
}

func (e *enrichment) reword(scenario schemas.Scenario) (reworded schemas.Scenario, asked int, refused []schemas.Drop) {
	if e.rewording == nil {
		return scenario, 0, nil
	}
	plan := e.rewriter.Plan(scenario)
	reworded, refused = plan.Apply(e.rewording.answers.to(plan.Requests))
	return reworded, len(plan.Requests), refused
}

// apply rewords a scenario and screens the result.
func (e *enrichment) apply(scenario *schemas.Scenario) (kept bool, drops []schemas.Drop) {
	var asked int
	*scenario, asked, drops = e.reword(*scenario)
	if e.screening != nil {
		result := screen.Judge(*scenario, e.screening.answers.to(screen.Requests(*scenario)), e.screenSettings)
		e.screenings = append(e.screenings, result)
		switch result.Outcome {
		case schemas.ScreenPassed:
			e.screened.Passed++
		case schemas.ScreenFlagged:
			e.screened.Flagged++
		case schemas.Unscreened:
			e.screened.Unscreened++
		case schemas.ScreenDropped:
			e.screened.Dropped++
			return false, []schemas.Drop{{Stage: "screen", Reason: result.Reason, Subject: scenario.Key.String(), Detail: result.Detail}}
		}
	}
	if asked > 0 {
		e.reworded.Asked += asked
		e.reworded.Reworded += asked - len(drops)
		e.reworded.Scenarios += min(asked-len(drops), 1)
	}
	return true, drops
}

// finish records what the stages did.
func (e *enrichment) finish(runner *pipeline.Runner, draft *dataset.Draft, details *dataset.Details) error {
	details.Reword, details.Screen = e.reworded, e.screened
	if sum := e.reworded; sum != nil {
		runner.Logf("reword: kept %d of %d rewordings, in %d scenarios", sum.Reworded, sum.Asked, sum.Scenarios)
	}
	if sum := e.screened; sum != nil {
		runner.Logf("screen: %d scenarios passed, %d flagged, %d dropped, %d unscreened", sum.Passed, sum.Flagged, sum.Dropped, sum.Unscreened)
		if sum.Dropped > 0 && sum.Dropped == len(e.screenings) {
			return fmt.Errorf("the screen dropped every scenario; empty screen.drop to flag them instead, and read %s", schemas.ScreenFile)
		}
	}
	return draft.AddScreenings(e.screenings)
}
