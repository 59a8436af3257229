"""A case that is held as JSON while it is not in use, so that a large bank takes little memory."""

from collections import deque
from functools import cached_property
from weakref import ReferenceType, ref

import orjson

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.schema import Scenario

MAX_PARSED_CASES = 256

_parsed_cases: deque[ReferenceType["CompactCase"]] = deque()  # oldest first


class CompactCase(Case):
    """A case whose parsed scenario and cached properties are discarded after MAX_PARSED_CASES other cases are parsed.

    They take about ten times the memory of the JSON, and are computed again on the next access.
    """

    __slots__ = ("_id", "_source", "bank_config")  # `__dict__` holds only what can be discarded

    def __init__(self, scenario: Scenario, bank_config: ResolvedBankConfig) -> None:
        super().__init__(scenario, bank_config)
        self._id, self._source = scenario.id, orjson.dumps(scenario.dump_source())
        self._register_as_parsed()

    @property
    def id(self) -> str:
        return self._id

    @cached_property
    def scenario(self) -> Scenario:  # type: ignore[override]
        self._register_as_parsed()
        return Scenario.model_validate(self.source_data)

    @property
    def source_data(self) -> Json:
        data: Json = orjson.loads(self._source)
        return data

    def _register_as_parsed(self) -> None:
        _parsed_cases.append(ref(self))
        if len(_parsed_cases) > MAX_PARSED_CASES and (oldest_case := _parsed_cases.popleft()()):
            vars(oldest_case).clear()
