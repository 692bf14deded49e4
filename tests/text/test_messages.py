import importlib
import pickle
import pkgutil
from pathlib import Path
from string import Formatter

import pytest

import ddz_trainer
from ddz_trainer import Cards, IllegalPlayError, Position, UnreadableError, text
from ddz_trainer.text import InputError, catalogue, keys_for, language
from ddz_trainer.text.languages import LANGUAGES
from tests.text.uses import uses

FOLDER = Path(text.__file__).parent
# `_works` adds these to whatever `_merit` words.
ADDED = {"ddz_trainer.narration.points": {"who", "other", "move"}}


def fields_of(message):
    return {name.partition(".")[0] for _, name, _, _ in Formatter().parse(message) if name}


def faults(found, messages):
    """`found` has each use with the name of its module."""
    unused = set(messages)
    for module, use in found:
        needed = set()
        for key in use.keys:
            forms = [key] if key in messages else [f"{key}.one", f"{key}.other"]
            unused -= set(forms)
            if not messages.keys() >= set(forms):
                yield f"{module}:{use.line} missing {key}"
                continue
            needed |= {"count"} if forms[1:] else set()
            needed |= {field for form in forms for field in fields_of(messages[form])}
        for field in needed - use.possible - ADDED.get(module, set()):
            yield f"{module}:{use.line} lacks {field}"
        # A language with no plurals has no need to count.
        for field in use.named - needed - {"count"} if needed or use.keys & messages.keys() else ():
            yield f"{module}:{use.line} has no use for {field}"
    yield from (f"unused {key}" for key in sorted(unused))


@pytest.mark.parametrize("folder", LANGUAGES)
def test_no_message_is_unused_missing_or_given_the_wrong_fields(folder):
    found, messages = [], {}
    for _, name, _ in pkgutil.walk_packages(ddz_trainer.__path__, "ddz_trainer."):
        if ".engine" not in name:
            module = importlib.import_module(name)
            source = Path(module.__file__).read_text(encoding="utf-8")
            found += [(name, use) for use in uses(source, vars(module))]
    token = language.set(folder)
    for path in FOLDER.glob(f"{folder}/*.toml"):
        messages |= catalogue(path.stem)
    language.reset(token)
    report = "\n".join(faults(found, messages))
    assert not report, report


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('say("a.b", x=1); say("a.c")', None),
        ('say("a.b", x=1)', "unused a.c"),
        ('say("a.b", x=1); InputError("a.c" if y else "a.d")', "m:1 missing a.d"),
        ("say(KEYS[y])", "m:1 lacks x"),
        ("say(KEYS[y], x=1, z=2)", "m:1 has no use for z"),
    ],
)
def test_the_check_finds_each_kind_of_fault(source, fault):
    names = {"KEYS": keys_for("a.{}", "bc"), "InputError": InputError}
    found = [("m", use) for use in uses(source, names)]
    assert list(faults(found, {"a.b": "{x:the}", "a.c": ""})) == ([fault] if fault else [])


@pytest.mark.parametrize("source", ['say(f"a.{y}")', 'key = "a."; key += y; say(key)', "say(y)"])
def test_the_check_refuses_a_key_that_is_glued_from_parts(source):
    with pytest.raises(ValueError, match="not written in full"):
        list(uses(source, {}))


@pytest.mark.parametrize(
    "fail", [lambda: Position.parse("33/44 last=P1:55").after("33"), lambda: Cards.parse("33333")]
)
def test_an_error_is_worded_only_when_it_is_shown(fail, monkeypatch):
    with pytest.raises((IllegalPlayError, UnreadableError)) as caught:
        fail()
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.args == (str(caught.value),) and "3s" in str(error)
    shouted = {
        name: {key: each.replace("3s", "THREES") for key, each in catalogue(name).items()}
        for name in ("rules", "cards")
    }
    monkeypatch.setattr(text, "catalogue", shouted.get)
    assert "THREES" in str(error)
