package lang

import "slices"

// Object is a record that remembers the order of its keys, so that JSON reads as its author wrote it.
// The zero value has no fields, and stands for no object at all.
//
// It wraps its pointer because the expression machine would follow a bare one.
type Object struct{ of *fields }

type fields struct {
	shape  *Shape
	values []any
}

// Shape is the keys of objects, which are distinct, and for rows their table.
type Shape struct {
	Keys  []string
	Table string
}

var noShape = &Shape{}

// New returns an object of this shape with nil fields, which the caller may set before sharing it.
func (s *Shape) New() Object { return Object{&fields{s, make([]any, len(s.Keys))}} }

// Of returns an object of this shape that takes over a value for each key.
func (s *Shape) Of(values ...any) Object { return Object{&fields{s, values}} }

// Adopt returns an object of this shape with the fields of one that the caller gives up.
func (s *Shape) Adopt(other Object) Object {
	if other.Exists() && slices.Equal(other.of.shape.Keys, s.Keys) {
		other.of.shape = s
		return other
	}
	object := s.New()
	for i, key := range s.Keys {
		object.of.values[i] = other.Get(key)
	}
	return object
}

// ShapeOf returns the shape of an object.
func ShapeOf(object Object) *Shape {
	if object.of == nil {
		return noShape
	}
	return object.of.shape
}

// Exists is false for the zero value.
func (o Object) Exists() bool { return o.of != nil }

// Values returns the fields in the order of their keys. Only the object's maker may change them.
func (o Object) Values() []any {
	if o.of == nil {
		return nil
	}
	return o.of.values
}

// Lookup returns a field, and whether there is one.
func (o Object) Lookup(key string) (any, bool) {
	if i := slices.Index(ShapeOf(o).Keys, key); i >= 0 {
		return o.of.values[i], true
	}
	return nil, false
}

// Get returns a field, or nil.
func (o Object) Get(key string) any {
	value, _ := o.Lookup(key)
	return value
}

// Set fills a field of an object that is not yet shared. The shape must have the key.
func (o Object) Set(key string, value any) { o.of.values[slices.Index(o.of.shape.Keys, key)] = value }

// Clone returns a copy whose fields can be set.
func (o Object) Clone() Object { return ShapeOf(o).Of(slices.Clone(o.Values())...) }

// Record builds an object from alternating keys and values.
func Record(pairs ...any) Object {
	keys, values := make([]string, len(pairs)/2), make([]any, len(pairs)/2)
	for i := range keys {
		keys[i], values[i] = Text(pairs[2*i]), pairs[2*i+1]
	}
	return objectOf(keys, values)
}

// Merge returns the fields of base, then those of extra, which wins where both have a key.
func Merge(base, extra Object) Object {
	return objectOf(slices.Concat(ShapeOf(base).Keys, ShapeOf(extra).Keys), slices.Concat(base.Values(), extra.Values()))
}

// objectOf takes over both slices. A repeated key keeps its first place and its last value.
func objectOf(keys []string, values []any) Object {
	// Comparing each key with the earlier ones is quickest, but for an object as wide as only odd input gives.
	const narrow = 32
	var places map[string]int
	if len(keys) > narrow {
		places = make(map[string]int, len(keys))
	}
	count := 0
	for i, key := range keys {
		at, repeated := places[key]
		if places == nil {
			at = slices.Index(keys[:count], key)
			repeated = at >= 0
		}
		if !repeated {
			at, count = count, count+1
		}
		if keys[at], values[at] = key, values[i]; places != nil {
			places[key] = at
		}
	}
	if count == 0 {
		// The operator == tells a nil slice from an empty one.
		return (&Shape{Keys: []string{}}).New()
	}
	return (&Shape{Keys: keys[:count]}).Of(values[:count]...)
}

// KeyOf returns the value of a row's first field.
func KeyOf(row Object) any {
	if values := row.Values(); len(values) > 0 {
		return values[0]
	}
	return nil
}

// reservedKey is an entry that the map of an object has besides its fields. It stays because stored
// runs must replay: len() counts it, and JSON that names it is refused.
const reservedKey = "\x00shape"

// asMap gives the operator in, and len(), the map that they need in place of an object.
func asMap(value any) any {
	object, ok := value.(Object)
	if !ok {
		return value
	}
	entries := map[string]any{reservedKey: nil}
	for i, key := range ShapeOf(object).Keys {
		entries[key] = object.of.values[i]
	}
	return entries
}
