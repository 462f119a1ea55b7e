"""Files as a release wrote them. Add newer ones beside them, and never change one."""

from pathlib import Path

from zerotable.files import load_character, load_rules

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_character_of_format_2_keeps_its_notes_and_its_one_attribute():
    guard = load_character(FIXTURES / "character-2.toml")
    assert (guard.notes, dict(guard.attributes)) == ("Owes 5¤\nto the café", {"Perception": 9})


def test_house_rules_of_format_2_keep_their_rulings_on_pay():
    rulings = load_rules(FIXTURES / "house-rules-2.toml").signal
    assert (rulings.pay_cap, rulings.pay_with_bought_groups) == (6, False)


def test_house_rules_of_format_3_keep_their_edition():
    rules = load_rules(FIXTURES / "house-rules-3.toml")
    edition = {"title": "Harbor Nights", "by": "Zoë", "notes": "Lower totals.\nTight money: 6¤."}
    assert (rules.edition.as_data(), rules.signal.pay_cap) == (edition, 6)
