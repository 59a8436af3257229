"""Read the tables given with `--world`, and declare the tools that look up their records."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from replaydesk_common.cells import BOOLEANS
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.tables import Row, read_table

COLUMN_ALIASES = {
    "order_id": ["order", "order_number", "order_no", "order_name"],
    "email": ["customer_email", "email_address", "contact_email"],
    "status": ["order_status", "fulfillment_status", "fulfilment_status"],
    "total": ["order_total", "total_price"],
    "created_at": ["created", "date", "order_date", "placed_at"],
}
SEARCH_COLUMNS = ("email", "order_id")  # a record is also found by these, in addition to its key
CUSTOMER_ENTITIES = {"customer", "contact", "user", "client", "member", "person"}
TIMESTAMP_FIELD_PATTERN = re.compile(r"(created|fulfilled|shipped|delivered|cancell?ed|refunded|updated|paid)_at")
_KEY_COLUMN_PATTERN = re.compile(r"([a-z][a-z0-9_]*)_(?:id|number|no|code|key)")


@dataclass
class WorldTable:
    entity: str  # a singular noun, such as "account"
    key_column: str
    search_columns: list[str]
    records: list[Json] = field(default_factory=list)

    @property
    def collection(self) -> str:
        return pluralize_noun(self.entity)

    @property
    def is_builtin(self) -> bool:
        """Whether the built-in shop tools provide every lookup for this table."""
        return self.entity in ("order", "customer")

    @property
    def find_tool(self) -> str | None:
        """The name of the declared tool that searches by `search_columns`, if one is needed."""
        has_builtin_search = self.is_builtin or self.entity == "subscription"
        return f"find_{self.collection}" if self.search_columns and not has_builtin_search else None

    def iter_tool_declarations(self) -> Iterator[Json]:
        if self.is_builtin:
            return
        argument = self.key_column if self.key_column.isascii() else "id"
        yield {
            "name": f"get_{self.entity}",
            "description": f"Look up one record of the {self.collection} table by its {argument}.",
            "parameters": {"properties": {argument: {"type": "string"}}, "required": [argument]},
            "returns": {"from": f"world.{self.collection}.{{{argument}}}"},
        }
        if self.find_tool:
            yield {
                "name": self.find_tool,
                "description": f"List the {self.collection} with a given {' or '.join(self.search_columns)}.",
                "parameters": {"properties": {column: {"type": "string"} for column in self.search_columns}},
                "returns": {"from": "world.no_match"},  # the scenario's `answers` list the matches
            }


def read_world_table(path: Path, day_first: bool | None) -> WorldTable | None:
    """Return the table in `path`, or None if it has no rows. Each record but a customer has its key under `id`."""
    file_words = re.findall(r"[a-z]+", path.name.partition(".")[0].lower()) or ["records"]
    known_columns = [*COLUMN_ALIASES, "id", *(f"{_singularize_noun(word)}_id" for word in file_words)]
    rows = read_table(path, [], known_columns, aliases=COLUMN_ALIASES, keep_unknown_columns=True)
    if (first_row := next(rows, None)) is None:
        return None
    entity, key_column = _infer_key(first_row, file_words)
    search_columns = [column for column in SEARCH_COLUMNS if column in first_row.cells and column != key_column]
    table = WorldTable(entity, key_column, search_columns)
    for row in chain([first_row], rows):
        record = _parse_record(row, day_first)
        if entity != "customer":
            fields = {name: value for name, value in record.items() if name not in (key_column, "id")}
            table.records.append({"id": row.get_id(key_column).removeprefix("#")} | fields)
        elif row["email"]:
            table.records.append(record)
    is_named_key = table.is_builtin or key_column == "id" or _KEY_COLUMN_PATTERN.fullmatch(key_column)
    if not is_named_key and (
        key_column in COLUMN_ALIASES or len({record["id"] for record in table.records}) < len(table.records)
    ):
        raise InputError(
            f"{path}: no key column. Name it id or {entity}_id, or make it the first column, with unique values."
        )
    return table


def pluralize_noun(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def _singularize_noun(noun: str) -> str:
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<![su])s$", "", re.sub(r"ies$", "y", noun))


def _infer_key(row: Row, file_words: list[str]) -> tuple[str, str]:
    """Return the entity and the key column of the table that contains `row`, from its header and its file name."""
    columns, file_entities = list(row.cells), [_singularize_noun(word) for word in file_words]
    plural_entity = next((entity for entity in reversed(file_entities) if entity not in file_words), None)
    keys = [(match[1], column) for column in columns if (match := _KEY_COLUMN_PATTERN.fullmatch(column))]
    is_customer_file = "email" in columns and not CUSTOMER_ENTITIES.isdisjoint(file_entities)
    named_keys = [key for key in keys if key[0] == plural_entity or key[0].split("_") == file_entities]
    if named_keys and not is_customer_file:
        return named_keys[0]
    if "order_id" in columns:
        return "order", "order_id"
    if re.fullmatch(r"#\S*\d\S*", row["name"]):  # Shopify exports the order number in the column "name"
        return "order", "name"
    if is_customer_file:
        return "customer", "email"
    if "id" in columns and plural_entity:
        return plural_entity, "id"
    if keys and keys[0][1] == columns[0] and not ("email" in columns and keys[0][0] in CUSTOMER_ENTITIES):
        return keys[0]
    if "email" in columns:
        return "customer", "email"
    if len(keys) == 1 and "id" not in columns and not plural_entity:
        return keys[0]
    return plural_entity or file_entities[0], "id" if "id" in columns else columns[0]


def _parse_record(row: Row, day_first: bool | None) -> Json:
    record: Json = {name: cell for name, cell in row.cells.items() if cell}
    for name in filter(TIMESTAMP_FIELD_PATTERN.fullmatch, record):
        record[name] = row.get_timestamp(name, day_first).isoformat()
    if "total" in record:
        row.cells["total"] = row["total"].strip("$€£ ")
        record["total"] = f"{row.get_decimal('total'):.2f}"
    if record.get("paid", "").lower() in BOOLEANS:
        record["paid"] = BOOLEANS[record["paid"].lower()]
    if "status" in record:
        record["status"] = record["status"].lower()
    if "order_id" in record:
        record["order_id"] = record["order_id"].removeprefix("#")
    return record
