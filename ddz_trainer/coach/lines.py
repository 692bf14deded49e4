"""How a solved position is played out: the winner briskly, the loser stubbornly."""

from collections.abc import Callable
from contextlib import nullcontext, suppress

from ddz_trainer.coach.budget import Allowance, remembered, spare_effort
from ddz_trainer.coach.holdings import Line, followed, is_unbeatable, plays_left
from ddz_trainer.coach.instinct import by_instinct, tempting_try
from ddz_trainer.coach.runs import run_out, safe_split
from ddz_trainer.rules import PASS, AnyPosition, Move, Play, Position, View
from ddz_trainer.solver import Solver

# How many positions the look for a shorter win may visit before the natural win will do.
_EFFORT = 60
# With more cards than this, a win that is already proved is taken before a more natural one.
_ENDGAME_CARDS = 36
_ENDGAME_NODES, _DEAL_NODES = 1_000_000, 2_000
_HIDDEN_LINE_NODES = 24_000

Chooser = Callable[[Solver, Position], Play]


class _TooLongError(Exception):
    pass


@remembered(1024)
def natural_win(solver: Solver, position: AnyPosition) -> Play:
    """The plainest play that wins: the start of a sure run, or else the most natural."""
    if run := run_out(position):
        return run[0]
    is_endgame = sum(position.counts) <= _ENDGAME_CARDS
    nodes, plays = _ENDGAME_NODES if is_endgame else _DEAL_NODES, list(by_instinct(position))
    while plays:
        for play in plays.copy():
            with Allowance(nodes).spent_by(solver):
                if solver.wins(position, play):
                    return play
                plays.remove(play)
        nodes *= 8
    raise LookupError(position)


@remembered(1024)
def shortest_win(solver: Solver, position: Position) -> Play:
    """The winning play that needs the fewest more plays from its side, against any defence."""
    play = natural_win(solver, position)
    if len(by_instinct(position)) > 1 and not run_out(position):
        with suppress(_TooLongError), spare_effort(solver):
            play = _Race(solver, position).first_play()
    return play


class _Race:
    def __init__(self, solver: Solver, start: Position) -> None:
        self.solver, self.start, self.effort = solver, start, _EFFORT
        self.seats = [seat for seat in start.seats if seat.side is start.turn.side]
        self.known: dict[tuple[Position, int], bool] = {}

    def first_play(self) -> Play:
        # Among equally short ways, playing on is clearer than waiting.
        options = list(by_instinct(self.start))
        if not self.start.is_partners_trick:
            options.sort(key=lambda play: play.is_pass)
        return next(
            play
            for allowed in range(1, 41)
            for play in options
            if self.wins_with(self.start, play, allowed)
        )

    def wins_with(self, position: Position, play: Play, allowed: int) -> bool:
        following = position.after(play)
        allowed -= not play.is_pass
        if min(plays_left(following, seat) for seat in self.seats) > allowed:
            return False
        return self.solver.wins(position, play) and self.wins_within(following, allowed)

    def wins_within(self, position: Position, allowed: int) -> bool:
        if position.winner:
            return True
        if (position, allowed) not in self.known:
            self.effort -= 1
            if self.effort < 0:
                raise _TooLongError
            plays = position.legal_plays()
            if position.turn not in self.seats:
                wins = all(self.wins_within(position.after(play), allowed) for play in plays)
            else:
                run = run_out(position)
                wins = (run is not None and len(run) <= allowed) or any(
                    self.wins_with(position, play, allowed) for play in plays
                )
            self.known[position, allowed] = wins
        return self.known[position, allowed]


def brisk_win(solver: Solver, position: AnyPosition) -> Play:
    """The natural win, except that it never takes over from a partner who is going out."""
    return PASS if lets_partner_run(position) else natural_win(solver, position)


def play_out(
    solver: Solver, position: Position, opening: Line = (), choose: Chooser = brisk_win
) -> Line:
    """The opening moves, continued to the last card. `choose` plays for the winning side."""
    line, position = list(opening), followed(position, opening)
    winner = solver.winner(position)
    while not position.winner:
        solver.check_limits()  # Looking for runs can take long with no question to the solver.
        is_winners = position.turn.side is winner
        play = choose(solver, position) if is_winners else tempting_try(position)
        line.append(Move(position.turn, play))
        position = position.after(play)
    return tuple(line)


def defences(position: AnyPosition) -> list[Play]:
    """The plays that the losing side must be allowed for, the most testing first."""
    if isinstance(position, View):
        return sorted(position.expected_plays(), key=lambda p: (p.is_pass, p.is_bomb, p.rank))
    return list(dict.fromkeys((tempting_try(position), *by_instinct(position))))


def echoing(
    solver: Solver, position: AnyPosition, opening: Line, echo: Line, choose: Chooser | None = None
) -> Line:
    """The winning opening, played out. The losers make their plays of `echo` whenever they can.

    With hidden hands, it stops where the next sure play is too costly to find.
    """
    line, at = list(opening), followed(position, opening)
    side = solver.winner(at)
    wanted = [move for move in echo if move.seat.side is not side and not move.play.is_pass]
    with Allowance(_HIDDEN_LINE_NODES, True).spent_by(solver) if at.is_hidden else nullcontext():
        while not at.winner:
            solver.check_limits()
            if at.turn.side is side and at.knows(at.turn):
                play = (
                    choose(solver, at)
                    if choose and isinstance(at, Position)
                    else brisk_win(solver, at)
                )
            else:
                plays = defences(at) if isinstance(at, View) else [tempting_try(at)]
                allowed = plays if at.is_hidden else at.legal_plays()
                again = (play for seat, play in wanted if seat == at.turn and play in allowed)
                play = next(again, plays[0])
                wanted = [move for move in wanted if move != (at.turn, play)]
            line.append(Move(at.turn, play))
            at = at.after(play)
    return tuple(line)


def lets_partner_run(position: AnyPosition) -> bool:
    """Whether the partner's play cannot be beaten, and the rest of their hand is a run."""
    last = position.last
    if last is None or not position.is_partners_trick or not is_unbeatable(position, *last):
        return False
    return safe_split(position, last.seat) is not None
