"""Build frozen settings dataclasses from YAML or JSON, strictly: a misspelt key must never pick a default."""

import dataclasses
from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from mwp.errors import MwpError

Settings = TypeVar("Settings")


def build_settings(kind: type[Settings], values: object, where: str = "settings") -> Settings:
    settings: Settings = _build(kind, values, where)
    return settings


def _build(kind: Any, value: Any, where: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind) and isinstance(value, Mapping):
        fields = get_type_hints(kind)
        if unknown := [key for key in value if key not in fields]:
            raise _invalid(f"{where} has the unknown key {unknown[0]!r}. Its keys are {', '.join(fields)}.")
        # Only a key that released bundles lack has a default: the value that they were built with.
        required = [field.name for field in dataclasses.fields(kind) if field.default is field.default_factory]
        if missing := [key for key in required if key not in value]:
            raise _invalid(f"{where} lacks the key {missing[0]!r}.")
        return kind(**{key: _build(fields[key], value[key], f"{where}.{key}") for key in value})
    if origin is tuple and isinstance(value, list | tuple):
        return tuple(_build(arguments[0], item, where) for item in value)
    if origin is dict and isinstance(value, Mapping):
        return {key: _build(arguments[1], item, f"{where}.{key}") for key, item in value.items()}
    if origin is Literal:
        if value not in arguments:
            raise _invalid(f"{where} is {value!r}, but must be one of {', '.join(arguments)}.")
        return value
    if type(value) is kind or (kind is float and type(value) is int):
        return kind(value)
    raise _invalid(f"{where} is {value!r}, but must be of type {kind.__name__}.")


def _invalid(message: str) -> MwpError:
    return MwpError("bad_settings", message)
