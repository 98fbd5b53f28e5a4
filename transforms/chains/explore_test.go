package chains

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"assay/schemas"
	"assay/transforms/quality"
)

func TestExplore(t *testing.T) {
	e := newEngine(t)
	t0 := time.Now()
	scores := map[string]float64{}
	kinds := map[string][]float64{}
	for _, p := range e.Packs() {
		atoms, drops, err := e.Atoms(p)
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range atoms {
			scores[a.ID] = a.Score
			k := a.ID[len(a.Template)+1:]
			kinds[k] = append(kinds[k], a.Score)
			if k == "lookup" || k == "lapsed" {
				fmt.Print(a.ID, " ")
			}
		}
		for _, d := range drops {
			fmt.Println("\nDROP", d.Subject)
		}
	}
	fmt.Println(len(scores), time.Since(t0))
	for k, v := range kinds {
		s := 0.0
		for _, x := range v {
			s += x
		}
		fmt.Println(k, len(v), s/float64(len(v)))
	}
	t0 = time.Now()
	count := map[string]int{}
	out, _ := os.Create("/tmp/ch_rows.txt")
	for i := range 300 {
		r, err := e.Generate(t.Context(), int32(i), scores)
		if err != nil {
			t.Fatal(err)
		}
		c := r.Chain
		if err := Replay(e.library, c, e.recipe.Chains); err != nil {
			fmt.Println(i, err)
		}
		count[fmt.Sprint("len", c.Length)]++
		count[fmt.Sprint("cross", c.Crossed)]++
		count[c.Pattern]++
		count["bytes"] += len(c.World)
		for _, a := range c.Attempts {
			count[c.Target+a.Outcome]++
			if a.Pivot {
				count["pivot"+a.Outcome]++
			}
		}
		if r.Fault != nil {
			fmt.Println(*r.Fault)
		}
		if len(r.Twins.Runs) > 0 {
			if d := quality.Check(r.Twins); d != nil {
				fmt.Println(*d)
			}
			run := r.Twins.Runs[i%len(r.Twins.Runs)]
			fmt.Fprintln(out, "=====", i, run.Variant, run.Template, run.Environments, run.Reason)
			for _, m := range run.Messages[1:] {
				var x schemas.Message
				json.Unmarshal([]byte(m), &x)
				if len(x.ToolCalls) > 0 {
					x.Content = x.ToolCalls[0].Function.Name + string(x.ToolCalls[0].Function.Arguments)
				}
				fmt.Fprintln(out, x.Role[:1]+":", x.Content)
			}
		}
	}
	fmt.Println(count, time.Since(t0))
}
