"""A method of working, and the steps that several methods share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import lcm

from poker_desk.calculator.receipts.expressions import Term, shown, subtract
from poker_desk.calculator.receipts.formats import count, percent, rounded
from poker_desk.calculator.receipts.formulas import Ending, comes_to, or_words, worked_out
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.counting import ways_in
from poker_desk.maths.chance import Chance


@dataclass(frozen=True)
class Method:
    """Steps that end in a chance. `name` is permanent, and `title` follows "Another way:"."""

    name: str
    title: str
    hint: str
    steps: Sequence[Step]
    counted: Chance


def there_are(how_many: int) -> str:
    return {0: "There are none.", 1: "There is just one."}.get(
        how_many, f"There are {count(how_many)}."
    )


def sum_of(chances: Iterable[Chance], over: int = 1) -> Chance:
    """Add chances that do not overlap, over the smallest total that serves them and `over`."""
    chances = list(chances)
    total = lcm(over, *(chance.total for chance in chances))
    return Chance(sum(ways_in(chance, total) for chance in chances), total)


def taken_from_one(
    opposite: Chance,
    reason: str = "That is the opposite of what is asked",
    ending: Ending = Ending.AS_PERCENT,
    written: Term | None = None,
) -> Step:
    """Find a chance from that of its opposite, which may be `written` as a sum of its own.

    A working in percentages takes one from 100%, if the two rounded ones agree.
    """
    chance = opposite.complement
    if written is None and ending is Ending.PERCENT:
        fails, works = rounded(opposite, 4), rounded(chance, 4)
        if fails + works == 1 and 100 * min(opposite.ways, chance.ways) >= chance.total:
            formula = worked_out(subtract(shown(1, percent), shown(fails, percent)), percent)
            return Step(f"{reason}, so take that chance from 100%.", formula)
    taken = subtract(1, written or or_words(opposite, "opposite"))
    return Step(f"{reason}, so take that chance from 1.", comes_to(chance, taken, ending=ending))
