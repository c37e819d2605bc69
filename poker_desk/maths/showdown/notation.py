"""Reads the ways that people and other tools write a hand or a range."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import floor

from poker_desk.maths.cards import (
    ACE,
    RANK_LETTERS,
    RANK_OF_LETTER,
    RANKS,
    faces,
    read_cards,
    with_suit_letters,
)
from poker_desk.maths.quoting import quoted
from poker_desk.maths.showdown.combos import (
    COMBOS,
    COMBOS_OF_SQUARE,
    NUMBER_OF_COMBO,
    SQUARES,
    Hole,
    square_name,
)
from poker_desk.maths.showdown.ranges import FULL_WEIGHT, Player, Range
from poker_desk.maths.showdown.ranking import best_squares

_RANK = "(10|[2-9TJQKA])"
_CLASS = re.compile(f"{_RANK}{_RANK}([SO]?)")
_KICKER = re.compile(f"{_RANK}[SO]?")
_ANY_KICKER = re.compile(f"{_RANK}X([SO]?)")
_SUIT_LETTERS = re.compile(f"{_RANK}([W-Z]){_RANK}([W-Z])")  # AxKx is suited, and AxKy offsuit.
_CARD = re.compile(f"{_RANK}[SHDC]")
_CARDS = re.compile(f"(?:{_RANK}[SHDC])+")
_NUMBER = re.compile(r"(\d{1,3}\.?|\d{0,3}\.\d{1,30})(%?)", re.ASCII)
_BRACKETED = re.compile(r"\[ ?([\d.]+)%? ?\]([^\[\]]*)\[ ?/ ?\1%? ?\]")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


@dataclass(frozen=True)
class Holding:
    """What a text says that a player holds, and the terms in it that deserve a remark."""

    player: Player
    narrow_pluses: tuple[str, ...] = ()  # such as T9s+, where some tools would raise both cards
    percentages: tuple[str, ...] = ()  # such as 15%, which tools rank differently
    rounded: tuple[str, ...] = ()  # those whose weight had over six decimals
    text: str = ""  # how a link writes it


def read_holding(text: str) -> Holding:
    """Read two known cards, or else a range. A ValueError names what is wrong, and the cure.

    >>> faces(read_holding("ah, kh").player), read_holding("QQ+, T9s+, AKs+").narrow_pluses
    ('A♥ K♥', ('T9s+',))
    """
    terms = _terms(text)
    if terms and all(_CARDS.fullmatch(_plain(term)) for term in terms):
        sizes = {len(read_cards(term)) for term in terms}
        if len(terms) == 1 or sizes != {2}:
            return Holding(_hole(" ".join(terms)))
    parts = [term.partition(":") for term in dict.fromkeys(terms)]
    return Holding(
        _range(terms),
        narrow_pluses=tuple(hands for hands, _, _ in parts if _is_narrow_plus(hands)),
        percentages=tuple(hands for hands, _, _ in parts if _plain(hands).endswith("%")),
        rounded=tuple(
            f"{hands}:{weight}"
            for hands, _, weight in parts
            if weight and _share(weight) != Fraction(_weight(weight, hands), FULL_WEIGHT)
        ),
    )


def read_player(text: str) -> Player:
    return read_holding(text).player


def read_range(text: str) -> Range:
    """Read a range in the usual shorthand. A combo that is named twice counts once.

    >>> len(read_range("QQ+, AKs, A5s-A2s, JJ:0.25")), len(read_range("[50]Kxs[/50], 2%"))
    (44, 68)
    """
    return _range(_terms(text))


def _range(terms: list[str]) -> Range:
    named: dict[int, tuple[int, str]] = {}
    done = set()
    # In "Ah Xx" the fault to name is the Xx, so lone cards are read last.
    for term in sorted(dict.fromkeys(terms), key=lambda term: bool(_CARD.fullmatch(_plain(term)))):
        hands, colon, weight_text = term.partition(":")
        weight = _weight(weight_text, term) if colon else FULL_WEIGHT
        combos = _combos(hands or term)
        if (combos, weight) in done:  # A page of terms that say the same must not be slow.
            continue
        done.add((combos, weight))
        for combo in combos:
            earlier_weight, earlier = named.setdefault(combo, (weight, term))
            if earlier_weight != weight:
                raise ValueError(
                    f"{faces(COMBOS[combo])} has two weights, from {quoted(earlier)} and"
                    f" {quoted(term)}. Name it once, or give it the same weight both times."
                )
    if not named:
        raise ValueError("Enter two cards, such as Ah Kh, or a range, such as 99+, AQs+.")
    if not any(weight for weight, _ in named.values()):
        raise ValueError("Every weight is 0, which leaves no combo. Raise one above 0.")
    return Range(tuple(named[n][0] if n in named else 0 for n in range(len(COMBOS))))


def _terms(text: str) -> list[str]:
    """Cut a text into terms. Each one inside brackets such as [50] and [/50] gets that weight."""
    text = " ".join(text.translate(_DASHES).split())
    # Normalising makes some signs 18 times as long, and sorts a run of accents very slowly.
    for sign in dict.fromkeys(text):
        if len(_plain(sign)) > 1 or not _plain(sign).isascii():
            raise _unreadable(next(word for word in re.split("[ ,;]", text) if sign in word))

    before, *rest = _BRACKETED.split(text)
    outside = ",".join([before, *rest[2::3]])
    if stray := re.search(r"\[ ?/? ?[\d.]+%? ?\](?=.)|\[ ?/[^\[\]]*\]", outside):
        raise ValueError(
            f"{quoted(stray[0])} has no partner. Put the same weight on both sides of its hands,"
            " as in [50]AKs[/50]."
        )
    terms = _split(outside.strip(" []{}"))  # Hand histories and equity reports add brackets.
    for percent, inside in zip(rest[::3], rest[1::3], strict=True):
        terms += [f"{term}:{percent}%" for term in _split(inside)]
    return terms


def _split(text: str) -> list[str]:
    """Cut at commas and spaces, apart from spaces round a sign or inside a combo."""
    text = re.sub(r"(?i)\btop (?=[\d.]+ ?%)", "", text)
    text = re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", text)
    if comma := re.search(r":0,\d+(?![^ ,;])", text):
        raise ValueError(
            f"{quoted(comma[0])} could be one weight or two terms. Write a weight with a point,"
            " as in QQ:0.25."
        )
    terms: list[str] = []
    for part in re.split("[,;]", text):
        words = [word for word in part.split() if _plain(word)]
        is_combo = len(words) == 2 and all(
            _CARD.fullmatch(_plain(word).partition(":")[0]) for word in words
        )
        terms += ["".join(words)] if is_combo else words
    return terms


@lru_cache(maxsize=64)
def _plain(term: str) -> str:
    return with_suit_letters(term).upper()


def _hole(text: str) -> Hole:
    cards = read_cards(text)
    if len(cards) != 2:
        count = "is one card" if len(cards) == 1 else f"is {len(cards)} cards"
        raise ValueError(
            f"{quoted(text)} {count}, and a player holds two. Write two cards, such as Ah Kh, or"
            " a range with commas between its hands, such as AhKh, QQ+."
        )
    return cards[0], cards[1]


def _combos(term: str) -> tuple[int, ...]:
    """The numbers of the combos that one term names."""
    if _CARDS.fullmatch(_plain(term)):
        return (NUMBER_OF_COMBO[frozenset(_hole(term))],)
    return _combos_of(_squares(term))


@lru_cache(maxsize=len(SQUARES))
def _combos_of(squares: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(sorted({combo for square in squares for combo in COMBOS_OF_SQUARE[square]}))


def _squares(term: str) -> tuple[str, ...]:
    plain = _plain(term)
    if plain in ("ANY", "RANDOM", "*"):
        return SQUARES
    if plain.endswith("%") and (share := _share(plain)) is not None:
        if not 0 < share <= 1:
            raise ValueError(f"{quoted(term)} is no share of the hands. Go above 0%, up to 100%.")
        return best_squares(share)
    if set(term) & set("♠♤"):  # AK♠ is not AKs, which is suited in any suit.
        raise _unreadable(term)
    if kicker := _ANY_KICKER.fullmatch(plain):
        if RANK_OF_LETTER[kicker[1]] == RANKS[0]:
            raise ValueError(
                f"{quoted(term)} names no hand, since x is a lower rank. Write the higher card"
                " first, as in A2s."
            )
        plain = f"{kicker[1]}2{kicker[2]}+"
    return _run(plain, term)


def _run(plain: str, term: str) -> tuple[str, ...]:
    """The squares of one kind of hand, of those above or below it, or of those between two."""
    first, dash, last = plain.partition("-")
    high, low, kind = _read_class(first if dash else first.removesuffix("+"), term)
    if dash and not last:
        ranks = [(rank if high == low else high, rank) for rank in range(RANKS[0], low + 1)]
    elif dash:
        # The second end may leave out the top card, as in A5s-2s, and either end its letter.
        if high != low and _KICKER.fullmatch(last):
            last = RANK_LETTERS[high] + last
        end_high, end_low, end_kind = _read_class(last, term)
        kind = kind or end_kind
        ranks = _between((high, low, kind), (end_high, end_low, end_kind or kind), term)
    elif not plain.endswith("+"):
        ranks = [(high, low)]
    elif high == low:
        ranks = [(rank, rank) for rank in range(low, ACE + 1)]
    else:
        ranks = [(high, rank) for rank in range(low, high)]
    return tuple(
        square_name(*pair, suited=letter == "S") for pair in ranks for letter in kind or "SO"
    )


def _is_narrow_plus(term: str) -> bool:
    if not _plain(term).endswith("+"):
        return False
    high, low, _ = _read_class(_plain(term)[:-1], term)
    return high - low == 1 and high != ACE


def _read_class(plain: str, term: str) -> tuple[int, int, str]:
    """The higher rank, the lower rank, and S for suited, O for offsuit or nothing for both."""
    if suits := _SUIT_LETTERS.fullmatch(plain):
        plain = suits[1] + suits[3] + ("S" if suits[2] == suits[4] else "O")
    match = _CLASS.fullmatch(plain)
    if not match:
        raise _unreadable(term)
    low, high = sorted((RANK_OF_LETTER[match[1]], RANK_OF_LETTER[match[2]]))
    if high == low and match[3] == "S":
        raise ValueError(f"{quoted(term)} names a suited pair, which no deck has. Drop the s.")
    return high, low, "" if high == low else match[3]


def _between(
    start: tuple[int, int, str], end: tuple[int, int, str], term: str
) -> list[tuple[int, int]]:
    (high, low, kind), (top_high, top_low, top_kind) = sorted((start, end))
    if kind == top_kind and high - low == top_high - top_low:
        return [(high + step, low + step) for step in range(top_low - low + 1)]
    if kind == top_kind and high == top_high != top_low:
        return [(high, rank) for rank in range(low, top_low + 1)]
    raise ValueError(
        f"The ends of {quoted(term)} do not match. Use two pairs (22-55), the same top card"
        " (A5s-A2s) or the same gap (T9s-54s), and do not mix s with o."
    )


def _share(text: str) -> Fraction | None:
    """A decimal or a percentage, or None for any other text."""
    match = _NUMBER.fullmatch(_plain(text))
    return Fraction(match[1]) / (100 if match[2] else 1) if match else None


def _weight(text: str, term: str) -> int:
    """A weight in millionths, rounded half up."""
    if (share := _share(text)) is None or share > 1:
        raise ValueError(
            f"The weight in {quoted(term)} cannot be used. Write a number from 0 to 1, as in"
            " QQ:0.25, or a percentage, as in QQ:25%."
        )
    return floor(share * FULL_WEIGHT + Fraction(1, 2))


def _unreadable(term: str) -> ValueError:
    return ValueError(
        f"{quoted(term)} is not a card or part of a range. Write two cards, such as Ah Kh, or"
        " terms such as QQ+, AKs, A5s-A2s, Kxs, 15% or any."
    )
