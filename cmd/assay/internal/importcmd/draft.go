package importcmd

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/drafts"
)

// A draft is proved on one sample of each task and pattern. What fails is taken out, and the rest is proved again.
const (
	draftSamples = 1
	mostRedrafts = 6
)

func draftAll(ctx context.Context, p prover, sets []schemas.Toolset, names []string) ([]*result, error) {
	results := make([]*result, len(sets))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, set := range sets {
		group.Go(func() error {
			if ctx.Err() == nil {
				results[i] = draft(p, set, names[i])
			}
			return ctx.Err()
		})
	}
	return results, group.Wait()
}

func draft(p prover, set schemas.Toolset, name string) *result {
	r := &result{Name: name, from: set.Path, Licence: set.Source.Licence, Notes: set.Notes}
	if r.from == "" {
		r.from = set.Source.Origin
	}
	omit := map[string]string{}
	for round := 0; ; round++ {
		d, err := drafts.Write(set, name, omit)
		if r.count(d); err != nil {
			r.Refused = err.Error()
			return r
		}
		if len(d.Text) > maxPackBytes {
			r.err = fmt.Errorf("%s: its %d tools would make a pack of more than 4 MiB; choose some with --match", r.from, len(set.Tools))
			return r
		}
		proved := p.prove(name, d.Text, draftSamples)
		if len(proved.problems) == 0 {
			r.text, r.proved = d.Text, proved
			return r
		}
		before := len(omit)
		for _, err := range proved.problems {
			if problem, ok := errors.AsType[*pipeline.Problem](err); ok && problem.Path == name+".yaml" {
				if entry := drafts.EntryAt(d.Text, problem.Line); entry != "" && omit[entry] == "" {
					omit[entry] = "the guess at what it does failed lint"
					r.Withdrawn = append(r.Withdrawn, entry+": "+problem.Message)
				}
			}
		}
		if len(omit) == before || round == mostRedrafts {
			r.err = fmt.Errorf("%s: no draft passes lint: %w", r.from, proved.problems[0])
			return r
		}
	}
}
