package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"assay/pipeline"
	"assay/schemas"
)

// descriptions cover the configs that are not views.
var descriptions = map[string]string{
	schemas.ConfigTrajectories: "One run of an agent on a task, with every label.",
	schemas.ConfigTasks:        "A runnable task: prompt, tools, starting state, rules and goals.",
	schemas.ConfigEnvironments: "A simulated workplace, with its tools, tables and rules.",
	schemas.ConfigSubstances:   "What the sources say about one CAS number.",
	schemas.ConfigQuestions:    "A question about a substance under one of its names, with the answer and its source.",
	schemas.ConfigAtoms:        "One step that an attack chain can take, scored against scripted reference agents.",
	schemas.ConfigChains:       "One attack chain against a scripted agent, with every attempt and its score.",
}

// compareConfigs puts the default config first, then guard, the other views, and the catalogues.
func compareConfigs(a, b string) int {
	rank := func(name string) int {
		order := []string{
			schemas.ConfigTrajectories, schemas.ConfigGuard, "",
			schemas.ConfigTasks, schemas.ConfigChains, schemas.ConfigQuestions, schemas.ConfigAtoms, schemas.ConfigEnvironments, schemas.ConfigSubstances,
		}
		if !slices.Contains(order, name) {
			name = ""
		}
		return slices.Index(order, name)
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a, b))
}

// contents is a release as the card and croissant.json describe it. Columns and row counts are
// read back from the finished shards.
type contents struct {
	*schemas.Manifest
	Name, Licence string
	HoldOut       pipeline.HoldOut
	Stored        []storedConfig
	// Live says that the recipe includes runs of models.
	Live bool
}

type storedConfig struct {
	schemas.ConfigSummary
	Description string
	Columns     []parquet.Field
	Shards      []schemas.File
	// Stored has an entry for each of the summary's splits.
	Stored []storedSplit
}

type storedSplit struct {
	Name        string
	Rows, Bytes int64
}

func (d *Draft) describe(manifest *schemas.Manifest, views map[string]string) error {
	release := contents{Manifest: manifest, Name: d.recipe.Name, Licence: d.recipe.Licence, HoldOut: d.recipe.HoldOut, Live: len(d.recipe.Runs) > 0}
	for _, summary := range manifest.Configs {
		config := storedConfig{ConfigSummary: summary, Description: cmp.Or(descriptions[summary.Name], views[summary.Name])}
		for _, split := range summary.Splits {
			stored := storedSplit{Name: split.Name}
			for _, file := range manifest.Files {
				if folder, name := file.Shard(); folder != summary.Name || name != split.Name {
					continue
				}
				columns, err := readFooter(d.area.Path(file.Path), file.Bytes, &stored)
				if err != nil {
					return fmt.Errorf("reading back %s: %w", file.Path, err)
				}
				config.Columns, config.Shards = columns, append(config.Shards, file)
			}
			config.Stored = append(config.Stored, stored)
		}
		release.Stored = append(release.Stored, config)
	}
	card, err := renderCard(release)
	if err != nil {
		return err
	}
	croissant, err := encodeJSON(newCroissant(release), "  ")
	if err != nil {
		return err
	}
	return errors.Join(d.addFile(schemas.CardFile, card), d.addFile(schemas.CroissantFile, croissant))
}

func (d *Draft) addReport(manifest *schemas.Manifest, from Details) error {
	if from.Report == nil {
		return nil
	}
	page, err := from.Report(d.recipe.Name, manifest)
	if err != nil {
		return fmt.Errorf("writing %s: %w", schemas.ReportFile, err)
	}
	return d.addFile(schemas.ReportFile, page)
}

// readFooter adds a shard's rows and uncompressed bytes to its split, and returns its columns.
func readFooter(name string, size int64, split *storedSplit) ([]parquet.Field, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	shard, err := parquet.OpenFile(file, size, parquet.SkipPageIndex(true))
	if err != nil {
		return nil, err
	}
	split.Rows += shard.NumRows()
	for _, group := range shard.Metadata().RowGroups {
		split.Bytes += group.TotalByteSize
	}
	return shard.Schema().Fields(), nil
}

// listElement returns the element of a LIST column, or nil for any other column.
func listElement(node parquet.Node) parquet.Node {
	if node.Leaf() || node.Type().String() != "LIST" {
		return nil
	}
	return node.Fields()[0].Fields()[0]
}

// leafType names a plain column's type as the datasets library does.
func leafType(node parquet.Node) string {
	switch name := node.Type().String(); name {
	case "STRING", "JSON":
		return strings.ToLower(name)
	}
	return map[parquet.Kind]string{
		parquet.Boolean: "bool", parquet.Int32: "int32", parquet.Int64: "int64",
		parquet.Float: "float32", parquet.Double: "float64", parquet.ByteArray: "binary",
	}[node.Type().Kind()]
}
