"""Serializes records to and from the JSON stored in the database."""

from decimal import Decimal
from functools import cache
from typing import Any, TypeVar, cast

import orjson
from pydantic import TypeAdapter

from replaydesk.records.verdict import Verdict
from replaydesk_billing import Charge

T = TypeVar("T")


@cache
def _get_type_adapter(record_type: Any) -> TypeAdapter[Any]:
    return TypeAdapter(record_type)


def encode_record(record: Any) -> bytes:
    if isinstance(record, Verdict):  # it has only JSON types, which orjson serializes several times faster
        return orjson.dumps(record)
    return _get_type_adapter(cast(Any, type(record))).dump_json(record)


def decode_record(record_type: type[T], body: bytes | str) -> T:
    return cast(T, _get_type_adapter(cast(Any, record_type)).validate_json(body))


def encode_charge(charge: Charge) -> bytes:
    return orjson.dumps([charge.provider_cost, charge.credits, charge.money, charge.unknown], default=str)


def decode_charge(body: bytes) -> Charge:
    cost, credits, money, unknown = orjson.loads(body)
    return Charge(cost and Decimal(cost), credits and Decimal(credits), money and Decimal(money), unknown)
