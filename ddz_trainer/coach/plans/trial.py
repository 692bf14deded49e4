"""A method, played against every defence."""

import math
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice

from ddz_trainer.coach.holdings import Line
from ddz_trainer.coach.plans.graph import Graph, PlanNode
from ddz_trainer.coach.plans.method import Groups, Method, Rule, by_habit, groups_in
from ddz_trainer.rules import PASS, Move, Play, Shape
from ddz_trainer.rules.plays import ROCKET

# Only the partner's most natural plays are tried: a learner could not foresee the others.
_PARTNERS_TRIES = 3


class Trials:
    """Tries methods from one start, and remembers what each rule and sorting chose where."""

    def __init__(self, graph: Graph, start: PlanNode) -> None:
        self.graph, self.start = graph, start
        self._choices: dict[Rule, dict[PlanNode, Play | None]] = {}
        self._habits: dict[Groups, dict[PlanNode, Play]] = {}

    def habits_of(self, groups: Groups) -> dict[PlanNode, Play]:
        return self._habits.setdefault(groups, {})

    def choices_of(self, rule: Rule) -> dict[PlanNode, Play | None]:
        return self._choices.setdefault(rule, {})

    def run(self, method: Method, most_faults: float = math.inf, sees_runs: bool = True) -> "Trial":
        return Trial(self, method, most_faults, sees_runs)


class Trial:
    """Past a fault it goes on with a winning play, so that all the faults are seen at once."""

    def __init__(self, trials: Trials, method: Method, most_faults: float, sees_runs: bool) -> None:
        """Unless they see runs, the follower notices only a play that goes out at once."""
        self._sees_runs = sees_runs
        self.method, self.trials, self._graph = method, trials, trials.graph
        self.choices: dict[PlanNode, tuple[Play, int]] = {}
        """The follower's play wherever there is no sure run, and the number of its rule.

        Habit counts as one past the last rule.
        """
        self.faults: dict[PlanNode, Play] = {}
        """Where that play loses, and one that wins."""
        self.partners_plays: dict[PlanNode, Play] = {}
        self._rules = [(rule, trials.choices_of(rule)) for rule in method.rules]
        hand = trials.start.position.hands[trials.graph.seat]
        self._habits, self._has_rocket = trials.habits_of(method.groups), ROCKET.cards in hand
        self._decided: dict[PlanNode, tuple[Play, int, Play]] = {}
        self._safe: dict[PlanNode, bool] = {}
        self._came_from: dict[PlanNode, PlanNode] = {}
        self.sound_plies = 0
        """For how many plays and passes from the start nothing can go wrong."""
        self.is_whole = self._walk(trials.start, most_faults)
        """False if it was given up for having too many faults."""

    @property
    def is_sound(self) -> bool:
        return self.is_whole and not self.faults

    @property
    def rules_wanted(self) -> float:
        """A guess at how many more rules it needs: like faults are often mended together."""
        kinds = Counter(
            (node.position.last and node.position.last.play.kind, cure)
            for node, cure in self.faults.items()
        )
        unseen = 0 if self.is_whole else 3 + 10 * len(self.faults) / len(self.choices)
        return unseen + sum(1 + 0.25 * math.log(count) for count in kinds.values())

    def way_to_rule(self, number: int) -> Line:
        """One of the shortest lines that end with a play which this rule makes."""
        node = next((node for node, (_, by) in self.choices.items() if by == number), None)
        if node is None or node in self.faults:
            return ()
        line = [Move(node.position.turn, self.choices[node][0])]
        while earlier := self._came_from.get(node):
            play = next(play for play in earlier.plays if earlier.after(play) is node)
            line.append(Move(earlier.position.turn, play))
            node = earlier
        return tuple(line[::-1])

    def _walk(self, start: PlanNode, most_faults: float) -> bool:
        plies, waiting = {start: 0}, deque([start])
        while waiting:
            node = waiting.popleft()
            self._graph.spend(1)
            if not self.faults:
                self.sound_plies = plies[node]
            if node.is_over:
                continue
            if self._is_home(node):
                continue
            if node.is_enemys:
                children = node.children
            elif node.is_own:
                play, number, cure = self._decide(node)
                self.choices[node] = play, number
                if cure is not play:
                    self.faults[node] = cure
                    if len(self.faults) > most_faults:
                        return False
                children = (node.after(cure),)
                if cure is play and self._may_rocket(node, number):
                    children += (node.after(ROCKET),)
            else:
                self.partners_plays[node] = self._partners_play(node)
                children = (node.after(self.partners_plays[node]),)
            for following in children:
                if following not in plies:
                    plies[following], self._came_from[following] = plies[node] + 1, node
                    waiting.append(following)
        return True

    def _is_home(self, node: PlanNode) -> bool:
        if not (node.is_own and node.has_run):
            return False
        return self._sees_runs or any(play.cards == node.position.hand for play in node.plays)

    def _decide(self, node: PlanNode) -> tuple[Play, int, Play]:
        """The follower's play, its rule's number, and the play with which the trial goes on."""
        if len(node.plays) == 1:
            return node.plays[0], len(self._rules), node.plays[0]
        if node not in self._decided:
            self._graph.visits += 2
            play, number = self._follow(node)
            if self._may_rocket(node, number) and not node.wins_with(ROCKET):
                play = ROCKET
            cure = play if node.wins_with(play) else self._cure(node, play)
            self._decided[node] = play, number, cure
        return self._decided[node]

    def _follow(self, node: PlanNode) -> tuple[Play, int]:
        for number, (rule, known) in enumerate(self._rules):
            if node not in known:
                self._graph.learned += 1
                known[node] = rule.choice(node.position)
            if play := known[node]:
                return play, number
        if node not in self._habits:
            self._habits[node] = by_habit(self.method.groups, node.position)
        return self._habits[node], len(self._rules)

    def _may_rocket(self, node: PlanNode, number: int) -> bool:
        """Some readers count the rocket as a higher bomb, so the plan must hold for them too."""
        position, groups = node.position, self.method.groups
        return (
            self._has_rocket
            and position.last is not None
            and position.last.play.shape is Shape.BOMB
            and position.last.seat.side is not position.turn.side
            and number == len(self._rules)
            and ROCKET in groups_in(groups, position.hand)
            and by_habit(groups, position).is_pass
        )

    def _cure(self, node: PlanNode, wrong: Play) -> Play:
        groups = groups_in(self.method.groups, node.position.hand)
        return next(p for p in (*groups, PASS, *node.plays) if p != wrong and node.wins_with(p))

    def _partners_play(self, node: PlanNode) -> Play:
        """The most natural play after which the follower cannot go wrong, or else that wins."""
        safe = (play for play in self._tries(node) if self._is_safe(node.after(play)))
        return next(safe, None) or next(self._tries(node))

    def _tries(self, node: PlanNode) -> Iterator[Play]:
        plays = node.natural_plays()
        winning = (play for play in plays if len(plays) == 1 or node.after(play).is_won)
        return islice(winning, _PARTNERS_TRIES)

    def _is_safe(self, node: PlanNode) -> bool:
        if node not in self._safe:
            self._graph.spend(1)
            if node.is_over or self._is_home(node):
                is_safe = True
            elif node.is_enemys:
                is_safe = all(self._is_safe(node.after(play)) for play in node.plays)
            elif node.is_own:
                play, number, cure = self._decide(node)
                plays = (play, ROCKET) if self._may_rocket(node, number) else (play,)
                is_safe = cure is play and all(self._is_safe(node.after(each)) for each in plays)
            else:
                is_safe = any(self._is_safe(node.after(play)) for play in self._tries(node))
            self._safe[node] = is_safe
        return self._safe[node]
