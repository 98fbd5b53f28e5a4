// Package lang is the language of packs: values, bounded expressions and text templates.
//
// A value is nil, a bool, an int, a float64, a string, a []any or an Object. Values are never
// changed once made, so worlds and snapshots share them freely.
package lang

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	maxTextBytes  = 64 << 10
	maxValueNodes = 20_000
)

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
		for _, item := range v.Values() {
			if _, _, err := settle(item, budget); err != nil {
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
		if ok && slices.Equal(keys, ShapeOf(y).Keys) {
			return slices.EqualFunc(x.Values(), y.Values(), Equal)
		}
		return ok && len(keys) == len(ShapeOf(y).Keys) &&
			!slices.ContainsFunc(keys, func(key string) bool { return !Equal(x.Get(key), y.Get(key)) })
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
		for _, item := range v.Values() {
			leaves = AppendLeaves(leaves, item)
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
