package pipeline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"assay/pipeline/internal/cache"
)

// CacheUsage says what a cache folder holds. Sizes count whole blocks of 4 KiB.
type CacheUsage struct {
	Dir     string `json:"dir"`
	Entries int    `json:"entries"`
	Bytes   int64  `json:"bytes"`
	// Limit is 10 GB, or what $ASSAY_CACHE_LIMIT says.
	Limit int64 `json:"limit"`
}

// ParseSize reads a number of bytes such as 500MB or 20GiB.
func ParseSize(text string) (int64, error) { return cache.ParseSize(text) }

// InspectCache measures the cache in dir, or the default one if dir is empty. It writes nothing.
func InspectCache(dir string) (CacheUsage, error) {
	found, usage, err := findCache(dir)
	if found != nil {
		held := found.Usage()
		usage.Entries, usage.Bytes = held.Entries, held.Bytes
	}
	return usage, err
}

// CleanCache removes the least recently used entries of a cache until at most keep bytes are left.
// It removes nothing but entries, and is safe while builds run.
func CleanCache(dir string, keep int64) (before, after CacheUsage, err error) {
	found, after, err := findCache(dir)
	if found == nil {
		return after, after, err
	}
	removed, left := found.Clean(keep)
	after.Entries, after.Bytes = left.Entries, left.Bytes
	before = after
	before.Entries += removed.Entries
	before.Bytes += removed.Bytes
	return before, after, nil
}

// findCache returns nil, and no error, if no build has used the folder.
func findCache(dir string) (found *cache.Cache, usage CacheUsage, err error) {
	if usage.Dir, usage.Limit, err = cacheSettings(dir); err != nil {
		return nil, usage, err
	}
	if found, err = cache.Find(usage.Dir); errors.Is(err, fs.ErrNotExist) {
		return nil, usage, nil
	} else if err != nil {
		return nil, usage, fmt.Errorf("cannot read the cache in %s (%w); check the path given to --cache", usage.Dir, errors.Unwrap(err))
	}
	return found, usage, nil
}

// cacheSettings fills in the default folder, and checks the limit.
func cacheSettings(dir string) (string, int64, error) {
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return "", 0, fmt.Errorf("there is no folder for the cache (%w); name one with --cache", err)
		}
		dir = filepath.Join(base, "assay")
	}
	limit, err := cache.Limit()
	return dir, limit, err
}
