package quality

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"assay/schemas"
)

const (
	bands         = 4
	hashesPerBand = 5
	sketchWords   = 12
	// proseSpaces is the number of spaces from which a string in JSON is wording, not a name.
	proseSpaces = 6
)

// fingerprint is stored as little-endian bytes, in this order.
type fingerprint struct {
	// Exact covers the messages as they are.
	Exact uint64
	// Sketch has one bit flipped for each distinct masked trigram, so the bits in which two
	// sketches differ count the trigrams that only one of them has.
	Sketch   [sketchWords]uint64
	Trigrams uint32
	// Bands are keys under which to look for similar scenarios. Each covers the calls made; the
	// first adds all the trigrams, and each of the others a few of their MinHashes.
	Bands [bands]uint32
}

// Fingerprint condenses a scenario to 124 bytes for a Deduplicator. It leaves out the system
// prompt and the tool definitions, which whole packs share.
func Fingerprint(scenario schemas.Scenario) []byte { return takeFingerprint(scenario, newMessageSet()) }

func takeFingerprint(scenario schemas.Scenario, parsed messageSet) []byte {
	var exact, calls uint64
	distinct := make([]*message, 0, 64)
	for _, run := range scenario.Runs {
		calls = combine(calls, hashWord(run.Variant))
		for _, text := range run.Messages {
			m := parsed.get(text)
			if m.role == schemas.RoleSystem {
				continue
			}
			if !m.hashed {
				distinct, m.hashed, m.digest = append(distinct, m), true, m.hash()
			}
			exact = combine(exact, m.digest)
			for _, c := range m.calls {
				calls = combine(calls, hashWord(c.name))
			}
		}
	}
	f := sketch(wordingTrigrams(distinct), calls)
	f.Exact = exact
	encoded, _ := binary.Append(nil, binary.LittleEndian, &f) // A struct of fixed size always encodes.
	return encoded
}

// hash leaves out call ids.
func (m *message) hash() uint64 {
	hash := combine(hashWord(m.role), hashWord(m.content))
	for _, c := range m.calls {
		hash = combine(hash, hashWord(c.name))
		if c.arguments != nil {
			hash = combine(hash, hashWord(c.arguments.JSON()))
		}
	}
	return hash
}

// wordingTrigrams returns the distinct masked trigrams of what people and documents say.
// Capitals do not show a name that opens a sentence or is a chemical's, so words are masked too
// when they come from a short argument or from a result's name field.
func wordingTrigrams(messages []*message) []uint64 {
	var wording []string
	names := make(map[uint64]bool, 64)
	for _, m := range messages {
		for key, text := range m.texts {
			switch {
			case key == "" && m.result == nil, strings.Count(text, " ") >= proseSpaces:
				wording = append(wording, text)
			case m.result == nil || strings.Contains(key, "name") || strings.Contains(key, "Name"):
				addNames(names, text)
			}
		}
	}
	trigrams := make([]uint64, 0, 512)
	isName := func(word string) bool { return names[hashWord(word)] }
	for _, text := range wording {
		var a, b uint64
		for word := range maskedWords(text, isName) {
			c := hashWord(word)
			trigrams = append(trigrams, combine(combine(a, b), c))
			a, b = b, c
		}
	}
	slices.Sort(trigrams)
	return slices.Compact(trigrams)
}

var smallWords = []string{"a", "an", "and", "at", "for", "in", "is", "no", "not", "of", "on", "or", "the", "to", "with"}

func addNames(names map[uint64]bool, text string) {
	for i := 0; i < len(text); {
		end, coded := wordEnd(text, i)
		if word := text[i:end]; word != "" && !coded && !slices.Contains(smallWords, strings.ToLower(word)) {
			names[hashWord(word)] = true
		}
		_, size := runeAt(text, end)
		i = end + size
	}
}

func sketch(trigrams []uint64, calls uint64) fingerprint {
	f := fingerprint{Trigrams: uint32(len(trigrams))}
	// One-permutation MinHash: each trigram competes in one bin.
	least := slices.Repeat([]uint64{math.MaxUint64}, (bands-1)*hashesPerBand)
	all := calls
	for _, trigram := range trigrams {
		bit := trigram % (sketchWords * 64)
		f.Sketch[bit/64] ^= 1 << (bit % 64)
		bin := (trigram >> 16) % ((bands - 1) * hashesPerBand)
		least[bin] = min(least[bin], trigram)
		all = combine(all, trigram)
	}
	f.Bands[0] = uint32(all)
	for band := 1; band < bands; band++ {
		key := calls
		for _, hash := range least[(band-1)*hashesPerBand:][:hashesPerBand] {
			key = combine(key, hash)
		}
		f.Bands[band] = uint32(key)
	}
	return f
}
