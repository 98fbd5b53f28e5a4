package cache

import (
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// tenBlocks makes an entry that takes 40 KiB.
var tenBlocks = make([]byte, 10*block-100)

// build opens the cache as a new process would, after moving all earlier use an hour back, and gets
// or else puts each entry. It returns the numbers that it found.
func build(t *testing.T, dir string, from, to byte) (c *Cache, found []byte) {
	t.Helper()
	c = open(t, dir)
	for _, e := range c.list() {
		must(t, os.Chtimes(e.path, time.Time{}, e.used.Add(-time.Hour)))
	}
	for n := from; n <= to; n++ {
		if _, err := c.Get(Key{n}); err == nil {
			found = append(found, n)
		} else {
			must(t, c.Put(Key{n}, tenBlocks))
		}
		if usage := c.Usage(); usage.Bytes > c.limit {
			t.Fatalf("after entry %d the cache holds %+v, over its limit of %d", n, usage, c.limit)
		}
	}
	return c, found
}

func TestTheLeastRecentlyUsedMakeRoom(t *testing.T) {
	t.Setenv(LimitVariable, "400KiB")
	dir := t.TempDir()
	build(t, dir, 1, 4)
	build(t, dir, 11, 14)
	build(t, dir, 1, 4)
	if c, _ := build(t, dir, 21, 25); c.declined > 0 {
		t.Errorf("%d entries were not kept", c.declined)
	}
	for _, kept := range [][2]byte{{1, 4}, {21, 25}} {
		if _, found := build(t, dir, kept[0], kept[1]); len(found) != int(kept[1]-kept[0]+1) {
			t.Errorf("of %v, only %v are left", kept, found)
		}
	}
}

func TestABuildLargerThanTheLimitKeepsItsFirstEntries(t *testing.T) {
	t.Setenv(LimitVariable, "200KiB")
	dir := t.TempDir()
	build(t, dir, 100, 103)
	if c, _ := build(t, dir, 1, 20); c.declined != 15 {
		t.Errorf("%d entries were not kept, want 15", c.declined)
	}
	c, found := build(t, dir, 1, 20)
	if !slices.Equal(found, []byte{1, 2, 3, 4, 5}) {
		t.Errorf("the second run found %v", found)
	}
	must(t, c.Put(Key{99}, []byte("receipt")))
	if _, err := c.Get(Key{99}); err != nil {
		t.Errorf("a receipt was not kept: %v", err)
	}
}

// A file that appears behind the cache's back is counted only once the folder is listed.
func TestWritesBelowTheLimitDoNotListTheFolder(t *testing.T) {
	t.Setenv(LimitVariable, "400KiB")
	dir := t.TempDir()
	c, _ := build(t, dir, 1, 1)
	must(t, c.write(Key{2}, tenBlocks))
	tally := func() (total int64) {
		must(t, c.updateTally(func(stored int64, _ bool) int64 { total = stored; return stored }))
		return total
	}
	build(t, dir, 3, 4)
	if got := tally(); got != 30*block {
		t.Errorf("the tally is %d blocks, want 30", got/block)
	}
	must(t, os.WriteFile(filepath.Join(c.dir, "tally"), []byte("1228"), 0o600))
	build(t, dir, 5, 5)
	if got := tally(); got != 50*block {
		t.Errorf("after damage the tally is %d blocks, want 50", got/block)
	}
}

func TestWritersAndCleanersShareALimit(t *testing.T) {
	t.Setenv(LimitVariable, "400KiB")
	dir := t.TempDir()
	var users sync.WaitGroup
	for user := range byte(4) {
		c := open(t, dir)
		users.Go(func() {
			for n := range byte(40) {
				if err := c.Put(Key{n, user + 1}, tenBlocks); err != nil {
					t.Error(err)
				}
				if _, err := c.Get(Key{n, user + 1}); errors.Is(err, ErrDamaged) {
					t.Error(err)
				}
				if user == 0 && n < 20 {
					c.Clean(0)
				}
			}
		})
	}
	users.Wait()
	// A listing misses the entry that each writer has counted and not yet written.
	if usage := open(t, dir).Usage(); usage.Entries > 10+4 {
		t.Errorf("the cache holds %+v", usage)
	}
}

func TestCleanRemovesOnlyWhatTheCacheNamed(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	if _, err := Find(dir); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("an empty folder: %v", err)
	}
	c, _ := build(t, dir, 1, 3)
	name := func(n byte) string { return hex.EncodeToString([]byte{n}) + strings.Repeat("f", 62) }
	foreign := []string{
		filepath.Join(dir, name(1)), filepath.Join(c.dir, name(1)), filepath.Join(c.dir, "snapshots", name(1)),
		filepath.Join(c.dir, "01", "notes.txt"), filepath.Join(c.dir, "01", name(2)), filepath.Join(c.dir, "01", name(1), name(1)),
		filepath.Join(dir, "v2", "01", name(1)), filepath.Join(elsewhere, name(9)),
	}
	for _, path := range foreign {
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte("mine"), 0o600))
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-2*keepFor)))
	}
	if err := os.Symlink(elsewhere, filepath.Join(c.dir, "09")); err != nil {
		t.Log("cannot make a link:", err)
	}
	c.Trim(time.Now())
	c, err := Find(dir)
	must(t, err)
	if removed, left := c.Clean(25 * block); removed != (Usage{1, 10 * block}) || left != (Usage{2, 20 * block}) {
		t.Errorf("removed %+v and left %+v", removed, left)
	}
	if _, left := c.Clean(0); left != (Usage{}) || c.Usage() != left {
		t.Errorf("left %+v, and the folder holds %+v", left, c.Usage())
	}
	for _, path := range foreign {
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]int64{
		"0": 0, "12B": 12, "500MB": 500e6, "1.5g": 1.5e9, "20 GiB": 20 << 30, strings.Repeat("9", 400) + "TB": 1 << 60,
		"10": -1, "-1GB": -1, "GB": -1, "1e3MB": -1, "5PB": -1, "": -1,
	} {
		if got, err := ParseSize(text); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("%.20q gives %d, %v", text, got, err)
		}
	}
}
