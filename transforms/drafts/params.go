package drafts

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/schemas"
)

var (
	plainName   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	plainChoice = regexp.MustCompile(`^[\w.:/+-]+$`)
)

// params writes shapes in the pack's notation. Those named in prose get the type text.
func params(shapes []schemas.ValueShape, prose []string) *yaml.Node {
	written := block()
	for _, shape := range shapes {
		element, suffix, details := shape, "", block()
		if shape.Type == "array" {
			element, suffix = *shape.Items, "[]"
		}
		if !shape.Required {
			suffix += "?"
		}
		kind, keywords := cmp.Or(element.Type, "any"), shape.Keywords
		switch choices := element.Choices; {
		case slices.Contains(prose, shape.Name):
			kind = "text"
		case kind == "array":
			kind, keywords = "any", withKeyword(keywords, "items", map[string]string{"type": "array"})
		case kind == "object" && len(element.Fields) == 0:
			kind = "map"
		case kind == "object":
			add(details, "fields", params(element.Fields, nil))
		case len(choices) == 1 && shape.Type != "array":
			// Lint tries another choice to prove that an argument matters, and there is none.
			keywords = withKeyword(keywords, "enum", choices)
		case len(choices) > 1 && !slices.ContainsFunc(choices, func(choice string) bool { return !plainChoice.MatchString(choice) }):
			kind = strings.Join(choices, "|")
		case len(choices) > 0:
			add(details, "choices", row(choices...))
		}
		if keywords != "" {
			add(details, "schema", &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: keywords, Style: yaml.SingleQuotedStyle})
		}
		spec := strings.TrimSpace(kind + suffix + " " + shape.Description)
		if len(details.Content) == 0 {
			add(written, shape.Name, spec)
		} else {
			details.Content = append(block("is", spec).Content, details.Content...)
			add(written, shape.Name, details)
		}
	}
	return written
}

func withKeyword(keywords, name string, value any) string {
	encoded, _ := json.Marshal(map[string]any{name: value}) // Texts always encode.
	if keywords == "" {
		return string(encoded)
	}
	return keywords[:len(keywords)-1] + "," + string(encoded[1:])
}

// memberOf returns the expression for a key of an object.
func memberOf(object, key string) string {
	if plainName.MatchString(key) && !slices.Contains(strings.Fields("in not and or let if else matches contains startsWith endsWith true false nil"), key) {
		return object + "." + key
	}
	return object + "[" + quoted(key) + "]"
}

// quoted makes a text stand for itself in an expression.
func quoted(text string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`, "\t", `\t`).Replace(text) + "'"
}

func (a *argument) expression() string { return memberOf("args", a.Name) }
