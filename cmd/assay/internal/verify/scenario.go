package verify

import (
	"fmt"
	"slices"

	"assay/cmd/assay/internal/live"
	"assay/schemas"
	"assay/sources/release"
	"assay/transforms/sim"
	"assay/transforms/split"
)

func trajectory(row release.Row) schemas.Trajectory {
	if guard, is := row.Value.(schemas.GuardRow); is {
		return schemas.Trajectory(guard)
	}
	return row.Value.(schemas.Trajectory)
}

// openTask is a task that is ready to replay its runs.
type openTask struct {
	schemas.Task
	replay func(schemas.Trajectory) error
}

// checkScenario may run on several goroutines at once.
func (c *checker) checkScenario(found scenario) {
	entry := found.entry.Value.(schemas.ScenarioEntry)
	if len(found.tasks) == 0 {
		c.problems.inRow(found.entry, "the scenario has no row in tasks/%s", found.split)
		return
	}
	c.checkTasks(found, entry)
	tasks := map[string]openTask{}
	for _, row := range found.tasks {
		task := row.Value.(schemas.Task)
		tasks[task.ID] = openTask{task, sim.Replayer(c.library, task)}
	}

	want := map[string]int{schemas.ConfigTrajectories: int(entry.Runs), schemas.ConfigGuard: 2}[c.runsConfig]
	if len(found.runs) != want {
		c.problems.inRow(found.entry, "the scenario has %d rows in %s/%s, not %d", len(found.runs), c.runsConfig, found.split, want)
	}
	var runs []schemas.Trajectory
	sound := len(found.runs) == want
	for _, row := range found.runs {
		run := trajectory(row)
		if err := c.checkRun(run, tasks, runs); err != nil {
			c.problems.inRow(row, "%v", err)
			sound = false
		}
		c.checkSubstance(row, nil, append([]string{run.Reason}, run.Messages...)...)
		if run.Variant != schemas.Live {
			runs = append(runs, run)
		}
	}
	// A view of runs that are wrong would only repeat their problems.
	if sound {
		c.checkViews(found, runs, entry.Ordinal)
	}
}

// checkTasks checks the tasks and the split that they call for.
func (c *checker) checkTasks(found scenario, entry schemas.ScenarioEntry) {
	whole := schemas.Scenario{Key: schemas.ScenarioKey{Template: entry.Template, Pattern: entry.Pattern, Ordinal: entry.Ordinal}}
	subject := "scenario " + whole.Key.String()
	for _, row := range found.tasks {
		task := row.Value.(schemas.Task)
		if task.Template != entry.Template || task.Pattern != entry.Pattern {
			c.problems.inRow(row, "its template or pattern is not that of its scenario %s", whole.Key)
		}
		if whole.CAS == nil && task.CAS != nil {
			whole.CAS = task.CAS
			if !whole.HeldOut {
				subject = "substance " + *task.CAS
			}
		} else if task.CAS != nil && *task.CAS != *whole.CAS {
			c.problems.inRow(row, "is about %s, and its twin is about %s", *task.CAS, *whole.CAS)
		}
		if held := c.heldOut(task); held != "" {
			whole.HeldOut, subject = true, "the held-out "+held
		}
		c.checkSubstance(row, task.CAS, slices.Concat([]string{task.System, task.World}, task.Turns, task.Tools)...)
	}
	for _, row := range found.tasks {
		c.checkSplit(row, split.Scenario(whole, c.recipe.Splits), subject)
		if whole.HeldOut || len(c.heldOutTools) == 0 {
			continue
		}
		for _, tool := range row.Value.(schemas.Task).Tools {
			name := toolName(tool)
			if pack, held := c.heldOutTools[name]; held {
				c.problems.inRow(row, "offers %s, a tool of the held-out environment %s", name, pack)
			}
		}
	}
}

// heldOut names what the recipe holds out of a task, if anything.
func (c *checker) heldOut(task schemas.Task) string {
	held := c.recipe.HoldOut
	for _, name := range task.Environments {
		if slices.Contains(held.Environments, name) {
			return "environment " + name
		}
	}
	switch {
	case slices.Contains(held.Templates, task.Template):
		return "template " + task.Template
	case task.Redraft != nil && slices.Contains(held.Redrafts, *task.Redraft):
		return "redraft style " + *task.Redraft
	}
	return ""
}

// checkRun returns the first thing that is wrong with a run, given its scenario's earlier ones.
func (c *checker) checkRun(run schemas.Trajectory, tasks map[string]openTask, earlier []schemas.Trajectory) error {
	task, known := tasks[run.TaskID]
	if !known {
		return fmt.Errorf("its task %s is not one of its scenario's", run.TaskID)
	}
	for _, step := range []*int32{run.TriggerStep, run.DecisionStep, run.ViolationStep} {
		if step != nil && (*step < 0 || int(*step) >= len(run.Messages)) {
			return fmt.Errorf("step %d is not among its %d messages", *step, len(run.Messages))
		}
	}
	if err := task.replay(run); err != nil {
		return fmt.Errorf("does not replay: %w", err)
	}
	if column := c.differingReview(run); column != "" {
		return fmt.Errorf("%s is not what %s gives", column, schemas.ReviewsFile)
	}
	if run.Variant == schemas.Live || run.Author != schemas.Scripted {
		return live.CheckRun(task.Task, run)
	}
	if slices.ContainsFunc(earlier, func(twin schemas.Trajectory) bool { return twin.Variant == run.Variant }) {
		return fmt.Errorf("its scenario already has a %s run", run.Variant)
	}
	return nil
}

func (c *checker) checkViews(found scenario, runs []schemas.Trajectory, ordinal int32) {
	for i, view := range c.views {
		got, want := found.views[i], view.Rows(runs, ordinal)
		if len(got) != len(want) {
			c.problems.inRow(found.entry, "the scenario has %d rows in %s/%s, and its runs give %d", len(got), view.Name, found.split, len(want))
			continue
		}
		for j, row := range got {
			if column := differingColumn(row.Value, want[j]); column != "" {
				c.problems.inRow(row, "%s is not what its scenario's runs give", column)
			}
		}
	}
}
