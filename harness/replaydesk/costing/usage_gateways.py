"""Handle gateway exports, which store billing fields separately from a row's token counts."""

from contextlib import suppress

import orjson

from replaydesk.costing.usage_rows import UsageRow
from replaydesk_billing import Call
from replaydesk_billing.usage_formats import BUCKET_KEYS
from replaydesk_common.cells import PASS_FAIL_VALUES, parse_decimal
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json

GATEWAY_FIELDS = frozenset({"metadata", "cache_hit", "cost_total", "batch", "speed", "inference_geo"})


def apply_gateway_fields(row: UsageRow) -> None:
    """Update the usage, provider and tier of `row` from its `GATEWAY_FIELDS`."""
    fields = row.fields
    if _is_true(row, "batch"):
        fields["service_tier"] = "batch"
    if type(row.usage) is not dict:
        return
    row.usage = _merge_litellm_metadata(row.usage, fields.get("metadata", ""))
    row.usage = {name: fields[name].lower() for name in ("speed", "inference_geo") if fields.get(name)} | row.usage
    if fields.get("generation_id") and (cost := _parse_amount(row, "cost_total")) is not None:
        fields["provider"], upstream_cost = "openrouter", _parse_amount(row, "byok_usage_inference")
        cost_details = {"upstream_inference_cost": upstream_cost}
        row.usage |= {"cost": cost, "is_byok": bool(upstream_cost), "cost_details": cost_details}
    if _is_true(row, "cache_hit"):
        spend = _parse_amount(row, "spend" if fields.get("spend") else "response_cost")
        if spend == 0:  # LiteLLM repeats the counts of the response that it served from its own cache
            row.usage = dict.fromkeys(BUCKET_KEYS, 0)
        elif spend is None and "cache" not in str(row.usage).lower():
            reason = "a row has cache_hit, but neither cached tokens nor a spend, so its billed tokens are unknown"
            row.usage = Call(fields["model"], None, unknown=reason)


def _merge_litellm_metadata(usage: Json, metadata_text: str) -> Json:
    """Return `usage` with the counts that LiteLLM logs only under `metadata`."""
    if "usage" in metadata_text:
        with suppress(orjson.JSONDecodeError, AttributeError):  # other logs put any text in `metadata`
            metadata = orjson.loads(metadata_text)
            for key in ("usage_object", "additional_usage_values", "usage"):
                if (counts := metadata.get(key)) and type(counts) is dict:
                    return counts | {name: count for name, count in usage.items() if count is not None}
    return usage


def _is_true(row: UsageRow, name: str) -> bool:
    text = row.fields.get(name, "").lower()
    return not (name == "batch" and text.isdecimal()) and PASS_FAIL_VALUES.get(text, False)  # a batch may be numbered


def _parse_amount(row: UsageRow, name: str) -> float | None:
    if not (text := row.fields.get(name)):
        return None
    try:
        return float(parse_decimal(text, ";" if "," in text else ","))
    except ValueError as error:
        raise InputError(f"{row.location}: {name} {text[:60]!r} {error}") from None
