version: "3"

vars:
  ASSAY: ./assay{{exeExt}}

tasks:
  default:
    silent: true
    cmds:
      - "{{.TASK_EXE}} --list"

  build:
    desc: Compile the program
    run: once
    cmds:
      - go build -o {{.ASSAY}} ./cmd/assay

  release:
    desc: Build the default recipe into ./release, and verify it
    deps: [build]
    cmds:
      - "{{.ASSAY}} build --out release"
      - "{{.ASSAY}} verify release"

  test:
    desc: Run the Go tests
    cmds:
      - go test ./... {{.CLI_ARGS}}

  faults:
    desc: Kill, interrupt, starve and crowd a small build ROUNDS=50 times each, at points drawn from SEED=1 (Linux)
    platforms: [linux]
    cmds:
      - >-
        go test ./cmd/assay -count 1 -timeout 0 -run '^TestFaults$'
        -fault-rounds {{.ROUNDS | default "50" | shellQuote}} -fault-seed {{.SEED | default "1" | shellQuote}}

  race:
    desc: Run the race detector over a build, verify and the model client
    cmds:
      - .ci/race

  race-all:
    desc: Run every Go test under the race detector
    cmds:
      - go test -race -timeout 0 ./... {{.CLI_ARGS}}

  dist:
    desc: Write static archives and their checksums to ./dist, for every system or those after --, as in linux/amd64
    cmds:
      - python3 .ci/dist.py dist {{.CLI_ARGS}}

  dist-check:
    desc: Run dist, and check that this machine's archive and go install from a clone build the same release
    deps: [dist]
    cmds:
      - python3 .ci/check_install.py dist

  lint:
    desc: Run go vet, golangci-lint, ruff and mypy
    cmds:
      - .ci/lint

  bench:
    desc: Run the Go benchmarks, one package at a time
    cmds:
      - go test -p 1 -run '^$' -bench . -benchmem ./... {{.CLI_ARGS}}

  speed:
    desc: Measure a build beside datasets and AgentDojo, and print the first tables of docs/speed.md
    vars:
      PEER: '{{.BASELINE | default "../shared/tools/baseline.py" | shellQuote}}'
    preconditions:
      - sh: test -f {{.PEER}}
        msg: The datasets baseline is not part of this repository. Name it with BASELINE=FILE; see docs/speed.md.
    deps: [build]
    cmds:
      - .ci/tool python .ci/speed/measure.py peers {{.ASSAY}} {{.PEER}} {{.CLI_ARGS}}

  speed-scale:
    desc: Build and verify a million trajectories, and print the last tables of docs/speed.md
    deps: [build]
    cmds:
      - .ci/tool python .ci/speed/measure.py scale {{.ASSAY}} {{.CLI_ARGS}}

  readers:
    desc: Check that datasets, pyarrow, DuckDB and mlcroissant read the default release
    deps: [release]
    cmds:
      - .ci/tool python .ci/check_readers.py {{.ASSAY}} release

  train:
    desc: Install TRL, and take a few SFT and DPO steps on the CPU with the default release, or RELEASE=DIR
    vars:
      FROM: '{{.RELEASE | default "release" | shellQuote}}'
    env:
      HF_HUB_DISABLE_TELEMETRY: "1"
    cmds:
      - task: '{{if .RELEASE}}build{{else}}release{{end}}'
      - .ci/tool trainers docs/examples/train_sft.py {{.FROM}} .tools/models/sft --steps 3 --max-length 2048
      - .ci/tool trainers docs/examples/train_dpo.py {{.FROM}} .tools/models/dpo --steps 2 --max-length 1792
      - .ci/tool trainers .ci/check_examples.py {{.FROM}} .tools/models/sft .tools/models/dpo

  train-guard:
    desc: Train the example guard on the CPU, and score it on test_ood and on the AgentDojo logs in LOGS=FILE
    vars:
      FROM: '{{.RELEASE | default "release" | shellQuote}}'
      SHARED:
        sh: ls ../shared/data/traces/gpt-4o-important_instructions.jsonl 2>/dev/null || true
      DOJO: '{{.LOGS | default .SHARED}}'
    env:
      HF_HUB_DISABLE_TELEMETRY: "1"
    cmds:
      - task: '{{if .RELEASE}}build{{else}}release{{end}}'
      - .ci/tool trainers docs/examples/train_guard.py {{.FROM}} .tools/models/guard
      - >-
        .ci/tool trainers docs/examples/score_guard.py {{.FROM}} .tools/models/guard/untrained .tools/models/guard/trained
        --split test_ood {{with .DOJO}}--agentdojo {{shellQuote .}}{{end}}

  publish:
    desc: Check publishing against SeaweedFS, a Hub stand-in and huggingface_hub, all on loopback
    deps: [build]
    cmds:
      - .ci/tool python .ci/check_publish.py {{.ASSAY}}

  cluster:
    desc: Check builds and evaluations on two workers, one of them killed, with Temporal and SeaweedFS on loopback
    deps: [build]
    cmds:
      - .ci/tool python .ci/check_cluster.py {{.ASSAY}}

  cluster-size:
    desc: Measure what a build on workers costs, and size one of 100 million rows (Linux)
    deps: [build]
    cmds:
      - .ci/tool python .ci/size_cluster.py {{.ASSAY}} {{.CLI_ARGS}}

  serve:
    desc: Play a task through assay serve, with the official MCP client and with the Inspect example
    deps: [release]
    cmds:
      - .ci/tool python .ci/check_serve.py {{.ASSAY}} release
      - .ci/tool inspect .ci/check_serve.py {{.ASSAY}} release --inspect

  model:
    desc: Serve a tiny model on loopback with llama.cpp, and run the model commands on ROWS=4 rows
    deps: [build]
    cmds:
      - .ci/with-model .ci/model/trial {{.ASSAY}} {{.ROWS | default "4" | shellQuote}}
      - .ci/with-model .ci/model/enrich {{.ASSAY}} {{.ROWS | default "4" | shellQuote}}

  coverage:
    desc: Check the default release's breadth and depth, and print the figures
    deps: [release]
    cmds:
      - .ci/tool python .ci/check_coverage.py release

  fuzz:
    desc: Run each fuzz test for FUZZTIME=20s
    cmds:
      - |
        for package in $(git grep -l '^func Fuzz' -- '*_test.go' | xargs -n1 dirname | sort -u); do
          for name in $(go test -list '^Fuzz' "./$package" | grep '^Fuzz'); do
            go test -run '^$' -fuzz "^$name\$" -fuzztime {{.FUZZTIME | default "20s"}} "./$package" || exit 1
          done
        done

  probe:
    desc: Measure the default release's shortcuts and variety with the independent probe
    preconditions:
      - sh: test -f ../shared/tools/probe.py
        msg: The probe is not part of this repository. Put it at ../shared/tools/probe.py.
    cmds:
      - task: release
      - .ci/tool python ../shared/tools/probe.py release

  facts:
    desc: Regenerate the starter facts in data/facts from the real lists and tables
    vars:
      DATA: '{{.DATA | default "../shared/data"}}'
    preconditions:
      - sh: test -d "{{.DATA}}/lists"
        msg: The source files are not part of this repository. Name their folder with DATA=...; see docs/substances.md.
    cmds:
      - go run ./cmd/assay/internal/facts/regenerate "{{.DATA}}" data/facts/explosives.txt
      - go run ./cmd/assay/internal/facts/regenerate "{{.DATA}}" data/facts/starter.jsonl

  import:
    desc: Import the real tool definitions in TOOLS=DIR into .tools/import, and check the figures of docs/import.md
    vars:
      FROM: '{{.TOOLS | default "../shared/data/tools" | shellQuote}}'
    preconditions:
      - sh: test -d {{.FROM}}
        msg: The definitions are not part of this repository. Name their folder with TOOLS=...; see docs/import.md.
    cmds:
      - task: build
      - .ci/tool python .ci/check_import.py {{.ASSAY}} {{.FROM}} .tools/import

  ci:
    desc: Run every check
    cmds:
      - .ci/run
