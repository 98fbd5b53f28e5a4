package pipeline

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"sync/atomic"

	"assay/pipeline/internal/cache"
)

// ErrDamaged says that a stored entry was there but cannot be trusted.
var ErrDamaged = cache.ErrDamaged

// Store is a cache that several machines share. It is safe for concurrent use.
type Store interface {
	Has(ctx context.Context, name string) (bool, error)
	// Get returns just what was put. Otherwise its error is fs.ErrNotExist, ErrDamaged or a fault of the store.
	Get(ctx context.Context, name string) ([]byte, error)
	Put(ctx context.Context, name string, content []byte) error
}

// Cluster is a set of workers that run this very program, with the store that they share.
type Cluster interface {
	Store
	// Do returns once Worker.Do has carried out the order. Label names the work for people.
	Do(ctx context.Context, label string, order []byte) error
}

// order asks for a few units of one stage. Setup and Result are names in the store.
type order struct {
	Job, Setup string
	Units      []orderedUnit
}

type orderedUnit struct {
	Name, Result string
	Input        json.RawMessage
}

const (
	// How many orders may be with the workers at the start of a stage, and at most.
	firstOrders, ordersOut = 8, 128
	// An order can cost a scheduler as much CPU as a unit costs a worker, so it holds several units,
	// unless the stage would then have too few orders to share out.
	unitsPerOrder, leastOrders = 8, 32
	// leastFetchers hides the store's latency on a machine with few cores.
	leastFetchers = 4
)

// dispatch is a stage whose units are with the workers. They run ahead of the consumer as far as
// they can, since a finished result waits in the store and not in memory.
type dispatch[In, Out any] struct {
	runner  *Runner
	stage   Stage[In, Out]
	setup   func() (name string, err error)
	tickets []ticket
	// stop withdraws the units that are still out.
	stop func()
}

// ticket is filled in before done is closed. Miss is nil if the store had the result already.
type ticket struct {
	done      chan struct{}
	result    string
	miss, err error
}

func startDispatch[In, Out any](ctx context.Context, runner *Runner, stage Stage[In, Out]) *dispatch[In, Out] {
	ctx, cancel := context.WithCancel(ctx)
	var senders sync.WaitGroup
	d := &dispatch[In, Out]{runner: runner, stage: stage, tickets: make([]ticket, len(stage.Units))}
	d.stop = func() {
		cancel()
		senders.Wait()
	}
	d.setup = sync.OnceValues(func() (string, error) {
		setup, err := stage.Remote.setup()
		if err != nil {
			return "", err
		}
		name := fmt.Sprintf("inputs/%x", sha256.Sum256(setup))
		return name, runner.cluster.Put(ctx, name, setup)
	})
	for i := range d.tickets {
		d.tickets[i].done = make(chan struct{})
	}
	size := min(max(len(d.tickets)/leastOrders, 1), unitsPerOrder)
	// Orders that are sent together are queued in any order, and the consumer needs the first one
	// first. So only a few go at the start, and each that ends makes room for two.
	room := make(chan struct{}, ordersOut)
	for range firstOrders {
		room <- struct{}{}
	}
	var ended atomic.Int64
	senders.Go(func() {
		for from := 0; from < len(d.tickets); from += size {
			select {
			case <-ctx.Done():
				return
			case <-room:
			}
			senders.Go(func() {
				d.ensure(ctx, from, min(from+size, len(d.tickets)))
				room <- struct{}{}
				if firstOrders+ended.Add(1) <= ordersOut {
					room <- struct{}{}
				}
			})
		}
	})
	return d
}

// ensure settles a run of tickets, with one order for the results that the store lacks.
func (d *dispatch[In, Out]) ensure(ctx context.Context, from, to int) {
	var missing []int
	var err error
	for i := from; i < to && err == nil; i++ {
		unit, t := d.stage.Units[i], &d.tickets[i]
		key := d.runner.key(d.stage.Name, unit.Input, unit.Reads)
		t.result = "results/" + hex.EncodeToString(key[:])
		var found bool
		if found, err = d.runner.cluster.Has(ctx, t.result); !found {
			t.miss, missing = fs.ErrNotExist, append(missing, i)
		}
	}
	if err == nil && len(missing) > 0 {
		err = d.send(ctx, missing...)
	}
	for i := from; i < to; i++ {
		d.tickets[i].err = err
		close(d.tickets[i].done)
	}
}

func (d *dispatch[In, Out]) send(ctx context.Context, units ...int) error {
	setup, err := d.setup()
	if err != nil {
		return err
	}
	o := order{Job: d.stage.Remote.job, Setup: setup}
	for _, i := range units {
		input, err := json.Marshal(d.stage.Units[i].Input)
		if err != nil {
			return err
		}
		o.Units = append(o.Units, orderedUnit{d.stage.Units[i].Name, d.tickets[i].result, input})
	}
	encoded, err := json.Marshal(o)
	if err != nil {
		return err
	}
	return d.runner.cluster.Do(ctx, fmt.Sprintf("%s, from unit %d of %d", d.stage.Name, units[0]+1, len(d.tickets)), encoded)
}

// collect waits for a unit's encoded result, and says why it had to be made, if it had.
func (d *dispatch[In, Out]) collect(ctx context.Context, i int) (encoded []byte, miss, err error) {
	t := &d.tickets[i]
	select {
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	case <-t.done:
	}
	if t.err != nil {
		return nil, nil, t.err
	}
	if encoded, err = d.runner.cluster.Get(ctx, t.result); !lost(err) {
		return encoded, t.miss, err
	}
	miss = err
	if err := d.send(ctx, i); err != nil {
		return nil, nil, err
	}
	if encoded, err = d.runner.cluster.Get(ctx, t.result); lost(err) {
		err = fmt.Errorf("%s: the store does not keep what a worker writes (%w); check the store, and that all use the same one", d.stage.Units[i].Name, err)
	}
	return encoded, miss, err
}

// lost reports whether an error of Store.Get is mended by writing the entry again.
func lost(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrDamaged) }
