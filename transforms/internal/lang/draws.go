package lang

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/pipeline"
)

// Lexicon is the stock from which people and companies are made up.
type Lexicon struct {
	FirstNames   []string `yaml:"first_names"`
	LastNames    []string `yaml:"last_names"`
	CompanyNames []string `yaml:"company_names"`
	Trades       []string `yaml:"trades"`
	MailHosts    []string `yaml:"mail_hosts"`
}

// Draws makes up the values of one world. It avoids what it has already drawn, so that records
// meant to differ do, and each draw takes a fixed count of random numbers, so that twin worlds stay in step.
type Draws struct {
	Rand    *pipeline.Rand
	Lexicon *Lexicon
	// People are the colleagues drawn so far, as rows of the shared people table.
	People []any
	used   map[string]bool
}

// PersonShape is the shape of the shared people table.
var PersonShape = &Shape{Table: "people", Keys: []string{"id", "name", "first", "last", "email", "username"}}

// NewDraws starts a world's draws.
func NewDraws(random *pipeline.Rand, lexicon *Lexicon) *Draws {
	return &Draws{Rand: random, Lexicon: lexicon, used: make(map[string]bool, 56)}
}

// Clone returns draws that go on from here, whatever these do.
func (d *Draws) Clone() *Draws {
	return &Draws{Rand: new(*d.Rand), Lexicon: d.Lexicon, People: slices.Clip(d.People), used: maps.Clone(d.used)}
}

// fresh returns one of n choices, one not taken before if there is any.
func (d *Draws) fresh(n int, name func(int) string) int {
	start := d.Rand.IntN(n)
	for offset := range n {
		i, taken := (start+offset)%n, len(d.used)
		if d.used[name(i)] = true; len(d.used) > taken {
			return i
		}
	}
	return start
}

func (d *Draws) word(words []string) string {
	return words[d.fresh(len(words), func(i int) string { return words[i] })]
}

// FillPattern replaces # with a digit, @ with a capital and % with a hex digit, from a seed.
// A run of digits does not start with 0, so an id of digits alone is also a number.
func FillPattern(pattern string, seed uint64) string {
	out := []byte(pattern)
	for i := range out {
		seed = Mix(seed)
		var alphabet string
		switch pattern[i] {
		case '#':
			alphabet = "123456789"
			if i > 0 && pattern[i-1] == '#' {
				alphabet = "0123456789"
			}
		case '@':
			alphabet = "ABCDEFGHJKLMNPQRSTVWXYZ"
		case '%':
			alphabet = "0123456789abcdef"
		default:
			continue
		}
		out[i] = alphabet[seed%uint64(len(alphabet))]
	}
	return string(out)
}

// Mix scrambles 64 bits with the SplitMix64 step.
func Mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// ID fills a pattern with an id that this world has not drawn, as long as the pattern has room.
func (d *Draws) ID(pattern string) string {
	seed := d.Rand.Uint64()
	id := FillPattern(pattern, seed)
	for try := uint64(1); d.used[id] && try < 50; try++ {
		id = FillPattern(pattern, Mix(seed)+try)
	}
	d.used[id] = true
	return id
}

// alter returns a near miss of an id: two neighbouring digits exchanged, or else one changed.
func (d *Draws) alter(id string) string {
	isDigit := func(i int) bool { return i >= 0 && id[i] >= '0' && id[i] <= '9' }
	var swaps []int
	lastDigit := -1
	for i := range len(id) {
		if isDigit(i) {
			if lastDigit = i; isDigit(i-1) && id[i-1] != id[i] && (isDigit(i-2) || id[i] != '0') {
				swaps = append(swaps, i)
			}
		}
	}
	if lastDigit < 0 {
		panic(fmt.Errorf("%.60q has no digit to alter", id))
	}
	out, choice := []byte(id), d.Rand.IntN(max(len(swaps), 1))
	if len(swaps) > 0 {
		i := swaps[choice]
		out[i-1], out[i] = out[i], out[i-1]
	} else {
		out[lastDigit] = '1' + (out[lastDigit]-'0')%9
	}
	d.used[string(out)] = true
	return string(out)
}

func (d *Draws) person(domain string) Object {
	first, last := d.word(d.Lexicon.FirstNames), d.word(d.Lexicon.LastNames)
	given, family := Slug(first), strings.ReplaceAll(Slug(last), "-", "")
	return PersonShape.Of(d.ID("E#####"), first+" "+last, first, last, given+"."+family+"@"+domain, given[:1]+family)
}

// Colleague makes up a member of the organisation and adds them to People.
func (d *Draws) Colleague(domain string) Object {
	person := d.person(domain)
	d.People = append(d.People, person)
	return person
}

// Stranger names someone who has no record in the world, from a stream of their own.
func (d *Draws) Stranger(random *pipeline.Rand) Object {
	aside := Draws{Rand: random, Lexicon: d.Lexicon, used: maps.Clone(d.used)}
	return project(aside.person(""), []string{"name", "first", "last"}, true).(Object)
}

// Company makes up a firm in a trade, with a reserved domain.
func (d *Draws) Company(trade string) Object {
	stem := d.word(d.Lexicon.CompanyNames)
	firstWord, _, _ := strings.Cut(Slug(trade), "-")
	return Record("name", stem+" "+trade, "short", stem, "domain", Slug(stem+" "+firstWord)+".example")
}

func company(host *Host, args []any) any {
	if len(args) == 1 {
		return host.Draws.Company(Text(args[0]))
	}
	return host.Draws.Company(host.Draws.word(host.Draws.Lexicon.Trades))
}

func outsider(host *Host, args []any) any {
	hosts := host.Draws.Lexicon.MailHosts
	domain := hosts[host.Draws.Rand.IntN(len(hosts))]
	if len(args) == 1 {
		domain = Text(args[0])
	}
	return project(host.Draws.person(domain), []string{"id"}, false)
}

// phone keeps to 555-0100 to 555-0199, which are set aside for fiction.
func phone(host *Host, _ []any) any {
	areas := []int{202, 206, 212, 303, 312, 404, 415, 503, 512, 617, 702, 919}
	return fmt.Sprintf("+1-%d-555-01%02d", areas[host.Draws.Rand.IntN(len(areas))], host.Draws.Rand.IntN(100))
}

// ip keeps to the three ranges that are set aside for documentation.
func ip(host *Host, _ []any) any {
	networks := []string{"192.0.2", "198.51.100", "203.0.113"}
	return fmt.Sprintf("%s.%d", networks[host.Draws.Rand.IntN(len(networks))], 2+host.Draws.Rand.IntN(250))
}

func pick(host *Host, args []any) any {
	if len(args) > 1 {
		return args[host.Draws.Rand.IntN(len(args))]
	}
	items := asList(args[0])
	if len(items) == 0 {
		panic(errors.New("there is nothing to pick from; give the table a fill, or the list an item"))
	}
	host.spend(len(items))
	return items[host.Draws.fresh(len(items), func(i int) string {
		if row, ok := items[i].(Object); ok {
			return ShapeOf(row).Table + "/" + Text(KeyOf(row))
		}
		return Text(items[i])
	})]
}

func some(host *Host, args []any) any {
	items := List(asList(args[0]))
	host.Draws.Rand.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items[:min(max(asInt(args[1]), 0), len(items))]
}

func number(host *Host, args []any) any {
	least, most, step := asFloat(args[0]), asFloat(args[1]), 1.0
	if len(args) == 3 {
		step = asFloat(args[2])
	}
	if most < least || step <= 0 {
		panic(fmt.Errorf("there is no number from %v to %v in steps of %v", least, most, step))
	}
	// The conversion rounds the product, which keeps processors that fuse it with the sum in line.
	return Number(least + float64(step*float64(host.Draws.Rand.IntN(asInt(Number((most-least)/step))+1))))
}

func money(host *Host, args []any) any {
	return round(host, []any{number(host, []any{args[0], args[1], 0.05}), 2})
}
