package verify

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"assay/schemas"
	"assay/sources/release"
	"assay/transforms/views"
)

// rowTypes maps each config to the zero value of its rows.
func rowTypes() map[string]any {
	types := map[string]any{
		schemas.ConfigTrajectories: schemas.Trajectory{},
		schemas.ConfigTasks:        schemas.Task{},
		schemas.ConfigEnvironments: schemas.Environment{},
		schemas.ConfigSubstances:   schemas.Substance{},
		schemas.ConfigQuestions:    schemas.Question{},
		schemas.ConfigAtoms:        schemas.Atom{},
		schemas.ConfigChains:       schemas.Chain{},
		schemas.ConfigScenarios:    schemas.ScenarioEntry{},
	}
	for _, view := range views.All() {
		types[view.Name] = view.Row
	}
	return types
}

// checkLayout checks that the manifest and the shards' footers tell one story.
func (c *checker) checkLayout(context.Context) {
	if c.recipe.Version != c.manifest.Version || c.recipe.Seed != c.manifest.Seed {
		c.problems.inFile(schemas.ManifestFile, "its version or seed is not that of its recipe")
	}
	stored := c.checkShards()
	for _, config := range c.manifest.Configs {
		c.checkSummary(config, stored[config.Name])
		delete(stored, config.Name)
	}
	for folder := range stored {
		if path.Dir(folder) != schemas.ReplayFolder {
			c.problems.inFile(schemas.ManifestFile, "configs does not list %s, which has shards", folder)
		}
	}
}

// checkShards checks each shard's name and columns, and returns the rows by folder and split.
func (c *checker) checkShards() map[string]map[string]int64 {
	types := rowTypes()
	rows := map[string]map[string]int64{}
	for _, file := range c.manifest.Files {
		folder, split := file.Shard()
		if folder == "" {
			continue
		}
		config := strings.TrimPrefix(folder, schemas.ReplayFolder+"/")
		record, known := types[config]
		siblings := c.release.Shards(config, split)
		place := slices.Index(siblings, file)
		catalogue := config == schemas.ConfigSubstances || config == schemas.ConfigEnvironments || config == schemas.ConfigAtoms
		if !known || place < 0 || !slices.Contains(schemas.SplitNames(), split) || catalogue && split != schemas.SplitTrain {
			c.problems.inFile(file.Path, "is a stray shard: a release has no such config or split")
			continue
		}
		if name := fmt.Sprintf("%s-%05d-of-%05d.parquet", split, place, len(siblings)); path.Base(file.Path) != name {
			c.problems.inFile(file.Path, "is shard %d of the %d that its split has, so one is missing or stray", place+1, len(siblings))
		}
		if file.Rows == 0 {
			c.problems.inFile(file.Path, "has no rows in the manifest, and an empty shard breaks its config")
		} else if columns, err := c.release.Columns(file); err != nil {
			c.problems.add(err)
		} else if fault := compareColumns(columns, release.ColumnsOf(record)); fault != "" {
			c.problems.inFile(file.Path, "%s", fault)
		}
		if rows[folder] == nil {
			rows[folder] = map[string]int64{}
		}
		rows[folder][split] += file.Rows
	}
	return rows
}

func compareColumns(got, want []release.Column) string {
	for i := range max(len(got), len(want)) {
		switch {
		case i >= len(got):
			return "has no column " + want[i].Name
		case i >= len(want):
			return "has an extra column, " + got[i].Name
		case got[i] != want[i]:
			return fmt.Sprintf("has column %s (%s) where %s (%s) belongs", got[i].Name, got[i].Type, want[i].Name, want[i].Type)
		}
	}
	return ""
}

func (c *checker) checkSummary(config schemas.ConfigSummary, stored map[string]int64) {
	said, total := map[string]int64{}, int64(0)
	for _, split := range config.Splits {
		said[split.Name] = split.Rows
		total += split.Rows
	}
	if total != config.Rows || total == 0 {
		c.problems.inFile(schemas.ManifestFile, "%s has %d rows, and its splits have %d", config.Name, config.Rows, total)
	}
	c.compareCounts(schemas.ManifestFile, config.Name, said, stored)
}

// compareCounts reports each split for which a file gives another number of rows than the shards hold.
func (c *checker) compareCounts(file, config string, said, stored map[string]int64) {
	splits := maps.Clone(said)
	maps.Copy(splits, stored)
	for split := range splits {
		if _, there := stored[split]; !there || said[split] != stored[split] {
			c.problems.inFile(file, "gives %d rows for %s/%s, and its shards hold %d", said[split], config, split, stored[split])
		}
	}
}

func (c *checker) checkDrops() {
	balance := map[schemas.DropCount]int{}
	for _, counted := range c.manifest.Drops {
		balance[schemas.DropCount{Stage: counted.Stage, Reason: counted.Reason}] += counted.Count
	}
	for drop, err := range c.release.Drops() {
		if err != nil {
			c.problems.add(err)
			return
		}
		balance[schemas.DropCount{Stage: drop.Stage, Reason: drop.Reason}]--
	}
	for kind, difference := range balance {
		if difference != 0 {
			c.problems.inFile(schemas.DropsFile, "does not hold as many %s drops of stage %s as the manifest counts", kind.Reason, kind.Stage)
		}
	}
}
