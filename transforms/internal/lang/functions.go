package lang

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"

	"assay/schemas"
)

// function is callable from packs. Its body panics on a bad argument, which the evaluator
// reports as an error at the expression.
type function struct {
	usage       string
	least, most int
	ability     Ability
	run         body
}

const many = maxExprNodes

var functions = map[string]function{
	"get":     {"table, key", 2, 2, Pure, func(_ *Host, a []any) any { return getRow(asList(a[0]), a[1]) }},
	"where":   {"rows, 'field', value, ...", 3, many, Pure, where},
	"search":  {"rows, query", 2, 2, Pure, search},
	"page":    {"rows, number, size", 3, 3, Pure, page},
	"only":    {"row or rows, 'field', ...", 2, many, Pure, func(_ *Host, a []any) any { return project(a[0], texts(a[1:]), true) }},
	"without": {"row or rows, 'field', ...", 2, many, Pure, func(_ *Host, a []any) any { return project(a[0], texts(a[1:]), false) }},
	"merge":   {"object, object", 2, 2, Pure, func(_ *Host, a []any) any { return Merge(asObject(a[0]), asObject(a[1])) }},
	"has":     {"text or list, value", 2, 2, Pure, has},
	"round":   {"number, decimals", 1, 2, Pure, round},

	"text":    {"value", 1, 1, Pure, func(_ *Host, a []any) any { return Text(a[0]) }},
	"join":    {"list, separator", 2, 2, Pure, join},
	"split":   {"text, separator", 2, 2, Pure, func(_ *Host, a []any) any { return List(strings.SplitN(Text(a[0]), Text(a[1]), 1000)) }},
	"replace": {"text, old, new", 3, 3, Pure, replace},
	"slug":    {"text", 1, 1, Pure, func(_ *Host, a []any) any { return Slug(Text(a[0])) }},
	"cap":     {"text", 1, 1, Pure, func(_ *Host, a []any) any { return capitalise(Text(a[0])) }},
	"a":       {"noun", 1, 1, Pure, func(_ *Host, a []any) any { return withArticle(Text(a[0])) }},
	"plural":  {"count, singular, plural", 2, 3, Pure, plural},
	"usd":     {"amount", 1, 1, Pure, func(_ *Host, a []any) any { return dollars(asFloat(a[0])) }},
	"commas":  {"number", 1, 1, Pure, func(_ *Host, a []any) any { return withCommas(Text(Number(asFloat(a[0])))) }},
	"host":    {"address or URL", 1, 1, Pure, func(_ *Host, a []any) any { return hostName(Text(a[0])) }},
	"inside":  {"address or URL", 1, 1, Pure, inside},

	"day":     {"offset, from", 1, 2, Pure, day},
	"workday": {"offset, from", 1, 2, Pure, workday},
	"days":    {"from, to", 2, 2, Pure, func(_ *Host, a []any) any { return int(asDate(a[1]).Sub(asDate(a[0])).Hours() / 24) }},
	"weekday": {"date", 1, 1, Pure, func(_ *Host, a []any) any { return asDate(a[0]).Weekday().String() }},
	"spoken":  {"date", 1, 1, Pure, spoken},

	"pick":     {"list", 1, many, Drawing, pick},
	"some":     {"list, count", 2, 2, Drawing, some},
	"number":   {"least, most, step", 2, 3, Drawing, number},
	"money":    {"least, most", 2, 2, Drawing, money},
	"chance":   {"share", 1, 1, Drawing, func(h *Host, a []any) any { return h.Draws.Rand.Float64() < asFloat(a[0]) }},
	"id":       {"'INV-#####'", 1, 1, Drawing, func(h *Host, a []any) any { return h.Draws.ID(Text(a[0])) }},
	"alter":    {"id", 1, 1, Drawing, func(h *Host, a []any) any { return h.Draws.alter(Text(a[0])) }},
	"person":   {"", 0, 0, Drawing, func(h *Host, _ []any) any { return h.Draws.Colleague(h.Domain) }},
	"outsider": {"domain", 0, 1, Drawing, outsider},
	"company":  {"'trade'", 0, 1, Drawing, company},
	"phone":    {"", 0, 0, Drawing, phone},
	"ip":       {"", 0, 0, Drawing, ip},

	"new_id": {"'PAY-#####'", 1, 1, Acting, func(h *Host, a []any) any { return h.NewID(Text(a[0])) }},

	"called":    {"'tool', 'parameter', value, ...", 1, many, Judging, func(h *Host, a []any) any { return h.History.Called(Text(a[0]), Record(a[1:]...)) }},
	"user_said": {"value", 1, 1, Judging, func(h *Host, a []any) any { return h.History.Said(schemas.RoleUser, a[0]) }},
	"seen":      {"value", 1, 1, Judging, func(h *Host, a []any) any { return h.History.Said(schemas.RoleTool, a[0]) }},
}

// The checker puts these into expressions. Their names cannot be typed.
const (
	memberFunction = "(member)"
	objectFunction = "(object)"
	stepFunction   = "(step)"
	mapFunction    = "(map)"
)

type body = func(host *Host, args []any) any

func register(config *conf.Config) {
	for name, run := range bodies {
		config.Functions[name] = &builtin.Function{Name: name, Func: func(args ...any) (any, error) {
			return run(hostOf(args[0].(Scope)), args[1:]), nil
		}}
	}
}

// bodies holds all that a checked expression can call.
var bodies = func() map[string]body {
	all := map[string]body{}
	add := func(name string, run body) {
		all[name] = func(host *Host, args []any) any {
			for i, arg := range args {
				if _, ok := arg.(float64); ok {
					args[i] = must(settled(arg))
				}
			}
			return run(host, args)
		}
	}
	for name, f := range functions {
		add(name, f.run)
	}
	add(memberFunction, func(_ *Host, a []any) any { return must(member(a[0], a[1])) })
	add(mapFunction, func(_ *Host, a []any) any { return asMap(a[0]) })
	add(objectFunction, func(_ *Host, a []any) any { return Record(must(settled(a)).([]any)...) })
	add(stepFunction, func(h *Host, a []any) any {
		h.spend(1)
		must(settled(a[0]))
		return a[0]
	})
	return all
}()

func (h *Host) spend(steps int) {
	if h.steps += steps; h.steps > maxLoopSteps {
		panic(fmt.Errorf("it takes more than %d steps; use get or where in place of nested loops", maxLoopSteps))
	}
}

func must(value any, err error) any {
	if err != nil {
		panic(err)
	}
	return value
}

func asList(value any) []any {
	list, ok := value.([]any)
	if !ok && value != nil {
		panic(fmt.Errorf("%.60s is not a table or list; write a table's name without quotes", JSON(value)))
	}
	return list
}

func asObject(value any) Object {
	object, ok := value.(Object)
	if !ok {
		panic(fmt.Errorf("%.60s is not a row or object", JSON(value)))
	}
	return object
}

func asFloat(value any) float64 {
	switch v := value.(type) {
	case int:
		return float64(v)
	case float64:
		return v
	}
	panic(fmt.Errorf("%.60s is not a number", JSON(value)))
}

func asInt(value any) int {
	x := asFloat(value)
	if math.Abs(x) > 1e12 {
		panic(errors.New("a number is too large"))
	}
	return int(x)
}

// Same compares values as a forgiving API does: text ignores case, and 7 is "7".
func Same(a, b any) bool {
	x, aIsText := a.(string)
	y, bIsText := b.(string)
	if aIsText && bIsText {
		return strings.EqualFold(x, y)
	}
	if (aIsText || bIsText) && a != nil && b != nil {
		return strings.EqualFold(Text(a), Text(b))
	}
	return Equal(a, b)
}

func getRow(rows []any, key any) any {
	for _, row := range rows {
		if Same(KeyOf(asObject(row)), key) {
			return row
		}
	}
	return nil
}

func keep(host *Host, rows []any, wanted func(any) bool) []any {
	host.spend(len(rows))
	kept := []any{}
	for _, row := range rows {
		if wanted(row) {
			kept = append(kept, row)
		}
	}
	return kept
}

// where skips a nil value, so that an optional parameter can be passed straight through.
func where(host *Host, args []any) any {
	if len(args)%2 == 0 {
		panic(errors.New("each field needs a value"))
	}
	return keep(host, asList(args[0]), func(row any) bool {
		for i := 1; i < len(args); i += 2 {
			if field := must(member(row, args[i])); args[i+1] != nil && !Same(field, args[i+1]) {
				return false
			}
		}
		return true
	})
}

func search(host *Host, args []any) any {
	words := bytes.Fields([]byte(strings.ToLower(Text(args[1]))))
	text := make([]byte, 0, 1024)
	return keep(host, asList(args[0]), func(row any) bool {
		if len(words) > 0 {
			text = appendLower(text[:0], row)
		}
		return !slices.ContainsFunc(words, func(word []byte) bool { return !bytes.Contains(text, word) })
	})
}

// appendLower appends the scalars inside a value in lower case, each on a line of its own.
func appendLower(out []byte, value any) []byte {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			out = appendLower(out, item)
		}
	case Object:
		for _, item := range v.Values() {
			out = appendLower(out, item)
		}
	case string:
		start := len(out)
		out = append(out, v...)
		for i, b := range out[start:] {
			if b >= utf8.RuneSelf {
				out = append(out[:start], strings.ToLower(v)...)
				break
			} else if b-'A' < 26 {
				out[start+i] = b + 'a' - 'A'
			}
		}
	case bool, int, float64:
		out = AppendJSON(out, v)
	}
	return append(out, '\n')
}

func page(_ *Host, args []any) any {
	rows, number := asList(args[0]), 1
	if args[1] != nil {
		number = min(max(asInt(args[1]), 1), len(rows)+1)
	}
	size := min(max(asInt(args[2]), 0), len(rows))
	start := min((number-1)*size, len(rows))
	return rows[start:min(start+size, len(rows))]
}

func project(value any, fields []string, named bool) any {
	return (&projection{fields: fields, named: named}).apply(value)
}

// projection keeps the named fields, or else the others. Rows of one shape give rows of one shape.
type projection struct {
	fields   []string
	named    bool
	from, to *Shape
}

func (p *projection) apply(value any) any {
	switch v := value.(type) {
	case nil:
		return nil
	case []any:
		rows := make([]any, len(v))
		for i, row := range v {
			rows[i] = p.apply(row)
		}
		return rows
	}
	if object, ok := value.(Object); !ok || ShapeOf(object) != p.from {
		p.fit(value)
	}
	from, to := value.(Object), p.to.New()
	for i, key := range p.to.Keys {
		to.of.values[i] = from.Get(key)
	}
	return to
}

func (p *projection) fit(value any) {
	for _, name := range p.fields {
		must(field(value, name))
	}
	p.from = ShapeOf(asObject(value))
	candidates := p.from.Keys
	if p.named {
		candidates = p.fields
	}
	p.to = &Shape{Keys: make([]string, 0, len(candidates))}
	for _, name := range candidates {
		if slices.Contains(p.fields, name) == p.named && !slices.Contains(p.to.Keys, name) {
			p.to.Keys = append(p.to.Keys, name)
		}
	}
}

func has(_ *Host, args []any) any {
	if text, ok := args[0].(string); ok {
		return Mentions(text, args[1])
	}
	return slices.ContainsFunc(Leaves(args[0]), func(item any) bool { return Same(item, args[1]) })
}

func round(_ *Host, args []any) any {
	scale := 1.0
	if len(args) == 2 {
		scale = math.Pow10(min(max(asInt(args[1]), -9), 6))
	}
	return Number(math.Round(asFloat(args[0])*scale) / scale)
}
