package main

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

var (
	// exampleCall finds a call of the program, up to any pipe, redirection or comment.
	exampleCall = regexp.MustCompile(`(?m)(?:^|\s)assay ((?:'[^']*'|"[^"]*"|[^|>&#;\n])*)`)
	shellWord   = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	var check func(command *cobra.Command)
	check = func(command *cobra.Command) {
		shown := false
		for _, call := range exampleCall.FindAllStringSubmatch(strings.ReplaceAll(command.Example, "\\\n", ""), -1) {
			words := shellWord.FindAllString(call[1], -1)
			for i, word := range words {
				words[i] = strings.Trim(word, `'"`)
			}
			called, rest, err := rootCommand().Find(words)
			if err == nil {
				err = errors.Join(called.ParseFlags(rest), called.ValidateArgs(called.Flags().Args()), called.ValidateRequiredFlags())
			}
			if err != nil {
				t.Errorf("%s: the example `assay %s` fails: %v", command.CommandPath(), call[1], err)
			}
			shown = shown || strings.HasPrefix(called.CommandPath(), command.CommandPath())
		}
		if !shown || command.Short == "" {
			t.Errorf("%s needs a summary, and an example of its own use", command.CommandPath())
		}
		for _, child := range command.Commands() {
			check(child)
		}
	}
	check(rootCommand())
}
