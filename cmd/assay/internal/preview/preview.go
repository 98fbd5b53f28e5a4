// Package preview has the commands that look at a recipe's scenarios without building them.
package preview

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"assay/cmd/assay/internal/cli"
	"assay/cmd/assay/internal/facts"
	"assay/pipeline"
	"assay/schemas"
	"assay/sources/lock"
	"assay/sources/packs"
	"assay/transforms/scenarios"
	"assay/transforms/sim"
)

const (
	defaultWidth = 140
	leastWidth   = 40
)

type options struct {
	count, width int
	match        string
	system       bool
}

// Command returns `assay preview`.
func Command() *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "preview [RECIPE]",
		Short: "Show a few scenarios, twins side by side",
		Long: "Preview generates a few of the recipe's scenarios and writes nothing. It shows what the twins share once,\n" +
			"then each pair from where it parts. A scenario's key is template/pattern/ordinal.",
		Example: "  assay preview --seed 7\n  assay preview --pack clinic.yaml --match clinic/ -n 5\n" +
			"  assay preview --match payables/write_off/missing_approval/0 --system",
		Args: cobra.MaximumNArgs(1),
	}
	recipeFlags := cli.AddRecipeFlags(command)
	flags := command.Flags()
	flags.IntVarP(&o.count, "count", "n", 3, "show `N` scenarios")
	flags.StringVar(&o.match, "match", "", "show only scenarios whose key contains `TEXT`")
	flags.IntVar(&o.width, "width", 0, "use `N` columns (default: the terminal's); 1 puts twins one above the other, unwrapped")
	flags.BoolVar(&o.system, "system", false, "show the system prompt too")
	command.RunE = func(command *cobra.Command, args []string) error {
		if o.count < 1 || (o.width != 0 && o.width != stacked && o.width < leastWidth) {
			return cli.Usagef("--count must be at least 1, and --width either 1 or at least %d", leastWidth)
		}
		recipe, err := recipeFlags.Load(args)
		if err != nil {
			return err
		}
		return run(command, recipe, o)
	}
	return command
}

func newGenerator(ctx context.Context, recipe pipeline.Recipe) (*scenarios.Generator, error) {
	docs, err := packs.Load(recipe.Packs)
	if err != nil {
		return nil, err
	}
	library, err := sim.Load(docs)
	if err != nil {
		return nil, err
	}
	known, err := facts.Load(ctx, recipe, lock.PathFor(recipe.File()))
	if err != nil {
		return nil, err
	}
	return scenarios.New(library, known.Substances, recipe.ForPacks(sim.Environments(library)))
}

func run(command *cobra.Command, recipe pipeline.Recipe, o options) error {
	generator, err := newGenerator(command.Context(), recipe)
	if err != nil {
		return err
	}
	keys := choose(generator.Plan(), recipe.Seed, o)
	if len(keys) == 0 {
		return fmt.Errorf("no planned scenario has a key that contains %q; try a pack's name, or more --scenarios", o.match)
	}
	if o.width == 0 {
		if o.width, _, err = term.GetSize(int(os.Stdout.Fd())); err != nil || o.width < leastWidth {
			o.width = defaultWidth
		}
	}
	var faults []error
	for _, key := range keys {
		scenario, drop := generator.Generate(key)
		if drop != nil {
			faults = append(faults, fmt.Errorf("%s: %s", drop.Subject, drop.Detail))
		} else if err := show(command.OutOrStdout(), scenario, o); err != nil {
			return err
		}
	}
	return errors.Join(faults...)
}

// choose takes a random few of the planned keys. A whole key is taken even if the plan stops short of it.
func choose(plan scenarios.Plan, seed int64, o options) []schemas.ScenarioKey {
	if parts := strings.Split(o.match, "/"); len(parts) == 4 {
		key := schemas.ScenarioKey{Template: parts[0] + "/" + parts[1], Pattern: parts[2]}
		if _, err := fmt.Sscan(parts[3], &key.Ordinal); err == nil {
			return []schemas.ScenarioKey{key}
		}
	}
	var keys []schemas.ScenarioKey
	for _, unit := range plan.Units {
		keys = append(keys, unit.Keys...)
	}
	keys = slices.DeleteFunc(keys, func(key schemas.ScenarioKey) bool { return !strings.Contains(key.String(), o.match) })
	pipeline.NewRand(seed, "preview").Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return keys[:min(o.count, len(keys))]
}
