//go:build linux && (amd64 || arm64)

package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"assay/cmd/assay/internal/live/livetest"
)

// Every file that the commands open is watched, while a release points in each way that it can at a folder beside it.
func TestAReleaseCannotLeadOutsideItsFolder(t *testing.T) {
	sound, dir := livetest.Build(t, livetest.Pack, "licence: mit\n"), realTempDir(t)
	forged, outside := filepath.Join(dir, "forged"), filepath.Join(dir, "outside")
	must(t, os.CopyFS(outside, os.DirFS(sound)))
	watch := func(args ...string) (log string, strayed []string, err error) {
		var output strings.Builder
		command := exec.CommandContext(t.Context(), "assay", args...)
		command.Dir, command.Stdout, command.Stderr = dir, &output, &output
		err = intercept(command, func(call fileCall) syscall.Errno {
			if linked, _ := filepath.EvalSymlinks(call.path); strings.HasPrefix(linked, outside) || strings.HasPrefix(call.path, outside) {
				strayed = append(strayed, call.path)
			}
			return 0
		})
		if errors.Is(err, errNoInterception) {
			t.Skip(err)
		}
		return output.String(), strayed, err
	}
	if _, strayed, _ := watch("ingest", "forged/../outside/README.md"); len(strayed) == 0 {
		t.Fatal("the watch misses a file that is opened")
	}

	type object = map[string]any
	edit := func(change func(manifest object)) func() {
		return func() {
			var manifest object
			text, err := os.ReadFile(filepath.Join(forged, "manifest.json"))
			must(t, err, json.Unmarshal(text, &manifest))
			change(manifest)
			text, err = json.Marshal(manifest)
			must(t, err, os.WriteFile(filepath.Join(forged, "manifest.json"), text, 0o600))
		}
	}
	firstFileIn := func(folder string) func() {
		return edit(func(manifest object) {
			file := manifest["files"].([]any)[0].(object)
			file["path"] = folder + "/" + file["path"].(string)
		})
	}
	link := func(name string) func() {
		return func() {
			must(t, os.RemoveAll(filepath.Join(forged, name)), os.Symlink(filepath.Join(outside, name), filepath.Join(forged, name)))
		}
	}
	for name, c := range map[string]struct {
		forge func()
		// refusal is empty if the paths are only a record.
		refusal string
	}{
		"a file above":     {firstFileIn("../outside"), "not a plain path"},
		"an absolute file": {firstFileIn(outside), "not a plain path"},
		"an input above": {edit(func(manifest object) {
			manifest["inputs"] = []object{{"name": "../outside/README.md", "sha256": strings.Repeat("0", 64)}}
		}), "no plain name"},
		"a linked manifest": {link("manifest.json"), "is a link"},
		"a linked file":     {link("README.md"), "is a link"},
		"a linked folder":   {link("replay"), "is a link"},
		"the recipe's files": {edit(func(manifest object) {
			recipe, card := manifest["recipe"].(object), filepath.Join(outside, "README.md")
			recipe["packs"] = object{"paths": []string{outside}}
			recipe["lists"] = []object{{"id": "site", "path": card}}
			recipe["substances"] = object{"tables": []object{{"id": "stock", "path": card}}}
			recipe["runs"], recipe["review"] = []string{card}, object{"decisions": card}
			recipe["quality"].(object)["benchmarks"] = []string{card}
		}), ""},
	} {
		must(t, os.RemoveAll(forged), os.CopyFS(forged, os.DirFS(sound)))
		c.forge()
		for _, args := range [][]string{{"verify", "forged"}, {"diff", sound, "forged"}, {"publish", "forged", "shelf"}} {
			log, strayed, err := watch(args...)
			if len(strayed) > 0 || (err != nil) != (c.refusal != "") || !strings.Contains(log, c.refusal) {
				t.Errorf("%s: %s opened %v, and ended with %v:\n%s", name, args[0], strayed, err, log)
			}
		}
	}
}
