"""What `make run` does once everything is installed."""

import json
import sys
import tempfile
from pathlib import Path

from mwp.corpus.sources import source_named
from mwp.corpus.sources.download import CorpusUnavailable, fetch
from mwp.errors import MwpError
from mwp.inference.solver import Solver
from mwp.metrics.accuracy import Accuracy
from mwp.pipeline.dvc import dvc, using_profile
from mwp.pipeline.params import load_recipe
from mwp.pipeline.steps.ingest import DataSettings
from mwp.pipeline.workspace import Workspace
from mwp.text.problem import LANGUAGES, Language

_EXAMPLES = {
    "zh": "书架上有36本书，借走了9本，还剩多少本？",
    "en": "A box holds 12 pencils. How many pencils are there in 5 boxes?",
}
_DEFAULT = "quick"
_SAMPLE = "the built-in sample, NOT a benchmark"


def first_run(profile: str | None) -> int:
    """Returns the exit status."""
    try:
        profile = _usable_profile(profile)
    except MwpError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    if not Path(".git").exists():  # a source archive
        dvc("config", "--local", "core.no_scm", "true")
    with using_profile(profile):
        if dvc("repro"):
            return 1
    for language in LANGUAGES:
        _show(language, profile)
    return 0


def _usable_profile(profile: str | None) -> str:
    """A profile that somebody chose runs or fails. Only the default gives way to `smoke`, for want of corpora."""
    recipes = [load_recipe(language, profile) for language in LANGUAGES]
    if profile or recipes[0].profile != _DEFAULT:
        return recipes[0].profile
    try:
        for recipe in recipes:
            sources = recipe.section("data", DataSettings).sources
            files = (file for source in sources for file in source_named(source).files)
            if not all((Workspace(recipe.language) / "raw" / file.name).exists() for file in files):
                with tempfile.TemporaryDirectory() as folder:
                    fetch(sources, folder)
    except CorpusUnavailable as error:
        if error.code != "corpus_unavailable":  # a file with the wrong hash is a fault to mend
            raise
        print(f"{error}\n\nWithout the corpora, this run trains on {_SAMPLE}.\n", flush=True)
        return "smoke"
    return _DEFAULT


def _show(language: Language, profile: str) -> None:
    work = Workspace(language)
    if not (tests := json.loads((work / "scores.json").read_bytes()).get("test", {})):
        print(f"\n{language}, profile {profile}: no test score, as no source has a test split")
    for source, scores in tests.items():
        print(f"\n{language}, profile {profile}: test split of {_SAMPLE if source == 'sample' else source}")
        for name in ("combined", "ad", "sem") if scores["sem"]["count"] else ("combined", "ad"):
            subset = " on a subset" if scores[name]["count"] < scores["combined"]["count"] else ""
            print(f"  {name:<10}{Accuracy(**scores[name])}{subset}")
        print(f"  {'no twin':<10}{Accuracy(**scores['no_twin'])}")
    solution = Solver.load(work.bundle).solve(_EXAMPLES[language])
    print(f"\n  $ mwp solve --model {work.bundle} '{_EXAMPLES[language]}'")
    print(f"  {solution.equation} = {solution.display}, with confidence {solution.confidence:.0%}")
