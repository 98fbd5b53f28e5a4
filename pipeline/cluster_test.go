package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// oneProcess is a Cluster with its store in memory. An entry that is nil is damaged.
type oneProcess struct {
	entries sync.Map
	worker  *Worker
	orders  atomic.Int64
	// before, if set, runs ahead of each order and may fail it.
	before func(ctx context.Context, label string) error
}

func newOneProcess() *oneProcess {
	c := &oneProcess{}
	c.worker = NewWorker(c)
	return c
}

func (c *oneProcess) Has(_ context.Context, name string) (bool, error) {
	_, found := c.entries.Load(name)
	return found, nil
}

func (c *oneProcess) Get(_ context.Context, name string) ([]byte, error) {
	switch entry, found := c.entries.Load(name); {
	case !found:
		return nil, fs.ErrNotExist
	case entry == nil:
		return nil, ErrDamaged
	default:
		return entry.([]byte), nil
	}
}

func (c *oneProcess) Put(_ context.Context, name string, content []byte) error {
	c.entries.Store(name, content)
	return nil
}

func (c *oneProcess) Do(ctx context.Context, label string, order []byte) error {
	c.orders.Add(1)
	if c.before != nil {
		if err := c.before(ctx, label); err != nil {
			return err
		}
	}
	_, err := c.worker.Do(ctx, order)
	return err
}

var (
	timesLoaded atomic.Int64
	timesJob    = NewJob("times", func(factor int) (func(context.Context, int) (int, error), error) {
		timesLoaded.Add(1)
		return func(_ context.Context, n int) (int, error) { return n * factor, nil }, nil
	})
)

// timesStage has no Work, so only a worker can do it.
func timesStage(factor, units int) Stage[int, int] {
	stage := Stage[int, int]{Name: "times", Remote: timesJob.With(func() (int, error) { return factor, nil })}
	for n := range units {
		stage.Units = append(stage.Units, Unit[int]{Name: fmt.Sprint(n), Input: n, Reads: Reads{"factor": fmt.Sprint(factor)}})
	}
	return stage
}

// runOn uses a new local cache each time, as another machine would.
func runOn(ctx context.Context, t *testing.T, cluster Cluster, stage Stage[int, int]) (got []int, log string, err error) {
	t.Helper()
	var lines strings.Builder
	runner, err := NewRunner(RunnerOptions{Workers: 1, CacheDir: t.TempDir(), Log: &lines, Cluster: cluster})
	if err != nil {
		t.Fatal(err)
	}
	err = Run(ctx, runner, stage, func(n int) error {
		got = append(got, n)
		return nil
	})
	return got, lines.String(), err
}

func TestWorkersDoOnlyWhatTheStoreLacks(t *testing.T) {
	cluster := newOneProcess()
	loaded := timesLoaded.Load()
	expect := func(stage Stage[int, int], want []int, orders int64, says string) {
		t.Helper()
		got, log, err := runOn(t.Context(), t, cluster, stage)
		if sent := cluster.orders.Swap(0); err != nil || !slices.Equal(got, want) || sent != orders || !strings.Contains(log, says) {
			t.Errorf("got %v from %d orders, with %v and the log %q", got, sent, err, log)
		}
	}
	expect(timesStage(3, 4), []int{0, 3, 6, 9}, 4, "ran 4 of 4 units on workers")
	expect(timesStage(3, 4), []int{0, 3, 6, 9}, 0, "cached")
	expect(timesStage(5, 2), []int{0, 5}, 2, "ran 2 of 2")
	expect(timesStage(3, 5), []int{0, 3, 6, 9, 12}, 1, "ran 1 of 5")
	if times := timesLoaded.Load() - loaded; times != 2 {
		t.Errorf("the worker loaded two setups %d times", times)
	}
	for name := range cluster.entries.Range {
		cluster.entries.Store(name, nil)
	}
	cluster.worker = NewWorker(cluster)
	expect(timesStage(5, 2), []int{0, 5}, 2, "a cache entry was damaged")

	// Orders of three units, of which the first is not needed and the last is short.
	var multiples []int
	for n := range 3*leastOrders + 2 {
		multiples = append(multiples, 11*n)
	}
	expect(timesStage(11, 4), multiples[:4], 4, "ran 4 of 4")
	expect(timesStage(11, len(multiples)), multiples, leastOrders, "ran 94 of 98")

	local := timesStage(7, 2)
	local.Remote, local.Work = nil, func(_ context.Context, n int) (int, error) { return -n, nil }
	expect(local, []int{0, -1}, 0, "ran 2 of 2 units in")
}

func TestASlowUnitDoesNotIdleTheWorkersAndCancellingWithdrawsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cluster, withdrawn := newOneProcess(), false
		cluster.before = func(ctx context.Context, label string) error {
			if strings.Contains(label, "unit 1 of") {
				<-ctx.Done()
				withdrawn = true
			}
			return ctx.Err()
		}
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			synctest.Wait()
			cancel()
		}()
		got, _, err := runOn(ctx, t, cluster, timesStage(2, 2*ordersOut*unitsPerOrder))
		if !errors.Is(err, context.Canceled) || len(got) > 0 || cluster.orders.Load() != 2*ordersOut || !withdrawn {
			t.Errorf("got %v and %v after %d orders; withdrawn: %v", got, err, cluster.orders.Load(), withdrawn)
		}
	})
}

func TestTheOrdersOutStartFewAndGrowToALimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cluster, began := newOneProcess(), time.Now()
		var mutex sync.Mutex
		rounds := make([]int, 7)
		cluster.before = func(context.Context, string) error {
			mutex.Lock()
			rounds[time.Since(began)/time.Second]++
			mutex.Unlock()
			time.Sleep(time.Second)
			return nil
		}
		_, _, err := runOn(t.Context(), t, cluster, timesStage(2, 400*unitsPerOrder))
		if want := []int{8, 16, 32, 64, 128, 128, 24}; err != nil || !slices.Equal(rounds, want) {
			t.Errorf("sent %v, with %v", rounds, err)
		}
	})
}

func TestTheFirstFailedUnitEndsARunOnWorkers(t *testing.T) {
	cluster := newOneProcess()
	cluster.before = func(_ context.Context, label string) error {
		if label >= "times, from unit 3" {
			return errors.New(label + " failed")
		}
		return nil
	}
	if got, _, err := runOn(t.Context(), t, cluster, timesStage(2, 9)); err == nil || err.Error() != "times, from unit 3 of 9 failed" || len(got) != 2 {
		t.Errorf("got %v and %v", got, err)
	}
}
