package traces

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"assay/pipeline"
)

const (
	maxBytes  = 1 << 30
	maxFaults = 10
)

// faults gathers the first problems in some files, and counts the rest.
type faults struct {
	first []error
	more  int
}

func (f *faults) add(err error) {
	if len(f.first) < maxFaults {
		f.first = append(f.first, err)
	} else {
		f.more++
	}
}

func (f *faults) err() error {
	if f.more > 0 {
		return errors.Join(append(f.first, fmt.Errorf("and %d more", f.more))...)
	}
	return errors.Join(f.first...)
}

// eachRecord visits the objects of a JSON array, or a series of objects, and returns the file's text.
// Records are numbered from 1.
func (f *faults) eachRecord(path string, visit func(record node, number, line int) error) string {
	doc, err := pipeline.ReadText(path, maxBytes)
	if err != nil {
		f.add(err)
		return ""
	}
	line, counted := 1, 0
	lineAt := func(offset int) int {
		line += strings.Count(doc.Text[counted:offset], "\n")
		counted = offset
		return line
	}
	decoder := json.NewDecoder(strings.NewReader(doc.Text))
	broken := func(err error) string {
		rest := strings.TrimLeft(doc.Text[decoder.InputOffset():], ", \t\n")
		f.add(&pipeline.Problem{Path: path, Line: lineAt(len(doc.Text) - len(rest)), Message: fmt.Sprintf(
			"the record that starts here is not JSON (%v); write a JSON array, or one object a line", err)})
		return doc.Text
	}
	inArray := strings.HasPrefix(strings.TrimSpace(doc.Text), "[")
	if inArray {
		_, _ = decoder.Token()
	}
	for number := 1; decoder.More(); number++ {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return broken(err)
		}
		at := lineAt(int(decoder.InputOffset()) - len(raw))
		if err := visit(parse(string(raw)), number, at); err != nil {
			f.add(&pipeline.Problem{Path: path, Line: at, Message: err.Error()})
		}
	}
	if inArray {
		if _, err := decoder.Token(); err != nil {
			return broken(errors.New("the array is not closed"))
		}
	}
	if rest := strings.TrimSpace(doc.Text[decoder.InputOffset():]); rest != "" {
		return broken(fmt.Errorf("expected %w", io.EOF))
	}
	return doc.Text
}
