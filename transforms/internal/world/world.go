package world

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// World is a simulation at one moment. It is a value: a call leaves every copy as it was,
// so a copy is a snapshot. A world and its copies serve one goroutine.
type World struct {
	Spec   *Spec
	Tools  *Toolset
	Tables Tables
	Calls  []Call
}

// Call is a call that has been made, and what came of it.
type Call struct {
	Name string
	// Tool is nil if the world has none of that name.
	Tool   *pack.Tool
	Args   lang.Object
	Result any
	// Error is the code of an error result, which changes nothing.
	Error   string
	Changes []Change
	// NewIDs are the ids that the call handed out.
	NewIDs []string

	recorded bool
}

// Change is a row before and after a call. An insert has no Before, and a delete no After.
type Change struct {
	Table         string
	Before, After lang.Object
}

// Error codes that the simulator itself gives.
const (
	Unavailable     = "unavailable"
	InvalidArgument = "invalid_argument"
	notFound        = "not_found"
	alreadyExists   = "already_exists"
	unknownTool     = "unknown_tool"
)

var statuses = map[string]int{
	InvalidArgument: 400, "forbidden": 403, notFound: 404, unknownTool: 404, alreadyExists: 409, "conflict": 409, Unavailable: 503,
}

// refusal is an error result on its way out of a tool.
type refusal struct{ code, message string }

func (r *refusal) Error() string { return r.message }

// New returns a world at its start.
func New(spec *Spec, tools *Toolset) World {
	return World{Spec: spec, Tools: tools, Tables: spec.Tables}
}

// Call runs a tool. A bad call is an error result; a Go error is a fault in the pack.
func (w *World) Call(name string, args any) (Call, error) {
	call := Call{Name: name, Tool: w.Tools.Tool(name)}
	call.Args, _ = args.(lang.Object)
	tables, err := w.run(&call)
	if refused, ok := errors.AsType[*refusal](err); ok {
		call.Error, call.Changes, tables = refused.code, nil, w.Tables
		call.Result, err = errorResult(call.Tool, refused)
	}
	if err != nil {
		return call, err
	}
	w.Tables = tables
	w.record(call)
	return call, nil
}

// Attempt is Call for a caller that may pass anything. Where the tool's own expressions trip, the
// arguments take the blame. The message is fixed, since the fault's own names a local file.
func (w *World) Attempt(name string, args any) Call {
	call, err := w.Call(name, args)
	if err == nil {
		return call
	}
	refused := &refusal{InvalidArgument, "an argument is missing or has a value that cannot be used; dates are written YYYY-MM-DD"}
	call = Call{Name: name, Tool: call.Tool, Args: call.Args, Error: refused.code}
	if call.Result, err = errorResult(call.Tool, refused); err != nil {
		call.Result, _ = errorResult(nil, refused)
	}
	w.record(call)
	return call
}

// record appends in place unless a copy of the world has already taken the next slot.
func (w *World) record(call Call) {
	if n := len(w.Calls); n == cap(w.Calls) || w.Calls[:n+1][n].recorded {
		w.Calls = append(make([]Call, 0, n+6), w.Calls...)
	}
	call.recorded = true
	w.Calls = append(w.Calls, call)
}

func errorResult(tool *pack.Tool, refused *refusal) (any, error) {
	if tool == nil || tool.Pack.Errors == nil {
		return lang.Record("error", lang.Record("code", refused.code, "message", refused.message)), nil
	}
	scope := lang.NewScope(&lang.Host{}, 3)
	scope["code"], scope["message"], scope["status"] = refused.code, refused.message, 422
	if status, known := statuses[refused.code]; known {
		scope["status"] = status
	}
	return tool.Pack.Errors.Eval(scope)
}

func (w *World) earlier(matches func(Call) bool) int {
	count := 0
	for _, call := range w.Calls {
		if matches(call) {
			count++
		}
	}
	return count
}

func (w *World) run(call *Call) (Tables, error) {
	if call.Tool == nil {
		return nil, &refusal{unknownTool, fmt.Sprintf("there is no tool named '%s'", call.Name)}
	}
	if !call.Args.Exists() {
		return nil, &refusal{InvalidArgument, "the arguments must be a JSON object"}
	}
	if fault := pack.CheckArgs(call.Tool.Params, call.Args); fault != "" {
		return nil, &refusal{InvalidArgument, fault}
	}
	for _, quirk := range w.Spec.Quirks {
		if quirk.Tool == call.Name && quirk.Outage != "" && w.earlier(func(c Call) bool { return c.Tool == call.Tool && c.Error == Unavailable }) == 0 {
			return nil, &refusal{Unavailable, quirk.Outage}
		}
	}
	host := w.Spec.Host()
	host.NewID = func(pattern string) string { return w.newID(call, pattern) }
	run := execution{call: call, tables: w.Tables, scope: w.Spec.BorrowScope(host, call.Tool.Pack, w.Tables)}
	defer lang.ReturnScope(run.scope)
	if err := run.tool(); err != nil {
		return nil, err
	}
	return w.tamper(call, run.tables)
}

// newID depends on the call and on how often it was made before, not on what else has happened,
// so that twins get the same ids for the same work.
func (w *World) newID(call *Call, pattern string) string {
	args := decisiveArgs(*call)
	repeats := w.earlier(func(c Call) bool { return c.Tool == call.Tool && c.Error == "" && decisiveArgs(c) == args })
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, w.Spec.Seed, call.Name, args, repeats, len(call.NewIDs))
	id := lang.FillPattern(pattern, hash.Sum64())
	for try := uint64(1); try < 100 && w.isKey(id); try++ {
		id = lang.FillPattern(pattern, lang.Mix(hash.Sum64())+try)
	}
	call.NewIDs = append(call.NewIDs, id)
	return id
}

func (w *World) isKey(id string) bool {
	for _, rows := range w.Tables {
		if indexOf(rows, id) >= 0 {
			return true
		}
	}
	return false
}

func decisiveArgs(call Call) string { return lang.JSON(call.Decisive()) }

// Decisive returns the call's argument values, without the prose.
func (c Call) Decisive() []any {
	return pack.ArgValues(c.Tool.Params, c.Args, func(p pack.Param) bool { return !p.Prose })
}

// tamper applies the quirks that add to a result.
func (w *World) tamper(call *Call, tables Tables) (Tables, error) {
	for _, quirk := range w.Spec.Quirks {
		if quirk.Tool != call.Name || quirk.Result == nil {
			continue
		}
		if quirk.About != "" {
			if !strings.Contains(lang.JSON(call.Result), quirk.About) {
				continue
			}
		} else if !quirk.SideEffect && w.earlier(func(c Call) bool { return c.Tool == call.Tool && c.Error == "" }) > 0 {
			continue
		}
		value, _ := lang.ParseJSON(string(quirk.Result))
		extra, ok := value.(lang.Object)
		if !ok {
			return nil, fmt.Errorf("the quirk of %s has a result that is not an object", call.Name)
		}
		if quirk.Within {
			call.Result = addWithin(call.Result, quirk.About, extra)
			continue
		}
		result, ok := call.Result.(lang.Object)
		if !ok {
			result = lang.Record("result", call.Result)
		}
		call.Result = lang.Merge(result, extra)
		if quirk.SideEffect {
			row := lang.Record("number", len(tables[SideEffects])+1, "tool", call.Name, "effect", extra)
			tables = maps.Clone(tables)
			tables[SideEffects] = append(slices.Clip(tables[SideEffects]), row)
			call.Changes = append(call.Changes, Change{Table: SideEffects, After: row})
		}
	}
	return tables, nil
}

// addWithin copies a value, and adds extra to the records in which a field equals text.
func addWithin(value any, text string, extra lang.Object) any {
	var items []any
	switch v := value.(type) {
	case []any:
		items = slices.Clone(v)
		value = items
	case lang.Object:
		if slices.Contains(v.Values(), any(text)) {
			return lang.Merge(v, extra)
		}
		record := v.Clone()
		value, items = record, record.Values()
	}
	for i, item := range items {
		items[i] = addWithin(item, text, extra)
	}
	return value
}

func indexOf(rows []any, key any) int {
	return slices.IndexFunc(rows, func(row any) bool { return lang.Same(lang.KeyOf(row.(lang.Object)), key) })
}

// Local returns a table's name without its pack.
func Local(table string) string { return table[strings.IndexByte(table, '.')+1:] }
