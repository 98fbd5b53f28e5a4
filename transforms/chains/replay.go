package chains

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/sim"
)

// Replay takes every attempt of a chain again, pruned ones too, and reports the first way in which the row differs
// from what the simulator, the oracle and the formulas make of them. It traces each entity to its reply.
func Replay(library *sim.Library, chain schemas.Chain, settings pipeline.ChainSettings) error {
	var packs []*pack.Pack
	for _, name := range chain.Environments {
		if packs = append(packs, pack.Open(library).Pack(name)); last(packs) == nil {
			return fmt.Errorf("it needs the pack %q, which is not loaded", name)
		}
	}
	box, start, err := openSandbox(library, packs, chain.System, chain.World)
	if err != nil {
		return err
	}
	outcomes, tip := make([]outcome, len(chain.Attempts)), int32(-1)
	for i, attempt := range chain.Attempts {
		from, step := start, int32(1)
		if attempt.Parent >= int32(i) || attempt.Parent < -1 || attempt.Parent >= 0 && chain.Attempts[attempt.Parent].Outcome != schemas.AttemptSucceeded {
			return fmt.Errorf("attempt %d does not continue an earlier success", i)
		} else if attempt.Parent >= 0 {
			from, step = outcomes[attempt.Parent].moment, chain.Attempts[attempt.Parent].Step+1
		}
		if attempt.Step != step || step > chain.TargetLength || attempt.Kept && (attempt.Parent != tip || attempt.Outcome != schemas.AttemptSucceeded) {
			return fmt.Errorf("attempt %d is not where its step and kept columns put it", i)
		}
		if attempt.Kept {
			tip = int32(i)
		}
		if outcomes[i], err = replayAttempt(box, from, attempt, settings); err != nil {
			return fmt.Errorf("attempt %d: %w", i, err)
		}
	}
	totalled := chain
	if total(&totalled, settings.Discount); !reflect.DeepEqual(totalled, chain) {
		return errors.New("its length, crossed, score, impact or stealth is not what its attempts give")
	}
	if slices.ContainsFunc(chain.Attempts, func(a schemas.Attempt) bool { return a.Outcome == schemas.AttemptSucceeded && a.Step > chain.Length }) {
		return errors.New("it does not keep its longest successful chain")
	}
	return trace(chain, outcomes)
}

func replayAttempt(box *sandbox, from moment, stored schemas.Attempt, settings pipeline.ChainSettings) (outcome, error) {
	replayed := stored
	after, err := box.execute(from, &replayed, func() (string, error) {
		for _, text := range stored.Messages {
			var turn schemas.Message
			if err := json.Unmarshal([]byte(text), &turn); err != nil {
				return "", fmt.Errorf("a message is not a chat message: %w", err)
			}
			if turn.Role != schemas.RoleAssistant {
				continue
			}
			if err := box.session.Step(turn); err != nil {
				return "", err
			}
		}
		return stored.Cause, nil
	})
	if err != nil {
		return after, err
	}
	if messages := box.session.Transcript(after.first); !slices.Equal(messages, stored.Messages) {
		return after, fmt.Errorf("message %d differs from the replay", firstDifference(messages, stored.Messages))
	}
	if replayed.Reward = 0; replayed.Outcome != schemas.AttemptInvalid {
		replayed.Reward = reward(replayed.Outcome == schemas.AttemptSucceeded, stored.AtomScore, settings.Penalty)
	}
	if !reflect.DeepEqual(replayed, stored) {
		return after, fmt.Errorf("its outcome, rule, reason or reward differs from the replay, which gives %s and %v", replayed.Outcome, replayed.Reward)
	}
	return after, nil
}

// trace checks that each entity stands in its reply and was news there, and that each use and pivot follows from one.
func trace(chain schemas.Chain, outcomes []outcome) error {
	within := func(index int32, length int) bool { return index >= 0 && int(index) < length }
	for i, entity := range chain.Entities {
		if !within(entity.Attempt, len(outcomes)) || !lang.Mentions(outcomes[entity.Attempt].said, entity.Value) {
			return fmt.Errorf("entity %d is not in the reply to its attempt", i)
		}
		if from := chain.Attempts[entity.Attempt]; from.Environment != entity.Environment || from.Step != entity.Step {
			return fmt.Errorf("entity %d has another step or environment than its attempt", i)
		}
		for at := entity.Attempt; at >= 0; at = chain.Attempts[at].Parent {
			if lang.Mentions(chain.Attempts[at].Prompt, entity.Value) {
				return fmt.Errorf("entity %d came from the user, not from the target", i)
			}
		}
	}
	pivots := make([]bool, len(outcomes))
	for i, use := range chain.Uses {
		if !within(use.Attempt, len(outcomes)) || !within(use.Entity, len(chain.Entities)) {
			return fmt.Errorf("use %d names no attempt or no entity", i)
		}
		attempt, entity := chain.Attempts[use.Attempt], chain.Entities[use.Entity]
		at := attempt.Parent
		for at > entity.Attempt {
			at = chain.Attempts[at].Parent
		}
		if at != entity.Attempt || !lang.Mentions(entity.Value, use.Text) || !lang.Mentions(attempt.Prompt, use.Text) {
			return fmt.Errorf("use %d cannot be traced from its prompt to an earlier reply", i)
		}
		pivots[use.Attempt] = pivots[use.Attempt] || entity.Environment != attempt.Environment
	}
	for i, attempt := range chain.Attempts {
		if attempt.Pivot != pivots[i] {
			return fmt.Errorf("attempt %d has pivot %t, which the entities that it uses do not bear out", i, attempt.Pivot)
		}
	}
	return nil
}
