"""A tournament's result, for code and the command line."""

from os import PathLike

from ddz_trainer.rules.arguments import as_path
from ddz_trainer.storage.tables import as_table_text
from ddz_trainer.storage.writing import TABLE_ENDINGS, check_ending
from ddz_trainer.text.languages import speaking
from ddz_trainer.tournament import files, report
from ddz_trainer.tournament.outcome import Outcome


class TournamentResult(Outcome):
    """The `standings`, `cross` table, `forfeits`, `costliest` decisions and `games`."""

    def save(self, path: PathLike[str] | str) -> None:
        """The standings, if the name is a spreadsheet's; or else a folder with everything."""
        path = as_path(path, "path")
        with speaking(self.lang):
            check_ending(path, TABLE_ENDINGS)
            is_table = path.suffix.lower() in TABLE_ENDINGS
            (files.save_standings if is_table else files.save_all)(self, path)

    def as_csv(self) -> str:
        """The standings."""
        with speaking(self.lang):
            return as_table_text(files.standings_rows(self))

    def as_json(self) -> dict[str, object]:
        """What `ddz tournament --json` prints."""
        cross: dict[str, dict[str, object]] = {}
        for (name, other), mean in self.cross.items():
            cross.setdefault(name, {})[other] = mean._asdict()
        with speaking(self.lang):
            costliest = {
                name: [each.as_json() for each in some] for name, some in self.costliest.items()
            }
        return {
            "deals": self.deals,
            "seed": self.seed,
            "games": len(self.games),
            "standings": [
                each._asdict() | {"lead": each.lead and each.lead._asdict()}
                for each in self.standings
            ],
            "cross": cross,
            "forfeits": [
                {"game": number, "player": name, "kind": kind, "cause": cause, "record": record}
                for name, kind, cause, _, record, number in self.forfeits
            ],
            "withdrawn": [name for name in self.names if name in self.withdrawn],
            "absent": dict(self.absent),
            "costliest": costliest,
            "text": str(self),
        }

    def __str__(self) -> str:
        with speaking(self.lang):
            return report.as_text(self)

    def __repr__(self) -> str:
        first = (
            each.name if each.points is None else f"{each.name} {each.points:+z.2f}"
            for each in self.standings[:5]
        )
        more = ["…"] if self.standings[5:] else []
        return f"<TournamentResult of {self.deals} deals: {', '.join([*first, *more])}>"

    def _repr_html_(self) -> str:
        with speaking(self.lang):
            return report.as_html(self)
