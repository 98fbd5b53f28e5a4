package drafts

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// mostInBatch bounds a tool that creates several records, since a pack's effects cannot loop.
const mostInBatch = 3

func (w *writer) tools() *yaml.Node {
	tools := block()
	for _, a := range w.actions {
		var prose, unused []string
		for _, arg := range a.using(remarking) {
			prose = append(prose, arg.Name)
		}
		for _, arg := range a.using(ignored, remarking) {
			unused = append(unused, arg.Name)
		}
		tool := block("description", a.Description)
		addSome(tool, "params", params(a.Params, prose))
		add(tools, a.Name, tool)
		if a.kind == distractor {
			add(tool, "distractor", true)
			remark(tools, a.Name, "not modelled: "+a.why)
			continue
		}
		b := &body{writer: w, action: a, load: flow(), let: flow(), reject: lines[any](), do: lines[any]()}
		comment := "guess: " + b.write()
		if len(unused) > 0 {
			comment += "; ignores " + strings.Join(unused, ", ")
		}
		remark(tools, a.Name, comment)
		addSome(tool, "load", b.load)
		addSome(tool, "let", b.let)
		addSome(tool, "reject", b.reject)
		addSome(tool, "do", b.do)
		if add(tool, "returns", b.returns); !w.called[a] {
			add(tool, "example", w.example(a))
		}
	}
	return tools
}

// body is the part of a tool that works.
type body struct {
	writer                *writer
	action                *action
	load, let, reject, do *yaml.Node
	returns               any
}

func (b *body) refuse(when, code, message string) {
	b.reject.Content = append(b.reject.Content, flow("when", when, "code", code, "message", message))
}

func (b *body) effect(pairs ...any) { b.do.Content = append(b.do.Content, block(pairs...)) }

// write fills the body, and says in words what it does.
func (b *body) write() string {
	a, r := b.action, b.action.resource
	for _, arg := range a.using(scoping) {
		b.refuse(given(arg, fmt.Sprintf("lower(%s) != lower(%s)", arg.expression(), arg.scope.variable)), "forbidden", "this session has no access with that "+arg.scope.words.String())
	}
	for _, arg := range a.using(choosing) {
		b.refuse(given(arg, arg.expression()+" != "+quoted(arg.Choices[0])), "not_implemented", "that "+arg.words.String()+" is not available here")
	}
	for _, arg := range a.using(storing) {
		if link := arg.link; link != nil && arg.many() {
			b.refuse(given(arg, fmt.Sprintf("any(%s, %s == nil)", arg.expression(), link.lookUp(link.slot(arg.slot), "#"))), "not_found", link.noun.String()+" not found")
		} else if link != nil {
			b.refuse(given(arg, link.lookUp(link.slot(arg.slot), arg.expression())+" == nil"), "not_found", link.noun.String()+" not found")
		}
	}
	switch a.kind {
	case listing:
		return b.list()
	case creating:
		return b.create()
	case writing:
		return b.upsert()
	}
	which := b.aim()
	switch a.kind {
	case getting:
		b.returns = hole(a.view(r.row))
		if a.target.many() {
			b.returns = flow(r.table, b.returns)
		}
		return "reads " + which
	case deleting:
		b.effect("delete", r.row)
		b.returns = flow("ok", true, "deleted", hole(only(r.row, r.key(), r.name)))
		return "deletes " + which
	}
	set, shown := b.stored("args"), []*field{r.key(), r.name}
	for _, arg := range a.using(storing) {
		if slices.Contains(a.requested(), arg) {
			shown = append(shown, arg.field)
		}
		if arg.field == r.key() {
			b.refuse(fmt.Sprintf("get(%s, %s) not in [nil, %s]", r.table, arg.expression(), r.row), "already_exists", "that "+arg.field.label()+" is taken")
		} else if a.verb.text == "append" && arg.value.prose {
			add(set, arg.field.name, fmt.Sprintf("{%s.%s ?? ''}\n{%s}", r.row, arg.field.name, arg.expression()))
		}
	}
	if a.kind == marking {
		add(set, a.field.name, literal(a.state()))
		shown = append(shown, a.field)
	}
	if r.single {
		if shown = shown[2:]; len(shown) == 0 {
			shown = r.fields
		}
	}
	if r.single || a.target != nil && !a.target.many() {
		b.effect("update", r.row, "set", set)
		b.returns = flow("ok", true, r.resultKey(), hole(only(r.row, shown...)))
	} else {
		// A name that holds a list keeps the rows as they were.
		b.effect("update", r.row, "as", r.row+"_after", "set", set)
		b.returns = flow("ok", true, r.table, hole(only(r.row+"_after", shown...)))
	}
	return "changes " + which
}

// state is what a marking action leaves in its field, in the service's own spelling if it has one.
func (a *action) state() string {
	if v := a.field.value; v != nil {
		for _, choice := range v.choices {
			if strings.EqualFold(choice, a.verb.past) {
				return choice
			}
		}
	}
	return a.verb.past
}

// given makes a condition hold only where an optional argument is there.
func given(arg *argument, condition string) string {
	if arg.Required {
		return condition
	}
	return arg.expression() + " != nil && " + condition
}

// lookUp returns the expression for the row whose field has a value.
func (r *resource) lookUp(f *field, value string) string {
	if f == r.key() {
		return fmt.Sprintf("get(%s, %s)", r.table, value)
	}
	return fmt.Sprintf("first(where(%s, '%s', %s))", r.table, f.name, value)
}

// matches returns the expression for the rows that the matching arguments leave.
func (a *action) matches() string {
	var tests []string
	rows := a.resource.table
	for _, arg := range a.using(matching) {
		if arg.many() {
			held := "[." + arg.field.name + "]"
			if v := arg.field.value; v != nil && v.item != nil {
				held = "." + arg.field.name + " ?? []"
			}
			rows = fmt.Sprintf("filter(%s, any(%s, has(%s, #)))", rows, held, arg.expression())
		} else {
			tests = append(tests, quoted(arg.field.name), arg.expression())
		}
	}
	if len(tests) == 0 {
		return rows
	}
	return "where(" + rows + ", " + strings.Join(tests, ", ") + ")"
}

// targetRow returns the expression for the row, or the rows, that the target names.
func (a *action) targetRow() string {
	r, target := a.resource, a.target
	rows := a.matches()
	switch {
	case target.many():
		return fmt.Sprintf("filter(%s, has(%s, .%s))", rows, target.expression(), target.field.name)
	case target.field == r.key():
		return fmt.Sprintf("get(%s, %s)", rows, target.expression())
	}
	found := fmt.Sprintf("first(where(%s, '%s', %s))", rows, target.field.name, target.expression())
	if !target.Required {
		return target.expression() + " == nil ? nil : " + found
	}
	return found
}

// aim binds the row or rows that the tool acts on, and says which they are.
func (b *body) aim() string {
	a, r := b.action, b.action.resource
	switch {
	case r.single:
		add(b.load, r.row, "first("+r.table+")")
		return "the row of " + r.table
	case a.target == nil:
		add(b.let, r.row, r.table)
		return "every row of " + r.table
	case a.target.many():
		add(b.let, r.row, a.targetRow())
		b.refuse(fmt.Sprintf("len(%s) == 0 || len(%s) < len(uniq(%s))", r.row, r.row, a.target.expression()), "not_found", r.noun.String()+" not found")
		return "the rows of " + r.table + " that " + a.target.Name + " names"
	}
	add(b.load, r.row, a.targetRow())
	return "the row of " + r.table + " that " + a.target.Name + " names"
}

func only(rows string, fields ...*field) string {
	var names []string
	for _, f := range fields {
		if f != nil && !strings.Contains(strings.Join(names, ""), quoted(f.name)) {
			names = append(names, quoted(f.name))
		}
	}
	return "only(" + rows + ", " + strings.Join(names, ", ") + ")"
}

// view narrows rows to what a reader shows.
func (a *action) view(rows string) string {
	switch r := a.resource; {
	case a.shows != nil:
		return only(rows, append([]*field{r.key(), r.name}, a.shows...)...)
	case a.hidesText:
		return "without(" + rows + ", " + quoted(r.text.name) + ")"
	}
	return rows
}

func (b *body) list() string {
	a, r := b.action, b.action.resource
	if r.single {
		b.returns = hole("without(first(" + r.table + "), " + quoted(r.id.name) + ")")
		return "reads the row of " + r.table
	}
	rows, page, size := a.matches(), "1", ""
	for _, arg := range a.args {
		value := arg.expression()
		switch arg.use {
		case within:
			rows = fmt.Sprintf("filter(%s, %s in [nil, '', '.', '/'] || .%s startsWith replace(%s + '/', '//', '/'))", rows, value, r.name.name, value)
		case searching:
			if arg.words.head() == "pattern" {
				value = "replace(" + value + ", '*', ' ')"
			} else if arg.many() {
				value = "join(" + value + ", ' ')"
			}
			rows = "search(" + rows + ", " + value + ")"
		case paging:
			page = value
		case sizing:
			size = value + " ?? "
		}
	}
	if page != "1" || size != "" {
		rows = fmt.Sprintf("page(%s, %s, %s30)", rows, page, size)
	}
	if b.returns = hole(a.view(rows)); a.Result == nil || a.Result.Type != "array" {
		b.returns = flow(r.table, b.returns)
	}
	return "lists " + r.table
}

// stored maps fields to the arguments that set them, which are keys of an object.
func (b *body) stored(object string) *yaml.Node {
	set := flow()
	for _, arg := range b.action.using(storing) {
		add(set, arg.field.name, hole(memberOf(object, arg.Name)))
	}
	return set
}

// inserted returns the values of a new row.
func (b *body) inserted(object string) *yaml.Node {
	a, r := b.action, b.action.resource
	set := flow()
	if r.id != nil {
		add(set, r.id.name, r.newID("new_id"))
	}
	if a.kind == writing {
		add(set, a.target.field.name, hole(a.target.expression()))
	}
	for _, f := range r.fields {
		if f.created != "" && !r.journal {
			add(set, f.name, f.created)
		}
	}
	if a.object.singular().hasAny(known.Words.Folders) && r.find(phrase{"type"}) != nil {
		add(set, r.find(phrase{"type"}).name, "directory")
	}
	stored := b.stored(object)
	for i := 0; i < len(stored.Content); i += 2 {
		add(set, stored.Content[i].Value, stored.Content[i+1])
	}
	return set
}

func (b *body) create() string {
	a, r := b.action, b.action.resource
	shown := []*field{r.key()}
	for _, arg := range a.using(storing) {
		if slices.Contains(a.requested(), arg) && !arg.value.prose || arg.field == r.name {
			shown = append(shown, arg.field)
		}
	}
	if a.batch == nil {
		b.effect("insert", r.table, "as", r.row, "set", b.inserted("args"))
		b.returns = flow("ok", true, r.resultKey(), hole(only(r.row, shown...)))
		return "adds a row to " + r.table
	}
	items := a.batch.expression()
	b.refuse(fmt.Sprintf("len(%s ?? []) == 0 || len(%s) > %d", items, items, mostInBatch), "invalid_argument", fmt.Sprintf("give 1 to %d at a time", mostInBatch))
	var rows []string
	for i := range mostInBatch {
		rows = append(rows, fmt.Sprintf("%s_%d", r.row, i+1))
		b.effect("insert", r.table, "as", rows[i], "when", fmt.Sprintf("len(%s) > %d", items, i), "set", b.inserted(fmt.Sprintf("%s[%d]", items, i)))
	}
	b.returns = flow("ok", true, r.table, hole(only(fmt.Sprintf("take([%s], len(%s))", strings.Join(rows, ", "), items), shown...)))
	return "adds a row to " + r.table + " for each of " + a.batch.Name
}

func (b *body) upsert() string {
	a, r := b.action, b.action.resource
	add(b.let, r.row, a.targetRow())
	b.effect("insert", r.table, "when", r.row+" == nil", "set", b.inserted("args"))
	b.effect("update", r.row, "set", b.stored("args"))
	b.returns = flow("ok", true, a.target.field.name, hole(a.target.expression()), "replaced", hole(r.row+" != nil"))
	return "replaces or adds the row of " + r.table + " that " + a.target.Name + " names"
}

// example returns arguments with which a tool works on the background rows.
func (w *writer) example(a *action) *yaml.Node {
	args, members := flow(), flow()
	for _, arg := range a.args {
		var value any
		switch r := a.resource; {
		case !arg.Required && arg != a.target:
			continue
		case arg.use == scoping:
			value = hole(arg.scope.variable)
		case arg.use == choosing:
			value = literal(arg.Choices[0])
		case arg.use == within:
			value = "."
		case arg.use == targeting, arg.use == matching && a.kind != listing:
			value = arg.from(r, "first("+r.table+")", arg.field)
		case arg.link != nil:
			value = arg.from(arg.link, "first("+arg.link.table+")", arg.link.slot(arg.slot))
		case arg.use == storing && arg.field == r.name && !r.journal:
			value = w.nameOf(r, true)
		default:
			value = w.sample(w.suit(newValue(arg.ValueShape, nil), r, arg.words), false)
		}
		if arg.inBatch {
			add(members, arg.Name, value)
		} else {
			add(args, arg.Name, value)
		}
	}
	if a.batch != nil {
		add(args, a.batch.Name, row(members))
	}
	return args
}

// from returns a field of a row as this argument's value.
func (a *argument) from(r *resource, record string, f *field) any {
	expression := record + "." + f.name
	numeric := f == r.id && r.numericID || f.link != nil && f.slot == byID && f.link.numericID || f.value != nil && f.value.numbers != nil
	if a.element().Type == "string" && numeric {
		expression = "text(" + expression + ")"
	}
	if a.many() && (f.value == nil || f.value.item == nil) {
		return row(hole(expression))
	}
	return hole(expression)
}
