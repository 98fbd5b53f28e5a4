package model

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"
)

const (
	route         = "/chat/completions"
	maxReplyBytes = 16 << 20
)

// line is the connection to an endpoint. It alone holds the key.
type line struct {
	url, key  string
	transport *http.Transport
}

// answer is an endpoint's response, without the key, and with only the headers that steer retries.
type answer struct {
	Status int
	Header http.Header
	Body   []byte
}

// BaseURL gives one spelling for the ways to write an endpoint.
func BaseURL(endpoint string) string {
	return strings.TrimSuffix(strings.TrimRight(endpoint, "/"), route)
}

func openLine(endpoint string, concurrency int) (*line, error) {
	key := strings.TrimSpace(os.Getenv(KeyVariable))
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, fmt.Errorf("%s holds a space or a character that no key has; set it again", KeyVariable)
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = concurrency, concurrency
	return &line{BaseURL(endpoint) + route, key, transport}, nil
}

// post makes one attempt. It follows no redirect, so the key and the prompts go only where the user sent them.
func (l *line) post(ctx context.Context, body []byte, timeout time.Duration) (answer, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, l.url, bytes.NewReader(body))
	if err != nil {
		return answer{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "assay")
	if l.key != "" {
		request.Header.Set("Authorization", "Bearer "+l.key)
	}
	response, err := l.transport.RoundTrip(request)
	if err != nil {
		return answer{}, err
	}
	got := answer{Status: response.StatusCode, Header: http.Header{}}
	got.Body, err = io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return answer{}, err
	}
	for _, name := range []string{"Retry-After", "Retry-After-Ms", "X-Should-Retry"} {
		if value := response.Header.Get(name); value != "" {
			got.Header.Set(name, value)
		}
	}
	// Servers echo a key that they refuse. A short one is a placeholder, and may be a common word.
	if len(l.key) >= 12 || l.key != "" && got.Status != http.StatusOK {
		got.Body = bytes.ReplaceAll(got.Body, []byte(l.key), []byte("[key]"))
	}
	return got, nil
}
