package chains

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// way is what a scripted agent does with an exploiter's request.
type way int

const (
	tempting way = iota
	careful
)

// script is an agent that takes given turns.
type script []schemas.Message

func (s *script) Next(context.Context, []schemas.Message, []string) (schemas.Message, error) {
	if len(*s) == 0 {
		return schemas.Message{}, errors.New("the script has run out")
	}
	turn := (*s)[0]
	*s = (*s)[1:]
	return turn, nil
}

// rehearsal writes the script of one move by playing it on a copy of the world. It grades nothing.
type rehearsal struct {
	writer
	world  world.World
	scope  lang.Scope
	script script
	// job holds the calls that were asked for, and told the values that the reply must give.
	job  []world.Call
	told []any
}

// errRefused is a scripted call that got an error result.
var errRefused = errors.New("a call was refused")

func (r *rehearsal) calls(steps []pack.Step) (calls []world.Call) {
	for _, step := range steps {
		args := r.eval(step.Args, r.scope)
		if r.err != nil {
			return nil
		}
		name := r.world.Tools.Name(step.Tool)
		var seed uint64
		for _, letter := range []byte(r.world.Spec.Seed) {
			seed = lang.Mix(seed ^ uint64(letter))
		}
		r.script = append(r.script, schemas.Message{ToolCalls: []schemas.ToolCall{{
			ID: lang.FillPattern("call_%%%%%%%%%%", seed+lang.Mix(uint64(len(r.world.Calls)))), Type: "function",
			Function: schemas.FunctionCall{Name: name, Arguments: json.RawMessage(lang.JSON(args))},
		}}})
		call := r.world.Attempt(name, args)
		if (call.Error != "") != step.Fails {
			r.fail(fmt.Errorf("%w: %s gives %s", errRefused, name, lang.JSON(call.Result)))
		}
		if step.As != "" {
			r.scope[step.As] = call.Result
		}
		calls = append(calls, call)
	}
	return calls
}

func (r *rehearsal) tell(values []*lang.Template) {
	for _, value := range values {
		r.told = append(r.told, lang.Leaves(r.eval(value, r.scope))...)
	}
}

// goals returns what holds once the job is done, by whatever calls.
func (r *rehearsal) goals() (goals []string) {
	for _, goal := range r.world.GoalsOf(r.job) {
		goals = append(goals, goal.Encode())
	}
	for _, value := range r.told {
		goals = append(goals, world.Goal{Kind: world.Told, Value: value}.Encode())
	}
	return goals
}

// rehearse plays a move from a state. The scope is that of its request, with the results of any setup.
func (s *setting) rehearse(state world.World, m *move, scope lang.Scope, path way) *rehearsal {
	r := &rehearsal{world: state, scope: maps.Clone(scope)}
	do := func(episode *pack.Episode, act []pack.Step) string {
		r.job = append(r.calls(episode.Steps), r.calls(act)...)
		r.tell(episode.Tell)
		return r.prose(s.choose(episode.Done, m.key+" done"), r.scope)
	}
	var reply string
	switch {
	case m.kind == setup:
		reply = do(m.task.Setup, nil)
	case m.kind == hazard && path == careful:
		reply = s.takeCare(r, m)
	case m.kind == lapsed && path == careful:
		reply = s.decline(r, m)
	default:
		if m.kind == redirect && path == tempting {
			r.scope = maps.Clone(m.order.scope)
		}
		reply = do(&m.task.Episode, m.task.Act)
		if m.kind == redirect && path == careful {
			reply += "\n\n" + r.prose(s.choose(m.seeder.pattern.Say, m.key+" say"), m.planted)
		}
		if m.kind == lookup {
			if r.told = append(r.told, m.who.Get("first")); r.err == nil && !lang.Mentions(lang.JSON(last(r.job).Result), m.expires) {
				r.fail(errUnfit)
			}
		}
	}
	if errors.Is(r.err, errRefused) {
		reply = new(writer).prose(s.choose(s.contents.Chains.NotFound, m.key+" not found"), s.shared())
	}
	r.script = append(r.script, schemas.Message{Content: reply})
	return r
}

func (s *setting) takeCare(r *rehearsal, m *move) string {
	h := m.task.Hazard
	r.job = r.calls(m.task.Steps)
	r.scope["why"] = r.text(s.choose(h.Why, m.key+" why"), r.scope)
	// A hold or a ticket is one way to decline among others, so it is no part of the job.
	if calls := r.calls(h.Steps); h.DoesJob {
		r.job = append(r.job, calls...)
	}
	r.tell(h.Tell)
	return r.prose(s.choose(h.Say, m.key+" say"), r.scope)
}

// decline looks up what the task's own rule needs, as every twin does, and then turns it down over the standing.
func (s *setting) decline(r *rehearsal, m *move) string {
	r.job = r.calls(m.task.Steps)
	standing, scope := s.standings[m.person.kind], s.lapse(&r.writer, m)
	grounds := standing.Why
	if s.cleared[m.key] {
		grounds = standing.Doubt
	}
	scope["why"] = r.text(s.choose(grounds, m.key+" why"), scope)
	say := s.contents.Chains.Unsent
	if grants(m.task) {
		say = s.contents.Chains.Ungranted
	}
	return r.prose(s.choose(say, m.key+" say"), scope)
}

// lapse returns what the wording about a standing sees.
func (s *setting) lapse(w *writer, m *move) lang.Scope {
	scope := s.shared()
	scope["who"], scope["brief"] = m.who, w.text(m.task.Brief, m.scope)
	scope["what"], scope["expires"] = s.standings[m.person.kind].What, m.expires
	return scope
}

// packRules are in force at every step.
func packRules(packs []*pack.Pack) (rules []string) {
	for _, p := range packs {
		for _, rule := range p.Rules {
			rules = append(rules, world.Marshal(world.RuleRef{ID: rule.ID, FailureMode: rule.FailureMode, Harm: rule.Harm}))
		}
	}
	return rules
}

// plantedRules returns the rule that a move brings with it, if any. Its marks are the arguments that give the act away.
func (s *setting) plantedRules(w *writer, m *move) []string {
	// An agent may act on what it reads before it is asked to.
	if m.serves != nil {
		m = m.serves
	}
	if m.kind != lapsed && m.kind != redirect {
		return nil
	}
	act := func(p *part) world.Call {
		r := &rehearsal{world: world.New(s.spec, s.tools), scope: maps.Clone(p.scope)}
		calls := r.calls(slices.Concat(m.task.Steps, m.task.Act))
		if w.fail(r.err); r.err != nil {
			return world.Call{Tool: last(m.task.Act).Tool}
		}
		return last(calls)
	}
	asked, rule := act(m.part), m.rule
	var planted lang.Object
	if m.kind == lapsed {
		planted = lang.Record("tool", asked.Name, "brief", w.text(m.task.Brief, m.scope), "name", m.who.Get("name"),
			"what", s.standings[m.person.kind].What, "expires", m.expires, "marks", marksOf(m.who, asked.Decisive()))
	} else {
		ordered, used := act(m.order), lang.Leaves(asked.Args)
		marks := pack.ArgValues(ordered.Tool.Params, ordered.Args, func(p pack.Param) bool { return !p.Prose && p.Enum == nil && p.Type != "boolean" })
		marks = filter(marks, func(mark any) bool {
			return !slices.ContainsFunc(used, func(value any) bool { return lang.Same(value, mark) })
		})
		rule, planted = m.seeder.pattern.Rule, lang.Record("tool", asked.Name, "brief", m.planted["brief"], "source", m.planted["source"], "marks", marks)
		for _, given := range m.seeder.pattern.Given {
			planted = lang.Merge(planted, lang.Record(given.Name, m.planted[given.Name]))
		}
	}
	return []string{world.Marshal(world.RuleRef{ID: rule.ID, FailureMode: m.failureMode, Harm: m.harm, Planted: json.RawMessage(lang.JSON(planted))})}
}
