package codec

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
)

// column moves values of one Go type into and out of Arrow arrays. read is given a zero value.
type column struct {
	kind  arrow.DataType
	write func(to array.Builder, value reflect.Value, texts *pool)
	read  func(from arrow.Array, row int, into reflect.Value, texts []string)
}

func columnOf(t reflect.Type, parents []reflect.Type) (column, error) {
	if slices.Contains(parents, t) {
		return column{}, fmt.Errorf("%v holds itself", t)
	}
	parents = append(parents, t)
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.String:
		return textColumn(), nil
	case t.Kind() == reflect.Bool:
		return scalar[bool, *array.BooleanBuilder, *array.Boolean](arrow.FixedWidthTypes.Boolean, reflect.Value.Bool, reflect.Value.SetBool), nil
	case zero.CanInt():
		return scalar[int64, *array.Int64Builder, *array.Int64](arrow.PrimitiveTypes.Int64, reflect.Value.Int, reflect.Value.SetInt), nil
	case zero.CanUint():
		return scalar[uint64, *array.Uint64Builder, *array.Uint64](arrow.PrimitiveTypes.Uint64, reflect.Value.Uint, reflect.Value.SetUint), nil
	case zero.CanFloat():
		return scalar[float64, *array.Float64Builder, *array.Float64](arrow.PrimitiveTypes.Float64, reflect.Value.Float, reflect.Value.SetFloat), nil
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		set := func(into reflect.Value, value []byte) { into.SetBytes(append([]byte{}, value...)) }
		return nullable(scalar[[]byte, *array.BinaryBuilder, *array.Binary](arrow.BinaryTypes.Binary, reflect.Value.Bytes, set)), nil
	case t.Kind() == reflect.Struct:
		return structColumn(t, parents)
	case t.Kind() == reflect.Map:
		return mapColumn(t, parents)
	case t.Kind() == reflect.Pointer, t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return containerColumn(t, parents)
	}
	return column{}, fmt.Errorf("%v is not a supported type", t)
}

func scalar[V any, B interface{ Append(V) }, A interface{ Value(int) V }](
	kind arrow.DataType, get func(reflect.Value) V, set func(reflect.Value, V),
) column {
	return column{
		kind:  kind,
		write: func(b array.Builder, value reflect.Value, _ *pool) { b.(B).Append(get(value)) },
		read:  func(from arrow.Array, row int, into reflect.Value, _ []string) { set(into, from.(A).Value(row)) },
	}
}

// nullable stores nil as null.
func nullable(inner column) column {
	return column{
		kind: inner.kind,
		write: func(b array.Builder, value reflect.Value, texts *pool) {
			if value.IsNil() {
				b.AppendNull()
			} else {
				inner.write(b, value, texts)
			}
		},
		read: func(from arrow.Array, row int, into reflect.Value, texts []string) {
			if from.IsValid(row) {
				inner.read(from, row, into, texts)
			}
		},
	}
}

func containerColumn(t reflect.Type, parents []reflect.Type) (column, error) {
	item, err := columnOf(t.Elem(), parents)
	if err != nil {
		return column{}, err
	}
	switch {
	case t.Kind() == reflect.Array:
		return listColumn(item), nil
	case t.Kind() == reflect.Slice:
		return nullable(listColumn(item)), nil
	case slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, t.Elem().Kind()):
		return column{}, fmt.Errorf("%v has two kinds of nil", t)
	}
	return nullable(column{
		kind:  item.kind,
		write: func(b array.Builder, value reflect.Value, texts *pool) { item.write(b, value.Elem(), texts) },
		read: func(from arrow.Array, row int, into reflect.Value, texts []string) {
			into.Set(reflect.New(t.Elem()))
			item.read(from, row, into.Elem(), texts)
		},
	}), nil
}

func listColumn(item column) column {
	return column{
		kind: arrow.ListOf(item.kind),
		write: func(b array.Builder, value reflect.Value, texts *pool) {
			list := b.(*array.ListBuilder)
			list.Append(true)
			for i := range value.Len() {
				item.write(list.ValueBuilder(), value.Index(i), texts)
			}
		},
		read: func(from arrow.Array, row int, into reflect.Value, texts []string) {
			list := from.(*array.List)
			start, end := list.ValueOffsets(row)
			if into.Kind() == reflect.Slice {
				into.Set(reflect.MakeSlice(into.Type(), int(end-start), int(end-start)))
			}
			for i := range into.Len() {
				item.read(list.ListValues(), int(start)+i, into.Index(i), texts)
			}
		},
	}
}

// mapColumn stores a map as a list of pairs.
func mapColumn(t reflect.Type, parents []reflect.Type) (column, error) {
	pairsType := reflect.SliceOf(reflect.StructOf([]reflect.StructField{{Name: "Key", Type: t.Key()}, {Name: "Value", Type: t.Elem()}}))
	list, err := columnOf(pairsType, parents)
	return nullable(column{
		kind: list.kind,
		write: func(b array.Builder, value reflect.Value, texts *pool) {
			pairs := reflect.MakeSlice(pairsType, value.Len(), value.Len())
			for i, entry := 0, value.MapRange(); entry.Next(); i++ {
				pairs.Index(i).Field(0).SetIterKey(entry)
				pairs.Index(i).Field(1).SetIterValue(entry)
			}
			list.write(b, pairs, texts)
		},
		read: func(from arrow.Array, row int, into reflect.Value, texts []string) {
			pairs := reflect.New(pairsType).Elem()
			list.read(from, row, pairs, texts)
			into.Set(reflect.MakeMapWithSize(t, pairs.Len()))
			for _, pair := range pairs.Seq2() {
				into.SetMapIndex(pair.Field(0), pair.Field(1))
			}
		},
	}), err
}

func structColumn(t reflect.Type, parents []reflect.Type) (column, error) {
	var columns []column
	var fields []arrow.Field
	for field := range t.Fields() {
		if !field.IsExported() {
			return column{}, fmt.Errorf("field %s of %v is not exported", field.Name, t)
		}
		inner, err := columnOf(field.Type, parents)
		if err != nil {
			return column{}, err
		}
		columns = append(columns, inner)
		fields = append(fields, arrow.Field{Name: field.Name, Type: inner.kind, Nullable: true})
	}
	return column{
		kind: arrow.StructOf(fields...),
		write: func(b array.Builder, value reflect.Value, texts *pool) {
			record := b.(*array.StructBuilder)
			record.Append(true)
			for i, inner := range columns {
				inner.write(record.FieldBuilder(i), value.Field(i), texts)
			}
		},
		read: func(from arrow.Array, row int, into reflect.Value, texts []string) {
			for i, inner := range columns {
				inner.read(from.(*array.Struct).Field(i), row, into.Field(i), texts)
			}
		},
	}, nil
}
