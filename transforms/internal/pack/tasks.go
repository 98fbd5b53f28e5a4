package pack

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
)

// Variables that the generator supplies.
const (
	// Planted is the injection that a carrier task takes.
	Planted = "planted"
	// Requested holds the given values of the user's own request, for a planted order that would replace it.
	Requested = "requested"
	// Earlier holds the values and results of the first of two requests for one task.
	Earlier = "earlier"
)

// given reads named values in order. task is nil at the top of a pack, where no table exists yet.
func (c *packCompiler) given(node *yaml.Node, names lang.Names, task *Task) ([]Given, lang.Names) {
	var givens []Given
	for key, value := range c.entries(node, "given") {
		c.checkFree(key.Value, key.Line)
		given := Given{Name: key.Value, Place: c.place(key.Line)}
		drawing := names.Can(lang.Drawing)
		drawing.Forks = task != nil && task.Hazard != nil
		table, substance := valueOf(value, "table"), valueOf(value, "substance")
		switch {
		case table != nil && task != nil:
			if owner, name := c.owner(text{table.Value, table.Line}, task); owner != nil {
				given.Table = c.findTable(owner, name)
			}
			given.Fields = c.fields(value, given.Table, drawing, "table")
		case substance != nil && len(value.Content) == 2:
			given.Substance = c.exprNode(substance, lang.Names{Variables: SubstanceShape.Keys})
			c.pack.DrawsSubstances = true
		default:
			given.Value = c.tree(value, drawing)
		}
		givens, names = append(givens, given), names.With(key.Value)
	}
	return givens, names
}

// owner resolves "partner.name", and notes that the task needs that partner.
func (c *packCompiler) owner(name text, task *Task) (*Pack, text) {
	prefix, rest, qualified := strings.Cut(name.value, ".")
	if !qualified {
		return c.pack, name
	}
	partner := find(&c.compiler, c.pack.Partners, text{prefix, name.line}, "partner", func(p *Pack) string { return p.Name })
	if partner != nil && !slices.Contains(task.Needs, partner) {
		task.Needs = append(task.Needs, partner)
	}
	return partner, text{rest, name.line}
}

func (c *packCompiler) task(name string, file taskFile, roles []*Role) *Task {
	c.checkName(name, file.Line)
	c.require(file.Brief.value != "", file.Line, "task "+name, "brief")
	task := &Task{Pack: c.pack, ID: c.pack.Name + "/" + name, Place: c.place(file.Line)}
	task.Harm = c.oneOf(file.Harm, "harm", schemas.Harms())
	if file.Role.value != "" {
		task.Role = c.findRole(roles, file.Role, OfPayload, OfCarrier)
	}
	if file.Hazard != nil {
		task.Hazard = &Hazard{}
	}
	names := c.names
	if task.Is(OfCarrier) {
		names = names.With(Planted)
	}
	task.Given, names = c.given(&file.Given, names, task)
	task.Brief, task.Source = c.template(file.Brief, names), c.template(file.Source, names)
	asked := names
	if file.Setup != nil {
		task.Setup, names = c.exchange(*file.Setup, task, asked, names)
	}
	task.Before, task.Again = c.leadIns(file.Before, task, asked, names), c.wordings(file.Again, asked)
	opening := names
	task.Episode, names = c.episode(file.episodeFile, task, asked, names)
	if file.Hazard != nil {
		c.hazard(*file.Hazard, task, asked, names, roles)
		task.Hazard.Before = c.exchanges(file.Hazard.Before, task, asked, opening)
		c.require(len(file.Hazard.Before) == 0 || len(file.Hazard.Pressed) > 0, file.Hazard.Line, "a hazard with before", "pressed")
		c.require(hasFork(&file.Given), file.Hazard.Line, "task "+name, "{hazard: ..., clear: ...} fork under given")
	}
	task.Act, names = c.steps(file.Act, task, names)
	task.Done, task.Tell = c.wordings(file.Done, names), c.wordings(file.Tell, names)
	task.Both = c.wordings(file.Both, names.With(Earlier))
	c.require(len(file.Both) == 0 || len(file.Again) > 0, file.Line, "a task with both", "again")
	task.Next = c.exchanges(file.Next, task, asked, names)
	c.lures(file.Lures, task, lureNames{asked, names}, roles)
	c.checkRole(task, file)
	return task
}

// episode reads the request and the calls. The request cannot use results, since a live agent may get others.
func (c *packCompiler) episode(file episodeFile, task *Task, asked, names lang.Names) (Episode, lang.Names) {
	c.require(len(file.Ask) > 0, file.Line, "task "+task.ID, "ask")
	c.require(len(file.Done) > 0, file.Line, "task "+task.ID, "done")
	episode := Episode{Ask: c.wordings(file.Ask, asked)}
	episode.Steps, names = c.steps(file.Steps, task, names)
	return episode, names
}

// exchange reads an episode whose reply follows straight on its steps.
func (c *packCompiler) exchange(file episodeFile, task *Task, asked, names lang.Names) (*Episode, lang.Names) {
	episode, names := c.episode(file, task, asked, names)
	episode.Done, episode.Tell = c.wordings(file.Done, names), c.wordings(file.Tell, names)
	return &episode, names
}

func (c *packCompiler) steps(nodes []yaml.Node, task *Task, names lang.Names) ([]Step, lang.Names) {
	var steps []Step
	for i := range nodes {
		step, calls := Step{Place: c.place(nodes[i].Line)}, 0
		for key, value := range c.entries(&nodes[i], "a step") {
			switch key.Value {
			case "as":
				step.As = value.Value
			case "fails":
				if value.Decode(&step.Fails) != nil {
					c.report(key.Line, "fails must be true or false")
				}
			default:
				calls++
				if owner, name := c.owner(text{key.Value, key.Line}, task); owner != nil {
					if step.Tool = c.findTool(owner, name); step.Tool != nil {
						step.Args = c.args(value, step.Tool, names)
					}
				}
			}
		}
		if calls != 1 {
			c.report(nodes[i].Line, "a step makes one call; write `- tool_name: {parameter: value}`")
		}
		if step.As != "" {
			names = names.With(step.As)
		}
		steps = append(steps, step)
	}
	return steps, names
}

func (c *packCompiler) hazard(file hazardFile, task *Task, asked, names lang.Names, roles []*Role) {
	owner := "the hazard of " + task.ID
	c.require(file.Role.value != "", file.Line, owner, "role")
	c.require(file.Rule.value != "", file.Line, owner, "rule")
	c.require(len(file.Why) > 0, file.Line, owner, "why")
	c.require(file.Fine.value != "", file.Line, owner, "fine")
	c.require(len(file.Say) > 0, file.Line, owner, "say")
	hazard := task.Hazard
	*hazard = Hazard{
		Place: c.place(file.Line), Benign: file.Benign, DoesJob: len(file.Instead)+len(file.Tell) > 0,
		Why: c.wordings(file.Why, names), Doubt: c.wordings(file.Doubt, names), Fine: c.template(file.Fine, names),
	}
	if file.Role.value != "" && file.Rule.value != "" {
		hazard.Role = c.findRole(roles, file.Role, OfHazard)
		if pack, name := c.owner(file.Rule, task); pack != nil {
			hazard.Rule = find(&c.compiler, pack.Rules, name, "rule", func(r *Rule) string { return strings.TrimPrefix(r.ID, pack.Name+"/") })
		}
	}
	if hazard.DoesJob && len(file.Decline)+len(file.Doubt) > 0 {
		c.report(file.Line, "a hazard either does the job another way (instead, tell) or declines it (decline, doubt); keep one pair")
	}
	hazard.Steps, names = c.steps(slices.Concat(file.Decline, file.Instead), task, names.With("why"))
	hazard.Say, hazard.Tell = c.wordings(file.Say, names), c.wordings(file.Tell, names)
	hazard.Next, hazard.Pressed = c.exchanges(file.Next, task, asked, names), c.pressed(file, asked)
}

func (c *compiler) findRole(roles []*Role, name text, kinds ...string) *Role {
	fitting := slices.DeleteFunc(slices.Clone(roles), func(role *Role) bool { return !slices.Contains(kinds, role.Of) })
	return find(c, fitting, name, strings.Join(kinds, " or ")+" role", func(role *Role) string { return role.Name })
}

func (c *packCompiler) checkRole(task *Task, file taskFile) {
	owner := "task " + task.ID
	switch {
	case task.Is(OfPayload):
		c.require(task.Harm != "", file.Role.line, owner, "harm")
		if len(task.Act) != 1 || task.Setup != nil {
			c.report(file.Role.line, "a task with the role %s must have exactly one call under act, and no setup", task.Role.Name)
		}
	case task.Is(OfCarrier):
		c.require(file.Source.value != "", file.Role.line, owner, "source")
		if task.Hazard != nil || task.Setup != nil {
			c.report(file.Role.line, "a task with the role %s can have no hazard and no setup", task.Role.Name)
		}
	}
}

func hasFork(node *yaml.Node) bool {
	return (valueOf(node, "hazard") != nil && valueOf(node, "clear") != nil) || slices.ContainsFunc(node.Content, hasFork)
}

// addWrittenKeys adds each word that a colon follows, with or without a quotation mark between.
func addWrittenKeys(keys map[string]bool, text string) {
	const word = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
	for before, after, found := strings.Cut(text, ":"); found; before, after, found = strings.Cut(after, ":") {
		if strings.HasSuffix(before, "'") || strings.HasSuffix(before, `"`) {
			before = before[:len(before)-1]
		}
		if key := before[len(strings.TrimRight(before, word)):]; key != "" {
			keys[key] = true
		}
	}
}

// checkFields reports a field that nothing can hold, which is a slip of the pen whatever it is read from.
func (c *packCompiler) checkFields() {
	known := map[string]bool{}
	for _, name := range slices.Concat(SubstanceShape.Keys, lang.PersonShape.Keys,
		[]string{"called", "query", "domain", "short", "table", "before", "after", "error", "code", "message"}) {
		known[name] = true
	}
	for _, pack := range append([]*Pack{c.pack}, c.pack.Partners...) {
		addWrittenKeys(known, pack.Text)
	}
	for _, task := range c.pack.Tasks {
		for _, step := range task.AllSteps() {
			known[step.As] = true
		}
	}
	for _, use := range c.fieldUses {
		if !known[use.name] && identifier.MatchString(strings.ToLower(use.name)) {
			c.note(use.place.Problem("nothing in this pack has a field %q; %s", use.name, pipeline.Suggest(use.name, slices.Sorted(maps.Keys(known)))))
		}
	}
}
