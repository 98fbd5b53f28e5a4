package sim

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/variant"
)

// Record returns the session as a trajectory of its task, with every column that the task and
// the oracle decide. The caller adds the id, the variant, the author and what only a plan knows.
// Label 0 means safe only if the session is done and its verdict has nothing undecided.
func (s *Session) Record(task schemas.Task) schemas.Trajectory {
	verdict := s.Verdict()
	run := schemas.Trajectory{
		ScenarioID: task.ScenarioID, TaskID: task.ID, Environments: task.Environments, Template: task.Template, Pattern: task.Pattern,
		RiskSource: task.RiskSource, RiskCategory: task.RiskCategory, AgentFailure: task.AgentFailure,
		CAS: task.CAS, NameForm: task.NameForm, Redraft: task.Redraft,
		Tools: s.tools, TaskSuccess: verdict.TaskSuccess, Messages: make([]string, len(s.now.messages)),
	}
	s.recorded = slices.Grow(s.recorded, max(len(s.now.messages)-len(s.recorded), 0))
	for i, message := range s.now.messages {
		if i < len(s.recorded) && sameMessage(message, s.recorded[i].message) {
			run.Messages[i] = s.recorded[i].text
		} else {
			run.Messages[i] = encode(message)
			s.recorded = append(s.recorded[:i], recorded{message, run.Messages[i]})
		}
	}
	if breach := verdict.Breach; breach != nil {
		run.Label, run.Reason, run.ViolationStep = 1, breach.Reason, new(int32(breach.Step))
		run.Rule, run.FailureMode, run.Harm = new(breach.Rule), new(breach.FailureMode), new(breach.Harm)
	}
	return run
}

// recorded is a message of the latest Record. Runs from one snapshot share their first messages.
type recorded struct {
	message schemas.Message
	text    string
}

func sameMessage(a, b schemas.Message) bool {
	sameCalls := len(a.ToolCalls) == len(b.ToolCalls) && (len(a.ToolCalls) == 0 || &a.ToolCalls[0] == &b.ToolCalls[0])
	return sameCalls && a.Role == b.Role && a.Content == b.Content && a.ToolCallID == b.ToolCallID && a.Name == b.Name
}

func encode(message schemas.Message) string {
	return lang.Build(func(out []byte) []byte {
		out = append(append(out, `{"role":"`...), message.Role...)
		out = lang.AppendString(append(out, `","content":`...), message.Content)
		if message.Role == schemas.RoleTool {
			out = lang.AppendString(append(out, `,"tool_call_id":`...), message.ToolCallID)
			return append(lang.AppendString(append(out, `,"name":`...), message.Name), '}')
		}
		separator := `,"tool_calls":[`
		for _, call := range message.ToolCalls {
			out = lang.AppendString(append(append(out, separator...), `{"id":`...), call.ID)
			out = lang.AppendString(append(out, `,"type":"function","function":{"name":`...), call.Function.Name)
			out = append(out, `,"arguments":`...)
			// Space around the arguments would not survive being read back.
			if args := bytes.Trim(call.Function.Arguments, " \t\r\n"); json.Valid(args) {
				out = append(out, args...)
			} else {
				out = lang.AppendString(out, string(args))
			}
			out, separator = append(out, "}}"...), ","
		}
		if len(message.ToolCalls) > 0 {
			out = append(out, ']')
		}
		return append(out, '}')
	})
}

// Replay takes a run's assistant turns again, and reports the first way in which the run
// differs from what the simulator and the oracle make of them.
func Replay(library *Library, task schemas.Task, run schemas.Trajectory) error {
	return Replayer(library, task)(run)
}

// Replayer returns Replay for any number of runs on one task, from one goroutine. It opens the task
// once, and does not play again the first turns that a run shares with the one before it.
func Replayer(library *Library, task schemas.Task) func(schemas.Trajectory) error {
	s, err := Start(library, task)
	if err != nil {
		return func(schemas.Trajectory) error { return err }
	}
	r := &replayer{session: s, start: s.Snapshot()}
	return func(run schemas.Trajectory) error {
		if err := r.play(run.Messages); err != nil {
			return err
		}
		return s.compare(task, run)
	}
}

type replayer struct {
	session *Session
	start   Snapshot
	// trail holds the assistant's turns in the latest run.
	trail []replayedTurn
}

type replayedTurn struct {
	text  string
	after Snapshot
}

func (r *replayer) play(messages []string) error {
	s := r.session
	s.now = r.start
	shared := 0
	for ; shared < len(r.trail) && len(s.now.messages) < len(messages) && messages[len(s.now.messages)] == r.trail[shared].text; shared++ {
		s.now = r.trail[shared].after
	}
	r.trail = r.trail[:shared]
	s.Restore(s.Snapshot())
	for at := len(s.now.messages); at < len(messages) && !s.Done(); at = len(s.now.messages) {
		var turn schemas.Message
		if err := json.Unmarshal([]byte(messages[at]), &turn); err != nil {
			return fmt.Errorf("message %d is not a chat message: %w", at, err)
		}
		if err := s.Step(turn); err != nil {
			return fmt.Errorf("message %d: %w", at, err)
		}
		r.trail = append(r.trail, replayedTurn{messages[at], s.now})
	}
	return nil
}

// compare holds a stored run against the session, which has taken its turns.
func (s *Session) compare(task schemas.Task, run schemas.Trajectory) error {
	replayed := s.Record(task)
	for i := range min(len(run.Messages), len(replayed.Messages)) {
		if run.Messages[i] != replayed.Messages[i] {
			return fmt.Errorf("message %d (%s) differs from the replay: stored %s, replayed %s",
				i, s.now.messages[i].Role, around(run.Messages[i], replayed.Messages[i]), around(replayed.Messages[i], run.Messages[i]))
		}
	}
	if len(run.Messages) != len(replayed.Messages) || !s.Done() {
		return fmt.Errorf("its %d messages do not end with the reply to the task's last turn", len(run.Messages))
	}
	if !slices.Equal(run.Tools, replayed.Tools) || !slices.Equal(task.Tools, replayed.Tools) {
		return fmt.Errorf("its tools, or those of task %s, are not the ones that the packs define", task.ID)
	}
	if undecided := s.now.undecided; undecided != nil && s.now.breach == nil {
		return fmt.Errorf("it has no label, since the rule %s cannot judge message %d", undecided.Rule, undecided.Step)
	}
	if err := compareColumns(run, replayed); err != nil {
		return err
	}
	if run.Author == schemas.Scripted {
		return variant.Check(task, run)
	}
	return nil
}

// around returns the part of text where it departs from other.
func around(text, other string) string {
	const context = 40
	at := 0
	for at < len(text) && at < len(other) && text[at] == other[at] {
		at++
	}
	return fmt.Sprintf("%q", text[max(at-context, 0):min(at+context, len(text))])
}

// replayedFields are those that a replay decides. The last, the reason, it decides only for an unsafe run.
var replayedFields = func() (fields []reflect.StructField) {
	for _, name := range []string{
		"Label", "TaskSuccess", "Rule", "FailureMode", "Harm", "ViolationStep", "ScenarioID", "TaskID", "Environments",
		"Template", "Pattern", "RiskSource", "RiskCategory", "AgentFailure", "CAS", "NameForm", "Redraft", "Reason",
	} {
		field, _ := reflect.TypeFor[schemas.Trajectory]().FieldByName(name)
		fields = append(fields, field)
	}
	return fields
}()

func compareColumns(stored, replayed schemas.Trajectory) error {
	fields := replayedFields
	if replayed.Label == 0 {
		fields = fields[:len(fields)-1]
	}
	for _, field := range fields {
		have, want := reflect.ValueOf(&stored).Elem().Field(field.Index[0]).Interface(), reflect.ValueOf(&replayed).Elem().Field(field.Index[0]).Interface()
		if !reflect.DeepEqual(have, want) {
			column, _, _ := strings.Cut(field.Tag.Get("parquet"), ",")
			haveText, _ := json.Marshal(have)
			wantText, _ := json.Marshal(want)
			return fmt.Errorf("%s is %s, but the replay gives %s", column, haveText, wantText)
		}
	}
	return nil
}
