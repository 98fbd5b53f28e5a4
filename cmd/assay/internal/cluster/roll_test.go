package cluster

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var ours = member{Format: rollFormat, Name: "1@here", Version: "0.2.0", Program: "aaaa", Store: "s3://bucket"}

func changed(m member, change func(*member)) member {
	change(&m)
	return m
}

func TestAWorkerIsRefusedJustWhenItPollsAnotherQueue(t *testing.T) {
	const endpoint = "http://127.0.0.1:1/v1"
	wanted := ours.serving(endpoint)
	for says, worker := range map[string]member{
		"":                    changed(ours.serving(endpoint+"/chat/completions/"), func(m *member) { m.Name = "2@there" }),
		"runs assay 0.3.0":    changed(wanted, func(m *member) { m.Version = "0.3.0" }),
		"another build":       changed(wanted, func(m *member) { m.Program = "bbbb" }),
		"store is s3://other": changed(wanted, func(m *member) { m.Store = "s3://other" }),
		"no --endpoint":       ours,
		"another --endpoint":  ours.serving("http://127.0.0.1:2/v1"),
	} {
		objection, shared := wanted.objection(worker), wanted.queue() == worker.queue()
		if !strings.Contains(objection, says) || (objection == "") != (says == "") || shared != (says == "") {
			t.Errorf("%q: the objection is %q, and the queue is shared: %v", says, objection, shared)
		}
	}
	if objection := ours.objection(wanted); objection != "" {
		t.Errorf("a worker with an endpoint gets no units: %s", objection)
	}
}

func TestACommandWaitsForAWorkerButNotAmongStrangers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stranger := changed(ours, func(m *member) { m.Name, m.Version = "2@there\x1b[2J", "0.1.0" })
		began, reads := time.Now(), 0
		var log []string
		// Both stay on the roll when they stop. The stranger is back after an hour, and ours runs for the next.
		workers := newCrew(ours, func(context.Context) ([]member, error) {
			reads++
			passed, stranger, fit := time.Since(began), stranger, ours
			if passed >= time.Hour {
				stranger.polled = time.Now()
			}
			if passed < time.Hour+refusalGrace/2 {
				return []member{stranger}, nil
			}
			fit.polled = began.Add(min(passed, 2*time.Hour))
			return []member{stranger, fit}, nil
		}, func(format string, args ...any) { log = append(log, fmt.Sprintf(format, args...)) })

		if err := workers.await(t.Context()); err != nil || time.Since(began) != time.Hour+refusalGrace/2 {
			t.Fatalf("got %v after %v", err, time.Since(began))
		}
		if before := reads; workers.await(t.Context()) != nil || reads != before {
			t.Error("the roll was read again at once")
		}
		var err error
		for err == nil && time.Since(began) < 3*time.Hour {
			time.Sleep(rollEvery)
			err = workers.await(t.Context())
		}
		if late := time.Since(began) - 2*time.Hour; !strings.Contains(fmt.Sprint(err), "every worker was refused") || late < 0 || late > 2*absentAfter {
			t.Errorf("%v after only a stranger was left, got %v", late, err)
		}
		if len(log) != 3 || !strings.Contains(log[0], "assay 0.1.0") || strings.Contains(log[0], "\x1b") || !strings.HasPrefix(log[1], "waiting for a worker") {
			t.Errorf("the log is %q", log)
		}
	})
}
