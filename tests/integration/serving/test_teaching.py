from mwp import Solver

PENS = "Ann had 36 pens and lost 9 of them. How many pens does Ann have left?"
BANK = [
    "A box holds 12 eggs. How many eggs are in 5 boxes?",
    "Bo had 50 cards and lost 7 of them. How many cards does Bo have left?",
    "书架上有36本书，借走了9本，还剩多少本？",
]


def test_check_gives_what_python_gives(server, bundles):
    reply = server.http.post("/v1/check", json={"text": PENS, "answer": 45, "key": "27"}).json()
    assert (reply["verdict"], reply["slip"]) == ("wrong", "wrong_operation")
    assert reply == Solver.load(bundles).check(PENS, "45", "27").to_dict()
    refused = server.http.post("/v1/check", json={"text": PENS, "answer": "27", "key": "??"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "unreadable_key")


def test_vary_gives_a_list_and_says_why_it_is_empty(server, bundles):
    body = {"text": PENS, "count": 2, "seed": 3, "equation": "36 - 9"}
    variants = server.http.post("/v1/vary", json=body).json()
    assert len(variants) == 2
    assert variants == [one.to_dict() for one in Solver.load(bundles).vary(**body)]
    declined = server.http.post("/v1/vary", json={"text": "How many?"})
    assert (declined.json(), declined.headers["Mwp-Declined"]) == ([], "no_numbers")
    assert server.http.post("/v1/vary", json=body | {"count": 101}).status_code == 422
    assert server.http.post("/v1/vary", json=body | {"equation": "36 -"}).json()["error"]["code"] == "bad_equation"


def test_similar_needs_a_bank(server, start_server, tmp_path):
    missing = server.http.post("/v1/similar", json={"text": PENS})
    assert (missing.status_code, missing.json()["error"]["code"]) == (404, "no_bank")
    assert server.http.get("/v1/bank").json() == {"problems": 0}

    (bank := tmp_path / "bank.txt").write_text("\n".join(BANK), "utf-8")
    http = start_server("--bank", bank).http
    assert http.get("/v1/bank").json() == {"problems": 3}
    assert [match["row"] for match in http.post("/v1/similar", json={"text": PENS}).json()] == [2, 1]
    assert http.post("/v1/similar", json={"text": "How many?"}).json()["error"]["code"] == "no_numbers"
