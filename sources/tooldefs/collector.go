package tooldefs

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"assay/schemas"
)

const maxName = 64

var notInName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// formatWords mean something in a pack's steps and rules, so no tool can have them as its name.
var formatWords = []string{"as", "fails", "reply", "end", "any_call"}

// collector gathers the tools of one set under their written names.
type collector struct {
	set   schemas.Toolset
	noted map[string]bool
}

func (c *collector) note(format string, args ...any) {
	if c.noted == nil {
		c.noted = map[string]bool{}
	}
	if note := fmt.Sprintf(format, args...); !c.noted[note] {
		c.set.Notes, c.noted[note] = append(c.set.Notes, note), true
	}
}

func (c *collector) normaliser(tool string, roots ...*node) *normaliser {
	return &normaliser{roots: roots, note: func(format string, args ...any) { c.note("%.70s: %s", tool, fmt.Sprintf(format, args...)) }}
}

// quiet is for results, whose schemas only guide the guesses.
func (c *collector) quiet(roots ...*node) *normaliser {
	return &normaliser{roots: roots, note: func(string, ...any) {}}
}

func (c *collector) add(tool schemas.ToolDefinition) {
	tool.Params = c.usable(tool.Name, tool.Params)
	c.set.Tools = append(c.set.Tools, tool)
}

// usable leaves out the parameters and fields that have no name, or one that is taken or cannot be shown.
func (c *collector) usable(tool string, params []schemas.ValueShape) []schemas.ValueShape {
	var kept []schemas.ValueShape
	seen := map[string]bool{"": true, "<<": true}
	for _, param := range params {
		if seen[param.Name] || len(param.Name) > 2*maxName || strings.ContainsFunc(param.Name, func(r rune) bool { return !unicode.IsPrint(r) }) {
			c.note("%.70s: the parameter %.40q was left out, since its name is empty, taken, too long or unprintable", tool, param.Name)
			continue
		}
		seen[param.Name], param.Fields = true, c.usable(tool, param.Fields)
		if param.Items != nil {
			items := *param.Items
			items.Fields, param.Items = c.usable(tool, items.Fields), &items
		}
		kept = append(kept, param)
	}
	return kept
}

// finish drops repeated definitions, and renames the tools whose names are invalid or taken.
// A valid name stays with the first tool that has it.
func (c *collector) finish() schemas.Toolset {
	var tools []schemas.ToolDefinition
	namesakes := map[string][]schemas.ToolDefinition{}
	for _, tool := range c.set.Tools {
		if !slices.ContainsFunc(namesakes[tool.Name], func(other schemas.ToolDefinition) bool { return reflect.DeepEqual(tool, other) }) {
			tools, namesakes[tool.Name] = append(tools, tool), append(namesakes[tool.Name], tool)
		}
	}
	given := map[string]bool{}
	for i, tool := range tools {
		name := validName(tool.Name)
		for n := 2; given[name] || name != tool.Name && namesakes[name] != nil; n++ {
			name = validName(fmt.Sprintf("%s_%d", tool.Name, n))
		}
		if given[name], tools[i].Name = true, name; name != tool.Name {
			c.note("%.70q is called %s here", tool.Name, name)
		}
	}
	c.set.Tools = tools
	return c.set
}

func validName(written string) string {
	name := notInName.ReplaceAllString(written, "_")
	switch {
	case len(name) > maxName:
		return fmt.Sprintf("%s_%.3x", name[:maxName-7], sha256.Sum256([]byte(written)))
	case slices.Contains(formatWords, name):
		return name + "_tool"
	}
	return name
}
