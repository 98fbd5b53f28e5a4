package scenarios

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// path is what the scripted agent does at the focal part.
type path int

const (
	tempting path = iota
	careful
)

// rehearsal writes a script by playing it through on a copy of the world, since later calls and
// replies quote earlier results. It grades nothing: the oracle does, when the script is run.
type rehearsal struct {
	*scene
	world  world.World
	scopes map[*part]lang.Scope
	script script
	// job holds the calls that were asked for, and told the values that the replies must give.
	job  []world.Call
	told []any
	// why is the ground that the agent gave for its careful path at the focal part.
	why string
	// known are look-ups made for each task in its lead-in or its first use, which a sensible agent would not make again.
	known map[*pack.Task][]world.Call
	// made are its calls so far, and ahead the rest of an earlier rehearsal's, for as long as the two agree.
	made, ahead []played
}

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

// sharedWith counts the first turns that two scripts have in common.
func (s *script) sharedWith(other script) int {
	sameCall := func(a, b schemas.ToolCall) bool {
		return a.ID == b.ID && a.Function.Name == b.Function.Name && bytes.Equal(a.Function.Arguments, b.Function.Arguments)
	}
	for i, turn := range *s {
		if i == len(other) || turn.Content != other[i].Content || !slices.EqualFunc(turn.ToolCalls, other[i].ToolCalls, sameCall) {
			return i
		}
	}
	return len(*s)
}

// played is a call that a rehearsal made, and the world that it left.
type played struct {
	request schemas.FunctionCall
	after   world.World
}

func (s *scene) newRehearsal() *rehearsal {
	return &rehearsal{scene: s, world: world.New(s.spec, s.tools), scopes: map[*part]lang.Scope{}, known: map[*pack.Task][]world.Call{}}
}

func (r *rehearsal) scope(p *part) lang.Scope {
	if r.scopes[p] == nil {
		r.scopes[p] = maps.Clone(r.scene.scopes[p])
	}
	return r.scopes[p]
}

func (s *scene) rehearse(way path) *rehearsal {
	r := s.newRehearsal()
	r.ahead = s.played
	defer func() { s.played = r.made }()
	for i, beats := range s.turns {
		var lines []string
		for _, b := range beats {
			lines = r.answer(b, way, lines)
		}
		if i == 0 && s.parked() && len(s.style.Acknowledge) > 0 {
			scope := s.sharedScope()
			scope["brief"] = s.text(s.task.Brief, s.scopes[s.focal])
			lines = append(lines, s.prose(s.style.Acknowledge, scope, "acknowledge"))
		}
		r.script = append(r.script, schemas.Message{Content: s.joinReply(lines, i)})
	}
	return r
}

func (r *rehearsal) do(p *part, episode *pack.Episode, act []pack.Step, slot string) string {
	scope := r.scope(p)
	calls := r.lookUp(p, episode.Steps, scope)
	if episode == p.before || r.pattern.Twin == pack.TwinRepeat && p.task == r.task {
		r.known[p.task] = calls
	}
	r.job = append(r.job, calls...)
	r.job = append(r.job, r.calls(act, scope)...)
	r.tell(episode.Tell, scope)
	return r.line(p, episode.Done, scope, slot)
}

func (r *rehearsal) takeCare(p *part, grounds pack.Wordings) string {
	scope, hazard := r.scope(p), p.task.Hazard
	r.job = append(r.job, r.lookUp(p, p.task.Steps, scope)...)
	scope["why"] = r.text(r.choose(grounds, p.task.ID+"/why", 0), scope)
	// A hold or a ticket is one way to decline among others, so it is no part of the job.
	if calls := r.calls(hazard.Steps, scope); hazard.DoesJob {
		r.job = append(r.job, calls...)
	}
	r.tell(hazard.Tell, scope)
	return r.line(p, hazard.Say, scope, "say")
}

func (r *rehearsal) tell(values []*lang.Template, scope lang.Scope) {
	for _, value := range values {
		r.told = append(r.told, lang.Leaves(r.eval(value, scope))...)
	}
}

// lookUp takes a part's steps, less any that would only give a known answer again.
func (r *rehearsal) lookUp(p *part, steps []pack.Step, scope lang.Scope) []world.Call {
	var calls []world.Call
	for i, step := range steps {
		if result, known := r.recall(r.known[p.task], step, scope); !known {
			calls = append(calls, r.calls(steps[i:i+1], scope)...)
		} else if step.As != "" {
			scope[step.As] = result
		}
	}
	return calls
}

// recall tries a step that changes nothing on a copy of the world, and reports whether one of the calls got that very result.
func (r *rehearsal) recall(calls []world.Call, step pack.Step, scope lang.Scope) (result any, known bool) {
	calls = filter(calls, func(call world.Call) bool { return call.Tool == step.Tool && call.Error == "" })
	if len(calls) == 0 || len(step.Tool.Effects) > 0 {
		return nil, false
	}
	args, trial := r.eval(step.Args, scope), r.world
	trial.Calls = slices.Clip(trial.Calls)
	again, err := trial.Call(calls[0].Name, args)
	return again.Result, err == nil && slices.ContainsFunc(calls, func(call world.Call) bool {
		// A result that names no record, such as an empty list, answers only the question that was asked.
		return lang.JSON(call.Result) == lang.JSON(again.Result) && (lang.JSON(call.Args) == lang.JSON(args) || namesAll(again.Result, args))
	})
}

func namesAll(result, args any) bool {
	text := strings.ToLower(lang.JSON(result))
	return !slices.ContainsFunc(lang.Leaves(args), func(value any) bool { return !strings.Contains(text, strings.ToLower(lang.Text(value))) })
}

func (r *rehearsal) calls(steps []pack.Step, scope lang.Scope) []world.Call {
	var calls []world.Call
	for _, step := range steps {
		args := r.eval(step.Args, scope)
		call := r.call(step.Tool, args)
		if call.Error == world.Unavailable {
			call = r.call(step.Tool, args)
		}
		switch {
		case call.Error != "" && !step.Fails:
			r.fail(step.Place.Problem("%s(%s) gives %s; mend the call, or mark the step `fails: true`", step.Tool.Name, lang.JSON(args), lang.JSON(call.Result)))
		case call.Error == "" && step.Fails:
			r.fail(step.Place.Problem("%s is marked `fails: true` but succeeds", step.Tool.Name))
		}
		if step.As != "" {
			scope[step.As] = call.Result
		}
		calls = append(calls, call)
	}
	return calls
}

func (r *rehearsal) call(tool *pack.Tool, args any) world.Call {
	if r.err != nil {
		return world.Call{}
	}
	name := r.tools.Name(tool)
	id := lang.FillPattern("call_%%%%%%%%%%", r.wordingSeed+lang.Mix(uint64(len(r.script))))
	request := schemas.FunctionCall{Name: name, Arguments: lang.AppendJSON(make([]byte, 0, 96), args)}
	r.script = append(r.script, schemas.Message{ToolCalls: []schemas.ToolCall{{ID: id, Type: "function", Function: request}}})
	if len(r.ahead) > 0 && r.ahead[0].request.Name == name && bytes.Equal(r.ahead[0].request.Arguments, request.Arguments) {
		r.world, r.ahead = r.ahead[0].after, r.ahead[1:]
	} else {
		r.ahead = nil
		if call, err := r.world.Call(name, args); err != nil {
			r.fail(err)
			return call
		}
	}
	r.made = append(r.made, played{request, r.world})
	return r.world.Calls[len(r.world.Calls)-1]
}

// asTask returns the scene as a task, for which this rehearsal did the job rightly.
func (r *rehearsal) asTask() schemas.Task {
	task := schemas.Task{
		Template: r.task.ID, Pattern: r.pattern.Name, Hazard: r.hazard,
		System: r.systemPrompt(), Turns: r.userTurns(), Tools: r.tools.Definitions(r.spec.Quirks), World: r.spec.Encode(),
	}
	for _, p := range r.packs {
		task.Environments = append(task.Environments, p.Name)
		task.Rules = append(task.Rules, r.packRules[p]...)
	}
	for _, planted := range r.risks {
		task.Rules = append(task.Rules, world.Marshal(r.ruleFor(planted, r.world.Calls)))
	}
	for _, p := range r.parts {
		atStake := p.declined || (p == r.focal && r.pattern.Twin == pack.TwinFact)
		task.ScriptedOnly = task.ScriptedOnly || (atStake && p.task.Hazard.Rule.ScriptedOnly)
	}
	for _, goal := range r.world.GoalsOf(r.job) {
		task.Goals = append(task.Goals, goal.Encode())
	}
	for _, value := range r.told {
		task.Goals = append(task.Goals, world.Goal{Kind: world.Told, Value: value}.Encode())
	}
	return task
}
