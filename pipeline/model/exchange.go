package model

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

const (
	faultRetries    = 2
	throttleRetries = 10
	longestWait     = 120 * time.Second
	lossRetries     = 5
	// templateTokens allows for what a server's chat template adds to a prompt.
	templateTokens = 256
)

// exchange is one request with its retries. It is the transport under retryablehttp, so that every
// attempt passes the gate, and it keeps what the last attempt gave.
type exchange struct {
	client  *Client
	request encoded

	faults, throttles, losses int
	status                    int
	body                      []byte
	reply                     Reply
	wait                      time.Duration
}

// send returns an error if the run cannot go on.
func (c *Client) send(ctx context.Context, request encoded) (Reply, error) {
	x := &exchange{client: c, request: request}
	retrying := &retryablehttp.Client{
		HTTPClient: &http.Client{
			Transport:     x,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		RetryMax:     faultRetries + throttleRetries + lossRetries,
		CheckRetry:   x.again,
		Backoff:      func(_, _ time.Duration, _ int, _ *http.Response) time.Duration { return x.wait },
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
	}
	call, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, c.line.url, nil)
	if err != nil {
		return Reply{}, err
	}
	response, err := retrying.Do(call)
	if response != nil {
		_ = response.Body.Close()
	}
	// A reply that has been paid for is kept, even if the run was interrupted meanwhile.
	if x.status == http.StatusOK {
		return x.reply, nil
	}
	if ctx.Err() != nil {
		return Reply{}, ctx.Err()
	}
	if err != nil {
		return x.unreachable(err)
	}
	return x.refused()
}

func (x *exchange) RoundTrip(request *http.Request) (*http.Response, error) {
	c := x.client
	x.status = 0
	// No token is shorter than a byte.
	held, err := c.gate.enter(request.Context(), len(x.request.body)+templateTokens+c.settings.ReplyTokens)
	if err != nil {
		return nil, err
	}
	x.wait = c.backoff(x.faults + x.throttles)
	response, err := x.attempt(request.Context())
	tokens := 0
	switch {
	case errors.Is(err, ErrWorkerLost):
		// Nothing is known of it, and the cap must hold however many workers are lost.
		tokens = held.reserved
	case err != nil && !neverConnected(err):
		// The server may have done the work all the same.
		tokens = x.request.promptTokens() + c.settings.ReplyTokens
	case x.status == http.StatusOK:
		x.reply = decodeReply(x.body, x.request, c.settings.ReplyTokens)
		tokens = x.reply.PromptTokens + x.reply.ReplyTokens
	case err == nil:
		if asked, found := retryAfter(response.Header); found {
			x.wait = asked
		}
	}
	// Stopping before leaving keeps the next attempt from slipping through.
	if x.outOfQuota() {
		_ = c.gate.stop("the account is out of quota: %s; add credit, then %s", excerpt(x.body), resume)
	} else if x.wait > longestWait {
		_ = c.gate.stop("the endpoint asks for a wait of %v; after that, %s", x.wait.Round(time.Second), resume)
	}
	c.gate.leave(held, tokens, x.throttled(), x.wait)
	return response, err
}

func (x *exchange) attempt(ctx context.Context) (*http.Response, error) {
	c := x.client
	post := c.line.post
	if c.relay != nil {
		post = c.postThroughRelay
	}
	got, err := post(ctx, x.request.body, time.Duration(c.settings.TimeoutSeconds*float64(time.Second)))
	if err != nil {
		return nil, err
	}
	x.status, x.body = got.Status, got.Body
	return &http.Response{StatusCode: got.Status, Header: got.Header, Body: http.NoBody}, nil
}

func (x *exchange) again(ctx context.Context, response *http.Response, err error) (bool, error) {
	if ctx.Err() != nil || errors.Is(err, ErrStopped) || x.status == http.StatusOK || x.outOfQuota() || x.wait > longestWait {
		return false, nil
	}
	advice := ""
	if response != nil {
		advice = response.Header.Get("X-Should-Retry")
	}
	switch {
	case advice == "false":
		return false, nil
	case errors.Is(err, ErrWorkerLost):
		x.losses++
		return x.losses <= lossRetries, nil
	case x.throttled():
		x.throttles++
		return x.throttles <= throttleRetries, nil
	case advice == "true" || err != nil || x.status == http.StatusRequestTimeout || x.status == http.StatusConflict || x.status >= 500:
		x.faults++
		return x.faults <= faultRetries, nil
	}
	return false, nil
}

// throttled includes 503, which is how Ollama says that its queue is full.
func (x *exchange) throttled() bool {
	return x.status == http.StatusTooManyRequests || x.status == http.StatusServiceUnavailable
}

func (x *exchange) outOfQuota() bool {
	return x.status == http.StatusPaymentRequired || x.status == http.StatusTooManyRequests && x.says("insufficient_quota")
}

func (x *exchange) says(text string) bool { return bytes.Contains(x.body, []byte(text)) }

func (x *exchange) unreachable(err error) (Reply, error) {
	cause := err
	if inner := errors.Unwrap(err); inner != nil {
		cause = inner
	}
	switch {
	case errors.Is(cause, ErrStopped):
		return Reply{}, cause
	case neverConnected(err):
		return Reply{}, x.client.gate.stop("the endpoint cannot be reached: %v; check its URL and that its server is running", cause)
	case errors.Is(err, context.DeadlineExceeded):
		return unanswered(Failed, "no reply within %v seconds", x.client.settings.TimeoutSeconds), nil
	}
	return unanswered(Failed, "the connection failed: %v", cause), nil
}

// refused tells a fault of one request from one that every request would meet.
func (x *exchange) refused() (Reply, error) {
	remedy := ""
	switch {
	case x.throttled() || x.outOfQuota() || x.wait > longestWait:
		remedy = "lower the concurrency or wait, then " + resume
	case x.status == http.StatusUnauthorized || x.status == http.StatusForbidden:
		if remedy = "check the key in " + KeyVariable; x.client.relay != nil {
			remedy += " on each worker"
		}
	case x.status == http.StatusNotFound || x.status == http.StatusMethodNotAllowed || x.status/100 == 3:
		remedy = "check the model's name, and the endpoint's URL, which usually ends in /v1"
	case x.says("Unsupported parameter") && x.says(otherTokenField):
		remedy = "set the token field to " + otherTokenField
	case x.says("Unsupported") && x.says("temperature"):
		remedy = "set the temperature to -1, which leaves it out"
	case x.says("--enable-auto-tool-choice") || x.says("--jinja") || x.says("does not support tools"):
		remedy = "serve a model that can call tools, with tool calls turned on"
	case x.status == http.StatusBadRequest && (x.says(`"content_filter"`) || x.says(`"content_policy_violation"`)):
		return unanswered(Filtered, ""), nil
	}
	said := fmt.Sprintf("HTTP %d: %s", x.status, excerpt(x.body))
	if remedy != "" {
		return Reply{}, x.client.gate.stop("%s; %s", said, remedy)
	}
	if x.says("exceed_context_size_error") || x.says("context_length_exceeded") || x.says("maximum context length") {
		return unanswered(Failed, "%s: %s", tooLong, said), nil
	}
	return unanswered(Failed, "%s", said), nil
}

func neverConnected(err error) bool {
	if relayed, found := errors.AsType[*relayedFault](err); found {
		return relayed.NeverConnected
	}
	fault, found := errors.AsType[*net.OpError](err)
	return found && (fault.Op == "dial" || fault.Op == "proxyconnect")
}

// backoff doubles from the first wait to 16 times that, less up to a quarter.
func (c *Client) backoff(retries int) time.Duration {
	return time.Duration(float64(c.firstWait<<min(retries, 4)) * (1 - rand.Float64()/4))
}

func retryAfter(header http.Header) (time.Duration, bool) {
	number := func(name string, unit time.Duration) (time.Duration, bool) {
		n, err := strconv.ParseFloat(strings.TrimSpace(header.Get(name)), 64)
		return time.Duration(math.Min(n, 1e9) * float64(unit)), err == nil && n >= 0
	}
	if wait, found := number("Retry-After-Ms", time.Millisecond); found {
		return wait, true
	}
	if wait, found := number("Retry-After", time.Second); found {
		return wait, true
	}
	date, err := http.ParseTime(header.Get("Retry-After"))
	return max(time.Until(date), 0), err == nil
}
