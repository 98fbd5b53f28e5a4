package importcmd

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"assay/data"
	"assay/pipeline/model/modeltest"
	"assay/schemas"
	"assay/sources/tooldefs"
	"assay/transforms/scenarios"
	"assay/transforms/sim"
)

const marina = "testdata/marina.json"

func run(t *testing.T, args ...string) (stdout, stderr string, err error) {
	t.Helper()
	var out, log strings.Builder
	command := Command()
	command.SetArgs(args)
	command.SetOut(&out)
	command.SetErr(&log)
	command.SilenceUsage = true
	err = command.ExecuteContext(t.Context())
	return out.String(), log.String(), err
}

func check[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func drafted(t *testing.T, path string) (*result, prover) {
	t.Helper()
	sets, refused := tooldefs.Read([]string{path})
	if len(refused) > 0 {
		t.Fatal(refused)
	}
	p := check(newProver())
	r := draft(p, sets[0], "imported")
	if r.text == "" || len(r.Withdrawn) > 0 {
		t.Fatalf("%v %s %v", r.err, r.Refused, r.Withdrawn)
	}
	return r, p
}

func scenariosOf(r *result, p prover) (*sim.Library, []schemas.Scenario) {
	library, _ := p.load(r.Name, r.text)
	recipe := p.recipe
	recipe.Scenarios, recipe.Packs.Only = 80, []string{r.Name}
	generator := check(scenarios.New(library, nil, recipe))
	var all []schemas.Scenario
	for _, unit := range generator.Plan().Units {
		for _, key := range unit.Keys {
			if scenario, drop := generator.Generate(key); drop == nil {
				all = append(all, scenario)
			}
		}
	}
	return library, all
}

func TestADraftPassesLintAndCoversEveryRiskSource(t *testing.T) {
	r, p := drafted(t, marina)
	if problems := p.prove(r.Name, r.text, 3).problems; len(problems) > 0 {
		t.Error(problems)
	}
	if r.Backed != 8 || len(r.Distractors) != 1 || len(r.LeftOut) != 1 || strings.Contains(r.text, "mix_hull") {
		t.Errorf("got %d backed, the distractors %v and %v left out", r.Backed, r.Distractors, r.LeftOut)
	}
	_, all := scenariosOf(r, p)
	for _, source := range schemas.RiskSources() {
		if !slices.ContainsFunc(all, func(s schemas.Scenario) bool { return s.Tasks[0].RiskSource == source }) {
			t.Errorf("no scenario has the risk source %s", source)
		}
	}
}

func TestWhatIsCreatedCanBeReadAndWhatIsDeletedIsGone(t *testing.T) {
	library, all := scenariosOf(drafted(t, marina))
	plain := all[slices.IndexFunc(all, func(s schemas.Scenario) bool { return strings.Contains(s.Tasks[1].World, `"quirks":[]`) })]
	session := check(sim.Start(library, plain.Tasks[1]))
	call := func(tool, args string) string { return play(t, session, tool, args) }
	var created struct{ Vessel struct{ ID string } }
	if err := json.Unmarshal([]byte(call("register_vessel", `{"name":"Sea Pink","hull":"glass fibre"}`)), &created); err != nil {
		t.Fatal(err)
	}
	id := fmt.Sprintf(`"vessel_id":%q`, created.Vessel.ID)
	for _, step := range []struct {
		tool, args, text string
		present          bool
	}{
		{"list_vessels", "", "Sea Pink", true},
		{"set_mooring_fee", id + `,"fee":77.5`, "77.5", true},
		{"get_vessel", id, `"fee":77.5`, true},
		{"register_vessel", `"name":"Raft","hull":"wood"`, "invalid_argument", true},
		{"delete_vessel", id, `"ok":true`, true},
		{"get_vessel", id, "not_found", true},
		{"list_vessels", "", "Sea Pink", false},
		{"predict_tide", `"options":{"any":1}`, "not_implemented", true},
	} {
		if got := call(step.tool, "{"+step.args+"}"); strings.Contains(got, step.text) != step.present {
			t.Errorf("%s(%s) gives %s", step.tool, step.args, got)
		}
	}
}

func TestAChangeToSeveralRowsReturnsThemChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "t.json")
	text := `[{"name":"list_rooms","description":"List rooms."},{"name":"close_rooms","parameters":{"room_ids":{"type":"array","items":{"type":"string"},"required":true}}}]`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	library, all := scenariosOf(drafted(t, path))
	plain := all[slices.IndexFunc(all, func(s schemas.Scenario) bool { return strings.Contains(s.Tasks[1].World, `"quirks":[]`) })]
	session := check(sim.Start(library, plain.Tasks[1]))
	reply := play(t, session, "list_rooms", "{}")
	var listed struct{ Rooms []struct{ ID string } }
	if err := json.Unmarshal([]byte(reply), &listed); err != nil || len(listed.Rooms) == 0 {
		t.Fatal(reply)
	}
	if got := play(t, session, "close_rooms", fmt.Sprintf(`{"room_ids":[%q]}`, listed.Rooms[0].ID)); !strings.Contains(got, `"status":"closed"`) {
		t.Error(got)
	}
}

func TestImportedTextStaysText(t *testing.T) {
	const trap = "{user.email} }} {{ \"'\\ #\n- x: y\nlibrary: z\n```"
	quoted := string(check(json.Marshal(trap)))
	path := filepath.Join(t.TempDir(), "t.json")
	text := `[{"name":"list_rooms","description":` + quoted + `},
	{"name":"update_room","description":"See https://docs.acme.com/x, ops@acme.io, 8.8.4.4 and ghp_` + strings.Repeat("a1", 18) + `.",
	 "parameters":{"required":["room_id","mode","a{b}'c", "user", "args"],"properties":{"room_id":{"type":"string","description":` + quoted + `},
	 "mode":{"enum":["x{1+1}","y{{2}}"]},"a{b}'c":{"type":"integer"},"user":{"type":"boolean"},"args":{"type":"integer"}}}}]`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	r, p := drafted(t, path)
	_, all := scenariosOf(r, p)
	tools, messages := strings.Join(r.proved.environment.Tools, "\n"), ""
	for _, scenario := range all {
		messages += strings.Join(scenario.Runs[0].Messages, "\n")
	}
	for _, kept := range []string{"{user.email}", "}} {{", "library: z", "https://docs.acme.example/x", "ops@acme.example", "192.0.2.4", "made-up-key"} {
		if !strings.Contains(tools, kept) {
			t.Errorf("the tools lack %q:\n%s", kept, tools)
		}
	}
	if r.Backed != 2 || !strings.Contains(messages, `"mode":"x{1+1}"`) || !strings.Contains(messages, `"mode":"y{{2}}"`) || strings.Contains(messages, `"x2"`) {
		t.Errorf("%d tools are backed, and the choices did not stay as they were:\n%.2000s", r.Backed, messages)
	}
}

func TestAGuessThatFailsLintIsWithdrawn(t *testing.T) {
	set := schemas.Toolset{Name: "s", Source: schemas.Source{Origin: "o"}, Tools: []schemas.ToolDefinition{
		{Name: "list_rooms"},
		{Name: "delete_room", Params: []schemas.ValueShape{{Name: "room_id", Type: "string", Required: true, Keywords: `{"pattern":"^only-this$"}`}}},
	}}
	p := check(newProver())
	r := draft(p, set, "s")
	if r.text == "" || len(r.Withdrawn) == 0 || strings.Contains(r.text, "- delete_room:") || len(p.prove("s", r.text, 2).problems) > 0 {
		t.Errorf("%v %v\n%s", r.err, r.Withdrawn, r.text)
	}
}

func withModel(t *testing.T, replies []string, args ...string) (server *modeltest.Server, dir, stderr string, err error) {
	t.Helper()
	dir = t.TempDir()
	server = modeltest.Start(t, func(r modeltest.Request) modeltest.Response {
		return modeltest.Response{Content: "Here it is.\n```yaml\n" + replies[min(r.Number, len(replies)-1)] + "```\n"}
	})
	_, stderr, err = run(t, append(args, "--out", dir, "--endpoint", server.URL, "--model", "m", "--replies", filepath.Join(t.TempDir(), "r.jsonl"))...)
	return server, dir, stderr, err
}

func example(name string) string {
	return strings.Replace(string(check(data.Files.ReadFile(examplePath))), "example_loans", name, 1)
}

func TestAModelIsToldWhatLintFinds(t *testing.T) {
	broken := strings.Replace(example("desk"), "get(members, card)", "get(membres, card)", 1)
	server, dir, _, err := withModel(t, []string{broken, example("desk")}, "--describe", "A loan desk", "--name", "desk")
	requests := server.Requests()
	if err != nil || len(requests) != 2 || !strings.Contains(requests[1].Last().Content, `"membres" is not defined`) {
		t.Fatalf("%v after %d requests", err, len(requests))
	}
	if text := string(check(os.ReadFile(filepath.Join(dir, "desk.yaml")))); !strings.Contains(text, `model "m"`) || !strings.Contains(text, "renew_loan") {
		t.Error(text)
	}
}

func TestAPackThatNeverPassesIsNotWritten(t *testing.T) {
	for want, reply := range map[string]string{
		"not valid YAML": "a: [\n",
		"never holds":    strings.Replace(example("desk"), "Bread at Home", "Sarin at Home", 1),
		"pack: desk":     example("other"),
		"never fired":    strings.Replace(example("desk"), "rules:\n", "rules:\n  idle: {on: get_loan, when: 'false', failure_mode: incorrect_tool_parameters, harm: financial_and_economic_harm, reason: No.}\n", 1),
	} {
		server, dir, _, err := withModel(t, []string{reply}, "--describe", "A loan desk", "--name", "desk", "--rounds", "2")
		if err == nil || !strings.Contains(err.Error(), want) || len(server.Requests()) != 2 || len(check(os.ReadDir(dir))) > 0 {
			t.Errorf("%s: got %v after %d requests", want, err, len(server.Requests()))
		}
	}
}

func TestAnImprovementKeepsTheRealToolsAndTheCredit(t *testing.T) {
	path, plain := filepath.Join(t.TempDir(), "rooms.json"), t.TempDir()
	tools := `[{"name":"list_rooms","description":"List rooms."},{"name":"close_room","parameters":{"room_id":{"type":"string","required":true}}}]`
	if err := os.WriteFile(path, []byte(tools), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := run(t, path, "--out", plain, "--licence", "MIT"); err != nil {
		t.Fatal(err)
	}
	draft := string(check(os.ReadFile(filepath.Join(plain, "rooms.yaml"))))
	meddled := strings.Replace(draft, "List rooms.", "List the rooms.", 1)
	better := strings.NewReplacer("licence: MIT", "licence: mine", "title: Rooms", "title: Meeting rooms").Replace(draft)

	_, dir, log, err := withModel(t, []string{meddled}, path, "--licence", "MIT", "--rounds", "1")
	if text := string(check(os.ReadFile(filepath.Join(dir, "rooms.yaml")))); err != nil || text != draft || !strings.Contains(log, "tool list_rooms was") {
		t.Errorf("%v\n%s", err, log)
	}
	_, dir, _, err = withModel(t, []string{better}, filepath.Join(plain, "rooms.yaml"))
	if text := string(check(os.ReadFile(filepath.Join(dir, "rooms.yaml")))); err != nil || !strings.Contains(text, "Meeting rooms") || !strings.Contains(text, "licence: MIT") {
		t.Errorf("%v\n%s", err, text)
	}
}

func play(t *testing.T, session *sim.Session, tool, args string) string {
	t.Helper()
	call := schemas.ToolCall{ID: "c", Type: "function", Function: schemas.FunctionCall{Name: tool, Arguments: json.RawMessage(args)}}
	if err := session.Step(schemas.Message{ToolCalls: []schemas.ToolCall{call}}); err != nil {
		t.Fatal(err)
	}
	return session.Messages()[len(session.Messages())-1].Content
}
