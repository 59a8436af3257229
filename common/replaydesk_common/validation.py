"""Convert pydantic validation errors to messages that name the keys of the user's input."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from replaydesk_common.errors import InputError, format_suggestion

M = TypeVar("M", bound=BaseModel)
_EXPECTED_TYPE_NAMES = {
    "string_type": "a string",
    "list_type": "a list",
    "dict_type": "a mapping",
    "model_type": "a mapping",
}


def validate_options(model: type[M], options: dict[str, Any]) -> M:
    """Return `model` built from `options`, ignoring None values. Raise `InputError` if they are invalid."""
    try:
        return model.model_validate({name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        messages = [message.removeprefix("the file: ") for _, message in format_validation_errors(error, model)]
        raise InputError(*messages) from None


def format_validation_errors(
    error: ValidationError, model: type[BaseModel]
) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Yield the key path and the message of each error in `error`."""
    for detail in error.errors():
        key_path, error_type = detail["loc"], detail["type"]
        name = next((key for key in reversed(key_path) if isinstance(key, str)), "the file")
        if error_type == "extra_forbidden":
            yield key_path, f"unknown key '{name}'. {format_suggestion(name, _list_valid_keys(model, key_path[:-1]))}"
        elif error_type == "missing":
            yield key_path, f"required key '{name}' is missing"
        elif error_type in _EXPECTED_TYPE_NAMES and detail["input"] is None:
            yield key_path, f"{name}: expected {_EXPECTED_TYPE_NAMES[error_type]}, found an empty value"
        elif error_type in _EXPECTED_TYPE_NAMES:
            yield key_path, f"{name}: expected {_EXPECTED_TYPE_NAMES[error_type]}, found {str(detail['input'])[:60]!r}"
        elif error_type == "value_error":
            yield key_path, f"{name}: {detail['msg'].removeprefix('Value error, ')}"
        else:
            yield key_path, f"{name}: {detail['msg']}, not {str(detail['input'])[:60]!r}"


def _list_valid_keys(model: type[BaseModel], key_path: tuple[str | int, ...]) -> list[str]:
    fields = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
    for index, key in enumerate(key_path):
        if nested_model := _find_nested_model(fields.get(str(key))):
            remaining_path = key_path[index + 1 :]
            origins = {getattr(nested, "__origin__", None) for nested in _iter_nested_types(fields[str(key)])}
            is_container = bool({list, dict} & origins)
            return _list_valid_keys(nested_model, remaining_path[1:] if is_container else remaining_path)
    return list(fields)


def _iter_nested_types(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _iter_nested_types(argument)


def _find_nested_model(annotation: Any) -> type[BaseModel] | None:
    classes = (nested for nested in _iter_nested_types(annotation) if isinstance(nested, type))
    return next((cls for cls in classes if issubclass(cls, BaseModel)), None)
