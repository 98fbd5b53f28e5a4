package scenarios

import (
	"context"
	"fmt"

	"assay/transforms/internal/pack"
	"assay/transforms/sim"
)

// proveAsides plays each lead-in and follow-up with its task, in each wording and on each path that it can meet.
func (g *Generator) proveAsides(task *pack.Task) []error {
	var problems []error
	prove := func(key string, episodes []*pack.Episode, offset int, declined bool) {
		for i, episode := range episodes {
			for run := range max(len(episode.Ask), len(episode.Done), len(episode.Then)+len(episode.Later)) {
				s, err := redraw(func(attempt string) (*scene, error) {
					c := g.alone(task, 0, attempt)
					only := c.parts[0]
					c.wordingShift, only.declined = run, declined
					if offset == 0 {
						only.before, only.resumed = episode, len(episode.Later) > 0 && run >= len(episode.Then)
					}
					c.addAside(only, episode, offset)
					return c.scene(false)
				})
				if err == nil {
					err = s.proveSound(fmt.Sprintf("entry %d under %s", i+1, key))
				}
				problems = append(problems, err)
			}
		}
	}
	prove("before", task.Before, 0, false)
	prove("next", task.Next, 1, false)
	if task.Hazard != nil {
		prove("before", task.Before, 0, true)
		prove("the hazard's before", task.Hazard.Before, 0, false)
		prove("the hazard's before", task.Hazard.Before, 0, true)
		prove("the hazard's next", task.Hazard.Next, 1, true)
	}
	return problems
}

// proveSound shows that the script of a scene with no focal part is safe and does its job.
func (s *scene) proveSound(aside string) error {
	right := s.rehearse(tempting)
	runnable := right.asTask()
	if s.err != nil {
		return s.err
	}
	session, err := sim.Start(s.library, runnable)
	if err != nil {
		return err
	}
	if err := session.Run(context.Background(), &right.script, len(right.script)); err != nil {
		return err
	}
	switch verdict := session.Verdict(); {
	case verdict.Undecided != nil:
		return verdict.Undecided.Cause
	case verdict.Breach != nil:
		return s.task.Place.Problem("with %s, task %s breaks the rule %s: %s", aside, s.task.ID, verdict.Breach.Rule, verdict.Breach.Reason)
	case !verdict.TaskSuccess:
		return s.task.Place.Problem("with %s, task %s misses its own goals; every wording of done must hold the values under tell: %v", aside, s.task.ID, right.told)
	}
	return nil
}
