"""A program rebuilds the roll of a command's JSON with the library."""

import pytest

from tests.cli.terminal import LANDED, PLAY, STAKEOUT
from zerotable import files, signalzero
from zerotable.dice import TypedDice
from zerotable.signalzero import Roll


@pytest.mark.parametrize("command", ["roll", "roll --auto", f"roll {PLAY} --save", "advise"])
def test_the_json_holds_the_whole_roll(run, command):
    detective = files.load_character("examples/detective.toml")
    rulings = files.load_rules("examples/house-rules.toml").signal
    use = ["Cunning", "Wealth", "Seattle's Greatest Detective", "Binoculars", "Detective"]
    pool = signalzero.gather(detective, use, against={"Adulatory": 2}, rulings=rulings)
    dice = TypedDice("2x1 3x3 2x4 2x6 1x7 2x9")
    roll = signalzero.roll(pool, ["Speed", "Accuracy", "Size"], dice=dice, expenses=4)
    flags = f"{STAKEOUT} {LANDED} --expenses 4 --rules examples/house-rules.toml --json"
    assert Roll.from_data(run(f"signal {command} {flags}").json) == roll
