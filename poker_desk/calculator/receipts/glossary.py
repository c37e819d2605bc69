"""The words that lessons and receipts use. Each page links to those that it finds in its text."""

import re
from dataclasses import dataclass

from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import slugify
from propcache import cached_property


@dataclass(frozen=True)
class Term:
    """A word of the glossary. `signs` is a pattern that finds it, if its name will not do."""

    name: str
    meaning: str
    signs: str = ""

    @cached_property
    def anchor(self) -> str:
        return slugify(self.name)

    @cached_property
    def link(self) -> str:
        page = "poker-glossary" if self in POKER_TERMS else "glossary"
        return f"{reverse(page)}#{self.anchor}"

    def __html__(self) -> str:
        """In a template, a term is a link to itself."""
        return format_html('<a href="{}">{}</a>', self.link, self.name.lower())

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{self.signs or self.name.lower() + 's?'})\b")


# These have a page of their own, with no betting words on it.
TERMS = (
    Term(
        "Addition rule",
        "P(A or B) = P(A) + P(B) − P(A and B). The overlap is taken off, as it was counted twice.",
    ),
    Term("At least one", "One or more. Its opposite is none, which is often easier to count."),
    Term(
        "Basic",
        "In Pokémon, a card that can be played straight away. An opening hand must hold one.",
    ),
    Term(
        "Chance",
        "How likely something is: the ways that it can happen, out of all the equally likely ways."
        " It runs from 0%, impossible, to 100%, certain. Probability means the same.",
        r"chances?|probabilit(?:y|ies)|p(?=\()",
    ),
    Term(
        "Choose",
        "C(n, k), said “n choose k”, is how many different groups of k things you can take from n"
        " things when their order does not matter. Each group is called a combination.",
        r"c\(\d+",
    ),
    Term(
        "Conditional chance",
        "A chance when you already know something, so that only some of the ways still count."
        " P(A | B) is the probability of A, given B.",
        r"conditional|kept hands?|p(?=\([^|=]+\|)",
    ),
    Term("Copy", "One of several cards in a deck that are the same.", "cop(?:y|ies)"),
    Term(
        "Hypergeometric",
        "The name of the pattern of chances for how many wanted cards you get when you draw"
        " without replacement.",
    ),
    Term(
        "Independent",
        "Two things are independent if knowing one does not change the chance of the other, as"
        " with two tosses of a coin. Only then can their own chances be multiplied.",
        "independen(?:t|ce|tly)",
    ),
    Term(
        "Mean",
        "The total of many tries, shared equally among them. It is a kind of average.",
        "the mean|on average",
    ),
    Term("Miss", "A card that is not one of those that you want.", "miss(?:es)?"),
    Term("Mulligan", "Shuffling an opening hand back into the deck and drawing a new one."),
    Term("Multiplication rule", "P(A and B) = P(A) × P(B | A), which is one path of a tree."),
    Term(
        "Mutually exclusive",
        "Two things that cannot both happen. For the chance of one or the other, add theirs.",
    ),
    Term(
        "Percentage point",
        "The unit for the gap between two percentages. From 20% to 25% is five points.",
        "points",
    ),
    Term(
        "Prize cards",
        "In Pokémon, six cards put aside face down before the game.",
        r"prize cards?|prized|(?:the|as) prizes|prizes? \w+ set aside",
    ),
    Term(
        "Relative frequency",
        "How often something happened, divided by the number of tries. It is an estimate of its"
        " probability.",
    ),
    Term(
        "Simulation",
        "Dealing many times and counting what happens. It comes close to the exact chance, and"
        " gives a slightly different figure each time.",
    ),
    Term("Target", "A card that you want to draw. Drawing one is a hit."),
    Term(
        "Unseen cards",
        "Every card that you have not seen, whether it is in the deck, face down or in someone"
        " else’s hand.",
        "unseen",
    ),
    Term(
        "Without replacement",
        "What is drawn stays out, so each draw changes the chances for the next.",
    ),
)

POKER_TERMS = (
    Term("All in", "Having bet every chip, and so seeing the rest of the board for no more."),
    Term("Backdoor", "A draw that needs both the turn and the river to help."),
    Term("Blocker", "A card that you can see, so that it cannot be in an opponent’s hand."),
    Term("Board", "In hold’em, the five face-up cards that every player shares."),
    Term(
        "Call",
        "To match a bet so as to stay in the hand, or the amount that this costs.",
        r"(?:an?|the|this|your|to) calls?(?! (?:it|such|th\w+)\b)",
    ),
    Term(
        "Clean and dirty outs",
        "A clean out puts you in front. A dirty out makes your hand and still leaves you behind.",
        "dirty",
    ),
    Term("Combo", "One particular pair of hole cards, such as A♠ K♥."),
    Term(
        "Equity",
        "Your mean share of the pot if the hand is dealt to its end: your wins, and your part of"
        " each tie.",
    ),
    Term(
        "Expected value",
        "EV for short: each result times its chance, all added up. It is the mean result over very"
        " many tries.",
        "expected value|ev",
    ),
    Term("Flop", "The first three cards of the board, dealt together."),
    Term("Hole cards", "In hold’em, the two cards that are yours alone."),
    Term("House edge", "The share of each stake that a game keeps, on average."),
    Term("Kicker", "A spare card in a hand, which decides between hands that are otherwise equal."),
    Term(
        "Minimum defence frequency",
        "How often a player must carry on so that a bluff does not profit whatever its cards.",
    ),
    Term(
        "Odds",
        "The ways that something fails, set against the ways that it happens. One chance in five"
        " is 4 to 1 against. For something likely, the odds are turned round and are “on”.",
        "odds|to 1 against|to 1 on",
    ),
    Term("Out", "A player’s word for a target: an unseen card that improves a hand.", "outs"),
    Term("Pot", "The chips to be won. On this site it includes the bet that you face."),
    Term("Pot odds", "The pot set against the call: what you can win for each chip that you risk."),
    Term("Range", "All the combos that a player might hold, some perhaps weighted as less likely."),
    Term("Return", "What a game pays back for each coin staked, on average, the stake included."),
    Term("River", "The fifth and last card of the board."),
    Term("Runout", "One way to deal the rest of the board."),
    Term("Showdown", "The end of a hand, when the cards are shown and the best five win."),
    Term("Turn", "The fourth card of the board.", "the turn|turn card"),
)


def terms_in(text: str, *, poker: bool) -> list[Term]:
    """Find the glossary's words in a text.

    >>> [term.name for term in terms_in("Two misses on the flop", poker=False)]
    ['Miss']
    """
    lower_case = text.lower()
    known = TERMS + (POKER_TERMS if poker else ())
    return [term for term in known if term.pattern.search(lower_case)]
