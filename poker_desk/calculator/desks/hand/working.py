"""The sentences of the hand receipt. Each must read well for any category and size of hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import factorial

from poker_desk.calculator.explaining.odds import odds_step
from poker_desk.calculator.receipts.expressions import (
    Expression,
    add,
    choice,
    divide,
    multiply,
    raised,
    subtract,
)
from poker_desk.calculator.receipts.formats import count, listed, one_in, parts_add_up
from poker_desk.calculator.receipts.formulas import Ending, comes_to, equation
from poker_desk.calculator.receipts.receipt import Note, Step
from poker_desk.maths import Card, Category, Hand, choose
from poker_desk.maths.cards import ACE, faces
from poker_desk.maths.choices import Choice, choices
from poker_desk.maths.frequencies import category_counts, frequency
from poker_desk.maths.hands import has_straight
from poker_desk.maths.multisets import multisets

SIZES = {5: "five", 6: "six", 7: "seven"}
SIDES = ("hands that make it", "other hands")  # Of the odds.

DEFINITIONS = {
    Category.HIGH_CARD: "High card is five different ranks, not in a row and not all of one suit."
    " An ace is high or low.",
    Category.ONE_PAIR: "One pair is two cards of one rank, and one each of three other ranks.",
    Category.TWO_PAIR: "Two pair is two cards of one rank, two of another and one of a third.",
    Category.THREE_OF_A_KIND: "Three of a kind is three of one rank, and one each of two others.",
    Category.STRAIGHT: "A straight is five ranks in a row, in mixed suits. An ace is high or low.",
    Category.FLUSH: "A flush is five cards of one suit, not in a row. An ace is high or low.",
    Category.FULL_HOUSE: "A full house is three cards of one rank and two of another.",
    Category.FOUR_OF_A_KIND: "Four of a kind is all four cards of one rank, and any other.",
    Category.STRAIGHT_FLUSH: "A straight flush is five in a row of one suit. An ace may be low,"
    " but with an ace on top it is a royal flush, which is better.",
    Category.ROYAL_FLUSH: "A royal flush is the ace, king, queen, jack and ten of one suit.",
}

# Ranks that would be in a row if the ace could stand between the king and the two.
_CORNERS = ({11, 12, 13, ACE, 2}, {12, 13, ACE, 2, 3}, {13, ACE, 2, 3, 4})


def hands_of(size: int) -> str:
    return f"{SIZES[size]}-card hands{', by their best five' if size > 5 else ''}"


def naming(hand: Hand, held: Sequence[Card]) -> Step:
    text = f"{DEFINITIONS[hand.category]} These cards make {hand.words}."
    if len(held) > 5:
        text = (
            f"Of the {choose(len(held), 5)} ways to keep five cards, none beats"
            f" {faces(hand.cards)}. {text}"
        )
    if len(hand.kickers) == 1:
        text += f" The kicker, {faces(hand.kickers)}, only breaks ties."
    elif hand.kickers:
        text += f" The kickers, {listed(card.face for card in hand.kickers)}, only break ties."
    return Step(text)


def _ways(picked: Choice) -> Expression:
    each = choice(picked.things, picked.taken) if picked.taken > 1 else picked.things
    ways = raised(each, picked.times)
    return subtract(ways, picked.barred) if picked.barred else ways


def product(made: Sequence[Choice]) -> Expression:
    """Multiply the ways to make each choice, for the number of hands that they build."""
    return multiply(*map(_ways, made))


def _choosing(picked: Choice) -> Step:
    if picked.taken == picked.times == 1 and not picked.barred:
        return Step(f"{picked.text} There are {count(picked.ways)} ways.")
    return Step(picked.text, equation(_ways(picked), picked.ways))


@cache
def counting(kind: Category, size: int) -> Sequence[Step]:
    made = choices(kind, size)
    if not made:
        return [_by_patterns(kind, size)]
    first, *rest = map(_choosing, made)
    steps = [Step(f"To count such hands, build one. {first.text}", first.formula), *rest]
    if rest:
        text = "Any of these choices can go with any other, so multiply."
        steps.append(Step(text, equation(product(made), frequency(kind, size).ways)))
    return steps


def _by_patterns(kind: Category, size: int) -> Step:
    return Step(
        f"With {SIZES[size]} cards, a spare card can make a better hand, so no short product"
        f" counts these. The desk lists all {count(len(multisets(size).keys))} sets of"
        f" {SIZES[size]} ranks, repeats allowed. For each it finds the best five and counts the"
        " ways to give the cards suits, taking flushes separately. In all,"
        f" {count(frequency(kind, size).ways)} hands make {kind.phrase} and nothing better."
    )


@cache
def all_hands(size: int) -> Step:
    falling = multiply(*(52 - dealt for dealt in range(size)))
    return Step(
        f"Count every hand of {SIZES[size]} cards. Dealing them one by one lists each hand in all"
        f" {count(factorial(size))} of its orders, so divide by that.",
        equation(choice(52, size), divide(falling, factorial(size)), choose(52, size)),
    )


@cache
def probability(kind: Category, size: int) -> Step:
    chance = frequency(kind, size)
    return Step(
        f"Every hand is equally likely, so divide one count by the other. It is {one_in(chance)}.",
        comes_to(chance, ending=Ending.AS_FRACTION | Ending.PERCENT),
    )


@cache
def odds_against(kind: Category, size: int) -> Step:
    return odds_step(frequency(kind, size), *SIDES)


def or_better(kind: Category, size: int) -> Step:
    counts = [ways for other, ways in category_counts(size).items() if other >= kind]
    chance = frequency(kind, size, or_better=True)
    return Step(
        "No hand is in two categories, so add the counts of this one and each above it.",
        equation(add(*counts), chance.ways),
    )


def about_cards(hand: Hand, held: Sequence[Card]) -> Iterator[Note]:
    kind, repeats = hand.category, Counter(card.rank for card in held)
    if hand.score[1] == (5,):
        yield Note(
            "The ace plays low.",
            "It stands below the two here, so the top card is the five. No straight is lower.",
        )
    if kind < Category.STRAIGHT and any(corner <= set(repeats) for corner in _CORNERS):
        yield Note(
            "A straight does not turn the corner.",
            "An ace can end a run above the king or start one below the two, but not both at once.",
        )
    if kind is Category.FLUSH and has_straight(held):
        yield Note(
            "This is not a straight flush.",
            "You hold a straight and a flush, but not in the same five cards. The flush is better.",
        )
    if kind is Category.TWO_PAIR and list(repeats.values()).count(2) == 3:
        yield Note(
            "There is no “three pair”.",
            "Only five cards play: the two higher pairs, and the highest card that is left.",
        )
    if kind is Category.FULL_HOUSE and list(repeats.values()).count(3) == 2:
        yield Note(
            "Two sets of three make a full house.",
            "Only five cards play: the higher three, and two of the lower.",
        )


@cache
def about_counts(kind: Category, size: int) -> Sequence[Note]:
    counts, notes = category_counts(size), []
    commoner = [other.words for other in Category if other > kind and counts[other] > counts[kind]]
    if commoner:
        text = (
            f"With {SIZES[size]} cards, {kind.words} is rarer than {listed(commoner, 'or')}. The"
            " order of the categories comes from five cards, and does not change."
        )
        notes.append(Note("Rarer, and still weaker.", text))
    chances = [frequency(other, size) for other in reversed(Category)]
    return notes if parts_add_up(chances) else [*notes, Note.rounding(chances)]
