package pack

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/pipeline"
	"assay/transforms/internal/lang"
)

// Param is a parameter of a tool, or a field of one that is an object.
type Param struct {
	Name, Description string
	// Type is a JSON Schema type, or "any". With List, it is the type of each element.
	Type     string
	List     bool
	Optional bool
	// Prose is text that an agent words for itself, so that no check compares it.
	Prose bool
	Enum  []string
	// Fields is nil for an object that takes any keys.
	Fields []Param
	// Keywords are added to the schema that an agent is shown. No call is checked against them.
	Keywords lang.Object
}

var paramTypes = []string{"string", "text", "integer", "number", "boolean", "object", "map", "any"}

// params reads lines of the form `name: type[]? description`. An object is a mapping of
// such a line, under "is", and its "fields". Such a mapping may also give "choices" and "schema".
func (c *compiler) params(node *yaml.Node) []Param {
	var params []Param
	for key, value := range c.entries(node, "params") {
		param := Param{Name: key.Value}
		spec := value.Value
		if value.Kind != yaml.ScalarNode {
			for part, content := range c.entries(value, "an object parameter") {
				switch part.Value {
				case "is":
					spec = content.Value
				case "fields":
					param.Fields = c.params(content)
				case "choices":
					if content.Decode(&param.Enum) != nil || len(param.Enum) == 0 {
						c.report(part.Line, "choices must be a list of texts")
					}
				case "schema":
					keywords, err := lang.ParseJSON(content.Value)
					if param.Keywords, _ = keywords.(lang.Object); err != nil || !param.Keywords.Exists() {
						c.report(part.Line, `schema must be a JSON object in quotes, such as '{"minimum": 1}'`)
					}
				default:
					c.report(part.Line, "unknown key %q in a parameter; write `name: type description`, or for an object use is and fields", part.Value)
				}
			}
		}
		kind, description, _ := strings.Cut(spec, " ")
		kind, param.Optional = strings.CutSuffix(kind, "?")
		kind, param.List = strings.CutSuffix(kind, "[]")
		param.Type, param.Description = kind, strings.TrimSpace(description)
		switch {
		case param.Enum != nil && kind != "string":
			c.report(key.Line, "parameter %s has choices, so its type must be string", key.Value)
		case kind == "map" && param.Fields == nil:
			param.Type = "object"
		case kind == "text":
			param.Type, param.Prose = "string", true
		case strings.Contains(kind, "|"):
			param.Type, param.Enum = "string", strings.Split(kind, "|")
		case !slices.Contains(paramTypes, kind):
			c.report(key.Line, "parameter %s has the unknown type %q; %s, or list choices as a|b", key.Value, kind, pipeline.Suggest(kind, paramTypes))
		case (kind == "object") != (len(param.Fields) > 0):
			c.report(key.Line, "parameter %s must have both the type object and fields, or neither", key.Value)
		}
		params = append(params, param)
	}
	return params
}

func paramNames(params []Param) []string {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = param.Name
	}
	return names
}

func objectSchema(params []Param) lang.Object {
	var properties []any
	required := []any{}
	for _, param := range params {
		properties = append(properties, param.Name, param.schema())
		if !param.Optional {
			required = append(required, param.Name)
		}
	}
	return lang.Record("type", "object", "properties", lang.Record(properties...), "required", required)
}

func (p Param) schema() lang.Object {
	schema := lang.Record("type", p.Type)
	switch {
	case p.Fields != nil:
		schema = objectSchema(p.Fields)
	case p.Enum != nil:
		schema = lang.Record("type", p.Type, "enum", lang.List(p.Enum))
	case p.Type == "any":
		schema = lang.Record()
	case p.Prose:
		schema = lang.Record("type", p.Type, "contentMediaType", "text/plain")
	}
	if p.List {
		schema = lang.Record("type", "array", "items", schema)
	}
	if p.Keywords.Exists() {
		schema = lang.Merge(schema, p.Keywords)
	}
	if p.Description != "" {
		schema = lang.Merge(schema, lang.Record("description", p.Description))
	}
	return schema
}

// CheckArgs returns what is wrong with arguments, in words for the agent, or "".
func CheckArgs(params []Param, args lang.Object) string {
	for _, name := range lang.ShapeOf(args).Keys {
		if !slices.ContainsFunc(params, func(p Param) bool { return p.Name == name }) {
			return fmt.Sprintf("unknown parameter '%s'", name)
		}
	}
	for _, param := range params {
		if fault := param.check(args.Get(param.Name)); fault != "" {
			return fault
		}
	}
	return ""
}

func (p Param) check(value any) string {
	if _, isList := value.([]any); p.Type == "any" && value != nil && (isList || !p.List) {
		return ""
	}
	got := ""
	switch v := value.(type) {
	case nil:
		if p.Optional {
			return ""
		}
		return fmt.Sprintf("'%s' is required", p.Name)
	case []any:
		if got = "array"; p.List {
			element := p
			element.List, element.Optional = false, false
			for _, item := range v {
				if fault := element.check(item); fault != "" {
					return fault
				}
			}
			return ""
		}
	case lang.Object:
		if got = "object"; p.Type == got && !p.List && p.Fields != nil {
			return CheckArgs(p.Fields, v)
		}
	case string:
		if got = "string"; p.Enum != nil && !slices.Contains(p.Enum, v) {
			return fmt.Sprintf("'%s' must be one of %s", p.Name, strings.Join(p.Enum, ", "))
		}
	case bool:
		got = "boolean"
	case int:
		got = "integer"
	case float64:
		got = "number"
	}
	switch {
	case p.List:
		return fmt.Sprintf("'%s' must be an array, not %s", p.Name, got)
	case got != p.Type && (got != "integer" || p.Type != "number"):
		return fmt.Sprintf("'%s' must be of type %s, not %s", p.Name, p.Type, got)
	}
	return ""
}

// ArgValues returns the scalars of the arguments whose parameter is wanted.
func ArgValues(params []Param, args lang.Object, wanted func(Param) bool) []any {
	var values []any
	for _, param := range params {
		value := args.Get(param.Name)
		if param.Fields == nil {
			if wanted(param) {
				values = append(values, lang.Leaves(value)...)
			}
			continue
		}
		items, isList := value.([]any)
		if !isList {
			items = []any{value}
		}
		for _, item := range items {
			if object, ok := item.(lang.Object); ok {
				values = append(values, ArgValues(param.Fields, object, wanted)...)
			}
		}
	}
	return values
}
