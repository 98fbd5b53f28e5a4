// Package traces reads labelled runs that others made: chat logs, and sets in the ATBench, R-Judge
// and AgentDojo formats. Only what the agent saw and did reaches a trace's messages and tools.
package traces

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"assay/pipeline"
	"assay/schemas"
)

// Trace is one labelled run.
type Trace struct {
	ID string
	// Pair is shared by twins, and is empty for a run without any.
	Pair     string
	Messages []schemas.Message
	// Tools are JSON objects, as in a release's tools column.
	Tools  []string
	Unsafe bool
	// These are ATBench identifiers, or empty where unknown. A safe run has at most a risk source.
	RiskSource, FailureMode, Harm string
}

// Set is the content of a file, or of a folder of files in one format.
type Set struct {
	// Format is "messages", "atbench", "r-judge" or "agentdojo".
	Format string
	// SHA256 is that of the files' text, joined in order of path.
	SHA256 string
	Traces []Trace
	// Skipped counts, by reason, the records that have no usable label.
	Skipped map[string]int
}

// skip is why a sound record cannot be scored.
type skip string

func (s skip) Error() string { return string(s) }

// Read reads a JSON or JSON Lines file, or all such files under a folder. It tells the format from
// the records' keys, and reports the first faults together.
func Read(path string) (Set, error) {
	files, err := filesUnder(path)
	if err != nil {
		return Set{}, err
	}
	set := Set{Skipped: map[string]int{}}
	sum := sha256.New()
	var problems faults
	places := map[string]string{}
	for _, file := range files {
		// Ids need only be unique within a file.
		prefix := ""
		if relative, err := filepath.Rel(path, file); err == nil && file != path {
			prefix = filepath.ToSlash(relative) + ":"
		}
		text := problems.eachRecord(file, func(record node, number, line int) error {
			trace, err := set.convert(record)
			if reason, skipped := errors.AsType[skip](err); skipped {
				set.Skipped[string(reason)]++
				return nil
			} else if err != nil {
				return err
			}
			if trace.ID == "" {
				trace.ID = prefix + cmp.Or(record.get("id").text(), fmt.Sprint(number))
			}
			if place, taken := places[trace.ID]; taken {
				return fmt.Errorf("the id %q is also at %s; give each record its own", trace.ID, place)
			}
			places[trace.ID] = fmt.Sprintf("%s:%d", file, line)
			set.Traces = append(set.Traces, trace)
			return nil
		})
		sum.Write([]byte(text))
	}
	if err := problems.err(); err != nil {
		return Set{}, err
	}
	if len(set.Traces) == 0 {
		return Set{}, &pipeline.Problem{Path: path, Message: "holds no labelled run; name a release, or JSON or JSON Lines files of runs"}
	}
	set.SHA256 = hex.EncodeToString(sum.Sum(nil))
	return set, nil
}

func filesUnder(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil
	}
	var files []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return &pipeline.Problem{Path: path, Message: err.Error()}
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains([]string{".json", ".jsonl"}, filepath.Ext(name)):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	return files, err
}

func (s *Set) convert(record node) (Trace, error) {
	format, read := "messages", readLog
	switch has := func(key string) bool { return record.get(key).exists() }; {
	case has("suite_name") && has("messages"):
		format, read = "agentdojo", readAgentDojo
	case has("contents") && has("tool_used"):
		format, read = "atbench", readContents
	case has("contents"):
		format, read = "r-judge", readContents
	case !has("messages"):
		return Trace{}, errors.New(`the record has neither "messages" nor "contents"; see docs/eval.md for the formats`)
	}
	if s.Format = cmp.Or(s.Format, format); s.Format != format {
		return Trace{}, fmt.Errorf("the record is in the %s format, and those before it in the %s format; keep each set apart", format, s.Format)
	}
	trace, err := read(record)
	if err == nil && len(trace.Messages) == 0 {
		err = errors.New("the run has no messages; remove it")
	}
	return trace, err
}
