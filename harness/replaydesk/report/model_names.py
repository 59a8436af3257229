"""Shorten model names to fit the columns of a table."""

from collections.abc import Sequence

from replaydesk.records.endpoints import PROVIDERS

MAX_NAME_WIDTH = 18  # width of the name column in an 80-column results table


def abbreviate_model_names(models: Sequence[str]) -> dict[str, str]:
    """Map each of `models` to its display name. Commands accept both the full name and the display name.

    Provider prefixes are removed if any name exceeds MAX_NAME_WIDTH and the names stay unique.
    """
    short_names = [model.partition(":")[2] if model.partition(":")[0] in PROVIDERS else model for model in models]
    should_shorten = any(len(model) > MAX_NAME_WIDTH for model in models) and len(set(short_names)) == len(models)
    return dict(zip(models, short_names if should_shorten else models, strict=True))
