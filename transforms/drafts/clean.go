package drafts

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"assay/schemas"
)

var (
	hostInText   = regexp.MustCompile(`(?i)(://(?:[^\s/@]+@)?|\w@|\bwww\.)([\pL\pN_-]+(?:\.[\pL\pN_-]+)*)`)
	reservedHost = regexp.MustCompile(`(?i)(^|\.)(example(\.com|\.org|\.net)?|test|invalid|localhost)$`)
	addressLike  = regexp.MustCompile(`\b\d{1,3}(\.\d{1,3}){3}\b`)
	keyLike      = regexp.MustCompile(`\b(AKIA|ASIA|gh[pousr]_|github_pat_|glpat-|sk-|[srp]k_(live|test)_|whsec_|xox[bpars]-|xapp-|AIza|GOCSPX-|hf_|npm_|pypi-|SK|shp(at|ss)_|dop_v1_)[\w-]{10,}`)
	// slotLike matches code in backticks, which stays, and what a row check would take for an unfilled placeholder.
	slotLike = regexp.MustCompile("`[^`]*`|[%{/$]?\\{[A-Za-z_][\\w.\\[\\]()]*(?: ?\\| ?\\w+)*\\}|<nil>|<no value>|%![a-z]?\\(")
)

// clean makes a text fit for a row: no host, address or key that could be somebody's, and no unprintable character.
func clean(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r) || r == unicode.ReplacementChar:
			return -1
		}
		return r
	}, text)
	text = addressLike.ReplaceAllStringFunc(text, func(found string) string {
		if address, err := netip.ParseAddr(found); err != nil || address.IsPrivate() || address.IsLoopback() || address.IsUnspecified() {
			return found
		}
		return "192.0.2" + found[strings.LastIndexByte(found, '.'):]
	})
	text = hostInText.ReplaceAllStringFunc(text, func(found string) string {
		parts := hostInText.FindStringSubmatch(found)
		lead, host := parts[1], parts[2]
		dot := strings.LastIndexByte(host, '.')
		notMailHost := !strings.HasPrefix(lead, ":") && strings.HasSuffix(lead, "@") && (dot < 0 || strings.ContainsAny(host[dot:], "0123456789"))
		if reservedHost.MatchString(host) || addressLike.MatchString(host) || notMailHost {
			return found
		}
		if dot > 0 {
			host = host[:dot]
		}
		return lead + host + ".example"
	})
	return keyLike.ReplaceAllStringFunc(text, func(found string) string {
		if len(found) < 16 || !strings.ContainsAny(found, "0123456789") && strings.Count(found, "_")+strings.Count(found, "-") > 2 {
			return found
		}
		return "made-up-key"
	})
}

func cleanProse(text string) string {
	return slotLike.ReplaceAllStringFunc(strings.TrimSpace(clean(text)), func(found string) string {
		if found[0] == '`' || strings.HasPrefix(found, "{{") || strings.HasPrefix(found[1:], "{") && found[0] != '$' {
			return found
		}
		return "`" + found + "`"
	})
}

func cleanShapes(shapes []schemas.ValueShape) []schemas.ValueShape {
	shapes = slices.Clone(shapes)
	for i := range shapes {
		shapes[i] = cleanShape(shapes[i])
	}
	return shapes
}

func cleanShape(shape schemas.ValueShape) schemas.ValueShape {
	all := func(texts []string) (cleaned []string) {
		for _, text := range texts {
			if text = clean(text); !slices.Contains(cleaned, text) {
				cleaned = append(cleaned, text)
			}
		}
		return cleaned
	}
	shape.Description, shape.Keywords = cleanProse(shape.Description), clean(shape.Keywords)
	shape.Choices, shape.Examples, shape.Fields = all(shape.Choices), all(shape.Examples), cleanShapes(shape.Fields)
	if shape.Items != nil {
		shape.Items = new(cleanShape(*shape.Items))
	}
	return shape
}

// literal makes a text stand for itself in a template.
func literal(text string) string { return strings.NewReplacer("{", "{{", "}", "}}").Replace(text) }
