import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from benchmarks.serving import DDZ
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.rules import Seat
from ddz_trainer.training.packs import load_pack
from ddz_trainer.training.puzzle import tier_of
from tests.dealing import EXAMPLE
from tests.layouts import sure_plays
from tests.solver.test_solver import HARD


def ddz(*arguments, **options):
    run = subprocess.run(
        [*DDZ, *map(str, arguments)], capture_output=True, encoding="utf-8", **options
    )
    assert "Traceback" not in run.stderr
    return run


def test_solve_says_who_wins_and_judges_every_play():
    assert ddz("solve", "7 5 3/853", "--all").stdout.split("\n") == [
        "357/358: The landlord wins.",
        "  5  wins",
        "  3  loses",
        "  7  loses",
        "",
    ]


def test_review_reads_a_record_and_names_a_bad_line(tmp_path):
    (path := tmp_path / "game.txt").write_text(EXAMPLE, encoding="utf-16")
    assert json.loads(ddz("review", path, "--player", 2, "--json").stdout)["player"] == 2
    assert "The landlord wins" in ddz("review", "-", input=EXAMPLE).stdout
    bad = ddz("review", "-", input=EXAMPLE.replace("66 AA", "66 55"))
    assert bad.returncode == 2 and "Line 9: " in bad.stderr


def test_solve_prints_json_with_null_when_out_of_time():
    lines = f"2/35K/K last=L:9\n{HARD}\n"
    run = ddz("solve", "--file", "-", "--all", "--json", "--seconds", "0.05", input=lines)
    easy, hard = map(json.loads, run.stdout.splitlines())
    assert list(easy) == ["position", "winner", "winning", "nodes", "seconds"]
    assert (easy["winner"], easy["winning"], hard["winner"]) == ("peasants", ["pass"], None)


def test_a_bad_line_is_reported_by_number_and_the_rest_still_run(tmp_path):
    (tmp_path / "list.txt").write_bytes("357/358\r\n\r\n3/1\r\n3/大王\r\n".encode("gbk"))
    run = ddz("solve", "--file", tmp_path / "list.txt")
    assert (run.returncode, run.stdout.count("wins")) == (2, 2)
    assert "line 3: In the hand of the peasant: 1 is not a card" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "33333/4"], "four 3s"),
        (["solve"], "Give one position"),
        (["solve", "3/4", "--seconds", "0"], "above zero"),
        (["solve", "--file", "nowhere.txt"], "cannot be opened"),
        (["explain", "357/358", "banana"], "not a card"),
        (["plan"], "Give one position"),
        (["plan", "357/banana"], "not a card"),
        (["score", "--base", "0", "--winner", "landlord"], "from 1 to 1,000,000"),
        (["serve", "--lessons", "nowhere"], "no folder"),
        (["puzzles", "check", "nowhere.csv"], "cannot be opened"),
        (["puzzles", "mine", "--theme", "luck"], "is not one of"),
        (["puzzles", "mine", "--theme", "block", "--seat", "duel"], "cannot arise"),
        (["puzzles", "mine", "--hidden", "--seat", "duel"], "need three seats"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, cause):
    run = ddz(*arguments)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr


def test_explain_gives_verdict_text_themes_and_line():
    told = json.loads(ddz("explain", "357/358", "3", "--json").stdout)
    assert (told["verdict"], told["themes"]) == ("loses", ["lead-middle", "draw-out"])
    assert told["text"].startswith("The 3 loses.") and told["line"][:2] == ["3", "5"]
    illegal = ddz("explain", "357/358", "35", "--json")
    assert (illegal.returncode, json.loads(illegal.stdout)["verdict"]) == (0, "illegal")


def test_plan_gives_a_line_of_json_for_each_good_line_of_a_file(tmp_path):
    (tmp_path / "list.txt").write_text("777999TTJ/457TAAA222B\nbanana\n34/25\n")
    run = ddz("plan", "--file", tmp_path / "list.txt", "--json")
    won, lost = map(json.loads, run.stdout.splitlines())
    assert run.returncode == 2 and "line 2" in run.stderr
    assert won.keys() >= {"position", "wins", "complete", "groups", "rules", "text", "seconds"}
    assert (won["wins"], won["complete"], won["groups"][0]) == (True, True, "77799")
    assert (lost["wins"], lost["seat"], lost["complete"]) == (False, "P1", True)
    assert "The 5 wins. Draw out" in ddz("plan", "357/358").stdout


def test_plan_says_when_a_position_is_too_large():
    deal = "335577789TTQQKKAA22B/345666678899TJJK2/3444589TJJQQKAA2R"
    run = ddz("plan", deal, "--seconds", "0.001")
    assert (run.returncode, run.stdout) == (3, "") and "Not solved" in run.stderr


def test_check_reports_each_bad_row(tmp_path):
    (tmp_path / "pack.csv").write_text("position\n357/358\n34/22\n33344456/3456\n3/x4z!\n")
    run = ddz("puzzles", "check", tmp_path / "pack.csv")
    assert (run.returncode, run.stdout) == (2, "pack.csv: 1 good, 3 with problems.\n")
    for line, cause in zip(
        run.stderr.splitlines()[-3:],
        ["3: 34/22 cannot be won", "4: 33344456/3456 offers no choice", "5: In the hand"],
        strict=True,
    ):
        assert re.search(f"row {cause}", re.sub(r" \(“.*?”\)", "", line))


def test_mining_is_repeatable_and_meets_the_wish(tmp_path):
    wish = "--theme", "split-set", "--seat", "duel", "--tier", 2, "--count", 2, "--seed", 2
    for name in ("first.csv", "second.csv"):
        ddz("puzzles", "mine", *wish, "--tries", 300, "--out", tmp_path / name)
    assert (tmp_path / "first.csv").read_text() == (tmp_path / "second.csv").read_text()
    found = load_pack(tmp_path / "first.csv").puzzles.values()
    assert [("split-set" in p.themes, p.seat_kind, tier_of(p.rating)) for p in found] == [
        (True, "duel", 2)
    ] * 2


def test_sure_wins_are_mined_for_a_peasant(tmp_path):
    wish = "--hidden", "--seat", "before", "--count", 2
    ddz("puzzles", "mine", *wish, "--out", tmp_path / "sure.csv")
    views = [each.position for each in load_pack(tmp_path / "sure.csv")]
    assert [view.seat for view in views] == [Seat.P2] * 2
    for view in views:
        assert (sure := sure_plays(view)) and next(iter(by_instinct(view))) not in sure


def test_mining_leaves_other_files_alone(tmp_path):
    (tmp_path / "mine.csv").write_text("title,position\nMine,357/358")
    assert "left alone" in ddz("puzzles", "mine", "--out", tmp_path / "mine.csv").stderr
    assert (tmp_path / "mine.csv").read_text() == "title,position\nMine,357/358"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_interrupted_mining_keeps_what_it_found(tmp_path):
    out = tmp_path / "found.csv"
    command = [*DDZ, "puzzles", "mine", "--count", "5000", "--seed", "1", "--out", out]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and not (
            out.exists() and out.read_text().count("\n") > 2
        ):
            time.sleep(0.1)
        run.send_signal(signal.SIGINT)
        _, errors = run.communicate(timeout=30)
    assert "Interrupted" in errors and "Traceback" not in errors
    assert len(load_pack(out).puzzles) >= 2


def test_score():
    run = ddz("score", "--base", 2, "--bombs", 1, "--spring", "--winner", "peasants", "--json")
    assert json.loads(run.stdout) == {"stake": 8, "landlord": -16, "peasant": 8}
    assert (
        "base 1 × rob 2 = 2"
        in ddz("score", "--base", 1, "--robs", 1, "--winner", "landlord").stdout
    )


def limited(limit, *arguments, **options):
    command = ["bash", "-c", f'ulimit {limit}; exec "$@"', "-", *DDZ, *map(str, arguments)]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")
def test_too_little_memory_and_a_full_disk_get_clear_messages(tmp_path):
    run = limited("-v 110000", "solve", HARD, "--seconds", 100, "--all")
    assert run.returncode == 3 and "not enough memory" in run.stderr
    with open("/dev/full", "w") as full:  # noqa: PTH123
        run = limited("-c 0", "solve", "3/4", stdout=full)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1) and "No space left" in run.stderr
    run = ddz("puzzles", "mine", "--out", "/dev/full")
    assert run.returncode == 2 and "cannot be written: No space left" in run.stderr


def test_the_miner_adds_to_its_file_after_a_spreadsheet_has_saved_it(tmp_path):
    path = tmp_path / "mined.csv"
    path.write_bytes("id,position,rating,themes,title,note\r\na,357/358,900,,,".encode("utf-8-sig"))
    assert ddz("puzzles", "mine", "--count", 1, "--seed", 1, "--out", path).returncode == 0
    assert len(load_pack(path)) == 2 and path.read_bytes().count(b"\r\n") == 3


def test_only_so_many_faults_are_printed(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("position\n" + "x\n" * 1000 + "357/358\n")
    for run in ddz("solve", "--file", path), ddz("puzzles", "check", path):
        assert run.returncode == 2 and run.stderr.count("\n") == 51 and "950 more" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("solve 357/358 --lang zh", "357/358：地主赢。"),
        ("--lang=zh solve --file nowhere", "文件或文件夹不存在"),
        ("puzzles mine --lang zh --help", "显示帮助后退出"),
        ("score --lang zh", "缺少 --base"),
        ("solve 3/4 --lang fr", "There is no language “fr”"),
    ],
)
def test_a_command_speaks_the_language_asked_for(arguments, said):
    run = ddz(*arguments.split())
    assert said in run.stdout + run.stderr


def test_the_flag_overrules_the_environment_and_json_keys_never_change():
    asked, chinese = ("explain", "357/358", "3", "--json"), os.environ | {"DDZ_LANG": "zh"}
    first, second = (
        json.loads(ddz(*asked, *f, env=chinese).stdout) for f in ([], ["--lang", "en"])
    )
    assert "会输" in first.pop("text") and "loses" in second.pop("text")
    assert all(first.pop(key) != second.pop(key) for key in ("idea", "brief"))
    assert first == second and first["instead"] == "3"


def test_a_worksheet_is_written_in_either_language_but_never_over_another_kind_of_file(tmp_path):
    (pack := tmp_path / "a.csv").write_text("牌局,标题\n357/358,一\n", encoding="gb18030")
    (other := tmp_path / "b.html").write_text("<!DOCTYPE html><p>Mine")
    for out, cause in (pack, "left alone"), (other, "left alone"), (tmp_path / "a.pdf", ".html"):
        assert cause in ddz("worksheet", pack, "--out", out).stderr
    assert other.read_text().endswith("Mine")
    assert ddz("worksheet", pack, "--out", tmp_path / "a.html").returncode == 0
    assert ddz("worksheet", pack, "--out", tmp_path / "a.html", "--lang", "zh").returncode == 0
    sheet = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert '<html lang="zh-CN">' in sheet and "答案" in sheet
