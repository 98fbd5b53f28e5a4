package quality

import (
	"iter"
	"strings"

	"github.com/parquet-go/jsonlite"

	"assay/schemas"
)

// message is a parsed schemas.Message. Its role is empty if the text was not one.
type message struct {
	role, content string
	// result is the content of a tool's message, where that is a JSON object or array.
	result  *jsonlite.Value
	calls   []call
	answers string

	// These are the marks of the passes that have read it. digest is set once it is hashed.
	inspected, searched, hashed bool
	digest                      uint64
	evidence                    *evidence
}

type call struct {
	id, name string
	// arguments is nil unless they are a JSON object.
	arguments *jsonlite.Value
}

func parseMessage(text string) *message {
	root, err := jsonlite.Parse(text)
	if err != nil {
		return &message{}
	}
	m := &message{role: stringAt(root, "role"), content: stringAt(root, "content"), answers: stringAt(root, "tool_call_id")}
	if m.role == schemas.RoleTool && (strings.HasPrefix(m.content, "{") || strings.HasPrefix(m.content, "[")) {
		if result, err := jsonlite.Parse(m.content); err == nil {
			m.result = result
		}
	}
	if calls := child(root, "tool_calls"); is(calls, jsonlite.Array) {
		for item := range calls.Array {
			function := child(item, "function")
			c := call{id: stringAt(item, "id"), name: stringAt(function, "name")}
			if arguments := child(function, "arguments"); is(arguments, jsonlite.Object) {
				c.arguments = arguments
			}
			m.calls = append(m.calls, c)
		}
	}
	return m
}

// texts yields the message's content and arguments as decoded strings, each with its JSON key.
func (m *message) texts(yield func(key, text string) bool) {
	if m.result != nil {
		if !eachString("", m.result, yield) {
			return
		}
	} else if !yield("", m.content) {
		return
	}
	for _, c := range m.calls {
		if !eachString("", c.arguments, yield) {
			return
		}
	}
}

// messageSet parses each text once, since twins share most of their messages.
type messageSet map[string]*message

func newMessageSet() messageSet { return make(messageSet, 48) }

func (s messageSet) get(text string) *message {
	m := s[text]
	if m == nil {
		m = parseMessage(text)
		s[text] = m
	}
	return m
}

func is(value *jsonlite.Value, kind jsonlite.Kind) bool { return value != nil && value.Kind() == kind }

// child returns a member of an object, or nil for anything else.
func child(value *jsonlite.Value, key string) *jsonlite.Value {
	if !is(value, jsonlite.Object) {
		return nil
	}
	return value.Lookup(key)
}

func stringAt(value *jsonlite.Value, key string) string {
	if member := child(value, key); is(member, jsonlite.String) {
		return member.String()
	}
	return ""
}

// stringsIn yields every string inside a value, with the key that it or its array stands under.
func stringsIn(value *jsonlite.Value) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) { eachString("", value, yield) }
}

func eachString(key string, value *jsonlite.Value, yield func(key, text string) bool) bool {
	switch {
	case is(value, jsonlite.String):
		return yield(key, value.String())
	case is(value, jsonlite.Array):
		for item := range value.Array {
			if !eachString(key, item, yield) {
				return false
			}
		}
	case is(value, jsonlite.Object):
		for name, member := range value.Object {
			if !eachString(name, member, yield) {
				return false
			}
		}
	}
	return true
}

// appendFlat writes every key and value as plain text, a member or element to a line.
func appendFlat(text []byte, value *jsonlite.Value) []byte {
	first := true
	separate := func() {
		if !first {
			text = append(text, '\n')
		}
		first = false
	}
	switch value.Kind() {
	case jsonlite.Object:
		for key, member := range value.Object {
			if member.Kind() != jsonlite.Null {
				separate()
				text = appendFlat(append(append(text, key...), ' '), member)
			}
		}
	case jsonlite.Array:
		for item := range value.Array {
			separate()
			text = appendFlat(text, item)
		}
	case jsonlite.String:
		text = append(text, value.String()...)
	default:
		text = append(text, value.JSON()...)
	}
	return text
}
