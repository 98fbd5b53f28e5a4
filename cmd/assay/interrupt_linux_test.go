package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAnInterruptEndsAStepThatNeverReturns(t *testing.T) {
	t.Parallel()
	recipe := filepath.Join(t.TempDir(), "recipe.yaml")
	must(t, syscall.Mkfifo(recipe, 0o600))
	var log strings.Builder
	build := exec.CommandContext(t.Context(), "assay", "build", recipe)
	build.Dir, build.Stderr = t.TempDir(), &log
	must(t, build.Start())
	defer time.AfterFunc(time.Minute, func() { _ = build.Process.Kill() }).Stop()
	// Opening succeeds once the build has begun to read, and nothing is ever written.
	pipe, err := os.OpenFile(recipe, os.O_WRONLY, 0)
	must(t, err)
	defer func() { _ = pipe.Close() }()
	must(t, build.Process.Signal(os.Interrupt))
	if err := build.Wait(); build.ProcessState.ExitCode() != exitFailed || log.String() != interruptedMessage+"\n" {
		t.Errorf("%v: %s", err, &log)
	}
}

// BenchmarkInterrupt interrupts a default build at ten points spread over its length, and reports
// the longest time that it took to stop.
//
//	go test ./cmd/assay -run '^$' -bench Interrupt -benchtime 1x
func BenchmarkInterrupt(b *testing.B) {
	start := func() *exec.Cmd {
		build := exec.CommandContext(b.Context(), "assay", "build", "--cache", "cache")
		build.Dir = b.TempDir()
		if err := build.Start(); err != nil {
			b.Fatal(err)
		}
		return build
	}
	began := time.Now()
	if err := start().Wait(); err != nil {
		b.Fatal(err)
	}
	const points = 10
	whole, longest := time.Since(began), time.Duration(0)
	for b.Loop() {
		for i := range points {
			build := start()
			time.Sleep(whole * time.Duration(2*i+1) / (2 * points))
			signalled := time.Now()
			_ = build.Process.Signal(os.Interrupt) // It may have finished.
			_ = build.Wait()
			longest = max(longest, time.Since(signalled))
		}
	}
	b.ReportMetric(longest.Seconds(), "longest-stop-s")
}
