// Package cachecmd shows and cleans the cache of finished work.
package cachecmd

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
)

// jsonFormat is the version of what --json writes.
const jsonFormat = 1

// Command returns the cache command.
func Command() *cobra.Command {
	var dir string
	var asJSON bool
	command := &cobra.Command{
		Use:   "cache",
		Short: "Show or clean the cache of finished work",
		Long: `Cache shows where builds keep their finished work, and how much of it there is.

The limit is 10 GB, or the size in $ASSAY_CACHE_LIMIT, such as 500MB or 40GiB. At the limit, the
least recently used entries make room. A build that is larger still succeeds, and keeps what fits.`,
		Example: `  assay cache
  assay cache --cache build-cache --json
  assay cache clean`,
		Args: cobra.NoArgs,
		// An unset shell variable must not turn into the default cache.
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			if dir == "" && command.Flags().Changed("cache") {
				return cli.Usagef("--cache is empty; name a folder, or leave it out")
			}
			return nil
		},
		RunE: func(command *cobra.Command, _ []string) error {
			usage, err := pipeline.InspectCache(dir)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(command.OutOrStdout()).Encode(struct {
					Format int `json:"format"`
					pipeline.CacheUsage
				}{jsonFormat, usage})
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "folder   %s\nentries  %d\nsize     %s\nlimit    %s\n",
				usage.Dir, usage.Entries, size(usage.Bytes), size(usage.Limit))
			return err
		},
	}
	command.PersistentFlags().StringVar(&dir, "cache", "", "use the cache in `DIR` (default: assay in the user's cache folder)")
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON, with sizes in bytes")
	command.AddCommand(cleanCommand(&dir))
	return command
}

func cleanCommand(dir *string) *cobra.Command {
	var keepText string
	command := &cobra.Command{
		Use:   "clean",
		Short: "Remove cached work",
		Long: `Clean removes the cache's entries, and no other file. It is safe while builds run: they do again
whatever they miss. Releases, snapshots and recorded model replies are not in the cache.`,
		Example: `  assay cache clean
  assay cache clean --keep 2GB --cache build-cache`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			keep, err := pipeline.ParseSize(keepText)
			if err != nil {
				return cli.Usagef("--keep: %v", err)
			}
			before, after, err := pipeline.CleanCache(*dir, keep)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "removed %d of %d entries (%s) from %s; %s left\n",
				before.Entries-after.Entries, before.Entries, size(before.Bytes-after.Bytes), after.Dir, size(after.Bytes))
			if after.Bytes > keep {
				return fmt.Errorf("some entries in %s could not be removed; check the folder's permissions", after.Dir)
			}
			return err
		},
	}
	command.Flags().StringVar(&keepText, "keep", "0", "keep the most recently used entries, up to `SIZE`")
	return command
}

func size(bytes int64) string {
	value, unit := float64(bytes), ""
	for _, larger := range []string{"kB", "MB", "GB", "TB"} {
		if value >= 999.95 {
			value, unit = value/1000, larger
		}
	}
	if unit == "" {
		return fmt.Sprintf("%d B", bytes)
	}
	return fmt.Sprintf("%.1f %s", value, unit)
}
