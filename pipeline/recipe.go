package pipeline

// Recipe says what a release holds. docs/recipe.md describes each key.
//
// A section, at any depth, checks its own values by having the method validate(section). A string
// or []string field tagged `recipe:"path"` names local files: LoadRecipe resolves it against the
// recipe's folder, CheckFiles looks for it, and Portable keeps it out of releases.
type Recipe struct {
	Format  int    `yaml:"format" json:"format"`
	Name    string `yaml:"name" json:"name"`
	Version string `yaml:"version" json:"version"`
	Licence string `yaml:"licence" json:"licence,omitempty"`
	Seed    int64  `yaml:"seed" json:"seed"`

	Scenarios int      `yaml:"scenarios" json:"scenarios"`
	Configs   []string `yaml:"configs" json:"configs"`
	Splits    Splits   `yaml:"splits" json:"splits"`

	Packs   PackChoice `yaml:"packs" json:"packs"`
	Quotas  Quotas     `yaml:"quotas" json:"quotas"`
	HoldOut HoldOut    `yaml:"hold_out" json:"hold_out"`

	Lists      []ListSpec        `yaml:"lists" json:"lists,omitempty"`
	PubChem    PubChemSettings   `yaml:"pubchem" json:"pubchem"`
	Substances SubstanceSettings `yaml:"substances" json:"substances"`
	Quality    QualitySettings   `yaml:"quality" json:"quality"`
	Views      ViewSettings      `yaml:"views" json:"views"`
	Review     ReviewSettings    `yaml:"review" json:"review,omitzero"`
	Reword     RewordSettings    `yaml:"reword" json:"reword,omitzero"`
	Screen     ScreenSettings    `yaml:"screen" json:"screen,omitzero"`
	Chains     ChainSettings     `yaml:"chains" json:"chains,omitzero"`
	// Runs are files of models' runs, from `assay eval agent`.
	Runs []string `yaml:"runs" json:"runs,omitempty" recipe:"path"`

	origin *recipeOrigin
}

// Splits are the shares of the scenarios that are not held out. The rest make train.
type Splits struct {
	Validation float64 `yaml:"validation" json:"validation"`
	Test       float64 `yaml:"test" json:"test"`
}
