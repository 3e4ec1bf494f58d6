"""What a pupil is told about an answer. No message gives the right one away. A slip's follows that of `wrong`."""

from mwp.text.problem import Language

MESSAGES: dict[Language, dict[str, str]] = {
    "en": {
        "right": "That is right.",
        "wrong": "That is not right.",
        "unsure": "That may be right, but it is rounded, ordered or written another way. Ask a teacher.",
        "agrees": "The solver gets the same answer, but is not sure of it. Ask a teacher.",
        "differs": "The solver gets another answer, but yours may be the right one. Ask a teacher.",
        "unsolved": "The solver has no answer to this problem, so it needs a teacher's key.",
        "unreadable": "That cannot be read as an answer. Write it like 27, 3/4, 4 R 3 or 4:05 p.m.",
        "wrong_operation": " One step seems to use the wrong operation.",
        "wrong_order": " Two numbers seem to be the wrong way round.",
        "stopped_early": " It is a step on the way: read the question again, and carry on.",
        "idle_number": " It seems to use the {}, which the question does not need.",
        "missed_conversion": " The units differ: change them to the same unit first.",
        "wrong_rounding": " Think again about whether to round up or down.",
        "wrong_unit": " The number fits, but the unit does not.",
        "missing_part": " It is right so far, but the problem asks for more.",
    },
    "zh": {
        "right": "答对了。",
        "wrong": "答案不对。",
        "unsure": "可能是对的，但取近似值的方法、顺序或写法不同，请老师看一看。",
        "agrees": "和算出的答案相同，但没有把握，请老师看一看。",
        "differs": "和算出的答案不同，但你的也可能是对的，请老师看一看。",
        "unsolved": "这道题没有算出答案，需要老师给出参考答案。",
        "unreadable": "看不懂这个答案。请写成 27、3/4、4……3 或 16:05 这样的形式。",
        "wrong_operation": "有一步好像用错了运算。",
        "wrong_order": "有两个数的位置好像写反了。",
        "stopped_early": "这是中间一步的结果，再读一遍问题，接着算。",
        "idle_number": "好像用到了{}，这个条件是多余的。",
        "missed_conversion": "单位不同，要先换算成相同的单位。",
        "wrong_rounding": "再想一想，取近似值时该进还是该舍。",
        "wrong_unit": "数对了，但单位不对。",
        "missing_part": "已经写的是对的，但还有问题没有回答。",
    },
}
