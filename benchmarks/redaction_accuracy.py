"""Measure what redaction replaces: recall on labelled texts, and false replacements in texts of known content.

LABELLED is JSON Lines of {"text", "spans": [{"type", "value"}]}, or a JSON list in the layout of
`data/synth_dataset_v2.json` in microsoft/presidio-research. Each text is redacted alone, as a ticket without fields.
"""

import argparse
import json
import re
import zlib
from collections import Counter, defaultdict
from pathlib import Path

from shared import print_table

import replaydesk_scenarios
from replaydesk_common.yaml_file import YamlFile
from replaydesk_scenarios.transcripts.redaction.pseudonymizer import redact_ticket
from replaydesk_scenarios.transcripts.source import TranscriptSource
from replaydesk_scenarios.transcripts.ticket import Person, Ticket, TicketEvent

SAMPLE_PATH = Path(__file__).with_name("redaction_sample.txt")
# The span types of the public set that are not redacted by design.
RETAINED_TYPES = {"GPE", "ORGANIZATION", "DATE_TIME", "TITLE", "AGE", "NRP", "ZIP_CODE", "DOMAIN_NAME"}
LABELLED_VALUE = re.compile(r"\[\[(\w+):(.*?)\]\]", re.DOTALL)
PERSONAL_KEYS = {"first_name", "last_name", "dob", "email", "address1", "address2", "user_id", "zip"}

Row = tuple[str, list[tuple[str, str]]]  # a text, and the type and value of each of its spans


def redact_text(text: str) -> tuple[str, Counter[str]]:
    ticket = Ticket("1", [TicketEvent(Person("customer"), text=text)])
    counts = redact_ticket(ticket, None)
    return ticket.events[0].text, counts


def split_words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]{2,}", text))


def read_labelled_rows(path: Path) -> list[Row]:
    text = path.read_text(encoding="utf-8")
    if text.lstrip().startswith("["):
        return [
            (row["full_text"], [(span["entity_type"], span["entity_value"]) for span in row["spans"]])
            for row in json.loads(text)
        ]
    rows = map(json.loads, text.splitlines())
    return [(row["text"], [(span["type"], span["value"]) for span in row["spans"]]) for row in rows]


def read_sample_rows() -> list[Row]:
    lines = [
        line.replace("\\n", "\n") for line in SAMPLE_PATH.read_text(encoding="utf-8").splitlines() if line[0] != "#"
    ]
    return [(LABELLED_VALUE.sub(r"\2", line), LABELLED_VALUE.findall(line)) for line in lines]


def is_held_out(row: Row) -> bool:
    """Assign `row` by the first four words of its template, so that no template is in both parts."""
    text, spans = row
    for _, value in sorted(spans, key=lambda span: -len(span[1])):
        text = text.replace(value, " ")
    return zlib.crc32(" ".join(re.findall(r"[a-z]+", text.lower())[:4]).encode()) % 2 == 1


def print_recall(title: str, rows: list[Row]) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    damaged_count = 0
    for text, spans in rows:
        redacted_text = redact_text(text)[0]
        remaining_words = split_words(redacted_text) - {"Street", "Unit", "com", "example", "555"}
        for span_type, value in spans:
            is_replaced = " ".join(value.split()) not in " ".join(redacted_text.split())
            words = split_words(value) - ({value[-4:]} if span_type in ("CREDIT_CARD", "IBAN_CODE") else set())
            counts[span_type].update(total=1, replaced=is_replaced, whole=is_replaced and not words & remaining_words)
            text = text.replace(value, " ")
        damaged_count += any(word not in redacted_text for word in split_words(text))
    print(f"\n{title}: {damaged_count} of {len(rows)} texts lost an unlabelled word.")
    table = [
        [name + " (retained by design)" * (name in RETAINED_TYPES), str(count["total"])]
        + [f"{count[column] / count['total']:.1%}" for column in ("replaced", "whole")]
        for name, count in sorted(counts.items(), key=lambda item: (item[0] in RETAINED_TYPES, item[0]))
    ]
    print_table(["Type", "Values", "Replaced", "No word left"], table)


def iter_field_values(data: object, keys: set[str]):
    if isinstance(data, dict):
        yield from (value for key, value in data.items() if key in keys)
    for child in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from iter_field_values(child, keys)


def print_bank_changes() -> None:
    """Redact each policy paragraph and article as a message, without the allowlist that would protect it."""
    root = Path(replaydesk_scenarios.__file__).parent
    texts = {paragraph for path in root.rglob("*.md") for paragraph in path.read_text(encoding="utf-8").split("\n\n")}
    for path in root.rglob("*.yaml"):
        texts.update(iter_field_values(list(iter_field_values(YamlFile(path).data, {"articles"})), {"title", "text"}))
    print_changes("Bundled policies and articles", [(text, redact_text(text)[0], set()) for text in sorted(texts)])


def print_transcript_changes(path: Path) -> None:
    """Compare every message, call and policy. A word is personal if a name, birth date or address field has it."""
    records = json.loads(path.read_text(encoding="utf-8"))
    originals = list(TranscriptSource([path], "tau-bench", keep_personal_data=True))
    payloads = [[call.args, call.result] for ticket in originals for event in ticket.events for call in event.calls]
    personal_words = split_words(str(list(iter_field_values([records, payloads], PERSONAL_KEYS))).lower())
    pairs = []
    for original, redacted in zip(originals, TranscriptSource([path], "tau-bench"), strict=True):
        pairs += [(*texts, personal_words) for texts in zip(list_texts(original), list_texts(redacted), strict=True)]
    print_changes("tau-bench", pairs)


def list_texts(ticket: Ticket) -> list[str]:
    calls = [json.dumps([call.args, call.result]) for event in ticket.events for call in event.calls]
    return [ticket.policy, *(event.text for event in ticket.events if event.text), *calls]


def print_changes(title: str, pairs: list[tuple[str, str, set[str]]]) -> None:
    lost_words = [
        {word for word in split_words(text) - split_words(redacted_text) if word.lower() not in personal_words}
        for text, redacted_text, personal_words in pairs
    ]
    frequent_words = Counter(word for words in lost_words for word in words).most_common(40)
    print(f"\n{title}: {sum(map(bool, lost_words))} of {len(pairs):,} texts lost a word: {dict(frequent_words)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path, metavar="LABELLED")
    parser.add_argument("--tau-bench", type=Path, metavar="FILE", help="transcripts to check for false replacements")
    args = parser.parse_args()
    rows = read_labelled_rows(args.labelled)
    print_recall("Development templates", [row for row in rows if not is_held_out(row)])
    print_recall("Held-out templates", [row for row in rows if is_held_out(row)])
    print_recall("Model-labelled support messages", read_sample_rows())
    print_bank_changes()
    if args.tau_bench:
        print_transcript_changes(args.tau_bench)


if __name__ == "__main__":
    main()
