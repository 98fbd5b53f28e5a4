package cache

import (
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	trimEvery = 24 * time.Hour
	keepFor   = 7 * 24 * time.Hour
	// abandonedAfter is far longer than writing an entry takes.
	abandonedAfter = time.Hour
)

// Usage is a number of entries and the room that they take.
type Usage struct {
	Entries int
	Bytes   int64
}

// entry is a file that the cache named, finished or not.
type entry struct {
	path       string
	bytes      int64
	used       time.Time
	unfinished bool
}

var entryName = regexp.MustCompile(`^[0-9a-f]{64}(\.\d+)?$`)

// list returns the entries, the least recently used first. It follows no link, and passes over
// any file whose name or place the cache would not have chosen.
func (c *Cache) list() (entries []entry) {
	marker := hex.EncodeToString(markerKey[:])
	folders, _ := os.ReadDir(c.dir)
	for _, folder := range folders {
		if !folder.IsDir() || len(folder.Name()) != 2 {
			continue
		}
		files, _ := os.ReadDir(filepath.Join(c.dir, folder.Name()))
		for _, file := range files {
			name := file.Name()
			if !file.Type().IsRegular() || !entryName.MatchString(name) || name[:2] != folder.Name() || name == marker {
				continue
			}
			if info, err := file.Info(); err == nil {
				entries = append(entries, entry{filepath.Join(c.dir, name[:2], name), footprint(info.Size()), info.ModTime(), strings.Contains(name, ".")})
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.used.Compare(b.used) })
	return entries
}

func sum(entries []entry) (usage Usage) {
	for _, e := range entries {
		usage.add(e)
	}
	return usage
}

func (u *Usage) add(e entry) {
	u.Entries++
	u.Bytes += e.bytes
}

func (e entry) remove() bool {
	err := os.Remove(e.path)
	return err == nil || errors.Is(err, fs.ErrNotExist)
}

// evict removes entries in order until at most keep bytes are left. It spares those used since a
// moment, but not those that a wrong clock has dated far ahead.
func evict(entries []entry, keep int64, sparedSince time.Time) (removed Usage) {
	total := sum(entries).Bytes
	for _, e := range entries {
		if total-removed.Bytes <= keep {
			break
		}
		if (e.used.Before(sparedSince) || time.Until(e.used) > inUseFor) && e.remove() {
			removed.add(e)
		}
	}
	return removed
}

// Usage lists the folder.
func (c *Cache) Usage() Usage { return sum(c.list()) }

// Clean removes the least recently used entries until at most keep bytes are left. It skips what it
// cannot remove. Builds may be running: they do again whatever they miss.
func (c *Cache) Clean(keep int64) (removed, left Usage) {
	return c.sweep(keep, func(entry) bool { return false })
}

// Trim removes entries that have gone unused for a week, those that a killed build left unfinished,
// and any beyond the limit. It looks once a day.
func (c *Cache) Trim(now time.Time) {
	marker := filepath.Join(c.dir, "trimmed")
	if info, err := os.Stat(marker); err == nil && now.Sub(info.ModTime()).Abs() < trimEvery {
		return
	}
	_ = os.WriteFile(marker, nil, 0o666)
	c.sweep(c.limit, func(e entry) bool {
		return now.Sub(e.used) > keepFor || e.unfinished && now.Sub(e.used) > abandonedAfter
	})
}

func (c *Cache) sweep(keep int64, expired func(entry) bool) (removed, left Usage) {
	swept := false
	sweep := func(int64, bool) int64 {
		all := c.list()
		before := sum(all)
		rest := slices.DeleteFunc(all, func(e entry) bool { return expired(e) && e.remove() })
		evicted := evict(rest, keep, time.Now().Add(inUseFor))
		left = Usage{len(rest) - evicted.Entries, sum(rest).Bytes - evicted.Bytes}
		removed, swept = Usage{before.Entries - left.Entries, before.Bytes - left.Bytes}, true
		return left.Bytes
	}
	// A full disk, which has no room for the tally, is when cleaning matters most.
	if _ = c.updateTally(sweep); !swept {
		sweep(0, false)
	}
	return removed, left
}
