"""What the OpenAPI description says of authentication is what the server does."""

import re

import pytest

from tests.support.server import NO_RATE_LIMITS, Server, ok

KEY = "the-hosts-key"
ROLL = {"type": "signal_roll", "pool": 3, "aspects": ["Speed"]}
OWN_TOKEN = "t" * 32


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("keyed") / "club.sqlite"
    with Server(database, "--create-key", KEY, *NO_RATE_LIMITS) as started:
        yield started


@pytest.fixture(scope="module")
def description(server):
    return server.http.get("/api/openapi.json").json()


@pytest.fixture
def gm(server):
    table = {"name": "Club", "game": "signal"}
    return server.seated(server.http.post("/api/tables", json=table, headers={"Create-Key": KEY}))


def requests(description, gm, security):
    """For each route that declares just this, a request that lacks only its credential."""
    roll = gm.do("signal_roll", **ROLL)["roll"]["id"]
    seat = gm.join("Ann").id
    ids = {"table": gm.table, "game": "signal", "roll": roll, "seat": seat}
    bodies = {
        "create_table": {"name": "Club", "game": "signal"},
        "import_table": gm.get("/export"),
        "take_seat": {"invite": gm.invite, "name": "Bo"},
        "claim_seat": {"invite": gm.invite, "seat": seat, "token": OWN_TOKEN},
        "answer_claim": {"admit": True},
        "command": ROLL,
        "place": {"play": {}},
        "change_screen": {"invite": True},
        "signal_odds": {"pool": 3, "wants": {"Speed": 1}},
        "signal_advice": {"dice": [9], "aspects": ["Speed"]},
        "doublezero_odds": {"base": 9},
    }
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            if operation.get("security") == security:
                url = re.sub(r"{(\w+)}", lambda found: str(ids.get(found[1], 1)), path)
                name = operation["operationId"]
                yield name, {"method": method, "url": url, "json": bodies.get(name)}


def test_every_route_declares_a_token_or_an_optional_key_or_nothing(description):
    token, key = (description["components"]["securitySchemes"][n] for n in ("token", "create_key"))
    assert (token["type"], token["scheme"]) == ("http", "bearer")
    assert (key["type"], key["in"], key["name"]) == ("apiKey", "header", "Create-Key")
    declared = [
        it.get("security") for path in description["paths"].values() for it in path.values()
    ]
    kinds = [{"token": []}], [{"create_key": []}, {}], None
    assert set(map(str, declared)) == set(map(str, kinds))


def test_a_route_that_declares_a_token_refuses_a_request_without_one(server, description, gm):
    asked = requests(description, gm, [{"token": []}])
    statuses = {name: server.http.request(**request).status_code for name, request in asked}
    assert statuses.pop("cancel_claim") == 404  # a claim is found by its token
    assert statuses == dict.fromkeys({*statuses, "command", "delete_table"}, 401)


def test_a_route_that_declares_the_key_takes_it_and_no_token(server, description, gm):
    asked = dict(requests(description, gm, [{"create_key": []}, {}]))
    assert set(asked) == {"create_table", "import_table"}
    for request in asked.values():
        assert server.http.request(**request, headers=gm.headers).status_code == 403
        ok(server.http.request(**request, headers={"Create-Key": KEY}))


def test_a_route_that_declares_nothing_answers_anyone(server, description, gm):
    asked = requests(description, gm, None)
    statuses = {name: server.http.request(**request).status_code for name, request in asked}
    assert statuses == dict.fromkeys({*statuses, "take_seat", "signal_odds"}, 200)
