"""What the screens of one visit share."""

from dataclasses import dataclass, field

from ddz_trainer.hosts.settings import Settings
from ddz_trainer.solver import Solver
from ddz_trainer.training.journal import ProgressStore
from ddz_trainer.ui.kit.browser import Browser

_SERVED_MEMORY_MIB = 32
_SECONDS = 20


@dataclass
class Visit:
    settings: Settings = field(default_factory=Settings)
    is_app: bool = False
    """False in a notebook, where the page's address says nothing of the screen."""

    def __post_init__(self) -> None:
        self.browser = Browser()
        self.store = ProgressStore(self.browser)
        if self.settings.is_served:
            # One thread, so that a visitor's long search leaves the others a core.
            self.solver = Solver(_SECONDS, _SERVED_MEMORY_MIB)
        else:
            self.solver = Solver(_SECONDS, threads=None)
