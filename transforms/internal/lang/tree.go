package lang

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// Tree is a YAML value whose strings are templates.
type Tree interface {
	Eval(scope Scope) (any, error)
}

// Literal is a Tree with nothing to work out.
type Literal struct{ Value any }

// Eval returns the value.
func (l Literal) Eval(Scope) (any, error) { return l.Value, nil }

// ParseTree checks a YAML value. Where drawing is allowed, {one_of: [...]} takes one of its items;
// where forks are, {hazard: ..., clear: ...} takes the side of the world being made.
func ParseTree(node *yaml.Node, path string, names Names) (Tree, error) {
	place := Place{path, node.Line}
	switch node.Kind {
	case yaml.SequenceNode:
		items, err := parseTrees(node.Content, path, names)
		return listTree{items, place}, err
	case yaml.MappingNode:
		return parseMapping(node, place, names)
	}
	switch node.Tag {
	case "!!null", "":
		return Literal{}, nil
	case "!!bool":
		return Literal{node.Value[0] == 't' || node.Value[0] == 'T'}, nil
	case "!!int", "!!float":
		// What is no JSON number, such as 0042, stays text.
		if number, err := ParseJSON(node.Value); err == nil {
			return Literal{number}, nil
		}
	}
	template, err := ParseTemplate(node.Value, place, names)
	if err == nil && len(template.holes) == 0 {
		return Literal{template.literals[0]}, nil
	}
	return template, err
}

func parseTrees(nodes []*yaml.Node, path string, names Names) ([]Tree, error) {
	trees, problems := make([]Tree, len(nodes)), make([]error, len(nodes))
	for i, node := range nodes {
		trees[i], problems[i] = ParseTree(node, path, names)
	}
	return trees, errors.Join(problems...)
}

func parseMapping(node *yaml.Node, place Place, names Names) (Tree, error) {
	var keys []string
	var values []*yaml.Node
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		if key.Kind != yaml.ScalarNode || (value.Tag == "!!null" && value.Value == "" && node.Style == yaml.FlowStyle) {
			return nil, place.Problem("%q has no value; put text in quotes if it starts with a brace or holds a comma", key.Value)
		}
		keys, values = append(keys, key.Value), append(values, value)
	}
	switch {
	case len(keys) == 1 && keys[0] == "one_of":
		if names.Ability != Drawing {
			return nil, place.Problem("one_of works only in %s", abilityPlaces[Drawing])
		}
		if values[0].Kind != yaml.SequenceNode || len(values[0].Content) == 0 {
			return nil, place.Problem("one_of needs a list of at least one value")
		}
		items, err := parseTrees(values[0].Content, place.Path, names)
		labels := make([]string, len(items))
		for i := range labels {
			labels[i] = fmt.Sprintf("%s:%d:%d/%d", place.Path, node.Line, node.Column, i)
		}
		return choiceTree{items, labels}, err
	case len(keys) == 2 && (keys[0]+keys[1] == "hazardclear" || keys[0]+keys[1] == "clearhazard"):
		if !names.Forks {
			return nil, place.Problem("a {hazard, clear} fork belongs under the given of a task that has a hazard")
		}
		if keys[0] == "clear" {
			values[0], values[1] = values[1], values[0]
		}
		sides, err := parseTrees(values, place.Path, names)
		return forkTree{sides[0], sides[1]}, err
	}
	items, err := parseTrees(values, place.Path, names)
	return objectTree{&Shape{Keys: keys}, listTree{items, place}}, err
}

type listTree struct {
	items []Tree
	place Place
}

func (t listTree) Eval(scope Scope) (any, error) {
	list, err := t.appendValues(make([]any, 0, len(t.items)), scope)
	if err != nil {
		return nil, err
	}
	return list, nil
}

func (t listTree) appendValues(list []any, scope Scope) ([]any, error) {
	for _, item := range t.items {
		value, err := item.Eval(scope)
		if err != nil {
			return nil, err
		}
		list = append(list, value)
	}
	budget := maxValueNodes - 1
	for _, value := range list {
		if _, _, err := settle(value, &budget); err != nil {
			return nil, t.place.Problem("%v", err)
		}
	}
	return list, nil
}

type objectTree struct {
	shape  *Shape
	values listTree
}

func (t objectTree) Eval(scope Scope) (any, error) {
	values, err := t.values.appendValues(make([]any, 0, len(t.shape.Keys)), scope)
	if err != nil {
		return nil, err
	}
	return t.shape.Of(values...), nil
}

type choiceTree struct {
	items []Tree
	// labels tell these items from others when the draws avoid repeating themselves.
	labels []string
}

func (t choiceTree) Eval(scope Scope) (any, error) {
	i := hostOf(scope).Draws.fresh(len(t.items), func(i int) string { return t.labels[i] })
	return t.items[i].Eval(scope)
}

type forkTree struct{ hazard, clear Tree }

// Eval works out both sides, so that the two worlds use up the same random numbers.
func (t forkTree) Eval(scope Scope) (any, error) {
	withHazard, hazardErr := t.hazard.Eval(scope)
	without, clearErr := t.clear.Eval(scope)
	if err := errors.Join(hazardErr, clearErr); err != nil || hostOf(scope).Hazard {
		return withHazard, err
	}
	return without, nil
}
