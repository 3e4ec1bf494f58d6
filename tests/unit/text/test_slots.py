import json
import random
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from mwp.algebra.quantity import Quantity
from mwp.text.problem import Problem
from mwp.text.slots import UNKNOWN_UNIT, SlotSettings, SlotTables, mine_lexicon

SETTINGS = SlotSettings(eri=True, tables=3, ranges=20, range_size=5, lexicon_size=50, seed=1)
LEXICON = ("books", "times", "days", "square feet", "分", "分钟", "本", "cm")
TABLES = SlotTables(SETTINGS, LEXICON)


def problem(text):
    quantities = tuple(Quantity(m[0], Fraction(m[0]), m.span(), "integer") for m in re.finditer(r"\d+", text))
    return Problem(text, "en" if text.isascii() else "zh", quantities, tuple(re.split(r"\d+", text)))


def test_chinese_mining_finds_whole_units():
    texts = [
        "有5千克梨，吃掉2千克后，剩多少千克？",
        "8分钟得了6分，得9分要几分钟？1分钟得几分？",
        "一块地有4平方米，它与3的积是多少平方米",
    ]
    assert set(mine_lexicon(map(problem, texts), 50)) == {"千克", "分钟", "分", "平方米"}


def test_a_unit_with_a_noun_is_not_a_new_unit():
    assert mine_lexicon([problem("有6本书，借走2本书。剩几本？原有几本？共有几本书？")], 50) == ("本",)


def test_english_mining_ranks_by_frequency_and_skips_function_words():
    problems = [problem("3 pens , 4 pens and 2 of the 5 cups take 6 square feet or 7 .")]
    assert mine_lexicon(problems, 50) == ("pens", "cups", "square feet")
    assert mine_lexicon(problems, 1) == ("pens",)


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("5分钟读3本书得2分，厚4cm的有6箱", ["分钟", "本", "分", "cm", UNKNOWN_UNIT]),
        ("2 books , 3 bookshelves , 9 square feet , 4", ["books", UNKNOWN_UNIT, "square feet", UNKNOWN_UNIT]),
        ("no numbers", []),
    ],
)
def test_each_quantity_takes_the_longest_unit_that_follows_it(text, units):
    assert TABLES.units(problem(text)) == units


def test_a_shipped_table_is_used_as_written_and_each_problem_starts_afresh():
    starts = {"books": 16, "times": 46, "days": 76, UNKNOWN_UNIT: 1}
    tables = SlotTables.from_json(TABLES.to_json() | {"tables": [starts]})
    assert tables.indices(["books", "times", "times", "days", "cats"]) == [16, 46, 47, 76, 1]
    assert tables.indices(["times"]) == [46]


def test_ranges_start_one_past_a_multiple_of_their_size():
    assert {start for table in TABLES.starts for start in table.values()} <= set(range(1, 100, 5))


def test_tables_and_seeds_differ_but_a_new_unit_moves_no_other():
    assert len({tuple(TABLES.indices(LEXICON, table)) for table in range(3)}) == 3
    assert SlotTables(replace(SETTINGS, seed=2), LEXICON).starts != TABLES.starts
    assert SlotTables(SETTINGS, ("cats", *LEXICON)).indices(LEXICON) == TABLES.indices(LEXICON)


@pytest.mark.parametrize("eri", [True, False])
def test_indices_wrap_and_repeat_only_after_all_are_taken(eri):
    tables = SlotTables(replace(SETTINGS, eri=eri), LEXICON)
    rng = random.Random(0)
    for table in range(3):
        indices = tables.indices(rng.choices(LEXICON, k=120), table)
        assert sorted(indices[:100]) == list(range(1, tables.size + 1))
        assert len(set(indices[100:]) & set(indices[:100])) == 20


def test_ordinal_indices_ignore_units():
    assert SlotTables(replace(SETTINGS, eri=False), LEXICON).indices(["days", "本", "days"], 2) == [1, 2, 3]


def test_json_holds_every_table():
    data = json.loads(json.dumps(TABLES.to_json()))
    assert len(data["tables"]) == 3
    assert SlotTables.from_json(data) == TABLES
