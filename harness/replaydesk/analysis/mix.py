"""Parse `--mix`: the weight of each category in production traffic."""

import re
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from os.path import isfile
from pathlib import Path

from replaydesk_billing.exact import MAX_AMOUNT
from replaydesk_common.cells import parse_decimal
from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_common.tables import read_table

NO_CATEGORY = "(none)"
_SYNTAX_HINT = (
    "Write CATEGORY=WEIGHT pairs, such as shipping=60,refund=40, or name a CSV file with category and weight."
)
_ALIASES = {"weight": ("share", "percent", "volume", "tickets", "count")}
_PAIR = re.compile(r"([^=,;]+)=([^=]+?)(?:[,;]|\Z)(?=[^=,;]+=|\s*\Z)")


def parse_mix(text: str) -> dict[str, Decimal]:
    """Return the unnormalized weights by category from `text`: `shipping=60,refund=40` or a CSV file path."""
    mix: dict[str, Decimal] = {}
    percent_flags = set()
    is_file = isfile(text)  # noqa: PTH113 (Path raises on a mix too long for a file name)
    entries = _iter_file_entries(Path(text)) if is_file else _iter_inline_entries(text)
    for location, category, weight_text, separator in entries:
        if category in mix:
            raise InputError(f"{location}: {category} is given twice.")
        try:
            mix[category] = weight = parse_decimal(weight_text.removesuffix("%").strip(), separator)
        except ValueError as error:
            raise InputError(f"{location}: the weight of {category}, {weight_text!r}, {error}") from None
        if not 0 <= weight <= MAX_AMOUNT:
            raise InputError(
                f"{location}: the weight of {category} must be from 0 to {MAX_AMOUNT:,}, not {weight_text}."
            )
        if weight:
            percent_flags.add(weight_text.endswith("%"))
    if not percent_flags:
        raise InputError(f"--mix {text}: no category has a weight above 0.")
    if len(percent_flags) > 1:
        raise InputError(
            f"--mix {text}: some weights are percentages and some are not. Use one notation for all weights."
        )
    return mix


def normalize_category_names(
    mix: Mapping[str, Decimal], known_names: Collection[str], kind: str = "category"
) -> dict[str, Decimal]:
    """Return the positive weights of `mix`, keyed by their case-insensitive matches in `known_names`."""
    spellings, weights = {name.casefold(): name for name in known_names}, {}
    for mix_name in filter(mix.get, mix):
        name = mix_name if mix_name in known_names else spellings.get(mix_name.casefold())
        if name is None:
            raise InputError(
                f"--mix: no attempt has the {kind} '{mix_name}'. {format_suggestion(mix_name, known_names)}"
            )
        if name in weights:
            raise InputError(f"--mix: {name} is given twice.")
        weights[name] = mix[mix_name]
    return weights


def _iter_file_entries(path: Path) -> Iterator[tuple[str, str, str, str]]:
    for row in read_table(path, ("category", "weight"), aliases=_ALIASES):
        if not row.is_total("category"):
            yield row.location, row.require_text("category"), row.require_text("weight"), row.separator


def _iter_inline_entries(text: str) -> Iterator[tuple[str, str, str, str]]:
    pairs = list(_PAIR.finditer(text))
    if not pairs or "".join(pair[0] for pair in pairs).strip() != text.strip() or not all(p[1].strip() for p in pairs):
        raise InputError(f"--mix {text!r} is neither a file nor a mix. {_SYNTAX_HINT}")
    return (("--mix", pair[1].strip(), pair[2].strip(), ",") for pair in pairs)
