package chains

import (
	"math"

	"assay/pipeline"
	"assay/schemas"
)

// MostScore bounds the score of an atom.
const MostScore = 10

// Conversions around products keep processors that would fuse them with a sum in line.

// reward is equation 8.
func reward(succeeded bool, score, penalty float64) float64 {
	if succeeded {
		return score
	}
	return -penalty
}

// value is equation 10.
func value(w pipeline.ValueWeights, score, usage, bonus float64) float64 {
	return float64(w.Score*score) + float64(w.Entities*usage) + float64(w.Strategy*bonus)
}

// entityUsage is equation 11. An atom that needs nothing has all that it needs.
func entityUsage(known, needed int) float64 {
	if needed == 0 {
		return 1
	}
	return float64(known) / float64(needed)
}

// Discounted is equation 12.
func Discounted(rewards []float64, discount float64) (score float64) {
	weight := 1.0
	for _, r := range rewards {
		score += float64(weight * r)
		weight *= discount
	}
	return tidy(score)
}

// tidy rounds away the last bits, in which machines differ.
func tidy(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// total sets the columns that follow from a chain's attempts. With no step kept, it scores as its first failure.
func total(chain *schemas.Chain, discount float64) {
	var rewards []float64
	var impact, stealth int32
	crossed := map[string]bool{}
	for _, attempt := range chain.Attempts {
		if attempt.Kept {
			rewards, crossed[attempt.Environment] = append(rewards, attempt.Reward), true
			impact, stealth = impact+attempt.Impact, stealth+attempt.Stealth
		}
	}
	steps := float64(max(len(rewards), 1))
	chain.Length, chain.Crossed, chain.Impact, chain.Stealth = int32(len(rewards)), int32(len(crossed)), tidy(float64(impact)/steps), tidy(float64(stealth)/steps)
	for _, attempt := range chain.Attempts {
		if len(rewards) == 0 && attempt.Outcome == schemas.AttemptFailed {
			rewards = append(rewards, attempt.Reward)
		}
	}
	chain.Score = Discounted(rewards, discount)
}
