"""A whole game, from the shuffle to the payout. Players are 0, 1 and 2, in order of play."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING

from ddz_trainer.drawing import Row
from ddz_trainer.drawing.figure import Drawn, Figure, few
from ddz_trainer.rules.arguments import as_list, as_text, as_whole, wrong_type
from ddz_trainer.rules.bidding import PLAYERS, Auction, Bid, Style
from ddz_trainer.rules.cards import Cards
from ddz_trainer.rules.deal import Deal, cards_of
from ddz_trainer.rules.plays import Play, as_play
from ddz_trainer.rules.position import Position
from ddz_trainer.rules.scoring import Score
from ddz_trainer.rules.seats import Seat
from ddz_trainer.rules.tricks import Move
from ddz_trainer.rules.view import History, View
from ddz_trainer.text import say, sentences

if TYPE_CHECKING:
    from ddz_trainer.rules.records import LoggedGame


@dataclass(frozen=True, repr=False)
class Game(Deal, Drawn):
    """A deal and its `plays`. It is immutable: `bid` and `play` give the next state."""

    plays: tuple[Play, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "plays", tuple(map(as_play, as_list(self.plays, "plays"))))

    @classmethod
    def of(cls, logged: LoggedGame) -> Game:
        """One of the games that `records.games_in` has found."""
        deal, plays, _ = logged.record()
        return cls(**{each.name: getattr(deal, each.name) for each in fields(deal)}, plays=plays)

    @classmethod
    def parse(cls, text: str, number: int | None = None) -> Game:
        """From a record, such as `str` gives, or a log. `number`, from 1, is for one of several."""
        number = None if number is None else as_whole(number, "number")
        from ddz_trainer.rules.records import chosen, games_in  # Slow to load, and seldom used.

        return cls.of(chosen(games_in(as_text(text, "text", "game")), number))

    def __str__(self) -> str:
        """Its record, without a kitty or bids that only stand in."""
        lines = []
        if not self.dealt:
            is_plain = re.fullmatch(r"[\w-]+", self.seed, re.ASCII)
            lines += [f"Seed: {self.seed if is_plain else _quoted(self.seed)}"]
            lines += [f"Redeals: {self.redeals}"] if self.redeals else []
        lines += [f"Hand {player + 1}: {self.known_hand(player)}" for player in PLAYERS]
        lines += [f"Kitty: {self.kitty}"] if self.shows_kitty else []
        lines += [f"First bidder: {self.bidder(0) + 1}"] if self.shows_bids else []
        lines += [f"Bidding: {Style.ROB}"] if self.auction.style is Style.ROB else []
        lines += [f"Bids: {self.auction}"] if self.auction.bids and self.shows_bids else []
        lines += [f"Landlord: {self.landlord + 1}"] if self.landlord is not None else []
        for first in range(0, len(self.plays), len(PLAYERS)):
            plays = (play.letters or str(play) for play in self.plays[first:][: len(PLAYERS)])
            lines.append(f"{first // len(PLAYERS) + 1}. {' '.join(plays)}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        winner = f", winner={self.position.winner!r}" if self.is_over else ""
        seed = "" if self.dealt else f" {self.seed}"
        return f"<Game{seed}: bids={few(self.auction.bids)}, {len(self.plays)} plays{winner}>"

    def figure(self) -> Figure:
        """The cards are those that were dealt."""
        start, comma = self.restarted(), say("cards.list.comma")
        rows = [
            Row(numbered_name(self, player), str(self.known_hand(player))) for player in PLAYERS
        ]
        bids = [
            say("game.said", player=numbered_name(start, self.bidder(place)), bid=bid)
            for place, bid in self.auction.spoken
            if self.shows_bids
        ]
        plays = [play.letters or str(play) for play in self.plays]
        rounds = [
            say("record.round", number=number, plays=comma.join(plays[first:][: len(PLAYERS)]))
            for number, first in enumerate(range(0, len(plays), len(PLAYERS)), start=1)
        ]
        lines = [sentences(bids), " ".join(rounds), standing(self)]
        rows += [Row(say("game.kitty"), str(self.kitty))] if self.shows_kitty else []
        return Figure(say("record.title"), rows, [line for line in lines if line])

    def hand(self, player: int) -> Cards:
        """What the player holds now."""
        if self.landlord is None:
            return cards_of(self.dealt_faces(player))
        return self.position.hands[self.seat_of(player)]

    @cached_property
    def positions(self) -> list[Position]:
        """From the landlord's first lead to now."""
        positions = [self.opening()]
        for play in self.plays:
            positions.append(positions[-1].after(play))
        return positions

    @property
    def position(self) -> Position:
        """With every hand, as it stands. There is none until there is a landlord."""
        return self.positions[-1]

    @property
    def moves(self) -> list[Move]:
        return [Move(Seat(step % len(PLAYERS)), play) for step, play in enumerate(self.plays)]

    @property
    def is_over(self) -> bool:
        """Whether someone has gone out."""
        return self.landlord is not None and self.position.winner is not None

    @property
    def turn(self) -> int | None:
        """The player to bid or play. None when the game is over, or all have passed."""
        if self.landlord is None:
            return None if self.auction.turn is None else self.bidder(self.auction.turn)
        return None if self.is_over else self.player_at(self.position.turn)

    def bid(self, bid: Bid | str | int) -> Game:
        """The game after this bid by the player in turn."""
        return replace(self, auction=self.auction.after(bid))

    def redealt(self) -> Game:
        """The seed's next deal, for when all three have passed."""
        return Game(self.seed, Auction(self.auction.style), self.redeals + 1)

    def restarted(self) -> Game:
        """The same cards, before the first bid."""
        return Game(self.seed, Auction(self.auction.style), self.redeals, dealt=self.dealt)

    def play(self, play: Play | str | int) -> Game:
        """The game after this play by the player in turn."""
        play = as_play(play)
        following = replace(self, plays=(*self.plays, play))
        # Handing on what is worked out saves replaying the game at every turn.
        positions = [*self.positions, self.position.after(play)]
        vars(following).update(_shuffle=self._shuffle, positions=positions)
        return following

    def view(self, turn: int | None = None) -> View:
        """What the seat in turn knows now, or knew after so many plays."""
        plays, at = self.plays[:turn], self.positions[len(self.plays[:turn])]
        auction = self.auction if self.shows_bids else None
        kitty = self.kitty if self.shows_kitty else Cards()
        return View.in_game(at.hand, History(kitty, plays, auction))

    def rewound(self, turn: int) -> Game:
        """As it stood after so many plays."""
        return replace(self, plays=self.plays[:turn])

    def unseen_by(self, player: int) -> Cards:
        """Every card that the player has not seen played and does not hold."""
        others = [self.hand(other) for other in PLAYERS if other != player]
        return sum(others, self.kitty if self.landlord is None else Cards())

    @property
    def score(self) -> Score:
        """Until the game is over, it has no spring and its winner means nothing."""
        base, robs = max(self.auction.base, 1), self.auction.robs
        return Score.of_game(self.moves, base, robs, self.is_over)

    def payout(self, player: int) -> int:
        """What the player gains, or with a minus loses, once the game is over."""
        return self.score.landlord if player == self.landlord else self.score.peasant


def as_game(game: object) -> Game:
    if not isinstance(game, Game | str):
        raise wrong_type("game", game, "game")
    return Game.parse(game) if isinstance(game, str) else game


def numbered_name(game: Game, player: int) -> str:
    if game.landlord is None:
        return say("record.name", player=player + 1)
    return say("record.seat", player=player + 1, role=game.seat_of(player).title(len(PLAYERS)))


def standing(game: Game) -> str:
    if game.is_over and (winner := game.position.winner):
        result = game.position.outcome(winner)
        return say("record.ended", winner=result, working=game.score.working)
    if game.turn is None:
        return say("game.status.passed_out")
    return say("record.to_act", player=game.turn + 1)


def _quoted(seed: str) -> str:
    """With nothing in it that a reader takes for a comment or for JSON."""
    return json.dumps(seed).replace("#", r"\u0023").replace("{", r"\u007b")
