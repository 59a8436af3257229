"""Build the cases of consecutive moments, validating, serializing and hashing each message of a ticket only once."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import orjson

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import DIGEST_LENGTH, Case, ResolvedBankConfig, serialize_digest_parts
from replaydesk_scenarios.schema import Message, Scenario

_PLACEHOLDER = b"\0"  # never occurs in serialized JSON


@dataclass
class CaseBuilder:
    # The conversation of the previous case: as given, as validated, and as serialized.
    _inputs: list[Json] = field(default_factory=list)
    _messages: list[Message] = field(default_factory=list)
    _sources: list[Json] = field(default_factory=list)
    # The text that `Case.input_digest` hashes before the conversation, and the hash state after its last message.
    _digest_prefix: bytes = b""
    _hash: Any = None

    def build_case(self, scenario_data: Json, bank_config: ResolvedBankConfig) -> Case:
        inputs, previous_count = scenario_data["conversation"], len(self._inputs)
        is_extension = len(inputs) > previous_count and inputs[:previous_count] == self._inputs
        shared_count = previous_count if is_extension else 0
        scenario = Scenario.model_validate(scenario_data | {"conversation": inputs[shared_count:]})
        source_data = scenario.dump_source()
        self._inputs = inputs
        self._messages = self._messages[:shared_count] + scenario.conversation
        self._sources = self._sources[:shared_count] + source_data["conversation"]
        case = Case(scenario.model_copy(update={"conversation": self._messages}), bank_config)
        case.source_data = source_data | {"conversation": self._sources}
        case.input_digest = self._compute_input_digest(case, shared_count)
        return case

    def _compute_input_digest(self, case: Case, hashed_count: int) -> str:
        """Return the value of `case.input_digest`, reusing the hash state of its first `hashed_count` messages."""
        fields = case.input_fields | {"conversation": [orjson.Fragment(_PLACEHOLDER)]}
        prefix, suffix = serialize_digest_parts(case.bank_config.input_digest, fields).split(_PLACEHOLDER)
        if not hashed_count or prefix != self._digest_prefix:
            self._digest_prefix, self._hash, hashed_count = prefix, sha256(prefix), 0
        new_messages = serialize_digest_parts(*self._sources[hashed_count:])[1:-1]  # without the brackets
        self._hash.update(b"," + new_messages if hashed_count else new_messages)
        case_hash = self._hash.copy()
        case_hash.update(suffix)
        return str(case_hash.hexdigest()[:DIGEST_LENGTH])
