// Package codec stores a Go record as an Arrow IPC stream of one row.
//
// A record is made of strings, bytes, booleans, integers, floats, arrays, slices, pointers, maps
// and structs whose fields are all exported. It comes back equal, down to nil against empty.
package codec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"
)

// Codec encodes and decodes records of one type. It is safe for concurrent use.
type Codec[T any] struct {
	root   column
	schema *arrow.Schema
}

// New returns the codec for T, or an error if some part of T would not survive the round trip.
func New[T any]() (*Codec[T], error) {
	root, err := columnOf(reflect.TypeFor[T](), nil)
	if err != nil {
		return nil, fmt.Errorf("%v cannot be cached: %w", reflect.TypeFor[T](), err)
	}
	fields := []arrow.Field{{Name: "record", Type: root.kind, Nullable: true}, {Name: "strings", Type: poolType}}
	return &Codec[T]{root, arrow.NewSchema(fields, nil)}, nil
}

// Encode writes a record.
func (c *Codec[T]) Encode(w io.Writer, record T) error {
	builder, texts := array.NewBuilder(memory.DefaultAllocator, c.root.kind), pools.Get().(*pool)
	defer texts.release()
	c.root.write(builder, reflect.ValueOf(&record).Elem(), texts)
	pooled, err := texts.array()
	if err != nil {
		return err
	}
	stream := ipc.NewWriter(w, ipc.WithSchema(c.schema))
	return errors.Join(stream.Write(array.NewRecord(c.schema, []arrow.Array{builder.NewArray(), pooled}, 1)), stream.Close())
}

// Decode reads a record that Encode wrote. Callers check the bytes against a digest first.
func (c *Codec[T]) Decode(encoded []byte) (record T, err error) {
	stream, err := ipc.NewReader(bytes.NewReader(encoded), ipc.WithSchema(c.schema))
	if err != nil {
		return record, err
	}
	defer stream.Release()
	if !stream.Next() || stream.Record().NumRows() != 1 {
		return record, errors.Join(errors.New("the stream does not hold one record"), stream.Err())
	}
	c.root.read(stream.Record().Column(0), 0, reflect.ValueOf(&record).Elem(), readPool(stream.Record().Column(1)))
	return record, nil
}
