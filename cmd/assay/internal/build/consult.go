package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"assay/cmd/assay/internal/facts"
	"assay/pipeline"
	"assay/pipeline/model"
	"assay/schemas"
	"assay/sources/lock"
	"assay/transforms/quality"
)

const (
	repliesName = "replies.jsonl"
	// requestsAtOnce bounds the prompts in memory, and is far more than are in flight.
	requestsAtOnce = 1024
)

// answers are a model's replies, by the digest of their request.
type answers map[string]model.Reply

// to takes requests that have been put. Any other gets a reply with no outcome.
func (a answers) to(requests []model.Request) []model.Reply {
	replies := make([]model.Reply, len(requests))
	for i, request := range requests {
		replies[i] = a[pipeline.Digest(request)]
	}
	return replies
}

// consultation puts one stage's requests to its model.
type consultation struct {
	stage    string
	settings model.Settings
	requests func(schemas.Scenario) []model.Request
	answers  answers
}

func newConsultation(in inputs, stage string, choice pipeline.ModelChoice, requests func(schemas.Scenario) []model.Request) (*consultation, error) {
	settings := model.Settings{
		Name: choice.Name, ReplyTokens: choice.ReplyTokens, Temperature: choice.Temperature, Seed: choice.Seed,
		ContextTokens: choice.ContextTokens, TokenField: choice.TokenField, Concurrency: choice.Concurrency,
		MaxRequests: choice.MaxRequests, MaxTokens: choice.MaxTokens, TimeoutSeconds: choice.TimeoutSeconds,
	}
	if !in.rebuilding {
		settings.Endpoint = cmp.Or(choice.Endpoint, os.Getenv("ASSAY_ENDPOINT"))
	}
	if err := settings.Check(); err != nil {
		return nil, in.recipe.Problem(stage+".model", "%s.model: %v", stage, err)
	}
	return &consultation{stage, settings, requests, answers{}}, nil
}

// consultant runs consultations over the scenarios of a build.
type consultant struct {
	runner *pipeline.Runner
	in     inputs
	known  facts.Facts
	log    io.Writer
	// estimates, if set, takes each estimate, and then nothing is sent.
	estimates io.Writer
}

// run returns the recorded replies that the stage uses.
func (c consultant) run(ctx context.Context, stage *consultation) (used []byte, err error) {
	settings := stage.settings
	if c.estimates != nil {
		settings.Endpoint = ""
	}
	client, err := model.Open(settings, lock.Beside(c.in.recipe.File(), repliesName), c.log)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, client.Close()) }()
	if c.in.cluster != nil {
		client.RelayThrough(c.in.cluster.Relay(settings.Endpoint))
	}
	if err := c.estimate(ctx, client, stage); err != nil {
		return nil, err
	}
	err = c.eachChunk(ctx, stage, func(requests []model.Request) error {
		replies, err := model.Map(ctx, client, stage.stage, len(requests), func(ctx context.Context, i int) (model.Reply, error) {
			reply, err := client.Chat(ctx, requests[i])
			// A release pins all the replies that it had, so a turn with none had failed.
			if errors.Is(err, model.ErrNotRecorded) && (c.in.rebuilding || c.estimates != nil) {
				return model.Reply{Outcome: model.Failed}, nil
			}
			return reply, err
		})
		for i, reply := range replies {
			stage.answers[pipeline.Digest(requests[i])] = reply
		}
		return err
	})
	if c.estimates == nil {
		c.report(client, stage)
	}
	if errors.Is(err, model.ErrNotRecorded) {
		return nil, fmt.Errorf("%s: %w\nthe endpoint is %[1]s.model.endpoint in the recipe, or $ASSAY_ENDPOINT; build --from needs none", stage.stage, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", stage.stage, err)
	}
	return client.Used()
}

func (c consultant) estimate(ctx context.Context, client *model.Client, stage *consultation) error {
	var sum model.Estimate
	err := c.eachChunk(ctx, stage, func(requests []model.Request) error {
		part := client.Estimate(requests)
		sum.Requests, sum.Recorded = sum.Requests+part.Requests, sum.Recorded+part.Recorded
		sum.PromptTokens, sum.ReplyTokens = sum.PromptTokens+part.PromptTokens, sum.ReplyTokens+part.ReplyTokens
		return nil
	})
	if err != nil || c.in.rebuilding {
		return err
	}
	if _, err = fmt.Fprintf(cmp.Or(c.estimates, c.log), "%s: %v\n", stage.stage, sum); err != nil {
		return err
	}
	if limits := client.Settings(); sum.Requests > limits.MaxRequests || sum.PromptTokens > limits.MaxTokens {
		c.runner.Logf("warning: that is more than one run may spend (%d requests, %d tokens); raise %s.model.max_requests and max_tokens, or build again when it stops",
			limits.MaxRequests, limits.MaxTokens, stage.stage)
	}
	return nil
}

// report gives the cause of a failed turn, which a release does not hold since it may name a host.
func (c consultant) report(client *model.Client, stage *consultation) {
	c.runner.Logf("%s: %v", stage.stage, client.Usage())
	for _, reply := range stage.answers {
		if reply.Outcome == model.Failed && reply.Detail != "" {
			c.runner.Logf("warning: %s: the next build asks again for the turns that failed, one of them with: %s", stage.stage, reply.Detail)
			return
		}
	}
}

// eachChunk streams the distinct requests about the scenarios that deduplication keeps.
func (c consultant) eachChunk(ctx context.Context, stage *consultation, visit func([]model.Request) error) error {
	var chunk []model.Request
	asked := map[string]bool{}
	seen := quality.NewDeduplicator(c.in.recipe.Quality)
	consume := func(b batch) error {
		for _, passed := range b.Passed {
			if seen.Add(passed.Scenario.Key, passed.Fingerprint) != nil {
				continue
			}
			for _, request := range stage.requests(passed.Scenario) {
				if key := pipeline.Digest(request); !asked[key] {
					asked[key], chunk = true, append(chunk, request)
				}
			}
		}
		if len(chunk) < requestsAtOnce {
			return nil
		}
		full := chunk
		chunk = nil
		return visit(full)
	}
	generator, err := runChains(ctx, c.runner, c.in, c.known, chainSink{
		wants: func(string) bool { return false },
		atoms: func(atomBatch) error { return nil },
		chain: func(_ schemas.Chain, twins batch) error { return consume(twins) },
	})
	if err != nil {
		return err
	}
	work, faults := scenarioStage(generator, generator.Plan().Units, c.in, c.known)
	err = pipeline.Run(ctx, c.runner, work, func(b batch) error {
		faults.add(b.Faults)
		if err := faults.check(); err != nil {
			return err
		}
		return consume(b)
	})
	if err != nil {
		return err
	}
	return visit(chunk)
}
