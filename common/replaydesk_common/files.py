"""Open a user-supplied file, converting I/O and decoding errors to InputError, and write a file atomically."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from io import BufferedReader, FileIO, TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO, TextIO, cast

from replaydesk_common.errors import InputError

ReadObserver = Callable[[Path, int], None]  # takes the path of a file and the offset that a read reached
_read_observer: ContextVar[ReadObserver | None] = ContextVar("read_observer", default=None)


@contextmanager
def observe_reads(observer: ReadObserver) -> Iterator[None]:
    """Call `observer` within the block, after each buffer that is read through `open_binary` or `open_text`."""
    token = _read_observer.set(observer)
    try:
        yield
    finally:
        _read_observer.reset(token)


class _ObservedFile(FileIO):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._path = path

    def readinto(self, buffer: Any) -> int | None:
        byte_count = super().readinto(buffer)
        if (observer := _read_observer.get()) and self.seekable():
            observer(self._path, self.tell())
        return byte_count


@contextmanager
def open_binary(path: Path) -> Iterator[BinaryIO]:
    """Open `path` for reading, and decompress it if its name ends in .gz."""
    try:
        with (
            BufferedReader(_ObservedFile(path)) as file,
            gzip.open(file) if path.suffix.lower() == ".gz" else nullcontext(file) as stream,
        ):
            yield cast(BinaryIO, stream)
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise InputError(f"{path}: not a complete gzip file. Download or compress it again.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


@contextmanager
def open_text(path: Path, newline: str | None = "") -> Iterator[TextIO]:
    try:
        with open_binary(path) as binary, TextIOWrapper(binary, encoding="utf-8-sig", newline=newline) as stream:
            yield stream
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text. Save it as UTF-8 (in a spreadsheet, as 'CSV UTF-8').") from None


@contextmanager
def open_atomic_writer(path: Path) -> Iterator[TextIO]:
    """Yield a stream whose content replaces `path` when the block exits. A failure leaves `path` unchanged."""
    temporary_path = path.with_name(f".{path.name}.new")
    try:
        with temporary_path.open("w", encoding="utf-8", newline="") as stream:
            yield stream
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)
