import json
from dataclasses import replace
from fractions import Fraction

import pytest

from mwp.corpus.validation.quarantine import ValidationSettings, validate
from mwp.errors import MwpError

SPIDERS = "How many legs do 3 spiders have?"
BUS = "A bus holds 9 people, 4 get off and 6 get on. How many are on it?"
PLUMS = "Ida picks {} plums and eats 2. How many are left?"


def check(examples, folder, share=1.0):
    return validate(examples, ValidationSettings(share), [Fraction(1)], folder)


def test_bad_rows_are_quarantined_by_split(example, tmp_path):
    cases = {
        "good": (BUS, "9-4+6", "11"),
        "wrong": (BUS, "9-4+6", "5"),
        "absent": ("Of 80 pears, some are sold. How many are left?", "80-37", "43"),
        "constant": (SPIDERS, "3*8", "24"),
        "keyed": (BUS, "9-", "11"),
        "badkey": (BUS, "9-4+6", "eleven-ish"),
    }
    rows = [
        example(*case, id=f"{split}-{name}", split=split)
        for split in ("train", "valid", "test")
        for name, case in cases.items()
    ]
    rows += [
        example(BUS, "9-", id="valid-nothing", split="valid"),
        replace(example("Call me at 5.", "5", id="train-declined"), equation=None),
        example(PLUMS.format(7), "7-2", id="held", split="test", source="other"),
        example(PLUMS.format(9), "9-2", id="train-leak"),
    ]
    result = check(rows, tmp_path)

    reasons = {row.id.removeprefix("own-"): row.reason for row in result.quarantined}
    assert set(reasons) == {
        *(f"train-{name}" for name in ("wrong", "absent", "constant", "keyed", "badkey", "leak")),
        *(f"valid-{name}" for name in ("wrong", "badkey", "nothing")),
    }
    assert reasons["train-wrong"] == "The equation gives 11, but the answer is 5."
    assert "37" in reasons["train-absent"] and reasons["train-constant"].endswith("constants: 8.")
    assert "other-held" in reasons["train-leak"]
    assert result.kept == [row for row in rows if row.id.removeprefix("own-") not in reasons]
    counts = json.loads(json.dumps(result.report))["sources"]["own"]["test"]
    assert (counts["rows"], counts["quarantined"], counts["has_twin"]) == (6, 0, 6)
    assert "gives the answer" in next(tmp_path.glob("validations/labels/**/*.html")).read_text("utf-8")
    assert ">37<" in next(tmp_path.glob("validations/operands/**/*.html")).read_text("utf-8")


def test_odd_rows_and_conversions_are_counted_and_kept(example, tmp_path):
    rows = [
        example(BUS, "9-4+6+1", id="constant"),
        example(BUS, "(9-4)/6", "0.83", id="rounded"),
        example("It rains. " * 200 + BUS, "9-4+6", id="long"),
        replace(example(BUS, "9-4+6", id="known"), kind="two-step", conversion="recognised"),
        replace(example(BUS, "9-4+6", id="odd"), kind="twostep", conversion="unrecognised"),
    ]
    result = check(rows, tmp_path)
    assert result.kept == rows
    counts = {name: count for name, count in result.report["sources"]["own"]["train"].items() if count}
    once = ("bad_length", "unknown_kind", "conversion_recognised", "conversion_unrecognised")
    assert counts == {"rows": 5} | dict.fromkeys(once, 1)


def test_keys_shifted_by_one_row_stop_the_run(example, tmp_path):
    # More than the 200 rows at which Great Expectations cuts its short lists.
    shifted = [example(PLUMS.format(n), f"{n}-2", str(n - 1), id=n) for n in range(10, 260)]
    sound = [example(BUS, "9-4+6", id=n, source="large") for n in range(1000)]
    with pytest.raises(MwpError, match=r"250 of the 250 training rows of own.*0\.3.*own-10"):
        check(shifted + sound, tmp_path, share=0.3)
    assert (tmp_path / "index.html").exists()


def test_a_split_of_the_wrong_size_stops_the_run(example, tmp_path):
    with pytest.raises(MwpError, match=r"published size.*mathqa test"):
        check([example(BUS, "9-4+6", split="test", source="mathqa")], tmp_path)


def test_a_repeated_id_stops_the_run(example, tmp_path):
    with pytest.raises(MwpError, match=r"Ids are unique\. own-1"):
        check([example(BUS, "9-4+6")] * 2, tmp_path)


def test_a_test_row_with_no_answer_stops_the_run(example, tmp_path):
    with pytest.raises(MwpError, match="Every test row has an answer"):
        check([example(BUS, "9-", split="test")], tmp_path)


def test_no_rows_stop_the_run(tmp_path):
    with pytest.raises(MwpError, match="A check failed"):
        check([], tmp_path)
