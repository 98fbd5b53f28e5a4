package model

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// ErrStopped ends a run that can be resumed: a cap is reached, or the endpoint will not serve.
var ErrStopped = errors.New("model calls stopped")

// ErrNotRecorded is what a client without an endpoint gives for a new request.
var ErrNotRecorded = errors.New("no reply is recorded for a request")

const (
	resume  = "run the command again to go on from the recorded replies"
	tooLong = "the prompt is too long for the model's context"
	// maxFailures in a row, with no reply between them, are taken for a fault of the endpoint.
	maxFailures = 20
)

// Client asks one model. It is safe for concurrent use.
type Client struct {
	settings  Settings
	line      *line
	log       io.Writer
	firstWait time.Duration
	gate      *gate
	record    *record
	relay     Relay

	// asking has a channel for each request being asked, which is closed when that ends.
	asking                   sync.Map
	reused, failed, failures atomic.Int64
}

// Open returns a client that keeps its replies in the file at repliesPath, or only in memory if
// that is empty. Progress goes to log, which may be nil. It sends and writes nothing.
func Open(settings Settings, repliesPath string, log io.Writer) (*Client, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
	settings = settings.WithDefaults()
	line, err := openLine(settings.Endpoint, settings.Concurrency)
	if err != nil {
		return nil, err
	}
	record, err := openRecord(repliesPath)
	if err != nil {
		return nil, err
	}
	if log == nil {
		log = io.Discard
	}
	return &Client{settings: settings, line: line, log: log, firstWait: 500 * time.Millisecond, gate: newGate(settings), record: record}, nil
}

// Settings are the effective ones, with defaults filled in.
func (c *Client) Settings() Settings { return c.settings }

// Chat gives the recorded reply to a request, or else asks for one and records it.
// A turn that went wrong is a Reply with its Outcome. An error means that the run should end.
func (c *Client) Chat(ctx context.Context, request Request) (Reply, error) {
	sent, err := c.settings.encode(request)
	if err != nil {
		return Reply{}, err
	}
	// Equal requests wait for the first, so that they get one reply and it is paid for once.
	done := make(chan struct{})
	for {
		other, waiting := c.asking.LoadOrStore(sent.key, done)
		if !waiting {
			break
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return Reply{}, ctx.Err()
		}
	}
	defer close(done)
	defer c.asking.Delete(sent.key)

	if reply, found := c.record.use(sent.key); found {
		c.reused.Add(1)
		return reply, nil
	}
	reply, err := c.ask(ctx, sent)
	if err != nil {
		return Reply{}, err
	}
	if reply.Outcome != Failed {
		c.failures.Store(0)
		return reply, c.record.add(sent.key, reply)
	}
	c.failed.Add(1)
	if !strings.HasPrefix(reply.Detail, tooLong) && c.failures.Add(1) >= maxFailures {
		return Reply{}, c.gate.stop("%d turns in a row failed, the last with %s; mend the endpoint, then %s", maxFailures, reply.Detail, resume)
	}
	return reply, nil
}

func (c *Client) ask(ctx context.Context, sent encoded) (Reply, error) {
	if c.overflows(sent) {
		return unanswered(Failed, "%s: about %d tokens, and %d for the reply", tooLong, sent.promptTokens(), c.settings.ReplyTokens), nil
	}
	if c.settings.Endpoint == "" {
		return Reply{}, fmt.Errorf("%w to %s in %s; name an endpoint, or restore the file", ErrNotRecorded, c.settings.Name, c.record.path)
	}
	if err := c.record.prepare(); err != nil {
		return Reply{}, fmt.Errorf("replies cannot be recorded: %w", err)
	}
	if c.relay != nil {
		if err := c.relay.Ready(ctx); err != nil {
			return Reply{}, err
		}
	}
	return c.send(ctx, sent)
}

func (c *Client) overflows(sent encoded) bool {
	return c.settings.ContextTokens > 0 && sent.promptTokens()+c.settings.ReplyTokens > c.settings.ContextTokens
}

// Digest identifies the replies that Chat has given, whatever their order and whatever else the file holds.
func (c *Client) Digest() string { return c.record.digest() }

// Close flushes the recorded replies to the disk.
func (c *Client) Close() error {
	c.line.transport.CloseIdleConnections()
	return c.record.close()
}
