"""The workload in Inspect, with its default settings and log."""

from typing import Any

import workload as w
from inspect_ai import Task, eval, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ChatMessageUser
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer
from inspect_ai.solver import TaskState, generate, system_message, use_tools
from inspect_ai.tool import Tool, ToolDef, ToolParams

ROLES = {"user": ChatMessageUser, "assistant": ChatMessageAssistant}


def build_mock_tool(spec: w.Json) -> Tool:
    async def execute_tool(**kwargs: Any) -> str:
        return w.TOOL_RESULTS[spec["name"]]

    parameters = ToolParams.model_validate(spec["parameters"])
    return ToolDef(execute_tool, spec["name"], spec["description"], parameters).as_tool()


@scorer(metrics=[accuracy()])
def tool_order() -> Scorer:
    async def score_sample(state: TaskState, target: Target) -> Score:
        called_tools = [m.function for m in state.messages if m.role == "tool" and not m.error]
        return Score(value=CORRECT if called_tools == w.EXPECTED_TOOLS else INCORRECT)

    return score_sample


@task
def support(case_count: int, repeats: int) -> Task:
    return Task(
        dataset=[
            Sample(id=c + 1, input=[ROLES[m["role"]](content=m["content"]) for m in w.build_history(c)])
            for c in range(case_count)
        ],
        solver=[system_message(w.POLICY), use_tools([build_mock_tool(t) for t in w.TOOLS]), generate()],
        scorer=tool_order(),
        epochs=repeats,
    )


if __name__ == "__main__":
    args = w.build_runner_parser().parse_args()
    [log] = eval(
        support(args.cases, args.repeats),
        model=f"openai/{w.OPENAI_MODEL}",
        model_base_url=f"{args.url}/v1",
        model_args={"api_key": w.API_KEY, "responses_api": False},
        max_connections=args.concurrency,
        log_dir=str(args.out),
        display="none",
    )
    if log.status != "success":
        raise SystemExit(log.error.traceback if log.error else log.status)
    rate = log.results.scores[0].metrics["accuracy"].value
    print(round(rate * log.results.completed_samples), "passed")
