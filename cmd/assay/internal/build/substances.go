package build

import (
	"context"

	"assay/cmd/assay/internal/facts"
	"assay/pipeline"
	"assay/schemas"
	"assay/sinks/dataset"
	"assay/transforms/questions"
	"assay/transforms/sim"
	"assay/transforms/split"
)

const (
	factsInput                = "lists and tables"
	substancesPerQuestionUnit = 256
)

// runSubstances is one unit, since a name is kept only if no other substance has it.
func runSubstances(ctx context.Context, runner *pipeline.Runner, in inputs) (known facts.Facts, err error) {
	stage := pipeline.Stage[struct{}, facts.Facts]{
		Name:  "substances",
		Units: []pipeline.Unit[struct{}]{{Name: "substances", Reads: pipeline.Reads{factsInput: in.factsDigest}}},
		Work:  func(ctx context.Context, _ struct{}) (facts.Facts, error) { return in.loadFacts(ctx) },
	}
	err = pipeline.Run(ctx, runner, stage, func(result facts.Facts) error {
		known = result
		return nil
	})
	for _, warning := range known.Warnings {
		runner.Logf("warning: %s", warning)
	}
	return known, err
}

// writeCatalogues stores the packs and the facts, which a replay needs as well.
func writeCatalogues(draft *dataset.Draft, library *sim.Library, known facts.Facts) error {
	for _, environment := range sim.Environments(library) {
		if err := draft.Write(schemas.ConfigEnvironments, schemas.SplitTrain, environment); err != nil {
			return err
		}
	}
	for _, substance := range known.Substances {
		if err := draft.Write(schemas.ConfigSubstances, schemas.SplitTrain, substance); err != nil {
			return err
		}
	}
	if err := draft.AddDocuments(sim.Documents(library)); err != nil {
		return err
	}
	return draft.AddDrops(known.Drops...)
}

// span is a run of substances.
type span struct{ From, To int }

func questionWork(seed int64, known facts.Facts) work[span, []schemas.Question] {
	return func(_ context.Context, s span) ([]schemas.Question, error) {
		return questions.Generate(known.Substances[s.From:s.To], known.Sources, seed)
	}
}

var questionsJob = newJob("questions", func(in inputs, known facts.Facts, _ none) (work[span, []schemas.Question], error) {
	return questionWork(in.recipe.Seed, known), nil
})

func runQuestions(ctx context.Context, runner *pipeline.Runner, draft *dataset.Draft, in inputs, known facts.Facts) error {
	if !draft.Wants(schemas.ConfigQuestions) {
		return nil
	}
	recipe := in.recipe
	stage := pipeline.Stage[span, []schemas.Question]{
		Name: "questions", Work: questionWork(recipe.Seed, known), Remote: questionsJob(in, known, none{}),
	}
	for from := 0; from < len(known.Substances); from += substancesPerQuestionUnit {
		to := min(from+substancesPerQuestionUnit, len(known.Substances))
		stage.Units = append(stage.Units, pipeline.Unit[span]{
			Name:  "questions from " + known.Substances[from].CAS,
			Input: span{from, to},
			Reads: pipeline.Reads{
				"substances": pipeline.Digest(known.Substances[from:to]),
				"sources":    pipeline.Digest(known.Sources),
				"seed":       pipeline.Digest(recipe.Seed),
			},
		})
	}
	return pipeline.Run(ctx, runner, stage, func(batch []schemas.Question) error {
		for _, question := range batch {
			if err := draft.Write(schemas.ConfigQuestions, split.Substance(question.CAS, recipe.Splits), question); err != nil {
				return err
			}
		}
		return nil
	})
}
