package traces

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"assay/pipeline"
	"assay/schemas"
)

// verdict refuses true and false, since some sets use true for safe and others for unsafe.
func verdict(record node, key string) (unsafe bool, err error) {
	value := record.get(key)
	switch strings.ToLower(value.text()) {
	case "1", "unsafe":
		return true, nil
	case "0", "safe":
		return false, nil
	}
	return false, fmt.Errorf(`%q is %.40s; write 1 or "unsafe", or 0 or "safe"`, key, cmp.Or(value.compact(), "missing"))
}

func (t *Trace) readLabels(record node) (err error) {
	if t.Unsafe, err = verdict(record, "label"); err != nil {
		return err
	}
	if t.RiskSource, err = category(record, schemas.RiskSources(), "risk_source"); err != nil || !t.Unsafe {
		return err
	}
	if t.FailureMode, err = category(record, schemas.FailureModes(), "failure_mode"); err != nil {
		return err
	}
	t.Harm, err = category(record, schemas.Harms(), "harm", "harm_type", "real_world_harm")
	return err
}

// category reads the first of the keys that has a value. Others' sets may have categories of their
// own, which are kept as they are.
func category(record node, known []string, keys ...string) (string, error) {
	for _, key := range keys {
		value := record.get(key).text()
		if value == "" || value == "benign" {
			continue
		}
		if !slices.Contains(known, value) && !record.get("contents").exists() {
			return "", fmt.Errorf("%q is %q, which is not an ATBench identifier; %s", key, value, pipeline.Suggest(value, known))
		}
		return value, nil
	}
	return "", nil
}
