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

// order asks for one unit. Setup and Result are names in the store.
type order struct {
	Job, Setup, Result string
	Input              json.RawMessage
}

const (
	// unitsOut is how many units may be with the workers at once.
	unitsOut = 128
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
	var next atomic.Int64
	for range min(unitsOut, len(d.tickets)) {
		senders.Go(func() {
			for i := int(next.Add(1) - 1); i < len(d.tickets) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				d.ensure(ctx, i)
			}
		})
	}
	return d
}

func (d *dispatch[In, Out]) ensure(ctx context.Context, i int) {
	unit, t := d.stage.Units[i], &d.tickets[i]
	defer close(t.done)
	key := d.runner.key(d.stage.Name, unit.Input, unit.Reads)
	t.result = "results/" + hex.EncodeToString(key[:])
	var found bool
	if found, t.err = d.runner.cluster.Has(ctx, t.result); t.err == nil && !found {
		t.miss, t.err = fs.ErrNotExist, d.send(ctx, i)
	}
}

func (d *dispatch[In, Out]) send(ctx context.Context, i int) error {
	unit := d.stage.Units[i]
	setup, err := d.setup()
	if err != nil {
		return err
	}
	input, err := json.Marshal(unit.Input)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(order{d.stage.Remote.job, setup, d.tickets[i].result, input})
	if err != nil {
		return err
	}
	return d.runner.cluster.Do(ctx, d.stage.Name+" "+unit.Name, encoded)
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
