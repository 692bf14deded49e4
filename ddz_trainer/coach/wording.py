"""Facts put into sentences. The choice of message is made here, and the words are in `text`."""

from collections.abc import Iterable

from ddz_trainer.coach import facts
from ddz_trainer.coach.cover_wording import cover_sentences, cover_summary
from ddz_trainer.coach.facts import Fact
from ddz_trainer.coach.reading import partner
from ddz_trainer.coach.voice import Plays, Sentence, Voice
from ddz_trainer.rules import Move, Play, Position
from ddz_trainer.text.names import number, shape_name

MOST_SENTENCES = 4
"""After the verdict."""


class Wording(Voice):
    def __init__(self, position: Position, play: Play | None) -> None:
        super().__init__(position)
        self.play = play
        self.is_pass = play is not None and play.is_pass
        self.partner = partner(position, self.seat)

    def sentences(self, stated: Iterable[Fact]) -> tuple[Sentence, ...]:
        said: list[Sentence] = []
        for fact in stated:
            if isinstance(fact, facts.Cover):
                said += cover_sentences(self, fact, MOST_SENTENCES - 1) or cover_summary(self, fact)
            elif isinstance(fact, facts.Illegal):
                said += [self.sentence("illegal"), Sentence(fact.rule, fact.reason, ())]
            else:
                said.append(self._any(fact) or self._loss(fact) or self._win(fact))
        return tuple(said)

    def is_short(self, cover: facts.Cover, most: int) -> bool:
        return cover_sentences(self, cover, most) is not None

    def _any(self, fact: Fact) -> Sentence | None:
        tell = self.sentence
        match fact:
            case facts.Verdict(wins, winners, choices):
                if choices == 1:
                    company = "forced"
                elif winners == (choices if wins else 0):
                    company = "all"
                else:
                    company = "only" if wins and winners == 1 else "some"
                return tell(f"verdict.{'wins' if wins else 'loses'}.{company}", play=self.play)
            case facts.Outranks(low, high, theirs):
                key = "outranks.spent" if high == self.play else "outranks.kept"
                return tell(key, high=high, theirs=theirs, low=None if high == self.play else low)
            case facts.Nearest(play):
                return tell("nearest.pass" if play.is_pass else "nearest.play", play=play)
            case facts.KeyCard(seat, held, instead):
                outcome = "would_lose" if seat.side is self.seat.side else "would_win"
                card = Move(seat, held)
                return tell(f"key_card.{outcome}", held=card, instead=instead.name, play=self.play)
            case facts.Race(yours, wins):
                return tell(f"race.{'won' if wins else 'lost'}", count=yours, yours=number(yours))
            case facts.SharedWin():
                return tell("shared_win")
            case facts.KickerChoice(bad, kept, use, other, left):
                key = f"kicker.{'wrong' if bad == self.play else 'right'}.{use}"
                return tell(key, bad=bad, kept=kept, other=other, left=left)
        return None

    def _loss(self, fact: Fact) -> Sentence | None:
        tell, side = self.sentence, "side" if self.partner else "you"
        match fact:
            case facts.BreaksUp(whole, before, after):
                change = "more" if after > before else "same"
                key = f"breaks_up.{'named' if whole else 'secret'}.{change}"
                return tell(key, whole=whole, before=number(before), after=number(after))
            case facts.Spends(guard, threat):
                is_whole = self.play is not None and guard.cards in self.play.cards
                key = "itself" if guard == self.play else "whole" if is_whole else "part"
                return tell(f"spends.{key}", guard=guard, threat=threat)
            case facts.Cashes(needed, against):
                return tell("cashes", needed=needed, against=against)
            case facts.KeepsDeadCard(dead):
                return tell("keeps_dead_card", dead=dead)
            case facts.TakesFromPartner(run) if self.partner:
                key = "takes_from_partner.run" if run else "takes_from_partner.plain"
                return tell(key, run=self.plays(self.partner, run, "then"))
            case facts.ShutsOutPartner(plays):
                return tell("shuts_out_partner", count=plays, plays=number(plays))
            case facts.Opens(top):
                return tell("opens", top=top, shape=shape_name(top.play.shape))
            case facts.LetsOut(move):
                size = "card" if len(move.play.cards) == 1 else "cards"
                key = f"lets_out.{'pass' if self.is_pass else 'play'}.{size}"
                return tell(key, who=self.who(move.seat), move=move)
            case facts.Overruns(_, seat, run, leads):
                if leads:
                    key = "overruns.leads" if run[1:] else "overruns.leads_out"
                else:
                    after_what = "pass" if self.is_pass else "play"
                    key = f"overruns.{'beats' if run[1:] else 'beats_out'}.{after_what}"
                first, rest = Move(seat, run[0]), self.plays(seat, run[1:], "then")
                return tell(key, who=self.who(seat), first=first, rest=rest)
            case facts.Sheds(_, move, only, top, under):
                key = f"sheds.{'only' if only else 'any'}.{'top' if under else 'plain'}"
                kept = Move(move.seat, top)
                return tell(key, who=self.who(move.seat), move=move, top=kept, under=under)
            case facts.Beats(_, move, holds, broken, retakes):
                how = "split" if broken else "costly" if retakes else "clean"
                key = f"beats.{side if holds else 'open'}.{how}"
                costs = Plays(self, retakes if how == "costly" else ())
                split = Move(move.seat, broken) if broken else None
                return tell(key, who=self.who(move.seat), move=move, whole=split, retakes=costs)
            case facts.GivesLead(_, move, holds):
                key = f"gives_lead.{side if holds else 'open'}"
                return tell(key, who=self.who(move.seat), move=move)
            case facts.LeftOnLead(_, seat, ducked):
                return tell(f"left_on_lead.{self.role(seat)}.{'ducked' if ducked else 'forced'}")
            case facts.PartnerCannotHelp():
                return tell("partner_cannot_help")
            case facts.NoWayBack(plays):
                return tell("no_way_back", plays=number(plays))
            case facts.TooManyWeak(weak, strong):
                mine = self.plays(self.seat, weak), self.plays(self.seat, strong)
                return tell("too_many_weak", weak=mine[0], strong=mine[1])
            case facts.Outnumbered(plays, weak):
                key = "outnumbered.all" if weak == plays else "outnumbered.most"
                return tell(key, plays=number(plays), weak=number(weak))
            case facts.Controls(tops):
                return tell(f"controls.{side}", tops=Plays(self, tops, "and"))
            case facts.Better(plays, complete):
                key = "some" if not complete else "several" if plays[1:] else "one"
                return tell(f"better.{key}", plays=self.plays(self.seat, plays, "or"))
            case facts.LostEarlier(_, move, better):
                key = (
                    f"lost_earlier.{self.role(move.seat)}.{'pass' if move.play.is_pass else 'play'}"
                )
                key += ".named" if better else ".secret"
                return tell(key, move=move, better=Move(move.seat, better) if better else None)
        return None

    def _win(self, fact: Fact) -> Sentence:
        tell = self.sentence
        match fact:
            case facts.GoesOut():
                return tell("goes_out.side" if self.partner else "goes_out.you")
            case facts.RunsOut(run):
                if not run:
                    return tell("runs_out.secret")
                early = self.plays(self.seat, run[:-1], "or")
                return tell(
                    "runs_out.more" if run[1:] else "runs_out.last", early=early, last=run[-1]
                )
            case facts.Holds():
                return tell("holds.side" if self.partner else "holds.you")
            case facts.Guards(out):
                size = "card" if len(out.play.cards) == 1 else "cards"
                why = "low" if self.play and out.play.kind == self.play.kind else "shape"
                shape = shape_name(self.play.shape) if self.play else None
                return tell(f"guards.{size}.{why}", who=self.who(out.seat), out=out, shape=shape)
            case facts.Denies(wanted, tempting, left):
                key = (
                    "denies.none" if not left else "denies.few" if len(left) <= 2 else "denies.many"
                )
                named = Plays(self, left if len(left) <= 2 else ())
                key += "_pass" if tempting.is_pass else ""
                return tell(key, wanted=wanted, tempting=tempting, left=named)
            case facts.ForcesSplit(broken):
                return tell("forces_split", broken=Plays(self, broken))
            case facts.Promotes(spent, promoted):
                return tell("promotes", spent=Plays(self, spent), promoted=promoted)
            case facts.Reentry(top):
                return tell("reentry", top=top)
            case facts.ReadyToRun(run):
                key = "ready_to_run.more" if run[1:] else "ready_to_run.last"
                return tell(key, early=self.plays(self.seat, run[:-1], "or"), last=run[-1])
            case facts.Saves(guard, threat, tempting):
                key = "saves.itself" if guard == tempting else "saves.other"
                return tell(key, guard=guard, threat=threat, tempting=tempting)
            case facts.KeepsWhole(whole, tempting):
                return tell("keeps_whole", whole=whole, tempting=tempting)
            case facts.WorthSplitting(whole, refutation):
                key = f"worth_splitting.{'beaten' if refutation else 'passed'}"
                return tell(key, whole=whole, refutation=refutation)
            case facts.Avoids(wanted, tempting):
                return tell("avoids", wanted=wanted, tempting=tempting)
            case facts.ShedsDeadCard(dead):
                return tell("sheds_dead_card", dead=dead)
            case facts.Feeds(move, run):
                key = "plain" if not run else "run" if run[1:] else "out"
                when = "next" if self.seat.next(3) == move.seat else "later"
                key = f"feeds.{'pass' if self.is_pass else when}.{key}"
                return tell(key, move=move, rest=self.plays(move.seat, run[1:], "then"))
            case facts.LeavesToPartner(run, plays) if self.partner:
                key = "leaves_to_partner.run" if run else "leaves_to_partner.plain"
                theirs = self.plays(self.partner, run, "then")
                return tell(key, run=theirs, count=plays, plays=number(plays))
            case facts.Overtakes(refutation):
                key = f"overtakes.{'beaten' if refutation else 'stuck'}"
                return tell(key, refutation=refutation)
            case facts.Tempting(play, refutation):
                key = f"tempting.{'beaten' if refutation else 'pass' if play.is_pass else 'passed'}"
                return tell(key, play=play, refutation=refutation)
        raise TypeError(fact)
