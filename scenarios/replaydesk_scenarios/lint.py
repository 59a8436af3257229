"""Static checks for undefined names in a bank: tools, arguments, state paths and guard fields."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any

from replaydesk_common.config_model import validate_pattern
from replaydesk_common.errors import format_suggestion
from replaydesk_common.json_paths import ABSENT, Json, lookup_path
from replaydesk_common.json_values import to_list
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.checks import Check, Selector
from replaydesk_scenarios.schema import END_TURN, BankConfig, Step, Ticket
from replaydesk_tools.declared import ToolResponse
from replaydesk_tools.helpdesk import PRIORITIES, STATUSES
from replaydesk_tools.matchers import iter_references
from replaydesk_tools.shop import COLLECTIONS, SUBSCRIPTION_CHANGES
from replaydesk_tools.tool import BUILTIN_TOOLS, Tool

LintError = tuple[list[Any], str]  # a key path in the file, and the error message

TICKET_FIELDS = {*Ticket.model_fields, "notes", "replies", "drafts"} - {"unknown"}
GUARD_ROOTS = {"ticket", "world", "category", "labels", "owner", "last_message", "mode"}
SHOP_FIELDS = {"refunded", "address", *(field for change in SUBSCRIPTION_CHANGES.values() for field in change)}
ALLOWED_VALUES = {
    "owner": ("human", "bot", "none"),
    "mode": ("direct", "mediated"),
    "ticket.status": STATUSES,
    "ticket.priority": PRIORITIES,
}


def lint_bank_config(config: BankConfig) -> Iterator[LintError]:
    for key, names in (("builtin_tools", config.builtin_tools or []), ("rename", config.rename)):
        yield from (([key], message) for message in _lint_unknown_names("built-in tool", names, BUILTIN_TOOLS))
    yield from _lint_duplicate_names("tools", [tool.name for tool in config.tools])
    if not config.tools:
        return
    from jsonschema import Draft202012Validator

    draft_tools = [tool.name for tool in config.tools if tool.build_tool().kind == "draft"]
    metaschema_validator = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    for index, tool in enumerate(config.tools):
        for error in metaschema_validator.iter_errors(tool.parameters):
            yield ["tools", index, "parameters", *error.path], f"not a valid JSON Schema: {error.message}"
        if tool.submits and "parameters" in tool.model_fields_set:
            yield (
                ["tools", index, "parameters"],
                "'parameters' is not valid with 'submits'; the draft tool defines them",
            )
        if tool.build_tool().kind == "submit" or tool.submits:
            yield from (
                (["tools", index], f"submits: {message}")
                for message in _lint_unknown_names("draft", [tool.submits or ""], draft_tools)
            )
        yield from (
            (["tools", index, "parameters"], message) for message in _lint_json_schema(tool.parameters, tool.parameters)
        )
        yield from ((["tools", index], message) for message in _lint_effects(tool.responses))


def _lint_json_schema(node: Any, schema: Json) -> Iterator[str]:
    """Yield an error for each invalid `pattern` or `$ref` under `node`. The metaschema validates neither."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        if key == "$ref" and isinstance(value, str):
            if not value.startswith("#") or lookup_path(schema, value.split("/")[1:]) is ABSENT:
                yield f"$ref {value} is not in this schema; inline the referenced definition"
        elif key == "pattern" and isinstance(value, str):
            try:
                validate_pattern(value)
            except ValueError as error:
                yield str(error)
        else:
            yield from _lint_json_schema(value, schema)


def _lint_effects(responses: Iterable[ToolResponse]) -> Iterator[str]:
    for path in (path for response in responses for path in response.effects):
        if not path.startswith(("ticket.", "world.")):
            yield f"effects: '{path}' must be a path below ticket or world, such as ticket.status"


def _is_record_list(records: Any, key: str | None) -> bool:
    return isinstance(records, list) and all(isinstance(record, dict) and key in (None, *record) for record in records)


@lru_cache(maxsize=8 * len(COLLECTIONS))
def _is_shared_record_list(bank_config: ResolvedBankConfig, name: str, key: str | None) -> bool:
    return _is_record_list(bank_config.definition.world.get(name, []), key)


def _lint_world(case: Case) -> Iterator[LintError]:
    world, bank_config = case.scenario.world, case.bank_config
    for name, (tool, key) in COLLECTIONS.items():
        is_read_by_builtin = bank_config.tools.get(tool) is BUILTIN_TOOLS[tool]
        if is_read_by_builtin and not (
            _is_record_list(world[name], key) if name in world else _is_shared_record_list(bank_config, name, key)
        ):
            key_clause = f", each with the key '{key}'" if key else ""
            yield ["world", name], f"world.{name} must be a list of records{key_clause}"


def lint_tool_renames(bank_config: ResolvedBankConfig) -> Iterator[LintError]:
    if len(bank_config.get_offered_tools("direct")) < len(bank_config.tools):
        yield ["rename"], "'rename' gives two tools the same name"


def lint_scenario(case: Case) -> Iterator[LintError]:
    scenario, tools = case.scenario, case.bank_config.tools
    if not case.checks:
        yield [], "the scenario has no checks; define 'checks' in this file or in bank.yaml"
    yield from lint_checks(scenario.checks, case.bank_config, collect_world_names([case]))
    yield from ((["answers"], message) for message in _lint_unknown_names("tool", scenario.answers, tools))
    yield from ((["answers"], message) for answers in scenario.answers.values() for message in _lint_effects(answers))
    yield from _lint_world(case)
    yield from _lint_steps(["reference"], scenario.reference or [], tools)
    for index, steps in enumerate(scenario.alternatives):
        yield from _lint_steps(["alternatives", index], steps, tools)
    if customer := scenario.customer:
        draft_tools = [name for name, tool in tools.items() if tool.kind == "draft"]
        for wants in (customer.wants, customer.changes_mind.wants if customer.changes_mind else {}):
            yield from (
                (["customer", "wants"], message) for message in _lint_unknown_names("draft tool", wants, draft_tools)
            )
            for name in wants.keys() & draft_tools:
                yield from ((["customer", "wants"], message) for message in _lint_arguments(wants[name], [tools[name]]))


def lint_checks(
    checks: list[Check], bank_config: ResolvedBankConfig, world_names: Collection[str] | None
) -> Iterator[LintError]:
    """Yield the errors in `checks`.

    `world_names` contains every name that is valid in a path under `world`. If it is None, those paths are not checked.
    """
    yield from _lint_duplicate_names("checks", [check.id for check in checks])
    # A Python tool can write any name, so a path into the final state cannot be checked.
    final_names = None if any(tool.python for tool in bank_config.definition.tools) else world_names
    for index, check in enumerate(checks):
        messages = list(_lint_field_matchers(check.when, GUARD_ROOTS, world_names))
        for rule in check.iter_rules():
            messages += _lint_field_matchers(rule.state or {}, {"ticket", "world"}, final_names)
            for selector in rule.selectors:
                shared_argument = rule.order.same if rule.order and selector is not rule.if_ else None
                messages += _lint_selector(selector, bank_config, shared_argument)
            if rule.text:
                messages += _lint_selector(Selector(tool=rule.text.tool), bank_config, rule.text.arg)
        for path in iter_references(check.scoring_fields):
            if path.startswith("calls."):
                messages += _lint_call_reference(path, bank_config, path in iter_references(check.when))
                continue
            names = world_names if path.startswith("before.") else final_names
            messages += _lint_path(path.removeprefix("before."), GUARD_ROOTS | {"args"}, names)
            if world_names is not None and path.startswith("labels.") and path not in check.when:
                messages += _lint_unknown_names(
                    "label", [path], [name for name in world_names if name.startswith("labels.")]
                )
        yield from ((["checks", index], f"check '{check.id}': {message}") for message in messages)


def _lint_call_reference(path: str, bank_config: ResolvedBankConfig, is_in_guard: bool) -> Iterator[str]:
    _, tool, *keys = path.split(".")
    yield from _lint_selector(Selector(tool=[tool]), bank_config, None)
    if keys[:1] not in (["result"], ["args"]):
        yield f"the path {path} must have the form calls.TOOL.result.PATH"
    if is_in_guard:
        yield f"'when' is evaluated before any call, so it cannot read {path}; use 'if'"


def collect_world_names(cases: Iterable[Case]) -> set[str]:
    """Return the keys and ids in the worlds of `cases`, the keys that tools can write, and the label paths."""
    names, bank_configs = set(SHOP_FIELDS), set()
    for case in cases:
        source = case.source_data
        names.update(_iter_keys_and_ids(source.get("world")), _iter_keys_and_ids(source.get("answers")))
        names.update(f"labels.{label}" for label in source.get("labels", ()))
        bank_configs.add(case.bank_config)
    for bank_config in bank_configs:
        names.update(_collect_shared_world_names(bank_config))
        for tool in bank_config.definition.tools:
            names.update(
                tool.parameters["properties"], _iter_keys_and_ids([response.effects for response in tool.responses])
            )
    return names


@lru_cache(maxsize=8)
def _collect_shared_world_names(bank_config: ResolvedBankConfig) -> frozenset[str]:
    return frozenset(_iter_keys_and_ids(bank_config.definition.world))


def _iter_keys_and_ids(data: Any) -> Iterator[str]:
    if isinstance(data, list):
        for item in data:
            yield from _iter_keys_and_ids(item)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from key.split(".")
            yield from [str(value)] if key == "id" else _iter_keys_and_ids(value)


def _lint_selector(selector: Selector, bank_config: ResolvedBankConfig, extra_argument: str | None) -> Iterator[str]:
    action_names = [name for tool in bank_config.tools.values() if tool.acts_as for name in tool.acts_as.builtin_tools]
    tools_by_name = {name: BUILTIN_TOOLS[name] for name in action_names}
    tools_by_name |= bank_config.tools | bank_config.get_offered_tools("direct")
    yield from _lint_unknown_names("tool", selector.tool, tools_by_name)
    yield from _lint_unknown_names(
        "tool kind in this bank", selector.kind, {tool.kind for tool in tools_by_name.values()}
    )
    if tools := [tools_by_name[name] for name in selector.tool or tools_by_name if name in tools_by_name]:
        yield from _lint_arguments(selector.args | ({extra_argument: {}} if extra_argument else {}), tools)


def _lint_arguments(matchers: Json, tools: list[Tool]) -> Iterator[str]:
    if any(tool.parameters.get("additionalProperties") for tool in tools):
        return
    schemas = [tool.parameters["properties"] for tool in tools]
    parameter_names = {name for schema in schemas for name in schema}
    yield from _lint_unknown_names("argument", [path.split(".")[0] for path in matchers], parameter_names)
    for name, matcher in matchers.items():
        enums = [schema[name].get("enum") for schema in schemas if isinstance(schema.get(name), dict)]
        if enums and all(enums):
            yield from _lint_unknown_names(
                name, _collect_string_literals(matcher), [str(value) for enum in enums for value in enum]
            )


def _lint_field_matchers(matchers: Json, roots: set[str], world_names: Collection[str] | None) -> Iterator[str]:
    for path, matcher in matchers.items():
        yield from _lint_path(path, roots, world_names)
        if path in ALLOWED_VALUES:
            yield from _lint_unknown_names(path, _collect_string_literals(matcher), ALLOWED_VALUES[path])


def _collect_string_literals(matcher: Any) -> list[str]:
    """Return the strings that `matcher` tests for equality."""
    if not isinstance(matcher, dict):
        return [value for value in to_list(matcher) if isinstance(value, str)]
    return [value for name in ("equals", "one_of", "not") for value in _collect_string_literals(matcher.get(name))]


def _lint_path(path: str, roots: set[str], world_names: Collection[str] | None) -> Iterator[str]:
    root, *keys = path.split(".")
    literal_keys = [key for key in keys if key != "*" and not key.startswith("{") and not key.isdigit()]
    yield from _lint_unknown_names(f"root of the path {path}:", [root], roots)
    if root == "ticket":
        yield from _lint_unknown_names("ticket field", literal_keys[:1], TICKET_FIELDS)
    elif root == "last_message":
        yield from _lint_unknown_names("last_message field", literal_keys, ("from", "text"))
    elif root == "world" and world_names is not None:
        yield from _lint_unknown_names(f"name in the path {path}:", literal_keys, world_names)


def _lint_steps(key_path: list[Any], steps: list[Step], tools: dict[str, Tool]) -> Iterator[LintError]:
    for index, step in enumerate(steps):
        messages = [
            *_lint_unknown_names("tool", [step.tool], [*tools, END_TURN]),
            *_lint_unknown_names("earlier step", step.after, {earlier_step.tool for earlier_step in steps[:index]}),
        ]
        yield from (([*key_path, index], message) for message in messages)


def _lint_unknown_names(label: str, names: Iterable[str], known_names: Collection[str]) -> Iterator[str]:
    return (
        f"unknown {label} '{name}'. {format_suggestion(name, known_names)}" for name in names if name not in known_names
    )


def _lint_duplicate_names(key: str, names: list[str]) -> Iterator[LintError]:
    for name, count in Counter(names).items():
        if count > 1:
            yield [key, names.index(name, names.index(name) + 1)], f"duplicate entry '{name}' in '{key}'"
