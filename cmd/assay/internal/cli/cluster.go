package cli

import (
	"cmp"
	"context"
	"io"
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"assay/pipeline"
	"assay/pipeline/model"
)

// ClusterAddress says where a command and its workers meet.
type ClusterAddress struct {
	// Temporal is HOST:PORT.
	Temporal string
	// Prefix has no slash at either end, and may be empty.
	Bucket, Prefix string
}

// Store is the store's URL, in one spelling.
func (a ClusterAddress) Store() string {
	return strings.TrimSuffix("s3://"+a.Bucket+"/"+a.Prefix, "/")
}

// Cluster is a connection to workers.
type Cluster interface {
	pipeline.Cluster
	// Relay carries requests to the workers that serve an endpoint.
	Relay(endpoint string) model.Relay
	Close()
}

// Dialer connects to a cluster. Commands find it in their context, so that they and their tests
// compile without the Temporal SDK.
type Dialer func(ctx context.Context, address ClusterAddress, log io.Writer) (Cluster, error)

type dialerKey struct{}

// WithDialer returns a context for commands that take --temporal.
func WithDialer(ctx context.Context, dial Dialer) context.Context {
	return context.WithValue(ctx, dialerKey{}, dial)
}

// ClusterFlags are the flags that name a cluster.
type ClusterFlags struct {
	command         *cobra.Command
	temporal, store string
}

// AddClusterFlags gives a command --temporal, whose help starts with purpose, and --store.
func AddClusterFlags(command *cobra.Command, purpose string) *ClusterFlags {
	f := &ClusterFlags{command: command}
	command.Flags().StringVar(&f.temporal, "temporal", "", purpose+" the Temporal server at `HOST:PORT`")
	command.Flags().StringVar(&f.store, "store", "", "with --temporal, keep the shared cache in `s3://BUCKET/PREFIX` (or $ASSAY_STORE)")
	return f
}

var (
	storeURL = regexp.MustCompile(`^s3://([\w][\w.-]*)((?:/[\w-][\w.-]*)*)/?$`)
	hostName = regexp.MustCompile(`^[\w.:%-]+$`)
)

// Address checks the flags. It is nil without --temporal. No message quotes them, since a URL may hold a password.
func (f *ClusterFlags) Address() (*ClusterAddress, error) {
	if given := f.command.Flags().Changed; !given("temporal") && given("store") {
		return nil, Usagef("--store is for workers; name their server with --temporal, or leave it out")
	} else if !given("temporal") {
		return nil, nil
	}
	host, port, _ := net.SplitHostPort(f.temporal)
	if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 || !hostName.MatchString(host) {
		return nil, Usagef("--temporal is not HOST:PORT; write it like temporal.example.com:7233, and set TEMPORAL_TLS=true if it needs TLS")
	}
	store := cmp.Or(f.store, os.Getenv("ASSAY_STORE"))
	if store == "" {
		return nil, Usagef("--temporal needs a cache that all machines share; name it with --store s3://BUCKET/PREFIX")
	}
	parts := storeURL.FindStringSubmatch(store)
	if parts == nil {
		return nil, Usagef("the store is not s3://BUCKET/PREFIX, in letters, digits, dots, dashes and underscores; its server goes in AWS_ENDPOINT_URL")
	}
	return &ClusterAddress{f.temporal, parts[1], strings.TrimPrefix(parts[2], "/")}, nil
}

// Connect returns nil without --temporal. The connection is closed when the command ends.
func (f *ClusterFlags) Connect() (Cluster, error) {
	address, err := f.Address()
	if address == nil {
		return nil, err
	}
	ctx := f.command.Context()
	cluster, err := ctx.Value(dialerKey{}).(Dialer)(ctx, *address, f.command.ErrOrStderr())
	if err != nil {
		return nil, err
	}
	cobra.OnFinalize(cluster.Close)
	return cluster, nil
}
