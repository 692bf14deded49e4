"""An idea as a headline: something to do, or after a mistake something to avoid."""

from ddz_trainer.coach import ideas
from ddz_trainer.coach.holdings import broken_by, enemy_moves
from ddz_trainer.coach.ideas import Idea
from ddz_trainer.rules import Move, Play, Position, Seat, Shape
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import rank_plural

USES = ("guard", "back", "cheap", "follows", "each", "feed", "whole", "rides", "last", "wait")
_PLAIN = (
    *("out", "run", "take_over", "kicker", "short", "equal", "high", "shape", "holds", "size"),
    *(
        "last_card",
        "last_pair",
        "last_play",
        "shut_out",
        "block",
        "bare",
        "avoid",
        "force",
        "force_any",
        "force_bomb",
        "draw",
    ),
    *(
        "win_back",
        "cover",
        "shed",
        "carry",
        "carry_weak",
        "unload",
        "count",
        "one_weak",
        "deny",
        "room",
        "overtake",
        "leave",
    ),
    *("feed_now", "bomb_now", "save_bomb", "spare", "make_lead", "hold_back"),
)
_DO = keys_for("coach.do.{}", (*_PLAIN, *USES))
_SPLITS = keys_for("coach.split.{}", ("lead", "shut_out", "draw", "keep", "feed", "plain"))
_SPLIT_FOR = {
    **dict.fromkeys(("run", "last", "short", "equal", "high", "shape", "holds", "size"), "lead"),
    **dict.fromkeys(("last_card", "last_pair", "last_play", "shut_out", "block"), "shut_out"),
    **dict.fromkeys(("guard", "back", "cheap", "each", "cover", "win_back"), "keep"),
    **dict.fromkeys(("feed", "feed_now", "room"), "feed"),
    **dict.fromkeys(("avoid", "wait", "whole", "deny", "overtake", "count", "one_weak"), "plain"),
    "draw": "draw",
}
_AVOID = keys_for(
    "coach.avoid.{}",
    (
        "out",
        "slip",
        "lead",
        "shape",
        "idle",
        "stopper",
        "back",
        "whole",
        "weak",
        "partner",
        "trick",
    ),
)
_SETS = keys_for(
    "coach.set.{}", ("pair", "trio", "straight", "pair-straight", "airplane", "bomb", "rocket")
)


def headline(idea: Idea) -> str:
    name, split = _action(idea), _broken(idea, idea.move)
    if split and name in _SPLIT_FOR and split != _broken(idea, idea.rival):
        return say(_SPLITS[_SPLIT_FOR[name]], set=_set_name(split))
    return say(_DO[name], set=_set_name(idea.named[0].play) if name in ("force", "whole") else "")


def _broken(idea: Idea, move: Move) -> Play | None:
    return broken_by(idea.position, move) if isinstance(idea.position, Position) else None


def _set_name(play: Play) -> str:
    body = Play.of(play.body)
    return say(_SETS[body.shape], ranks=rank_plural(str(body)[0]))


def _action(idea: Idea) -> str:
    position, play, rival = idea.position, idea.move.play, idea.rival.play
    is_kicker = play.body == rival.body
    match idea:
        case ideas.Runs(rest=()):
            return "out"
        case ideas.Runs() if rival.is_pass:
            return "take_over"
        case ideas.Runs():
            return "last" if rival.body in idea.rest[-1].play.cards else "run"
        case ideas.Unanswerable(why="kicker"):
            return "kicker" if is_kicker else "short"
        case ideas.Unanswerable() if play.is_bomb:
            return "bomb_now"
        case ideas.Unanswerable() if position.last:
            return "holds"
        case ideas.Unanswerable(why=why):
            return "high" if why == "low" else "kicker" if is_kicker else why
        case ideas.ShutsOut(how="out", wanted=wanted):
            names = {Shape.SINGLE: "last_card", Shape.PAIR: "last_pair"}
            return names.get(wanted.play.shape, "last_play")
        case ideas.ShutsOut(how="rank"):
            return "block" if position.turn is Seat.P2 else "shut_out"
        case ideas.ShutsOut(how="kicker"):
            return "kicker" if play.kickers else "bare"
        case ideas.ShutsOut():
            return "make_lead" if play.is_pass else "avoid"
        case ideas.Keeps(use="guard" | "back" | "cheap" | "each" as use):
            if idea.kept.play.is_bomb:
                return "save_bomb"
            return "hold_back" if play.is_pass else "spare" if is_kicker else use
        case ideas.Keeps(use=use):
            return use
        case ideas.ForcesSplit(broken=(first, *others)):
            is_bomb = first.play.is_bomb and not any(
                m.play.beats(play) and not m.play.is_bomb
                for m in enemy_moves(position, position.turn)
            )
            return "force_bomb" if is_bomb else "force_any" if others else "force"
        case ideas.Sheds():
            return "carry" if idea.dead.play.cards in play.kickers else "shed"
        case ideas.Unloads():
            return "carry_weak" if idea.weak.play.cards in play.kickers else "unload"
        case ideas.Count():
            return "one_weak" if len(idea.weak) == 1 else "count"
        case ideas.Feeds() | ideas.SeesOut():
            return "room" if position.last else "feed_now"
        case ideas.Runner():
            return "leave" if play.is_pass else "overtake"
    return _OTHERS[type(idea)]


_OTHERS: dict[type[Idea], str] = {
    ideas.DrawsOut: "draw",
    ideas.WinsBack: "win_back",
    ideas.Covers: "cover",
    ideas.Denies: "deny",
}


def warning(idea: Idea, how: str) -> str:
    """What the rival did wrong, with no word of the move. `how` is that of its punishment."""
    match idea:
        case ideas.Feeds() | ideas.SeesOut() | ideas.Keeps(use="feed"):
            return say(_AVOID["partner"])
        case ideas.Runner():
            return say(_AVOID["trick"])
        case ideas.Keeps(use="guard" | "cheap" | "each") | ideas.Covers():
            return say(_AVOID["stopper"])
        case ideas.Keeps(use="back" | "whole" as use):
            return say(_AVOID[use])
        case ideas.Sheds() | ideas.Unloads() | ideas.Count() | ideas.Keeps(use="rides" | "follows"):
            return say(_AVOID["weak"])
        case ideas.WinsBack():
            return say(_AVOID["shape"])
    if idea.rival.play.is_pass:
        return say(_AVOID["idle"])
    return say(
        _AVOID[{"out": "out", "sheds": "slip", "covers": "slip", "ducks": "weak"}.get(how, "lead")]
    )
