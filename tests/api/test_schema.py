"""Requests made up from the API's own schema never get a 5xx."""

import schemathesis
from hypothesis import given
from hypothesis import strategies as st

from tests.core.seeded import seeded
from tests.support.server import NO_RATE_LIMITS, Server
from tests.table.campaigns import CAMPAIGNS


def test_no_request_of_a_real_seat_is_a_server_error(database):
    with Server(database, *NO_RATE_LIMITS) as server:
        schema = schemathesis.openapi.from_dict(server.http.get("/api/openapi.json").json())
        seats = []
        for game, campaign in CAMPAIGNS.items():
            gm = server.table(game)
            seats += [gm, campaign(gm)[0]]
        operations = [found.ok() for found in schema.get_all_operations()]
        statuses = set()
        for operation in sorted(operations, key=lambda found: found.method == "delete"):
            statuses |= tried(server, operation, seats)
    assert {200, 204, 403, 404, 422} <= statuses


def tried(server, operation, seats):
    statuses = set()
    cases = st.one_of(
        [operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode]
    )

    @seeded(150 if operation.path.endswith("commands") else 8)
    @given(cases, st.sampled_from(seats))
    def sent(case, seat):
        if "{table}" in operation.path:
            case.path_parameters["table"] = seat.table
        answer = case.call(base_url=server.url, headers=seat.headers, proxies={"http": None})
        assert answer.status_code < 500, answer.text
        statuses.add(answer.status_code)

    sent()
    return statuses
