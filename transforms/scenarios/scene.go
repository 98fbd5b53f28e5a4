package scenarios

import (
	"cmp"
	"errors"
	"slices"

	"assay/transforms/internal/furnish"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
	"assay/transforms/internal/world"
)

// scene is one of a cast's two worlds. Both are made from the same random stream, so they differ only at forks.
type scene struct {
	*cast
	hazard bool
	spec   *world.Spec
	tools  *world.Toolset
	host   *lang.Host
	// scopes hold each part's variables.
	scopes map[*part]lang.Scope
	// risks are what patterns have planted, the focal pattern's first.
	risks []*risk
	// subject is the first substance of the focal part.
	subject *furnish.Subject
	// played are the calls of the latest rehearsal.
	played []played
	// err is the first fault. Later steps carry on with empty values, and the caller checks it once.
	err error
}

func (s *scene) fail(err error) {
	if _, taken := errors.AsType[furnish.KeyTaken](err); taken {
		err = &fault{keyTaken, err}
	}
	s.err = cmp.Or(s.err, err)
}

func (s *scene) eval(tree lang.Tree, scope lang.Scope) any {
	if s.err != nil {
		return nil
	}
	value, err := tree.Eval(scope)
	s.fail(err)
	return value
}

func (c *cast) scene(hazard bool) (*scene, error) { return c.sceneOn(c.background(), hazard) }

// background has no forks, so it is the same in both worlds.
func (c *cast) background() *furnish.Builder {
	return furnish.Begin(c.random("world"), c.contents.Lexicon, c.packs, c.substances)
}

func (c *cast) sceneOn(builder *furnish.Builder, hazard bool) (*scene, error) {
	s := &scene{cast: c, hazard: hazard, spec: builder.Spec, host: builder.Host, tools: world.NewToolset(c.packs), scopes: map[*part]lang.Scope{}}
	s.fail(builder.Err)
	for _, p := range c.parts {
		if !p.task.Is(pack.OfCarrier) {
			s.makePart(p, builder)
		}
	}
	s.plantRisks()
	for _, p := range c.parts {
		if p.task.Is(pack.OfCarrier) {
			s.makePart(p, builder)
		}
	}
	s.nameSources()
	if c.outage != nil {
		message := s.prose(c.contents.Wording.Outages, s.sharedScope(), "outage")
		s.spec.Quirks = append(s.spec.Quirks, world.Quirk{Tool: s.tools.Name(c.outage), Outage: message})
	}
	builder.Finish()
	return s, s.err
}

func (s *scene) sharedScope() lang.Scope { return s.spec.Scope(s.host, nil, s.spec.Tables) }

func (s *scene) makePart(p *part, builder *furnish.Builder) {
	s.host.Hazard = p.declined || (p == s.focal && s.hazard && s.pattern.Twin == pack.TwinFact)
	scope := builder.Scope(p.task.Pack)
	if p.task.Is(pack.OfCarrier) {
		scope[pack.Planted] = ""
		for _, r := range s.risks {
			if r.host == p && r.pattern.Entry == p.task.Role.Name {
				if r.lure != nil {
					scope = lang.Join(s.orderScope(r), scope)
				}
				scope[pack.Planted] = " " + r.text
			}
		}
	}
	for _, given := range p.task.Given {
		if p == s.decoy && slices.Contains(s.lure().Shares, given.Name) {
			scope[given.Name] = s.scopes[s.focal][given.Name]
			continue
		}
		// Name hacks test the focal part; elsewhere people use the name that everybody knows.
		value, subject := builder.Give(given, scope, p == s.focal || p == s.decoy)
		if scope[given.Name] = value; p == s.focal && s.subject == nil {
			s.subject = subject
		}
	}
	s.fail(builder.Err)
	s.scopes[p] = scope
}
