"""A teacher and three pupils, from the printed links to a restart."""

import re
import subprocess

from playwright.sync_api import expect

from benchmarks.serving import DDZ, running_server
from ddz_trainer.training.library import library, sure_wins
from ddz_trainer.training.packs import write_pack
from tests.browser.test_accessibility import serious_faults
from tests.browser.test_classroom import resume
from tests.browser.visitor import CLASS_HOST


def join(pupil, nickname):
    pupil.open().sees("Your teacher will see")
    pupil.page.get_by_label("Nickname").fill(nickname)
    pupil.press("Join")
    code = pupil.page.locator("[data-code]").inner_text()
    pupil.press("Continue")
    return code


def test_set_work_a_common_mistake_another_device_and_a_killed_server(arrive, tmp_path):
    (pack := tmp_path / "week1.csv").write_text(
        "position,title\n357/358,Three singles\n34/22,", "utf-16"
    )
    options = (
        "--classroom",
        "--host=127.0.0.1",
        "--token=secret",
        "--max-learners=6",
        "--data",
        tmp_path,
        "--puzzles",
        pack,
    )
    with running_server(*options) as server:
        assert "█" in server.output and "row 3" in server.output
        url = f"http://{CLASS_HOST}:{server.port}/?token=secret"
        teacher = arrive(url=f"{server.url}?token=secret")
        teacher.page.goto(link := server.teachers_link)
        teacher.loaded().follow("Set work")
        teacher.press("Packs")
        teacher.page.get_by_label("week1.csv").check()
        teacher.follow("The class")
        pupils = [arrive(width=360, url=url) for _ in range(3)]
        codes = [join(*each) for each in zip(pupils, ["Ace", "Ace", "<i>大王</i>"], strict=True)]
        for pupil, play in zip(pupils, "335", strict=True):
            pupil.follow(re.compile("Three singles"))
            pupil.play(play)
        pupils[2].win("357/358")
        rows = teacher.page.locator(".ddz-grid tbody tr")
        seen = [r"<i>大王</i>.*solved", r"Ace.*1 wrong try", r"Ace \(2\).*1 wrong try"]
        expect(rows).to_have_text([*map(re.compile, seen)])
        teacher.sees("2 pupils chose the 3.The 3 loses. They can shed the 5")
        for theme in "dark", "light":
            teacher.page.emulate_media(color_scheme=theme)
            expect(teacher.page.locator(".ddz")).to_have_attribute("data-theme", theme)
            assert serious_faults(teacher.page) == []
        teacher.press("Put on the projector")
        teacher.sees("2 of us chose the 3")
        expect(teacher.page.locator(".ddz")).not_to_contain_text("Ace (")
        teacher.press("Make that play")
        expect(teacher.status).to_contain_text("loses")
        teacher.follow("Back")

        phone = arrive(width=360, url=teacher.url).open("teach")
        phone.sees("This page is the teacher's")
        phone.open().page.get_by_label("Your personal code").fill(codes[2].lower())
        phone.press("Bring my progress back")
        assert serious_faults(phone.page) == []
        phone.press("Continue")
        phone.sees("You have done all 1")
        for process in [*server.kernels(), server.process]:
            process.kill()
    with running_server(*options, port=server.port) as server:
        assert server.teachers_link == link
        resume(teacher)
        expect(rows).to_have_text([*map(re.compile, seen)])
        resume(pupils[0])
        pupils[0].press("Try again")
        pupils[0].win("357/358")
        seen[1] = "Ace.*solved after 1 wrong try"
        expect(rows).to_have_text([*map(re.compile, seen)])
        teacher.follow("Ace")
        teacher.sees("Went wrong with the 3")
        teacher.press("Show their code")
        teacher.sees(codes[0])
        assert serious_faults(teacher.page) == []
    for visitor in teacher, phone, *pupils:
        visitor.errors.clear()  # Jupyter's own complaints about the lost connection.


def test_a_worksheet_has_six_to_a_page_on_both_papers_and_its_answers_apart(arrive, tmp_path):
    easy = [each for each in library() if each.tier < 4]
    largest = sorted(easy, key=lambda each: (-len(each.position.hands), not each.position.last))
    write_pack(pack := tmp_path / "week1.csv", [*largest[:10], *sure_wins()[:2]])
    subprocess.run([*DDZ, "worksheet", pack, "--out", tmp_path / "a.html"], check=True)
    page = arrive().page
    page.goto((tmp_path / "a.html").as_uri())
    assert (
        page.locator(".ddz-key article").count() == 12 and not page.locator("[src], [href]").count()
    )
    expect(page.locator(".ddz-page").first).not_to_contain_text(" wins,")
    page.add_style_tag(content=".ddz-key article { display: none }")
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
