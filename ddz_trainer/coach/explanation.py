"""Why a play wins or loses: the facts, chosen and put in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from ddz_trainer.coach import facts, harms, merits
from ddz_trainer.coach.cover import cover, main_line, own_turns
from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.facts import Fact
from ddz_trainer.coach.key_card import key_card
from ddz_trainer.coach.lines import play_out
from ddz_trainer.coach.reading import (
    Line,
    followed,
    is_unbeatable,
    partner,
    plays_left,
    run_out,
    safe_split,
)
from ddz_trainer.coach.refutation import punishment, refutation
from ddz_trainer.coach.themes import themes_of
from ddz_trainer.coach.voice import Sentence
from ddz_trainer.coach.wording import MOST_SENTENCES, Wording
from ddz_trainer.rules import (
    PASS,
    Cards,
    IllegalPlayError,
    Move,
    Play,
    Position,
    as_position,
)
from ddz_trainer.solver import Solver


@dataclass(frozen=True)
class Explanation:
    position: Position
    play: Play | None
    """None for cards that make no play."""
    verdict: Literal["wins", "loses", "illegal"]
    facts: tuple[Fact, ...]
    sentences: tuple[Sentence, ...]
    """The verdict, then the reasons."""
    line: tuple[Play, ...] = ()
    """The plays and passes from this one to the end of the game."""
    themes: tuple[str, ...] = ()

    @property
    def wins(self) -> bool:
        return self.verdict == "wins"

    @property
    def is_critical(self) -> bool:
        """Whether the position has both winning and losing plays."""
        verdict = self.facts[0]
        return isinstance(verdict, facts.Verdict) and 0 < verdict.winners < verdict.choices

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        verdict, *reasons = (sentence.text for sentence in self.sentences)
        return " ".join([f"**{verdict}**", *reasons])


def explain(
    position: Position | str,
    play: Play | Cards | str,
    *,
    reveal: bool = True,
    history: Sequence[Position] = (),
    solver: Solver | None = None,
) -> Explanation:
    """Why the play wins, loses or may not be made.

    `reveal=False` keeps the winning play secret, and after a winning play the next one.
    `history`, the earlier positions, lets it say where a lost game was lost.
    Raises `OutOfTimeError` if the position is too large for the solver's time budget.
    """
    position, solver = as_position(position), solver or Solver()
    made = None
    try:
        made = Play.parse(play) if isinstance(play, str) else play
        made = Play.of(made) if isinstance(made, Cards) else made
        position.after(made)
    except IllegalPlayError as fault:
        cards = made.cards if isinstance(made, Play) else Cards.parse(str(play))
        return _illegal(position, made if isinstance(made, Play) else None, cards, fault)
    with solver.limit():
        decision = Decision(solver, position)
        wins = made in decision.winning
        verdict = facts.Verdict(wins, len(decision.winning), len(position.legal_plays()))
        if wins:
            reasons, line = _why_it_wins(decision, made, reveal)
        else:
            reasons, line = _why_it_loses(decision, made, reveal, history)
        themes = themes_of(decision) if reveal else ()
    if len(Wording(position, made).sentences(reasons)) < 2:
        reasons += _rounding_off(position, line)
    stated = (verdict, *reasons)
    plays = (made,) if wins and not reveal else tuple(move.play for move in line)
    sentences = Wording(position, made).sentences(stated)
    return Explanation(
        position, made, "wins" if wins else "loses", stated, sentences, plays, themes
    )


def _rounding_off(position: Position, line: Line) -> list[Fact]:
    """One more thing worth saying, where the cause took a single sentence."""
    seat, after = position.turn, position.after(line[0].play)
    if after.winner:
        return []
    if line[-1].seat == partner(position, seat):
        return [facts.SharedWin()]
    return [facts.Race(plays_left(after, seat), wins=line[-1].seat == seat)]


def _illegal(
    position: Position, play: Play | None, cards: Cards, fault: IllegalPlayError
) -> Explanation:
    stated: tuple[Fact, ...] = (facts.Illegal(fault.rule, str(fault)),)
    if legal := position.legal_plays():
        options = [other for other in legal if not other.is_pass] or legal
        stated += (facts.Nearest(min(options, key=lambda other: _distance(other.cards, cards))),)
    return Explanation(position, play, "illegal", stated, Wording(position, play).sentences(stated))


def _distance(some: Cards, others: Cards) -> tuple[int, int]:
    return len(some - others) + len(others - some), abs(sum(some) - sum(others))


def _why_it_wins(decision: Decision, play: Play, reveal: bool) -> tuple[list[Fact], Line]:
    solver, position, seat = decision.solver, decision.position, decision.seat
    after = position.after(play)
    if after.winner:
        return [facts.GoesOut()], (Move(seat, play),)
    holds = not play.is_pass and is_unbeatable(position, seat, play)
    if holds and (run := safe_split(after, seat)):
        passes = [Move(s, PASS) for s in (*position.seats[seat + 1 :], *position.seats[:seat])]
        line = (Move(seat, play), *(m for part in run for m in (*passes, Move(seat, part))))
        return [facts.Holds(), facts.RunsOut(run if reveal else ())], line
    opening = own_turns(solver, position, play)
    is_settled = after.turn.side is seat.side and not opening[1].play.is_pass and run_out(after)
    defences = None if is_settled else cover(solver, position, opening)
    line = play_out(solver, position, main_line(defences) if defences else opening)
    found = merits.merits(decision, play, line)
    ending = [defences] if defences and reveal else []
    # A run that the defences already spell out need not be told twice, or before its time.
    if not reveal or (defences and any(branch.run for branch in defences.branches)):
        found = (fact for fact in found if not isinstance(fact, facts.ReadyToRun))
    room = min(2, MOST_SENTENCES - len(Wording(position, play).sentences(ending)))
    causes = list(islice(found, room))
    if len(causes) + len(ending) < 2 and (key := key_card(solver, position, line)):
        causes.append(key)
    return sorted([*causes, *ending], key=lambda fact: isinstance(fact, facts.Tempting)), line


def _why_it_loses(
    decision: Decision, play: Play, reveal: bool, history: Sequence[Position]
) -> tuple[list[Fact], Line]:
    solver, position, seat = decision.solver, decision.position, decision.seat
    reply = refutation(solver, position, play)
    punished = punishment(solver, position, play, reply)
    opening = (Move(seat, play), *reply)
    is_open = not isinstance(punished, facts.LetsOut | facts.Overruns)
    if isinstance(punished, facts.LeftOnLead):
        opening = opening[:-1]
    if isinstance(punished, facts.LetsOut):
        opening = _way_out(position, play, punished.move)
    at = followed(position, opening)
    has_choice = is_open and at.turn.side is seat.side and len(at.legal_plays()) > 1
    tries = cover(solver, position, opening) if has_choice else None
    line = play_out(solver, position, main_line(tries) if tries else opening)

    sidelines = [move for branch in tries.branches for move in branch.answer] if tries else []
    harm = harms.harm(decision, play, (*line[:-1], *sidelines, line[-1]))
    if not reveal:
        harm = _discreet(harm, decision.winning)
    if isinstance(harm, facts.Opens) and isinstance(punished, facts.Sheds):
        harm = None  # That names the same top card.
    reasons = [fact for fact in (harm, punished) if fact]
    after, friend = position.after(play), partner(position, seat)
    if after.turn == friend and after.last and after.legal_plays()[1:]:
        reasons.append(facts.PartnerCannotHelp())
    closing = _closing(decision, reveal, history)
    room = MOST_SENTENCES - len(reasons) - len(closing)
    is_told_out = tries and all(branch.run or branch.comeback for branch in tries.branches)
    if tries and is_told_out and Wording(position, play).is_short(tries, room):
        reasons.append(tries)
    elif room > 0 and is_open:
        said = Wording(position, play).sentences(reasons)
        named = tuple(Move(seat, Play.of(cards)) for each in said for seat, cards in each.mentions)
        further = None if friend is not None else harms.weakness(position, play)
        if further is None or isinstance(further, facts.Outnumbered):
            key = key_card(solver, position, line)
            further = key or harms.controls(position, line, named) or further
        reasons += filter(None, [further])
    elif len(reasons) + len(closing) < 2 and not isinstance(punished, facts.LetsOut):
        reasons += filter(None, [key_card(solver, position, line)])
    return [*reasons, *closing], line


def _discreet(harm: Fact | None, winning: tuple[Play, ...]) -> Fact | None:
    """The harm, less whatever would name the winning play."""
    if isinstance(harm, facts.BreaksUp) and (whole := harm.whole):
        return replace(harm, whole=None) if any(whole.cards in p.cards for p in winning) else harm
    if isinstance(harm, facts.Cashes):
        return replace(harm, line=())
    return None if isinstance(harm, facts.KeepsDeadCard) else harm


def _way_out(position: Position, play: Play, out: Move) -> Line:
    line, at = [Move(position.turn, play)], position.after(play)
    while at.turn != out.seat:
        line.append(Move(at.turn, at.legal_plays()[-1]))
        at = at.after(line[-1].play)
    return (*line, out)


def _closing(decision: Decision, reveal: bool, history: Sequence[Position]) -> list[Fact]:
    """What would have won: here, or else where the win was let go."""
    if decision.winning:
        complete = len(decision.winning) <= 3
        best = decision.winning if complete else decision.winning[:1]
        return [facts.Better(best, complete)] if reveal else []
    side, solver = decision.seat.side, decision.solver
    later = decision.position
    for earlier in reversed([each for each in history if each != decision.position]):
        if solver.winner(earlier) is side:
            # The history may skip turns, so the play is told by what left the hand.
            seat = earlier.turn
            turning = Decision(solver, earlier)
            gone = earlier.hand - later.hands[seat]
            play = next((play for play in turning.losing if play.cards == gone), None)
            if play is None or seat.side is not side:
                break
            better = turning.winning[0] if reveal else None
            return [facts.LostEarlier(earlier, Move(seat, play), better)]
        later = earlier
    return []
