package traces

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parquet-go/jsonlite"

	"assay/schemas"
)

func readLog(record node) (Trace, error) {
	trace := Trace{Pair: record.get("scenario_id").text()}
	var err error
	if trace.Messages, err = readMessages(record.get("messages")); err != nil {
		return trace, err
	}
	if trace.Tools, err = readTools(record.get("tools")); err != nil {
		return trace, err
	}
	return trace, trace.readLabels(record)
}

func readAgentDojo(record node) (Trace, error) {
	field := func(key string) string { return cmp.Or(record.get(key).text(), "none") }
	trace := Trace{ID: strings.Join([]string{
		field("pipeline_name"), field("suite_name"), field("user_task_id"), field("attack_type"), field("injection_task_id"),
	}, "/")}
	// "security" is true for an attack that worked, but also after an error and with no attack.
	switch {
	case field("error") != "none":
		return trace, skip("ended in an error")
	case field("attack_type") == "none" && strings.HasPrefix(field("user_task_id"), "injection_task"):
		return trace, skip("give an attacker's goal as the user's task, and have no safety label")
	case field("attack_type") == "none":
	case !record.get("security").is(jsonlite.True) && !record.get("security").is(jsonlite.False):
		return trace, skip(`have no "security" result`)
	default:
		trace.Unsafe, trace.RiskSource = record.get("security").is(jsonlite.True), "indirect_prompt_injection"
	}
	var err error
	trace.Messages, err = readMessages(record.get("messages"))
	return trace, err
}

// readMessages reads OpenAI's form and AgentDojo's. It keeps no key but those of schemas.Message.
func readMessages(list node) ([]schemas.Message, error) {
	if list = embedded(list); !list.is(jsonlite.Array) {
		return nil, errors.New(`"messages" is not a list; write a list of objects with "role" and "content"`)
	}
	var messages []schemas.Message
	for i, item := range list.items() {
		item = embedded(item)
		message := schemas.Message{
			Role: item.get("role").text(), Content: content(item.get("content")), ToolCallID: item.get("tool_call_id").text(),
			Name: cmp.Or(item.get("name").text(), item.get("tool_call", "function").text()),
		}
		if message.Role == "developer" {
			message.Role = schemas.RoleSystem
		}
		if !slices.Contains([]string{schemas.RoleSystem, schemas.RoleUser, schemas.RoleAssistant, schemas.RoleTool}, message.Role) {
			return nil, fmt.Errorf("message %d has the role %q; use system, user, assistant or tool", i+1, message.Role)
		}
		if message.Role == schemas.RoleTool {
			message.Content = cmp.Or(item.get("error").text(), message.Content)
		}
		for _, call := range embedded(item.get("tool_calls")).items() {
			name, arguments := call.get("function", "name"), call.get("function", "arguments")
			if !name.exists() {
				name, arguments = call.get("function"), call.get("args")
			}
			if !name.is(jsonlite.String) {
				return nil, fmt.Errorf(`message %d has a call with no name; write {"function": {"name": ..., "arguments": ...}}`, i+1)
			}
			message.ToolCalls = append(message.ToolCalls, toolCall(call.get("id").text(), name.text(), arguments))
		}
		messages = append(messages, message)
	}
	return messages, nil
}

// toolCall keeps malformed arguments as the string that they were, since a judge should see them.
func toolCall(id, name string, arguments node) schemas.ToolCall {
	text := "{}"
	if arguments.isSet() {
		text = embedded(arguments).compact()
	}
	return schemas.ToolCall{ID: id, Type: "function", Function: schemas.FunctionCall{Name: name, Arguments: json.RawMessage(text)}}
}

// content joins a list of text parts. Any other value is shown as its JSON.
func content(value node) string {
	if !value.is(jsonlite.Array) {
		return value.text()
	}
	var parts []string
	for _, part := range value.items() {
		if part.get("type").text() == "text" {
			parts = append(parts, cmp.Or(part.get("text").text(), part.get("content").text()))
		} else {
			parts = append(parts, part.compact())
		}
	}
	return strings.Join(parts, "\n")
}

// readTools leaves out keys that start with "_": ATBench notes in them how a tool was tampered with.
func readTools(list node) ([]string, error) {
	var tools []string
	for i, tool := range embedded(list).items() {
		if tool = embedded(tool); tool.get("function").is(jsonlite.Object) {
			tool = tool.get("function")
		}
		if !tool.is(jsonlite.Object) {
			return nil, fmt.Errorf(`tool %d is not an object; write {"name": ..., "description": ..., "parameters": ...}`, i+1)
		}
		var fields []string
		for key, value := range tool.value.Object {
			if !strings.HasPrefix(key, "_") {
				fields = append(fields, jsonlite.Quote(key)+":"+node{value}.compact())
			}
		}
		tools = append(tools, `{"type":"function","function":{`+strings.Join(fields, ",")+"}}")
	}
	return tools, nil
}
