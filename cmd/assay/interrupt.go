package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
)

const (
	interruptedMessage = "interrupted; run the command again to go on"
	// grace is how long an interrupted command may take to notice and tidy up.
	grace = 1500 * time.Millisecond
)

// killable lists the commands that lose nothing when they are ended at any point. The others may
// have a verdict to write or a claim to give up.
var killable = []string{"assay build", "assay verify", "assay diff", "assay preview", "assay lint", "assay ingest"}

// boundInterrupt ends the program soon after ctx, even inside a long step or a read that never returns.
func boundInterrupt(ctx context.Context, command *cobra.Command) (cancel func() bool) {
	return context.AfterFunc(ctx, func() {
		if slices.Contains(killable, command.CommandPath()) {
			time.Sleep(grace)
			fmt.Fprintln(os.Stderr, interruptedMessage)
			os.Exit(exitFailed)
		}
	})
}
