package main

import (
	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/build"
	"assay/cmd/assay/internal/cachecmd"
	"assay/cmd/assay/internal/cluster"
	"assay/cmd/assay/internal/diff"
	"assay/cmd/assay/internal/eval"
	"assay/cmd/assay/internal/fetch"
	"assay/cmd/assay/internal/importcmd"
	"assay/cmd/assay/internal/ingest"
	"assay/cmd/assay/internal/initcmd"
	"assay/cmd/assay/internal/lint"
	"assay/cmd/assay/internal/preview"
	"assay/cmd/assay/internal/publish"
	"assay/cmd/assay/internal/review"
	"assay/cmd/assay/internal/serve"
	"assay/cmd/assay/internal/verify"
)

func commands() []*cobra.Command {
	return []*cobra.Command{
		initcmd.Command(),
		build.Command(),
		cachecmd.Command(),
		ingest.Command(),
		fetch.Command(),
		verify.Command(),
		diff.Command(),
		preview.Command(),
		preview.PlanCommand(),
		publish.Command(),
		review.Command(),
		lint.Command(),
		importcmd.Command(),
		eval.Command(),
		serve.Command(),
		cluster.Command(),
	}
}
