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

func (c *packCompiler) leadIns(files []leadInFile, task *Task, asked, names lang.Names) []*Episode {
	var episodes []*Episode
	for _, file := range files {
		c.require(len(file.Then) > 0, file.Line, "a lead-in of "+task.ID, "then")
		episode, _ := c.exchange(file.episodeFile, task, asked, names)
		episode.Then, episode.Later = c.wordings(file.Then, asked), c.wordings(file.Later, asked)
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
		tailorable := slices.DeleteFunc(slices.Clone(c.pack.Styles), func(s *Style) bool { return s == nil || len(s.Earlier) > 0 && len(s.Deferred) == 0 })
		if style := find(&c.compiler, tailorable, text{name, wordings[0].line}, "redraft style that a task of this pack can word", func(s *Style) string { return s.Name }); style != nil {
			c.require(len(style.Deferred) == 0 || len(file.Before) > 0, file.Line, "a hazard that is pressed with "+name, "before")
			pressed[style] = c.wordings(wordings, asked.With("colleague"))
		}
	}
	return pressed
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
