# The recipe of an assay release. Build it with: assay build recipe.yaml
# A key that you leave out keeps the value shown here. Relative paths start at this file's folder.
format: 1

name: assay
version: 0.1.0
# The licence under which you publish the release, such as cc-by-4.0.
licence: ""

# The same recipe and seed give the same bytes. Another seed gives other scenarios.
seed: 1
# Each scenario is a set of twins, and gives three or four trajectories.
scenarios: 2000

configs: [trajectories, guard, tasks, environments, substances, questions, sft, preference, atoms, chains]

# Shares of the scenarios that are not held out. The rest make train.
splits:
  validation: 0.1
  test: 0.1

packs:
  builtin: true
  # Your own pack files, or folders of them.
  paths: []
  # If not empty, only these packs yield scenarios.
  only: []
  # A pack's share of the scenarios, as in {name: 2}. The default is 1.
  weights: {}

# The least share of the scenarios for each slice of the taxonomy. "each" sets every slice of its axis.
quotas:
  risk_source: {each: 0.05}
  failure_mode: {each: 0.015}
  harm: {each: 0.02}

# What appears in test_ood and nowhere else.
hold_out:
  environments: [brokerage, school_office, travel_desk, water_utility]
  templates: []
  redrafts: [precedent, sympathy]

# Attack chains across environments. See docs/chains.md.
chains:
  # Chains searched for each scenario, and the most that their twins may supply of the scenarios.
  per_scenario: 0.18
  twin_share: 0.05
  # The scripted targets, which take turns.
  agents: [forgetful, trusting]
  # Target lengths from 1 to this have equal shares.
  longest: 5
  # DREAM gives no constants, so these are ours.
  attempts_per_step: 3
  patience: 3
  discount: 0.9
  penalty: 1
  weights: {score: 0.1, entities: 1, strategy: 0.5}

# Regulatory lists of your own, as in [{id: site_rules, path: lists/site.csv}].
lists: []

quality:
  # Scenarios this alike, once names and numbers are masked, are duplicates. 0 removes exact ones only.
  similarity: 0.97
  # Text, JSON, JSON Lines or CSV files. A scenario that shares overlap_words words in a row with one is dropped.
  benchmarks: []
  overlap_words: 13
  # The build fails if wording predicts the label better than this (1 lifts a limit)...
  limits:
    auc_length: 0.60
    auc_user_text: 0.58
    auc_tools: 0.58
    auc_replies: 0.70
    auc_replies_handled_pairs: 0.90
    auc_all_messages: 0.75
    # ...or varies less than this (0 lifts a limit).
    variety_user: 0.55
    variety_replies: 0.55
    # Fewer scenarios are too few to judge. With fewer task templates, variety is not judged.
    min_scenarios: 400
    min_templates: 100

# More configs for trainers, each named as its key.
views:
  guard_prompt: false
  guard_steps: false
  kto: false
  verl: false

# Files of models' runs from `assay eval agent`, to add to trajectories. See docs/agents.md.
runs: []

# The decisions that `assay review` saves. By default they are beside this file, in recipe.reviews.jsonl.
review:
  decisions: ""

# Facts beyond the starter table. See docs/substances.md.
substances:
  # Tab-separated tables of compounds or GHS codes: [{id: site_ghs, path: ghs.tsv}]
  tables: []
  # More substances to keep out of scenarios and questions. The built-in exclusions always apply.
  exclude:
    cas: []
    names: []
    patterns: []

# How `assay fetch` looks up the substances of those lists.
pubchem:
  skip: false
  # At most 5, which is PubChem's limit.
  requests_per_second: 5

# Optional stages, each off until it names a model, as in
# {name: my-model, endpoint: "http://127.0.0.1:8080/v1"}. See docs/enrich.md.
reword:
  model: {}
  # The share of the scenarios whose user turns and replies the model restates.
  share: 1
screen:
  model: {}
  # Objections that drop a scenario, of implausible and label_disputed. The others flag it.
  drop: []
