"""Hints in three steps: the problem, the idea, the play."""

from ddz_trainer.coach.hints import Clues
from ddz_trainer.narration.telling import idea_of, reasons_of
from ddz_trainer.narration.voice import Sentence, Voice, worded
from ddz_trainer.text.names import shape_name


def hint_sentences(clues: Clues) -> tuple[Sentence, ...]:
    voice, move, point = Voice(clues.position), clues.move, clues.point
    if move is None:
        key = "coach.outlook.unsure" if clues.position.is_hidden else "coach.outlook.lost"
        return (voice.sentence(worded(key)),)
    trap = next(reasons_of(voice, point._replace(better=None)), None) if point else None
    if move.play.cards == clues.position.hand:
        idea = worded("coach.hint.out")
    elif point and point.idea:
        idea = worded("coach.sentence", clause=idea_of(point))
    elif clues.starts_run:
        idea = worded("coach.hint.run")
    else:
        key = "coach.hint.shape_pass" if move.play.is_pass else "coach.hint.shape"
        idea = worded(key, shape=shape_name(move.play.shape))
    last = worded("coach.hint.pass" if move.play.is_pass else "coach.hint.play", move=move)
    return tuple(map(voice.sentence, (trap or worded("coach.hint.no_trap"), idea, last)))
