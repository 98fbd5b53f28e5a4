package drafts

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// block returns a mapping of alternating keys and values, one to a line, and flow one on a single line.
func block(pairs ...any) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	add(n, pairs...)
	return n
}

func flow(pairs ...any) *yaml.Node {
	n := block(pairs...)
	n.Style = yaml.FlowStyle
	return n
}

// add sets keys of a mapping. A key that is there already keeps its place and takes the new value.
func add(mapping *yaml.Node, pairs ...any) {
	for ; len(pairs) > 0; pairs = pairs[2:] {
		if at := keyAt(mapping, pairs[0].(string)); at >= 0 {
			mapping.Content[at+1] = nodeOf(pairs[1])
		} else {
			mapping.Content = append(mapping.Content, nodeOf(pairs[0]), nodeOf(pairs[1]))
		}
	}
}

// addSome sets a key unless its mapping or list is empty.
func addSome(mapping *yaml.Node, key string, value *yaml.Node) {
	if len(value.Content) > 0 {
		add(mapping, key, value)
	}
}

func keyAt(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// remark puts a comment above a key.
func remark(mapping *yaml.Node, key, comment string) {
	mapping.Content[keyAt(mapping, key)].HeadComment = comment
}

func lines[T any](items ...T) *yaml.Node {
	n := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		n.Content = append(n.Content, nodeOf(item))
	}
	return n
}

func row[T any](items ...T) *yaml.Node {
	n := lines(items...)
	n.Style = yaml.FlowStyle
	return n
}

func nodeOf(value any) *yaml.Node {
	switch v := value.(type) {
	case *yaml.Node:
		return v
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null"}
	case string:
		n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: v}
		if strings.ContainsAny(v, "{}[]\n\t'?#") || strings.Contains(v, ": ") {
			n.Style = yaml.DoubleQuotedStyle
		}
		return n
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
}

func encode(root *yaml.Node) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(root); err != nil {
		return "", err
	}
	err := encoder.Close()
	return text.String(), err
}

// hole makes a placeholder of an expression.
func hole(expression string) string { return "{" + expression + "}" }
