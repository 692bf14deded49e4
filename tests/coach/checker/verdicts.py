"""The verdict, and the remarks beside it."""

from ddz_trainer.coach import facts
from ddz_trainer.rules import PASS
from tests.coach.checker.checks import proves, proves_words
from tests.coach.checker.looking import (
    assert_run,
    beaters,
    fewest,
    follow,
    held,
    layouts,
    less,
    steps,
)
from tests.coach.checker.searching import winner, winning_plays, wins


@proves(facts.Verdict)
def verdict(fact):
    position, winning = fact.position, winning_plays(fact.position)
    assert fact.wins == (winner(follow(position, [fact.move])) is position.turn.side)
    assert fact.winners <= len(winning)
    assert fact.losers <= len(position.legal_plays()) - len(winning)


@proves_words(r"^Only ")
def nothing_else_wins(told):
    assert winning_plays(told.position) == {told.play}


@proves_words("every other choice")
def every_choice_wins(told):
    assert winning_plays(told.position) == set(told.position.legal_plays())


@proves_words("already lost|Every choice loses|No play is sure")
def nothing_wins(told):
    assert not winning_plays(told.position)


@proves_words("empties your hand")
def it_goes_out(told):
    play = told.point.better.play if told.point else told.play
    assert play.cards == told.position.hand


@proves_words("however the cards lie")
def it_loses_in_every_layout(told):
    assert not any(wins(layout, told.play) for layout in layouts(told.position))


@proves(facts.Outlook)
def outlook(fact):
    side = fact.position.turn.side
    assert fact.wins == (winner(fact.position) is side)
    assert not fact.opening or winner(follow(fact.position, [fact.opening])) is side


@proves(facts.Illegal)
def illegal(fact):
    assert fact.rule == fact.error.rule
    follow(fact.position, [fact.nearest])


@proves_words("nothing in your hand beats")
def nothing_in_hand_beats(told):
    assert told.position.legal_plays() == (PASS,)


@proves(facts.LostEarlier)
def lost_earlier(fact):
    position = fact.position
    assert winner(position) is position.turn.side is not winner(follow(position, [fact.move]))
    if fact.better:
        assert fact.better.seat == position.turn and wins(position, fact.better.play)


@proves(facts.Threat)
def threat(fact):
    seat = fact.run[0].seat
    assert seat.side is not fact.position.turn.side
    assert_run(fact.position, seat, fact.run)


@proves(facts.Bombs)
def bombs(fact):
    assert fact.higher.play.beats(fact.lower.play)
    for move in fact.higher, fact.lower:
        seats = (seat for seat in fact.position.seats if seat.side is move.seat.side)
        own = [play for seat in seats for play in held(fact.position, seat)]
        assert move.play.is_bomb and move.play in own and not any(p.beats(move.play) for p in own)


@proves(facts.Loose)
def loose(fact):
    position, seat = fact.position, fact.cards[0].seat
    hand, variation = position.hands[seat], position.variation
    assert seat.side is not position.turn.side and all(beaters(position, *m) for m in fact.cards)
    assert fewest(less(hand, fact.cards), variation) + len(fact.cards) == fewest(hand, variation)
    assert not any(at.last and move in fact.cards for at, move in steps(position, fact.line))
