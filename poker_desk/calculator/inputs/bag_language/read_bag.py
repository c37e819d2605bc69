"""Reads what is in a bag."""

import re
import string
from collections import Counter
from dataclasses import replace
from functools import lru_cache

from poker_desk.calculator.inputs.bag_language.parsing import (
    MisparseError,
    Node,
    Search,
    WordingError,
    branches,
    token,
    tokens,
)
from poker_desk.calculator.inputs.bag_language.read_contents import (
    bag_in_ratio,
    bag_of,
    letter_thing,
)
from poker_desk.calculator.inputs.bag_language.read_entries import MOST_KINDS
from poker_desk.calculator.inputs.bag_language.read_event import read_event
from poker_desk.calculator.inputs.bag_language.read_numbers import number
from poker_desk.calculator.inputs.bag_language.vocabulary import REST
from poker_desk.calculator.inputs.bag_language.words import standard
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.maths.bags.clauses import Every
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.tests import passes
from poker_desk.maths.bags.things import Bag, Number, Part, Thing

MOST_PACKS = 20

PACK = Bag.pack()
JOKER = Thing("joker", ("joker",), plural="jokers")
COIN = replace(Bag.of(heads=1, tails=1), noun="side", nouns="sides", steady=True)
_ADVICE = "Write it as in “7 red, 5 blue”, “1 to 12”, “letters of BANANA” or “a pack of cards”."
_A_CARD = re.compile(r"(10|[2-9tjqka])[shdc]", re.IGNORECASE)

_THROWN = {"coin", "die", "dice", "spinner"}  # Each is a bag of its own, and is not drawn from one.
_A_RANK = re.compile(r"(the )?(\d+|jack|queen|king|ace)", re.IGNORECASE)
_JUST_ONE = re.compile(rf"(an?|one) |the {_A_RANK.pattern}$", re.IGNORECASE)


class DrawsError(WordingError):
    """So many coins or dice are named, and the draws are another number."""

    def __init__(self, noun: str, draws: Number) -> None:
        super().__init__(f"Each {noun} is one draw. Set the draws to {draws}, or write “a {noun}”.")
        self.draws = draws


@lru_cache(maxsize=32)  # The same bag comes again with each word typed in the event.
def read_bag(text: str, draws: int | None = None) -> Bag:
    """The bag that the words describe. "Two dice" is a die, if there are that many `draws`.

    >>> [(part.count, part.thing.name) for part in read_bag("4 boys and six girls").parts]
    [(4, 'boy'), (6, 'girl')]
    """
    text = standard(text)
    search = Search(text, "bag", lambda terminal, words: True)
    return search.first_reading(lambda tree: _bag(tree, text, draws), (), _ADVICE)


def _bag(node: Node, text: str, draws: int | None) -> Bag:
    match node.data:
        case "pack":
            return _pack(node)
        case "die" | "coin":
            return _thrown(node, draws)
        case "alphabet":
            return _letters(string.ascii_uppercase)
        case "letters":
            if token(node, "CAPITALS") in ("red", "blue"):
                raise MisparseError(_ADVICE)
            return _letters(tokens(node, "SPELLING", "CAPITALS")[0])
        case "letter_range":
            first, last = re.findall(r"\b[a-z]\b", token(node, "LETTER_RANGE"))
            if first >= last:
                raise WordingError("Put the earlier letter first, as in “A to F”.")
            return _letters("".join(map(chr, range(ord(first), ord(last) + 1))))
    return _listing(node, text, draws)


def _listing(node: Node, text: str, draws: int | None) -> Bag:
    contents = branches(node)[0]
    if contents.data == "ratio":
        return bag_in_ratio(contents, may_run_out=(draws or 1) > 1 and not token(node, "SPINNER"))
    bag = bag_of(contents, text)
    names = {part.thing.words[-1].lower() for part in bag.parts if part.thing.words}
    if len(names) > 1 and names <= _THROWN:
        advice = "Write one here, and the other under “Second bag”."
        raise WordingError(f"Each of these has its own results. {advice}")
    if bag.shares:
        return _with_both_sides(bag)
    if spinner := token(node, "SPINNER"):
        if re.search("biased|unfair|weighted", spinner):
            raise WordingError("Give the chance of each result, as in “heads 0.6, tails 0.4”.")
        sides = re.search(r"\d+", spinner)
        if sides and int(sides[0]) != bag.size:
            raise WordingError(f"That lists {bag.size} sides, not {sides[0]}. Change one of them.")
        noun = "face" if re.search(r"\bdi", spinner) else "section"
        return replace(bag, noun=noun, nouns=f"{noun}s", steady=True)
    return bag


def _with_both_sides(bag: Bag) -> Bag:
    """The bag, in which what is not heads is tails, and the reverse."""
    names = [part.thing.name for part in bag.parts]
    sides = [part.thing for part in COIN.parts if part.thing.name not in names]
    if len(sides) != 1 or names[1:] != [REST]:
        return bag
    return replace(bag, parts=(bag.parts[0], replace(bag.parts[1], thing=sides[0])))


def _letters(letters: str) -> Bag:
    counts = Counter(letter.upper() for letter in letters)
    parts = (Part(letter_thing(letter), count) for letter, count in counts.items())
    return Bag(tuple(parts), "letter", "letters")


def _thrown(node: Node, draws: int | None) -> Bag:
    words = token(node, "DIE", "COIN")
    thrown = number(token(node, "NUMBER")) * (2 if "pair" in words else 1)
    if thrown not in (1, draws):
        raise DrawsError(node.data, thrown)
    if node.data == "coin":
        return COIN
    stated = re.search(r"(\d+)[ -][sf]|\bd(\d+)", words)
    sides = int(stated[1] or stated[2]) if stated else 6
    if not 2 <= sides <= MOST_KINDS or (sides != 6 and words.endswith("6") and " 1" in words):
        raise WordingError(f"A die has from 2 to {MOST_KINDS:,} sides, numbered from 1.")
    return replace(Bag.numbered(range(1, sides + 1)), noun="face", nouns="faces", steady=True)


def _pack(node: Node) -> Bag:
    packs = number(token(node, "NUMBER"))
    if token(node, "NUMBER") and not re.search("pack|deck", token(node, "PACK")):
        if packs == 52:
            raise MisparseError(_ADVICE)
        raise MisparseError(f"Say what is on the {packs} cards, as in “cards numbered 1 to 10”.")
    if not isinstance(packs, int) or not 1 <= packs <= MOST_PACKS:
        raise WordingError(f"Use from 1 to {MOST_PACKS} packs.")
    counts = {part.thing: packs for part in PACK.parts}
    for change in branches(node, "without"):
        _take_out(tokens(change, "LEFT_OUT")[0], counts)
    jokers = [token(change, "NUMBER", "A") for change in branches(node, "jokers")]
    counts[JOKER] = sum(abs(int(number(count))) for count in jokers if count)
    if not any(counts.values()):
        raise WordingError("That leaves no cards. Take fewer out.")
    return replace(PACK, parts=tuple(Part(*each) for each in counts.items() if each[1]))


def _take_out(words: str, counts: dict[Thing, int]) -> None:
    """Take out one copy of a card that is named, or all that pass any other test."""
    names = [name for name in re.split(r"[ ,]+", words) if name.lower() not in ("and", "or", "the")]
    if not all(map(_A_CARD.fullmatch, names)):
        names = _with_suits(re.split(r"(?i),? (?:and|or|nor) |, ", words))
    elif all(re.fullmatch(r"\d+s", name) for name in names):
        raise WordingError(
            f"{quoted(names[0])} could be one spade or all four of that rank. Write"
            f" “{names[0][:-1]} of spades”, or “{names[0][:-1]}’s”."
        )
    if len(names) > 1:  # So that "red kings and queens" is asked about.
        _cards_that_are(" or ".join(dict.fromkeys(names)))
    for name in names:
        cards = _cards_that_are(name)
        if len(cards) > 1 and _JUST_ONE.match(name):
            raise WordingError(f"Say which card {quoted(name)} is, as in “without Kh”.")
        for card in cards:
            if len(cards) == 1 and not counts[card]:
                raise WordingError(f"{card.name} is taken out too often. Remove one mention.")
            counts[card] = counts[card] - 1 if len(cards) == 1 else 0


def _with_suits(names: list[str]) -> list[str]:
    """Gives all three their suit in "the king, queen and jack of clubs"."""
    suit, suited = "", []
    for name in reversed(names):
        suited.append(name + suit if _A_RANK.fullmatch(name) else name)
        suit = "".join(re.findall(r"(?i)(?<!s) of .*", suited[-1]))
    return suited[::-1]


def _cards_that_are(words: str) -> list[Thing]:
    try:
        event = read_event(words, Experiment(PACK))
    except WordingError:
        event = None
    if not isinstance(event, Every) or re.match(r"(?i)one (?!of)", words):
        raise MisparseError(
            f"The desk cannot tell which cards {quoted(words)} are. Write it as in “pack without"
            " Ah Kh” or “pack without face cards”."
        )
    return [part.thing for part in PACK.parts if passes(part.thing, event.test)]


def matched(bag: Bag, other: Bag) -> tuple[Bag, Bag]:
    """Two bags that spell each word alike, and in which a noun that tells them apart is a name."""
    spelling = {w.lower(): w for each in (other, bag) for p in each.parts for w in p.thing.words}
    are_cards = any(part.thing.card for part in bag.parts + other.parts)

    def renamed(one: Bag, two: Bag) -> Bag:
        tells_apart = one.noun in spelling or one.noun != two.noun != ""
        extra = one.noun if tells_apart and not (one.steady or two.steady or are_cards) else ""
        parts = []
        for part in one.parts:
            thing = part.thing
            words = tuple(spelling[word.lower()] for word in thing.words)
            name = " ".join(spelling.get(word.lower(), word) for word in thing.name.split())
            thing = thing if thing.card else replace(thing, name=name, words=words)
            if extra and extra in spelling:
                many = f"{name} {one.nouns}"
                thing = replace(thing, name=f"{name} {extra}", words=(*words, extra), plural=many)
            elif extra:
                thing = replace(thing, words=(*words, extra))
            parts.append(replace(part, thing=thing))
        named = extra in spelling
        return replace(
            one, parts=tuple(parts), noun=one.noun * (not named), nouns=one.nouns * (not named)
        )

    return renamed(bag, other), renamed(other, bag)
