"""Identifies the code that replayed a run, so that a change in it is not attributed to the agent."""

from collections import defaultdict
from collections.abc import Iterable

from replaydesk_common.config_model import ConfigModel

VERSION_KEY, DEFAULT_PROMPT_KEY, BUILTIN_TOOLS_KEY = "version", "default_prompt", "builtin_tools"
PYTHON_TOOL_PREFIX = "python_tool:"  # followed by module:function


class Provenance(ConfigModel):
    """The version of replaydesk, and digests of the inputs to a replay that the run does not store."""

    version: str
    # Keyed by component name. The set of names is open: a new component needs no change to the stored format.
    digests: dict[str, str] = {}


def find_changed_components(records: Iterable[Provenance]) -> dict[str, list[str]]:
    """Return the distinct values, in order of appearance, of each component on which `records` disagree.

    The version is the component VERSION_KEY. A record that lacks a component neither agrees nor disagrees on it.
    """
    values: defaultdict[str, list[str]] = defaultdict(list)
    for record in records:
        for component, value in {VERSION_KEY: record.version, **record.digests}.items():
            if value not in values[component]:
                values[component].append(value)
    return {component: distinct for component, distinct in values.items() if len(distinct) > 1}
