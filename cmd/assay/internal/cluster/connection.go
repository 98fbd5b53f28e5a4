// Package cluster sends work to other machines through Temporal, and is the worker command that does it.
//
// Each order for units of a build and each attempt at a model request is one short workflow with one activity.
// What it is to do, and what came of it, lie in the store; its history holds only a random name.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"sync"
	"time"

	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	sdklog "go.temporal.io/sdk/log"
	"google.golang.org/grpc/codes"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
)

const (
	dialTimeout = 20 * time.Second
	// outageLimit is how long a running command waits for a server that has stopped answering.
	outageLimit = 5 * time.Minute
)

// connection is what a command and a worker both have.
type connection struct {
	*store
	temporal  client.Client
	namespace string
	self      member

	logging sync.Mutex
	log     io.Writer
}

func connect(ctx context.Context, address cli.ClusterAddress, log io.Writer) (*connection, error) {
	program, err := pipeline.Program()
	if err != nil {
		return nil, fmt.Errorf("cannot read this program's own file, whose hash workers must share: %w", err)
	}
	host, _ := os.Hostname()
	c := &connection{log: log, self: member{
		Format: rollFormat, Name: fmt.Sprintf("%d@%s", os.Getpid(), host), Version: cli.Version, Program: program, Store: address.Store(),
	}}
	options, err := envconfig.LoadClientOptions(envconfig.LoadClientOptionsRequest{DisableFile: true})
	if err != nil {
		return nil, fmt.Errorf("%s; check the TEMPORAL_TLS variables", safe(err.Error()))
	}
	if options.Namespace == "" {
		options.Namespace = client.DefaultNamespace
	}
	options.HostPort, options.Identity, c.namespace = address.Temporal, c.self.Name, options.Namespace
	options.Logger = sdklog.NewStructuredLogger(slog.New(slog.DiscardHandler))
	// The server is not told about this machine's platform and load.
	options.WorkerHeartbeatInterval = -1
	if c.store, err = openStore(ctx, address); err != nil {
		return nil, err
	}
	dialing, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	if c.temporal, err = client.DialContext(dialing, options); err != nil {
		return nil, c.serverFault(ctx, err)
	}
	if _, err := c.temporal.WorkflowService().DescribeNamespace(dialing, &workflowservice.DescribeNamespaceRequest{Namespace: c.namespace}); err != nil {
		c.Close()
		return nil, c.serverFault(ctx, err)
	}
	return c, nil
}

func (c *connection) Close() { c.temporal.Close() }

func (c *connection) logf(format string, args ...any) {
	c.logging.Lock()
	defer c.logging.Unlock()
	fmt.Fprintf(c.log, format+"\n", args...)
}

func (c *connection) serverFault(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	remedy := "check --temporal, the server and TEMPORAL_TLS"
	if _, absent := errors.AsType[*serviceerror.NamespaceNotFound](err); absent {
		remedy = "create the namespace, or name another in TEMPORAL_NAMESPACE"
	} else if code := serviceerror.ToStatus(err).Code(); code == codes.Unauthenticated || code == codes.PermissionDenied {
		remedy = "check TEMPORAL_API_KEY or the client certificate"
	}
	return fmt.Errorf("cannot use the Temporal server at %s: %s; %s", c.address.Temporal, safe(strings.TrimSuffix(err.Error(), ".")), remedy)
}

// passing reports whether asking the server again may help.
func passing(err error) bool {
	switch serviceerror.ToStatus(err).Code() {
	case codes.Unavailable, codes.DeadlineExceeded, codes.ResourceExhausted, codes.Canceled:
		return true
	}
	return errors.Is(err, context.DeadlineExceeded)
}

// persist repeats a request that is safe to repeat, so that a run outlasts a restart of the server.
func (c *connection) persist(ctx context.Context, request func() error) error {
	for began := time.Now(); ; {
		err := request()
		if err == nil {
			return nil
		}
		if !passing(err) || time.Since(began) > outageLimit || pause(ctx, time.Second) != nil {
			return c.serverFault(ctx, err)
		}
	}
}

func pause(ctx context.Context, wait time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(wait):
	}
	return ctx.Err()
}
