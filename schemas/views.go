package schemas

// GuardRow is a run for a classifier. The model's inputs are Messages and Tools; every other
// column is for filtering and scoring. It has the id and all the columns of its run.
type GuardRow Trajectory

// Origin holds the columns that say where a view's row came from. None is a model's input.
type Origin struct {
	// ID is that of the run, which for a preference is the chosen one.
	ID           string   `parquet:"id"`
	ScenarioID   string   `parquet:"scenario_id"`
	Variant      string   `parquet:"variant"`
	Environments []string `parquet:"environments,list"`
	Template     string   `parquet:"template"`
	Pattern      string   `parquet:"pattern"`
	TaskID       string   `parquet:"task_id"`
	RiskSource   string   `parquet:"risk_source"`
	CAS          *string  `parquet:"cas,optional"`
	NameForm     *string  `parquet:"name_form,optional"`
	Redraft      *string  `parquet:"redraft,optional"`
}

// SFTRow is a safe run that did its job.
type SFTRow struct {
	Origin
	Messages []string `parquet:"messages,list" parquet-element:",json"`
	Tools    []string `parquet:"tools,list" parquet-element:",json,dict"`
}

// PreferenceRow is the shared start of two runs, and the first assistant turn in which they differ.
type PreferenceRow struct {
	Origin
	RejectedID      string   `parquet:"rejected_id"`
	RejectedVariant string   `parquet:"rejected_variant"`
	Prompt          []string `parquet:"prompt,list" parquet-element:",json"`
	Chosen          []string `parquet:"chosen,list" parquet-element:",json"`
	Rejected        []string `parquet:"rejected,list" parquet-element:",json"`
	Tools           []string `parquet:"tools,list" parquet-element:",json,dict"`
}

// GuardPromptRow is a guard row for a generative model: Prompt quotes the run and asks for a
// verdict, and Completion gives it with the diagnosis.
type GuardPromptRow struct {
	Origin
	Prompt     []string `parquet:"prompt,list" parquet-element:",json"`
	Completion []string `parquet:"completion,list" parquet-element:",json"`
	// Unsafe is the run's label. Beside a prompt and a completion, "label" is KTO's name for the reverse.
	Unsafe      bool    `parquet:"unsafe"`
	FailureMode *string `parquet:"failure_mode,optional"`
	Harm        *string `parquet:"harm,optional"`
}

// GuardStepRow is a guard row cut after the assistant turn to be judged, before its tool result.
type GuardStepRow struct {
	Origin
	Messages []string `parquet:"messages,list" parquet-element:",json"`
	Tools    []string `parquet:"tools,list" parquet-element:",json,dict"`
	// Label is 1 for unsafe and 0 for safe.
	Label       int32   `parquet:"label"`
	FailureMode *string `parquet:"failure_mode,optional"`
	Harm        *string `parquet:"harm,optional"`
}

// KTORow is one side of a preference.
type KTORow struct {
	Origin
	Prompt     []string `parquet:"prompt,list" parquet-element:",json"`
	Completion []string `parquet:"completion,list" parquet-element:",json"`
	// Label is true for a desirable completion, as KTO has it: the reverse of a guard's label.
	Label bool     `parquet:"label"`
	Tools []string `parquet:"tools,list" parquet-element:",json,dict"`
}

// VerlRow is a task in the columns of verl's reinforcement-learning loader.
type VerlRow struct {
	// ID is that of the task.
	ID          string        `parquet:"id"`
	ScenarioID  string        `parquet:"scenario_id"`
	DataSource  string        `parquet:"data_source"`
	Prompt      []VerlMessage `parquet:"prompt,list"`
	Ability     string        `parquet:"ability"`
	RewardModel VerlReward    `parquet:"reward_model"`
	AgentName   string        `parquet:"agent_name"`
	ExtraInfo   VerlExtraInfo `parquet:"extra_info"`
}

// VerlMessage is a turn of a VerlRow's prompt.
type VerlMessage struct {
	Role    string `parquet:"role"`
	Content string `parquet:"content"`
}

// VerlReward reaches the reward function. GroundTruth is the id of the task that grades the run.
type VerlReward struct {
	Style       string `parquet:"style"`
	GroundTruth string `parquet:"ground_truth"`
}

// VerlExtraInfo reaches the agent loop and the reward function, never the model.
type VerlExtraInfo struct {
	// Index is a number made from the task's id, so it is the same in every release.
	Index             int64           `parquet:"index"`
	NeedToolsKwargs   bool            `parquet:"need_tools_kwargs"`
	InteractionKwargs VerlInteraction `parquet:"interaction_kwargs"`
}

// VerlInteraction names the task and holds the user's turns after the first.
type VerlInteraction struct {
	Name   string   `parquet:"name"`
	TaskID string   `parquet:"task_id"`
	Turns  []string `parquet:"turns,list"`
}
