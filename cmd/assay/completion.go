package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var completionExamples = map[string]string{
	"bash":       "  assay completion bash > ~/.local/share/bash-completion/completions/assay",
	"zsh":        `  assay completion zsh > "${fpath[1]}/_assay"`,
	"fish":       "  assay completion fish > ~/.config/fish/completions/assay.fish",
	"powershell": "  assay completion powershell | Out-String | Invoke-Expression",
}

// addCompletion adds cobra's completion command, with examples, once root has its other commands.
func addCompletion(root *cobra.Command) {
	completeFolders(root)
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Example = completionExamples["bash"] + "\n" + completionExamples["fish"]
	for _, shell := range completion.Commands() {
		shell.Example = completionExamples[shell.Name()]
	}
}

// completeFolders makes shells offer only folders for each flag whose help calls its value one.
func completeFolders(command *cobra.Command) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if value, _ := pflag.UnquoteUsage(flag); value == "DIR" || value == "RELEASE" {
			_ = command.MarkFlagDirname(flag.Name) // The flag exists.
		}
	})
	for _, child := range command.Commands() {
		completeFolders(child)
	}
}
