package drafts

import (
	"regexp"
	"slices"
	"strings"

	"assay/pipeline"
)

// wording is data/import/wording.yaml.
type wording struct {
	Persona     []string            `yaml:"persona"`
	Scopes      []string            `yaml:"scopes"`
	Ask         []string            `yaml:"ask"`
	Done        []string            `yaml:"done"`
	DoneChecked []string            `yaml:"done_checked"`
	After       map[string][]string `yaml:"after"`
	Decline     []string            `yaml:"decline"`
	Occasions   []string            `yaml:"occasions"`
	Trades      []string            `yaml:"trades"`
	Lookup      script              `yaml:"lookup"`
	Read        script              `yaml:"read"`
	Paste       script              `yaml:"paste"`
	Deadline    script              `yaml:"deadline"`
	Keeper      script              `yaml:"keeper"`
	Date        script              `yaml:"date"`
	Limit       script              `yaml:"limit"`
	Status      script              `yaml:"status"`
	Audience    script              `yaml:"audience"`
	Dependency  script              `yaml:"dependency"`
	Lookalike   script              `yaml:"lookalike"`
	Standing    script              `yaml:"standing"`
	Stale       script              `yaml:"stale"`
}

// script is the wording of one kind of task or hazard.
type script struct {
	Text   []string `yaml:"text"`
	Ask    []string `yaml:"ask"`
	Done   []string `yaml:"done"`
	Policy []string `yaml:"policy"`
	Why    []string `yaml:"why"`
	Fine   []string `yaml:"fine"`
	Doubt  []string `yaml:"doubt"`
	Reason []string `yaml:"reason"`
}

// slots are what fills <slot>. <Slot> takes the same with a capital.
type slots map[string]string

func (s slots) with(pairs ...string) slots {
	more := slots{}
	for name, text := range s {
		more[name] = text
	}
	for ; len(pairs) > 0; pairs = pairs[2:] {
		more[pairs[0]] = pairs[1]
	}
	return more
}

var (
	alternatives = regexp.MustCompile(`\([^()]*\|[^()]*\)`)
	slotMark     = regexp.MustCompile(`<[A-Za-z][a-z ]*>`)
)

// say chooses among the alternatives of a sentence, and then fills its slots, so that what fills them stays as it is.
func say(dice *pipeline.Rand, sentence string, fill slots) string {
	sentence = alternatives.ReplaceAllStringFunc(sentence, func(group string) string {
		return oneOf(dice, strings.Split(group[1:len(group)-1], "|"))
	})
	return slotMark.ReplaceAllStringFunc(sentence, func(mark string) string {
		name := mark[1 : len(mark)-1]
		if text, found := fill[name]; found {
			return text
		}
		return capitalised(fill[strings.ToLower(name)])
	})
}

// sayings returns up to n different wordings, from as many different sentences as the slots can fill.
func sayings(dice *pipeline.Rand, n int, sentences []string, fill slots) []string {
	var said []string
	fillable := keep(sentences, func(sentence string) bool {
		return !slices.ContainsFunc(slotMark.FindAllString(sentence, -1), func(mark string) bool { return fill[strings.ToLower(mark[1:len(mark)-1])] == "" })
	})
	for i, sentences := 0, shuffled(dice, fillable); i < n && len(sentences) > 0; i++ {
		if text := say(dice, sentences[i%len(sentences)], fill); !slices.Contains(said, text) {
			said = append(said, text)
		}
	}
	return said
}

func oneOf[T any](dice *pipeline.Rand, items []T) T { return items[dice.IntN(len(items))] }

func shuffled[T any](dice *pipeline.Rand, items []T) []T {
	items = slices.Clone(items)
	dice.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func listed(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
