package attack

import (
	"cmp"
	"math"
	"slices"
)

// wilcoxon is the signed-rank test of whether differences tend to lie above 0. It returns the sum of the
// positive ones' ranks, and the one-tailed p. Zeros are left out, and ties share a rank.
// Like SciPy's, it is exact up to 50 differences, or 13 if there are ties or zeros, and otherwise normal.
func wilcoxon(differences []float64) (w, p float64) {
	sorted := where(differences, func(d float64) bool { return d != 0 })
	slices.SortFunc(sorted, func(a, b float64) int { return cmp.Compare(math.Abs(a), math.Abs(b)) })
	// Doubled ranks are whole numbers.
	var doubled []int
	ties := 0.0
	for from, to := 0, 0; from < len(sorted); from = to {
		for to < len(sorted) && math.Abs(sorted[to]) == math.Abs(sorted[from]) {
			to++
		}
		for _, d := range sorted[from:to] {
			if doubled = append(doubled, from+to+1); d > 0 {
				w += float64(from+to+1) / 2
			}
		}
		size := float64(to - from)
		ties += size*size*size - size
	}
	if plain := ties == 0 && len(sorted) == len(differences); len(differences) <= 13 || plain && len(differences) <= 50 || len(sorted) == 0 {
		return w, exactTail(doubled, int(2*w))
	}
	n := float64(len(sorted))
	z := (w - n*(n+1)/4) / math.Sqrt((n*(n+1)*(2*n+1)-ties/2)/24)
	return w, math.Erfc(z/math.Sqrt2) / 2
}

// exactTail is the chance that ranks, each taken on the toss of a coin, add up to at least a sum.
func exactTail(ranks []int, sum int) (p float64) {
	chances := []float64{1}
	for _, rank := range ranks {
		next := make([]float64, len(chances)+rank)
		for total, chance := range chances {
			next[total] += chance / 2
			next[total+rank] += chance / 2
		}
		chances = next
	}
	for _, chance := range chances[sum:] {
		p += chance
	}
	return p
}

func median(values []float64) figure {
	if len(values) == 0 {
		return figure{}
	}
	sorted := slices.Sorted(slices.Values(values))
	return figure{(sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2, len(sorted)}
}
