//go:build linux && (amd64 || arm64)

package main

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"assay/pipeline"
)

var (
	faultRounds = flag.Int("fault-rounds", 1, "how many times TestFaults tries each fault")
	faultSeed   = flag.Int64("fault-seed", 1, "the seed that places the faults of TestFaults")
)

// TestFaults disturbs a small build at a seeded point. No partial release may ever be visible, and
// the next build must give the bytes of an undisturbed one.
func TestFaults(t *testing.T) {
	calm := newBaseline(t)
	anyStart := []start{calm.first, calm.replacing, calm.cached}
	for _, fault := range []struct {
		name   string
		starts []start
		strike func(*trial, *pipeline.Rand)
	}{
		{"kill", anyStart, func(t *trial, random *pipeline.Rand) { kill(t, t.drawPoint(random)) }},
		{"interrupt", anyStart, interrupt},
		{"full_disk", anyStart, fillDisk},
		{"one_failed_call", anyStart, failOneCall},
		{"damaged_cache", []start{calm.cached}, damageCache},
		{"cleaned_cache", anyStart, cleanCache},
		{"one_cache", anyStart, shareCache},
		{"one_output", anyStart, shareOutput},
	} {
		for round := range *faultRounds {
			t.Run(fmt.Sprint(fault.name, "/", round), func(t *testing.T) {
				random := pipeline.NewRand(*faultSeed, fault.name, fmt.Sprint(round))
				trial := calm.trial(t, fault.starts[random.IntN(len(fault.starts))])
				fault.strike(trial, random)
				trial.recover()
			})
		}
	}
	// The next build finds its release in place, while the user's files are still with the old one.
	t.Run("kill/after_the_swap", func(t *testing.T) {
		trial, steps := calm.trial(t, calm.cached), calm.cached.steps
		next := slices.Index(steps, step{"exchange", "out"}) + 1
		kill(trial, &point{at: steps[next], left: count(steps[:next], steps[next])})
		trial.recover()
	})
}

// point is one step of a build: the first at, once left others like it have passed.
type point struct {
	at   step
	left int
}

func (p *point) reached(at step) bool {
	if at == p.at {
		p.left--
	}
	return at == p.at && p.left == -1
}

func count(steps []step, like step) int {
	return len(slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return s != like }))
}

// drawPoint draws the kind of step first, so that the one swap is as likely as the many writes.
func (t *trial) drawPoint(random *pipeline.Rand, kinds ...string) *point {
	byName := map[string]step{}
	for _, s := range t.from.steps {
		if len(kinds) == 0 || slices.Contains(kinds, s.kind) {
			byName[fmt.Sprint(s)] = s
		}
	}
	at := byName[slices.Sorted(maps.Keys(byName))[random.IntN(len(byName))]]
	total := count(t.from.steps, at)
	p := &point{at, random.IntN(total)}
	t.Logf("%s build, before %s %d of %d in %s", t.from.name, at.kind, p.left+1, total, at.place)
	return p
}

// disturbFrom runs the build, and hands disturb the steps from a point on.
func (t *trial) disturbFrom(p *point, disturb func(first bool, at step, process *os.Process) syscall.Errno) ending {
	t.Helper()
	struck := false
	ended := t.run(buildArgs(t.from.seed, "out"), func(at step, _ string, process *os.Process) syscall.Errno {
		first := p.reached(at)
		if first {
			t.noteFinished()
		}
		if struck = struck || first; struck {
			return disturb(first, at, process)
		}
		return 0
	})
	if !struck {
		t.wantSuccess(ended)
		t.Skip("this time the build had fewer such steps")
	}
	t.Logf("status %d:\n%s", ended.status, ended.log)
	return ended
}

// wantWhole accepts the old release or the new one, or none if there was none.
func (t *trial) wantWhole() {
	t.Helper()
	if _, absent := os.Stat(t.path("out")); absent == nil || t.from.name != "first" {
		t.wantRelease("out", 1, 2)
	}
}

// wantDoneOr accepts a build that came through, or one that failed and said all of these things.
func (t *trial) wantDoneOr(ended ending, says ...string) {
	t.Helper()
	if ended.err == nil {
		t.wantRelease("out", t.from.seed)
		return
	}
	t.wantWhole()
	for _, text := range says {
		if ended.status != exitFailed || !strings.Contains(ended.log, text) {
			t.Errorf("want status %d, and %q", exitFailed, text)
		}
	}
}

func kill(t *trial, p *point) {
	ended := t.disturbFrom(p, func(_ bool, _ step, process *os.Process) syscall.Errno {
		_ = process.Kill()
		return syscall.EINTR
	})
	if ended.status != -1 {
		t.Error("the build was not killed")
	}
	t.wantWhole()
}

func interrupt(t *trial, random *pipeline.Rand) {
	t.wantDoneOr(t.disturbFrom(t.drawPoint(random), func(first bool, _ step, process *os.Process) syscall.Errno {
		if first {
			_ = process.Signal(os.Interrupt)
		}
		return 0
	}), interruptedMessage)
}

// fillDisk fills the disk of the cache, that of the output, or one that holds both.
func fillDisk(t *trial, random *pipeline.Rand) {
	needRoom := []string{"create", "mkdir", "write", "sync"}
	p, oneDisk := t.drawPoint(random, needRoom...), random.IntN(2) == 0
	t.wantDoneOr(t.disturbFrom(p, func(_ bool, at step, _ *os.Process) syscall.Errno {
		if slices.Contains(needRoom, at.kind) && (oneDisk || at.place == p.at.place) {
			return syscall.ENOSPC
		}
		return 0
	}), "no space left on device", "free some space")
}

// failOneCall finds errors that are dropped, which a lasting fault hides behind the next one.
func failOneCall(t *trial, random *pipeline.Rand) {
	ended := t.disturbFrom(t.drawPoint(random), func(first bool, _ step, _ *os.Process) syscall.Errno {
		if first {
			return syscall.EIO
		}
		return 0
	})
	t.wantDoneOr(ended, "input/output error")
}

// damageCache spoils about half of the cache's files, and at least one result.
func damageCache(t *trial, random *pipeline.Rand) {
	t.noteFinished()
	certain := t.finished[random.IntN(len(t.finished))]
	var previous []byte
	must(t.T, filepath.WalkDir(t.path("cache"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || random.IntN(2) == 0 && path != certain {
			return err
		}
		t.finished = slices.DeleteFunc(t.finished, func(whole string) bool { return whole == path })
		content, err := os.ReadFile(path)
		if err != nil || len(content) == 0 {
			return err
		}
		damaged, at := slices.Clone(content), random.IntN(len(content))
		switch random.IntN(5) {
		case 0:
			damaged[at] ^= 1 << random.IntN(8)
		case 1:
			damaged = damaged[:at]
		case 2:
			clear(damaged[at:])
		case 3:
			damaged = append(damaged, content[at:]...)
		case 4:
			damaged = previous
		}
		previous = content
		return os.WriteFile(path, damaged, 0o600)
	}))
}

// withRival starts another command at a point of the build, which stands still until the rival has
// taken its first step. Both must succeed.
func (t *trial) withRival(p *point, args string) {
	t.Helper()
	var rival sync.WaitGroup
	defer rival.Wait()
	var rivalEnded ending
	ended := t.disturbFrom(p, func(first bool, _ step, _ *os.Process) syscall.Errno {
		if first {
			underway := make(chan struct{})
			announce := sync.OnceFunc(func() { close(underway) })
			rival.Go(func() {
				defer announce()
				rivalEnded = t.run(args, func(step, string, *os.Process) syscall.Errno { announce(); return 0 })
			})
			<-underway
		}
		return 0
	})
	rival.Wait()
	t.wantSuccess(ended)
	t.wantSuccess(rivalEnded)
}

func cleanCache(t *trial, random *pipeline.Rand) {
	t.withRival(t.drawPoint(random), "cache clean --cache cache")
	t.wantRelease("out", t.from.seed)
	t.noteFinished()
}

func shareCache(t *trial, random *pipeline.Rand) {
	seed := 1 + random.IntN(2)
	t.withRival(t.drawPoint(random), buildArgs(seed, "other"))
	t.wantRelease("out", t.from.seed)
	t.wantRelease("other", seed)
}

func shareOutput(t *trial, random *pipeline.Rand) {
	seed := 1 + random.IntN(2)
	t.withRival(t.drawPoint(random), buildArgs(seed, "out"))
	t.wantRelease("out", t.from.seed, seed)
}
