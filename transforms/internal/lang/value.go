// Package lang is the language of packs: values, bounded expressions and text templates.
//
// A value is nil, a bool, an int, a float64, a string, a []any or an Object. Values are never
// changed once made, so worlds and snapshots share them freely.
package lang

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	maxTextBytes  = 64 << 10
	maxValueNodes = 20_000
)

// Object is a record that remembers the order of its keys, so that JSON reads as its author wrote it.
// The order lives under shapeKey, which lets expressions treat an Object as a plain map.
type Object = map[string]any

const shapeKey = "\x00shape"

// Shape is the key order of objects and, for rows, their table.
type Shape struct {
	Keys  []string
	Table string
}

// New returns an object of this shape whose fields the caller must set before sharing it.
func (s *Shape) New() Object {
	object := make(Object, len(s.Keys)+1)
	object[shapeKey] = s
	return object
}

// Adopt returns an object of this shape with the fields of one that the caller gives up.
func (s *Shape) Adopt(fields Object) Object {
	if slices.Equal(ShapeOf(fields).Keys, s.Keys) {
		fields[shapeKey] = s
		return fields
	}
	object := s.New()
	for _, key := range s.Keys {
		object[key] = fields[key]
	}
	return object
}

// ShapeOf returns the shape of an object.
func ShapeOf(object Object) *Shape {
	if shape, ok := object[shapeKey].(*Shape); ok {
		return shape
	}
	return &Shape{Keys: slices.Sorted(maps.Keys(object))}
}

// Record builds an object from alternating keys and values.
func Record(pairs ...any) Object {
	shape := &Shape{Keys: make([]string, 0, len(pairs)/2)}
	object := make(Object, len(pairs)/2+1)
	for i := 0; i+1 < len(pairs); i += 2 {
		key := Text(pairs[i])
		if object[key] = pairs[i+1]; len(object) > len(shape.Keys) {
			shape.Keys = append(shape.Keys, key)
		}
	}
	object[shapeKey] = shape
	return object
}

// Merge returns the fields of base, then those of extra, which wins where both have a key.
func Merge(base, extra Object) Object {
	var pairs []any
	for _, object := range []Object{base, extra} {
		for _, key := range ShapeOf(object).Keys {
			pairs = append(pairs, key, object[key])
		}
	}
	return Record(pairs...)
}

// KeyOf returns the value of a row's first field.
func KeyOf(row Object) any {
	if keys := ShapeOf(row).Keys; len(keys) > 0 {
		return row[keys[0]]
	}
	return nil
}

// List converts a slice to a list value.
func List[T any](items []T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

// Number makes whole numbers ints and rounds the rest, so that a value survives JSON unchanged.
func Number(x float64) any {
	if math.Abs(x) >= 1e15 {
		return x
	}
	if math.Abs(x) < 1e9 {
		x = math.Round(x*1e6) / 1e6
	}
	if x == math.Trunc(x) {
		return int(x)
	}
	return x
}

var errTooLarge = errors.New("the value is too large; keep text under 64 KiB and lists short")

// settle turns what an expression produced into a value, and refuses one that is too large.
func settle(value any, budget *int) (settled any, changed bool, err error) {
	if *budget--; *budget < 0 {
		return nil, false, errTooLarge
	}
	switch v := value.(type) {
	case nil, bool, int:
	case string:
		if len(v) > maxTextBytes {
			return nil, false, errTooLarge
		}
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, false, errors.New("the result is not a finite number; check for a division by zero")
		}
		if number := Number(v); number != value {
			return number, true, nil
		}
	case []any:
		if list, changed, err := settleList(v, budget); changed || err != nil {
			return list, true, err
		}
	case Object:
		for _, key := range ShapeOf(v).Keys {
			if _, _, err := settle(v[key], budget); err != nil {
				return nil, false, err
			}
		}
	default:
		return nil, false, fmt.Errorf("the result is a %T, which a pack cannot hold", value)
	}
	return value, false, nil
}

// settleList copies a list only if an item changes.
func settleList(list []any, budget *int) (settled []any, changed bool, err error) {
	if list == nil {
		return []any{}, true, nil
	}
	settled = list
	for i, item := range list {
		item, differs, err := settle(item, budget)
		if err != nil {
			return nil, false, err
		}
		if differs {
			if !changed {
				settled, changed = slices.Clone(list), true
			}
			settled[i] = item
		}
	}
	return settled, changed, nil
}

func settled(value any) (any, error) {
	budget := maxValueNodes
	value, _, err := settle(value, &budget)
	if err != nil {
		return nil, err
	}
	return value, nil
}

// Equal compares values, ignoring the order of keys.
func Equal(a, b any) bool {
	switch x := a.(type) {
	case []any:
		y, ok := b.([]any)
		return ok && slices.EqualFunc(x, y, Equal)
	case Object:
		y, ok := b.(Object)
		keys := ShapeOf(x).Keys
		return ok && len(keys) == len(ShapeOf(y).Keys) &&
			!slices.ContainsFunc(keys, func(key string) bool { return !Equal(x[key], y[key]) })
	}
	return a == b
}

// Leaves returns the scalars inside a value, in order.
func Leaves(value any) []any { return AppendLeaves(nil, value) }

// AppendLeaves appends what Leaves returns.
func AppendLeaves(leaves []any, value any) []any {
	switch v := value.(type) {
	case nil:
	case []any:
		for _, item := range v {
			leaves = AppendLeaves(leaves, item)
		}
	case Object:
		for _, key := range ShapeOf(v).Keys {
			leaves = AppendLeaves(leaves, v[key])
		}
	default:
		leaves = append(leaves, v)
	}
	return leaves
}

// Text writes a value as prose: a list reads "a, b and c".
func Text(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return v
	case int:
		return strconv.Itoa(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		items := texts(v)
		if last := len(items) - 1; last > 0 {
			return strings.Join(items[:last], ", ") + " and " + items[last]
		}
		return strings.Join(items, "")
	}
	return JSON(value)
}

func texts(list []any) []string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = Text(item)
	}
	return items
}
