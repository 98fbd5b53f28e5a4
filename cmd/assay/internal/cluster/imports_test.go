package cluster

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// The SDK is slow to compile, so users of the library and the other commands' tests are spared it.
func TestOnlyTheProgramItselfNeedsTheTemporalSDK(t *testing.T) {
	listed, err := exec.Command("go", "list", "-f", `{{range .Deps}}{{if eq . "go.temporal.io/sdk/client"}}{{$.ImportPath}}{{end}}{{end}}`, "assay/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Fields(string(listed)); !slices.Equal(got, []string{"assay/cmd/assay", "assay/cmd/assay/internal/cluster"}) {
		t.Errorf("these import it: %v", got)
	}
}
