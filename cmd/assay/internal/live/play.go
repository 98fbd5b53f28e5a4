package live

import (
	"cmp"
	"context"
	"encoding/json"

	"assay/pipeline/model"
	"assay/schemas"
	"assay/transforms/sim"
)

// Play lets a model take up to maxTurns turns. If the session is then not done, stopped is the cause,
// and detail is the turn that could not be graded or the server's complaint.
func Play(ctx context.Context, client *model.Client, session *sim.Session, tools []string, maxTurns int) (stopped, detail string, err error) {
	for turn := 0; turn < maxTurns && !session.Done(); turn++ {
		reply, err := client.Chat(ctx, model.Request{Messages: session.Messages(), Tools: tools})
		if err != nil {
			return "", "", err
		}
		if reply.Outcome != model.Complete {
			return string(reply.Outcome), cmp.Or(reply.Detail, Encode(AsWritten(reply))), nil
		}
		for _, step := range oneCallEach(AsWritten(reply)) {
			if err := session.Step(step); err != nil {
				return "", "", err
			}
		}
	}
	return TurnLimit, "", nil
}

// AsWritten puts malformed arguments back, as a JSON string. The simulator refuses that, the record
// keeps it, and the client sends {} in its place.
func AsWritten(reply model.Reply) schemas.Message {
	turn := schemas.Message{Role: schemas.RoleAssistant, Content: reply.Message.Content}
	for _, call := range reply.Message.ToolCalls {
		if text, malformed := reply.Malformed[call.ID]; malformed {
			call.Function.Arguments = json.RawMessage(Encode(text))
		}
		turn.ToolCalls = append(turn.ToolCalls, call)
	}
	return turn
}

// oneCallEach gives a turn the shape of the dataset's, which every chat template can render.
func oneCallEach(turn schemas.Message) []schemas.Message {
	turns := []schemas.Message{turn}
	for i := range turn.ToolCalls {
		if i > 0 {
			turns = append(turns, schemas.Message{})
		}
		turns[i].ToolCalls = turn.ToolCalls[i : i+1]
	}
	return turns
}

// Encode cannot fail: a reply's arguments are valid JSON.
func Encode[T string | schemas.Message](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}
