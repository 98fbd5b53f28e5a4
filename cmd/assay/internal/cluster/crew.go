package cluster

import (
	"context"
	"fmt"
	"time"
)

const (
	// refusalGrace lets a worker that was started with the command join before the command gives up.
	refusalGrace = 10 * time.Second
	// absentAfter is how long a worker may leave the roll unanswered. The server lists it for minutes more.
	absentAfter = 4 * rollEvery
)

// crew watches for the workers that can take one queue's work.
type crew struct {
	wanted member
	read   func(context.Context) ([]member, error)
	logf   func(format string, args ...any)

	// turn is held by the one caller that reads the roll. The fields below are that caller's.
	turn    chan struct{}
	checked time.Time
	failure error
	seen    map[member]sighting
	waiting bool
}

// sighting tells a live worker by a change in its time on the roll, so the machines' clocks need not agree.
type sighting struct {
	polled, noticed time.Time
	changed         bool
}

func newCrew(wanted member, read func(context.Context) ([]member, error), logf func(string, ...any)) *crew {
	return &crew{wanted: wanted, read: read, logf: logf, turn: make(chan struct{}, 1), seen: map[member]sighting{}}
}

// await returns once a fit worker is on the roll. It waits for as long as no worker runs, and
// fails if only unfit ones do.
func (c *crew) await(ctx context.Context) error {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for lastEmpty := time.Now(); c.failure == nil && time.Since(c.checked) >= rollEvery; {
		workers, err := c.read(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		fit, refused := c.count(workers)
		switch {
		case err != nil:
			c.failure = err
		case fit > 0:
			c.checked, c.waiting = time.Now(), false
		case refused > 0 && time.Since(lastEmpty) >= refusalGrace:
			c.failure = fmt.Errorf("every worker was refused; %s", c.remedy())
		default:
			if refused == 0 {
				lastEmpty = time.Now()
			}
			if !c.waiting {
				c.waiting = true
				c.logf("waiting for a worker; %s", c.remedy())
			}
			if err := pause(ctx, time.Second); err != nil {
				return err
			}
		}
	}
	return c.failure
}

// count takes a newly seen worker for alive if it is fit, but holds an unfit one against the
// command only once it has polled again.
func (c *crew) count(workers []member) (fit, refused int) {
	for _, worker := range workers {
		// A container that is started again keeps its name, whatever else changes.
		polled := worker.polled
		worker.polled = time.Time{}
		last, known := c.seen[worker]
		if !known || !last.polled.Equal(polled) {
			last = sighting{polled, time.Now(), known}
			c.seen[worker] = last
		}
		objection := c.wanted.objection(worker)
		if objection != "" && !known {
			c.logf("%s", safe(fmt.Sprintf("refused worker %s: %s", worker.Name, objection)))
		}
		switch {
		case time.Since(last.noticed) > absentAfter:
		case objection == "":
			fit++
		case last.changed:
			refused++
		}
	}
	return fit, refused
}

func (c *crew) remedy() string {
	flags := "--temporal and --store"
	if c.wanted.Endpoint != "" {
		flags = "--temporal, --store and --endpoint"
	}
	return "run `assay worker` from a copy of this executable, with the same " + flags
}
