"""Which column holds what. Names are compared without case, spacing or notes in brackets; nothing is guessed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mwp.errors import MwpError

Role = Literal["text", "key", "equation"]

_NAMES: dict[Role, str] = {
    "text": "text problem question body stem problemtext questiontext originaltext wordproblem "
    "题目 问题 题干 试题 应用题 题目内容 題目 問題",
    "key": "answer ans key answerkey correctanswer finalanswer 答案 参考答案 标准答案 正确答案",
    "equation": "equation expression formula 算式 列式 方程 表达式",
}
_ROLES = {name + plural: role for role, names in _NAMES.items() for name in names.split() for plural in ("", "s")}
_IDS = "id uid qid problemid questionid itemid 编号 题号 题目编号 题目id 序号 編號 題號 序號 no #"  # the best first
_OPTIONS: dict[Role, str] = {"text": "--column", "key": "--answer-column", "equation": "--equation-column"}


class BankError(MwpError):
    """A file that cannot be read or written as a bank. One bad row is never this."""


@dataclass(frozen=True)
class Layout:
    """Where to look, for files whose names are unusual or ambiguous."""

    text: str | None = None
    key: str | None = None
    equation: str | None = None
    sheet: str | None = None

    def find(self, role: Role, columns: tuple[str, ...]) -> str | None:
        return _find(role, getattr(self, role), columns)

    def roles_named(self, cells: Iterable[object]) -> set[Role]:
        names = [cell for cell in cells if isinstance(cell, str)]
        return {role for role in _NAMES if _candidates(role, getattr(self, role), names)}

    def missing(self, role: Role, columns: Iterable[object]) -> BankError:
        named = getattr(self, role)
        cause = f"No column is named {named!r}" if named else f"No column has a usual name for the {role}"
        return BankError("no_column", f"{cause}. The columns are: {listed(columns)}. Name one with {_OPTIONS[role]}.")


def listed(names: Iterable[object]) -> str:
    return ", ".join(repr(str(name)[:40]) for name in list(names)[:30]) or "none"


@lru_cache(maxsize=256)
def id_column(columns: tuple[str, ...]) -> str | None:
    """The column by which the bank's owner knows a row."""
    plain = {_plain(column): column for column in reversed(columns)}
    return next((plain[name] for name in _IDS.split() if name in plain), None)


@lru_cache(maxsize=256)
def _find(role: Role, named: str | None, columns: tuple[str, ...]) -> str | None:
    found = [named] if named and named in columns else _candidates(role, named, columns)
    if len(found) > 1:
        message = f"More than one column could hold the {role}: {listed(found)}. Name one with {_OPTIONS[role]}."
        raise BankError("ambiguous_column", message)
    return next(iter(found), None)


def _candidates(role: Role, named: str | None, columns: Sequence[str]) -> list[str]:
    if named:
        return [column for column in columns if column.strip().casefold() == named.strip().casefold()]
    return [column for column in columns if _ROLES.get(_plain(column)) == role]


def _plain(name: str) -> str:
    return re.sub(r"\([^()]*\)|[\s_*:.\ufeff\u200b-]", "", unicodedata.normalize("NFKC", name).casefold())
