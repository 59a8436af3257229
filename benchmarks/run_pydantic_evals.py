"""The workload in pydantic-evals and pydantic-ai, which by default write nothing to disk."""

from dataclasses import dataclass
from typing import Any

import workload as w
from pydantic_ai import Agent, Tool
from pydantic_ai.messages import ModelMessage, ModelRequest, ModelResponse, TextPart, ToolReturnPart, UserPromptPart
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Evaluator, EvaluatorContext


def build_mock_tool(spec: w.Json) -> Tool:
    async def execute_tool(**kwargs: Any) -> str:
        return w.TOOL_RESULTS[spec["name"]]

    return Tool.from_schema(execute_tool, spec["name"], spec["description"], spec["parameters"])


def convert_message(message: w.Json) -> ModelMessage:
    if message["role"] == "user":
        return ModelRequest(parts=[UserPromptPart(message["content"])])
    return ModelResponse(parts=[TextPart(message["content"])])


@dataclass
class ToolOrder(Evaluator):
    def evaluate(self, ctx: EvaluatorContext) -> bool:
        parts = (part for message in ctx.output for part in message.parts)
        return [p.tool_name for p in parts if isinstance(p, ToolReturnPart)] == w.EXPECTED_TOOLS


def main() -> None:
    args = w.build_runner_parser().parse_args()
    provider = OpenAIProvider(base_url=f"{args.url}/v1", api_key=w.API_KEY)
    agent = Agent(
        OpenAIChatModel(w.OPENAI_MODEL, provider=provider),
        instructions=w.POLICY,
        tools=[build_mock_tool(t) for t in w.TOOLS],
    )

    async def replay_history(history: list[w.Json]) -> list[ModelMessage]:
        message_history = [convert_message(m) for m in history[:-1]]
        return (await agent.run(history[-1]["content"], message_history=message_history)).new_messages()

    dataset = Dataset(
        name="support",
        cases=[Case(name=f"case-{c}", inputs=w.build_history(c)) for c in range(args.cases)],
        evaluators=[ToolOrder()],
    )
    report = dataset.evaluate_sync(
        replay_history, max_concurrency=args.concurrency, repeat=args.repeats, progress=False
    )
    if report.failures:
        raise SystemExit(report.failures[0].error_stacktrace)
    print(sum(case.assertions["ToolOrder"].value for case in report.cases), "passed")


if __name__ == "__main__":
    main()
