"""Whatever a tap causes is in view on a phone, upright and on its side, in each language."""

import re

from playwright.sync_api import expect

from ddz_trainer import Position, solve
from ddz_trainer.coach.questions import solution
from ddz_trainer.lesson import Endgame
from ddz_trainer.training.choosing import ladder
from ddz_trainer.training.library import shipped
from tests.browser.test_game import play_to_the_end, take_a_turn
from tests.browser.test_poor_network import double_tap
from tests.browser.test_score_sheet import enter_round
from tests.course.test_lessons import LESSONS
from tests.solver.test_solver import HARD

_SIZES = (740, 360), (640, 360), (320, 568), (360, 560), (360, 640)
SIZES = [{"width": width, "height": height} for width, height in _SIZES]
CONTROLS = """[...document.querySelectorAll(".ddz :is(a, button, input, select, summary)")]
  .filter((each) => each.checkVisibility() && !each.matches(".ddz-card, .ddz-stop"))"""
# What is cut off, covered or too small, out of what must be seen.
HIDDEN = """(more) => {
  const window = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  const within = (box, frame) => ["top", "left"].every((side) => box[side] >= frame[side] - 3) &&
    ["bottom", "right"].every((side) => box[side] <= frame[side] + 3);
  const boxOf = (element) => element?.getBoundingClientRect();
  const isSeen = (element, box) => box.height &&
    [window, boxOf(element.closest(".ddz-pane, .ddz-play")) ?? window].every((f) => within(box, f));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const parts = `.ddz-play :is(.ddz-face, .ddz-button, .ddz-tag, .ddz-plate),
    .ddz-actions .ddz-button, .ddz-pane > .ddz-coach .ddz-thinking`;
  const shown = all([parts, more].filter(Boolean))
    .filter((each) => each.checkVisibility() && !each.closest(".ddz-kitty, .ddz-hidden"));
  const isCovered = (each) => {
    const { left, top, width, height } = boxOf(each);
    const [x, y] = each.matches(".ddz-face") ? [0.2, 0.22] : [0.5, 0.5];
    const found = document.elementFromPoint(left + width * x, top + height * y);
    return each.matches(".ddz-face, .ddz-button") && !each.contains(found);
  };
  const isSmall = (each) => Math.min(boxOf(each).width, boxOf(each).height) < 43.5;
  const hidden = [
    ...shown.filter((each) => !isSeen(each, boxOf(each)) || isCovered(each)),
    ...CONTROLS.filter(isSmall),
  ].map((each) => each.outerHTML.slice(0, 90));
  let wanted = 4; // Lines of the coach's, of which the rest may need scrolling to.
  for (const words of all(".ddz-speaking .ddz-coach :is([role=status], .ddz-hints) p")) {
    if (words.closest(".ddz-aside") || wanted < 0.5) continue;
    const [box, line] = [boxOf(words).toJSON(), parseFloat(getComputedStyle(words).lineHeight)];
    const bottom = Math.min(box.bottom, box.top + wanted * line);
    if (box.height && !isSeen(words, { ...box, bottom })) hidden.push(words.textContent);
    wanted -= box.height / line;
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) hidden.push("scrolls");
  return hidden;
}""".replace("CONTROLS", CONTROLS)

SWITCH = """() => new Promise((done) => {
  const button = document.querySelector("[data-key^=language]");
  new MutationObserver(done).observe(document.querySelector(".ddz"), { attributeFilter: ["lang"] });
  button.click();
}).then(() => null)"""


def on_a_phone(arrive):
    learner = arrive()
    learner.page.set_viewport_size(SIZES[-1])
    learner.page.add_init_script(
        "const wait = setTimeout;"
        " window.setTimeout = (f, ms, ...a) => wait(f, [400, 600].includes(ms) ? 0 : ms, ...a)"
    )
    return learner


def all_in_view(learner, more=""):
    """The course has so many tables that it is seen only at the tightest sizes."""
    is_course = "#learn" in learner.page.url
    for code in "en", "zh":
        for size in SIZES[1::2] if is_course else SIZES:
            learner.page.set_viewport_size(size)
            assert learner.page.evaluate(HIDDEN, more) == [], (learner.page.url, size, code)
        learner.page.evaluate(SWITCH)


def tap(learner, id):
    """With no scrolling to it, which a click would do."""
    learner.page.locator(f"[data-action$='/{id}']").first.dispatch_event("click")
    learner.wait()


def count_controls(learner):
    """Those on show. A lesson's worked examples, further down its sheet, have their own."""
    learner.page.set_viewport_size(SIZES[-1])
    fold = "document.querySelector('.ddz-pane').getBoundingClientRect().bottom"
    is_shown = f"(each) => !each.closest('.ddz-pane') || each.getBoundingClientRect().top < {fold}"
    return learner.page.evaluate(f"{CONTROLS}.filter({is_shown}).length")


def go_wrong_and_take_a_hint(learner, start):
    all_in_view(learner)
    assert count_controls(learner) <= 6
    if losing := solve(start).losing:
        learner.type(losing[0])
        all_in_view(learner)
        assert count_controls(learner) <= 8
        tap(learner, "undo")
    tap(learner, "hint")
    all_in_view(learner)


def win(learner, start):
    learner.win(start, learner.type)
    expect(learner.page.locator(".ddz-actions .ddz-primary")).to_be_visible()
    all_in_view(learner)


def test_each_lessons_fullest_endgame(arrive):
    learner, walked = on_a_phone(arrive), 0
    for lesson in LESSONS:
        steps = enumerate((step.exercise for step in lesson.steps), start=1)
        starts = {
            n: Position.parse(each.position) for n, each in steps if isinstance(each, Endgame)
        }
        if starts:
            number = max(starts, key=lambda n: sum(starts[n].counts))
            learner.open("learn", f"{lesson.key},{number}")
            go_wrong_and_take_a_hint(learner, starts[number])
            if walked % 3 == 0:  # Their endings are all drawn alike.
                win(learner, starts[number])
            walked += 1
    assert walked > 12
    partner_goes_out = "?2/46KA/?1 unseen=59A last=L:Q"
    win(learner.open("puzzle", partner_goes_out), Position.parse(partner_goes_out))


def test_the_longest_decision_and_a_bid(arrive):
    learner = on_a_phone(arrive)
    for kind in "decide", "bid":
        question = max((each.position for each in shipped(kind)), key=lambda each: len(each.hand))
        all_in_view(learner.open("puzzle", str(question)))
        assert count_controls(learner) <= 6
        tap(learner, "hint" if kind == "decide" else f"answer {solution(question)}")
        if kind == "decide":
            tap(learner, "show")
        all_in_view(learner)


def test_puzzles_in_training_and_in_set_work(arrive):
    learner = on_a_phone(arrive)
    for level in 2, 70:
        learner.open("puzzles", f"ladder,{level}")
        go_wrong_and_take_a_hint(learner, start := ladder()[level - 1].position)
        win(learner, start)
    go_wrong_and_take_a_hint(learner.open("work", "357/358"), Position.parse("357/358"))
    for mode in "", "hidden", "daily", "streak":
        all_in_view(learner.open("puzzles", mode))
        assert count_controls(learner) <= 6


def test_every_other_kind_of_table(arrive):
    learner = on_a_phone(arrive)
    tap(learner.open("puzzle", "777999TTJ/457TAAA222B"), "plan")
    all_in_view(learner)
    tap(learner.open("puzzle", "3557K/4489/6TA"), "explore")
    learner.type("3")
    all_in_view(learner)
    for screen, position, cards in [
        ("puzzle", "3456789TJQKA2/33445566778899TTJJ/2BR ban=bomb kickers=distinct", "3"),
        ("puzzle", "33778999KKA2/?3/?7 unseen=4558TJQQQA", "33"),
        ("analyse", "33445566778899TTJJQQ/5K", "33445566778899TTJJ"),
        *((screen, "3557K/4489/6TA", c) for screen in ("analyse", "help") for c in ("35", "3")),
    ]:
        learner.open(screen, position).type(cards)
        all_in_view(learner)
    all_in_view(learner.open("analyse", str(HARD)), "progress")
    all_in_view(learner.open("analyse"), ".ddz-pick")
    for step, name in [
        ("kickers,3", "Trio"),
        ("counting-cards,1", "Check"),
        ("drill,scoring", "Check"),
        ("drill,beating", "Pass"),
    ]:
        learner.open("learn", step).button(name).first.dispatch_event("click")
        learner.wait()
        all_in_view(learner)


def test_a_game_and_its_review(arrive):
    player = on_a_phone(arrive).open("play", "33")
    all_in_view(player)
    player.tick("Count the unseen cards")
    tap(player, "hint")
    all_in_view(player)
    take_a_turn(player)
    for cards in "3456", "3":
        player.type(cards)
        all_in_view(player)
    for id in "ways", "hint":
        tap(player, id)
        all_in_view(player)
    all_in_view(play_to_the_end(player))
    tap(player, "review")
    expect(player.status).to_contain_text(re.compile("On what you could see|Turn |bid"))
    all_in_view(player)
    player.tick("Show all hands")
    all_in_view(player)


def test_full_hands_can_be_read_and_a_short_one_grows(arrive):
    def widths(position):
        cards = learner.open("puzzle", position).page.locator(
            ".ddz-held .ddz-face, .ddz-hand .ddz-face"
        )
        return cards.evaluate_all("cards => cards.map((each) => each.offsetWidth)")

    learner = on_a_phone(arrive)
    assert min(widths("33445678899TTJJQQKA2/3456789TJQKA22BR/5K")) >= 38
    assert min(widths("3KK2/4AA")) >= 62


def test_cards_lie_in_either_order_and_travel_when_played(regular):
    learner = regular(360, "no-preference").open("puzzle", "33445678899TTJJQQKA2/5K")
    learner.press("Sort high to low")
    first = learner.hand.get_by_role("button").first
    expect(first).to_have_attribute("data-card", re.compile("^2"))
    learner.reload()
    expect(first).to_have_attribute("data-card", re.compile("^2"))
    learner.page.evaluate(
        "() => { window.moved = []; Element.prototype.animate = function () {"
        " if (this.closest('.ddz-played')) moved.push(this.dataset.key[0]) } }"
    )
    learner.play("33")
    learner.page.emulate_media(reduced_motion="reduce")
    learner.play("44")
    assert set(learner.page.evaluate("moved")) == {"3"}


def test_long_names_titles_and_totals_are_not_broken(regular):
    keeper = regular(width=360).open("puzzles", "packs")
    keeper.upload("Upload a pack", "a.csv", b"position,title\n357/358," + b"W" * 200)
    assert not keeper.scrolls_sideways()
    keeper.open("score")
    for number, name in enumerate(
        ["大师兄", "Wolfeschlegelsteinhausen", "Featherstonehaugh"], start=1
    ):
        keeper.page.get_by_label(f"Player {number}").fill(name)
    keeper.press("Start a sheet")
    enter_round(keeper)
    for _ in range(4):
        keeper.press("Bombs: one more")
    keeper.press("Save")
    lines = "each => { const range = new Range(); range.selectNodeContents(each);"
    lines += " return new Set([...range.getClientRects()].map((box) => box.top)).size }"
    words = keeper.page.locator(".ddz-totals :is(b, span), .ddz-rounds :is(thead th, td b)").all()
    assert {each.evaluate(lines) for each in words} == {1} and not keeper.scrolls_sideways()


def test_a_double_tap_on_continue_does_not_answer_the_next_question(arrive):
    learner = on_a_phone(arrive).open("learn", "kickers,3")
    learner.press("Not a play")
    double_tap(learner, "Continue", gap=150)
    learner.sees("Step 4 of")
    expect(learner.page.locator(".ddz-coach:not(.ddz-idle)")).to_have_count(0)
