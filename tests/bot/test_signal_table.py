from tests.bot.chat import browser_events, until
from tests.bot.published import DETECTIVE, DICE, play_it
from tests.support.server import example_sheet, ok


def purse(user):
    return user.slash("character show").private.text.splitlines()[2]


def open_roll(seat):
    return browser_events(seat, "rolled")[-1]["roll"]["id"]


def test_the_published_example_settles_one_purse_for_discord_and_the_browser(server, signal):
    ann = signal.ann
    terms = {key: value for key, value in DETECTIVE.items() if key != "dice"}
    request = ann.slash("signal", **terms, against="Adulatory=2").posted
    signal.gm.click(request, "Agree")
    signal.channel.showing("Gil agreed")
    ann.click(request, "Roll").submit({"What your real dice show": DICE})
    roll = signal.channel.showing("Place your dice")
    assert "Cunning 3 (Attribute) + Wealth 1 (Behavior)" in roll.text
    play_it(ann, roll)
    assert "6¤ pay − 4¤ expenses = +2¤" in ann.click(roll, "Confirm").updated.text
    assert purse(ann) == "Purse: **7¤**"
    (event,) = browser_events(ann.in_browser(server), "roll_confirmed")
    assert event["entry"]["balance"] == 7
    assert signal.channel.messages[-1] is roll


def test_a_roll_made_in_the_browser_is_finished_in_discord_and_the_reverse(server, signal):
    ann, seat = signal.ann, signal.ann.in_browser(server)
    terms = {"pool": 12, "skillset": 3, "aspects": ["Speed"], "dice": DICE}
    first = seat.do("signal_roll", **terms, label="first")["roll"]["id"]
    roll = signal.channel.showing("first")
    ok(seat.request("PUT", f"/rolls/{first}/draft", json={"play": {"Speed": [9, 9]}}))
    until(lambda: "Speed: `9 9` = 18" in roll.text)
    assert "1 of 1 Aspect won" in ann.click(roll, "Confirm").updated.text
    roll = ann.slash("signal", **DETECTIVE).posted
    seat.do("confirm", roll=open_roll(seat), play={"Speed": [9, 9]})
    until(lambda: "1 of 3 Aspects won" in roll.text)
    seat.do("tell_story", roll=open_roll(seat), story="He never saw her.")
    until(lambda: "> He never saw her." in roll.text)
    assert signal.channel.messages[-1] is roll


def test_controls_keep_the_ids_that_posted_messages_have(server, signal):
    def ids(message):
        return [c["custom_id"].replace(table, "T") for c in message.controls]

    table, roll = signal.gm.in_browser(server).table, signal.ann.slash("signal", **DETECTIVE).posted
    signal.ann.place(roll, "Speed", 9)
    call = signal.gm.slash("gm call", players="Bo", aspects="Speed").posted
    assert ids(signal.channel.messages[0]) == ["join:T:0"]
    assert ids(call) == ["answer:T:7", "cancel:T:7"]
    assert ids(signal.gm.slash("table log").private) == ["open:T:0"]
    assert {
        "play:T:6:b0a69028:1102110-20",
        "aspect:T:6:b0a69028",
        "put:T:6:b0a69028:0:9:2",
        "ok:T:6:b0a69028:--------0-",
        "finish:T:6:b0a69028",
        "back:T:6:b0a69028:0",
        "clear:T:6:b0a69028",
        "void:T:6:b0a69028",
    } <= set(ids(roll))


def test_the_form_for_a_call_starts_with_an_only_skillset_picked(signal):
    call = signal.gm.slash("gm call", players="Ann", aspects="Speed").posted
    signal.ann.click(call, "Roll").submit({})
    assert "4 groups free, with Detective 3" in signal.channel.showing("Place your dice").text


def test_every_choices_name_rolls_as_its_value_does(signal):
    ann, kinds = signal.ann, ("character", "attribute", "behavior", "reputation", "equipment")
    named = {kind: ann.complete("signal", kind, part="name")[0] for kind in (*kinds, "skillset")}
    assert named["attribute"] == "Cunning · Rank 3"
    text = ann.slash("signal", aspects="Speed", **named).posted.text
    assert "10 dice" in text
    assert "with Detective 3" in text


def test_only_the_roller_or_the_gm_touches_a_roll(signal):
    roll = signal.ann.slash("signal", **DETECTIVE).posted
    for label in "×9", "Confirm", "Wins every Aspect":
        assert signal.bo.click(roll, label).refusal == "That is another player's roll."
    assert "another player's" in signal.bo.choose(roll, "Size").refusal
    assert "no seat" in signal.channel.user("Cy").click(roll, "×9").refusal
    assert len(roll.versions) == 1
    signal.gm.place(roll, "Speed", 9, 9)
    assert "1 of 3 Aspects won" in signal.gm.click(roll, "Confirm").updated.text


def test_only_the_gm_voids_an_open_roll_and_that_refunds_it(server, signal):
    gm, ann, seat = signal.gm, signal.ann, signal.ann.in_browser(server)
    character = browser_events(seat, "character_created")[0]["character"]["id"]
    seat.do("edit_character", character=character, changes={"equipment": {"Car, fast": 1}})
    both = ann.complete("signal", "equipment", "Binoculars, c")
    assert both == ['Binoculars, "Car, fast"']
    roll = ann.slash("signal", aspects="Speed", equipment=both[0]).posted
    assert purse(ann) == "Purse: **4¤**"
    assert "has a roll open" in ann.slash("signal", aspects="Speed").refusal
    assert ann.click(roll, "Void").refusal == "Only the GM can void a roll."
    assert "Voided" in gm.click(roll, "Void").submit({"Why": "Wrong scene"}).updated.text
    signal.channel.showing("Gil voided the roll of The Detective: Wrong scene")
    assert purse(ann) == "Purse: **5¤**"


def test_a_purse_never_reaches_the_channel_even_through_the_gms_clicks(signal):
    gm, ann = signal.gm, signal.ann
    grant = gm.slash("gm purse", character="the detective", amount=772, note="SECRET").private
    assert "It now holds **777¤**" in grant.text
    rich = ann.slash("signal", **DETECTIVE).posted
    gm.place(rich, "Speed", 9)
    assert gm.click(rich, "Confirm").updated
    assert gm.slash("gm purse", character="The Detective", amount=-773).private
    poor = ann.slash("signal", **DETECTIVE).posted
    assert poor.versions[0]["embeds"] == rich.versions[0]["embeds"]
    poor_plays, rich_plays = (
        [button["label"] for button in roll.versions[0]["components"][0]["components"]]
        for roll in (poor, rich)
    )
    assert poor_plays == rich_plays and any("costs 1¤" in label for label in poor_plays)
    ann.place(poor, "Speed", 3, 4, 6, 7, 9)
    assert "buying 1 group for 1¤" in poor.text
    assert "The Detective has 0¤" in gm.click(poor, "Confirm").refusal
    for secret in "777¤", "773¤", "has 0¤", "SECRET":
        assert secret not in signal.channel.ever_shown


def test_a_concealed_trait_is_never_named_even_through_the_gms_clicks(server, signal):
    gm, ann, seat = signal.gm, signal.ann, signal.gm.in_browser(server)
    seat.character("detective", name="The Husband", baggage={"Adulatory": 2})
    assert ann.complete("signal", "against", "adul") == []
    (trait,) = gm.complete("gm call", "against", "adul")
    assert trait == "Adulatory (The Husband)"
    terms = {"aspects": "Speed, Accuracy, Size", "against": trait, "conceal": True, "expenses": 4}
    call = gm.slash("gm call", players="Ann", **terms).posted
    assert "2 dice from the opponent's concealed trait" in call.text
    gm.click(call, "Roll").submit(
        {
            "Reputations and Equipment that apply": ["Seattle's Greatest Detective", "Binoculars"],
            "Skillset that applies": ["Detective"],
            "What your real dice show": DICE,
        }
    )
    roll = signal.channel.showing("Concealed trait 2 (opponent's)")
    hidden = {"name": "Paranoid", "rank": 1, "concealed": True}
    seat.do("add_trait", roll=open_roll(seat), against=hidden, dice="5")
    signal.channel.showing("added a concealed trait")
    play_it(gm, roll)
    assert "2 of 3 Aspects won" in gm.click(roll, "Confirm").updated.text
    for secret in "Adulatory", "Paranoid", "Husband":
        assert secret not in signal.channel.ever_shown


def test_another_players_baggage_takes_their_consent(signal):
    ann, bo, channel = signal.ann, signal.bo, signal.channel
    request = bo.slash("signal", aspects="Speed", pool=4, against="alcoholic").posted
    assert "3 dice from the opponent's Alcoholic" in request.text
    assert "Waiting for Ann" in request.text
    assert "someone else's approval" in bo.click(request, "Agree").refusal
    ann.click(request, "Agree")
    channel.showing("Ann agreed")
    bo.click(request, "Roll").submit({})
    channel.showing("4 dice + Alcoholic 3 (opponent's)")


def test_a_call_is_answered_without_a_character(signal):
    call = signal.gm.slash("gm call", players="Bo", aspects="Speed").posted
    signal.bo.click(call, "Roll").submit({"Number of dice": "6", "Rank of your Skillset": "2"})
    signal.channel.showing("3 groups free, with Skillset 2")


def test_a_saved_set_brings_what_each_aspect_decides(server, signal):
    chase = [{"name": "Speed", "decides": "who gets there first"}]
    signal.gm.in_browser(server).do("save_aspects", name="Chase", aspects=chase)
    assert signal.ann.complete("signal", "aspects") == []
    assert signal.gm.complete("gm call", "aspects") == ["Chase"]
    call = signal.gm.slash("gm call", players="Ann", aspects="chase").posted
    assert "**Speed**: who gets there first" in call.text


def test_a_click_from_before_an_amendment_is_refused(server, signal):
    ann, gm = signal.ann, signal.gm.in_browser(server)
    roll = ann.slash("signal", **DETECTIVE).posted
    stale = next(control for control in roll.controls if control.get("label") == "2×9")
    gm.do("amend", roll=open_roll(gm), aspects=["Stealth"])
    signal.channel.showing("amended the roll")
    assert "has changed since you looked" in ann.press(roll, stale).refusal
    assert "Stealth: no dice" in roll.text


def test_the_player_names_the_reputation_that_takes_the_marks(server, signal):
    bo = signal.bo
    sheet = example_sheet("detective", name="Two Faces", reputations={"Feared": 1, "Loved": 1})
    bo.in_browser(server).do("create_character", sheet=sheet)
    roll = bo.slash("signal", aspects="Speed", reputation="Feared", dice="5x9").posted
    bo.place(roll, "Reputation", 9, 9)
    asked = bo.click(roll, "Confirm")
    done = asked.submit({"Which Reputation takes the marks?": ["Loved"]})
    assert "2 marks on Loved" in done.updated.text
    assert "Marks: 2 marks on Loved" in bo.slash("character show").private.text


def test_a_private_roll_is_found_again_by_its_roller_and_the_gm_only(signal):
    gm, ann, before = signal.gm, signal.ann, signal.channel.ever_shown
    assert ann.slash("signal", **DETECTIVE, visibility="private").private
    assert signal.bo.slash("table waiting").private.text == "Nothing is waiting for you."
    assert gm.slash("gm call", players="Bo", aspects="Speed", visibility="private").private
    copy = gm.choose(gm.slash("table waiting").private, "The Detective").private
    gm.place(copy, "Speed", 9, 9)
    mine = ann.slash("table waiting").private
    assert "1 of 3 Aspects won" in ann.click(mine, "Confirm").updated.text
    last = signal.bo.slash("signal", aspects="Speed", pool=1).posted
    last.deleted = True
    assert signal.channel.ever_shown == before


def test_a_bought_group_shows_the_pay_that_it_forfeits(server, signal):
    rulings = {"pay_cap": 4, "pay_with_bought_groups": False}
    signal.gm.in_browser(server).do("change_table", rulings=rulings)
    roll = signal.ann.slash("signal", **DETECTIVE).posted
    play_it(signal.ann, roll)
    assert "pays 4¤" in roll.text
    signal.ann.place(roll, "Speed", 7)
    assert "pays 0¤" in roll.text
    assert "no pay with a bought group" in roll.text
