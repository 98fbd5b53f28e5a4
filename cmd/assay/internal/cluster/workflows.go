package cluster

import (
	"errors"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

const (
	unitWorkflow    = "Units"
	requestWorkflow = "Request"
	unitActivity    = "DoUnits"
	requestActivity = "SendRequest"
)

const (
	heartbeatEvery = 3 * time.Second
	// lostAfter is how long a worker may be silent before its work counts as lost.
	lostAfter = 20 * time.Second
	// unitAttempts ends an order that brings down each worker that takes it.
	unitAttempts = 10
	unitTimeout  = 6 * time.Hour
	// requestLife is how long a request may wait for a worker. Its command then offers it again,
	// so the requests of a command that was killed are not paid for hours later.
	requestLife = time.Minute
	// callLife clears away the workflows of a command that was killed while no worker ran.
	callLife = 48 * time.Hour
)

// doUnits has an order carried out at least once. Retries add no events to the history.
func doUnits(ctx workflow.Context, call string) error {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: unitTimeout, HeartbeatTimeout: lostAfter,
		RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: unitAttempts, MaximumInterval: time.Minute},
	})
	return workflow.ExecuteActivity(ctx, unitActivity, call).Get(ctx, nil)
}

// sendRequest has a request sent at most once, since only the command may decide to spend again.
// It gives false if no worker took it in time.
func sendRequest(ctx workflow.Context, call string, timeout time.Duration) (taken bool, err error) {
	left := requestLife - workflow.Now(ctx).Sub(workflow.GetInfo(ctx).WorkflowStartTime)
	if left <= 0 {
		return false, nil
	}
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		ScheduleToStartTimeout: left, StartToCloseTimeout: timeout + 2*storeTimeout, HeartbeatTimeout: lostAfter,
		RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: 1},
	})
	err = workflow.ExecuteActivity(ctx, requestActivity, call).Get(ctx, nil)
	if late, ok := errors.AsType[*temporal.TimeoutError](err); ok && late.TimeoutType() == enums.TIMEOUT_TYPE_SCHEDULE_TO_START {
		return false, nil
	}
	return true, err
}

// The entries of a call in the store.
func callEntry(call string) string   { return "calls/" + call }
func answerEntry(call string) string { return "calls/" + call + ".answer" }
