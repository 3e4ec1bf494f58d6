import re

from playwright.sync_api import expect

from tests.integration.serving.pages.steps import MARKUP, ask, button

PENS = "Ann had 36 pens and lost 9 of them. How many pens does Ann have left?"
BOOKS = "书架上有36本书，借走了9本，还剩多少本？"


def choose(page, job):
    page.get_by_role("radio", name=job).check()


def test_a_pupils_answer_is_marked_without_giving_the_right_one_away(visit):
    page = visit()
    choose(page, "Check")
    ask(page, PENS)
    expect(page.locator("#status")).to_have_text("Type the answer to check.")
    page.get_by_label("The pupil's answer").fill("45")
    page.get_by_label("The teacher's key").fill("27")
    button(page, "Check the answer").click()
    expect(page.locator("#mark")).to_have_text("Wrong")
    expect(page.locator("#advice")).to_contain_text("wrong operation")
    assert "27" not in page.inner_text("#outcome")

    button(page, "中文").click()
    page.fill("#given", "二十七本")
    ask(page, BOOKS)
    expect(page.locator("#advice")).to_have_text("答对了。")
    page.fill("#key", "??")
    button(page, "批改答案").click()
    expect(page.locator("#status")).to_contain_text("看不懂参考答案")
    expect(page.locator("#mark")).to_be_hidden()


def test_practice_problems_print_with_their_keys_apart(visit):
    page = visit(locale="zh-CN")
    choose(page, "出题")
    ask(page, "还剩几本？")
    expect(page.locator("#status")).to_contain_text("无法解答")
    page.select_option("#count", "3")
    page.fill("#own-equation", "36 - 9")
    ask(page, BOOKS)
    expect(page.locator("#problems li")).to_have_count(3)
    numbers = (map(int, re.findall(r"\d+", text)) for text in page.locator("#problems li").all_inner_texts())
    expect(page.locator("#keys strong")).to_have_text([f"{had - lent}本" for had, lent in numbers])

    page.evaluate("print = () => { document.body.dataset.printed = 'yes' }; null")  # a dialog would stay open
    button(page, "打印").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    page.emulate_media(media="print")
    expect(page.locator("#ask")).to_be_hidden()
    expect(page.get_by_text("姓名")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2


def test_similar_problems_are_offered_only_with_a_bank(visit, site, fixed_site):
    matches, page = site.http.post("/v1/similar", json={"text": PENS}).json(), visit()
    choose(page, "Similar")
    ask(page, PENS)
    expect(page.locator("#matches article > p:first-child")).to_have_text([match["text"] for match in matches])
    expect(page.locator("#matches")).to_contain_text(MARKUP)
    expect(page.locator("#matches .note").first).to_contain_text(f"Row {matches[0]['row']}")

    page.goto(fixed_site.url, wait_until="networkidle")
    expect(page.get_by_role("radio")).to_have_count(3)
