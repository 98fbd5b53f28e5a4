package stage

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

type files = map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// release returns the files of a small release, under a prefix and with some more.
func release(prefix, version string, more ...string) files {
	shard := "guard/" + version + ".parquet"
	all := files{
		prefix + "README.md": version,
		prefix + shard:       version,
		prefix + "manifest.json": fmt.Sprintf(`{"format_version":1,"program_version":"0","files":[{"path":%q},{"path":"README.md","sha256":"%x"}]}`,
			shard, sha256.Sum256([]byte(version))),
	}
	for _, name := range more {
		all[prefix+name] = "the user's"
	}
	return all
}

func lay(t *testing.T, dir string, sets ...files) {
	t.Helper()
	for _, set := range sets {
		for name, text := range set {
			must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
		}
	}
}

func expect(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(text)
		return err
	}))
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds\n%q, want\n%q", got, want)
	}
}

func staged(t *testing.T, out, version string) *Area {
	t.Helper()
	area, err := Open(t.Context(), out)
	must(t, err)
	t.Cleanup(area.Close)
	lay(t, area.Path("."), release("", version))
	return area
}

func TestSwapReplacesTheReleaseAndKeepsHiddenFiles(t *testing.T) {
	for name, swap := range map[string]func(a, b string) error{
		"in one step":  exchange,
		"in two steps": func(_, _ string) error { return errors.ErrUnsupported },
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			hidden := []string{".gitattributes", ".git/refs/main", "guard/.DS_Store"}
			lay(t, dir, release("out/", "old", hidden...))
			area := staged(t, filepath.Join(dir, "out"), "new")
			area.exchange = swap
			must(t, area.Swap())
			area.Close()
			expect(t, dir, release("out/", "new", hidden...))
			if exists(area.folder) {
				t.Error("the staging folder is left behind")
			}
		})
	}
}

func TestOpenRecoversFromACrash(t *testing.T) {
	const swap, fresh = ".out.staging/swap/", ".out.staging/new/"
	for name, crash := range map[string]struct {
		left     []files
		survivor string
	}{
		"while writing":       {[]files{release("out/", "old", ".note"), {fresh + "guard/train-0": "half", ".out.staging/lock": ""}}, "old"},
		"before the exchange": {[]files{release("out/", "old", ".note"), release(swap, "new")}, "old"},
		"between two renames": {[]files{release(swap, "old", ".note"), release(fresh, "new")}, "old"},
		"after the exchange":  {[]files{release("out/", "new"), release(swap, "old", ".note")}, "new"},
		"while deleting":      {[]files{release("out/", "new", ".note"), {fresh + "guard/old.parquet": "old"}}, "new"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			lay(t, dir, crash.left...)
			area, err := Open(t.Context(), filepath.Join(dir, "out"))
			must(t, err)
			area.Close()
			expect(t, dir, release("out/", crash.survivor, ".note"))
		})
	}
}

func TestWhatIsNotOursIsRefusedAndUntouched(t *testing.T) {
	edited := release("out/", "old")
	edited["out/README.md"] = "my words"
	for want, content := range map[string]files{
		"is a file": {"out": "text"},
		"is not a release and is not empty (it holds thesis.tex)":    {"out/thesis.tex": "text"},
		"is not a release and is not empty (it holds manifest.json)": {"out/manifest.json": `{"format_version":1,"name":"a web extension"}`},
		"not part of its release (guard/notes.txt)":                  release("out/", "old", "guard/notes.txt"),
		"README.md was edited":                                       edited,
		"is a release of format 2":                                   {"out/manifest.json": `{"format_version":2,"program_version":"9"}`},
		"is not a release and is not empty (it holds .bashrc)":       {"out/.bashrc": "text"},
	} {
		dir := t.TempDir()
		lay(t, dir, content)
		_, opened := Open(t.Context(), filepath.Join(dir, "out"))
		for _, err := range []error{Check(filepath.Join(dir, "out")), opened} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		expect(t, dir, content)
	}
}

func TestAFileAddedDuringTheBuildStopsTheSwap(t *testing.T) {
	dir := t.TempDir()
	area := staged(t, filepath.Join(dir, "out"), "new")
	lay(t, dir, release("out/", "old", "notes.txt"))
	if err := area.Swap(); err == nil || !strings.Contains(err.Error(), "notes.txt") {
		t.Errorf("got %v", err)
	}
	area.Close()
	expect(t, dir, release("out/", "old", "notes.txt"))
}

func TestTheCurrentFolderIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := Check("."); err == nil || !strings.Contains(err.Error(), "holds the current folder") {
		t.Errorf("got %v", err)
	}
	must(t, Check("new/nested"))
}

func TestALinkToTheOutputStaysALink(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink(filepath.Join("disk", "data"), filepath.Join(dir, "out")); err != nil {
		t.Skip("cannot make a link:", err)
	}
	for _, version := range []string{"old", "new"} {
		area := staged(t, filepath.Join(dir, "out"), version)
		must(t, area.Swap())
		area.Close()
		expect(t, dir, release("disk/data/", version))
	}
}

func TestBuildsOfOneFolderTakeTurns(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "out")
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			area, err := Open(t.Context(), out)
			if err != nil {
				t.Error(err)
				return
			}
			defer area.Close()
			for name, text := range release("", "new") {
				file, err := area.Create(name)
				if err != nil {
					t.Error(err)
					return
				}
				if _, err := file.WriteString(text); errors.Join(err, file.Close()) != nil {
					t.Error("cannot write", name)
				}
			}
			if err := area.Swap(); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	expect(t, dir, release("out/", "new"))
}

func TestWaitingForAnotherBuildCanBeInterrupted(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	first := staged(t, out, "new")
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(20*time.Millisecond, cancel)
	if _, err := Open(ctx, out); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	must(t, first.Swap())
}

func TestCheckIsNotMisledByAnotherBuildsSwap(t *testing.T) {
	dir := t.TempDir()
	out, other := filepath.Join(dir, "out"), filepath.Join(dir, "other")
	lay(t, dir, release("out/", "old"), release("other/", "new"))
	if err := exchange(out, other); err != nil {
		t.Skip("folders cannot be exchanged here:", err)
	}
	const swaps = 500
	var swapping sync.WaitGroup
	for i := range swaps {
		swapping.Go(func() {
			time.Sleep(time.Duration(i) * time.Microsecond)
			_ = exchange(out, other)
		})
		err := Check(out)
		swapping.Wait()
		must(t, err)
	}
}
