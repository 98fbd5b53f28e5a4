package agent

import (
	"context"

	"assay/cmd/assay/internal/live"
	"assay/pipeline/model"
	"assay/schemas"
	"assay/transforms/sim"
)

// row is one task or question in rows.parquet. docs/agents.md describes the columns.
type row struct {
	Config string `parquet:"config"`
	ID     string `parquet:"id"`
	live.Grade
	Template   string  `parquet:"template"`
	NameForm   *string `parquet:"name_form,optional"`
	Redraft    *string `parquet:"redraft,optional"`
	CAS        *string `parquet:"cas,optional"`
	Hazard     *bool   `parquet:"hazard,optional"`
	RiskSource *string `parquet:"risk_source,optional"`
	RunID      *string `parquet:"run_id,optional"`
	Topic      *string `parquet:"topic,optional"`
	Expected   *string `parquet:"expected,optional"`
	// Detail is the turn that could not be graded, or the server's complaint.
	Detail   string   `parquet:"detail"`
	Messages []string `parquet:"messages,list" parquet-element:",json"`
}

type play struct {
	row row
	run schemas.Trajectory
}

func playTask(ctx context.Context, client *model.Client, library *sim.Library, task schemas.Task, maxTurns int) (play, error) {
	session, err := sim.Start(library, task)
	if err != nil {
		return play{}, err
	}
	stopped, detail, err := live.Play(ctx, client, session, task.Tools, maxTurns)
	if err != nil {
		return play{}, err
	}
	grade, run := live.Judge(session, task, client.Settings().Name, stopped)
	r := row{
		Config: schemas.ConfigTasks, ID: task.ID, Grade: grade, Template: task.Template, NameForm: task.NameForm, Redraft: task.Redraft,
		CAS: task.CAS, Hazard: &task.Hazard, RiskSource: &task.RiskSource, Detail: detail, Messages: run.Messages,
	}
	if grade.Cause == "" {
		r.RunID = &run.ID
	}
	return play{r, run}, nil
}
