"""What visitors do on a page."""

from playwright.sync_api import expect

MARKUP = "<script>document.title='ran'</script><img src=x onerror=alert()>"
PATIENCE = 90_000  # milliseconds, for a busy machine


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def ask(page, text):
    page.fill("#text", text)
    page.press("#text", "Enter")


def solve(page, text):
    ask(page, text)
    expect(page.locator("#reading")).to_have_text(text)


def correct(page, equation):
    if not page.is_visible("#correction"):
        page.click("#correcting summary")
    page.fill("#correction", equation)
    page.click("#correct button")


def sign_in(page, token):
    page.fill("#token", token)
    page.press("#token", "Enter")


def typeset(math):
    return math.replace("*", "×").replace(" / ", " ÷ ").replace(" - ", " − ")
