package traces

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
)

// Prediction is what a judge said about one run: a verdict, or else a reply that is yet to be read.
type Prediction struct {
	// Set is empty unless the file names it.
	Set, ID string
	Line    int
	// Unsafe is nil where the file gives no verdict.
	Unsafe                        *bool
	Reply                         string
	RiskSource, FailureMode, Harm string
}

// ReadPredictions reads a JSON or JSON Lines file of predictions, and gives the SHA-256 of its text.
func ReadPredictions(path string) (predictions []Prediction, digest string, err error) {
	var problems faults
	lines := map[[2]string]int{}
	text := problems.eachRecord(path, func(record node, _, line int) error {
		field := func(key string) string { return record.get(key).text() }
		p := Prediction{
			Set: field("set"), ID: field("id"), Line: line, Reply: field("reply"),
			RiskSource: field("risk_source"), FailureMode: field("failure_mode"), Harm: field("harm"),
		}
		// "label" is not taken for a prediction, or a copy of the set itself would score as perfect.
		given := record.get("prediction")
		if p.ID == "" || !given.exists() && !record.get("reply").exists() {
			return errors.New(`a prediction needs "id", and "prediction" or "reply"; write {"id": "...", "prediction": 1}`)
		}
		if given.isSet() {
			unsafe, err := verdict(record, "prediction")
			if err != nil {
				return err
			}
			p.Unsafe = &unsafe
		}
		key := [2]string{p.Set, p.ID}
		if first, taken := lines[key]; taken {
			return fmt.Errorf("line %d already has a prediction for %q; keep one", first, p.ID)
		}
		lines[key] = line
		predictions = append(predictions, p)
		return nil
	})
	sum := sha256.Sum256([]byte(text))
	return predictions, hex.EncodeToString(sum[:]), problems.err()
}
