package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// A killed build keeps its finished units, and the next one gives the bytes of an unbroken build:
// with another number of workers, and also after the recipe was edited in between.
func TestAKilledBuildResumes(t *testing.T) {
	dir := t.TempDir()
	recipe := "scenarios: 60\nconfigs: [guard]\npacks: {only: [payables]}\nchains: {twin_share: 0}\n"
	if err := os.WriteFile(filepath.Join(dir, "recipe.yaml"), []byte(recipe), 0o600); err != nil {
		t.Fatal(err)
	}
	command := func(flags string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "assay", strings.Fields("build recipe.yaml "+flags)...)
		cmd.Dir = dir
		return cmd
	}
	build := func(out, flags string) (manifest, log []byte) {
		log, err := command("--out " + out + " " + flags).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, log)
		}
		if manifest, err = os.ReadFile(filepath.Join(dir, out, "manifest.json")); err != nil {
			t.Fatal(err)
		}
		return manifest, log
	}

	killAfterUnits(t, command("--out resumed --cache broken --workers 1"), filepath.Join(dir, "broken"), 2)
	if err := os.CopyFS(filepath.Join(dir, "copy"), os.DirFS(filepath.Join(dir, "broken"))); err != nil {
		t.Fatal(err)
	}

	resumed, log := build("resumed", "--cache broken --workers 2")
	if ran := regexp.MustCompile(`scenarios: ran (\d+) of (\d+) units`).FindSubmatch(log); ran != nil && bytes.Equal(ran[1], ran[2]) {
		t.Errorf("the finished units were run again:\n%s", log)
	}
	if unbroken, _ := build("unbroken", "--cache fresh"); !bytes.Equal(resumed, unbroken) {
		t.Error("a resumed build differs from an unbroken one")
	}
	edited, _ := build("edited", "--cache copy --seed 2")
	if unbroken, _ := build("unbroken", "--cache fresh --seed 2"); !bytes.Equal(edited, unbroken) {
		t.Error("work from before the edit reached the release")
	}
}

// killAfterUnits starts a build and kills it once its cache holds that many results: substances come first, then scenarios.
func killAfterUnits(t *testing.T, build *exec.Cmd, cache string, count int) {
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- build.Wait() }()
	pattern := filepath.Join(cache, "v1", "*", strings.Repeat("[0-9a-f]", 64))
	for {
		select {
		case err := <-ended:
			t.Fatalf("the build ended before it could be killed: %v", err)
		case <-time.After(2 * time.Millisecond):
		}
		entries, _ := filepath.Glob(pattern)
		if len(slices.DeleteFunc(entries, isBookkeeping)) >= count {
			_ = build.Process.Kill() // A build that has just ended leaves a cache that must serve as well.
			<-ended
			return
		}
	}
}

// isBookkeeping tells the runner's small records from the results of units.
func isBookkeeping(entry string) bool {
	info, err := os.Stat(entry)
	return err != nil || info.Size() < 8<<10
}
