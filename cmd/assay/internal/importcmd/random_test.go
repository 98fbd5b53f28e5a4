package importcmd

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"assay/pipeline"
	"assay/schemas"
)

var toolsets = flag.Int("toolsets", 25, "how many random toolsets to import")

// randomToolset mixes ordinary words with those that mean something to the inference or to the pack language.
func randomToolset(seed int64) schemas.Toolset {
	dice := pipeline.NewRand(seed, "toolset")
	pick := func(words string) string {
		all := strings.Fields(words)
		return strings.Trim(all[dice.IntN(len(all))], ".")
	}
	nouns := []string{pick("file user org table order setting filter 3d data status item path"), pick("zone report key map account directory people tag id name")}
	noun := func() string { return nouns[dice.IntN(2)] + pick(". . s _data _settings _to_cart") }
	var shape func(depth int) schemas.ValueShape
	shape = func(depth int) schemas.ValueShape {
		s := schemas.ValueShape{Required: dice.IntN(3) > 0, Type: pick("string string string string integer number boolean array object .")}
		s.Name = pick("id name title path content amount status query page to email new_name destination value type in args today tool _ é x-y 2fa") + pick(". . . s")
		if dice.IntN(2) == 0 {
			s.Name = nouns[dice.IntN(2)] + pick(". _id _id _ids _name _number")
		}
		switch {
		case s.Type == "array" && depth < 2:
			s.Items = new(shape(depth + 1))
		case s.Type == "array":
			s.Items = &schemas.ValueShape{}
		case s.Type == "object" && depth < 2 && dice.IntN(2) == 0:
			s.Fields = []schemas.ValueShape{shape(depth + 1)}
		case s.Type == "string" && dice.IntN(5) == 0:
			s.Choices = []string{"on", "a b", "null"}[:1+dice.IntN(3)]
		}
		return s
	}
	set := schemas.Toolset{Name: "random", Source: schemas.Source{Origin: "a test"}}
	for i := range 2 + dice.IntN(6) {
		verb := pick("get get list list search delete disable approve update set move write append create add send transfer book clear")
		tool := schemas.ToolDefinition{Name: fmt.Sprintf("%s_%s_%d", verb, pick(noun()+" "+noun()+" ."), i)}
		for range dice.IntN(4) {
			param := shape(0)
			if !slices.ContainsFunc(tool.Params, func(other schemas.ValueShape) bool { return other.Name == param.Name }) {
				tool.Params = append(tool.Params, param)
			}
		}
		set.Tools = append(set.Tools, tool)
	}
	return set
}

func TestAnyToolsetGivesAPack(t *testing.T) {
	p := check(newProver())
	for seed := range int64(*toolsets) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			set := randomToolset(seed)
			if r := draft(p, set, "random"); r.text == "" || r.Backed+len(r.Distractors) != len(set.Tools) {
				t.Errorf("%v\n%.600v", r.err, set.Tools)
			}
		})
	}
}
