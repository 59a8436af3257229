"""Decide which parts of a ticket's texts to replace, from the detectors, the ticket's index and the team's settings."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

import regex

from replaydesk_scenarios.transcripts.redaction import patterns
from replaydesk_scenarios.transcripts.redaction.characters import (
    UNSPACED_CHARACTER,
    fold_text,
    iter_offsets,
)
from replaydesk_scenarios.transcripts.redaction.detection import Detection, detect_values
from replaydesk_scenarios.transcripts.redaction.formatted_values import iter_card_details
from replaydesk_scenarios.transcripts.redaction.labelled_values import iter_birth_dates
from replaydesk_scenarios.transcripts.redaction.names import FILE_NAME_WORD, TextContext
from replaydesk_scenarios.transcripts.redaction.pii_index import PiiIndex
from replaydesk_scenarios.transcripts.redaction.pseudonyms import CUSTOM_PREFIX
from replaydesk_scenarios.transcripts.redaction.settings import RedactionSettings
from replaydesk_scenarios.transcripts.redaction.spans import Span, build_mask, remove_overlaps

MAX_NAME_ANSWER_LENGTH = 40
TOKEN_SEPARATOR = re.compile(r"_|(?<=[A-Za-z]{2})[-/](?=[+\d]{10})")  # delimits a number in an id or a file name

_ASKS_FOR_NAME = re.compile(r"(?:your|the) (?:full |first |last )?name\b")
_AMOUNT_OR_CODE = re.compile(r"[$€£#]\d|\d[.,:/-]\d")


def normalize_text(text: str) -> str:
    """Return the form of `text` to which all offsets refer."""
    return text if text.isascii() else normalize("NFC", text)


class SpanFinder:
    def __init__(self, index: PiiIndex, settings: RedactionSettings) -> None:
        self._index, self._patterns = index, settings.patterns
        self._allowed_terms = [fold_text(term) for term in settings.allow]
        self._scans: dict[tuple[str, TextContext], tuple[list[Span], list[Span]]] = {}

    def index_messages(self, messages: list[str]) -> None:
        """Index the values in `messages`, including unlabelled values that the preceding message requests."""
        previous = detect_values("")
        for text in map(normalize_text, filter(None, messages)):
            detection = detect_values(text)
            answers = (
                list(_iter_requested_values(previous, detection))
                if previous.label_rules or detection.label_rules
                else []
            )
            if answers or not detection.is_empty:
                self._scan_text(text, detection, "message")[0][:0] = answers
                self._index_spans(detection, answers)
            if len(text) <= MAX_NAME_ANSWER_LENGTH and _ASKS_FOR_NAME.search(previous.match_text):
                self._index_names(detect_values(f"I am {text}"))
            previous = detection

    def _scan_text(self, text: str, detection: Detection, context: TextContext) -> tuple[list[Span], list[Span]]:
        """Index the values and names in `text`, once. Return the values by priority, and the words of the names."""
        if scan := self._scans.get((text, context)):
            return scan
        index, search_text = self._index, detection.search_text
        values = [*self.iter_custom_spans(search_text), *detection.values] if self._patterns else [*detection.values]
        if detection.number_offset is not None:
            if context == "file":
                search_text = TOKEN_SEPARATOR.sub("|", search_text)
            for span in patterns.iter_numbers(search_text, detection.number_offset, index.phones, index.orders):
                values += [span, *iter_card_details(search_text, span.end)] if span.kind == "card" else [span]
        if detection.streets:
            values += [span for span in detection.streets if f" {span.key} " not in index.allowlist.street_text]
        if values:
            self._index_spans(detection, values)
        if context == "file":
            self._index_names(detect_values(" ".join(FILE_NAME_WORD.findall(text))))
        names = self._index_names(detection, values) if detection.names and context == "message" else []
        scan = self._scans[text, context] = values, names
        return scan

    def find_spans(self, text: str, context: TextContext) -> list[Span]:
        """Return the disjoint spans to replace in `text`, in order."""
        index, detection = self._index, detect_values(text)
        match_text, needs_scan = detection.match_text, not detection.is_empty or self._patterns or context == "file"
        values, names = self._scan_text(text, detection, context) if needs_scan else ([], [])
        if values and values[0][:2] == (0, len(text)):
            spans = values[:1]
        else:
            collapsed_text = " ".join(match_text.split()) if "\n" in text or "  " in text else match_text
            phrases = [phrase for phrase in index.phrases if phrase in collapsed_text]
            spans = self._merge_phrases(values, phrases, match_text) if phrases else values
            if words := [word for word in index.names.owners if word in match_text]:
                spans = [*spans, *self._iter_allowed_spans(match_text)] if self._allowed_terms else spans
                spans = spans + index.names.find_names(detection, words, context) + names
            if len(spans) > 1:
                spans = remove_overlaps(spans, len(text))
        if spans and (self._allowed_terms or index.allowed_contacts):
            return [span for span in spans if not self._is_allowed(text, span)]
        return spans

    def _merge_phrases(self, values: list[Span], phrases: list[str], match_text: str) -> list[Span]:
        """Return `values` and the occurrences of the indexed `phrases`, by priority."""
        occurrences = [
            Span(start, end, *self._index.phrases[phrase])
            for phrase in sorted(phrases, key=len, reverse=True)
            for start, end in _iter_phrase_offsets(match_text, phrase)
        ]
        # An address from a field takes precedence over the span that the detector inferred.
        streets = [span for span in occurrences + values if span.kind == "street"]
        streets.sort(key=lambda span: span.start - span.end)
        return (
            [span for span in values if span.kind not in ("street", "unit", "postcode")]
            + streets
            + values
            + occurrences
        )

    def _iter_allowed_spans(self, match_text: str) -> Iterator[Span]:
        for term in self._allowed_terms:
            yield from (Span(start, end, "", "") for start, end in _iter_phrase_offsets(match_text, term))

    def iter_custom_spans(self, text: str) -> Iterator[Span]:
        for name, pattern in self._patterns.items():
            for match in regex.finditer(pattern, text):
                if value := match[group := 1 if match.re.groups else 0]:
                    yield Span(*match.span(group), CUSTOM_PREFIX + name, value)

    def _is_allowed(self, text: str, span: Span) -> bool:
        if not span.kind or span.key in self._index.allowed_contacts:
            return True
        return bool(self._allowed_terms) and fold_text(text[span.start : span.end]) in self._allowed_terms

    def _index_spans(self, detection: Detection, spans: list[Span]) -> None:
        for span in remove_overlaps(spans, len(detection.search_text)) if len(spans) > 1 else spans:
            if span.key in self._index.allowed_contacts:
                continue
            if span.kind == "email":
                self._index.index_email(span.key)
            elif span.kind != "ip":
                self._index.index_phrase(detection.search_text[span.start : span.end], span.kind, span.key)

    def _index_names(self, detection: Detection, values: Sequence[Span] = ()) -> list[Span]:
        """Index the names of `detection` that are not part of one of `values`, and return their words."""
        spans: list[Span] = []
        value_mask = build_mask(values, len(detection.search_text)) if values else None
        for name in detection.names:
            if not (value_mask and value_mask[name.words[0][0]]) and self._index.index_detected_name(name):
                spans += [Span(start, end, "name", word) for start, end, word in name.words]
        return spans


def _iter_phrase_offsets(text: str, phrase: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each occurrence of the folded `phrase` in `text` that is not part of a longer word."""
    if " " in phrase and ("\n" in text or "  " in text):
        offsets = [match.span() for match in re.finditer(r"\s+".join(map(re.escape, phrase.split())), text)]
    else:
        offsets = [(start, start + len(phrase)) for start in iter_offsets(text, phrase)]
    for start, end in offsets:
        before, after = text[start - 1 : start] if start else "", text[end : end + 1]
        is_attached = any(item.isalnum() and not UNSPACED_CHARACTER.match(item) for item in (before, after))
        if is_attached and not UNSPACED_CHARACTER.match(phrase):
            continue
        edges = f"{text[max(0, start - 2) : start + 1]} {text[end - 1 : end + 2]}"
        if not (len(phrase) < 7 and phrase[0].isdecimal() and _AMOUNT_OR_CODE.search(edges)):
            yield start, end


def _iter_requested_values(question: Detection, answer: Detection) -> Iterator[Span]:
    """Yield the unlabelled values in `answer` for which `question` has the label."""
    for detection in (question, answer):
        for rule in detection.label_rules:
            if rule.kind == "birth_date":
                yield from iter_birth_dates(answer.search_text)
            elif detection is question and (
                span := rule.find_requested_value(question.search_text, answer.search_text)
            ):
                yield span
