from ddz_trainer.rules import LETTERS, Seat
from ddz_trainer.training.draft import TABLE, PositionDraft


def test_picking_rewrites_the_text_that_was_typed():
    draft = PositionDraft()
    draft.type("35/4/66 turn=P2")
    draft.target = TABLE
    draft.add(LETTERS.index("R"))
    assert str(draft.finish()) == "35/4/66 last=P1:R" and not draft.can_add(LETTERS.index("R"))
    draft.change(seat_count=2)
    assert (draft.text, draft.owner) == ("35/4 turn=P1 last=L:R", Seat.L)
