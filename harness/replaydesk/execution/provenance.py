"""Computes the provenance of this installation, and records it when a run is resumed."""

from collections.abc import Iterable
from importlib.metadata import version

from replaydesk.agents import prompt
from replaydesk.records.provenance import (
    BUILTIN_TOOLS_KEY,
    DEFAULT_PROMPT_KEY,
    PYTHON_TOOL_PREFIX,
    Provenance,
    find_changed_components,
)
from replaydesk.store.writer import RunWriter
from replaydesk_common.log import get_logger
from replaydesk_scenarios.case import Case, compute_digest
from replaydesk_tools.environment import DEFAULT_TOOLS
from replaydesk_tools.tool import BUILTIN_TOOLS


def compute_provenance(cases: Iterable[Case] = (), replays: bool = True) -> Provenance:
    """Return the installed version and, if `replays`, digests of the default prompt and of the code of the tools."""
    tools = {name: (tool.description, tool.parameters, tool.kind, tool.binding) for name, tool in BUILTIN_TOOLS.items()}
    digests = {
        DEFAULT_PROMPT_KEY: compute_digest(prompt.INSTRUCTIONS, prompt.REPLY_INSTRUCTIONS, prompt.DRAFT_INSTRUCTIONS),
        BUILTIN_TOOLS_KEY: compute_digest(tools, DEFAULT_TOOLS),
    }
    for config in dict.fromkeys(case.bank_config for case in cases):
        digests |= {
            f"{PYTHON_TOOL_PREFIX}{tool.python}": tool.code.digest for tool in config.definition.tools if tool.code
        }
    return Provenance(version=version("replaydesk"), digests=digests if replays else {})


def record_resumed_provenance(run: RunWriter) -> None:
    """Append the current provenance to `run` if it is new and attempts remain to be replayed, and log what changed.

    A run without provenance stays without: the current record would be attributed to its earlier attempts too.
    """
    recorded, current = run.settings.provenance, compute_provenance(run.iter_cases_with_code())
    if not recorded or recorded == [current]:
        return
    if run.count_unfinished_attempts(replays=True) == run.count_unfinished_attempts(replays=False):
        return
    if changed := find_changed_components([*recorded, current]):
        get_logger().warning("resuming with different code than earlier attempts used", changed=", ".join(changed))
    if current not in recorded:
        run.save_settings(run.settings.model_copy(update={"provenance": [*recorded, current]}))
