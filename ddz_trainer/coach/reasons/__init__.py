"""Why one play is better than another with hidden hands: a fact about what the seat can see.

The judge says which play is better. A reason only says how the two differ, where that difference
is what a player would take for the point. Each kind's docstring is its exact claim.
"""

from ddz_trainer.coach.reasons import endings, shape, tricks
from ddz_trainer.coach.reasons.choice import Choice, MistakeKind, Reason
from ddz_trainer.rules import Play, View

__all__ = ["REASONS", "MistakeKind", "Reason", "reason_for"]

# Against a play that is itself sure to win, nothing else is a reason.
_AGAINST_SURE: tuple[type[Reason], ...] = (endings.GoesOut, endings.Doubles)
REASONS: tuple[type[Reason], ...] = (
    *_AGAINST_SURE,
    endings.Run,
    endings.TakesOver,
    endings.LetsOut,
    endings.Feeds,
    endings.Stops,
    tricks.LeadsToFeed,
    tricks.BombsPartner,
    tricks.LeavesToPartner,
    shape.BreaksBomb,
    shape.SpendsBomb,
    tricks.HoldsOff,
    tricks.SpendsHighCard,
    shape.Breaks,
    shape.FewerPlays,
    shape.LowerKickers,
    tricks.Blocks,
    tricks.TakesLead,
    shape.Sheds,
    tricks.HarderToBeat,
    tricks.Covered,
    shape.NeedsLead,
    shape.Lower,
    tricks.Overtakes,
    tricks.KeepsLead,
    tricks.TooSoon,
    tricks.LastToAnswer,
)
"""The most telling first."""
# Tidiness is not what makes a win sure.
_ONLY_FOR_ODDS = (
    *(shape.FewerPlays, shape.Sheds, shape.NeedsLead, shape.Lower),
    *(tricks.Covered, tricks.SpendsHighCard, tricks.TooSoon),
)


def reason_for(view: View, better: Play, worse: Play) -> Reason | None:
    """For two legal plays of the view's own seat. None if no fact tells them apart."""
    if better == worse:
        return None
    choice = Choice(view, better, worse)
    kinds = _AGAINST_SURE if choice.is_sure(worse) else REASONS
    if choice.is_sure(better):
        kinds = tuple(kind for kind in kinds if kind not in _ONLY_FOR_ODDS)
    return next(filter(None, (kind.find(choice) for kind in kinds)), None)
