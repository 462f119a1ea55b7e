import csv
import json
import os
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import psutil
import pytest

from zerotable.cli import main
from zerotable.files import disk

QUICK = "[signal]\nsuccess_total = 7\ntier_two_total = 12\n"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    shutil.copytree("examples", tmp_path, dirs_exist_ok=True)
    (tmp_path / "quick.toml").write_text(QUICK)
    (tmp_path / "under.toml").write_text("[doublezero]\ntarget_succeeds = false")
    monkeypatch.chdir(tmp_path)


def playtest(line):
    return main(["playtest", *line.split()])


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def earlier_report():
    Path("out").mkdir()
    for name in ("signal.html", "signal-success.csv", "doublezero.html", "doublezero-edge.csv"):
        Path("out", name).write_text("earlier")
    return contents("out")


def test_a_seed_gives_the_same_files_however_many_cores_work():
    for out, flags in ("one", "--jobs 1"), ("three", "--jobs 3"), ("other", "--jobs 1 --seed 8"):
        assert playtest(f"signal --rules quick.toml --rolls 130 --seed 7 --out {out} {flags}") == 0
    one, other = contents("one"), contents("other")
    assert one == contents("three")
    assert one["signal-haste.csv"] != other["signal-haste.csv"]
    assert one["signal-success.csv"] == other["signal-success.csv"]


def test_the_files_and_columns_of_release_a8dcf3b_are_still_written():
    for game, character in ("signal", "detective"), ("doublezero", "agent"):
        files = f"--character {character}.toml --rules quick.toml --compare quick.toml"
        assert playtest(f"{game} --out out --rolls 100 --jobs 1 {files}") == 0
    released = json.loads(Path(__file__).with_name("released_columns.json").read_text())
    heads = {name: Path("out", name).read_text("utf-8-sig").splitlines()[0] for name in released}
    assert heads == released


def test_json_names_each_finding_and_its_file(capsys):
    assert playtest("DoubleZero --out a/b --json --compare house-rules.toml") == 0
    told = json.loads(capsys.readouterr().out)
    files = {told["report"], *(section["csv"] for section in told["sections"])}
    assert files == set(map(str, Path("a/b").iterdir()))
    in_force, compared = next(it["answers"] for it in told["sections"] if it["id"] == "excellent")
    assert (in_force["method"], compared["finding"][:6]) == ("exact", "Nobody")


def test_a_comparison_leads_with_the_largest_change_in_success_and_gives_both_figures(capsys):
    assert playtest("doublezero --out out --compare under.toml") == 0
    told = " ".join(capsys.readouterr().out.split())
    assert told.startswith("What do the compared rules change? Success falls by up to 1 point")
    assert "80% 79% down 1 point" in told
    assert "In force Success stops at 99% from Target 99" in told
    assert "Compared Success stops at 99% from Target 100" in told


def test_a_name_is_no_formula_in_csv_and_leaves_with_the_next_report():
    agent = Path("agent.toml")
    agent.write_text(agent.read_text().replace("Driving", '"=1+1"'))
    assert playtest("doublezero --out out --character agent.toml") == 0
    data = Path("out/doublezero-character.csv")
    rows = csv.DictReader(data.read_text("utf-8-sig").splitlines())
    assert {row["roll"] for row in rows if row["base"] == "14"} == {"'=1+1"}
    assert playtest("doublezero --out out") == 0
    assert not data.exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess --out new", 'No game "chess"'),
        ("signal --out new --rolls 99", "--rolls must be from 100"),
        ("signal --out new --rolls 1e9", "--rolls must be a whole number"),
        ("signal --out new --jobs 0", "--jobs must be from 1"),
        ("signal --out new --seed -1", "--seed must be from 0"),
        ("signal --out new --compare gone.toml", "Cannot read gone.toml"),
        ("signal --out new --compare agent.toml", "agent.toml"),
        ("signal --out new --character agent.toml", "Use: zerotable playtest doublezero"),
        ("signal --out new --character bare.toml", "exactly one Attribute, and Bare has none"),
        ("doublezero --out new --expenses 4", "DoubleZero has no money"),
        ("signal --out agent.toml", "it is a file, not a folder"),
        ("signal --out agent.toml/inner", "Cannot write in agent.toml/inner"),
        ("signal --out taken", "not a plain file"),
    ],
)
def test_bad_options_are_refused_before_any_work(line, cause, capsys, monkeypatch):
    monkeypatch.setattr("zerotable.playtest.work.run", lambda *_: pytest.fail("Work began."))
    Path("bare.toml").write_text('game = "signal"\nname = "Bare"')
    Path("taken/signal.html").mkdir(parents=True)
    assert playtest(line) == 1
    assert cause in capsys.readouterr().err
    assert not Path("new").exists()


def test_a_disk_that_fills_up_leaves_the_earlier_report_whole(monkeypatch, capsys):
    before, opened, written = earlier_report(), Path.open, []

    def filling(path, mode="r", *more, **options):
        written.extend([path] * (mode == "wb"))
        if len(written) == 4 and mode == "wb":
            raise OSError(28, "No space left on device")
        return opened(path, mode, *more, **options)

    monkeypatch.setattr(disk.Path, "open", filling)
    assert playtest("doublezero --out out") == 1
    assert "No space left" in capsys.readouterr().err
    assert contents("out") == before


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(("stop", "status"), [("ctrl-c", 130), ("kill", None), ("worker", 1)])
def test_a_stopped_run_leaves_the_earlier_report_whole_and_no_worker_behind(stop, status):
    before = earlier_report()
    line = "-m zerotable playtest signal --out out --rules quick.toml --jobs 2 --rolls 20000"
    run = pexpect.spawn(
        sys.executable, line.split(), timeout=120, env=os.environ | {"TERM": "xterm"}
    )
    run.expect(r"Playtesting.* [1-9]\d?%")
    children = psutil.Process(run.pid).children()
    if stop == "ctrl-c":
        run.sendintr()
    elif stop == "kill":
        run.kill(signal.SIGKILL)
    else:
        # A batch is tried twice, so its worker's replacement has to die too.
        while run.expect([pexpect.TIMEOUT, "worker process died"], timeout=0.05) == 0:
            with suppress(psutil.NoSuchProcess):
                for child in psutil.Process(run.pid).children():
                    if "--multiprocessing-fork" in child.cmdline():
                        child.kill()
    run.expect(pexpect.EOF)
    run.close()
    assert run.exitstatus == status
    assert b"Traceback" not in run.before
    deadline = time.monotonic() + 30
    while any(map(alive, children)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert children
    assert not any(map(alive, children))
    assert contents("out") == before
