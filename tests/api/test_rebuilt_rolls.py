"""A program rebuilds a table's roll with the library, and reads it as the table does."""

from tests.signalzero.published import DICE, FAME, PLAY, USE
from tests.support.server import ok
from zerotable import signalzero
from zerotable.signalzero import Roll


def stakeout(server):
    gm = server.table("signal")
    gm.do("change_table", ruling_changes={"success_total": 12, "points_per_coin": 2})
    event = gm.do(
        "signal_roll",
        character=gm.character("detective"),
        use=USE,
        against=[{"name": "Adulatory", "rank": 3, "concealed": True}],
        situation="Rain=-1",
        aspects=[{"name": "Speed", "decides": "how soon"}, "Accuracy", "Size"],
        expenses=4,
        dice=DICE,
    )
    return gm, event["roll"]


def test_an_open_roll_gets_the_tables_own_advice_from_any_seats_view(server):
    gm, rolled = stakeout(server)
    asked = {"wants": [["Currency", 3]]}
    advised = ok(gm.request("POST", f"/rolls/{rolled['id']}/advice", json=asked))["plays"][0]
    (seen,) = gm.join("Ann").get()["table"]["open_rolls"]
    for data in rolled, seen, gm.get("/export")["events"][-2]["roll"]:
        best = signalzero.best_play(Roll.from_data(data), asked["wants"]).best
        assert {name: list(dice) for name, dice in best.play.items()} == advised["play"]


def test_a_confirmed_roll_resolves_to_the_tables_result(server):
    gm, rolled = stakeout(server)
    done = gm.do("confirm", roll=rolled["id"], play=PLAY)["roll"]
    result = done["result"]
    play = {name: pile["dice"] for name, pile in result["aspects"].items()}
    outcome = signalzero.resolve(Roll.from_data(done), play).as_data()
    assert outcome["aspects"] == result["aspects"]
    assert outcome["amounts"] == result["amounts"] == {"pay": 3, "expenses": -4}
    assert outcome["mark"] == FAME


def test_a_confirmed_roll_keeps_the_reputation_that_its_player_named(server):
    gm = server.table("signal")
    rolled = gm.do("signal_roll", pool=2, aspects=["Speed"], dice="2x9")["roll"]
    done = gm.do("confirm", roll=rolled["id"], play={"Reputation": [9, 9]}, mark="Feared")
    assert Roll.from_data(done["roll"]).mark == "Feared"


def test_the_advice_routes_answer_rebuilds_its_roll(server):
    asked = {"dice": DICE, "aspects": "Speed, Size", "skillset": 2, "rulings": {"tier_step": 3}}
    answer = ok(server.http.post("/api/games/signal/advice", json=asked))
    assert signalzero.best_play(Roll.from_data(answer)).best.as_data().items() <= answer.items()
