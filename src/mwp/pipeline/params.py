"""A language's recipe: `profiles/base.yaml`, then the chosen profile's file, then `params.yaml`.

`dvc exp run -S` writes to `params.yaml`. It is the last layer, so nothing can hide an override.
"""

import re
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import yaml

from mwp.errors import MwpError
from mwp.settings import build_settings
from mwp.text.problem import LANGUAGES, Language

Section = TypeVar("Section")
Values = dict[str, Any]

PARAMS = Path("params.yaml")
PROFILES = Path("profiles")  # beside it


@dataclass(frozen=True)
class Recipe:
    """Each stage builds only the sections that it reads, so training imports nothing of validation's."""

    profile: str
    language: Language
    values: Values

    def section(self, name: str, kind: type[Section]) -> Section:
        return build_settings(kind, self.values[name], f"{self.language}.{name}")


def load_recipe(language: Language, profile: str | None = None, path: Path = PARAMS) -> Recipe:
    """With the file's own `profile`, unless one is named."""
    params, files = _read(path), {file.stem: file for file in sorted((path.parent / PROFILES).glob("*.yaml"))}
    own = params.pop("profile", None)
    params.pop("refresh", None)  # retraining's knobs, which no stage reads
    if (profile := str(profile or own)) not in files:
        raise MwpError("bad_settings", f"There is no profile {profile!r}. Choose from {', '.join(files)}.")
    base, chosen = _read(path.parent / PROFILES / "base.yaml"), _read(files[profile])
    values = reduce(_merged, (_for_language(layer, language) for layer in (base, chosen, params)))
    known = _for_language(base, language)
    _check_keys(values, known, language)
    values["members"] = {name: _merged(values["ad"], member) for name, member in values["members"].items()}
    _check_keys(values["members"], dict.fromkeys(values["members"], known["ad"]), f"{language}.members")
    return Recipe(profile, language, values)


def parse_yaml(text: str | bytes) -> Any:
    """DVC writes small numbers as YAML 1.2 does, `5e-05`, which PyYAML alone takes for a word."""

    class Loader(yaml.SafeLoader):
        pass

    Loader.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"[-+]?\d+[eE][-+]?\d+$"), None)
    return Loader(text).get_single_data()


def _read(path: Path) -> Values:
    try:
        values = parse_yaml(path.read_bytes()) or {}
    except yaml.YAMLError as error:
        raise MwpError("bad_settings", f"{path} is not valid YAML: {error}") from None
    if not isinstance(values, dict) or not all(isinstance(values.get(one, {}), dict) for one in LANGUAGES):
        raise MwpError("bad_settings", f"{path} must be a mapping of sections, and so must its `zh` and `en`.")
    return values


def _for_language(layer: Values, language: Language) -> Any:
    return _merged({key: value for key, value in layer.items() if key not in LANGUAGES}, layer.get(language, {}))


def _merged(values: Any, changes: Any) -> Any:
    if not isinstance(values, dict) or not isinstance(changes, dict):
        return changes
    return values | {key: _merged(values.get(key), change) for key, change in changes.items()}


def _check_keys(values: object, known: Values, where: str) -> None:
    """An empty mapping in `known`, such as `mix`, takes any key."""
    if not isinstance(values, dict):
        raise MwpError("bad_settings", f"{where} is {values!r}, but must be a mapping.")
    for key, value in values.items():
        if known and key not in known:
            raise MwpError("bad_settings", f"{where} has the unknown key {key!r}. Its keys are {', '.join(known)}.")
        if isinstance(known.get(key), dict):
            _check_keys(value, known[key], f"{where}.{key}")
