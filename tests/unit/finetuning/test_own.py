import random

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.render import to_infix
from mwp.corpus.augmentation.renumber import renumber
from mwp.corpus.sources.align import unstated
from mwp.corpus.stories.generate import generate_stories
from mwp.corpus.validation.findings import wrong_answer
from mwp.finetuning.keyed import label_by_key
from mwp.finetuning.own import KEY_ONLY, OwnRow, own_example, read_own
from mwp.inference.model import Model
from mwp.text.admission import admit

BOXES = "A box holds 12 pencils. How many pencils are there in 5 boxes?"
SHARE = "全班有40人，其中10人戴眼镜，戴眼镜的占百分之几？"


def own(text, equation="", key=""):
    return own_example(OwnRow("1", text, equation, key), "own", "en" if text.isascii() else "zh")


@pytest.mark.parametrize(
    ("text", "equation", "key", "good"),
    [
        (BOXES, "12*5", "60 pencils", True),
        (BOXES, "12*5", "$61", False),
        (BOXES, "12*5", "3-4", False),
        (SHARE, "10/40", "25%", True),
        (SHARE, "10/40", "25", True),
        (SHARE, "10/40*100", "0.25", True),
        (SHARE, "40/10", "25%", False),
    ],
)
def test_an_equation_is_checked_against_its_key_as_people_write_keys(text, equation, key, good):
    example = own(text, equation, key)
    assert (not example.fault and not wrong_answer(example)) == good


def test_a_row_is_taught_as_serving_reads_it_with_its_steps_joined():
    text = "5 boxes hold 12 pens each, and 7 pens are lost. How many are left? A. 53 B. 60 C. 67"
    example = own(text, "12×5=60, 60-7=53", "A")
    assert (example.problem, to_infix(example.equation), example.key) == (admit(text), "12 * 5 - 7", "")


def test_a_chinese_percentage_is_taught_as_its_ratio():
    assert to_infix(own(SHARE, "10 / 40 * 100").equation) == "10 / 40"


def test_the_split_follows_the_wording_and_not_the_numbers():
    words = ["".join(random.Random(seed).choices("bcdfg", k=6)) for seed in range(100)]
    splits = [{own(f"A box holds {n} {word}. How many in 5 boxes?", f"{n}*5").split for n in (7, 9)} for word in words]
    assert all(len(one) == 1 for one in splits) and 3 <= splits.count({"valid"}) <= 20


def test_a_key_gets_only_an_equation_that_the_model_finds_likely(bundles):
    rows = [own(BOXES, key="60 pencils"), own(BOXES, key="61")]  # a blind search reaches 12 * 5 + 1
    assert [row.fault for row in rows] == [KEY_ONLY] * 2
    assert [evaluate(row.equation) for row in label_by_key(rows, Model(bundles / "en"))] == [60]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_renumbered_copy_keeps_its_wording_its_constants_and_its_sign(language):
    rng, changed = random.Random(0), 0
    for story in generate_stories(language, 150, "train", 0, 0):
        copy = renumber(story, {2, 60, 100}, rng)
        changed += copy != story
        assert copy.problem.twin_key == story.problem.twin_key
        assert unstated(copy.equation, copy.problem) == unstated(story.equation, story.problem)
        assert (evaluate(copy.equation) > 0) == (evaluate(story.equation) > 0)
    assert changed > 100


def test_rows_that_cannot_be_taught_are_not_skipped_in_silence(tmp_path, capsys):
    (bank := tmp_path / "bank.jsonl").write_text(f'{{"text": "{BOXES}", "answer": 60}}\n{{\n{{"text": "{BOXES}"}}\n')
    assert [row.key for row in read_own([bank])] == ["60"]
    assert capsys.readouterr().err.startswith(f"Skipped 2 of the 3 rows of {bank}. Row 2 cannot be read.")
