import re
import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from mwp.bundle.manifest import read_manifest, write_manifest
from mwp.feedback.store import FeedbackStore, Vote
from mwp.inference.solution import Solution
from mwp.registry.registry import Registry
from tests.integration.serving.pages.steps import MARKUP, button, sign_in


@pytest.fixture(scope="module")
def store(site):
    with closing(FeedbackStore.open(site.database)) as opened:
        yield opened


def vote_on(store, text, equation, verdict="accept"):
    store.remember([(text, solution := Solution(str(hash((text, equation))), equation=equation, model="en-old"))])
    store.vote(Vote(solution.id, f"api:fan of {equation}", verdict))


def search(page, words):
    page.fill("#search", words)
    page.press("#search", "Enter")


@pytest.fixture(scope="module")
def backlog(store):
    for count in range(100, 301):
        vote_on(store, f"A shop has {count} pens and sells 7. How many are left?", f"{count} - 7")
    vote_on(store, "A shop has 9 cups and sells 7. How many are left?", "9 + 7", "reject")


def test_200_rows_are_counted_paged_searched_and_filtered(visit, site, store, backlog):
    before, page = store.page("pending", "A shop has", 0, 40), visit("/admin")
    assert before.total >= 200
    sign_in(page, site.token)
    expect(page.locator("#group option:checked")).to_have_text(f"Pending ({store.counts()['pending']})")
    search(page, "A shop has")
    expect(page.locator("#range")).to_have_text(f"1–20 of {before.total}")
    texts = [row.claim.text for row in before.rows]

    first = page.locator("#rows article").first
    first.get_by_text("Votes").click()
    expect(first.locator("li")).to_contain_text(re.compile(r"api:fan of \d+ - 7 · accepted · en-old"))
    button(first, "Approve").dblclick()
    expect(page.locator("#rows .approved")).to_have_count(1)
    button(page, "Next").click()
    expect(page.locator("#rows article > p:first-child")).to_have_text(texts[20:])  # the approval skipped none
    button(page, "Previous").click()
    expect(page.locator("#range")).to_have_text(f"1–20 of {before.total - 1}")

    page.select_option("#group", "rejected")
    expect(page.locator("#rows .math")).to_have_text(["9 + 7 = 16"])


def test_a_second_approval_replaces_its_rival_and_a_failure_keeps_the_place(visit, site, store, screen):
    text = f"Kim has 40 {screen} beads {MARKUP} and loses 17. How many beads are left?"
    for equation in ("40 + 17", "40 - 17"):
        vote_on(store, text, equation)
    page = visit("/admin", locale="zh-CN")
    sign_in(page, site.token)
    search(page, f"{screen} beads")
    expect(page.locator("#rows article > p:first-child")).to_have_text([text, text])
    wrong, right = (page.locator("#rows article").first.locator(".claim", has_text=sign) for sign in "+−")

    button(wrong, "批准").click()
    expect(wrong.locator(".badge")).to_have_text("已批准")
    page.route("**/v1/admin/feedback/*", lambda route: route.abort(), times=1)
    button(right, "批准").click()
    expect(right.get_by_role("alert")).to_contain_text("无法连接服务器")
    expect(right.get_by_role("alert")).to_be_in_viewport()
    expect(right).to_be_focused()

    button(right, "批准").click()
    expect(page.locator("#rows .claim", has_text="+").locator(".badge")).to_have_text(["已撤销"] * 2)
    expect(right.locator(".badge")).to_have_text("已批准")
    assert [row.equation for row in store.eligible() if row.text == text] == ["40 - 17"]


def test_signing_in_shows_no_early_error_and_then_the_model_that_was_named(visit, fixed_site):
    page = visit("/admin", server=fixed_site)
    expect(button(page, "Sign in")).to_be_visible()
    expect(page.locator("#status")).to_be_hidden()
    for token in ("wrong", "令牌"):
        sign_in(page, token)
        expect(page.locator("#status")).to_have_text("That is not the admin token.")
    sign_in(page, fixed_site.token)
    serving = page.locator("#models article:has(.serving)")
    expect(serving.locator("code")).to_have_text([fixed_site.health["models"]["en"]])
    expect(serving.locator(".badge")).to_have_text(["not in the registry", "serving"])
    expect(serving.locator("li").first).to_have_text(re.compile(r"\d+\.\d% right on validation rows: sample"))


def test_a_promoted_model_is_shown_as_serving(visit, site, bundles, tmp_path, screen, eventually):
    old, page = site.health["models"]["en"], visit("/admin")
    sign_in(page, site.token)
    serving = page.locator("#models article:has(.serving)", has_text="en-")
    expect(serving.locator("code")).to_have_text(old)

    folder = shutil.copytree(bundles / "en", tmp_path / "en")
    write_manifest(folder, replace(read_manifest(folder), data_digest=screen))
    registry = Registry(site.home / "registry")
    new = registry.promote(registry.add(folder).id, "It passed the gate.").id
    assert eventually(lambda: site.health["models"]["en"] == new)
    button(page, "Refresh").click()
    expect(serving.locator("code")).to_have_text(new)
    expect(serving).to_contain_text("It passed the gate.")
    expect(page.locator(f"#models article:has(code:text-is('{old}')) .badge")).to_have_text("retired")
