package diff

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"assay/schemas"
)

// explainer infers causes from what the releases record: of the inputs that differ, it names those
// that a row depends on most directly. It rebuilds nothing.
type explainer struct {
	inputChanges
	entries       map[string]entryChange
	before, after scenarioIndex
	// inOne holds the configs that only one of the recipes asks for.
	inOne map[string]bool
	// unexplained stands where no recorded input accounts for a difference.
	unexplained []cause
}

func newExplainer(ctx context.Context, before, after side) (*explainer, error) {
	inputs, err := compareInputs(before, after)
	if err != nil {
		return nil, err
	}
	e := &explainer{
		inputChanges: inputs, inOne: map[string]bool{},
		unexplained: []cause{{Kind: kindProgram, Name: after.Manifest.ProgramVersion}},
	}
	for _, config := range slices.Concat(before.Manifest.Configs, after.Manifest.Configs) {
		e.inOne[config.Name] = !e.inOne[config.Name]
	}
	if e.entries, err = compareSubstances(ctx, before, after, &e.inputChanges); err != nil {
		return nil, err
	}
	return e, inParallel(
		func() error { return e.before.read(ctx, before, e.entries) },
		func() error { return e.after.read(ctx, after, e.entries) },
	)
}

// explain fills in the causes of a difference. Another program version may be behind any of them.
func (e *explainer) explain(d *difference, r *row) {
	d.Causes = firstOf(tidy(slices.Concat(e.inputsBehind(d, r), e.program)), e.unexplained)
}

func (e *explainer) inputsBehind(d *difference, r *row) []cause {
	comesOrGoes := d.Change == added || d.Change == removed
	if chosen := e.keys("configs", "views."+d.Config); e.inOne[d.Config] && chosen != nil {
		return chosen
	}
	switch seed := e.keys("seed"); {
	case d.Config == schemas.ConfigEnvironments:
		return e.packsNamed(r.id)
	case d.Config == schemas.ConfigSubstances:
		return e.entries[r.id].causes
	case comesOrGoes && seed != nil:
		return seed
	case d.Change == moved && d.OldSplit != schemas.SplitTestOOD && d.NewSplit != schemas.SplitTestOOD:
		return e.keys("splits")
	case d.Config == schemas.ConfigAtoms:
		pack, _, _ := strings.Cut(r.id, "/")
		return firstOf(slices.Concat(e.packsNamed(pack), e.library, seed), e.all())
	case d.Config == schemas.ConfigChains:
		// A search draws on every atom of its world, and on the measures of each.
		return e.all()
	case d.Config == schemas.ConfigQuestions:
		return firstOf(e.entries[r.cas].causes, e.sources)
	}
	was, is := e.before.byID[r.scenario], e.after.byID[r.scenario]
	switch {
	case was == nil && is == nil:
		return e.all()
	case d.Change == moved:
		return firstOf(e.keys("hold_out"), e.content(was, is), e.plan())
	case was != nil && is != nil:
		return firstOf(slices.Concat(e.content(was, is), e.laterStages()), e.keys("hold_out", "packs"), e.plan())
	case is != nil:
		return e.absence(d, is, &e.before)
	}
	return e.absence(d, was, &e.after)
}

// absence explains a scenario that the other release does not have.
func (e *explainer) absence(d *difference, s *scenario, other *scenarioIndex) []cause {
	if redrawn := other.byKey[s.key]; redrawn != nil {
		// The same key has another id only if it drew another substance.
		return firstOf(e.content(redrawn, s), e.plan())
	}
	switch d.Dropped = other.dropped[s.key]; {
	case d.Dropped == "":
		own := keep(e.packsInOne, func(pack cause) bool { return slices.Contains(s.packs, pack.Name) })
		return firstOf(own, e.keys("scenarios", "quotas", "packs"), e.packsInOne, e.content(s), e.plan())
	case d.Dropped == "benchmark_overlap":
		return firstOf(e.benchmarks, e.keys("quality.benchmarks", "quality.overlap_words"), e.content(s))
	case strings.HasSuffix(d.Dropped, "_duplicate"):
		return firstOf(e.keys("quality.similarity"), e.content(s), e.plan(), e.sources)
	}
	return firstOf(slices.Concat(e.content(s), e.laterStages()), e.plan(), e.sources)
}

// content returns the changes to what scenarios are generated from.
func (e *explainer) content(scenarios ...*scenario) (causes []cause) {
	for _, s := range scenarios {
		if s == nil {
			continue
		}
		causes = append(causes, e.packsNamed(s.packs...)...)
		for _, cas := range s.substances {
			causes = append(causes, e.entries[cas].causes...)
		}
	}
	return append(causes, e.library...)
}

// plan returns the changes that can shift how many scenarios each template gets.
func (e *explainer) plan() []cause {
	return slices.Concat(e.keys("scenarios", "quotas", "packs", "hold_out"), e.packs)
}

func (e *explainer) packsNamed(names ...string) []cause {
	return keep(e.packs, func(pack cause) bool { return slices.Contains(names, pack.Name) })
}

func firstOf(choices ...[]cause) []cause {
	for _, causes := range choices {
		if len(causes) > 0 {
			return causes
		}
	}
	return nil
}

// tidy sorts causes and removes repeats, and a source as a whole where one of its entries is named.
func tidy(causes []cause) []cause {
	causes = keep(causes, func(c cause) bool {
		return c.Row > 0 || !slices.ContainsFunc(causes, func(other cause) bool {
			return other.Row > 0 && other.Kind == c.Kind && other.Name == c.Name
		})
	})
	slices.SortFunc(causes, func(a, b cause) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Row, b.Row), cmp.Compare(a.CAS, b.CAS))
	})
	return slices.Compact(causes)
}
