"""Explains a number of ways: by combinations, or by one choice after another."""

from dataclasses import replace
from math import comb, factorial

from propcache import cached_property

from poker_desk.calculator.explaining.methods.many_draws import Mixing
from poker_desk.calculator.explaining.working import Working
from poker_desk.calculator.receipts.expressions import (
    Expression,
    Term,
    add,
    choice,
    divide,
    multiply,
    raised,
    shortened,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formats import count, listed
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.chains import chain_of
from poker_desk.maths.bags.clauses import InARow
from poker_desk.maths.bags.groups import Mixture
from poker_desk.maths.bags.logic import And, Not
from poker_desk.maths.bags.predicates import passes
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.quantities import Ways


class WaysWorking:
    """The steps to the number of ways that was `found`."""

    def __init__(self, ways: Ways, found: int) -> None:
        self.ways, self.found = ways, found
        self.size, self.draws = ways.experiment.bag.size, ways.experiment.draws

    @cached_property
    def steps(self) -> list[Step]:
        ways, bag = self.ways, self.ways.experiment.bag
        alike = {thing.name: size for thing, size in bag.counts.items() if size > 1}
        if not (ways.are_identical and alike):
            return self._with_event() if ways.event else [self._step(*self._every)]
        apart = replace(ways, are_identical=False)
        first = WaysWorking(apart, apart.count())
        swaps = listed(f"{size}! for “{name}”" for name, size in alike.items())
        text = f"Swapping things that are alike changes nothing, so divide by {swaps}."
        orders = multiply(*shortened([*alike.values()], factorial))
        return [*first.steps, self._step(text, divide(first.found, orders))]

    def _step(self, text: str, *sums: Term) -> Step:
        return Step(text, equation(words("ways"), *sums, self.found))

    @property
    def _every(self) -> tuple[str, Expression]:
        """The sentence and the sum that count all the ways, whatever is drawn."""
        size, draws = count(self.size), count(self.draws)
        if not self.ways.in_order:
            text = f"Order does not matter, so count the combinations of {draws} from {size}."
            return text, choice(self.size, self.draws)
        text = f"Order matters. There are {size} choices"
        if self.ways.experiment.puts_back(1):
            return f"{text} each time.", raised(self.size, self.draws)
        falling = shortened(range(self.size, self.size - self.draws, -1), int)
        whole = f", which makes {size}!" if self.draws == self.size else "."
        return f"{text} at first, and then one fewer each time{whole}", multiply(*falling)

    def _by_blocks(self) -> list[Step]:
        """Count a row in which the things of some sorts stay together, or those of one do not."""
        event, counts = self.ways.event, self.ways.experiment.bag.counts
        held = event.part if isinstance(event, Not) else event
        parts = held.parts if isinstance(held, And) and held is event else [held]
        runs = [each for each in parts if isinstance(each, InARow) and not each.places]
        sorts = [[thing for thing in counts if passes(thing, run.test)] for run in runs]
        sizes, lengths = [sum(map(counts.__getitem__, s)) for s in sorts], [r.length for r in runs]
        if len(runs) < len(parts) or sum(map(len, sorts)) > len(set().union(*sorts)):
            return []
        if isinstance(event, Not) and lengths == [2] and sizes[0] > 2 and self.found:
            gaps = self.size - sizes[0] + 1
            text = f"Arrange the others in {gaps - 1}! ways. With the ends, they leave {gaps} gaps."
            each = multiply(factorial(gaps - 1), *shortened(range(gaps, gaps - sizes[0], -1), int))
            return [self._step(f"{text} Give each of the {sizes[0]} its own gap.", each)]
        if sizes != lengths:
            return []
        blocks = self.size - sum(sizes) + len(sizes)
        text = f"Count those that stay together as one block, which leaves {blocks} to arrange."
        text += f" Multiply {blocks}! by {listed(f'{n}!' for n in sizes)} for the orders inside."
        together = multiply(*map(factorial, (blocks, *sizes)))
        if isinstance(event, Not):
            text += f" Take those from all the {self.size}! orders."
            together = subtract(factorial(self.size), together)
        return [self._step(text, together)]

    def _with_event(self) -> list[Step]:
        if self.ways.is_a_row and (steps := self._by_blocks()):
            return steps
        assert self.ways.event
        experiment, (_, every) = self.ways.experiment, self._every
        links = chain_of(experiment, self.ways.event)
        if self.ways.in_order and links:
            fall = not experiment.puts_back(1)
            free = [self.size - fall * done for done in range(len(links), self.draws)]
            text = "Order matters. Count the choices for each place in turn, and multiply."
            text += " Start with the places that have a condition." * bool(free)
            return [self._step(text, multiply(*shortened([c.ways for c in links] + free, int, 12)))]
        working = Working(problem := Problem(experiment, self.ways.event))
        mixing = Mixing(problem, working.mixtures, working.labels)
        wanted, others = mixing.ending_in(End.COUNTS), mixing.ending_in(End.FAILS)
        if self.ways.in_order or not wanted or working.skips:
            text = "Multiply the number of all the ways by that probability."
            last = self._step(text, multiply(every, problem.chance.fraction))
            return [*working.methods[0].steps, last]
        is_opposite = len(wanted) > max(len(others), 2) and others
        counted = others if is_opposite else wanted
        written = add(*shortened(counted, mixing.choices))
        which = "; or ".join(map(mixing.name, counted[:3])) + ("; and so on" if counted[3:] else "")
        each = add(*shortened(counted, _in_numbers))
        if is_opposite:
            text = f"Order does not matter. From all the ways, take away those with {which}."
            return [self._step(text, subtract(every, written), subtract(every.value, each))]
        how = "Choose from each group and multiply" + (", then add." if counted[1:] else ".")
        return [self._step(f"Order does not matter. You need {which}. {how}", written, each)]


def _in_numbers(mixture: Mixture) -> Expression:
    return multiply(*(comb(group.size, taken) for group, taken in mixture.used))
