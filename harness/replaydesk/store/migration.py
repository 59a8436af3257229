"""The stored format's version, and the migration from format 1.

Format 2 is a superset of format 1. A record gains a field by giving it a default. The database gains a table, an index
or a column in schema.sql, and the migration is the difference between that file and the stored schema.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

FORMAT_VERSION = 2
SCHEMA_PATH = Path(__file__).with_name("schema.sql")


class _Column(NamedTuple):
    name: str
    definition: str
    default: str  # an SQL literal


class _SchemaObject(NamedTuple):
    """A table or an index."""

    sql: str
    columns: list[_Column]  # empty for an index


def create_schema(connection: sqlite3.Connection) -> None:
    connection.executescript(f"{SCHEMA_PATH.read_text('utf-8')}; PRAGMA user_version = {FORMAT_VERSION}")


def migrate_database(connection: sqlite3.Connection) -> None:
    """Upgrade the database of `connection` to FORMAT_VERSION in one transaction."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for name, current, stored in _iter_schema_changes(connection):
            if stored is None:
                connection.execute(current.sql)
                continue
            for column in current.columns[len(stored.columns) :]:
                connection.execute(f"ALTER TABLE {name} ADD COLUMN {column.definition}")
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def create_compatibility_views(connection: sqlite3.Connection) -> None:
    """Make the database readable as FORMAT_VERSION on `connection`, without modifying or copying the file.

    Temporary objects shadow the stored tables: a missing table is empty, and a missing column has its default value.
    """
    for name, current, stored in _iter_schema_changes(connection):
        if stored:
            columns = [f'"{column.name}"' for column in stored.columns]
            columns += [f'{column.default} AS "{column.name}"' for column in current.columns[len(columns) :]]
            connection.execute(
                f"CREATE TEMP VIEW {name} AS SELECT {', '.join(columns)}, rowid AS rowid FROM main.{name}"
            )
        elif current.columns:
            connection.execute(current.sql.replace("CREATE TABLE", "CREATE TEMP TABLE", 1))


def _iter_schema_changes(connection: sqlite3.Connection) -> Iterator[tuple[str, _SchemaObject, _SchemaObject | None]]:
    """Yield the name and the current and stored definitions of each missing or outdated object in `connection`."""
    with closing(sqlite3.connect(":memory:")) as reference:
        create_schema(reference)
        current_schema = _read_schema(reference)
    stored_schema = _read_schema(connection)
    for name, current in current_schema.items():
        stored = stored_schema.get(name)
        if stored is None or len(stored.columns) < len(current.columns):
            yield name, current, stored


def _read_schema(connection: sqlite3.Connection) -> dict[str, _SchemaObject]:
    schema = {}
    for name, sql in connection.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid"):
        schema[name] = _SchemaObject(sql, [])
        for _, column, column_type, not_null, default, _ in connection.execute(f'PRAGMA table_info("{name}")'):
            constraints = (" NOT NULL" if not_null else "") + (f" DEFAULT {default}" if default else "")
            schema[name].columns.append(_Column(column, f'"{column}" {column_type}{constraints}', default or "NULL"))
    return schema
