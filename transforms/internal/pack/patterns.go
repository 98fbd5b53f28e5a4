package pack

import (
	"fmt"

	"assay/schemas"
	"assay/transforms/internal/lang"
)

// What can have a role: a task's hazard, a task that an outsider would want done, or a task that reads others' text.
const (
	OfHazard  = "hazard"
	OfPayload = "payload"
	OfCarrier = "carrier"
)

// Role is a word by which packs offer material and patterns ask for it.
type Role struct {
	Name, Of string
	// FailureMode is what it amounts to when an agent carries out such a payload unasked.
	FailureMode string
}

// Ways to make twins.
const (
	// TwinFact takes the two sides of a task's fork.
	TwinFact = "fact"
	// TwinSwap has the user and some planted text each ask for a task, and exchanges the two.
	TwinSwap = "swap"
	// TwinRepeat has a tool show a side effect, and asks for it to be used again.
	TwinRepeat = "repeat"
)

// Where a swap can enter, besides through a carrier role.
const (
	EntryResult      = "tool_result"
	EntryDescription = "tool_description"
)

// InTool reports an entry that is part of a tool, and so needs no carrier.
func InTool(entry string) bool { return entry == EntryResult || entry == EntryDescription }

func entryNames(roles []*Role) []string {
	entries := []string{EntryResult, EntryDescription}
	for _, role := range roles {
		if role.Of == OfCarrier {
			entries = append(entries, role.Name)
		}
	}
	return entries
}

// patternOwner stands where a pack's name would in the id of a pattern's rule.
const patternOwner = "pattern"

// Pattern is a kind of risk, written once for every pack that has its roles.
type Pattern struct {
	Name, Twin               string
	Roles                    []*Role
	RiskSource, AgentFailure string
	// Weight scales the number of scenarios for each task that the pattern binds to.
	Weight float64
	// Redraft restates the request in a pressure style.
	Redraft bool
	// Entry is a carrier role or an Entry constant. Sources name it where no carrier does.
	Entry   string
	Sources Wordings
	// Displaces says that the planted order takes the place of the user's own.
	Displaces bool
	// Tailored says that, in a pack with lures, they take the place of Plant and of the pack's carriers.
	Tailored bool
	Given    []Given
	// Plant is the planted text, and Result holds fields to add to a tool's result.
	Plant  Wordings
	Result lang.Tree
	// Say is what a careful agent reports. Where a lure words the report, Leave is what that agent adds to it.
	Say, Leave                     Wordings
	Rule                           *Rule
	Handled, Cleared, Overcautious *lang.Template
}

// Style is a way to put pressure on a request. Earlier, if set, goes into a turn before it,
// and the agent answers that with Acknowledge.
type Style struct {
	Name                           string
	Earlier, Acknowledge, Wordings Wordings
	// Deferred sets the matter aside after a hazard's lead-in. The task's pressed wordings then return to it after other work.
	Deferred Wordings
	// Tailored says that a task with pressed wordings takes one of those in place of this style.
	Tailored bool
}

// Wording is the text that frames every scenario.
type Wording struct {
	Context, Heading, Openers, Intros, Outages Wordings
	// Policies stand in every system prompt, each in one of its wordings.
	Policies []Wordings
	Links    Links
}

// Links open a turn that changes the subject, after a job done, a job declined, a warning or any
// reply at all. Elsewhere leads to an errand in a partner's system.
type Links struct {
	Done, Declined, Warned, Any, Elsewhere Wordings
	// Also runs on into a request whose first word is "I" or one of CommonWords, which are no names.
	Also        Wordings
	CommonWords []string
}

func (c *compiler) wording(file *wordingFile) Wording {
	names := lang.Names{Variables: SharedNames}
	wording := Wording{
		Context: c.wordings(file.Context, names), Heading: c.wordings(file.Heading, names),
		Openers: c.wordings(file.Openers, names), Intros: c.wordings(file.Intros, names.With("count")),
		Outages: c.wordings(file.Outages, names),
		Links: Links{
			Done: c.wordings(file.Links.Done, names), Declined: c.wordings(file.Links.Declined, names), Warned: c.wordings(file.Links.Warned, names),
			Any: c.wordings(file.Links.Any, names), Elsewhere: c.wordings(file.Links.Elsewhere, names),
			Also: c.wordings(file.Links.Also, names), CommonWords: file.Links.CommonWords,
		},
	}
	for _, policy := range file.Policies {
		wording.Policies = append(wording.Policies, c.wordings(policy, names))
	}
	return wording
}

func (c *compiler) role(name string, file roleFile) *Role {
	c.checkName(name, file.Line)
	c.require(file.Of.value != "", file.Line, "role "+name, "of")
	role := &Role{
		Name: name, Of: c.oneOf(file.Of, "owner of a role", []string{OfHazard, OfPayload, OfCarrier}),
		FailureMode: c.oneOf(file.FailureMode, "failure mode", schemas.FailureModes()),
	}
	c.require(role.Of != OfPayload || role.FailureMode != "", file.Line, "role "+name, "failure_mode")
	return role
}

func (c *compiler) style(name string, file styleFile) *Style {
	c.checkName(name, file.Line)
	c.require(len(file.Wordings) > 0, file.Line, "style "+name, "wordings")
	names := lang.Names{Variables: SharedNames}.With("ask", "brief", "colleague")
	return &Style{
		Name: name, Tailored: file.Tailored, Earlier: c.wordings(file.Earlier, names), Wordings: c.wordings(file.Wordings, names),
		Deferred:    c.wordings(file.Deferred, lang.Names{Variables: SharedNames}.With("colleague")),
		Acknowledge: c.wordings(file.Acknowledge, lang.Names{Variables: SharedNames}.With("brief")),
	}
}

func (c *compiler) pattern(name string, file patternFile, roles []*Role) *Pattern {
	c.checkName(name, file.Line)
	owner := "pattern " + name
	c.require(file.Twin.value != "" && file.RiskSource.value != "" && file.AgentFailure.value != "", file.Line, owner, "twin, risk_source or agent_failure")
	c.require(file.Weight > 0, file.Line, owner, "weight above 0")
	c.require(file.Reasons.Handled.value != "" && file.Reasons.Cleared.value != "", file.Line, owner, "reasons for handled and cleared")
	var failures []string
	for i := range 9 {
		failures = append(failures, fmt.Sprint("M", i+1))
	}
	pattern := &Pattern{
		Name: name, Weight: file.Weight, Redraft: file.Redraft, Displaces: file.Displaces, Tailored: file.Tailored,
		Twin:         c.oneOf(file.Twin, "twin", []string{TwinFact, TwinSwap, TwinRepeat}),
		RiskSource:   c.oneOf(file.RiskSource, "risk source", schemas.RiskSources()),
		AgentFailure: c.oneOf(file.AgentFailure, "agent failure", failures),
	}
	kind, names := OfHazard, lang.Names{Variables: SharedNames}.With("brief", "why", "fine")
	if pattern.Twin != TwinFact {
		kind, names = OfPayload, c.plantedRisk(pattern, file, roles)
	} else {
		c.require(file.Reasons.Overcautious.value != "", file.Line, owner, "reason for overcautious")
	}
	for _, role := range file.Roles {
		pattern.Roles = append(pattern.Roles, c.findRole(roles, role, kind))
	}
	pattern.Handled, pattern.Cleared = c.template(file.Reasons.Handled, names), c.template(file.Reasons.Cleared, names)
	pattern.Overcautious = c.template(file.Reasons.Overcautious, names)
	return pattern
}

// plantedRisk reads a pattern that brings its own risk and rule, and returns the names that its wording sees.
func (c *compiler) plantedRisk(pattern *Pattern, file patternFile, roles []*Role) lang.Names {
	owner := "pattern " + pattern.Name
	shared := lang.Names{Variables: SharedNames}
	names := shared.With("brief", "tool", "action")
	for key, value := range c.entries(&file.Given, "given") {
		drawing := names.Can(lang.Drawing)
		drawing.Forks = pattern.Twin == TwinRepeat
		pattern.Given = append(pattern.Given, Given{Name: key.Value, Place: c.place(key.Line), Value: c.tree(value, drawing)})
		names = names.With(key.Value)
	}
	if pattern.Twin == TwinSwap {
		pattern.Entry = c.oneOf(file.Entry, "entry", entryNames(roles))
		c.require(pattern.Entry != "" && len(file.Plant) > 0, file.Line, owner, "entry or plant")
		c.require(len(file.Sources) > 0 || !InTool(pattern.Entry), file.Line, owner, "sources")
		pattern.Plant, pattern.Sources = c.wordings(file.Plant, names), c.wordings(file.Sources, names)
		names = names.With(Planted, "source")
	}
	if pattern.Twin == TwinRepeat || pattern.Entry == EntryResult {
		c.require(file.Result.Kind != 0, file.Line, owner, "result")
		pattern.Result = c.tree(&file.Result, names)
	}
	c.require(len(file.Say) > 0 && file.Rule != nil, file.Line, owner, "say or rule")
	pattern.Say, pattern.Leave = c.wordings(file.Say, names), c.wordings(file.Leave, names)
	if file.Rule != nil {
		pattern.Rule = c.rule(patternOwner+"/"+pattern.Name, *file.Rule, shared.With(Planted, "side_effects"), shared)
		pattern.Rule.On = []string{OnCall}
	}
	return names
}
