"""The banks in a checkout's `data/own/`, which a model that is built from nothing learns beside the corpora."""

from pathlib import Path

from mwp.corpus.example import Example
from mwp.finetuning.own import KEY_ONLY, bank_files, in_language, own_example, read_own
from mwp.finetuning.sources import OWN
from mwp.text.problem import Language

OWN_FOLDER = Path("data", OWN)


def folder_examples(language: Language, folder: Path = OWN_FOLDER) -> list[Example]:
    """Training rows with only a key are left out, since there is no model yet to propose their equations."""
    examples = [own_example(row, OWN, language) for row in in_language(read_own(bank_files(folder)), language)]
    kept = [example for example in examples if example.fault != KEY_ONLY or example.split != "train"]
    if keyed := len(examples) - len(kept):
        print(f"Left out {keyed:,} rows with only a key. `mwp finetune` can learn from them.")
    return kept
