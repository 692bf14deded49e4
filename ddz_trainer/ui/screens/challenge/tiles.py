"""Links to challenges, for other screens. They are light, since Today draws them."""

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.lines import deals_done
from ddz_trainer.text import say
from ddz_trainer.training.progress import Progress
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import tile
from ddz_trainer.ui.kit.markup import Node
from ddz_trainer.ui.kit.parts import tiles


def challenge_link(challenge: Challenge, number: int | None = None, **options: object) -> str:
    return link_to("challenge", challenge.code, game=number, **options)


def challenge_title(challenge: Challenge) -> str:
    if day := challenge.day:
        return say("challenge.of_day", day=day)
    return say("challenge.of_deals", count=len(challenge.picks))


def challenge_tile(challenge: Challenge, progress: Progress) -> Node:
    done, deals = deals_done(progress, challenge), len(challenge.picks)
    note, is_done = say("challenge.played", done=done, deals=deals), done == deals
    looks = "done" * is_done, "check" if is_done else "swords"
    return tile(challenge_link(challenge), challenge_title(challenge), "", note, *looks)


def daily_tile() -> Node:
    about = say("challenge.daily_about")
    return tiles(tile("challenge", say("challenge.daily"), about, picture="swords"))
