package codec

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"sync"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/memory"
)

// pool holds each distinct string of a record once. Twins repeat their tools and most of their
// messages, so this makes an entry several times smaller, for less work than compressing it.
type pool struct {
	numbers map[string]int32
	// String i is bytes[offsets[i]:offsets[i+1]], which is Arrow's own layout.
	bytes   []byte
	offsets []int32
}

var (
	poolType = arrow.ListOf(arrow.BinaryTypes.String)
	pools    = sync.Pool{New: func() any { return &pool{numbers: map[string]int32{}, offsets: []int32{0}} }}
)

// textColumn stores a string as its number in the pool.
func textColumn() column {
	return column{
		kind: arrow.PrimitiveTypes.Int32,
		write: func(b array.Builder, value reflect.Value, texts *pool) {
			b.(*array.Int32Builder).Append(texts.number(value.String()))
		},
		read: func(from arrow.Array, row int, into reflect.Value, texts []string) {
			into.SetString(texts[from.(*array.Int32).Value(row)])
		},
	}
}

func (p *pool) number(text string) int32 {
	number, known := p.numbers[text]
	if !known {
		number, p.bytes = int32(len(p.numbers)), append(p.bytes, text...)
		p.numbers[text], p.offsets = number, append(p.offsets, int32(len(p.bytes)))
	}
	return number
}

// array returns the pool as one list. It shares the pool's memory.
func (p *pool) array() (arrow.Array, error) {
	if len(p.bytes) > math.MaxInt32 {
		return nil, errors.New("a result holds more than 2 GiB of text")
	}
	buffer := func(offsets ...int32) *memory.Buffer {
		return memory.NewBufferBytes(arrow.Int32Traits.CastToBytes(offsets))
	}
	count := len(p.numbers)
	texts := array.NewData(arrow.BinaryTypes.String, count, []*memory.Buffer{nil, buffer(p.offsets...), memory.NewBufferBytes(p.bytes)}, nil, 0, 0)
	return array.NewListData(array.NewData(poolType, 1, []*memory.Buffer{nil, buffer(0, int32(count))}, []arrow.ArrayData{texts}, 0, 0)), nil
}

func (p *pool) release() {
	clear(p.numbers)
	p.bytes, p.offsets = p.bytes[:0], p.offsets[:1]
	pools.Put(p)
}

// readPool copies the strings out, so that keeping one does not keep the whole stream in memory.
func readPool(column arrow.Array) []string {
	stored := column.(*array.List).ListValues().(*array.String)
	texts := make([]string, stored.Len())
	for i := range texts {
		texts[i] = strings.Clone(stored.Value(i))
	}
	return texts
}
