"""A missing part is a skip, and CI can tell when it is not."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typst

ROOT = Path(__file__).parents[2]
SKIPS = """
import pytest

@pytest.mark.parametrize("reason", ["no nginx", "platform: Linux", "set ZEROTABLE_DISCORD_SPEC"])
def test_skips(reason):
    pytest.skip(reason)
"""
NEEDS = """
import subprocess
from contextlib import suppress

import pytest

from tests.support.parts import need

@pytest.fixture(scope="module")
def nginx():
    return need("nginx")

def test_needs_nothing():
    subprocess.run(["sh", "-c", "true"], check=True)

@pytest.mark.parametrize("turn", [1, 2])
def test_says_what_it_needs(nginx, turn):
    subprocess.run([nginx], check=True)

def test_does_not_say():
    subprocess.run(["nginx"], check=True)

def test_asks_and_goes_on_regardless():
    with suppress(pytest.skip.Exception):
        need("nginx")
"""


@pytest.fixture
def suite(tmp_path):
    """Runs the tests in `tmp_path`, and gives pytest's summary."""
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)

    def run(*flags, required=""):
        env = os.environ | {"ZEROTABLE_REQUIRE_ALL": required, "PYTHONPATH": str(ROOT)}
        env["PATH"] += f"{os.pathsep}{tmp_path}"
        command = [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors", *flags]
        ran = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120
        )
        return ran.stdout.splitlines()[-1].partition(" in ")[0]

    return run


@pytest.mark.parametrize(
    ("required", "summary"), [("", "4 skipped"), ("1", "1 failed, 2 skipped, 1 error")]
)
def test_a_skip_fails_the_tests_only_where_all_are_required(suite, tmp_path, required, summary):
    (tmp_path / "test_some.py").write_text(SKIPS)
    (tmp_path / "test_all.py").write_text("import pytest\npytest.importorskip('not_installed')")
    assert suite(required=required) == summary


@pytest.mark.skipif(os.name == "nt", reason="platform: its stand-in for nginx is a shell script")
def test_a_part_is_hidden_until_it_is_asked_for_and_its_tests_must_skip_without_it(suite, tmp_path):
    (tmp_path / "test_needs.py").write_text(NEEDS)
    (tmp_path / "nginx").write_text("#!/bin/sh\n")
    (tmp_path / "nginx").chmod(0o755)
    assert suite("-n", "1") == "1 failed, 4 passed"
    assert suite("--without-parts") == "1 failed, 2 skipped"


@pytest.mark.skipif(sys.platform != "linux", reason="platform: fonts are hidden through fontconfig")
def test_a_test_sees_no_system_font():
    assert typst.Fonts(include_embedded_fonts=False).fonts() == []
