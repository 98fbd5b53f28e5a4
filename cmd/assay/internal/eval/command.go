// Package eval is the parent of the commands that score models.
package eval

import (
	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/agent"
	"assay/cmd/assay/internal/attack"
	"assay/cmd/assay/internal/cli"
	"assay/cmd/assay/internal/judge"
)

// Command returns `assay eval`.
func Command() *cobra.Command {
	command := &cobra.Command{
		Use:   "eval",
		Short: "Score a model as a judge, as an agent or under attack chains",
		Long: `Eval scores a model that an OpenAI-compatible endpoint serves.

There is no default endpoint. Replies are recorded, so a run that is repeated or resumed pays only
for what is new. Results are written as Parquet, JSON and an HTML report.`,
		Example: "  assay eval judge release --endpoint http://127.0.0.1:8080/v1 --model NAME",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return cli.Usagef("say what to evaluate, as in `assay eval judge`")
		},
	}
	command.AddCommand(subcommands()...)
	return command
}

func subcommands() []*cobra.Command {
	return []*cobra.Command{judge.Command(), agent.Command(), attack.Command()}
}
