"""Questions in words: what is asked, and what is said of an answer."""

from dataclasses import replace

from ddz_trainer.coach import questions as coach
from ddz_trainer.coach.play_review import PlayReview
from ddz_trainer.coach.reasons import MistakeKind
from ddz_trainer.narration import advice
from ddz_trainer.narration.advice import Hint, Meter, rough
from ddz_trainer.narration.reasons import move_name
from ddz_trainer.rules import DECK, LETTERS, SEATS, Cards, Play, plays_in
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.rules.cards import copies_in_deck
from ddz_trainer.rules.questions import (
    LIKELIHOODS,
    BestBid,
    BestPlay,
    Highest,
    Holds,
    HowMany,
    Question,
)
from ddz_trainer.text import keys_for, listed, say, sentences
from ddz_trainer.text.names import (
    capitalised,
    cards_name,
    number,
    rank_name,
    rank_plural,
    seat_name,
    shape_name,
)

_TIPS, _LIKELIHOODS = (
    keys_for("questions.tip.{}", MistakeKind),
    keys_for("questions.option.{}", LIKELIHOODS),
)
_READINGS = keys_for("questions.reading.{}", LIKELIHOODS)
_MISSED = keys_for("questions.play.{}", ("sure_win", "doubling"))


def task_of(question: Question) -> str:
    match question:
        case HowMany():
            return say("questions.task.count", ranks=rank_plural(LETTERS[question.rank]))
        case Highest():
            return say("questions.task.highest")
        case Holds():
            play, shape = question.play.name, shape_name(question.play.shape)
            return say("questions.task.beats", who=_who(question), play=play, shape=shape)
    return say("questions.task.bid" if isinstance(question, BestBid) else "questions.task.play")


def label_of(question: Question, answer: str) -> str:
    match question:
        case BestPlay():
            return _caption(Play.parse(answer))
        case BestBid():
            return question.auction.label(Bid(answer))
        case Highest():
            return capitalised(rank_name(answer))
        case Holds():
            return say(_LIKELIHOODS[answer])
    return answer


def figures_name(question: Question) -> str:
    """What the meters beside its answer show."""
    if isinstance(question, BestPlay):
        return say("questions.figures.play")
    return say(
        "questions.figures.beats" if isinstance(question, Holds) else "questions.figures.bid"
    )


def asked_on_paper(question: Question) -> str:
    options = (label_of(question, each) for each in question.options)
    return sentences([task_of(question), isinstance(question, Holds) and " / ".join(options)])


def answer_key(question: Question) -> list[str]:
    """The best answer with its reason, and the others that are right too."""
    best = coach.solution(question)
    others = [each for each in coach.right_answers(question) if each != best]
    labels = [label_of(question, each) for each in others]
    also = [say("worksheet.also", plays=listed(labels, "or"))] if others else []
    verdict, *figures = on_right(question, best).lines
    return [verdict, *([figures_name(question)] if figures else []), *figures, *also]


def hint_for(question: BestPlay) -> str:
    mistake = coach.tempting_mistake(question)
    return say(_TIPS[(mistake and mistake.kind) or MistakeKind.LEAD])


def on_wrong(question: Question, answer: str) -> Hint:
    """It does not give the answer away."""
    match question:
        case BestPlay():
            return _wrong_play(coach.on_play(question, Play.parse(answer)))
        case BestBid():
            name = capitalised(advice.bid_name(question.auction, Bid(answer)))
            return Hint(say("questions.bid.wrong", bid=name), say(_TIPS[MistakeKind.BIDDING]), [])
        case Holds():
            reading, is_sure = coach.reading_of(question), answer in ("yes", "no")
            key = "questions.reading.look_again"
            if is_sure and not reading.is_certain:
                key = "questions.reading.too_sure"
            elif not is_sure and reading.is_certain:
                key = "questions.reading.countable"
            return Hint(say("learn.wrong"), say(key), [])
    return Hint(say("learn.wrong"), say(_TIPS[MistakeKind.COUNTING]), [])


def on_right(question: Question, answer: str, tried: str = "") -> Hint:
    """`tried` is a wrong answer that the learner once gave, to set it against."""
    match question:
        case BestPlay():
            rival = coach.on_play(question, Play.parse(tried)) if tried else None
            own = coach.on_play(question, Play.parse(answer))
            return _right_play(own, rival or coach.tempting_mistake(question))
        case BestBid():
            return _right_bid(question, Bid(answer))
        case Holds():
            return _reading(question)
        case HowMany():
            held, deck = question.hand.count(question.rank), copies_in_deck(question.rank)
            counts = {"deck": deck, "held": held, "gone": deck - held - int(answer), "out": answer}
            ranks = rank_plural(LETTERS[question.rank])
            key = "questions.count.out" if int(answer) else "questions.count.none"
            headline = say(key, ranks=capitalised(ranks), out=answer)
            return Hint(headline, say("questions.count.sum", **counts), [])
    assert isinstance(question, Highest)
    above = Cards.of(rank for rank in DECK if rank > LETTERS.index(answer))
    gone = above - question.hand
    lines = [
        gone and say("questions.count.gone", cards=cards_name(str(gone), "a")),
        above != gone and say("questions.count.held", cards=cards_name(str(above - gone), "a")),
    ]
    return Hint(say("questions.count.highest", rank=rank_name(answer)), sentences(lines), [])


def _caption(play: Play) -> str:
    return say("table.pass") if play.is_pass else capitalised(play.caption)


def _wrong_play(play: PlayReview) -> Hint:
    key = _MISSED[play.missed] if play.missed else "questions.play.wrong"
    best, own = advice.meters_of(play)
    tip = say("advice.doubles_a_loss" if play.doubles_a_loss else _TIPS[play.kind])
    meters = [best._replace(name=say("questions.play.best")), own]
    return Hint(capitalised(say(key, move=move_name(play.made.play))), tip, meters)


def _right_play(own: PlayReview, rival: PlayReview | None) -> Hint:
    key = "questions.play.near" if own.has_better else "questions.play.right"
    headline = capitalised(say(key, move=move_name(own.made.play)))
    if own.has_better or not (rival and rival.is_mistake):
        return Hint(headline, advice.why(own) if own.has_better else "", advice.meters_of(own))
    # The reason should speak of the learner's own play, where a fact tells that apart too.
    beside = replace(rival, best=rival.best._replace(play=own.made.play))
    reason = advice.why(beside) or advice.why_in_full(rival) or say("questions.play.no_fact")
    best, worse = advice.meters_of(beside)
    return Hint(headline, reason, [best, worse._replace(name=_caption(rival.made.play))])


def _right_bid(question: BestBid, bid: Bid) -> Hint:
    auction, estimates = question.auction, coach.on_bid(question, bid).estimates
    assets, best = coach.assets_of(question.hand), next(iter(estimates))
    chance = estimates[Bid.THREE].chance if Bid.THREE in estimates else assets.chance
    winners, loose = (
        cards_name(str(each), "the") if each else "" for each in (assets.winners, assets.loose)
    )
    lines = [say("advice.as_landlord", chance=rough(chance))]
    if best is not Bid.PASS and assets.rests_on_winners:
        lines.append(say("questions.bid.winners", cards=winners, chance=rough(assets.without)))
    elif best is not Bid.PASS:
        lines.append(say("questions.bid.plays", plays=number(assets.plays)))
    else:
        needs = "questions.bid.loose" if loose else "questions.bid.plays"
        lines.append(say(needs, plays=number(assets.plays), cards=loose))
        lines.append(say("questions.bid.few" if winners else "questions.bid.none", cards=winners))
    key = "questions.bid.right" if bid == best else "questions.bid.near"
    headline = capitalised(say(key, bid=advice.bid_name(auction, bid)))
    shown = {best, bid, Bid.PASS if best is not Bid.PASS else auction.legal_bids()[-1]}
    meters = advice.bid_meters(auction, {b: each for b, each in estimates.items() if b in shown})
    return Hint(headline, sentences(lines), meters)


def deciding_cards(question: Question) -> Cards:
    """Those of the hand that the answer turns on."""
    if isinstance(question, BestBid):
        assets = coach.assets_of(question.hand)
        if coach.solution(question) == Bid.PASS:
            return assets.loose
        return assets.winners if assets.rests_on_winners else Cards()
    if isinstance(question, HowMany):
        return Cards.of(rank for rank in question.hand if rank == question.rank)
    return Cards()


def _reading(question: Holds) -> Hint:
    reading, who = coach.reading_of(question), _who(question)
    headline = say(
        _READINGS[reading.answer], Who=capitalised(who), shape=shape_name(question.play.shape)
    )
    if reading.is_certain:
        key = "questions.reading.must" if reading.answer == "yes" else "questions.reading.cannot"
        out = plays_in(question.view.unseen)
        if not any(each.beats(question.play) and not each.is_bomb for each in out):
            key = "questions.reading.none_out"
        return Hint(headline, say(key), [])
    lines, is_likely = [], reading.answer == "likely"
    if reading.passed_on and (is_likely or reading.shows_lack):
        key = "questions.reading.held_back" if is_likely else "questions.reading.passed"
        is_partners = reading.passed_on.seat.side is question.seat.side
        key = "questions.reading.let_be" if is_partners else key
        lines.append(say(key, play=reading.passed_on.play.name))
    doubt = "questions.reading.unproved"
    if not reading.shows_lack and is_likely == (reading.chance > reading.by_count):
        doubt = "questions.reading.points_to" if is_likely else "questions.reading.points_away"
    meters = [
        Meter(say("questions.reading.by_count"), rough(reading.by_count), reading.by_count, False),
        Meter(say("questions.reading.by_play"), rough(reading.chance), reading.chance, True),
    ]
    return Hint(headline, sentences([*lines, say(doubt)]), meters)


def _who(question: Holds) -> str:
    if question.seat == question.view.partner:
        return say("reasons.partner")
    return str(seat_name(question.seat.name, len(SEATS)))
