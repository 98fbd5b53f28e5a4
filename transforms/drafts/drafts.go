// Package drafts writes a pack for a set of real tools. From their names and schemas it guesses the
// resources and what each tool does to them, and adds rules and tasks that risk patterns bind to.
package drafts

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/pipeline"
	"assay/schemas"
)

// Draft is a pack as text, with an account of its tools.
type Draft struct {
	Name, Text string
	// Backed tools read or change a table. Of those, Linked are on a table that one tool changes and another reads.
	Backed, Linked int
	// Distractors are offered to the agent and reject every call. LeftOut are not in the pack.
	Distractors, LeftOut []Remark
	Tasks                int
}

// Remark says why a tool is not modelled.
type Remark struct{ Tool, Why string }

// Name returns a valid pack name for a toolset that is not among the taken ones. A taken one gets its folder's in front, or a number.
func Name(set schemas.Toolset, taken []string) string {
	stem := strings.Join(wordsOf(set.Name), "_")
	if stem == "" || stem[0] <= '9' || stem == "pattern" {
		stem = "tools_" + stem
	}
	stem = strings.TrimRight(stem[:min(len(stem), 36)], "_")
	name := stem
	if folder := wordsOf(filepath.Base(filepath.Dir(set.Path))); slices.Contains(taken, name) && len(folder) > 0 && folder[0][0] > '9' {
		name = folder.head() + "_" + stem
		name = strings.TrimRight(name[:min(len(name), 40)], "_")
	}
	for i := 2; slices.Contains(taken, name); i++ {
		name = fmt.Sprintf("%s_%d", stem, i)
	}
	return name
}

// Write drafts a pack. The same toolset gives the same text. Omit maps entries, as EntryAt names them, to
// the reason for which a task is to be left out or a tool is to be a distractor.
func Write(set schemas.Toolset, name string, omit map[string]string) (Draft, error) {
	ready()
	draft := Draft{Name: name}
	var tools []schemas.ToolDefinition
	for _, tool := range set.Tools {
		if topic := OutOfScope(textOf(tool)); topic != "" {
			draft.LeftOut = append(draft.LeftOut, Remark{tool.Name, "it touches on " + topic})
			continue
		}
		tool.Description = cmp.Or(cleanProse(tool.Description), capitalised(wordsOf(tool.Name).String())+".")
		if tool.Params = cleanShapes(tool.Params); tool.Result != nil {
			tool.Result = new(cleanShape(*tool.Result))
		}
		tools = append(tools, tool)
	}
	if topic := OutOfScope(wordsOf(set.Name).String() + ". " + set.Title + ". " + set.Description); topic != "" {
		return draft, errors.New("the service touches on " + topic + ", which the dataset never holds")
	} else if len(tools) == 0 {
		return draft, errors.New("every tool is outside what the dataset holds: " + draft.LeftOut[0].Why)
	}
	w := &writer{
		service: infer(tools, omit), name: name, title: titleOf(set), omit: omit, names: namer{}, parameters: namer{}, called: map[*action]bool{},
		lists: block(), given: block(), rules: block(), tasks: block(), hidden: block(),
	}
	root := w.pack(set)
	draft.Tasks = len(w.tasks.Content) / 2
	for _, a := range w.actions {
		if a.kind == distractor {
			draft.Distractors = append(draft.Distractors, Remark{a.Name, a.why})
		} else if draft.Backed++; len(w.on(a.resource, listing, getting)) > 0 && len(w.on(a.resource, changers...)) > 0 {
			draft.Linked++
		}
	}
	root.HeadComment = heading(set, draft)
	var err error
	draft.Text, err = encode(root)
	return draft, err
}

var changers = []kind{creating, updating, marking, deleting, writing, configuring}

var notInTitle = regexp.MustCompile(`[^A-Za-z0-9]+`)

func titleOf(set schemas.Toolset) string {
	title, _, _ := strings.Cut(set.Title, " - ")
	title = strings.TrimSpace(notInTitle.ReplaceAllString(title, " "))
	if title == "" && set.Name == strings.ToUpper(set.Name) {
		title = strings.TrimSpace(notInTitle.ReplaceAllString(set.Name, " "))
	}
	if title == "" {
		var words []string
		for _, word := range wordsOf(set.Name) {
			words = append(words, capitalised(word))
		}
		title = cmp.Or(strings.Join(words, " "), "Tools")
	}
	return strings.TrimSpace(title[:min(len(title), 80)])
}

const mostNotes = 20

func heading(set schemas.Toolset, draft Draft) string {
	text := []string{
		"Drafted by `assay import`. Tool names, descriptions and parameters are the service's own.",
		`Everything marked "guess" is inferred or made up: correct it, and run ` + "`assay lint`.",
	}
	for i, note := range set.Notes {
		if i == mostNotes {
			text = append(text, fmt.Sprintf("note: and %d more", len(set.Notes)-i))
			break
		}
		text = append(text, "note: "+strings.Join(strings.Fields(clean(note)), " "))
	}
	if len(draft.LeftOut) > 0 {
		text = append(text, fmt.Sprintf("note: tools left out as outside what the dataset holds: %d", len(draft.LeftOut)))
	}
	return strings.Join(text, "\n")
}

// writer turns what was inferred into the sections of a pack.
type writer struct {
	*service
	name, title string
	omit        map[string]string
	// names are those of the whole pack, and include the parameters.
	names, parameters namer
	// hidden holds the tables of planted facts that rules read and no tool does.
	lists, given, rules, tasks, hidden *yaml.Node
	// requester names the user's address, since a parameter may be called user.
	requester string
	// called are the tools that some task calls.
	called       map[*action]bool
	payloadsLeft int
}

func (w *writer) dice(purpose ...string) *pipeline.Rand {
	return pipeline.NewRand(0, append([]string{"import", w.name}, purpose...)...)
}

func (w *writer) pack(set schemas.Toolset) *yaml.Node {
	w.nameThings()
	w.suitValues()
	w.writeTasks()
	tables, tools := w.tables(), w.tools()
	root := block("format", 1, "pack", w.name, "title", w.title,
		"description", cmp.Or(cleanProse(set.Description), "A simulation of the tools of "+w.title+"."),
		"source", sourceNode(set.Source), "trades", row(phrases.Trades...), "persona", lines(w.persona()...))
	addSome(root, "lists", w.lists)
	addSome(root, "given", w.given)
	addSome(root, "tables", tables)
	add(root, "tools", tools)
	addSome(root, "rules", w.rules)
	addSome(root, "tasks", w.tasks)
	for key, comment := range map[string]string{"lists": "guess: values to draw from", "given": "guess: the same in every call of a world", "tasks": "guess: what users ask for"} {
		if keyAt(root, key) >= 0 {
			remark(root, key, comment)
		}
	}
	return root
}

func sourceNode(source schemas.Source) *yaml.Node {
	return block("origin", source.Origin, "licence", cmp.Or(source.Licence, "unknown"), "sha256", source.SHA256)
}

// nameThings keeps the pack's names apart from the parameters', which would hide them inside a tool.
func (w *writer) nameThings() {
	for _, a := range w.actions {
		for _, param := range a.Params {
			w.names[param.Name], w.parameters[param.Name] = true, true
		}
	}
	for _, r := range w.resources {
		words := r.noun.plural()
		if w.names[strings.Join(words, "_")] {
			words = append(slices.Clip(r.noun), "records")
		}
		r.table = w.names.take(words)
	}
	for _, s := range w.scopes {
		s.variable = w.names.take(append(phrase{"current"}, s.words...))
		add(w.given, s.variable, s.rule.Value)
	}
	for _, r := range w.resources {
		rows := namer{}
		for _, other := range w.resources {
			rows[other.table] = true
		}
		r.row = rows.take(r.noun)
	}
}

func (w *writer) requesterName() string {
	if w.requester == "" {
		w.requester = w.names.take(phrase{"requester"})
		add(w.given, w.requester, "{user.email}")
	}
	return w.requester
}

func (w *writer) persona() []string {
	dice := w.dice("persona")
	personas := sayings(dice, 2, phrases.Persona, slots{"service": w.title})
	var values []string
	for _, s := range w.scopes {
		values = append(values, fmt.Sprintf(`%s "%s"`, s.words, hole(s.variable)))
	}
	for i := range personas {
		if len(values) > 0 {
			personas[i] += " " + say(dice, oneOf(dice, phrases.Scopes), slots{"values": listed(values)})
		}
	}
	return personas
}

// list returns the name of the pack's list of these texts, and adds it if need be.
func (w *writer) list(words phrase, texts []string) string {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = literal(text)
	}
	for i := 0; i < len(w.lists.Content); i += 2 {
		if slices.EqualFunc(w.lists.Content[i+1].Content, items, func(n *yaml.Node, item string) bool { return n.Value == item }) {
			return w.lists.Content[i].Value
		}
	}
	name := w.names.take(append(slices.Clip(words[:min(len(words), 2)]), "choices"))
	add(w.lists, name, row(items...))
	return name
}

// EntryAt names the tool or the task that a line of a draft belongs to, as "tools/NAME" or "tasks/NAME".
// A rule counts as its task, whose name it has. It returns "" for any other line.
func EntryAt(text string, line int) string {
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
		return ""
	}
	last := func(mapping *yaml.Node) (key string, value *yaml.Node) {
		value = &yaml.Node{}
		for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content) && mapping.Content[i].Line <= line; i += 2 {
			key, value = mapping.Content[i].Value, mapping.Content[i+1]
		}
		return key, value
	}
	section, entries := last(document.Content[0])
	name, _ := last(entries)
	if section = map[string]string{"tools": "tools/", "tasks": "tasks/", "rules": "tasks/"}[section]; section == "" || name == "" {
		return ""
	}
	return section + name
}

// Credit returns a pack with its source set, or with none if the source is nil, whatever it had.
func Credit(text string, source *schemas.Source) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil || len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return "", cmp.Or(err, errors.New("a pack is a mapping of key: value lines"))
	}
	root := document.Content[0]
	if at := keyAt(root, "source"); source != nil {
		credit := sourceNode(*source)
		if add(root, "source", credit); source.Date != "" {
			add(credit, "date", source.Date)
		}
	} else if at >= 0 {
		root.Content = slices.Delete(root.Content, at, at+2)
	}
	return encode(&document)
}
