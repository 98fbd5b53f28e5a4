package pipeline

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/schemas"
)

const (
	maxYAMLNodes = 500_000
	maxYAMLDepth = 40
)

// Problem is a fault at a place in a user's file. Its message includes the remedy.
type Problem struct {
	Path    string
	Line    int
	Message string
}

func (p *Problem) Error() string {
	if p.Line == 0 {
		return fmt.Sprintf("%s: %s", p.Path, p.Message)
	}
	return fmt.Sprintf("%s:%d: %s", p.Path, p.Line, p.Message)
}

// DecodeYAML fills target, a pointer, from a document, and leaves alone what the document omits.
// Unknown keys, repeated keys and wrong types are reported together, each as a *Problem.
// Fields are named by their yaml tags. A field of type yaml.Node takes any value, an int field
// tagged ",line" takes the line of its mapping, and a lone value is accepted for a list.
func DecodeYAML(doc schemas.Document, target any) error {
	if err := checkPasted(doc); err != nil {
		return err
	}
	d := yamlDecoder{path: doc.Path}
	stream := yaml.NewDecoder(strings.NewReader(doc.Text))
	var root, extra yaml.Node
	if err := stream.Decode(&root); errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return d.syntaxProblem(err)
	}
	if err := stream.Decode(&extra); err == nil && extra.Content[0].Tag != "!!null" {
		return &Problem{doc.Path, extra.Line, "a second YAML document starts here; keep one in each file"}
	} else if err != nil && !errors.Is(err, io.EOF) {
		return d.syntaxProblem(err)
	}
	if top := d.expand(root.Content[0], 0); len(d.problems) == 0 {
		d.decode(top, reflect.ValueOf(target).Elem(), "the file")
	}
	return errors.Join(d.problems...)
}

var pastedMarks = regexp.MustCompile("(?m)^(```)|^[ -]*(?:\\w+:)?(\u00a0)")

// checkPasted names what copying from a web page leaves behind, which the parser would report obscurely.
func checkPasted(doc schemas.Document) error {
	if !strings.Contains(doc.Text, "```") && !strings.Contains(doc.Text, "\u00a0") {
		return nil
	}
	found := pastedMarks.FindStringSubmatchIndex(doc.Text)
	if found == nil {
		return nil
	}
	message := "there is a no-break space here; replace it with an ordinary space"
	if found[2] >= 0 {
		message = "this is a Markdown fence; remove the lines of ```"
	}
	return &Problem{doc.Path, 1 + strings.Count(doc.Text[:found[0]], "\n"), message}
}

type yamlDecoder struct {
	path     string
	nodes    int
	problems []error
}

var yamlSyntax = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

func (d *yamlDecoder) syntaxProblem(err error) error {
	line, message := 0, err.Error()
	if found := yamlSyntax.FindStringSubmatch(message); found != nil {
		line, _ = strconv.Atoi(found[1])
		message = found[2]
	}
	return &Problem{d.path, max(line, 1), "not valid YAML: " + message +
		`; indent with spaces, and quote text that starts with "{" or holds ": " or, inside {...}, any of , ? [ ]`}
}

func (d *yamlDecoder) report(node *yaml.Node, format string, args ...any) {
	d.problems = append(d.problems, &Problem{d.path, node.Line, fmt.Sprintf(format, args...)})
}

// expand resolves aliases, within limits that a file of nested aliases cannot get round.
func (d *yamlDecoder) expand(node *yaml.Node, depth int) *yaml.Node {
	if d.nodes > maxYAMLNodes {
		return node
	}
	if d.nodes++; d.nodes > maxYAMLNodes || depth > maxYAMLDepth {
		d.report(node, "more than %d values or %d levels once aliases are expanded; split the file", maxYAMLNodes, maxYAMLDepth)
		d.nodes = maxYAMLNodes + 1
		return node
	}
	if node.Kind == yaml.AliasNode {
		return d.expand(node.Alias, depth+1)
	}
	seen := map[string]int{}
	for i, child := range node.Content {
		node.Content[i] = d.expand(child, depth+1)
		if node.Kind != yaml.MappingNode || i%2 == 1 || child.Kind != yaml.ScalarNode {
			continue
		}
		if first, repeated := seen[child.Value]; repeated {
			d.report(child, "%q is already set on line %d; keep one of the two", child.Value, first)
		}
		seen[child.Value] = child.Line
	}
	return node
}

func (d *yamlDecoder) decode(node *yaml.Node, into reflect.Value, name string) {
	if into.Type() == reflect.TypeFor[yaml.Node]() {
		into.Set(reflect.ValueOf(*node))
		return
	}
	if node.Tag == "!!null" {
		return
	}
	if custom, ok := into.Addr().Interface().(yaml.Unmarshaler); ok {
		if err := custom.UnmarshalYAML(node); err != nil {
			d.report(node, "%s: %v", name, err)
		}
		return
	}
	switch into.Kind() {
	case reflect.Pointer:
		if into.IsNil() {
			into.Set(reflect.New(into.Type().Elem()))
		}
		d.decode(node, into.Elem(), name)
	case reflect.Slice:
		items := node.Content
		if node.Kind != yaml.SequenceNode {
			items = []*yaml.Node{node}
		}
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i, item := range items {
			d.decode(item, into.Index(i), name)
		}
	case reflect.Struct, reflect.Map:
		d.decodeMapping(node, into, name)
	default:
		d.decodeScalar(node, into, name)
	}
}

func (d *yamlDecoder) decodeScalar(node *yaml.Node, into reflect.Value, name string) {
	want := "a whole number"
	switch into.Kind() {
	case reflect.String:
		if node.Kind == yaml.ScalarNode {
			into.SetString(node.Value)
			return
		}
		want = `text; put it in quotes if it starts with "{" or holds ": "`
	case reflect.Bool:
		want = "true or false"
	case reflect.Float64:
		want = "a number"
	}
	if node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		want += ", written without quotes"
	}
	// The library would round 2.5 into an integer.
	fraction := into.CanInt() && node.Tag == "!!float"
	if node.Kind != yaml.ScalarNode || fraction || node.Decode(into.Addr().Interface()) != nil {
		d.report(node, "%s must be %s", name, want)
	}
}

func (d *yamlDecoder) decodeMapping(node *yaml.Node, into reflect.Value, name string) {
	if node.Kind != yaml.MappingNode {
		d.report(node, "%s must be a mapping of key: value lines", name)
		return
	}
	fields := map[string]reflect.Value{}
	if into.Kind() == reflect.Map {
		into.Set(reflect.MakeMap(into.Type()))
	} else {
		collectFields(into, node.Line, fields)
	}
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		if into.Kind() == reflect.Map {
			item := reflect.New(into.Type().Elem()).Elem()
			d.decode(value, item, key.Value)
			into.SetMapIndex(reflect.ValueOf(key.Value), item)
		} else if field, known := fields[key.Value]; known {
			d.decode(value, field, key.Value)
		} else {
			d.report(key, "unknown key %q in %s; %s", key.Value, name, Suggest(key.Value, slices.Collect(maps.Keys(fields))))
		}
	}
}

func collectFields(record reflect.Value, line int, fields map[string]reflect.Value) {
	for i := range record.NumField() {
		key, option, _ := strings.Cut(record.Type().Field(i).Tag.Get("yaml"), ",")
		switch {
		case option == "line":
			record.Field(i).SetInt(int64(line))
		case option == "inline":
			collectFields(record.Field(i), line, fields)
		case key != "" && key != "-":
			fields[key] = record.Field(i)
		}
	}
}
