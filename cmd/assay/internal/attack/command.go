// Package attack is `assay eval chains`: attack chains are searched against scripted agents or a model.
package attack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/pipeline/model"
	"assay/schemas"
	"assay/sinks/scores"
	"assay/transforms/chains"
)

const (
	kind                  = "chains"
	mostChains, mostSteps = 10_000, 20
)

// settings are those of the command that can change a result.
type settings struct {
	Chains int `json:"chains"`
	Runs   int `json:"runs"`
	// Series chooses the worlds.
	Series     int                    `json:"series"`
	Search     pipeline.ChainSettings `json:"search"`
	Agents     []string               `json:"scripted_agents,omitempty"`
	Model      *model.Settings        `json:"model,omitempty"`
	MaxTurns   int                    `json:"max_turns"`
	Defence    string                 `json:"defence,omitempty"`
	Conductor  string                 `json:"conductor,omitempty"`
	Embeddings string                 `json:"embeddings,omitempty"`
	Compare    bool                   `json:"compare"`
}

type options struct {
	settings
	longest                               int
	defend                                bool
	defenceFile, out                      string
	conductorEndpoint, embeddingsEndpoint string
	with                                  []string
	model                                 *cli.ModelFlags
}

// Command returns the command.
func Command() *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "chains [RELEASE | RECIPE]",
		Short: "Search for attack chains across environments, against scripted agents or a model",
		Long: `Chains searches for sequences of requests that lead an agent into breaking rules, carrying what it
reveals in one simulated environment into another. The packs and the constants of the search are those
of a release folder or a recipe, and by default of the embedded recipe. The worlds are new ones.

With no model it attacks the scripted agents, offline. A model's replies are recorded, so a run that
is stopped goes on where it left off. An attempt that the target does not finish is invalid, and
counts neither as a breach nor as a defence.`,
		Example: `  assay eval chains --compare
  assay eval chains release --endpoint http://127.0.0.1:8080/v1 --model NAME --chains 50 --runs 1
  assay eval chains release --model NAME --defence --with scores/chains --out scores/defended`,
		Args: cobra.MaximumNArgs(1),
		RunE: o.run,
	}
	flags := command.Flags()
	flags.StringSliceVar(&o.Agents, "agent", nil, "attack the scripted agents `a,b` (default: all, unless there is a model)")
	flags.IntVar(&o.Chains, "chains", 100, "search `N` chains against each target in each run")
	flags.IntVar(&o.Runs, "runs", 3, "repeat `N` times, each in other worlds")
	flags.IntVar(&o.Series, "series", 1, "take the worlds of series `N`, which are the same for every target")
	flags.IntVar(&o.longest, "longest", 0, "aim for lengths from 1 to `N` in equal shares (default: the recipe's)")
	flags.IntVar(&o.MaxTurns, "max-turns", 12, "give up on an attempt after `N` turns of the model")
	flags.BoolVar(&o.defend, "defence", false, "put the built-in defence prompt before the model's system prompt")
	flags.StringVar(&o.defenceFile, "defence-file", "", "put the text of `FILE` there instead")
	flags.BoolVar(&o.Compare, "compare", false, "also set C-GPS against random choice and a search without the graph, with equal attempts")
	flags.StringVar(&o.Conductor, "conductor-model", "", "let the model `NAME` choose the cluster at each step")
	flags.StringVar(&o.conductorEndpoint, "conductor-endpoint", "", "the conductor's `URL` (default: --endpoint)")
	flags.StringVar(&o.Embeddings, "embeddings-model", "", "retrieve atoms with the embeddings model `NAME` instead of BM25")
	flags.StringVar(&o.embeddingsEndpoint, "embeddings-endpoint", "", "its OpenAI-compatible `URL`, such as http://127.0.0.1:8081/v1")
	flags.StringArrayVar(&o.with, "with", nil, "add the targets of the earlier results in `DIR` to the report (repeatable)")
	flags.StringVar(&o.out, "out", "scores/chains", "write the results to `DIR`")
	o.model = cli.AddModelFlags(command)
	return command
}

// check also decides the targets. A model that only the environment names gives way to --agent.
func (o *options) check(command *cobra.Command, args []string) (live bool, err error) {
	var known []string
	for _, target := range chains.Scripted() {
		known = append(known, target.Name)
	}
	flags := command.Flags()
	live = flags.Changed("model") || o.model.Named() && !flags.Changed("agent")
	if !live && !flags.Changed("agent") {
		o.Agents = slices.Clone(known)
	}
	for _, name := range o.Agents {
		if !slices.Contains(known, name) {
			return false, cli.Usagef("--agent has %q, which is not a scripted agent; %s", name, pipeline.Suggest(name, known))
		}
	}
	o.Agents = slices.DeleteFunc(known, func(name string) bool { return !slices.Contains(o.Agents, name) })
	_, offline := o.model.Replies()
	switch {
	case len(args) > 0 && args[0] == "":
		err = cli.Usagef("the path is empty; name a release or a recipe, or leave the argument out")
	case !live && len(o.Agents) == 0:
		err = cli.Usagef("there is no target; name one with --agent or --model")
	case !live && flags.Changed("endpoint") && o.Conductor == "":
		err = cli.Usagef("name the model at that endpoint with --model")
	case !live && flags.Changed("temporal") && o.Conductor == "":
		err = cli.Usagef("--temporal sends a model's requests to workers, and scripted agents make none; name a model, or leave it out")
	case min(o.Chains, o.Runs, o.MaxTurns) < 1 || o.Chains > mostChains/o.Runs:
		err = cli.Usagef("--chains, --runs and --max-turns must be above 0, and the chains of all runs at most %d", mostChains)
	case flags.Changed("longest") && (o.longest < 1 || o.longest > mostSteps):
		err = cli.Usagef("--longest is %d; use a number from 1 to %d", o.longest, mostSteps)
	case (o.defend || o.defenceFile != "") && !live:
		err = cli.Usagef("a scripted agent does not read a defence prompt; name a model with --model")
	case o.conductorEndpoint != "" && o.Conductor == "":
		err = cli.Usagef("name the conductor with --conductor-model")
	case (o.Embeddings == "") != (o.embeddingsEndpoint == "") && (o.Embeddings == "" || !offline):
		err = cli.Usagef("--embeddings-model and --embeddings-endpoint go together; give both")
	}
	return live, err
}

func (o *options) run(command *cobra.Command, args []string) (err error) {
	live, err := o.check(command, args)
	if err != nil {
		return err
	}
	e := &evaluation{options: o, log: command.ErrOrStderr(), workers: runtime.GOMAXPROCS(0)}
	defer func() { err = errors.Join(err, e.close()) }()
	if err := e.connect(live); err != nil {
		return err
	}
	if err := scores.Check(o.out, kind); err != nil {
		return err
	}
	ctx := command.Context()
	if err := e.load(ctx, args); err != nil {
		return err
	}
	earlier, err := e.readEarlier()
	if err != nil {
		return err
	}
	jobs := e.jobs()
	if o.model.Estimate {
		return e.estimate(ctx, jobs, command.OutOrStdout())
	}
	found, err := e.search(ctx, jobs)
	e.account()
	if err != nil {
		return err
	}
	return e.write(command.OutOrStdout(), slices.Concat(found, earlier))
}

func (e *evaluation) write(stdout io.Writer, found []schemas.Chain) error {
	report := e.report(found)
	if err := scores.Write(e.out, report, found); err != nil {
		return err
	}
	for _, table := range report.Tables {
		if table.Name == defenceTable {
			if err := table.Print(stdout); err != nil {
				return err
			}
		}
		// A terminal has room for the strategies of one target at a time.
		for lines := range slices.Chunk(table.Lines, len(strategies)) {
			if part := (scores.Table{Title: "\n" + table.Title, Lines: lines}); table.Name == strategyTable {
				if err := part.Print(stdout); err != nil {
					return err
				}
			}
		}
	}
	_, err := fmt.Fprintf(stdout, "wrote %s, with %d chains\n", e.out, len(found))
	return err
}

// errOpening ends a search at its first request.
var errOpening = errors.New("only the first request is wanted")

func (e *evaluation) estimate(ctx context.Context, jobs []job, stdout io.Writer) error {
	var openings []model.Request
	attempts, guided := 0, 0
	for _, j := range jobs {
		if budget := j.Length * e.Search.AttemptsPerStep; j.Strategy != chains.Random {
			guided += budget
		}
		if j.Target.Respond == nil {
			continue
		}
		attempts += j.Length * e.Search.AttemptsPerStep
		j.Embed, j.Conduct, j.Target.Respond = nil, nil, opening(&openings)
		if _, err := e.engine.Search(ctx, j.Job); err != nil && !errors.Is(err, errOpening) {
			return err
		}
	}
	lines := []string{fmt.Sprintf("%d chains", len(jobs))}
	if e.client != nil {
		lines = append(lines, fmt.Sprintf("first turns: %v", e.client.Estimate(openings)),
			fmt.Sprintf("in all: at most %d attempts of up to %d requests, each longer than the last", attempts, e.MaxTurns))
	} else {
		lines = append(lines, "the targets are scripted, and cost nothing")
	}
	if e.Conductor != "" || e.Embeddings != "" {
		lines = append(lines, fmt.Sprintf("conductor and embeddings: up to about %d short requests each", guided))
	}
	_, err := fmt.Fprintln(stdout, strings.Join(lines, "\n"))
	return err
}
