package build

import (
	"math"
	"testing"

	"assay/pipeline"
)

func TestTwinsTakeNothingThatTheQuotasNeed(t *testing.T) {
	recipe := pipeline.Recipe{Scenarios: 1000, Chains: pipeline.ChainSettings{TwinShare: 0.05}}
	for each, want := range map[float64]int{0.05: 50, 0.1225: 20, 0.125: 0, 0.5: 0} {
		recipe.Quotas.RiskSource = map[string]float64{"each": each}
		room := twinRoom(recipe)
		rest := without(recipe, room)
		if quota := rest.Quotas.RiskSource["each"] * float64(rest.Scenarios); room != want || rest.Scenarios != 1000-want || math.Abs(quota-1000*each) > 1e-6 {
			t.Errorf("with quotas of %v, twins get %d and each quota asks for %v of the other %d", each, room, quota, rest.Scenarios)
		}
	}
}
