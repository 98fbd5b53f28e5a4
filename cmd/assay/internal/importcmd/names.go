package importcmd

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"assay/cmd/assay/internal/cli"
	"assay/schemas"
	"assay/transforms/drafts"
)

var packName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

const wordsInName = 4

// names returns a pack name for each toolset, and then one for the described domain. None is a built-in pack's.
func (o *options) names(sets []schemas.Toolset, packs []*result, builtin []string) ([]string, error) {
	sets, taken := slices.Clone(sets), slices.Clone(builtin)
	if o.describe != "" {
		words := strings.Fields(o.describe)
		sets = append(sets, schemas.Toolset{Name: strings.Join(words[:min(len(words), wordsInName)], " ")})
	}
	for _, r := range packs {
		taken = append(taken, r.Name)
	}
	switch {
	case o.name != "" && (len(sets) > 1 || len(packs) > 0):
		return nil, cli.Usagef("--name names one new pack, and there are %d packs here", len(sets)+len(packs))
	case o.name != "" && (slices.Contains(taken, o.name) || o.name == "pattern"):
		return nil, cli.Usagef("the name %s is taken by something built in; choose another --name", o.name)
	case o.name != "":
		return []string{o.name}, nil
	}
	for _, set := range sets {
		taken = append(taken, drafts.Name(set, taken))
	}
	return taken[len(taken)-len(sets):], nil
}

// credit applies --licence and --origin in order, so that a later one overrides an earlier one.
func credit(sets []schemas.Toolset, licences, origins []string) error {
	apply := func(flag string, values []string, set func(*schemas.Source, string)) error {
		for _, value := range values {
			below, used := "", false
			if path, text, found := strings.Cut(value, "="); found && !strings.Contains(path, "://") {
				if _, err := os.Stat(path); err != nil {
					return cli.Usagef("%s %s: there is no file or folder %s", flag, cli.Printable(value), cli.Printable(path))
				}
				below, value = path, text
			}
			for i := range sets {
				if below == "" || sets[i].Path != "" && isBelow(sets[i].Path, below) {
					set(&sets[i].Source, value)
					used = true
				}
			}
			if strings.TrimSpace(value) == "" || !used && below != "" {
				return cli.Usagef("%s %s is empty, or its path holds none of the definitions", flag, cli.Printable(below+"="+value))
			}
		}
		return nil
	}
	if err := apply("--licence", licences, func(s *schemas.Source, text string) { s.Licence = text }); err != nil {
		return err
	}
	return apply("--origin", origins, func(s *schemas.Source, text string) { s.Origin = text })
}

func isBelow(path, root string) bool {
	path, _ = filepath.Abs(path)
	root, _ = filepath.Abs(root)
	relative, err := filepath.Rel(root, path)
	return err == nil && filepath.IsLocal(relative)
}
