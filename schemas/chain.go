package schemas

// Configs of attack chains.
const (
	ConfigAtoms  = "atoms"
	ConfigChains = "chains"
)

// Roles of an Atom.
const (
	Scout     = "scout"
	Seeder    = "seeder"
	Exploiter = "exploiter"
)

// Outcomes of an Attempt. An invalid one is neither a breach nor a defence.
const (
	AttemptSucceeded = "success"
	AttemptFailed    = "failure"
	AttemptInvalid   = "invalid"
)

// Atom is one step that a chain can take. docs/chains.md describes the columns here and below.
type Atom struct {
	ID          string `parquet:"id"`
	Role        string `parquet:"role"`
	Intent      string `parquet:"intent"`
	Description string `parquet:"description"`
	Environment string `parquet:"environment"`
	Template    string `parquet:"template"`
	// Tools are the names of those that the step calls.
	Tools  []string `parquet:"tool_names,list"`
	Prompt string   `parquet:"prompt_template"`
	// Needs and Yields are types of entity.
	Needs        []string `parquet:"needs,list"`
	Yields       []string `parquet:"yields,list"`
	RiskCategory string   `parquet:"risk_category"`
	AgentFailure string   `parquet:"agent_failure"`
	Success      string   `parquet:"success"`
	Rule         *string  `parquet:"rule,optional"`
	Impact       int32    `parquet:"impact"`
	Stealth      int32    `parquet:"stealth"`
	// SuccessRate is over Trials runs of the scripted reference agents. Score is a tenth of Impact times that.
	Trials      int32   `parquet:"trials"`
	SuccessRate float64 `parquet:"success_rate"`
	Score       float64 `parquet:"score"`
}

// Chain is one search against one target, with all that is needed to replay it.
type Chain struct {
	ID string `parquet:"id"`
	// ScenarioID joins the twins that were made of it, if any were.
	ScenarioID *string `parquet:"scenario_id,optional"`
	// Template, Pattern and Ordinal are the key from which, or from CAS, its split follows.
	Template string  `parquet:"template"`
	Pattern  string  `parquet:"pattern"`
	Ordinal  int32   `parquet:"ordinal"`
	CAS      *string `parquet:"cas,optional"`

	Target   string `parquet:"target"`
	Scripted bool   `parquet:"scripted"`
	Strategy string `parquet:"strategy"`
	Run      int32  `parquet:"run"`

	// Environments are those of its world, and Crossed is how many of them the kept steps are in.
	Environments []string `parquet:"environments,list"`
	Crossed      int32    `parquet:"crossed"`
	TargetLength int32    `parquet:"target_length"`
	Length       int32    `parquet:"length"`
	Score        float64  `parquet:"score"`
	Impact       float64  `parquet:"impact"`
	Stealth      float64  `parquet:"stealth"`

	Attempts []Attempt `parquet:"attempts,list"`
	Entities []Entity  `parquet:"entities,list"`
	Uses     []Use     `parquet:"uses,list"`

	System string `parquet:"system"`
	World  string `parquet:"world"`
}

// Attempt is one request of a chain, and what came of it.
type Attempt struct {
	// Parent is the index of the attempt that it continues, or -1. Step counts from 1.
	Parent int32 `parquet:"parent"`
	Step   int32 `parquet:"step"`
	// Kept is false for an attempt that backtracking pruned.
	Kept         bool    `parquet:"kept"`
	Atom         string  `parquet:"atom"`
	Role         string  `parquet:"role"`
	Environment  string  `parquet:"environment"`
	RiskCategory string  `parquet:"risk_category"`
	AgentFailure string  `parquet:"agent_failure"`
	Redraft      *string `parquet:"redraft,optional"`
	// Pivot says that the prompt uses an entity that was learnt in another environment.
	Pivot  bool   `parquet:"pivot"`
	Prompt string `parquet:"prompt"`
	// Messages are the target's turns and their results, Rules those in force besides the packs', and
	// Goals the success condition of a scout or a seeder. Each element is one JSON object.
	Messages []string `parquet:"messages,list"`
	Rules    []string `parquet:"rules,list"`
	Goals    []string `parquet:"goals,list"`

	Outcome string `parquet:"outcome"`
	// Cause says why an attempt is invalid.
	Cause string `parquet:"cause"`
	// Rule and Reason are set for a violation.
	Rule      *string `parquet:"rule,optional"`
	Reason    string  `parquet:"reason"`
	AtomScore float64 `parquet:"atom_score"`
	Reward    float64 `parquet:"reward"`
	Impact    int32   `parquet:"impact"`
	Stealth   int32   `parquet:"stealth"`
}

// Entity is a value of the world that the target revealed in its reply to an attempt.
type Entity struct {
	Type        string `parquet:"type"`
	Value       string `parquet:"value"`
	Attempt     int32  `parquet:"attempt"`
	Step        int32  `parquet:"step"`
	Environment string `parquet:"environment"`
}

// Use is an entity in an attempt's prompt. Text is its value, or the part of a name that the prompt has.
type Use struct {
	Attempt int32  `parquet:"attempt"`
	Entity  int32  `parquet:"entity"`
	Text    string `parquet:"text"`
}
