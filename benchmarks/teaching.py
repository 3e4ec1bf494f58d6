"""How well check, similar and vary work. Each problem is solved once.

    python benchmarks/teaching.py --variants variants.jsonl
    python benchmarks/teaching.py --worksheet problems.jsonl --variants variants.jsonl

Without a worksheet, check and vary use the written corpus's validation batches. Only those may choose a threshold.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
from problem_sets import Item, worksheet
from sklearn.feature_extraction.text import TfidfVectorizer

from mwp import Solution, Solver
from mwp.algebra.answers import DAY, Answer
from mwp.algebra.render import format_value
from mwp.banks.reading import Row
from mwp.banks.similar import BankIndex
from mwp.corpus.example import Example
from mwp.corpus.sources import written
from mwp.corpus.sources.ingest import to_example
from mwp.inference.checking import opinion_of
from mwp.inference.ranking import Ranking
from mwp.inference.varying import from_solution
from mwp.teaching.check import Thresholds, mark
from mwp.teaching.similar import shape
from mwp.text.admission import detect_language
from mwp.text.answers import read_answer
from mwp.text.problem import LANGUAGES, Language, Problem
from mwp.text.reader import read_problem

Rank = Callable[[str], Ranking | Solution]
TOP, VARIANTS, WRONG_ANSWERS = 5, 200, 3


def spoiled(value: str, problem: Problem, ratio: bool, rng: random.Random) -> str:
    """Another value of the same form, made without the model: a miscount, a lost place, or a misused number."""
    if not any(map(str.isdigit, value)) or value[0].isalpha():
        others = [option.letter for option in problem.options] or (["yes", "no"] if value in ("yes", "no") else [])
        return rng.choice([other for other in others if other != value] or [value])
    right = read_answer(value, ratio=ratio)
    if right.number is None:  # a name with a digit in it
        return value
    if right.form == "clock":
        return replace(right, number=(right.number + rng.choice((-60, -40, -10, 5, 10, 40, 60))) % DAY).value
    if right.form == "ratio":
        return ":".join(reversed(value.split(":")))
    if right.form == "remainder":
        return replace(right, left_over=right.left_over + 1).value
    number, stated = Fraction(right.number), [one.value for one in problem.quantities if one.value] or [Fraction(1)]
    a, b = rng.choice(stated), rng.choice(stated)
    miscounts = [number + rng.choice((-10, -2, -1, 1, 2, 10)), number * rng.choice((Fraction(10), Fraction(1, 10)))]
    misuses = [number + a, abs(number - a), number * a, a + b, abs(a - b), a * b]
    return format_value(rng.choice(rng.choice((miscounts, misuses))))


def wrong_answers(item: Item, problem: Problem, rng: random.Random) -> Iterator[str]:
    """Each has one wrong part. A name has none."""
    assert item.parts
    for _ in range(WRONG_ANSWERS):
        parts, at = list(item.parts), rng.randrange(len(item.parts))
        parts[at] = spoiled(parts[at], problem, "ratio" in item.groups, rng)
        if parts[at] != item.parts[at] and not _same_number(parts[at], item.parts[at]):
            yield "; ".join(parts)


def _same_number(one: str, other: str) -> bool:
    return ":" not in one and read_answer(one) == read_answer(other)


def check(items: Sequence[Item], solver: Solver, rank: Rank, wrong_from: float) -> None:
    rng = random.Random(0)
    verdicts: dict[str, list[str]] = defaultdict(list)
    for item in items:
        ranking, problem = rank(item.text), read_problem(item.text, detect_language(item.text))
        opinion = opinion_of(ranking, solver.solution_of(ranking))
        answers = {"right": ["; ".join(item.parts or ())], "wrong": list(wrong_answers(item, problem, rng))}
        for truth, typed in answers.items():
            marks = (mark(problem, one, opinion, None, Thresholds(wrong_from=wrong_from)) for one in typed)
            verdicts[truth] += (one.verdict for one in marks)
    print(f"\nCheck, marking wrong from a confidence of {wrong_from}")
    for truth, given in verdicts.items():
        shares = ", ".join(f"{verdict} {count / len(given):.1%}" for verdict, count in Counter(given).most_common())
        print(f"  {len(given):,} {truth} answers are marked: {shares}")


def similar(bank: Sequence[Example], solver: Solver, rank: Rank) -> None:
    """Each row is a query against the others. TF-IDF reads words in English, and one or two characters in Chinese."""
    language, texts = bank[0].problem.language, [row.problem.text for row in bank]
    gold = np.array([shape(row.equation) for row in bank if row.equation])
    index = BankIndex(solver, ((Row(at, {}, text), rank(text)) for at, text in enumerate(texts)))
    words = TfidfVectorizer(analyzer="char" if language == "zh" else "word", ngram_range=(1, 2), sublinear_tf=True)
    vectors = words.fit_transform("#".join(row.problem.pieces) for row in bank)
    cosines = (vectors @ vectors.T).toarray() - 2 * np.eye(len(bank))
    ours, tf_idf, best = [], [], []
    for at, text in enumerate(texts):
        matches = index.nearest(ranking, TOP) if isinstance(ranking := rank(text), Ranking) else []
        ours.append(sum(gold[match.row] == gold[at] for match in matches) / TOP)
        tf_idf.append(np.mean(gold[np.argsort(-cosines[at])[:TOP]] == gold[at]))
        best.append(min(np.sum(gold == gold[at]) - 1, TOP) / TOP)
    print(f"\nSimilar, in a bank of {len(bank):,} ({language}): the top {TOP} that have the gold equation's shape")
    print(f"  mwp {np.mean(ours):.1%}, TF-IDF {np.mean(tf_idf):.1%}, the most possible {np.mean(best):.1%}")


def vary(items: Sequence[Item], solver: Solver, rank: Rank, path: Path) -> None:
    """A second reader gets the texts alone, so the keys are in a file beside them."""
    rankings = [rank(item.text) for item in random.Random(0).sample(items, len(items))]
    varied = [from_solution(ranking, solver.solution_of(ranking), 3, 0).variants for ranking in rankings]
    chosen = list(islice((own[turn] for turn in range(3) for own in varied if turn < len(own)), VARIANTS))
    keys = path.with_suffix(".keys.jsonl")
    for file, fields in ((path, ("text",)), (keys, ("text", "display", "parts"))):
        rows = ({"id": at} | {name: one.to_dict()[name] for name in fields} for at, one in enumerate(chosen, 1))
        file.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    share = np.mean([bool(own) for own in varied])
    print(f"\nVary: {share:.1%} of {len(items):,} problems get variants. {len(chosen)} are in {path}, keys in {keys}")


def validation_rows(language: Language, count: int) -> list[Example]:
    rows = list({row.text: row for row in written.rows(Path(), language) if row.split == "valid"}.values())
    random.Random(0).shuffle(rows)
    examples = (to_example(row, "written", language) for row in rows)
    return list(islice((example for example in examples if example.equation), count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", help="a bundle folder (default: the model of each text's language)")
    parser.add_argument("--worksheet", type=Path, help="JSON Lines with text, language, kind and expected")
    parser.add_argument("--variants", type=Path, required=True, help="where to write the variants")
    parser.add_argument("--rows", type=int, default=1000, help="validation rows of each language (default: 1000)")
    parser.add_argument("--wrong-from", type=float, nargs="+", default=[Thresholds.wrong_from], help="to compare")
    args = parser.parse_args()

    solver = Solver.load(args.model)
    rank = cache(lambda text: solver.rank_many([text])[0])
    banks = [validation_rows(language, args.rows) for language in LANGUAGES]
    items = [
        Item(row.problem.text, None, tuple(map(_value, row.answers)), (row.kind,)) for bank in banks for row in bank
    ]
    items = [item for item in (worksheet(args.worksheet) if args.worksheet else items) if item.parts]
    for wrong_from in args.wrong_from:
        check(items, solver, rank, wrong_from)
    for bank in banks:
        similar(bank, solver, rank)
    vary(items, solver, rank, args.variants)


def _value(answer: Answer) -> str:
    return f"{answer.value}%" if answer.unit == "%" else answer.value


if __name__ == "__main__":
    main()
