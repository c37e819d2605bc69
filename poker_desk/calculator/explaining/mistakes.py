"""The usual mistakes, each worked out by answering a changed question with the same engine."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import perm, prod

from poker_desk.calculator.explaining import misconceptions as usual
from poker_desk.calculator.explaining.lines import as_decimal
from poker_desk.calculator.explaining.methods.paths import NamedTree, known_start
from poker_desk.calculator.explaining.misconceptions import WrongAnswer, explained
from poker_desk.calculator.explaining.working import Working
from poker_desk.calculator.questions.mistakes import Mistake, Mistakes
from poker_desk.calculator.receipts.formats import Exact, as_fraction, count, percent, ratio
from poker_desk.maths.bags.chains import chain_of
from poker_desk.maths.bags.clauses import Count, Event, Every, Score
from poker_desk.maths.bags.counting import MOST_MOVES
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Or
from poker_desk.maths.bags.predicates import Compare, fits
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.quantities import Variable
from poker_desk.maths.bags.things import Bag, Part
from poker_desk.maths.bags.tree import Branch
from poker_desk.maths.chance import Chance
from poker_desk.maths.work import TooMuchWorkError, Work

mistake = Mistakes(
    "trees",
    {
        "replaced": "keep-it-out",
        "kept-out": "put-it-back",
        "same-total": "keep-it-out",
        "same-count": "keep-it-out",
        "one-order": "either-order",
        "added": "put-it-back",
        "overlap": "and-or-not#or",
        "multiplied": "and-or-not#and",
        "exactly-one": "at-least-one",
        "at-least": "at-least-one",
        "complement": "equally-likely#not",
        "odds-as-chance": "equally-likely#counting",
        "equally-likely": "equally-likely#counting",
        "condition-ignored": "given#condition",
        "not-scaled": "equally-likely#expected",
        "whole-bag": "trees#your-turn",
        "joint": "given#condition",
        "reversed": "given#reversed",
    },
)

WORD = "probability"
LONGEST_FRACTION = 10**6
Found = Iterator[WrongAnswer]


def mistakes_in(working: Working) -> list[Mistake]:
    """Each mistake that applies and has a value of its own. Of two that agree, the first."""
    found: dict[Fraction, WrongAnswer] = {}
    for find in MistakeFinder(working).in_order():
        # A changed question may be too much work, or have a condition that cannot happen.
        with suppress(TooMuchWorkError, ZeroDivisionError):
            for wrong in find():
                found.setdefault(as_fraction(wrong.value), wrong)
    write = as_decimal if working.labels.in_decimals else _fraction_if_short
    return explained(mistake, working.problem.chance, found.values(), write)


def _fraction_if_short(value: Exact) -> str:
    lowest = as_fraction(value)
    return ratio(lowest) if lowest.denominator < LONGEST_FRACTION else percent(lowest)


def branch_mistakes(tree: NamedTree, route: Sequence[Branch]) -> Found:
    """The mistakes in one later branch of a tree, from what the earlier draws did to its bag."""
    *before, branch = route
    experiment, chance = tree.problem.experiment, branch.chance
    earlier = [each for each in before if each.place and each.bag == branch.bag]
    if not earlier or experiment.moves:
        return
    whole = Chance(branch.group.size, experiment.available(branch.bag))
    if not experiment.puts_back(branch.bag):
        yield usual.put_back(whole, tree.labels.noun)
        why = "lowers only the top. There are fewer in all now, so the bottom falls too."
        yield WrongAnswer("same-total", Chance(chance.ways, whole.total), why)
        why = "lowers only the bottom. There are fewer of this kind now, so the top falls too."
        yield WrongAnswer("same-count", Fraction(whole.ways, chance.total), why)
    elif whole.total > len(earlier):
        gone = sum(each.group.example in branch.group.things for each in earlier)
        kept = Fraction(whole.ways - gone, whole.total - len(earlier))
        yield WrongAnswer(
            "kept-out", kept, "leaves what was drawn out. Here it goes back, so nothing changes."
        )


class MistakeFinder:
    """Finds each kind of mistake in one problem, within one allowance of work for them all."""

    def __init__(self, working: Working) -> None:
        self.working, self.problem, self.labels = working, working.problem, working.labels
        self.experiment, self.event = self.problem.experiment, self.problem.event
        self.work = Work(MOST_MOVES // 3)

    def in_order(self) -> list[Callable[[], Found]]:
        return [
            self.replacing,
            self.half_lowered,
            self.one_order,
            self.added,
            self.sides,
            self.one_for_other,
            self.opposites,
            self.equally_likely,
            self.conditions,
        ]

    def answer(self, event: "Event | None" = None, to: Experiment | None = None) -> Fraction:
        """The answer with another event or experiment, and the same condition."""
        changed = Problem(to or self.experiment, event or self.event, self.problem.given)
        _, condition, joint = changed.count(self.work)
        return joint.fraction / condition.fraction

    def replacing(self) -> Found:
        other = replace(self.experiment, replace=not self.experiment.replace)
        if not other.is_possible or self.working.is_one_draw:
            return
        if other.replace:
            yield usual.put_back(self.answer(to=other), self.labels.noun)
        else:
            why = f"is the probability without replacement. Here each {self.labels.noun} goes back."
            yield WrongAnswer("kept-out", self.answer(to=other), why)

    def half_lowered(self) -> Found:
        """Lowering only tops keeps the true ways. Lowering only bottoms keeps the true total."""
        experiment, noun = self.experiment, self.labels.noun
        going_back = replace(experiment, replace=True)
        if experiment.replace or experiment.chooses or experiment.moves:
            return
        if self.problem.given:
            tree = self.working.tree
            if experiment.bag2 or not tree or not (known := known_start(tree)):
                return
            shrink = Fraction(known[1].chance.total, experiment.bag.size)
        else:
            places = self.problem.places
            first = sum(at <= experiment.draws for at in places)
            shrink = Fraction(1)
            for bag, draws in zip(experiment.bags, (first, len(places) - first), strict=False):
                shrink *= 1 if bag.unchanging else Fraction(perm(bag.size, draws), bag.size**draws)
        if shrink != 1:
            yield WrongAnswer(
                "same-total",
                self.problem.chance.fraction * shrink,
                f"lowers only the top of each later fraction. Each {noun} that stays out also"
                " leaves fewer in all, so the bottom falls too.",
            )
            yield WrongAnswer(
                "same-count",
                self.answer(to=going_back) / shrink,
                f"lowers only the bottom of each later fraction. Each {noun} that stays out also"
                " leaves fewer of its own kind.",
            )

    def one_order(self) -> Found:
        goes_back, tree = self.experiment.puts_back(1), self.working.tree
        if self.problem.given:
            return
        if mixtures := self.working.mixtures:
            wanted = [mixture for mixture in mixtures if mixture.ending == End.COUNTS]
            orders = 1 if goes_back else perm(self.experiment.draws)
            ways = sum(orders * mixture.ways(goes_back) // mixture.orders for mixture in wanted)
            yield usual.one_order(Fraction(ways, self.experiment.ordered_draws(1)))
        elif tree:
            firsts: dict[tuple[str, ...], Fraction] = {}
            for path in tree.ending_in(End.COUNTS):
                drawn = tuple(sorted(map(tree.name, path.branches)))
                firsts.setdefault(drawn, path.chance.fraction)
            yield usual.one_order(sum(firsts.values()))

    def _counts_that_fit(self) -> list[int]:
        if not isinstance(self.event, Count):
            return []
        draws = len(self.event.places) or self.experiment.length
        return [number for number in range(draws + 1) if fits(number, self.event.wanted)]

    def _is_at_least_one(self) -> bool:
        draws = len(getattr(self.event, "places", ())) or self.experiment.length
        return draws > 1 and self._counts_that_fit() == list(range(1, draws + 1))

    def added(self) -> Found:
        event, experiment, tree = self.event, self.experiment, self.working.tree
        along = "adds the probabilities along a path. For one thing and then another, multiply."
        if self.problem.given:
            return
        if isinstance(event, Count) and self._is_at_least_one():
            places = event.places or range(1, experiment.length + 1)
            first = sum(experiment.chooses or at <= experiment.draws for at in places)
            each = ((places[0], first), (places[-1], len(places) - first))
            yield WrongAnswer(
                "added",
                sum(n * self.answer(Every(event.test, places=(at,))) for at, n in each if n),
                "adds the probabilities of the draws. That counts twice the times when more than"
                " one of them works.",
            )
        elif tree:
            branches = (branch for path in tree.ending_in(End.COUNTS) for branch in path.branches)
            yield WrongAnswer("added", sum(branch.chance.fraction for branch in branches), along)
        elif links := chain_of(experiment, event):
            yield WrongAnswer("added", sum(link.fraction for link in links), along)

    def sides(self) -> Found:
        """Add the sides of an "or", or multiply those of an "and", between clauses or in one."""
        event = self.event
        if isinstance(event, Every | Count) and isinstance(test := event.test, And | Or):
            parts = tuple(replace(event, test=part) for part in test.parts)
            event = And(parts) if isinstance(test, And) else Or(parts)
        if isinstance(event, Or):
            why = "adds the two sides of “or”. What is in both is then counted twice."
            yield WrongAnswer("overlap", sum(map(self.answer, event.parts)), why)
        elif isinstance(event, And):
            why = "multiplies the two sides of “and”. That works only if they are independent."
            yield WrongAnswer("multiplied", prod(map(self.answer, event.parts)), why)

    def one_for_other(self) -> Found:
        if not isinstance(event := self.event, Count):
            return
        if self._is_at_least_one():
            exactly_one = replace(event, wanted=Compare("=", 1))
            yield usual.exactly_for_at_least(self.answer(exactly_one), word=WORD)
        elif self._counts_that_fit() == [1]:
            at_least_one = replace(event, wanted=Compare(">=", 1))
            yield usual.at_least_for_exactly(self.answer(at_least_one), word=WORD)

    def opposites(self) -> Found:
        yield usual.opposite(chance := self.problem.chance, word=WORD)
        if self.working.is_one_draw:
            everything = f"all the {self.labels.nouns} that could be drawn"
            yield from usual.odds_for_chance(
                chance, "what would do", "what would not", everything, WORD
            )

    def equally_likely(self) -> Found:
        event, experiment = self.event, self.experiment
        if self.working.is_one_draw:
            one_each = Bag(tuple(map(Part, experiment.bag.counts)))
            share, counted = self.answer(to=Experiment(one_each)), f"{count(one_each.size)} kinds"
        elif self.problem.given:
            return
        elif isinstance(event, Score) and len(event.places) in (0, experiment.length):
            scores = Variable(experiment, event.measure).count(self.work).chances
            share = Fraction(sum(fits(score, event.wanted) for score in scores), len(scores))
            counted = f"{count(len(scores))} results"
        elif mixtures := self.working.mixtures:
            share = Fraction(sum(m.ending == End.COUNTS for m in mixtures), len(mixtures))
            counted = f"{count(len(mixtures))} mixtures"
        else:
            return
        why = "as if each were as likely. Some can happen in more ways than others."
        yield WrongAnswer("equally-likely", share, f"counts the {counted} {why}")

    def conditions(self) -> Found:
        problem = self.problem
        if not problem.given:
            return
        yield usual.condition_ignored(problem.unconditional, WORD)
        yield usual.stopped_at_both(problem.joint, WORD)
        why = "is the probability of the condition, given the event. That is the other way round."
        yield WrongAnswer("reversed", problem.joint.fraction / problem.unconditional.fraction, why)
