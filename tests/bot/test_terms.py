"""The situation, the opponent's Baggage and prepared rolls in a channel."""

from tests.bot.published import DETECTIVE


def test_a_call_takes_dice_for_the_situation_and_a_player_asks_for_baggage(server, signal):
    signal.gm.in_browser(server).character("detective", name="Hal", baggage={"Adulatory": 2})
    call = signal.gm.slash("gm call", players="Ann", aspects="Speed", situation="rain -2").posted
    assert "−2 dice for rain" in call.text
    signal.ann.slash("table baggage", note="his wandering eye")
    signal.channel.showing("Ann asked to use the opponent's Baggage")
    signal.gm.slash("gm baggage", against="Adulatory")
    signal.channel.showing("2 dice from the opponent's concealed trait")
    traits = {
        key: value for key, value in DETECTIVE.items() if key not in ("aspects", "expenses", "dice")
    }
    (answer,) = signal.ann.complete("signal", "call")
    roll = signal.ann.slash("signal", call=answer, **traits).posted
    assert "Concealed trait 2 (opponent's) − 2 dice for rain (situation)" in roll.text
    assert "Adulatory" not in signal.channel.ever_shown


def test_only_the_gm_is_offered_a_prepared_roll_and_calls_it(server, doublezero):
    gm = doublezero.gm
    gm.in_browser(server).do("doublezero_prepare", label="Lose the tail", skill="Driving", edge=3)
    assert gm.complete("gm prepared", "roll") == ["1. Lose the tail"]
    assert doublezero.ann.complete("gm prepared", "roll") == []
    assert "Only the GM" in doublezero.ann.slash("gm prepared", roll="Lose the tail").private.text
    call = gm.slash("gm prepared", roll="lose the tail", players="Ann").posted
    assert "Driving · Edge Factor 3" in call.text
