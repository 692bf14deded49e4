"""A round while it is being entered or corrected."""

from ddz_trainer.rules import Side
from ddz_trainer.rules.scoring import HIGHEST_BASE, MOST_BOMBS, MOST_ROBS, Score
from ddz_trainer.scoresheet.sheet import Round, SheetError

LIMITS = {
    "base": range(1, HIGHEST_BASE + 1),
    "robs": range(MOST_ROBS + 1),
    "bombs": range(MOST_BOMBS + 1),
}


class RoundDraft:
    """`replacing` is the id of the round that is being corrected."""

    def __init__(self, earlier: Round | None, replacing: int | None, by_robbing: bool) -> None:
        score = earlier.score if earlier else Score(winner=Side.LANDLORD)
        self.replacing = replacing
        self.landlord = earlier.landlord if earlier else None
        self.winner = score.winner if earlier else None
        self.by_robbing = score.robs > 0 or (by_robbing and score.base == 1)
        self.base, self.robs, self.bombs = score.base, score.robs, score.bombs
        self.rocket, self.spring = score.rocket, score.spring

    def score(self) -> Score:
        return Score(
            winner=self.winner or Side.LANDLORD,
            base=1 if self.by_robbing else self.base,
            robs=self.robs if self.by_robbing else 0,
            bombs=self.bombs,
            rocket=self.rocket,
            spring=self.spring,
        )

    def round(self) -> Round:
        """Raises `InputError` if it is unfinished or impossible."""
        if self.landlord is None:
            raise SheetError("score.no_landlord")
        if self.winner is None:
            raise SheetError("score.no_winner")
        return Round(self.landlord, self.score())

    def step(self, field: str, change: int) -> None:
        if (value := getattr(self, field) + change) in LIMITS[field]:
            setattr(self, field, value)
