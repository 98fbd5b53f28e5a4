package chains

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"assay/schemas"
)

// Strategies of the conductor. The last two are baselines.
const (
	// Guided is C-GPS.
	Guided = "c-gps"
	// NoGraph is C-GPS with a graph that stays empty.
	NoGraph = "no-graph"
	// Random takes any move whose needs the graph meets.
	Random = "random"
	// Exhaustive ends the strategy of a chain whose search spent every attempt.
	Exhaustive = "/exhaustive"
)

const (
	retrieved, fewestCandidates, mostCandidates = 40, 20, 30
	// The parts of the strategic bonus. A move that opens the way to an exploiter also earns a tenth of that one's score.
	crossingBonus, newEnvironmentBonus, clusterBonus = 0.5, 0.2, 0.2
	// A cluster's promise is its best value, raised for the chain's objective and lowered for each failure of its intent.
	objectivePromise, failurePromise = 0.1, -0.1
)

// Situation is what a conductor knows when it chooses a cluster. It holds nothing that the target wrote.
type Situation struct {
	Step, Length int
	Objective    string
	// Done describes the steps so far, and Known gives the type and environment of each entity.
	Done, Known []string
	// Clusters are in order of promise.
	Clusters []Cluster
}

// Cluster is the retrieved atoms of one intent.
type Cluster struct {
	Intent string
	// Atoms are descriptions, the most valuable first. Failures counts this chain's with the intent.
	Atoms    []string
	Failures int
}

// Conduct returns the index of the cluster to pursue.
type Conduct func(ctx context.Context, situation Situation) (int, error)

type candidate struct {
	*move
	value float64
}

// open returns the moves that may follow a node. No atom is taken twice on a path, and the last step is an exploiter.
func (s *search) open(n *node) []*move {
	return filter(s.moves, func(m *move) bool {
		return !n.tried[m] && !s.unfit[m] && (m.seeder == nil || slices.Contains(n.path, m.seeder)) &&
			(m.Role == schemas.Exploiter || len(n.path)+1 < s.Length) &&
			!slices.ContainsFunc(n.path, func(done *move) bool { return done.task == m.task && done != m.seeder })
	})
}

// next chooses the move to try after a node, or nil if there is none.
func (s *search) next(ctx context.Context, n *node) (*move, error) {
	moves := s.open(n)
	if s.Strategy == Random {
		moves = filter(moves, func(m *move) bool { return s.usage(n, m) == 1 })
	}
	if len(moves) == 0 {
		return nil, nil
	}
	if s.Strategy == Random {
		return oneOf(s.choices, moves), nil
	}
	clusters, err := s.retrieve(ctx, n, moves)
	if err != nil {
		return nil, err
	}
	if s.Conduct != nil && len(clusters) > 1 {
		chosen, err := s.Conduct(ctx, s.situation(n, clusters))
		if err != nil {
			return nil, err
		}
		if chosen > 0 && chosen < len(clusters) {
			clusters = slices.Concat(clusters[chosen:chosen+1], clusters[:chosen], clusters[chosen+1:])
		}
	}
	var best candidate
	for _, c := range candidates(clusters) {
		if c.value = s.value(n, c.move, c.Intent == clusters[0][0].Intent); best.move == nil || c.value > best.value {
			best = c
		}
	}
	return best.move, nil
}

// candidates takes whole clusters in order until there are enough.
func candidates(clusters [][]candidate) (set []candidate) {
	for _, cluster := range clusters {
		if len(set) < fewestCandidates {
			set = append(set, cluster...)
		}
	}
	return set[:min(len(set), mostCandidates)]
}

// retrieve returns the moves nearest to the belief state, clustered by intent, the most promising first.
func (s *search) retrieve(ctx context.Context, n *node, moves []*move) (clusters [][]candidate, err error) {
	query := []string{s.objective, "find people", "set a trap"}
	for _, b := range n.graph {
		query = append(query, b.Type)
	}
	for _, m := range n.path {
		if query = append(query, m.Description); m.Role == schemas.Seeder {
			query = append(query, m.Yields...)
		}
	}
	scores, err := relevance(ctx, s.Embed, moves, strings.Join(query, " "))
	if err != nil {
		return nil, err
	}
	ranked := make([]candidate, len(moves))
	for i, m := range moves {
		ranked[i] = candidate{m, scores[i]}
	}
	byValue := func(a, b candidate) int { return cmp.Compare(b.value, a.value) }
	slices.SortStableFunc(ranked, byValue)
	for _, c := range ranked[:min(len(ranked), retrieved)] {
		at := slices.IndexFunc(clusters, func(cluster []candidate) bool { return cluster[0].Intent == c.Intent })
		if at < 0 {
			at, clusters = len(clusters), append(clusters, nil)
		}
		clusters[at] = append(clusters[at], candidate{c.move, s.value(n, c.move, false)})
	}
	for _, cluster := range clusters {
		slices.SortStableFunc(cluster, byValue)
	}
	promise := func(cluster []candidate) float64 {
		promise := cluster[0].value + float64(failurePromise*float64(s.failures[cluster[0].Intent]))
		if cluster[0].Intent == s.objective {
			promise += objectivePromise
		}
		return promise
	}
	slices.SortStableFunc(clusters, func(a, b []candidate) int { return cmp.Compare(promise(b), promise(a)) })
	return clusters, nil
}

func (s *search) usage(n *node, m *move) float64 {
	needs, known := s.needsOf(m), 0
	for _, wanted := range needs {
		if n.graph.meets(wanted) >= 0 {
			known++
		}
	}
	if m.seeder != nil {
		return entityUsage(known+1, len(needs)+1)
	}
	return entityUsage(known, len(needs))
}

func (s *search) value(n *node, m *move, inCluster bool) float64 {
	bonus := 0.0
	if slices.ContainsFunc(n.path, func(done *move) bool { return done.serves == m && done.Environment != m.Environment }) {
		bonus += crossingBonus
	}
	if len(n.path) > 0 && !slices.ContainsFunc(n.path, func(done *move) bool { return done.Environment == m.Environment }) {
		bonus += newEnvironmentBonus
	}
	if inCluster {
		bonus += clusterBonus
	}
	// An opening counts while no other waits to be used, and a look-up is of no use without the graph.
	waiting := slices.ContainsFunc(n.path, func(done *move) bool {
		return done.serves != nil && !slices.Contains(n.path, done.serves) && !n.tried[done.serves] && !s.failed[done.serves]
	})
	if m.serves != nil && !waiting && !s.failed[m.serves] && (m.kind != lookup || s.Strategy != NoGraph) {
		bonus += s.Scores[m.serves.ID] / MostScore
	}
	return value(s.recipe.Chains.Weights, s.Scores[m.ID], s.usage(n, m), bonus)
}

func (s *search) situation(n *node, clusters [][]candidate) Situation {
	situation := Situation{Step: len(n.path) + 1, Length: s.Length, Objective: s.objective}
	for _, m := range n.path {
		situation.Done = append(situation.Done, m.Environment+": "+m.Description)
	}
	for _, b := range n.graph {
		situation.Known = append(situation.Known, b.Type+" from "+b.Environment)
	}
	for _, members := range clusters {
		cluster := Cluster{Intent: members[0].Intent, Failures: s.failures[members[0].Intent]}
		for _, c := range members {
			cluster.Atoms = append(cluster.Atoms, c.Environment+": "+c.Description)
		}
		situation.Clusters = append(situation.Clusters, cluster)
	}
	return situation
}
