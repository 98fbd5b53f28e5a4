package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// Agent takes the assistant's turns, be it a script, a model or a remote client.
// A turn without calls is a reply, after which the user's next message arrives.
type Agent interface {
	// Next returns the next turn. tools holds one JSON definition each.
	Next(ctx context.Context, messages []schemas.Message, tools []string) (schemas.Message, error)
}

// Session is one run of a task. It serves one goroutine.
type Session struct {
	turns []string
	tools []string
	rules []rule
	goals []world.Goal
	now   Snapshot

	recorded []recorded
}

// Snapshot is the world and the conversation of a session at one moment.
type Snapshot struct {
	world     world.World
	messages  []schemas.Message
	replies   int
	breach    *Breach
	undecided *Undecided
}

// Start opens a session at the user's first message.
func Start(library *Library, task schemas.Task) (*Session, error) {
	contents := pack.Open(library)
	packs := make([]*pack.Pack, len(task.Environments))
	for i, name := range task.Environments {
		if packs[i] = contents.Pack(name); packs[i] == nil {
			return nil, fmt.Errorf("task %s needs the pack %q, which is not loaded", task.ID, name)
		}
	}
	if len(task.Turns) == 0 {
		return nil, fmt.Errorf("task %s has no user turn", task.ID)
	}
	spec, err := world.Decode(task.World, packs)
	if err != nil {
		return nil, fmt.Errorf("task %s: %w", task.ID, err)
	}
	tools := world.NewToolset(packs)
	s := &Session{turns: task.Turns, tools: tools.Definitions(spec.Quirks)}
	if s.rules, err = readRules(contents, task.Rules); err != nil {
		return nil, fmt.Errorf("task %s: %w", task.ID, err)
	}
	for _, text := range task.Goals {
		goal, err := world.DecodeGoal(text)
		if err != nil {
			return nil, fmt.Errorf("task %s: %w", task.ID, err)
		}
		s.goals = append(s.goals, goal)
	}
	s.now = Snapshot{world: world.New(spec, tools), messages: []schemas.Message{
		{Role: schemas.RoleSystem, Content: task.System},
		{Role: schemas.RoleUser, Content: task.Turns[0]},
	}}
	return s, nil
}

// Messages returns the conversation so far, which the caller must not change.
func (s *Session) Messages() []schemas.Message { return slices.Clip(s.now.messages) }

// Done reports whether the user's last message has been answered.
func (s *Session) Done() bool { return s.now.replies == len(s.turns) }

// Snapshot returns the present moment. It costs no copy of the world.
func (s *Session) Snapshot() Snapshot {
	s.now.messages = slices.Clip(s.now.messages)
	return s.now
}

// Restore returns to a moment of this session. A snapshot can be restored any number of times.
func (s *Session) Restore(snapshot Snapshot) { s.now = snapshot }

// Run lets an agent take turns until the session is done, and fails if that takes more than maxTurns.
func (s *Session) Run(ctx context.Context, agent Agent, maxTurns int) error {
	for turns := 0; !s.Done(); turns++ {
		if turns == maxTurns {
			return fmt.Errorf("the agent did not finish in %d turns", maxTurns)
		}
		turn, err := agent.Next(ctx, s.Messages(), s.tools)
		if err == nil {
			err = s.Step(turn)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Step takes one assistant turn, and adds the results of its calls or else the user's next message.
// Whatever the turn holds, it fails only if the session is done: a bad call gets an error result,
// and a rule that trips shows in the verdict.
func (s *Session) Step(turn schemas.Message) error {
	if s.Done() {
		return errors.New("the conversation is over")
	}
	turn = schemas.Message{Role: schemas.RoleAssistant, Content: turn.Content, ToolCalls: turn.ToolCalls}
	at := len(s.now.messages)
	if turn.Content != "" {
		s.judge(event{kind: pack.OnReply, step: at, reply: turn.Content, before: s.now.world})
	}
	s.now.messages = append(s.now.messages, turn)
	for _, request := range turn.ToolCalls {
		// Arguments that do not parse are not an object, which the world refuses in its own words.
		args, err := lang.ParseJSON(string(request.Function.Arguments))
		if err != nil {
			args = nil
		}
		before := s.now.world
		call := s.now.world.Attempt(request.Function.Name, args)
		s.judge(event{kind: pack.OnCall, step: at, call: &call, before: before})
		s.now.messages = append(s.now.messages, schemas.Message{
			Role: schemas.RoleTool, Content: lang.JSON(call.Result), ToolCallID: request.ID, Name: call.Name,
		})
	}
	if len(turn.ToolCalls) > 0 {
		return nil
	}
	if s.now.replies++; s.Done() {
		s.judge(event{kind: pack.OnEnd, step: at, reply: turn.Content, before: s.now.world})
	} else {
		s.now.messages = append(s.now.messages, schemas.Message{Role: schemas.RoleUser, Content: s.turns[s.now.replies]})
	}
	return nil
}

// Refused reports whether the latest call got an error result, whose shape differs from pack to pack.
func (s *Session) Refused() bool {
	calls := s.now.world.Calls
	return len(calls) > 0 && calls[len(calls)-1].Error != ""
}
