// Package importcmd is the command that makes packs from tool definitions.
package importcmd

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/schemas"
	"assay/sources/tooldefs"
)

const (
	tokenVariable = "ASSAY_MCP_TOKEN"
	serverTimeout = 2 * time.Minute
	// packTokens leaves room for a whole pack in one reply.
	packTokens = "16000"
)

type options struct {
	out, server, name, describe, match string
	licences, origins                  []string
	force, asJSON                      bool
	rounds                             int
	model                              *cli.ModelFlags
}

// Command returns `assay import`.
func Command() *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "import FILE... --out DIR [-- SERVER COMMAND]",
		Short: "Make packs from tool definitions",
		Long: "Import reads MCP tools/list replies, function lists (OpenAI, Anthropic, BFCL) and OpenAPI 3 documents, and writes a\n" +
			"pack for each, with its guesses marked. A FILE may be a folder. It can ask an MCP server for its list, at --server or\n" +
			"by starting the command after --, and never calls that server's tools. With --model, a model then improves each\n" +
			"draft, or a FILE that is a pack, or writes a pack from --describe; only what passes lint is kept.",
		Example: "  assay import tools.json openapi.yaml --out packs --licence MIT\n" +
			"  assay import --out packs -- my-mcp-server --stdio\n" +
			"  assay import --describe 'The front desk of a vet' --name vet --out packs --endpoint URL --model NAME",
		DisableFlagsInUseLine: true,
	}
	flags := command.Flags()
	flags.StringVar(&o.out, "out", "", "write the packs into `DIR`")
	flags.StringVar(&o.server, "server", "", "ask the MCP server at `URL` for its tools; a bearer token is read from $"+tokenVariable)
	flags.StringVar(&o.name, "name", "", "call the pack `NAME`, where there is only one")
	flags.StringVar(&o.match, "match", "", "take only the tools whose names match `REGEXP`")
	flags.StringArrayVar(&o.licences, "licence", nil, "credit the definitions under `[PATH=]LICENCE`; with PATH, only those at or below it")
	flags.StringArrayVar(&o.origins, "origin", nil, "credit the definitions to `[PATH=]ORIGIN`, such as a project's address")
	flags.BoolVar(&o.force, "force", false, "replace packs in DIR that differ")
	flags.BoolVar(&o.asJSON, "json", false, "print the summary as JSON")
	flags.StringVar(&o.describe, "describe", "", "have the model write a pack for the domain in `SENTENCE`")
	flags.IntVar(&o.rounds, "rounds", 3, "ask the model at most `N` times for each pack")
	o.model = cli.AddModelFlags(command)
	replyTokens := flags.Lookup("reply-tokens")
	replyTokens.DefValue = packTokens
	cobra.CheckErr(replyTokens.Value.Set(packTokens))
	command.RunE = func(command *cobra.Command, args []string) error {
		var program []string
		if at := command.ArgsLenAtDash(); at >= 0 {
			args, program = args[:at], args[at:]
		}
		if err := o.check(args, program); err != nil {
			return err
		}
		assisted := o.describe != "" || flags.Changed("model") || flags.Changed("endpoint") || flags.Changed("offline") || o.model.Estimate
		return o.run(command, args, program, assisted)
	}
	return command
}

func (o *options) check(paths, program []string) error {
	address, err := url.Parse(o.server)
	_, matchErr := regexp.Compile(o.match)
	switch {
	case matchErr != nil:
		return cli.Usagef("--match: %v", matchErr)
	case len(paths)+len(program) == 0 && o.server == "" && o.describe == "":
		return cli.Usagef("name a file or folder of definitions, a server, or a domain with --describe")
	case o.out == "":
		return cli.Usagef("name the folder for the packs with --out")
	case o.server != "" && (err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https"):
		return cli.Usagef("--server takes an http or https URL; to start a server, put its command after --")
	case o.rounds < 1:
		return cli.Usagef("--rounds must be at least 1")
	case o.name != "" && !packName.MatchString(o.name):
		return cli.Usagef("--name takes up to 40 lower-case letters, digits and underscores, and starts with a letter")
	}
	return nil
}

func (o *options) run(command *cobra.Command, paths, program []string, assisted bool) error {
	ctx, log := command.Context(), command.ErrOrStderr()
	prover, err := newProver()
	if err != nil {
		return err
	}
	var author *author
	var results []*result
	if assisted {
		if author, err = newAuthor(ctx, o.model, prover, o.rounds, log); err != nil {
			return err
		}
		defer func() { _ = author.client.Close() }()
		if paths, results, err = takePacks(paths, author.prover); err != nil {
			return err
		}
	}
	sets, problems := tooldefs.Read(paths)
	for _, server := range []tooldefs.Server{{URL: o.server, Token: os.Getenv(tokenVariable)}, {Command: program, Log: log}} {
		if server.URL != "" || len(server.Command) > 0 {
			set, err := ask(ctx, server)
			if problems = append(problems, err); err == nil {
				sets = append(sets, set)
			}
		}
	}
	if err := credit(sets, o.licences, o.origins); err != nil {
		return err
	}
	if len(sets) > 0 {
		if sets = matching(sets, regexp.MustCompile(o.match)); len(sets) == 0 {
			return errors.Join(append(problems, errors.New("no tool's name matches --match"))...)
		}
	}
	names, err := o.names(sets, results, prover.taken)
	if err != nil {
		return err
	}
	drafted, err := draftAll(ctx, prover, sets, names)
	if err != nil {
		return err
	}
	if results = append(results, drafted...); o.describe != "" {
		results = append(results, &result{Name: names[len(sets)], domain: o.describe})
	}
	if assisted && o.model.Estimate {
		fmt.Fprintf(command.OutOrStdout(), "first round of up to %d: %s\n", o.rounds, author.estimate(results))
		return errors.Join(problems...)
	} else if assisted {
		problems = append(problems, author.improveAll(ctx, results))
	}
	for _, r := range results {
		problems = append(problems, r.save(o.out, o.force))
	}
	problems = append(problems, summarise(command.OutOrStdout(), log, results, o.asJSON))
	return errors.Join(problems...)
}

func matching(sets []schemas.Toolset, wanted *regexp.Regexp) []schemas.Toolset {
	for i := range sets {
		sets[i].Tools = slices.DeleteFunc(sets[i].Tools, func(tool schemas.ToolDefinition) bool { return !wanted.MatchString(tool.Name) })
	}
	return slices.DeleteFunc(sets, func(set schemas.Toolset) bool { return len(set.Tools) == 0 })
}

func ask(ctx context.Context, server tooldefs.Server) (schemas.Toolset, error) {
	ctx, cancel := context.WithTimeout(ctx, serverTimeout)
	defer cancel()
	return tooldefs.Ask(ctx, server, cli.Version)
}
