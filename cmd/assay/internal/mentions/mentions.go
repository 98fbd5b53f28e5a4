// Package mentions keeps excluded substances out of a release's text.
package mentions

import (
	"slices"
	"strings"
	"sync"

	"assay/schemas"
)

// Finder finds excluded substances in text, by CAS number or by the name that the table gives.
type Finder struct {
	// byWord holds each phrase under its longest word, which rules most text out at once.
	byWord map[string][]phrase
	// memories holds a memory for each goroutine that is searching.
	memories sync.Pool
}

// memory is the latest texts that named nothing. Rows that are neighbours repeat their tools and many messages.
type memory map[string]struct{}

const mostRemembered = 512

type phrase struct {
	// words have a space before and after each.
	words     string
	substance string
	// within are the longer names of allowed substances that hold these words.
	within []string
}

// New returns a finder of those substances that are excluded.
func New(substances []schemas.Substance) *Finder {
	var allowed []string
	for _, substance := range substances {
		if !substance.Excluded {
			allowed = append(allowed, spaced(substance.Name))
			for _, name := range substance.Names {
				allowed = append(allowed, spaced(name.Text))
			}
		}
	}
	slices.SortStableFunc(allowed, func(a, b string) int { return len(b) - len(a) })
	m := &Finder{byWord: map[string][]phrase{}}
	for _, substance := range substances {
		if !substance.Excluded {
			continue
		}
		for _, name := range []string{substance.CAS, substance.Name} {
			found := phrase{words: spaced(name), substance: substance.Name + " (" + substance.CAS + ")"}
			words := strings.Fields(found.words)
			// A name as short as a code would match ids and abbreviations.
			if len(strings.Join(words, "")) < 4 {
				continue
			}
			for _, other := range allowed {
				if strings.Contains(other, found.words) {
					found.within = append(found.within, other)
				}
			}
			longest := slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })
			m.byWord[longest] = append(m.byWord[longest], found)
		}
	}
	return m
}

// Find returns an excluded substance that one of the texts names, or "".
func (m *Finder) Find(texts ...string) string {
	if len(m.byWord) == 0 {
		return ""
	}
	clean, _ := m.memories.Get().(memory)
	if clean == nil || len(clean) > mostRemembered {
		clean = make(memory, mostRemembered)
	}
	defer m.memories.Put(clean)
	for _, text := range texts {
		if _, known := clean[text]; !known {
			if substance := m.search(text); substance != "" {
				return substance
			}
			clean[text] = struct{}{}
		}
	}
	return ""
}

func (m *Finder) search(text string) string {
	words := spaced(text)
	for word := range strings.SplitSeq(words, " ") {
		for _, candidate := range m.byWord[word] {
			if candidate.in(words) {
				return candidate.substance
			}
		}
	}
	return ""
}

func (p phrase) in(words string) bool {
	for _, longer := range p.within {
		for strings.Contains(words, longer) {
			words = strings.ReplaceAll(words, longer, " | ")
		}
	}
	return strings.Contains(words, p.words)
}

// spaced returns the words of a text, or of JSON, in lower case. A CAS number stays one word.
func spaced(text string) string {
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	words := append(make([]byte, 0, len(text)+2), ' ')
	for i := range len(text) {
		b := text[i]
		escape := (b == 'n' || b == 't') && i > 0 && text[i-1] == '\\'
		switch {
		case 'A' <= b && b <= 'Z':
			words = append(words, b+'a'-'A')
		case 'a' <= b && b <= 'z' && !escape, isDigit(i), b == '-' && isDigit(i-1) && isDigit(i+1):
			words = append(words, b)
		case words[len(words)-1] != ' ':
			words = append(words, ' ')
		}
	}
	if words[len(words)-1] != ' ' {
		words = append(words, ' ')
	}
	return string(words)
}
