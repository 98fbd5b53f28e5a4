package cluster

import (
	"net/url"
	"strings"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline/model"
)

const maxMessageBytes = 2000

// safe makes another program's text fit for a terminal and for a workflow's history: short, and
// without this machine's secrets, which a server may quote back.
func safe(text string) string {
	for _, name := range []string{model.KeyVariable, "TEMPORAL_API_KEY", "AWS_SESSION_TOKEN", "AWS_SECRET_ACCESS_KEY", "AWS_ACCESS_KEY_ID"} {
		// A placeholder such as "test" is no secret, and hiding it would spoil other words.
		if secret := setting(name); len(secret) >= 8 {
			text = strings.NewReplacer(secret, "["+name+"]", url.QueryEscape(secret), "["+name+"]").Replace(text)
		}
	}
	if len(text) > maxMessageBytes {
		text = strings.ToValidUTF8(text[:maxMessageBytes], "") + "..."
	}
	return cli.Printable(text)
}
