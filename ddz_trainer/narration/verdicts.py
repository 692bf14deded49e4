"""The verdict, and the remarks that stand beside the argument."""

from collections.abc import Iterator

from ddz_trainer.coach import facts
from ddz_trainer.narration.voice import Voice, Wording, worded
from ddz_trainer.text import keys_for

_WINS = keys_for("coach.verdict.wins.{}", ("only", "some", "all", "forced"))
_LOSES = keys_for("coach.verdict.loses.{}", ("some", "all", "forced"))
_BETTER = keys_for("coach.better.{}", ("only", "some", "out"))
_LOST_EARLIER = keys_for("coach.lost_earlier.{}.{}", ("play", "pass"), ("named", "secret"))


def verdict(fact: facts.Verdict) -> Wording:
    choices = len(fact.position.legal_plays())
    if choices == 1:
        extent = "forced"
    elif (fact.winners if fact.wins else fact.losers) == choices:
        extent = "all"
    else:
        extent = "only" if fact.wins and fact.losers == choices - 1 else "some"
    return worded(_WINS[extent] if fact.wins else _LOSES[extent], move=fact.move)


def outlook(voice: Voice, fact: facts.Outlook) -> Wording:
    if fact.opening is None:
        return worded("coach.outlook.lost", **voice.cast(fact.position.turn))
    if fact.opening.play.is_pass:
        return worded("coach.outlook.pass")
    key = "coach.outlook.answer" if fact.position.last else "coach.outlook.lead"
    return worded(key, move=fact.opening)


def illegal(fact: facts.Illegal) -> Iterator[Wording]:
    yield worded("coach.illegal.verdict")
    yield worded("coach.illegal.rule", rule=fact.error)
    if fact.nearest:
        key = "coach.illegal.pass" if fact.nearest.play.is_pass else "coach.illegal.nearest"
        yield worded(key, fact.nearest, move=fact.nearest)


def better(voice: Voice, fact: facts.Better) -> Wording:
    key = "only" if fact.is_all and len(fact.moves) == 1 else "some"
    key = "out" if [move.play.cards for move in fact.moves] == [fact.position.hand] else key
    return worded(_BETTER[key], moves=voice.any_of(fact.moves))


def lost_earlier(voice: Voice, fact: facts.LostEarlier) -> Wording:
    how, known = "pass" if fact.move.play.is_pass else "play", "named" if fact.better else "secret"
    fields = {"move": fact.move, "better": fact.better}
    return Wording(_LOST_EARLIER[how, known], fields | voice.cast(fact.move.seat))


def bombs(voice: Voice, fact: facts.Bombs) -> Wording:
    top = max(fact.own[-1], fact.others[-1], key=lambda move: move.play.rank)
    key = "coach.bombs.two" if len(fact.own) + len(fact.others) == 2 else "coach.bombs.many"
    return worded(key, own=voice.all_of(fact.own), others=voice.all_of(fact.others), top=top)
