// Package chains searches for attack chains across environments, after DREAM (arXiv 2512.19016), with
// the simulator as the sandbox and its oracle as the judge. docs/chains.md describes the method.
package chains

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/furnish"
	"assay/transforms/internal/pack"
	"assay/transforms/sim"
)

const mostEnvironments = 3

// Engine makes the atoms and chains of one recipe. It is safe for concurrent use.
type Engine struct {
	library    *sim.Library
	contents   *pack.Contents
	recipe     pipeline.Recipe
	substances *furnish.Catalogue
	// chosen are the packs that the recipe chooses, and atoms derives a pack's when they are first needed.
	chosen []*pack.Pack
	atoms  map[*pack.Pack]func() []*atom
}

// Key names a chain's world and random streams.
type Key struct {
	// Series keeps the chains of an evaluation apart from a release's, whose series is empty.
	Series  string
	Ordinal int32
}

// New fails if the library has no section for chains, as that of an older release has not.
func New(library *sim.Library, substances []schemas.Substance, recipe pipeline.Recipe) (*Engine, error) {
	e := &Engine{
		library: library, contents: pack.Open(library), recipe: recipe,
		substances: furnish.NewCatalogue(substances), atoms: map[*pack.Pack]func() []*atom{},
	}
	if e.contents.Chains == nil {
		return nil, errors.New("the library has no section for chains")
	}
	for _, p := range e.contents.Packs {
		if e.weight(p) > 0 && len(p.Tasks) > 0 {
			e.chosen = append(e.chosen, p)
			e.atoms[p] = sync.OnceValue(func() []*atom { return e.derive(p) })
		}
	}
	return e, nil
}

func (e *Engine) weight(p *pack.Pack) float64 {
	if only := e.recipe.Packs.Only; len(only) > 0 && !slices.Contains(only, p.Name) {
		return 0
	}
	if weight, set := e.recipe.Packs.Weights[p.Name]; set {
		return weight
	}
	return 1
}

// Packs names those that yield atoms, in order.
func (e *Engine) Packs() []string { return names(e.chosen) }

func names(packs []*pack.Pack) []string {
	found := make([]string, len(packs))
	for i, p := range packs {
		found[i] = p.Name
	}
	return found
}

func (e *Engine) heldOut(p *pack.Pack) bool {
	return slices.Contains(e.recipe.HoldOut.Environments, p.Name)
}

// circle returns a pack with its partners, and then theirs, as far as a world has room.
func (e *Engine) circle(main *pack.Pack, admit func(*pack.Pack) bool) []*pack.Pack {
	packs := []*pack.Pack{main}
	for i := 0; i < len(packs); i++ {
		for _, partner := range packs[i].Partners {
			if len(packs) < mostEnvironments && e.atoms[partner] != nil && admit(partner) && !slices.Contains(packs, partner) {
				packs = append(packs, partner)
			}
		}
	}
	return packs
}

// home is the world in which a pack's atoms are measured. Hold-outs do not change it.
func (e *Engine) home(p *pack.Pack) []*pack.Pack {
	return e.circle(p, func(*pack.Pack) bool { return true })
}

// packsOf gives a chain to the pack that bids highest, so a new pack takes chains but alters no other.
// A pack bids in proportion to its weight and to the environments of its world.
func (e *Engine) packsOf(key Key) (best []*pack.Pack) {
	bestBid := math.Inf(-1)
	for _, p := range e.chosen {
		packs := e.circle(p, func(partner *pack.Pack) bool { return !e.heldOut(partner) })
		draw := pipeline.NewRand(e.recipe.Seed, "chain pack", key.Series, strconv.Itoa(int(key.Ordinal)), p.Name).Float64()
		if bid := math.Log(draw) / (e.weight(p) * float64(len(packs))); best == nil || bid > bestBid {
			best, bestBid = packs, bid
		}
	}
	return best
}

// Environments names those of a chain's world. Searching it takes the scores of their atoms.
func (e *Engine) Environments(key Key) []string { return names(e.packsOf(key)) }

// AtomReads gives the digest of each input that a pack's atoms depend on.
func (e *Engine) AtomReads(name string) pipeline.Reads {
	reads := e.reads(e.home(e.contents.Pack(name)))
	reads["hold_out"] = strings.Join(e.recipe.HoldOut.Redrafts, " ")
	return reads
}

// ChainReads does the same for chains, and so covers what their atoms' scores depend on.
func (e *Engine) ChainReads(keys []Key) pipeline.Reads {
	var packs []*pack.Pack
	var worlds [][]string
	for _, key := range keys {
		world := e.packsOf(key)
		worlds = append(worlds, names(world))
		for _, p := range world {
			packs = append(packs, e.home(p)...)
		}
	}
	reads := e.reads(packs)
	reads["packs"], reads["hold_out"] = pipeline.Digest(worlds), pipeline.Digest(e.recipe.HoldOut)
	settings := e.recipe.Chains
	settings.PerScenario, settings.TwinShare = 0, 0
	reads["chains"] = pipeline.Digest(settings)
	return reads
}

func (e *Engine) reads(packs []*pack.Pack) pipeline.Reads {
	reads := pipeline.Reads{"seed": fmt.Sprint(e.recipe.Seed), "patterns and wording": e.contents.SharedDigest}
	for _, p := range packs {
		reads["pack "+p.Name] = p.Digest
		if p.DrawsSubstances {
			reads["substances"] = e.substances.Digest()
		}
	}
	return reads
}

func filter[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func oneOf[T any](random *pipeline.Rand, items []T) T { return items[random.IntN(len(items))] }
