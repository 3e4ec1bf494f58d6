from itertools import count

import pytest

from mwp.text.admission import Refusal, admit


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("书架上有36本书，借走了9本，还剩多少本？", "zh"),
        ("Tom和Jerry有5个apple，吃了2个，还剩几个？", "zh"),
        ("3＋5＝？", "zh"),
        ("3 + 5 = ?", "en"),
        ("小明 has 5 apples and eats 2. How many are left?", "en"),
        ("Иван has 5 apples and eats 2. How many left?", "en"),
        ("José Hernández buys 3 tacos, María González 4 quesadillas. Total?", "en"),
        ("François: 3 croissants, 2 baguettes, 4 éclairs. Total?", "en"),
        ("radius 5 cm, π = 3.14, area", "en"),
        ("Al\0 has\ud800 5 pens\x1b.", "en"),
        ("有1个" + "。" * 997, "zh"),
        ("1 " * 39 + "and " + "9" * 30, "en"),
        ('<span style="font-family: serif">有1个</span>' * 40, "zh"),
    ],
    ids=count(),
)
def test_admits(text, language):
    problem = admit(text)
    assert (problem.text, problem.language) == (text, language)


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "empty_text", "empty"),
        (" \n\u200b\0", "empty_text", "empty"),
        ("How many apples are there?", "no_numbers", "no numbers"),
        ("一共有多少个三角形？", "no_numbers", "no numbers"),
        ("Marie a 12 pommes et en donne 5. Combien lui en reste-t-il ?", "unsupported_language", "French"),
        ("Cuánto es 3 más 4?", "unsupported_language", "Spanish"),
        ("Anna hat 12 Äpfel und isst 3. Wie viele bleiben?", "unsupported_language", "German"),
        ("りんごが5個あります。2個食べました。残りは何個ですか。", "unsupported_language", "Japanese"),
        ("사과가 5개 있습니다. 2개를 먹었습니다.", "unsupported_language", "Korean"),
        ("У Маши 5 яблок, 2 съела. Сколько осталось?", "unsupported_language", "another script"),
        ("राम के पास 5 सेब हैं", "unsupported_language", "another script"),
        ("有1个" + "。" * 998, "text_too_long", "1,000"),
        ("\ufdfa" * 1990, "text_too_long", "2,000"),
        ("<p></p>" * 1200 + "1", "text_too_long", "8,000"),
        ("9" * 5000, "text_too_long", "2,000"),
        ("Add " + "7, " * 200, "too_many_numbers", "40"),
        ("Add 1 and " + "9" * 31, "number_too_long", "30"),
    ],
    ids=count(),
)
def test_refuses_and_names_the_cause(text, code, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        admit(text)
    assert refusal.value.code == code


def test_a_refusal_keeps_what_was_read():
    with pytest.raises(Refusal) as refusal:
        admit("Juan tiene 8 manzanas y come 3. ¿Cuántas quedan?")
    assert [quantity.value for quantity in refusal.value.quantities] == [8, 3]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Lee has 30 cards and loses 4. How many are left? A) 18 B) 30 C) 4 D) 26", [30, 4]),
        ("Lee has 30 cards and loses 4. How many are left?\n(a) 18\n(b) 30\n(c) 26\n", [30, 4]),
        ("有30本书，借走4本，还剩（ ）A.18本 B.30本 C.26本", [30, 4]),
        ("Three shops sell pens. A: 3 dollars B: 4 dollars C: 5 dollars", [3, 3, 4, 5]),
    ],
)
def test_closing_choices_are_not_data(text, values):
    problem = admit(text)
    assert ([quantity.value for quantity in problem.quantities], problem.text) == (values, text)
