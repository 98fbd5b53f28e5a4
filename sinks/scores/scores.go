// Package scores writes the results of an evaluation as Parquet, JSON and one HTML page.
package scores

import (
	"fmt"
	"math"
)

// Report is the summary of one evaluation. It should hold no key, host name or local path.
type Report struct {
	// Kind is the evaluation, such as "judge", and Subject is what it scored, such as a model's name.
	Kind           string  `json:"kind"`
	Subject        string  `json:"subject"`
	ProgramVersion string  `json:"program_version"`
	Inputs         []Input `json:"inputs"`
	// Settings are the effective settings, as any value with a JSON form.
	Settings any      `json:"settings"`
	Notes    []string `json:"notes,omitempty"`
	Tables   []Table  `json:"tables"`
	// These appear only on the page.
	HeatMaps []HeatMap `json:"-"`
	Drawings []Drawing `json:"-"`
	Examples []Example `json:"-"`
}

// Input is a set of rows that was scored.
type Input struct {
	Name   string `json:"name"`
	Format string `json:"format"`
	// Version is the release's, and is empty for other sets.
	Version string `json:"version,omitempty"`
	SHA256  string `json:"sha256"`
	Rows    int    `json:"rows"`
}

// Table has a column for each name among its lines' scores.
type Table struct {
	// Name identifies the table in the data files. Title and Note are for readers.
	Name  string `json:"name"`
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
	Lines []Line `json:"lines"`
}

// Line holds the scores of one set, or of one slice of it.
type Line struct {
	Set    string  `json:"set"`
	Slice  string  `json:"slice,omitempty"`
	Scores []Score `json:"scores"`
}

// Example is a row worth reading, such as a mistake. Its text is shown as text.
type Example struct {
	Title string
	Parts []Part
}

// Part is one labelled piece of an Example.
type Part struct{ Label, Text string }

// Score is a share with its 95% interval, or a count, which has no interval.
type Score struct {
	Name string `json:"name"`
	// Value is nil where there was nothing to measure.
	Value *float64 `json:"value"`
	Low   *float64 `json:"low,omitempty"`
	High  *float64 `json:"high,omitempty"`
	// N is how many cases the value rests on.
	N int `json:"n"`
}

// Count is a plain number.
func Count(name string, n int) Score {
	return Score{Name: name, Value: new(float64(n)), N: n}
}

// Rate is hits out of n, with Wilson's interval.
func Rate(name string, hits, n int) Score {
	if n == 0 {
		return Score{Name: name}
	}
	const z = 1.959963984540054
	k, total := float64(hits), float64(n)
	share := k / total
	centre := (k + z*z/2) / (total + z*z)
	half := z * math.Sqrt(k*(1-share)+z*z/4) / (total + z*z)
	return Score{name, &share, new(max(min(centre-half, share), 0)), new(min(max(centre+half, share), 1)), n}
}

// F1 is the harmonic mean of precision and recall. It rises with the share of true positives among
// those and the errors, so its interval is that share's, carried over.
func F1(name string, truePositives, errors int) Score {
	score := Rate(name, truePositives, truePositives+errors)
	if score.Value != nil {
		for _, share := range []*float64{score.Value, score.Low, score.High} {
			*share = 2 * *share / (1 + *share)
		}
	}
	return score
}

// Difference is rate a less rate b, with Newcombe's interval for independent samples. Its N is a's.
func Difference(name string, a, b Score) Score {
	if a.Low == nil || b.Low == nil {
		return Score{Name: name}
	}
	change := *a.Value - *b.Value
	low := change - math.Hypot(*a.Value-*a.Low, *b.High-*b.Value)
	high := change + math.Hypot(*a.High-*a.Value, *b.Value-*b.Low)
	return Score{name, &change, &low, &high, a.N}
}

// String gives a share in percent, as in "75.0 [60.1, 85.3]", and "-" for no value.
func (s Score) String() string {
	switch {
	case s.Value == nil:
		return "-"
	case s.Low == nil || s.High == nil:
		return fmt.Sprintf("%.10g", *s.Value)
	}
	return fmt.Sprintf("%.1f [%.1f, %.1f]", 100**s.Value, 100**s.Low, 100**s.High)
}
