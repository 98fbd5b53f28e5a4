package cluster

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/pipeline/model"
)

const (
	maxSlots = 1024
	// drainLimit is how long a worker that is told to stop goes on with the work that it has.
	drainLimit = 30 * time.Second
)

type options struct {
	cluster              *cli.ClusterFlags
	workers, concurrency int
	endpoint             string
}

// Command returns `assay worker`.
func Command() *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "worker",
		Short: "Do the work of builds and evaluations that run with --temporal",
		Long: `Worker takes units of builds from a Temporal server, and leaves the results in an S3-compatible
store. With --endpoint it also sends model requests, to that endpoint alone and with its own key.

It gets work only from a copy of the same executable that has the same store. It needs no recipe
and keeps nothing on disk, so it may be killed at any time. On an interrupt it first ends the work
that it has, for up to 30 seconds.

The store's server and keys are read from AWS_ENDPOINT_URL, AWS_ACCESS_KEY_ID and
AWS_SECRET_ACCESS_KEY. TEMPORAL_NAMESPACE, TEMPORAL_API_KEY and TEMPORAL_TLS set up the connection.`,
		Example: `  assay worker --temporal temporal.example.com:7233 --store s3://bucket/cache
  assay worker --temporal temporal.example.com:7233 --store s3://bucket/cache --endpoint http://127.0.0.1:8080/v1`,
		Args: cobra.NoArgs,
		RunE: o.run,
	}
	o.cluster = cli.AddClusterFlags(command, "take work from")
	flags := command.Flags()
	flags.IntVar(&o.workers, "workers", 0, "work on `N` cores (default: all)")
	flags.StringVar(&o.endpoint, "endpoint", "", "send model requests to the OpenAI-compatible `URL` (or $ASSAY_ENDPOINT); its key is read from $"+model.KeyVariable)
	flags.IntVar(&o.concurrency, "concurrency", 32, "keep at most `N` model requests in flight")
	return command
}

func (o *options) run(command *cobra.Command, _ []string) error {
	address, err := o.cluster.Address()
	switch {
	case err != nil:
		return err
	case address == nil:
		return cli.Usagef("there is no default server; name one with --temporal HOST:PORT")
	case command.Flags().Changed("workers") && (o.workers < 1 || o.workers > maxSlots):
		return cli.Usagef("--workers is %d; use a number from 1 to %d", o.workers, maxSlots)
	case o.concurrency < 1 || o.concurrency > maxSlots:
		return cli.Usagef("--concurrency is %d; use a number from 1 to %d", o.concurrency, maxSlots)
	}
	var courier *model.Courier
	if o.endpoint = cmp.Or(o.endpoint, os.Getenv("ASSAY_ENDPOINT")); o.endpoint != "" {
		if courier, err = model.NewCourier(model.Settings{Endpoint: o.endpoint, Concurrency: o.concurrency}); err != nil {
			return cli.Usagef("%v", err)
		}
	}
	if o.workers > 0 {
		runtime.GOMAXPROCS(min(o.workers, runtime.GOMAXPROCS(0)))
	}
	c, err := connect(command.Context(), *address, command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer c.Close()
	return o.serve(command.Context(), c, courier)
}

// serve takes work until ctx ends, or the server turns this worker away.
func (o *options) serve(ctx context.Context, c *connection, courier *model.Courier) error {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	a := &activities{name: c.self.Name, store: c.store, logf: c.logf, build: pipeline.NewWorker(c.store).Do, deliver: courier.Deliver}
	poller := func(as member, slots int) worker.Worker {
		return worker.New(c.temporal, as.queue(), worker.Options{
			MaxConcurrentActivityExecutionSize: slots, WorkerStopTimeout: drainLimit, OnFatalError: stop,
			MaxHeartbeatThrottleInterval: heartbeatEvery,
			// A workflow may wait long for a core that the units are using.
			DeadlockDetectionTimeout: lostAfter,
		})
	}
	self, cores := c.self, runtime.GOMAXPROCS(0)
	// A unit spends part of its time on the network, so one more than the cores keeps them busy.
	pollers := []worker.Worker{poller(self, cores+1)}
	registerUnits(pollers[0], a)
	if courier != nil {
		self = self.serving(o.endpoint)
		pollers = append(pollers, poller(self, o.concurrency))
		registerRequests(pollers[1], a)
	}
	for _, p := range pollers {
		if err := p.Start(); err != nil {
			return c.serverFault(ctx, err)
		}
	}
	c.logf("worker %s is ready: assay %s (SHA-256 %.12s), %d cores, store %s", self.Name, self.Version, self.Program, cores, self.Store)
	go a.report(running)
	c.answerRoll(running, self)

	var stopping sync.WaitGroup
	for _, p := range pollers {
		stopping.Go(p.Stop)
	}
	stopping.Wait()
	c.logf("stopped; %s", a.tally())
	if ctx.Err() == nil {
		return c.serverFault(ctx, context.Cause(running))
	}
	return nil
}

// registry is a worker, or the SDK's stand-in for one.
type registry interface {
	RegisterWorkflowWithOptions(any, workflow.RegisterOptions)
	RegisterActivityWithOptions(any, activity.RegisterOptions)
}

func registerUnits(r registry, a *activities) {
	r.RegisterWorkflowWithOptions(doUnits, workflow.RegisterOptions{Name: unitWorkflow})
	r.RegisterActivityWithOptions(a.doUnits, activity.RegisterOptions{Name: unitActivity})
}

func registerRequests(r registry, a *activities) {
	r.RegisterWorkflowWithOptions(sendRequest, workflow.RegisterOptions{Name: requestWorkflow})
	r.RegisterActivityWithOptions(a.sendRequest, activity.RegisterOptions{Name: requestActivity})
}
