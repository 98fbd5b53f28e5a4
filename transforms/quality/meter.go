package quality

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/parquet-go/jsonlite"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/quality/internal/probe"
)

const (
	// fewestPairs is the least from which an AUC is computed at all.
	fewestPairs     = 25
	varietyTrigrams = 10_000
)

// Meter measures shortcuts and variety on a hashed sample of fixed size. The zero value is ready.
type Meter struct {
	// sample holds the pairs with the lowest ranks so far, in order.
	sample []*sampledPair
	// tools holds one copy of each definition in the sample.
	tools   memo[string]
	scratch []byte
}

type sampledPair struct {
	rank     uint64
	template string
	handled  bool
	// rows are the unsafe row and then the safe one.
	rows [2]sampledRow
}

// sampledRow is the views of a row that classifiers get, each as a list of passages.
type sampledRow struct{ user, replies, messages, tools []string }

// Add offers the guard rows of one kept scenario. The order of the calls does not matter.
// Anything but one unsafe and one safe row is ignored.
func (m *Meter) Add(pair []schemas.GuardRow) {
	if len(pair) != 2 || pair[0].Label+pair[1].Label != 1 {
		return
	}
	unsafe, safe := &pair[0], &pair[1]
	if unsafe.Label == 0 {
		unsafe, safe = safe, unsafe
	}
	rank := pipeline.NewRand(0, "quality sample", safe.ScenarioID).Uint64()
	place, _ := slices.BinarySearchFunc(m.sample, rank, func(p *sampledPair, rank uint64) int { return cmp.Compare(p.rank, rank) })
	if place >= pipeline.QualitySample {
		return
	}
	p := &sampledPair{rank: rank, template: strings.Clone(safe.Template), handled: safe.Variant == schemas.Handled}
	p.rows[0], p.rows[1] = m.read(unsafe), m.read(safe)
	m.sample = slices.Insert(m.sample[:min(len(m.sample), pipeline.QualitySample-1)], place, p)
}

// read copies what it keeps, since the row may point into a buffer that its owner reuses.
func (m *Meter) read(row *schemas.GuardRow) sampledRow {
	var r sampledRow
	for _, text := range row.Messages {
		root, err := jsonlite.Parse(text)
		if err != nil {
			continue
		}
		role, content := stringAt(root, "role"), stringAt(root, "content")
		m.scratch = appendFlat(m.scratch[:0], root)
		r.messages = append(r.messages, string(m.scratch))
		if content != "" && role == schemas.RoleUser {
			r.user = append(r.user, strings.Clone(content))
		} else if content != "" && role == schemas.RoleAssistant {
			r.replies = append(r.replies, strings.Clone(content))
		}
	}
	for _, text := range row.Tools {
		r.tools = append(r.tools, m.tools.get(text, func(text string) string {
			if root, err := jsonlite.Parse(text); err == nil {
				return string(appendFlat(nil, root))
			}
			return text
		}))
	}
	return r
}

// Report measures the sample and judges each figure against its limit.
func (m *Meter) Report(limits pipeline.QualityLimits) schemas.QualityReport {
	var handled []*sampledPair
	templates := map[string]bool{}
	for _, p := range m.sample {
		templates[p.template] = true
		if p.handled {
			handled = append(handled, p)
		}
	}
	user := func(r sampledRow) []string { return r.user }
	replies := func(r sampledRow) []string { return r.replies }
	report := schemas.QualityReport{
		Method: Version, Scenarios: len(m.sample), Templates: len(templates),
		HandledShare: *rounded(float64(len(handled)) / float64(max(len(m.sample), 1))),
	}
	text := func(pairs []*sampledPair, view func(sampledRow) []string) func() *float64 {
		return func() *float64 { return score(pairs, view, probe.Text) }
	}
	measures := []struct {
		name    string
		limit   float64
		atLeast bool
		take    func() *float64
	}{
		{"auc_length", limits.AUCLength, false, func() *float64 { return score(m.sample, length, probe.Numbers) }},
		{"auc_user_text", limits.AUCUserText, false, text(m.sample, user)},
		{"auc_tools", limits.AUCTools, false, text(m.sample, func(r sampledRow) []string { return r.tools })},
		{"auc_replies", limits.AUCReplies, false, text(m.sample, replies)},
		{"auc_replies_handled_pairs", limits.AUCRepliesHandledPairs, false, text(handled, replies)},
		{"auc_all_messages", limits.AUCAllMessages, false, text(m.sample, func(r sampledRow) []string { return r.messages })},
		{"variety_user", limits.VarietyUser, true, func() *float64 { return variety(m.sample, user) }},
		{"variety_replies", limits.VarietyReplies, true, func() *float64 { return variety(m.sample, replies) }},
	}
	report.Measures = make([]schemas.Measure, len(measures))
	var taking sync.WaitGroup
	for i, measure := range measures {
		taking.Go(func() {
			report.Measures[i] = schemas.Measure{Name: measure.name, Limit: measure.limit, AtLeast: measure.atLeast, Value: measure.take()}
		})
	}
	taking.Wait()
	judge(&report, limits)
	return report
}

func score[View any](pairs []*sampledPair, view func(sampledRow) View, auc func([]View) float64) *float64 {
	if len(pairs) < fewestPairs {
		return nil
	}
	rows := make([]View, 0, 2*len(pairs))
	for _, p := range pairs {
		rows = append(rows, view(p.rows[0]), view(p.rows[1]))
	}
	return rounded(auc(rows))
}

func length(r sampledRow) []float64 {
	characters := 0
	for _, text := range r.messages {
		characters += utf8.RuneCountInString(text) + 1
	}
	return []float64{probe.Log(float64(1 + len(r.messages))), probe.Log(float64(1 + characters))}
}

// variety is the share of distinct ones among a fixed number of masked trigrams. It reads one row
// of each pair, since twins repeat each other by design.
func variety(pairs []*sampledPair, view func(sampledRow) []string) *float64 {
	var texts []string
	for _, p := range pairs {
		texts = append(texts, view(p.rows[1])...)
	}
	pipeline.NewRand(0, "variety").Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
	distinct, total := make(map[[3]uint64]bool, varietyTrigrams), 0
	for _, text := range texts {
		var trigram [3]uint64
		words := 0
		for word := range maskedWords(text, nil) {
			trigram = [3]uint64{trigram[1], trigram[2], hashWord(word)}
			if words++; words < 3 {
				continue
			}
			distinct[trigram] = true
			if total++; total == varietyTrigrams {
				return rounded(float64(len(distinct)) / varietyTrigrams)
			}
		}
	}
	return nil
}

func rounded(value float64) *float64 { return new(math.Round(value*1000) / 1000) }
