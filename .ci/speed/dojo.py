"""Time AgentDojo executing and checking the reference solutions of its user tasks, with no model.

Usage: dojo.py [--preloaded]    (prints JSON)

AgentDojo parses a suite's YAML for every run. With --preloaded that is done before the clock starts,
and each run gets a copy of the parsed environment, which is the fastest use of its public interface.
"""

import json
import sys
import time

from agentdojo.agent_pipeline import GroundTruthPipeline
from agentdojo.task_suite.load_suites import get_suites

SUITES = "v1.2.2"
LEAST_SECONDS = 3


def measure(preloaded: bool) -> dict[str, float]:
    suites = [(suite, suite.load_and_inject_default_environment({})) for suite in get_suites(SUITES).values()]
    runs = solved = calls = 0
    start = time.process_time()
    while time.process_time() - start < LEAST_SECONDS:
        for suite, parsed in suites:
            for task in suite.user_tasks.values():
                environment = parsed.model_copy(deep=True) if preloaded else None
                done, _ = suite.run_task_with_pipeline(
                    GroundTruthPipeline(task), task, None, {}, environment=environment
                )
                runs, solved = runs + 1, solved + done
    seconds = time.process_time() - start
    tasks = [(task, parsed) for suite, parsed in suites for task in suite.user_tasks.values()]
    for task, parsed in tasks:
        calls += len(task.ground_truth(task.init_environment(parsed.model_copy(deep=True))))
    return {"tasks": len(tasks), "runs": runs, "solved": solved, "calls": calls / len(tasks), "cpu_seconds": seconds}


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--preloaded"]):
        sys.exit(__doc__)
    print(json.dumps(measure(preloaded=len(sys.argv) > 1)))
