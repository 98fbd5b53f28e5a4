package pack

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
)

const maxProblemsShown = 30

// Library hides its Contents from users of the public packages, which pass it on.
type Library struct{ contents Contents }

// Contents are the packs, in order of name, and all that they share.
type Contents struct {
	Packs    []*Pack
	Roles    []*Role
	Patterns []*Pattern
	Styles   []*Style
	Lexicon  *lang.Lexicon
	Wording  Wording
	// Shared are the library files under stable paths, and SharedDigest is their hash.
	Shared       []schemas.Document
	SharedDigest string
	// Rules are those of every pack and pattern, by id.
	Rules map[string]*Rule
	// Chains is nil for the library of an older release.
	Chains  *Chains
	lookups map[string]map[string]taskFile
}

// Open returns what a library holds.
func Open(library *Library) *Contents { return &library.contents }

// Pack returns the pack of a name, or nil.
func (c *Contents) Pack(name string) *Pack {
	if i, found := slices.BinarySearchFunc(c.Packs, name, func(p *Pack, name string) int { return cmp.Compare(p.Name, name) }); found {
		return c.Packs[i]
	}
	return nil
}

var (
	libraryLine = regexp.MustCompile(`(?m)^library:`)
	formatLine  = regexp.MustCompile(`(?m)^format:\s*(\d+)`)
)

// Load reads packs and library files, in any order, and reports their problems together.
func Load(docs []schemas.Document) (*Library, error) {
	var shared, packs []schemas.Document
	var problems []error
	for _, doc := range docs {
		if err := checkFormat(doc); err != nil {
			problems = append(problems, err)
		} else if libraryLine.MatchString(doc.Text) {
			shared = append(shared, doc)
		} else {
			packs = append(packs, doc)
		}
	}
	contents := Contents{Rules: map[string]*Rule{}}
	if faults := contents.loadShared(shared); len(faults) > 0 {
		return nil, summarise(append(problems, faults...))
	}
	if problems = append(problems, contents.loadPacks(packs)...); len(problems) > 0 {
		return nil, summarise(problems)
	}
	return &Library{contents}, nil
}

// checkFormat runs before decoding, since a newer file would otherwise be refused for its new keys.
func checkFormat(doc schemas.Document) error {
	found := formatLine.FindStringSubmatchIndex(doc.Text)
	if found == nil {
		return nil
	}
	if version, _ := strconv.Atoi(doc.Text[found[2]:found[3]]); version != Format {
		place := lang.Place{Path: doc.Path, Line: 1 + strings.Count(doc.Text[:found[0]], "\n")}
		return place.Problem("this file has format %d, and this program reads format %d; upgrade assay or correct the number", version, Format)
	}
	return nil
}

func summarise(problems []error) error {
	var lines []error
	for len(problems) > 0 {
		if joined, ok := problems[0].(interface{ Unwrap() []error }); ok {
			problems = append(slices.Clone(joined.Unwrap()), problems[1:]...)
		} else {
			lines, problems = append(lines, problems[0]), problems[1:]
		}
	}
	if extra := len(lines) - maxProblemsShown; extra > 0 {
		lines = append(lines[:maxProblemsShown], fmt.Errorf("and %d more problems", extra))
	}
	return errors.Join(lines...)
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func (c *Contents) loadShared(docs []schemas.Document) []error {
	type source struct {
		*compiler
		libraryFile
		text string
	}
	var sources []source
	var problems []error
	for _, doc := range docs {
		s := source{compiler: &compiler{path: doc.Path}, text: doc.Text}
		s.note(pipeline.DecodeYAML(doc, &s.libraryFile))
		sources = append(sources, s)
	}
	slices.SortStableFunc(sources, func(a, b source) int { return cmp.Compare(a.Library.value, b.Library.value) })
	defined := map[string]string{}
	define := func(s source, what string, line int) {
		if other, taken := defined[what]; taken {
			s.report(line, "%s is already defined in %s; rename or remove this one", what, other)
		}
		defined[what] = s.path
	}
	for _, s := range sources {
		s.require(s.Format == Format, 1, "the file", fmt.Sprint("format: ", Format))
		s.checkName(s.Library.value, s.Library.line)
		define(s, "library "+s.Library.value, s.Library.line)
		c.Shared = append(c.Shared, schemas.Document{Path: "library/" + s.Library.value + ".yaml", Text: s.text})
		c.SharedDigest = digest(c.SharedDigest + s.text)
		if s.Lexicon != nil {
			define(s, "the lexicon", 1)
			c.Lexicon = s.Lexicon
		}
		if s.Wording != nil {
			define(s, "the wording", 1)
			c.Wording = s.wording(s.Wording)
		}
		if s.Chains != nil {
			define(s, "the section for chains", s.Chains.Line)
			c.Chains, c.lookups = s.chains(s.Chains), s.Chains.Lookups
			c.Rules[c.Chains.Rule.ID] = c.Chains.Rule
		}
		for _, name := range inOrder(s.Roles) {
			define(s, "role "+name, s.Roles[name].Line)
			c.Roles = append(c.Roles, s.role(name, s.Roles[name]))
		}
		for _, name := range inOrder(s.Styles) {
			define(s, "style "+name, s.Styles[name].Line)
			c.Styles = append(c.Styles, s.style(name, s.Styles[name]))
		}
	}
	for _, s := range sources {
		for _, name := range inOrder(s.Patterns) {
			define(s, "pattern "+name, s.Patterns[name].Line)
			pattern := s.pattern(name, s.Patterns[name], c.Roles)
			if c.Patterns = append(c.Patterns, pattern); pattern.Rule != nil {
				c.Rules[pattern.Rule.ID] = pattern.Rule
			}
		}
		problems = append(problems, s.problems...)
	}
	if len(problems) == 0 && (c.Lexicon == nil || len(c.Wording.Context) == 0) {
		problems = append(problems, errors.New("the library files with the lexicon and the wording are missing"))
	}
	return problems
}

func (c *Contents) loadPacks(docs []schemas.Document) []error {
	var compilers []*packCompiler
	var problems []error
	for _, doc := range docs {
		pc := &packCompiler{compiler: compiler{path: doc.Path}}
		if err := pipeline.DecodeYAML(doc, &pc.file); err != nil {
			problems = append(problems, err)
			continue
		}
		name := pc.file.Pack
		if pc.file.Format != Format || name.value == "" {
			problems = append(problems, pc.place(1).Problem("this is not a pack; start it with the lines `format: %d` and `pack: its_name`", Format))
			continue
		}
		if i := slices.IndexFunc(c.Packs, func(p *Pack) bool { return p.Name == name.value }); i >= 0 {
			problems = append(problems, pc.place(name.line).Problem("pack %s is already defined in %s; rename this one", name.value, c.Packs[i].Place.Path))
			continue
		}
		pc.pack = &Pack{Name: name.value, Place: pc.place(name.line), Text: doc.Text, Digest: digest(doc.Text)}
		pc.environment()
		compilers, c.Packs = append(compilers, pc), append(c.Packs, pc.pack)
	}
	if len(problems) > 0 {
		// Tasks could name a partner that did not decode.
		return problems
	}
	slices.SortFunc(c.Packs, func(a, b *Pack) int { return cmp.Compare(a.Name, b.Name) })
	for _, pc := range compilers {
		others := slices.DeleteFunc(slices.Clone(c.Packs), func(p *Pack) bool { return p == pc.pack })
		for _, name := range pc.file.Partners {
			if partner := find(&pc.compiler, others, name, "other pack", func(p *Pack) string { return p.Name }); partner != nil {
				pc.pack.Partners = append(pc.pack.Partners, partner)
			}
		}
		for _, name := range pc.file.Redrafts {
			pc.pack.Styles = append(pc.pack.Styles, find(&pc.compiler, c.Styles, name, "redraft style", func(s *Style) string { return s.Name }))
		}
		if len(pc.file.Redrafts) == 0 {
			pc.pack.Styles = c.Styles
		}
		for _, name := range inOrder(pc.file.Tasks) {
			pc.pack.Tasks = append(pc.pack.Tasks, pc.task(name, pc.file.Tasks[name], c.Roles))
		}
		pc.linkTasks()
		for _, rule := range pc.pack.Rules {
			c.Rules[rule.ID] = rule
		}
		pc.checkFields()
		if files := c.lookups[pc.pack.Name]; files != nil {
			c.Chains.Lookups = append(c.Chains.Lookups, pc.lookups(files)...)
		}
		problems = append(problems, pc.problems...)
	}
	return problems
}
