//go:build linux && (amd64 || arm64)

package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"assay/cmd/assay/internal/live/livetest"
)

const (
	trialRecipe = `
configs: [trajectories, guard]
scenarios: 70
packs: {builtin: false, paths: [depot.yaml]}
quotas: {risk_source: {}, failure_mode: {}, harm: {}}
`
	// usersFile is in the output folder, and must outlive every build.
	usersFile = "out/.git/HEAD"
	// hangsAfter only keeps a deadlock from taking the whole run with it.
	hangsAfter = 3 * time.Minute
)

// tree maps the visible files of a folder to their sizes, or to their hashes.
type tree map[string]string

// wholeRelease is what an undisturbed build wrote.
type wholeRelease struct{ sizes, hashes tree }

// readTree returns nil if the folder is absent, or was replaced while it was being read.
func readTree(dir string, hashed bool) tree {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer func() { _ = root.Close() }()
	files := tree{}
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, ".") {
			return nil
		}
		if hashed {
			content, _ := root.ReadFile(name)
			files[name] = fmt.Sprintf("%x", sha256.Sum256(content))
		} else if info, err := entry.Info(); err == nil {
			files[name] = fmt.Sprint(info.Size())
		}
		return nil
	})
	read, _ := root.Stat(".")
	if named, err := os.Stat(dir); err != nil || !os.SameFile(read, named) {
		return nil
	}
	return files
}

// start is a state in which a build begins.
type start struct {
	name string
	// dir holds the recipe, the cache and the output folder.
	dir  string
	seed int
	// steps are those of an undisturbed build from here.
	steps []step
}

// step is a kind of call in the "cache" or in the "out" folder and its staging area.
type step struct{ kind, place string }

// baseline is three undisturbed builds, each on what the one before it left.
type baseline struct {
	first, replacing, cached start
	bySeed                   map[int]wholeRelease
}

func newBaseline(t *testing.T) *baseline {
	b := &baseline{first: start{name: "first", seed: 1}, replacing: start{name: "replacing", seed: 2}, cached: start{name: "cached", seed: 1}}
	b.bySeed = map[int]wholeRelease{}
	calm := &trial{T: t, dir: realTempDir(t)}
	must(t, os.WriteFile(calm.path("recipe.yaml"), []byte(trialRecipe), 0o600))
	must(t, os.WriteFile(calm.path("depot.yaml"), []byte(livetest.Pack), 0o600))
	for _, s := range []*start{&b.first, &b.replacing, &b.cached} {
		s.dir = t.TempDir()
		must(t, os.CopyFS(s.dir, os.DirFS(calm.dir)))
		ended := calm.run(buildArgs(s.seed, "out"), func(at step, _ string, _ *os.Process) syscall.Errno {
			s.steps = append(s.steps, at)
			return 0
		})
		if errors.Is(ended.err, errNoInterception) {
			t.Skip(ended.err)
		}
		calm.wantSuccess(ended)
		if _, known := b.bySeed[s.seed]; !known {
			b.bySeed[s.seed] = wholeRelease{readTree(calm.path("out"), false), readTree(calm.path("out"), true)}
		}
		must(t, os.MkdirAll(filepath.Dir(calm.path(usersFile)), 0o777))
		must(t, os.WriteFile(calm.path(usersFile), nil, 0o600))
	}
	if maps.Equal(b.bySeed[1].hashes, b.bySeed[2].hashes) {
		t.Fatal("the two seeds give one release")
	}
	return b
}

// realTempDir has no link in its path, like the paths that the kernel reports.
func realTempDir(t *testing.T) string {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	return dir
}

func buildArgs(seed int, out string) string {
	return fmt.Sprintf("build recipe.yaml --cache cache --workers 2 --seed %d --out %s", seed, out)
}

// trial is a copy of a start, to disturb.
type trial struct {
	*testing.T
	dir    string
	from   start
	bySeed map[int]wholeRelease
	// finished names the cached results that the next build must not write again.
	finished []string
}

func (b *baseline) trial(t *testing.T, from start) *trial {
	tr := &trial{T: t, dir: realTempDir(t), from: from, bySeed: b.bySeed}
	must(t, os.CopyFS(tr.dir, os.DirFS(from.dir)))
	return tr
}

func (t *trial) path(name string) string { return filepath.Join(t.dir, name) }

type ending struct {
	err    error
	status int
	log    string
}

// disturbance is asked before each step, and may fail it.
type disturbance func(at step, path string, process *os.Process) syscall.Errno

// run runs the program, and looks at the output folder between any two of its steps.
func (t *trial) run(args string, disturb disturbance) ending {
	ctx, cancel := context.WithTimeout(t.Context(), hangsAfter)
	defer cancel()
	var log strings.Builder
	command := exec.CommandContext(ctx, "assay", strings.Fields(args)...)
	command.Dir, command.Stdout, command.Stderr = t.dir, &log, &log
	partial := false
	err := intercept(command, func(call fileCall) syscall.Errno {
		name, inside := strings.CutPrefix(call.path, t.dir)
		if !inside || call.kind == "open" {
			return 0
		}
		at := step{call.kind, "out"}
		if strings.HasPrefix(name, "/cache") {
			at.place = "cache"
		} else if seen := readTree(t.path("out"), false); !partial && t.bySeed != nil && seen != nil &&
			!maps.Equal(seen, t.bySeed[1].sizes) && !maps.Equal(seen, t.bySeed[2].sizes) {
			partial = true
			t.Errorf("before %s %s, a partial release was visible: %v", call.kind, name, seen)
		}
		return disturb(at, call.path, command.Process)
	})
	if ctx.Err() != nil {
		t.Errorf("assay %s hung:\n%s", args, &log)
	}
	return ending{err, command.ProcessState.ExitCode(), log.String()}
}

func (t *trial) wantSuccess(ended ending) {
	t.Helper()
	if ended.err != nil {
		t.Fatalf("%v:\n%s", ended.err, ended.log)
	}
}

// wantRelease checks every byte of a folder against the undisturbed builds of some seeds.
func (t *trial) wantRelease(out string, seeds ...int) {
	t.Helper()
	got := readTree(t.path(out), true)
	if !slices.ContainsFunc(seeds, func(seed int) bool { return maps.Equal(got, t.bySeed[seed].hashes) }) {
		t.Fatalf("%s is not the undisturbed release of any seed in %v; it holds %v", out, seeds, slices.Sorted(maps.Keys(got)))
	}
}

// noteFinished lists the results that the cache holds now.
func (t *trial) noteFinished() {
	entries, _ := filepath.Glob(t.path("cache/v1/*/" + strings.Repeat("[0-9a-f]", 64)))
	t.finished = slices.DeleteFunc(entries, isBookkeeping)
}

// recover runs the next build. It must keep finished work, give the undisturbed bytes, and leave nothing behind.
func (t *trial) recover() {
	t.Helper()
	ended := t.run(buildArgs(t.from.seed, "out"), func(at step, path string, _ *os.Process) syscall.Errno {
		if at.kind == "rename" && slices.Contains(t.finished, strings.TrimSuffix(path, filepath.Ext(path))) {
			t.Errorf("finished work was done again: %s", path)
		}
		return 0
	})
	t.wantSuccess(ended)
	t.wantRelease("out", t.from.seed)
	if left, _ := filepath.Glob(t.path(".*")); len(left) > 0 {
		t.Errorf("the next build left %v behind:\n%s", left, ended.log)
	}
	if _, absent := os.Stat(filepath.Join(t.from.dir, usersFile)); absent == nil {
		if _, err := os.Stat(t.path(usersFile)); err != nil {
			t.Errorf("a file of the user's is lost: %v", err)
		}
	}
}
