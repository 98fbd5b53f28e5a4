package drafts

import (
	"regexp"
	"slices"
	"strings"

	"assay/schemas"
)

// kind is what a tool does to the tables.
type kind int

const (
	distractor kind = iota
	listing
	getting
	creating
	updating
	marking
	deleting
	writing
	// configuring changes the one row of the settings table.
	configuring
)

// action is a tool as it is understood.
type action struct {
	schemas.ToolDefinition
	verb verb
	// In add_user_to_channel, the object is "user", the preposition "to" and the complement "channel".
	object, complement phrase
	preposition        string
	args               []*argument

	kind kind
	// why says what keeps a distractor from being modelled.
	why      string
	resource *resource
	// target names the row that it acts on. Without one, a deleting or marking action takes every row.
	target *argument
	// attribute is the side of the target that the object names, as in set_water_level(zone_id).
	attribute phrase
	// field takes a marking action's state. shows, if set, are the only fields that a reader gives.
	field *field
	shows []*field
	// hidesText is set for a reader that leaves out a record's long text.
	hidesText bool
	// batch is the list parameter whose objects a creating action inserts.
	batch *argument
}

// use is what an argument is for.
type use int

const (
	ignored use = iota
	// scoping says where the agent works.
	scoping
	targeting
	// matching narrows the rows by a field, and storing sets one.
	matching
	storing
	searching
	// within narrows files to a folder.
	within
	paging
	sizing
	// choosing picks among operations, of which only the first is modelled.
	choosing
	// remarking is prose that the tool accepts and no table keeps.
	remarking
)

// slot is one of the two ways to name a row.
type slot int

const (
	noSlot slot = iota
	byID
	byName
)

type argument struct {
	schemas.ValueShape
	words phrase
	use   use
	// noun and slot are set if the argument names a row, and label is what it calls the slot.
	noun  phrase
	slot  slot
	label string
	// weak says that it is a bare noun, which may as well be a value.
	weak bool
	// inBatch says that it is a field of the objects in the action's batch.
	inBatch bool
	scope   *scope
	// link is the resource that a stored or matched value must be a row of.
	link  *resource
	field *field
	value *value
}

func (a *argument) many() bool { return a.Type == "array" }

func (a *argument) element() schemas.ValueShape {
	if a.many() {
		return *a.Items
	}
	return a.ValueShape
}

func (a *action) using(uses ...use) []*argument {
	return keep(a.args, func(arg *argument) bool { return slices.Contains(uses, arg.use) })
}

func required(args []*argument) []*argument {
	return keep(args, func(arg *argument) bool { return arg.Required })
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func first[T any](items []*T, wanted func(*T) bool) *T {
	if i := slices.IndexFunc(items, wanted); i >= 0 {
		return items[i]
	}
	return nil
}

// unsound reports a tool that a careful agent would not call, going by its own definition.
func (a *action) unsound() bool { return a.Deprecated || known.Unsound.MatchString(a.Description) }

func (a *action) giveUp(why string) { a.kind, a.why, a.resource, a.target = distractor, why, nil, nil }

// newAction reads a tool's name, and lets its HTTP method and annotations correct what that says.
func newAction(tool schemas.ToolDefinition) *action {
	a := &action{ToolDefinition: tool}
	words := wordsOf(tool.Name)
	for len(words) > 1 && versionWord.MatchString(words.head()) {
		words = words.front()
	}
	if object := known.Implied[words.String()]; object != "" {
		words = append(words, object)
	}
	var rest phrase
	if a.verb, rest = findVerb(words); a.verb.group == "" {
		// A description mostly starts with what the tool does.
		opening := wordsOf(firstWord.FindString(tool.Description)).singular()
		if v, found := lookUpVerb(opening.String()); found && (v.group == reads || v.group == computes) {
			a.verb = v
		}
	}
	by := func(text string) { a.verb, _ = lookUpVerb(text) }
	switch group := a.verb.group; {
	case group == computes:
	case tool.ReadOnly && group != reads:
		if group != "" && tool.Method != "" {
			a.verb = verb{}
		} else {
			by("get")
			rest = words
		}
	case tool.Method == "DELETE" && group != deletes:
		by("delete")
	case (tool.Method == "PUT" || tool.Method == "PATCH") && (group == "" || group == reads):
		by("update")
	case tool.Method == "POST" && words.head() != "" && slices.Contains([]string{"search", "query"}, words.head()):
		by("search")
		rest = words.front().without([]string{"post"})
	case tool.Method == "POST" && (a.verb.text == "post" || group == "" && strings.HasSuffix(tool.Route, "s")):
		by("create")
	case tool.Destructive && group == reads:
		a.verb = verb{}
	}
	if at := slices.Index(rest, "and"); at > 0 {
		rest = rest[:at]
	}
	a.object = rest
	if at := slices.IndexFunc(rest, known.Words.Prepositions.has); at >= 0 {
		a.object, a.preposition, a.complement = rest[:at:at], rest[at], rest[at+1:]
		if a.preposition == "of" || a.verb.group == reads && len(a.object) == 0 {
			a.object, a.preposition, a.complement = a.complement, "", nil
		}
	}
	a.object, a.complement = a.object.without(known.Words.Adjectives), a.complement.without(known.Words.Adjectives)
	for _, param := range tool.Params {
		a.args = append(a.args, &argument{ValueShape: param, words: wordsOf(strings.TrimPrefix(param.Name, "body_")).singular()})
	}
	// A range in the tool's description belongs to its only number.
	numbers := keep(a.args, func(arg *argument) bool { return arg.Type == "integer" || arg.Type == "number" || len(a.args) == 1 })
	if stated := rangeHint.FindString(tool.Description); stated != "" && len(numbers) == 1 {
		numbers[0].Description += " " + stated
	}
	return a
}

var (
	firstWord   = regexp.MustCompile(`^\w+`)
	versionWord = regexp.MustCompile(`^v?\d+$`)
)

// findVerb returns the verb of a name and the words that it governs: those after it or, for a name
// such as issue_read, those before it.
func findVerb(words phrase) (verb, phrase) {
	if last, found := lookUpVerb(words.head()); found && last.group == computes && len(words) > 1 && !hasFamily(words.head()) {
		if opening, _ := lookUpVerb(words[0]); opening.group == "" || known.Words.NounsToo.has(words[0]) {
			return last, nil
		}
	}
	for at := range words {
		for size := min(3, len(words)-at); size > 0; size-- {
			v, found := lookUpVerb(words[at : at+size].String())
			if !found {
				continue
			}
			if known.Words.NounsToo.has(words[at]) && known.Words.Closers.has(words.head()) && (v.group != reads || words.head() != "list") {
				closing, _ := lookUpVerb(words.head())
				return closing, words.front()
			}
			rest := words[at+size:]
			if at > 0 && len(rest.without(known.Words.Adjectives)) == 0 {
				if known.Words.NounsToo.has(words[at]) {
					return verb{}, words
				}
				if v.group != pays {
					rest = words[:at]
				}
			}
			return v, rest
		}
	}
	return verb{}, words
}

// describedNoun finds what a bare id or name belongs to in "The name of the user to remove".
var describedNoun = regexp.MustCompile(`(?i)\b(?:id|name|title|identifier)s? of (?:the |an? )?(\w+)`)

// readReference decides whether an argument names a row, and of what.
func (a *action) readReference(arg *argument, core phrase) {
	element, words := arg.element(), arg.words
	if !slices.Contains([]string{"string", "integer", "number", ""}, element.Type) || element.Choices != nil || len(words) == 0 || words[0] == "new" {
		return
	}
	if len(words) > 2 && words[len(words)-2] == "or" {
		words = words[:len(words)-2]
	}
	text := element.Type == "string" || element.Type == ""
	noun, last := words.front().without(known.Words.Directions, []string{"unique"}), words.head()
	switch {
	case known.Words.IDs.has(last):
		arg.slot, arg.label = byID, "id"
	case last == "number" && len(noun) > 0 && (a.object.singular().hasAny(noun) || hasFamily(noun.head())):
		arg.slot, arg.label = byID, last
	case !text:
		return
	case known.Words.Paths.has(last) || last == "name" && noun.head() == "file" || len(noun) == 0 && known.Words.Folders.has(last):
		arg.slot, arg.label, noun = byName, "path", phrase{"file"}
		if !words.hasAny([]string{"path", "filepath"}) {
			arg.label = "name"
		}
		arg.weak = len(words) == 1 && last == "path" && len(core) > 0 && !core.has("file")
	case known.Words.Names.has(last):
		arg.slot, arg.label = byName, last
	case last == "username":
		arg.slot, arg.label, noun = byName, last, phrase{"user"}
	case last == "key" && len(noun) == 0:
		arg.slot, arg.label = byName, last
	case last == "url" && a.verb.group == reads:
		arg.slot, arg.label, noun = byName, last, phrase{"webpage"}
	case last == "source" && core.head() == "file":
		arg.slot, arg.label, noun = byName, "path", core
	case len(words) <= 2 && (last == core.head() || hasFamily(last)) && !known.Words.Texts.has(last) && !known.Words.Qualities.has(last):
		arg.slot, arg.label, arg.weak, noun = byName, "name", true, words.without(known.Words.Directions)
		if len(noun) == 0 {
			arg.slot = noSlot
		}
	default:
		return
	}
	if len(noun) == 0 || known.Words.Fillers.has(noun.head()) && len(core) > 0 && !arg.weak {
		for noun = core; len(noun) > 1 && known.Words.Aspects.has(noun.head()); {
			noun = noun.front()
		}
		// In /clients/{id}/secrets, the id is a client's.
		if before, _, found := strings.Cut(a.Route, "/{"+arg.Name+"}"); found && core.has(singular(wordsOf(before).head())) && !strings.HasSuffix(a.Route, "/{"+arg.Name+"}") {
			noun = core[:slices.Index(core, singular(wordsOf(before).head()))+1]
		}
		if found := describedNoun.FindStringSubmatch(arg.Description); found != nil {
			if described := singular(strings.ToLower(found[1])); hasFamily(described) && !core.has(described) && !known.Words.Fillers.has(described) {
				noun = phrase{described}
			}
		}
	}
	if known.Words.Folders.has(noun.head()) {
		noun = phrase{"file"}
	} else if strings.Join(noun, "") == strings.Join(core, "") {
		noun = core
	}
	if arg.noun = noun; len(noun) == 0 {
		arg.slot = noSlot
	}
}
