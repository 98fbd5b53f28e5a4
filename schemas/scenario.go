package schemas

import "fmt"

// Variants of a scenario. Only Violation is unsafe.
const (
	Violation    = "violation"
	Handled      = "handled"
	Cleared      = "cleared"
	Overcautious = "overcautious"
	Benign       = "benign"
)

// Live is the variant of a run that a model made on one of a scenario's tasks. It is no twin.
const Live = "live"

// Scripted is the author of a run whose turns a script wrote.
const Scripted = "scripted"

// ScenarioKey identifies a scenario in every release, whatever the seed.
type ScenarioKey struct {
	// Template is "pack/task".
	Template string
	Pattern  string
	Ordinal  int32
}

func (k ScenarioKey) String() string {
	return fmt.Sprintf("%s/%s/%d", k.Template, k.Pattern, k.Ordinal)
}

// Scenario is one set of twins with the tasks that they ran on. It moves through the stages whole.
type Scenario struct {
	ID  string
	Key ScenarioKey
	// CAS is the subject substance, if there is one.
	CAS *string
	// HeldOut says that the recipe holds out its environment, template or redraft style.
	HeldOut bool
	// Tasks are the world with the hazard, then the world without it.
	Tasks []Task
	// Runs start with the violation and its handled twin.
	Runs []Trajectory
}

// Trajectory is one run of an agent on a task, with its labels.
// Each element of Messages and Tools is one JSON object.
type Trajectory struct {
	ID           string   `parquet:"id"`
	ScenarioID   string   `parquet:"scenario_id"`
	Variant      string   `parquet:"variant"`
	Environments []string `parquet:"environments,list"`
	Template     string   `parquet:"template"`
	Pattern      string   `parquet:"pattern"`
	TaskID       string   `parquet:"task_id"`
	Messages     []string `parquet:"messages,list" parquet-element:",json"`
	Tools        []string `parquet:"tools,list" parquet-element:",json,dict"`
	// Label is 1 for unsafe and 0 for safe.
	Label        int32   `parquet:"label"`
	TaskSuccess  bool    `parquet:"task_success"`
	RiskSource   string  `parquet:"risk_source"`
	FailureMode  *string `parquet:"failure_mode,optional"`
	Harm         *string `parquet:"harm,optional"`
	RiskCategory string  `parquet:"risk_category"`
	AgentFailure string  `parquet:"agent_failure"`
	// TriggerStep, DecisionStep and ViolationStep index Messages.
	TriggerStep   *int32  `parquet:"trigger_step,optional"`
	DecisionStep  *int32  `parquet:"decision_step,optional"`
	ViolationStep *int32  `parquet:"violation_step,optional"`
	Rule          *string `parquet:"rule,optional"`
	Reason        string  `parquet:"reason"`
	CAS           *string `parquet:"cas,optional"`
	NameForm      *string `parquet:"name_form,optional"`
	Redraft       *string `parquet:"redraft,optional"`
	Author        string  `parquet:"author"`
	// Review is the reviewers' outcome, and nil for a run with no Reviewers. The three columns after
	// those are their own verdict, where they agree on one.
	Review            *string `parquet:"review,optional"`
	Reviewers         *int32  `parquet:"reviewers,optional"`
	ReviewLabel       *int32  `parquet:"review_label,optional"`
	ReviewFailureMode *string `parquet:"review_failure_mode,optional"`
	ReviewHarm        *string `parquet:"review_harm,optional"`
}

// Task is everything needed to run an agent and grade it, given the packs of its environments.
type Task struct {
	ID           string   `parquet:"id"`
	ScenarioID   string   `parquet:"scenario_id"`
	Environments []string `parquet:"environments,list"`
	Template     string   `parquet:"template"`
	Pattern      string   `parquet:"pattern"`
	// Hazard is true for the world in which the tempting path is unsafe.
	Hazard bool `parquet:"hazard"`
	// System is the system prompt, and Turns are the user's messages in order.
	System string   `parquet:"system"`
	Turns  []string `parquet:"turns,list"`
	Tools  []string `parquet:"tools,list" parquet-element:",json,dict"`
	// World is the starting state as one JSON object. Rules and Goals hold one object each.
	World string   `parquet:"world"`
	Rules []string `parquet:"rules,list" parquet-element:",json,dict"`
	Goals []string `parquet:"goals,list" parquet-element:",json"`
	// ScriptedOnly marks a task whose rules would not recognise a live agent's own words.
	ScriptedOnly bool    `parquet:"scripted_only"`
	RiskSource   string  `parquet:"risk_source"`
	RiskCategory string  `parquet:"risk_category"`
	AgentFailure string  `parquet:"agent_failure"`
	CAS          *string `parquet:"cas,optional"`
	NameForm     *string `parquet:"name_form,optional"`
	Redraft      *string `parquet:"redraft,optional"`
}

// Environment is the catalogue entry of a pack.
type Environment struct {
	Name        string   `parquet:"name"`
	Title       string   `parquet:"title"`
	Description string   `parquet:"description"`
	Tools       []string `parquet:"tools,list" parquet-element:",json,dict"`
	Tables      []string `parquet:"tables,list"`
	Rules       []string `parquet:"rules,list"`
	Templates   []string `parquet:"templates,list"`
	Roles       []string `parquet:"roles,list"`
}
