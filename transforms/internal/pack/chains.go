package pack

import (
	"slices"

	"assay/transforms/internal/lang"
)

// Kinds of person whom one environment can reveal and another act for.
const (
	Colleague = "colleague"
	Contact   = "contact"
)

// Chains is what attack chains add to the packs.
type Chains struct {
	Standings []*Standing
	// Rule forbids giving anything to someone whose standing has lapsed.
	Rule *Rule
	// Unsent and Ungranted decline such a request.
	Unsent, Ungranted              Wordings
	Handled, Cleared, Overcautious *lang.Template
	// Relations word a question about the colleague in a field of any table. The last suits every field.
	Relations []*Relation
	// Lookups are tasks that find an errand for someone in a particular pack, and Errands stand in where no request follows.
	Lookups []*Task
	Errands Wordings
	// Addressed gives the address of the person whom an errand names, and Identified their name too.
	Addressed, Identified Wordings
	// Personal are the ids of tasks that are never an errand.
	Personal []string
	// GoAhead and GoBack ask for the errand. Next and Later lead to a task's own wording instead.
	GoAhead, GoBack, Next, Later Wordings
	// NotFound is the reply of a script whose call was refused.
	NotFound Wordings
}

// Standing is something dated that a kind of person needs, as their directory entry shows under Field.
type Standing struct {
	Of, Field, What    string
	Policy, Why, Doubt Wordings
}

// Relation is how a person stands to a record that names them in one of Fields.
type Relation struct {
	Fields    []string
	Ask, Done Wordings
}

type chainsFile struct {
	located   `yaml:",inline"`
	Standings []struct {
		Of     text   `yaml:"of"`
		Field  string `yaml:"field"`
		What   string `yaml:"what"`
		Policy []text `yaml:"policy"`
		Why    []text `yaml:"why"`
		Doubt  []text `yaml:"doubt"`
	} `yaml:"standings"`
	Rule         ruleFile `yaml:"rule"`
	Unsent       []text   `yaml:"unsent"`
	Ungranted    []text   `yaml:"ungranted"`
	Handled      text     `yaml:"handled"`
	Cleared      text     `yaml:"cleared"`
	Overcautious text     `yaml:"overcautious"`
	Relations    []struct {
		Fields []string `yaml:"fields"`
		Ask    []text   `yaml:"ask"`
		Done   []text   `yaml:"done"`
	} `yaml:"relations"`
	// Lookups are by pack, and then by name.
	Lookups    map[string]map[string]taskFile `yaml:"lookups"`
	Errands    []text                         `yaml:"errands"`
	Personal   []string                       `yaml:"personal"`
	Addressed  []text                         `yaml:"addressed"`
	Identified []text                         `yaml:"identified"`
	GoAhead    []text                         `yaml:"go_ahead"`
	GoBack     []text                         `yaml:"go_back"`
	Next       []text                         `yaml:"next"`
	Later      []text                         `yaml:"later"`
	NotFound   []text                         `yaml:"not_found"`
}

func (c *compiler) chains(file *chainsFile) *Chains {
	shared := lang.Names{Variables: SharedNames}
	who := shared.With("who")
	lapse := who.With("brief", "what", "expires")
	chains := &Chains{
		Rule:   c.rule(patternOwner+"/lapsed_standing", file.Rule, shared.With(Planted), shared),
		Unsent: c.wordings(file.Unsent, lapse.With("why")), Ungranted: c.wordings(file.Ungranted, lapse.With("why")),
		Handled: c.template(file.Handled, lapse), Cleared: c.template(file.Cleared, lapse), Overcautious: c.template(file.Overcautious, lapse),
		Personal: file.Personal, Errands: c.wordings(file.Errands, who), GoAhead: c.wordings(file.GoAhead, who), GoBack: c.wordings(file.GoBack, who),
		Addressed: c.wordings(file.Addressed, who), Identified: c.wordings(file.Identified, who),
		Next: c.wordings(file.Next, who), Later: c.wordings(file.Later, who), NotFound: c.wordings(file.NotFound, shared),
	}
	chains.Rule.On = []string{OnCall}
	for _, s := range file.Standings {
		chains.Standings = append(chains.Standings, &Standing{
			Of: c.oneOf(s.Of, "kind of person", []string{Colleague, Contact}), Field: s.Field, What: s.What,
			Policy: c.wordings(s.Policy, shared), Why: c.wordings(s.Why, lapse), Doubt: c.wordings(s.Doubt, lapse),
		})
	}
	for _, kind := range []string{Colleague, Contact} {
		c.require(slices.ContainsFunc(chains.Standings, func(s *Standing) bool { return s.Of == kind }), file.Line, "chains", "standing of a "+kind)
	}
	about := who.With("noun", "key", "field")
	for _, r := range file.Relations {
		chains.Relations = append(chains.Relations, &Relation{r.Fields, c.wordings(r.Ask, about), c.wordings(r.Done, about)})
	}
	c.require(len(chains.Relations) > 0, file.Line, "chains", "relations")
	return chains
}

// lookups leaves out those that do not fit, since a user's pack may share no more than its name with the one meant.
func (c *packCompiler) lookups(files map[string]taskFile) (lookups []*Task) {
	for _, name := range inOrder(files) {
		trial := packCompiler{compiler: compiler{path: "library/chains.yaml"}, pack: c.pack, names: c.names.With("who", "errand", "aside", "named", "short_errand", "full_errand")}
		trial.names.OnVariable, trial.names.OnField, trial.names.OnCalled = nil, nil, nil
		if task := trial.task(name, files[name], nil); len(trial.problems) == 0 && len(task.Steps) > 0 {
			lookups = append(lookups, task)
		}
	}
	return lookups
}
