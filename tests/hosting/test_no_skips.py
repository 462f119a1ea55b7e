import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SKIPS = """
import pytest

@pytest.mark.parametrize("reason", ["no nginx", "platform: Linux", "set ZEROTABLE_DISCORD_SPEC"])
def test_skips(reason):
    pytest.skip(reason)
"""


@pytest.mark.parametrize(
    ("required", "summary"), [("", "4 skipped"), ("1", "1 failed, 2 skipped, 1 error")]
)
def test_a_missing_program_fails_the_tests_only_where_all_are_required(tmp_path, required, summary):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_some.py").write_text(SKIPS)
    (tmp_path / "test_all.py").write_text("import pytest\npytest.importorskip('not_installed')")
    env = os.environ | {"ZEROTABLE_REQUIRE_ALL": required, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors"]
    ran = subprocess.run(
        command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120
    )
    assert ran.stdout.splitlines()[-1].startswith(summary)
