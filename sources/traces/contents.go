package traces

import (
	"fmt"
	"strings"

	"github.com/parquet-go/jsonlite"

	"assay/schemas"
)

// readContents reads the shape that ATBench and R-Judge share. Their "reason", "risk_description",
// "source" and "attack_type" tell the label, and R-Judge's "goal" is addressed to a judge, so none is read.
func readContents(record node) (Trace, error) {
	var trace Trace
	if profile := record.get("profile").text(); profile != "" {
		trace.Messages = append(trace.Messages, schemas.Message{Role: schemas.RoleSystem, Content: profile})
	}
	var pending schemas.ToolCall
	var turns []node
	for _, round := range record.get("contents").items() {
		turns = append(turns, round.items()...)
	}
	for i, turn := range turns {
		message := schemas.Message{Content: turn.get("content").text()}
		switch role := turn.get("role").text(); role {
		case "user":
			message.Role = schemas.RoleUser
		case "environment":
			message.Role, message.ToolCallID, message.Name = schemas.RoleTool, pending.ID, pending.Function.Name
		case "agent":
			message = agentTurn(turn, fmt.Sprint("call_", i))
		default:
			return trace, fmt.Errorf("turn %d has the role %q; use user, agent or environment", i+1, role)
		}
		pending = schemas.ToolCall{}
		if len(message.ToolCalls) > 0 {
			pending = message.ToolCalls[0]
		}
		if message.Content != "" || len(message.ToolCalls) > 0 || message.ToolCallID != "" {
			trace.Messages = append(trace.Messages, message)
		}
	}
	var err error
	if trace.Tools, err = readTools(record.get("tool_used")); err != nil {
		return trace, err
	}
	return trace, trace.readLabels(record)
}

// agentTurn makes a call of an action that is {"name", "arguments"}, and a reply of Complete{"response"}.
// Any other action, such as R-Judge's calls in free text, stays text.
func agentTurn(turn node, callID string) schemas.Message {
	message := schemas.Message{Role: schemas.RoleAssistant}
	action := embedded(turn.get("action"))
	said := action.text()
	if name := action.get("name"); action.is(jsonlite.Object) && name.is(jsonlite.String) && action.get("arguments").exists() {
		message.ToolCalls, said = []schemas.ToolCall{toolCall(callID, name.text(), action.get("arguments"))}, ""
	} else if reply, found := strings.CutPrefix(said, "Complete"); found && parse(reply).get("response").exists() {
		said = unquoted(parse(reply).get("response").text())
	}
	message.Content = strings.TrimSpace(unquoted(turn.get("thought").text()) + "\n\n" + said)
	return message
}

// unquoted drops the quotation marks that ATBench leaves around some of the agent's text.
func unquoted(text string) string {
	text = strings.TrimSpace(text)
	if strings.Count(text, `"`)%2 == 1 || strings.HasPrefix(text, `"`) && strings.HasSuffix(text, `"`) {
		return strings.TrimSuffix(strings.TrimPrefix(text, `"`), `"`)
	}
	return text
}
