"""Non-player characters, notes on characters, and what a first character starts from."""

import io

import pytest

from tests.support.server import example_sheet
from tests.table.playing import ADULATORY, FAME, TRAITS, stakeout
from zerotable.errors import IllegalPlay, NotAllowed, OutOfRange, OverLimit, UnknownName
from zerotable.service import exports, starters
from zerotable.table import archive
from zerotable.table.commands.character_notes import merged
from zerotable.table.commands.characters import MAX_OFFERED

both_games = pytest.mark.parametrize("game", ["doublezero", "signal"])
in_doublezero = pytest.mark.parametrize("game", ["doublezero"])
EXAMPLE = {"doublezero": "agent", "signal": "detective"}
GUARD = {"name": "Guard", "attributes": {"Perception": 3}}


@pytest.fixture
def guard(gm):
    return gm.do("create_character", sheet=GUARD)["character"]["id"]


def everything_shown_to(seat):
    reader = seat.reader
    documents = ("".join(exports.export(reader, form)) for form in ("json", "markdown", "csv"))
    return "".join(
        [reader.news().model_dump_json(), reader.starters().model_dump_json(), *documents]
    )


@in_doublezero
def test_a_guard_rolls_his_one_attribute_and_a_players_character_needs_five(gm, ann, guard):
    roll = gm.do("doublezero_roll", character=guard, attribute="perception")["roll"]
    assert roll["target"] == 15
    with pytest.raises(OutOfRange, match="five Attributes, not 1"):
        ann.do("create_character", sheet=GUARD)


@in_doublezero
def test_a_guard_who_is_handed_on_can_be_filled_in_an_attribute_at_a_time(gm, ann, guard):
    gm.do("give_character", character=guard, seat=ann.id)
    for name in "ABCD":
        assert ann.sheet(guard)["partial"]
        ann.do("edit_character", character=guard, changes={"attributes": {name: 5}})
    assert not ann.sheet(guard)["partial"]
    with pytest.raises(OutOfRange, match="five Attributes, not 4"):
        ann.do("edit_character", character=guard, changes={"attributes": {"A": None}})


@in_doublezero
def test_an_attribute_cannot_go_while_a_skill_rests_on_it(gm):
    agent = gm.character("agent")
    gm.do("edit_character", character=agent, renames={"attributes": {"Strength": None}})
    with pytest.raises(UnknownName, match='No Attribute "Dexterity" for the Skill "Driving"'):
        gm.do("edit_character", character=agent, renames={"attributes": {"Dexterity": None}})


def test_a_guard_with_no_behavior_opposes_a_roll_and_takes_a_forgotten_trait(
    gm, ann, detective, guard
):
    gm.do("edit_character", character=guard, changes={"equipment": {"Torch": 2}})
    terms = {"character": guard, "aspects": ["Speed"], "opposes": stakeout(gm, ann, detective)}
    with pytest.raises(IllegalPlay, match="exactly one Attribute"):
        gm.do("signal_roll", use=["Torch"], **terms)
    roll = gm.do("signal_roll", use=["Perception"], **terms)["roll"]
    assert (len(roll["dice"]), roll["contest"]) == (3, terms["opposes"])
    assert len(gm.do("add_trait", roll=roll["id"], trait="Torch")["roll"]["dice"]) == 5


def test_only_a_non_player_character_rolls_without_a_behavior_and_never_without_dice(
    gm, ann, guard
):
    gm.do("give_character", character=guard, seat=ann.id)
    with pytest.raises(IllegalPlay, match="exactly one Behavior"):
        ann.do("signal_roll", character=guard, use=["Perception"], aspects=["Speed"])
    husband = gm.do("create_character", sheet={"name": "Husband", "baggage": {"Adulatory": 2}})
    with pytest.raises(IllegalPlay, match="a trait of Husband that gives dice"):
        gm.do("signal_roll", character=husband["character"]["id"], aspects=["Speed"])


@both_games
def test_copies_are_numbered_hidden_and_their_own(gm, ann, guard):
    gm.do("write_notes", character=guard, notes="Yawns", gm_notes="Bribed")
    gm.do("offer_character", character=guard)
    second, third = (gm.do("duplicate_character", character=guard)["character"] for _ in range(2))
    fourth = gm.do("duplicate_character", character=second["id"])["character"]
    assert [it["data"]["name"] for it in (second, third, fourth)] == [f"Guard {n}" for n in "234"]
    assert (second["data"]["notes"], second["gm_notes"]) == ("Yawns", "Bribed")
    gm.do("edit_character", character=second["id"], changes={"attributes": {"Perception": 9}})
    assert gm.sheet(guard)["attributes"] == {"Perception": 3}
    assert "Guard 2" not in everything_shown_to(ann)


def test_the_copy_of_the_longest_name_fits_and_its_purse_opens_a_ledger(gm):
    original = gm.character("detective", name="x" * 80)
    copy = gm.do("duplicate_character", character=original)["character"]
    assert copy["data"]["name"] == "x" * 75 + " 2"
    assert gm.purse(copy["id"]) == 5


@both_games
def test_the_gms_notes_stay_the_gms_whoever_plays_the_character(gm, ann, bo, guard):
    gm.do("write_notes", character=guard, notes="Yawns", gm_notes="SECRET one")
    gm.do("offer_character", character=guard)
    gm.do("give_character", character=guard, seat=ann.id)
    heard = ann.log
    gm.do("write_notes", character=guard, gm_notes="SECRET two")
    assert ann.log == heard
    ann.do("write_notes", character=guard, notes="Yawns, and limps")
    ann.do("edit_character", character=guard, sheet=gm.sheet(guard) | {"name": "Sentry"})
    with pytest.raises(NotAllowed, match="Only the GM"):
        ann.do("write_notes", character=guard, gm_notes="")
    assert "SECRET" not in everything_shown_to(ann)
    assert "limps" in everything_shown_to(ann)
    assert not {"SECRET", "Yawns"} & set(everything_shown_to(bo).replace('"', " ").split())
    back = gm.do("give_character", character=guard, seat=gm.id)["character"]
    assert (back["data"]["notes"], back["gm_notes"]) == ("Yawns, and limps", "SECRET two")
    assert "SECRET" not in everything_shown_to(ann)


@both_games
def test_notes_and_offers_travel_in_the_gms_export(gm, guard):
    gm.do("write_notes", character=guard, notes="Yawns\n\nLimps", gm_notes="Bribed")
    for offered in True, False, True:
        gm.do("offer_character", character=guard, offered=offered)
    state, _ = archive.read(io.BytesIO("".join(exports.export(gm.reader, "json")).encode()))
    sheet = state.characters[guard]
    assert (sheet.data.notes, sheet.gm_notes, sheet.offered) == ("Yawns\n\nLimps", "Bribed", True)
    told = "".join(exports.export(gm.reader, "markdown"))
    assert "the GM's notes on Guard" in told and "stopped offering Guard" in told


@both_games
def test_edits_of_notes_and_traits_at_once_all_hold(gm, ann, game):
    hero = ann.character(EXAMPLE[game], notes="Tall")
    was = {"notes": "Tall", "gm_notes": ""}
    ann.do("write_notes", character=hero, notes=" Tall \r\nOwes Bo", was=was)
    gm.do("edit_character", character=hero, changes={"name": "Hero"})
    gm.do("write_notes", character=hero, notes="Tall", gm_notes="Doomed", was=was)
    gm.do("write_notes", character=hero, notes="Tall\nWounded", was=was)
    ann.do("edit_character", character=hero, sheet=example_sheet(EXAMPLE[game]))
    assert ann.sheet(hero)["notes"] == "Tall\nOwes Bo\nWounded"


@pytest.mark.parametrize(
    ("was", "mine", "theirs", "both"),
    [
        ("a b c", "A b c", "a b C", "A b C"),
        ("a b c", "a c", "a b c d", "a c d"),
        ("a b", "a mine", "a theirs", "a theirs mine"),
        ("a b", "a", "a B", "a B"),
        ("a", "a b", "a b", "a b"),
        ("a b", "", "a b c", "c"),
    ],
)
def test_two_edits_of_one_text_are_merged_by_lines(was, mine, theirs, both):
    assert (
        merged(*(text.replace(" ", "\n") for text in (was, mine, theirs))).split() == both.split()
    )


def test_notes_have_a_limit_also_when_two_edits_pass_it_together(gm, guard):
    with pytest.raises(OverLimit, match="2,000 characters in the notes, and this has 2,001"):
        gm.do("write_notes", character=guard, gm_notes="x" * 1_000 + "\n" + "x" * 1_000)
    gm.do("write_notes", character=guard, notes="x" * 1_500)
    with pytest.raises(OverLimit, match="those written meanwhile"):
        gm.do("write_notes", character=guard, notes="y" * 1_500, was={"notes": ""})


@both_games
def test_a_character_starts_from_the_example_or_from_an_offer_while_it_stands(gm, ann, game, guard):
    example = ann.reader.starters().example
    assert example == example.from_data(example_sheet(EXAMPLE[game]))
    assert "Guard" not in everything_shown_to(ann)
    gm.do("offer_character", character=guard)
    assert [it.name for it in ann.reader.starters().offered] == ["Guard"]
    assert not ann.view.characters
    gm.do("offer_character", character=guard, offered=False)
    assert "Guard" not in everything_shown_to(ann)


def test_an_offer_is_the_gms_own_character_without_its_marks_and_has_a_limit(gm, detective):
    with pytest.raises(IllegalPlay, match="Duplicate it"):
        gm.do("offer_character", character=detective)
    *within, past = (
        gm.character("detective", marks={"advancement": 2}) for _ in range(MAX_OFFERED + 1)
    )
    for character in within:
        gm.do("offer_character", character=character)
    assert gm.reader.starters().offered[0].marks.advancement == 0
    with pytest.raises(OverLimit, match="20 characters on offer"):
        gm.do("offer_character", character=past)


def test_the_names_suggested_to_anyone_are_those_that_every_player_has_seen(gm, ann, bo, detective):
    gm.character("detective", reputations={"Mole": 1})
    known = {"reputations": [FAME], "baggage": ["Alcoholic"]}
    roll = stakeout(
        gm, ann, detective, visibility="private", against=ADULATORY | {"concealed": True}
    )
    assert [seat.reader.starters().names for seat in (gm, ann, bo)] == [known] * 3
    gm.do("reveal", roll=roll)
    sections = "attributes", "behaviors", "reputations", "equipment", "skillsets"
    rolled = {section: [name] for section, name in zip(sections, TRAITS, strict=True)}
    assert bo.reader.starters().names == known | rolled


@in_doublezero
def test_a_skill_is_suggested_once_it_is_rolled_in_public_from_the_latest_events(
    gm, ann, monkeypatch
):
    agent = ann.character("agent")
    ann.do("doublezero_roll", character=agent, skill="Surveillance", visibility="blind")
    ann.do("doublezero_roll", character=agent, skill="Driving")
    assert gm.reader.starters().names == {"attributes": ["Dexterity"], "skills": ["Driving"]}
    monkeypatch.setattr(starters, "RECENT_EVENTS", 1)
    ann.do("doublezero_roll", character=agent, attribute="Strength")
    assert gm.reader.starters().names == {"attributes": ["Strength"]}


def test_what_a_rank_means_follows_the_house_rules(gm):
    changes = {
        "extra_trait_cost": 3,
        "opponent_trait_cost": 2,
        "free_groups": 4,
        "success_total": 12,
    }
    gm.do("change_table", ruling_changes=changes)
    said = gm.reader.starters().meanings
    assert "then 3¤ each" in said["equipment"] and "pays 2¤" in said["baggage"]
    assert "4 groups" in said["skillsets"] and "total of 12" in said["attributes"]


@in_doublezero
@pytest.mark.parametrize(("equal", "alone", "skilled"), [(True, 40, 65), (False, 39, 64)])
def test_what_a_rating_means_follows_the_house_rules(gm, equal, alone, skilled):
    gm.do("change_table", ruling_changes={"target_succeeds": equal})
    said = gm.reader.starters().meanings
    assert f"{alone}%" in said["attributes"] and f"{skilled}%" in said["skills"]
