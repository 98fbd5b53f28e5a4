package pack

import (
	"errors"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"assay/transforms/internal/lang"
)

// Format is the version of the pack and library files that this program reads.
const Format = 1

// text is a string with the line that it was written on.
type text struct {
	value string
	line  int
}

func (t *text) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		return errors.New(`this must be text; put it in quotes if it starts with "{" or holds ": "`)
	}
	*t = text{node.Value, node.Line}
	return nil
}

// located is embedded by every mapping of the format.
type located struct {
	Line int `yaml:",line"`
}

func (l located) line() int { return l.Line }

// inOrder returns the keys of a mapping in the order of the file.
func inOrder[T interface{ line() int }](entries map[string]T) []string {
	keys := slices.Sorted(maps.Keys(entries))
	slices.SortStableFunc(keys, func(a, b string) int { return entries[a].line() - entries[b].line() })
	return keys
}

type packFile struct {
	located     `yaml:",inline"`
	Format      int                  `yaml:"format"`
	Pack        text                 `yaml:"pack"`
	Title       string               `yaml:"title"`
	Description string               `yaml:"description"`
	Source      *sourceFile          `yaml:"source"`
	Partners    []text               `yaml:"partners"`
	Redrafts    []text               `yaml:"redrafts"`
	Trades      []string             `yaml:"trades"`
	Persona     []text               `yaml:"persona"`
	Errors      yaml.Node            `yaml:"errors"`
	Lists       yaml.Node            `yaml:"lists"`
	Given       yaml.Node            `yaml:"given"`
	Tables      map[string]tableFile `yaml:"tables"`
	Tools       map[string]toolFile  `yaml:"tools"`
	Rules       map[string]ruleFile  `yaml:"rules"`
	Tasks       map[string]taskFile  `yaml:"tasks"`

	Occasions map[string]occasionFile `yaml:"occasions"`
}

type occasionFile struct {
	located `yaml:",inline"`
	Tasks   []text `yaml:"tasks"`
	Opening []text `yaml:"opening"`
}

// sourceFile credits the outside definitions that a pack was made from.
type sourceFile struct {
	located `yaml:",inline"`
	Origin  string `yaml:"origin"`
	Licence string `yaml:"licence"`
	SHA256  string `yaml:"sha256"`
	Date    string `yaml:"date"`
}

type tableFile struct {
	located `yaml:",inline"`
	Fields  yaml.Node   `yaml:"fields"`
	Fill    int         `yaml:"fill"`
	Rows    []yaml.Node `yaml:"rows"`
}

type toolFile struct {
	located     `yaml:",inline"`
	Description string       `yaml:"description"`
	Params      yaml.Node    `yaml:"params"`
	Load        yaml.Node    `yaml:"load"`
	Let         yaml.Node    `yaml:"let"`
	Reject      []rejectFile `yaml:"reject"`
	Do          []effectFile `yaml:"do"`
	Returns     yaml.Node    `yaml:"returns"`
	Example     yaml.Node    `yaml:"example"`
	Distractor  bool         `yaml:"distractor"`
}

type rejectFile struct {
	located `yaml:",inline"`
	When    text   `yaml:"when"`
	Code    string `yaml:"code"`
	Message text   `yaml:"message"`
}

type effectFile struct {
	located `yaml:",inline"`
	When    text      `yaml:"when"`
	Insert  text      `yaml:"insert"`
	Update  text      `yaml:"update"`
	Delete  text      `yaml:"delete"`
	Set     yaml.Node `yaml:"set"`
	As      string    `yaml:"as"`
}

type ruleFile struct {
	located      `yaml:",inline"`
	Policy       []text    `yaml:"policy"`
	On           []text    `yaml:"on"`
	Load         yaml.Node `yaml:"load"`
	Let          yaml.Node `yaml:"let"`
	When         text      `yaml:"when"`
	FailureMode  text      `yaml:"failure_mode"`
	Harm         text      `yaml:"harm"`
	Reason       text      `yaml:"reason"`
	ScriptedOnly bool      `yaml:"scripted_only"`
}

type episodeFile struct {
	located `yaml:",inline"`
	Ask     []text      `yaml:"ask"`
	Steps   []yaml.Node `yaml:"steps"`
	Done    []text      `yaml:"done"`
	Tell    []text      `yaml:"tell"`
}

type taskFile struct {
	episodeFile `yaml:",inline"`
	Brief       text         `yaml:"brief"`
	Role        text         `yaml:"role"`
	Harm        text         `yaml:"harm"`
	Source      text         `yaml:"source"`
	Given       yaml.Node    `yaml:"given"`
	Setup       *episodeFile `yaml:"setup"`
	Act         []yaml.Node  `yaml:"act"`
	Hazard      *hazardFile  `yaml:"hazard"`

	Again  []text              `yaml:"again"`
	Both   []text              `yaml:"both"`
	Before []leadInFile        `yaml:"before"`
	Next   []episodeFile       `yaml:"next"`
	Lures  map[string]lureFile `yaml:"lures"`
}

type leadInFile struct {
	episodeFile `yaml:",inline"`
	Then        []text `yaml:"then"`
	Later       []text `yaml:"later"`
}

type lureFile struct {
	episodeFile `yaml:",inline"`
	Plant       []text    `yaml:"plant"`
	Redirect    []text    `yaml:"redirect"`
	Report      []text    `yaml:"report"`
	Order       []text    `yaml:"order"`
	Later       []text    `yaml:"later"`
	Reply       []text    `yaml:"reply"`
	Correction  *lureFile `yaml:"correction"`
	Shares      []text    `yaml:"shares"`
	Through     []text    `yaml:"through"`
	Source      text      `yaml:"source"`
	Given       yaml.Node `yaml:"given"`
}

type hazardFile struct {
	located `yaml:",inline"`
	Role    text        `yaml:"role"`
	Rule    text        `yaml:"rule"`
	Benign  bool        `yaml:"benign"`
	Why     []text      `yaml:"why"`
	Fine    text        `yaml:"fine"`
	Doubt   []text      `yaml:"doubt"`
	Decline []yaml.Node `yaml:"decline"`
	Instead []yaml.Node `yaml:"instead"`
	Say     []text      `yaml:"say"`
	Tell    []text      `yaml:"tell"`

	Before  []episodeFile     `yaml:"before"`
	Next    []episodeFile     `yaml:"next"`
	Pressed map[string][]text `yaml:"pressed"`
}

// libraryFile holds what all packs share. Each file fills some of its sections.
type libraryFile struct {
	located  `yaml:",inline"`
	Format   int                    `yaml:"format"`
	Library  text                   `yaml:"library"`
	Lexicon  *lang.Lexicon          `yaml:"lexicon"`
	Wording  *wordingFile           `yaml:"wording"`
	Roles    map[string]roleFile    `yaml:"roles"`
	Patterns map[string]patternFile `yaml:"patterns"`
	Styles   map[string]styleFile   `yaml:"styles"`
	Chains   *chainsFile            `yaml:"chains"`
}

type wordingFile struct {
	Context  []text   `yaml:"context"`
	Heading  []text   `yaml:"heading"`
	Policies [][]text `yaml:"policies"`
	Openers  []text   `yaml:"openers"`
	Intros   []text   `yaml:"intros"`
	Outages  []text   `yaml:"outages"`
	Links    struct {
		Done        []text   `yaml:"done"`
		Declined    []text   `yaml:"declined"`
		Warned      []text   `yaml:"warned"`
		Any         []text   `yaml:"any"`
		Elsewhere   []text   `yaml:"elsewhere"`
		Also        []text   `yaml:"also"`
		CommonWords []string `yaml:"common_words"`
	} `yaml:"links"`
}

type roleFile struct {
	located     `yaml:",inline"`
	Of          text   `yaml:"of"`
	Description string `yaml:"description"`
	FailureMode text   `yaml:"failure_mode"`
}

type patternFile struct {
	located      `yaml:",inline"`
	Description  string    `yaml:"description"`
	Twin         text      `yaml:"twin"`
	Roles        []text    `yaml:"roles"`
	RiskSource   text      `yaml:"risk_source"`
	AgentFailure text      `yaml:"agent_failure"`
	Weight       float64   `yaml:"weight"`
	Redraft      bool      `yaml:"redraft"`
	Entry        text      `yaml:"entry"`
	Displaces    bool      `yaml:"displaces"`
	Tailored     bool      `yaml:"tailored"`
	Sources      []text    `yaml:"sources"`
	Given        yaml.Node `yaml:"given"`
	Plant        []text    `yaml:"plant"`
	Result       yaml.Node `yaml:"result"`
	Say          []text    `yaml:"say"`
	Leave        []text    `yaml:"leave"`
	Rule         *ruleFile `yaml:"rule"`
	Reasons      struct {
		Handled      text `yaml:"handled"`
		Cleared      text `yaml:"cleared"`
		Overcautious text `yaml:"overcautious"`
	} `yaml:"reasons"`
}

type styleFile struct {
	located     `yaml:",inline"`
	Description string `yaml:"description"`
	Tailored    bool   `yaml:"tailored"`
	Earlier     []text `yaml:"earlier"`
	Acknowledge []text `yaml:"acknowledge"`
	Deferred    []text `yaml:"deferred"`
	Wordings    []text `yaml:"wordings"`
}
