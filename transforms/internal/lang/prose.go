package lang

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Mentions reports whether text holds a value as a whole word, in any case. A number matches
// however it is grouped or padded, and a date also in words.
func Mentions(text string, value any) bool {
	switch value.(type) {
	case int, float64:
		for start := 0; start < len(text); start++ {
			if end := numeralEnd(text, start); end > start {
				found, _ := strconv.ParseFloat(strings.ReplaceAll(text[start:end], ",", ""), 64)
				if found == math.Abs(asFloat(value)) && !partOfCode(text, start, end) {
					return true
				}
				start = end - 1
			}
		}
		return false
	}
	wanted := Text(value)
	if hasWord(text, wanted) {
		return true
	}
	if len(wanted) != len(time.DateOnly) {
		return false
	}
	if date, err := time.Parse(time.DateOnly, wanted); err == nil {
		for _, layout := range []string{"January 2", "2 January", "Jan 2"} {
			if hasWord(text, date.Format(layout)) {
				return true
			}
		}
	}
	return false
}

// numeralEnd returns the end of a number such as 1,250.50 that starts at start, or else start.
func numeralEnd(text string, start int) int {
	digitsEnd := func(at int) int {
		for at < len(text) && text[at]-'0' < 10 {
			at++
		}
		return at
	}
	end := digitsEnd(start)
	if end == start {
		return start
	}
	for strings.HasPrefix(text[end:], ",") && digitsEnd(end+1) >= end+4 {
		end += 4
	}
	if strings.HasPrefix(text[end:], ".") && digitsEnd(end+1) > end+1 {
		end = digitsEnd(end + 1)
	}
	return end
}

// partOfCode reports digits that belong to an identifier or a date, such as the 12 of "PO-12".
func partOfCode(text string, start, end int) bool {
	before, after := strings.TrimSuffix(text[:start], "-"), text[end:]
	last, _ := utf8.DecodeLastRuneInString(before)
	return inWord(last) || (len(after) > 1 && after[0] == '-' && unicode.IsDigit(rune(after[1])))
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasWord(text, word string) bool {
	text, word = strings.ToLower(text), strings.ToLower(word)
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	for from := 0; word != ""; {
		i := strings.Index(text[from:], word)
		if i < 0 {
			break
		}
		before, _ := utf8.DecodeLastRuneInString(text[:from+i])
		after, _ := utf8.DecodeRuneInString(text[from+i+len(word):])
		if joined := (inWord(first) && inWord(before)) || (inWord(last) && inWord(after)); !joined {
			return true
		}
		from += i + 1
	}
	return false
}

// Slug returns text in lower-case ASCII letters and digits, with hyphens between words.
func Slug(text string) string {
	slug, gap := make([]byte, 0, 64), false
	for _, r := range text {
		switch r = unicode.ToLower(r); {
		case r == '\'':
		case r > unicode.MaxASCII || !inWord(r):
			gap = len(slug) > 0
		case gap:
			slug, gap = append(slug, '-', byte(r)), false
		default:
			slug = append(slug, byte(r))
		}
	}
	return string(slug)
}

func join(_ *Host, args []any) any {
	items, separator := texts(asList(args[0])), Text(args[1])
	if len(items)*len(separator) > maxTextBytes {
		panic(errTooLarge)
	}
	return must(settled(strings.Join(items, separator)))
}

func replace(_ *Host, args []any) any {
	text, old, replacement := Text(args[0]), Text(args[1]), Text(args[2])
	if len(text)+strings.Count(text, old)*len(replacement) > maxTextBytes {
		panic(errTooLarge)
	}
	return strings.ReplaceAll(text, old, replacement)
}

// takesAn matches a vowel sound: in a word, in initials that are spelt out, or in a number.
var (
	takesAn = regexp.MustCompile(`^(?:(?i:[aeio]|u[^nst]|un[^i]|hour|honest|honou?r)|[FHLMNRSX](?:[A-Z]|[^a-z]|$)|8|1[18](?:\D|$))`)
	takesA  = regexp.MustCompile(`^(?:(?i:eu|one\b|ur[aei])|U[A-Z])`)
)

func withArticle(noun string) string {
	if takesAn.MatchString(noun) && !takesA.MatchString(noun) {
		return "an " + noun
	}
	return "a " + noun
}

func plural(_ *Host, args []any) any {
	noun := Text(args[1])
	switch {
	case asFloat(args[0]) == 1:
	case len(args) == 3:
		noun = Text(args[2])
	default:
		noun += "s"
	}
	return withCommas(Text(args[0])) + " " + noun
}

func withCommas(digits string) string {
	end := strings.IndexByte(digits+".", '.')
	for i := end - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func dollars(amount float64) string {
	text := "$" + withCommas(strings.TrimSuffix(strconv.FormatFloat(math.Abs(amount), 'f', 2, 64), ".00"))
	if amount < 0 {
		return "-" + text
	}
	return text
}

func hostName(address string) string {
	if _, rest, isURL := strings.Cut(address, "://"); isURL {
		address = rest
	}
	if end := strings.IndexAny(address, "/?#"); end >= 0 {
		address = address[:end]
	}
	name, _, _ := strings.Cut(address[strings.LastIndexByte(address, '@')+1:], ":")
	return strings.ToLower(strings.Trim(name, " >"))
}

func inside(host *Host, args []any) any {
	return strings.HasSuffix("."+hostName(Text(args[0])), "."+host.Domain)
}

func asDate(value any) time.Time {
	text := Text(value)
	date, err := time.Parse(time.DateOnly, text[:min(len(text), len(time.DateOnly))])
	if err != nil {
		panic(fmt.Errorf("%.60q is not a date of the form 2026-03-14", text))
	}
	return date
}

func day(host *Host, args []any) any {
	from := any(host.Today)
	if len(args) == 2 {
		from = args[1]
	}
	return asDate(from).AddDate(0, 0, asInt(args[0])).Format(time.DateOnly)
}

// workday is day, moved off a weekend in the direction of the offset.
func workday(host *Host, args []any) any {
	date, step := asDate(day(host, args)), 1
	if asInt(args[0]) < 0 {
		step = -1
	}
	for date.Weekday() == time.Saturday || date.Weekday() == time.Sunday {
		date = date.AddDate(0, 0, step)
	}
	return date.Format(time.DateOnly)
}

// NextDay returns the day after a date, if text is one.
func NextDay(text string) (next string, isDate bool) {
	date, err := time.Parse(time.DateOnly, text)
	return date.AddDate(0, 0, 1).Format(time.DateOnly), err == nil
}

func spoken(host *Host, args []any) any {
	date := asDate(args[0])
	if date.Year() == asDate(host.Today).Year() {
		return date.Format("January 2")
	}
	return date.Format("January 2, 2006")
}
