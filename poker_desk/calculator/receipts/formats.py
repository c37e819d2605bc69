"""How figures read. Each is rounded here, once, half up, from its exact value."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from poker_desk.maths import Chance

Exact = int | Fraction | Chance

# Past these a figure is written with a power of ten, so that it fits on a phone.
LONG = 10**18
TINY_POWER = -12
MOST_PLACES = 8  # Of a decimal that is written in full.

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Shown(str):
    """A number as it is written. Its class says whether it was rounded, for the sign before it."""

    __slots__ = ()
    is_rounded = False


class _Rounded(Shown):
    __slots__ = ()
    is_rounded = True


NEARLY_ALL = _Rounded(">99.99%")


def _shown(text: str, *, exact: bool) -> Shown:
    return Shown(text) if exact else _Rounded(text)


def as_fraction(value: Exact) -> Fraction:
    return value if type(value) is Fraction else Fraction(*terms(value))


def terms(value: Exact) -> tuple[int, int]:
    """Give the top and bottom as plain integers, which are far quicker than a Fraction."""
    return (value.ways, value.total) if isinstance(value, Chance) else value.as_integer_ratio()


def rounded(value: Exact, places: int) -> Fraction:
    """Round to so many decimal places, halves away from zero. Negative places give tens and up."""
    nearest = units(*terms(value), places)
    return Fraction(nearest, 10**places) if places > 0 else Fraction(nearest * 10**-places)


def units(top: int, bottom: int, places: int) -> int:
    """How many of the last decimal place are nearest to top/bottom."""
    top, bottom = (top * 10**places, bottom) if places > 0 else (top, bottom * 10**-places)
    nearest: int = (2 * abs(top) + bottom) // (2 * bottom)
    return nearest if top >= 0 else -nearest


def magnitude(value: Fraction) -> int:
    """The power of ten of the first digit of a number that is not zero.

    >>> magnitude(Fraction(999)), magnitude(Fraction(1, 100))
    (2, -2)
    """
    top, bottom = abs(value.numerator), value.denominator
    power = len(str(top)) - len(str(bottom))
    return power if top * 10 ** max(-power, 0) >= bottom * 10 ** max(power, 0) else power - 1


def decimal(value: Exact, places: int = 2, unit: str = "") -> Shown:
    """Write a number to so many decimal places.

    >>> decimal(Fraction(-5, 23)), decimal(Fraction(-1, 1000)), decimal(1250)
    ('−0.22', '0.00', '1,250.00')
    """
    return _to_places(*terms(value), places, unit)


def _to_places(top: int, bottom: int, places: int, unit: str = "") -> Shown:
    nearest = units(top, bottom, places)
    whole, part = divmod(abs(nearest), 10**places)
    digits = f"{whole:,}.{part:0{places}}" if places else f"{whole:,}"
    sign = "−" if nearest < 0 else ""
    return _shown(sign + digits + unit, exact=nearest * bottom == top * 10**places)


def _three_digits(value: Fraction, unit: str = "") -> Shown:
    top, bottom = terms(value)
    power = magnitude(value)
    digits = units(top, bottom, 2 - power)
    if abs(digits) == 1000:  # Rounding has carried into the next power of ten.
        digits, power = digits // 10, power + 1
    if TINY_POWER <= power < 3:
        return _to_places(top, bottom, 2 - power, unit)
    return _Rounded(f"{_to_places(digits, 100, 2)} × 10{str(power).translate(_RAISED)}{unit}")


@lru_cache(maxsize=2048)  # A receipt writes the same few numbers again and again.
def count(value: int) -> Shown:
    """Write a whole number, with a power of ten if it is long.

    >>> count(1081), count(2**100)
    ('1,081', '1.27 × 10³⁰')
    """
    if abs(value) >= LONG:
        return _three_digits(Fraction(value))
    return Shown(f"{value:,}".replace("-", "−"))


def number(value: Exact) -> Shown:
    """Write a whole number as it is, and any other with enough decimals to be seen.

    >>> number(4), number(Fraction(37, 9)), number(Fraction(7, 1000))
    ('4', '4.11', '0.00700')
    """
    top, bottom = terms(value)
    if not top % bottom or abs(top) >= LONG * bottom:
        return count(int(Fraction(top, bottom)))
    return _three_digits(Fraction(top, bottom)) if 10 * abs(top) < bottom else decimal(value)


def in_full(value: Exact) -> Shown | None:
    """Write a number as a decimal with nothing rounded, if a few places are enough.

    >>> in_full(Fraction(7, 20)), in_full(3), in_full(Fraction(1, 3))
    ('0.35', '3', None)
    """
    bottom = as_fraction(value).denominator
    return next((decimal(value, n) for n in range(MOST_PLACES + 1) if not 10**n % bottom), None)


def money(value: Exact, symbol: str) -> Shown:
    """Write an amount to the nearest hundredth, unless it is whole.

    >>> money(Fraction(-3, 13), "£"), money(144, "$")
    ('−£0.23', '$144')
    """
    exact = as_fraction(value)
    digits = decimal(abs(exact), 2 if exact.denominator > 1 else 0)
    return _shown("−" * (exact < 0) + symbol + digits, exact=not digits.is_rounded)


def percent(value: Exact) -> Shown:
    """Write a percentage. Only the impossible reads 0%, and only the certain 100%.

    >>> percent(Fraction(1, 32)), percent(Chance(4, 2_598_960)), percent(Fraction(99_999, 100_000))
    ('3.13%', '0.000154%', '>99.99%')
    """
    top, bottom = terms(value)
    if top in (0, bottom):
        return Shown("100%" if top else "0%")
    if 100 * abs(top) < bottom:
        return _three_digits(Fraction(100 * top, bottom), "%")
    if top < bottom and units(top, bottom, 4) == 10_000:
        return NEARLY_ALL
    return _to_places(100 * top, bottom, 2, "%")


def point_gap(difference: Exact) -> str:
    """Write the gap between two percentages as a bare number, without its sign."""
    gap = abs(as_fraction(difference)) * 100
    return _three_digits(gap) if 0 < gap < 1 else decimal(gap)


def points(difference: Exact) -> str:
    """Write the same with its unit.

    >>> points(Chance(36, 1081))
    '3.33 points'
    """
    return f"{point_gap(difference)} points"


def ratio(value: Exact) -> str:
    """A chance as counted, and anything else in lowest terms.

    >>> ratio(Chance(4, 2_598_960)), ratio(Fraction(8, 46)), ratio(1)
    ('4/2,598,960', '4/23', '1')
    """
    top, bottom = terms(value)
    if bottom == 1 and not isinstance(value, Chance):
        return count(top)
    return "/".join([count(n) if abs(n) < LONG else f"({count(n)})" for n in (top, bottom)])


def odds(chance: Exact) -> str:
    """Write a chance as odds, against or on.

    >>> odds(Chance(9, 47)), odds(Chance(585, 1081)), odds(Chance(1, 2))
    ('4.22 to 1 against', '1.18 to 1 on', '1 to 1, or evens')
    >>> odds(Chance(1_302_540, 2_598_960)), odds(Fraction(1, 2) - Fraction(1, 10**9))
    ('1.005 to 1 on', 'just over 1 to 1 against')
    """
    hits, total = terms(chance)
    misses = total - hits
    if not (hits and misses):
        return "certain" if hits else "impossible"
    if hits == misses:
        return "1 to 1, or evens"
    longer = Fraction(max(hits, misses), min(hits, misses))
    shown: str = number(longer)
    if rounded(longer, 2) == 1:
        shown = decimal(longer, 3) if rounded(longer, 3) > 1 else "just over 1"
    return f"{shown} to 1 {'on' if hits > misses else 'against'}"


def fits_one_in(whole: int, chance: Fraction) -> bool:
    """Whether “1 in” a whole number is a fair way to give a chance.

    The reciprocal must round to it at two significant digits or more. From 3 to 9 it may instead
    be within a twentieth of the chance.

    >>> [fits_one_in(n, Fraction(p)) for n, p in [(5, "0.1906"), (3, "0.3995"), (1, "0.99")]]
    [True, False, False]
    """
    if whole == 1 or chance <= 0:
        return chance == whole
    if 3 <= whole <= 9 and abs(Fraction(1, whole) - chance) <= chance / 20:
        return True
    return rounded(1 / chance, 0 if whole >= 10 else 1) == whole


def one_in(chance: Exact, noun: str = "") -> str:
    """Write a chance as “1 in” a number, which has decimals if a whole one would be unfair.

    >>> one_in(Chance(4, 2_598_960)), one_in(Fraction(1906, 10_000), "game"), one_in(Chance(3, 7))
    ('1 in 649,740', 'about 1 game in 5', 'about 1 in 2.3')
    """
    p = as_fraction(chance)
    if not p:
        return "never"
    places = 0 if fits_one_in(int(rounded(1 / p, 0)), p) else 1
    while p != 1 and rounded(1 / p, places) == 1:
        places += 1
    nearest = rounded(1 / p, places)
    so_many = decimal(nearest, places) if places else count(int(nearest))
    about = "" if nearest * p == 1 and nearest < LONG else "about "
    return f"{about}{f'1 {noun}'.strip()} in {so_many}"


def equals_percent(value: Exact) -> str:
    """Write a percentage after whichever of =, ≈ and > is true, to follow a fraction in a label.

    >>> equals_percent(Fraction(1, 5)), equals_percent(Fraction(1, 3))
    ('= 20.00%', '≈ 33.33%')
    """
    shown = percent(value)
    return "> 99.99%" if shown is NEARLY_ALL else f"{'≈' if shown.is_rounded else '='} {shown}"


def parts_add_up(parts: Iterable[Exact]) -> bool:
    """Whether percentages still give their own total when a reader adds them as shown.

    >>> parts_add_up([Fraction(1, 3)] * 3)
    False
    """
    shares = list(map(as_fraction, parts))
    return rounded(sum(map(_as_read, shares)), 4) == rounded(sum(shares), 4)


def _as_read(share: Fraction) -> Fraction:
    """The value that a reader takes from `percent`."""
    if 0 < 100 * abs(share) < 1:
        return rounded(share, 2 - magnitude(share))
    return rounded(share, 4) if share >= 1 else min(rounded(share, 4), Fraction("0.9999"))


def plural(how_many: int, one: str, many: str = "") -> str:
    """Write a count with its noun.

    >>> plural(1, "pair"), plural(1081, "pair"), plural(0, "miss", "misses")
    ('1 pair', '1,081 pairs', '0 misses')
    """
    return f"{count(how_many)} {one if how_many == 1 else many or one + 's'}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Join words as a sentence lists them.

    >>> listed(["one", "two", "three"], "or")
    'one, two or three'
    """
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def span(counts: Sequence[int]) -> str:
    """Write some counts that run on, by their ends.

    >>> span(range(3, 4)), span(range(998, 1001))
    ('3', '998 to 1,000')
    """
    return count(counts[0]) + (f" to {count(counts[-1])}" if len(counts) > 1 else "")
