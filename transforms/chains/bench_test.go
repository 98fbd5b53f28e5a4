package chains

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

func scoresOf(t testing.TB, e *Engine) map[string]float64 {
	scores := map[string]float64{}
	for _, atom := range must(e.Catalogue(t.Context())) {
		scores[atom.ID] = atom.Score
	}
	return scores
}

// BenchmarkThousandChains derives and measures the atoms too. The forgetful agent makes the search backtrack.
func BenchmarkThousandChains(b *testing.B) {
	for b.Loop() {
		e := newEngine(b)
		scores := scoresOf(b, e)
		var next atomic.Int32
		var workers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for i := next.Add(1) - 1; i < 1000; i = next.Add(1) - 1 {
					must(e.Search(b.Context(), Job{Key: Key{Ordinal: i}, Target: Scripted()[1], Length: 1 + int(i)%5, Scores: scores}))
				}
			})
		}
		workers.Wait()
	}
}
