"""Track the files that were captured with personal data, so that a later redacted capture leaves none behind."""

from pathlib import Path

from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.yaml_file import YamlFile
from replaydesk_scenarios.capture.managed_directory import ManagedDirectory, WriteOutcome
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.loader import BANK_FILE

UNREDACTED_LIST_FILE = "unredacted.txt"


class UnredactedFiles:
    def __init__(self, directory: ManagedDirectory) -> None:
        self.is_recording = False  # whether written files hold personal data
        self.removed_checks: dict[str, list[Json]] = {}  # of each removed `bank.yaml`, by its directory prefix
        self._directory = directory

    def write_file(self, relative_path: str, text: str, restore: bool = False) -> WriteOutcome:
        """Write `text`, derived from tickets, to `relative_path`.

        The path is listed first, so that no interruption omits it.
        """
        if self.is_recording and not self._directory.is_edited(relative_path):
            self._directory.append_line(UNREDACTED_LIST_FILE, relative_path)
        return self._directory.write_file(relative_path, text, restore)

    def remove_files(self) -> None:
        """Delete the listed files. Raise InputError, and delete nothing, if one was edited, moved or renamed."""
        directory = self._directory
        if (listing := directory.read_file(UNREDACTED_LIST_FILE)) is None:
            return
        relative_paths = sorted(directory.generated_paths & set(listing.splitlines()))
        if paths := self._find_edited_files(relative_paths):
            raise InputError(
                *(f"{path} was captured with --keep-personal-data and then edited or moved." for path in paths),
                "Nothing was written. Move each file out of the bank, or remove its personal data and delete its "
                f"lines from {directory.root / UNREDACTED_LIST_FILE}.",
            )
        for relative_path in relative_paths:
            if (path := directory.root / relative_path).name == BANK_FILE:
                checks = YamlFile(path).data.get("checks", []) if path.exists() else []
                self.removed_checks[relative_path.removesuffix(BANK_FILE)] = checks
            directory.remove_file(relative_path)
        for path in directory.root.rglob(f"{BANK_FILE}.new"):  # generated, and may hold unredacted tags
            directory.remove_file(path.relative_to(directory.root).as_posix())
        directory.remove_file(UNREDACTED_LIST_FILE)

    def _find_edited_files(self, relative_paths: list[str]) -> list[Path]:
        directory = self._directory
        edited_paths = [directory.root / path for path in relative_paths if directory.is_edited(path)]
        if missing_paths := [path for path in relative_paths if not (directory.root / path).exists()]:
            names, digests = {Path(path).name for path in missing_paths}, set(map(directory.get_digest, missing_paths))
            for path in directory.root.rglob("*.yaml"):
                relative_path = path.relative_to(directory.root).as_posix()
                if relative_path not in directory.generated_paths and (
                    path.name in names or compute_digest(directory.read_file(relative_path)) in digests
                ):
                    edited_paths.append(path)
        return edited_paths
