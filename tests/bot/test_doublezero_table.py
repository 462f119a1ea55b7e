from tests.bot.chat import browser_events, until
from tests.support.server import example_sheet


def test_a_skill_rolled_in_discord_is_in_the_browsers_log(server, doublezero):
    roll = doublezero.ann.slash("doublezero", skill="driving ", edge=3).posted
    assert "Dexterity 9 + Driving 5\nBase Chance 14 × Edge Factor 3 = Target 42" in roll.text
    (event,) = browser_events(doublezero.bo.in_browser(server), "rolled")
    assert f"The Agent (Ann)\n{event['roll']['roll'] % 100:02} · " in roll.text


def test_an_attribute_rolls_alone_and_a_typo_is_pointed_out(doublezero):
    ann = doublezero.ann
    assert "Strength 7 without a Skill" in ann.slash("doublezero", skill="strength").posted.text
    assert 'Did you mean "Driving"?' in ann.slash("doublezero", skill="Drivng").refusal
    assert "Typed dice are off" in ann.slash("doublezero", base=14, dice="01").refusal
    assert "plays DoubleZero" in ann.slash("signal", aspects="Speed").refusal


def test_autocomplete_offers_only_what_the_seat_may_use(doublezero):
    gm, ann, bo = doublezero.gm, doublezero.ann, doublezero.bo
    assert ann.complete("doublezero", "skill", "d") == ["Driving", "Dexterity"]
    assert ann.complete("doublezero", "skill", "PICK") == ["Lockpicking"]
    assert bo.complete("doublezero", "skill", character="The Agent") == []
    assert bo.complete("doublezero", "character") == []
    assert doublezero.channel.user("Cy").complete("doublezero", "skill") == []
    assert gm.complete("gm call", "players", "Ann, ") == ["Ann, Bo"]
    assert gm.complete("gm call", "skill", "sur") == ["Surveillance"]


def test_a_choices_name_rolls_as_its_value_does_even_with_an_old_number(doublezero):
    ann = doublezero.ann
    assert ann.complete("doublezero", "skill", "dri", part="name") == ["Driving · Base Chance 14"]
    for name in "Driving · Base Chance 14", "Driving · Base Chance 9":
        assert "Dexterity 9 + Driving 5" in ann.slash("doublezero", skill=name).posted.text


def test_private_and_blind_rolls_reach_the_channel_only_when_revealed(server, doublezero):
    gm, ann, bo, channel = doublezero.gm, doublezero.ann, doublezero.bo, doublezero.channel
    mine = ann.slash("doublezero", base=14, label="SECRET a", visibility="private").private
    assert "Target 70" in mine.text
    blind = ann.slash("doublezero", base=14, label="SECRET b", visibility="blind").private
    assert blind.text == "Rolled blind. The GM sees the result in /table log."
    ann.in_browser(server).do("doublezero_roll", base=14, label="SECRET c", visibility="private")
    assert gm.slash("gm call", label="SECRET d", visibility="private").private
    assert ann.slash("doublezero", base=14, label="open").posted
    assert "SECRET" not in channel.ever_shown + bo.slash("table log").private.text
    own = ann.slash("table log").private
    assert "SECRET a" in own.text
    assert "SECRET b" not in str(own.body)
    assert gm.choose(gm.slash("table log").private, "SECRET b", menu="Reveal").updated
    assert "SECRET b" in channel.messages[-2].text
    assert channel.messages[-1].text == "Gil revealed the roll of Ann: SECRET b"
    assert "SECRET a" not in channel.ever_shown


def test_the_gm_reveals_their_own_hidden_roll_with_a_button(doublezero):
    gm = doublezero.gm
    roll = gm.slash("doublezero", base=10, label="Ambush", visibility="blind").private
    assert gm.click(roll, "Reveal").updated.text == "Done. It is in the channel."
    assert "Target 50" in doublezero.channel.messages[-2].text


def test_an_undo_strikes_the_roll_out_and_says_so(doublezero):
    roll = doublezero.ann.slash("doublezero", base=14).posted
    assert doublezero.gm.choose(doublezero.gm.slash("table log").private, "Ann", "Undo").updated
    assert "Undone: ~~" in roll.text
    assert doublezero.channel.messages[-1].text == "Gil undid the roll of Ann"


def test_a_call_for_a_skill_is_answered_in_one_click(doublezero):
    gm, ann, bo, channel = doublezero.gm, doublezero.ann, doublezero.bo, doublezero.channel
    assert "Only the GM" in ann.slash("gm call", skill="Driving").refusal
    assert gm.slash("gm call", skill="driving", edge=7, label="Chase").posted
    for_ann, for_bo = channel.messages[-2:]
    assert "another player's roll" in bo.click(for_ann, "Roll").refusal
    assert "Only the GM" in ann.click(for_ann, "Cancel").refusal
    ann.click(for_ann, "Roll")
    assert "Chase" in channel.showing("Target 98").text
    assert "Call answered" in for_ann.text
    assert for_ann.controls == []
    assert "whole number" in bo.click(for_bo, "Roll").submit({"Base Chance": "x"}).refusal
    bo.click(for_bo, "Roll").submit({"Base Chance": " 10"})
    channel.showing("Base Chance 10 × Edge Factor 7")


def test_a_player_chooses_who_answers_a_call_and_with_what(server, doublezero):
    ann = doublezero.ann
    ann.in_browser(server).do("create_character", sheet=example_sheet("agent", name="The Double"))
    assert "Say which character" in ann.slash("doublezero", skill="Driving").refusal
    call = doublezero.gm.slash("gm call", players="Ann", skill="Piloting").posted
    asked = ann.choose(ann.click(call, "Roll").private, "The Double")
    assert asked.submit({"Skill or Attribute": ["Dexterity"]}).updated
    assert "The Double (Ann)" in doublezero.channel.showing("Dexterity 9 without a Skill").text


def test_a_blind_call_hides_its_terms_and_its_result(server, doublezero):
    gm, ann = doublezero.gm, doublezero.ann
    terms = {"skill": "Surveillance", "edge": 2, "label": "SECRET", "visibility": "blind"}
    assert "/table waiting" in gm.slash("gm call", players="Ann", **terms).private.text
    assert doublezero.bo.slash("table waiting").private.text == "Nothing is waiting for you."
    call = ann.slash("table waiting").private
    assert "Rolled blind" in ann.click(call, "Roll").updated.text
    assert "SECRET" not in str(call.versions) + doublezero.channel.ever_shown
    assert "Edge" not in str(call.versions)
    assert "against 46" in gm.slash("table log").private.text


def test_a_roll_waits_for_the_gms_approval(doublezero):
    gm, ann, channel = doublezero.gm, doublezero.ann, doublezero.channel
    assert gm.slash("gm settings", approval=True).private
    request = ann.slash("doublezero", skill="Driving", edge=9).posted
    assert "Waiting for the GM" in request.text
    assert "someone else's approval" in ann.click(request, "Agree").refusal
    gm.click(request, "Agree")
    channel.showing("Gil agreed")
    ann.click(request, "Roll")
    channel.showing("Target 126")
    declined = ann.slash("doublezero", base=30).posted
    gm.click(declined, "Decline")
    until(lambda: "Call cancelled" in declined.text)


def test_a_command_answers_a_call_with_real_dice(doublezero):
    gm, ann = doublezero.gm, doublezero.ann
    assert gm.slash("gm settings", typed_dice=True).private
    assert gm.slash("gm call", players="Ann", skill="Driving", edge=2, label="Jump").posted
    (call,) = ann.complete("doublezero", "call")
    assert "the call decides" in ann.slash("doublezero", call=call, base=14, edge=10).refusal
    text = ann.slash("doublezero", call=call, dice="01").posted.text
    assert "01 · Excellent\n**Jump**" in text
    assert "Target 28" in text
    assert text.splitlines()[-1].startswith("typed dice · ")


def test_names_that_look_like_ids_are_names(server, doublezero):
    gm, ann = doublezero.gm, doublezero.ann
    seat = ann.in_browser(server)
    twin = seat.character("agent")
    for name in f"The Agent #{twin}", str(twin), "007":
        seat.character("agent", name=name)
    offered = ann.complete("character show", "character")
    assert len(offered) == 5
    assert ann.complete("character show", "character", "00") == ["007"]
    for name in str(twin), "007":
        assert name in ann.slash("character show", character=name).private.text
    assert gm.slash("gm call", players="Ann", skill="Driving").posted
    (call,) = ann.complete("doublezero", "call")
    label = f"{call.split()[0].removeprefix('#')} Ronin"
    assert "as a call" in ann.slash("doublezero", call=label).refusal


def test_odds_follow_the_tables_house_rules(server, doublezero):
    doublezero.gm.in_browser(server).do("change_table", rulings={"target_succeeds": False})
    assert "69% to succeed" in doublezero.ann.slash("odds doublezero", base=14).private.text
