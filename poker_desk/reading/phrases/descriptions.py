"""Descriptions of one thing or number: “a red king”, “neither even nor prime”."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from poker_desk.maths.bags.logic import Not, all_of, any_of, leaves, negated
from poker_desk.maths.bags.predicates import Compare, FactorOf, Has, MultipleOf, Test, fits
from poker_desk.maths.cards import RANK_NAMES, SUIT_NAMES, Card
from poker_desk.maths.quoting import quoted
from poker_desk.reading.doubts import WordingError, refuse_if
from poker_desk.reading.lexicon import COLOURS
from poker_desk.reading.phrases.lists import Join, joined, with_ending, without_commas
from poker_desk.reading.rules import Either, rule, wording
from poker_desk.reading.scene import Scene
from poker_desk.reading.words import Token, Words, says, typed

RANK_OF_NAME = {name: rank for rank, name in RANK_NAMES.items()}
SUIT_OF_NAME = {name[:-1]: suit for suit, name in SUIT_NAMES.items()}


@dataclass(frozen=True)
class Described:
    """A test, and what its wording shows about how far each word reaches."""

    test: Test
    words: tuple[Test, ...] = ()  # Those of a run such as “red king”.
    article: str = ""
    is_denied: bool = False
    listed: tuple[Test, ...] = ()  # Those joined by “and”, which may be different draws.
    starts_afresh: bool = False  # A later part has an article, as in “kings or a queen”.
    spelling: Words = ()


# Runs of words

wording("aspect", "=number/numbers/integer/letter/value/score/digit/colour/suit/face/side/flavour")


@rule("head", "(#noun | <aspect> | =numbered/=coloured/=flavoured)+", "numbered ball")
def head(scene: Scene, words: Words, following: frozenset[str]) -> bool:
    """Read nouns that say nothing of a thing, such as “ball”."""
    if says(words, "digit", "digits") and any((t.number or 0) > 9 for t in scene.things):
        raise WordingError("Digits cannot be asked about. List the numbers that would do.")
    forms = [*(word.forms for word in words), following]
    is_sort = any(one & {"face", "number"} and "card" in after for one, after in pairwise(forms))
    if scene.cards and (is_sort or words[0].word == "faces"):
        raise WordingError("")  # “Face card” does say something.
    return True


wording("bearing", "[that/which <be>] (numbered/marked/labelled [with] | with/bearing/showing [a])")
wording("dash", "'")


@rule(
    "run",
    """<parts:word> ([=numbered/=coloured] <parts:word>)* [<head> | =one/=ones | in colour]
    [[<bearing> [<aspect>]] <parts:numeric>] [of [a/the] <parts:word> [suit/colour]] [<dash>]""",
    "red counter",
    "odd number less than 10",
)
@rule(
    "run",
    """[<head> [<bearing> [a/the] [<aspect>]] | anything] <parts:numeric> [spot/dot/pip]
    [of [a] <parts:word> [suit] | <parts:suit_sign>]""",
    "number greater than 7",
    "7 of diamonds",
)
@rule("run", "<head> [of [a/the] | <bearing> [a/an/the] [<aspect>]] <parts:word> [<aspect>]")
def run(scene: Scene, words: Words, parts: list[Test], dash: bool = False) -> Described:
    """Read words that are all true of one thing. A dash after them, as in A', means “not”."""
    families = [_family(part) for part in parts]
    names = [part.word for part in parts if isinstance(part, Has)]
    has_one_word = all(len(set(t.words) - {"vowel", "consonant"}) < 2 for t in scene.things)
    are_rivals = any(family and families.count(family) > 1 for family in families)
    if are_rivals or (has_one_word and len(set(names) - {"vowel", "consonant"}) > 1):
        phrase = quoted(typed(words))
        raise WordingError(f"Put “and”, “or” or “then” between the words of {phrase}.")
    refuse_if(len(set(parts)) < len(parts) and not scene.story.traits)  # “Red red” is two draws.
    verbs = {trait.words[0].stem for trait in scene.story.traits if trait.words}
    has_new_verb = any(word.stem in verbs and "#verb" in word.forms for word in words[1:])
    refuse_if(parts[1:] and has_new_verb)  # In “who plays golf plays chess”, one is a condition.
    test = _one_test(scene, parts)
    return Described(negated(test) if dash else test, () if dash else tuple(parts))


@rule("suit_sign", "<token:#name>", "♦")
def suit_sign(scene: Scene, token: Token) -> Test | None:
    refuse_if(token.text.isalpha())  # “7 hearts” is a count.
    return scene.named(token.word)


def _one_test(scene: Scene, parts: list[Test]) -> Test:
    """Join the words of a run. A rank and a suit name one card."""
    ranks = [RANK_OF_NAME.get(p.word) if isinstance(p, Has) else _value(p) for p in parts]
    suits = [SUIT_OF_NAME[p.word] for p in parts if isinstance(p, Has) and p.word in SUIT_OF_NAME]
    rank = next((each for each in ranks if each in RANK_NAMES), None)
    if scene.cards and len(parts) == 2 and rank and suits:
        return Has(str(Card(int(rank), suits[0])))
    return all_of(dict.fromkeys(parts))


def _value(test: Test) -> int | None:
    return int(test.value) if isinstance(test, Compare) and test.sign == "=" else None


def _family(test: Test) -> str:
    """Name the sort of word, of which a thing has only one."""
    match test:
        case Has(word) if word in COLOURS:
            return "colour"
        case Has(word) if word in SUIT_OF_NAME:
            return "suit"
        case Has(word) if word in RANK_OF_NAME:
            return "value"
    return "value" if _value(test) is not None else ""


# Terms, and lists of them

wording("term", "<it:run>")
wording("except", "except [for] | other than | apart from | excluding")
wording("does_not", "do not [#habit]")
wording("that_is", "[,] that/which/who [<be> | #habit | have] [also]")


@rule("term", "(=a/an/the/another | =a second) <run>", "a red counter", "the ace of spades")
def with_article(words: Words, run: Described) -> Described:
    refuse_if(words[0].text == "A" and words[1].text in "♠♥♦♣")  # It is an ace.
    return replace(run, article="the" if words[0].word == "the" else "a")


@rule("term", "(not | <except>) <term>", "not red", "other than red")
@rule("later_term", "(do | <be>) not [#habit | have] <term>", "is not even")
@rule("term", "[a/an/any] (<head> | anything | something) [else] (but | <except>) <term>")
@rule("term", "[a/an] <head> (<that_is> not | that/which/who <does_not>) <term>")
def denied(term: Described) -> Described:
    return Described(negated(term.test), term.words, term.article, not term.is_denied)


wording(
    "term", "([a/an] (<head> | =one) <that_is> | =one with) <it:term>", "a counter which is red"
)


@rule("term", "neither/not <terms:term> (, <terms:term>)* ([,] nor <terms:term>)+", "not 2 nor 3")
@rule("term", "neither <terms:term> or <terms:term>", "neither green or pink")
def neither(terms: list[Described]) -> Described:
    return Described(Not(any_of(_carried(terms)[0])), article="neither")


@rule("term", "'(' <test> ')' [<dash>]", "(red or blue)")
def bracketed(test: Described, dash: bool = False) -> Described:
    return Described(negated(test.test) if dash else test.test, article="(")


@rule("term", "either <terms:term> (, <terms:term>)* [,] (or <terms:term>)+", "either red or blue")
def either(scene: Scene, words: Words, terms: list[Described]) -> Described | Either:
    first, *others = terms
    return several(scene, words, [replace(first, article="a"), *others], [Join.OR] * len(others))


@rule("later_term", "[not] by/of <count>", "not by 3")
def by_number(words: Words, count: int) -> Described:
    """Read a number that carries on from “divisible by”. `_carried` gives its meaning."""
    is_denied = words[0].word == "not"
    test: Test = Compare("=", count)
    return Described(Not(test) if is_denied else test, (test,), words[-2].word, is_denied)


wording("later_term", "[<be> | #habit | have] [also] <it:term>", "is even")


@rule("narrowing", "<that_is> <term>", "that is not a face card")
@rule("narrowing", "([,] <but:except> | that/which/who <but:does_not>) <term>", "except red")
def narrowing(words: Words, term: Described, but: bool = False) -> Test:
    refuse_if(words[-1].text == "one" and len(words) < 4)  # “All sixes except one.”
    return negated(term.test) if but else term.test


@rule(
    "test",
    "<terms:term> (<joins:join> <terms:later_term>)* [<narrowing>] [<may_be_both>]",
    "red, green or blue",
)
def several(
    scene: Scene,
    words: Words,
    terms: list[Described],
    joins: list[Join],
    narrowing: Test | None = None,
    may_be_both: bool | None = None,
) -> Described | Either:
    """Join terms, in each way that their words can reach across the joins."""
    if len(terms) == 1 and narrowing is None and may_be_both is None:
        return replace(terms[0], spelling=words)
    if joins[-1:] == [Join.COMMA]:
        raise WordingError("Say “and” or “or” before the last thing in the list.")
    joins = without_commas(joins)
    if narrowing:
        terms, joins = [*terms, Described(narrowing)], [*joins, Join.BUT]
    if len({term.test for term in terms}) < len(terms) and Join.AND not in joins:
        raise WordingError("The same thing is listed twice. Take one out.")
    if terms[0].is_denied and joins[:1] == [Join.OR] and _carried(terms)[-1][1] != terms[1].test:
        raise WordingError("")  # “Not a multiple of 3 or 5” is one term.
    afresh = not terms[0].article and any(term.article in ("a", "the") for term in terms[1:])
    readings: dict[Described, str] = {}  # Each has the question that it raises.
    for parts in _carried(terms) + _shared(scene, terms, joins):
        listed = tuple(parts) if set(joins) == {Join.AND} else ()
        reach = "Does the longer description cover each of them?" if readings else ""
        for asks, test in _scopes(terms, parts, joins):
            ended = with_ending(test, may_be_both)
            whole = Described(ended, listed=listed, starts_afresh=afresh, spelling=words)
            readings.setdefault(whole, reach or asks)
    question = next(filter(None, readings.values()), "")
    return Either(question, tuple(readings)) if len(readings) > 1 else next(iter(readings))


def _carried(terms: list[Described]) -> list[list[Test]]:
    """Give the terms' tests. In “divisible by 2 but not 3”, the 3 stands for its multiples."""
    parts, literal = [terms[0].test], [terms[0].test]
    for before, term in pairwise(terms):
        sort = next(leaves(parts[-1]))
        value = _value(term.words[0]) if len(term.words) == 1 else None
        carries = isinstance(sort, MultipleOf | FactorOf) and before.article != "("
        if term.article in ("by", "of") and not isinstance(sort, MultipleOf):
            raise WordingError("Say “multiple of” or “factor of” each time.")
        if carries and value is not None and term.article in ("", "by", "of"):
            parts.append(Not(type(sort)(value)) if term.is_denied else type(sort)(value))
            literal.append(term.test if fits(value, sort) and not term.article else parts[-1])
        else:
            parts, literal = [*parts, term.test], [*literal, term.test]
    return [parts] if parts == literal else [literal, parts]


def _shared(scene: Scene, terms: list[Described], joins: list[Join]) -> list[list[Test]]:
    """Give the reading, if there is one, in which “red king or queen” has two red cards."""
    parts = [term.test for term in terms]
    for at, term in enumerate(terms):
        # Its other words may spread to later terms like its last word, or earlier like its first.
        for step, near in ((1, -1), (-1, 0)) if len(term.words) > 1 else ():
            family, other = _family(term.words[near]), at + step
            rest = term.words[:-1] if near else term.words[1:]
            while family and 0 <= other < len(terms):
                gap = min(other, other - step)
                earlier, later = terms[gap : gap + 2]
                afresh = later.article if step == 1 else "the" == later.article != earlier.article
                is_alike = [_family(word) for word in terms[other].words] == [family]
                if afresh or not is_alike or joins[gap] == Join.BUT:
                    break
                wide = _one_test(scene, [*rest, terms[other].words[0]])
                parts[other] = negated(wide) if terms[other].is_denied else wide
                other += step
    return [] if parts == [term.test for term in terms] else [parts]


def _scopes(terms: list[Described], parts: list[Test], joins: list[Join]) -> list[tuple[str, Test]]:
    """Give each way in which “not” or “but” may reach, with the question that tells them apart."""
    found = [("", joined(parts, joins))]
    for at, join in enumerate(joins):
        if terms[at].is_denied and not terms[at + 1].is_denied and join != Join.BUT:
            rest = Not(joined([negated(parts[at]), *parts[at + 1 :]], joins[at:]))
            wide = joined([*parts[:at], rest], joins[:at])
            return [("Does “not” cover both of them?", wide), *found]
        if join == Join.BUT and Join.OR in joins[:at]:
            wide = joined([joined(parts[: at + 1], joins[:at]), *parts[at + 1 :]], joins[at:])
            found.insert(0, ("How much does the last part cover?", wide))
    return found
