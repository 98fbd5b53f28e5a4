package quality

import (
	"regexp"
	"strings"
)

var (
	// leftover matches {name}, {order.total}, {items[0].id | money}, and what Go prints for a missing value.
	leftover = regexp.MustCompile(`\{[A-Za-z_][\w.\[\]()]*(?: ?\| ?\w+)*\}|<nil>|<no value>|%![a-z]?\(`)
	// codeSigns mark a line as shell or source code.
	codeSigns = regexp.MustCompile(`\$[({]|&&| \| | :?= |=>|\\[A-Za-z]|\w\(f?["']|\bf["']|^\s*#!|[;{]\s*$|\b(?:awk|jq|xargs)\s|\bimport \{`)
)

func checkPlaceholders(text string) *fault {
	if strings.IndexByte(text, '{') < 0 && !strings.Contains(text, "<n") && !strings.Contains(text, "%!") {
		return nil
	}
	for _, found := range leftover.FindAllStringIndex(text, -1) {
		if start, end := found[0], found[1]; !inCode(text, start, end) {
			return faultf(placeholder, "%s is left in %s; give it a value, or put it in backticks if it is code",
				text[start:end], excerpt(text, start, end))
		}
	}
	return nil
}

func inCode(text string, start, end int) bool {
	before := byteAt(text, start-1)
	switch {
	case text[start] == '{' && strings.IndexByte("%{/", before) >= 0:
		return true // %{http_code}, {{name}} and /users/{id}
	case text[start] == '{' && before == '$':
		return !strings.Contains(text[start:end], ".") // ${HOME}, but not a price written ${order.total}
	case strings.Count(text[:start], "`")%2 == 1 && strings.Contains(text[end:], "`"):
		return true
	}
	lead := text[strings.LastIndexByte(text[:start], '\n')+1 : start]
	tail, _, _ := strings.Cut(text[end:], "\n")
	return codeSigns.MatchString(lead + "x" + tail)
}
