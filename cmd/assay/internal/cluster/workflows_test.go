package cluster

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/activity"
	sdklog "go.temporal.io/sdk/log"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/testsuite"

	"assay/pipeline/model"
)

func testEnvironment(t *testing.T) (*testsuite.TestWorkflowEnvironment, *activities) {
	t.Helper()
	s, _ := testStore(t)
	if err := s.Put(t.Context(), callEntry("id"), []byte("work")); err != nil {
		t.Fatal(err)
	}
	var suite testsuite.WorkflowTestSuite
	suite.SetLogger(sdklog.NewStructuredLogger(slog.New(slog.DiscardHandler)))
	env, a := suite.NewTestWorkflowEnvironment(), &activities{name: "1@here", store: s, logf: t.Logf}
	env.SetTestTimeout(time.Minute)
	registerUnits(env, a)
	registerRequests(env, a)
	return env, a
}

func TestAUnitIsRetriedOnlyForAFaultThatMayPass(t *testing.T) {
	const key = "made-up-model-key"
	t.Setenv(model.KeyVariable, key)
	for name, c := range map[string]struct {
		call     string
		fail     func(attempt int) error
		attempts int
		says     string
	}{
		"an outage that ends": {"id", func(attempt int) error { return map[int]error{1: &storeFault{"down"}}[attempt] }, 2, ""},
		"one that does not":   {"id", func(int) error { return &storeFault{"down"} }, unitAttempts, "on worker 1@here: down"},
		"a fault of the unit": {"id", func(int) error { return errors.New(key + strings.Repeat("x", 1<<20)) }, 1, "[ASSAY_API_KEY]xxx"},
		"a panic":             {"id", func(int) error { panic(key) }, 1, "panic: [ASSAY_API_KEY]"},
		"a withdrawn unit":    {"other", nil, 0, "withdrawn"},
	} {
		t.Run(name, func(t *testing.T) {
			env, a := testEnvironment(t)
			attempts := 0
			a.build = func(context.Context, []byte) (int, error) {
				attempts++
				return 0, c.fail(attempts)
			}
			env.ExecuteWorkflow(unitWorkflow, c.call)
			var said, stored string
			if err := env.GetWorkflowError(); err != nil {
				said, stored = describe(err), err.Error()
			}
			if attempts != c.attempts || !strings.Contains(said, c.says) || (said == "") != (c.says == "") {
				t.Errorf("%d attempts ended with %.200q", attempts, said)
			}
			if strings.Contains(stored, key) || len(stored) > 2*maxMessageBytes {
				t.Errorf("the history gets %d bytes: %.200q", len(stored), stored)
			}
		})
	}
}

func TestARequestIsSentOnceWhateverComesOfIt(t *testing.T) {
	for _, fault := range []error{nil, &storeFault{"down"}} {
		env, a := testEnvironment(t)
		sent := 0
		a.deliver = func(_ context.Context, attempt []byte) ([]byte, error) {
			sent++
			return append(attempt, " done"...), fault
		}
		env.ExecuteWorkflow(requestWorkflow, "id", time.Minute)
		var taken bool
		err := env.GetWorkflowResult(&taken)
		answer, _ := a.store.Get(t.Context(), answerEntry("id"))
		if sent != 1 || (err == nil) != (fault == nil) || fault == nil && (!taken || string(answer) != "work done") {
			t.Errorf("with %v, it was sent %d times and gave %q and %v", fault, sent, answer, err)
		}
	}
}

func TestOnlyARequestThatNoWorkerTookMayBeOfferedAgain(t *testing.T) {
	for kind, lost := range map[enums.TimeoutType]bool{enums.TIMEOUT_TYPE_SCHEDULE_TO_START: false, enums.TIMEOUT_TYPE_HEARTBEAT: true} {
		env, _ := testEnvironment(t)
		timeOut := func(context.Context, string) error { return temporal.NewTimeoutError(kind, nil) }
		env.RegisterActivityWithOptions(timeOut, activity.RegisterOptions{Name: requestActivity, DisableAlreadyRegisteredCheck: true})
		env.ExecuteWorkflow(requestWorkflow, "id", time.Minute)
		var taken bool
		if err := env.GetWorkflowResult(&taken); taken || (err != nil) != lost {
			t.Errorf("%v gave %v and %v", kind, taken, err)
		}
	}
}
