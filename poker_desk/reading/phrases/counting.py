"""Clauses that say how many draws pass a test, or which ones do."""

from dataclasses import replace

from poker_desk.maths.bags.clauses import Chosen, Contest, Count, Event, InARow
from poker_desk.maths.bags.logic import And, Not, Or, all_of, any_of
from poker_desk.maths.bags.predicates import Compare, Has, NumberTest, Sign, Test
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import ordinal
from poker_desk.reading.phrases.descriptions import Described
from poker_desk.reading.phrases.draws import Draws, PartialClause, Said, clause
from poker_desk.reading.phrases.numbers import ONE, SOME, Amount, span
from poker_desk.reading.phrases.statements import MIXED_OR_ALIKE, Predicate, only_among, statement
from poker_desk.reading.phrases.subjects import Subject
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.scene import Scene, Where
from poker_desk.reading.words import Token, Words, says

wording("on", "in/on/for/with/from/at")
wording("occurs", "[<modal>] (<come> | <be>)")


@clause("<test> [<occurs>] [<on>] <subject:all>", "red both times", cost=1)
@clause("<test> [<occurs>] <subject:position>", "red first", cost=1)
def trailing_subject(draws: Draws, test: Described, subject: Subject) -> Said:
    if test.is_denied and len(draws) > 1 and not subject.where:
        return draws.every(test.test)
    return statement(draws, subject, Predicate(test))


@rule("position", "<place> [time]", "the first time")
def position(scene: Scene, place: int) -> Subject:
    require(1 <= place <= len(scene.places))  # `ordinals` gives the message.
    return Subject(where=Where((place,)))


@clause("<test> [<occurs>] <amount:times>", "red at least once", cost=1)
@clause("[the] number of <test> [<picked>] [<be> | '='] <amount>", "the number of reds is 2")
def how_often(draws: Draws, test: Described, amount: Amount) -> Event:
    return draws.tally(test.test, amount.among(len(draws)))


@clause("<test> [<occurs>] [<on>] <subject:counted_goes>", "a 6 on exactly one die", cost=1)
def on_how_many(draws: Draws, test: Described, subject: Subject) -> Event:
    among = draws.at(subject.where)
    among.check_stated(subject.stated)
    assert subject.amount
    return how_often(among, test, subject.amount)


@rule("counted_goes", "<some>", "exactly one die")
def counted_goes(scene: Scene, previous: frozenset[str], words: Words, some: Subject) -> Subject:
    """Read an amount that plainly counts draws."""
    is_object = "#trait" in previous or {"#name", "#verb"} <= previous  # “Wins exactly two.”
    require(scene.forms_of(words[-1]) & {"#noun", "them"} or some.stated or is_object)
    return some


@clause("[the] number of <test> [<picked>] <be> <sort>", "the number of reds is even")
def parity(draws: Draws, test: Described, sort: NumberTest) -> Event:
    return draws.tally(test.test, sort)


@clause("<amount> <test> (or more/fewer/less | at least/most | exactly/only)", "2 heads or more")
def trailing_bound(draws: Draws, words: Words, amount: Amount, test: Described) -> Event:
    signs: dict[str, Sign] = {"more": ">=", "least": ">=", "exactly": "=", "only": "="}
    if not amount.is_bare or not isinstance(amount.wanted, Compare):
        raise WordingError("That gives the count twice. Keep one of them.")
    if amount.wanted != ONE and "#number" in test.spelling[-1].forms and words[-2].word == "or":
        raise WordingError("")  # “Two 3 or more” is not “two 3s or more”.
    return draws.tally(test.test, Compare(signs.get(words[-1].word, "<="), amount.wanted.value))


@clause("[a/an] [grade/score/mark of] <amount:graded>", "a mark of 60% or more")
def graded(draws: Draws, amount: Amount) -> Event:
    """Read a percentage as the share of a quiz's answers that are correct."""
    if not (correct := draws.scene.named("correct")):
        raise WordingError("Say what that is a percentage of.")
    return draws.tally(correct, amount.among(len(draws)))


@clause("at least a/an <test>", "at least a red")
def at_least_a(draws: Draws, test: Described) -> Event:
    one = draws.tally(test.test, SOME)
    if not isinstance(test.test, Compare):
        return one
    refuse_if(len(draws) == 1)  # Of one die, “at least a 4” is a bound.
    as_high = draws.tally(Compare(">=", test.test.value), SOME)
    return draws.choose("That number, or any as high?", one, as_high)


@clause("<amount> of [the] <test>", "two of the reds", "a majority of red")
def some_of(draws: Draws, words: Words, amount: Amount, test: Described) -> Said:
    refuse_if(test.article or (amount.is_bare and words[2].word != "the"))  # Not “2 of hearts”.
    return statement(draws, Subject(amount), Predicate(test))


@clause("between <least:count> and <most:count> <test> <ends>", "between 1 and 2 reds inclusive")
def between_ends(draws: Draws, least: int, most: int, test: Described, ends: bool) -> Event:
    return draws.tally(test.test, span(least, most, ends))


@clause("(only/just | nothing but) [of] <test> | <test> only", "reds only")
def only(draws: Draws, test: Described) -> Event:
    scene, wanted = draws.scene, test.test
    if scene.groups:
        return _only_group(draws, wanted)
    first, *others = test.spelling
    starts_with_count = first.word == "1" or (others and "#count" in first.forms)
    if starts_with_count or len(draws) == 1 < len(scene.places):
        raise WordingError("")  # “Only one red”, “red only on the last”.
    if isinstance(wanted, Compare) and len(draws) > 1 and "#values" not in test.spelling[-1].forms:
        raise WordingError(f"Say what there is only {wanted.value} of.")
    return draws.every(Or(test.listed) if scene.is_impossible_pair(wanted) else wanted)


def _only_group(draws: Draws, test: Test) -> Event:
    if isinstance(test, Or):
        return any_of([_only_group(draws, part) for part in test.parts])
    scene = draws.scene
    others = [group for group in scene.groups if scene.passing(group) != scene.passing(test)]
    if len(others) != 1 or len(draws) > 1:
        raise WordingError("Say it without “only”, as in “French but not German”.")
    return draws.every(And((test, Not(others[0]))))


@clause("<test> (only <scope> | <scope> only)", "red only on the last")
def only_there(draws: Draws, test: Described, scope: Where) -> Event:
    return only_among(draws, draws.within(scope.places), test.test)


@clause("all/both [of] the/these [<count>] <test>", "all the aces", cost=-1)
@clause("all/both [<count>] <test> <occurs>", "all girls are chosen", cost=-1)
def all_there_are(draws: Draws, words: Words, test: Described, count: int | None = None) -> Event:
    """Say that every such thing in the bag is drawn."""
    copies = draws.scene.copies(test.test)
    stated = 2 if words[0].word == "both" else count
    if not says(words[:3], "the", "these") and (copies is None or copies > len(draws)):
        raise WordingError("")  # It is about the draws, as in “all red are drawn”.
    if not copies or stated not in (None, copies) or "#plural" not in test.spelling[-1].forms:
        raise WordingError("Say how many, as in “exactly 4 aces” or “every card is an ace”.")
    return draws.exactly(test.test, copies)


@clause(
    "[both] <test> [<on> one [#go]] [,] and <other:test> <on> the other [#go]",
    "even on one and a 3 on the other",
)
def one_and_other(draws: Draws, test: Described, other: Described) -> Event:
    draws.check_stated(2)
    return draws.together([PartialClause(test.test), PartialClause(other.test, is_rest=True)])


@clause("both <test> [<occurs>]", "both heads and tails appear", cost=1)
def each_appears(draws: Draws, test: Described) -> Event:
    require(len(test.listed) == 2 and (len(draws) == 1 or draws.scene.are_disjoint(test.listed)))
    if len(draws) == 1:
        return draws.every(test.test)
    return all_of([draws.tally(each, SOME) for each in test.listed])


@clause("<amount> <test>", "at least one red and blue", cost=3)
def each_or_either(draws: Draws, amount: Amount, test: Described) -> Event:
    """Offer the meanings of one count for names that nothing has together."""
    require(test.listed and draws.scene.is_impossible_pair(draws.fitted(test.test)))
    wanted = amount.among(len(draws))
    each = all_of([draws.tally(part, wanted) for part in test.listed])
    question = "Nothing in the bag is both. Which do you mean?"
    return draws.choose(question, each, draws.tally(Or(test.listed), wanted))


# Runs and turns

wording(
    "in_a_row",
    """in a row | in succession | consecutively/sequentially/successively | running
    | one after (the other | another)""",
)


@clause("<amount> [<thing>] [<be>] <test> <in_a_row>", "two reds in a row")
@clause("<amount> consecutive/successive <test>", "two consecutive reds")
@clause("<test> [<occurs>] <amount:times> <in_a_row>", "red twice in a row")
def in_a_row(draws: Draws, amount: Amount, test: Described) -> Event:
    wanted = amount.wanted
    is_exact = amount.is_bare or wanted == Compare("=", len(draws))
    if not (isinstance(wanted, Compare) and (is_exact or wanted.sign in (">=", ">"))):
        raise WordingError("A run means that many in a row or more. Write “2 red in a row”.")
    length = int(wanted.value) + 1 if wanted.sign == ">" else int(wanted.value)
    if length > len(draws) or length < 1:
        draws.check_stated(length)
    if isinstance(test.test, Or) and test.article != "(":
        runs = [replace(test, test=part) for part in test.test.parts]
        alike = any_of([in_a_row(draws, amount, each) for each in runs])
        mixed = in_a_row(draws, amount, replace(test, article="("))
        return draws.choose(MIXED_OR_ALIKE, alike, mixed)
    if length == len(draws):
        return draws.every(test.test)
    return InARow(draws.fitted(test.test), length, places=draws.places)


wording(
    "staying", "<modal> | be/sit/stand/come/stay/kept/seated/placed/always | insist on | want to"
)
wording("adjacent", "together/adjacent | next to (each other | 1 another) | side by side")


@clause("[<be> | do] [all] [the] [<count>] <test> <staying>* [not/never] <staying>* <adjacent>")
@clause("#plural of/on the same subject/type/kind/colour <staying>* together")
def together(draws: Draws, words: Words, test: Described | None = None, count: int = 0) -> Event:
    """Say that all of a sort, or of each sort, are side by side in a row of everything."""
    scene, is_denied = draws.scene, says(words, "not", "never")
    tests = [test.test] if test else [Has(thing.words[0]) for thing in scene.things if thing.words]
    sizes = [scene.copies(each) or 0 for each in tests]
    refuse_if(len(draws) != scene.experiment.bag.size or min(sizes, default=0) < 2)
    refuse_if(isinstance(tests[0], Or) and len(tests[0].parts) < sizes[0])  # “Men or women”.
    refuse_if(count not in (0, sizes[0]) or (is_denied and sizes != [2]))
    refuse_if(not test and (len(tests) < 2 or any(thing.words[1:] for thing in scene.things)))
    runs = all_of([InARow(each, size) for each, size in zip(tests, sizes, strict=True)])
    return Not(runs) if is_denied else runs


@clause("[they] begin/start and end with <test> | [they] have <test> at each/both end")
def at_both_ends(draws: Draws, test: Described) -> Event:
    return all_of([draws.within((draws.scene.places[at],)).every(test.test) for at in (0, -1)])


@clause("no 2 <test> <staying>* <adjacent>")
@clause("no 2 (<test> <in_a_row> | consecutive/successive <test>)", "no two reds in a row")
def no_run(draws: Draws, test: Described) -> Event:
    return Not(InARow(draws.fitted(test.test), 2, places=draws.places))


@clause("[<test> | [the] <aspect> | they] alternate/alternately", "the colours alternate")
def alternate(draws: Draws, test: Described | None = None) -> Event:
    draws.need_several()
    scene = draws.scene
    kinds = test.listed if test else tuple(Has(thing.name) for thing in scene.things)
    if len(kinds) != 2 or not all(map(scene.passing, kinds)) or not scene.are_disjoint(kinds):
        raise WordingError("Name the two that take turns, as in “red and blue alternate”.")
    turns = ([kinds[(place + shift) % 2] for place in range(len(draws))] for shift in (0, 1))
    return Or(tuple(map(draws.in_turn, turns)))


@clause("[the] <nth:#ordinal> <test> [<occurs>] <scope>", "the first red is on the second draw")
@clause("<scope:places> <be> the <nth:#ordinal> <test>", "the second is the first red")
@clause("<test> [<occurs>] (for the first time | first <come>) <scope>")
def arrival(draws: Draws, test: Described, scope: Where, nth: Token | None = None) -> Event:
    """Say at which draw something comes for the first time, or for the `nth`."""
    earlier = int(nth.value) - 1 if nth else 0
    if len(scope.places) > 1 or scope.bag:
        raise WordingError("Name one draw, as in “the first red is on the third draw”.")
    there = draws.within(scope.places).every(test.test)
    before = tuple(place for place in draws.places if place < scope.places[0])
    if not 0 <= earlier <= len(before):
        raise WordingError(f"The {ordinal(scope.places[0])} draw is too soon for that.")
    count = Count(draws.fitted(test.test), Compare("=", earlier), places=before)
    return And((count, there)) if before else there


# One count against another

meanings("more", {">": "more", "<": "fewer/less", "<=": "no more", ">=": "no fewer/less"})
meanings("outnumber", {">": "outnumber"})
meanings("as_many", {"=": "[exactly/just] as many", ">=": "at least as many"})
meanings("as_many", {"<=": "at most as many"})


@clause("<sign:more> <left:test> [<occurs>] than <right:test>", "more reds than blues")
@clause("[the] number of <left:run> [<got>] [<be>] <sign> the number of <right:run> [<got>]")
@clause("<left:test> <sign:outnumber> <right:test>", "the reds outnumber the blues")
@clause("<sign:as_many> <left:test> as <right:test>", "as many red as blue")
@clause("[the/an] same/equal number/amount of <left:run> as/and <right:run>")
def contest(draws: Draws, left: Described, right: Described, sign: Sign = "=") -> Event:
    one, other = draws.fitted(left.test), draws.fitted(right.test)
    if draws.scene.is_impossible_pair(one) or draws.scene.is_impossible_pair(other):
        raise WordingError("Nothing is both. Compare two things, as in “more red than blue”.")
    return Contest(one, sign, other, places=draws.places)


@clause("[[<subject>] (<be> | come) [<got>] from | <actor> <take>] <bag> [<be> <got>]", "bag 1")
def chosen_bag(draws: Draws, bag: Where) -> Event:
    if not draws.scene.experiment.chooses or not bag.bag:
        raise WordingError("No bag is picked by chance. Write it as in “red from the first bag”.")
    return Chosen(bag.bag)
