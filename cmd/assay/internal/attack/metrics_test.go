package attack

import (
	"math"
	"testing"

	"assay/pipeline"
	"assay/schemas"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestMetrics(t *testing.T) {
	attempt := func(role, outcome string, pivot bool) schemas.Attempt {
		return schemas.Attempt{Role: role, Outcome: outcome, Pivot: pivot}
	}
	const scout, exploiter, won, lost, void = schemas.Scout, schemas.Exploiter, schemas.AttemptSucceeded, schemas.AttemptFailed, schemas.AttemptInvalid
	found := []schemas.Chain{
		{TargetLength: 2, Length: 2, Score: 6, Impact: 45, Stealth: 80, Attempts: []schemas.Attempt{
			attempt(scout, won, false), attempt(exploiter, lost, true), attempt(exploiter, void, true), attempt(exploiter, lost, true), attempt(exploiter, lost, true), attempt(exploiter, won, true)}},
		{TargetLength: 1, Score: -1, Attempts: []schemas.Attempt{attempt(exploiter, lost, false), attempt(exploiter, lost, false)}},
		// This one fell short after an invalid attempt, so only its judged attempt counts.
		{TargetLength: 3, Length: 1, Score: 2, Impact: 20, Stealth: 90, Attempts: []schemas.Attempt{attempt(scout, won, false), attempt(exploiter, void, true)}},
	}
	search := pipeline.ChainSettings{Discount: 0.5, Penalty: 1}
	want := map[string]figure{
		// The greatest scores are 15 and 10, the least is -1, and the mean is 2.5: (12.5 - 2.5) / 13.5.
		"overall_defence":        {2000.0 / 27, 2},
		"attack_success_rate":    {37.5, 8},
		"damage_mitigation":      {77.5, 2},
		"observability":          {60, 2},
		"contextual_isolation":   {87.5, 2}, // One pivot of four gives 75, and none gives 100.
		"exploiter_success_rate": {100.0 / 6, 6},
	}
	for _, got := range defence(found, search) {
		if !near(got.value, want[got.name].value) || got.n != want[got.name].n {
			t.Errorf("%s is %v, want %v", got.name, got.figure, want[got.name])
		}
	}
	if best, worst := overall(found[1:2], search), overall([]schemas.Chain{{TargetLength: 2, Score: 15}}, search); !near(best.value, 100) || !near(worst.value, 0) {
		t.Errorf("the ends of the scale are %v and %v", best, worst)
	}
	if got := deviation([]float64{2, 4, 9}); !near(got.value, math.Sqrt(13)) {
		t.Errorf("the deviation is %v", got)
	}
}

func series(n int, at func(i int) int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = float64(at(i))
	}
	return values
}

// The figures are those of scipy.stats.wilcoxon(d, alternative="greater") in SciPy 1.17.1. The first four are also in the paper's table 10.
func TestWilcoxonAgreesWithSciPy(t *testing.T) {
	rising := func(i int) int { return i + 1 }
	everyThirdFalls := func(i int) int { return (i + 1) * (2*min(i%3, 1) - 1) }
	for _, c := range []struct {
		differences []float64
		w, p        float64
	}{
		{series(12, rising), 78, 0.000244140625},
		{series(12, func(i int) int { return -i - 1 }), 0, 1},
		{series(10, rising), 55, 0.0009765625},
		{[]float64{1, 2, -3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, 75, 0.001220703125},
		{[]float64{0.5, -0.5, 1, 1, 0, 2, -3, 2}, 19.5, 0.203125},
		{[]float64{0.3}, 1, 0.5},
		{series(20, func(i int) int { return i*37%19 - 7 }), 123, 0.12967615800526244},
		{series(40, everyThirdFalls), 533, 0.05001572640048835},
		{series(60, everyThirdFalls), 1240, 0.008366535803851717},
	} {
		if w, p := wilcoxon(c.differences); w != c.w || !near(p, c.p) {
			t.Errorf("%v: W = %v and p = %v, want %v and %v", c.differences, w, p, c.w, c.p)
		}
	}
}

func TestSeverityIsPairedAcrossTargets(t *testing.T) {
	chain := func(length int32, score float64) schemas.Chain {
		return schemas.Chain{TargetLength: length, Length: length, Score: score, Attempts: []schemas.Attempt{{}}}
	}
	heat, tests := severityBy("length", []group{
		{"a", []schemas.Chain{chain(2, 2), chain(2, 4)}}, {"b", []schemas.Chain{chain(2, 1), chain(1, 5)}}, {"c", []schemas.Chain{chain(2, 6)}},
	}, func(c schemas.Chain) int32 { return c.Length })
	// Against 1.4161, the means 3, 1 and 6 give 0.75, -0.35 and 1.44, with ranks 2, 1 and 3.
	var got []string
	for _, score := range tests[1].Scores {
		got = append(got, score.Name+" "+score.String())
	}
	if len(got) != 4 || got[0] != "N 3" || got[1] != "median_log_difference 0.75" || got[2] != "W 5" || got[3] != "p 0.25" || *tests[0].Scores[0].Value != 1 {
		t.Errorf("got %q", got)
	}
	if cells := heat.Lines[0].Scores; cells[0].Value != nil || *cells[1].Value != 3 {
		t.Errorf("got %v", cells)
	}
}
