"""Read the static files that a page embeds, and write the page to disk."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from markupsafe import Markup

from replaydesk_common.errors import InputError
from replaydesk_common.files import open_atomic_writer


def write_document(path: Path, chunks: Iterable[str]) -> None:
    """Write `chunks` to `path` atomically: a failure leaves an existing file unchanged."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a file. The output path must be a regular file, such as report.html.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with open_atomic_writer(path) as stream:
        stream.writelines(chunks)


def read_static_files(names: tuple[str, ...]) -> Markup:
    return Markup("\n".join((files(__package__) / "static" / name).read_text("utf-8") for name in names))


def compute_csp_hash(source: str) -> str:
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
