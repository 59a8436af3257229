"""The location of a personal value in a text."""

from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int
    kind: str
    key: str  # equal for all formattings of one value


def build_mask(spans: Iterable[Span], text_length: int) -> bytearray:
    """Return one byte per character of a text: 1 inside any of `spans`, else 0."""
    mask = bytearray(text_length)
    for start, end, _, _ in spans:
        mask[start:end] = b"\1" * (end - start)
    return mask


def remove_overlaps(spans: Iterable[Span], text_length: int) -> list[Span]:
    """Return `spans` sorted by offset, without each span that overlaps an earlier one in the input order."""
    occupied, accepted_spans = bytearray(text_length), []
    for span in spans:
        if occupied.find(1, span.start, span.end) < 0:
            occupied[span.start : span.end] = b"\1" * (span.end - span.start)
            accepted_spans.append(span)
    return sorted(accepted_spans)
