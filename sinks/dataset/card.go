package dataset

import (
	"bytes"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"unicode"

	"github.com/parquet-go/parquet-go"
	"go.yaml.in/yaml/v3"

	"assay/schemas"
)

//go:embed card.md.tmpl
var cardText string

// cardHeader is the part of a card that the datasets library and the Hub read.
type cardHeader struct {
	PrettyName  string       `yaml:"pretty_name"`
	License     string       `yaml:"license,omitempty"`
	Language    []string     `yaml:"language"`
	Tags        []string     `yaml:"tags"`
	Configs     []cardConfig `yaml:"configs"`
	DatasetInfo []cardInfo   `yaml:"dataset_info"`
}

type cardConfig struct {
	Name    string `yaml:"config_name"`
	Default bool   `yaml:"default,omitempty"`
	// Description holds the shards' digest. The datasets library keys its cache by this part of the
	// header, and would otherwise serve the old rows after a rebuild in place.
	Description string      `yaml:"description"`
	DataFiles   []cardFiles `yaml:"data_files"`
}

type cardFiles struct {
	Split string `yaml:"split"`
	Path  string `yaml:"path"`
}

type cardInfo struct {
	Name     string      `yaml:"config_name"`
	Features []feature   `yaml:"features"`
	Splits   []cardSplit `yaml:"splits"`
}

type cardSplit struct {
	Name  string `yaml:"name"`
	Bytes int64  `yaml:"num_bytes"`
	Rows  int64  `yaml:"num_examples"`
}

type feature struct {
	Name  string `yaml:"name"`
	Dtype string `yaml:"dtype,omitempty"`
	// List is the name of a plain type, or the features of a record.
	List   any       `yaml:"list,omitempty"`
	Struct []feature `yaml:"struct,omitempty"`
}

func features(columns []parquet.Field) []feature {
	found := make([]feature, len(columns))
	for i, column := range columns {
		found[i].Name = column.Name()
		switch element := listElement(column); {
		case column.Leaf():
			found[i].Dtype = leafType(column)
		case element == nil:
			found[i].Struct = features(column.Fields())
		case element.Leaf():
			found[i].List = leafType(element)
		default:
			found[i].List = features(element.Fields())
		}
	}
	return found
}

// licenceID matches what can be one of the Hub's identifiers. The Hub refuses a card with free text there.
var licenceID = regexp.MustCompile(`^[a-z0-9][a-z0-9.+-]*$`)

func newCardHeader(release contents) cardHeader {
	header := cardHeader{
		PrettyName: oneLine(release.Name),
		License:    strings.ToLower(release.Licence),
		Language:   []string{"en"},
		Tags:       []string{"agent-safety", "tool-use", "guardrails", "synthetic"},
	}
	if header.License != "" && !licenceID.MatchString(header.License) {
		header.License = "other"
	}
	for i, stored := range release.Stored {
		config := cardConfig{
			Name: stored.Name, Default: i == 0,
			Description: strings.TrimSpace(stored.Description + " Shards " + release.Digest(stored.Name)),
		}
		info := cardInfo{Name: stored.Name, Features: features(stored.Columns)}
		for _, split := range stored.Stored {
			config.DataFiles = append(config.DataFiles, cardFiles{split.Name, stored.Name + "/" + split.Name + "-*.parquet"})
			info.Splits = append(info.Splits, cardSplit{split.Name, split.Bytes, split.Rows})
		}
		header.Configs, header.DatasetInfo = append(header.Configs, config), append(header.DatasetInfo, info)
	}
	return header
}

func renderCard(release contents) ([]byte, error) {
	body, err := template.New("card").Funcs(template.FuncMap{
		"text":   markdownText,
		"join":   func(names []string) string { return strings.Join(names, ", ") },
		"splits": schemas.SplitNames,
		"figure": func(value *float64) string { return fmt.Sprintf("%.3f", *value) },
		"rowsIn": func(config storedConfig, split string) string {
			i := slices.IndexFunc(config.Stored, func(stored storedSplit) bool { return stored.Name == split })
			if i < 0 {
				return "-"
			}
			return fmt.Sprint(config.Stored[i].Rows)
		},
		"hasImports": func() bool {
			return slices.ContainsFunc(release.Sources, func(source schemas.Source) bool { return strings.HasPrefix(source.ID, "packs/") })
		},
		"hasLengths": func() bool {
			return slices.ContainsFunc(release.Stored, func(config storedConfig) bool { return config.Length != nil })
		},
	}).Parse(cardText)
	if err != nil {
		return nil, err
	}
	card := bytes.NewBufferString("---\n")
	encoder := yaml.NewEncoder(card)
	encoder.SetIndent(2)
	if err := encoder.Encode(newCardHeader(release)); err != nil {
		return nil, err
	}
	if err := encoder.Close(); err != nil {
		return nil, err
	}
	card.WriteString("---\n\n")
	err = body.Execute(card, release)
	return card.Bytes(), err
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// markdownText makes a user's words safe in a heading, a sentence or a table cell.
func markdownText(text string) string {
	var escaped strings.Builder
	for _, r := range oneLine(text) {
		switch {
		case r == '<':
			escaped.WriteString("&lt;")
		case r == '&':
			escaped.WriteString("&amp;")
		case strings.ContainsRune("\\`*_[]|#~$", r):
			escaped.WriteString(`\` + string(r))
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
