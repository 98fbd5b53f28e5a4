package cluster

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"

	"assay/pipeline"
)

// activities are a worker's side of the calls.
type activities struct {
	name    string
	store   pipeline.Store
	logf    func(format string, args ...any)
	build   func(ctx context.Context, order []byte) (units int, err error)
	deliver func(ctx context.Context, attempt []byte) ([]byte, error)

	units, requests atomic.Int64
}

func (a *activities) doUnits(ctx context.Context, call string) error {
	return a.take(ctx, call, func(order []byte) error {
		units, err := a.build(ctx, order)
		a.units.Add(int64(units))
		return err
	})
}

func (a *activities) sendRequest(ctx context.Context, call string) error {
	return a.take(ctx, call, func(attempt []byte) error {
		answer, err := a.deliver(ctx, attempt)
		if err != nil {
			return err
		}
		a.requests.Add(1)
		return a.store.Put(ctx, answerEntry(call), answer)
	})
}

// take does a call's work. Only a fault of the store or a stop of this worker is worth another
// attempt, since a unit is a pure function.
func (a *activities) take(ctx context.Context, call string, work func(content []byte) error) error {
	beating, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		for pause(beating, heartbeatEvery) == nil {
			activity.RecordHeartbeat(beating)
		}
	}()
	content, err := a.store.Get(ctx, callEntry(call))
	if gone(err) {
		err = errors.New("the store lacks the work, or it was withdrawn; check that all machines have the same AWS_ENDPOINT_URL")
	} else if err == nil {
		err = a.contain(func() error { return work(content) })
	}
	if err == nil {
		return nil
	}
	message := safe(err.Error())
	_, passing := errors.AsType[*storeFault](err)
	if ctx.Err() != nil {
		message, passing = "it was stopped", true
	} else if content != nil || passing {
		a.logf("warning: %s", message)
	}
	return temporal.NewApplicationErrorWithOptions(fmt.Sprintf("on worker %s: %s", a.name, message), "", temporal.ApplicationErrorOptions{NonRetryable: !passing})
}

// contain turns a panic into an error, so that its text is made safe like any other.
func (a *activities) contain(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			a.logf("%s", debug.Stack())
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	return work()
}

// report writes a line now and then while there is work, until ctx ends.
func (a *activities) report(ctx context.Context) {
	for last := a.tally(); pause(ctx, 10*time.Second) == nil; {
		if now := a.tally(); now != last {
			a.logf("%s", now)
			last = now
		}
	}
}

func (a *activities) tally() string {
	return fmt.Sprintf("did %d units and %d model requests", a.units.Load(), a.requests.Load())
}
