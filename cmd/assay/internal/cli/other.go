package cli

import (
	"cmp"
	"os"

	"assay/pipeline/model"
)

// Named reports whether a model was named, by flag or in the environment.
func (f *ModelFlags) Named() bool { return cmp.Or(f.settings.Name, os.Getenv("ASSAY_MODEL")) != "" }

// Replies returns the path of the recorded replies, and whether nothing may be sent.
func (f *ModelFlags) Replies() (path string, offline bool) { return f.replies, f.offline || f.Estimate }

// OpenOther returns a client for a second model, with the same limits and file of replies.
// An empty endpoint stands for the first model's. The caller closes it.
func (f *ModelFlags) OpenOther(name, endpoint string) (*model.Client, error) {
	other := *f
	other.settings.Name, other.settings.Endpoint = name, cmp.Or(endpoint, f.settings.Endpoint)
	return other.Open()
}
