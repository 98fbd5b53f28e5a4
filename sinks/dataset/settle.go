package dataset

import (
	"context"

	"assay/sinks/dataset/internal/stage"
)

// Settle waits for any build of out, and finishes the tidying that a killed one left undone.
// Begin does so too: call Settle before deciding that out needs no build.
func Settle(ctx context.Context, out string) error { return stage.Settle(ctx, out) }
