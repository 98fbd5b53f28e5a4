// Package model is the client for OpenAI-compatible chat endpoints. It bounds what is spent, and
// records every reply under a hash of its request, so that no request is paid for twice.
package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strings"
)

// KeyVariable is the environment variable that holds the API key, if the endpoint needs one.
const KeyVariable = "ASSAY_API_KEY"

const (
	defaultTokenField = "max_tokens"
	otherTokenField   = "max_completion_tokens"
)

// Settings choose a model and bound its use. A zero number stands for the default.
// The JSON form holds only what can change a reply, so a release or a result may record it.
type Settings struct {
	// Endpoint is the URL before "/chat/completions". Without one, only recorded replies are given.
	Endpoint string `json:"-"`
	Name     string `json:"name"`
	// ReplyTokens bounds one reply. The default is 512.
	ReplyTokens int `json:"reply_tokens"`
	// Temperature is not sent if it is negative.
	Temperature float64 `json:"temperature"`
	// Seed is not sent if it is zero.
	Seed int64 `json:"seed"`
	// ContextTokens, if set, fails a request that seems too long instead of sending it. It is for
	// servers that would drop earlier messages in silence.
	ContextTokens int `json:"context_tokens,omitempty"`
	// TokenField carries ReplyTokens: "max_tokens", the default, or "max_completion_tokens".
	TokenField string `json:"-"`
	// Concurrency bounds the requests in flight. The default is 8.
	Concurrency int `json:"-"`
	// MaxRequests and MaxTokens cap what one client sends, retries included.
	// The defaults are 10,000 and 20,000,000.
	MaxRequests int `json:"-"`
	MaxTokens   int `json:"-"`
	// TimeoutSeconds bounds one attempt. The default is 600.
	TimeoutSeconds float64 `json:"-"`
}

// WithDefaults fills in the defaults.
func (s Settings) WithDefaults() Settings {
	s.ReplyTokens = cmp.Or(s.ReplyTokens, 512)
	s.TokenField = cmp.Or(s.TokenField, defaultTokenField)
	s.Concurrency = cmp.Or(s.Concurrency, 8)
	s.MaxRequests = cmp.Or(s.MaxRequests, 10_000)
	s.MaxTokens = cmp.Or(s.MaxTokens, 20_000_000)
	s.TimeoutSeconds = cmp.Or(s.TimeoutSeconds, 600)
	return s
}

// Check reports the first setting that Open would refuse.
func (s Settings) Check() error {
	switch {
	case s.Name == "":
		return errors.New("the model has no name; give the one that the endpoint knows it by")
	case min(s.ReplyTokens, s.ContextTokens, s.Concurrency, s.MaxRequests, s.MaxTokens) < 0:
		return errors.New("limits on tokens, requests and concurrency cannot be negative")
	case !(s.TimeoutSeconds >= 0 && s.TimeoutSeconds <= 86400):
		return errors.New("the timeout must be between 0 and 86400 seconds")
	case math.IsNaN(s.Temperature) || math.IsInf(s.Temperature, 0):
		return errors.New("the temperature must be a finite number")
	case s.TokenField != "" && s.TokenField != defaultTokenField && s.TokenField != otherTokenField:
		return fmt.Errorf("the token field is %q; use %s or %s", s.TokenField, defaultTokenField, otherTokenField)
	case s.Endpoint == "":
		return nil
	}
	return s.checkEndpoint()
}

func (s Settings) checkEndpoint() error {
	// These messages leave the URL out, since it may hold a key.
	address, err := url.Parse(s.Endpoint)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return errors.New("the endpoint is not an HTTP URL; write it like http://127.0.0.1:8080/v1")
	}
	if address.User != nil || strings.ContainsAny(s.Endpoint, "?#") {
		return fmt.Errorf("the endpoint may hold no user, password, query or fragment; put a key in %s", KeyVariable)
	}
	return nil
}
