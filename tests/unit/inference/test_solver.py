import json
import random

import pytest

from mwp import MwpError, Solver
from mwp.algebra.answers import parse_key
from mwp.corpus.sources.sample import rows
from mwp.search.candidate import SYSTEMS

FIELDS = "id answer exact unit display equation steps confidence quantities alternatives warnings model error parts"
FIELDS += " explanation"
BOOKS = "书架上有36本书，借走了9本，还剩多少本？"
PENS = "Ann had 36 pens and lost 9 of them. How many pens does Ann have left?"
LONG = "Ann has 3 pens. " + "She likes to walk to the shop in the morning. " * 15 + "She buys 4. How many has she now?"


@pytest.fixture(scope="module")
def solver(bundles):
    return Solver.load(bundles, "cpu")


def held_out(language):
    return [(text, parse_key(equation)) for _, split, text, equation in rows(language) if split == "valid"]


def without_text_positions(solution):
    return solution.to_dict() | {"id": None, "quantities": [quantity.value for quantity in solution.quantities]}


def test_a_solution_has_the_documented_fields(solver):
    solution = solver.solve(PENS)
    fields = json.loads(json.dumps(solution.to_dict(), allow_nan=False))
    assert list(fields) == FIELDS.split()
    assert fields == solution.to_dict()
    assert (solution.answer, solution.exact, solution.unit, solution.display) == (27, "27", "pens", "27 pens")
    assert (solution.equation, solution.steps, solution.error) == ("36 - 9", ["36 - 9 = 27"], None)
    assert fields["quantities"][0] == {"text": "36", "value": "36", "span": [8, 10]}
    assert list(fields["alternatives"][0]) == ["answer", "exact", "equation", "confidence", "display", "steps"]
    assert solution.model.startswith("en-")


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_equation_evaluates_to_its_answer(bundles, system):
    rng = random.Random(0)
    numbers = ["0", "7", "2.5", "3/4", "2 1/4", "15%", "100", "1,200", "0.0004", "9" * 25]
    wordings = [
        "Ann had {} pens and lost {} of them. How many pens are left?",
        "What percent of {} is {}?",
        "{} pupils, {} to a van. How many vans are needed?",
        "每盒{}支，{}盒共多少支？",
        "{}是{}的百分之几？",
    ]
    texts = [wording.format(*rng.choices(numbers, k=2)) for wording in wordings for _ in range(12)]
    answered = [one for one in Solver.load(bundles, system=system).solve_many(texts) if not one.error]
    assert len(answered) > len(texts) / 2
    for solution in answered:
        json.dumps(solution.to_dict(), allow_nan=False)
        ranked = [solution, *solution.alternatives]
        assert [float(parse_key(one.equation)) for one in ranked] == pytest.approx([one.answer for one in ranked])
        confidences = [one.confidence for one in ranked]
        assert confidences == sorted(confidences, reverse=True)
        assert 0 <= sum(confidences) <= 1.001


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "empty_text"),
        (" \n", "empty_text"),
        ("How many pens are left?", "no_numbers"),
        ("Marie a 12 pommes et elle en mange 5. Combien de pommes lui reste-t-il ?", "unsupported_language"),
        ("Ann has 3 pens. " * 200, "text_too_long"),
        (f"Add {' and '.join(['7'] * 200)}.", "too_many_numbers"),
        (f"Add 1 and {'9' * 500}.", "number_too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_declined_text_gets_a_coded_error_and_costs_only_itself(solver, text, code):
    declined, other = solver.solve_many([text, PENS])
    assert (declined.error.code, declined.answer, declined.equation) == (code, None, None)
    assert other == solver.solve(PENS)


def test_a_model_refuses_the_other_language(bundles):
    solution = Solver.load(bundles / "en").solve(BOOKS)
    assert (solution.error.code, solution.answer) == ("wrong_language", None)
    assert [quantity.value for quantity in solution.quantities] == ["36", "9"]


def test_min_confidence_turns_doubt_into_an_error(bundles, solver):
    confidence = solver.solve(PENS).confidence
    assert Solver.load(bundles, min_confidence=confidence).solve(PENS).answer == 27
    refused = Solver.load(bundles, min_confidence=confidence + 1e-4).solve(PENS)
    assert (refused.error.code, refused.answer, refused.confidence) == ("low_confidence", None, confidence)
    assert len(refused.quantities) == 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_solution_does_not_depend_on_its_batch(bundles, system):
    solver = Solver.load(bundles, "cpu", system=system)
    texts = [text for text, _ in held_out("en")[::3] + held_out("zh")[::6]] + [LONG]
    alone = {text: solver.solve(text) for text in texts}
    for batch in ([texts[0], LONG, texts[1]], [*(texts * 4)[:63], LONG], [texts[0]] * 64):
        assert solver.solve_many(batch) == [alone[text] for text in batch]


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("每盒12支，5盒共多少支？", "每盒 12 支 ， 5 盒 共 多少 支 ？"),
        ("每盒12支，5盒共多少支？", "每 盒 12 支 ， 5 盒 共 多 少 支 ？"),
        ("一箱苹果24个，3箱多少个？", "12. 一箱苹果24个，3箱多少个？"),
        (PENS, f"Q4) {PENS}"),
        (PENS, PENS.replace(" ", "  ").replace(".", " .\n")),
    ],
)
def test_spacing_and_labels_change_nothing(solver, plain, typed):
    assert without_text_positions(solver.solve(typed)) == without_text_positions(solver.solve(plain))


def test_combined_is_ad_alone_exactly_where_ad_is_sure(bundles, solver):
    texts = [text for text, _ in held_out("en")] + [LONG, "Call me at 5 about room 12."]
    threshold = solver.model("en").calibration.ask_sem_below
    pairs = zip(Solver.load(bundles, "cpu", system="ad").solve_many(texts), solver.solve_many(texts), strict=True)
    assert {(ad.confidence >= threshold, ad == both) for ad, both in pairs} == {(True, True), (False, False)}


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_bundle_of_format_1_still_reaches_its_recorded_score(bundles, language, system):
    solver = Solver.load(bundles / language, "cpu", system=system)
    manifest = solver.model(language).manifest
    texts, keys = zip(*held_out(language), strict=True)
    right = [solution.exact == str(key) for solution, key in zip(solver.solve_many(texts), keys, strict=True)]
    assert manifest.format == 1
    assert sum(right) / len(right) >= manifest.scores["valid"]["sample"][system]["accuracy"]


def test_wrong_arguments_fail_at_once(bundles, solver, tmp_path):
    for options in ({"device": "tpu"}, {"system": "gts"}, {"min_confidence": 50}):
        with pytest.raises(ValueError, match=next(iter(options))):
            Solver.load(bundles, **options)
    with pytest.raises(TypeError):
        solver.solve_many(PENS)
    with pytest.raises(MwpError) as raised:
        Solver.load(tmp_path)
    assert raised.value.code == "no_model"


@pytest.mark.parametrize(
    ("number", "warned"), [("2,5", True), ("12,75", True), ("2,5 kg", False), ("1,200", False), ("2,5,8", False)]
)
def test_an_ambiguous_decimal_comma_gets_a_warning(bundles, number, warned):
    solution = Solver.load(bundles).solve(f"A bag weighs {number}. How much do 4 bags weigh?")
    assert ("decimal_comma" in [warning.code for warning in solution.warnings]) == warned
