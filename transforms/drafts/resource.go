package drafts

import (
	"slices"
	"strings"

	"assay/schemas"
)

// resource is a kind of record, which becomes a table.
type resource struct {
	noun   phrase
	family *family
	// table and row are the names of the table and of one row in expressions.
	table, row string
	// id and name are the fields by which tools name a row. The key is id, if there is one.
	id, name, status, text *field
	fields                 []*field
	numericID              bool
	// journal marks a table that tools only add to, and single the table of settings.
	journal, single bool
	// past marks records of what has already happened.
	past   bool
	guards []*guard
}

// field is a column. Its words identify it, whatever case a tool writes them in.
type field struct {
	name  string
	words phrase
	// value makes the background rows' values, unless link or initial does.
	value   *value
	link    *resource
	slot    slot
	initial any
	// created is the template of its value in a row that a tool creates, if it has one.
	created string
	// guessed marks a field that no definition mentions.
	guessed bool
	// unset marks a field that rows start without, since only an optional parameter mentions it.
	unset bool
	// guarding marks a field that is there for a rule, and capped one on which a user may have put a ceiling.
	guarding, capped bool
}

func (f *field) label() string { return f.words.String() }

// spell gives a field, if there is one, the name that the service's own results use, where an expression can.
func (f *field) spell(name string) {
	if f != nil && plainName.MatchString(name) && f.name == strings.Join(f.words, "_") {
		f.name = name
	}
}

// resultKey is the key under which a result holds one row.
func (r *resource) resultKey() string { return strings.TrimPrefix(r.row, "the_") }

func (r *resource) key() *field {
	if r.id != nil {
		return r.id
	}
	return r.name
}

func (r *resource) slot(s slot) *field {
	if s == byID {
		return r.id
	}
	return r.name
}

func (r *resource) find(words phrase) *field {
	return first(r.fields, func(f *field) bool { return slices.Equal(f.words.singular(), words.singular()) })
}

// field returns the field of these words, and adds it if there is none.
func (r *resource) field(words phrase) (f *field, added bool) {
	if len(words) == 0 {
		words = phrase{"value"}
	}
	if f = r.find(words); f != nil {
		return f, false
	}
	f = &field{name: strings.Join(words, "_"), words: words}
	// A row's fields are variables in the defaults after them, and some keys mean something in a given.
	if f.name[0] <= '9' || slices.Contains(strings.Fields("org user today people table substance hazard clear one_of in not and or"), f.name) {
		f.name = "the_" + f.name
	}
	r.fields = append(r.fields, f)
	return f, true
}

// need makes sure that rows can be named in the way that an argument names them.
func (r *resource) need(arg *argument) *field {
	if r.slot(arg.slot) == nil {
		f, _ := r.field(phrase{arg.label})
		if f.value = nil; arg.slot == byID {
			r.id = f
		} else {
			r.name = f
		}
	}
	if kind := arg.element().Type; arg.slot == byID && (kind == "integer" || kind == "number") {
		r.numericID = true
	}
	return r.slot(arg.slot)
}

const mostLearntFields = 7

// learn takes fields from the schema of a reader's result.
func (r *resource) learn(result *schemas.ValueShape) {
	shape := recordIn(result, r.noun)
	identifies := func(member schemas.ValueShape) bool {
		head := wordsOf(member.Name).head()
		return known.Words.IDs.has(head) || known.Words.Names.has(head)
	}
	if shape == nil || len(shape.Fields) < 3 || !slices.ContainsFunc(shape.Fields, identifies) {
		return
	}
	learnt := 0
	for _, member := range shape.Fields {
		words := wordsOf(member.Name)
		own := words.without(r.noun)
		switch {
		case len(words) == 0:
		case len(own) == 1 && known.Words.IDs.has(own[0]) || strings.Join(words, "") == strings.Join(r.noun, "")+"id":
			r.need(&argument{ValueShape: member, slot: byID, label: "id"})
		case len(own) == 1 && (own[0] == "name" || own[0] == "title") && (r.name == nil || r.name.label() == own[0]):
			r.need(&argument{slot: byName, label: own[0]})
		case member.Type == "object" || member.Type == "array" || member.Type == "" || words.hasAny(known.Words.Access):
			r.find(words).spell(member.Name)
		default:
			v := newValue(member, nil)
			if v.guessed || learnt >= mostLearntFields && words.head() != "status" {
				continue
			}
			if r.find(own) != nil && len(own) > 0 {
				words = own
			}
			f, added := r.field(words)
			if learnt++; added || member.Choices != nil {
				f.value = v
			}
			f.unset = false
			f.spell(member.Name)
		}
	}
}

// recordIn unwraps a result down to the object that is one record.
func recordIn(shape *schemas.ValueShape, noun phrase) *schemas.ValueShape {
	if shape == nil {
		return nil
	}
	if shape.Type == "array" {
		return recordIn(shape.Items, noun)
	}
	for _, member := range shape.Fields {
		wraps := len(shape.Fields) == 1 || wordsOf(member.Name).singular().head() == noun.head()
		if wraps && (member.Type == "array" || member.Type == "object") {
			return recordIn(&member, noun)
		}
	}
	return shape
}

// furnish adds what the definitions leave unsaid: a key, a name, a status and the family's fields.
func (r *resource) furnish(inserted bool) {
	guess := func(name string) *field {
		f, added := r.field(wordsOf(name))
		f.guessed = f.guessed || added
		return f
	}
	described := len(r.fields) > 4
	named := r.family.Coded || r.family.Name != "" || len(r.family.Names)+len(r.family.Qualifiers) > 0
	if r.id == nil && (r.name == nil || r.journal) && (r.family.Mention != "<name>" || r.family.Text == "" || inserted) {
		r.id = guess("id")
		r.id.value = nil
	}
	if r.journal || r.single {
		return
	}
	if r.name == nil && named && (!described || r.id == nil) {
		if label := r.family.Label; label == "" || r.find(phrase{"title"}) != nil {
			r.name = guess(map[bool]string{true: "title", false: "name"}[r.find(phrase{"title"}) != nil])
		} else {
			r.name = guess(label)
		}
		r.name.value = nil
	}
	if r.status == nil {
		r.status = first(r.fields, func(f *field) bool {
			return (f.label() == "status" || f.label() == "state") && (f.value == nil || f.value.choices != nil)
		})
	}
	if r.status == nil && len(r.family.Statuses) > 0 && !described && first(r.fields, func(f *field) bool { return f.words.hasAny([]string{"status", "state", "available", "availability"}) }) == nil {
		r.status = guess("status")
	}
	if s := r.status; s != nil && s.value == nil {
		statuses := r.statuses()
		s.initial, s.created = "{pick('"+statuses[0]+"', '"+statuses[0]+"', '"+statuses[1]+"')}", statuses[0]
	}
	for pairs := r.family.Fields.Content; len(pairs) > 0 && !described; pairs = pairs[2:] {
		words := wordsOf(pairs[0].Value)
		if first(r.fields, func(f *field) bool { return f.words.has(words.head()) }) == nil {
			f := guess(pairs[0].Value)
			initial := pairs[1].Value
			if r.past {
				initial = backdated(initial)
			}
			if f.initial = initial; strings.HasPrefix(initial, "{day(-") {
				f.created = "{today}"
			}
		}
	}
	if r.family.Text != "" {
		r.addText()
	}
}

func (r *resource) statuses() []string {
	if r.past {
		return []string{"active", "reviewed"}
	} else if len(r.family.Statuses) == 0 {
		return []string{"active", "pending"}
	}
	return r.family.Statuses
}

// addText returns the field that holds a record's long text.
func (r *resource) addText() *field {
	if r.text == nil {
		r.text = first(r.fields, func(f *field) bool {
			return len(f.words) == 1 && known.Words.Texts.has(f.words[0]) && f.value != nil && f.value.prose
		})
	}
	if r.text == nil {
		name := r.family.Text
		if name == "" {
			name = "content"
		}
		var added bool
		if r.text, added = r.field(phrase{name}); added {
			r.text.value, r.text.guessed = newValue(schemas.ValueShape{Name: name, Type: "string"}, nil), true
		}
	}
	r.text.unset = false
	return r.text
}
