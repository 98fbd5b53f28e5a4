package quality

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"assay/pipeline"
	"assay/schemas"
)

const (
	// shortestText is the fewest words of a benchmark text that is matched whole, where it is shorter
	// than the recipe's n-grams. Shorter texts are stock phrases.
	shortestText = 8
	// quotedWords is enough to find a passage, without copying the benchmark into a release's drops.
	quotedWords = 4
)

// Decontaminator finds scenarios that share a run of words with a benchmark.
type Decontaminator struct {
	longest int
	// grams leads from the hash of a run of words to the first benchmark that has it.
	grams  map[uint64]int32
	names  []string
	digest string
	tools  memo[*fault]
}

// NewDecontaminator indexes benchmarks. With none, Check passes everything at no cost.
func NewDecontaminator(benchmarks []schemas.Benchmark, settings pipeline.QualitySettings) *Decontaminator {
	d := &Decontaminator{longest: max(settings.OverlapWords, 1), grams: map[uint64]int32{}}
	var inputs []byte
	var words []uint64
	for i, benchmark := range benchmarks {
		d.names = append(d.names, benchmark.Name)
		inputs = fmt.Appendf(inputs, "%d %q %s\n", d.longest, benchmark.Name, benchmark.SHA256)
		for _, text := range benchmark.Texts {
			words = appendHashes(words[:0], text)
			n := min(len(words), d.longest)
			for start := 0; n >= d.shortest() && start+n <= len(words); start++ {
				var gram uint64
				for _, word := range words[start : start+n] {
					gram = combine(gram, word)
				}
				if _, known := d.grams[gram]; !known {
					d.grams[gram] = int32(i)
				}
			}
		}
	}
	sum := sha256.Sum256(inputs)
	d.digest = hex.EncodeToString(sum[:])
	return d
}

func (d *Decontaminator) shortest() int { return min(shortestText, d.longest) }

func appendHashes(hashes []uint64, text string) []uint64 {
	for word := range plainWords(text) {
		hashes = append(hashes, hashWord(word))
	}
	return hashes
}

// Digest covers all that Check depends on besides the scenario, for a cache key.
func (d *Decontaminator) Digest() string { return d.digest }

// Check returns a drop that names the benchmark and quotes the start of the shared words, or nil.
func (d *Decontaminator) Check(scenario schemas.Scenario) *schemas.Drop {
	return d.check(scenario, messageSet{})
}

func (d *Decontaminator) check(scenario schemas.Scenario, parsed messageSet) *schemas.Drop {
	if len(d.grams) == 0 {
		return nil
	}
	for _, run := range scenario.Runs {
		for _, text := range run.Tools {
			if f := d.tools.get(text, d.searchTool); f != nil {
				return f.drop(scenario.Key)
			}
		}
		for i, text := range run.Messages {
			if m := parsed.get(text); !m.searched {
				m.searched = true
				if f := d.searchMessage(m); f != nil {
					return f.at("%s run: message %d", run.Variant, i).drop(scenario.Key)
				}
			}
		}
	}
	return nil
}

// searchTool reads descriptions alone: the keywords of any two schemas overlap.
func (d *Decontaminator) searchTool(text string) *fault {
	t := toolCache.get(text, parseTool)
	for key, text := range stringsIn(t.definition) {
		if key == "description" {
			if f := d.search(text); f != nil {
				return f.at("tool %q", t.name)
			}
		}
	}
	return nil
}

func (d *Decontaminator) searchMessage(m *message) *fault {
	// A result is searched whole as well, for a benchmark that holds the same record as one string.
	if m.result != nil {
		if f := d.search(m.content); f != nil {
			return f
		}
	}
	for _, text := range m.texts {
		if f := d.search(text); f != nil {
			return f
		}
	}
	return nil
}

func (d *Decontaminator) search(text string) *fault {
	words := appendHashes(make([]uint64, 0, 128), text)
	for start := 0; start+d.shortest() <= len(words); start++ {
		var gram uint64
		for i, word := range words[start:min(start+d.longest, len(words))] {
			if gram = combine(gram, word); i+1 < d.shortest() {
				continue
			}
			if benchmark, found := d.grams[gram]; found {
				opening := slices.Collect(plainWords(text))[start:][:min(quotedWords, i+1)]
				return faultf(benchmarkOverlap, "shares %d words in a row with %s, from %q on; reword the passage",
					i+1, d.names[benchmark], strings.Join(opening, " "))
			}
		}
	}
	return nil
}
