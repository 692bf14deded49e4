"""The ways in which input can be wrong. Each message is one that a beginner can act on."""

from ddz_trainer.text import say


class RulesError(ValueError):
    """Input that the rules refuse. `rule` is the key of its message."""

    def __init__(self, rule: str, /, **fields: object) -> None:
        super().__init__(say(rule, **fields))
        self.rule = rule

    def __reduce__(self) -> tuple[object, ...]:
        # The default would look the finished message up as if it were a key.
        return ValueError.__new__, (type(self), *self.args), {**vars(self), "args": self.args}


class UnreadableError(RulesError):
    """Text that does not spell cards of one deck."""


class IllegalPlayError(RulesError):
    """Real cards that make no play, or may not be played now."""


class PositionError(RulesError):
    """A position that cannot arise."""
