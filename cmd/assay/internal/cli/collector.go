package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// headroom is how much garbage may gather between collections.
	headroom = 192 << 20
	// leastPercent keeps the cost of collecting in proportion once the live heap outgrows the headroom.
	leastPercent = 50
)

// PaceCollector suits the garbage collector to streaming work, which makes gigabytes of garbage beside
// a small live heap. Go's default would collect each time that heap doubled. GOGC overrides it.
var PaceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		pace(struct{}{})
	}
})

// pace runs again after each collection.
func pace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	// The runtime counts a heap as 4 MiB at least.
	debug.SetGCPercent(max(int(100*headroom/max(live[0].Value.Uint64(), 4<<20)), leastPercent))
	runtime.AddCleanup(new(*byte), pace, struct{}{})
}
