package tooldefs

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	maxNesting = 200
	maxNodes   = 2_000_000
)

var errTooLarge = fmt.Errorf("it has more than %d values or %d levels; split it", maxNodes, maxNesting)

// node is a JSON value that keeps the order of its keys. Every method accepts a nil node.
type node struct {
	// scalar is a string, a json.Number, a bool or nil.
	scalar any
	keys   []string
	// members is not nil for an object, nor items for an array.
	members map[string]*node
	items   []*node
}

func newObject() *node { return &node{members: map[string]*node{}} }

func (n *node) isObject() bool { return n != nil && n.members != nil }
func (n *node) isArray() bool  { return n != nil && n.items != nil }
func (n *node) isTrue() bool   { return n != nil && n.scalar == true }

func (n *node) set(key string, value *node) {
	if _, present := n.members[key]; !present {
		n.keys = append(n.keys, key)
	}
	n.members[key] = value
}

// get returns the first of the keys that has a value other than null.
func (n *node) get(keys ...string) *node {
	if n == nil {
		return nil
	}
	for _, key := range keys {
		if m := n.members[key]; m != nil && (m.scalar != nil || m.isObject() || m.isArray()) {
			return m
		}
	}
	return nil
}

func (n *node) text() string {
	if n == nil {
		return ""
	}
	text, _ := n.scalar.(string)
	return text
}

func (n *node) list() []*node {
	if n == nil {
		return nil
	}
	return n.items
}

func (n *node) entries(yield func(string, *node) bool) {
	for i := 0; n != nil && i < len(n.keys) && yield(n.keys[i], n.members[n.keys[i]]); i++ {
	}
}

// MarshalJSON keeps the order of the keys.
func (n *node) MarshalJSON() ([]byte, error) {
	switch {
	case n.isArray():
		return json.Marshal(n.items)
	case !n.isObject():
		return json.Marshal(n.scalar)
	}
	var members []string
	for key, member := range n.entries {
		name, _ := json.Marshal(key)
		value, err := json.Marshal(member)
		if err != nil {
			return nil, err
		}
		members = append(members, string(name)+":"+string(value))
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

// parseJSON reads one value, or several in a row as in JSON Lines. After an error, line is its place.
func parseJSON(text string) (values []*node, line int, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	budget := maxNodes
	for strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		value, err := readJSON(decoder, 0, &budget)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("it ends too early")
		}
		if err != nil {
			return nil, 1 + strings.Count(text[:decoder.InputOffset()], "\n"), err
		}
		values = append(values, value)
	}
	return values, 0, nil
}

func readJSON(decoder *json.Decoder, depth int, budget *int) (*node, error) {
	if *budget--; *budget < 0 || depth > maxNesting {
		return nil, errTooLarge
	}
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	n := &node{items: []*node{}}
	switch token {
	case json.Delim('{'):
		n = newObject()
	case json.Delim('['):
	default:
		return &node{scalar: token}, nil
	}
	for decoder.More() {
		var key json.Token
		if n.isObject() {
			if key, err = decoder.Token(); err != nil {
				return nil, err
			}
		}
		member, err := readJSON(decoder, depth+1, budget)
		if err != nil {
			return nil, err
		}
		if name, isMember := key.(string); isMember {
			n.set(name, member)
		} else {
			n.items = append(n.items, member)
		}
	}
	_, err = decoder.Token()
	return n, err
}

func parseYAML(text string) ([]*node, error) {
	var values []*node
	budget := maxNodes
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, err
		}
		value, err := readYAML(document.Content[0], 0, &budget)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
}

func readYAML(from *yaml.Node, depth int, budget *int) (*node, error) {
	if *budget--; *budget < 0 || depth > maxNesting {
		return nil, errTooLarge
	}
	n := &node{items: []*node{}}
	switch from.Kind {
	case yaml.AliasNode:
		return readYAML(from.Alias, depth+1, budget)
	case yaml.ScalarNode:
		return &node{scalar: yamlScalar(from)}, nil
	case yaml.MappingNode:
		n = newObject()
	}
	for i, child := range from.Content {
		if n.isObject() && i%2 == 0 {
			continue
		}
		member, err := readYAML(child, depth+1, budget)
		switch {
		case err != nil:
			return nil, err
		case n.isArray():
			n.items = append(n.items, member)
		case from.Content[i-1].Tag == "!!merge":
			for _, merged := range append([]*node{member}, member.items...) {
				for key, value := range merged.entries {
					if n.members[key] == nil {
						n.set(key, value)
					}
				}
			}
		default:
			n.set(from.Content[i-1].Value, member)
		}
	}
	return n, nil
}

func yamlScalar(from *yaml.Node) any {
	switch {
	case from.Tag == "!!null":
		return nil
	case from.Tag == "!!bool":
		return strings.EqualFold(from.Value, "true")
	case (from.Tag == "!!int" || from.Tag == "!!float") && isNumber(from.Value):
		return json.Number(from.Value)
	}
	return from.Value
}

func isNumber(text string) bool {
	return text != "" && strings.IndexByte("-0123456789", text[0]) >= 0 && json.Valid([]byte(text))
}
