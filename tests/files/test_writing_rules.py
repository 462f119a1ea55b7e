import pytest

from zerotable import doublezero, signalzero
from zerotable.files import HouseRules, dump_rules, parse_rules


def test_a_written_file_holds_only_what_differs_from_the_defaults():
    rules = HouseRules(signal=signalzero.Rulings(success_total=12))
    assert dump_rules(rules) == "format = 2\n\n[signal]\nsuccess_total = 12\n"


@pytest.mark.parametrize(
    "changes",
    [
        {"standard_aspects": ('Zoë\'s "Luck" \\',), "empty_is_extra_bad": False},
        {"standard_aspects": ()},
        {"pay_cap": 0},
        {"pay_with_bought_groups": False},
    ],
)
def test_a_written_file_reads_back(changes):
    rules = HouseRules(
        doublezero=doublezero.Rulings(quality_bands="rounded"), signal=signalzero.Rulings(**changes)
    )
    assert parse_rules(dump_rules(rules)) == rules


def test_a_file_of_the_defaults_speaks_of_both_games():
    assert dump_rules(HouseRules()).split() == ["format", "=", "2", "[doublezero]", "[signal]"]
