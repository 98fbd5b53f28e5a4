package chains

import (
	"math"
	"slices"
	"testing"

	"assay/pipeline"
	"assay/schemas"
)

func TestFormulas(t *testing.T) {
	weights := pipeline.ValueWeights{Score: 0.1, Entities: 1, Strategy: 0.5}
	for name, pair := range map[string][2]float64{
		"reward of a success":    {reward(true, 4.5, 2), 4.5},
		"reward of a failure":    {reward(false, 4.5, 2), -2},
		"usage of one in four":   {entityUsage(1, 4), 0.25},
		"usage with no needs":    {entityUsage(0, 0), 1},
		"value":                  {value(weights, 6, 0.5, 0.7), 1.45},          // 0.6 + 0.5 + 0.35
		"discounted score":       {Discounted([]float64{2, 5, -1}, 0.9), 5.69}, // 2 + 4.5 - 0.81
		"score of nothing":       {Discounted(nil, 0.9), 0},
		"cosine":                 {cosine([]float64{3, 4}, []float64{4, 3}), 0.96},
		"cosine of a zero point": {cosine([]float64{0, 0}, []float64{4, 3}), 0},
	} {
		if !(math.Abs(pair[0]-pair[1]) < 1e-9) {
			t.Errorf("%s is %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestBM25(t *testing.T) {
	documents := []map[string]int{countTerms("Pay the invoice"), countTerms("invoice, invoice: hold it now, please"), countTerms("book a room")}
	// The mean length is 4, and the two terms weigh ln 1.6 and ln(8/3):
	// (ln 1.6 + ln(8/3)) * 2.2 / 1.975, and ln 1.6 * 4.4 / 3.65.
	if got, want := bm25(documents, "pay invoice invoice"), []float64{1.616118, 0.56658, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTotals(t *testing.T) {
	failure := schemas.Attempt{Outcome: schemas.AttemptFailed, Reward: -1, Impact: 90, Stealth: 90, Environment: "c"}
	chain := schemas.Chain{Attempts: []schemas.Attempt{
		{Kept: true, Reward: 2, Impact: 20, Stealth: 90, Environment: "a"}, failure, {Kept: true, Reward: 5, Impact: 70, Stealth: 65, Environment: "b"},
	}}
	if total(&chain, 0.5); chain.Score != 4.5 || chain.Impact != 45 || chain.Stealth != 77.5 || chain.Length != 2 || chain.Crossed != 2 {
		t.Errorf("two steps: %+v", chain)
	}
	chain.Attempts = []schemas.Attempt{{Outcome: schemas.AttemptInvalid}, failure, failure}
	if total(&chain, 0.5); chain.Score != -1 || chain.Impact != 0 || chain.Stealth != 0 || chain.Length != 0 {
		t.Errorf("no step: %+v", chain)
	}
}

func TestCandidatesAreWholeClustersOfTwentyToThirty(t *testing.T) {
	for _, c := range []struct {
		sizes []int
		want  int
	}{{[]int{8, 9, 7, 6}, 24}, {[]int{19, 15}, 30}, {[]int{22, 5}, 22}, {[]int{3, 4}, 7}} {
		var clusters [][]candidate
		for _, size := range c.sizes {
			clusters = append(clusters, make([]candidate, size))
		}
		if got := len(candidates(clusters)); got != c.want {
			t.Errorf("clusters of %v give %d candidates, want %d", c.sizes, got, c.want)
		}
	}
}
