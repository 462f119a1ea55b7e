"""The guided roll, through a real pseudo-terminal."""

import re
from pathlib import Path

from tests.cli.terminal import LANDED, STAKEOUT, Terminal, shell
from zerotable.files import load_character

FILE = Path("examples/detective.toml")
ROLL = f"zerotable signal roll {STAKEOUT} {LANDED}"
ENTER, BACKSPACE, UP, PAGE_UP = "\r", "\x7f", "\x1b[A", "\x1b[5~"


def edit(old, new):
    FILE.write_text(FILE.read_text("utf-8").replace(old, new), "utf-8")


def test_the_published_example_is_played_key_by_key():
    with Terminal(f"{ROLL} --expenses 4 --save") as terminal:
        terminal.press("", "[9 9] [7] [6 6]", "4 of 4 free groups", "Worth most", "9s, 6s, 3s, 4s")
        terminal.press("6", "> Speed 6 6 failure 7 more for Tier 1", "[6 ·]", "3 of 4 free")
        terminal.press(f"{ENTER}9 4,3", "> Accuracy 9 4 3 16 Tier 2 5 more for Tier 3")
        terminal.press(f"{ENTER}99", "Cannot put a third 9 on Size")
        terminal.press("7", "one more group, for 1¤", "1¤ groups")
        terminal.press("u", "> Size 9 9 failure", "purse 1¤")
        terminal.press(f"433{BACKSPACE}{PAGE_UP}", "> Size 9 4 3 16", "That key does nothing")
        terminal.press(f"{ENTER}6", "pays 6¤", "6¤ pay − 4¤ expenses = +2¤")
        terminal.press(ENTER * 3, "> Confirm", "Enter to finish")
        edit("currency = 5", "currency = 50")  # The GM pays out while the player thinks.
        ran = terminal.finish(ENTER * 3)
    assert (ran.status, "was 50¤, now 52¤" in ran.out) == (0, True)
    assert load_character(FILE).currency == 52


def test_a_hint_is_shown_before_it_is_taken_and_needs_no_colour():
    with Terminal(ROLL, NO_COLOR="1") as terminal:
        terminal.press("", "> Speed")
        terminal.press("h", "Hint: Wins every Aspect", "> Speed 0 extra bad")
        terminal.press("a", "> Confirm")
        ran = terminal.finish(ENTER)
    assert re.findall(r"Tier \d", ran.out) == ["Tier 2", "Tier 2", "Tier 1"]
    assert not re.search(rb"\x1b\[[\d;]*\b[39][1-6][;m]", terminal.written)


def test_leaving_prints_the_command_that_goes_on_with_the_same_dice_and_placing():
    before = FILE.read_bytes()
    with Terminal(f"zerotable signal roll {STAKEOUT} --aspects Speed --seed 1 --save") as terminal:
        terminal.press("", "> Speed")
        terminal.press("98", "Speed 9 8 17")
        board = terminal.screen.display[4]
        left = terminal.finish("q")
    assert (left.status, FILE.read_bytes()) == (0, before)
    with Terminal(left.out.splitlines()[-1]) as terminal:
        terminal.press("", "Speed 9 8 17", " ".join(board.split()))
        interrupted = terminal.finish("\x03")
    assert (interrupted.status, interrupted.out) == (130, left.out)


def test_a_play_that_cannot_be_saved_is_not_lost():
    with Terminal(f"{ROLL} --save") as terminal:
        terminal.press("", "> Speed")
        terminal.press(f"97643{UP}", "1¤ groups", "Extra bad: Accuracy, Size.")
        edit("currency = 5", "currency = 0")
        ran = terminal.finish(ENTER)
    assert (ran.status, load_character(FILE).currency) == (1, 0)
    edit("currency = 0", "currency = 3")
    assert "9 7 6 4 3" in shell(ran.out.partition("again: ")[2]).out
    assert load_character(FILE).currency == 2


def test_a_hint_that_is_refused_leaves_the_roll_open():
    edit("reputations =", "# reputations =")
    pool = f"--character {FILE} --use Cunning,Wealth --dice 4x9"
    with Terminal(f"zerotable signal roll {pool} --aspects A --want Reputation=1") as terminal:
        terminal.press("", "> A")
        terminal.press("h9", "> A 9 9 failure")
        assert terminal.finish("q").status == 0
    assert b"Traceback" not in terminal.written


def test_a_small_plain_terminal_keeps_the_current_row_and_the_keys_in_view():
    line = f"zerotable signal roll --dice 30x9,30x10 --aspects {'W' * 80},B,C,D,E,F,G,H"
    with Terminal(line, rows=16, columns=50, PYTHONIOENCODING="ascii") as terminal:
        terminal.press("", "> WWW", "q quit")
        terminal.press("\x1b[200~2x10, 9\x1b[201~", "29 Tier 4")
        terminal.press(UP, "> Confirm", "q quit", "1$ groups")
        assert terminal.finish(ENTER).status == 0


def test_json_and_a_dumb_terminal_never_prompt():
    with Terminal(f"{ROLL} --json") as terminal:
        assert terminal.finish("").json["finished"] is False
    with Terminal(ROLL, TERM="dumb") as terminal:
        assert terminal.finish("").out.endswith("--auto")
