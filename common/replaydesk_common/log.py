"""Structured logging: structlog renders each event for the standard library's `replaydesk` logger.

Only the command-line program installs a handler. In a library call, the host program's logging configuration applies.
"""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from structlog.stdlib import BoundLogger

LOGGER_NAME = "replaydesk"
LEVEL_VARIABLE = "REPLAYDESK_LOG"


@cache
def get_logger() -> "BoundLogger":
    """Return the logger. structlog is imported on first use, because most commands log nothing."""
    import structlog

    renderer = structlog.dev.ConsoleRenderer(colors=False, pad_event_to=0, repr_native_str=True, sort_keys=False)
    logger: BoundLogger = structlog.wrap_logger(
        logging.getLogger(LOGGER_NAME),
        processors=[structlog.stdlib.filter_by_level, renderer],
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    return logger


@contextmanager
def log_to_stderr() -> Iterator[None]:
    """Write log records only to standard error during the block, at the level in REPLAYDESK_LOG (default WARNING)."""
    logger, handler = logging.getLogger(LOGGER_NAME), _StderrHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s [%(levelname)s] %(message)s", "%H:%M:%S"))
    original_level, original_propagate = logger.level, logger.propagate
    logger.setLevel(logging.getLevelNamesMapping().get(os.environ.get(LEVEL_VARIABLE, "").upper()) or logging.WARNING)
    logger.propagate = False  # a Python agent may add a root handler, which would duplicate each record
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(original_level)
        logger.propagate = original_propagate


class _StderrHandler(logging.StreamHandler[TextIO]):
    """Looks up `sys.stderr` for each record, because the progress bar replaces it."""

    def emit(self, record: logging.LogRecord) -> None:
        self.stream = sys.stderr
        super().emit(record)
