"""The rules on one page, to read or to print, with the table's words in characters and pinyin."""

from collections.abc import Callable
from importlib.resources import files

from ddz_trainer.course.misfits import definition
from ddz_trainer.drawing.figure import MARKS
from ddz_trainer.rules import LETTERS, SHAPES, Cards, Shape
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import capitalised, shape_name
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, new_page, quiet, row
from ddz_trainer.ui.kit.parts import fold
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.table.felt import card_row

# These are the same in every language. A shape has its example, its characters and their pinyin.
_SHAPES = {
    "single": ("9", "单张", "dānzhāng"),
    "pair": ("77", "对子", "duìzi"),
    "trio": ("QQQ", "三张", "sānzhāng"),
    "trio+single": ("QQQ5", "三带一", "sān dài yī"),
    "trio+pair": ("QQQ55", "三带二", "sān dài èr"),
    "straight": ("45678", "顺子", "shùnzi"),
    "pair-straight": ("778899", "连对", "liánduì"),
    "airplane": ("888999", "飞机", "fēijī"),
    "airplane+singles": ("88899934", "飞机带翅膀", "fēijī dài chìbǎng"),
    "airplane+pairs": ("8889993344", "飞机带翅膀", "fēijī dài chìbǎng"),
    "four+singles": ("JJJJ35", "四带二", "sì dài èr"),
    "four+pairs": ("JJJJ3355", "四带两对", "sì dài liǎng duì"),
    "bomb": ("JJJJ", "炸弹", "zhàdàn"),
    "rocket": ("BR", "王炸", "wángzhà"),
}
_WORDS = {
    "landlord": ("地主", "dìzhǔ"),
    "peasant": ("农民", "nóngmín"),
    "kitty": ("底牌", "dǐpái"),
    "bid": ("叫分", "jiàofēn"),
    "no_bid": ("不叫", "bú jiào"),
    "rob": ("抢地主", "qiǎng dìzhǔ"),
    "pass": ("过、不出", "guò, bù chū"),
    "cannot": ("要不起", "yàobuqǐ"),
    "beat": ("管上", "guǎnshàng"),
    "lead": ("牌权", "páiquán"),
    "last_card": ("报单", "bàodān"),
    "black_joker": ("小王", "xiǎowáng"),
    "red_joker": ("大王", "dàwáng"),
    "rocket": ("火箭", "huǒjiàn"),
    "spring": ("春天", "chūntiān"),
    "counter_spring": ("反春", "fǎnchūn"),
}
_MAIN, _FINER = ("goal", "points", "turn", "beating", "score"), ("kickers", "rob")
_SECTIONS = keys_for("reference.{}.{}", ("order", *_MAIN, *_FINER, "endgames"), ("title", "text"))
_MEANINGS = keys_for("reference.word.{}", _WORDS)
Picture = Callable[[str], Node]


class Reference(Screen):
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def draw(self) -> Child:
        top = el("div.keep", el("p", say("reference.about")), print_button(self._browser))
        return [bar(say("reference.title"), "learn"), el("div.page", top, card_view())]


class RulesAside(Screen):
    """Covers a table."""

    def __init__(self, leave: Callable[[], object]) -> None:
        self._leave = leave

    def draw(self) -> Child:
        top = bar(say("reference.title"), self._leave)
        close = row(button("leave below", say("reference.close"), self._leave, "primary"))
        page = el("div.page", card_view(), close)
        return new_page("div.focused", self.serial, [top, page])


def card_view() -> Node:
    def picture(letters: str) -> Node:
        return card_row(Cards.parse(letters), is_named=False)

    return _card(picture, fold(say("reference.finer"), map(_section, _FINER), _section("endgames")))


def print_button(browser: Browser) -> Node:
    label = icon("printer"), say("worksheet.print")
    return button("print", label, lambda: browser.print(card_html()), "small")


def card_html() -> str:
    """One side of A4 or Letter."""

    def picture(letters: str) -> Node:
        return el("p.cards", (el("span", MARKS.get(each, each)) for each in letters))

    style = files("ddz_trainer.ui").joinpath("static", "paper.css").read_text(encoding="utf-8")
    title, tag = say("reference.paper_title"), say("app.language.tag")
    head = f'<meta charset="utf-8">{el("title", title).html()}<style>{style}</style>'
    body = el("body", el("h1", title), _card(picture, map(_section, _FINER))).html()
    return f'<!DOCTYPE html><html lang="{tag}">{head}{body}</html>'


def _card(picture: Picture, finer: Child) -> Node:
    shapes = (_shape_view(shape, picture) for shape in SHAPES)
    words = (el("li", _term(*_WORDS[name]), " ", quiet(say(_MEANINGS[name]))) for name in _WORDS)
    cards = el(
        "div",
        _section("order", picture(LETTERS)),
        el("section.panel", el("h2", say("reference.shapes")), el("ul.shapes", shapes)),
    )
    glossary = el("section.panel", el("h2", say("reference.words")), el("ul.terms", words))
    return el("div.rules-card", cards, el("div", map(_section, _MAIN), glossary, finer))


def _section(name: str, picture: Node | None = None) -> Node:
    lines = (el("p", line) for line in say(_SECTIONS[name, "text"]).splitlines())
    return el("section.panel", el("h2", say(_SECTIONS[name, "title"])), picture, lines)


def _shape_view(shape: Shape, picture: Picture) -> Node:
    (example, characters, pinyin), name = _SHAPES[shape], capitalised(shape_name(shape))
    title = el("div", el("h3", name), " ", _term(characters * (characters != name), pinyin))
    return el("li", title, picture(example), quiet(definition(shape)))


def _term(characters: str, pinyin: str) -> Node:
    sound = el("i", pinyin, lang="zh-Latn-pinyin")
    return el("span.term", characters and [el("b", characters, lang="zh-CN"), " "], sound)
