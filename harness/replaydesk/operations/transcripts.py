"""The transcript-reading options that the `capture` and `import_transcripts` operations share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, TypedDict

from replaydesk.operations.project import Names, Project, list_names
from replaydesk_common.errors import InputError
from replaydesk_scenarios.transcripts.action_map import ActionMap
from replaydesk_scenarios.transcripts.import_statistics import ImportStatistics
from replaydesk_scenarios.transcripts.labels import LabelReader
from replaydesk_scenarios.transcripts.roles import RoleResolver
from replaydesk_scenarios.transcripts.source import TranscriptSource

Paths = str | Path | Sequence[str | Path]
ReadCallback = Callable[[ImportStatistics], None]  # called after the last transcript is read, before any model call


class TranscriptOptions(TypedDict, total=False):
    bot: Names
    human: Names
    customer: Names
    label: Names
    acts_as: Names  # each TOOL=ACTION or TOOL=ACTION:ARGUMENT
    dates: Literal["day-first", "month-first"] | None
    keep_personal_data: bool


def list_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | Path) else list(map(Path, paths))


def create_transcript_source(files: Paths, format_name: str, options: TranscriptOptions) -> TranscriptSource:
    """Return a source that reads `files` lazily. Raise InputError if `format_name` or an option is invalid."""
    if not (paths := list_paths(files)):
        raise InputError("files must contain at least one path.")
    if (dates := options.get("dates")) not in (None, "day-first", "month-first"):
        raise InputError(f"dates must be 'day-first' or 'month-first', not {dates!r}.")
    roles = RoleResolver(
        list_names(options.get("bot") or ()),
        list_names(options.get("human") or ()),
        list_names(options.get("customer") or ()),
    )
    day_first = None if dates is None else dates == "day-first"
    label_reader = LabelReader(list_names(options.get("label") or ()))
    keep_personal_data = options.get("keep_personal_data", False)
    return TranscriptSource(
        paths,
        format_name,
        roles,
        keep_personal_data,
        redaction=Project.load_nearest().file.redaction,
        day_first=day_first,
        label_reader=label_reader,
        action_map=ActionMap(list_names(options.get("acts_as") or ())),
    )
