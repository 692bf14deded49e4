"""The verdict, and the remarks that stand beside the argument."""

from collections.abc import Iterator

from ddz_trainer.coach import facts
from ddz_trainer.narration.voice import Voice, Wording, worded


def verdict(fact: facts.Verdict) -> Wording:
    choices = len(fact.position.legal_plays())
    if choices == 1:
        extent = "forced"
    elif (fact.winners if fact.wins else fact.losers) == choices:
        extent = "all"
    else:
        extent = "only" if fact.wins and fact.losers == choices - 1 else "some"
    return worded(f"verdict.{'wins' if fact.wins else 'loses'}.{extent}", move=fact.move)


def outlook(voice: Voice, fact: facts.Outlook) -> Wording:
    if fact.opening is None:
        return worded("outlook.lost", **voice.cast(fact.position.turn))
    if fact.opening.play.is_pass:
        return worded("outlook.pass")
    return worded(f"outlook.{'answer' if fact.position.last else 'lead'}", move=fact.opening)


def illegal(fact: facts.Illegal) -> Iterator[Wording]:
    yield worded("illegal.verdict")
    yield worded("illegal.rule", rule=fact.error)
    if fact.nearest:
        key = "pass" if fact.nearest.play.is_pass else "nearest"
        yield worded(f"illegal.{key}", fact.nearest, move=fact.nearest)


def better(voice: Voice, fact: facts.Better) -> Wording:
    key = "only" if fact.is_all and len(fact.moves) == 1 else "some"
    key = "out" if [move.play.cards for move in fact.moves] == [fact.position.hand] else key
    return worded(f"better.{key}", moves=voice.any_of(fact.moves))


def lost_earlier(voice: Voice, fact: facts.LostEarlier) -> Wording:
    how, known = "pass" if fact.move.play.is_pass else "play", "named" if fact.better else "secret"
    fields = {"move": fact.move, "better": fact.better}
    return Wording(f"lost_earlier.{how}.{known}", fields | voice.cast(fact.move.seat))


def bombs(voice: Voice, fact: facts.Bombs) -> Wording:
    top = max(fact.own[-1], fact.others[-1], key=lambda move: move.play.rank)
    key = "two" if len(fact.own) + len(fact.others) == 2 else "many"
    return worded(
        f"bombs.{key}", own=voice.all_of(fact.own), others=voice.all_of(fact.others), top=top
    )
