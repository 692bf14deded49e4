"""The verdict, and the remarks beside it."""

from ddz_trainer.coach import facts
from ddz_trainer.rules import PASS, IllegalPlayError, Move, Play
from tests.coach.checker.checks import proves, proves_whole, proves_words
from tests.coach.checker.looking import follow, held, holds
from tests.coach.checker.searching import winner, winning_plays, wins


@proves(facts.Verdict)
def verdict(fact):
    position, winning = fact.position, winning_plays(fact.position)
    assert fact.wins == (winner(follow(position, [fact.move])) is position.turn.side)
    assert fact.winners <= len(winning)
    assert fact.losers <= len(position.legal_plays()) - len(winning)


@proves_words(facts.Verdict, "nothing else does")
def nothing_else_wins(fact):
    assert winning_plays(fact.position) == {fact.move.play}


@proves_words(facts.Verdict, "every other choice")
def every_choice_wins(fact):
    assert winning_plays(fact.position) == set(fact.position.legal_plays())


@proves_words(facts.Verdict, "already lost")
def already_lost(fact):
    assert not winning_plays(fact.position)


@proves_words(facts.Verdict, "only choice|no other choice")
def no_other_choice(fact):
    assert fact.position.legal_plays() == (fact.move.play,)


@proves(facts.Outlook)
def outlook(fact):
    side = fact.position.turn.side
    assert fact.wins == (winner(fact.position) is side) == (fact.opening is not None)
    assert not fact.wins or winner(follow(fact.position, [fact.opening])) is side


@proves(facts.Illegal)
def illegal(fact):
    assert fact.rule == fact.error.rule
    follow(fact.position, [fact.nearest])


@proves_words(facts.Illegal, "nothing in your hand beats")
def nothing_in_hand_beats(fact):
    assert fact.position.legal_plays() == (PASS,)


@proves_whole
def the_offer_breaks_the_rule_and_no_play_is_nearer(told):
    def distance(play):
        return len(play.cards - told.offer) + len(told.offer - play.cards)

    for fact in told.facts(facts.Illegal):
        assert fact.rule == _rule_broken(fact.position, told.offer)
        plays = [play for play in fact.position.legal_plays() if play != PASS] or [PASS]
        assert fact.nearest.play in plays
        assert distance(fact.nearest.play) == min(map(distance, plays))


def _rule_broken(position, cards):
    try:
        position.after(Play.of(cards))
    except IllegalPlayError as error:
        return error.rule
    return None


@proves(facts.Better)
def better(fact):
    winning = {Move(fact.position.turn, play) for play in winning_plays(fact.position)}
    assert fact.moves and set(fact.moves) <= winning
    assert not fact.is_all or set(fact.moves) == winning


@proves_words(facts.Better, "^only")
def only_these_would_win(fact):
    assert {move.play for move in fact.moves} == winning_plays(fact.position)


@proves_words(facts.Better, "empty your hand")
def would_win_at_once(fact):
    assert all(move.play.cards == fact.position.hand for move in fact.moves)


@proves(facts.LostEarlier)
def lost_earlier(fact):
    position = fact.position
    assert winner(position) is position.turn.side is not winner(follow(position, [fact.move]))
    if fact.better:
        assert fact.better.seat == position.turn and wins(position, fact.better.play)


@proves_whole
def the_earlier_mistake_was_made_and_never_undone(told):
    game, side = [*told.game, told.position], told.position.turn.side
    for fact in told.facts(facts.LostEarlier):
        assert fact.position in told.game and fact.move.seat.side is side
        since = game[game.index(fact.position) + 1 :]
        assert follow(fact.position, [fact.move]) == since[0]
        assert all(winner(position) is not side for position in since)


@proves(facts.Bombs)
def bombs(fact):
    position = fact.position
    every = [Move(s, play) for s in position.seats for play in held(position, s) if play.is_bomb]
    every.sort(key=lambda move: move.play.rank)
    assert list(fact.own) == [move for move in every if move.seat.side is position.turn.side]
    assert list(fact.others) == [move for move in every if move not in fact.own]


@proves(facts.Tie)
def tie(fact):
    position, move, equal = fact.position, fact.move, fact.equal
    assert move.seat.side is not equal.seat.side
    assert (holds(position, move) or move == position.last) and holds(position, equal)
    assert (move.play.kind, move.play.rank) == (equal.play.kind, equal.play.rank)
