"""A question at the table: what to play or bid, what is out, or what a pass suggests."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ddz_trainer.coach.questions import solution
from ddz_trainer.drawing import dress
from ddz_trainer.narration import questions as words
from ddz_trainer.rules import SEATS, Cards, Play, RulesError, Seat, View, as_play
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.rules.cards import HAND_SIZE
from ddz_trainer.rules.questions import BestBid, BestPlay, Counting, Holds, InPlay
from ddz_trainer.solver import Solver
from ddz_trainer.text import Message, keys_for, say, sentences
from ddz_trainer.text.languages import Worded
from ddz_trainer.training.answering import Answering
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.table import felt
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.meters import hinted
from ddz_trainer.ui.table.past import known_view, rounds_view
from ddz_trainer.ui.table.puzzle_table import Extras
from ddz_trainer.ui.table.scene import Faces, Scene, faces_for

_FIRST_PACE, _PLAY_PACE, _PASS_PACE = 1.6, 1.0, 0.4
_READING_PLAYS = 9
_PLAYERS = keys_for("game.player.{}", PLAYERS)


class QuestionTable(CardTable):
    """Counting starts from the first lead, and a reading from a few plays back."""

    def __init__(
        self, answering: Answering, solver: Solver, extras: Callable[[], Extras] = Extras
    ) -> None:
        super().__init__(solver)
        self.answering, self.question, self._extras = answering, answering.start, extras
        self.has_hand, self._first = isinstance(self.question, BestPlay), 0
        self._said = Worded(self._say)
        if isinstance(question := self.question, InPlay):
            self.plays = list(question.past.plays)
            self.scenes = _scenes_of(question)
            self.step = self._first = _first_step(question)

    @property
    def _is_watching(self) -> bool:
        return self.step < len(self.plays)

    def timer(self) -> Timer | None:
        if not self._is_watching:
            return None
        pace = _PASS_PACE if self.plays[self.step - 1].is_pass else _PLAY_PACE
        pace = _FIRST_PACE if self.step == self._first else pace
        return Timer(pace, self._watch, self.step)

    def _watch(self) -> None:
        self.step += 1

    def _do(self, change: Callable[[], object]) -> None:
        change()
        self._said, self.refusal = Worded(self._say), None
        if self.has_hand and self.answering.is_won:
            self.hand.clear()

    def _watch_again(self) -> None:
        """Only the order of a reading's plays is shown again, and that is no help."""
        if isinstance(self.question, Counting) and not self.answering.is_won:
            self._do(self.answering.hint)
        self.step = self._first

    def _show(self) -> None:
        self._do(partial(self.answering.show, solution(self.question)))

    def _try_again(self) -> None:
        self._do(self.answering.retry)
        self.hand.clear()

    @property
    def can_play(self) -> bool:
        return self.has_hand and not self.answering.is_won

    def play(self, offer: Play | str) -> None:
        try:
            self.position.after(play := as_play(offer))
        except RulesError as error:
            self.refusal = error if offer else Message("table.select_first")
        else:
            self._do(partial(self.answering.give, str(play)))

    def notice_selection(self) -> None:
        super().notice_selection()
        if self.answering.mistake:
            self._do(self.answering.retry)

    def is_won(self) -> bool:
        return self.answering.is_won and not self.answering.is_shown

    def said(self) -> Said:
        return Said(self.task(), mood="idle") if self._is_watching else self._said()

    def _say(self) -> Said:
        answering, question = self.answering, self.question
        if answering.is_won:
            tried = [answering.in_game, *answering.wrong][-1]
            told = words.on_right(question, answering.answer, tried)
            headline = sentences([self.is_won() and say("learn.right"), told.headline])
            mood = "wins" if self.is_won() else "shown"
            return hinted(told._replace(headline=headline), mood, words.figures_name(question))
        if answering.mistake:
            told = words.on_wrong(question, answering.mistake)
            return hinted(told, "loses", words.figures_name(question))
        if isinstance(question, BestPlay) and "hint" in answering.helps:
            return Said(say("table.hint"), words.hint_for(question))
        return Said(words.task_of(question), mood="idle")

    def task(self) -> Child:
        if self._is_watching:
            is_count = isinstance(self.question, Counting)
            return say("questions.task.watch_high" if is_count else "questions.task.watch_passes")
        again = button(
            "watch", icon("rotate-ccw"), self._watch_again, aria_label=say("questions.watch")
        )
        task = el("span", words.task_of(self.question))
        return not self.answering.is_won and [task, self._first < len(self.plays) and again]

    @property
    def shown(self) -> Scene:
        if self.has_hand and self.answering.is_won:
            return _without_guesses(self.scene.after(Play.parse(self.answering.answer)))
        return self.scene

    def _lit_among(self, faces: Faces) -> Faces:
        cards = words.deciding_cards(self.question) if self.answering.is_won else Cards()
        return faces_for(cards, faces)

    def felt(self, hides_others: bool = False, top: Child = None) -> Child:
        question = self.question
        if isinstance(question, BestBid):
            return self._bidding_view(question)
        scene, is_secret = self.shown, isinstance(question, Counting) and not self.answering.is_won
        assert isinstance(scene.position, View)
        top = el("div") if is_secret else known_view(scene)
        hand, lit = self.can_play and self.hand.view(), self._lit_among(scene.hands[self.seat])
        return felt.felt(scene, self.seat, hand, lit, top=top)

    def _bidding_view(self, question: BestBid) -> Node:
        own, faces = question.auction.turn, dress(str(question.hand))
        assert own is not None
        said = {(place - own) % len(PLAYERS): bid for place, bid in question.auction.spoken}

        def parts(player: int) -> tuple[Node, Child, Node]:
            name, cards = say(_PLAYERS[player]), felt.backs(HAND_SIZE, say(_PLAYERS[player]))
            if not player:
                cards = felt.fan(faces, felt.spoken(faces), self._lit_among(faces), is_hand=True)
            plate = felt.name_plate(name, HAND_SIZE, not player)
            return plate, cards, felt.bubble(said.get(player, ""))

        return felt.seats_view(None, [parts(2), parts(1)], parts(0))

    def actions(self) -> Child:
        answering = self.answering
        show = button("show", say("table.show_me"), self._show)
        if self._is_watching:
            return None
        if answering.is_won:
            return self._extras().onward
        if answering.mistake:
            return [show, button("undo", say("table.try_again"), self._try_again, "primary")]
        if not self.has_hand:
            return el(f"div.options.answers.{'numbers' * self._has_numbers}", self._options())
        label = icon("lightbulb"), say("table.hint")
        hint = button("hint", label, partial(self._do, answering.hint))
        return [show if answering.helps else hint, self.play_buttons()]

    @property
    def _has_numbers(self) -> bool:
        return all(map(str.isdecimal, self.question.options))

    def _options(self) -> Child:
        return [
            button(
                f"answer {answer}",
                words.label_of(self.question, answer),
                partial(self._do, partial(self.answering.give, answer)),
                enabled=answer not in self.answering.wrong,
            )
            for answer in self.question.options
        ]

    def log(self) -> Node:
        """For a count, it is kept from sight until an answer has been given."""
        question, answering = self.question, self.answering
        is_secret = isinstance(question, Counting) and not (answering.is_won or answering.wrong)
        if not isinstance(question, InPlay):
            return el("div")
        if is_secret or self._is_watching:
            at, play = self.scenes[self.step - 1].position, self.plays[self.step - 1 :][:1]
            heard = self.step > 0 and felt.narrated(at, play[0])
            return el("div.aside", el("p.unseen", heard, role="log"), data_key="heard")
        return rounds_view(question.past, self.seat)

    def sheet(self) -> Child:
        answering, extras, own = self.answering, self._extras(), None
        if answering.in_game and answering.is_won:
            answer = words.label_of(self.question, answering.in_game)
            own = quiet(say("questions.in_game", answer=answer))
        return [self.panel(own, extras.ending), extras.below]


def _scenes_of(question: InPlay) -> list[Scene]:
    """From the first lead, as the question's seat saw them."""
    view, hands = question.view, [Cards()] * len(SEATS)
    for seat, play in question.past.moves:
        hands[seat] += play.cards
    start = replace(
        view,
        hand=view.hand + hands[view.seat],
        counts=tuple(count + len(gone) for count, gone in zip(view.counts, hands, strict=True)),
        unseen=sum((hands[seat] for seat in view.others), view.unseen),
        turn=Seat.L,
        last=None,
        landlords=question.past.kitty if view.seat else Cards(),
        history=None,
    )
    scenes = [Scene.of(start)]
    for play in question.past.plays:
        scenes.append(_without_guesses(scenes[-1].after(play)))
    return scenes


def _without_guesses(scene: Scene) -> Scene:
    """A sure win takes a partner's pass to rule hands out. Here it rules out nothing."""
    assert isinstance(scene.position, View)
    return replace(scene, position=replace(scene.position, excluded=frozenset()))


def _first_step(question: InPlay) -> int:
    last = len(question.past.plays)
    if isinstance(question, Holds):
        return max(last - _READING_PLAYS, 0)
    return 0 if isinstance(question, Counting) else last
