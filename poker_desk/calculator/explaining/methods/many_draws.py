"""Many draws: a chain of fractions, combinations, or the binomial sum."""

from collections.abc import Sequence
from itertools import groupby

from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.methods.method import Method
from poker_desk.calculator.receipts.expressions import (
    MOST_TERMS,
    Expression,
    Term,
    add,
    choice,
    divide,
    multiply,
    over,
    raised,
    shortened,
    words,
)
from poker_desk.calculator.receipts.formats import LONG, count, listed
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.chains import chain_of, opposite_of
from poker_desk.maths.bags.clauses import Different, Same
from poker_desk.maths.bags.counting import ways_in
from poker_desk.maths.bags.groups import Mixture, all_ways
from poker_desk.maths.bags.problem import End, Problem, quotient
from poker_desk.maths.chance import Chance, in_turn

LONGEST_COUNTED = 10**6  # A longer product is given only in its lowest terms.
LONGEST_IN_BRACKETS = 30  # Characters. A sum in brackets cannot wrap, and this many fit a phone.


def by_chain(problem: Problem, labels: Lines) -> Method | None:
    """Multiply one fraction for each draw, for the event or for its opposite."""
    experiment, event = problem.experiment, problem.event
    if problem.given:
        return None
    direct = chain_of(experiment, event)
    if not (links := direct or chain_of(experiment, event := opposite_of(event))):
        return None
    if isinstance(event, Same):
        aim = "Any first draw will do, and each later one must match it."
    elif isinstance(event, Different):
        aim = "Any first draw will do, and each later one must differ from all before it."
    else:
        aim = "Find the probability for each draw in turn."
    if not experiment.puts_back(1):
        aim += f" Without replacement, each {labels.noun} that is drawn stays out. Multiply."
    else:
        is_compared = isinstance(event, Same | Different)
        aim += " Multiply." if is_compared else " The draws are independent, so multiply."
    chance = in_turn(links)
    if chance.total > LONGEST_COUNTED:
        chance = Chance(*chance.fraction.as_integer_ratio())
    runs = [(labels.written(link), len(list(same))) for link, same in groupby(links)]
    name = labels.event if direct else labels.opposite
    written = multiply(*shortened(runs, lambda run: raised(*run)))
    formula = labels.line(name, chance, written, last=bool(direct))
    if direct:
        hint = "Take the draws one at a time, and multiply their probabilities."
        return Method("chain", "one draw at a time", hint, [Step(aim, formula)], chance)
    steps = [
        Step(f"Start with the opposite. {aim}", formula),
        labels.from_one(chance),
    ]
    hint = "It is quicker to find the probability that it does not happen."
    return Method("chain", "one draw at a time", hint, steps, chance.complement)


class Mixing:
    """Works a problem from its mixtures: as hands, or by the binomial sum if things go back."""

    def __init__(self, problem: Problem, mixtures: Sequence[Mixture], labels: Lines) -> None:
        self.problem, self.mixtures, self.labels = problem, mixtures, labels
        self.size, self.draws = problem.experiment.bag.size, problem.experiment.draws
        self.put_back = problem.experiment.puts_back(1)
        self.total = all_ways(problem.experiment)

    def method(self) -> Method:
        problem, steps = self.problem, later(self._steps)  # It is often only in a fold.
        if problem.given:
            chance = quotient(*map(self._over_total, (problem.joint, problem.condition)))
        else:
            chance = self._over_total(problem.chance)
        if self.put_back:
            hint = "Find the probability of one order, and then count the orders."
            return Method("binomial", "count the orders", hint, steps, chance)
        hint = "Order does not matter here. Count all the choices, and then those that would do."
        return Method("combinations", "count the combinations", hint, steps, chance)

    def _steps(self) -> list[Step]:
        steps = self._conditional() if self.problem.given else self._plain()
        if self.put_back:
            return steps
        text = f"Count the ways to choose {count(self.draws)} of the {self.labels.many(self.size)}."
        every = equation(words("ways"), choice(self.size, self.draws), self.total)
        return [Step(f"{text} Order does not matter, and all are equally likely.", every), *steps]

    def ending_in(self, *endings: End) -> list[Mixture]:
        """The mixtures that end so, starting with the one that has fewest of the first group."""
        return [mixture for mixture in reversed(self.mixtures) if mixture.ending in endings]

    def _plain(self) -> list[Step]:
        wanted, others = self.ending_in(End.COUNTS), self.ending_in(End.FAILS)
        chance = self._over_total(self.problem.chance)
        if len(wanted) > max(len(others), 2) and others:
            aim, name = "Start with the opposite.", self.labels.opposite
            step = self._step(aim, name, others, chance.complement)
            return [step, self.labels.from_one(chance.complement)]
        return [self._step("", self.labels.event, wanted, chance)]

    def _conditional(self) -> list[Step]:
        both, condition = map(self._over_total, (self.problem.joint, self.problem.condition))
        allowed, wanted = self.ending_in(End.COUNTS, End.FAILS), self.ending_in(End.COUNTS)
        labels = self.labels
        return [
            self._step("Start with the condition.", labels.given, allowed, condition),
            self._step("Now the event must happen too.", labels.both, wanted, both, explain=False),
            labels.divided(both, condition),
        ]

    def _over_total(self, chance: Chance) -> Chance:
        return Chance(ways_in(chance, self.total), self.total)

    def name(self, mixture: Mixture) -> str:
        return listed(
            self.labels.counted(taken, self.labels.group(group, mixture.groups))
            for group, taken in mixture.used
        )

    def _listed(self, mixture: Mixture) -> str:
        names = (group.example.name for group, taken in mixture.used for _ in range(taken))
        return f"({', '.join(names)})"

    def _step(
        self, aim: str, name: str, mixtures: list[Mixture], chance: Chance, *, explain: bool = True
    ) -> Step:
        """Give the line for P(name). Only the last line of a working has no `aim`."""
        if not mixtures:
            return Step(f"{aim} No draw gives that.".strip(), self.labels.line(name, chance))
        if len(mixtures) <= MOST_TERMS // 2:
            which = f"You need {'; or '.join(map(self.name, mixtures))}."
        elif len(mixtures) <= MOST_TERMS >= self.draws and _are_single(mixtures):
            which = f"The cases are {listed(map(self._listed, mixtures))}."
        elif len(mixtures[0].groups) > 2:
            which = f"There are {count(len(mixtures))} cases."
        else:
            first, final = self.name(mixtures[0]), self.name(mixtures[-1])
            which = f"There are {count(len(mixtures))} cases, from {first} to {final}."
        is_even = self.size > 2 and _are_single(mixtures) and not self.labels.in_decimals
        if self.put_back and self.total < LONG and is_even:
            total = count(self.total)
            how = f"All {total} outcomes are equally likely. Count the orders of each case"
            written = over(add(*shortened(mixtures, lambda each: each.orders)), self.total)
        elif self.put_back:
            how = "The draws are independent. Multiply the number of orders by the probability of"
            how += " one order"
            written = add(*shortened(mixtures, self._orders_and_chance))
        else:
            how = "Choose from each group and multiply"
            written = add(*shortened(mixtures, self.choices))
            every = self.total if self.total < LONG else choice(self.size, self.draws)
            if mixtures[1:] and len(written.text) <= LONGEST_IN_BRACKETS:
                written = divide(written, every)
            else:
                written = add(*shortened(mixtures, lambda each: over(self.choices(each), every)))
        how += ", then add the cases." if mixtures[1:] else "."
        text = " ".join(filter(None, [aim, which, how * explain]))
        return Step(text, self.labels.line(name, chance, written, last=not aim))

    def choices(self, mixture: Mixture) -> Expression:
        return multiply(*(choice(group.size, taken) for group, taken in mixture.used))

    def _orders_and_chance(self, mixture: Mixture) -> Expression:
        orders: list[Term] = []
        left = self.draws
        for _, taken in mixture.used[:-1]:
            orders.append(choice(left, taken))
            left -= taken
        if len(orders) > 1 and mixture.orders < LONG:
            orders = [mixture.orders]
        written = self.labels.written
        powers = (raised(written(Chance(g.size, self.size)), taken) for g, taken in mixture.used)
        return multiply(*orders, *powers)


def _are_single(mixtures: Sequence[Mixture]) -> bool:
    """Whether each group that is drawn from is one thing, as each face of a die is."""
    return all(group.size == 1 for mixture in mixtures for group, _ in mixture.used)


def by_tallies(problem: Problem, labels: Lines) -> Method:
    """Say how the desk counted, when no working is short enough to do by hand."""
    how = (
        "No short sum fits this question. The desk goes through every outcome, taking together"
        " those that the question cannot tell apart"
    )
    hint = "This one is long by hand. Try it with fewer draws first, and look for a pattern."
    if not problem.given:
        step = Step(f"{how}, and counts those that would do.", labels.answer(problem.chance))
        return Method("outcomes", "count every outcome", hint, [step], problem.chance)
    condition = labels.line(labels.given, problem.condition, last=False)
    both = labels.line(labels.both, problem.joint, last=False)
    steps = [
        Step(f"{how}, and counts those that fit the condition.", condition),
        Step("Then it counts those in which the event happens too.", both),
        labels.divided(problem.joint, problem.condition),
    ]
    return Method("outcomes", "count every outcome", hint, steps, problem.chance)
