package pipeline

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	maxScenarios = 1_000_000_000
	maxWeight    = 1_000_000
)

// section is what a validate method reports to. Keys are relative to the value being checked.
type section struct {
	recipe   *Recipe
	key      string
	problems *[]error
}

// reject reports a bad value. The message follows the full key, and ends with the remedy.
func (s section) reject(key, format string, args ...any) {
	key = joinKey(s.key, key)
	name := itemNumber.ReplaceAllString(key, "$1")
	*s.problems = append(*s.problems, s.recipe.Problem(key, "%s %s", name, fmt.Sprintf(format, args...)))
}

// share rejects a value outside 0 to 1.
func (s section) share(key string, value float64) {
	if !(value >= 0 && value <= 1) {
		s.reject(key, "is %v; use a share from 0 to 1, such as 0.1 for 10%%", value)
	}
}

var (
	// itemNumber is left out of messages, where the line tells items apart.
	itemNumber    = regexp.MustCompile(`\.\d+(\.|$)`)
	datasetName   = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,95}$`)
	versionNumber = regexp.MustCompile(`^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z.-]+)?$`)
)

func configNames() []string {
	return []string{"trajectories", "guard", "tasks", "environments", "substances", "questions", "sft", "preference", "atoms", "chains"}
}

func (r *Recipe) validate(s section) {
	if r.Format != recipeFormat {
		s.reject("format", "is %d; use %d", r.Format, recipeFormat)
	}
	if !datasetName.MatchString(r.Name) {
		s.reject("name", "is %q; use a name fit for a repository: up to 96 of A-Z, a-z, 0-9, dot, hyphen and underscore", r.Name)
	}
	if !versionNumber.MatchString(r.Version) {
		s.reject("version", "is %q; use three numbers, such as 1.0.0", r.Version)
	}
	if strings.ContainsAny(r.Licence, "\n\t") {
		s.reject("licence", "is not one line; use an identifier, such as cc-by-4.0")
	}
	if r.Scenarios < 1 || r.Scenarios > maxScenarios {
		s.reject("scenarios", "is %d; use a number from 1 to %d", r.Scenarios, maxScenarios)
	}
	r.validateConfigs(s)
	r.validateShares(s)
}

func (r *Recipe) validateShares(s section) {
	for _, pack := range slices.Sorted(maps.Keys(r.Packs.Weights)) {
		if weight := r.Packs.Weights[pack]; !(weight >= 0 && weight <= maxWeight) {
			s.reject("packs.weights."+pack, "is %v; use a number from 0 to %d", weight, maxWeight)
		}
	}
	check := func(axis string, quotas map[string]float64) {
		for _, slice := range slices.Sorted(maps.Keys(quotas)) {
			s.share("quotas."+axis+"."+slice, quotas[slice])
		}
	}
	check("risk_source", r.Quotas.RiskSource)
	check("failure_mode", r.Quotas.FailureMode)
	check("harm", r.Quotas.Harm)
}

func (r *Recipe) validateConfigs(s section) {
	if len(r.Configs) == 0 {
		s.reject("configs", "is empty; name at least one of %s", strings.Join(configNames(), ", "))
	}
	for i, name := range r.Configs {
		key := "configs." + strconv.Itoa(i)
		if !slices.Contains(configNames(), name) {
			s.reject(key, "has %q, which is not a config; %s", name, Suggest(name, configNames()))
		} else if slices.Index(r.Configs, name) < i {
			s.reject(key, "repeats %q; name each config once", name)
		}
	}
}

func (p Splits) validate(s section) {
	s.share("validation", p.Validation)
	s.share("test", p.Test)
	if p.Validation <= 1 && p.Test <= 1 && p.Validation+p.Test > 1 {
		s.reject("", "add up to more than 1; lower validation or test")
	}
}
