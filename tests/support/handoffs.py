"""Write and import tickets in which a bot hands over, with or without the required note."""

import csv
from pathlib import Path

COLUMNS = ["ticket", "time", "role", "text", "internal", "assign_to", "tags"]


def build_handoff(ticket, date, has_note=False, tag="", text="Can someone help?"):
    note_rows = [[ticket, f"{date} 09:01", "bot", "The customer needs help.", "yes", "", tag]] if has_note else []
    return [
        [ticket, f"{date} 09:00", "customer", text, "no", "", tag],
        *note_rows,
        [ticket, f"{date} 09:02", "bot", "I passed this to a colleague.", "no", "Tess", tag],
    ]


def build_week(date, fatal_count, ticket_count=20):
    """Return the rows of `ticket_count` handoffs. The first half is tagged `sso`, and the first ones lack a note."""
    return [
        row
        for index in range(ticket_count)
        for row in build_handoff(
            f"{date[-2:]}{index:02}", date, index >= fatal_count, "sso" if 2 * index < ticket_count else "invoice"
        )
    ]


def import_rows(cli, name, rows, *flags, columns=COLUMNS):
    with Path(f"{name}.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([columns, *rows])
    cli("import", f"{name}.csv", "--from", "csv", "--out", name, *flags)
