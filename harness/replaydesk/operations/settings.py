"""Assembly of a run's settings from flags or keyword arguments. An option whose value is None was not given."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, TypedDict

from pydantic import BaseModel

from replaydesk.operations.project import Project
from replaydesk.providers.environment import resolve_endpoint
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Limits, Settings
from replaydesk_common.errors import ErrorCollector, InputError, format_suggestion
from replaydesk_common.json_paths import Json
from replaydesk_common.validation import validate_options


class PricingOptions(TypedDict, total=False):
    plan: str | Path | None
    term: str | None
    commitment: str | None
    markup: Decimal | str | None


class ExecutionOptions(TypedDict, total=False):
    """The options that may change when a run is resumed or rescored."""

    budget: Decimal | str | None
    batch: bool | None
    concurrency: int | None
    retries: int | None
    request_timeout: float | None
    tools_address: str | None


def build_settings(base: Settings, options: Mapping[str, Any], *, keep_plan: bool = False) -> Settings:
    """Return `base` with `options` applied. Options are named as the flags are.

    With `keep_plan`, the tariff of `base` is the default; otherwise the project's plan is.
    """
    errors, fields = ErrorCollector(), dict(base) | _select_fields(Settings, options)
    if fields["budget"] == "none":
        fields["budget"] = None
    pricing = {name: options.get(name) for name in PricingOptions.__annotations__}
    if not keep_plan or any(value is not None for value in pricing.values()):
        with errors:
            stored_tariff = base.tariff if keep_plan else None
            fields["tariff"] = Project.load_nearest().resolve_tariff(**pricing, stored=stored_tariff)
    with errors:
        fields["limits"] = validate_options(Limits, dict(base.limits) | _select_fields(Limits, options))
    errors.raise_if_errors()
    return validate_options(Settings, fields)


def require_batch_support(specs: Iterable[AgentSpec], ray: str | None = None) -> None:
    """Raise InputError if a model in `specs` has no batch API, or if `ray` is set."""
    errors = [
        f"--batch requires openai: or anthropic: models, and {spec.name} has no supported batch API. Pass --no-batch."
        for spec in specs
        if spec.kind == "model" and not resolve_endpoint(spec).provider.has_batch_api
    ]
    if ray:
        errors.append("--batch cannot be combined with --ray, because one process submits each batch.")
    if errors:
        raise InputError(*dict.fromkeys(errors))


def reject_unknown_options(options: Mapping[str, object], option_type: type) -> None:
    """Raise InputError if `options` has a key that the TypedDict `option_type` does not declare."""
    known_names = option_type.__annotations__
    if unknown_names := [name for name in options if name not in known_names]:
        raise InputError(
            *(f"unknown option '{name}'. {format_suggestion(name, known_names)}" for name in unknown_names)
        )


def _select_fields(model: type[BaseModel], options: Mapping[str, Any]) -> Json:
    return {name: value for name, value in options.items() if name in model.model_fields and value is not None}
