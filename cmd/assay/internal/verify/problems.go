package verify

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"

	"assay/sources/release"
)

// One bad shard must not crowd out the others.
const shownProblems, shownInFile = 20, 4

// problems keeps the first few by place, whichever worker finds them, and counts the rest.
type problems struct {
	mutex sync.Mutex
	first []problem
	count int
}

type problem struct {
	path string
	row  int64
	text string
}

// add takes an error that already names its file.
func (p *problems) add(err error) { p.keep(problem{text: err.Error()}) }

func (p *problems) inFile(path, format string, args ...any) {
	p.keep(problem{path, -1, path + ": " + fmt.Sprintf(format, args...)})
}

func (p *problems) inRow(row release.Row, format string, args ...any) {
	place := fmt.Sprintf("%s: row %d", row.Path, row.Index)
	if id := reflect.ValueOf(row.Value).FieldByName("ID"); id.IsValid() {
		place += " (id " + id.String() + ")"
	}
	p.keep(problem{row.Path, row.Index, place + ": " + fmt.Sprintf(format, args...)})
}

func (p *problems) keep(found problem) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.count++
	place, _ := slices.BinarySearchFunc(p.first, found, func(a, b problem) int {
		return cmp.Or(strings.Compare(a.path, b.path), cmp.Compare(a.row, b.row), strings.Compare(a.text, b.text))
	})
	p.first = slices.Insert(p.first, place, found)
	start := slices.IndexFunc(p.first, func(other problem) bool { return other.path == found.path })
	if extra := start + shownInFile; found.path != "" && extra < len(p.first) && p.first[extra].path == found.path {
		p.first = slices.Delete(p.first, extra, extra+1)
	}
	p.first = p.first[:min(len(p.first), shownProblems)]
}

func (p *problems) err(dir string) error {
	if p.count == 0 {
		return nil
	}
	var lines []string
	for _, found := range p.first {
		lines = append(lines, printable(found.text))
	}
	total := fmt.Sprintf("%d problems", p.count)
	if p.count == 1 {
		total = "1 problem"
	} else if p.count > len(p.first) {
		total += fmt.Sprintf(", of which %d are shown", len(p.first))
	}
	lines = append(lines, fmt.Sprintf("%s is not sound: %s; build it again, or fetch a fresh copy", dir, total))
	return errors.New(strings.Join(lines, "\n"))
}

// printable keeps a release's text from filling or steering the terminal.
func printable(text string) string {
	const most = 600
	runes := []rune(text)
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	for i, r := range runes {
		if unicode.IsControl(r) {
			runes[i] = ' '
		}
	}
	return string(runes)
}

// differingColumn names the first column in which two records of one type differ, if any does.
// Parquet does not tell an empty list from a nil one, so neither does this.
func differingColumn(a, b any) string {
	x, y := reflect.ValueOf(a), reflect.ValueOf(b)
	for _, column := range columnsOf(x.Type()) {
		if !same(x.FieldByIndex(column.Index), y.FieldByIndex(column.Index)) {
			return column.Name
		}
	}
	return ""
}

var knownColumns sync.Map

// columnsOf returns the fields of a record that are stored, under the names of their columns.
func columnsOf(record reflect.Type) []reflect.StructField {
	if known, found := knownColumns.Load(record); found {
		return known.([]reflect.StructField)
	}
	var columns []reflect.StructField
	for _, field := range reflect.VisibleFields(record) {
		if field.Name, _, _ = strings.Cut(field.Tag.Get("parquet"), ","); field.Name != "" && field.Name != "-" {
			columns = append(columns, field)
		}
	}
	knownColumns.Store(record, columns)
	return columns
}

func same(x, y reflect.Value) bool {
	switch x.Kind() {
	case reflect.Pointer:
		return x.IsNil() == y.IsNil() && (x.IsNil() || same(x.Elem(), y.Elem()))
	case reflect.Struct:
		return differingColumn(x.Interface(), y.Interface()) == ""
	case reflect.Slice:
		equal := x.Len() == y.Len()
		for i := 0; equal && i < x.Len(); i++ {
			equal = same(x.Index(i), y.Index(i))
		}
		return equal
	}
	return x.Equal(y)
}
