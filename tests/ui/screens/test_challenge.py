"""A challenge as a friend, a pupil and a teacher meet it."""

import csv
import json

import pytest

from ddz_trainer.challenge.choosing import Chooser
from ddz_trainer.challenge.computer import played_out
from ddz_trainer.challenge.lines import line_of, points_of, steps
from ddz_trainer.challenge.results import Result
from ddz_trainer.classroom.device import Device
from ddz_trainer.classroom.membership import Membership
from ddz_trainer.classroom.roster import Roster
from ddz_trainer.classroom.work import Work, link_text, work_in, work_of_link
from ddz_trainer.rules import Game
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.database import Database
from ddz_trainer.training.from_games import game_key
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.widgets import App
from tests.challenge.playing import SHORT, play_deal
from tests.challenge.test_challenges import thrown
from tests.released.samples import opened, static_site, words
from tests.ui.screens.test_class import downloaded, joined
from tests.ui.screens.test_homework import add, hand_in, marks

LINK = f"challenge={SHORT.code}"
WEAK, STRONG = ([played_out(Game(seed), level) for seed in SHORT.seeds] for level in (1, 5))


def own_moves(game):
    return [(before, move) for before, move in steps(game) if before.turn == 0]


def make(page, moves):
    page.settle()
    for before, move in moves:
        page.act(f"bid {move}") if before.landlord is None else page.play(move)


def result(nickname, games):
    return f"result={Result(SHORT, nickname, games).text()}"


def table(page):
    rows = (node for node in page.nodes() if node[0] == "tr" and "data-key" in node[1])
    return [" ".join(page.text_of(row).replace("no result yet", "").split()) for row in rows]


def having_played(games):
    journal = Journal(BrowserStore())
    for game in games:
        journal.record_move(game.seed, ",".join(line_of(game)))
        journal.record_game(game_key(game, 0), ())  # Judging is slow, and is tested once.
    return journal.store.records


def test_a_deal_gives_nothing_away_is_resumed_and_ends_beside_level_6():
    page, game = opened(static_site, LINK), WEAK[0]
    page.go(target := page.target("Start deal 1"))
    *early, last = own_moves(game)
    make(page, early[:3])
    stored, hand = page.stored, page.hand
    page = opened(static_site, target, stored)
    assert page.hand == hand and not {"hint", "coach", "counter", "replay"} & {*page.actions()}
    make(page, early[3:])
    sent = json.dumps([stored, page.commands, page.page.tree])
    assert not any(str(game.opening().hands[game.seat_of(other)]) in sent for other in (1, 2))
    assert "evel 6" not in sent and "challenge-cache" not in sent
    page.go(f"play={game.seed}")
    assert "belongs to a challenge" in page.text
    page.go(target)
    make(page, [last])
    assert "loses" in page.status and "You -3 Level 6 +12" in words(page)
    assert "you passed, and level 6 bid 3" in page.text
    assert "back as" in page.text and page.target("Next deal") == f"{LINK}&game=2"
    assert "Your costliest play came at turn 35, when you passed." in page.text
    page.act("review")
    assert "Turn 35" in page.status
    page = opened(static_site, page.link, stored | page.stored)
    page.act("leave")
    assert "You -3" in words(page) and "play" not in page.actions()
    page.go("")
    assert page.target("Challenge of the day") == "challenge"


def test_friends_results_gather_once_each_and_spoil_no_deal():
    page = opened(static_site, result("<b>Bo", STRONG))
    assert "<b>Bo's result has been checked" in page.status
    assert table(page) == ["You · · ·", "Level 6 · · ·", "<b>Bo · · ·"] and page.link == LINK
    page = opened(static_site, result("<b>Bo", STRONG), page.stored | having_played(WEAK[:1]))
    assert "already" in page.status
    assert table(page) == ["1 Level 6 +12 +12 ·", "2 <b>Bo +3 +3 ·", "3 You -3 -3 ·"]
    page.go(result("Al", STRONG)[:-9])
    assert "cut short" in page.text
    page.go(result("Al", [STRONG[0], thrown(SHORT.seeds[1])]))
    assert "In deal 2, the computer's moves" in page.text
    page.go(LINK)
    page.act("forget"), page.act("sure")
    assert len(table(page)) == 2


def test_ones_own_result_is_sent_as_a_link_and_a_backup_keeps_the_table():
    page = opened(static_site, result("Bo", STRONG), having_played(WEAK))
    page.act("sign")
    assert "nickname" in page.text and result("Al", WEAK) not in str(page.page.tree)
    page.act("nickname", " Al "), page.act("sign")
    assert result("Al", WEAK) in str(page.page.tree)
    page.go(result("Al", WEAK))
    rows = table(page)
    assert rows == ["1 Level 6 +15 +12 +3", "2 Bo +6 +3 +3", "3 You -9 -3 -6"]
    page.go("backup"), page.act("export")
    other = opened(static_site, "backup")
    other.upload("backup.txt", downloaded(page).encode())
    other.go(LINK), other.settle()
    assert table(other) == rows


def test_the_days_challenge_is_the_same_for_all_and_anyone_can_make_another():
    page = opened(static_site, "play")
    page.go(page.target("Challenge of the day")), page.settle()
    days = page.link
    assert "5 deals, the same for everyone" in page.text
    assert page.text.count("not for prizes") == 1
    assert opened(static_site, "challenge").link == days
    page.go(page.target("Make a challenge"))
    page.act("deals", "1"), page.act("level", "2"), page.act("make")
    assert page.link != days and "against level 2" in page.text
    assert page.target("Challenge of") == days
    page.go(days[:-1])
    assert "damaged or cut short" in page.text


def test_work_keeps_its_id_unless_it_has_a_challenge():
    work = Work(("kickers",), (Puzzle("377/2"),))
    assert work.id == "bed17ddd765c"
    more = work._replace(challenge=SHORT)
    assert work_of_link(link_text(more)) == more and more.id != work.id


def test_a_challenge_goes_out_by_a_link_and_a_doctored_file_earns_nothing():
    teacher, link = opened(static_site, "teach"), f"assign={link_text(Work(challenge=SHORT))}"
    for name, games in ("=1+1", WEAK), ("Bo", STRONG), ("Cy", [STRONG[0], thrown(SHORT.seeds[1])]):
        pupil = opened(static_site, link)
        assert pupil.target("Start") == LINK
        pupil = opened(static_site, "", pupil.stored | having_played(games))
        assert "You have done all 1" in pupil.text
        add(teacher, hand_in(pupil, name), "add")
    found = {name: [*row.values()][3:] for name, row in marks(teacher).items()}
    assert found == {
        "Bo": ["1", "6", "3", "3"],
        "'=1+1": ["2", "-9", "-3", "-6"],
        "Cy": ["", "3", "3", "not counted"],
    }
    assert "Not counted for Cy: deal 2" in teacher.text
    assert "2 pupils, mean +3.0" in teacher.text
    teacher.act(f"project {SHORT.seeds[0]}")
    assert "Deal 1, turn 2" in teacher.text and "2 of us" in teacher.text
    assert "sound" not in teacher.text
    teacher.act("hint"), teacher.act("show")
    assert "2 of us: sound" in teacher.text


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DDZ_DATA", str(tmp_path))
    monkeypatch.setenv("DDZ_TEACHER", "key")
    return tmp_path


def test_a_class_of_30_finishes_through_a_restart_with_no_mark_lost(folder, monkeypatch):
    def connected(store):
        roster = Roster(Database(folder, "class.sqlite3"))
        return Membership(roster, Device(Journal(store)), "key")

    monkeypatch.setattr(Chooser, "fresh", lambda level, _: Chooser(SHORT.name, level, 2))
    teacher = opened(App, "teach=key")
    teacher.go("teach=work")
    teacher.act("challenge"), teacher.act("make")
    seeds = work_in(Database(folder, "class.sqlite3")).challenge.seeds
    browsers, points = [BrowserStore() for _ in range(29)], {}
    for number, store in enumerate(browsers):
        (pupil := connected(store)).join(f"Pupil {number}")
        play_deal(pupil.device.journal, seeds[0], 1 + number % 5)
        pupil.sync()
        # These moves never reach the server that is about to stop.
        play_deal(pupil.device.journal, seeds[1], 1 + number % 5, most=number)
    page, games = joined("At the table"), [played_out(Game(seed), 3) for seed in seeds]
    page.go(page.target("Start"))
    page.go(link := page.target("Start deal 1"))
    make(page, own_moves(games[0])[:2])

    teacher, page = opened(App, "teach", teacher.stored), opened(App, link, page.stored)
    make(page, own_moves(games[0])[2:])
    for game in games[1:]:
        page.go(page.target("Next deal"))
        make(page, own_moves(game))
    points["At the table"] = [*map(points_of, games)]
    for number, store in enumerate(browsers):
        journal = (pupil := connected(store)).device.journal
        points[f"Pupil {number}"] = [
            points_of(play_deal(journal, s, 1 + number % 5)) for s in seeds
        ]
        pupil.sync()
    teacher.fire("look"), teacher.act("export")
    assert "30 of 30 have finished" in teacher.text
    rows = list(csv.DictReader(downloaded(teacher)[1:].splitlines()))
    assert {row["Pupil"]: [int(row[f"Deal {n}"]) for n in (1, 2)] for row in rows} == points
    totals = [*map(sum, points.values())]
    for row in rows:
        place = 1 + sum(total > sum(points[row["Pupil"]]) for total in totals)
        assert (row["Challenge place"], row["Done"]) == (str(place), "1")
    teacher.go("teach=work"), teacher.act("unset challenge"), teacher.act("lesson kickers", "true")
    teacher.go("teach")
    _, earlier, _ = (node[1]["value"] for node in teacher.nodes() if node[0] == "option")
    teacher.act("set", earlier)
    assert "30 of 30 have finished" in teacher.text
    teacher.go(teacher.target("At the table"))
    assert f"Deal 2: {points['At the table'][1]:+}" in teacher.text
