"""Words for a cover: each group of tries, and what meets it."""

from ddz_trainer.coach.facts import Branch, Cover
from ddz_trainer.coach.reading import Line, followed, partner, standing
from ddz_trainer.coach.voice import Plays, Sentence, Voice
from ddz_trainer.rules import Move
from ddz_trainer.text import say
from ddz_trainer.text.names import number

_MOST_NAMED = 3


def branch_sentences(voice: Voice, cover: Cover) -> list[Sentence]:
    """A sentence for each branch, with every try named."""
    return [
        _branch(voice, cover, branch, _named(voice, cover, branch)) for branch in _ordered(cover)
    ]


def cover_sentences(voice: Voice, cover: Cover, most: int) -> list[Sentence] | None:
    """The whole cover in so many short sentences, if that can be done."""
    branches = _ordered(cover)
    playing = [branch for branch in branches if standing(branch.tries[0])]
    wide = [branch for branch in playing if len(_plays_tried(branch)) > _MOST_NAMED]
    if len(branches) > most or len(wide) > 1 or _is_tangled(cover):
        return None
    sentences = []
    for branch in branches:
        tries: object = _named(voice, cover, branch)
        if branch in wide:
            is_lead = followed(voice.position, cover.opening).last is None
            tries = say(f"coach.tries.{'else' if playing[1:] else 'lead' if is_lead else 'reply'}")
        sentences.append(_branch(voice, cover, branch, tries))
    return sentences


def cover_summary(voice: Voice, cover: Cover) -> list[Sentence]:
    """That every defence is met, and how the main one is."""
    main = cover.branches[0]
    count = sum(len(branch.tries) for branch in cover.branches)
    example = _branch(voice, cover, main, _in_full(voice, main.tries[0]))
    return [voice.sentence("cover.all_met", count=number(count)), example]


def _ordered(cover: Cover) -> list[Branch]:
    """Named plays first, then a wide group, which may be "anything else", then the pass."""
    return sorted(
        cover.branches,
        key=lambda branch: (
            standing(branch.tries[0]) is None,
            len(_plays_tried(branch)) > _MOST_NAMED,
            [move.play.cards.packed for move in _plays_tried(branch)],
        ),
    )


def _plays_tried(branch: Branch) -> tuple[Move, ...]:
    tried = {move for line in branch.tries if (move := standing(line))}
    return tuple(sorted(tried, key=lambda m: (m.seat, len(m.play.cards), m.play.cards.packed)))


def _is_tangled(cover: Cover) -> bool:
    """Whether the answer to some play depends on what the other peasant played before it."""
    tried = [move for branch in cover.branches for move in _plays_tried(branch)]
    return len(tried) > len(set(tried))


def _is_ours(voice: Voice, branch: Branch) -> bool:
    return branch.answer[0].seat.side is voice.seat.side


def _named(voice: Voice, cover: Cover, branch: Branch) -> object:
    if not _is_tangled(cover) or not standing(branch.tries[0]):
        return Plays(voice, _plays_tried(branch))
    return _Alternatives(tuple(_in_full(voice, line) for line in branch.tries))


def _in_full(voice: Voice, line: Line) -> Plays:
    return Plays(voice, tuple(move for move in line if not move.play.is_pass), "after")


class _Alternatives(tuple[Plays, ...]):
    def __format__(self, article: str) -> str:
        return say("coach.tries.between").join(format(plays, article) for plays in self)


def _branch(voice: Voice, cover: Cover, branch: Branch, tries: object) -> Sentence:
    move, is_ours = standing(branch.answer), _is_ours(voice, branch)
    run, outcome = branch.run, "holds" if branch.holds else "plain"
    if branch.comeback:
        seat, run = branch.comeback
        move = Move(seat, run[0])
    if move is None:
        outcome = "stuck" if branch.is_forced else "pass"
    elif run:
        outcome = ("back_" if branch.comeback else "") + ("run" if run[1:] else "out")
    actor = "them" if not is_ours else voice.role(move.seat) if move else "you"
    fields: dict[str, object] = {}
    if move:
        fields = {"answer": move, "rest": voice.plays(move.seat, run[1:], "then")}
    if standing(branch.tries[0]):
        case = "played"
        fields["tries"] = _Text(tries) if isinstance(tries, str) else tries
    else:
        case = "forced" if is_ours and len(cover.branches) == 1 else "passed"
    if (actor, case) == ("you", "passed") and partner(voice.position, voice.seat):
        case = "landlord_passed"
    return voice.sentence(f"cover.{actor}.{case}.{outcome}", **fields)


class _Text(str):
    """Words that take the place of cards, and so ignore an article."""

    __slots__ = ()

    def __format__(self, article: str) -> str:
        return str(self)
