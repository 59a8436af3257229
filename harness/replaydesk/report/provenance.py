"""The warnings for provenance differences, within one run or between two runs."""

from collections.abc import Iterable, Iterator

from replaydesk.analysis.comparison_arm import ArmSummary
from replaydesk.records.provenance import (
    BUILTIN_TOOLS_KEY,
    DEFAULT_PROMPT_KEY,
    PYTHON_TOOL_PREFIX,
    VERSION_KEY,
    Provenance,
    find_changed_components,
)
from replaydesk.records.settings import Settings

COMPONENT_LABELS = {DEFAULT_PROMPT_KEY: "replaydesk's default prompt", BUILTIN_TOOLS_KEY: "replaydesk's built-in tools"}


def iter_resume_notes(settings: Settings) -> Iterator[str]:
    """Yield a warning if `settings.provenance` shows that the run was resumed with different code."""
    if changes := _format_changes(settings.provenance):
        yield f"Changed when this run was resumed: {changes}. Its figures mix attempts from before and after."


def iter_comparison_notes(baseline: ArmSummary, candidate: ArmSummary) -> Iterator[str]:
    """Yield a warning if `baseline` and `candidate` differ in provenance, or if only one has provenance."""
    if changes := _format_changes([*baseline.provenance, *candidate.provenance]):
        yield f"Not the same for all compared attempts: {changes}. A difference need not be the agent's."
    for arm, other in ((baseline, candidate), (candidate, baseline)):
        if other.provenance and not arm.provenance:
            yield f"The {arm.name} does not record its replaydesk version, so an upgrade cannot be ruled out."


def _format_changes(records: Iterable[Provenance]) -> str:
    return "; ".join(
        f"replaydesk's version ({', '.join(values)})"
        if name == VERSION_KEY
        else COMPONENT_LABELS.get(name, name.replace(PYTHON_TOOL_PREFIX, "the tool "))
        for name, values in find_changed_components(records).items()
    )
