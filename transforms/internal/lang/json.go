package lang

import (
	"strconv"
	"sync"
	"unicode/utf8"
)

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Build returns what write appends to an empty buffer, for the price of one allocation.
func Build(write func(out []byte) []byte) string {
	buffer := buffers.Get().(*[]byte)
	*buffer = write((*buffer)[:0])
	text := string(*buffer)
	buffers.Put(buffer)
	return text
}

// JSON encodes a value compactly, with keys in order and no HTML escapes.
func JSON(value any) string {
	return Build(func(out []byte) []byte { return AppendJSON(out, value) })
}

// RawJSON is already encoded, and JSON writes it as it is.
type RawJSON string

// AppendJSON appends what JSON returns.
func AppendJSON(out []byte, value any) []byte {
	switch v := value.(type) {
	case bool:
		return strconv.AppendBool(out, v)
	case int:
		return strconv.AppendInt(out, int64(v), 10)
	case float64:
		return strconv.AppendFloat(out, v, 'f', -1, 64)
	case string:
		return AppendString(out, v)
	case RawJSON:
		return append(out, v...)
	case []any:
		out = append(out, '[')
		for i, item := range v {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendJSON(out, item)
		}
		return append(out, ']')
	case Object:
		out = append(out, '{')
		for i, key := range ShapeOf(v).Keys {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendJSON(append(AppendString(out, key), ':'), v.of.values[i])
		}
		return append(out, '}')
	}
	return append(out, "null"...)
}

var verbatim = func() (table [256]bool) {
	for b := ' '; b < utf8.RuneSelf; b++ {
		table[b] = b != '"' && b != '\\'
	}
	return table
}()

// AppendString appends text as a JSON string. A byte that is not UTF-8 becomes U+FFFD.
func AppendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for {
		plain := 0
		for plain < len(text) && verbatim[text[plain]] {
			plain++
		}
		out = append(out, text[:plain]...)
		if plain == len(text) {
			return append(out, '"')
		}
		r, size := rune(text[plain]), 1
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, '\\', 'n')
		case r == '\t':
			out = append(out, '\\', 't')
		case r < ' ':
			out = append(out, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		default:
			r, size = utf8.DecodeRuneInString(text[plain:])
			out = utf8.AppendRune(out, r)
		}
		text = text[plain+size:]
	}
}
