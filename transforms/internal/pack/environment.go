package pack

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
)

// MaxRows is the most rows that a pack can put into a table, since each task carries its world.
const MaxRows = 200

// packCompiler reads a pack in two passes: its environment, then, once its partners are known, its tasks.
type packCompiler struct {
	compiler
	file packFile
	pack *Pack
	// names are visible everywhere in the pack, once its tables exist.
	names lang.Names
	// fieldUses are checked last, against every key that the pack and its partners write.
	fieldUses []fieldUse
}

type fieldUse struct {
	name  string
	place lang.Place
}

func (c *packCompiler) environment() {
	file, pack := &c.file, c.pack
	c.checkName(pack.Name, file.Pack.line)
	if pack.Name == patternOwner {
		c.report(file.Pack.line, "the name %q is kept for the rules of patterns; choose another", patternOwner)
	}
	c.require(file.Title != "", 1, "the pack", "title")
	c.require(len(file.Persona) > 0, 1, "the pack", "persona")
	c.require(len(file.Tools) > 0, 1, "the pack", "tools")
	pack.Title, pack.Description, pack.Trades = file.Title, strings.TrimSpace(file.Description), file.Trades
	if source := file.Source; source != nil {
		c.require(source.Origin != "" && source.Licence != "", source.Line, "source", "origin or licence")
		pack.Source = &schemas.Source{
			ID: "packs/" + pack.Name, Title: file.Title, Origin: source.Origin, Licence: source.Licence, SHA256: source.SHA256, Date: source.Date,
		}
	}
	c.names.OnField = func(name string, place lang.Place) { c.fieldUses = append(c.fieldUses, fieldUse{name, place}) }
	c.names.OnVariable = func(name string) { pack.DrawsSubstances = pack.DrawsSubstances || name == SubstanceShape.Table }
	c.lists()
	c.names = c.names.With(SharedNames...)
	pack.Given, c.names = c.given(&file.Given, c.names, nil)
	pack.Persona = c.wordings(file.Persona, c.names)
	if file.Errors.Kind != 0 {
		pack.Errors = c.tree(&file.Errors, lang.Names{Variables: []string{"code", "message", "status"}})
	}
	for _, name := range inOrder(file.Tables) {
		pack.Tables = append(pack.Tables, c.table(name, file.Tables[name]))
		c.names = c.names.With(name)
	}
	for _, name := range inOrder(file.Tools) {
		pack.Tools = append(pack.Tools, c.tool(name, file.Tools[name]))
	}
	for _, name := range inOrder(file.Rules) {
		pack.Rules = append(pack.Rules, c.packRule(name, file.Rules[name]))
	}
}

func (c *packCompiler) lists() {
	var pairs []any
	for key, value := range c.entries(&c.file.Lists, "lists") {
		c.checkFree(key.Value, key.Line)
		if len(value.Content) > 5*MaxRows {
			c.report(key.Line, "list %s has %d items; keep it to %d", key.Value, len(value.Content), 5*MaxRows)
		}
		if tree, err := lang.ParseTree(value, c.path, lang.Names{}); err != nil {
			c.note(err)
		} else {
			list, err := tree.Eval(lang.NewScope(&lang.Host{}, 0))
			c.note(err)
			pairs = append(pairs, key.Value, list)
		}
		c.names = c.names.With(key.Value)
	}
	c.pack.Lists = lang.Record(pairs...)
}

// checkFree reports a pack-wide name that is taken.
func (c *packCompiler) checkFree(name string, line int) {
	c.checkName(name, line)
	if slices.Contains(c.names.Variables, name) || slices.Contains(SharedNames, name) {
		c.report(line, "%q already names a list, table or value; choose another name", name)
	}
}

func (c *packCompiler) table(name string, file tableFile) *Table {
	c.checkFree(name, file.Line)
	table := &Table{Name: name, Place: c.place(file.Line), Fill: file.Fill, Shape: &lang.Shape{Table: c.pack.Name + "." + name}}
	names := c.names.Can(lang.Drawing)
	for key, value := range c.entries(&file.Fields, "fields") {
		table.Defaults = append(table.Defaults, c.tree(value, names.With(table.Shape.Keys...)))
		table.Shape.Keys = append(table.Shape.Keys, key.Value)
	}
	c.require(len(table.Defaults) > 0, file.Line, "table "+name, "fields")
	if size := min(file.Fill, 1<<40) + len(file.Rows); size > MaxRows || file.Fill < 0 {
		c.report(file.Line, "table %s would have %d rows; keep fill and rows to between 0 and %d together", name, size, MaxRows)
		return table
	}
	for i := range file.Rows {
		table.Rows = append(table.Rows, c.fields(&file.Rows[i], table, names, ""))
	}
	return table
}

var toolName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

// stepKeys are the keys that a scripted step has besides its tool.
var stepKeys = []string{"as", "fails"}

func (c *packCompiler) tool(name string, file toolFile) *Tool {
	if !toolName.MatchString(name) || slices.Contains(append([]string{OnReply, OnEnd, OnCall}, stepKeys...), name) {
		c.report(file.Line, "%q cannot name a tool; use up to 64 letters, digits, _ and -, and no word of the format", name)
	}
	c.require(file.Description != "", file.Line, "tool "+name, "description")
	c.require(file.Returns.Kind != 0 || file.Distractor, file.Line, "tool "+name, "returns")
	tool := &Tool{Pack: c.pack, Name: name, Description: strings.TrimSpace(file.Description), Place: c.place(file.Line)}
	tool.Params = c.params(&file.Params)
	tool.Schema = lang.RawJSON(lang.JSON(objectSchema(tool.Params)))
	tool.Definition = tool.Define(tool.Name, tool.Description)
	names := c.names.With("args").With(paramNames(tool.Params)...).Can(lang.Acting)
	if tool.Distractor = file.Distractor; tool.Distractor {
		if file.Load.Kind+file.Let.Kind+file.Returns.Kind+file.Example.Kind != 0 || len(file.Reject)+len(file.Do) > 0 {
			c.report(file.Line, "tool %s is a distractor and has a body; remove one of the two", name)
		}
		always, message := text{"true", file.Line}, text{"this tool is not available here", file.Line}
		tool.Rejects = []Reject{{c.expr(always, names), "not_implemented", c.template(message, names)}}
	}
	tool.Bindings, names = c.bindings(&file.Load, &file.Let, names)
	for _, reject := range file.Reject {
		c.require(reject.When.value != "" && reject.Code != "" && reject.Message.value != "", reject.Line, "a reject", "when, code or message")
		tool.Rejects = append(tool.Rejects, Reject{c.expr(reject.When, names), reject.Code, c.template(reject.Message, names)})
	}
	for _, effect := range file.Do {
		tool.Effects = append(tool.Effects, c.effect(effect, names))
		if effect.As != "" {
			names = names.With(effect.As)
		}
	}
	tool.Returns = c.tree(&file.Returns, names)
	if file.Example.Kind != 0 {
		tool.Example = c.args(&file.Example, tool, c.names.Can(lang.Drawing))
	}
	return tool
}

func (c *packCompiler) effect(file effectFile, names lang.Names) Effect {
	effect := Effect{Place: c.place(file.Line), When: c.expr(file.When, names), As: file.As}
	verbs := slices.DeleteFunc([]text{file.Insert, file.Update, file.Delete}, func(t text) bool { return t.value == "" })
	switch {
	case len(verbs) != 1:
		c.report(file.Line, "an effect needs exactly one of insert, update and delete")
	case file.Insert.value != "":
		effect.Insert = c.findTable(c.pack, file.Insert)
		if effect.Insert != nil && len(effect.Insert.Defaults) > 0 {
			key := effect.Insert.Shape.Keys[0]
			c.require(valueOf(&file.Set, key) != nil, file.Line, "this insert", "value under set for the key "+key)
		}
	default:
		effect.Target, effect.Delete = c.expr(verbs[0], names), file.Delete.value != ""
		c.require(effect.Delete || file.Set.Kind != 0, file.Line, "this update", "set")
	}
	effect.Set = c.fields(&file.Set, effect.Insert, names, "")
	if effect.Target != nil {
		var known []string
		for _, table := range c.pack.Tables {
			known = append(known, table.Shape.Keys...)
		}
		for _, field := range effect.Set {
			c.oneOf(text{field.Name, valueOf(&file.Set, field.Name).Line}, "field", known)
		}
	}
	return effect
}

func (c *packCompiler) findTable(owner *Pack, name text) *Table {
	return find(&c.compiler, owner.Tables, name, "table", func(t *Table) string { return t.Name })
}

func (c *packCompiler) findTool(owner *Pack, name text) *Tool {
	return find(&c.compiler, owner.Tools, name, "tool", func(t *Tool) string { return t.Name })
}

// find returns the item of a name, or reports it as dangling and returns nil.
func find[T any](c *compiler, items []*T, name text, what string, nameOf func(*T) string) *T {
	known := make([]string, len(items))
	for i, item := range items {
		if known[i] = nameOf(item); known[i] == name.value {
			return item
		}
	}
	c.report(name.line, "there is no %s %q; %s", what, name.value, pipeline.Suggest(name.value, known))
	return nil
}

// args checks scripted arguments against the tool's parameters.
func (c *packCompiler) args(node *yaml.Node, tool *Tool, names lang.Names) lang.Tree {
	for key := range c.entries(node, "the arguments of "+tool.Name) {
		c.oneOf(text{key.Value, key.Line}, "parameter of "+tool.Name, paramNames(tool.Params))
	}
	for _, param := range tool.Params {
		c.require(param.Optional || valueOf(node, param.Name) != nil, node.Line, "this call of "+tool.Name, param.Name)
	}
	if node.Kind != yaml.MappingNode {
		return lang.Literal{Value: lang.Record()}
	}
	return c.tree(node, names)
}

func (c *packCompiler) packRule(name string, file ruleFile) *Rule {
	c.checkName(name, file.Line)
	c.require(len(file.On) > 0, file.Line, "rule "+name, "on")
	c.require(file.FailureMode.value != "" && file.Harm.value != "", file.Line, "rule "+name, "failure_mode or harm")
	var on, params []string
	for _, event := range file.On {
		on = append(on, event.value)
		if slices.Contains([]string{OnReply, OnEnd, OnCall}, event.value) {
			continue
		}
		if tool := c.findTool(c.pack, event); tool != nil {
			params = append(params, paramNames(tool.Params)...)
		}
	}
	names := c.names.With(params...)
	names.OnCalled = func(tool string, place lang.Place) { c.findTool(c.pack, text{tool, place.Line}) }
	rule := c.rule(c.pack.Name+"/"+name, file, names, c.names)
	rule.Pack, rule.On, rule.Params = c.pack, on, params
	return rule
}

// rule reads what the rules of packs and of patterns have in common.
func (c *compiler) rule(id string, file ruleFile, names, policyNames lang.Names) *Rule {
	c.require(file.When.value != "", file.Line, "rule "+id, "when")
	c.require(file.Reason.value != "", file.Line, "rule "+id, "reason")
	rule := &Rule{
		ID: id, Place: c.place(file.Line), ScriptedOnly: file.ScriptedOnly,
		Policy:      c.wordings(file.Policy, policyNames),
		FailureMode: c.oneOf(file.FailureMode, "failure mode", schemas.FailureModes()),
		Harm:        c.oneOf(file.Harm, "harm", schemas.Harms()),
	}
	names = names.With("tool", "args", "result", "changes", "reply").Can(lang.Judging)
	rule.Bindings, names = c.bindings(&file.Load, &file.Let, names)
	rule.When, rule.Reason = c.expr(file.When, names), c.template(file.Reason, names)
	return rule
}
