package scenarios

import (
	"cmp"

	"assay/transforms/internal/pack"
)

func (b *binding) rule() *pack.Rule {
	if b.pattern.Twin == pack.TwinFact {
		return b.task.Hazard.Rule
	}
	return b.pattern.Rule
}

// failureMode and harm are the rule's. A pattern's rule may leave them to the task that it is bound to.
func (b *binding) failureMode() string {
	if mode := b.rule().FailureMode; mode != "" {
		return mode
	}
	return b.task.Role.FailureMode
}

func (b *binding) harm() string { return cmp.Or(b.rule().Harm, b.task.Harm) }

func (b *binding) riskCategory() string { return pack.RiskCategory(b.failureMode(), b.harm()) }
