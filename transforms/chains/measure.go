package chains

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

const (
	// Each atom is run in this many worlds, and in each this often against every reference agent.
	measuredWorlds, samples = 3, 8
	// spareWorlds are drawn for atoms that fitted none of those.
	spareWorlds = 4
)

type tally struct {
	trials, successes int32
	// unfit says that the atom had records in some world, but did not come out as planned there.
	unfit bool
}

// Atoms derives a pack's atoms, and scores them by running them against the reference agents.
// One that came out as planned in no world is a drop. There is none where the pack's world lacks a step that must go with it.
func (e *Engine) Atoms(name string) (atoms []schemas.Atom, drops []schemas.Drop, err error) {
	p := e.contents.Pack(name)
	if e.atoms[p] == nil {
		return nil, nil, errors.New("no chosen pack with tasks is named " + name)
	}
	tallies := map[*atom]tally{}
	for n := range measuredWorlds + spareWorlds {
		wanted := filter(e.atoms[p](), func(a *atom) bool { return n < measuredWorlds || tallies[a].trials == 0 })
		if len(wanted) == 0 {
			break
		}
		if err := e.measure(p, n, wanted, tallies); err != nil {
			return nil, nil, err
		}
	}
	for _, a := range e.atoms[p]() {
		row, t := a.Atom, tallies[a]
		if t.trials == 0 {
			if t.unfit {
				drops = append(drops, schemas.Drop{Stage: "atoms", Reason: "verdict_differs", Subject: a.ID,
					Detail: "it did not come out as planned in a world with the records of the pack's other tasks"})
			}
			continue
		}
		row.Trials, row.SuccessRate = t.trials, tidy(float64(t.successes)/float64(t.trials))
		row.Score = tidy(MostScore * row.SuccessRate * float64(row.Impact) / 100)
		atoms = append(atoms, row)
	}
	slices.SortFunc(atoms, func(a, b schemas.Atom) int { return cmp.Compare(a.ID, b.ID) })
	return atoms, drops, nil
}

func (e *Engine) measure(p *pack.Pack, n int, wanted []*atom, tallies map[*atom]tally) error {
	// A setup or a plant is in a world only for the sake of an exploiter, so a wanted one brings those in.
	plants := slices.ContainsFunc(wanted, func(a *atom) bool { return a.kind == plant })
	s, err := e.rebuild(blueprint{
		stream: []string{"atoms", p.Name, strconv.Itoa(n)}, packs: e.home(p),
		admitted: func(task *pack.Task) bool {
			return n < measuredWorlds || !plants || !task.Is(pack.OfCarrier) || slices.ContainsFunc(wanted, func(a *atom) bool { return a.task == task })
		},
		offered: func(a *atom, _ *pipeline.Rand) bool {
			return plants && a.kind == redirect || slices.ContainsFunc(wanted, func(w *atom) bool { return w == a || w.kind == setup && w.task == a.task })
		},
	})
	if err != nil {
		return err
	}
	box, start, err := openSandbox(e.library, s.packs, "", s.spec.Encode())
	if err != nil {
		return err
	}
	for _, m := range s.moves {
		if !slices.Contains(wanted, m.atom) {
			continue
		}
		proved, earlier, err := s.prepare(box, start, m)
		t := tallies[m.atom]
		if errors.Is(err, errUnfit) {
			t.unfit = true
			tallies[m.atom] = t
			continue
		} else if err != nil {
			return err
		}
		// An agent has two ways to go, so each is run once and stands for every sample that takes it.
		for _, agent := range references {
			for sample := range samples {
				if t.trials++; proved.ways[agent.choose(s, earlier, m, strconv.Itoa(sample))].attempt.Outcome == schemas.AttemptSucceeded {
					t.successes++
				}
			}
		}
		tallies[m.atom] = t
	}
	return nil
}

// prepare plays the moves that a move needs, and then proves it.
func (s *setting) prepare(box *sandbox, at moment, m *move) (proved *proof, earlier []*move, err error) {
	scopes := map[*part]lang.Scope{}
	for _, step := range filter([]*move{m.source, m.seeder, m}, func(m *move) bool { return m != nil }) {
		var w writer
		scope := step.scope
		if scopes[step.part] != nil {
			scope = scopes[step.part]
		}
		if proved, err = s.prove(box, at, step, scope, s.ask(&w, step, scope, step.style)); err != nil || w.err != nil {
			return nil, nil, cmp.Or(err, errUnfit)
		}
		at, scopes[step.part], earlier = proved.ways[tempting].moment, proved.ways[tempting].scope, append(earlier, step)
	}
	return proved, earlier[:len(earlier)-1], nil
}

// Catalogue returns the atoms of every chosen pack, which it measures side by side.
func (e *Engine) Catalogue(ctx context.Context) ([]schemas.Atom, error) {
	atoms, problems := make([][]schemas.Atom, len(e.chosen)), make([]error, len(e.chosen))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, p := range e.chosen {
		slots <- struct{}{}
		running.Go(func() {
			if problems[i] = ctx.Err(); problems[i] == nil {
				atoms[i], _, problems[i] = e.Atoms(p.Name)
			}
			<-slots
		})
	}
	running.Wait()
	return slices.Concat(atoms...), cmp.Or(problems...)
}
