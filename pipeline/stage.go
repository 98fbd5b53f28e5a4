// Package pipeline holds what all stages share: the recipe, seeded random streams, readers for
// users' files, and a runner that does work in parallel and caches it.
package pipeline

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"assay/pipeline/internal/cache"
	"assay/pipeline/internal/codec"
)

// Reads maps the readable name of each input, such as "seed" or "pack bank", to a digest of its
// content. The names appear in the reason given for a rerun.
type Reads map[string]string

// Unit is a piece of a stage's work. Input and Reads must cover everything that the work depends
// on, and must not depend on the number of workers.
type Unit[In any] struct {
	// Name identifies the unit in errors.
	Name string
	// Input must survive a round trip through JSON.
	Input In
	Reads Reads
}

// Stage is work that is cut into units. Out is made of exported fields that hold plain data.
type Stage[In, Out any] struct {
	Name  string
	Units []Unit[In]
	// Work is a pure function, and is called from several goroutines at once.
	Work func(context.Context, In) (Out, error)
	// Remote, if set, lets a runner that has a Cluster send the units there. They are then cached in its store.
	Remote *Remote[In, Out]
}

// Digest hashes a value through its JSON form. It panics on a value that has none.
func Digest(value any) string {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(value); err != nil {
		panic(err)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Run hands consume each unit's result, in the order of the units and from the calling goroutine.
// Results come from the cache where they can, and only a few exist at a time. Finished units stay
// cached when Run fails or is cancelled. It ends with a line that says what ran and why.
func Run[In, Out any](ctx context.Context, runner *Runner, stage Stage[In, Out], consume func(Out) error) error {
	records, err := codec.New[Out]()
	if err != nil {
		return err
	}
	type result struct {
		out  Out
		unit int
		miss error
	}
	produce := func(ctx context.Context, i int) (result, error) {
		unit := stage.Units[i]
		key := runner.key(stage.Name, unit.Input, unit.Reads)
		encoded, miss := runner.cache.Get(key)
		if miss == nil {
			if out, err := records.Decode(encoded); err == nil {
				return result{out: out}, nil
			}
			miss = cache.ErrDamaged
		}
		out, err := stage.Work(ctx, unit.Input)
		if _, placed := errors.AsType[*Problem](err); placed {
			return result{}, err
		} else if err != nil {
			return result{}, fmt.Errorf("%s: %w", unit.Name, err)
		}
		var entry bytes.Buffer
		if err := records.Encode(&entry, out); err != nil {
			return result{}, err
		}
		return result{out, i, miss}, runner.put(key, entry.Bytes())
	}
	producers, where := runner.workers, ""
	if runner.cluster != nil && stage.Remote != nil {
		sent := startDispatch(ctx, runner, stage)
		defer sent.stop()
		producers, where = max(producers, leastFetchers), " on workers"
		produce = func(ctx context.Context, i int) (result, error) {
			encoded, miss, err := sent.collect(ctx, i)
			if err != nil {
				return result{}, err
			}
			out, err := records.Decode(encoded)
			return result{out, i, miss}, err
		}
	}

	account := runner.openAccount(stage.Name)
	for _, unit := range stage.Units {
		account.plan(unit.Input, unit.Reads)
	}
	ran := 0
	bar := startProgress(runner.log, stage.Name, len(stage.Units))
	err = inOrder(ctx, producers, len(stage.Units), produce, func(r result) error {
		if r.miss != nil {
			ran++
			account.explain(stage.Units[r.unit].Reads, r.miss)
		}
		defer bar.step()
		return consume(r.out)
	})
	took := bar.stop().Seconds()
	switch {
	case err != nil:
		return err
	case ran == 0:
		runner.Logf("%s: cached", stage.Name)
	case len(stage.Units) == 1:
		runner.Logf("%s: ran%s in %.1fs (%s)", stage.Name, where, took, account.reasons())
	default:
		runner.Logf("%s: ran %d of %d units%s in %.1fs (%s)", stage.Name, ran, len(stage.Units), where, took, account.reasons())
	}
	return account.close()
}

// Product is work whose result lives outside the cache, such as a release.
type Product struct {
	Name  string
	Reads Reads
	// Make does the work and returns a receipt, such as a digest of the result.
	Make func() (receipt string, err error)
	// Check says what is wrong with the result, given the receipt of an earlier Make with the same Reads.
	Check func(receipt string) error
}

// Ensure makes a product unless it is already there and intact, and says whether it did.
func (r *Runner) Ensure(product Product) (made bool, err error) {
	account := r.openAccount(product.Name)
	account.plan(nil, product.Reads)
	key := r.key(product.Name, nil, product.Reads)
	if receipt, miss := r.cache.Get(key); miss != nil {
		account.explain(product.Reads, miss)
	} else if fault := product.Check(string(receipt)); fault != nil {
		account.explain(product.Reads, staleError{fault})
	} else {
		return false, account.close()
	}
	r.Logf("%s: building (%s)", product.Name, account.reasons())
	receipt, err := product.Make()
	if err != nil {
		return false, err
	}
	return true, errors.Join(r.put(key, []byte(receipt)), account.close())
}
