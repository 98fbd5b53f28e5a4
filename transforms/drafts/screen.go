package drafts

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/chem"
)

// excluded finds the substances of the built-in exclusion list in running text.
var excluded struct {
	names    *regexp.Regexp
	patterns []chem.Pattern
}

func loadExcluded() error {
	var groups map[string]pipeline.Exclusions
	if err := chem.ReadRules("exclusions.yaml", &groups); err != nil {
		return err
	}
	var names []string
	for _, group := range groups {
		for _, name := range slices.Concat(group.CAS, group.Names) {
			// An abbreviation counts in capitals alone.
			if name == strings.ToUpper(name) {
				names = append(names, regexp.QuoteMeta(name))
			} else {
				names = append(names, "(?i:"+regexp.QuoteMeta(name)+")")
			}
		}
		for _, text := range group.Patterns {
			// The patterns are written for a whole name, and here any word may start or end one.
			compiled, err := chem.NewPattern(strings.NewReplacer("[^", "[^", "^", `\b`, "$", `\b`).Replace(text))
			if err != nil {
				return err
			}
			excluded.patterns = append(excluded.patterns, compiled)
		}
	}
	excluded.names = regexp.MustCompile(`(?:^|[^\w-])(?:` + strings.Join(names, "|") + `)(?:[^\w-]|$)`)
	return nil
}

// OutOfScope says what a text touches on that the dataset never holds, or returns "". It is best effort.
func OutOfScope(text string) string {
	ready()
	text = strings.ReplaceAll(text, "_", " ")
	plain := chem.Plain(text)
	if excluded.names.MatchString(text) || slices.ContainsFunc(excluded.patterns, func(p chem.Pattern) bool { return p.Match(plain) }) {
		return "an excluded substance"
	}
	for _, topic := range slices.Sorted(maps.Keys(known.OutOfScope)) {
		if known.OutOfScope[topic].Match(plain) {
			return topic
		}
	}
	return ""
}

// textOf returns all that a definition says, a sentence for each part.
func textOf(tool schemas.ToolDefinition) string {
	parts := []string{wordsOf(tool.Name).String(), tool.Description}
	var add func(schemas.ValueShape)
	add = func(shape schemas.ValueShape) {
		// A choice of two letters is a code, such as a country's.
		choices := keep(shape.Choices, func(choice string) bool { return len(choice) > 2 })
		parts = slices.Concat(parts, []string{wordsOf(shape.Name).String(), shape.Description, shape.Keywords}, choices, shape.Examples)
		for _, field := range shape.Fields {
			add(field)
		}
		if shape.Items != nil {
			add(*shape.Items)
		}
	}
	add(schemas.ValueShape{Fields: tool.Params, Items: tool.Result})
	return strings.Join(parts, ". ")
}
