"""Clauses that compare the draws with one another: “same colour”, “one of each”, “a flush”."""

from dataclasses import dataclass

from poker_desk.maths.bags.clauses import Different, Event, Same, Sets, Straight, Variety
from poker_desk.maths.bags.logic import And, Not, Or, all_of, any_of
from poker_desk.maths.bags.predicates import Compare, Has, NumberTest, Rank, Test
from poker_desk.maths.bags.things import Feature, Thing
from poker_desk.maths.cards import RANK_NAMES, RANK_OF_LETTER
from poker_desk.maths.quoting import quoted
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import cardinal, singular
from poker_desk.reading.lexicon import OPPOSITES, PEOPLE, SEXES
from poker_desk.reading.phrases.descriptions import Described
from poker_desk.reading.phrases.draws import Draws, clause
from poker_desk.reading.phrases.numbers import NONE, ONE, SOME, Amount
from poker_desk.reading.phrases.subjects import Subject
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.scene import REST, Scene, Where, is_a_name
from poker_desk.reading.words import Token, Words, has_any, says

HAND_SIZE = 5
_MOST_KINDS_NAMED = 6
_OF_NUMBERS = ("number", "value", "denomination", "score", "rank", "digit")


@rule(
    "feature",
    """colour/suit/rank/number/value/denomination/score/shape/letter/kind/type/sort/flavour/result
    | outcome/face/side/gender/sex/digit/metal/material/variety/day/way""",
    "colours",
)
def feature(words: Words) -> str:
    return singular(words[0].word).removesuffix("ed")


def feature_named(word: str, scene: Scene) -> Feature:
    """Find the feature that a word such as “colour” names. With no word, it is the whole name."""
    things = scene.things
    are_simple = not scene.has_numbers and all(len(thing.words) == 1 for thing in things)
    if word in _OF_NUMBERS and len(scene.cards) >= len(things) - 1 > 0:
        return Feature.RANK
    if word in _OF_NUMBERS and all(thing.number is not None for thing in things):
        return Feature.NUMBER
    if word == "suit" and scene.cards:
        return Feature.SUIT
    if word == "colour" and (scene.cards or all(thing.colour for thing in things)):
        return Feature.COLOUR
    if word == "shape" and all(len(set(thing.words) - {thing.colour}) == 1 for thing in things):
        return Feature.SHAPE
    are_thrown = all(bag.unchanging for bag in scene.experiment.bags)
    is_side = are_thrown and word in ("face", "side", "way")
    if word in ("", "result", "outcome", "letter") or is_side:
        return Feature.NAME
    is_unstated = word == "colour" and not any(thing.colour for thing in things)
    is_unstated |= word in ("sex", "gender") and not _are_two_sexes(scene)
    if are_simple and word not in (*_OF_NUMBERS, "suit") and not is_unstated:
        return Feature.NAME
    raise WordingError(
        f"The bag does not give the {quoted(word)} of everything in it. Add that to the bag, or"
        " ask about “all the same” or “all different”."
    )


def _are_two_sexes(scene: Scene) -> bool:
    """Whether the things are of just two sorts, such as boys and girls, or boys and the rest."""
    names = {thing.name for thing in scene.things}
    pairs = [one | other for one, other in OPPOSITES if one & SEXES]
    return len(names) == 2 and any(names - {REST} <= pair for pair in pairs)


@dataclass(frozen=True)
class Likeness:
    """That things are the same, or all different, in a feature such as “colour”."""

    is_same: bool
    feature: str = ""


meanings("is_same", {True: "[the] same | alike | identical | match | equal"})
meanings("is_same", {False: "[a] different | differ | distinct | unequal"})
meanings("likeness", {Likeness(True): "[the] same way [up]"})
meanings("likeness", {Likeness(True, "suit"): "suited [card]"})
meanings("likeness", {Likeness(False, "suit"): "offsuit/unsuited | off suit/suited"})


@rule("likeness", "[of/from/in] [#adverb] <is_same> [[in] <feature>] [#noun]", "of the same colour")
@rule("likeness", "of one <feature>", "of one colour")
def likeness(scene: Scene, words: Words, is_same: bool = True, feature: str = "") -> Likeness:
    bag = scene.experiment.bag
    has_copies = not bag.unchanging and max(bag.counts.values()) > 1 and scene.has_story
    is_of_things = not feature and singular(words[-1].word) in {bag.noun, *PEOPLE}
    if has_copies and is_of_things and (is_same or scene.experiment.replace):
        raise WordingError("The desk cannot tell two alike things apart. Number them.")
    return Likeness(is_same, feature)


wording("linking", "[<modal>] [all/both] <verb> [all/both] | <modal> | all/both")


@clause("[<subject> [<linking>]] <likeness>", "they match", "two of the same suit")
@clause("<likeness> [<occurs>] ([<on>] <subject:all> | <times>)", "the same number on both dice")
@clause("[a] (matching pair | pair of <likeness>)", "a matching pair")
def alike(
    draws: Draws,
    words: Words,
    likeness: Likeness | None = None,
    subject: Subject | None = None,
    times: Amount | None = None,
    previous: frozenset[str] = frozenset(),
) -> Event:
    if draws.scene.has_story and "and" in previous and len(draws) > 2 and not (subject or times):
        raise WordingError("It is not clear which of them are alike. Say “all the same”.")
    subject = subject or Subject(times, stated=2 if says(words, "pair") else None)
    likeness = likeness or Likeness(True)
    refuse_if(subject.is_vague or subject.is_only)
    draws = draws.at(subject.where)
    draws.need_several()
    feature = feature_named(likeness.feature or subject.feature, draws.scene)
    if subject.amount:
        draws.check_stated(subject.stated)
        return _some_alike(draws, subject.amount, likeness.is_same, feature, has_any(words, "be"))
    kind = Same if likeness.is_same else Different
    whole = kind(feature, places=draws.places)
    if subject.stated and 1 < subject.stated < len(draws):
        return draws.which(kind(feature, places=draws.places[: subject.stated]), whole)
    draws.check_stated(subject.stated)
    return whole


@clause("<subject> (<modal> | <be>) not [<linking>] <likeness>", "they do not match")
def not_alike(draws: Draws, subject: Subject, likeness: Likeness) -> Event:
    refuse_if(subject.amount)  # “Two do not match” could leave out any two.
    return Not(alike(draws, (), likeness, subject))


@clause("no 2 [of <them> | <thing>] [<linking>] <likeness>", "no two are the same colour")
def none_alike(draws: Draws, likeness: Likeness, them: Subject | None = None) -> Event:
    if them and them.where:
        raise WordingError("Say it of all the draws, or compare one draw with one other.")
    draws.check_stated(them.stated if them else None)
    return alike(draws, (), Likeness(not likeness.is_same, likeness.feature))


@clause(
    "<one:places> [<linking>] <likeness> [as/from/to/than] <other:places>",
    "the second matches the first",
)
def two_alike(draws: Draws, words: Words, one: Where, likeness: Likeness, other: Where) -> Event:
    if len(one.places) > 1 or len(other.places) > 1:
        raise WordingError("Compare one draw with one other.")
    if draws.scene.has_numbers and not likeness.feature and has_any(words, "equal"):
        raise WordingError("")  # “Equal” compares their numbers.
    return alike(draws.within(tuple(sorted({*one.places, *other.places}))), (), likeness)


def _some_alike(
    draws: Draws, amount: Amount, is_same: bool, feature: Feature, has_verb: bool
) -> Event:
    """Read “two the same colour” and “three different colours”."""
    wanted, places = amount.among(len(draws)), draws.places
    apart: Event = Different(feature, places=places)
    if wanted in (Compare("=", len(draws)), Compare(">=", len(draws))):
        return Same(feature, places=places) if is_same else apart
    if not is_same:
        if has_verb or wanted in (NONE, ONE):
            raise WordingError("Count the kinds instead, as in “exactly 2 colours”.")
        return Variety(feature, wanted, places=places)
    just_a_pair = Variety(feature, Compare("=", len(draws) - 1), places=places)
    if wanted in (NONE, Compare(">=", 2), Compare(">", 1)):
        return apart if wanted == NONE else Not(apart)
    if wanted == Compare("=", 2) and amount.is_bare:
        return draws.choose("Exactly two alike, or at least two?", just_a_pair, Not(apart))
    if wanted == Compare("=", 2) and len(draws) == 3:
        return just_a_pair
    tests = _tests_of_kinds(feature, draws.scene)
    if tests and isinstance(wanted, Compare) and wanted.sign in (">", ">="):
        return any_of([draws.tally(test, wanted) for test in tests])
    raise WordingError("Name what should match, as in “3 red or 3 blue”.")


def _kinds(feature: Feature, scene: Scene) -> list[list[Thing]]:
    kinds: dict[object, list[Thing]] = {}
    for thing in scene.things:
        kinds.setdefault(thing.feature(feature), []).append(thing)
    return [things for kind, things in kinds.items() if kind is not None]


def _tests_of_kinds(feature: Feature, scene: Scene) -> list[Test]:
    """Find a word for each kind. There are none if the kinds are many, or one has no word."""
    kinds = _kinds(feature, scene)
    tests: list[Test] = []
    for things in kinds[:_MOST_KINDS_NAMED]:
        tests += [Has(w) for w in things[0].words if scene.passing(Has(w)) == set(things)][:1]
    return tests if len(tests) == len(kinds) else []


@clause("<amount> [different] <feature>", "exactly 2 suits")
def variety(draws: Draws, words: Words, amount: Amount, feature: str) -> Event:
    if amount.wanted in (NONE, SOME) or (feature in ("number", "face") and draws.scene.cards):
        raise WordingError("Write “number cards”, “face cards” or “ranks”.")
    wanted = amount.among(len(draws))
    return Variety(feature_named(feature, draws.scene), wanted, places=draws.places)


@clause("(<amount> [#noun] | a/an #noun) of/from each/every [<feature> | #group]", "one of each")
@clause("(each | all [the]) <feature> [<occurs>] <amount:times>", "each colour once")
def of_each(draws: Draws, amount: Amount | None = None, feature: str = "") -> Event:
    wanted: NumberTest = amount.among(len(draws)) if amount else ONE
    what, places = feature_named(feature, draws.scene), draws.places
    kinds, tests = len(_kinds(what, draws.scene)), _tests_of_kinds(what, draws.scene)
    every_kind = Variety(what, Compare("=", kinds), places=places)
    if wanted == SOME:
        return every_kind
    if wanted == ONE and len(draws) < kinds:
        draws.need_several()
        question = f"One of each would take {cardinal(kinds)} draws. Did you mean this?"
        return draws.choose(question, Different(what, places=places))
    if wanted == ONE and len(draws) > kinds:
        return draws.which(every_kind, Different(what, places=places[:kinds]))
    if not tests and wanted != ONE:
        raise WordingError("Name each count, as in “2 red and 2 blue”.")
    counts = all_of([draws.tally(test, wanted) for test in tests])
    if isinstance(wanted, Compare) and wanted.sign == "=" and wanted.value * kinds != len(draws):
        question = f"That does not come to {cardinal(len(draws))} draws. Did you mean this?"
        return draws.choose(question, counts)
    return counts if tests else Different(what, places=places)


@clause(
    "(both/every/each | all [the] [<count>]) <feature> [<occurs> | <be> represented]", "all colours"
)
def every_kind(draws: Draws, words: Words, feature: str, count: int | None = None) -> Event:
    what = feature_named(feature, draws.scene)
    kinds = len(_kinds(what, draws.scene))
    stated = 2 if words[0].word == "both" else count or kinds
    if stated != kinds or feature not in ("colour", "suit", "kind", "type", "flavour"):
        raise WordingError(f"The bag has {cardinal(kinds)} of those, not {cardinal(stated)}.")
    return Variety(what, Compare("=", kinds), places=draws.places)


# Pairs, and poker hands


@clause("[a/any] ([pocket] =pair | double | doublet)", "a double")
def pair(draws: Draws) -> Event:
    draws.need_several()
    has_numbers, places = draws.scene.has_numbers, draws.places
    what = feature_named("number" if has_numbers else "", draws.scene)
    if len(draws) == 2:
        return Same(what, places=places)
    one_kind_fewer = Variety(what, Compare("=", len(draws) - 1), places=places)
    just_one = Sets(what, (2,), places=places) if has_numbers else one_kind_fewer
    question = "Just one pair, or at least two alike?"
    return draws.choose(question, just_one, Not(Different(what, places=places)))


@clause("[a] (=pair/doublet/=double of | =double | pocket) <test>", "a pair of aces", "double six")
@clause("snake eyes", "snake eyes")
def double(draws: Draws, words: Words, test: Described | None = None) -> Event:
    wanted = test.test if test else ONE
    if isinstance(wanted, Or) and all(map(is_a_name, wanted.parts)):
        return any_of([double(draws, words, Described(part)) for part in wanted.parts])
    if says(words, "of") and not says(words, "pair"):
        return And((pair(draws), draws.exactly(wanted, 2)))
    if isinstance(wanted, Rank) or not (says(words, "pair") or is_a_name(wanted)):
        raise WordingError("Write it as in “double 6”, or “a double and both even”.")
    exactly, at_least = (draws.tally(wanted, Compare(sign, 2)) for sign in ("=", ">="))
    if len(draws) == 2:
        return exactly
    return draws.choose("Exactly two, or at least two?", exactly, at_least)


meanings(
    "sets",
    {
        (): "no pair",
        (2,): "[exactly/just/only] 1 pair",
        (2, 2): "[exactly/just/only] 2 pair",
        (3,): "[a] 3 of a kind",
        (3, 2): "[a] full house",
        (4,): "[a] 4 of a kind",
    },
)


def _check_hand(draws: Draws) -> None:
    draws.need_several()
    if len(draws) > HAND_SIZE:  # Among more cards a name means the best five.
        raise WordingError("A poker hand is five cards. Draw five, or say what the cards are.")


@clause("<sets>", "a full house", "two pair")
def matching_sets(draws: Draws, words: Words, sets: tuple[int, ...]) -> Event:
    rank = feature_named("rank", draws.scene)
    if not sets:
        return Different(rank, places=draws.places)
    if words[0].word != "exactly":
        _check_hand(draws)
    if sum(sets) > len(draws):
        draws.check_stated(sum(sets))
    if sets == (len(draws),):
        return Same(rank, places=draws.places)
    return Sets(rank, sets, places=draws.places)


@clause("at least a/1 pair", "at least one pair")
def any_pair(draws: Draws) -> Event:
    return Not(Different(feature_named("rank", draws.scene), places=draws.places))


@clause("[a] ([royal/straight] flush | straight)", "a straight flush")
def straight_or_flush(draws: Draws, words: Words) -> Event:
    _check_hand(draws)
    said, run = {word.word for word in words}, Straight(len(draws), places=draws.places)
    if "flush" not in said and not draws.scene.cards:
        feature_named("number", draws.scene)  # It refuses things that have none.
        return run
    suited = Same(feature_named("suit", draws.scene), places=draws.places)
    if "royal" in said:
        return And((suited, run, draws.every(Rank(Compare(">=", 15 - len(draws))))))
    if {"straight", "flush"} <= said:
        return And((suited, run))
    named, other = (suited, run) if "flush" in said else (run, suited)
    question = "Does a straight flush count? Poker ranks it apart."
    return draws.choose(question, And((named, Not(other))), named)


@rule("ranks", "<one:rank> <other:rank> | <one:rank> ['-'] <other:count>", "ace king")
def two_ranks(one: int, other: int) -> tuple[int, int]:
    return one, other


@clause("<token:#hand>", "AKs", "72o")
@clause("(<ranks> | <token:#word>) [,] <likeness>", "ace king suited", "AK offsuit")
def starting_hand(
    draws: Draws,
    token: Token | None = None,
    ranks: tuple[int, int] | None = None,
    likeness: Likeness | None = None,
) -> Event:
    letters = token.word.upper() if token else ""
    named = set(ranks or (RANK_OF_LETTER.get(letter, 0) for letter in letters[:2]))
    is_hand = not likeness or (likeness.feature == "suit" and len(letters) < 3)
    require(draws.scene.cards and is_hand and named <= RANK_NAMES.keys())
    if len(draws) != 2 or len(named) != 2:
        raise WordingError("That names a hand of two different ranks, which takes two draws.")
    suits = Same if (likeness.is_same if likeness else letters[-1] == "S") else Different
    counts = [draws.tally(Has(RANK_NAMES[rank]), ONE) for rank in sorted(named, reverse=True)]
    return And((*counts, suits(Feature.SUIT, places=draws.places)))
