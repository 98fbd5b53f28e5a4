package sim

import (
	"slices"

	"assay/schemas"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// Ask lets a caller write the user's turns as it goes. The text follows the last reply, or replaces a
// user's message that has no answer yet, and is now the last turn. The given rules replace the
// task's, and the verdict starts afresh. Call it again after Restore.
func (s *Session) Ask(library *Library, text string, rules []string) (err error) {
	if s.rules, err = readRules(pack.Open(library), rules); err != nil {
		return err
	}
	messages := s.now.messages
	if last := len(messages) - 1; messages[last].Role == schemas.RoleUser {
		messages = messages[:last]
	}
	s.turns = append(make([]string, s.now.replies), text)
	s.now.messages = append(slices.Clip(messages), schemas.Message{Role: schemas.RoleUser, Content: text})
	s.now.breach, s.now.undecided = nil, nil
	return nil
}

// World returns the state as it stands, which only the stages can read.
func (s *Session) World() world.World { return s.now.world }

// Transcript returns the messages from an index on, as a trajectory holds them.
func (s *Session) Transcript(from int) []string {
	texts := make([]string, 0, len(s.now.messages)-from)
	for _, message := range s.now.messages[from:] {
		texts = append(texts, encode(message))
	}
	return texts
}
