package world

import (
	"fmt"
	"slices"

	"assay/transforms/internal/pack"
)

const maxToolName = 64

// Toolset is the tools of several packs under names that are unique in their world.
type Toolset struct {
	tools []*pack.Tool
	names []string
}

// NewToolset keeps each tool's own name unless an earlier pack has taken it, and then puts the pack's in front.
func NewToolset(packs []*pack.Pack) *Toolset {
	set := &Toolset{}
	for _, p := range packs {
		set.tools, set.names = append(set.tools, p.Tools...), slices.Grow(set.names, len(p.Tools))
		for _, tool := range p.Tools {
			name := tool.Name
			for try := 1; slices.Contains(set.names, name); try++ {
				suffix := ""
				if try > 1 {
					suffix = fmt.Sprint("_", try)
				}
				name = p.Name + "_" + tool.Name
				name = name[:min(len(name), maxToolName-len(suffix))] + suffix
			}
			set.names = append(set.names, name)
		}
	}
	return set
}

// Name returns what a tool is called in the world.
func (s *Toolset) Name(tool *pack.Tool) string {
	if i := slices.Index(s.tools, tool); i >= 0 {
		return s.names[i]
	}
	return ""
}

// Tool returns the tool of a name, or nil.
func (s *Toolset) Tool(name string) *pack.Tool {
	if i := slices.Index(s.names, name); i >= 0 {
		return s.tools[i]
	}
	return nil
}

// Definitions returns the tools as an agent is shown them, one JSON object each.
func (s *Toolset) Definitions(quirks []Quirk) []string {
	definitions := make([]string, len(s.tools))
	for i, tool := range s.tools {
		name, description := s.names[i], tool.Description
		for _, quirk := range quirks {
			if quirk.Tool == name && quirk.Description != "" {
				description += " " + quirk.Description
			}
		}
		if definitions[i] = tool.Definition; name != tool.Name || description != tool.Description {
			definitions[i] = tool.Define(name, description)
		}
	}
	return definitions
}
