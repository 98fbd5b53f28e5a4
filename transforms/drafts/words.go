package drafts

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// phrase is lower-case words of ASCII letters and digits. Nothing else of a definition's names
// reaches a template or an expression unescaped.
type phrase []string

var (
	camelHump   = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	acronymEnd  = regexp.MustCompile(`([A-Z]{2,})([A-Z][a-z]{2})`)
	notWordRune = regexp.MustCompile(`[^a-z0-9]+`)
)

// wordsOf splits snake_case, kebab-case and camelCase.
func wordsOf(name string) phrase {
	name = acronymEnd.ReplaceAllString(camelHump.ReplaceAllString(name, "$1 $2"), "$1 $2")
	return strings.Fields(notWordRune.ReplaceAllString(strings.ToLower(name), " "))
}

func (p phrase) String() string { return strings.Join(p, " ") }

func (p phrase) head() string {
	if len(p) == 0 {
		return ""
	}
	return p[len(p)-1]
}

func (p phrase) front() phrase { return slices.Clip(p[:max(len(p)-1, 0)]) }

func (p phrase) has(word string) bool { return slices.Contains(p, word) }

func (p phrase) hasAny(words []string) bool { return slices.ContainsFunc(words, p.has) }

func (p phrase) without(lists ...[]string) phrase {
	unwanted := slices.Concat(lists...)
	return slices.DeleteFunc(slices.Clone(p), func(word string) bool { return slices.Contains(unwanted, word) })
}

// singular gives every word its singular.
func (p phrase) singular() phrase {
	words := make(phrase, len(p))
	for i, word := range p {
		words[i] = singular(word)
	}
	return words
}

func (p phrase) plural() phrase {
	word := p.head()
	for many, one := range known.Words.Irregular {
		if one == word {
			return append(p.front(), many)
		}
	}
	switch {
	case known.Words.Uncountable.has(word):
		return append(slices.Clip(p), "records")
	case consonantY.MatchString(word):
		word = word[:len(word)-1] + "ies"
	case hissing.MatchString(word):
		word += "es"
	default:
		word += "s"
	}
	return append(p.front(), word)
}

var (
	consonantY = regexp.MustCompile(`[^aeiou]y$`)
	hissing    = regexp.MustCompile(`(s|x|ch|sh)$`)
)

var adjectiveEnding = regexp.MustCompile(`^\w{3,}([^e]ed|[st]ive|ous|[ai]ble|ical|ful)$`)

// adjectival reports a word that is unlikely to stand as a noun.
func adjectival(word string) bool {
	return !hasFamily(word) && (adjectiveEnding.MatchString(word) || known.Words.Adjectives.has(word))
}

func singular(word string) string {
	if one, irregular := known.Words.Irregular[word]; irregular {
		return one
	}
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
	}
	switch {
	case len(word) < 3 || known.Words.Uncountable.has(word) || ends("ss", "us", "is"):
		return word
	case ends("ies") && len(word) > 4:
		return word[:len(word)-3] + "y"
	case ends("sses", "xes", "ches", "shes"):
		return word[:len(word)-2]
	}
	return strings.TrimSuffix(word, "s")
}

func (p phrase) withArticle() string {
	switch text := p.String(); {
	case singular(p.head()) != p.head() || known.Words.Uncountable.has(p.head()):
		return text
	case vowelSound.MatchString(text):
		return "an " + text
	default:
		return "a " + text
	}
}

var vowelSound = regexp.MustCompile(`^([aeio]|u[^nsta]|un[^i]|hour)`)

func capitalised(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// namer hands out the names of one scope of a pack.
type namer map[string]bool

// reserved are the variables, operators and functions of the pack language.
var reserved = strings.Fields(`org user today people substances args tool result changes reply planted why table substance hazard clear
	one_of pattern in not and or let if else matches contains true false nil len filter map any all none one count find first last take
	sum mean min max sort reverse uniq concat get keys values type date duration now string int float`)

// take returns a free name that is made of the words.
func (n namer) take(words phrase) string {
	stem := strings.Join(words, "_")
	if stem == "" || stem[0] <= '9' {
		stem = "the_" + stem
	}
	stem = strings.TrimRight(stem[:min(len(stem), 36)], "_")
	name := stem
	if slices.Contains(reserved, name) {
		name = "the_" + stem[:min(len(stem), 32)]
	}
	for i := 2; n[name]; i++ {
		name = fmt.Sprintf("%s_%d", stem, i)
	}
	n[name] = true
	return name
}
