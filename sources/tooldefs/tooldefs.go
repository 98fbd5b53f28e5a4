// Package tooldefs reads tool definitions: MCP tool lists, function lists and OpenAPI documents.
// It reads only the files and the server that it is given, and treats all that they hold as text.
package tooldefs

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"assay/pipeline"
	"assay/schemas"
)

const maxFileBytes = 64 << 20

// extensions are those of the files that a folder stands for.
var extensions = []string{".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".snap"}

// Read returns a toolset for each file, and a problem for each file that it refuses. A folder stands
// for the definition files below it. Files that hold one bare tool each make one set with the others of their folder.
func Read(paths []string) (sets []schemas.Toolset, refused []error) {
	var collectors []*collector
	byPath, seen := map[string]*collector{}, map[string]bool{}
	for _, root := range paths {
		files, err := find(root)
		if err != nil {
			refused = append(refused, err)
		}
		for _, path := range files {
			absolute, _ := filepath.Abs(path)
			if seen[absolute] {
				continue
			}
			seen[absolute] = true
			c, bare, err := readFile(path)
			folder := filepath.Dir(absolute)
			switch first := byPath[folder]; {
			case err != nil:
				refused = append(refused, err)
			case bare && first != nil:
				first.join(c, folder)
			default:
				if collectors = append(collectors, c); bare {
					byPath[folder] = c
				}
			}
		}
	}
	for _, c := range collectors {
		sets = append(sets, c.finish())
	}
	return sets, refused
}

func (c *collector) join(other *collector, folder string) {
	c.set.Name, c.set.Path = filepath.Base(folder), filepath.Dir(other.set.Path)
	c.set.Source.Origin = c.set.Name + "/"
	c.set.Source.SHA256 = digest([]byte(c.set.Source.SHA256 + other.set.Source.SHA256))
	c.set.Tools, c.set.Notes = append(c.set.Tools, other.set.Tools...), append(c.set.Notes, other.set.Notes...)
}

func digest(raw []byte) string { return fmt.Sprintf("%x", sha256.Sum256(raw)) }

// find passes over hidden entries and links, so that a folder cannot lead to a file outside it.
func find(root string) ([]string, error) {
	info, err := os.Stat(root)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, &pipeline.Problem{Path: root, Message: "there is no such file or folder; check the path"}
	}
	if err != nil || !info.IsDir() {
		return []string{root}, nil
	}
	var paths []string
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch hidden := path != "." && strings.HasPrefix(filepath.Base(path), "."); {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && entry.Type().IsRegular() && slices.Contains(extensions, strings.ToLower(filepath.Ext(path))):
			paths = append(paths, filepath.Join(root, path))
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = &pipeline.Problem{Path: root, Message: "this folder holds no file that ends in " + strings.Join(extensions, ", ") + "; name the files"}
	}
	return paths, err
}

// readFile also reports whether the file is one tool and nothing else.
func readFile(path string) (c *collector, bare bool, err error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxFileBytes {
		return nil, false, &pipeline.Problem{Path: path, Message: "a file of definitions may have 64 MiB at most; split it"}
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, false, err
	}
	doc, err := pipeline.DecodeText(path, raw)
	if err != nil {
		return nil, false, err
	}
	values, err := parse(doc)
	if err != nil {
		return nil, false, err
	}
	file := filepath.Base(path)
	name, _, _ := strings.Cut(strings.TrimLeft(file, "."), ".")
	c = &collector{set: schemas.Toolset{Name: name, Path: path, Source: schemas.Source{Origin: file, SHA256: digest(raw)}}}
	if err := c.addDocuments(values); err != nil {
		return nil, false, &pipeline.Problem{Path: path, Message: err.Error()}
	}
	return c, len(values) == 1 && len(c.set.Tools) == 1 && values[0].get("name") != nil, nil
}

func parse(doc schemas.Document) ([]*node, error) {
	text := strings.TrimSpace(doc.Text)
	values, line, jsonErr := parseJSON(doc.Text)
	if jsonErr == nil {
		return values, nil
	}
	extension := strings.ToLower(filepath.Ext(doc.Path))
	if (text[0] == '{' || text[0] == '[') && extension != ".yaml" && extension != ".yml" {
		return nil, &pipeline.Problem{Path: doc.Path, Line: line, Message: "not valid JSON or JSON Lines: " + jsonErr.Error()}
	}
	values, err := parseYAML(doc.Text)
	if err != nil {
		return nil, &pipeline.Problem{Path: doc.Path, Message: "neither JSON nor valid YAML: " + strings.TrimPrefix(err.Error(), "yaml: ")}
	}
	return values, nil
}

func (c *collector) addDocuments(values []*node) error {
	for _, value := range values {
		switch {
		case value.get("openapi", "swagger") != nil:
			if err := c.addOpenAPI(value); err != nil {
				return err
			}
		case value.get("pack") != nil && value.get("format") != nil:
			return errors.New("this is a pack already; build with it, or name a model to improve it")
		case value.get("jsonrpc") != nil && value.get("error") != nil:
			return fmt.Errorf("this is an error reply (%.80q); ask the server for tools/list again", value.get("error").get("message").text())
		default:
			c.addFunctions(value)
		}
	}
	if len(c.set.Tools) == 0 {
		return errors.New("it holds no tool; give an MCP tools/list reply, a list of functions with names and parameters, or OpenAPI 3 with paths")
	}
	return nil
}
