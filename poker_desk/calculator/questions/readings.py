"""What a number in a guess means, and the rules by which each meaning fits an exact value."""

from dataclasses import dataclass, field
from fractions import Fraction

from poker_desk.calculator.receipts.formats import fits_one_in, magnitude, rounded

# Rounding to two significant digits never moves a number by more than this share of itself.
ROUNDING = Fraction(1, 20)
MOST_PLACES = 12


@dataclass(frozen=True)
class Scale:
    """The unit of a guess, such as percentage points or the N of "1 in N".

    >>> against = Scale(as_odds=True)
    >>> against.apply(Fraction(1, 5)), against.undo(Fraction(4))
    (Fraction(4, 1), Fraction(1, 5))
    """

    as_odds: bool = False  # A chance is given as the odds against it.
    inverted: bool = False
    factor: int = 1

    def apply(self, value: Fraction) -> Fraction | None:
        """None where there is no such number, as for the odds against the impossible."""
        try:
            value = 1 / value - 1 if self.as_odds else value
            return self.factor * (1 / value if self.inverted else value)
        except ZeroDivisionError:
            return None

    def undo(self, typed: Fraction) -> Fraction | None:
        try:
            value = self.factor / typed if self.inverted else typed / self.factor
            return 1 / (value + 1) if self.as_odds else value
        except ZeroDivisionError:
            return None


AS_TYPED = Scale()
IN_POINTS = Scale(factor=100)


@dataclass(frozen=True)
class Reading:
    """What a number means: `typed`, to `places` decimals, or exactly if None."""

    typed: Fraction
    places: int | None = None
    scale: Scale = AS_TYPED

    def fits(self, value: Fraction) -> bool:
        """Whether the value rounds to it, at the digits typed or at two if fewer were typed."""
        scaled = self.scale.apply(value)
        if not scaled or self.places is None:
            return scaled == self.typed
        if abs(self.typed) * Fraction(10) ** self.places >= 10:
            return rounded(scaled, self.places) == self.typed
        return rounded(scaled, 1 - magnitude(scaled)) == self.typed

    @property
    def value(self) -> Fraction | None:
        """The figure that was meant, if any was."""
        return self.scale.undo(self.typed)

    def is_within(self, share: Fraction, value: Fraction) -> bool:
        """Whether what was meant is no further from a value than that share of the value."""
        return self.value is not None and abs(self.value - value) <= share * abs(value)

    def is_rough(self, value: Fraction) -> bool:
        """Whether it agrees as far as it goes, but has too few digits to count."""
        scaled = self.scale.apply(value)
        if scaled is None or self.places is None or not self.typed:
            return False
        return rounded(scaled, self.places) == self.typed

    def as_decimal(self) -> "Reading":
        """The same number as its shortest decimal, so that 2/5, 40% and 0.4 are marked alike.

        Zeros typed after the second digit claim more than that, as in 40.00%, and are kept.
        """
        value, scale = self.value, self.scale
        if value is None or type(self) is not Reading:
            return self
        if self.places is not None and (scale.as_odds or scale.inverted):
            return self
        if self.places is not None and abs(self.typed) * Fraction(10) ** self.places >= 100:
            return self
        places = next((n for n in range(MOST_PLACES) if rounded(value, n) == value), None)
        return self if places is None else Reading(value, places)

    def recurring(self, period: int) -> Fraction:
        """What was typed, if its last digits repeat for ever.

        >>> Reading(Fraction("0.16"), 2).recurring(1), Reading(Fraction("0.18"), 2).recurring(2)
        (Fraction(1, 6), Fraction(2, 11))
        """
        unit = Fraction(1, 10 ** (self.places or 0))
        return self.typed + unit * Fraction(int(self.typed / unit) % 10**period, 10**period - 1)


class OneIn(Reading):
    """A chance given as “1 in N”, where N is what was typed."""

    def fits(self, value: Fraction) -> bool:
        if not self.places and Reading(1 / self.typed).as_decimal().fits(value):
            return True
        if self.places == 0:
            return fits_one_in(int(self.typed), value)
        return super().fits(value)


class NearlyCertain(Reading):
    """The ">99.99%" that a receipt shows."""

    def fits(self, value: Fraction) -> bool:
        return self.typed < value < 1


class CutShort(Reading):
    """A decimal that ends in dots, and so may have been cut short and not rounded."""

    def fits(self, value: Fraction) -> bool:
        scaled, unit = self.scale.apply(value), Fraction(1, 10 ** (self.places or 0))
        if scaled is None or scaled == self.typed or self.typed < 10 * unit:
            return False
        begins_so = self.typed < scaled < self.typed + unit
        return super().fits(value) or (begins_so and self.is_within(ROUNDING, value))


@dataclass(frozen=True)
class Recurring(Reading):
    """A decimal whose last digits recur, though it does not say how many: “0.27 recurring”."""

    endings: tuple[Fraction, ...] = ()
    cut_short: CutShort | None = None  # With dots, the digits may only seem to recur.

    def fits(self, value: Fraction) -> bool:
        exact = self.scale.apply(value) in self.endings
        return exact or bool(self.cut_short and self.cut_short.fits(value))


class FromDecimals(Reading):
    """The value of a sum with decimals in it, which is good only to `places`."""

    def fits(self, value: Fraction) -> bool:
        shown = Reading(rounded(self.typed, self.places or 0), self.places, self.scale)
        return value == self.value or (shown.fits(value) and self.is_within(ROUNDING, value))

    def is_rough(self, value: Fraction) -> bool:
        return False


@dataclass(frozen=True)
class AllBut(Reading):
    """A chance given by that of its opposite, as in "all but 1 game in 500"."""

    opposite: Reading = field(kw_only=True)

    def fits(self, value: Fraction) -> bool:
        return self.opposite.fits(1 - value) and self.is_within(ROUNDING, value)
