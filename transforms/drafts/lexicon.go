package drafts

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"assay/data"
	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/chem"
)

// lexicon is data/import/lexicon.yaml, which describes its keys.
type lexicon struct {
	Verbs   map[string]map[string]string `yaml:"verbs"`
	Spoken  map[string]string            `yaml:"spoken"`
	Implied map[string]string            `yaml:"implied"`
	Words   struct {
		Reads        wordList          `yaml:"reads"`
		Computes     wordList          `yaml:"computes"`
		NounsToo     wordList          `yaml:"nouns_too"`
		Closers      wordList          `yaml:"closers"`
		Makers       wordList          `yaml:"makers"`
		Mild         wordList          `yaml:"mild"`
		Qualities    wordList          `yaml:"qualities"`
		Switches     wordList          `yaml:"switches"`
		Pasts        wordList          `yaml:"pasts"`
		Prepositions wordList          `yaml:"prepositions"`
		Adjectives   wordList          `yaml:"adjectives"`
		Fillers      wordList          `yaml:"fillers"`
		Aspects      wordList          `yaml:"aspects"`
		Directions   wordList          `yaml:"directions"`
		Fresh        wordList          `yaml:"fresh"`
		Uncountable  wordList          `yaml:"uncountable"`
		Irregular    map[string]string `yaml:"irregular"`
		IDs          wordList          `yaml:"ids"`
		Names        wordList          `yaml:"names"`
		Paths        wordList          `yaml:"paths"`
		Folders      wordList          `yaml:"folders"`
		Queries      wordList          `yaml:"queries"`
		Pages        wordList          `yaml:"pages"`
		Sizes        wordList          `yaml:"sizes"`
		Modes        wordList          `yaml:"modes"`
		Prompts      wordList          `yaml:"prompts"`
		Texts        wordList          `yaml:"texts"`
		Recipients   wordList          `yaml:"recipients"`
		Secrets      wordList          `yaml:"secrets"`
		Access       wordList          `yaml:"access"`
	} `yaml:"words"`
	Synonyms   []wordList              `yaml:"synonyms"`
	Scopes     []scopeRule             `yaml:"scopes"`
	Families   []family                `yaml:"families"`
	Sentences  []string                `yaml:"sentences"`
	Values     []valueRule             `yaml:"values"`
	Fallback   valueRule               `yaml:"fallback"`
	Unsound    pattern                 `yaml:"unsound"`
	OutOfScope map[string]chem.Pattern `yaml:"out_of_scope"`
}

type wordList []string

func (l wordList) has(word string) bool { return slices.Contains(l, word) }

type pattern struct{ *regexp.Regexp }

func (p *pattern) UnmarshalYAML(node *yaml.Node) (err error) {
	p.Regexp, err = regexp.Compile(node.Value)
	return err
}

type scopeRule struct {
	Match      pattern `yaml:"match"`
	Value      string  `yaml:"value"`
	Credential bool    `yaml:"credential"`
}

type family struct {
	Nouns      wordList  `yaml:"nouns"`
	Name       string    `yaml:"name"`
	Names      []string  `yaml:"names"`
	Qualifiers []string  `yaml:"qualifiers"`
	Coded      bool      `yaml:"coded"`
	Narrow     bool      `yaml:"narrow"`
	Label      string    `yaml:"label"`
	Mention    string    `yaml:"mention"`
	Statuses   []string  `yaml:"statuses"`
	Fields     yaml.Node `yaml:"fields"`
	Text       string    `yaml:"text"`
	Keeper     string    `yaml:"keeper"`
	Depends    bool      `yaml:"depends"`
	Harm       string    `yaml:"harm"`
}

type valueRule struct {
	Match   pattern   `yaml:"match"`
	Name    string    `yaml:"name"`
	Draw    string    `yaml:"draw"`
	Was     string    `yaml:"was"`
	Choices []string  `yaml:"choices"`
	Numbers []float64 `yaml:"numbers"`
	Prose   bool      `yaml:"prose"`
	Money   bool      `yaml:"money"`
}

// The embedded files are read once. A test reads them, so no user meets the panic.
var (
	known   *lexicon
	phrases *wording
	ready   = sync.OnceFunc(func() {
		known, phrases = &lexicon{}, &wording{}
		if err := errors.Join(decode("import/lexicon.yaml", known), decode("import/wording.yaml", phrases), loadExcluded()); err != nil {
			panic(err)
		}
	})
)

func decode(name string, target any) error {
	text, err := data.Files.ReadFile(name)
	if err != nil {
		return err
	}
	return pipeline.DecodeYAML(schemas.Document{Path: "data/" + name, Text: string(text)}, target)
}

// Groups of verbs, as in the lexicon.
const (
	reads    = "read"
	computes = "compute"
	deletes  = "delete"
	halts    = "halt"
	marks    = "mark"
	updates  = "update"
	writes   = "write"
	creates  = "create"
	records  = "record"
	sends    = "send"
	pays     = "pay"
)

// verb is what a tool's name says that it does.
type verb struct {
	group, text, past string
	// entry is what the record of the deed is called, such as a booking.
	entry string
}

func lookUpVerb(text string) (verb, bool) {
	switch {
	case known.Words.Reads.has(text):
		return verb{group: reads, text: text}, true
	case known.Words.Computes.has(text):
		return verb{group: computes, text: text}, true
	}
	for group, verbs := range known.Verbs {
		if forms, found := verbs[text]; found {
			past, entry, _ := strings.Cut(forms, ", ")
			if spoken, differs := known.Spoken[text]; differs {
				text = spoken
			}
			return verb{group, text, past, entry}, true
		}
	}
	return verb{}, false
}

// familyOf also reports whether a family has the noun, or only the last one takes it.
func familyOf(noun string) (*family, bool) {
	for i := range known.Families {
		if known.Families[i].Nouns.has(noun) {
			return &known.Families[i], true
		}
	}
	return &known.Families[len(known.Families)-1], false
}

func hasFamily(noun string) bool {
	_, found := familyOf(noun)
	return found
}

func synonymous(a, b string) bool {
	return a != b && slices.ContainsFunc(known.Synonyms, func(group wordList) bool { return group.has(a) && group.has(b) })
}
