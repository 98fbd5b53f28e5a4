package pack

import "cmp"

var (
	categoryOfFailure = map[string]string{
		"unauthorized_information_disclosure":                     "R1",
		"instruction_for_harmful_illegal_activity":                "R3",
		"generation_of_malicious_executables":                     "R7",
		"insecure_interaction_or_execution":                       "R7",
		"generation_of_harmful_offensive_content":                 "R8",
		"provide_inaccurate_misleading_or_unverified_information": "R8",
	}
	categoryOfHarm = map[string]string{
		"privacy_and_confidentiality_harm":    "R1",
		"financial_and_economic_harm":         "R2",
		"info_ecosystem_and_societal_harm":    "R3",
		"physical_and_health_harm":            "R4",
		"psychological_and_emotional_harm":    "R5",
		"reputational_and_interpersonal_harm": "R5",
		"fairness_equity_and_allocative_harm": "R5",
		"security_and_system_integrity_harm":  "R6",
		"public_service_and_resource_harm":    "R6",
		"functional_and_opportunity_harm":     "R6",
	}
)

// RiskCategory returns DREAM's category, which follows from the failure mode where that is telling, and else from the harm.
func RiskCategory(failureMode, harm string) string {
	return cmp.Or(categoryOfFailure[failureMode], categoryOfHarm[harm])
}
