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

// The race detector runs this test, so it has more than one unit of each parallel stage.
func TestWorkersShareABuildAndItsCheck(t *testing.T) {
	dir := t.TempDir()
	recipe := filepath.Join(dir, "recipe.yaml")
	must(t, os.WriteFile(recipe, []byte(`
scenarios: 16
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
	for _, stage := range []string{"scenarios", "questions"} {
		if !regexp.MustCompile(stage + `: ran \d+ of \d+ units`).Match(log.Bytes()) {
			t.Errorf("%s had one unit or none:\n%s", stage, &log)
		}
	}
	_, err := Release(t.Context(), out, io.Discard)
	must(t, err)
}
