package sim

import (
	"assay/schemas"
	"assay/transforms/internal/pack"
)

// Sources returns the credits of the packs that were made from outside definitions, in order of name.
func Sources(library *Library) []schemas.Source {
	var sources []schemas.Source
	for _, p := range pack.Open(library).Packs {
		if p.Source != nil {
			sources = append(sources, *p.Source)
		}
	}
	return sources
}
