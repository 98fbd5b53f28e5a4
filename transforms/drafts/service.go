package drafts

import (
	"slices"
	"strings"

	"assay/schemas"
)

// service is what has been inferred about one toolset.
type service struct {
	actions   []*action
	resources []*resource
	scopes    []*scope
	// read holds the nouns that some tool reads, and named the heads of those that an argument names.
	read  []phrase
	named wordList
	// hasPaths says that some tool takes a path, so that all files are of one kind.
	hasPaths bool
}

// scope is a value that every call of a world shares, such as a token or the repository.
type scope struct {
	rule  *scopeRule
	words phrase
	// variable is its name in the pack.
	variable string
}

const (
	toolsThatMakeAScope = 3
	// In a service of up to so many tools, loosely related nouns are taken for one resource.
	smallService = 30
)

// infer binds the writers first, since what they act on decides what the vaguer readers read.
func infer(tools []schemas.ToolDefinition, omit map[string]string) *service {
	s := &service{}
	for _, tool := range tools {
		s.actions = append(s.actions, newAction(tool))
	}
	for _, a := range s.actions {
		for _, arg := range a.args {
			s.hasPaths = s.hasPaths || known.Words.Paths.has(arg.words.head())
			if len(arg.words) > 1 && (known.Words.IDs.has(arg.words.head()) || known.Words.Names.has(arg.words.head())) {
				s.named = append(s.named, arg.words.front().head())
			}
		}
	}
	s.findScopes()
	var readers, writers []*action
	for _, a := range s.actions {
		for _, arg := range a.using(ignored) {
			a.readReference(arg, s.core(a.object))
		}
		switch why := s.obstacle(a, omit); {
		case why != "":
			a.giveUp(why)
		case a.verb.group == reads:
			readers = append(readers, a)
			if core := s.core(a.object); len(core) > 0 && !known.Words.Aspects.has(core.head()) || len(core) == 1 || hasFamily(core.head()) && isPlural(a) {
				s.read = append(s.read, core)
			}
		default:
			writers = append(writers, a)
		}
	}
	additive := func(a *action) bool { return slices.Contains([]string{creates, records, sends, pays}, a.verb.group) }
	for _, a := range keep(writers, func(a *action) bool { return !additive(a) }) {
		s.bindChanger(a)
	}
	for _, a := range readers {
		s.bindGetter(a)
	}
	for _, plural := range []bool{true, false} {
		for _, a := range readers {
			if a.kind == distractor && a.why == "" && plural == hasFamily(s.core(a.object).head()) {
				s.bindLister(a)
			}
		}
	}
	for _, a := range keep(writers, func(a *action) bool { return a.kind == distractor && a.why == "" }) {
		if additive(a) || len(required(a.using(ignored))) > 0 {
			s.bindAdder(a)
		} else {
			s.bindSweeper(a)
		}
	}
	s.complete()
	return s
}

func (s *service) obstacle(a *action, omit map[string]string) string {
	asks := func(wanted func(*argument) bool) bool { return first(required(a.args), wanted) != nil }
	switch {
	case omit["tools/"+a.Name] != "":
		return omit["tools/"+a.Name]
	case a.verb.group == "":
		return "its name does not say what it does"
	case a.verb.group == computes, asks(func(arg *argument) bool { return known.Words.Prompts.has(arg.words.String()) }):
		return "it computes, runs or generates something"
	case a.verb.group != reads && asks(func(arg *argument) bool { return isMode(arg) && a.verb.group != pays && a.verb.group != creates }):
		return "one parameter chooses among several operations"
	}
	return ""
}

func isMode(arg *argument) bool { return known.Words.Modes.has(arg.words.String()) }

func (s *service) findScopes() {
	for i := range known.Scopes {
		rule := &known.Scopes[i]
		var members []*argument
		for _, a := range s.actions {
			head := a.object.singular().head()
			for _, arg := range a.using(ignored) {
				isObject := len(arg.words) > 0 && strings.HasPrefix(head, arg.words[0]) && !rule.Credential
				if arg.Type == "string" && arg.Choices == nil && rule.Match.MatchString(arg.words.String()) && !isObject {
					members = append(members, arg)
				}
			}
		}
		if demands := required(members); len(demands) > 0 && (len(members) >= toolsThatMakeAScope || rule.Credential) {
			shared := &scope{rule: rule, words: demands[0].words}
			s.scopes = append(s.scopes, shared)
			for _, arg := range members {
				arg.use, arg.scope = scoping, shared
			}
		}
	}
}

// core returns the resource that an object names: "patient" for patient_records, "emission record" for emission_data.
func (s *service) core(object phrase) phrase {
	words := object.singular()
	bare := words
	for known.Words.Fillers.has(bare.head()) {
		bare = bare.front()
	}
	switch {
	case known.Words.Folders.has(bare.head()) || bare.head() == "file" && s.hasPaths:
		return phrase{"file"}
	case len(bare) == len(words) || hasFamily(bare.head()) || s.named.has(bare.head()):
		return bare
	case hasFamily(words.head()):
		return words
	case len(bare) == 0:
		return nil
	case words.head() == "data" || adjectival(bare.head()):
		return append(bare, "record")
	}
	return bare
}

// canonical settles which of the nouns that tools read a noun stands for.
func (s *service) canonical(noun phrase, a *action) phrase {
	if core := s.core(a.object); core.head() == noun.head() && len(core) > len(noun) {
		noun = core
	}
	nouns := slices.Clone(s.read)
	for _, r := range s.resources {
		if !r.single {
			nouns = append(nouns, r.noun)
		}
	}
	words := slices.Concat(a.object, a.complement).singular()
	// "sub issue" beside "issue" in one tool is another thing.
	paired := len(noun) > 1 && len(keep(a.args, func(arg *argument) bool { return arg.slot == byID && arg.noun.head() == noun.head() })) > 1
	for _, stands := range []func(p phrase) bool{
		func(p phrase) bool { return slices.Equal(p, noun) && (s.isRead(p) || paired) },
		func(p phrase) bool {
			return !paired && p.head() == noun.head() && len(p.without(noun)) == 0 && s.isRead(p)
		},
		func(p phrase) bool {
			return p.head() == noun.head() && len(noun.without(p)) == 0 && len(p.without(words, noun)) == 0
		},
		func(p phrase) bool {
			return p.head() == noun.head() && len(noun.without(p)) == 0 && len(s.actions) <= smallService
		},
		func(p phrase) bool { return !paired && len(p) == 1 && p[0] == noun.head() },
		// "pull" is short for the pull request that the tool's name mentions, and "repo" for repository.
		func(p phrase) bool {
			return len(noun) == 1 && len(p) > 1 && p[0] == noun[0] && !hasFamily(noun[0]) && len(p.without(words)) == 0
		},
		func(p phrase) bool {
			return len(noun) == 1 && len(p) == 1 && len(noun[0]) >= 3 && len(p[0]) > len(noun[0])+3 && strings.HasPrefix(p[0], noun[0])
		},
	} {
		if kin := keep(nouns, stands); len(kin) > 0 {
			return slices.MinFunc(kin, func(a, b phrase) int { return len(a) - len(b) })
		}
	}
	return noun
}

func (s *service) existing(noun phrase) *resource {
	return first(s.resources, func(r *resource) bool { return !r.single && slices.Equal(r.noun, noun) })
}

func (s *service) resource(noun phrase) *resource {
	r := s.existing(noun)
	if r == nil {
		r = &resource{noun: noun}
		r.family, _ = familyOf(noun.head())
		s.resources = append(s.resources, r)
	}
	return r
}

func (s *service) settings(create bool) *resource {
	r := first(s.resources, func(r *resource) bool { return r.single })
	if r == nil && create {
		r = &resource{noun: phrase{"setting"}, single: true}
		r.family, _ = familyOf("device")
		s.resources = append(s.resources, r)
	}
	return r
}

func (s *service) isRead(noun phrase) bool {
	return slices.ContainsFunc(s.read, func(p phrase) bool { return slices.Equal(p, noun) })
}

func (s *service) on(r *resource, kinds ...kind) []*action {
	return keep(s.actions, func(a *action) bool { return a.resource == r && slices.Contains(kinds, a.kind) })
}

// complete drops the resources that no tool kept, links fields to the tables they name, and fills in the rest.
func (s *service) complete() {
	s.resources = keep(s.resources, func(r *resource) bool {
		return first(s.actions, func(a *action) bool { return a.resource == r }) != nil
	})
	for _, a := range s.actions {
		if a.kind == getting || a.kind == listing {
			a.resource.learn(a.Result)
		}
	}
	for _, r := range s.resources {
		r.past = r.noun.hasAny(known.Words.Pasts) || first(s.on(r, listing, getting), func(a *action) bool { return a.object.singular().hasAny(known.Words.Pasts) }) != nil
		r.journal = len(s.on(r, creating)) > 0 && len(s.on(r, getting, listing, updating, marking, deleting, writing)) == 0
	}
	for _, a := range s.actions {
		for _, arg := range a.using(matching, storing) {
			if a.kind == distractor || arg.slot == noSlot || arg.field == a.resource.id || arg.field == a.resource.name || a.batch != nil {
				continue
			}
			if r := s.existing(s.canonical(arg.noun, &action{complement: slices.Concat(a.object, a.complement)})); r != nil && r != a.resource && !r.journal && a.links(arg) {
				arg.link, arg.field.link, arg.field.slot = r, r, arg.slot
				r.need(arg)
			}
		}
	}
	for _, r := range s.resources {
		r.furnish(first(s.on(r, creating), func(a *action) bool {
			return first(a.using(storing), func(arg *argument) bool { return arg.Required && arg.field == r.name }) == nil
		}) != nil)
	}
	for _, a := range s.actions {
		s.finish(a)
	}
}

// links reports whether an argument that names a row means one that exists. The file name of something new does not.
func (a *action) links(arg *argument) bool {
	if arg.noun.head() == "file" && arg.slot == byName {
		return a.kind == creating && a.verb.group != creates
	}
	return !arg.weak || a.kind == creating
}

// finish settles what needs the whole of a resource: filters, states and what a reader shows.
func (s *service) finish(a *action) {
	r := a.resource
	for _, arg := range a.using(storing) {
		if held := arg.field.value; held != nil && held.closed && arg.Type == "string" && !arg.value.closed {
			arg.value = held
		}
	}
	switch a.kind {
	case marking:
		if a.field == nil {
			if r.status == nil {
				r.status, _ = r.field(phrase{"status"})
				r.status.initial, r.status.created, r.status.guessed = "active", "active", true
			}
			a.field = r.status
		}
	case listing:
		for _, arg := range a.using(ignored) {
			if f := r.find(arg.words.without(r.noun)); f != nil && !arg.Required && arg.Type != "object" && !arg.many() && arg.Type != "boolean" {
				if arg.use, arg.field = matching, f; arg.Choices != nil && f == r.status && f.value == nil && !slices.Contains(arg.Choices, "all") {
					f.value, f.initial, f.created = newValue(arg.ValueShape, nil), nil, ""
				}
			}
		}
		a.hidesText = r.text != nil && len(s.on(r, getting)) > 0
	case getting:
		aboutIt := func(a *action) bool {
			return a.object.singular().hasAny([]string{"info", "information", "metadata", "status"})
		}
		if r.text != nil && first(s.on(r, getting), aboutIt) != nil && first(s.on(r, getting), func(b *action) bool { return !aboutIt(b) }) != nil {
			if a.hidesText = aboutIt(a); !a.hidesText && a.shows == nil {
				a.shows = []*field{r.text}
			}
		}
	case creating:
		if r.noun.head() == "file" && a.object.singular().hasAny(known.Words.Folders) {
			if f, added := r.field(phrase{"type"}); added {
				f.initial, f.guessed = "file", true
			}
		}
		if r.id == nil && first(required(a.using(storing)), func(arg *argument) bool { return arg.field == r.name }) == nil {
			r.id, _ = r.field(phrase{"id"})
		}
	}
}
