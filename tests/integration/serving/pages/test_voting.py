from playwright.sync_api import expect

from tests.integration.serving.pages.steps import button, correct, solve


def tallies(site, text):
    """The accepts, rejects and typings of each stored equation."""
    rows = site.admin(f"rows?search={text}").json()["rows"]
    return {row["equation"]: (row["accepts"], row["rejects"], row["typed"]) for row in rows}


def test_a_double_click_rejects_once_and_can_be_undone(visit, site, screen):
    text = f"Ana puts 17 pears by her {screen} and eats 3. How many pears are left?"
    solution, page = site.solve(text), visit()
    solve(page, text)
    expect(page.locator("#voting")).to_contain_text("kept with the problem's text, and may be used to train")
    button(page, "Reject").dblclick(delay=150)
    expect(page.locator("#rank")).to_contain_text("Alternative 1 of")
    assert tallies(site, text) == {solution["equation"]: (0, 1, 0)}
    button(page, "Undo my last vote").click()
    expect(page.locator("#rank")).to_have_text("Answer")
    assert tallies(site, text) == {}

    for _ in range(2):  # after a reload, it is still the same voter
        button(page, "Accept").click()
        expect(page.locator("#vote-status")).to_contain_text("Your vote is stored")
        page.reload()
        solve(page, text)
    assert tallies(site, text) == {solution["equation"]: (1, 0, 0)}


def test_a_correction_may_have_a_unit_and_a_typo_is_explained_beside_it(visit, site, screen):
    text = f"A {screen} cable of 12 m is cut into 4 pieces, 2 times in 7 days. How long is each piece?"
    solution, page = site.solve(text), visit()
    assert solution["equation"] != "12 / 4"
    solve(page, text)
    correct(page, "12 / (4")
    expect(page.locator("#correction-status")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#correction")).to_be_in_viewport()
    expect(page.locator("#correction")).to_have_value("12 / (4")
    correct(page, "12 / 4 = 3 m")
    expect(page.locator("#vote-status")).to_contain_text("12 ÷ 4 = 3 now waits for review")
    assert tallies(site, text) == {solution["equation"]: (0, 1, 0), "12 / 4": (0, 0, 1)}
    button(page, "Undo my last vote").click()
    expect(page.locator("#vote-status")).to_contain_text("taken back")
    assert tallies(site, text) == {}

    correct(page, solution["equation"])
    expect(page.locator("#vote-status")).to_contain_text("stored as an accept")
    assert tallies(site, text) == {solution["equation"]: (1, 0, 0)}


def test_after_the_last_candidate_a_visitor_types_the_equation(visit, site):
    text = "果园里摘了四十五个桃子，平均装进9个篮子，每个篮子装几个？"
    count, page = len(site.solve(text)["alternatives"]), visit(locale="zh-CN")
    solve(page, text)
    expect(page.locator("#consent")).to_contain_text("用于训练")
    for place in range(1, count + 1):
        button(page, "不对").click()
        expect(page.locator("#rank")).to_have_text(f"备选答案 {place}/{count}")
    button(page, "不对").click()
    expect(page.locator("#correction")).to_be_focused()
    correct(page, "77")
    expect(page.locator("#correction-status")).to_contain_text("请输入算式，而不是得数")
    correct(page, "9x＝45")
    expect(page.locator("#vote-status")).to_contain_text("45 ÷ 9 = 5 已提交审核")
