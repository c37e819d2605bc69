"""Single properties of a thing: “red”, “prime”, “higher than a jack”."""

from __future__ import annotations

from poker_desk.maths.bags.logic import And, Not, Or, any_of, negated
from poker_desk.maths.bags.predicates import (
    Between,
    Compare,
    FactorOf,
    Has,
    MultipleOf,
    NumberTest,
    Rank,
    Sign,
    Test,
    Whole,
)
from poker_desk.maths.cards import RANK_OF_LETTER, Card
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.lexicon import NEGATIONS
from poker_desk.reading.phrases.lists import Join, joined
from poker_desk.reading.rules import Either, meanings, rule, wording
from poker_desk.reading.scene import Scene
from poker_desk.reading.words import Token, Words, says

_AFTER_AN_ARTICLE = table("#story #name #verb #count non total pair double")


def _need_cards(scene: Scene) -> None:
    if not scene.cards:
        raise WordingError("That is about playing cards, and the bag has none.")


@rule("word", "<token:#name> [[side] up | 's name]", "red", "heads up")
@rule("word", "from [class] <token:#name>", "from Ohio")
def name(scene: Scene, words: Words, token: Token) -> Test | None:
    refuse_if(words[0] is not token and not token.text[0].isupper())  # “From red” names no place.
    return scene.named(token.word)


@rule("word", "<token:#letter> ['s]", "B", "Ts")
def letter(scene: Scene, following: frozenset[str], token: Token) -> Test:
    is_english = token.word in ("as", "is", "us") and token.text[0].islower()
    is_article = token.word in ("a", "i") and following & _AFTER_AN_ARTICLE
    is_card = scene.cards and "#card" in token.forms
    refuse_if(is_english or is_card or (is_article and not token.text.isupper()))
    return Has(scene.letter(token.word) or "")


meanings(
    "sort",
    {
        Whole.EVEN: "=even/=evens",
        Whole.ODD: "odd",
        Whole.PRIME: "=prime/=primes",
        Whole.SQUARE: "[perfect] =square/=squares",
        Whole.CUBE: "[perfect] =cube/=cubes",
        And((Compare(">", 1), Not(Whole.PRIME))): "composite",
        Compare(">", 0): "positive",
        Compare("<", 0): "negative",
    },
)
meanings(
    "card_sort",
    {
        Has("face card"): "face/picture/court/royal card | facecard | picture | =faces",
        Has("number card"): "=number/numbered/numeral/spot card",
        Rank(Compare(">=", 10)): "broadway",
    },
)


@rule("word", "<sort>", "perfect square")
def sort_of_number(scene: Scene, words: Words, following: frozenset[str], sort: Test) -> Test:
    refuse_if(sort in (Whole.SQUARE, Whole.CUBE) and following & {"of", "root"})
    refuse_if(scene.named(words[-1].word))  # The bag's own names come first.
    return sort


@rule("word", "<card_sort>", "picture card")
def sort_of_card(scene: Scene, card_sort: Test) -> Test:
    _need_cards(scene)
    return card_sort


@rule("word", "<token:#card>", "Qh", "10d")
def card(scene: Scene, previous: frozenset[str], token: Token) -> Test:
    _need_cards(scene)
    is_counted = previous & {"#count", "no", "both", "all", "pocket", "of"}
    if token.text == "as" or ("#values" in token.forms and is_counted):  # “Two 7s” are sevens.
        raise WordingError("")
    return Has(str(Card(RANK_OF_LETTER[token.word[:-1].upper()], token.word[-1])))


@rule("word", "<token:#values>", "sixes", "7s")
def values(scene: Scene, previous: frozenset[str], token: Token) -> Test:
    refuse_if(scene.cards and "#card" in token.forms and not previous)  # Alone, “7s” is a spade.
    return Compare("=", token.value)


@rule("word", "non <word>", "non-red")
def non(word: Test) -> Test:
    return negated(word)


meanings("group_count", {"both": "both", "neither": "neither | none"})
wording("sort_of_group", "#noun/activity/club/drink/game/instrument/language/pet/sport/subject")
wording("the_groups", "of (them | (these | the 2) [<sort_of_group>]) | <sort_of_group>")


@rule("word", "(<group_count> | <sign> one) [<the_groups>]", "neither", "exactly one of them")
def in_groups(scene: Scene, group_count: str = "", sign: Sign = "=") -> Test:
    """Say how many of two overlapping groups a thing is in."""
    require(scene.groups)
    one, other = groups = scene.groups
    just_one = Or((And((one, Not(other))), And((other, Not(one)))))
    tests: dict[str, Test] = {"both": And(groups), "neither": Not(Or(groups)), "=": just_one}
    tests |= {">=": Or(groups), "<=": Not(And(groups)), ">": And(groups), "<": Not(Or(groups))}
    return tests[group_count or sign]


@rule("word", "[#preposition] #trait [#trait/#small/#aside/such* #trait] [out/up/off]", "hits")
def trait(scene: Scene, words: Words) -> Test:
    """Find the one thing that the story says in these words."""
    stems = {word.stem for word in words if "#trait" in word.forms or "#small" not in word.forms}
    asides, joiners = scene.story.asides, {"and", "or", *NEGATIONS}
    found = {t.test for t in scene.story.traits if t.needed <= stems <= t.stems | asides}
    skips_a_join = says(words, *joiners) and not stems & joiners
    skips_a_colour = any("#colour" in w.forms and "#trait" not in scene.forms_of(w) for w in words)
    refuse_if(len(found) != 1 or skips_a_colour or skips_a_join)
    return found.pop()


# Numbers on things


@rule("numeric", "[x] <bound>", "more than 8", "x > 15")
def bounded(scene: Scene, words: Words, previous: frozenset[str], bound: NumberTest) -> object:
    """Read a bound. Among cards, “higher” goes by rank and “more” by number."""
    if not scene.cards or not isinstance(bound, Compare) or bound.sign == "=":
        return bound
    if says(words, "higher", "lower", "better"):
        return Rank(bound)
    if "number" in previous or says(words, "more", "least") or bound.sign in ("<", "<="):
        return bound
    return Either("Do jacks, queens, kings and aces count as higher?", (Rank(bound), bound))


meanings("rank", {11: "jack/j", 12: "queen/q", 13: "king/k", 14: "ace"})


@rule("numeric", "<sign> [a/an] <rank> | <rank> <sign:beyond>", "higher than a jack")
def ranked(scene: Scene, sign: Sign, rank: int) -> Test:
    _need_cards(scene)
    refuse_if(sign == "=")  # In “exactly a king”, the king is a name.
    return Rank(Compare(sign, rank))


@rule("numeric", "[from] (<least:rank> | <least:count>) to/through/- <most:rank>", "10 to K")
@rule("numeric", "[from] <least:rank> to/through/- <most:count>", "ace to five")
def rank_span(scene: Scene, least: int, most: int) -> Test:
    _need_cards(scene)
    if least == 14:
        return Or((Has("ace"), Rank(Between(2, most))))
    return Rank(Between(*sorted((least, most))))


meanings("divides", {MultipleOf: "multiple of | [exactly/evenly] divisible by"})
meanings("divides", {FactorOf: "factor/divisor of | divides"})


@rule("numeric", "<divides> [both/either] <by:count> (<joins:join> <by:count>)*", "multiple of 3")
def divisible(divides: type[MultipleOf], by: list[int], joins: list[Join]) -> Test:
    if joins[-1:] == [Join.COMMA]:
        raise WordingError("Say “and” or “or” before the last number.")
    test: Test = joined([divides(each) for each in by], joins)
    return test


@rule("numeric", "<divides> neither <by:count> nor/or <by:count>", "divisible by neither 3 nor 7")
def divisible_by_neither(divides: type[MultipleOf], by: list[int]) -> Test:
    return Not(Or(tuple(map(divides, by))))


@rule("numeric", "[in] [the] <count> times/x table", "in the 3 times table")
@rule("numeric", "have/with (a factor of <count> | <count> as a factor)", "has 4 as a factor")
def times_table(count: int) -> Test:
    return MultipleOf(count)


meanings("length", {1: "single/1", 2: "double/2", 3: "3", 4: "4"})


@rule("word", "[with] <length> digit", "two-digit")
def digits(length: int) -> Test:
    return Between(10 ** (length - 1) if length > 1 else 0, 10**length - 1)


@rule("numeric", "in/of/from the word <token:#word>", "in the word BOAT")
def in_word(scene: Scene, token: Token) -> Test:
    if not scene.letters:
        raise WordingError("That is about letters, and the bag has none.")
    letters = [Has(each) for each in dict.fromkeys(token.word.upper())]
    return any_of(list(filter(scene.passing, letters)) or letters)
