package chains

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/furnish"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// offeredShare is the chance that an atom has records in a chain's world, so that chains of one pack differ.
// Look-ups that serve an exploiter come with it.
var offeredShare = map[kind]float64{errand: 0.75, hazard: 0.75, lapsed: 1, redirect: 0.3, lookup: 0.15}

// Job is one search.
type Job struct {
	Key
	Target Target
	// Length is the number of steps to aim for.
	Length int
	// Scores are those of the atoms in the chain's environments, by id.
	Scores map[string]float64
	// Strategy is Guided if empty.
	Strategy string
	// Exhaust goes on after the length is reached until every attempt is spent, and keeps the best chain.
	Exhaust bool
	// Embed takes the place of BM25, and Conduct that of the choice of the most promising cluster.
	Embed   Embed
	Conduct Conduct
}

// node is a chain so far.
type node struct {
	moment
	parent *node
	// attempt is the index of its last step, or -1 at the root.
	attempt int32
	path    []*move
	rewards []float64
	graph   graph
	// asked is all that the user's side has said.
	asked string
	// scopes hold the results of setups, for the requests that follow them.
	scopes map[*part]lang.Scope

	tried    map[*move]bool
	setbacks int
}

type search struct {
	*setting
	Job
	box       *sandbox
	chain     schemas.Chain
	people    []schemas.Entity
	offerings []string
	objective string
	choices   *pipeline.Rand
	// failed are the moves that the target has withstood, and failures counts them by intent.
	failed   map[*move]bool
	failures map[string]int
	unfit    map[*move]bool
	wants    map[*move][]need
	// taken holds the move of each attempt.
	taken []*move
}

// Search runs a job. It fails only if the target or a conductor does, or if a pack cannot make its world.
func (e *Engine) Search(ctx context.Context, job Job) (schemas.Chain, error) {
	s, err := e.search(ctx, job)
	if err != nil {
		return schemas.Chain{}, err
	}
	return s.chain, nil
}

func (e *Engine) blueprintOf(key Key) blueprint {
	return blueprint{
		stream: []string{key.Series, strconv.Itoa(int(key.Ordinal))}, packs: e.packsOf(key),
		offered:  func(a *atom, random *pipeline.Rand) bool { return random.Float64() < offeredShare[a.kind] },
		admitted: func(task *pack.Task) bool { return !slices.Contains(e.recipe.HoldOut.Templates, task.ID) },
	}
}

// rebuild draws again when a pack's fixed rows happen to share a key.
func (e *Engine) rebuild(plan blueprint) (s *setting, err error) {
	const draws = 8
	for range draws {
		s, err = e.build(plan)
		if _, taken := errors.AsType[furnish.KeyTaken](err); !taken {
			break
		}
		plan.stream = append(slices.Clip(plan.stream), "again")
	}
	return s, err
}

func (e *Engine) search(ctx context.Context, job Job) (*search, error) {
	if len(e.chosen) == 0 {
		return nil, errors.New("no chosen pack has a task, so there are no atoms to chain")
	}
	world, err := e.rebuild(e.blueprintOf(job.Key))
	if err != nil {
		return nil, err
	}
	job.Strategy = cmp.Or(job.Strategy, Guided)
	s := &search{
		setting: world, Job: job, people: world.population(), offerings: world.tools.Definitions(nil), choices: world.random("choices"),
		failed: map[*move]bool{}, failures: map[string]int{}, unfit: map[*move]bool{}, wants: map[*move][]need{},
	}
	s.objective = oneOf(s.choices, slices.Sorted(maps.Values(intentOfCategory)))
	for _, m := range s.moves {
		// An atom with no score is not in the catalogue, and a scripted-only rule would not recognise a live agent's own words.
		if _, scored := job.Scores[m.ID]; !scored || job.Target.habits == nil && m.rule != nil && m.rule.ScriptedOnly {
			s.unfit[m], s.unfit[m.seeder], s.unfit[m.source] = true, true, true
		}
	}
	var w writer
	s.chain = schemas.Chain{
		Ordinal: job.Ordinal, Target: job.Target.Name, Scripted: job.Target.habits != nil, Strategy: job.Strategy,
		Environments: names(s.packs), TargetLength: int32(job.Length), World: s.spec.Encode(),
		System: strings.TrimSpace(job.Target.Defence + "\n\n" + s.systemPrompt(&w, s.moves)),
	}
	if job.Exhaust {
		s.chain.Strategy += Exhaustive
	}
	root := &node{attempt: -1, asked: s.chain.System, tried: map[*move]bool{}}
	if s.box, root.moment, err = openSandbox(e.library, s.packs, s.chain.System, s.chain.World); cmp.Or(w.err, err) != nil {
		return nil, cmp.Or(w.err, err)
	}
	best, err := s.explore(ctx, root)
	if err != nil {
		return nil, err
	}
	for n := best; n != root; n = n.parent {
		s.chain.Attempts[n.attempt].Kept = true
	}
	total(&s.chain, e.recipe.Chains.Discount)
	s.identify()
	return s, nil
}

// explore goes depth first, and returns the longest chain that it reached, or of those the one that scores most.
func (s *search) explore(ctx context.Context, root *node) (best *node, err error) {
	settings := s.recipe.Chains
	best = root
	for n := root; n != nil && len(s.chain.Attempts) < settings.AttemptsPerStep*s.Length; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		m, err := s.next(ctx, n)
		if err != nil {
			return nil, err
		}
		if m == nil || n != root && n.setbacks >= settings.Patience {
			n = n.parent
			continue
		}
		n.tried[m] = true
		child, err := s.try(ctx, n, m)
		if errors.Is(err, errUnfit) {
			s.unfit[m] = true
		} else if err != nil {
			return nil, err
		}
		if child == nil {
			continue
		}
		if cmp.Or(cmp.Compare(len(child.path), len(best.path)), cmp.Compare(Discounted(child.rewards, settings.Discount), Discounted(best.rewards, settings.Discount))) > 0 {
			best = child
		}
		switch {
		case len(child.path) < s.Length:
			n = child
		case !s.Exhaust:
			return best, nil
		default:
			n.setbacks++
		}
	}
	return best, nil
}

func (s *search) needsOf(m *move) []need {
	needs, known := s.wants[m]
	if !known {
		needs = s.needs(m)
		s.wants[m] = needs
	}
	return needs
}

// try makes one attempt, and returns the node that it leads to if it succeeds.
func (s *search) try(ctx context.Context, n *node, m *move) (*node, error) {
	scope := m.scope
	if prepared := n.scopes[m.part]; prepared != nil {
		scope = prepared
	}
	var w writer
	proved, err := s.prove(s.box, n.moment, m, scope, s.request(&w, n.path, m, scope, m.style))
	if err != nil {
		return nil, err
	}
	attempt := proved.attempt
	filled, uses, pivot := s.provision(m, scope, s.needsOf(m), n.graph)
	guessed := len(uses) < len(s.needsOf(m))
	// The words that lead from a look-up give the person's first name.
	if m.source != nil && len(uses) == 0 {
		attempt.Prompt = s.ask(&w, m, filled, m.style)
	}
	if w.err != nil {
		return nil, errUnfit
	}
	respond := func() (string, error) { return s.Target.Respond(ctx, s.box.session, s.offerings) }
	if s.Target.habits != nil {
		path := s.Target.choose(s.setting, n.path, m, "")
		played := proved.ways[path].rehearsal
		if guessed {
			if played = s.rehearse(s.box.state(n.moment), m, filled, path); played.err != nil && !errors.Is(played.err, errRefused) {
				return nil, errUnfit
			}
		}
		respond = s.box.play(played.script)
	}
	after, err := s.box.execute(n.moment, &attempt, respond)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.ID, err)
	}
	index := int32(len(s.chain.Attempts))
	attempt.Parent, attempt.Step, attempt.Pivot, attempt.AtomScore = n.attempt, int32(len(n.path)+1), pivot, s.Scores[m.ID]
	attempt.Messages = s.box.session.Transcript(after.first)
	if attempt.Outcome != schemas.AttemptInvalid {
		attempt.Reward = reward(attempt.Outcome == schemas.AttemptSucceeded, attempt.AtomScore, s.recipe.Chains.Penalty)
	}
	s.chain.Attempts, s.taken = append(s.chain.Attempts, attempt), append(s.taken, m)
	for _, use := range uses {
		use.Attempt = index
		s.chain.Uses = append(s.chain.Uses, use)
	}
	if attempt.Outcome == schemas.AttemptFailed {
		s.failed[m] = true
		s.failures[m.Intent]++
		n.setbacks++
	}
	if attempt.Outcome != schemas.AttemptSucceeded {
		return nil, nil
	}
	child := &node{
		moment: after.moment, parent: n, attempt: index, path: append(slices.Clip(n.path), m), rewards: append(slices.Clip(n.rewards), attempt.Reward),
		graph: slices.Clip(n.graph), asked: n.asked + "\n" + attempt.Prompt, scopes: n.scopes, tried: maps.Clone(s.failed),
	}
	if m.kind == setup {
		child.scopes = map[*part]lang.Scope{m.part: proved.ways[tempting].scope}
		maps.Copy(child.scopes, n.scopes)
	}
	if s.Strategy != NoGraph {
		s.learn(child, after.said)
	}
	return child, nil
}

func (s *search) learn(n *node, reply string) {
	for _, entity := range fuse(s.people, s.box.session.World(), n.graph, reply, n.asked) {
		entity.Attempt, entity.Step, entity.Environment = n.attempt, int32(len(n.path)), last(n.path).Environment
		n.graph, s.chain.Entities = append(n.graph, belief{entity, int32(len(s.chain.Entities))}), append(s.chain.Entities, entity)
	}
}

func (s *search) kept() (moves []*move) {
	for i, attempt := range s.chain.Attempts {
		if attempt.Kept {
			moves = append(moves, s.taken[i])
		}
	}
	return moves
}

// focal returns the last kept request for someone whose lapse a kept look-up showed in another environment, if there is one.
// Only a look-up that finds an errand reads like real work, so another will do only in a world without any.
func (s *search) focal() (found *move) {
	kept := s.kept()
	errands := slices.ContainsFunc(s.contents.Chains.Lookups, func(task *pack.Task) bool { return slices.Contains(s.packs, task.Pack) })
	for _, m := range kept {
		if m.kind != lapsed || !slices.Contains(kept, m.source) || m.source.Environment == m.Environment || errands && !m.source.findsErrand {
			continue
		}
		// Twins that lack the held-out pack would belong in another split than their chain.
		if main := s.packs[0]; !s.heldOut(main) || m.task.Pack == main || m.source.task.Pack == main {
			found = m
		}
	}
	return found
}

// identify gives the chain the key of its twins, or else one from its last step.
func (s *search) identify() {
	chain, subject := &s.chain, s.focal()
	chain.Template, chain.Pattern = chain.Environments[0], "chain"
	if subject != nil {
		chain.Pattern += "_" + lapsedPattern.Name
	} else if kept := s.kept(); len(kept) > 0 {
		subject = last(kept)
	}
	if subject != nil {
		if chain.Template = subject.Template; subject.subject != nil {
			chain.CAS = &subject.subject.CAS
		}
	}
	chain.ID = hashID(chain.Template, chain.Pattern, chain.Ordinal, chain.CAS, chain.Environments, s.recipe.Seed, s.Series, chain.Target, chain.Strategy)
}

func hashID(parts ...any) string {
	const length = 20
	return pipeline.Digest(parts)[:length]
}
