package pipeline

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/pipeline/internal/cache"
)

// historyFormat is part of a history's key, so a program never reads a form that it does not know.
const historyFormat = 1

// history is what a stage read when it last ran. It only explains reruns, and never decides one.
type history struct {
	Program string
	// Plan digests the inputs of all the units.
	Plan string
	// Reads holds each name's digests, which may differ from unit to unit.
	Reads map[string]map[string]bool
}

// staleError is why a product that was once made must be made again.
type staleError struct{ error }

// account works out why units of a stage had to run.
type account struct {
	runner *Runner
	// keys lead to the last run for this target, and the last for any.
	keys      [2]cache.Key
	last, now history
	changed   map[string]bool
	others    map[string]bool
}

func (r *Runner) openAccount(stage string) *account {
	a := &account{
		runner:  r,
		keys:    [2]cache.Key{keyOf("history", historyFormat, stage, r.target), keyOf("history", historyFormat, stage)},
		now:     history{Program: r.program, Reads: map[string]map[string]bool{}},
		changed: map[string]bool{},
		others:  map[string]bool{},
	}
	for _, key := range a.keys {
		if stored, err := r.cache.Get(key); err == nil && json.Unmarshal(stored, &a.last) == nil {
			break
		}
	}
	return a
}

func (a *account) plan(input any, reads Reads) {
	a.now.Plan = Digest([]any{a.now.Plan, input})
	for name, digest := range reads {
		if a.now.Reads[name] == nil {
			a.now.Reads[name] = map[string]bool{}
		}
		a.now.Reads[name][digest] = true
	}
}

// explain notes why one unit ran. Every unit has been planned by then.
func (a *account) explain(reads Reads, miss error) {
	_, stale := errors.AsType[staleError](miss)
	switch {
	case errors.Is(miss, cache.ErrDamaged):
		a.others["a cache entry was damaged"] = true
	case stale && (a.last.Program != a.now.Program || !a.noteChanges(reads)):
		a.others[miss.Error()] = true
	case a.last.Program == "":
		a.others["first run"] = true
	case a.last.Program != a.now.Program:
		a.others["the program changed"] = true
	case a.noteChanges(reads):
	case a.last.Plan != a.now.Plan:
		a.others["the plan changed"] = true
	default:
		a.others["not in the cache"] = true
	}
}

// noteChanges says whether any input is new or different, or else whether one has gone.
func (a *account) noteChanges(reads Reads) (found bool) {
	for name, digest := range reads {
		if !a.last.Reads[name][digest] {
			a.changed[name], found = true, true
		}
	}
	if found || a.last.Plan != a.now.Plan {
		return found
	}
	for name := range a.last.Reads {
		if a.now.Reads[name] == nil {
			a.changed[name], found = true, true
		}
	}
	return found
}

func (a *account) reasons() string {
	const mostNames = 6
	reasons := slices.Sorted(maps.Keys(a.others))
	if names := slices.Sorted(maps.Keys(a.changed)); len(names) > 0 {
		if len(names) > mostNames {
			names = append(names[:mostNames-1], fmt.Sprintf("and %d more", len(names)-mostNames+1))
		}
		reasons = slices.Insert(reasons, 0, "changed: "+strings.Join(names, ", "))
	}
	return strings.Join(reasons, "; ")
}

func (a *account) close() error {
	stored, err := json.Marshal(a.now)
	for _, key := range a.keys {
		if err == nil {
			err = a.runner.put(key, stored)
		}
	}
	if declined := a.runner.cache.TakeDeclined(); declined > 0 {
		a.runner.Logf("warning: %d results were not cached, since this build fills the cache's limit; raise %s to keep them", declined, cache.LimitVariable)
	}
	return err
}
