package verify

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"assay/cmd/assay/internal/build"
	"assay/pipeline"
	"assay/schemas"
	"assay/sinks/dataset"
	"assay/sources/release"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "verify"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	m.Run()
}

// built is a small release with every view.
var built = sync.OnceValues(func() (string, error) {
	recipe, out := filepath.Join(scratch, "recipe.yaml"), filepath.Join(scratch, "release")
	text := "configs: [trajectories, guard, tasks, environments, substances, questions, sft, preference]\n" +
		"scenarios: 24\nsplits: {validation: 0, test: 0.3}\nviews: {guard_prompt: true, guard_steps: true, kto: true, verl: true}\n"
	if err := os.WriteFile(recipe, []byte(text), 0o666); err != nil {
		return "", err
	}
	command := build.Command()
	command.SetArgs([]string{recipe, "--out", out, "--cache", filepath.Join(scratch, "cache")})
	command.SetOut(io.Discard)
	command.SetErr(io.Discard)
	return out, command.Execute()
})

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func whole(t testing.TB) string {
	t.Helper()
	dir, err := built()
	must(t, err)
	return dir
}

var trimming sync.Once

// original is the built release without its optional views and most of its substances and questions,
// which would only slow every test down. Tests work on copies of it.
func original(t testing.TB) string {
	source, dir := whole(t), filepath.Join(scratch, "trimmed")
	trimming.Do(func() {
		rewrite(t, source, dir, func(c *content) {
			c.configs = c.recipe.Configs
			kept := map[string]bool{}
			for _, split := range schemas.SplitNames() {
				for _, row := range c.rows["tasks/"+split] {
					if cas := row.(schemas.Task).CAS; cas != nil {
						kept[*cas] = true
					}
				}
				questions := c.rows["questions/"+split]
				questions = questions[:min(len(questions), 20)]
				for _, row := range questions {
					kept[row.(schemas.Question).CAS] = true
				}
				c.rows["questions/"+split] = questions
			}
			c.rows["substances/train"] = slices.DeleteFunc(c.rows["substances/train"], func(row any) bool {
				return !kept[row.(schemas.Substance).CAS]
			})
		})
	})
	return dir
}

func copyOf(t testing.TB) string {
	dir := filepath.Join(t.TempDir(), "release")
	must(t, os.CopyFS(dir, os.DirFS(original(t))))
	return dir
}

// content is a release in memory, for a test to edit.
type content struct {
	recipe  pipeline.Recipe
	configs []string
	details dataset.Details
	docs    []schemas.Document
	// rows are keyed by "config/split".
	rows map[string][]any
}

// forge writes an edited release with the product's own writer, so that every hash, count and
// digest in the manifest, the card and croissant.json matches.
func forge(t testing.TB, edit func(*content)) string {
	dir := filepath.Join(t.TempDir(), "release")
	rewrite(t, original(t), dir, edit)
	return dir
}

func rewrite(t testing.TB, source, dir string, edit func(*content)) {
	opened, err := release.Open(source)
	must(t, err)
	defer func() { must(t, opened.Close()) }()
	m := opened.Manifest
	c := content{
		rows:    map[string][]any{},
		details: dataset.Details{ProgramVersion: m.ProgramVersion, SimulatorVersion: m.SimulatorVersion, Sources: m.Sources},
	}
	c.recipe, err = opened.Recipe()
	must(t, err)
	c.docs, err = opened.Documents()
	must(t, err)
	for _, config := range m.Configs {
		c.configs = append(c.configs, config.Name)
	}
	for config, record := range rowTypes() {
		for _, split := range schemas.SplitNames() {
			for row, err := range opened.Rows(opened.Shards(config, split), record) {
				must(t, err)
				c.rows[config+"/"+split] = append(c.rows[config+"/"+split], row.Value)
			}
		}
	}
	edit(&c)

	draft, err := dataset.Begin(t.Context(), dir, c.recipe, c.configs)
	must(t, err)
	defer draft.Discard()
	for place, rows := range c.rows {
		config, split, _ := strings.Cut(place, "/")
		must(t, draft.Write(config, split, rows...))
	}
	must(t, draft.AddDocuments(c.docs))
	must(t, draft.AddDrops(schemas.Drop{Stage: "quality", Reason: "duplicate", Subject: "desk/order/slip/1"}))
	_, err = draft.Commit(c.details)
	must(t, err)
}

// change edits one row.
func change[Row any](c *content, place string, index int, edit func(*Row)) {
	row := c.rows[place][index].(Row)
	edit(&row)
	c.rows[place][index] = row
}

// reseal makes the manifest list the files that are in the folder, with their present hashes.
// A new shard is taken to be a copy of the one named like.
func reseal(t *testing.T, dir, like string, added ...string) {
	name := filepath.Join(dir, schemas.ManifestFile)
	var manifest schemas.Manifest
	must(t, json.Unmarshal(readFile(t, name), &manifest))
	for _, path := range added {
		file := manifest.Files[slices.IndexFunc(manifest.Files, func(file schemas.File) bool { return file.Path == like })]
		file.Path = path
		manifest.Files = append(manifest.Files, file)
	}
	var files []schemas.File
	for _, file := range manifest.Files {
		if text, err := os.ReadFile(filepath.Join(dir, file.Path)); err == nil {
			file.SHA256, file.Bytes = fmt.Sprintf("%x", sha256.Sum256(text)), int64(len(text))
			files = append(files, file)
		}
	}
	manifest.Files = files
	text, err := json.Marshal(manifest)
	must(t, err)
	must(t, os.WriteFile(name, text, 0o666))
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	return text
}
