"""Measure the `grounded` rule on imported runs that have rewards. `python benchmarks/grounded_values.py RUN…`.

Only attempts with a full reward count. Each reply is tested as recorded, and with one digit of one value changed.
Each flagged reply is written to standard error, because a full reward does not prove that a reply is correct.
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

from shared import print_table

from replaydesk.scoring.grounding import find_ungrounded_values
from replaydesk.scoring.text_values import TextValue, iter_text_values
from replaydesk.store.run import Run
from replaydesk_common.text import normalize_unicode


def change_digit(text: str, value: TextValue, generator: random.Random) -> str:
    index = generator.choice([index for index in range(value.start, value.end) if text[index].isdigit()])
    return text[:index] + generator.choice("123456789".replace(text[index], "")) + text[index + 1 :]


def measure_run(directory: Path) -> list[str]:
    counts, generator, seconds = Counter[str](), random.Random(0), 0.0
    with Run(directory) as run:
        for attempt in (attempt for attempt in run.iter_attempts() if attempt.outcome):
            case, trace = run.load_case(attempt.scenario), run.load_trace(attempt)
            replies = [
                (number, normalize_unicode(event.args["text"]))
                for number, event in enumerate(trace.events, 1)
                if event.type == "call" and event.tool == "send_reply"
            ]
            start = time.process_time()
            counts.update(attempts=1, flagged_attempts=bool(find_ungrounded_values(case, trace, replies, [])))
            seconds += time.process_time() - start
            grounded_replies: list[tuple[int, str]] = []
            for number, text in replies:
                values = [
                    value for value in iter_text_values(text) if value.is_source_required and "@" not in value.text
                ]
                counts["replies"] += bool(values)
                if found := find_ungrounded_values(case, trace, [*grounded_replies, (number, text)], []):
                    counts["flagged_replies"] += 1
                    print(directory.name, attempt.scenario, attempt.repeat, *found, file=sys.stderr)
                    continue
                for value in values:
                    kind = "amounts" if value.kind == "amount" else "ids"
                    changed_replies = [*grounded_replies, (number, change_digit(text, value, generator))]
                    counts[kind] += 1
                    counts[f"caught_{kind}"] += bool(find_ungrounded_values(case, trace, changed_replies, []))
                grounded_replies.append((number, text))
    ratios = [("flagged", "attempts"), ("flagged", "replies"), ("caught", "amounts"), ("caught", "ids")]
    cells = [f"{counts[f'{prefix}_{name}']:,} of {counts[name]:,}" for prefix, name in ratios]
    return [directory.name, *cells, f"{1000 * seconds / max(counts['attempts'], 1):.1f} ms"]


if __name__ == "__main__":
    header = [
        "Run",
        "Attempts flagged",
        "Replies flagged",
        "Wrong amounts caught",
        "Wrong ids caught",
        "CPU an attempt",
    ]
    print_table(header, [measure_run(Path(name)) for name in sys.argv[1:]])
