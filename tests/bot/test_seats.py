import re

import pytest

from tests.bot.chat import (
    MANAGE_CHANNELS,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    VIEW_SEND_EMBED,
    Bot,
    Channel,
    Table,
)
from tests.bot.published import PLAIN
from tests.support.server import EXAMPLES, refused
from zerotable import files
from zerotable.service.credentials import link_to


def link_of(seat):
    return link_to(seat.server.url, seat.table, "seat", seat.token)


def test_a_gm_links_a_table_by_a_proof_that_is_never_echoed(bot, server, channel):
    gm = server.table("doublezero", "Casino")
    gm.do("doublezero_roll", base=14, label="before the link")
    gil = channel.user("Gil")
    assert "GM of **Casino**" in gil.slash("table link", link=f" <{link_of(gm)}> ").private.text
    gm.do("doublezero_roll", base=14, label="after the link")
    channel.showing("after the link")
    assert "before the link" not in channel.ever_shown
    assert gm.token not in str(bot.discord.requests) + bot.output


def test_nothing_but_the_gms_link_links_a_table(bot, server, channel):
    gm = server.table("doublezero")
    player = gm.join("Ann")
    wrong = {
        link_of(player): "Only the GM",
        link_to(server.url, gm.table, "invite", gm.invite): "That is an invite",
        link_of(gm)[:-1]: "opens no seat",
        link_to(server.url, "abc", "seat", gm.token): "opens no seat",
        gm.token: "cannot read that link",
    }
    for link, cause in wrong.items():
        assert cause in channel.user("Ann").slash("table link", link=link).refusal
    assert channel.messages == []
    for secret in gm.token[:-1], gm.invite, player.token:
        assert secret not in str(bot.discord.requests)


def test_a_channel_has_one_table(server, doublezero):
    ann = doublezero.ann
    assert "has a table already" in ann.slash("table create", game="signal", name="Mine").refusal
    mine = link_of(server.table("signal"))
    assert "has a table already" in ann.slash("table link", link=mine).refusal


def test_a_channel_where_the_bot_cannot_post_gets_no_table(channel):
    channel.bot_may = 0
    refusal = channel.user("Gil").slash("table create", game="signal", name="Mine").refusal
    assert "View Channel, Send Messages and Embed Links" in refusal


def test_a_thread_takes_its_own_permission(bot):
    thread = Channel(bot.discord, PUBLIC_THREAD)
    thread.bot_may = VIEW_SEND_EMBED
    refusal = thread.user("Gil").slash("table create", game="signal", name="Mine").refusal
    assert "View Channel, Send Messages in Threads and Embed Links" in refusal


def test_a_private_thread_is_told_to_mention_the_bot_and_loses_no_roll(bot):
    thread = Channel(bot.discord, PRIVATE_THREAD)
    gil, mention = thread.user("Gil"), "mention @zerotable in this private thread"
    bot.discord.fail("POST", f"/channels/{thread.id}/", 403, code=50001, times=99)
    assert mention in gil.slash("table create", game="doublezero", name="Mine").private.text
    assert mention in gil.slash("doublezero", base=14, label="early").private.text
    bot.discord.mishaps.clear()
    assert gil.slash("doublezero", base=14).posted
    assert "early" in thread.messages[0].text


def test_a_player_gets_a_private_link_to_their_own_seat(server, doublezero):
    seat = doublezero.ann.in_browser(server)
    assert seat.url.startswith(f"https://dice.example/play/t/{seat.table}/join#seat=")
    assert seat.do("doublezero_roll", base=14)["by_name"] == "Ann"
    assert seat.token not in doublezero.channel.ever_shown


def test_a_browser_player_keeps_their_seat_in_discord(server, channel):
    gm = server.table("doublezero")
    seat = gm.join("Ann")
    seat.character("agent")
    gil, ann = channel.user("Gil"), channel.user("Ann")
    assert gil.slash("table link", link=link_of(gm)).private
    assert "already has a seat" in ann.slash("table join").refusal
    elsewhere = link_of(server.table("doublezero"))
    assert "another table" in ann.slash("table join", link=elsewhere).refusal
    assert "would lose it" in gil.slash("table join", link=link_of(seat)).refusal
    assert "You are **Ann**" in ann.slash("table join", link=link_of(seat)).private.text
    assert "The Agent (Ann)" in ann.slash("doublezero", skill="Driving").posted.text


def test_someone_without_a_seat_is_offered_one(doublezero):
    cy = doublezero.channel.user("Cy")
    offer = cy.slash("doublezero", base=14).private
    assert "You sit as **Cy**" in cy.click(offer, "Take a seat").updated.text
    assert "You sit as **Cy**" in cy.slash("table join", name="Other").private.text
    assert "**Ann**: The Agent\n- **Bo**\n- **Cy**\n" in cy.slash("table show").private.text


def test_a_removed_player_stays_out_until_the_gm_seats_them(server, doublezero):
    gm, ann, bo = doublezero.gm, doublezero.ann, doublezero.bo
    seat = bo.in_browser(server)
    assert "Only the GM" in ann.slash("gm remove", player="Bo").refusal
    assert "removed Bo" in gm.slash("gm remove", player="bo").private.text
    assert "no seat" in bo.slash("doublezero", base=14).refusal
    assert "GM removed your seat" in bo.slash("table join", name="Not Bo").refusal
    assert "opens no seat" in bo.slash("table join", link=seat.url).refusal
    refused(seat.send("doublezero_roll", base=14), 401)
    assert "Only the GM" in ann.slash("gm seat", member=bo).refusal
    assert "sits as **Bo**" in gm.slash("gm seat", member=bo).private.text
    assert "Target 70" in bo.slash("doublezero", base=14).posted.text


def test_revoking_a_seats_links_takes_it_from_its_discord_account(server, doublezero):
    gm, ann = doublezero.gm, doublezero.ann
    seat = ann.in_browser(server).do("doublezero_roll", base=14)["by"]
    gm.in_browser(server).do("revoke_links", seat=seat)
    assert "revoked its links" in ann.slash("table join").refusal
    assert "sits as **Ann**" in gm.slash("gm seat", member=ann, player="Ann").private.text
    assert "The Agent" in ann.slash("character show").private.text


def test_unlinking_keeps_the_table_and_ends_its_controls(bot, server, signal):
    roll = signal.ann.slash("signal", **PLAIN).posted
    assert "Only the GM" in signal.ann.slash("table unlink").refusal
    link = re.search("<(.+)>", signal.gm.slash("table unlink").private.text)[1]
    assert "has left this channel" in signal.ann.click(roll, "×9").refusal
    other = Channel(bot.discord)
    assert "GM of" in signal.gm.within(other).slash("table link", link=link).private.text
    ann = signal.ann.within(other)
    copy = ann.slash("table waiting").private
    ann.place(copy, "Speed", 9, 9)
    assert ann.click(copy, "Confirm").updated
    other.showing("1 of 3 Aspects won")
    assert len(roll.versions) == 1


def test_a_moderator_can_free_a_channel_and_gets_no_link(doublezero):
    moderator = doublezero.channel.user("Mo", MANAGE_CHANNELS)
    text = moderator.slash("table unlink").private.text
    assert text == "This channel has no table now. The table itself is kept."
    assert "/table create" in doublezero.ann.slash("table show").refusal


def test_a_character_goes_in_and_out_as_the_terminals_file(signal):
    sheet = signal.ann.slash("character show").private
    assert "Purse: **5¤**" in sheet.text
    assert "Reputations: Seattle's Greatest Detective **4**" in sheet.text
    given_back = files.parse_character(sheet.files["character.toml"])
    assert given_back == files.load_character(EXAMPLES / "detective.toml")
    refusal = signal.bo.slash("character show", character="The Detective").refusal
    assert refusal.startswith('No character "The Detective" of yours')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((EXAMPLES / "agent.toml").read_bytes(), "This table plays Signal Zero"),
        (b"\x89PNG", '"sheet.toml": It is a picture'),
        (b"#" * 1_000_001, "1 MB"),
    ],
    ids=["other game", "picture", "too large"],
)
def test_a_wrong_file_is_refused_with_its_cause(signal, content, cause):
    assert cause in signal.bo.slash("character add", file=content).refusal


def test_the_hosts_key_and_limit_hold_in_discord(stand_in, tmp_path):
    key = {"ZEROTABLE_CREATE_KEY": "sesame"}
    with Bot(stand_in, tmp_path / "db", "--max-tables", "1", keyed=True, **key) as bot:
        bot.ready()
        channel = Channel(stand_in)
        gil, making = channel.user("Gil"), {"game": "signal", "name": "Mine"}
        for guess in {}, {"key": "sésame"}:
            assert "host's key" in gil.slash("table create", **making, **guess).refusal
        roll = gil.slash("signal", **PLAIN).public  # needs no key, and takes no table's place
        Table(stand_in, "signal", key="sesame")
        assert "limit of 1 tables" in gil.slash("table create", **making, key="sesame").refusal
        assert "limit of 1 tables" in channel.user("Bo").slash("signal", **PLAIN).refusal
        assert "no table" in gil.slash("table browser").refusal
        assert gil.click(roll, "×9").updated
        assert "sesame" not in str(stand_in.requests) + bot.output
