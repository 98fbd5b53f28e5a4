package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// ErrWorkerLost is what a Relay gives for an attempt that may or may not have been sent.
var ErrWorkerLost = errors.New("the worker that had the request was lost")

// Relay has other machines make a client's attempts. The caps, the retries and the recorded replies
// stay with the client, so they hold however many machines there are.
type Relay interface {
	// Ready waits until some machine takes attempts.
	Ready(ctx context.Context) error
	// Carry returns what Courier.Deliver gave. It must never deliver an attempt twice.
	// Any error but ErrWorkerLost stops the run.
	Carry(ctx context.Context, attempt []byte, timeout time.Duration) ([]byte, error)
}

// RelayThrough makes the client send nothing itself. Call it before Chat.
func (c *Client) RelayThrough(relay Relay) { c.relay = relay }

// Courier makes attempts for the clients on other machines, with this machine's key.
// It is safe for concurrent use.
type Courier struct{ line *line }

// NewCourier returns a courier that sends to the endpoint of its settings, whatever it is asked.
func NewCourier(settings Settings) (*Courier, error) {
	if err := settings.checkEndpoint(); err != nil {
		return nil, err
	}
	line, err := openLine(settings.Endpoint, settings.WithDefaults().Concurrency)
	return &Courier{line}, err
}

// parcel is an attempt on its way to a courier.
type parcel struct {
	Body    json.RawMessage
	Timeout time.Duration
}

// delivery is what came of a parcel.
type delivery struct {
	Answer answer
	Fault  *relayedFault
}

// relayedFault is a failed connection on another machine, with what the retries need to know of it.
type relayedFault struct {
	Text                     string
	NeverConnected, TimedOut bool
}

func (f *relayedFault) Error() string { return f.Text }

func (f *relayedFault) Is(target error) bool { return f.TimedOut && target == context.DeadlineExceeded }

// Deliver makes one attempt, and encodes whatever came of it. The key is no part of that.
func (c *Courier) Deliver(ctx context.Context, attempt []byte) ([]byte, error) {
	var p parcel
	if err := json.Unmarshal(attempt, &p); err != nil {
		return nil, fmt.Errorf("the request cannot be read: %w", err)
	}
	got, err := c.line.post(ctx, p.Body, p.Timeout)
	if err == nil {
		return json.Marshal(delivery{Answer: got})
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// The complaint about a malformed response quotes it.
	text := err.Error()
	if c.line.key != "" {
		text = strings.ReplaceAll(text, c.line.key, "[key]")
	}
	return json.Marshal(delivery{Fault: &relayedFault{"on a worker, " + text, neverConnected(err), errors.Is(err, context.DeadlineExceeded)}})
}

func (c *Client) postThroughRelay(ctx context.Context, body []byte, timeout time.Duration) (answer, error) {
	attempt, err := json.Marshal(parcel{body, timeout})
	if err != nil {
		return answer{}, err
	}
	var d delivery
	encoded, err := c.relay.Carry(ctx, attempt, timeout)
	if err == nil {
		err = json.Unmarshal(encoded, &d)
	}
	switch {
	case err == nil && d.Fault != nil:
		return answer{}, d.Fault
	case err == nil || ctx.Err() != nil || errors.Is(err, ErrWorkerLost):
		return d.Answer, err
	}
	return answer{}, c.gate.stop("%v; %s", err, resume)
}
