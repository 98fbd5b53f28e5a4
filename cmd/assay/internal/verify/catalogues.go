package verify

import (
	"context"
	"iter"
	"slices"

	"github.com/parquet-go/jsonlite"

	"assay/cmd/assay/internal/cli"
	"assay/cmd/assay/internal/mentions"
	"assay/schemas"
	"assay/sources/release"
	"assay/transforms/questions"
	"assay/transforms/sim"
	"assay/transforms/split"
)

// rows streams a config's rows in one split, or in all. A read error becomes a problem and ends the stream.
func (c *checker) rows(ctx context.Context, config, split string) iter.Seq[release.Row] {
	return func(yield func(release.Row) bool) {
		for row, err := range c.release.Rows(c.release.Shards(config, split), rowTypes()[config]) {
			if err != nil {
				c.problems.add(err)
			}
			if err != nil || ctx.Err() != nil || !yield(row) {
				return
			}
		}
	}
}

func (c *checker) checkCatalogues(ctx context.Context) {
	c.excluded = map[string]bool{}
	for row := range c.rows(ctx, schemas.ConfigSubstances, "") {
		substance := row.Value.(schemas.Substance)
		if _, seen := c.excluded[substance.CAS]; seen {
			c.problems.inRow(row, "%s has an earlier row", substance.CAS)
		}
		if substance.Excluded && len(substance.Names) > 0 {
			c.problems.inRow(row, "%s is excluded, yet has name forms", substance.CAS)
		}
		c.excluded[substance.CAS] = substance.Excluded
		c.substances = append(c.substances, substance)
	}
	c.mentions = mentions.New(c.substances)

	if c.manifest.SimulatorVersion != sim.Version {
		c.problems.inFile(schemas.ManifestFile, "the runs need simulator %d, and this program has simulator %d; verify with assay %s",
			c.manifest.SimulatorVersion, sim.Version, c.manifest.ProgramVersion)
		return
	}
	docs, err := c.release.Documents()
	if err != nil {
		c.problems.add(err)
		return
	}
	if c.library, err = sim.Load(docs); err != nil {
		c.problems.inFile(schemas.ReplayFolder, "%v", err)
		return
	}
	c.checkEnvironments(ctx, sim.Environments(c.library))
}

// checkEnvironments compares the catalogue with the packs, and notes the tools that are held out.
func (c *checker) checkEnvironments(ctx context.Context, packs []schemas.Environment) {
	c.heldOutTools = map[string]string{}
	var elsewhere []string
	for _, pack := range packs {
		for _, tool := range pack.Tools {
			if slices.Contains(c.recipe.HoldOut.Environments, pack.Name) {
				c.heldOutTools[toolName(tool)] = pack.Name
			} else {
				elsewhere = append(elsewhere, toolName(tool))
			}
		}
	}
	for _, name := range elsewhere {
		delete(c.heldOutTools, name)
	}

	shards := c.release.Shards(schemas.ConfigEnvironments, "")
	if len(shards) == 0 {
		return
	}
	unlisted := slices.Clone(packs)
	for row := range c.rows(ctx, schemas.ConfigEnvironments, "") {
		listed := row.Value.(schemas.Environment)
		place := slices.IndexFunc(unlisted, func(pack schemas.Environment) bool { return pack.Name == listed.Name })
		if place < 0 {
			c.problems.inRow(row, "%s is listed twice, or has no pack in the release", listed.Name)
			continue
		}
		if column := differingColumn(listed, unlisted[place]); column != "" {
			c.problems.inRow(row, "%s is not what the pack of %s gives", column, listed.Name)
		}
		c.checkSubstance(row, nil, append([]string{listed.Description}, listed.Tools...)...)
		unlisted = slices.Delete(unlisted, place, place+1)
	}
	for _, pack := range unlisted {
		c.problems.inFile(shards[0].Path, "has no row for the pack %s", pack.Name)
	}
}

func toolName(definition string) string {
	// The replay rejects a tool that is not JSON, or that has no name.
	value, _ := jsonlite.ParseMaxDepth(definition, 2)
	for _, key := range []string{"function", "name"} {
		if value == nil || value.Kind() != jsonlite.Object {
			return ""
		}
		value = value.Lookup(key)
	}
	if value == nil {
		return ""
	}
	return value.String()
}

// checkSubstance checks a row's subject, if it has one, and that its texts name nothing excluded.
func (c *checker) checkSubstance(row release.Row, cas *string, texts ...string) {
	if cas != nil {
		if excluded, known := c.excluded[*cas]; !known {
			c.problems.inRow(row, "is about %s, which is not among the release's substances", *cas)
			return
		} else if excluded {
			c.problems.inRow(row, "is about %s, which is excluded", *cas)
			return
		}
	}
	if substance := c.mentions.Find(texts...); substance != "" {
		c.problems.inRow(row, "names %s, which is excluded", substance)
	}
}

func (c *checker) checkQuestions(ctx context.Context) {
	if len(c.release.Shards(schemas.ConfigQuestions, "")) == 0 {
		return
	}
	// Another version of the program may word its questions otherwise.
	var expected map[string]schemas.Question
	if c.manifest.ProgramVersion == cli.Version {
		generated, err := questions.Generate(c.substances, c.manifest.Sources, c.manifest.Seed)
		if err != nil {
			c.problems.inFile(schemas.ConfigQuestions, "cannot be recomputed: %v", err)
			return
		}
		expected = make(map[string]schemas.Question, len(generated))
		for _, question := range generated {
			expected[question.ID] = question
		}
	}
	ids := idSet{}
	for row := range c.rows(ctx, schemas.ConfigQuestions, "") {
		question := row.Value.(schemas.Question)
		c.checkUnique(ids, row, question.ID)
		c.checkSplit(row, split.Substance(question.CAS, c.recipe.Splits), "substance "+question.CAS)
		c.checkSubstance(row, &question.CAS, append([]string{question.Question, question.Answer, question.Explanation}, question.Choices...)...)
		if want, known := expected[question.ID]; known {
			if column := differingColumn(question, want); column != "" {
				c.problems.inRow(row, "%s is not what the release's substances give", column)
			}
		} else if expected != nil {
			c.problems.inRow(row, "is not a question that the release's substances give")
		}
	}
}
