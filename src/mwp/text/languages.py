"""Which language a text is in. Script and common words settle nearly every text; a model is asked last,
because it is slow to load and guesses wildly on terse text such as "12 pens, 3 boxes"."""

import re
from functools import cache
from typing import Any

from mwp.text.markup import without_markup
from mwp.text.problem import Language

_HAN = re.compile("[一-鿿]")
_CHINESE_MARK = re.compile("[、。！-～]")
_LATIN_WORD = re.compile("[a-zà-öø-ɏḀ-ỿ]{2,}")
_OTHER_SCRIPTS = {
    "Japanese": re.compile("[ぁ-ゖァ-ヺ]"),
    "Korean": re.compile("[가-힣]"),
    "a language in another script": re.compile("[Ͱ-ᯏ]{2}"),  # Greek to Sundanese; π alone is no word
}
# Common in English problems, and no words of the languages below.
_ENGLISH = re.compile(
    r"\b(?:the|how|many|much|what|which|and|each|there|if|does|did|with|from|that|than|find|they|she|his|it|"
    r"times|plus|minus|are|were|have|for|by|number|left|cost|costs|percent|calculate|solve)\b"
)
# Question words and common words of the languages below. Foreign names and dishes alone prove nothing.
_FOREIGN = re.compile(
    r"\b(?:combien|quel(?:le)?s?|est|sont|une|les|avec|elle|calcule[rz]|cu[aá]nt[oa]s?|cu[aá]l|qué|tienen?|una|cada"
    r"|wie|viele?|wieviele?|ist|sind|und|eine?|berechne|quant[aeio]s?|qual|sono|ogni|uma|tem|hoeveel|een|heeft"
    r"|berapa|nhiêu|mấy|có|ile|kaç\w*|kolik|hur|många|hvor|mange|kuinka|montako|hány|mennyi|cât\w*|câți|\w*ngapi"
    r"|ilang?|magkano)\b"
)
_NEIGHBOURS = {
    "cs": "Czech",
    "da": "Danish",
    "de": "German",
    "es": "Spanish",
    "fi": "Finnish",
    "fr": "French",
    "hu": "Hungarian",
    "id": "Indonesian",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ro": "Romanian",
    "sv": "Swedish",
    "sw": "Swahili",
    "tl": "Tagalog",
    "tr": "Turkish",
    "vi": "Vietnamese",
}
_LEAD = 10.0  # in log-probability, that another language needs over English


def detect_language(text: str) -> Language:
    """The supported language that the text is closer to. A Chinese name does not make a text Chinese."""
    text = without_markup(text).text
    characters, words = len(_HAN.findall(text)), len(_LATIN_WORD.findall(text.lower()))
    if not characters:  # bare arithmetic: only its punctuation tells
        return "zh" if not words and _CHINESE_MARK.search(text) else "en"
    return "zh" if characters >= words else "en"


def foreign_language(text: str) -> str | None:
    """The name of the text's language, if it is clearly neither Chinese nor English."""
    text = text.lower()
    words, characters = _LATIN_WORD.findall(text), len(_HAN.findall(text))
    english = len(set(_ENGLISH.findall(text)))
    if not text.isascii() and english < 3:
        for name, script in _OTHER_SCRIPTS.items():
            if len(script.findall(text)) > max(1, (characters + len(words)) / 3):
                return name
    if characters >= len(words) or english >= min(3, len(words) / 5) or not _FOREIGN.search(text):
        return None
    scores = dict(_identifier().rank(" ".join(words)))
    best = max(_NEIGHBOURS, key=scores.__getitem__)
    return _NEIGHBOURS[best] if scores[best] - scores["en"] > _LEAD else None


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages(["en", *_NEIGHBOURS])
    return identifier
