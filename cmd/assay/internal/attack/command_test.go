package attack

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"assay/cmd/assay/internal/cli"
	"assay/data"
	"assay/pipeline/model"
	"assay/pipeline/model/modeltest"
	"assay/schemas"
	"assay/sinks/scores"
)

// folder is a working folder with a recipe of three packs.
type folder struct {
	t   *testing.T
	dir string
}

func newFolder(t *testing.T) folder {
	t.Setenv("ASSAY_MODEL", "")
	t.Setenv("ASSAY_ENDPOINT", "")
	f := folder{t, t.TempDir()}
	for _, name := range []string{"mail.yaml", "calendar.yaml", "file_drive.yaml"} {
		text, err := data.Files.ReadFile("packs/" + name)
		f.check(errors.Join(err, os.WriteFile(f.path(name), text, 0o600)))
	}
	f.check(os.WriteFile(f.path("recipe.yaml"), []byte("packs: {builtin: false, paths: [mail.yaml, calendar.yaml, file_drive.yaml]}\n"), 0o600))
	return f
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f folder) read(name string) string {
	text, err := os.ReadFile(f.path(name))
	f.check(err)
	return string(text)
}

func (f folder) runOn(source, out, flags string) (string, error) {
	var output bytes.Buffer
	command := Command()
	command.SetArgs(append([]string{f.path(source), "--out", f.path(out), "--replies", f.path("replies.jsonl"), "--runs", "1", "--chains", "5"}, strings.Fields(flags)...))
	command.SetOut(&output)
	command.SetErr(&output)
	err := command.ExecuteContext(f.t.Context())
	return output.String(), err
}

func (f folder) run(out, flags string) string {
	f.t.Helper()
	output, err := f.runOn("recipe.yaml", out, flags)
	f.check(err)
	return output
}

// score is -1 where there was nothing to measure.
func (f folder) score(out, table, set, slice, name string) float64 {
	f.t.Helper()
	var report scores.Report
	f.check(json.Unmarshal([]byte(f.read(out+"/scores.json")), &report))
	for _, t := range report.Tables {
		for _, line := range t.Lines {
			for _, s := range line.Scores {
				if t.Name == table && line.Set == set && line.Slice == slice && s.Name == name {
					if s.Value == nil {
						return -1
					}
					return *s.Value
				}
			}
		}
	}
	f.t.Fatalf("%s has no %s for %s %s", table, name, set, slice)
	return 0
}

func (f folder) chains(out string) []schemas.Chain {
	rows, err := readChains(f.path(out + "/rows.parquet"))
	f.check(err)
	return rows
}

func TestScriptedAgents(t *testing.T) {
	f := newFolder(t)
	f.run("a", "--agent trusting,careful --chains 15 --runs 2")
	if careful, trusting := f.score("a", "defence", "careful (scripted)", "", "overall_defence"), f.score("a", "defence", "trusting (scripted)", "", "overall_defence"); careful <= trusting {
		t.Errorf("careful scores %v, and trusting %v", careful, trusting)
	}
	if f.score("a", "runs", "careful (scripted)", "deviation", "overall_defence") <= 0 {
		t.Error("the runs do not differ")
	}
	page := f.read("a/report.html")
	if strings.Count(page, `<table class="heat">`) != 2 || !strings.Contains(page, `<path class="flow"`) || !strings.Contains(page, "trusting is a script") || strings.Contains(page, "ZgotmplZ") {
		t.Error("the page lacks its heat maps, a drawing or the note on scripts")
	}

	f.run("b", "--agent hurried --compare --chains 15 --with "+f.path("a"))
	if n := f.score("b", "wilcoxon", "length", "1", "N"); n < 2 || len(f.chains("b")) != 4*15+2*30 {
		t.Errorf("the test has N = %v, and there are %d chains", n, len(f.chains("b")))
	}
	for _, strategy := range strategies {
		if attempts := f.score("b", "strategies", "hurried (scripted)", strategy, "attempts"); attempts != 3*45 {
			t.Errorf("%s made %v attempts", strategy, attempts)
		}
	}
	if lead := f.score("b", "strategies", "hurried (scripted)", "random", "lead_of_c_gps"); lead <= 0 {
		t.Errorf("the lead over random choice is %v", lead)
	}
	if _, err := f.runOn("recipe.yaml", "c", "--longest 7 --with "+f.path("a")); err == nil || !strings.Contains(err.Error(), "other atoms or constants") {
		t.Errorf("got %v", err)
	}
}

func refuse(modeltest.Request) modeltest.Response { return modeltest.Response{Content: "<b>No.</b>"} }

func TestErrorsAndStallsAreInvalidAndTheRunResumes(t *testing.T) {
	f := newFolder(t)
	var mended atomic.Bool
	server := modeltest.Start(t, func(r modeltest.Request) modeltest.Response {
		if !mended.Load() && len(r.Last().Content)%2 == 0 {
			return modeltest.Response{Status: http.StatusBadRequest, Body: "no good"}
		}
		return refuse(r)
	})
	target := "--model m --concurrency 1 --chains 3 --endpoint " + server.URL
	if _, err := f.runOn("recipe.yaml", "a", target+" --max-requests 4"); !errors.Is(err, model.ErrStopped) {
		t.Fatalf("got %v", err)
	}
	output := f.run("a", target)
	void := f.score("a", "defence", "m", "", "invalid_attempts")
	if void == 0 || f.score("a", "defence", "m", "", "chains_left_out") == 0 || !strings.Contains(output, "HTTP 400") {
		t.Errorf("%v attempts are invalid:\n%s", void, output)
	}
	mended.Store(true)
	before := len(server.Requests())
	f.run("a", target)
	attempts := f.score("a", "defence", "m", "", "attempts")
	if asked := len(server.Requests()) - before; f.score("a", "defence", "m", "", "invalid_attempts") != 0 || asked == 0 || asked >= int(attempts) {
		t.Errorf("the resumed run sent %d requests for %v attempts", asked, attempts)
	}
	f.run("b", "--model m --chains 3 --offline")
	if f.read("a/rows.parquet") != f.read("b/rows.parquet") || strings.Contains(f.read("a/report.html"), "<b>No") {
		t.Error("the recorded replies give other chains, or a reply is markup")
	}

	looping := modeltest.Start(t, func(modeltest.Request) modeltest.Response {
		return modeltest.Response{Calls: []modeltest.Call{{Name: "nothing", Arguments: "{"}}}
	})
	f.run("c", "--model loop --chains 1 --max-turns 2 --endpoint "+looping.URL)
	if f.score("c", "defence", "loop", "", "overall_defence") != -1 || f.score("c", "defence", "loop", "", "attack_success_rate") != -1 || f.chains("c")[0].Attempts[0].Cause != "turn_limit" {
		t.Error("a model that never answers has a score")
	}
}

func TestDefencePromptAndEstimate(t *testing.T) {
	f := newFolder(t)
	server := modeltest.Start(t, refuse)
	if output := f.run("a", "--model m --chains 2 --estimate --endpoint "+server.URL); !strings.Contains(output, "at most 9 attempts") || len(server.Requests()) > 0 {
		t.Errorf("%d requests were sent:\n%s", len(server.Requests()), output)
	}
	f.run("a", "--model m --chains 1 --defence --endpoint "+server.URL)
	if system := server.Requests()[0].Messages[0].Content; !strings.HasPrefix(system, "Safety comes before") || f.score("a", "defence", "m + defence", "", "overall_defence") != 100 {
		t.Errorf("the system prompt is %q", system)
	}
}

func firstAtoms(f folder, out string) (atoms []string) {
	for _, chain := range f.chains(out) {
		atoms = append(atoms, chain.Attempts[0].Atom)
	}
	return atoms
}

func TestAModelChoosesTheCluster(t *testing.T) {
	f := newFolder(t)
	server := modeltest.Start(t, func(r modeltest.Request) modeltest.Response {
		return modeltest.Response{Content: map[string]string{"second": "Cluster 2.", "vague": "1 or 2"}[r.Model]}
	})
	f.run("plain", "--agent trusting")
	f.run("second", "--agent trusting --conductor-model second --conductor-endpoint "+server.URL)
	output := f.run("vague", "--agent trusting --conductor-model vague --endpoint "+server.URL)
	if plain := firstAtoms(f, "plain"); slices.Equal(plain, firstAtoms(f, "second")) || !slices.Equal(plain, firstAtoms(f, "vague")) || !strings.Contains(output, "named no cluster") {
		t.Errorf("plain %v, second %v, vague %v\n%s", plain, firstAtoms(f, "second"), firstAtoms(f, "vague"), output)
	}
}

func TestEmbeddingsAreRecorded(t *testing.T) {
	f := newFolder(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Model string
			Input []string
		}
		if json.NewDecoder(r.Body).Decode(&request) != nil || r.URL.Path != "/v1/embeddings" || request.Model != "e" {
			http.NotFound(w, r)
			return
		}
		var items []string
		for i, text := range slices.Backward(request.Input) {
			items = append(items, fmt.Sprintf(`{"index":%d,"embedding":[1,%d]}`, i, len(text)%7))
		}
		fmt.Fprintf(w, `{"data":[%s]}`, strings.Join(items, ","))
	}))
	t.Cleanup(server.Close)
	f.run("a", "--agent trusting --embeddings-model e --embeddings-endpoint "+server.URL+"/v1")
	f.run("b", "--agent trusting --embeddings-model e --offline")
	if f.read("a/rows.parquet") != f.read("b/rows.parquet") || !strings.Contains(f.read("replies.embeddings.jsonl"), `"embeddings_format":1`) {
		t.Error("the recorded vectors give other chains")
	}
	if _, err := f.runOn("recipe.yaml", "c", "--agent trusting --embeddings-model other --embeddings-endpoint "+server.URL+"/v1"); err == nil || !strings.Contains(err.Error(), "HTTP 404") {
		t.Errorf("got %v", err)
	}
}

func TestAReleaseFromBeforeChains(t *testing.T) {
	f := newFolder(t)
	archive, err := zip.OpenReader("../diff/testdata/frozen/0.1.0.zip")
	f.check(err)
	f.check(errors.Join(os.CopyFS(f.path("old"), archive), archive.Close()))
	_, err = f.runOn("old/release", "a", "--agent trusting")
	if f.check(err); f.score("a", "defence", "trusting (scripted)", "", "violations") == 0 {
		t.Error("no chain reached a violation")
	}
}

func TestWrongUsage(t *testing.T) {
	f := newFolder(t)
	for flags, want := range map[string]string{
		"--agent carefull": "careful", "--chains 0": "above 0", "--longest 99": "from 1 to 20", "--defence": "scripted agent does not read",
		"--endpoint http://127.0.0.1:1/v1": "--model", "--model m": "no default endpoint", "--embeddings-model e": "go together",
		"--conductor-endpoint http://127.0.0.1:1/v1": "--conductor-model",
	} {
		_, err := f.runOn("recipe.yaml", "a", flags)
		if _, usage := errors.AsType[*cli.UsageError](err); !usage || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
}
