"""Cards as people name them, from plain rank letters."""

from collections import Counter
from dataclasses import dataclass

from ddz_trainer.text import catalogue, listed, say


@dataclass(frozen=True)
class Name:
    """A noun phrase whose article is chosen by the message: `{play:the}`, `{play:Your}`."""

    bare: str

    def __format__(self, article: str) -> str:
        if not article:
            return self.bare
        form = article.lower()
        if form == "a" and self.bare.startswith(("a", "8")):
            form = "an"
        phrase = say(f"cards.article.{form}", name=self.bare)
        return capitalised(phrase) if article[0].isupper() else phrase

    def __str__(self) -> str:
        return self.bare


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def number(count: int) -> str:
    """A small number as a word, a larger one in digits."""
    return catalogue("cards").get(f"cards.number.{count}", str(count))


def rank_name(letter: str) -> Name:
    return Name(say(f"cards.rank.{letter}"))


def rank_plural(letter: str) -> str:
    return say(f"cards.ranks.{letter}")


def shape_name(shape: str) -> Name:
    return Name(say(f"cards.shape.{shape}"))


def cards_name(letters: str, article: str = "") -> str:
    """Loose cards in prose, such as "a 3 and two 9s". The article goes on lone cards only."""
    return listed(
        say(
            f"cards.group.{count}",
            rank=format(rank_name(letter), "the" if article and letter in "BR" else article),
            ranks=rank_plural(letter),
        )
        for letter, count in Counter(letters).items()
    )


def play_name(style: str, shape: str, body: str, kickers: str) -> str:
    """A play in the style `play` (within a sentence) or `caption`."""
    if not body:
        return say(f"cards.{style}.{shape}")
    return say(
        f"cards.{style}.{shape}",
        rank=rank_name(body[0]),
        ranks=rank_plural(body[0]),
        top=rank_name(body[-1]),
        kickers=cards_name(kickers, "a") if kickers else "",
    )
