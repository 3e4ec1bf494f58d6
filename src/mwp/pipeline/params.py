"""`params.yaml`: for each profile and language, a recipe with one section for each stage that has knobs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from mwp.errors import MwpError
from mwp.settings import build_settings
from mwp.text.problem import Language

Section = TypeVar("Section")

PARAMS = Path("params.yaml")
_SECTIONS = (
    "data",
    "operands",
    "validate",
    "index",
    "augment",
    "stories",
    "ad",
    "members",
    "sem",
    "export",
    "evaluate",
)


@dataclass(frozen=True)
class Recipe:
    """Each stage builds only the sections that it reads, so training imports nothing of validation's."""

    profile: str
    language: Language
    values: dict[str, Any]

    def section(self, name: str, kind: type[Section]) -> Section:
        return build_settings(kind, self.values[name], f"profiles.{self.profile}.{self.language}.{name}")


def load_recipe(language: Language, profile: str | None = None, path: Path = PARAMS) -> Recipe:
    """The file's own `profile`, unless one is named."""
    try:
        params = yaml.safe_load(path.read_bytes())
    except yaml.YAMLError as error:
        raise MwpError("bad_settings", f"{path} is not valid YAML: {error}") from None
    _require_keys(params, ("profile", "profiles", "refresh"), str(path))
    profile = profile or params["profile"]
    if profile not in params["profiles"]:
        raise MwpError("bad_settings", f"There is no profile {profile!r}. Choose from {', '.join(params['profiles'])}.")
    _require_keys(params["profiles"][profile], ("zh", "en"), f"profiles.{profile}")
    values = params["profiles"][profile][language]
    _require_keys(values, _SECTIONS, f"profiles.{profile}.{language}")
    return Recipe(profile, language, values)


def _require_keys(values: object, keys: tuple[str, ...], where: str) -> None:
    found = set(values) if isinstance(values, dict) else set()
    if odd := sorted(map(str, found ^ set(keys))):
        cause = f"has the unknown key {odd[0]!r}" if odd[0] not in keys else f"lacks the key {odd[0]!r}"
        raise MwpError("bad_settings", f"{where} {cause}. Its keys are {', '.join(keys)}.")
