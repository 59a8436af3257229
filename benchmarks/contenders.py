"""The command line of each contender, and the parser of its pass count."""

import json
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

import workload as w
from inputs import write_bank, write_promptfoo_config
from shared import REPLAYDESK

BENCHMARKS_DIRECTORY = Path(__file__).resolve().parent
OFFLINE_ENVIRONMENT = {
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
    "PYDANTIC_AI_NO_BANNER": "1",
    "PROMPTFOO_DISABLE_TELEMETRY": "1",
    "PROMPTFOO_DISABLE_UPDATE": "1",
    "PROMPTFOO_DISABLE_SHARING": "1",
    "PROMPTFOO_DISABLE_REMOTE_GENERATION": "1",
}


@dataclass(frozen=True)
class Job:
    task: Literal["run", "rescore", "start"] = "run"
    repeats: int = 4
    concurrency: int = 64
    latency: float = 0.0


@dataclass(frozen=True)
class JobContext:
    """The directories and mock URL of a job. For a rescore, `directory` is that of the run that it reads."""

    peers_directory: Path
    directory: Path
    url: str
    case_count: int

    @property
    def output_directory(self) -> Path:
        return self.directory / "out"


def parse_pass_count(output: str) -> int:
    match = re.search(r"([\d,]+) passed", output)
    return int(match[1].replace(",", "")) if match else 0


@dataclass(frozen=True)
class Command:
    arguments: list[str | Path]
    get_pass_count: Callable[[str], int] = parse_pass_count
    environment: dict[str, str] = field(default_factory=dict)


def build_runner_options(job: Job, context: JobContext) -> list[str]:
    sizes = [f"--cases={context.case_count}", f"--repeats={job.repeats}", f"--concurrency={job.concurrency}"]
    return [f"--url={context.url}", f"--out={context.output_directory}", *sizes]


def build_replaydesk_command(model: str, job: Job, context: JobContext) -> Command:
    def parse_json_pass_count(output: str) -> int:
        return int(json.loads(output)["models"][0]["passed"])

    if job.task == "start":
        return Command([REPLAYDESK, "--help"])
    if job.task == "rescore":
        return Command([REPLAYDESK, "score", context.output_directory, "--json"], parse_json_pass_count)
    write_bank(context.directory / "bank", context.case_count)
    options = ["-m", model.format(url=context.url), f"--repeat={job.repeats}", f"--concurrency={job.concurrency}"]
    environment = {"ANTHROPIC_BASE_URL": context.url, "ANTHROPIC_API_KEY": w.API_KEY}
    return Command(
        [REPLAYDESK, "run", context.directory / "bank", *options, "--out", context.output_directory, "--json"],
        parse_json_pass_count,
        environment,
    )


def build_promptfoo_command(job: Job, context: JobContext) -> Command:
    program: list[str | Path] = [
        context.peers_directory / "promptfoo/bin/node",
        context.peers_directory / "promptfoo/bin/promptfoo",
    ]
    if job.task == "start":
        return Command([*program, "--help"])
    write_promptfoo_config(context.directory, context.case_count, context.url)
    options = [
        f"--config={context.directory}/config.json",
        f"--repeat={job.repeats}",
        f"--max-concurrency={job.concurrency}",
    ]
    return Command(
        [*program, "eval", *options, "--no-cache", "--no-table", "--no-progress-bar"],
        environment={"WORKLOAD_JSON": f"{context.directory}/workload.json"},
    )


def build_pydantic_evals_command(job: Job, context: JobContext) -> Command:
    # pydantic-evals has no CLI, so start-up is measured on a script that imports what the workload needs.
    options = ["--help"] if job.task == "start" else build_runner_options(job, context)
    return Command(
        [
            context.peers_directory / "pydantic-evals/bin/python",
            BENCHMARKS_DIRECTORY / "run_pydantic_evals.py",
            *options,
        ]
    )


def build_inspect_command(job: Job, context: JobContext) -> Command:
    program = context.peers_directory / "inspect/bin/inspect"
    script = BENCHMARKS_DIRECTORY / "run_inspect.py"
    rescored_log = context.directory / "rescored.eval"

    def read_rescored_pass_count(_: str) -> int:
        header = subprocess.check_output(
            [program, "log", "dump", "--header-only", rescored_log], env={"HOME": context.directory}
        )
        results = json.loads(header)["results"]
        return round(results["scores"][0]["metrics"]["accuracy"]["value"] * results["completed_samples"])

    if job.task == "start":
        return Command([program, "--help"])
    if job.task == "run":
        return Command([program.with_name("python"), script, *build_runner_options(job, context)])
    [log] = context.output_directory.glob("*.eval")
    options = [
        f"--scorer={script}@tool_order",
        "--action=overwrite",
        f"--output-file={rescored_log}",
        "--display=none",
    ]
    return Command([program, "score", log, *options], read_rescored_pass_count, {"OPENAI_API_KEY": w.API_KEY})


def build_bare_loop_command(client: str, job: Job, context: JobContext) -> Command:
    return Command([sys.executable, BENCHMARKS_DIRECTORY / "run_bare.py", client, *build_runner_options(job, context)])


CONTENDERS: dict[str, Callable[[Job, JobContext], Command]] = {
    "replaydesk": partial(build_replaydesk_command, f"chat:{w.OPENAI_MODEL}@{{url}}/v1"),
    "replaydesk-anthropic": partial(build_replaydesk_command, f"anthropic:{w.ANTHROPIC_MODEL}"),
    "promptfoo": build_promptfoo_command,
    "pydantic-evals": build_pydantic_evals_command,
    "inspect": build_inspect_command,
    "openai-sdk": partial(build_bare_loop_command, "openai"),
    "anthropic-sdk": partial(build_bare_loop_command, "anthropic"),
    "floor": partial(build_bare_loop_command, "floor"),
}


def supports_job(name: str, job: Job) -> bool:
    """Return whether contender `name` supports `job.task`. A bare loop, for example, cannot rescore."""
    rescorers = ("replaydesk", "inspect")
    names_by_task = {"run": CONTENDERS, "rescore": rescorers, "start": (*rescorers, "promptfoo", "pydantic-evals")}
    return name in names_by_task[job.task]
