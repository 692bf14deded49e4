"""The ways in which input can be wrong. Each message is one that a beginner can act on."""

from ddz_trainer.text import InputError


class RulesError(InputError):
    """Input that the rules refuse. `rule` is the key of its message."""

    def __init__(self, rule: str, /, **fields: object) -> None:
        super().__init__(rule, **fields)
        self.rule = rule


class UnreadableError(RulesError):
    """Text that does not spell cards of one deck."""


class IllegalPlayError(RulesError):
    """Real cards that make no play, or may not be played now."""


class PositionError(RulesError):
    """A position that cannot arise."""
