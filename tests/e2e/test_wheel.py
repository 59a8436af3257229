"""The contents of the built wheel, which an editable install does not exercise."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
PARENT_BY_PACKAGE = {
    "replaydesk": "harness",
    "replaydesk_billing": "billing",
    "replaydesk_common": "common",
    "replaydesk_scenarios": "scenarios",
    "replaydesk_tools": "tools_mock",
}


@pytest.fixture(scope="module")
def wheel_paths(tmp_path_factory):
    """Build the wheel and return the paths in it, excluding its metadata directory."""
    output_directory = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", output_directory]
    subprocess.run(command, cwd=ROOT, check=True)
    [wheel_path] = output_directory.glob("*.whl")
    with ZipFile(wheel_path) as wheel:
        return {path for path in wheel.namelist() if ".dist-info/" not in path}


def test_wheel_has_only_prefixed_top_level_names(wheel_paths):
    assert {path.split("/")[0] for path in wheel_paths} == PARENT_BY_PACKAGE.keys()


@pytest.mark.parametrize(("package", "parent"), PARENT_BY_PACKAGE.items())
def test_wheel_contains_every_module_and_data_file(wheel_paths, package, parent):
    source_paths = {
        path.relative_to(ROOT / parent).as_posix()
        for path in (ROOT / parent / package).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {f"{package}/__init__.py", f"{package}/py.typed"} <= source_paths
    assert {path for path in wheel_paths if path.startswith(f"{package}/")} == source_paths
