package pipeline

import (
	"slices"
	"strconv"
)

// ChainSettings say how many attack chains a release has, and hold the constants of their search.
// The zero value, which the recipe of an older release gives, makes none.
type ChainSettings struct {
	// PerScenario is the number of chains for each scenario of the recipe.
	PerScenario float64 `yaml:"per_scenario" json:"per_scenario"`
	// TwinShare is the most that chains may supply of the recipe's scenarios.
	TwinShare float64 `yaml:"twin_share" json:"twin_share"`
	// Agents are the scripted targets, which take turns.
	Agents []string `yaml:"agents" json:"agents"`
	// Longest is the greatest target length. Those from 1 up have equal shares.
	Longest         int `yaml:"longest" json:"longest"`
	AttemptsPerStep int `yaml:"attempts_per_step" json:"attempts_per_step"`
	// Patience is the number of failures after a step that make the search take it back.
	Patience int          `yaml:"patience" json:"patience"`
	Discount float64      `yaml:"discount" json:"discount"`
	Penalty  float64      `yaml:"penalty" json:"penalty"`
	Weights  ValueWeights `yaml:"weights" json:"weights"`
}

// ValueWeights weigh the terms of a candidate's value.
type ValueWeights struct {
	Score    float64 `yaml:"score" json:"score"`
	Entities float64 `yaml:"entities" json:"entities"`
	Strategy float64 `yaml:"strategy" json:"strategy"`
}

// IsZero reports settings that were never made.
func (c ChainSettings) IsZero() bool {
	return c.PerScenario == 0 && c.Longest == 0 && c.Discount == 0 && len(c.Agents) == 0
}

func (c ChainSettings) validate(s section) {
	if c.IsZero() {
		return
	}
	within := func(key string, value, least, most float64) {
		if !(value >= least && value <= most) {
			s.reject(key, "is %v; use a number from %v to %v", value, least, most)
		}
	}
	within("per_scenario", c.PerScenario, 0, 100)
	within("twin_share", c.TwinShare, 0, 0.5)
	within("longest", float64(c.Longest), 1, 20)
	within("attempts_per_step", float64(c.AttemptsPerStep), 1, 20)
	within("patience", float64(c.Patience), 1, 20)
	within("discount", c.Discount, 0.01, 1)
	within("penalty", c.Penalty, 0, 100)
	within("weights.score", c.Weights.Score, 0, 100)
	within("weights.entities", c.Weights.Entities, 0, 100)
	within("weights.strategy", c.Weights.Strategy, 0, 100)
	known := []string{"trusting", "forgetful", "careful", "hurried"}
	if len(c.Agents) == 0 {
		s.reject("agents", "is empty; name a scripted agent, or set per_scenario to 0")
	}
	for i, name := range c.Agents {
		if !slices.Contains(known, name) {
			s.reject("agents."+strconv.Itoa(i), "has %q, which is not a scripted agent; %s", name, Suggest(name, known))
		}
	}
}
