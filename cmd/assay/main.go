// Assay builds, checks and versions a dataset on the safety of tool-using agents.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/cmd/assay/internal/cluster"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

func main() { os.Exit(run(os.Args[1:])) }

// run is the only place that chooses an exit status.
func run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends the program at once.
	context.AfterFunc(ctx, stop)

	// Whatever cobra rejects before a command's own code starts is wrong usage.
	started := false
	root := rootCommand()
	noteStart(root, &started)
	root.SetArgs(args)
	command, err := root.ExecuteContextC(cli.WithDialer(ctx, cluster.Dial))

	_, misused := errors.AsType[*cli.UsageError](err)
	switch {
	case err == nil:
		return exitDone
	case misused || !started:
		fmt.Fprintf(os.Stderr, "%v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return exitUsage
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, interruptedMessage)
	default:
		fmt.Fprintln(os.Stderr, err)
	}
	return exitFailed
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "assay",
		Short: "Build a dataset that teaches and tests whether tool-using agents act safely",
		Long: `Assay builds a dataset that teaches and tests whether tool-using agents act safely.

Results go to stdout; progress and problems go to stderr.
Exit status: 0 done, 1 failed, 2 wrong usage.`,
		Example:       "  assay build\n  assay verify release",
		Version:       cli.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(commands()...)
	addCompletion(root)
	return root
}

func noteStart(command *cobra.Command, started *bool) {
	if work := command.RunE; work != nil {
		command.RunE = func(command *cobra.Command, args []string) error {
			*started = true
			defer boundInterrupt(command.Context(), command)()
			return work(command, args)
		}
	}
	for _, child := range command.Commands() {
		noteStart(child, started)
	}
}
