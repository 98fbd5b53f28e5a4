package dataset

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"

	"assay/schemas"
	"assay/sinks/dataset/internal/stage"
)

// limits cut rows into batches, row groups and shards. Sizes are bytes of values before encoding,
// so the cuts depend on content alone. parquet-go's bytes vary with the batches that it is given.
type limits struct {
	batchRows                          int
	batchBytes, groupBytes, shardBytes int64
}

var defaultLimits = limits{batchRows: 64, batchBytes: 4 << 20, groupBytes: 32 << 20, shardBytes: 480 << 20}

// splitWriter writes the shards of one split. At most one batch is being encoded while the next fills.
type splitWriter struct {
	area   *stage.Area
	limits limits
	// prefix is "config/split".
	prefix string
	row    reflect.Type

	mutex      sync.Mutex
	rows       int64
	batch      []any
	batchBytes int64
	encoding   sync.WaitGroup
	rejected   error

	// The rest belongs to the encoding goroutine while there is one.
	err                    error
	out                    *output
	parquet                *parquet.GenericWriter[any]
	shardRows              int64
	groupBytes, shardBytes int64
	shards                 []schemas.File
	lengths                *lengths
	// values is room that one batch after another uses.
	values []parquet.Row
}

func (s *splitWriter) add(row any) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.rejected == nil && reflect.TypeOf(row) != s.row {
		s.rejected = fmt.Errorf("%s, row %d: a %T among rows of %s", s.prefix, s.rows, row, s.row)
	}
	if s.rejected != nil {
		return s.rejected
	}
	size, badField := weigh(reflect.ValueOf(row))
	if size < 0 {
		s.rejected = fmt.Errorf("%s, row %d: %s is not valid UTF-8", s.prefix, s.rows, badField)
		return s.rejected
	}
	s.rows++
	s.batch = append(s.batch, row)
	s.batchBytes += size
	if len(s.batch) < s.limits.batchRows && s.batchBytes < s.limits.batchBytes {
		return nil
	}
	return s.dispatch()
}

// dispatch starts encoding the batch once the one before it is done.
func (s *splitWriter) dispatch() error {
	s.encoding.Wait()
	if s.err != nil || len(s.batch) == 0 {
		return s.err
	}
	batch, size := s.batch, s.batchBytes
	s.batch, s.batchBytes = make([]any, 0, s.limits.batchRows), 0
	s.encoding.Go(func() { s.err = s.encode(batch, size) })
	return nil
}

func (s *splitWriter) encode(batch []any, size int64) (err error) {
	if s.out == nil {
		if s.out, err = create(s.area, s.prefix+"-"+strconv.Itoa(len(s.shards))); err != nil {
			return err
		}
		s.parquet = parquet.NewGenericWriter[any](s.out, writerOptions(parquet.SchemaOf(batch[0]))...)
	}
	if len(s.values) < len(batch) {
		s.values = make([]parquet.Row, len(batch))
	}
	rows := s.values[:len(batch)]
	for i, row := range batch {
		s.lengths.add(reflect.ValueOf(row))
		rows[i] = s.parquet.Schema().Deconstruct(rows[i][:0], row)
	}
	if _, err := s.parquet.WriteRows(rows); err != nil {
		return err
	}
	s.shardRows += int64(len(batch))
	s.groupBytes += size
	s.shardBytes += size
	switch {
	case s.shardBytes >= s.limits.shardBytes:
		return s.closeShard()
	case s.groupBytes >= s.limits.groupBytes:
		s.groupBytes = 0
		return s.parquet.Flush()
	}
	return nil
}

func (s *splitWriter) closeShard() error {
	if err := s.parquet.Close(); err != nil {
		return err
	}
	file, err := s.out.finish()
	file.Rows = s.shardRows
	s.shards = append(s.shards, file)
	s.out, s.parquet, s.shardRows, s.groupBytes, s.shardBytes = nil, nil, 0, 0, 0
	return err
}

// finish writes what is left and gives the shards their names, which hold their number.
func (s *splitWriter) finish() error {
	_ = s.dispatch() // its error is s.err
	s.encoding.Wait()
	if err := errors.Join(s.rejected, s.err); err != nil {
		return err
	}
	if s.out != nil {
		if err := s.closeShard(); err != nil {
			return err
		}
	}
	for i, shard := range s.shards {
		s.shards[i].Path = fmt.Sprintf("%s-%05d-of-%05d.parquet", s.prefix, i, len(s.shards))
		if err := os.Rename(s.area.Path(shard.Path), s.area.Path(s.shards[i].Path)); err != nil {
			return err
		}
	}
	return nil
}

func (s *splitWriter) abandon() {
	s.encoding.Wait()
	if s.out != nil {
		s.out.abandon()
	}
}

// writerOptions keep bounds for numbers only. Parquet stores a text's bounds whole and
// uncompressed, and readers fail on very long ones.
func writerOptions(schema *parquet.Schema) []parquet.WriterOption {
	options := []parquet.WriterOption{
		schema,
		parquet.CreatedBy("assay", strconv.Itoa(schemas.ReleaseFormat), "parquet-go"),
		parquet.Compression(compressor{&parquet.Zstd}),
		parquet.DefaultEncoding(&parquet.Plain),
		parquet.DataPageVersion(1),
		parquet.DataPageStatistics(false),
		parquet.PageBufferSize(128 << 10),
		parquet.WriteBufferSize(0),
	}
	for _, path := range schema.Columns() {
		if leaf, _ := schema.Lookup(path...); leaf.Node.Type().Kind() == parquet.ByteArray {
			options = append(options, parquet.SkipPageBounds(path...))
		}
	}
	return options
}

// weigh returns the bytes that a value's content takes, or -1 and the field that holds invalid
// UTF-8, which parquet-go would write and no Python reader would read.
func weigh(value reflect.Value) (size int64, badField string) {
	switch value.Kind() {
	case reflect.String:
		if !utf8.ValidString(value.String()) {
			return -1, ""
		}
		return int64(value.Len()) + 4, ""
	case reflect.Pointer:
		if value.IsNil() {
			return 0, ""
		}
		return weigh(value.Elem())
	case reflect.Slice:
		for i := range value.Len() {
			part, field := weigh(value.Index(i))
			if part < 0 {
				return -1, field
			}
			size += part
		}
		return size, ""
	case reflect.Struct:
		for i := range value.NumField() {
			part, _ := weigh(value.Field(i))
			if part < 0 {
				return -1, columnName(value.Type().Field(i))
			}
			size += part
		}
		return size, ""
	}
	return int64(value.Type().Size()), ""
}
