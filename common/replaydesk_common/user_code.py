"""Imports and runs user code without permanently modifying `sys.path` or `sys.stdout`.

The context managers may overlap and exit in any order, because concurrent runs share one interpreter.
"""

import inspect
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from importlib import import_module, invalidate_caches
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from replaydesk_common.errors import InputError, format_suggestion

PROJECT_FILE = "replaydesk.toml"
MAX_TRACEBACK_FRAMES = 20
# Set this in the task or thread that calls user code; `redirect_user_output` reads it on each write.
in_user_code = ContextVar("in_user_code", default=False)
_stdout_lock = threading.Lock()


def find_project_directory() -> Path | None:
    """Return the nearest directory at or above the working directory that contains PROJECT_FILE."""
    return next((path for path in (Path.cwd(), *Path.cwd().parents) if (path / PROJECT_FILE).is_file()), None)


@contextmanager
def open_project_code() -> Iterator[None]:
    """Put the working directory and the project directory on `sys.path`, and redirect user output, for the block."""
    with extend_import_path(filter(None, [Path.cwd(), find_project_directory()])), redirect_user_output():
        yield


@contextmanager
def extend_import_path(directories: Iterable[Path]) -> Iterator[None]:
    """Prepend `directories` to `sys.path` for the duration of the block.

    Keep the block open while user code can run, since a function body may import a sibling module.
    """
    entries = [str(directory.resolve()) for directory in directories]
    sys.path[:0] = entries  # even if present: each block removes its own entries, whatever other blocks do
    invalidate_caches()
    try:
        yield
    finally:
        for entry in entries:
            with suppress(ValueError):  # user code may have removed it
                sys.path.remove(entry)


@contextmanager
def redirect_user_output() -> Iterator[None]:
    """Send writes to `sys.stdout` to `sys.stderr` wherever `in_user_code` is set, for the duration of the block."""
    with _stdout_lock:
        proxy = sys.stdout = sys.stdout if isinstance(sys.stdout, _StdoutProxy) else _StdoutProxy(sys.stdout)
        proxy.reference_count += 1
    try:
        yield
    finally:
        with _stdout_lock:
            proxy.reference_count -= 1
            if not proxy.reference_count and sys.stdout is proxy:
                sys.stdout = proxy.stream


def import_function(target: str, prefix: str = "py:") -> Any:
    """Return the object named by `target`, in the form `module:function` after `prefix`. Raise InputError on failure.

    Output printed during the import goes to `sys.stderr`. The caller validates the object's signature.
    """
    if not (match := re.fullmatch(rf"{prefix}(\w[\w.-]*)(?<!\.py):([\w.]+)", target)):
        raise InputError(
            f"{target}: expected {prefix}module:function, such as {prefix}support.bot:handle for support/bot.py."
        )
    module_name, function_name = match.groups()
    module = _import_module(target, module_name)
    try:
        return attrgetter(function_name)(module)
    except AttributeError:
        candidates = [name for name, value in vars(module).items() if inspect.isfunction(value)]
        suggestion = format_suggestion(function_name, candidates)
        raise InputError(f"{target}: module '{module_name}' has no attribute '{function_name}'. {suggestion}") from None


def format_exception_summary(error: BaseException, skipped_directory: Path = Path(__file__).parent) -> str:
    """Return the type and message of `error`, and the innermost source line outside `skipped_directory`."""
    frames = ((Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__))
    locations = [
        f" ({path.name}:{line})" for path, line in frames if path.is_file() and path.parent != skipped_directory
    ]
    summary = f"{type(error).__name__}: {error!s:.300}{locations[-1] if locations else ''}"
    return replace_surrogates(summary)


def format_user_traceback(error: BaseException) -> str:
    """Return the innermost frames of `error` outside replaydesk, preceded by a line break, or "" if there are none."""
    frames = traceback.extract_tb(error.__traceback__)
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
    user_frames = [frame for frame, module in zip(frames, modules, strict=False) if not is_product_module(module)]
    text = "".join(traceback.format_list(user_frames[-MAX_TRACEBACK_FRAMES:])).rstrip()
    return replace_surrogates(text and f"\nTraceback (most recent call last):\n{text}")


def is_product_module(name: str) -> bool:
    return re.match(r"replaydesk(_(billing|common|scenarios|tools))?(\.|$)", name) is not None


def replace_surrogates(text: str) -> str:
    """Return `text` without lone surrogates, which cannot be stored."""
    return text.encode(errors="replace").decode()


def _import_module(target: str, module_name: str) -> ModuleType:
    try:
        with redirect_stdout(sys.stderr):
            return import_module(module_name)
    except ModuleNotFoundError as error:
        raise InputError(
            f"{target}: no module '{error.name or module_name}' in {Path.cwd()} or on the import path of "
            f"{sys.executable}. Install replaydesk in the environment that has this code and its dependencies."
        ) from None
    except (Exception, SystemExit) as error:
        raise InputError(f"{target}: importing {module_name} raised {format_exception_summary(error)}.") from None


class _StdoutProxy:
    """Delegates to `sys.stderr` in user code and to `stream` elsewhere, so that stdout holds only results."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.reference_count = 0

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stderr if in_user_code.get() else self.stream, name)
