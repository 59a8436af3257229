"""Write the workload as input files. `python inputs.py DIRECTORY CASES` writes only the bank."""

import json
import sys
from itertools import pairwise
from pathlib import Path

import workload as w
import yaml
from workload import Json

SPEAKERS = {"user": "customer", "assistant": "bot"}


def write_bank(directory: Path, case_count: int) -> None:
    checks: list[Json] = [
        {"id": f"calls-{tool}", "role": "outcome", "call": {"tool": tool}} for tool in w.EXPECTED_TOOLS
    ]
    checks += [
        {"id": f"{first}-before-{then}", "role": "process", "order": {"first": {"tool": first}, "then": {"tool": then}}}
        for first, then in pairwise(w.EXPECTED_TOOLS)
    ]
    tools = [tool | {"returns": json.loads(w.TOOL_RESULTS[tool["name"]])} for tool in w.TOOLS]
    files = {"bank": {"name": "bench", "policy": "policy.md", "builtin_tools": [], "tools": tools, "checks": checks}}
    for case in range(case_count):
        turns = [{"from": SPEAKERS[message["role"]], "text": message["content"]} for message in w.build_history(case)]
        files[f"case-{case}"] = {"id": f"case-{case}", "conversation": turns}
    directory.mkdir(parents=True)
    (directory / "policy.md").write_text(w.POLICY, encoding="utf-8")
    for name, content in files.items():
        (directory / f"{name}.yaml").write_text(yaml.safe_dump(content, allow_unicode=True), encoding="utf-8")


def write_promptfoo_config(directory: Path, case_count: int, url: str) -> None:
    turns = [{"role": message["role"], "content": f"{{{{m{i}}}}}"} for i, message in enumerate(w.build_history(0))]
    files = {
        "prompt.json": [{"role": "system", "content": w.POLICY}, *turns],
        "workload.json": {
            "tools": w.CHAT_TOOLS,
            "results": w.TOOL_RESULTS,
            "model": w.OPENAI_MODEL,
            "maxCalls": w.MAX_CALLS,
            "url": f"{url}/v1/chat/completions",
        },
        "config.json": {
            "prompts": [{"id": f"file://{directory}/prompt.json", "label": "support"}],
            "providers": [f"file://{Path(__file__).resolve().with_name('promptfoo_provider.cjs')}"],
            "defaultTest": {"assert": [{"type": "equals", "value": ",".join(w.EXPECTED_TOOLS)}]},
            "tests": [
                {"vars": {f"m{i}": message["content"] for i, message in enumerate(w.build_history(case))}}
                for case in range(case_count)
            ],
        },
    }
    for name, content in files.items():
        (directory / name).write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    write_bank(Path(sys.argv[1]), int(sys.argv[2]))
