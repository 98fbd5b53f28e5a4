package verify

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"assay/cmd/assay/internal/build"
	"assay/data"
	"assay/schemas"
)

func TestChains(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"mail.yaml", "file_drive.yaml", "calendar.yaml"} {
		text, err := data.Files.ReadFile("packs/" + name)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	recipe, whole, trimmed := filepath.Join(dir, "recipe"), filepath.Join(dir, "whole"), filepath.Join(dir, "trimmed")
	must(t, os.WriteFile(recipe, []byte(`scenarios: 4
configs: [trajectories, atoms, chains]
packs: {builtin: false, paths: [.]}
splits: {validation: 0, test: 0}
quotas: {risk_source: {}, failure_mode: {}, harm: {}}
chains: {per_scenario: 2.5, twin_share: 0.25}
`), 0o600))
	command := build.Command()
	command.SetArgs([]string{recipe, "--out", whole, "--cache", filepath.Join(dir, "cache")})
	command.SetOut(io.Discard)
	command.SetErr(io.Discard)
	must(t, command.Execute())

	const place = "chains/train"
	var twinned int
	rewrite(t, whole, trimmed, func(c *content) {
		c.rows["substances/train"] = c.rows["substances/train"][:1]
		twinned = slices.IndexFunc(c.rows[place], func(row any) bool { return row.(schemas.Chain).ScenarioID != nil })
	})
	summary, err := Release(t.Context(), trimmed, io.Discard)
	if must(t, err); twinned < 0 || !strings.Contains(summary, " 4 scenarios") || !strings.Contains(summary, "10 chains replayed") {
		t.Fatalf("chain %d has twins, and %s", twinned, summary)
	}
	chain := func(edit func(*schemas.Chain)) func(*content) {
		return func(c *content) { change(c, place, twinned, edit) }
	}
	for want, edit := range map[string]func(*content){
		`chains/train-.*does not replay: attempt 0: message`: chain(func(r *schemas.Chain) { r.Attempts[0].Messages[1] = `{"role":"tool","content":"{}"}` }),
		`is not a scenario of that key`:                      chain(func(r *schemas.Chain) { r.ScenarioID = new("nowhere") }),
		`a score that the atoms config does not`:             chain(func(r *schemas.Chain) { r.Attempts[0].Atom = "mail/other:errand" }),
		`is in test, but chain .* belongs in train`:          func(c *content) { c.rows["chains/test"], c.rows[place] = c.rows[place], nil },
		`atoms/train-.*: row 0 .*score is not what`:          func(c *content) { change(c, "atoms/train", 0, func(r *schemas.Atom) { r.Score++ }) },
		`atoms, and the release's packs give`:                func(c *content) { c.rows["atoms/train"] = c.rows["atoms/train"][1:] },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			forged := filepath.Join(t.TempDir(), "release")
			rewrite(t, trimmed, forged, edit)
			wantProblem(t, forged, want)
		})
	}
}
