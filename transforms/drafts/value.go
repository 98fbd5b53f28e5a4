package drafts

import (
	"cmp"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"assay/schemas"
)

// value makes up the values of a parameter or a field. Exactly one of choices, numbers, draw, item,
// members and boolean is set.
type value struct {
	// name is that of the pack's list of choices.
	name    phrase
	choices []string
	numbers *span
	// draw is a template. was, if set, is one whose values draw never gives.
	draw, was string
	item      *value
	members   []member
	boolean   bool
	// asText marks a number that the tool takes as a string, and closed the only choices that it allows.
	asText, closed      bool
	prose, money, email bool
	// guessed says that neither the definition nor the lexicon suggested anything.
	guessed bool
	// slotted marks choices from the lexicon, whose slots suit has yet to fill.
	slotted bool
}

type member struct {
	name  string
	value *value
}

// span is the numbers from least, in steps.
type span struct {
	least, step float64
	steps       int
}

// between returns an expression that draws from a part of the span, given in shares of it.
func (s span) between(from, to float64) string {
	lowest := math.Ceil(from * float64(s.steps))
	highest := max(math.Floor(to*float64(s.steps)), lowest)
	bounds := numeral(s.least+s.step*lowest) + ", " + numeral(s.least+s.step*highest)
	if s.step == 1 {
		return "number(" + bounds + ")"
	}
	return "number(" + bounds + ", " + numeral(s.step) + ")"
}

func numeral(x float64) string { return strconv.FormatFloat(math.Round(x*1e6)/1e6, 'f', -1, 64) }

// constraints are the keywords that bear on a made-up value.
type constraints struct {
	Minimum, Maximum, ExclusiveMinimum, ExclusiveMaximum *float64
	Enum                                                 []float64
	Format                                               string
}

func stringShape(words phrase) schemas.ValueShape {
	return schemas.ValueShape{Name: words.String(), Type: "string"}
}

const (
	mostChoices = 40
	mostMembers = 3
)

// newValue goes by the schema, then by the description's examples, then by the name, and last by the context.
func newValue(shape schemas.ValueShape, context phrase) *value {
	words := wordsOf(shape.Name).without(known.Words.Fresh)
	var limits constraints
	_ = json.Unmarshal([]byte(shape.Keywords), &limits) // Without keywords there are no limits.
	switch shape.Type {
	case "boolean":
		return &value{boolean: true}
	case "array":
		item := *shape.Items
		item.Name, item.Description = shape.Name, cmp.Or(item.Description, shape.Description)
		v := &value{item: newValue(item, context)}
		v.guessed = v.item.guessed
		return v
	case "object":
		return objectValue(shape, context)
	}
	if choices := keep(shape.Choices, func(c string) bool { return strings.TrimSpace(c) != "" }); len(choices) > 0 {
		return &value{name: words, choices: choices[:min(len(choices), mostChoices)], closed: true}
	}
	numeric := shape.Type == "integer" || shape.Type == "number"
	if formats := map[string]string{"date": "date", "date-time": "datetime", "email": "email", "uri": "url", "uuid": "id", "binary": "file"}; formats[limits.Format] != "" {
		words = phrase{formats[limits.Format]}
	}
	if words.String() == "name" && personInText.MatchString(shape.Description) {
		words = phrase{"person", "name"}
	}
	if singular(words.head()) == "path" && shape.Description != "" && !fileInText.MatchString(shape.Name+" "+shape.Description) {
		words = phrase{"route"}
	}
	rule := ruleFor(words, numeric)
	if rule == nil || len(words) == 1 && known.Words.Aspects.has(singular(words[0])) && words[0] != "status" {
		rule = cmp.Or(ruleFor(context, numeric), rule)
	}
	v := &value{guessed: rule == nil}
	rule = cmp.Or(rule, &known.Fallback)
	if hints := hintsIn(shape); !numeric && len(hints) > 1 && rule.Draw == "" && !rule.Prose {
		return &value{name: words, choices: hints}
	}
	v.prose, v.money, v.email = rule.Prose, rule.Money, rule.Name == "email"
	switch {
	case numeric || rule.Draw == "" && rule.Choices == nil:
		v.numbers, v.asText, v.guessed = spanFor(rule.Numbers, limits, shape), !numeric, false
		v.money = v.money || words.head() == "amount" && moneyInText.MatchString(shape.Description)
	case rule.Draw != "":
		v.draw, v.was = rule.Draw, rule.Was
	default:
		v.name, v.choices, v.slotted = wordsOf(cmp.Or(rule.Name, words.String())), rule.Choices, true
	}
	return v
}

var (
	moneyInText  = regexp.MustCompile(`(?i)\b(money|funds?|dollars?|usd|pay|payment)\b`)
	fileInText   = regexp.MustCompile(`(?i)file|director|folder`)
	personInText = regexp.MustCompile(`(?i)\b(user|person|guest|employee|individual|people)\b`)
)

func ruleFor(words phrase, numeric bool) *valueRule {
	text := words.singular().String()
	for i, rule := range known.Values {
		if (!numeric || rule.Numbers != nil) && rule.Match.MatchString(text) {
			return &known.Values[i]
		}
	}
	return nil
}

func objectValue(shape schemas.ValueShape, context phrase) *value {
	v := &value{members: []member{}}
	for _, demanded := range []bool{true, false} {
		for _, f := range shape.Fields {
			if inner := newValue(f, context); f.Required == demanded && (demanded || len(v.members) == 0 && !inner.guessed && f.Type != "object") {
				v.members, v.guessed = append(v.members, member{f.Name, inner}), v.guessed || inner.guessed
			}
		}
	}
	if len(v.members) > 0 {
		v.guessed = v.guessed || len(v.members) > mostMembers
		return v
	}
	if v.guessed = true; len(shape.Fields) > 0 {
		v.members = []member{{shape.Fields[0].Name, newValue(shape.Fields[0], context)}}
		return v
	}
	// An object that takes any keys gets one that its description mentions.
	key := "mode"
	for _, word := range wordsOf(shape.Description) {
		if rule := ruleFor(phrase{word}, true); rule != nil && rule.Draw == "" && !known.Words.Aspects.has(singular(word)) && !wordsOf(shape.Name).has(word) && word != "change" {
			key = word
			break
		}
	}
	v.members = []member{{key, newValue(schemas.ValueShape{Name: key, Type: map[bool]string{true: "string", false: "integer"}[key == "mode"]}, nil)}}
	return v
}

var (
	quotedHint = regexp.MustCompile(`(?:^|[\s(\[,:])['"]([\w][\w .:/%°-]{0,28})['"]`)
	listedHint = regexp.MustCompile(`(?i)(?:\((?:e\.g\.,? |such as )?|such as |one of:? |either )([a-z][\w -]{0,20}(?:(?:,? or |, |/)[a-z][\w -]{0,20})+)(?:, etc\.?)?(?:\)|\.?$)`)
	hintGap    = regexp.MustCompile(`,? or |, |/`)
	rangeHint  = regexp.MustCompile(`(?i)(?:between |from |\(|[,:] |range (?:is |of )?|scale (?:of )?)(-?\d+(?:\.\d+)?)%?(?: \([\w ]+\))?(?: and | to | ?[-–] ?)(\d+(?:\.\d+)?)`)
	mostHint   = regexp.MustCompile(`(?i)\b(?:max(?:imum)?(?: of| is|:)?|up to|at most|out of) (\d+)\b`)
)

// hintsIn returns the example values that a definition gives.
func hintsIn(shape schemas.ValueShape) []string {
	hints := slices.Clone(shape.Examples)
	for _, found := range quotedHint.FindAllStringSubmatch(shape.Description, mostChoices) {
		hints = append(hints, found[1])
	}
	if found := listedHint.FindStringSubmatch(shape.Description); found != nil && len(hints) == 0 {
		hints = hintGap.Split(found[1], mostChoices)
	}
	var kept []string
	for _, hint := range hints {
		if hint = strings.TrimSpace(hint); hint != "" && hint != "etc" && len(hint) <= 60 && !slices.Contains(kept, hint) && !strings.ContainsAny(hint, "{}\n") {
			kept = append(kept, hint)
		}
	}
	return kept
}

func spanFor(usual []float64, limits constraints, shape schemas.ValueShape) *span {
	if len(limits.Enum) > 0 {
		least, most := slices.Min(limits.Enum), slices.Max(limits.Enum)
		return &span{least, max(most-least, 1), min(len(limits.Enum)-1, 1)}
	}
	least, most, step := usual[0], usual[1], usual[2]
	if shape.Type == "integer" {
		step = math.Ceil(step)
	}
	if found := rangeHint.FindStringSubmatch(shape.Description); found != nil {
		from, _ := strconv.ParseFloat(found[1], 64)
		if to, _ := strconv.ParseFloat(found[2], 64); to > from {
			least, most = from, to
		}
	}
	if found := mostHint.FindStringSubmatch(shape.Description); found != nil && limits.Maximum == nil {
		stated, _ := strconv.ParseFloat(found[1], 64)
		limits.Maximum = &stated
	}
	width := most - least
	if low := cmp.Or(limits.Minimum, limits.ExclusiveMinimum); low != nil && least <= *low {
		if least = *low; limits.Minimum == nil {
			least += step
		}
		most = max(most, least+min(width, 10*step))
	}
	if high := cmp.Or(limits.Maximum, limits.ExclusiveMaximum); high != nil && most >= *high {
		if most = *high; limits.Maximum == nil {
			most -= step
		}
		if floor := cmp.Or(limits.Minimum, limits.ExclusiveMinimum); least >= most && floor != nil {
			least = *floor
		} else if least >= most {
			least = min(0, most-1)
		}
	}
	if most-least <= 1 && shape.Type != "integer" {
		step = 0.05
	} else if most-least < 10*step {
		step = min(step, 1)
	}
	return &span{least, step, int(min(max(math.Round((most-least)/step), 0), 1e6))}
}

// distinct reports a value of which two draws in one world differ, and that a planted order can be told by.
func (v *value) distinct() bool {
	switch {
	case v.item != nil:
		return v.item.distinct()
	case v.members != nil:
		return slices.ContainsFunc(v.members, func(m member) bool { return m.value.distinct() })
	}
	return v.draw != "" || !v.closed && len(v.choices) >= 6 || v.numbers != nil && v.numbers.steps >= 20
}

// changeable reports a value that can be made to differ from what a row holds.
func (v *value) changeable() bool {
	return len(v.choices) != 1 && (v.numbers == nil || v.numbers.steps > 0)
}
