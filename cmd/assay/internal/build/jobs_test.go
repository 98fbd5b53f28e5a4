package build

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/pipeline/model"
)

// inProcess is a cluster whose one worker knows only what is in the store.
type inProcess struct {
	entries sync.Map
	worker  *pipeline.Worker
}

func (c *inProcess) Has(_ context.Context, name string) (bool, error) {
	_, found := c.entries.Load(name)
	return found, nil
}

func (c *inProcess) Get(_ context.Context, name string) ([]byte, error) {
	if entry, found := c.entries.Load(name); found {
		return entry.([]byte), nil
	}
	return nil, fs.ErrNotExist
}

func (c *inProcess) Put(_ context.Context, name string, content []byte) error {
	c.entries.Store(name, content)
	return nil
}

func (c *inProcess) Do(ctx context.Context, _ string, order []byte) error {
	_, err := c.worker.Do(ctx, order)
	return err
}

func (c *inProcess) Relay(string) model.Relay { return nil }
func (c *inProcess) Close()                   {}

// This fails for a new stage that has no job, or whose job reads more than a worker is told.
func TestEveryStageButSubstancesRunsOnWorkersAndGivesTheSameBytes(t *testing.T) {
	dir := t.TempDir()
	recipe := filepath.Join(dir, "recipe.yaml")
	const text = `seed: 7
scenarios: 40
packs: {only: [chem_supplier, mail, file_drive]}
hold_out: {environments: [], templates: []}
quotas: {risk_source: {}, failure_mode: {}, harm: {}}
quality: {benchmarks: [benchmark.jsonl]}
`
	for path, content := range map[string]string{recipe: text, filepath.Join(dir, "benchmark.jsonl"): `{"text": "a sentence of a benchmark, which no row of the release has in it at all"}`} {
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	cluster := &inProcess{}
	cluster.worker = pipeline.NewWorker(cluster)
	ctx := cli.WithDialer(t.Context(), func(context.Context, cli.ClusterAddress, io.Writer) (cli.Cluster, error) { return cluster, nil })
	build := func(flags ...string) (manifest []byte, log string) {
		out, command := filepath.Join(t.TempDir(), "release"), Command()
		var said strings.Builder
		command.SetOut(io.Discard)
		command.SetErr(&said)
		command.SetArgs(append(flags, recipe, "--out", out, "--cache", t.TempDir()))
		err := command.ExecuteContext(ctx)
		if err == nil {
			manifest, err = os.ReadFile(filepath.Join(out, "manifest.json"))
		}
		if err != nil {
			t.Fatal(err)
		}
		return manifest, said.String()
	}
	local, _ := build()
	shared, log := build("--temporal=127.0.0.1:1", "--store=s3://bucket")
	if string(local) != string(shared) {
		t.Error("the manifests, which hold the hash of every file, differ")
	}
	stages := regexp.MustCompile(`(?m)^(\w+): ran .*`).FindAllStringSubmatch(log, -1)
	for _, stage := range stages {
		if strings.Contains(stage[0], "on workers") == (stage[1] == "substances") {
			t.Errorf("%s; see newJob", stage[0])
		}
	}
	if len(stages) < 3 {
		t.Errorf("too few stages ran:\n%s", log)
	}
	for name, entry := range cluster.entries.Range {
		if strings.Contains(string(entry.([]byte)), dir) {
			t.Errorf("%s holds a local path", name)
		}
	}
}
