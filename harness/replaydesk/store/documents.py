"""Stores bank configurations and scenarios as content-addressed JSON documents.

Each moment of a ticket repeats the messages of the previous one. A scenario's document therefore holds only its last
messages, and references a chain of shared blocks for the earlier messages.
"""

import sqlite3
from typing import Any

import orjson

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import compute_digest

BLOCK_MESSAGE_COUNT = 8
_PREVIOUS_BLOCK = "previous_block"


class DocumentWriter:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db = database
        # The blocks of the last scenario saved, which the next one usually extends.
        self._block_ids: list[int] = []
        self._block_messages: list[Json] = []

    def save_document(self, digest: str, content: Json) -> int:
        """Return the id of the document `digest`, inserting `content` if there is none."""
        if row := self._db.execute("SELECT id FROM documents WHERE digest = ?", [digest]).fetchone():
            return int(row[0])
        query = "INSERT INTO documents VALUES (NULL, ?, ?)"
        return self._db.execute(query, [digest, orjson.dumps(content)]).lastrowid or 0

    def save_scenario(self, scenario: Json) -> int:
        messages = scenario["conversation"]
        if messages[: len(self._block_messages)] != self._block_messages:
            self._block_ids, self._block_messages = [], []
        while len(messages) - (start := len(self._block_messages)) >= BLOCK_MESSAGE_COUNT:
            block = messages[start : start + BLOCK_MESSAGE_COUNT]
            self._block_ids.append(self._save_after_last_block({"conversation": block}))
            self._block_messages += block
        return self._save_after_last_block(scenario | {"conversation": messages[start:]})

    def _save_after_last_block(self, content: Json) -> int:
        content |= {_PREVIOUS_BLOCK: self._block_ids[-1]} if self._block_ids else {}
        return self.save_document(compute_digest(content), content)


def load_document(database: sqlite3.Connection, document_id: int) -> Any:
    return orjson.loads(database.execute("SELECT body FROM documents WHERE id = ?", [document_id]).fetchone()[0])


def load_scenario(database: sqlite3.Connection, document_id: int) -> Any:
    documents = [load_document(database, document_id)]
    while block_id := documents[-1].pop(_PREVIOUS_BLOCK, None):
        documents.append(load_document(database, block_id))
    return documents[0] | {"conversation": [message for part in documents[::-1] for message in part["conversation"]]}
