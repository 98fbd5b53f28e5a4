package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline/model"
)

// withdrawalLimit keeps an interrupt prompt. What is not withdrawn by then is done, or expires.
const withdrawalLimit = time.Second

// sender is a command's side of the cluster.
type sender struct {
	*connection
	builders *crew
}

// Dial is a cli.Dialer.
func Dial(ctx context.Context, address cli.ClusterAddress, log io.Writer) (cli.Cluster, error) {
	c, err := connect(ctx, address, log)
	if err != nil {
		return nil, err
	}
	return &sender{c, newCrew(c.self, c.readRoll, c.logf)}, nil
}

func (s *sender) Do(ctx context.Context, label string, order []byte) error {
	id := rand.Text()
	defer s.tidy(ctx, id, callEntry(id))
	err := s.run(ctx, s.builders, call{id: id, workflow: unitWorkflow, label: label, content: order})
	if failed, ok := errors.AsType[*temporal.WorkflowExecutionError](err); ok {
		return fmt.Errorf("%s: %s", label, describe(failed))
	}
	return err
}

func (s *sender) Relay(endpoint string) model.Relay {
	return relay{s.connection, newCrew(s.self.serving(endpoint), s.readRoll, s.logf)}
}

type relay struct {
	*connection
	couriers *crew
}

func (r relay) Ready(ctx context.Context) error { return r.couriers.await(ctx) }

func (r relay) Carry(ctx context.Context, attempt []byte, timeout time.Duration) ([]byte, error) {
	for {
		if answer, taken, err := r.offer(ctx, attempt, timeout); taken || err != nil {
			return answer, err
		}
	}
}

func (r relay) offer(ctx context.Context, attempt []byte, timeout time.Duration) (answer []byte, taken bool, err error) {
	id := rand.Text()
	defer r.tidy(ctx, id, callEntry(id), answerEntry(id))
	err = r.run(ctx, r.couriers, call{id: id, workflow: requestWorkflow, content: attempt, arguments: []any{timeout}, result: &taken})
	failed, ended := errors.AsType[*temporal.WorkflowExecutionError](err)
	if !ended && (err != nil || !taken) {
		return nil, false, err
	}
	// A worker may have stored the answer before it was lost.
	answer, err = r.Get(ctx, answerEntry(id))
	if gone(err) && ended {
		err = fmt.Errorf("%w: %s", model.ErrWorkerLost, describe(failed))
	} else if gone(err) {
		err = errors.New("the store does not keep what a worker writes; check the store, and that all have the same AWS_ENDPOINT_URL")
	}
	return answer, true, err
}

// call is one workflow. Its content goes by the store, and its id is the workflow's first argument.
type call struct {
	id, workflow, label string
	content             []byte
	arguments           []any
	result              any
}

// run waits for a call's end. If the workflow failed, the error is a WorkflowExecutionError.
func (c *connection) run(ctx context.Context, workers *crew, call call) error {
	if err := workers.await(ctx); err != nil {
		return err
	}
	if err := c.Put(ctx, callEntry(call.id), call.content); err != nil {
		return err
	}
	options := client.StartWorkflowOptions{
		ID: workflowID(call.id), TaskQueue: workers.wanted.queue(), StaticSummary: fmt.Sprintf("%.150s", call.label), WorkflowExecutionTimeout: callLife,
		// A start that is repeated after a lost reply joins the first.
		WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE,
	}
	var started client.WorkflowRun
	err := c.persist(ctx, func() (err error) {
		started, err = c.temporal.ExecuteWorkflow(ctx, options, call.workflow, append([]any{call.id}, call.arguments...)...)
		return err
	})
	for err == nil {
		waiting, cancel := context.WithTimeout(ctx, 2*rollEvery)
		err = started.Get(waiting, call.result)
		cancel()
		if _, ended := errors.AsType[*temporal.WorkflowExecutionError](err); ended || err == nil {
			return err
		}
		if !passing(err) || pause(ctx, 100*time.Millisecond) != nil {
			return c.serverFault(ctx, err)
		}
		// This ends the wait if the server stays away, or if only unfit workers are left.
		err = workers.await(ctx)
	}
	return err
}

func workflowID(call string) string { return "assay-" + call }

// tidy removes a call's entries, and withdraws it if its command is stopping.
func (c *connection) tidy(ctx context.Context, call string, entries ...string) {
	limited, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(withdrawalLimit, cancel) })()
	var requests sync.WaitGroup
	if ctx.Err() != nil {
		requests.Go(func() { _ = c.temporal.TerminateWorkflow(limited, workflowID(call), "", "its command stopped") })
	}
	for _, entry := range entries {
		requests.Go(func() { c.discard(limited, entry) })
	}
	requests.Wait()
}

// describe gives the cause of a failed workflow without Temporal's wrapping.
func describe(failed error) string {
	if _, ok := errors.AsType[*temporal.TimeoutError](failed); ok {
		return "the workers that took it stopped answering, or ran out of time; check their logs and memory, then run the command again"
	} else if cause, ok := errors.AsType[*temporal.ApplicationError](failed); ok {
		return safe(cause.Message())
	} else if _, ok := errors.AsType[*temporal.TerminatedError](failed); ok {
		return "its workflow was terminated; run the command again to go on"
	}
	return safe(failed.Error())
}
