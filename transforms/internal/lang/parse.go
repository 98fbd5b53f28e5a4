package lang

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"sync"

	"github.com/parquet-go/jsonlite"
)

const maxJSONDepth = 40

var errNotJSON = errors.New("not valid JSON")

// decoder builds values straight from tokens. The members of open lists and objects wait on its stacks.
type decoder struct {
	tokens jsonlite.Tokenizer
	keys   []string
	values []any
	// shapes holds the latest shape at each depth, which the next row of a table will have too.
	shapes [maxJSONDepth]*Shape
}

var decoders = sync.Pool{New: func() any { return new(decoder) }}

// ParseJSON decodes a value and keeps the order of its keys.
func ParseJSON(text string) (any, error) {
	d := decoders.Get().(*decoder)
	defer decoders.Put(d)
	d.tokens, d.keys, d.values = *jsonlite.Tokenize(text), d.keys[:0], d.values[:0]
	value, err := d.value(d.next(), 0)
	if err == nil && d.next() == "" {
		return value, nil
	}
	if err == nil || !json.Valid([]byte(text)) {
		err = errNotJSON
	}
	return nil, err
}

// next returns "" at the end.
func (d *decoder) next() string {
	token, _ := d.tokens.Next()
	return token
}

func (d *decoder) value(token string, depth int) (any, error) {
	switch token {
	case "":
		return nil, errNotJSON
	case "null":
		return nil, nil
	case "true", "false":
		return token == "true", nil
	case "[", "{":
		if depth == maxJSONDepth {
			return nil, errors.New("the JSON is nested too deeply")
		}
		if token == "[" {
			return d.list(depth)
		}
		return d.object(depth)
	}
	if token[0] == '"' {
		return jsonlite.Unquote(token)
	}
	if !jsonlite.Valid(token) {
		return nil, errNotJSON
	}
	number, err := strconv.ParseFloat(token, 64)
	if err != nil {
		return nil, errors.New("a number is out of range")
	}
	return Number(number), nil
}

// members puts the values up to the closing token on the stack, and their keys if there are any.
func (d *decoder) members(closing string, depth int) error {
	token := d.next()
	if token == closing {
		return nil
	}
	for ; ; token = d.next() {
		if closing == "}" {
			key, err := jsonlite.Unquote(token)
			if err != nil || d.next() != ":" {
				return errNotJSON
			}
			if key == reservedKey {
				return errors.New("a key holds a control character")
			}
			d.keys, token = append(d.keys, key), d.next()
		}
		value, err := d.value(token, depth+1)
		if err != nil {
			return err
		}
		d.values = append(d.values, value)
		if token = d.next(); token == closing {
			return nil
		} else if token != "," {
			return errNotJSON
		}
	}
}

func (d *decoder) list(depth int) (any, error) {
	first := len(d.values)
	err := d.members("]", depth)
	list := append([]any{}, d.values[first:]...)
	d.values = d.values[:first]
	return list, err
}

func (d *decoder) object(depth int) (any, error) {
	firstKey, first := len(d.keys), len(d.values)
	if err := d.members("}", depth); err != nil {
		return nil, err
	}
	keys, values := d.keys[firstKey:], d.values[first:]
	d.keys, d.values = d.keys[:firstKey], d.values[:first]
	if latest := d.shapes[depth]; latest != nil && len(keys) > 0 && slices.Equal(latest.Keys, keys) {
		return latest.Of(slices.Clone(values)...), nil
	}
	object := objectOf(slices.Clone(keys), slices.Clone(values))
	d.shapes[depth] = ShapeOf(object)
	return object, nil
}
