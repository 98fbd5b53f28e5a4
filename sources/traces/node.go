package traces

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/parquet-go/jsonlite"
)

// node is a JSON value that may be absent or of any kind, as a member of someone else's record may.
type node struct{ value *jsonlite.Value }

// parse gives an absent node for text that is not JSON.
func parse(text string) node {
	if !json.Valid([]byte(text)) {
		return node{}
	}
	value, _ := jsonlite.Parse(text)
	return node{value}
}

func (n node) exists() bool { return n.value != nil }

func (n node) is(kind jsonlite.Kind) bool { return n.exists() && n.value.Kind() == kind }

// isSet reports a value other than null.
func (n node) isSet() bool { return n.exists() && !n.is(jsonlite.Null) }

// get follows keys through objects.
func (n node) get(keys ...string) node {
	for _, key := range keys {
		if !n.is(jsonlite.Object) {
			return node{}
		}
		n.value = n.value.Lookup(key)
	}
	return n
}

// items takes any other value that is set for a list of one.
func (n node) items() (items []node) {
	if n.is(jsonlite.Array) {
		for item := range n.value.Array {
			items = append(items, node{item})
		}
	} else if n.isSet() {
		items = append(items, n)
	}
	return items
}

// text returns a string's content, nothing for null, and the JSON of anything else. 1.0 reads as 1.
func (n node) text() string {
	if !n.isSet() {
		return ""
	} else if n.is(jsonlite.String) {
		return n.value.String()
	}
	text := strings.TrimSpace(n.value.JSON())
	if n.is(jsonlite.Number) && strings.ContainsAny(text, ".eE") {
		number, _ := strconv.ParseFloat(text, 64) // Out of range is infinity.
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return text
}

// compact returns the JSON without its spacing, or nothing for an absent node.
func (n node) compact() string {
	var text bytes.Buffer
	if n.exists() {
		_ = json.Compact(&text, []byte(n.value.JSON())) // It has been parsed.
	}
	return text.String()
}

// embedded reads a string that holds a JSON object or array as that value, since exports often nest JSON so.
func embedded(value node) node {
	if value.is(jsonlite.String) {
		if inner := parse(value.text()); inner.is(jsonlite.Object) || inner.is(jsonlite.Array) {
			return inner
		}
	}
	return value
}
