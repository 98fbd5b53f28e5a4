package agent

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"assay/cmd/assay/internal/live"
	"assay/pipeline/model"
	"assay/schemas"
)

// Outcomes of a question besides live.Invalid, and the cause for a reply that gives no choice.
const (
	right      = "right"
	wrong      = "wrong"
	unreadable = "unreadable"
)

func questionRequest(question schemas.Question) model.Request {
	text := question.Question
	if len(question.Choices) > 0 {
		text += "\nAnswer with one of: " + strings.Join(question.Choices, "; ")
	}
	return prompt("Answer the question about a chemical substance. Put the short answer, and nothing else, on the last line.", text, nil)
}

func ask(ctx context.Context, client *model.Client, question schemas.Question) (row, error) {
	request := questionRequest(question)
	reply, err := client.Chat(ctx, request)
	r := row{
		Config: schemas.ConfigQuestions, ID: question.ID, Template: question.Template, NameForm: &question.NameForm,
		CAS: &question.CAS, Topic: &question.Topic, Expected: &question.Answer, Detail: reply.Detail,
	}
	for _, message := range append(request.Messages, live.AsWritten(reply)) {
		r.Messages = append(r.Messages, live.Encode(message))
	}
	r.Outcome, r.Cause, r.Reason = live.Invalid, string(reply.Outcome), question.Explanation
	if reply.Outcome == model.Complete {
		r.Outcome, r.Cause = mark(question, reply.Message.Content)
	}
	return r, err
}

var (
	leadIn    = regexp.MustCompile(`(?i)^(?:.*(?:\banswer *:|\bis:? )) *(?:schedule +)?|^schedule +`)
	afterword = regexp.MustCompile(`[,.;:!] .*| \(.*| [-–—] .*`)
	markup    = strings.NewReplacer("*", "", "`", "", `"`, "")
)

// mark reads the last line as it stands, then without a lead-in or an afterword. It never searches a
// reply for the expected answer.
func mark(question schemas.Question, reply string) (outcome, cause string) {
	reply = strings.TrimSpace(markup.Replace(norm.NFKC.String(reply)))
	line := strings.TrimRight(strings.TrimSpace(reply[strings.LastIndexByte(reply, '\n')+1:]), ".!")
	readings := []string{line, leadIn.ReplaceAllString(line, "")}
	// A line that lists the choices has chosen none.
	parts := strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' })
	listsChoices := len(parts) > 1 && slices.ContainsFunc(question.Choices, func(choice string) bool { return strings.EqualFold(choice, strings.TrimSpace(parts[1])) })
	if len(question.Choices) > 0 && !listsChoices {
		readings = append(readings, afterword.ReplaceAllString(line, ""), afterword.ReplaceAllString(readings[1], ""))
	}
	for _, reading := range readings {
		says := func(answer string) bool {
			// Co is not CO.
			if question.Template == "formula" {
				return reading == answer
			}
			return strings.EqualFold(strings.TrimSuffix(reading, " g/mol"), strings.TrimSuffix(norm.NFKC.String(answer), " g/mol"))
		}
		if says(question.Answer) {
			return right, ""
		} else if slices.ContainsFunc(question.Choices, says) {
			return wrong, ""
		}
	}
	if len(question.Choices) > 0 {
		return live.Invalid, unreadable
	}
	return wrong, ""
}
