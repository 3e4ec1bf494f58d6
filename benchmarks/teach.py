"""Teach the current model a kind of problem that it gets wrong, through feedback alone.

    python benchmarks/teach.py --language en

It probes the kinds in teach_kinds.toml and takes the one that fails most. Simulated voters accept a right candidate
where one is shown, and otherwise type the equation, which an admin approves. All in a throwaway MWP_HOME.
"""

import argparse
import json
import os
import random
import tempfile
import time
import tomllib
from dataclasses import asdict
from pathlib import Path
from typing import Any

from mwp.algebra.answers import parse_key
from mwp.feedback.claims import ACCEPTS_NEEDED
from mwp.feedback.store import FeedbackStore, Vote
from mwp.finetuning.own import OwnRow, own_example
from mwp.finetuning.sources import OWN
from mwp.inference.locate import find_bundles
from mwp.inference.solver import Solver
from mwp.metrics.accuracy import Accuracy, accuracy
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.release.results import results
from mwp.release.retrain import retrain
from mwp.text.problem import LANGUAGES, Language

UNSEEN = 100  # problems in each measurement


def draw(kind: dict[str, Any], words: dict[str, list[str]], part: str, count: int) -> list[OwnRow]:
    """`feedback` shares no word of the lists with the other parts, and no wording with `new_wording`."""
    rng, rows = random.Random(part), []
    wordings = kind["wordings"][-1:] if part == "new_wording" else kind["wordings"][:-1]
    for index in range(count):
        numbers = {name: rng.randint(*bounds) for name, bounds in kind["ranges"].items()}
        chosen = {name: rng.choice(own[:4] if part == "feedback" else own[4:]) for name, own in words.items()}
        text = wordings[index % len(wordings)].format(**numbers, **chosen)
        rows.append(OwnRow(str(index), text, kind["equation"].format(**numbers)))
    return rows


def score(version: Version, rows: list[OwnRow]) -> Accuracy:
    return accuracy(results(version, [own_example(row, OWN, version.language) for row in rows]))


def vote(store: FeedbackStore, rows: list[OwnRow]) -> None:
    solutions = Solver.load().solve_many([row.text for row in rows])
    store.remember(zip((row.text for row in rows), solutions, strict=True))
    for row, solution in zip(rows, solutions, strict=True):
        shown = [solution.exact, *(one.exact for one in solution.alternatives)]
        if (exact := str(parse_key(row.equation))) in shown:
            for voter in range(ACCEPTS_NEEDED):
                store.vote(Vote(solution.id, f"voter-{voter}", "accept", shown.index(exact), trusted=True))
        elif not solution.error:
            store.decide([store.vote(Vote(solution.id, "voter-0", "reject", 0, row.equation)).id], "approved")


def teach(bundle: Path, language: Language, count: int) -> dict[str, Any]:
    library = tomllib.loads(Path(__file__).with_name("teach_kinds.toml").read_text("utf-8"))[language]
    kinds, words, parent = library["kinds"], library["words"], Registry().start(bundle)
    probes = {name: score(parent, draw(kind, words, "feedback", count)).accuracy for name, kind in kinds.items()}
    name = min(probes, key=probes.__getitem__)
    print(f"Teaching {name}. The probes gave {', '.join(f'{one} {share:.0%}' for one, share in probes.items())}.")

    store = FeedbackStore.open()
    vote(store, draw(kinds[name], words, "feedback", count))
    eligible, started = store.eligible(language), time.monotonic()
    store.close()
    decision = retrain(language, eligible)
    seconds = round(time.monotonic() - started)
    print(f"{decision.markdown()}\n\nRetraining on {len(eligible)} rows took {seconds} s.")

    report = {"probes": probes, "kind": name, "rows": len(eligible), "seconds": seconds, "gate": asdict(decision)}
    child = Registry().find(decision.version or parent.id) or parent
    for part in ("new_words", "new_wording"):
        before, after = (score(version, draw(kinds[name], words, part, UNSEEN)) for version in (parent, child))
        print(f"Unseen problems, {part.replace('_', ' ')}: {before} before, {after} after.")
        report[part] = {"before": asdict(before), "after": asdict(after)}
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--model", help="the model to start from (default: the current one)")
    parser.add_argument("--rows", type=int, default=30, help="problems that get feedback (default: 30)")
    parser.add_argument("--output", type=Path, help="default: reports/teach_LANGUAGE.json")
    args = parser.parse_args()
    bundle = find_bundles(args.model)[args.language]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MWP_HOME"] = folder
        os.environ.pop("MWP_DATABASE_URL", None)
        report = teach(bundle, args.language, args.rows)
    output = args.output or Path("reports", f"teach_{args.language}.json")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(report, indent=1) + "\n")


if __name__ == "__main__":
    main()
