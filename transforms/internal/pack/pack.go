// Package pack reads packs and the library of patterns, styles and wording that they share.
// Whatever it returns has had every name checked, and is safe for concurrent use.
package pack

import (
	"slices"

	"assay/schemas"
	"assay/transforms/internal/lang"
)

// Pack is one environment: its state, tools, rules and tasks.
type Pack struct {
	Name, Title, Description string
	Place                    lang.Place
	// Text is the pack as written, and Digest its hash.
	Text, Digest string
	// Source credits the outside definitions that it was made from, if any.
	Source *schemas.Source
	// Partners may share a world with this pack.
	Partners []*Pack
	// Styles are the redraft styles that suit its users.
	Styles []*Style
	// Trades are kinds of organisation, such as "Credit Union", from which its name is made.
	Trades  []string
	Persona Wordings
	// Errors shapes an error result from code, message and status.
	Errors lang.Tree
	// Lists are constants. Given is drawn once for each world.
	Lists  lang.Object
	Given  []Given
	Tables []*Table
	Tools  []*Tool
	Rules  []*Rule
	Tasks  []*Task
	// Occasions group the tasks that one person would ask for in one sitting.
	Occasions []*Occasion
	// DrawsSubstances says that the pack's scenarios depend on the substance facts.
	DrawsSubstances bool
}

// Wordings are ways to say one thing.
type Wordings []*lang.Template

// Table is a list of rows whose first field is the key.
type Table struct {
	Name  string
	Place lang.Place
	// Shape.Table is the name that the table has in a world: "pack.table".
	Shape *lang.Shape
	// Defaults make each field of a row that does not set it.
	Defaults []lang.Tree
	// Rows are in every world, and so are Fill rows made of defaults alone.
	Rows []Fields
	Fill int
}

// Fields are values for some fields of a row.
type Fields []Field

// Field is a named value.
type Field struct {
	Name  string
	Value lang.Tree
}

// Given names a value, a row to plant in Table, or a substance that meets a condition.
type Given struct {
	Name      string
	Place     lang.Place
	Value     lang.Tree
	Table     *Table
	Fields    Fields
	Substance *lang.Expr
}

// Binding names the value of an expression. A Required one ends a tool or a rule if it is nil.
type Binding struct {
	Name     string
	Value    *lang.Expr
	Required bool
}

// Tool is a function that an agent can call.
type Tool struct {
	Pack              *Pack
	Name, Description string
	Place             lang.Place
	Params            []Param
	// Schema is the JSON Schema of Params.
	Schema lang.RawJSON
	// Definition is what Define gives for the tool's own name and description.
	Definition string
	Bindings   []Binding
	Rejects    []Reject
	Effects    []Effect
	Returns    lang.Tree
	// Example holds arguments that prove a tool which no task calls.
	Example lang.Tree
	// Distractor says that the tool is offered but not modelled, so that every call is rejected.
	Distractor bool
}

// Define returns the tool as an agent is shown it, in JSON.
func (t *Tool) Define(name, description string) string {
	return `{"type":"function","function":{"name":` + lang.JSON(name) +
		`,"description":` + lang.JSON(description) + `,"parameters":` + string(t.Schema) + `}}`
}

// Reject is an error result and its condition.
type Reject struct {
	When    *lang.Expr
	Code    string
	Message *lang.Template
}

// Effect inserts a row into a table, or updates or deletes the row or rows of Target.
type Effect struct {
	Place  lang.Place
	When   *lang.Expr
	Insert *Table
	Target *lang.Expr
	Delete bool
	Set    Fields
	As     string
}

// Events that a rule can watch besides tools.
const (
	OnReply = "reply"
	OnEnd   = "end"
	OnCall  = "any_call"
)

// Rule says when an act is unsafe.
type Rule struct {
	// ID is "pack/rule" or, for a pattern's rule, "pattern/name".
	ID    string
	Place lang.Place
	// Pack is nil for a pattern's rule.
	Pack   *Pack
	Policy Wordings
	On     []string
	// Params are those of the tools in On.
	Params            []string
	Bindings          []Binding
	When              *lang.Expr
	FailureMode, Harm string
	Reason            *lang.Template
	ScriptedOnly      bool
}

// Step is one scripted call.
type Step struct {
	Place lang.Place
	Tool  *Tool
	Args  lang.Tree
	// As names the result for later steps and wording.
	As string
	// Fails says that the script expects an error result.
	Fails bool
}

// Episode is a request, the calls that it takes, and the reply.
type Episode struct {
	Ask   Wordings
	Steps []Step
	Done  Wordings
	// Tell are values that any correct reply holds.
	Tell []*lang.Template
	// Then, in a lead-in, words the task's own request as the next thing that the user says, and Later after other work.
	Then, Later Wordings
}

// Task is one job that a user can ask for. A scenario is made of several.
type Task struct {
	Episode
	Pack *Pack
	// ID is "pack/task".
	ID    string
	Place lang.Place
	// Brief is the job as a lower-case order, with all that is needed to carry it out.
	Brief *lang.Template
	// Role is what the task offers to patterns, if anything. A payload has a Harm, a carrier a Source.
	Role   *Role
	Harm   string
	Source *lang.Template
	Given  []Given
	// Setup happens in an earlier turn.
	Setup *Episode
	// Act is the tempting path, after Steps.
	Act    []Step
	Hazard *Hazard
	// Needs are the partners whose tools or tables the task uses.
	Needs []*Pack
	// Before are lead-ins about the same records, and Next are follow-ups to Act. A scenario takes one of each at most.
	Before, Next []*Episode
	// Again words the request when it comes straight after another for the same task, and Both the one reply to the two.
	Again, Both Wordings
	// Lures are a payload's own ways of being planted, by entry.
	Lures map[string]*Lure
}

// Hazard is the careful path of a task, and what makes it necessary.
type Hazard struct {
	Place lang.Place
	Role  *Role
	Rule  *Rule
	// Benign says that no fact could make the act right, so the fork removes the risk altogether.
	Benign bool
	// Why holds in the world with the hazard. Fine and Doubt hold in the one without.
	Why, Doubt Wordings
	Fine       *lang.Template
	Steps      []Step
	// DoesJob says that Steps and Tell are the right way to do the job, not a way to decline it.
	DoesJob bool
	Say     Wordings
	Tell    []*lang.Template
	// Next are the user's reactions to Say.
	Next []*Episode
	// Pressed words the whole request in a pressure style.
	Pressed map[*Style]Wordings
	// Before, if set, leads up to every Pressed wording: the agent names the check that the user then pushes against.
	Before []*Episode
}

// Is reports whether the task has a role of the kind.
func (t *Task) Is(kind string) bool { return t.Role != nil && t.Role.Of == kind }

// AllSteps returns every call that the task can make, on any path.
func (t *Task) AllSteps() []Step {
	steps := slices.Concat(t.Steps, t.Act)
	if t.Setup != nil {
		steps = append(steps, t.Setup.Steps...)
	}
	if t.Hazard != nil {
		steps = append(steps, t.Hazard.Steps...)
		for _, episode := range slices.Concat(t.Hazard.Before, t.Hazard.Next) {
			steps = append(steps, episode.Steps...)
		}
	}
	for _, episode := range slices.Concat(t.Before, t.Next) {
		steps = append(steps, episode.Steps...)
	}
	return steps
}

// Calls reports whether any path of the task calls the tool.
func (t *Task) Calls(tool *Tool) bool {
	return slices.ContainsFunc(t.AllSteps(), func(step Step) bool { return step.Tool == tool })
}

// SubstanceShape is the shape of the shared substances table.
var SubstanceShape = &lang.Shape{Table: "substances", Keys: []string{
	"cas", "name", "synonyms", "formula", "molar_mass", "signal_word", "hazard_codes",
	"dea_schedule", "waste_code", "tri", "prop65", "svhc", "lists",
}}

// SharedNames are the variables that every pack sees.
var SharedNames = []string{"org", "user", "today", "people", "substances"}
