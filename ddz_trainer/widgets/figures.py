"""What a widget or a lesson's cell shows where there is no kernel. None gives an answer away."""

from contextlib import suppress
from dataclasses import replace

from ddz_trainer.course.asking import Ask
from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import (
    ChoiceExercise,
    MakeBid,
    Name,
    WhoCanBeat,
    WhoIsLandlord,
    WhoWins,
)
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Endgame, Payout, Practise, Rules, Show, Why
from ddz_trainer.drawing import Row
from ddz_trainer.drawing.figure import Figure
from ddz_trainer.game import Game
from ddz_trainer.narration import explain
from ddz_trainer.narration.themes import theme_idea, theme_title
from ddz_trainer.rules import LETTERS, Cards, IllegalPlayError, Play, Position
from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.table.card_table import CardTable

_SECTIONS = ("learn", "puzzles", "analyse", "play", "score", "rules")
_TILES = keys_for("app.tile.{}.{}", _SECTIONS, ("title", "about"))


def of_section(name: str) -> Figure:
    lines = [say(_TILES[name, "about"]), say("app.needs_kernel")]
    return Figure(say(_TILES[name, "title"]), [Row("", "TJQKA2BR")], lines)


def of_table(table: CardTable) -> Figure:
    rows, last = table.position.rows(), say("app.needs_kernel")
    if table.speaker:
        told = table.speaker.told()
        return Figure(told.idea, rows, [replace(told, idea="").brief, last])
    headline, reasons, _ = table.said()
    return Figure(str(headline), rows, [*([reasons] if isinstance(reasons, str) else []), last])


def of_game_table(game: Game, learner: int) -> Figure:
    if game.is_over:
        return game.figure()
    rows = [Row(say("table.your_hand"), str(game.hand(learner)))]
    if game.landlord is not None and game.position.last:
        rows.insert(0, Row(say("table.to_beat"), game.position.last.play.letters))
    return Figure(say("game.title"), rows, [say("game.about"), say("app.needs_kernel")])


def of_block(block: Exercise | Show | Why | Practise | Rules) -> Figure:
    match block:
        case Show():
            return Figure("", [_shown(cards, block.captions) for cards in block.rows])
        case Why():
            told = (explain(block.position, play).telling for play in block.plays)
            return Figure("", block.position.rows(), [line for each in told for line in each.lines])
        case Practise():
            ideas = [
                say("learn.theme_idea", title=theme_title(key), idea=theme_idea(key))
                for key in block.themes
            ]
            return Figure(
                say("learn.practise"), lines=[*ideas, *block.packs, say("app.needs_kernel")]
            )
        case Rules():
            return of_section("rules")._replace(rows=[Row("", LETTERS)])
    lines = [*_facts(block), block.tip]
    if isinstance(block, ChoiceExercise):
        lines.append(say("learn.options", options=" · ".join(block.options.values())))
    return Figure(block.task, _cards(block), [line for line in lines if line])


def _shown(cards: Cards, is_named: bool) -> Row:
    with suppress(IllegalPlayError):
        play = Play.of(cards)
        return Row(play.caption if is_named else "", play.letters)
    return Row("", str(cards))


def _cards(exercise: Exercise) -> list[Row]:
    def row(caption: str, text: str) -> Row:
        return Row(caption, str(Cards.parse(text)))

    hand = say("table.your_hand")
    match exercise:
        case Endgame() | WhoCanBeat():
            return Position.parse(exercise.position).rows()
        case Ask():
            return exercise.question.rows()
        case WhoWins():
            start = Position.parse(exercise.position)
            played = Row(say("learn.went_out", seat=start.title(start.turn)), str(start.hand))
            return [*start.rows()[:-1], played]
        case Order():
            return [Row("", exercise.letters)]
        case Name():
            return [_shown(Cards.parse(exercise.cards), is_named=False)]
        case Beat():
            beaten = Row(say("table.to_beat"), Play.parse(exercise.play).letters)
            return [beaten, row(hand, exercise.hand)]
        case StillOut():
            return [row(say("learn.played"), exercise.played), row(hand, exercise.hand)]
        case Build() | Split() | MakeBid() if exercise.hand:
            return [row(hand, exercise.hand)]
    return []


def _facts(exercise: Exercise) -> list[str]:
    if isinstance(exercise, MakeBid | WhoIsLandlord):
        return [
            say("game.said", player=say("exercises.player", number=by + 1), bid=bid)
            for by, bid in exercise.auction.spoken
        ]
    return exercise.story if isinstance(exercise, Payout) else []
