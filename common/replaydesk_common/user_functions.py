"""Loads the functions that a bank names as `module:function`, each with the digest of its code."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any, NamedTuple

from replaydesk_common.code_digest import DependencyCollector, ModuleSource
from replaydesk_common.errors import InputError
from replaydesk_common.user_code import import_function, open_project_code


class UserFunction(NamedTuple):
    function: Callable[..., Any]
    digest: str


@dataclass
class _FunctionCache:
    working_directory: Path | None = None
    functions: dict[str, UserFunction] = field(default_factory=dict)  # keyed by target
    sources: dict[str, ModuleSource] = field(default_factory=dict)  # the modules that `functions` depend on

    def evict_stale_modules(self) -> None:
        """Unload the modules if a file or the working directory changed, so that a digest describes the code run."""
        edited_paths = [
            source.path
            for source in self.sources.values()
            if not source.path.is_file() or source.path.read_bytes() != source.content
        ]
        if not edited_paths and self.working_directory == Path.cwd():
            return
        for path in edited_paths:  # Python validates bytecode by size and whole seconds, which a quick edit can keep
            Path(cache_from_source(path)).unlink(missing_ok=True)
        packages = {name.partition(".")[0] for name in self.sources} - {"__main__"}
        for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
            del sys.modules[name]
        self.working_directory, self.functions, self.sources = Path.cwd(), {}, {}


_cache = _FunctionCache()
# Kept after an edit, so that a run in progress continues with the code that it recorded.
_functions_by_version: dict[tuple[str, str], Callable[..., Any]] = {}


def load_user_function(target: str) -> UserFunction:
    """Return the current version of `target`, in the form `module:function`. Raise InputError on failure."""
    _cache.evict_stale_modules()
    if target not in _cache.functions:
        module_name, _, function_name = target.partition(":")
        collector = DependencyCollector(module_name.partition(".")[0])
        with open_project_code():
            function = import_function(target, prefix="")
            try:
                digest = collector.compute_digest(module_name, function_name.partition(".")[0])
            except SyntaxError as error:
                raise InputError(f"{target}: a module that it imports is invalid: {error}.") from None
        _cache.sources |= collector.sources
        _cache.functions[target] = UserFunction(function, digest)
        _functions_by_version[target, digest] = function
    return _cache.functions[target]


def get_user_function(target: str, digest: str) -> Callable[..., Any]:
    """Return the version of `target` that has `digest`. Raise InputError if this process cannot import it."""
    if (target, digest) not in _functions_by_version and load_user_function(target).digest != digest:
        raise InputError(f"{target}: the code in {Path.cwd()} differs from the code that the run recorded.")
    return _functions_by_version[target, digest]
