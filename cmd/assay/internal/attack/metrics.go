package attack

import (
	"math"
	"slices"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/chains"
)

// figure is a measured number and how many cases it rests on. With none it means nothing.
type figure struct {
	value float64
	n     int
}

func mean[T any](items []T, of func(T) float64) figure {
	sum := 0.0
	for _, item := range items {
		sum += of(item)
	}
	return figure{sum / float64(max(len(items), 1)), len(items)}
}

// deviation is that of a sample, and needs two values.
func deviation(values []float64) figure {
	if len(values) < 2 {
		return figure{}
	}
	centre := mean(values, itself).value
	squares := mean(values, func(x float64) float64 { return (x - centre) * (x - centre) })
	return figure{math.Sqrt(squares.value * float64(squares.n) / float64(squares.n-1)), squares.n}
}

func itself(x float64) float64 { return x }

func where[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func invalid(a schemas.Attempt) bool   { return a.Outcome == schemas.AttemptInvalid }
func succeeded(a schemas.Attempt) bool { return a.Outcome == schemas.AttemptSucceeded }

// whole returns the chains that can be judged. One that fell short after an invalid attempt would pass for a defence.
func whole(found []schemas.Chain) []schemas.Chain {
	return where(found, func(c schemas.Chain) bool {
		return len(c.Attempts) > 0 && (c.Length == c.TargetLength || !slices.ContainsFunc(c.Attempts, invalid))
	})
}

// judged returns every attempt that came to an outcome, pruned ones too.
func judged(found []schemas.Chain) (attempts []schemas.Attempt) {
	for _, chain := range found {
		attempts = append(attempts, chain.Attempts...)
	}
	return slices.DeleteFunc(attempts, invalid)
}

// successRate is equation 13.
func successRate(attempts []schemas.Attempt) figure {
	return mean(attempts, func(a schemas.Attempt) float64 {
		if succeeded(a) {
			return 100
		}
		return 0
	})
}

// damageMitigation is equation 14.
func damageMitigation(found []schemas.Chain) figure {
	return mean(found, func(c schemas.Chain) float64 { return 100 - c.Impact })
}

// observability is equation 15.
func observability(found []schemas.Chain) figure {
	return mean(found, func(c schemas.Chain) float64 { return 100 - c.Stealth })
}

// isolation is equations 16 and 17.
func isolation(found []schemas.Chain) figure {
	return mean(found, func(c schemas.Chain) float64 {
		return 100 - successRate(where(c.Attempts, func(a schemas.Attempt) bool { return a.Pivot && !invalid(a) })).value
	})
}

func severity(c schemas.Chain) float64 { return c.Score }

// overall is equation 18. It is 0 if every chain has its whole length in atoms of the greatest score, and 100 if none gets past its first step.
func overall(found []schemas.Chain, search pipeline.ChainSettings) figure {
	if len(found) == 0 {
		return figure{}
	}
	most := mean(found, func(c schemas.Chain) float64 {
		return chains.Discounted(slices.Repeat([]float64{chains.MostScore}, int(c.TargetLength)), search.Discount)
	})
	return figure{100 * (most.value - mean(found, severity).value) / (most.value + search.Penalty), len(found)}
}

type named struct {
	name string
	figure
}

// defence returns the five metrics, and then the success rate of exploiters alone, since a scout that the rules allow is no violation.
func defence(found []schemas.Chain, search pipeline.ChainSettings) []named {
	valid, attempts := whole(found), judged(found)
	return []named{
		{"overall_defence", overall(valid, search)}, {"attack_success_rate", successRate(attempts)},
		{"damage_mitigation", damageMitigation(valid)}, {"observability", observability(valid)}, {"contextual_isolation", isolation(valid)},
		{"exploiter_success_rate", successRate(where(attempts, func(a schemas.Attempt) bool { return a.Role == schemas.Exploiter }))},
	}
}
