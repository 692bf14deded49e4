"""That an explanation, a plan or a comment is about what was asked, and its line is sound."""

from ddz_trainer.coach import facts
from ddz_trainer.coach.ideas import Idea
from tests.coach.checker.checks import proves_whole
from tests.coach.checker.looking import follow
from tests.coach.checker.searching import assert_keeps_win, assert_sound_line, winner


@proves_whole
def the_verdict_comes_first_and_is_the_accounts(told):
    if account := told.account:
        first = told.said[0].fact
        assert isinstance(first, facts.Verdict | facts.Outlook | facts.Illegal)
        assert first.position == told.position
        if isinstance(first, facts.Illegal):
            assert (account.verdict, account.line) == ("illegal", ())
        else:
            assert account.verdict == ("wins" if first.wins else "loses")
        if isinstance(first, facts.Verdict):
            assert first.move.play == account.play and account.play.cards == told.offer


@proves_whole
def the_line_is_sound(told):
    account = told.account
    if account is None or account.verdict == "illegal":
        return
    assert account.play in (None, account.line[0].play)
    assert all(fact.line == account.line for fact in told.facts(facts.MainLine))
    if account.is_brief or (account.wins and not told.reveal):
        assert_keeps_win(told.position, account.line, winner(told.position.after(account.play)))
    else:
        assert_sound_line(told.position, account.line)
        assert account.wins == (account.line[-1].seat.side is told.position.turn.side)


@proves_whole
def a_comment_is_about_its_move(told):
    if told.comment_on:
        at, move = told.comment_on
        for fact in told.facts(Idea):
            assert fact.position == at and move in (fact.move, fact.rival)
        for fact in told.facts(facts.Run):
            assert fact.position == follow(at, [move])
