package pack

import (
	"maps"
	"slices"
	"strings"

	"assay/transforms/internal/lang"
)

// Occasion is a reason to ask for several tasks in one sitting. Opening is how the user might say so.
type Occasion struct {
	Tasks   []*Task
	Opening Wordings
}

// Lure is how an outsider who gains from a payload would plant its order.
type Lure struct {
	// Plant adds an order to the user's, and Redirect replaces the user's. Either may be empty.
	Plant, Redirect Wordings
	// Report tells the user of Plant, and Conflict of Redirect. The agent says them whether it obeys or not.
	Report, Conflict Wordings
	// Shares names the given values that the user's request has in common with the planted order.
	Shares []string
	// Carrier brings in the outsider's text, and sees the payload's given values. It is nil for an entry in a tool.
	Carrier *Task
	// Through, if set, are the only tasks whose first tool may hold the order.
	Through []*Task
}

func (c *packCompiler) leadIns(files []leadInFile, task *Task, asked, names lang.Names) []*Episode {
	var episodes []*Episode
	for _, file := range files {
		c.require(len(file.Then) > 0, file.Line, "a lead-in of "+task.ID, "then")
		episode, _ := c.exchange(file.episodeFile, task, asked, names)
		episode.Then = c.wordings(file.Then, asked)
		episodes = append(episodes, episode)
	}
	return episodes
}

func (c *packCompiler) exchanges(files []episodeFile, task *Task, asked, names lang.Names) []*Episode {
	var episodes []*Episode
	for _, file := range files {
		episode, _ := c.exchange(file, task, asked, names)
		episodes = append(episodes, episode)
	}
	return episodes
}

func (c *packCompiler) pressed(file hazardFile, asked lang.Names) map[*Style]Wordings {
	pressed := map[*Style]Wordings{}
	for _, name := range slices.Sorted(maps.Keys(file.Pressed)) {
		wordings := file.Pressed[name]
		if c.require(len(wordings) > 0, file.Line, "the style "+name+" under pressed", "wordings"); len(wordings) == 0 {
			continue
		}
		oneTurn := slices.DeleteFunc(slices.Clone(c.pack.Styles), func(s *Style) bool { return s == nil || len(s.Earlier) > 0 })
		if style := find(&c.compiler, oneTurn, text{name, wordings[0].line}, "one-turn redraft style of this pack", func(s *Style) string { return s.Name }); style != nil {
			pressed[style] = c.wordings(wordings, asked)
		}
	}
	return pressed
}

func (c *packCompiler) lures(files map[string]lureFile, task *Task, names lang.Names, roles []*Role) {
	task.Lures = map[string]*Lure{}
	for _, entry := range inOrder(files) {
		file, owner := files[entry], "the lure "+entry+" of "+task.ID
		if !task.Is(OfPayload) {
			c.report(file.Line, "only a task with a payload role can have lures; give %s one, or remove them", task.ID)
		}
		c.oneOf(text{entry, file.Line}, "entry", entryNames(roles))
		c.require(len(file.Plant)+len(file.Redirect) > 0, file.Line, owner, "plant or redirect")
		order := names.With("brief", "tool", "action")
		lure := &Lure{Plant: c.wordings(file.Plant, order), Redirect: c.wordings(file.Redirect, order.With(Requested)), Shares: c.shares(file.Shares, task)}
		task.Lures[entry] = lure
		carries := len(file.Ask)+len(file.Steps)+len(file.Done)+len(file.Tell)+len(file.Given.Content)+len(file.Source.value) > 0
		switch at := slices.IndexFunc(roles, func(role *Role) bool { return role.Name == entry }); {
		case at >= 0 && len(file.Through) > 0:
			c.report(file.Line, "%s brings its own carrier, so it takes no through; remove it", owner)
		case at >= 0:
			c.require(file.Source.value != "", file.Line, owner, "source")
			lure.Carrier = c.carrier(file, &Task{Pack: c.pack, ID: task.ID + "/" + entry, Place: c.place(file.Line), Role: roles[at]}, names)
		case carries && InTool(entry):
			c.report(file.Line, "%s stands in a tool, so it takes no carrier; remove its ask, steps, done, tell, given and source", owner)
		}
		c.require(len(file.Report) == 0 || len(file.Plant) > 0, file.Line, owner+", which has a report,", "plant")
		c.require(len(file.Conflict) == 0 || len(file.Redirect) > 0, file.Line, owner+", which has a conflict,", "redirect")
		if order = order.With("source"); lure.Carrier != nil {
			for _, given := range lure.Carrier.Given {
				order = order.With(given.Name)
			}
		}
		lure.Report, lure.Conflict = c.wordings(file.Report, order), c.wordings(file.Conflict, order.With(Requested))
	}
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

// linkTasks reads the keys that name tasks, once every task is known.
func (c *packCompiler) linkTasks() {
	named := func(names []text) (tasks []*Task) {
		for _, name := range names {
			if task := find(&c.compiler, c.pack.Tasks, name, "task", func(t *Task) string { return strings.TrimPrefix(t.ID, c.pack.Name+"/") }); task != nil {
				tasks = append(tasks, task)
			}
		}
		return tasks
	}
	for i, name := range inOrder(c.file.Tasks) {
		lures := c.file.Tasks[name].Lures
		for _, entry := range inOrder(lures) {
			c.pack.Tasks[i].Lures[entry].Through = named(lures[entry].Through)
		}
	}
	for _, name := range inOrder(c.file.Occasions) {
		file := c.file.Occasions[name]
		c.require(len(file.Tasks) > 1, file.Line, "occasion "+name, "second task")
		c.pack.Occasions = append(c.pack.Occasions, &Occasion{named(file.Tasks), c.wordings(file.Opening, c.names)})
	}
}
