"""The user's rows, as ingest reads them: own banks in every profile, and feedback in a refresh."""

from collections.abc import Sequence

from mwp.corpus.example import Example
from mwp.corpus.keyed import label_by_key
from mwp.corpus.own import KEY_ONLY, bank_files, in_language, own_example, read_own
from mwp.corpus.targets import bind
from mwp.corpus.user_sources import FEEDBACK, OLD_FEEDBACK, OLD_OWN, OWN
from mwp.inference.model import Model
from mwp.pipeline.params import Recipe
from mwp.pipeline.refresh import refresh_settings
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.symbols import SCHOOL


def ingest_user_rows(recipe: Recipe, work: Workspace, corpora: Sequence[Example]) -> list[Example]:
    refreshing = refresh_settings(recipe) is not None
    banks = _read(OWN, work) + (_read(OLD_OWN, work) if refreshing else [])
    keyed = [example for example in banks if example.fault == KEY_ONLY and example.split == "train"]
    examples = [example for example in banks if example.fault != KEY_ONLY or example.split != "train"]
    if not refreshing:
        if keyed:
            print(f"Left out {len(keyed):,} rows with only a key. `mwp finetune` can learn from them.")
        return examples
    if keyed:
        examples += (reached := label_by_key(keyed, Model(work.parent)))
        print(f"The parent's candidates reach {len(reached):,} of the {len(keyed):,} keys that have no equation.")
    feedback = _read(FEEDBACK, work) + _read(OLD_FEEDBACK, work)
    return examples + _usable(feedback, [*corpora, *examples], recipe.section("operands", Convention))


def _read(source: str, work: Workspace) -> list[Example]:
    rows = in_language(read_own(bank_files(work.data / source)), work.language)
    return [own_example(row, source, work.language) for row in rows]


def _usable(feedback: list[Example], others: Sequence[Example], convention: Convention) -> list[Example]:
    """Anyone can send feedback, so a bad row is dropped and never stops the run."""
    held_out = {example.problem.twin_key for example in others if example.split != "train"}
    usable = [
        example
        for example in feedback
        if example.equation
        and example.problem.twin_key not in held_out
        and bind(example.equation, convention.operands(example.problem), convention, SCHOOL)
    ]
    if dropped := len(feedback) - len(usable):
        print(f"Dropped {dropped:,} feedback rows: twins of held-out rows, or equations that no model could write.")
    return usable
