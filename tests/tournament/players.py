"""Players as a class would hand them in."""

from textwrap import dedent

from ddz_trainer.tournament.games import Fixture, Forfeit, PlayedGame

HELPER = """
from ddz_trainer.game import View
asked = []
def legal(hand, kitty, history):
    asked.append(hand)
    return View.of(hand, kitty, history).legal_plays()
"""
# It keeps state everywhere that it can, and checks that none is left from another seat or game.
RESTLESS = """
import random, sys
import helper
SHIFT, turns = random.randrange(1000), 0
class Restless:
    hands = []
    def bid(self, hand, auction):
        return random.choice(sorted({*auction.legal_bids()}, key=hash))
    def choose(self, hand, kitty, history):
        global turns
        print("thinking" * 9999), print("aloud", file=sys.stderr)
        assert turns == len(self.hands) == len(helper.asked) == len(history) // 3
        assert all(hand in earlier for earlier in self.hands)
        turns, legal = turns + 1, helper.legal(hand, kitty, history)
        self.hands.append(hand)
        return legal[(SHIFT + random.randrange(9)) % len(legal)]
"""
PASSER = """
from helper import legal
def bid(hand, auction): return "pass"
def choose(hand, kitty, history): return legal(hand, kitty, history)[0]
"""


def choosing(body):
    return f"import os, sys, time\nclass Mine:\n def choose(self, hand, kitty, history):\n  {body}"


def write(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.py").write_text(dedent(text), encoding="utf-8")
    return folder


def scored(alone, other, payouts, forfeiter=None):
    """A deal for each payout, in which `alone` gains that much in all six games."""
    forfeits = (Forfeit(forfeiter, "error", "", "", ""),) if forfeiter else ()
    return [
        PlayedGame(Fixture("", deal, one, seat, two), "3", "", sign * payout, forfeits)
        for deal, payout in enumerate(payouts, start=1)
        for seat in range(3)
        for one, two, sign in ((alone, other, 1), (other, alone, -1))
    ]
