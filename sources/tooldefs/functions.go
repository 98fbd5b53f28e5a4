package tooldefs

import (
	"cmp"

	"assay/schemas"
)

// Where a definition keeps its parameters and its result, in MCP, OpenAI, Anthropic and BFCL files.
var (
	paramKeys  = []string{"inputSchema", "input_schema", "parameters", "arguments"}
	resultKeys = []string{"outputSchema", "output_schema", "response"}
	// listKeys are those under which a reply, a request or a benchmark's record holds its tools.
	listKeys = []string{"result", "tools", "functions", "function", "functionDeclarations", "function_declarations"}
)

// addFunctions adds the tools that a value holds, at whatever level of wrapping.
func (c *collector) addFunctions(n *node) {
	switch inner := n.get(listKeys...); {
	case n.isArray():
		for _, item := range n.items {
			c.addFunctions(item)
		}
	case (inner.isArray() || inner.isObject()) && n.get(paramKeys...) == nil:
		if n.get("nextCursor") != nil {
			c.note("the reply has a nextCursor, so the server has more tools than this page")
		}
		c.addFunctions(inner)
	case n.get("name").text() != "" && (n.get(paramKeys...) != nil || n.get("description", "annotations", "summary") != nil):
		c.addFunction(n)
	case n.get(paramKeys...) != nil:
		c.note("a tool without a name was left out")
	case n.get("type").text() != "":
		c.note("an entry of the type %.40q is no function, and was left out", n.get("type").text())
	}
}

func (c *collector) addFunction(n *node) {
	params, result, annotations := n.get(paramKeys...), n.get(resultKeys...), n.get("annotations")
	tool := schemas.ToolDefinition{
		Name:        n.get("name").text(),
		Description: cmp.Or(n.get("description", "summary", "title").text(), annotations.get("title").text()),
		ReadOnly:    annotations.get("readOnlyHint").isTrue(), Destructive: annotations.get("destructiveHint").isTrue(),
	}
	r := c.normaliser(tool.Name, params, n)
	switch {
	case params.isArray():
		tool.Params = listedParams(r, params.items)
	case isSchema(params):
		tool.Params = r.shape(params, 0).Fields
	case params.isObject():
		tool.Params = r.fields(params, 0)
	case params != nil:
		r.note("its parameters are no schema, and were left out")
	}
	if misplaced := n.get("required").list(); len(misplaced) > 0 {
		r.note("required stood beside the parameters, and was moved")
		require(tool.Params, misplaced)
	}
	if result.isObject() {
		tool.Result = new(c.quiet(result, n).shape(result, 0))
	}
	c.add(tool)
}

// isSchema tells a schema from a bare mapping of parameters, one of which may be called "type".
func isSchema(n *node) bool {
	return n.get("properties", "$ref", "$schema", "allOf", "oneOf", "anyOf", "additionalProperties") != nil ||
		n.get("type") != nil && !n.get("type").isObject()
}

// listedParams reads parameters given as a list. Those of a list that marks none as required are
// required unless they are marked optional.
func listedParams(r *normaliser, items []*node) []schemas.ValueShape {
	marksRequired := false
	for _, item := range items {
		marksRequired = marksRequired || item.get("required") != nil
	}
	var params []schemas.ValueShape
	for _, item := range items {
		param := r.shape(item, 1)
		param.Name = item.get("name").text()
		param.Required = item.get("required").isTrue() || !marksRequired && !item.get("optional").isTrue()
		params = append(params, param)
	}
	return params
}
