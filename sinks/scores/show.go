package scores

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// grid is a table laid out in columns.
type grid struct {
	Table
	Sliced  bool
	Columns []string
	// Cells has a row for each of the table's lines.
	Cells [][]Score
}

func (t Table) grid() grid {
	g := grid{Table: t}
	for _, line := range t.Lines {
		g.Sliced = g.Sliced || line.Slice != ""
		for _, score := range line.Scores {
			if !slices.Contains(g.Columns, score.Name) {
				g.Columns = append(g.Columns, score.Name)
			}
		}
	}
	for _, line := range t.Lines {
		cells := make([]Score, len(g.Columns))
		for _, score := range line.Scores {
			cells[slices.Index(g.Columns, score.Name)] = score
		}
		g.Cells = append(g.Cells, cells)
	}
	return g
}

// Print writes the table for a terminal, with a column for each line, which suits a few lines.
func (t Table) Print(w io.Writer) error {
	g := t.grid()
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(out, t.Title)
	for _, line := range t.Lines {
		heading := strconv.Quote(strings.TrimSpace(line.Set + " " + line.Slice))
		fmt.Fprint(out, "\t", heading[1:len(heading)-1])
	}
	for i, name := range g.Columns {
		fmt.Fprint(out, "\n", name)
		for _, cells := range g.Cells {
			fmt.Fprint(out, "\t", cells[i])
		}
	}
	fmt.Fprintln(out)
	return out.Flush()
}

//go:embed report.html.tmpl
var pageText string

func writePage(w io.Writer, report Report) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"grid":  Table.grid,
		"shade": HeatMap.shade,
		"sheet": Drawing.sheet,
		"words": func(name string) string { return strings.ReplaceAll(name, "_", " ") },
		"cut":   func(score Score) []string { return strings.SplitN(score.String(), " ", 2) },
		"json": func(value any) (string, error) {
			text, err := json.MarshalIndent(value, "", "  ")
			return string(text), err
		},
	}).Parse(pageText)
	if err != nil {
		return err
	}
	return page.Execute(w, report)
}
