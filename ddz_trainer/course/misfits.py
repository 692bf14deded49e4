"""Why cards are not a shape, told without naming any shape that is taught later."""

from ddz_trainer.rules import LETTERS, SHAPES, Cards, IllegalPlayError, Play, Shape
from ddz_trainer.text import Later, Message, keys_for, say
from ddz_trainer.text.names import cards_name, number, rank_name, shape_name

_DEFINITIONS = keys_for("reference.shape.{}.what", SHAPES)
_OF_ONE_RANK = (Shape.PAIR, Shape.TRIO, Shape.BOMB)
_TRIOS, _FOURS = ("trio+single", "trio+pair"), ("four+singles", "four+pairs")
_WINGED = ("airplane+singles", "airplane+pairs")
_CHAINS = {1: ("straight",), 2: ("pair-straight",), 3: ("airplane", *_WINGED)}
# The shapes that each of the rules' own reasons is about. Those of a chain go by its cards.
_ABOUT: dict[str, tuple[str, ...]] = {
    "two_odd_cards": ("single",),
    "trio_kickers": _TRIOS,
    "joker_kickers": (*_TRIOS, *_WINGED, *_FOURS),
    **dict.fromkeys(("loose", "short_straight"), _CHAINS[1]),
    **dict.fromkeys(("loose_pairs", "short_pair_straight", "uneven_chain"), _CHAINS[2]),
    **dict.fromkeys(("wing_in_body", "four_in_wings", "wing_extends", "wing_count"), _WINGED),
    **dict.fromkeys(("four_kickers", "two_fours"), _FOURS),
}
_MOST_RANKS_NAMED = 4


def definition(shape: Shape) -> str:
    return say(_DEFINITIONS[shape])


def _fault(cards: Cards) -> tuple[IllegalPlayError | None, tuple[str, ...]]:
    """What the rules say against them, and which shapes that is about."""
    try:
        Play.of(cards)
    except IllegalPlayError as fault:
        rule = fault.rule.rpartition(".")[2]
        width = min(max(map(cards.count, cards.ranks())), 3)
        return fault, _CHAINS[width] if rule.startswith("chain_") else _ABOUT.get(rule, ())
    return None, ()


def misfit(cards: Cards, shape: Shape) -> str:
    """The cards must not be of that shape."""
    ranks = sorted(cards.ranks(), key=lambda rank: -cards.count(rank))
    name, meaning = shape_name(shape), definition(shape)
    if shape in _OF_ONE_RANK and len(ranks) > 1:
        main, stray = (rank_name(LETTERS[ranks[place]]) for place in (0, -1))
        if LETTERS[ranks[0]] not in "BR":
            return say("exercises.misfit.stray", stray=stray, main=main, definition=meaning)
    fault, about = _fault(cards)
    if shape in about and shape is not Shape.SINGLE:
        return say("exercises.misfit.rule", shape=name, reason=fault)
    if len(ranks) <= _MOST_RANKS_NAMED:
        return say("exercises.misfit.cards", definition=meaning, cards=cards_name(str(cards), "a"))
    return say("exercises.misfit.many", definition=meaning, size=number(len(cards)))


def no_play(cards: Cards, last_taught: Shape) -> Message | None:
    """None if they do make a play."""
    fault, about = _fault(cards)
    if fault is None:
        return None
    known = SHAPES[: SHAPES.index(last_taught) + 1]
    if Shape.FOUR_SINGLES in known or any(shape in known for shape in about):
        return Message("exercises.misfit.reason", reason=fault)
    if len(cards.ranks()) > _MOST_RANKS_NAMED:
        return Message("exercises.misfit.none")
    return Message("exercises.misfit.together", cards=Later(cards_name, str(cards), "a"))
