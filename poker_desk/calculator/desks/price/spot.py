"""One call or bet to be priced, and how its parts read."""

from dataclasses import dataclass
from fractions import Fraction

from propcache import cached_property

from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.expressions import Expression, Term, shown, subtract, words
from poker_desk.calculator.receipts.formats import Exact, as_fraction
from poker_desk.maths import Chance, Draw, Price
from poker_desk.maths.prices import Bet, RepeatedCall

LONG_BOTTOM = 10**7


def amount(value: Exact) -> formats.Shown:
    """Write an amount that was typed, or a sum of such, so that nothing is rounded.

    >>> amount(1250), amount(Fraction(1, 20))
    ('1,250', '0.05')
    """
    return formats.decimal(value, 0 if as_fraction(value).denominator == 1 else 2)


def written(value: Exact) -> Expression:
    """Make such an amount a term, for a sentence or a sum."""
    return shown(value, amount)


def mean_amount(value: Fraction) -> formats.Shown:
    return formats.decimal(value) if abs(value) < formats.LONG else formats.number(value)


@dataclass(frozen=True)
class Spot:
    """A price, and a draw or a `given` chance of winning. With both, the given chance counts."""

    price: Price
    draw: Draw | None
    given: Fraction | None
    later: Fraction | int = 0  # What a win brings in on top of the pot.
    hands: int | None = None  # How often the same call is made.
    has_unused_bet: bool = False

    @cached_property
    def implied(self) -> Price:
        """The price once later winnings are counted."""
        return Price(self.price.pot + self.later, self.price.call)

    @cached_property
    def repeated(self) -> RepeatedCall | None:
        return RepeatedCall(self.implied, self.win, self.hands) if self.hands else None

    @property
    def priced(self) -> Draw | None:
        """The draw, if it is what gives the chance of winning."""
        return self.draw if self.given is None else None

    @cached_property
    def hit(self) -> Chance:
        assert self.draw, "Only a draw can hit."
        return self.draw.at_least(1)

    @cached_property
    def win(self) -> Fraction:
        return self.hit.fraction if self.given is None else self.given

    @cached_property
    def ev(self) -> Fraction:
        return self.implied.ev(self.win)

    @cached_property
    def extra(self) -> Fraction | None:
        return self.price.extra_needed(self.win)

    @property
    def listed(self) -> tuple[str, ...]:
        """The figures under the headlines. Beside a given chance, the draw's would mislead."""
        of_the_draw = ("draw", "odds_against") if self.given is None else ()
        return (*of_the_draw, "pot_odds", "implied_odds", "extra_needed", "mdf", "total_ev")

    @cached_property
    def pot(self) -> Expression:
        return written(self.price.pot)

    @cached_property
    def call(self) -> Expression:
        return written(self.price.call)

    @cached_property
    def prize(self) -> Expression:
        """The pot with later winnings in it."""
        return written(self.implied.pot)

    @property
    def before(self) -> str:
        """What the pot held before the bet."""
        return amount(self.price.pot - self.price.call)

    @cached_property
    def terms(self) -> tuple[Term, Term]:
        """The chances of winning and losing, for a formula."""
        return (self.hit, self.hit.complement) if self.given is None else in_sums(self.given, "p")


@dataclass(frozen=True)
class BetSpot:
    """A bet, any chance that it is folded to, and the call that it amounts to if it is not."""

    bet: Bet
    folds: Fraction | None
    called: Spot

    listed = ("draw", "ev_called", "fold_equity", "bluff_folds")

    @cached_property
    def folds_needed(self) -> Fraction:
        return self.bet.folds_needed(self.called.win)

    @cached_property
    def ev(self) -> Fraction:
        return self.bet.ev(self.folds or Fraction(0), self.called.win)


def in_sums(chance: Fraction, letter: str) -> tuple[Term, Term]:
    """Write a typed chance and its complement: as percentages, fractions or else a letter."""
    if (chance * 10_000).denominator == 1:
        return shown(chance, _in_percent), shown(1 - chance, _in_percent)
    if chance.denominator < LONG_BOTTOM:
        return chance, 1 - chance
    return words(letter), subtract(1, words(letter))


def _in_percent(chance: Fraction) -> formats.Shown:
    return formats.Shown(f"{amount(100 * chance)}%")
