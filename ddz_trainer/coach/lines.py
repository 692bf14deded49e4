"""How a solved position is played out: the winner briskly, the loser stubbornly."""

from contextlib import suppress

from ddz_trainer.coach.effort import spare_effort
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.reading import (
    Line,
    followed,
    is_partners_trick,
    is_unbeatable,
    plays_left,
    run_out,
)
from ddz_trainer.rules import Move, Play, Position
from ddz_trainer.solver import Solver

# How many positions the look for a shorter win may visit before the natural win will do.
_EFFORT = 60
# One explanation asks about the same refutation several times, and any solver would agree.
_shortest_wins: dict[Position, Play] = {}
_MOST_REMEMBERED = 2048


class _TooLongError(Exception):
    pass


def natural_win(solver: Solver, position: Position) -> Play:
    """The plainest play that wins: the start of a sure run, or else the most natural."""
    if run := run_out(position):
        return run[0]
    return next(play for play in by_instinct(position) if solver.wins(position, play))


def shortest_win(solver: Solver, position: Position) -> Play:
    """The winning play that needs the fewest more plays from its side, against any defence."""
    if len(_shortest_wins) > _MOST_REMEMBERED:
        _shortest_wins.clear()
    if position not in _shortest_wins:
        play = natural_win(solver, position)
        if len(by_instinct(position)) > 1 and not run_out(position):
            with suppress(_TooLongError), spare_effort(solver):
                play = _Race(solver, position).first_play()
        _shortest_wins[position] = play
    return _shortest_wins[position]


class _Race:
    def __init__(self, solver: Solver, start: Position) -> None:
        self.solver, self.start, self.effort = solver, start, _EFFORT
        self.seats = [seat for seat in start.seats if seat.side is start.turn.side]
        self.known: dict[tuple[Position, int], bool] = {}

    def first_play(self) -> Play:
        # Among equally short ways, playing on is clearer than waiting.
        options = list(by_instinct(self.start))
        if not is_partners_trick(self.start):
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


def stubborn_play(position: Position) -> Play:
    """For a side that is lost: the most natural play that does not end matters at once."""
    plays = list(by_instinct(position))
    for play in plays[:4]:
        following = position.after(play)
        if not play.is_pass and is_unbeatable(position, position.turn, play):
            return play
        if following.turn.side is position.turn.side or not run_out(following):
            return play
    return (
        plays[1] if plays[0].is_pass and plays[1:] and not is_partners_trick(position) else plays[0]
    )


def play_out(solver: Solver, position: Position, opening: Line = (), brisk: bool = True) -> Line:
    """The opening moves, continued to the last card. `brisk` has the winner hurry."""
    line, position = list(opening), followed(position, opening)
    winner = solver.winner(position)
    choose = shortest_win if brisk else natural_win
    while not position.winner:
        play = choose(solver, position) if position.turn.side is winner else stubborn_play(position)
        line.append(Move(position.turn, play))
        position = position.after(play)
    return tuple(line)
