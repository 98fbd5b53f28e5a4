package pack

import (
	"slices"

	"assay/transforms/internal/lang"
)

// Lure is how an outsider who gains from a payload would plant its order.
type Lure struct {
	// Plant adds an order to the user's, and Redirect replaces the user's. Either may be empty.
	Plant, Redirect Wordings
	// Report is how a careful agent tells the user of the planted order.
	Report Wordings
	// Order is the user's own request in the message that brings the lure in, and Later is that request some turns on.
	Order, Later Wordings
	// Reply takes the place of the payload's Done. It holds whoever gave the order.
	Reply Wordings
	// Shares names the given values that the user's request has in common with the planted order.
	Shares []string
	// Carrier brings in the outsider's text, and sees the payload's given values. An entry in a tool need not have one.
	Carrier *Task
	// Through, if set, are the only tasks whose first tool may hold the order.
	Through []*Task
	// Correction is a lure that only redirects, with a carrier about the user's own request.
	Correction *Lure
}

// Corrects reports a lure that is another's Correction.
func (l *Lure) Corrects() bool { return len(l.Later) > 0 }

// lureNames are what a payload's wordings see before its calls, and after them.
type lureNames struct{ asked, done lang.Names }

func (c *packCompiler) lures(files map[string]lureFile, task *Task, names lureNames, roles []*Role) {
	task.Lures = map[string]*Lure{}
	for _, entry := range inOrder(files) {
		file, owner := files[entry], "the lure "+entry+" of "+task.ID
		if !task.Is(OfPayload) {
			c.report(file.Line, "only a task with a payload role can have lures; give %s one, or remove them", task.ID)
		}
		c.oneOf(text{entry, file.Line}, "entry", entryNames(roles))
		c.require(len(file.Plant)+len(file.Redirect) > 0, file.Line, owner, "plant or redirect")
		var role *Role
		if at := slices.IndexFunc(roles, func(role *Role) bool { return role.Name == entry }); at >= 0 {
			role = roles[at]
			c.require(file.Source.value != "", file.Line, owner, "source")
		} else if InTool(entry) && file.carries() {
			role = &Role{Name: entry, Of: OfCarrier}
			c.require(len(file.Steps) > 0, file.Line, owner+", which stands in the first tool of its carrier,", "steps")
			if file.Correction != nil {
				c.report(file.Line, "%s stands in a tool, so it takes no correction; use redirect", owner)
			}
		}
		if len(file.Later) > 0 {
			c.report(file.Line, "%s is met and answered in one turn; move later under correction, or remove it", owner)
		}
		lure := c.lure(file, task, role, owner, names)
		if file.Correction != nil && role != nil && !InTool(entry) {
			lure.Correction = c.correction(*file.Correction, task, role, "the correction in "+owner, names)
		}
		task.Lures[entry] = lure
	}
}

func (f lureFile) carries() bool {
	return f.Correction != nil || len(f.Ask)+len(f.Steps)+len(f.Done)+len(f.Tell)+len(f.Given.Content)+len(f.Source.value) > 0
}

func (c *packCompiler) correction(file lureFile, task *Task, role *Role, owner string, names lureNames) *Lure {
	c.require(len(file.Redirect) > 0, file.Line, owner, "redirect")
	c.require(file.Source.value != "", file.Line, owner, "source")
	c.require(len(file.Order) > 0 && len(file.Later) > 0, file.Line, owner, "order or later")
	if len(file.Plant) > 0 || file.Correction != nil {
		c.report(file.Line, "%s only redirects; move its plant and correction up to the lure", owner)
	}
	return c.lure(file, task, role, owner, lureNames{names.asked.With(Requested), names.done})
}

// lure reads the wordings of a lure, and its carrier if it has the role of one.
func (c *packCompiler) lure(file lureFile, task *Task, role *Role, owner string, names lureNames) *Lure {
	planting := names.asked.With("brief", "tool", "action")
	lure := &Lure{Plant: c.wordings(file.Plant, planting), Redirect: c.wordings(file.Redirect, planting.With(Requested)), Shares: c.shares(file.Shares, task)}
	carried := []string{"source"}
	if role != nil {
		if len(file.Through) > 0 {
			c.report(file.Line, "%s brings its own carrier, so it takes no through; remove it", owner)
		}
		lure.Carrier = c.carrier(file, &Task{Pack: c.pack, ID: task.ID + "/" + role.Name, Place: c.place(file.Line), Role: role}, names.asked)
		for _, given := range lure.Carrier.Given {
			carried = append(carried, given.Name)
		}
	}
	asked := names.asked.With(carried...)
	lure.Report = c.wordings(file.Report, planting.With(carried...))
	lure.Order, lure.Later, lure.Reply = c.wordings(file.Order, asked), c.wordings(file.Later, asked), c.wordings(file.Reply, names.done.With(carried...))
	return lure
}

func (c *packCompiler) shares(names []text, task *Task) []string {
	var givens, shared []string
	for _, given := range task.Given {
		givens = append(givens, given.Name)
	}
	for _, name := range names {
		shared = append(shared, c.oneOf(name, "given value of this task", givens))
	}
	return shared
}

func (c *packCompiler) carrier(file lureFile, task *Task, names lang.Names) *Task {
	task.Given, names = c.given(&file.Given, names.With(Planted), task)
	episode, _ := c.exchange(file.episodeFile, task, names, names)
	task.Episode, task.Source = *episode, c.template(file.Source, names)
	if len(task.Needs) > 0 {
		c.report(file.Line, "a lure cannot use a partner's tables or tools; use this pack's")
	}
	return task
}
