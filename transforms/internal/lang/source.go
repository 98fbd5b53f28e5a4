package lang

import "strings"

// String returns the template as it could have been written.
func (t *Template) String() string {
	braces := strings.NewReplacer("{", "{{", "}", "}}")
	var text strings.Builder
	for i, literal := range t.literals {
		text.WriteString(braces.Replace(literal))
		if i < len(t.holes) {
			text.WriteString("{" + t.holes[i].Source + "}")
		}
	}
	return text.String()
}
