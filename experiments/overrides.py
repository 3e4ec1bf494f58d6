"""Change a recipe by dotted keys. A change copies its path, so the first recipe stays as it was."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import yaml

from mwp.errors import MwpError
from mwp.pipeline.params import Recipe, parse_yaml


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    changes = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise MwpError("bad_settings", f"--set takes KEY=VALUE, not {assignment!r}.")
        try:
            changes[key] = parse_yaml(value)
        except yaml.YAMLError:
            raise MwpError("bad_settings", f"The value of {key} is not valid YAML: {value}") from None
    return changes


def override(recipe: Recipe, changes: Mapping[str, Any]) -> Recipe:
    values = recipe.values
    for key, value in changes.items():
        values = _changed(values, key.split("."), value, key)
    return replace(recipe, values=values)


def _changed(values: Any, path: list[str], value: Any, key: str) -> Any:
    if not path:
        return value
    first, *rest = path
    if not isinstance(values, dict) or first not in values:
        known = f" Beside {first!r} are {', '.join(values)}." if isinstance(values, dict) and values else ""
        raise MwpError("bad_settings", f"There is no setting {key}.{known}")
    return values | {first: _changed(values[first], rest, value, key)}
