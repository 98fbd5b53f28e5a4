package model

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"assay/pipeline/model/modeltest"
)

// couriers is a Relay whose workers take attempts in turn. It keeps all that passes through it.
type couriers struct {
	workers []*Courier
	// loseEvery, if set, loses the worker of every such attempt, after the endpoint has answered.
	loseEvery int64
	carried   atomic.Int64
	mutex     sync.Mutex
	seen      []byte
}

// relayed returns a client that has no key, and whose two workers have this one.
func relayed(t *testing.T, settings Settings, path, key string) (*Client, *couriers) {
	t.Helper()
	relay := &couriers{}
	t.Setenv(KeyVariable, key)
	for range 2 {
		courier, err := NewCourier(settings)
		if err != nil {
			t.Fatal(err)
		}
		relay.workers = append(relay.workers, courier)
	}
	t.Setenv(KeyVariable, "")
	client := open(t, settings, path)
	client.RelayThrough(relay)
	return client, relay
}

func (r *couriers) Ready(context.Context) error { return nil }

func (r *couriers) Carry(ctx context.Context, attempt []byte, _ time.Duration) ([]byte, error) {
	n := r.carried.Add(1)
	got, err := r.workers[n%2].Deliver(ctx, attempt)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.seen = append(append(r.seen, attempt...), got...)
	if r.loseEvery > 0 && n%r.loseEvery == 0 {
		return nil, ErrWorkerLost
	}
	return got, err
}

func TestARelayedRunSendsAndRecordsWhatALocalOneDoes(t *testing.T) {
	server := echo(t)
	settings := Settings{Endpoint: server.URL}
	paths := []string{filepath.Join(t.TempDir(), "local"), filepath.Join(t.TempDir(), "relayed")}
	remote, relay := relayed(t, settings, paths[1], "made-up-worker-key")
	var files [2][]byte
	for i, client := range []*Client{open(t, settings, paths[0]), remote} {
		mustChat(t, client, say("<a> & \u2028 é"))
		files[i], _ = os.ReadFile(paths[i])
	}
	sent := server.Requests()
	if len(files[0]) == 0 || !bytes.Equal(files[0], files[1]) || !bytes.Equal(sent[0].Body, sent[1].Body) || relay.carried.Load() != 1 {
		t.Errorf("recorded %q and %q for %q and %q", files[0], files[1], sent[0].Body, sent[1].Body)
	}
	if got := sent[1].Header.Get("Authorization"); got != "Bearer made-up-worker-key" {
		t.Errorf("the worker sent the key %q", got)
	}
}

func TestAKeyThatTheEndpointQuotesStaysOnTheWorker(t *testing.T) {
	const key = "made-up-worker-key"
	server := serve(t, response{Status: http.StatusUnauthorized, Body: "bad key " + key, Header: map[string]string{"X-Key": key}})
	client, relay := relayed(t, Settings{Endpoint: server.URL}, "", key)
	_, err := client.Chat(t.Context(), say(1))
	if !errors.Is(err, ErrStopped) || !strings.Contains(err.Error(), "bad key [key]") || !strings.Contains(err.Error(), "on each worker") {
		t.Errorf("got %v", err)
	}
	if bytes.Contains(relay.seen, []byte(key)) {
		t.Errorf("the key passed through the relay: %s", relay.seen)
	}
}

func TestCapsHoldThoughWorkersAreLostAfterSpending(t *testing.T) {
	for name, caps := range map[string]Settings{"requests": {MaxRequests: 25}, "tokens": {MaxTokens: 8000}} {
		t.Run(name, func(t *testing.T) {
			// Each reply costs nearly the most that it can, which is far above the estimate.
			const cost = 350 + 512
			server := modeltest.Start(t, func(modeltest.Request) response {
				return response{Body: `{"choices":[{"finish_reason":"stop","message":{"content":"ok"}}],"usage":{"prompt_tokens":350,"completion_tokens":512}}`}
			})
			caps.Endpoint = server.URL
			client, relay := relayed(t, caps, "", "")
			relay.loseEvery = 2
			_, err := Map(t.Context(), client, "test", 100, func(ctx context.Context, i int) (Reply, error) { return client.Chat(ctx, say(i)) })
			limits, sent := client.Settings(), len(server.Requests())
			if !errors.Is(err, ErrStopped) || sent < 8 || sent > limits.MaxRequests || sent*cost > limits.MaxTokens {
				t.Errorf("the endpoint got %d requests of %d tokens; the run ended with %v", sent, cost, err)
			}
		})
	}
}

func TestFaultsOnAWorkerAreTreatedAsLocalOnes(t *testing.T) {
	throttling := serve(t, response{Status: http.StatusTooManyRequests, Header: map[string]string{"Retry-After": "999"}})
	client, _ := relayed(t, Settings{Endpoint: throttling.URL}, "", "")
	if _, err := client.Chat(t.Context(), say(1)); !errors.Is(err, ErrStopped) || !strings.Contains(err.Error(), "16m39s") {
		t.Errorf("a long wait gave %v", err)
	}

	release := make(chan struct{})
	defer close(release)
	stalling := modeltest.Start(t, func(modeltest.Request) response { <-release; return response{} })
	client, _ = relayed(t, Settings{Endpoint: stalling.URL, TimeoutSeconds: 0.02}, "", "")
	if reply := mustChat(t, client, say(1)); reply.Outcome != Failed || !strings.Contains(reply.Detail, "no reply within") {
		t.Errorf("a timeout gave %+v", reply)
	}

	client, relay := relayed(t, Settings{Endpoint: echo(t).URL}, "", "")
	relay.loseEvery = 1
	if reply := mustChat(t, client, say(1)); reply.Outcome != Failed || relay.carried.Load() != 1+lossRetries {
		t.Errorf("%d lost workers gave %+v", relay.carried.Load(), reply)
	}
}
