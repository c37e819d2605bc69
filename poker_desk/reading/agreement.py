"""Checks that a question is about the same thing as the chance or the count that its story states.

The story's own words are not understood, so “Bo wins” would otherwise pass for “Ann wins”.
"""

from itertools import pairwise, takewhile

from poker_desk.maths.bags.clauses import Event
from poker_desk.maths.bags.logic import leaves
from poker_desk.maths.bags.plan import clauses_of
from poker_desk.reading import lexicon
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.english import table
from poker_desk.reading.facts import Take
from poker_desk.reading.scene import Trait
from poker_desk.reading.sources import Source
from poker_desk.reading.words import Token, Words, has_any, spellings, stem_of, stems_of, typed

PERIODS = table("second minute hour day week fortnight month year")
_OCCASIONS = PERIODS | table("game set match round point frame question test quiz exam season")
_ANY_TRY = lexicon.GOES | lexicon.GENERAL_NOUNS | table("product part piece article sample")
_LOOKING = lexicon.DRAWING | {"", "check", "test", "inspect", "examine"}
_NEXT_CLAUSE = table(", and if what find each with to at")
_SORTS = frozenset().union(*lexicon.RIVALS[:2], lexicon.RIVALS[-1], table("old young tall short"))


def check_traits(traits: tuple[Trait, ...], asked: Words, event: Event, doubts: Doubts) -> None:
    """Refuse, or ask about, an event that says more or less than the trait that it was bound to."""
    used = {leaf for clause in clauses_of(event) for test in clause.tests for leaf in leaves(test)}
    for trait in (each for each in traits if each.test in used and each.words):
        told = f"The story says “{typed(trait.words)}”"
        bounds = (spellings(trait.words) ^ spellings(asked)) & {"over", "under"}
        if (bounds and has_any(trait.words, "#number")) or _is_of_another(trait, asked):
            raise WordingError(f"{told}, and the question asks something else.")
        if not trait.narrowing <= {word.stem for word in asked}:
            doubts.confirm(f"{told}. Does the question mean just that?", "Yes, it means the same")


def _is_of_another(trait: Trait, asked: Words) -> bool:
    """Whether somebody else does it in the question, as in “Bo beats Ann” or “beaten by Bo”."""
    objects = stems_of(word for word in trait.words if "#capital" in word.forms)
    verb = next((word.stem for word in trait.words if "#content" in word.forms), "")
    place = next((at for at, word in enumerate(asked) if word.stem == verb), 0)
    names = stems_of(word for word in asked[:place] if {"#capital", "#story"} <= word.forms)
    is_passive = objects and has_any(asked, "by") and not has_any(trait.words, "by")
    others = names - trait.people
    return bool(is_passive or others & objects or (others and trait.people))


def check_same_people(sources: list[Source], asked: Words) -> None:
    """Refuse a question about “a pupil”, if the chance is stated for “a boy”."""
    trials = (source for source in sources if source.is_trial)
    subjects = {stem for each in trials for entry in each.entries for stem in entry.among or ()}
    is_of_anyone = has_any(asked[:1], "a", "an") and has_any(asked[1:2], *lexicon.PEOPLE)
    if is_of_anyone and subjects & lexicon.SEXES:
        raise WordingError("The chance is stated for only some of them.")


def check_not_results(words: Words, used: set[Token], names: set[str], tries: int) -> None:
    """Refuse to take “120 pupils passed” for the tries, by a result that is named beside the count.

    The `used` words state a chance or ask the question, and so may name a result.
    """
    results = names.union(*(other for one, other in lexicon.OPPOSITES_BOTH_WAYS if one & names))
    for at, count in enumerate(words):
        if count.value == tries > 1 and count not in used:
            onward = takewhile(lambda pair: pair[1].start <= pair[0].end + 1, pairwise(words[at:]))
            clause = takewhile(lambda w: not w.forms & _NEXT_CLAUSE, (w for _, w in onward))
            is_of_times = has_any(words[at + 1 : at + 2], "time")
            earlier = pairwise(words[max(at - 4, 0) : at] if is_of_times else ())
            before = (word for previous, word in earlier if previous.word != "the")
            if any(w.stem in results and w not in used for w in (*before, *clause)):
                raise WordingError("That counts one result. Say how many tries there are in all.")


def check_tries(source: Source, take: Take, people: frozenset[str], doubts: Doubts) -> None:
    """Check that what is counted as a try is what the chance was stated for, as an egg is."""
    subject = {stem_of(word) for entry in source.entries for word in entry.among or ()}
    told = subject.union(*(stems_of(entry.trait) for entry in source.entries))
    if subject & people and take.actor & people and subject.isdisjoint(take.actor):
        raise WordingError("The chance is stated for one person, and another makes the tries.")
    if not take.name:
        return
    noun, said = take.name[-1].stem, stems_of(take.name)
    if noun in PERIODS - told and told & PERIODS:
        raise WordingError(f"Count the tries in {min(told & PERIODS)}s, as the chance is for one.")
    if noun in told or noun in _ANY_TRY | lexicon.PEOPLE | lexicon.SEXES:
        is_doubted = bool(subject & _SORTS - said - lexicon.SEXES)  # A share of the bad apples.
    elif noun in _OCCASIONS:
        is_doubted = bool(told & _OCCASIONS) or noun in PERIODS - {"day"}
    else:
        is_doubted = noun in lexicon.CONTAINERS or bool(subject - people and take.verb in _LOOKING)
    if is_doubted:
        doubts.confirm(f"Is each {noun} one try, with the stated chance?", "Yes, each is one try")
