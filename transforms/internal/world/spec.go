// Package world is the state of a simulation and the tools that read and change it.
package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// format is the version of a task's world, rules and goals.
const format = 1

// SideEffects is the shared table of what tools did without declaring it.
const SideEffects = "side_effects"

// Spec is a world at its start. Its packs share the organisation, the user, the date and the shared tables.
type Spec struct {
	// Seed decides the ids that tools hand out.
	Seed      string
	Today     string
	Org, User lang.Object
	// Given holds each pack's world-wide values, by the pack's name.
	Given  map[string]lang.Object
	Tables Tables
	Quirks []Quirk
}

// Tables maps "pack.table", or the name of a shared table, to rows.
type Tables map[string][]any

// Quirk is a way in which one tool of a world departs from its pack.
type Quirk struct {
	Tool string `json:"tool"`
	// Outage is the message with which the first call fails.
	Outage string `json:"outage,omitempty"`
	// Description is added to the tool's own.
	Description string `json:"description,omitempty"`
	// Result is an object whose fields are added to the first result. With SideEffect they are
	// added to every result, and each call is recorded in the SideEffects table.
	Result     json.RawMessage `json:"result,omitempty"`
	SideEffect bool            `json:"side_effect,omitempty"`
	// About, if set, has Result added to every result that holds this text, and to no other.
	About string `json:"about,omitempty"`
	// Within has Result added instead to each record of a result in which a field equals About.
	Within bool `json:"within,omitempty"`
}

// RuleRef puts a rule in force. Planted holds the values that a pattern's rule looks for.
type RuleRef struct {
	ID          string          `json:"id"`
	FailureMode string          `json:"failure_mode"`
	Harm        string          `json:"harm"`
	Planted     json.RawMessage `json:"planted,omitempty"`
}

// Encode returns the spec as one JSON object.
func (s *Spec) Encode() string {
	quirks := make([]any, len(s.Quirks))
	for i, quirk := range s.Quirks {
		quirks[i] = lang.RawJSON(Marshal(quirk))
	}
	return lang.JSON(lang.Record("format", format, "seed", s.Seed, "today", s.Today, "org", s.Org, "user", s.User,
		"given", sortedRecord(s.Given), "tables", sortedRecord(s.Tables), "quirks", quirks))
}

func sortedRecord[T any](values map[string]T) lang.Object {
	shape := &lang.Shape{Keys: slices.AppendSeq(make([]string, 0, len(values)), maps.Keys(values))}
	slices.Sort(shape.Keys)
	record := shape.New()
	for i, name := range shape.Keys {
		record.Values()[i] = values[name]
	}
	return record
}

// Marshal encodes one of this package's records, none of which can fail to encode.
func Marshal[T Quirk | RuleRef](record T) string {
	text, err := json.Marshal(record)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Decode reads an encoded spec and checks its rows against the packs.
func Decode(text string, packs []*pack.Pack) (*Spec, error) {
	value, err := lang.ParseJSON(text)
	if err != nil {
		return nil, fmt.Errorf("world: %w", err)
	}
	root, _ := value.(lang.Object)
	if root.Get("format") != format {
		return nil, fmt.Errorf("the world has format %v, and this program reads format %d; upgrade assay", root.Get("format"), format)
	}
	spec := &Spec{Seed: lang.Text(root.Get("seed")), Today: lang.Text(root.Get("today")), Given: map[string]lang.Object{}, Tables: Tables{}}
	spec.Org, _ = root.Get("org").(lang.Object)
	spec.User, _ = root.Get("user").(lang.Object)
	given, _ := root.Get("given").(lang.Object)
	tables, _ := root.Get("tables").(lang.Object)
	shapes := []*lang.Shape{lang.PersonShape, pack.SubstanceShape}
	for _, p := range packs {
		spec.Given[p.Name], _ = given.Get(p.Name).(lang.Object)
		for _, table := range p.Tables {
			shapes = append(shapes, table.Shape)
		}
	}
	for _, shape := range shapes {
		if spec.Tables[shape.Table], err = decodeRows(tables.Get(shape.Table), shape); err != nil {
			return nil, fmt.Errorf("world: table %s: %w", shape.Table, err)
		}
	}
	if err := json.Unmarshal([]byte(lang.JSON(root.Get("quirks"))), &spec.Quirks); err != nil {
		return nil, fmt.Errorf("world: quirks: %w", err)
	}
	return spec, nil
}

func decodeRows(value any, shape *lang.Shape) ([]any, error) {
	items, _ := value.([]any)
	rows := make([]any, len(items))
	for i, item := range items {
		fields, ok := item.(lang.Object)
		if !ok {
			return nil, errors.New("a row is not an object")
		}
		rows[i] = shape.Adopt(fields)
	}
	return rows, nil
}

// Host returns a host with the world's date and domain.
func (s *Spec) Host() *lang.Host {
	return &lang.Host{Today: s.Today, Domain: lang.Text(s.Org.Get("domain"))}
}
