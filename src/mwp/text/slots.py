"""Entity Random Indexing (SEM, Algorithm 1): a quantity's slot number says what it counts.

Each unit owns a range of numbers, so `N16` can mean "some books" where an ordinal slot means only "the first
number". Several tables draw the ranges differently, and training sees a problem under each of them.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from mwp.text.problem import Problem

UNKNOWN_UNIT = "<unit>"
LONGEST_CHINESE_UNIT = 4  # 平方厘米

_FIRST_WORD = re.compile(r"\s*(?:(?P<latin>(?:(?:square|cubic|sq) )?[a-z]+)|(?P<chinese>[\u4e00-\u9fff]+))")
_ASKED = re.compile(r"(?:多少|几)([\u4e00-\u9fff]+)")
_FUNCTION_WORDS = frozenset(
    """a after an and are as at be because before both but by can did do does each find for from had has have
    he her his how i if in into is it its less more of on or out over per respectively she so than that the
    their then there they this to was were what when where which while who will with would you
    的 是 多 少 和 得 后 中""".split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class SlotSettings:
    eri: bool  # False numbers the slots in text order
    tables: int  # Ci
    ranges: int  # Cn
    range_size: int  # Cj
    lexicon_size: int
    seed: int


@dataclass(frozen=True, slots=True)
class SlotTables:
    settings: SlotSettings
    lexicon: tuple[str, ...]
    # For each table, each unit's first index. Drawn from the settings, unless a bundle supplies them.
    starts: tuple[dict[str, int], ...] = field(default=(), hash=False, repr=False)

    def __post_init__(self) -> None:
        if not self.starts:
            object.__setattr__(self, "starts", tuple(map(self._draw, range(self.settings.tables))))

    @property
    def size(self) -> int:
        """The highest index."""
        return self.settings.ranges * self.settings.range_size

    def units(self, problem: Problem) -> list[str]:
        """For each quantity, the longest unit of the lexicon that follows it."""
        return [
            next((unit for unit in _readings(piece) if unit in self.starts[0]), UNKNOWN_UNIT)
            for piece in problem.pieces[1:]
        ]

    def indices(self, units: Sequence[str], table: int = 0) -> list[int]:
        """The first free index from each unit's start. They repeat only once all `size` are taken."""
        size, starts = self.size, self.starts[table]
        if not self.settings.eri:
            return [position % size + 1 for position in range(len(units))]
        indices: list[int] = []
        occupied: set[int] = set()
        for unit in units:
            if len(occupied) == size:
                occupied.clear()
            index = starts.get(unit) or starts[UNKNOWN_UNIT]
            while index in occupied:
                index = index % size + 1
            occupied.add(index)
            indices.append(index)
        return indices

    def to_json(self) -> dict[str, Any]:
        return {
            "settings": asdict(self.settings),
            "lexicon": list(self.lexicon),
            "tables": [dict(table) for table in self.starts],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(SlotSettings(**data["settings"]), tuple(data["lexicon"]), tuple(data["tables"]))

    def _draw(self, table: int) -> dict[str, int]:
        """Ranges come from a hash, not a random stream, so that a new unit moves no other."""
        starts = {}
        for unit in (UNKNOWN_UNIT, *self.lexicon):
            digest = hashlib.sha256(f"{self.settings.seed}:{table}:{unit}".encode()).digest()
            starts[unit] = int.from_bytes(digest) % self.settings.ranges * self.settings.range_size + 1
        return starts


def mine_lexicon(problems: Iterable[Problem], size: int) -> tuple[str, ...]:
    """The `size` units and entities that most often follow a quantity."""
    pieces = [piece for problem in problems for piece in problem.pieces[1:]]
    follows = Counter(word for piece in pieces for word in _readings(piece))
    asked = Counter(word for piece in pieces for word in _ASKED.findall(piece))
    units = [word for word in follows.keys() - _FUNCTION_WORDS if word.isascii() or _is_unit(word, asked)]
    return tuple(sorted(units, key=lambda unit: (-follows[unit], unit))[:size])


def _readings(piece: str) -> list[str]:
    """What the unit at the start of a piece could be, longest first."""
    if not (match := _FIRST_WORD.match(piece)):
        return []
    if match["latin"]:
        return [match["latin"]]
    run = match["chinese"][:LONGEST_CHINESE_UNIT]
    return [run[:length] for length in range(len(run), 0, -1)]


def _is_unit(word: str, asked: Counter[str]) -> bool:
    """Chinese has no spaces, but a question ends in a whole unit: 多少千克？ and never 多少千？

    A word that extends a shorter unit must rival it: 分钟 does beside 分, while 本书 is only 本 and a noun.
    """
    return asked[word] > max((asked[word[:length]] / 2 for length in range(1, len(word))), default=0)
