"""One browser and one server. Set MWP_SCREENSHOTS to a folder to keep a picture of where each test ends."""

import os
import shutil
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.integration.serving.pages.steps import MARKUP, PATIENCE

SCREENS = {"desktop": {"width": 900, "height": 700}, "phone": {"width": 360, "height": 640}}
BANK = [
    "A box holds 12 eggs. How many eggs are in 5 boxes?",
    f"Bo had 50 cards {MARKUP} and lost 7 of them. How many cards does Bo have left?",
    "书架上有36本书，借走了9本，还剩多少本？",
]

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="package")
def site(own_server, tmp_path_factory):
    """A server with a bank. Its feedback and its registry may be changed."""
    (bank := tmp_path_factory.mktemp("bank") / "bank.txt").write_text("\n".join(BANK), "utf-8")
    with own_server("--bank", bank) as server:
        yield server


@pytest.fixture(scope="package")
def fixed_site(own_server, bundles):
    """A server with no bank, whose model was named and is not in its registry."""
    with own_server("--model", bundles / "en") as server:
        shutil.rmtree(server.home / "registry")
        yield server


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture(scope="package")
def tab(browser):
    """The one tab of each locale. Opening a window takes more work than most tests do."""
    return cache(lambda locale: browser.new_page(locale=locale))


@pytest.fixture
def visit(tab, site, screen, request):
    """Open a page as a new visitor. No page may overflow, raise, break its policy or ask another host for anything."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        "request": lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url),
    }

    def leave(page):
        if folder := os.environ.get("MWP_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)
        fits = page.evaluate("localStorage.clear(), document.documentElement.scrollWidth <= innerWidth")
        page.unroute_all(behavior="ignoreErrors")
        page.emulate_media(media="null")
        page.context.clear_cookies()
        assert fits
        assert page.locator("main script, main img").count() == 0  # markup in a text stays text

    def open_page(path="/", locale="en-GB", server=site):
        page = tab(locale)
        page.set_default_timeout(PATIENCE)
        page.set_viewport_size(SCREENS[screen])
        for event, listener in listeners.items():
            page.on(event, listener)
            visits.callback(page.remove_listener, event, listener)
        page.goto(server.url + path)
        visits.callback(leave, page)
        return page

    with ExitStack() as visits:
        yield open_page
    assert faults == []
