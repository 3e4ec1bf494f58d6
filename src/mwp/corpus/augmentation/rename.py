"""The same problem about somebody else."""

import random
import re

from mwp.corpus.augmentation.idle import wording_of
from mwp.text.problem import Language

_KIN = ("妈妈", "爸爸", "Mom", "Mum", "Dad", "Mother", "Father")  # others are told of in relation to them


def rename(text: str, language: Language, rng: random.Random) -> str:
    """Each person gets a name that the text does not have yet. A text with no person stays as it is."""
    wording = wording_of(language)
    people = dict.fromkeys(name for name in re.findall(wording.name, text) if name not in _KIN)
    fresh = [name for name in wording.names if name.lower() not in text.lower()]
    new = dict(zip(people, rng.sample(fresh, min(len(people), len(fresh))), strict=False))
    whole_word = r"\b" if language == "en" else ""
    pattern = f"{whole_word}(?:{'|'.join(map(re.escape, new))}){whole_word}"
    return re.sub(pattern, lambda match: new[match[0]], text) if new else text
