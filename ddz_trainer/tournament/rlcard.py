"""An agent of RLCard as a player. RLCard itself is imported only once there is one."""

from collections.abc import Sequence
from functools import cache
from types import SimpleNamespace
from typing import Any

from ddz_trainer.rules import SEATS, Cards, Play, Seat, View
from ddz_trainer.rules.arguments import wrong_type


class RLCardPlayer:
    """Shows the `agent` the state that RLCard's `doudizhu` environment would. It has no `bid`.

    A list of three is for the landlord, the peasant after and the peasant before.
    """

    def __init__(self, agent: Any, name: str = "RLCard") -> None:
        self.name = name
        self.agents = list(agent) if isinstance(agent, list | tuple) else [agent] * len(SEATS)
        if len(self.agents) != len(SEATS) or not all(hasattr(a, "eval_step") for a in self.agents):
            raise wrong_type("agent", agent, "agent")
        _environment()  # It is slow to load, which is no part of a move.

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.agents, self.name)

    def choose(self, hand: Cards, kitty: Cards, history: Sequence[Play]) -> str:
        view, environment = View.of(hand, kitty, history), _environment()
        agent, state = self.agents[view.seat], _state(view)
        environment.game = SimpleNamespace(state=state)
        environment.action_recorder = state["trace"]
        action, _ = agent.eval_step(environment._extract_state(state))
        return str(action if agent.use_raw else environment._decode_action(action))


@cache
def _environment() -> Any:
    import rlcard

    return rlcard.make("doudizhu")


def _state(view: View) -> dict[str, Any]:
    """Its notation is ours."""
    from rlcard.games.doudizhu.utils import ACTION_2_ID

    past = view.history
    assert past
    played = [sum((p.cards for p in past.plays[seat :: len(SEATS)]), Cards()) for seat in SEATS]
    return {
        "seen_cards": "".join(each for each in str(past.kitty) if each not in str(played[Seat.L])),
        "landlord": int(Seat.L),
        "trace": [(int(move.seat), str(move.play)) for move in past.moves],
        "played_cards": [str(cards) for cards in played],
        "self": int(view.seat),
        "current_hand": str(view.hand),
        "others_hand": str(view.unseen),
        "num_cards_left": list(view.counts),
        "actions": [text for text in map(str, view.legal_plays()) if text in ACTION_2_ID],
    }
