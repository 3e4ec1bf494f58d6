"""The pages, in Chromium. Set MWP_SCREENSHOTS to a folder to keep a picture of where each test ends."""

import os
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from mwp.feedback.store import FeedbackStore

MARKUP = "<script>document.title='ran'</script><img src=x onerror=alert()>"
PHONE = {"width": 360, "height": 740}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser, server, request):
    """Open a page as a new visitor. No page may overflow, raise, break its policy or ask another host for anything."""
    pages, faults = [], []

    def open_page(path="/", **options):
        page = browser.new_page(**{"locale": "en-GB", "viewport": {"width": 900, "height": 700}} | options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(server.url) or faults.append(sent.url))
        page.goto(server.url + path)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        if folder := os.environ.get("MWP_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.close()
    assert faults == []


def solve(page, text):
    page.fill("#text", text)
    page.press("#text", "Enter")
    expect(page.locator("#reading")).to_have_text(text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_visitor_solves_and_accepts(visit, server):
    text = "🍐 Ana picks 17 pears, then twelve more, and eats 3. How many pears are left?"
    solution, page = server.solve(text), visit()
    solve(page, text)
    expect(page.locator("mark")).to_have_text(["17", "twelve", "3"])
    expect(page.locator("#answer")).to_have_text(solution["display"])
    expect(page.locator("#steps li")).to_have_count(len(solution["steps"]) if solution["steps"][1:] else 0)
    expect(page.locator("#percent")).to_have_text(re.compile(r"Confidence <?\d+%"))
    for _ in range(2):  # after a reload, it is still the same voter
        button(page, "Accept").click()
        expect(page.locator("#status")).to_contain_text("Your vote is stored")
        page.reload()
        solve(page, text)
    assert server.vote(solution, "ann").json()["accepts"] == 2


def test_a_visitor_on_a_phone_rejects_every_candidate_and_types_the_equation(visit, server):
    text = "果园里摘了四十五个桃子，平均装进9个篮子，每个篮子装几个？"
    count, page = len(server.solve(text)["alternatives"]), visit(locale="zh-CN", viewport=PHONE)
    solve(page, text)
    for place in range(1, count + 1):
        button(page, "不对").click()
        expect(page.locator("#rank")).to_have_text(f"备选答案 {place}/{count}")
    button(page, "不对").click()
    expect(page.locator("#correction")).to_be_focused()
    for equation, reply in {"5": "请输入算式，而不是得数", "9x＝45": "45 ÷ 9 = 5 已提交审核"}.items():
        page.fill("#correction", equation)
        button(page, "提交").click()
        expect(page.locator("#status")).to_contain_text(reply)


def test_the_language_can_be_switched_and_is_remembered(visit):
    page = visit(viewport=PHONE, color_scheme="dark")
    page.fill("#text", "How many pears?")
    button(page, "Solve").click()
    expect(page.locator("#status")).to_contain_text("no numbers")
    button(page, "中文").click()
    expect(page.locator("#status")).to_have_text("题目中没有数字。")
    page.reload()
    button(page, "试试例题").click()
    expect(page.locator("mark")).to_have_text(["48", "19"])
    keys = "import('./static/words.js').then(({WORDS}) => Object.values(WORDS).map(Object.keys))"
    english, chinese = page.evaluate(keys)
    assert english == chinese


@pytest.mark.parametrize("viewport", [PHONE, {"width": 900, "height": 700}], ids=["phone", "desktop"])
def test_an_admin_approves_and_revokes_and_markup_stays_text(visit, server, viewport):
    text = f"Kim has {viewport['width']} beads {MARKUP} and loses 17. How many beads are left?"
    page = visit()
    solve(page, text)
    page.get_by_text("Type the right equation").click()
    page.fill("#correction", f"{viewport['width']} - 17")
    button(page, "Send").click()
    expect(page.locator("#status")).to_contain_text("waits for review")
    assert page.locator("main script, main img").count() == 0

    with closing(FeedbackStore.open(server.database)) as store:
        store.decide([claim.id for claim in store.sample(1000) if claim.text != text], "revoked")  # other tests' rows
        page = visit("/admin", viewport=viewport)
        page.fill("#token", "wrong")
        button(page, "Sign in").click()
        expect(page.locator("#status")).to_contain_text("token is missing or wrong")
        page.fill("#token", server.token)
        button(page, "Sign in").click()
        expect(page.locator("#rows article")).to_contain_text(text)
        assert page.locator("main script, main img").count() == 0
        for action, status, eligible in (("Approve", "approved", [text]), ("Revoke", "revoked", [])):
            button(page, action).click()
            expect(page.locator("#rows .badge")).to_have_text(status)
            assert [row.text for row in store.eligible()] == eligible
    assert set(page.locator("#models code").all_inner_texts()) == set(server.health["models"].values())


def test_the_api_reference_shows_every_route(visit, server):
    page = visit("/docs", viewport=PHONE)
    for path, methods in server.http.get("/openapi.json").json()["paths"].items():
        for method in methods:
            expect(page.get_by_role("heading", name=f"{method.upper()} {path}", exact=True)).to_be_visible()
