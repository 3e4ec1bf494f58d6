from playwright.sync_api import expect


def test_the_reference_shows_every_route_and_runs_an_example(visit, site):
    paths, page = site.http.get("/openapi.json").json()["paths"], visit("/docs")
    expect(page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    expect(page.locator("section.models")).to_contain_text("SolveRequest")
    page.click(".opblock-summary-path[data-path='/v1/solve']")
    expect(page.locator(".opblock.is-open")).to_contain_text("Ana has 12 pears")
    page.click(".try-out__btn")
    expect(page.locator("textarea")).to_contain_text("Ana has 12 pears")
    page.click("button.execute")
    expect(page.locator(".live-responses-table")).to_contain_text(site.health["models"]["en"])
