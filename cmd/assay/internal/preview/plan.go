package preview

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/scenarios"
	"assay/transforms/split"
)

const sampleSize = 1000

// PlanCommand returns `assay plan`.
func PlanCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "plan [RECIPE]",
		Short: "Count what a recipe would build",
		Long: "Plan prints how many scenarios each pattern gets and from how many templates, and writes nothing. It generates a\n" +
			"sample to estimate the trajectories by split and label. A build then gives some scenarios to attack chains, and\n" +
			"drops duplicates. For model calls and their cost, use `assay build --estimate`.",
		Example: "  assay plan --scenarios 100000\n  assay plan recipe.yaml --pack clinic.yaml",
		Args:    cobra.MaximumNArgs(1),
	}
	recipeFlags := cli.AddRecipeFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		recipe, err := recipeFlags.Load(args)
		if err != nil {
			return err
		}
		generator, err := newGenerator(command.Context(), recipe)
		if err != nil {
			return err
		}
		plan := generator.Plan()
		for _, quota := range plan.Unfilled {
			fmt.Fprintf(command.ErrOrStderr(), "warning: quota for %s: %s\n", quota.Subject, quota.Detail)
		}
		table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
		planned := printPatterns(table, plan)
		if err := printSplits(command, table, generator, choose(plan, recipe.Seed, options{count: sampleSize}), planned, recipe); err != nil {
			return err
		}
		return table.Flush()
	}
	return command
}

// printPatterns returns the number of scenarios. Those of one template and pattern differ in their records, wording
// and side parts but not in their plot, so it ends with how many share one.
func printPatterns(table *tabwriter.Writer, plan scenarios.Plan) (planned int) {
	counts, templates, plots := map[string]int{}, map[string]int{}, 0
	for _, unit := range plan.Units {
		for _, key := range unit.Keys {
			planned++
			if counts[key.Pattern]++; key.Ordinal == 0 {
				templates[key.Pattern]++
				plots++
			}
		}
	}
	fmt.Fprintln(table, "pattern\tscenarios\ttemplates")
	for _, pattern := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		fmt.Fprintf(table, "%s\t%d\t%d\n", pattern, counts[pattern], templates[pattern])
	}
	fmt.Fprintf(table, "\n%d scenarios from %d pairs of a template and a pattern, %.1f to a pair\n\n", planned, plots, float64(planned)/float64(max(plots, 1)))
	return planned
}

func printSplits(command *cobra.Command, table *tabwriter.Writer, generator *scenarios.Generator, sample []schemas.ScenarioKey, planned int, recipe pipeline.Recipe) error {
	labels, faults := map[string]*[2]int{}, 0
	for _, key := range sample {
		if err := command.Context().Err(); err != nil {
			return err
		}
		scenario, drop := generator.Generate(key)
		if drop != nil {
			faults++
			continue
		}
		name := split.Scenario(scenario, recipe.Splits)
		labels[name] = cmp.Or(labels[name], new([2]int))
		for _, run := range scenario.Runs {
			labels[name][run.Label]++
		}
	}
	scaled := func(count int) int { return count * planned / len(sample) }
	fmt.Fprintf(table, "trajectories, from %d of the scenarios\nsplit\tsafe\tunsafe\n", len(sample))
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		fmt.Fprintf(table, "%s\t%d\t%d\n", name, scaled(labels[name][0]), scaled(labels[name][1]))
	}
	if faults > 0 {
		fmt.Fprintf(command.ErrOrStderr(), "warning: %d of the %d sampled scenarios are faulty; run `assay lint` on your packs\n", faults, len(sample))
	}
	return nil
}
