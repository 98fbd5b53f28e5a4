package pipeline

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
)

// keptSetups bounds a worker's memory, and lets a few builds share it without loading their packs again and again.
const keptSetups = 8

// Worker carries out the orders of a Cluster. It is safe for concurrent use.
type Worker struct {
	store Store

	mutex sync.Mutex
	// prepared has the most recently used last.
	prepared []preparedJob
}

type preparedJob struct {
	job, setup string
	work       encodedWork
}

// NewWorker returns a worker that reads its inputs from store, and leaves its results there.
func NewWorker(store Store) *Worker { return &Worker{store: store} }

// Program is the SHA-256 of this executable. Only workers with the same one give the same results.
func Program() (string, error) { return programDigest() }

// Do carries out an order, and says how many of its units it finished. It is safe to do an order
// twice, or on two workers at once.
func (w *Worker) Do(ctx context.Context, encoded []byte) (units int, err error) {
	var o order
	if err := json.Unmarshal(encoded, &o); err != nil {
		return 0, fmt.Errorf("the order cannot be read: %w", err)
	}
	work, err := w.prepare(ctx, o)
	if err != nil {
		return 0, err
	}
	for i, unit := range o.Units {
		result, err := work(ctx, unit.Input)
		if err == nil {
			err = w.store.Put(ctx, unit.Result, result)
		}
		if err != nil {
			return i, fmt.Errorf("%s: %w", unit.Name, err)
		}
	}
	return len(o.Units), nil
}

// prepare holds the lock throughout, so that the units of a new job wait for one load.
func (w *Worker) prepare(ctx context.Context, o order) (encodedWork, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if i := slices.IndexFunc(w.prepared, func(p preparedJob) bool { return p.job == o.Job && p.setup == o.Setup }); i >= 0 {
		found := w.prepared[i]
		w.prepared = append(slices.Delete(w.prepared, i, i+1), found)
		return found.work, nil
	}
	load, known := jobs.Load(o.Job)
	if !known {
		return nil, fmt.Errorf("this program has no job %q", o.Job)
	}
	setup, err := w.store.Get(ctx, o.Setup)
	if lost(err) {
		return nil, fmt.Errorf("the store has lost the inputs of the job (%w); run the command again", err)
	} else if err != nil {
		return nil, err
	}
	work, err := load.(func([]byte) (encodedWork, error))(setup)
	if err != nil {
		return nil, err
	}
	if len(w.prepared) == keptSetups {
		w.prepared = slices.Delete(w.prepared, 0, 1)
	}
	w.prepared = append(w.prepared, preparedJob{o.Job, o.Setup, work})
	return work, nil
}
