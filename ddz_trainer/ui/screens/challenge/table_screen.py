"""A challenge's own page: the next deal, the table of results, and the links to send."""

from functools import partial

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.lines import attempts, line_of
from ddz_trainer.challenge.shelf import CHAMPIONS, OWN
from ddz_trainer.challenge.table import Row
from ddz_trainer.text import Message, keys_for, say
from ddz_trainer.text.names import signed
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import form, link, submit_button, text_field, tile
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row
from ddz_trainer.ui.kit.parts import fold, go_link, hero, remark, tiles
from ddz_trainer.ui.kit.sharing import Copier, is_local, qr_code
from ddz_trainer.ui.screens.challenge.following import FollowUp
from ddz_trainer.ui.screens.challenge.tiles import challenge_link, challenge_tile, challenge_title
from ddz_trainer.ui.screens.challenge.views import results_view
from ddz_trainer.ui.screens.visit import Visit

_MOST_EARLIER = 20
_OUTCOMES = keys_for("challenge.outcome.{}", ("ahead", "level", "behind"))


class TableScreen(ActionScreen):
    def __init__(
        self,
        visit: Visit,
        challenge: Challenge,
        news: Message | None = None,
        is_own_making: bool = False,
    ) -> None:
        self._visit, self._challenge, self._news = visit, challenge, news
        self._is_own_making = is_own_making
        self._follow_up = FollowUp(visit.journal, challenge)
        self._shelf = self._follow_up.shelf
        self._nickname, self._result = self._shelf.nickname, ""
        self._invitation, self._copier = Copier(visit.browser), Copier(visit.browser)
        self._shelf.meet(challenge)
        visit.browser.relink(challenge_link(challenge))

    @property
    def _is_work(self) -> bool:
        return any(each.work.challenge == self._challenge for each in self._visit.set_work)

    def draw(self) -> Child:
        challenge, rows = self._challenge, self._shelf.table(self._challenge)
        own = next(each for each in rows if each.id == OWN)
        is_over = own.done == len(challenge.picks)
        page = el(
            "div.page.narrow",
            self._news is not None and el("p.note", str(self._news), role="status"),
            self._outcome_view(rows, own) if is_over else self._next_view(),
            self._results_view(rows, own),
            is_over and self._sending_view(),
            self._invitation_view(),
            self._others_view(),
        )
        return [bar(challenge_title(challenge), "" if self._is_work else "play"), page]

    def _next_view(self) -> Node:
        challenge = self._challenge
        games = enumerate(attempts(self._visit.journal.progress, challenge), start=1)
        number, game = next(each for each in games if not each[1].is_over)
        label = say("challenge.resume" if line_of(game) else "challenge.start", number=number)
        title = say("challenge.same_deals", count=len(challenge.picks))
        about = el("p", say("challenge.about", level=challenge.level))
        return hero("", title, about, go=go_link(label, challenge_link(challenge, number)))

    def _outcome_view(self, rows: list[Row], own: Row) -> Node:
        best = next(each for each in rows if each.id == CHAMPIONS)
        lead = (own.total or 0) - (best.total or 0)
        key = _OUTCOMES["ahead" if lead > 0 else "behind" if lead else "level"]
        words = say(key, count=abs(lead)) if best.done == own.done else say("challenge.waiting")
        title = say("challenge.scored", points=signed(own.total or 0))
        back = self._is_work and go_link(say("work.back"), "")
        return hero("", title, el("p", words), go=back)

    def _results_view(self, rows: list[Row], own: Row) -> Child:
        def deal_view(number: int) -> Child:
            if own.points[number - 1] is None:
                return str(number)
            name = say("challenge.deal", number=number)
            return link(str(number), challenge_link(self._challenge, number), aria_label=name)

        has_friends = bool(self._shelf.friends(self._challenge))
        is_veiled = has_friends and own.done < len(own.points)
        return (has_friends or own.done > 0) and el(
            "section.panel.stack.tight",
            results_view(rows, deal_view, own=OWN),
            is_veiled and quiet(say("challenge.veiled")),
        )

    def _sign(self) -> None:
        result = self._shelf.signed(self._challenge, self._nickname)
        self._nickname, self._result = result.nickname, link_to("result", result.text())

    def _rename(self, nickname: str) -> None:
        self._nickname, self._result = nickname, ""

    def _sending_view(self) -> Child:
        field = text_field("nickname", say("classroom.nickname"), self._nickname, self._rename)
        sign = not self._result and submit_button(say("challenge.send.sign"), "primary")
        copy = self._result and self._copier.link_button(self._result, say("challenge.send.copy"))
        title = say("challenge.send.title")
        content = [
            form("sign", "row.ends", self.action(self._sign), field, sign),
            self.error is not None and self.refusal(),
            copy and el("div.row.sending", copy, data_reveal=True),
            quiet(say("challenge.send.about")),
        ]
        if self._is_work:
            return fold(title, content, picture="send", data_key="send")
        return el("section.panel.stack.tight", el("h2", title), content, data_key="send")

    def _invitation_view(self) -> Node:
        target = challenge_link(self._challenge)
        url = self._visit.browser.url(target)
        content = el(
            "div.stack.invitation",
            qr_code(url, say("challenge.invite.qr")),
            row(self._invitation.link_button(target, say("challenge.invite.copy"))),
            is_local(url) and el("p.note", say("challenge.invite.local")),
        )
        caution = remark("eye", say("challenge.for_practice"))
        title, is_open = say("challenge.invite.title"), self._is_own_making
        return fold(title, content, caution, picture="users", data_key="invite", open=is_open)

    def _others_view(self) -> Child:
        progress, challenge = self._visit.journal.progress, self._challenge
        earlier = [each for each in self._shelf.met() if each != challenge][:_MOST_EARLIER]
        listed = tiles(challenge_tile(each, progress) for each in earlier)
        forget = partial(self._shelf.forget_friends, challenge)
        return [
            tiles(tile(link_to("challenge", "new"), say("challenge.make.title"), picture="plus")),
            bool(earlier) and fold(say("challenge.earlier"), listed, picture="history"),
            bool(self._shelf.friends(challenge))
            and self.asking(
                "forget", say("challenge.forget"), say("challenge.forget_sure"), forget
            ),
        ]
