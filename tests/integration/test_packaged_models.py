"""What a user gets with no training: the packaged models, on problems as people type them."""

import json
from pathlib import Path

import pytest

from mwp import Solver
from mwp.bundle.manifest import read_manifest
from mwp.registry.packaged import PACKAGED

FRESH = Path(__file__).parents[1] / "fixtures" / "fresh"


@pytest.fixture(scope="module")
def solver():
    return Solver.load(PACKAGED, "cpu")


def rows(name):
    return [json.loads(line) for line in (FRESH / name).read_bytes().splitlines()]


def test_the_bundles_are_the_released_ones_and_fit_their_budget():
    released = json.loads((PACKAGED / "release.json").read_bytes())["models"]
    assert [read_manifest(PACKAGED / language).id for language in ("zh", "en")] == released
    assert sum(path.stat().st_size for path in PACKAGED.rglob("*") if path.is_file()) <= 44_000_000


@pytest.mark.parametrize(
    ("text", "display"),
    [
        ("书架上有36本书，借走了9本，还剩多少本？", "27本"),
        ("12. 一箱苹果24个，3箱多少个？", "72个"),
        ("What percent of 40 is 10?", "25%"),
        ("A film lasts 3 hours. How many minutes is that?", "180 minutes"),
        ("50 pupils, 8 to a van. How many vans are needed?", "7 vans"),
        ("50 pupils, 8 to a van. How many full vans are there?", "6 vans"),
        ("Lee is 10 and has 30 cards. He gives away 4. How many are left?", "26 cards"),
        ("A stamp costs 45 cents. How many dollars do 8 stamps cost?", "$3.60"),
        ("A rope is 3 m long. Sam cuts off 40 cm. How many cm are left?", "260 cm"),
        ("A match starts at 2:50 p.m. and lasts 75 minutes. When does it end?", "4:05 p.m."),
        ("A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?", "48 plums; 33"),
        ("27个苹果，每6个装一盒，可以装几盒，还剩几个？", "4盒……3个"),
        ("一本书18元，小雨有50元，买3本够吗？", "不够"),
    ],
)
def test_everyday_problems_are_solved(solver, text, display):
    assert solver.solve(text).display == display


@pytest.mark.parametrize(
    "text",
    [
        "Call me at 5 about room 12.",
        "Tom has 12 apples and gives some to Ann. How many are left?",
        "书架上有36本书，借走了9本。",
        "Ana has 3 apples. She eats 5. How many are left?",
    ],
)
def test_text_that_is_no_problem_is_doubted(solver, text):
    assert solver.solve(text).confidence < 0.5


def test_three_quarters_of_the_fresh_problems_are_solved(solver):
    problems = rows("problems.jsonl")
    solutions = solver.solve_many([row["text"] for row in problems])
    assert sum(one.answer == pytest.approx(row["answer"]) for one, row in zip(solutions, problems, strict=True)) >= 75


def test_most_fresh_texts_that_deserve_no_answer_are_doubted(solver):
    solutions = solver.solve_many([row["text"] for row in rows("unanswerable.jsonl")])
    assert sum(one.confidence < 0.5 for one in solutions) >= 24
