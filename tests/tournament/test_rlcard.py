import numpy as np
import pytest
import rlcard

from ddz_trainer.game import RLCardPlayer, View


class Watcher:
    use_raw = False

    def eval_step(self, state):
        self.state = state
        return np.random.choice(sorted(state["legal_actions"])), {}


def test_an_agent_is_shown_what_rlcards_own_game_shows_it():
    environment = rlcard.make("doudizhu", {"seed": 1})
    agents = [Watcher() for _ in range(3)]
    np.random.seed(1)
    for _ in range(3):
        (state, seat), history = environment.reset(), []
        kitty = state["raw_obs"]["seen_cards"]
        while not environment.is_over():
            theirs = state["raw_obs"]
            play = RLCardPlayer(agents).choose(theirs["current_hand"], kitty, history)
            ours = agents[seat].state
            assert View.of(theirs["current_hand"], kitty, history).fault(play) is None
            assert np.array_equal(ours["obs"], state["obs"])
            assert ours["raw_obs"] | {"actions": 0} == theirs | {"actions": 0}
            assert ours["legal_actions"].keys() <= state["legal_actions"].keys()
            history.append(play)
            state, seat = environment.step(play, raw_action=True)


def test_what_is_no_agent_is_refused():
    with pytest.raises(TypeError, match="an RLCard agent"):
        RLCardPlayer([Watcher()] * 2)
