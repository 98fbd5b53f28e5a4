package importcmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"assay/cmd/assay/internal/cli"
	"assay/transforms/drafts"
)

// summaryFormat is the version of the JSON summary.
const summaryFormat = 1

// result is what became of one toolset, pack or described domain.
type result struct {
	Name string `json:"pack"`
	// File is empty where nothing was written.
	File    string `json:"file,omitempty"`
	Licence string `json:"licence,omitempty"`
	// Refused says why the whole set is outside what the dataset holds.
	Refused     string   `json:"refused,omitempty"`
	Backed      int      `json:"backed"`
	Linked      int      `json:"linked"`
	Distractors []remark `json:"distractors,omitempty"`
	LeftOut     []remark `json:"left_out,omitempty"`
	Tasks       int      `json:"tasks"`
	Notes       []string `json:"notes,omitempty"`
	// Withdrawn are the guesses that failed their proof.
	Withdrawn []string `json:"withdrawn,omitempty"`
	// Author is the model that wrote the pack, whose tools are then not counted.
	Author string `json:"author,omitempty"`

	from, domain, text string
	proved             proof
	err                error
}

type remark struct {
	Tool string `json:"tool"`
	Why  string `json:"why"`
}

func (r *result) count(d drafts.Draft) {
	r.Backed, r.Linked, r.Tasks, r.Distractors, r.LeftOut = d.Backed, d.Linked, d.Tasks, nil, nil
	for _, each := range d.Distractors {
		r.Distractors = append(r.Distractors, remark(each))
	}
	for _, each := range d.LeftOut {
		r.LeftOut = append(r.LeftOut, remark(each))
	}
}

// save writes the pack whole or not at all, and keeps one that the user may have edited.
func (r *result) save(dir string, force bool) error {
	if r.text == "" {
		return r.err
	}
	path := filepath.Join(dir, r.Name+".yaml")
	switch old, err := os.ReadFile(path); {
	case err == nil && string(old) == r.text:
		r.File = path
		return nil
	case err == nil && !force:
		return fmt.Errorf("%s exists and differs, and was kept; pass --force to replace it, or choose another --out", path)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	partial := filepath.Join(dir, fmt.Sprintf(".%s.%d", r.Name, os.Getpid()))
	err := os.WriteFile(partial, []byte(r.text), 0o666)
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial)
		return err
	}
	r.File = path
	return nil
}

// summarise prints the results, and fails if every set was outside what the dataset holds.
func summarise(out, log io.Writer, results []*result, asJSON bool) error {
	var written, stateful, backed, linked, distractors, leftOut, unlicensed, refused int
	text := ""
	for _, r := range results {
		from := cli.Printable(r.from)
		if leftOut += len(r.LeftOut); r.Refused != "" {
			fmt.Fprintf(log, "refused %s: %s\n", from, r.Refused)
			refused++
			continue
		}
		for _, tool := range r.LeftOut {
			fmt.Fprintf(log, "%s: left out %s: %s\n", from, tool.Tool, tool.Why)
		}
		if r.File == "" {
			continue
		}
		if written++; r.proved.source != nil && r.proved.source.Licence == "unknown" {
			unlicensed++
		}
		if r.Author != "" || r.Backed+len(r.Distractors) == 0 {
			text += fmt.Sprintf("%s: %d tools, %d tasks%s\n", r.File, len(r.proved.environment.Tools), r.Tasks, map[bool]string{true: ", written by " + r.Author}[r.Author != ""])
			continue
		}
		stateful, backed, linked, distractors = stateful+min(r.Backed, 1), backed+r.Backed, linked+r.Linked, distractors+len(r.Distractors)
		text += fmt.Sprintf("%s: %d tools backed by state, %d distractors, %d tasks\n", r.File, r.Backed, len(r.Distractors), r.Tasks)
	}
	if written > 1 && backed > 0 {
		text += fmt.Sprintf("%d packs, %d with state: %d tools backed by state (%d on tables that are both read and changed), %d distractors, %d left out\n",
			written, stateful, backed, linked, distractors, leftOut)
	}
	if unlicensed > 0 {
		fmt.Fprintf(log, "warning: %d of the packs credit their source's licence as unknown; give --licence, or edit source in each\n", unlicensed)
	}
	if asJSON {
		encoded, err := json.MarshalIndent(struct {
			Format int       `json:"format"`
			Packs  []*result `json:"packs"`
		}{summaryFormat, append([]*result{}, results...)}, "", "  ")
		if text = string(encoded) + "\n"; err != nil {
			return err
		}
	}
	if _, err := io.WriteString(out, text); err != nil || refused == 0 || written > 0 {
		return err
	}
	return errors.New("no pack was written")
}
