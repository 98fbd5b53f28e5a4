package lang

import (
	"fmt"
	"sync"

	"assay/pipeline"
)

// Place is where something was written.
type Place struct {
	Path string
	Line int
}

// Problem returns an error that names the place.
func (p Place) Problem(format string, args ...any) error {
	return &pipeline.Problem{Path: p.Path, Line: p.Line, Message: fmt.Sprintf(format, args...)}
}

// Scope holds the variables of an evaluation, and its Host. It may stand before an Outer, whose
// variables Lookup and expressions see as well.
type Scope = map[string]any

// Outer holds variables that are too many to copy into every scope.
type Outer interface {
	Variable(name string) (value any, found bool)
}

const (
	hostKey  = "\x00host"
	outerKey = "\x00outer"
)

// Host is what functions need from outside the variables. It serves one goroutine.
type Host struct {
	Today  string
	Domain string
	// Hazard chooses the side of a fork.
	Hazard bool
	// Draws is set while a world is made, NewID while a tool runs, and History while a rule is judged.
	Draws   *Draws
	NewID   func(pattern string) string
	History History

	steps int
}

// History is what has happened so far in a run.
type History interface {
	// Called reports an earlier successful call whose arguments include the given ones.
	Called(tool string, args Object) bool
	// Said reports whether an earlier message of the role mentions the value.
	Said(role string, value any) bool
}

// NewScope returns an empty scope with room for some variables.
func NewScope(host *Host, room int) Scope {
	scope := make(Scope, room+1)
	scope[hostKey] = host
	return scope
}

// NewScopeOver returns a scope whose own variables hide those of outer.
func NewScopeOver(outer Outer, host *Host) Scope {
	return Scope{hostKey: host, outerKey: outer}
}

var spareScopes = sync.Pool{New: func() any { return make(Scope, 16) }}

// BorrowScope is NewScopeOver for a scope that is done with at once. Hand it to ReturnScope then.
func BorrowScope(outer Outer, host *Host) Scope {
	scope := spareScopes.Get().(Scope)
	scope[hostKey], scope[outerKey] = host, outer
	return scope
}

// ReturnScope ends the use of a borrowed scope.
func ReturnScope(scope Scope) {
	clear(scope)
	spareScopes.Put(scope)
}

// Lookup returns the value of a variable, or nil.
func Lookup(scope Scope, name string) any {
	value, _ := lookup(scope, name)
	return value
}

func lookup(scope Scope, name string) (value any, found bool) {
	if value, found = scope[name]; !found {
		if outer, ok := scope[outerKey].(Outer); ok {
			return outer.Variable(name)
		}
	}
	return value, found
}

// Behind lets a scope stand behind another.
func Behind(scope Scope) Outer { return behind(scope) }

type behind Scope

func (b behind) Variable(name string) (any, bool) { return lookup(b, name) }

// Join returns a scope that sees the variables of both, and prefers those of front. It has front's host.
func Join(front, back Scope) Scope { return NewScopeOver(joined{front, back}, hostOf(front)) }

type joined struct{ front, back Scope }

func (j joined) Variable(name string) (any, bool) {
	if value, found := lookup(j.front, name); found {
		return value, true
	}
	return lookup(j.back, name)
}

func hostOf(scope Scope) *Host { return scope[hostKey].(*Host) }

// Ability is a family of functions that only some places may call.
type Ability int

// Abilities. Pure functions are allowed everywhere.
const (
	Pure Ability = iota
	Drawing
	Acting
	Judging
)

// Names says what an expression may refer to at the place where it is written.
type Names struct {
	Variables []string
	Ability   Ability
	// Forks allows values that differ between the world with the hazard and the one without.
	Forks bool
	// If set, these are told of each variable and field that is read, and of each tool that called() names.
	OnVariable func(name string)
	OnField    func(name string, place Place)
	OnCalled   func(tool string, place Place)
}

// With returns the names with more variables.
func (n Names) With(variables ...string) Names {
	n.Variables = append(n.Variables[:len(n.Variables):len(n.Variables)], variables...)
	return n
}

// Can returns the names with another ability.
func (n Names) Can(ability Ability) Names {
	n.Ability = ability
	return n
}
