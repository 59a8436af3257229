"""The state that a Python tool or check receives."""

from collections.abc import Mapping, MutableMapping
from types import MappingProxyType
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_tools.copy_on_write import DictView, copy_lazily, copy_table
from replaydesk_tools.tool import ToolState


class State(ToolState):
    """The world and the ticket of one attempt. `State({"world": {…}, "ticket": {…}})` builds one for a unit test."""

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self._world = DictView(data["world"], copy_table)

    @property
    def world(self) -> MutableMapping[str, Any]:
        """The attempt's own mutable world. A tool's changes are kept only if its call succeeds."""
        return self._world

    @property
    def ticket(self) -> Mapping[str, Any]:
        """The ticket's fields, read-only."""
        return MappingProxyType(copy_lazily(self.data["ticket"]))

    def compute_modified_data(self) -> Json:
        """Return `data` with the changes made to `world`, or `data` itself if there are none."""
        world = self._world.merge_into_base()
        if world is self.data["world"]:
            return self.data
        if deleted_keys := self.data["world"].keys() - world.keys():
            raise TypeError(f"a top-level key of state.world cannot be deleted; set {min(deleted_keys)!r} to None")
        return self.data | {"world": world}
