"""Yes and no. Chinese has no one word for either: it repeats the question's verb, as in 够 and 不够."""

import re

_CHINESE_QUESTION = re.compile(r"(?<![^，,。；;？?：:])[^，,。；;？?：:]*(?:吗|否|(\w)[不没]\1)[^，,。；;？?]*")
_ENGLISH_QUESTION = re.compile(
    r"(?:^|[.?!,;:)\"”]\s*)(?:is|are|was|were|do|does|did|can|could|will|would|has|have|should)\b[^.?]*+(?:\.\d[^.?]*+)*\?"
    r"|\bwhether\b|\btrue or false\b|\byes or no\b",
    re.IGNORECASE,
)
_RESULT = "[下完及到了上开动起进住]"  # of 装得下 and 来不及
_VERB = re.compile(rf"是否(?![够能可])|可以|可否|可不可|[够能会]|(\w)得({_RESULT})")
_YES = re.compile(rf"y(?:es)?|true|enough|[√✓✔]|(?:足?够[用了]?|能够?|可以|[是对]的?|[会有行]|正确|\w得{_RESULT})")
_NO = re.compile(rf"no?|false|not enough|[×✗✘]|否|错误?|没有|不(?:够用?|能够?|可以|[是对会行]|正确)|\w不{_RESULT}")
_OPENING = re.compile(r"(yes|no)\b(?!\.? ?\d)")
_NEGATION = re.compile(r"[不没未]|\bnot\b|n['’]t\b|\bcannot\b")
_AFFIRMATION = re.compile(rf"[够能会]|可以|得{_RESULT}|\b(?:enough|can|will|does)\b")


def asks_yes_or_no(text: str) -> bool:
    return bool(_CHINESE_QUESTION.search(text) or _ENGLISH_QUESTION.search(text))


def chinese_replies(text: str) -> tuple[str, str]:
    """The yes and the no to the text's last such question."""
    questions = [match[0] for match in _CHINESE_QUESTION.finditer(text)]
    if not questions or not (verb := _VERB.search(questions[-1])) or verb[0] == "是否":
        return "是", "否"
    if verb[1]:
        return verb[0], f"{verb[1]}不{verb[2]}"
    word = "可以" if verb[0][0] == "可" else verb[0]
    return word, f"不{word}"


def read_reply(typed: str, *, sentence: bool = False) -> str:
    """`yes`, `no` or nothing. Only where one is asked for may a whole `sentence` say it: 他带的钱不够."""
    typed = typed.lower().strip(" .!。！")
    if _NO.fullmatch(typed) or _YES.fullmatch(typed):
        return "no" if _NO.fullmatch(typed) else "yes"
    if not sentence:
        return ""
    if opening := _OPENING.match(typed):
        return opening[1]
    return "no" if _NEGATION.search(typed) else "yes" if _AFFIRMATION.search(typed) else ""
