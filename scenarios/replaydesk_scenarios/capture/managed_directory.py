"""Write generated files to a bank directory without overwriting user edits."""

from collections.abc import Iterator, KeysView
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import orjson

from replaydesk_common.errors import InputError
from replaydesk_common.files import open_atomic_writer
from replaydesk_common.yaml_file import read_text
from replaydesk_scenarios.case import compute_digest

MANIFEST_FILE = "captured.json"
JOURNAL_FILE = ".captured.journal"
WriteOutcome = Literal["new", "updated", "unchanged", "kept"]


class ManagedDirectory:
    """A directory with a manifest of the digests of generated files. A file with another digest is user-edited.

    Until the manifest is saved, a write-ahead journal lists the digests of written files, so that the files of an
    interrupted process are not mistaken for edits.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        manifest = self.read_file(MANIFEST_FILE)
        try:
            self._digests: dict[str, str] = {} if manifest is None else orjson.loads(manifest)
        except orjson.JSONDecodeError:
            raise InputError(
                f"{root / MANIFEST_FILE}: invalid JSON. Delete it to treat every existing file as edited."
            ) from None
        for line in (self.read_file(JOURNAL_FILE) or "").splitlines():
            digest, _, relative_path = line.partition(" ")
            if (root / relative_path).is_file() and compute_digest(self.read_file(relative_path)) == digest:
                self._digests[relative_path] = digest

    @property
    def generated_paths(self) -> KeysView[str]:
        """The relative paths of all files ever generated, including those that the user edited or deleted."""
        return self._digests.keys()

    def get_digest(self, relative_path: str) -> str | None:
        """Return the digest of the text that was generated at `relative_path`."""
        return self._digests.get(relative_path)

    def is_edited(self, relative_path: str) -> bool:
        text = self.read_file(relative_path)
        return text is not None and compute_digest(text) != self.get_digest(relative_path)

    def read_file(self, relative_path: str) -> str | None:
        return read_text(self.root / relative_path) if (self.root / relative_path).exists() else None

    def write_file(self, relative_path: str, text: str, restore: bool = False) -> WriteOutcome:
        """Write `text` unless the user edited the file. Recreate a moved or deleted file only if `restore` is true."""
        existing_text, digest = self.read_file(relative_path), compute_digest(text)
        if existing_text == text:
            self._digests[relative_path] = digest
            return "unchanged"
        if existing_text is None and relative_path in self._digests and not restore:
            return "kept"
        if existing_text is not None and compute_digest(existing_text) != self._digests.get(relative_path):
            return "kept"
        self.append_line(JOURNAL_FILE, f"{digest} {relative_path}")
        self.overwrite_file(relative_path, text)
        self._digests[relative_path] = digest
        return "new" if existing_text is None else "updated"

    def overwrite_file(self, relative_path: str, text: str) -> None:
        with self._prepare_path(relative_path) as path, open_atomic_writer(path) as stream:
            stream.write(text)

    def append_line(self, relative_path: str, line: str) -> None:
        with self._prepare_path(relative_path) as path, path.open("a", encoding="utf-8") as stream:
            stream.write(f"\n{line}")  # the leading newline ends a truncated entry

    def remove_file(self, relative_path: str) -> None:
        """Delete `relative_path` if it exists, and its entry in the manifest."""
        with self._prepare_path(relative_path) as path:
            path.unlink(missing_ok=True)
        self._digests.pop(relative_path, None)

    def save_manifest(self) -> None:
        if self._digests or (self.root / MANIFEST_FILE).exists():
            self.overwrite_file(MANIFEST_FILE, orjson.dumps(self._digests, option=orjson.OPT_INDENT_2).decode())
            (self.root / JOURNAL_FILE).unlink(missing_ok=True)

    @contextmanager
    def _prepare_path(self, relative_path: str) -> Iterator[Path]:
        """Create the parent directories of `relative_path`, and convert an OSError in the block to InputError."""
        path = self.root / relative_path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            yield path
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}.") from None
