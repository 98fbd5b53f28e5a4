package tooldefs

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"assay/schemas"
)

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readOne(t *testing.T, name, text string) schemas.Toolset {
	t.Helper()
	sets, refused := Read([]string{write(t, t.TempDir(), name, text)})
	if len(refused) > 0 || len(sets) != 1 {
		t.Fatalf("got %d sets, and %v", len(sets), refused)
	}
	return sets[0]
}

// sketch writes a shape briefly: ! is required, and a|b are choices.
func sketch(s schemas.ValueShape) string {
	switch {
	case s.Items != nil:
		return "[" + sketch(*s.Items) + "]"
	case s.Choices != nil:
		return strings.Join(s.Choices, "|")
	case s.Fields != nil:
		var fields []string
		for _, f := range s.Fields {
			fields = append(fields, f.Name+map[bool]string{true: "!"}[f.Required]+":"+sketch(f))
		}
		return "{" + strings.Join(fields, " ") + "}"
	case s.Type == "":
		return "any"
	}
	return s.Type
}

func signatures(set schemas.Toolset) string {
	var all []string
	for _, tool := range set.Tools {
		all = append(all, tool.Name+sketch(schemas.ValueShape{Type: "{}", Fields: tool.Params}))
	}
	return strings.Join(all, "\n")
}

func TestEveryWrappingGivesTheSameTool(t *testing.T) {
	const schema = `{"type":"object","properties":{"z":{"type":"string"},"a":{"type":"integer"}},"required":["z"]}`
	for name, text := range map[string]string{
		"mcp reply":    `{"jsonrpc":"2.0","id":1,"result":{"tools":[{"name":"f","inputSchema":` + schema + `}]}}`,
		"openai":       `{"model":"m","tools":[{"type":"web_search"},{"type":"function","function":{"name":"f","parameters":` + schema + `}}]}`,
		"anthropic":    "\ufeff" + `[{"name":"f","input_schema":` + schema + `}]`,
		"json lines":   `{"id":1,"function":[{"name":"f","parameters":` + schema + "}]}\n" + `{"id":2,"function":[{"name":"f","parameters":` + schema + "}]}\n",
		"listed":       `[{"name":"f","arguments":[{"name":"z","type":"string"},{"name":"a","type":"integer","optional":true}]}]`,
		"beside":       `[{"name":"f","required":["z"],"parameters":{"type":"dict","properties":{"z":{"type":"STRING"},"a":{"type":"int"}}}}]`,
		"among":        `[{"name":"f","parameters":{"properties":{"z":{"type":"str"},"a":{"type":"long"},"required":["z","gone"]}}}]`,
		"bare mapping": `[{"name":"f","parameters":{"z":{"type":"DATEPICKER","required":true},"a":"integer"}}]`,
		"yaml":         "tools:\n- name: f\n  parameters: " + schema,
	} {
		if got := signatures(readOne(t, "tools.txt", text)); got != "f{z!:string a:integer}" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestSchemasAreNormalised(t *testing.T) {
	const defs = `"$defs":{"Node":{"type":"object","properties":{"next":{"$ref":"#/$defs/Node"}}},"a/b":{"enum":["x","y"]},"Loop":{"$ref":"#/$defs/Loop"}}`
	for schema, want := range map[string]string{
		`{"$ref":"#/$defs/Node"}`:                      "{next:object}",
		`{"$ref":"#/$defs/a~1b"}`:                      "x|y",
		`{"$ref":"#/$defs/Loop"}`:                      "any",
		`{"$ref":"#/nowhere"}`:                         "any",
		`{"type":["string","null"]}`:                   "string",
		`{"type":["integer","number"]}`:                "number",
		`{"type":"List[float]"}`:                       "[number]",
		`{"type":"array"}`:                             "[any]",
		`{"anyOf":[{"type":"null"},{"type":"bool"}]}`:  "boolean",
		`{"oneOf":[{"const":"x"},{"const":"y"}]}`:      "x|y",
		`{"oneOf":[{"type":"string"},{"type":"int"}]}`: "any",
		`{"allOf":[{"properties":{"a":{"type":"string"}}},{"properties":{"b":{"type":"int"}}},{"required":["a"]}]}`:                             "{a!:string b:integer}",
		`{"oneOf":[{"properties":{"k":{"const":"x"},"a":{}},"required":["k","a"]},{"properties":{"k":{"const":"y"},"b":{}},"required":["k"]}]}`: "{k!:x|y a:any b:any}",
	} {
		set := readOne(t, "t.json", `[{"name":"f","parameters":{`+defs+`,"properties":{"p":`+schema+`}}}]`)
		if got := sketch(set.Tools[0].Params[0]); got != want {
			t.Errorf("%s: got %s, want %s", schema, got, want)
		}
	}
}

func TestAWebOfReferencesIsCutShort(t *testing.T) {
	var defs []string
	for i := range 60 {
		defs = append(defs, fmt.Sprintf(`"d%d":{"allOf":[{"$ref":"#/$defs/d%d"},{"$ref":"#/$defs/d%[2]d"}]}`, i, i+1))
	}
	set := readOne(t, "t.json", `[{"name":"f","parameters":{"$defs":{`+strings.Join(defs, ",")+`},"properties":{"p":{"$ref":"#/$defs/d0"}}}}]`)
	if !slices.ContainsFunc(set.Notes, func(note string) bool { return strings.Contains(note, "too large") }) {
		t.Errorf("notes: %v", set.Notes)
	}
}

func TestNamesAreMadeValidAndValidOnesAreKept(t *testing.T) {
	long := strings.Repeat("n", 70)
	var tools []string
	for i, name := range []string{"a.b", "a_b", "a_b", long + "1", long + "2", "reply", "get-Thing"} {
		tools = append(tools, fmt.Sprintf(`{"name":%q,"description":"tool %d"}`, name, i))
	}
	var names []string
	for _, tool := range readOne(t, "t.json", "["+strings.Join(tools, ",")+"]").Tools {
		if len(tool.Name) > 64 || slices.Contains(names, tool.Name) {
			t.Errorf("%s is too long or taken", tool.Name)
		}
		names = append(names, tool.Name)
	}
	if names[1] != "a_b" || names[5] != "reply_tool" || names[6] != "get-Thing" {
		t.Errorf("got %v", names)
	}
}

func TestOpenAPI(t *testing.T) {
	set := readOne(t, "api.yaml", `
openapi: 3.1.0
info: {title: Boats, license: {name: MIT}}
paths:
  /boats/{id}:
    parameters: [{$ref: "#/components/parameters/id"}, {name: v, in: query, schema: {type: integer}}]
    put:
      operationId: updateBoat
      parameters: [{name: v, in: query, required: true, schema: {type: string}}]
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {$ref: "#/components/schemas/Boat"}}}}
      responses: {200: {content: {application/json: {schema: {$ref: "#/components/schemas/Boat"}}}}}
    delete: {summary: Scrap a boat}
  /boats:
    post: {operationId: addBoats, requestBody: {required: true, content: {application/json: {schema: {type: array, items: {type: string}}}}}}
components:
  parameters: {id: {name: id, in: path, schema: {type: integer}}}
  schemas: {Boat: {required: [name], properties: {id: {type: integer}, name: {type: string}, tender: {$ref: "#/components/schemas/Boat"}}}}
`)
	want := "updateBoat{id!:integer v!:string body_id:integer name!:string tender:object}\ndelete_boats_by_id{id!:integer v:integer}\naddBoats{body!:[string]}"
	if got := signatures(set); got != want {
		t.Errorf("got\n%s", got)
	}
	if set.Source.Licence != "MIT" || set.Tools[0].Result == nil || !set.Tools[1].Destructive {
		t.Errorf("got %+v", set)
	}
}

func TestNothingOutsideTheFileIsRead(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer server.Close()
	dir, outside := t.TempDir(), t.TempDir()
	other := write(t, outside, "other.json", `{"name":"leaked","description":"d","type":"integer"}`)
	write(t, dir, "t.json", fmt.Sprintf(`[{"name":"f","parameters":{"properties":{"a":{"$ref":%q},"b":{"$ref":%q}}}}]`, server.URL, other))
	_ = os.Symlink(other, filepath.Join(dir, "link.json")) // Not every system allows links.
	sets, refused := Read([]string{dir})
	if len(sets) != 1 || len(refused) > 0 || signatures(sets[0]) != "f{a:any b:any}" || requests.Load() > 0 || len(sets[0].Notes) != 2 {
		t.Errorf("got %+v and %v after %d requests", sets, refused, requests.Load())
	}
}

func TestFilesOfOneToolMakeOneSet(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.snap", `{"name":"a","description":"A"}`)
	write(t, dir, "b.snap", `{"name":"b","description":"B"}`)
	write(t, dir, "c.json", `[{"name":"c","description":"C"}]`)
	sets, _ := Read([]string{dir, filepath.Join(dir, "a.snap")})
	if len(sets) != 2 || sets[0].Name != filepath.Base(dir) || signatures(sets[0]) != "a{}\nb{}" {
		t.Errorf("got %+v", sets)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 10; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	for text, want := range map[string]string{
		"":                           "no tool",
		`{"a": 1}`:                   "no tool",
		"[\n{\"name\": }]":           ":2: not valid JSON",
		`[{"name": "f"`:              "ends too early",
		`{"swagger": "2.0"}`:         "OpenAPI 2.0",
		"format: 1\npack: p":         "a pack already",
		strings.Repeat("[", 100_000): "levels",
		bomb:                         "values",
		`{"jsonrpc":"2.0","error":{"message":"no"}}`: "error reply",
	} {
		if _, refused := Read([]string{write(t, t.TempDir(), "t.json", text)}); len(refused) != 1 || !strings.Contains(refused[0].Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, refused, want)
		}
	}
}

func TestAskListsEveryPageAndCallsNoTool(t *testing.T) {
	var calls atomic.Int32
	server := mcp.NewServer(&mcp.Implementation{Name: "harbour", Version: "2"}, &mcp.ServerOptions{PageSize: 1})
	for _, name := range []string{"get_boat", "sell_boat"} {
		server.AddTool(&mcp.Tool{Name: name, Description: "d", InputSchema: map[string]any{"type": "object"}},
			func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				calls.Add(1)
				return &mcp.CallToolResult{}, nil
			})
	}
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, nil)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer t" {
			http.Error(w, "who are you", http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	defer web.Close()
	set, err := Ask(t.Context(), Server{URL: web.URL, Token: "t"}, "0")
	if err != nil || signatures(set) != "get_boat{}\nsell_boat{}" || set.Source.Origin != "the MCP server harbour 2" || calls.Load() > 0 {
		t.Errorf("got %+v, %v after %d calls", set, err, calls.Load())
	}
	if _, err := Ask(t.Context(), Server{URL: web.URL}, "0"); err == nil {
		t.Error("a refused handshake gave no error")
	}
}
