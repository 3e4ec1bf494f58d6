from playwright.sync_api import expect

from tests.integration.serving.pages.steps import MARKUP, ask, button, solve, typeset
from tests.stand_in import solver_proposing

PEARS = f"🍐 Ana picks 17 pears, then twelve more, and eats 3. {MARKUP} How many pears are left?"
FORMS = {
    "27个苹果，每6个装一盒，可以装几盒，还剩几个？": (["remainder(27, 6)"], "quotient"),
    "A match starts at 2:50 p.m. and lasts 75 minutes. When does it end?": (["14:50 + 75"], "since midnight"),
    "A bag has 8 red and 12 blue beads. What is the ratio of red to blue?": (["ratio(8, 12)"], "ratio's value"),
    "一本书18元，小雨有50元，买3本够吗？": (["50 >= 18 * 3"], "difference"),
    "7 packs hold 6 cards each. How many cards? A. 13 B. 36 C. 42 D. 48": (["7 * 6"], "option's value"),
    "Mina has 3 bags of 4 figs. Raj has 15 figs. Who has fewer, and by how many?": (
        ["least(3 * 4, 15); 15 - 3 * 4"],
        "difference",
    ),
}


def test_a_solution_is_shown_and_explained_and_so_are_the_steps_of_an_alternative(visit, site):
    solution, page = site.solve(PEARS), visit()
    solve(page, PEARS)
    expect(page.locator("mark")).to_have_text(["17", "twelve", "3"])
    page.get_by_text("Explain the steps").click()
    expect(page.locator("#explanation li")).to_have_text(solution["explanation"], use_inner_text=True)

    def expect_shown(candidate):
        expect(page.locator("#answer")).to_have_text(candidate["display"])
        expect(page.locator("#parts")).to_have_text(typeset(candidate["equation"]))
        expect(page.locator("#steps li")).to_have_text(list(map(typeset, candidate["steps"])))

    expect_shown(solution)
    button(page, "Reject").click()
    alternative = solution["alternatives"][0]
    assert alternative["steps"] and alternative["display"].endswith("pears")
    expect_shown(alternative)


def test_parts_are_shown_in_every_form(visit):
    solver, page = solver_proposing({text: trees for text, (trees, _) in FORMS.items()}), visit()
    page.route("**/v1/solve", lambda route: route.fulfill(json=solver.solve(**route.request.post_data_json).to_dict()))
    for text, (_, meaning) in FORMS.items():
        solution = solver.solve(text)
        solve(page, text)
        expect(page.locator("#answer")).to_have_text(solution.display)
        expect(page.locator("#parts .math")).to_have_text([typeset(part.equation) for part in solution.parts])
        expect(page.locator("#parts .note").first).to_contain_text(meaning)
    expect(page.locator("#parts strong")).to_have_text([part.display for part in solution.parts])


def test_a_slow_or_absent_server_leaves_no_stale_answer(visit):
    page = visit()
    solve(page, PEARS)
    page.route("**/v1/solve", lambda _: None)  # never answered
    page.evaluate("timers = []; setTimeout = (ring) => timers.push(ring); null")
    ask(page, "Bo has 8 figs and eats 3. How many are left?")
    expect(page.locator("#status")).to_have_text("Working…")
    expect(page.locator("#answer")).to_be_hidden()
    expect(button(page, "Accept")).to_be_hidden()
    page.evaluate("timers.forEach((ring) => ring())")
    expect(page.locator("#status")).to_contain_text("took too long")

    page.route("**/v1/solve", lambda route: route.abort())
    page.click("#start")
    expect(page.locator("#status")).to_contain_text("cannot be reached")
    expect(button(page, "Accept")).to_be_hidden()


def test_an_example_loses_no_text_and_messages_follow_the_language(visit):
    page = visit(locale="zh-CN")
    button(page, "解答").click()
    expect(page.locator("#status")).to_have_text("请先输入题目。")
    ask(page, "还剩几个梨？")
    expect(page.locator("#status")).to_have_text("题目中没有数字。")
    button(page, "English").click()
    expect(page.locator("#status")).to_contain_text("no numbers")
    for marks in (["48", "19"], ["3", "12", "five"]):
        button(page, "Try an example").click()
        expect(page.locator("mark")).to_have_text(marks)
    button(page, "Bring back my text").click()
    expect(page.locator("#text")).to_have_value("还剩几个梨？")

    page.reload()
    expect(page.locator("h1")).to_have_text("Word problem solver")
    english, chinese = (
        page.evaluate(f"import('./static/common/{language}.js').then((words) => Object.keys(words.default))")
        for language in ("en", "zh")
    )
    assert english == chinese
