"""Factories that serialize a list of `MessageSpec` in the export format of each helpdesk."""

import csv
import io
import json
from dataclasses import dataclass
from datetime import UTC, datetime

START_TIMESTAMP = 1_790_000_000  # 2026-09-21T14:13:20Z
PEOPLE = {
    "customer": {"id": 11, "name": "Maria Okafor", "email": "maria@mail.example"},
    "human": {"id": 22, "name": "Priya Raman", "email": "priya@shop.example"},
    "bot": {"id": 33, "name": "Fin", "email": "bot@shop.example"},
}
CUSTOMER, SUBJECT, FINAL_TAG = PEOPLE["customer"], "My kettle", "refund-approved"


@dataclass
class MessageSpec:
    role: str
    text: str = ""
    note: bool = False
    close: bool = False  # `close` and `assign` are serialized only in the Intercom format
    assign: str | None = None


def format_timestamp(index):
    return datetime.fromtimestamp(START_TIMESTAMP + 60 * index, UTC).isoformat()


def build_zendesk_ticket(ticket_id, specs):
    comments = [
        {"id": 900 - index, "author_id": PEOPLE[spec.role]["id"], "public": not spec.note, "body": spec.text}
        | {"created_at": format_timestamp(index)}
        for index, spec in enumerate(specs)
    ]
    fields = {
        "id": ticket_id,
        "subject": SUBJECT,
        "description": specs[0].text,
        "requester_id": 11,
        "requester": CUSTOMER,
    }
    return fields | {
        "status": "solved",
        "priority": "urgent",
        "tags": [FINAL_TAG],
        "assignee_id": 22,
        "comments": comments,
    }


def build_intercom_ticket(ticket_id, specs):
    def build_part(index, spec):
        kind = "close" if spec.close else "assignment" if spec.assign else "note" if spec.note else "comment"
        author = PEOPLE[spec.role] | {"type": {"customer": "user", "human": "admin", "bot": "bot"}[spec.role]}
        assignee = spec.assign and {"type": "team" if spec.assign == "team" else "admin", "id": "7"}
        assignee = assignee and assignee | {"id": PEOPLE.get(spec.assign, assignee)["id"]}
        body = f"<p>{spec.text}</p>" if spec.text else None
        return {"id": index, "part_type": kind, "author": author, "body": body, "assigned_to": assignee} | {
            "created_at": START_TIMESTAMP + 60 * index
        }

    opening_part, *parts = (build_part(index, spec) for index, spec in enumerate(specs))
    fields = {
        "type": "conversation",
        "id": ticket_id,
        "created_at": START_TIMESTAMP,
        "title": FINAL_TAG,
        "state": "closed",
    }
    fields |= {"priority": "urgent", "admin_assignee_id": 22, "tags": {"tags": [{"name": FINAL_TAG}]}}
    source = {"type": "email", "subject": SUBJECT, "body": opening_part["body"], "author": opening_part["author"]}
    return fields | {"source": source, "conversation_parts": {"conversation_parts": parts}}


def build_gorgias_ticket(ticket_id, specs):
    messages = [
        {
            "id": index,
            "ticket_id": ticket_id,
            "from_agent": spec.role != "customer",
            "sender": PEOPLE[spec.role],
            "via": "helpdesk",
        }
        | {
            "channel": "internal-note" if spec.note else "email",
            "body_text": spec.text,
            "created_datetime": format_timestamp(index)[:19],
        }
        for index, spec in enumerate(specs)
    ]
    fields = {
        "id": ticket_id,
        "subject": SUBJECT,
        "customer": CUSTOMER,
        "created_datetime": format_timestamp(0),
        "status": "closed",
    }
    return fields | {"priority": "urgent", "tags": [{"name": FINAL_TAG}], "events": [], "messages": messages}


def build_freshdesk_ticket(ticket_id, specs):
    conversations = [
        {"id": index, "ticket_id": ticket_id, "user_id": PEOPLE[spec.role]["id"], "incoming": spec.role == "customer"}
        | {"private": spec.note, "body": f"<div>{spec.text}</div>", "created_at": format_timestamp(index)}
        for index, spec in list(enumerate(specs))[1:]
    ]
    fields = {
        "id": ticket_id,
        "subject": SUBJECT,
        "description_text": specs[0].text,
        "created_at": format_timestamp(0),
        "source": 1,
    }
    fields |= {"requester_id": 11, "requester": CUSTOMER, "responder_id": 22, "status": 5, "priority": 4}
    return fields | {"tags": [FINAL_TAG], "conversations": conversations}


def build_helpscout_ticket(ticket_id, specs):
    def build_person(role):
        first, _, last = PEOPLE[role]["name"].partition(" ")
        kind = "customer" if role == "customer" else "user"
        return {"id": PEOPLE[role]["id"], "type": kind, "first": first, "last": last, "email": PEOPLE[role]["email"]}

    threads = [
        {"id": index, "type": "note" if spec.note else "customer" if spec.role == "customer" else "message"}
        | {
            "state": "published",
            "createdBy": build_person(spec.role),
            "body": spec.text,
            "createdAt": format_timestamp(index),
        }
        for index, spec in enumerate(specs)
    ]
    fields = {"id": ticket_id, "subject": SUBJECT, "threads": len(specs), "primaryCustomer": build_person("customer")}
    return fields | {"status": "closed", "tags": [{"tag": FINAL_TAG}], "_embedded": {"threads": threads[::-1]}}


def build_chatwoot_ticket(ticket_id, specs):
    kinds = {"customer": "contact", "human": "user", "bot": "agent_bot"}
    messages = [
        {"id": index, "conversation_id": ticket_id, "message_type": int(spec.role != "customer"), "private": spec.note}
        | {
            "sender": PEOPLE[spec.role] | {"type": kinds[spec.role]},
            "content": spec.text,
            "created_at": START_TIMESTAMP + 60 * index,
        }
        for index, spec in enumerate(specs)
    ]
    fields = {"id": ticket_id, "inbox_id": 1, "contact": CUSTOMER, "status": "resolved", "priority": "urgent"}
    return fields | {"labels": [FINAL_TAG], "messages": messages}


def build_richpanel_ticket(ticket_id, specs):
    comments = [
        {
            "id": index,
            "author_id": PEOPLE[spec.role]["id"],
            "is_operator": spec.role != "customer",
            "public": not spec.note,
        }
        | {"body": spec.text, "created_at": format_timestamp(index)}
        for index, spec in enumerate(specs)
    ]
    profile = {"firstName": "Maria", "lastName": "Okafor", "email": CUSTOMER["email"]}
    fields = {"id": ticket_id, "subject": SUBJECT, "customer_profile": profile, "status": "CLOSED", "priority": "HIGH"}
    return fields | {"tags": [FINAL_TAG], "comments": comments}


def iter_csv_rows(ticket_id, specs):
    for index, spec in enumerate(specs):
        role = "customer" if spec.role == "customer" else "agent"
        yield [
            ticket_id,
            format_timestamp(index),
            role,
            *PEOPLE[spec.role].values(),
            spec.note,
            spec.text,
            SUBJECT,
            "solved",
            FINAL_TAG,
        ]


HEADER = [
    "Ticket ID",
    "Created at",
    "Role",
    "Author ID",
    "Name",
    "Email",
    "Private",
    "Body",
    "Subject",
    "Status",
    "Tags",
]
TICKET_BUILDERS = {
    "zendesk": build_zendesk_ticket,
    "intercom": build_intercom_ticket,
    "gorgias": build_gorgias_ticket,
    "freshdesk": build_freshdesk_ticket,
    "helpscout": build_helpscout_ticket,
    "chatwoot": build_chatwoot_ticket,
    "richpanel": build_richpanel_ticket,
}
HELPDESKS = [*TICKET_BUILDERS, "csv"]
FORMATS_WITH_BOT_ROLE = ("intercom", "gorgias", "chatwoot")


def write_export(directory, format_name, *conversations):
    """Write `conversations` to a file in `directory` as tickets with ids 1, 2, … and return its path."""
    if format_name == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(
            [
                HEADER,
                *(row for ticket_id, specs in enumerate(conversations, 1) for row in iter_csv_rows(ticket_id, specs)),
            ]
        )
        return write_lines(directory, "tickets.csv", text.getvalue())
    return write_lines(
        directory,
        "tickets.jsonl",
        *(TICKET_BUILDERS[format_name](ticket_id, specs) for ticket_id, specs in enumerate(conversations, 1)),
    )


def write_lines(directory, name, *values):
    """Write one line per value, strings unchanged and other values as JSON, and return the path."""
    lines = [value if isinstance(value, str) else json.dumps(value) for value in values]
    (directory / name).write_text("\n".join(lines), encoding="utf-8", newline="")
    return directory / name


def build_chat_log(**fields):
    """Return an OpenAI message log with a reused tool call id and one failed call."""

    def build_tool_calls(order):
        arguments = json.dumps({"order_id": order})
        return [{"id": "c1", "type": "function", "function": {"name": "track", "arguments": arguments}}]

    messages = [
        {"role": "system", "content": "Track orders for customers."},
        {"role": "user", "content": "Where is A-1?"},
        {"role": "assistant", "content": "One moment.", "tool_calls": build_tool_calls("A-1")},
        {"role": "tool", "tool_call_id": "c1", "content": '{"city": "Leeds"}'},
        {"role": "assistant", "content": "In Leeds."},
        {"role": "user", "content": "And B-2?"},
        {"role": "assistant", "content": None, "tool_calls": build_tool_calls("B-2")},
        {"role": "tool", "tool_call_id": "c1", "content": "Error: no such order"},
        {"role": "assistant", "content": "I cannot find it."},
    ]
    return {"messages": messages} | fields
