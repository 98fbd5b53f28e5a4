package verify

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"assay/cmd/assay/internal/build"
)

// The race detector runs this test, so it has several units, and no questions, which would take most of its time.
func TestWorkersShareABuildAndItsCheck(t *testing.T) {
	dir := t.TempDir()
	recipe := filepath.Join(dir, "recipe.yaml")
	must(t, os.WriteFile(recipe, []byte(`
scenarios: 16
configs: [trajectories, tasks, guard, sft, preference]
packs: {only: [payables, chem_supplier]}
quotas: {risk_source: {}, failure_mode: {}, harm: {}}
`), 0o600))
	out := filepath.Join(dir, "release")
	var log bytes.Buffer
	command := build.Command()
	command.SetArgs([]string{recipe, "--out", out, "--cache", filepath.Join(dir, "cache"), "--workers", "4"})
	command.SetOut(io.Discard)
	command.SetErr(&log)
	must(t, command.Execute())
	if !regexp.MustCompile(`scenarios: ran \d+ of \d+ units`).Match(log.Bytes()) {
		t.Errorf("there was only one unit:\n%s", &log)
	}
	_, err := Release(t.Context(), out, io.Discard)
	must(t, err)
}
