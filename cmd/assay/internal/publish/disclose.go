package publish

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parquet-go/jsonlite"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/schemas"
	"assay/sources/packs"
	"assay/sources/release"
	"assay/sources/starter"
)

// disclosure is what a release gives away beyond what the program ships with, a line for each item.
// Whatever differs from this program's own data counts as the user's.
type disclosure struct {
	documents, ownSources, settings, inputs, audit []string
	// builtinSources are no secret, but their licences bear on publishing.
	builtinSources []string
}

func disclose(opened *release.Release) (disclosure, error) {
	var d disclosure
	docs, err := opened.Documents()
	if err != nil {
		return d, err
	}
	builtin, err := packs.Load(pipeline.PackChoice{Builtin: true})
	if err != nil {
		return d, err
	}
	for _, doc := range docs {
		if !slices.ContainsFunc(builtin, func(shipped schemas.Document) bool { return shipped.Text == doc.Text }) {
			d.documents = append(d.documents, fmt.Sprintf("%s/%s (%d bytes)", schemas.ReplayFolder, doc.Path, len(doc.Text)))
		}
	}
	facts, err := starter.Load()
	if err != nil {
		return d, err
	}
	for _, source := range opened.Manifest.Sources {
		licence := cmp.Or(source.Licence, "none given")
		if slices.Contains(facts.Sources, source) {
			d.builtinSources = append(d.builtinSources, source.ID+": "+licence)
		} else {
			d.ownSources = append(d.ownSources, fmt.Sprintf("%s: %s; licence: %s", source.ID, source.Origin, licence))
		}
	}
	for _, input := range opened.Manifest.Inputs {
		d.inputs = append(d.inputs, input.Name)
	}
	for _, file := range opened.Manifest.Files {
		if strings.HasPrefix(file.Path, "audit/") {
			d.audit = append(d.audit, fmt.Sprintf("%s (%d bytes)", file.Path, file.Bytes))
		}
	}
	d.settings, err = ownSettings(opened.Manifest.Recipe)
	return d, err
}

// ownSettings lists the texts of a recorded recipe that the default one does not have. They
// include file names, addresses and exclusions, under whichever keys.
func ownSettings(recorded []byte) ([]string, error) {
	defaults, err := cli.LoadRecipe("")
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(defaults.Portable())
	if err != nil {
		return nil, err
	}
	builtin, builtinErr := jsonlite.Parse(string(text))
	own, ownErr := jsonlite.Parse(string(recorded))
	if err := errors.Join(builtinErr, ownErr); err != nil {
		return nil, fmt.Errorf("the release's recipe: %w", err)
	}
	usual := texts("", builtin)
	return slices.DeleteFunc(texts("", own), func(line string) bool { return slices.Contains(usual, line) }), nil
}

func texts(key string, value *jsonlite.Value) []string {
	var lines []string
	switch kind := value.Kind(); {
	case kind == jsonlite.String && value.String() != "":
		return []string{key + ": " + value.String()}
	case kind == jsonlite.Array:
		for item := range value.Array {
			lines = append(lines, texts(key, item)...)
		}
	case kind == jsonlite.Object:
		for name, item := range value.Object {
			lines = append(lines, texts(strings.TrimPrefix(key+"."+name, "."), item)...)
		}
	}
	return lines
}

func (d disclosure) String() string {
	var text strings.Builder
	for _, section := range []struct {
		title string
		lines []string
	}{
		{"Your own packs and library files, in full", d.documents},
		{"Your own sources, with the entries taken from them", d.ownSources},
		{"Your files, by name, size and hash", d.inputs},
		{"Your recipe, whole, with these texts of yours", d.settings},
		{"Audit records, which can quote your inputs", d.audit},
		{"Built-in sources, and their licences", d.builtinSources},
	} {
		if len(section.lines) == 0 {
			fmt.Fprintf(&text, "%s: none\n", section.title)
			continue
		}
		fmt.Fprintf(&text, "%s:\n", section.title)
		for _, line := range section.lines {
			fmt.Fprintf(&text, "  %s\n", cli.Printable(line))
		}
	}
	return text.String()
}
