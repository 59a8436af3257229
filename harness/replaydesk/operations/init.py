"""The `init` operation: write a starter project."""

from pathlib import Path

import orjson
from pydantic import BaseModel

from replaydesk_billing import Plan
from replaydesk_common.errors import InputError
from replaydesk_scenarios.checks import CheckFile
from replaydesk_scenarios.schema import BankConfig, Scenario

STARTER_DIRECTORY = Path(__file__).with_name("starter")
SCHEMAS: dict[str, type[BaseModel]] = {"scenario": Scenario, "bank": BankConfig, "checks": CheckFile, "plan": Plan}


def init_project(directory: str | Path) -> list[Path]:
    """Write the starter files into `directory`, and return their paths. Raise InputError if one exists."""
    directory = Path(directory)
    contents = {
        path.relative_to(STARTER_DIRECTORY): path.read_bytes()
        for path in sorted(STARTER_DIRECTORY.rglob("*"))
        if path.is_file()
    }
    for name, model in SCHEMAS.items():
        schema = orjson.dumps(model.model_json_schema(), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
        contents[Path("schemas", f"{name}.json")] = schema
    if existing_paths := [directory / path for path in contents if (directory / path).exists()]:
        raise InputError(f"{existing_paths[0]} already exists, and nothing was written. Choose another directory.")
    for path, content in contents.items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_bytes(content)
    return [directory / path for path in contents]
