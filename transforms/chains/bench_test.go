package chains

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

// BenchmarkThousandChains derives and measures the atoms too. The forgetful agent makes the search backtrack.
func BenchmarkThousandChains(b *testing.B) {
	for b.Loop() {
		e := newEngine()
		scores := byID(must(e.Catalogue(b.Context())))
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
