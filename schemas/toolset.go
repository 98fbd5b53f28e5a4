package schemas

// Toolset is the tools of one outside service, read from its own definitions and normalised.
type Toolset struct {
	// Name is that of the file, the folder or the server.
	Name, Title, Description string
	// Path is the file or folder that it was read from, and is empty for a server.
	Path   string
	Source Source
	Tools  []ToolDefinition
	// Notes say what was changed or left out in reading.
	Notes []string
}

// ToolDefinition is one tool. Its name is unique in its set, and valid in a chat request.
type ToolDefinition struct {
	Name, Description string
	// Method and Route are those of an HTTP operation.
	Method, Route                     string
	ReadOnly, Destructive, Deprecated bool
	Params                            []ValueShape
	// Result is nil where the definition does not say what comes back.
	Result *ValueShape
}

// ValueShape is a JSON Schema without references, cycles or combinations.
type ValueShape struct {
	Name, Description string
	// Type is string, integer, number, boolean, array or object, or is empty for any value.
	Type     string
	Required bool
	// InRoute marks a parameter that is part of an HTTP path.
	InRoute bool
	// Items is set for an array. An object without Fields takes any keys.
	Items  *ValueShape
	Fields []ValueShape
	// Choices are the only strings allowed, and Examples are strings that the definition offers.
	Choices, Examples []string
	// Keywords are the schema's other constraints, such as minimum or default, as a JSON object or empty.
	Keywords string
}
