// Package build is the build command: it wires the stages that make a release.
package build

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/sinks/dataset"
	"assay/sources/packs"
)

const maxWorkers = 1024

type options struct {
	recipe   *cli.RecipeFlags
	cluster  *cli.ClusterFlags
	out      string
	configs  []string
	version  string
	workers  int
	cache    string
	from     string
	estimate bool
}

// Command returns the build command.
func Command() *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "build [RECIPE]",
		Short: "Build a release from a recipe",
		Long: `Build writes a release: Parquet files, a manifest and a dataset card. It works offline unless the
recipe names a model. With no RECIPE it uses the default one, which "assay init" writes out.

The same recipe gives the same bytes. Work is cached, so a later build redoes only what changed,
and says why. The release appears whole or not at all, and replaces only an earlier release.

--from rebuilds a release offline with the recipe and packs that it carries, and fails unless the
bytes match. Its other inputs are found by digest in the snapshots folder beside RECIPE, in the
working folder or beside the release. RECIPE then has no other effect.`,
		Example: `  assay build
  assay build recipe.yaml --out releases/1.1.0 --version 1.1.0
  assay build --scenarios 200 --configs guard,sft --pack my-packs --list site.csv
  assay build recipe.yaml --from releases/1.0.0 --out rebuilt
  assay build recipe.yaml --temporal temporal.example.com:7233 --store s3://bucket/cache`,
		Args: cobra.MaximumNArgs(1),
		RunE: o.run,
	}
	o.recipe = cli.AddRecipeFlags(command)
	flags := command.Flags()
	flags.StringVar(&o.out, "out", "release", "write the release to `DIR`")
	flags.StringSliceVar(&o.configs, "configs", nil, "write the configs `a,b` instead of the recipe's")
	flags.StringVar(&o.version, "version", "", "give the release version `X.Y.Z` instead of the recipe's")
	flags.IntVar(&o.workers, "workers", 0, "work on `N` cores (default: all)")
	flags.StringVar(&o.cache, "cache", "", "keep finished work in `DIR` (default: assay in the user's cache folder)")
	flags.StringVar(&o.from, "from", "", "rebuild `RELEASE` from what it records, and compare the bytes")
	flags.BoolVar(&o.estimate, "estimate", false, "print what the recipe's models would be asked, and send and build nothing")
	o.cluster = cli.AddClusterFlags(command, "send units and model requests to the workers of")
	return command
}

func (o *options) run(command *cobra.Command, args []string) error {
	if err := o.check(command); err != nil {
		return err
	}
	cli.PaceCollector()
	if command.Flags().Changed("from") {
		return o.rebuild(command, args)
	}
	recipe, err := o.loadRecipe(command, args)
	if err != nil {
		return err
	}
	in, err := readInputs(recipe, packs.Load)
	if err = errors.Join(err, dataset.CheckOut(o.out)); err != nil {
		return err
	}
	return o.build(command, in)
}

func (o *options) build(command *cobra.Command, in inputs) error {
	if o.workers > 0 {
		// Shards are compressed in the background, and that work counts too.
		runtime.GOMAXPROCS(min(o.workers, runtime.GOMAXPROCS(0)))
	}
	var err error
	if in.cluster, err = o.cluster.Connect(); err != nil {
		return err
	}
	runner, err := pipeline.NewRunner(pipeline.RunnerOptions{
		Workers: o.workers, CacheDir: o.cache, Target: absolute(o.out), Log: command.ErrOrStderr(), Cluster: in.cluster,
	})
	if err != nil {
		return err
	}
	in.ledger = newLedger(in.recipe, runner.Logf)
	if err := in.ledger.addRecipeFiles(in.recipe); err != nil {
		return err
	}
	if in.decisions, err = readDecisions(in); err != nil {
		return err
	}
	if in.runs, err = readRuns(in); err != nil {
		return err
	}
	if in.enrichment, err = o.consultModels(command, runner, in); err != nil || o.estimate {
		return err
	}
	summary, err := ensureRelease(command.Context(), runner, in, o.out)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), summary)
	return err
}

func (o *options) check(command *cobra.Command) error {
	switch {
	case o.estimate && command.Flags().Changed("from"):
		return cli.Usagef("--from asks no model, so there is nothing to estimate; leave one of them out")
	case strings.HasPrefix(o.cache, "s3://"):
		return cli.Usagef("--cache is a local folder; a cache in S3 is for workers, with --temporal and --store")
	case o.out == "":
		return cli.Usagef("--out is empty; name a folder")
	case command.Flags().Changed("workers") && (o.workers < 1 || o.workers > maxWorkers):
		return cli.Usagef("--workers is %d; use a number from 1 to %d", o.workers, maxWorkers)
	}
	if o.cache != "" && within(absolute(o.out), absolute(o.cache)) {
		return cli.Usagef("--cache is inside --out, which a build replaces; name a folder elsewhere")
	}
	_, err := o.cluster.Address()
	return err
}

func (o *options) loadRecipe(command *cobra.Command, args []string) (pipeline.Recipe, error) {
	recipe, err := o.recipe.Load(args)
	if err != nil {
		return recipe, err
	}
	for i, name := range o.configs {
		o.configs[i] = strings.TrimSpace(name)
	}
	err = errors.Join(
		cli.Override(command, "configs", &recipe, func(r *pipeline.Recipe) { r.Configs = o.configs }),
		cli.Override(command, "version", &recipe, func(r *pipeline.Recipe) { r.Version = o.version }),
	)
	return recipe, err
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
