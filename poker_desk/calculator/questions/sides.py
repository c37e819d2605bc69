"""Reads one side of a line of working. Its meaning depends on the kind of figure, and no more."""

import re
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction

from poker_desk.calculator.inputs import spellings
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.calculator.questions.readings import (
    AS_TYPED,
    IN_POINTS,
    AllBut,
    CutShort,
    FromDecimals,
    NearlyCertain,
    OneIn,
    Reading,
    Recurring,
    Scale,
)
from poker_desk.calculator.questions.sums import read_sum
from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.expressions import Expression, Shape
from poker_desk.calculator.receipts.receipt import Kind

SHARES = (Kind.CHANCE, Kind.PERCENT)
FIFTY_FIFTY = re.compile(r"50 ?[-/: ] ?50")
PLAIN_TOTAL = re.compile(r"[\d.]+%?(?: ?[-+] ?[\d.]+%?)+")

_CHANCES = {
    "0/1": re.compile("impossible|never|none|no (?:chance|way)"),
    "1/1": re.compile("certain(?:ty)?|definite(?:ly)?|always|guaranteed|every (?:game|time)"),
    "1/2": re.compile(rf"(?:evens?|equal|{FIFTY_FIFTY.pattern})(?: chances?)?"),
}
_RANGE = re.compile(r"(\d+)(?:%? ?-|%? to(?=.*%)) ?(\d+)%?")
# A word after a number is a noun unless it is one of these, which change what the number means.
_NOT_A_NOUN = (
    "in|out of|of|to|on|against|for|favou?r|over|under|high|low|per|cent|permille|and|not|minus"
    "|negative|more|less|fewer|choose|ncr|comb|combin|factorial|doubled|halved|loss|lost|gain"
    r"|thirds?|quarters?|dozens?|bn|mn|hundreds?|thousands?|\w+illions?|times(?= ?[\d(])"
    r"|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+(?:een|tie|red|and|ion))ths?"
)
_NOUNS = re.compile(
    rf"(?<=[\d%)!…])(?: ?(?<![^\W\d])(?!(?:{_NOT_A_NOUN})\b)[^\W\d]{{2,}}\b(?!\())+"
)
_OF_THINGS = re.compile(r"(?<=[\d%]) (?:of|for|in(?= the| all| total)) [a-z' ]+$")
_OF_WHOLES = re.compile(r"(?<![\d.,/])(\d[\d,]*) of (?=\d[\d,]*(?![\d.,/%]))")
_RAISED_POINT = re.compile(r"(?<![\d·.])(\d+)·(?=\d+(?![\d·.]))")
_OPERATION = re.compile(r"[\d%)\]r…] ?(?:[-+×x*·÷^!c]|times|ncr)|[(\[]|/.*/|%/")
_ONE_IN = re.compile(r"1(?: ?in ?|-in-)(.+)")
_IN_A_HUNDRED = re.compile(r"(.+?) (?:in|out of) (100|1[, ]?000|10{0,2}(?:[, ]?000)+)")
_ODDS = re.compile(r"([\d.].*?) ?(?::|-?to-?) ?(.+?)(?: (against|on|in favou?r|for))?")
_POWER = re.compile(r"(.+?) ?(?:[x×*] ?10\^|e)([-+]?\d{1,3})")
_MIXED = re.compile(r"(\d+) (\d+) ?/ ?(\d+)")
_RECURRING = re.compile(r"(\d*[.,])(\d*)(?:\((\d+)\)|(?<=\d)([r…]))")
_SIGN_IN_WORDS = re.compile(
    r"(?:call |it )?(?:(?P<loses>loses|lose|loss of|minus|negative) "
    r"|(?:gains|gain|gain of) )?"
    r"(?P<number>.+?)(?: (?P<under>under|low|loss|lost)| over| high| gain)?(?: on average)?"
)


@dataclass(frozen=True)
class Side:
    """A number or a sum, with the one thing that it means."""

    text: str
    reading: Reading
    sum: Expression | None = None

    def __str__(self) -> str:
        return str(self.sum or self.text)

    @property
    def is_bare(self) -> bool:
        """Whether it is a decimal or a whole number, with no % sign or other unit."""
        return bool(re.fullmatch(r"-?[\d.,]+(?:[r…]|\(\d+\))?", self.text))

    @property
    def is_ratio(self) -> bool:
        """Whether it is odds that do not say which way round they are."""
        odds = _ODDS.fullmatch(self.text)
        return bool(self.reading.scale.as_odds and odds and not odds[3])


def read_side(text: str, kind: Kind) -> Side:
    """Read a number or a sum in standard notation. A ValueError names the cause.

    >>> [str(read_side(text, Kind.CHANCE).reading.value) for text in ("25", "3 of 12", "1/2 of .5")]
    ['1/4', '1/4', '1/4']
    """
    text = _plain(text, kind)
    if kind is Kind.CHANCE:
        _refuse_two_numbers(text)
    try:
        side = Side(text, _READERS[kind](text))
    except ValueError:
        if not _OPERATION.search(text):
            raise
        worked = read_sum(_as_a_sum(text, kind))
        side = Side(text, _value_of(worked, kind), worked)
    if kind is Kind.CHANCE and side.reading.value == 1:  # Nothing but the certain rounds to it.
        return replace(side, reading=Reading(side.reading.typed, scale=side.reading.scale))
    return side


def _refuse_two_numbers(text: str) -> None:
    if (ends := _RANGE.fullmatch(text)) and 1 < int(ends[1]) < int(ends[2]):
        raise ValueError(f"{quoted(text)} is a range, and this asks for one number.")
    # "33 1/3" is a percentage, but "132 42/132" is a count and then the fraction made from it.
    if (mixed := _MIXED.fullmatch(text)) and not re.fullmatch(r"0\d\d", mixed[2]):
        whole, top, bottom = map(int, mixed.groups())
        if whole >= 100 or (whole > 1 and whole in (top, bottom)):
            raise ValueError(
                f"{quoted(text)} could be one number or two. Put a comma between two steps, or a"
                " % sign after a percentage."
            )


def _plain(text: str, kind: Kind) -> str:
    """Take out the words that only say what is counted, and settle "of" and the raised dot."""
    if kind is Kind.PERCENT:
        text = re.sub(r"(?<=\d)(?: percentage)? points?\b|(?<=\d)(?= under| over$)", "%", text)
    text = _OF_THINGS.sub("", _NOUNS.sub("", re.sub(r"^(?:an?|the) ", "", text)))
    text = re.sub(r"(?<=[\d%)r…]) of ", " × ", _OF_WHOLES.sub(r"\1/", text))
    text = re.sub(r"(?<=[\d)]) over (?=[\d(])", "/", text)
    if kind is not Kind.COUNT and "/" not in text:
        text = _RAISED_POINT.sub(r"\1.", text)
    text = re.sub(r"^\(([^()]+)\)$", r"\1", text)
    return re.sub(r"^(\d+) ?÷ ?(\d+)$", r"\1/\2", text)


def _as_a_sum(text: str, kind: Kind) -> str:
    """Write what may stand in a sum, but is not in its grammar, as something that is."""
    if kind is Kind.NUMBER:
        text = "".join(sign for sign in text if unicodedata.category(sign) != "Sc")
    if "%" in text and PLAIN_TOTAL.fullmatch(text):  # The one sign in "100 - 65%" is for both.
        text = re.sub(r"(?<![\d.])(?!1\b(?!\.)|0)(\d[\d.]*)(?![\d.%])", r"\1%", text)
    return re.sub(" (?:out of|in) ", "/", _RECURRING.sub(_without_dots, text))


def _without_dots(decimal: re.Match[str]) -> str:
    reading = _numbers(decimal[0], AS_TYPED)
    return f"({reading.typed})" if reading.places is None else decimal[0].removesuffix("…")


def _value_of(worked: Expression, kind: Kind) -> Reading:
    value, digits = worked.value, worked.digits
    scale = IN_POINTS if kind in SHARES and _times_a_hundred(worked) else AS_TYPED
    if not (digits and value) or (kind is Kind.COUNT and value < formats.LONG):
        return Reading(value, scale=scale)
    return FromDecimals(value, max(digits, 2) - 1 - formats.magnitude(value), scale)


def _times_a_hundred(worked: Expression) -> bool:
    """Whether a sum makes a percentage. A 100 that leaves it a chance may be a count of orders."""
    if "%" in str(worked) or worked.shape not in (Shape.PRODUCT, Shape.FRACTION):
        return False
    factors = (worked if worked.shape is Shape.PRODUCT else worked.parts[0]).parts
    hundreds = [str(factor) in ("100", "100/1") for factor in factors]
    return any(hundreds) and (abs(worked.value) > 1 or (hundreds[-1] and factors is worked.parts))


def _chance(text: str) -> Reading:
    text = next((chance for chance, words in _CHANCES.items() if words.fullmatch(text)), text)
    if text.startswith("all but "):
        opposite = _chance(text.removeprefix("all but "))
        return AllBut(1 - (opposite.value or Fraction()), opposite=opposite)
    if one_in := _ONE_IN.fullmatch(text):
        so_many = _decimal(one_in[1], Scale(inverted=True))
        if not so_many.typed:
            raise ValueError(f"{quoted(text)} divides by zero.")
        return OneIn(so_many.typed, so_many.places, so_many.scale)
    if text == ">99.99%":
        return NearlyCertain(Fraction("0.9999"))
    return _odds_in_words(text, Scale(as_odds=True)) or _share(text)


def _share(text: str, sign: int = 1) -> Reading:
    if in_so_many := _IN_A_HUNDRED.fullmatch(text):
        so_many = int(re.sub(r"\D", "", in_so_many[2]))
        return _numbers(in_so_many[1], Scale(factor=so_many * sign))
    number = re.sub(r"^(\d{1,3}),(\d{3})$", r"\1.\2", text.removesuffix("%") or text)
    plain = _numbers(number, Scale(factor=sign))
    is_fraction = re.search("/| in | out of ", number) and not _MIXED.fullmatch(number)
    if text.endswith("%") or (plain.typed > 1 and not is_fraction):
        return replace(plain, scale=Scale(factor=100 * sign))
    return plain


def _signed_share(text: str) -> Reading:
    sign, rest = _sign(text)
    return _share(rest, sign)


def _count(text: str) -> Reading:
    _refuse_percentage(text, "a count")
    number = "0" if text == "none" else text.removeprefix("+") or text
    if re.fullmatch(r"[1-9]\d{0,2}\.(?!000)\d{3}", number):  # No count has decimals.
        number = number.replace(".", "")
    reading = _numbers(number, AS_TYPED)
    # A receipt gives so long a count with a power of ten, so a guess may too.
    is_long = _POWER.fullmatch(text) and reading.typed >= formats.LONG
    return reading if is_long else Reading(reading.typed)


def _amount(text: str) -> Reading:
    _refuse_percentage(text, "a plain number")
    if text.endswith("breaks even") or text == "none":
        return Reading(Fraction())
    sign, rest = _sign(spellings.without_currency(text) or text)
    return _numbers(spellings.without_currency(rest) or text, Scale(factor=sign))


def _odds(text: str) -> Reading:
    if re.search("%$| in (?!favou?r)| out of ", text):
        raise ValueError(f"{quoted(text)} is a chance, and this asks for odds.")
    is_even = text in ("evens", "even") or FIFTY_FIFTY.fullmatch(text)
    spelt = "1 to 1" if is_even else re.sub(r"(?<=\d)-(?=\d)", " to ", text, count=1)  # "4-1"
    return _odds_in_words(spelt, AS_TYPED) or _numbers(text, AS_TYPED)


_READERS = {
    Kind.CHANCE: _chance,
    Kind.PERCENT: _signed_share,
    Kind.COUNT: _count,
    Kind.NUMBER: _amount,
    Kind.ODDS: _odds,
}


def _odds_in_words(text: str, against: Scale) -> Reading | None:
    """Read such as "4.11 to 1", "37:9" or "2 to 1 on". Text of another shape gives None."""
    if not (odds := _ODDS.fullmatch(text)):
        return None
    in_favour = replace(against, inverted=True)
    first, second = odds[1], odds[2]
    said, reverse = (against, in_favour) if odds[3] in (None, "against") else (in_favour, against)
    if second == "1":
        return _numbers(first, said)
    if first == "1" and _decimal(second, reverse).typed:
        return _decimal(second, reverse)
    top, bottom = (Fraction(spellings.read_decimal(side)) for side in (first, second))
    if not bottom:
        raise ValueError(f"{quoted(text)} divides by zero.")
    return Reading(top / bottom, scale=said)


def _numbers(text: str, scale: Scale) -> Reading:
    """Read a mixed number, a fraction or a decimal, which may recur."""
    if mixed := _MIXED.fullmatch(text):
        part = spellings.read_fraction(f"{mixed[2]}/{mixed[3]}")
        if part and part < 1:  # "1 081/2 162" is a fraction with its thousands set apart.
            return Reading(int(mixed[1]) + part, scale=scale)
    if recurring := _RECURRING.fullmatch(text):
        whole, places, period, ending = recurring.groups(default="")
        written = _decimal(f"{whole[:-1]}.{places}{period}", scale)
        if period:
            return Reading(written.recurring(len(period)), scale=scale)
        # It does not say how many digits recur, so the simplest fraction is the likeliest.
        endless = [written.recurring(digits + 1) for digits in range(len(places))]
        simplest = min(endless, key=lambda each: each.denominator)
        if ending == "r" or len(places) == 1 or re.search(r"(\d+)\1$", places.lstrip("0")):
            cut = CutShort(written.typed, written.places, scale) if ending == "…" else None
            return Recurring(simplest, scale=scale, endings=tuple(endless), cut_short=cut)
        return CutShort(written.typed, written.places, scale)
    fraction = spellings.read_fraction(text)
    return _decimal(text, scale) if fraction is None else Reading(fraction, scale=scale)


def _decimal(text: str, scale: Scale) -> Reading:
    power = _POWER.fullmatch(text)
    digits, exponent = (power[1], int(power[2])) if power else (text, 0)
    number = spellings.read_decimal(digits)
    places = -int(number.as_tuple().exponent) - exponent
    return Reading(Fraction(number) * Fraction(10) ** exponent, places, scale)


def _sign(text: str) -> tuple[int, str]:
    """Take off a sign, which may be in words, as in "1.15 under" or "loses 0.22"."""
    worded = _SIGN_IN_WORDS.fullmatch(text)
    assert worded, "Every part but the number is optional."
    rest, negative = worded["number"], worded["loses"] or worded["under"]
    if re.match(r"[-+]\W*[-+]", rest):
        raise ValueError(f"{quoted(text)} has two signs.")
    signed = re.fullmatch(r"([-+]) ?(.+)", rest)
    return -1 if negative or (signed and signed[1] == "-") else 1, signed[2] if signed else rest


def _refuse_percentage(text: str, wanted: str) -> None:
    if text.endswith("%"):
        raise ValueError(f"{quoted(text)} is a percentage, and this asks for {wanted}.")
