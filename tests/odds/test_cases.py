import json
from pathlib import Path

import pytest

from zerotable.signalzero import plain_pool
from zerotable.signalzero.goal_odds import odds

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['pool']}-{case['tiers']}")
def test_odds_match_the_computed_cases(case):
    wants = {f"Aspect {place}": tier for place, tier in enumerate(case["tiers"])}
    data = odds(plain_pool(case["pool"], skillset=case["skillset"]), wants).as_data()
    assert (data["pool"], data["chance"]) == (case["pool"], case["chance"])
