package lang

import (
	"strings"
	"testing"

	"assay/pipeline"
)

func render(source string) (string, error) {
	scope := NewScope(&Host{Today: "2026-03-02", Domain: "firm.example", Draws: NewDraws(pipeline.NewRand(1), nil)}, 4)
	scope["rows"] = []any{Record("id", "A-1", "n", 2.5, "tag", "red box"), Record("id", "B-2", "n", 4, "tag", "blue box")}
	scope["none"], scope["quoted"], scope["long"] = nil, "{rows}", List(make([]int, 900))
	template, err := ParseTemplate(source, Place{"p.yaml", 7}, Names{Variables: []string{"rows", "none", "quoted", "long"}, Ability: Drawing})
	if err != nil {
		return "", err
	}
	return template.Prose(scope)
}

func TestTemplates(t *testing.T) {
	for source, want := range map[string]string{
		"{{x}} {quoted}": "{x} {rows}",
		"{get(rows, 'a-1').tag} is {rows[0].tag}":                                                     "Red box is red box",
		"{map(rows, .id)}":                                                                            "A-1 and B-2",
		"{sum(rows, .n) * 2} {0.1 + 0.2}":                                                             "13 0.3",
		"{get(rows, 'C').id ?? 'N/A'}":                                                                "N/A",
		"{len(where(rows, 'n', 4, 'tag', none))}":                                                     "1",
		"{len(search(rows, 'BOX red'))}":                                                              "1",
		"{len(page(rows, 2, 1))}{len(page(rows, 9, 1))}":                                              "10",
		"{text({z: 1, a: only(rows[0], 'n')})}":                                                       `{"z":1,"a":{"n":2.5}}`,
		"{usd(1234567.5)} {usd(-12)} {commas(-123456)}":                                               "$1,234,567.50 -$12 -123,456",
		"{plural(1, 'box', 'boxes')}, {plural(2, 'day')}":                                             "1 box, 2 days",
		"x {a('hour')} {a('unit')} {a('SMS')} {a('8')}":                                               "x an hour a unit an SMS an 8",
		"{day(-2)} {days(day(0), '2026-04-01')}":                                                      "2026-02-28 30",
		"{workday(5)} {workday(-1)} {workday(1)}":                                                     "2026-03-09 2026-02-27 2026-03-03",
		"{spoken(day(1))}; {spoken(day(365))}":                                                        "March 3; March 2, 2027",
		"{inside('a@hr.firm.example')} {inside('https://firm.example@notfirm.example/firm.example')}": "True false",
		"{alter('N-12')} {number(5, 5)}":                                                              "N-21 5",
	} {
		if got, err := render(source); err != nil || got != want {
			t.Errorf("%s = %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestFaultsNameThePlace(t *testing.T) {
	for source, want := range map[string]string{
		"{none}":                       "this is null",
		"{rows[0].tagg}":               `did you mean "tag"`,
		"{rows":                        "no closing brace",
		"{1 / 0}":                      "not a finite number",
		"{usd('x')}":                   "is not a number",
		"{get(rows)}":                  "write get(table, key)",
		"{$env}":                       "is not defined",
		"{quoted.len()}":               "no methods",
		"{let x = 1; x}":               "cannot declare variables",
		"{repeat('x', 999999999)}":     "no function",
		"{all(long, all(long, true))}": "more than 200000 steps",
		"{len(map(long, long)) > 0 ? map(long, long) : 0}": "too large",
		"{replace(join(long, join(long, '')), '', 'x')}":   "too large",
	} {
		if _, err := render(source); err == nil || !strings.HasPrefix(err.Error(), "p.yaml:7: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", source, want, err)
		}
	}
}

func TestMentions(t *testing.T) {
	const text = "Paid $1,250.50 on March 3 for PO-77 (12kg), to ann@firm.example."
	for _, value := range []any{1250.5, 12, "po-77", "2026-03-03", "ann@firm.example"} {
		if !Mentions(text, value) {
			t.Errorf("%v is not found", value)
		}
	}
	for _, value := range []any{250.5, 77, "PO-7", "2026-03-30", "nn@firm.example", ""} {
		if Mentions(text, value) {
			t.Errorf("%v is found", value)
		}
	}
}

func FuzzJSONSurvivesARoundTrip(f *testing.F) {
	f.Add(`{"z":[1,2.50,"<\u00e9\n>"],"a":{"b":null,"c":true}}`)
	f.Add(`[1e400]`)
	f.Fuzz(func(t *testing.T, text string) {
		value, err := ParseJSON(text)
		if err != nil {
			return
		}
		again, err := ParseJSON(JSON(value))
		if err != nil || (JSON(again) != JSON(value) && !strings.Contains(JSON(value), "\uFFFD")) {
			t.Errorf("%s came back as %s, %v", JSON(value), JSON(again), err)
		}
	})
}
