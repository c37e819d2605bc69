"""What a sentence can say about the values of results: prizes, prices and variables."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from poker_desk.maths.bags.things import Number
from poker_desk.reading.facts import Stems, Valued, Wanted
from poker_desk.reading.plain import digits
from poker_desk.reading.words import Words

UNLETTERED = "?"  # The name of a table's values, if its rows give them no letter.
UNITS = {"£": "pounds", "$": "dollars", "€": "euros", "₹": "rupees", "p": "pence", "¢": "cents"}
_MAJOR_UNITS = {"p": "£", "¢": "$"}


class Money(NamedTuple):
    """An amount in a unit such as “£” or “p”. Points and plain numbers have none."""

    value: Number
    unit: str = ""

    @property
    def major(self) -> str:
        return _MAJOR_UNITS.get(self.unit, self.unit)

    def in_unit(self, unit: str) -> "Money":
        """Change between pounds and pence, or dollars and cents."""
        power = (unit in _MAJOR_UNITS) - (self.unit in _MAJOR_UNITS) if self.unit else 0
        value = self.value * Fraction(100) ** power
        return Money(int(value) if value.denominator == 1 else value, unit)

    def __str__(self) -> str:
        sign, size = "-" * (self.value < 0), digits(max(self.value, -self.value))
        return f"{sign}{size}{self.unit}" if self.unit in _MAJOR_UNITS else sign + self.unit + size


@dataclass(frozen=True)
class Payment(Valued):
    """What a player gets for an event, or with no `words` for any other; or the price of a game."""

    amount: Money
    words: Words = ()
    player: Stems = frozenset()
    host: Stems = frozenset()
    is_price: bool = False
    is_for_each_draw: bool = False


@dataclass(frozen=True)
class Played(Valued):
    """The game is played so many times."""

    times: int


@dataclass(frozen=True)
class Stop(Valued):
    """The draws go on until these words are true of one."""

    words: Words


@dataclass(frozen=True)
class Named(Valued):
    """A letter for the quantity in `words`, or for the values that were listed, in their `unit`.

    In a table, a letter may instead be an unknown in some `facts`, and have some `working`.
    """

    name: str
    words: Words = ()
    unit: str = ""
    facts: str = ""
    working: str = ""
    title: Words = ()  # The heading of the values, or with no `name` a sentence that leads in.

    @property
    def only_labels(self) -> bool:
        return not self.words


@dataclass(frozen=True)
class Sought(Wanted):
    """A mean, a variance or a number of ways that is asked for."""

    unit: str | None = None
    takings: str = ""  # "prize", "profit", "loss", a fair "price", or "either" of the first two.
    whose: Stems = frozenset()
    is_each: bool = False  # It is for one game, however many are played; or one from each list.
    has_event: bool = False  # The `words` are an event whose ways are counted.
    in_order: bool | None = None
    arranges: bool = False  # Everything is put in a row.
