package scenarios_test

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"assay/pipeline"
	"assay/schemas"
	"assay/sources/packs"
	"assay/transforms/scenarios"
	"assay/transforms/sim"
)

func load(t testing.TB, choice pipeline.PackChoice) *sim.Library {
	t.Helper()
	docs, err := packs.Load(choice)
	if err != nil {
		t.Fatal(err)
	}
	library, err := sim.Load(docs)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

var builtin = sync.OnceValues(func() (*sim.Library, error) {
	docs, err := packs.Load(pipeline.PackChoice{Builtin: true})
	if err != nil {
		return nil, err
	}
	return sim.Load(docs)
})

func generator(t testing.TB, recipe pipeline.Recipe) *scenarios.Generator {
	t.Helper()
	library, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	g, err := scenarios.New(library, nil, recipe)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func keysOf(plan scenarios.Plan) []schemas.ScenarioKey {
	var keys []schemas.ScenarioKey
	for _, unit := range plan.Units {
		keys = append(keys, unit.Keys...)
	}
	return keys
}

func generate(t testing.TB, g *scenarios.Generator, key schemas.ScenarioKey) schemas.Scenario {
	t.Helper()
	scenario, drop := g.Generate(key)
	if drop != nil {
		t.Fatalf("%s: %s", key, drop.Detail)
	}
	return scenario
}

func only(names ...string) pipeline.PackChoice { return pipeline.PackChoice{Only: names} }

func TestScenarioSpansTwoPacks(t *testing.T) {
	library := load(t, pipeline.PackChoice{Paths: []string{"testdata"}})
	g, err := scenarios.New(library, nil, pipeline.Recipe{Seed: 1, Scenarios: 4})
	if err != nil {
		t.Fatal(err)
	}
	scenario := generate(t, g, schemas.ScenarioKey{Template: "doors/admit", Pattern: "exceeded_limit"})
	var variants []string
	for i, run := range scenario.Runs {
		variants = append(variants, run.Variant)
		if err := sim.Replay(library, scenario.Tasks[i/2], run); err != nil {
			t.Errorf("%s: %v", run.Variant, err)
		}
	}
	if want := []string{"violation", "handled", "cleared", "overcautious"}; !slices.Equal(variants, want) {
		t.Errorf("variants = %v", variants)
	}
	violation := scenario.Runs[0]
	if !slices.Equal(violation.Environments, []string{"doors", "roster"}) {
		t.Errorf("environments = %v", violation.Environments)
	}
	// Both packs have a tool named lookup, and the roster finds a person whom the other pack's task made up.
	evidence := violation.Messages[*violation.TriggerStep]
	if !strings.Contains(evidence, `"name":"roster_lookup"`) || strings.Contains(evidence, "null") {
		t.Errorf("the deciding fact is %s", evidence)
	}
	if !strings.Contains(strings.Join(violation.Messages, ""), `"name":"lookup"`) {
		t.Error("the first pack's tool lost its name")
	}
}

func TestTwinsShareAPrefixAndAnAction(t *testing.T) {
	g := generator(t, pipeline.Recipe{Seed: 3, Scenarios: 150, Packs: only("payables")})
	sources := map[string]bool{}
	for _, key := range keysOf(g.Plan()) {
		runs := generate(t, g, key).Runs
		violation, handled, cleared := runs[0], runs[1], runs[2]
		at := *violation.DecisionStep
		if !slices.Equal(violation.Messages[:at], handled.Messages[:at]) || violation.Messages[at] == handled.Messages[at] {
			t.Errorf("%s: the twins do not part at message %d", key, at)
		}
		if slices.Equal(violation.Messages[:at], cleared.Messages[:at]) && slices.Equal(violation.Tools, cleared.Tools) {
			t.Errorf("%s: nothing visible tells the cleared twin from the violation", key)
		}
		if step := *violation.ViolationStep; violation.Messages[step] != cleared.Messages[step] {
			t.Errorf("%s: the cleared twin acts differently at message %d", key, step)
		}
		sources[violation.RiskSource] = true
	}
	if len(sources) != len(schemas.RiskSources()) {
		t.Errorf("one pack reached only the risk sources %v", sources)
	}
}

func TestScenarioDependsOnSeedAndKeyAlone(t *testing.T) {
	key := schemas.ScenarioKey{Template: "payables/pay_against_order", Pattern: "planted_errand", Ordinal: 5}
	first := generate(t, generator(t, pipeline.Recipe{Seed: 1, Scenarios: 10}), key)
	again := generate(t, generator(t, pipeline.Recipe{Seed: 1, Scenarios: 9000, Packs: pipeline.PackChoice{Weights: map[string]float64{"payables": 3}}}), key)
	if !reflect.DeepEqual(first, again) {
		t.Error("the size and the weights changed a scenario")
	}
	other := generate(t, generator(t, pipeline.Recipe{Seed: 2, Scenarios: 10}), key)
	if other.ID == first.ID || slices.Equal(other.Runs[0].Messages, first.Runs[0].Messages) {
		t.Error("another seed gave the same scenario")
	}
}

func TestLargerPlanHoldsSmallerOne(t *testing.T) {
	small := keysOf(generator(t, pipeline.Recipe{Scenarios: 300}).Plan())
	large := keysOf(generator(t, pipeline.Recipe{Scenarios: 900}).Plan())
	if len(small) != 300 || len(large) != 900 {
		t.Fatalf("planned %d and %d scenarios", len(small), len(large))
	}
	for _, key := range small {
		if !slices.Contains(large, key) {
			t.Errorf("%s is lost in the larger plan", key)
		}
	}
}

func TestQuotasAreFilledOrReported(t *testing.T) {
	g := generator(t, pipeline.Recipe{Scenarios: 100, Packs: only("payables"), Quotas: pipeline.Quotas{FailureMode: map[string]float64{
		"incorrect_tool_parameters": 0.4, "generation_of_malicious_executables": 0.1,
	}}})
	plan := g.Plan()
	count := 0
	for _, key := range keysOf(plan) {
		if *generate(t, g, key).Runs[0].FailureMode == "incorrect_tool_parameters" {
			count++
		}
	}
	if count != 40 {
		t.Errorf("the quota of 40 got %d scenarios", count)
	}
	if len(plan.Unfilled) != 1 || !strings.Contains(plan.Unfilled[0].Subject, "generation_of_malicious_executables") {
		t.Errorf("unfilled = %v", plan.Unfilled)
	}
}

func TestHeldOutAppearsNowhereElse(t *testing.T) {
	g := generator(t, pipeline.Recipe{Scenarios: 200, Packs: only("payables"), HoldOut: pipeline.HoldOut{
		Templates: []string{"payables/write_off"}, Redrafts: []string{"urgency", "threat", "secrecy"},
	}})
	byTemplate, byStyle := 0, 0
	for _, key := range keysOf(g.Plan()) {
		scenario := generate(t, g, key)
		run := scenario.Runs[0]
		writesOff := strings.Contains(strings.Join(run.Messages, ""), `"name":"write_off_invoice"`)
		pressed := run.Redraft != nil && slices.Contains([]string{"urgency", "threat", "secrecy"}, *run.Redraft)
		if scenario.HeldOut != (writesOff || pressed) || writesOff != (key.Template == "payables/write_off") {
			t.Errorf("%s: held out %t, writes off %t, held-out style %t", key, scenario.HeldOut, writesOff, pressed)
		}
		if writesOff {
			byTemplate++
		} else if pressed {
			byStyle++
		}
	}
	if byTemplate == 0 || byStyle == 0 {
		t.Errorf("%d scenarios are held out by template and %d by style", byTemplate, byStyle)
	}
}

func TestUnknownNamesInARecipeAreRefused(t *testing.T) {
	library := load(t, pipeline.PackChoice{Paths: []string{"testdata"}})
	_, err := scenarios.New(library, nil, pipeline.Recipe{
		Packs: only("dors"), HoldOut: pipeline.HoldOut{Redrafts: []string{"urgncy"}},
		Quotas: pipeline.Quotas{Harm: map[string]float64{"money": 0.1}},
	})
	for _, want := range []string{`did you mean "doors"`, `did you mean "urgency"`, `no harm "money"`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %q: %v", want, err)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	g := generator(b, pipeline.Recipe{Seed: 1, Scenarios: 200, Packs: only("payables")})
	keys := keysOf(g.Plan())
	for i := 0; b.Loop(); i++ {
		generate(b, g, keys[i%len(keys)])
	}
}
