from fractions import Fraction

RULES = "--rules examples/house-rules.toml"


def test_a_roll_gives_the_published_keys_and_its_edge_defaults_to_5(run):
    assert run("doublezero roll --base 14 --dice 06 --json").json == {
        "base": 14,
        "edge": 5,
        "target": 70,
        "roll": 6,
        "quality": "excellent",
        "tens": 0,
        "ones": 6,
    }


def test_a_failed_roll_exits_0_and_says_why_00_fails(run):
    ran = run("doublezero roll --base 30 --edge 10 --dice 00")
    assert ran.status == 0
    assert "Rolled 00 (tens 0, ones 0): Failure (00 always fails)" in ran.out


def test_a_characters_roll_shows_where_its_base_chance_comes_from(run):
    line = "doublezero roll --character examples/agent.toml"
    assert "Dexterity 9 + Driving 5" in run(f"{line} --skill ' driving'").out
    assert run(f"{line} --attribute PERCEPTION --json").json["base"] == 11


def test_seed_0_is_a_seed(run):
    assert {run("doublezero roll --base 14 --seed 0 --json").json["roll"] for _ in "abc"} == {98}


def test_rolls_odds_and_tables_follow_the_house_rules(run):
    for rules, quality, top in ("", "very_good", 6), (RULES, "excellent", 7):
        assert run(f"doublezero roll --base 14 --dice 07 --json {rules}").json["quality"] == quality
        odds = run(f"doublezero odds --base 14 --edge 5 --json {rules}").json
        assert (odds["target"], odds["chances"]["excellent"]) == (70, str(Fraction(top, 100)))
        tables = run(f"doublezero tables --json {rules}").json
        assert tables["qualities"]["70"]["excellent"] == [1, top]


def test_odds_without_an_edge_cover_all_ten(run):
    edges = run("doublezero odds --base 14 --json").json["edges"]
    assert [row["target"] for row in edges] == list(range(14, 141, 14))
    assert {sum(map(Fraction, row["chances"].values())) for row in edges} == {1}


def test_both_tables_are_printed(run):
    rows = [line.split() for line in run("doublezero tables").out.splitlines()]
    assert ["14", *map(str, range(14, 141, 14))] in rows
    assert ["70", "01–06", "07–13", "14–34", "35–70", "71–00"] in rows
