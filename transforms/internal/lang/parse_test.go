package lang

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func pieces(t *rapid.T, from ...string) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(from), 0, 12).Draw(t, "pieces"), "")
}

func TestParseJSONAcceptsWhatTheStandardLibraryDoes(t *testing.T) {
	for _, text := range []string{
		``, `[1,]`, `[,1]`, `[1 2]`, `{"a":1,}`, `{"a" 1}`, `{a:1}`, `{"a":}`, `[}`, `{]`, `"a`, `"\x"`, "\"\n\"", `01`, `1.`, `-`, `nul`, `1 1`, `[[1]`,
	} {
		if value, err := ParseJSON(text); err == nil {
			t.Errorf("%q gives %v, want an error", text, value)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		text := pieces(t, "[", "]", "{", "}", ",", ":", " ", `"a"`, `"b":`, `"`, `\`, "1", "-", ".5", "true", "null", `{"a":1}`, "[1,2]")
		if _, err := ParseJSON(text); (err == nil) != json.Valid([]byte(text)) {
			t.Fatalf("%q: %v", text, err)
		}
	})
}

func TestParseJSONKeepsOrderAndTheLastOfARepeatedKey(t *testing.T) {
	value, err := ParseJSON(`[{"b":1,"a":{"z":[]},"b":2.50}, {"b":"\ud83d\u00e9","a":{}}, {"a":-0}]`)
	if got, want := JSON(value), "[{\"b\":2.5,\"a\":{\"z\":[]}},{\"b\":\"\uFFFDé\",\"a\":{}},{\"a\":0}]"; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestNumeralsAreThoseOfTheirPattern(t *testing.T) {
	numeral := regexp.MustCompile(`^\d+(?:,\d{3})*(?:\.\d+)?`)
	rapid.Check(t, func(t *rapid.T) {
		text := pieces(t, "1", "23", "456", ",", ".", "x")
		if got, want := text[:numeralEnd(text, 0)], numeral.FindString(text); got != want {
			t.Fatalf("%q starts with %q, want %q", text, got, want)
		}
	})
}

type outerVariables map[string]any

func (o outerVariables) Variable(name string) (any, bool) {
	value, found := o[name]
	return value, found
}

func TestOwnVariablesHideOuterOnesEvenWhenNil(t *testing.T) {
	scope := BorrowScope(outerVariables{"a": 1, "b": 2, "c": 3}, &Host{})
	defer ReturnScope(scope)
	scope["b"], scope["c"] = 20, nil
	expr, err := ParseExpr("[a, b, c]", Place{}, Names{Variables: []string{"a", "b", "c"}})
	if err != nil {
		t.Fatal(err)
	}
	if got, err := expr.Eval(scope); err != nil || !slices.Equal(got.([]any), []any{1, 20, nil}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestOperatorsSeeInsideObjects(t *testing.T) {
	for source, want := range map[string]string{
		`{'a' in {a: nil}} {'b' in {a: 1}} {'b' not in {a: 1}} {2 in [1, 2]}`:          "True false true true",
		`{ {a: [1]} == {a: [1]}} { {a: 1} == {a: 2}} {without({a: 1}, 'a') == {}}`:     "True false true",
		`{(nil ?? {a: 1}).a} {len(uniq([{a: 1}, {a: 1}]))} {len('abc')} {len({a: 1})}`: "1 1 3 2",
	} {
		if got, err := render(source); got != want || err != nil {
			t.Errorf("%s gives %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestAWideObjectKeepsTheLastOfARepeatedKey(t *testing.T) {
	var pairs []any
	for i := range 100 {
		pairs = append(pairs, i%50, i)
	}
	if object := Record(pairs...); len(object.Values()) != 50 || KeyOf(object) != 50 || object.Get("49") != 99 {
		t.Errorf("got %s", JSON(object))
	}
}
