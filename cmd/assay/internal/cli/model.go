package cli

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"assay/pipeline/model"
	"assay/sources/lock"
)

// ModelFlags are the flags that choose a model and bound its use.
type ModelFlags struct {
	// Estimate asks the command to print what it would spend, and to send nothing.
	Estimate bool

	command  *cobra.Command
	settings model.Settings
	replies  string
	offline  bool
	cluster  *ClusterFlags
}

// AddModelFlags gives a command --endpoint, --model and the flags that go with them.
func AddModelFlags(command *cobra.Command) *ModelFlags {
	f := &ModelFlags{command: command, settings: model.Settings{}.WithDefaults()}
	s, flags := &f.settings, command.Flags()
	flags.StringVar(&s.Endpoint, "endpoint", "", "OpenAI-compatible `URL`, such as http://127.0.0.1:8080/v1 (or $ASSAY_ENDPOINT); its key is read from $"+model.KeyVariable)
	flags.StringVar(&s.Name, "model", "", "the model's `NAME` at the endpoint (or $ASSAY_MODEL)")
	flags.IntVar(&s.ReplyTokens, "reply-tokens", s.ReplyTokens, "cut each reply off at `N` tokens")
	flags.Float64Var(&s.Temperature, "temperature", 0, "sample at temperature `T`; -1 leaves it to the server")
	flags.Int64Var(&s.Seed, "model-seed", 0, "send seed `N` to the server")
	flags.IntVar(&s.ContextTokens, "context-tokens", 0, "fail, and do not send, a request of more than about `N` tokens")
	flags.StringVar(&s.TokenField, "token-field", s.TokenField, "send the reply's limit as `FIELD`: max_tokens or max_completion_tokens")
	flags.IntVar(&s.Concurrency, "concurrency", s.Concurrency, "keep at most `N` requests in flight")
	flags.IntVar(&s.MaxRequests, "max-requests", s.MaxRequests, "stop after `N` requests, retries included")
	flags.IntVar(&s.MaxTokens, "max-tokens", s.MaxTokens, "stop before spending more than `N` tokens in all")
	flags.Float64Var(&s.TimeoutSeconds, "timeout", s.TimeoutSeconds, "wait `SECONDS` for one reply")
	flags.StringVar(&f.replies, "replies", model.RepliesBeside(lock.PathFor("")), "record replies in `FILE`, and reuse those that it has")
	flags.BoolVar(&f.offline, "offline", false, "use only recorded replies")
	flags.BoolVar(&f.Estimate, "estimate", false, "print what the run would spend, and send nothing")
	f.cluster = AddClusterFlags(command, "send the requests through the workers of")
	return f
}

// Open returns the client that the flags describe. The caller closes it.
func (f *ModelFlags) Open() (*model.Client, error) {
	s := f.settings
	s.Name = cmp.Or(s.Name, os.Getenv("ASSAY_MODEL"))
	s.Endpoint = cmp.Or(s.Endpoint, os.Getenv("ASSAY_ENDPOINT"))
	switch {
	case s.Name == "":
		return nil, Usagef("name a model with --model")
	case min(s.ReplyTokens, s.Concurrency, s.MaxRequests, s.MaxTokens) < 1 || s.TimeoutSeconds == 0:
		return nil, Usagef("--reply-tokens, --concurrency, --max-requests, --max-tokens and --timeout must be above 0; --estimate and --offline spend nothing")
	case f.replies == "":
		return nil, Usagef("--replies is empty; name a file")
	case f.offline || f.Estimate:
		s.Endpoint = ""
	case s.Endpoint == "":
		return nil, Usagef("there is no default endpoint; name one with --endpoint, or pass --offline to use recorded replies")
	}
	if err := s.Check(); err != nil {
		return nil, Usagef("%v", err)
	}
	return f.open(s)
}

// open connects to a cluster only if there may be something to send.
func (f *ModelFlags) open(s model.Settings) (*model.Client, error) {
	address, err := f.cluster.Address()
	if err != nil {
		return nil, err
	}
	client, err := model.Open(s, f.replies, f.command.ErrOrStderr())
	if err != nil || address == nil || s.Endpoint == "" {
		return client, err
	}
	cluster, err := f.cluster.Connect()
	if err != nil {
		return nil, errors.Join(err, client.Close())
	}
	client.RelayThrough(cluster.Relay(s.Endpoint))
	return client, nil
}
