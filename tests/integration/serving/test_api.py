"""The routes of a running server."""

import asyncio
import json
import time

import httpx
import jsonschema
import pytest

from mwp import Solver
from mwp.registry.registry import Registry
from mwp.server.schemas.solving import Solution
from mwp.server.unattended import record_retraining

JSON = {"Content-Type": "application/json"}


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def burst(server, texts):
    """Send each text at once, on a connection of its own. Returns each status and body."""

    async def post(text):
        body = json.dumps({"text": text})
        reader, writer = await asyncio.open_connection("127.0.0.1", httpx.URL(server.url).port)
        headers = f"Content-Type: application/json\r\nContent-Length: {len(body)}"
        writer.write(f"POST /v1/solve HTTP/1.0\r\n{headers}\r\n\r\n{body}".encode())
        head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        return int(head.split()[1]), json.loads(reply)

    async def post_all():
        return await asyncio.gather(*map(post, texts))

    return asyncio.run(post_all())


def test_concurrent_requests_are_batched_and_get_the_librarys_solutions(server, bundles):
    forms = ("有{}个梨，吃了9个，还剩几个？", "Bo has {} pears and eats 9. How many are left?")
    texts = [form.format(number) for number in range(20, 50) for form in forms]
    batches = server.metric("mwp_batch_size_count")
    assert burst(server, texts) == [(200, one.to_dict()) for one in Solver.load(bundles).solve_many(texts)]
    assert server.metric("mwp_batch_size_count") - batches < len(texts)


def test_the_default_limits_allow_a_burst_of_1000(server):
    replies = [reply for _ in range(5) for reply in burst(server, ["No numbers here."] * 200)]
    assert {(status, body["error"]["code"]) for status, body in replies} == {(200, "no_numbers")}


def test_overload_and_haste_are_refused_but_health_checks_are_not(start_server):
    server = start_server("--queue", 2, "--burst", 40, "--rate", 1)
    replies = burst(server, ["Bo has 20 pears and eats 9. How many are left?"] * 120)
    outcomes = {(status, body["error"] and body["error"]["code"]) for status, body in replies}
    assert outcomes == {(200, None), (503, "overloaded"), (429, "rate_limited")}
    assert server.health["status"] == "ok"


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"{}",
        b'{"text": 5}',
        b'{"text": "\\u0000 5"}',
        b'{"text": "\\ud800 5"}',
        b"\xff",
        b"[" * 30_000,
    ],
    ids=lambda body: ascii(body[:24]),
)
def test_a_malformed_body_is_a_4xx_that_says_so(server, body):
    assert refusal(server.http.post("/v1/solve", content=body, headers=JSON)) in {
        (400, "bad_request"),
        (422, "bad_request"),
    }


def test_long_requests_are_refused_by_their_limit(server):
    response = server.http.post("/v1/solve", json={"text": "Add 1 more. " * 200})
    assert refusal(response) == (413, "text_too_long")
    assert "2,000" in response.json()["error"]["message"]
    for content in (b" " * 200_000, iter([b" " * 10_000] * 20)):  # with a declared length, and chunked
        assert refusal(server.http.post("/v1/solve", content=content, headers=JSON)) == (413, "body_too_large")
    assert server.solve("Add " + "7 and " * 200)["error"]["code"] == "too_many_numbers"


def test_a_vote_straight_after_a_solve_finds_its_solution(server):
    assert {server.vote(server.solve(), "ann").status_code for _ in range(20)} == {200}


def test_a_voter_who_keeps_accepting_has_one_vote(server):
    solution = server.solve()
    assert {server.vote(solution, "ann").json()["accepts"] for _ in range(5)} == {1}
    assert [server.vote(solution, voter).json()["status"] for voter in ("bob", "cy")] == ["pending", "accepted"]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"solution_id": "missing"}, (404, "unknown_solution")),
        ({"candidate": 9}, (422, "unknown_candidate")),
        ({"candidate": -1}, (422, "bad_request")),
        ({"candidat": 1}, (422, "bad_request")),
        ({"verdict": "maybe"}, (422, "bad_request")),
        ({"voter": None}, (422, "no_voter")),
        ({"voter": "a\0"}, (422, "bad_request")),
        ({"equation": "9^9^9^9"}, (422, "too_large")),
        ({"equation": "9/(9-9)"}, (422, "division_by_zero")),
        ({"equation": "print('9')"}, (422, "bad_equation")),
        ({"equation": "9 + 12345"}, (422, "unknown_number")),
    ],
)
def test_a_bad_vote_is_refused_by_its_cause(server, fields, expected):
    vote = {"solution_id": server.solve()["id"], "voter": "ann", "verdict": "reject"} | fields
    assert refusal(server.http.post("/v1/feedback", json=vote)) == expected


def test_a_page_visitor_votes_by_a_signed_cookie(server):
    vote = {"solution_id": server.solve()["id"], "verdict": "accept"}
    with httpx.Client(base_url=server.url, trust_env=False) as visitor:
        assert "HttpOnly" in visitor.get("/").headers["set-cookie"]
        assert "set-cookie" not in visitor.get("/").headers
        assert [visitor.post("/v1/feedback", json=vote).json()["accepts"] for _ in range(2)] == [1, 1]
        altered = {"Cookie": f"mwp_voter=x{visitor.cookies['mwp_voter']}"}
    assert refusal(server.http.post("/v1/feedback", json=vote, headers=altered)) == (422, "no_voter")


def test_made_up_names_and_fresh_cookies_wait_for_review(server):
    solution = server.solve()
    for name in ("ann", "bob", "cy"):
        server.vote(solution, name, trusted=False).raise_for_status()
        with httpx.Client(base_url=server.url, trust_env=False) as visitor:
            visitor.get("/")
            row = visitor.post("/v1/feedback", json={"solution_id": solution["id"], "verdict": "accept"}).json()
    assert (row["accepts"], row["trusted_accepts"], row["status"]) == (6, 0, "pending")
    assert server.admin(f"rows?group=pending&search={row['id']}").json()["total"] == 1
    vote = {"solution_id": solution["id"], "voter": "ann", "verdict": "accept"}
    response = server.http.post("/v1/feedback", json=vote, headers={"Authorization": "Bearer wrong"})
    assert refusal(response) == (401, "bad_token")


def test_only_its_own_voter_takes_back_a_vote(server):
    solution = server.solve()
    path = f"/v1/feedback/{server.vote(solution, 'ann').json()['id']}/withdraw"
    with httpx.Client(base_url=server.url, trust_env=False) as visitor:
        visitor.get("/")
        visitor.post("/v1/feedback", json={"solution_id": solution["id"], "verdict": "reject"}).raise_for_status()
        assert refusal(visitor.post(path, json={"voter": "ann"})) == (404, "unknown_vote")  # without her token
        row = visitor.post(path, json={}).json()
    assert (row["accepts"], row["rejects"]) == (1, 0)
    assert server.http.post(path, json={"voter": "ann"}, headers=server.voter_token).json()["accepts"] == 0


def test_an_admin_pages_searches_and_filters_rows_with_their_votes_and_rivals(server):
    solutions = [server.solve(f"Zoe has {count} kiwis and eats 7. How many are left?") for count in (41, 42, 43)]
    rejected = server.vote(solutions[0], "ann", "reject").json()
    rivals = [server.vote(solutions[1], f"v{n}", equation=f"42 * 7 + {n}").json()["id"] for n in (1, 2)]
    server.vote(solutions[2], "bob", trusted=False)

    pages = [server.admin(f"rows?search=KIWIS&limit=3&offset={offset}").json() for offset in (0, 3)]
    rows = {row["id"]: row for page in pages for row in page["rows"]}
    assert [(page["total"], len(page["rows"])) for page in pages] == [(4, 3), (4, 1)] and len(rows) == 4
    assert [rival["id"] for rival in rows[rivals[0]]["rivals"]] == rivals[1:]
    (vote,) = rows[rejected["id"]]["votes"]
    assert (vote["voter"], vote["verdict"], vote["model"]) == ("api:ann", "reject", solutions[0]["model"])
    only_rejected = server.admin("rows?search=kiwis&group=rejected").json()
    assert [row["id"] for row in only_rejected["rows"]] == [rejected["id"]] and only_rejected["counts"]["pending"] >= 3

    for row in rivals:
        server.admin(f"feedback/{row}", {"decision": "approved"}).raise_for_status()
    assert [row["id"] for row in server.admin("rows?search=kiwis&group=approved").json()["rows"]] == rivals[1:]
    for query in ("limit=0", "offset=-1", "group=best", "search=%00", "serch=kiwis"):
        assert refusal(server.admin(f"rows?{query}")) == (422, "bad_request")


def test_an_answers_model_leads_to_its_record_and_labelled_scores(server):
    assert [model["serving"] for model in server.admin("models").json()] == [True, True]
    model = server.admin(f"models/{server.solve()['model']}").json()
    assert Registry(server.home / "registry").current("en").to_dict().items() <= model.items()
    assert {score["rows"]: score["value"] for score in model["labelled_scores"]} == model["scores"] != {}
    assert refusal(server.admin("models/en-missing")) == (404, "unknown_model")


def test_every_body_has_a_schema_with_an_example(server):
    api = server.http.get("/openapi.json").json()
    for operation in (operation for methods in api["paths"].values() for operation in methods.values()):
        for message in (operation.get("requestBody", {}), *operation["responses"].values()):
            if body := message.get("content", {}).get("application/json"):
                name = body["schema"].get("items", body["schema"])["$ref"].rpartition("/")[2]
                for example in api["components"]["schemas"][name]["examples"]:
                    jsonschema.validate(example, api | {"$ref": f"#/components/schemas/{name}"})
    for solution in (server.solve(), server.solve("No numbers here.")):
        assert Solution.model_validate(solution).model_dump(mode="json") == solution


def test_every_admin_route_needs_the_token(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if "admin" in path for method in paths[path]]
    assert len(routes) == 5
    for method, path in routes:
        for headers in ({}, {"Authorization": "Bearer wrong"}, server.voter_token):
            assert refusal(server.http.request(method, path, headers=headers)) == (401, "bad_token")
    assert refusal(server.admin("feedback/missing", {"decision": "approved"})) == (404, "unknown_row")


def test_metrics_count_by_route_and_never_by_path(server):
    before = server.metric("mwp_requests_total", route="/v1/solve", status="200")
    model = server.solve()["model"]
    assert refusal(server.http.get("/no-such-page")) == (404, "not_found")
    assert server.metric("mwp_requests_total", route="/v1/solve", status="200") == before + 1
    assert server.metric("mwp_model", language="en", model=model) == 1
    assert "no-such-page" not in server.http.get("/metrics").text


def test_metrics_show_whether_the_loop_is_healthy(server, monkeypatch):
    count, total = (server.metric(f"mwp_confidence_{name}") for name in ("count", "sum"))
    confidence = server.solve()["confidence"]
    assert server.metric("mwp_confidence_count") == count + 1
    assert server.metric("mwp_confidence_sum") == pytest.approx(total + confidence)
    server.solve("No numbers here.")
    assert 0 < server.metric("mwp_declined_ratio") < 1

    for name in ("bank.csv", "copying.csv.part", ".working/job/input/bank.csv", "solved/job/input/bank.csv"):
        (path := server.home / "inbox" / name).parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    assert server.metric("mwp_inbox_files") == 2 and server.metric("mwp_inbox_oldest_seconds") > 0

    monkeypatch.setenv("MWP_HOME", str(server.home))
    start = time.time()
    record_retraining("en", "failed")
    assert [server.metric("mwp_retraining", language="en", outcome=one) for one in ("failed", "promoted")] == [1, 0]
    assert server.metric("mwp_retraining_timestamp_seconds", language="en") >= start


def test_a_foreign_host_and_a_page_in_another_origin_are_refused(server):
    for path in ("/", "/metrics", "/v1/admin/models"):
        assert refusal(server.http.get(path, headers={"Host": "other.example"})) == (400, "foreign_host")
    foreign, body = {"Origin": "https://other.example"}, {"text": "What is 2 + 3?"}
    for method, path in (("POST", "/v1/solve"), ("POST", "/v1/feedback"), ("OPTIONS", "/v1/feedback")):
        assert refusal(server.http.request(method, path, json=body, headers=foreign)) == (403, "foreign_origin")
    assert "access-control-allow-origin" not in server.http.get("/healthz", headers=foreign).headers
    assert server.http.post("/v1/solve", json=body, headers={"Origin": server.url}).status_code == 200
