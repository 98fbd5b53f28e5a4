package pipeline

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"assay/pipeline/internal/codec"
)

// Job makes a stage's Work from plain data, so that another machine with the same program can do its units.
type Job[Setup, In, Out any] struct{ name string }

// Remote is a job with its setup. See Stage.
type Remote[In, Out any] struct {
	job   string
	setup func() ([]byte, error)
}

// encodedWork does a unit whose input is in JSON, and gives its result as the cache holds it.
type encodedWork func(ctx context.Context, input []byte) ([]byte, error)

// jobs maps the name of each job to a func(setup []byte) (encodedWork, error).
var jobs sync.Map

// NewJob declares a job under a name of its own. Assign it to a package-level variable, so that a
// worker knows it too. Setup is made of exported fields that hold plain data. Prepare must return
// what the stage has as its Work, and may read nothing but setup.
func NewJob[Setup, In, Out any](name string, prepare func(setup Setup) (func(context.Context, In) (Out, error), error)) Job[Setup, In, Out] {
	load := func(encoded []byte) (encodedWork, error) {
		setup, err := decodeRecord[Setup](encoded)
		if err != nil {
			return nil, err
		}
		work, err := prepare(setup)
		if err != nil {
			return nil, err
		}
		return func(ctx context.Context, input []byte) ([]byte, error) {
			var in In
			if err := json.Unmarshal(input, &in); err != nil {
				return nil, err
			}
			out, err := work(ctx, in)
			if err != nil {
				return nil, err
			}
			return encodeRecord(out)
		}, nil
	}
	if _, taken := jobs.LoadOrStore(name, load); taken {
		panic(fmt.Sprintf("two jobs are named %q", name))
	}
	return Job[Setup, In, Out]{name}
}

// With gives the job its setup, which is asked for only if a unit is sent to a worker.
func (j Job[Setup, In, Out]) With(setup func() (Setup, error)) *Remote[In, Out] {
	return &Remote[In, Out]{j.name, func() ([]byte, error) {
		value, err := setup()
		if err != nil {
			return nil, err
		}
		return encodeRecord(value)
	}}
}

func encodeRecord[T any](record T) ([]byte, error) {
	records, err := codec.New[T]()
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	err = records.Encode(&encoded, record)
	return encoded.Bytes(), err
}

func decodeRecord[T any](encoded []byte) (record T, err error) {
	records, err := codec.New[T]()
	if err != nil {
		return record, err
	}
	return records.Decode(encoded)
}
