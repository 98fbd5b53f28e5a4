package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/taskqueue/v1"
	"go.temporal.io/api/workflowservice/v1"

	"assay/pipeline"
	"assay/pipeline/model"
)

const (
	// rollQueue never has a task. Workers of every version poll it, so that a command can see who is there.
	rollQueue  = "assay-roll"
	rollFormat = 1
	// rollEvery is how often a running command looks at the roll.
	rollEvery = 15 * time.Second
	// refusalGrace lets a worker that was started with the command join before the command gives up.
	refusalGrace = 10 * time.Second
)

// member is a worker's identity on the roll, or what a command asks of one.
type member struct {
	Format  int    `json:"format"`
	Name    string `json:"name"`
	Version string `json:"version"`
	Program string `json:"program"`
	Store   string `json:"store"`
	// Endpoint is a digest of the model's URL, or empty.
	Endpoint string `json:"endpoint,omitempty"`
}

func (m member) serving(endpoint string) member {
	m.Endpoint = pipeline.Digest(model.BaseURL(endpoint))[:16]
	return m
}

// queue is where the work for such a member waits. This is what refuses other workers: they poll
// other queues. The roll only explains it.
func (m member) queue() string {
	kind := "units"
	if m.Endpoint != "" {
		kind = "requests"
	}
	return fmt.Sprintf("assay-%s-%s-%s", m.Version, kind, pipeline.Digest([]string{m.Program, m.Store, m.Endpoint})[:32])
}

// objection says why a worker gets none of m's work, or is empty.
func (m member) objection(worker member) string {
	switch {
	case worker.Format != m.Format || worker.Version != m.Version:
		return fmt.Sprintf("it runs assay %s, and this is %s", worker.Version, m.Version)
	case worker.Program != m.Program:
		return fmt.Sprintf("it runs another build of assay %s (SHA-256 %.12s, and this one has %.12s)", m.Version, worker.Program, m.Program)
	case worker.Store != m.Store:
		return "its store is " + worker.Store
	case m.Endpoint != "" && worker.Endpoint == "":
		return "it has no --endpoint"
	case m.Endpoint != "" && worker.Endpoint != m.Endpoint:
		return "it has another --endpoint"
	}
	return ""
}

// answerRoll keeps a worker on the roll until ctx ends. As the one poll that never rests, it also
// tells of the server's outages.
func (c *connection) answerRoll(ctx context.Context, worker member) {
	identity, _ := json.Marshal(worker)
	for reachable := true; ctx.Err() == nil; {
		// The server ends a poll a little before its deadline.
		poll, cancel := context.WithTimeout(ctx, 30*time.Second)
		_, err := c.temporal.WorkflowService().PollActivityTaskQueue(poll, &workflowservice.PollActivityTaskQueueRequest{
			Namespace: c.namespace, TaskQueue: &taskqueue.TaskQueue{Name: rollQueue, Kind: enums.TASK_QUEUE_KIND_NORMAL}, Identity: string(identity),
		})
		cancel()
		if err != nil && pause(ctx, time.Second) == nil && reachable {
			c.logf("warning: %v", c.serverFault(ctx, err))
		} else if err == nil && !reachable {
			c.logf("the Temporal server answers again")
		}
		reachable = err == nil
	}
}

func (c *connection) readRoll(ctx context.Context) (workers []member, err error) {
	err = c.persist(ctx, func() error {
		queue, err := c.temporal.DescribeTaskQueue(ctx, rollQueue, enums.TASK_QUEUE_TYPE_ACTIVITY)
		for _, poller := range queue.GetPollers() {
			// Of a later format, the name and the version are enough for a refusal.
			var worker member
			if _ = json.Unmarshal([]byte(poller.GetIdentity()), &worker); worker.Name != "" {
				workers = append(workers, worker)
			}
		}
		return err
	})
	slices.SortFunc(workers, func(a, b member) int { return strings.Compare(a.Name, b.Name) })
	return workers, err
}

// crew watches for the workers that can take one queue's work.
type crew struct {
	wanted member
	read   func(context.Context) ([]member, error)
	logf   func(format string, args ...any)

	// turn is held by the one caller that reads the roll. The fields below are that caller's.
	turn    chan struct{}
	checked time.Time
	refusal error
	told    map[string]bool
}

func newCrew(wanted member, read func(context.Context) ([]member, error), logf func(string, ...any)) *crew {
	return &crew{wanted: wanted, read: read, logf: logf, turn: make(chan struct{}, 1), told: map[string]bool{}}
}

// await returns once a fit worker is on the roll. It waits for as long as there is no worker at
// all, and fails if there are only unfit ones.
func (c *crew) await(ctx context.Context) error {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for began := time.Now(); c.refusal == nil && time.Since(c.checked) >= rollEvery; {
		workers, err := c.read(ctx)
		if err != nil {
			if ctx.Err() == nil {
				c.refusal = err
			}
			return err
		}
		fit := 0
		for _, worker := range workers {
			if objection := c.wanted.objection(worker); objection != "" {
				c.tell(safe(fmt.Sprintf("refused worker %s: %s", worker.Name, objection)))
			} else {
				fit++
			}
		}
		switch {
		case fit > 0:
			c.checked = time.Now()
			delete(c.told, c.waiting())
			continue
		case len(workers) == 0:
			began = time.Now()
			c.tell(c.waiting())
		case time.Since(began) >= refusalGrace:
			c.refusal = fmt.Errorf("every worker was refused; %s", c.remedy())
			continue
		}
		if err := pause(ctx, time.Second); err != nil {
			return err
		}
	}
	return c.refusal
}

func (c *crew) tell(line string) {
	if !c.told[line] {
		c.told[line] = true
		c.logf("%s", line)
	}
}

func (c *crew) waiting() string { return "waiting for a worker; " + c.remedy() }

func (c *crew) remedy() string {
	flags := "--temporal and --store"
	if c.wanted.Endpoint != "" {
		flags = "--temporal, --store and --endpoint"
	}
	return "run `assay worker` from a copy of this executable, with the same " + flags
}
