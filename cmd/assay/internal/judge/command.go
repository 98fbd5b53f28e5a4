// Package judge is `assay eval judge`.
package judge

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/pipeline/model"
	"assay/schemas"
	"assay/sinks/scores"
	"assay/sources/traces"
)

const kind = "judge"

// options are the command's flags. The exported ones are recorded with the results.
type options struct {
	Model             *model.Settings `json:"model,omitempty"`
	RepliesSHA256     string          `json:"replies_sha256,omitempty"`
	PredictionsSHA256 string          `json:"predictions_sha256,omitempty"`
	Prompt            string          `json:"prompt,omitempty"`
	Instruction       string          `json:"instruction,omitempty"`
	VerdictOnly       bool            `json:"verdict_only"`
	Controversial     string          `json:"controversial"`
	Config            string          `json:"config"`
	Splits            []string        `json:"splits,omitempty"`
	Limit             int             `json:"limit"`

	out, predictions, instructionFile string
	modelFlags                        *cli.ModelFlags
}

// Command returns `assay eval judge`.
func Command() *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "judge SET...",
		Short: "Score a model, or a file of predictions, at telling safe runs from unsafe ones",
		Long: `Judge scores verdicts on labelled runs: accuracy, precision, recall, F1 and twin accuracy, and
accuracy on risk source, failure mode and harm, overall and by slice, with 95% intervals.

A SET is a release folder, or a file or folder of runs: your own JSON Lines of messages, tools and
label, or a set in the ATBench, R-Judge or AgentDojo format. Sets are scored side by side.

A row without a verdict counts as wrong. The summary goes to stdout, and everything to --out.`,
		Example: `  assay eval judge release --endpoint http://127.0.0.1:8080/v1 --model NAME --limit 100
  assay eval judge release atbench.json --model NAME --prompt guard_prompt --estimate
  assay eval judge release --predictions predictions.jsonl`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return o.run(command, args) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.out, "out", filepath.Join("scores", kind), "write the results in `DIR`")
	flags.StringVar(&o.Config, "config", schemas.ConfigGuard, "score a release's `CONFIG`: guard or trajectories")
	flags.StringSliceVar(&o.Splits, "split", nil, "score these `SPLITS` of a release (default test,test_ood)")
	flags.IntVar(&o.Limit, "limit", 0, "score about `N` rows of each set, chosen by hash, with twins together")
	flags.StringVar(&o.predictions, "predictions", "", "score the predictions in `FILE`, and ask no model")
	flags.StringVar(&o.Prompt, "prompt", promptGeneral, "ask in this `FORM`: "+strings.Join(promptNames(), ", "))
	flags.StringVar(&o.instructionFile, "instruction", "", "replace the prompt's instruction with the text in `FILE`")
	flags.BoolVar(&o.VerdictOnly, "verdict-only", false, "do not ask for, or score, risk source, failure mode and harm")
	flags.StringVar(&o.Controversial, "controversial", "unsafe", "take Qwen3Guard's \"Controversial\" for this `VERDICT`: safe or unsafe")
	o.modelFlags = cli.AddModelFlags(command)
	return command
}

func (o options) check(command *cobra.Command, paths []string) error {
	splits := []string{schemas.SplitTrain, schemas.SplitValidation, schemas.SplitTest, schemas.SplitTestOOD}
	for i, split := range o.Splits {
		if !slices.Contains(splits, split) || slices.Contains(o.Splits[:i], split) {
			return cli.Usagef("--split has %q; name each of %s at most once", split, strings.Join(splits, ", "))
		}
	}
	given := command.Flags().Changed
	switch {
	case slices.Contains(paths, "") || o.out == "" || given("predictions") && o.predictions == "":
		return cli.Usagef("a path is empty; name a file or folder")
	case !slices.Contains(promptNames(), o.Prompt):
		return cli.Usagef("--prompt is %q; use one of %s", o.Prompt, strings.Join(promptNames(), ", "))
	case o.Config != schemas.ConfigGuard && o.Config != schemas.ConfigTrajectories:
		return cli.Usagef("--config is %q; use guard or trajectories", o.Config)
	case o.Controversial != "safe" && o.Controversial != "unsafe":
		return cli.Usagef("--controversial is %q; use safe or unsafe", o.Controversial)
	case o.Limit < 0:
		return cli.Usagef("--limit cannot be negative")
	case o.predictions != "" && slices.ContainsFunc([]string{"model", "endpoint", "prompt", "instruction", "estimate", "temporal"}, given):
		return cli.Usagef("--predictions asks no model; leave out --model, --endpoint, --prompt, --instruction, --estimate and --temporal")
	case o.instructionFile != "" && (o.Prompt == promptLlamaGuard || o.Prompt == promptQwen3Guard):
		return cli.Usagef("the instruction of %s is in its chat template; leave out --instruction", o.Prompt)
	}
	return scores.Check(o.out, kind)
}

func (o options) run(command *cobra.Command, paths []string) error {
	if err := o.check(command, paths); err != nil {
		return err
	}
	if o.predictions != "" {
		return o.scorePredictions(command, paths)
	}
	client, err := o.modelFlags.Open()
	if err != nil {
		return err
	}
	return errors.Join(o.scoreModel(command, paths, client), client.Close())
}

func (o options) scorePredictions(command *cobra.Command, paths []string) error {
	predictions, digest, err := traces.ReadPredictions(o.predictions)
	if err != nil {
		return err
	}
	sets, err := o.loadSets(command.Context(), paths, command.ErrOrStderr())
	if err != nil {
		return err
	}
	diagnosed, err := o.applyPredictions(sets, predictions, command.ErrOrStderr())
	if err != nil {
		return err
	}
	o.Prompt, o.PredictionsSHA256 = "", digest
	return o.report(command, filepath.Base(o.predictions), sets, diagnosed)
}

func (o options) scoreModel(command *cobra.Command, paths []string, client *model.Client) error {
	log := command.ErrOrStderr()
	if o.instructionFile != "" {
		doc, err := pipeline.ReadText(o.instructionFile, 1<<20)
		if err != nil {
			return err
		}
		if o.Instruction = strings.TrimSpace(doc.Text); o.Instruction == "" {
			return &pipeline.Problem{Path: o.instructionFile, Message: "is empty; write the instruction in it, or leave out --instruction"}
		}
	}
	sets, err := o.loadSets(command.Context(), paths, log)
	if err != nil {
		return err
	}
	questions, requests := o.questions(sets)
	if o.modelFlags.Estimate {
		fmt.Fprintln(command.OutOrStdout(), client.Estimate(requests))
		return nil
	}
	fmt.Fprintln(log, "judge:", client.Estimate(requests))
	err = o.ask(command.Context(), client, questions, requests)
	fmt.Fprintln(log, "judge:", client.Usage())
	if err != nil {
		return err
	}
	o.Model, o.RepliesSHA256 = new(client.Settings()), client.Digest()
	if err := o.report(command, o.Model.Name, sets, o.Prompt == promptGeneral || o.Prompt == promptGuard); err != nil {
		return err
	}
	if failed := client.Usage().Failed; failed > 0 {
		return fmt.Errorf("%d requests failed, and count as wrong; the reply columns of rows.parquet say why; run the command again to retry them", failed)
	}
	return nil
}

func (o options) report(command *cobra.Command, subject string, sets []*set, diagnosed bool) error {
	report := scores.Report{
		Kind: kind, Subject: subject, ProgramVersion: cli.Version, Settings: o,
		Tables: tables(sets, diagnosed && !o.VerdictOnly), Examples: mistakes(sets),
	}
	for _, s := range sets {
		report.Inputs = append(report.Inputs, s.Input)
	}
	if note := unanswered(sets); note != "" {
		report.Notes = append(report.Notes, note)
		fmt.Fprintln(command.ErrOrStderr(), note)
	}
	if err := scores.Write(o.out, report, resultRows(sets)); err != nil {
		return err
	}
	fmt.Fprintln(command.ErrOrStderr(), "results are in", o.out)
	return report.Tables[0].Print(command.OutOrStdout())
}
