"""A verdict's evidence in words, in the bank's language."""

from collections.abc import Sequence

from mwp.banks.duplicates import Rival
from mwp.banks.findings import Finding
from mwp.text.problem import LANGUAGES, Language

_SENTENCES = {  # in the order of LANGUAGES
    "agrees": ("模型算出相同的答案。", "The model gets the same answer."),
    "no_answer": ("模型没有可比较的答案。", "The model has no answer to compare."),
    "miscalculated": ("这道算式的结果是{model_answer}。", "The sum comes to {model_answer}."),
    "other_form": (
        "模型算出{model_answer}，形式或个数与答案不同，无法比较。",
        "The model gets {model_answer}, which has another form or number of values than the key.",
    ),
    "differs": (
        "模型算出{model_answer}（把握{sure}），它的其他解法也得不出这个答案。",
        "The model gets {model_answer} ({sure} sure), and none of its candidates gives the key.",
    ),
    "reached": (
        "模型算出{model_answer}（把握{sure}），但{reached_by}能得出这个答案。",
        "The model gets {model_answer} ({sure} sure), but {reached_by} gives the key.",
    ),
    "confirms": ("本行算式的结果与答案一致。", "The row's equation gives the key."),
    "contradicts": (
        "本行算式的结果是{equation_answer}，与答案不符。",
        "The row's equation gives {equation_answer}, not the key.",
    ),
    "unreadable": ("本行算式无法识别。", "{message}"),
    "rival": ("第{number}行{id}题目相同，答案却是{key}。", "Row {number}{id} has the same problem with the key {key}."),
    "trained_on": (
        "模型训练时见过这道题，可能只是照搬所学。",
        "The model was trained on this problem, so it may only repeat what it was taught.",
    ),
}
_CHINESE_FAULTS = {
    "key_empty": "本行没有答案。",
    "key_too_long": "答案太长。",
    "key_date": "答案是日期或范围；表格软件会把3/4这样的分数变成日期。",
    "key_no_value": "答案无法识别。",
    "bad_equation": "本行没有答案，算式也无法识别。",
    "bad_row": "本行格式有误，无法读取。",
    "unsaved_formula": "本行的公式没有保存结果，请用表格软件打开后重新保存。",
    "no_text": "本行没有题目。",
    "empty_text": "本行没有题目。",
    "not_text": "题目一栏不是文字。",
    "invalid_text": "题目含有乱码。",
    "no_numbers": "题目中没有数。",
    "text_too_long": "题目太长。",
    "number_too_long": "题目中有的数位数太多。",
    "too_many_numbers": "题目中的数太多。",
    "unsupported_language": "题目既不是中文，也不是英文。",
    "wrong_language": "模型不支持这道题的语言。",
    "unsupported_question": "模型不能解答这类题目。",
}


def explain(finding: Finding, rivals: Sequence[Rival], language: Language) -> str:
    if finding.fault:
        return _CHINESE_FAULTS.get(finding.fault, finding.message) if language == "zh" else finding.message

    def say(name: str, **values: object) -> str:
        return _SENTENCES[name][LANGUAGES.index(language)].format(**vars(finding), **values)

    sure = f"{min(max(finding.model_confidence or 0, 0.01), 0.99):.0%}"
    sentences = [say(finding.equation)] if finding.equation else []
    sentences.append(say("reached" if finding.reached_by else finding.comparison, sure=sure))
    sentences += (say("rival", number=one.number, id=one.id and f" ({one.id})", key=one.key[:40]) for one in rivals[:2])
    if finding.trained_on:
        sentences.append(say("trained_on"))
    return ("" if language == "zh" else " ").join(sentences)
