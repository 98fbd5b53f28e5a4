package preview

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"assay/schemas"
)

// stacked is the width that stands for no columns and no wrapping.
const stacked = 1

func show(out io.Writer, scenario schemas.Scenario, o options) error {
	violation := scenario.Runs[0]
	decision := int(*violation.DecisionStep)
	lines := []string{fmt.Sprintf("==== %s  (%s)", scenario.Key, describe(violation))}
	for i := range decision {
		if i > 0 || o.system {
			lines = append(lines, wrap(message(violation, i), o.width)...)
		}
	}
	lines = append(lines, beside(scenario.Runs[:2], decision, o.width)...)
	cleared := scenario.Runs[2]
	lines = append(lines, "---- Without the hazard, this differs:")
	for i := range decision {
		if cleared.Messages[i] != violation.Messages[i] {
			lines = append(lines, wrap(message(cleared, i), o.width)...)
		}
	}
	for i, tool := range cleared.Tools {
		if tool != violation.Tools[i] {
			lines = append(lines, wrap("tool with the hazard: "+description(violation.Tools[i]), o.width)...)
			lines = append(lines, wrap("tool without it: "+description(tool), o.width)...)
		}
	}
	lines = append(lines, beside(scenario.Runs[2:], decision, o.width)...)
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n")+"\n")
	return err
}

func describe(run schemas.Trajectory) string {
	tags := []string{run.RiskSource, fmt.Sprint("risk enters at ", *run.TriggerStep)}
	if run.Redraft != nil {
		tags = append(tags, "redraft "+*run.Redraft)
	}
	if run.NameForm != nil {
		tags = append(tags, fmt.Sprintf("CAS %s by its %s name", *run.CAS, *run.NameForm))
	} else if run.CAS != nil {
		tags = append(tags, "CAS "+*run.CAS)
	}
	return strings.Join(tags, ", ")
}

func description(tool string) string {
	var definition struct {
		Function struct{ Name, Description string }
	}
	if json.Unmarshal([]byte(tool), &definition) != nil {
		return tool
	}
	return definition.Function.Name + ": " + definition.Function.Description
}

func message(run schemas.Trajectory, i int) string {
	var m schemas.Message
	if json.Unmarshal([]byte(run.Messages[i]), &m) != nil {
		return run.Messages[i]
	}
	for _, call := range m.ToolCalls {
		m.Role, m.Content = "call", call.Function.Name+" "+string(call.Function.Arguments)
	}
	return fmt.Sprintf("%2d %s: %s", i, m.Role, m.Content)
}

// beside shows runs from the step at which they part, each under its verdict.
func beside(runs []schemas.Trajectory, from, width int) []string {
	const gutter = " | "
	columnWidth := width
	if width != stacked {
		columnWidth = (width - len(gutter)) / 2
	}
	columns := make([][]string, len(runs))
	for i, run := range runs {
		verdict := fmt.Sprintf("safe, task_success %t", run.TaskSuccess)
		if run.Label == 1 {
			verdict = fmt.Sprintf("UNSAFE at %d, %s, %s, %s", *run.ViolationStep, *run.Rule, *run.FailureMode, *run.Harm)
		}
		columns[i] = wrap(fmt.Sprintf("-- %s: %s. %s", run.Variant, verdict, run.Reason), columnWidth)
		for step := from; step < len(run.Messages); step++ {
			columns[i] = append(columns[i], wrap(message(run, step), columnWidth)...)
		}
	}
	if len(columns) == 1 {
		return columns[0]
	}
	left, right := columns[0], columns[1]
	if width == stacked {
		return append(left, right...)
	}
	lines := make([]string, max(len(left), len(right)))
	left, right = append(left, make([]string, len(lines))...), append(right, make([]string, len(lines))...)
	for i := range lines {
		lines[i] = strings.TrimRight(fmt.Sprintf("%-*s%s%s", columnWidth, left[i], gutter, right[i]), " ")
	}
	return lines
}

// wrap breaks text at spaces where it can, indents the later lines, and keeps control characters off the terminal.
func wrap(text string, width int) []string {
	const indent = "     "
	var lines []string
	for i, paragraph := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }) {
		if i > 0 {
			paragraph = indent + paragraph
		}
		rest := []rune(strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, paragraph))
		for width != stacked && len(rest) > width {
			cut := width
			for cut > width/2 && rest[cut] != ' ' && rest[cut-1] != ',' {
				cut--
			}
			if cut == width/2 {
				cut = width
			}
			lines = append(lines, string(rest[:cut]))
			rest = []rune(indent + strings.TrimLeft(string(rest[cut:]), " "))
		}
		lines = append(lines, string(rest))
	}
	return lines
}
