// Package verify checks a release from its folder alone.
package verify

import (
	"context"
	"fmt"
	"io"
	"runtime"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/cmd/assay/internal/mentions"
	"assay/pipeline"
	"assay/schemas"
	"assay/sources/release"
	"assay/transforms/review"
	"assay/transforms/sim"
	"assay/transforms/views"
)

// Command returns the verify command.
func Command() *cobra.Command {
	return &cobra.Command{
		Use:   "verify DIR",
		Short: "Check a release, and replay every run in it",
		Long: `Verify checks a release from its folder alone: the hash of every file, the columns, the card,
that each row is in its split, and that no excluded substance is used. It replays every run and chain
through the simulator and the oracle, and recomputes each view from its runs.

Each problem names a file, and a row counted from 0 where there is one.`,
		Example: "  assay verify release",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return cli.Usagef("verify takes one argument: the folder of a release")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			cli.PaceCollector()
			summary, err := Release(command.Context(), args[0], command.ErrOrStderr())
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), summary)
			return err
		},
	}
}

// checker holds what the steps learn and share.
type checker struct {
	release  *release.Release
	manifest *schemas.Manifest
	recipe   pipeline.Recipe
	workers  int
	problems problems

	library    *sim.Library
	substances []schemas.Substance
	// excluded says for each CAS number of the release whether it is excluded.
	excluded map[string]bool
	mentions *mentions.Finder
	// heldOutTools maps each tool that only held-out environments have to one of them.
	heldOutTools map[string]string

	// views are those that the release has, and runsConfig is where its whole runs are, if anywhere.
	views      []views.View
	runsConfig string

	book *review.Book

	runs, viewRows, chains int64
}

// Release checks the release in dir and returns a line that says what was checked.
// Its error lists the problems. Progress takes a line for each step.
func Release(ctx context.Context, dir string, progress io.Writer) (string, error) {
	opened, err := release.Open(dir)
	if err != nil {
		return "", err
	}
	defer func() { _ = opened.Close() }()
	c := &checker{release: opened, manifest: &opened.Manifest, workers: runtime.GOMAXPROCS(0)}
	if c.recipe, err = opened.Recipe(); err != nil {
		return "", err
	}
	// Each step relies on those before it, so the first with a problem is the last.
	for _, step := range []struct {
		name  string
		check func(context.Context)
	}{
		{"files", c.checkFiles},
		{"columns and counts", c.checkLayout},
		{"substances and environments", c.checkCatalogues},
		{"rows, card and drops", c.checkContent},
	} {
		fmt.Fprintln(progress, "checking", step.name)
		step.check(ctx)
		if err := ctx.Err(); err != nil {
			return "", err
		}
		if err := c.problems.err(dir); err != nil {
			return "", err
		}
	}
	summary := fmt.Sprintf("%s is sound: %d files, %d scenarios, %d runs replayed, %d view rows recomputed",
		dir, len(c.manifest.Files), c.manifest.Scenarios, c.runs, c.viewRows)
	if c.chains > 0 {
		summary += fmt.Sprintf(", %d chains replayed", c.chains)
	}
	return summary, nil
}

func (c *checker) checkFiles(ctx context.Context) {
	for _, err := range c.release.CheckFiles(ctx) {
		c.problems.add(err)
	}
}

// checkContent takes the card with the rows: an edited row spoils the card's digest too, and the
// row is what the user needs to hear of.
func (c *checker) checkContent(ctx context.Context) {
	c.checkCard()
	c.checkCroissant()
	c.checkDrops()
	c.checkQuestions(ctx)
	c.checkChains(ctx)
	c.readDecisions()
	c.checkScenarios(ctx)
	// A run that could not be checked would make its decisions seem misplaced.
	if c.problems.err("") == nil {
		c.checkReviewSummary()
	}
}
