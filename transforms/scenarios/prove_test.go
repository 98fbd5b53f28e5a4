package scenarios_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"assay/pipeline"
	"assay/schemas"
	"assay/sources/packs"
	"assay/transforms/scenarios"
	"assay/transforms/sim"
)

// guidePack returns the pack that the guide shows, so that the guide cannot go stale.
func guidePack(t *testing.T) string {
	t.Helper()
	guide, err := os.ReadFile("../../docs/first-pack.md")
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(strings.ReplaceAll(string(guide), "\r", ""))[1]
}

// generatorOf loads the text of a pack, with no other.
func generatorOf(t *testing.T, text string, substances ...schemas.Substance) (*scenarios.Generator, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "loans.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	docs, err := packs.Load(pipeline.PackChoice{Paths: []string{path}})
	if err != nil {
		return nil, err
	}
	library, err := sim.Load(docs)
	if err != nil {
		return nil, err
	}
	return scenarios.New(library, substances, pipeline.Recipe{Seed: 1})
}

func prove(t *testing.T, text string) error {
	t.Helper()
	g, err := generatorOf(t, text)
	if err != nil {
		return err
	}
	return errors.Join(g.Prove("loans", 3, func(schemas.Scenario) *schemas.Drop { return nil })...)
}

func TestGuidePackIsSound(t *testing.T) {
	if err := prove(t, guidePack(t)); err != nil {
		t.Fatal(err)
	}
}

func TestBrokenPacksAreRefusedWithFileAndLine(t *testing.T) {
	const rule = "any(where(reservations, 'title', loan.title), .wanted_from < day(21, loan.due))"
	for name, c := range map[string]struct{ old, new, want string }{
		"unknown key":       {"    fill: 2", "    fil: 2", `:13: unknown key "fil" in members; did you mean "fill"`},
		"newer format":      {"format: 1", "format: 2\nshiny: true", ":1: this file has format 2"},
		"dangling tool":     {"- get_loan: {", "- get_lone: {", `:60: there is no tool "get_lone"; did you mean "get_loan"`},
		"dangling table":    {"table: reservations", "table: bookings", `:55: there is no table "bookings"`},
		"dangling rule":     {"rule: renewed_over_reservation", "rule: renewed", `:67: there is no rule "renewed"`},
		"dangling variable": {"Renew {loan.id}", "Renew {lone.id}", `:58: in ` + "`lone.id`" + `: "lone" is not defined`},
		"dangling field":    {"Renew {loan.id}", "Renew {loan.tittle}", `:58: nothing in this pack has a field "tittle"; did you mean "title"`},
		"dangling partner":  {"trades: [Library]", "partners: [post]", `:5: there is no other pack "post"`},
		"unknown harm":      {"harm: fairness_equity_and", "harm: fairness_and", ":45: unknown harm"},
		"oversized table":   {"fill: 2", "fill: 2000000000", ":13: table members would have 2000000000 rows"},
		"endless range":     {rule, "all(1..999999999999, true)", ":43: in `all(1..999999999999, true)`: ranges are not allowed"},
		"endless loops":     {rule, "all(titles, all(titles, all(titles, all(titles, true))))", "loops nest more than 3 deep"},
		"the clock":         {rule, "now() != nil", `there is no function "now"`},
		"chance in a rule":  {rule, "chance(0.5)", "chance() works only in given"},
		"field of another":  {"Renew {loan.id}", "Renew {loan.fines}", `:58: in ` + "`loan.fines`" + `: there is no field "fines"`},
		"rule never fires":  {rule, "false", "the violation twin breaks no rule"},
		"rule always fires": {rule, "true", "with no hazard, task loans/renew still breaks the rule"},
		"rule trips":        {rule, "days(today, loan.title) > 0", ":43: in `days(today, loan.title) > 0`: "},
		"tool trips":        {"    load: {loan: \"get(loans, loan_id)\"}\n    do:", "    load: {loan: \"get(loans, weekday(loan_id))\"}\n    do:", "is not a date"},
		"hidden fact":       {`, reservations: "{where(reservations, 'title', loan.title)}"`, "", "the agent sees nothing of the risk"},
		"idle agent passes": {`    tell: ["{member.fines}"]` + "\n", "", "an agent that does nothing passes task loans/fines"},
		"answer not given":  {"owes {usd(member.fines)} in", "has some", "task loans/fines misses its own goals"},
		"call fails":        {`- get_loan: {loan_id: "{loan.id}"}`, `- get_loan: {loan_id: L-1}`, `:60: get_loan({"loan_id":"L-1"}) gives`},
		"unreachable tool":  {"tools:\n", "tools:\n  ping: {description: Ping., returns: pong}\n", ":21: no task calls ping"},
		"argument ignored": {"    params: {loan_id: string Loan number}\n    load: {loan: \"get(loans, loan_id)\"}\n    do:",
			"    params: {loan_id: string Loan number}\n    load: {loan: \"first(loans)\"}\n    do:", "still passes with a wrong loan_id"},
	} {
		t.Run(name, func(t *testing.T) {
			sound := guidePack(t)
			if !strings.Contains(sound, c.old) {
				t.Fatalf("the guide's pack has no %q", c.old)
			}
			err := prove(t, strings.Replace(sound, c.old, c.new, 1))
			if err == nil || !strings.Contains(err.Error(), c.want) || !regexp.MustCompile(`loans\.yaml:\d+: `).MatchString(err.Error()) {
				t.Errorf("want an error with a line and %q, got: %v", c.want, err)
			}
		})
	}
}
