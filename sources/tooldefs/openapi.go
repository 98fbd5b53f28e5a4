package tooldefs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"assay/schemas"
)

var methods = []string{"get", "put", "post", "patch", "delete", "head", "options"}

func (c *collector) addOpenAPI(root *node) error {
	if version := fmt.Sprint(root.get("openapi", "swagger").scalar); !strings.HasPrefix(version, "3") {
		return fmt.Errorf("this is OpenAPI %.10s, and assay reads 3.0 and 3.1; convert it first", version)
	}
	info := root.get("info")
	c.set.Title, c.set.Source.Licence = info.get("title").text(), info.get("license").get("identifier", "name").text()
	c.set.Description, _, _ = strings.Cut(strings.TrimSpace(info.get("summary", "description").text()), "\n")
	for route, item := range root.get("paths").entries {
		item = c.normaliser(route, root).resolve(item)
		for method, operation := range item.entries {
			if slices.Contains(methods, method) && operation.isObject() {
				c.addOperation(root, item, operation, strings.ToUpper(method), route)
			}
		}
	}
	return nil
}

func (c *collector) addOperation(root, item, operation *node, method, route string) {
	tool := schemas.ToolDefinition{
		Name: cmp.Or(operation.get("operationId").text(), nameFor(method, route)), Method: method, Route: route,
		Description: describe(operation.get("summary").text(), operation.get("description").text()),
		ReadOnly:    method == "GET" || method == "HEAD", Destructive: method == "DELETE", Deprecated: operation.get("deprecated").isTrue(),
	}
	r := c.normaliser(tool.Name, root)
	// An operation's parameter replaces the path's of the same name and place.
	at := map[[2]string]int{}
	for _, written := range slices.Concat(item.get("parameters").list(), operation.get("parameters").list()) {
		written = r.resolve(written)
		name, place := written.get("name").text(), written.get("in").text()
		if name == "" {
			continue
		}
		param := r.shape(cmp.Or(written.get("schema"), schemaIn(written)), 1)
		param.Name, param.InRoute = name, place == "path"
		param.Required = param.InRoute || written.get("required").isTrue()
		param.Description = cmp.Or(written.get("description").text(), param.Description)
		if i, replaces := at[[2]string{name, place}]; replaces {
			tool.Params[i] = param
		} else {
			at[[2]string{name, place}] = len(tool.Params)
			tool.Params = addParam(r, tool.Params, param, place)
		}
	}
	if body := r.resolve(operation.get("requestBody")); body != nil {
		for _, param := range bodyParams(r, body) {
			tool.Params = addParam(r, tool.Params, param, "body")
		}
	}
	for status, response := range operation.get("responses").entries {
		if quiet := c.quiet(root); strings.HasPrefix(status, "2") && tool.Result == nil {
			if schema := schemaIn(quiet.resolve(response)); schema != nil {
				tool.Result = new(quiet.shape(schema, 0))
			}
		}
	}
	c.add(tool)
}

// bodyParams makes a parameter of each field of a JSON or form body, and one of any other body.
func bodyParams(r *normaliser, body *node) []schemas.ValueShape {
	shape := r.shape(schemaIn(body), 0)
	if len(shape.Fields) > 0 {
		return shape.Fields
	}
	shape.Name, shape.Required = "body", body.get("required").isTrue()
	shape.Description = cmp.Or(body.get("description").text(), shape.Description)
	return []schemas.ValueShape{shape}
}

func addParam(r *normaliser, params []schemas.ValueShape, param schemas.ValueShape, place string) []schemas.ValueShape {
	if fieldAt(params, param.Name) >= 0 {
		r.note("two parameters are called %.40q, so the second has its place in front", param.Name)
		param.Name = place + "_" + param.Name
	}
	return append(params, param)
}

// schemaIn chooses among the media types of a body or a response: JSON, then a form, then any.
func schemaIn(holder *node) *node {
	for _, wanted := range []string{"json", "form", ""} {
		for mediaType, content := range holder.get("content").entries {
			if strings.Contains(mediaType, wanted) && content.get("schema") != nil {
				return content.get("schema")
			}
		}
	}
	return nil
}

// nameFor names an operation without an operationId: GET /pets/{id} is get_pets_by_id.
func nameFor(method, route string) string {
	route = strings.NewReplacer("{", "by_", "}", "").Replace(route)
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(method)+"/"+strings.Trim(route, "/"), "_"), "_")
}

func describe(summary, description string) string {
	summary, description = strings.TrimSpace(summary), strings.TrimSpace(description)
	if description == "" || strings.Contains(description, strings.TrimSuffix(summary, ".")) {
		return cmp.Or(description, summary)
	}
	return strings.TrimSuffix(summary, ".") + ". " + description
}
