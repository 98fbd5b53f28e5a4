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
	// rollEvery is how often a worker polls the roll, and how often a running command reads it.
	rollEvery = 15 * time.Second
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

	// polled is when the server last heard from the worker, by the server's clock.
	polled time.Time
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
		poll, cancel := context.WithTimeout(ctx, rollEvery)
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
			worker := member{polled: poller.GetLastAccessTime().AsTime()}
			if _ = json.Unmarshal([]byte(poller.GetIdentity()), &worker); worker.Name != "" {
				workers = append(workers, worker)
			}
		}
		return err
	})
	slices.SortFunc(workers, func(a, b member) int { return strings.Compare(a.Name, b.Name) })
	return workers, err
}
