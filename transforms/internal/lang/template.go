package lang

import (
	"errors"
	"strings"
	"unicode"
)

// Template is text with {expression} placeholders; {{ and }} stand for braces.
// What a placeholder yields is never read as a template again.
type Template struct {
	Place Place
	// literals has one more element than holes, and the two alternate.
	literals []string
	holes    []*Expr
}

// ParseTemplate checks a template and every name in it.
func ParseTemplate(source string, place Place, names Names) (*Template, error) {
	t := &Template{Place: place}
	var literal strings.Builder
	var problems []error
	for i := 0; i < len(source); i++ {
		switch rest := source[i:]; {
		case strings.HasPrefix(rest, "{{"), strings.HasPrefix(rest, "}}"):
			literal.WriteByte(rest[0])
			i++
		case rest[0] == '{':
			end := closingBrace(rest)
			if end < 0 {
				return nil, place.Problem("%.40q has no closing brace; close it, or write {{ for a literal one", rest)
			}
			hole, err := ParseExpr(rest[1:end], place, names)
			problems = append(problems, err)
			t.literals, t.holes = append(t.literals, literal.String()), append(t.holes, hole)
			literal.Reset()
			i += end
		default:
			literal.WriteByte(rest[0])
		}
	}
	t.literals = append(t.literals, literal.String())
	return t, errors.Join(problems...)
}

func closingBrace(text string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' || c == '"':
			quote = c
		case c == '{':
			depth++
		case c == '}':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// Eval returns text, or the placeholder's own value if the template is nothing but one placeholder.
func (t *Template) Eval(scope Scope) (any, error) {
	if len(t.holes) == 1 && t.literals[0] == "" && t.literals[1] == "" {
		return t.holes[0].Eval(scope)
	}
	return t.render(scope, false)
}

// Text renders the template.
func (t *Template) Text(scope Scope) (string, error) { return t.render(scope, false) }

// Prose renders the template, and capitalises a plain word that a placeholder puts at the start of a sentence.
func (t *Template) Prose(scope Scope) (string, error) { return t.render(scope, true) }

func (t *Template) render(scope Scope, prose bool) (string, error) {
	if len(t.holes) == 0 {
		return t.literals[0], nil
	}
	out := append(make([]byte, 0, 512), t.literals[0]...)
	for i, hole := range t.holes {
		value, err := hole.Eval(scope)
		if err != nil {
			return "", err
		}
		if _, isObject := value.(Object); isObject || value == nil {
			return "", hole.wrap(errors.New("this is " + JSON(value) + ", not something to write in text; name a field that is set"))
		}
		text := Text(value)
		if prose && startsSentence(string(out[max(len(out)-8, 0):])) {
			text = capitalise(text)
		}
		// A name such as "Acme Inc." brings its own full stop.
		next := t.literals[i+1]
		if prose && strings.HasSuffix(text, ".") && strings.HasPrefix(next, ".") && !strings.HasPrefix(next, "..") {
			next = next[1:]
		}
		if out = append(append(out, text...), next...); len(out) > maxTextBytes {
			return "", hole.wrap(errTooLarge)
		}
	}
	return string(out), nil
}

// startsSentence looks at no more than the last eight bytes.
func startsSentence(before string) bool {
	for _, abbreviation := range []string{" no. ", " No. ", "e.g. ", "i.e. ", " vs. ", "ref. "} {
		if strings.HasSuffix(before, abbreviation) {
			return false
		}
	}
	for _, end := range []string{". ", "? ", "! ", "\n\n"} {
		if strings.HasSuffix(before, end) {
			return true
		}
	}
	return before == ""
}

func capitalise(text string) string {
	word, _, _ := strings.Cut(text, " ")
	word = strings.TrimSuffix(strings.TrimSuffix(word, ","), "'s")
	if word == "" || strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return text
	}
	return string(unicode.ToUpper(rune(text[0]))) + text[1:]
}
