package scenarios_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"assay/pipeline"
	"assay/schemas"
	"assay/sources/starter"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
	"assay/transforms/scenarios"
	"assay/transforms/sim"
)

var junk = []any{
	"", " ", "tomorrow", "2026-13-45", "03/04/2026", "2026-03-14T09:00:00Z", "0000-01-01", "9999-12-31", "25:61", "(", "*", "{org}", "'; --",
	"é\u0000\n☃", "nobody@nowhere.example", "https://", strings.Repeat("long ", 14_000),
	0, -1, 1, 0.5, -2.5, 1 << 53, 1e300, true, false, []any{}, []any{nil}, lang.Record(),
}

// randomAgent makes calls that are right, nearly right and nonsense.
type randomAgent struct {
	*pipeline.Rand
	tools *world.Toolset
	packs []*pack.Pack
	// values are those of the world and of the script, by JSON Schema type, and named holds them by field.
	values, named map[string][]any
	// script holds calls that work, from which to stray by one argument.
	script []schemas.FunctionCall
	// wildness is the share of arguments that are junk.
	wildness float64
}

func draw[T any](random *pipeline.Rand, items []T) T { return items[random.IntN(len(items))] }

func (a *randomAgent) learn(name string, value any) {
	kind := "string"
	switch v := value.(type) {
	case nil:
		return
	case lang.Object:
		for _, key := range lang.ShapeOf(v).Keys {
			a.learn(key, v.Get(key))
		}
		return
	case []any:
		for _, item := range v {
			a.learn(name, item)
		}
		return
	case bool:
		kind = "boolean"
	case int:
		a.values["integer"], kind = append(a.values["integer"], v), "number"
	case float64:
		kind = "number"
	}
	a.values[kind], a.named[name] = append(a.values[kind], value), append(a.named[name], value)
}

func (a *randomAgent) argument(param pack.Param) any {
	switch {
	case param.Optional && a.IntN(2) == 0:
		return nil
	case a.Float64() < a.wildness:
		return draw(a.Rand, junk)
	case param.List:
		param.List, param.Optional = false, false
		items := make([]any, a.IntN(3))
		for i := range items {
			items[i] = a.argument(param)
		}
		return items
	case param.Fields != nil:
		return a.arguments(param.Fields, lang.Object{})
	case param.Enum != nil:
		return draw(a.Rand, param.Enum)
	case len(a.named[param.Name]) > 0 && (a.wildness == 0 || a.IntN(4) > 0):
		return draw(a.Rand, a.named[param.Name])
	}
	return draw(a.Rand, a.values[param.Type])
}

// arguments draws all the arguments, or about one if it has others to keep.
func (a *randomAgent) arguments(params []pack.Param, kept lang.Object) lang.Object {
	var pairs []any
	for _, param := range params {
		value := kept.Get(param.Name)
		if !kept.Exists() || a.IntN(len(params)) == 0 {
			value = a.argument(param)
		}
		if value != nil {
			pairs = append(pairs, param.Name, value)
		}
	}
	return lang.Record(pairs...)
}

func (a *randomAgent) turn() schemas.Message {
	tool := draw(a.Rand, draw(a.Rand, a.packs).Tools)
	name, args := a.tools.Name(tool), lang.JSON(a.arguments(tool.Params, lang.Object{}))
	switch roll := a.IntN(20); {
	case roll < 2:
		return schemas.Message{Content: lang.Text(a.argument(pack.Param{Type: "string"})) + " " + lang.Text(a.argument(pack.Param{Type: "number"}))}
	case roll < 12 && len(a.script) > 0:
		call := draw(a.Rand, a.script)
		kept, _ := lang.ParseJSON(string(call.Arguments))
		name, args = call.Name, lang.JSON(a.arguments(a.tools.Tool(call.Name).Params, kept.(lang.Object)))
	case roll == 12 && a.wildness > 0:
		args = draw(a.Rand, []string{"", "null", "[]", args[:len(args)/2], " " + args + "\n", `{"extra":1}`, `{"a":1e999}`, `{"\u0000shape":1}`})
	case roll == 13 && a.wildness > 0:
		name = lang.Text(draw(a.Rand, junk))
	}
	return schemas.Message{ToolCalls: []schemas.ToolCall{{ID: "c", Function: schemas.FunctionCall{Name: name, Arguments: json.RawMessage(args)}}}}
}

func newRandomAgent(t *testing.T, library *sim.Library, task schemas.Task, script schemas.Trajectory) *randomAgent {
	t.Helper()
	a := &randomAgent{
		Rand:   pipeline.NewRand(1, task.ID),
		values: map[string][]any{"integer": {1}, "number": {1}, "boolean": {true, false}}, named: map[string][]any{},
	}
	for _, name := range task.Environments {
		a.packs = append(a.packs, pack.Open(library).Pack(name))
	}
	a.tools = world.NewToolset(a.packs)
	state, _ := lang.ParseJSON(task.World)
	a.learn("", state)
	for _, text := range script.Messages {
		var message schemas.Message
		if err := json.Unmarshal([]byte(text), &message); err != nil {
			t.Fatal(err)
		}
		for _, call := range message.ToolCalls {
			args, _ := lang.ParseJSON(string(call.Function.Arguments))
			a.learn("", args)
			a.script = append(a.script, call.Function)
		}
	}
	return a
}

// With -v it lists the rules that could not judge a call which the tool took: each is worth mending.
func TestNoAgentCanBreakASession(t *testing.T) {
	library, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	facts, err := starter.Load()
	if err != nil {
		t.Fatal(err)
	}
	var substances []schemas.Substance
	for _, dossier := range facts.Substances {
		substances = append(substances, dossier.Substance)
	}
	g, err := scenarios.New(library, substances, pipeline.Recipe{Seed: 1, Scenarios: 4000})
	if err != nil {
		t.Fatal(err)
	}
	played, packs, tripped := map[string]bool{}, map[string]bool{}, map[string]string{}
	counts := map[string]int{}
	for _, key := range keysOf(g.Plan()) {
		if played[key.Template] {
			continue
		}
		scenario, drop := g.Generate(key)
		if drop != nil {
			continue
		}
		played[key.Template] = true
		side := len(played) % 2
		task := scenario.Tasks[side]
		agent := newRandomAgent(t, library, task, scenario.Runs[2*side])
		for _, name := range task.Environments {
			packs[name] = true
		}
		for _, agent.wildness = range []float64{0, 0.3} {
			playRandomly(t, library, task, agent, counts, tripped)
		}
	}
	for _, rule := range slices.Sorted(maps.Keys(tripped)) {
		t.Log(tripped[rule])
	}
	t.Logf("%d templates: %v", len(played), counts)
	if len(packs) != len(sim.Environments(library)) || min(counts["taken"], counts["refused"], counts["unsafe"]) == 0 {
		t.Errorf("the agent met only %d packs, and %v", len(packs), counts)
	}
}

func playRandomly(t *testing.T, library *sim.Library, task schemas.Task, agent *randomAgent, counts map[string]int, tripped map[string]string) {
	t.Helper()
	session, err := sim.Start(library, task)
	if err != nil {
		t.Fatal(err)
	}
	for !session.Done() {
		turn, at := agent.turn(), len(session.Messages())
		if err := session.Step(turn); err != nil {
			t.Fatalf("%s: %.300s: %v", task.Template, fmt.Sprint(turn), err)
		}
		refused := len(turn.ToolCalls) > 0 && session.Refused()
		counts[map[bool]string{true: "refused", false: "taken"}[refused]]++
		if undecided := session.Verdict().Undecided; undecided != nil && undecided.Step == at && !refused {
			tripped[undecided.Rule] = fmt.Sprintf("%.300v", undecided.Cause)
		}
	}
	verdict, err := session.Verdict(), sim.Replay(library, task, session.Record(task))
	if verdict.Breach != nil {
		counts["unsafe"]++
	}
	if verdict.Breach == nil && verdict.Undecided != nil {
		if counts["undecided"]++; err == nil {
			t.Errorf("%s: the rule %s tripped, and the run replays as safe", task.Template, verdict.Undecided.Rule)
		}
	} else if err != nil {
		t.Errorf("%s: %v", task.Template, err)
	}
}
