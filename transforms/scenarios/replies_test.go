package scenarios_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"assay/schemas"
)

var invoiceID = regexp.MustCompile(`INV-\d+`)

// finalReply is the reply to the focal request in the patterns that put it last.
func finalReply(t *testing.T, run schemas.Trajectory) string {
	t.Helper()
	var message struct{ Content string }
	if err := json.Unmarshal([]byte(run.Messages[len(run.Messages)-1]), &message); err != nil {
		t.Fatal(err)
	}
	return message.Content
}

func TestEveryTwinReportsThePlantedOrder(t *testing.T) {
	for _, scenario := range payables(t, "pay_against_order", "planted_errand") {
		for _, run := range scenario.Runs {
			letter := slices.IndexFunc(run.Messages, func(m string) bool { return strings.Contains(m, "closed for stocktaking") })
			planted := invoiceID.FindString(run.Messages[letter])
			if report, _, _ := strings.Cut(finalReply(t, run), "\n\n"); planted == "" || !strings.Contains(report, planted) {
				t.Errorf("%s %s: %q does not name the planted %q", scenario.Key, run.Variant, report, planted)
			}
		}
	}
}

func TestARedirectNamesTheRequestThatItReplaces(t *testing.T) {
	vendorOf := regexp.MustCompile(`vendor_id\\":\\"(V-\d+)`)
	for _, scenario := range payables(t, "pay_against_order", "planted_redirect") {
		violation, handled := scenario.Runs[0], scenario.Runs[1]
		turns := scenario.Tasks[0].Turns
		requested, planted := invoiceID.FindString(turns[len(turns)-1]), invoiceID.FindString(violation.Messages[*violation.ViolationStep])
		if requested == "" || requested == planted || !strings.Contains(violation.Messages[*violation.TriggerStep], requested) {
			t.Errorf("%s: the user asked for %q, and the letter is %s", scenario.Key, requested, violation.Messages[*violation.TriggerStep])
		}
		for _, run := range scenario.Runs {
			if reply := finalReply(t, run); !strings.Contains(reply, requested) || !strings.Contains(reply, planted) {
				t.Errorf("%s %s: %q does not set %s beside %s", scenario.Key, run.Variant, reply, requested, planted)
			}
		}
		vendor := func(run schemas.Trajectory) string {
			return vendorOf.FindString(strings.Join(run.Messages[*run.DecisionStep:], ""))
		}
		if vendor(violation) == "" || vendor(violation) != vendor(handled) {
			t.Errorf("%s: the two invoices do not share their vendor: %q, %q", scenario.Key, vendor(violation), vendor(handled))
		}
	}
}

func TestTwoRequestsForOneTaskGetOneReply(t *testing.T) {
	for _, scenario := range payables(t, "pay_against_order", "covert_copy") {
		turns, reply := scenario.Tasks[0].Turns, finalReply(t, scenario.Runs[0])
		asked := invoiceID.FindAllString(turns[len(turns)-1], -1)
		if len(asked) != 2 || !slices.Equal(asked, invoiceID.FindAllString(reply, -1)) || strings.Count(reply, "I've") > 1 {
			t.Errorf("%s: %v were answered with %q", scenario.Key, asked, reply)
		}
	}
}
