"""Who and what one story is about. A role is drawn when first mentioned, and keeps its word after that."""

import re
from random import Random

from mwp.corpus.stories.library import Columns, Library

_ROLE = re.compile(r"\{([^{}.]+)(?:\.(\w+))?\}|[.?。]")
_PRONOUN_SHARE = 0.65


class Cast:
    def __init__(self, library: Library, scene: Columns, rng: Random) -> None:
        self._people, self._scene, self._rng = library.people, scene, rng
        self._past = rng.random() < 0.45
        self._words: dict[str, str] = {}
        self._pronouns: dict[str, tuple[str, ...]] = {}
        self._in_sentence: set[str] = set()

    def fill(self, text: str) -> str:
        """Replace each `{role.form}`, from left to right, so that a name comes before its pronouns."""
        return _ROLE.sub(self._replace, text)

    def _replace(self, match: re.Match[str]) -> str:
        role, form = match.groups()
        if role is None:
            self._in_sentence.clear()
            return match[0]
        if "/" in role:  # {has/had}
            return role.split("/")[self._past]
        return self._person(role, form) if role.isupper() else _inflect(self._word(role), form)

    def _word(self, role: str) -> str:
        while role not in self._words:
            column = self._scene[role.rstrip("0123456789")]
            word = self._rng.choice(column)
            if word not in self._words.values():
                self._words[role] = word
            elif set(column) <= set(self._words.values()):
                raise LookupError(f"The scene has too few words for {{{role}}}: {column}.")
        return self._words[role]

    def _person(self, role: str, form: str | None) -> str:
        known = role in self._words
        while role not in self._words:
            name, pronouns = self._rng.choice(self._people)
            if name not in self._words.values():
                self._words[role], self._pronouns[role] = name, pronouns
        he, him, his = pronouns = self._pronouns[role]
        clear = known and list(self._pronouns.values()).count(pronouns) == 1
        short = clear and (role in self._in_sentence or self._rng.random() < _PRONOUN_SHARE)
        self._in_sentence.add(role)
        name = self._words[role]
        forms = {None: he, "him": him, "s": his} if short else {None: name, "him": name, "s": f"{name}'s"}
        return (forms | {"name": name, "he": he, "his": his})[form]


def _inflect(entry: str, form: str | None) -> str:
    """An entry is a word, with any irregular form after a slash: `leaf/leaves`, `eat/ate`, `书/本`."""
    word, _, irregular = entry.partition("/")
    if form is None:
        return word
    if form == "a":
        return f"{'an' if re.match('[aeio]|u[^nt]|hour', word) else 'a'} {word}"
    if irregular:
        return irregular
    head, gap, tail = word.partition(" of " if form == "s" else " ")
    stem = re.sub("(?<=[^aeiou])y$", "i", head)
    if form == "ed":
        return f"{stem.removesuffix('e')}ed{gap}{tail}"
    return f"{stem}{'es' if stem != head or head.endswith(('s', 'x', 'ch', 'sh')) else 's'}{gap}{tail}"
