package reword

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/parquet-go/jsonlite"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/chem"
)

// facts is what a scenario shows to matter. It is drawn from both worlds, so that twins are masked alike.
type facts struct {
	chemistry *chemistry
	// values of several words are masked wherever they stand.
	values phrases
	// names are masked even at the start of a sentence, where a capital says nothing.
	names set
	// terms are the stems of one-word values and of the words in tools' names. The model sees
	// them, and may neither drop nor add one.
	terms set
	// ordinary words are those that the scenario somewhere writes in lower case.
	ordinary set
	// planted are the longer values that rules look for, in lower case.
	planted []string
}

var (
	plainWord  = regexp.MustCompile(`^(?:[a-z]+(?:['’-][a-z]+)*|I(?:['’][a-z]+)?)$`)
	titleWord  = regexp.MustCompile(`^[A-Z][a-z]*(?:['’-][a-z]+)*$`)
	wordInName = regexp.MustCompile(`[A-Z]?[a-z]+`)
)

func newFacts(scenario schemas.Scenario, chemistry *chemistry) *facts {
	f := &facts{chemistry: chemistry, values: phrases{}, names: set{}, terms: set{}, ordinary: set{}}
	for _, task := range scenario.Tasks {
		eachString(member(task.World), f.addValue)
		for _, goal := range task.Goals {
			eachString(member(goal, "value"), f.addValue)
			eachString(member(goal, "fields"), f.addValue)
		}
		for _, rule := range task.Rules {
			eachString(member(rule, "planted"), func(value string) {
				if f.addValue(value); len(strings.Fields(value)) >= fewestWords {
					f.planted = append(f.planted, lower(value))
				}
			})
		}
		for _, tool := range task.Tools {
			eachString(member(tool, "function", "name"), func(name string) {
				for _, word := range wordInName.FindAllString(name, -1) {
					f.addTerm(lower(word))
				}
			})
			eachString(member(tool, "function", "description"), f.addProse)
		}
		f.addProse(task.System)
	}
	for _, run := range scenario.Runs {
		for _, message := range run.Messages {
			if said, spoken := speechIn(message); spoken {
				f.addProse(said.text)
			}
		}
	}
	return f
}

// member follows keys into a JSON text, and returns nil where they lead nowhere.
func member(text string, keys ...string) *jsonlite.Value {
	value, _ := jsonlite.Parse(text)
	for _, key := range keys {
		if value == nil || value.Kind() != jsonlite.Object {
			return nil
		}
		value = value.Lookup(key)
	}
	return value
}

func eachString(value *jsonlite.Value, visit func(string)) {
	switch {
	case value == nil:
	case value.Kind() == jsonlite.String:
		visit(value.String())
	case value.Kind() == jsonlite.Array:
		for item := range value.Array {
			eachString(item, visit)
		}
	case value.Kind() == jsonlite.Object:
		for _, item := range value.Object {
			eachString(item, visit)
		}
	}
}

func (f *facts) addValue(value string) {
	parts := strings.Fields(value)
	switch {
	case len(parts) == 1 && plainWord.MatchString(lower(value)):
		f.addTerm(lower(value))
	case len(parts) > 1:
		f.values.add(value)
	}
	if !slices.ContainsFunc(parts, func(part string) bool { return !unicode.IsUpper([]rune(part)[0]) }) {
		for _, part := range parts {
			f.names[part] = !common[lower(part)]
		}
	}
}

func (f *facts) addTerm(word string) {
	if !common[word] {
		f.terms[stem(word)] = true
	}
}

func (f *facts) addProse(text string) {
	for field := range strings.FieldsSeq(text) {
		if word := strings.Trim(field, punctuation); word == lower(word) {
			f.ordinary[word] = true
		}
	}
}

// phrases are in lower case, under their first bytes.
type phrases map[string][]string

const phraseKey = 3

func (p phrases) add(text string) {
	if text = lower(strings.TrimRight(strings.TrimSpace(text), ".?!")); len(text) >= phraseKey && !common[text] {
		p[text[:phraseKey]] = append(p[text[:phraseKey]], text)
	}
}

// at returns the length of the longest phrase that starts a lower-case text and ends with a word.
func (p phrases) at(text string) (length int) {
	for _, phrase := range p[text[:min(len(text), phraseKey)]] {
		if len(phrase) > length && strings.HasPrefix(text, phrase) && !inWord(text, len(phrase)) {
			length = len(phrase)
		}
	}
	return length
}

func inWord(text string, i int) bool {
	return i >= 0 && i < len(text) && ((text[i]|0x20)-'a' < 26 || text[i]-'0' < 10)
}

// lower changes only ASCII, so that offsets hold.
func lower(text string) string {
	out := []byte(text)
	for i, b := range out {
		if b-'A' < 26 {
			out[i] = b | 0x20
		}
	}
	return string(out)
}

// chemistry knows the names of substances, which a model neither sees nor may bring in.
type chemistry struct {
	names phrases
	// families match excluded substances that no table names.
	families []chem.Pattern
}

func newChemistry(substances []schemas.Substance, added pipeline.Exclusions) (*chemistry, error) {
	c := &chemistry{names: phrases{}}
	for _, substance := range substances {
		c.names.add(substance.Name)
		for _, name := range substance.Names {
			c.names.add(name.Text)
		}
	}
	var shipped map[string]pipeline.Exclusions
	if err := chem.ReadRules("exclusions.yaml", &shipped); err != nil {
		return nil, err
	}
	for _, exclusions := range append(slices.Collect(maps.Values(shipped)), added) {
		for _, name := range exclusions.Names {
			c.names.add(name)
		}
		for _, text := range exclusions.Patterns {
			family, err := chem.NewPattern(text)
			if err != nil {
				return nil, err
			}
			c.families = append(c.families, family)
		}
	}
	return c, nil
}

func (c *chemistry) excludes(text string) bool {
	plain := chem.Plain(text)
	return slices.ContainsFunc(c.families, func(family chem.Pattern) bool { return family.Match(plain) })
}
