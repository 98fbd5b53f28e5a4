package tooldefs

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"assay/schemas"
)

// Past these limits an object takes any keys, which also ends a cycle and a web of references.
const (
	maxShapeDepth = 4
	maxShapeNodes = 4000
)

// normaliser turns the schemas of one tool into shapes.
type normaliser struct {
	// roots are where a reference may lead, in order.
	roots []*node
	note  func(format string, args ...any)
	// open holds the referenced schemas that are being read.
	open  []*node
	spent int
}

// target finds a reference within the document. One that leads outside is never followed.
func (r *normaliser) target(ref string) *node {
	pointer, local := strings.CutPrefix(ref, "#")
	if !local {
		r.note("the reference %.80q leads outside the file, and was not followed", ref)
		return nil
	}
	for _, at := range r.roots {
		for _, step := range strings.Split(pointer, "/")[1:] {
			if unescaped, err := url.PathUnescape(step); err == nil {
				step = unescaped
			}
			if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(at.list()) {
				at = at.items[i]
			} else {
				at = at.get(strings.NewReplacer("~1", "/", "~0", "~").Replace(step))
			}
		}
		if at != nil {
			return at
		}
	}
	r.note("the reference %.80q leads nowhere", ref)
	return nil
}

// resolve follows references to something that is no schema, such as a parameter or a response.
func (r *normaliser) resolve(n *node) *node {
	for hops := 0; n.get("$ref") != nil && hops < maxNesting; hops++ {
		n = r.target(n.get("$ref").text())
	}
	return n
}

func (r *normaliser) shape(n *node, depth int) schemas.ValueShape {
	if name := n.text(); name != "" {
		return r.named(name)
	}
	if r.spent++; !n.isObject() || r.spent > maxShapeNodes {
		if r.spent > maxShapeNodes {
			r.note("its schema is too large, and was cut short")
		}
		return schemas.ValueShape{}
	}
	s := r.own(n, depth)
	required := n.get("required").list()
	if ref := n.get("$ref").text(); ref != "" {
		s = both(s, r.referenced(ref, depth))
	}
	for _, part := range n.get("allOf").list() {
		s, required = both(s, r.shape(part, depth)), slices.Concat(required, part.get("required").list())
	}
	if options := r.options(n, depth); len(options) > 0 {
		s = both(s, either(options))
	}
	require(s.Fields, required)
	return finish(s)
}

func (r *normaliser) referenced(ref string, depth int) schemas.ValueShape {
	target := r.target(ref)
	if target != nil && slices.Contains(r.open, target) {
		r.note("the cycle through %.80q was cut", ref)
		if target.get("properties") != nil {
			return schemas.ValueShape{Type: "object"}
		}
		return schemas.ValueShape{}
	}
	r.open = append(r.open, target)
	defer func() { r.open = r.open[:len(r.open)-1] }()
	return r.shape(target, depth)
}

// options returns the alternatives of oneOf, anyOf or a list of types, without null.
func (r *normaliser) options(n *node, depth int) []schemas.ValueShape {
	var options []schemas.ValueShape
	listed := n.get("oneOf", "anyOf").list()
	if types := typesOf(n); len(types) > 1 && listed == nil {
		listed = types
	}
	for _, option := range listed {
		if option.get("type").text() != "null" {
			options = append(options, r.shape(option, depth))
		}
	}
	return options
}

func typesOf(n *node) []*node {
	types := n.get("type").list()
	if n.get("type").text() != "" {
		types = []*node{n.get("type")}
	}
	return slices.DeleteFunc(slices.Clone(types), func(t *node) bool { return t.text() == "" || t.text() == "null" })
}

// own reads what a schema says itself, apart from references and combinations.
func (r *normaliser) own(n *node, depth int) schemas.ValueShape {
	var s schemas.ValueShape
	if types := typesOf(n); len(types) == 1 {
		s = r.named(types[0].text())
	}
	s.Description = n.get("description", "desc").text()
	if properties := n.get("properties"); properties.isObject() && (s.Type == "" || s.Type == "object") {
		if s.Type = "object"; depth < maxShapeDepth {
			s.Fields = r.fields(properties, depth)
		} else {
			r.note("objects more than %d deep take any keys", maxShapeDepth)
		}
	}
	if items := n.get("items"); items.isObject() && (s.Type == "" || s.Type == "array") {
		s.Type, s.Items = "array", new(r.shape(items, depth))
	}
	values := n.get("enum").list()
	if only := n.get("const"); only != nil {
		values = []*node{only}
	}
	s.Choices = texts(values)
	if s.Type == "" && len(s.Choices) > 0 {
		s.Type = "string"
	}
	if s.Type == "array" && s.Items != nil && s.Items.Type == "string" && s.Items.Choices == nil {
		s.Items.Choices = s.Choices
	}
	if s.Type != "string" {
		s.Choices = nil
	}
	s.Examples = texts(slices.Concat([]*node{n.get("example")}, n.get("examples").list()))
	s.Keywords = keywords(n, s.Type, values)
	return s
}

func (r *normaliser) fields(properties *node, depth int) []schemas.ValueShape {
	var fields []schemas.ValueShape
	for name, property := range properties.entries {
		if name == "required" && property.isArray() {
			r.note("required stood among the properties, and was moved")
			continue
		}
		field := r.shape(property, depth+1)
		field.Name, field.Required = name, property.get("required").isTrue()
		fields = append(fields, field)
	}
	require(fields, properties.get("required").list())
	return fields
}

func require(fields []schemas.ValueShape, names []*node) {
	wanted := texts(names)
	for i := range fields {
		fields[i].Required = fields[i].Required || slices.Contains(wanted, fields[i].Name)
	}
}

func texts(values []*node) []string {
	var found []string
	seen := map[string]bool{}
	for _, value := range values {
		if value == nil {
			continue
		}
		if text, isText := value.scalar.(string); isText && !seen[text] {
			found, seen[text] = append(found, text), true
		}
	}
	return found
}

var typeNames = map[string]string{
	"string": "string", "str": "string", "text": "string", "char": "string",
	"integer": "integer", "int": "integer", "long": "integer", "short": "integer", "int32": "integer", "int64": "integer",
	"number": "number", "float": "number", "double": "number", "decimal": "number",
	"boolean": "boolean", "bool": "boolean",
	"array": "array", "list": "array", "tuple": "array", "set": "array", "arraylist": "array",
	"object": "object", "dict": "object", "map": "object", "hashmap": "object", "json": "object",
	"any": "",
}

var genericType = regexp.MustCompile(`^(\w+)[\[<](.*)[\]>]$`)

// named reads a type's name, in any of the spellings of JSON Schema, Python, Java and TypeScript.
func (r *normaliser) named(written string) schemas.ValueShape {
	name := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(written[:min(len(written), 80)])), ", optional")
	if element, isList := strings.CutSuffix(name, "[]"); isList {
		return schemas.ValueShape{Type: "array", Items: new(r.named(element))}
	}
	if parts := genericType.FindStringSubmatch(name); parts != nil {
		if name = parts[1]; name == "optional" {
			return r.named(parts[2])
		} else if typeNames[name] == "array" {
			return schemas.ValueShape{Type: "array", Items: new(r.named(parts[2]))}
		}
	}
	kind, known := typeNames[name]
	if !known {
		r.note("the type %.40q was read as string", written)
		kind = "string"
	}
	return finish(schemas.ValueShape{Type: kind})
}

func finish(s schemas.ValueShape) schemas.ValueShape {
	if s.Type == "array" && s.Items == nil {
		s.Items = &schemas.ValueShape{}
	}
	return s
}

// keywords keeps those of a schema's other constraints that are well formed.
func keywords(n *node, kind string, values []*node) string {
	kept := newObject()
	for key, value := range n.entries {
		number, isNumber := value.scalar.(json.Number)
		switch key {
		case "default":
		case "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum":
			if !isNumber {
				continue
			}
		case "minLength", "maxLength", "minItems", "maxItems":
			if _, err := strconv.ParseUint(string(number), 10, 31); err != nil {
				continue
			}
		case "format", "pattern":
			if _, err := regexp.Compile(value.text()); err != nil || value.text() == "" {
				continue
			}
		default:
			continue
		}
		kept.set(key, value)
	}
	notNumber := func(value *node) bool { _, is := value.scalar.(json.Number); return !is }
	if (kind == "integer" || kind == "number") && len(values) > 0 && !slices.ContainsFunc(values, notNumber) {
		kept.set("enum", &node{items: values})
	}
	if len(kept.keys) == 0 {
		return ""
	}
	text, _ := json.Marshal(kept)
	return string(text)
}

// both returns a shape that meets a and b. Where they conflict, a wins.
func both(a, b schemas.ValueShape) schemas.ValueShape {
	a.Description = cmp.Or(a.Description, b.Description)
	if a.Type = cmp.Or(a.Type, b.Type); a.Type != b.Type {
		return a
	}
	a.Keywords = cmp.Or(a.Keywords, b.Keywords)
	if a.Items == nil || a.Items.Type == "" {
		a.Items = cmp.Or(b.Items, a.Items)
	}
	if a.Choices == nil {
		a.Choices = b.Choices
	}
	a.Examples, a.Fields = slices.Concat(a.Examples, b.Examples), slices.Clone(a.Fields)
	for _, field := range b.Fields {
		if i := fieldAt(a.Fields, field.Name); i >= 0 {
			a.Fields[i] = both(a.Fields[i], field)
			a.Fields[i].Required = a.Fields[i].Required || field.Required
		} else {
			a.Fields = append(a.Fields, field)
		}
	}
	return a
}

// either returns one shape that accepts whatever any of the options does.
func either(options []schemas.ValueShape) schemas.ValueShape {
	a := options[0]
	for _, b := range options[1:] {
		a.Description, a.Keywords = cmp.Or(a.Description, b.Description), ""
		switch {
		case a.Type+b.Type == "integernumber" || a.Type+b.Type == "numberinteger":
			a.Type = "number"
		case a.Type != b.Type:
			return schemas.ValueShape{Description: a.Description}
		case a.Type == "array":
			a.Items = new(either([]schemas.ValueShape{*a.Items, *b.Items}))
		case a.Choices != nil && b.Choices != nil:
			a.Choices = slices.Concat(a.Choices, slices.DeleteFunc(slices.Clone(b.Choices), func(c string) bool { return slices.Contains(a.Choices, c) }))
		case a.Fields != nil && b.Fields != nil:
			a.Fields = eitherFields(a.Fields, b.Fields)
		default:
			a.Choices, a.Fields = nil, nil
		}
	}
	return a
}

func eitherFields(a, b []schemas.ValueShape) []schemas.ValueShape {
	var fields []schemas.ValueShape
	for _, field := range slices.Concat(a, b) {
		if fieldAt(fields, field.Name) >= 0 {
			continue
		}
		i, j, name := fieldAt(a, field.Name), fieldAt(b, field.Name), field.Name
		if i >= 0 && j >= 0 {
			field = either([]schemas.ValueShape{a[i], b[j]})
		}
		field.Name, field.Required = name, i >= 0 && j >= 0 && a[i].Required && b[j].Required
		fields = append(fields, field)
	}
	return fields
}

func fieldAt(fields []schemas.ValueShape, name string) int {
	return slices.IndexFunc(fields, func(f schemas.ValueShape) bool { return f.Name == name })
}
