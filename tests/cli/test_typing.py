"""What people really type gives the same as the plain form, all the way through a command."""

import pytest

ROLL = "signal roll --seed 1 --auto"


@pytest.mark.parametrize(
    ("command", "typed", "plain"),
    [
        ("signal odds --pool 5 --want", "Speed=1，Size=1", "Speed=1,Size=1"),
        ("signal odds --pool 5 --want", "Speed=1 Size=1", "Speed=1,Size=1"),
        ("signal odds --want A=1 --pool", "4 to 6", "4-6"),
        (f"{ROLL} --pool 5 --aspects", "Speed，Accuracy, and Size", "Speed,Accuracy,Size"),
        (f"{ROLL} --aspects A --pool", "12d10", "12"),
        (f"{ROLL} --aspects A --pool", "3+4", "7"),
        (f"{ROLL} --aspects A --pool 3 --against", "Vain=1 Loud=2", "Vain=1,Loud=2"),
        (
            f"{ROLL} --aspects A --character examples/detective.toml --use",
            "Cunning, Wealth and Binoculars",
            "Cunning,Wealth,Binoculars",
        ),
        ("signal advise --aspects A --dice", "1×7 & 2х9", "7,9,9"),
        ("signal roll --auto --aspects A --pool 9 --seed", "1\u202f200", "1200"),
        ("doublezero odds --base", "9+5", "14"),
        ("doublezero roll --base 14 --dice", "76%", "76"),
    ],
)
def test_typed_input_gives_what_the_plain_form_gives(run, command, typed, plain):
    assert run(command, typed, "--json").json == run(command, plain, "--json").json


def test_a_command_pasted_with_a_no_break_space_is_refused_with_no_escape(run):
    refusal = run("", "signal\u00a0roll").refusal
    assert '"signal roll", whose space is not an ordinary one' in refusal


def test_a_raised_digit_is_refused_as_it_was_typed(run):
    assert 'not "3²"' in run(f"{ROLL} --aspects A --pool 3²").refusal
