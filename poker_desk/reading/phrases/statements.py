"""Clauses with a subject: “both are red”, “the second is not a king”."""

from dataclasses import dataclass, replace

from poker_desk.maths.bags.clauses import Event
from poker_desk.maths.bags.logic import Not, Or, all_of, any_of, leaves, negated
from poker_desk.maths.bags.predicates import Compare, FactorOf, Test
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.phrases.descriptions import Described
from poker_desk.reading.phrases.draws import Draws, PartialClause, Said, clause
from poker_desk.reading.phrases.numbers import NONE, ONE, SOME, Amount
from poker_desk.reading.phrases.subjects import Subject
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.scene import Scene, Where
from poker_desk.reading.words import Words, says

MIXED_OR_ALIKE = "Can they be a mixture, or must they be alike?"

wording("have", "have/contain/include/hold")
wording(
    "show",
    """show/bear/display/read/=give/=gives/=giving/get | land/fall/stop/rest [on/in/at/as]
    | point at/to | come/turn [up/out] [as/with] | result in | turn out to be | #habit
    | #drawing #preposition* | <throw>""",
)
wording("as_seen", "observed/found/known/seen to be | that of | marked/labelled/numbered [with]")
meanings("verb", {"is": "be/'s [<as_seen>] | <show>", "has": "<have>"})


@dataclass(frozen=True)
class Predicate:
    """What is said of a subject."""

    described: Described
    has_verb: bool = False
    is_denied: bool = False
    says_all: bool = False

    @property
    def test(self) -> Test:
        return negated(self.described.test) if self.is_denied else self.described.test


@rule("quality", "[both/all/each/also] [as] <test>", "red")
@rule(
    "predicate",
    "[<modal> | have | to] [both/all/each/also/not] <verb> [both/all/each/also/not]* [:] <test>",
    "will not be blue",
)
@rule("predicate", "(<modal> | <be>) [not] <test> | :/= <test>", "is not blue")
def predicate(scene: Scene, words: Words, test: Described, verb: str = "") -> Predicate:
    check_having(scene, test.test, verb)
    lead = words[: len(words) - len(test.spelling)]
    is_denied = says(lead, "not")
    refuse_if(is_denied and lead[-1].word in ("both", "all"))  # “Not both red” denies the whole.
    has_verb = bool(verb) or bool(lead and "be" in lead[0].forms)
    return Predicate(test, has_verb, is_denied, says(lead, "both", "all"))


def check_having(scene: Scene, test: Test, verb: str) -> None:
    """Refuse “has a factor of 4” as a factor, and “contains a 1” where 12 would do too."""
    are_long = any((thing.number or 0) >= 10 and not thing.card for thing in scene.things)
    for leaf in leaves(test) if verb == "has" else ():
        is_digit = isinstance(leaf, Compare) and leaf.sign == "=" and leaf.value < 10
        if isinstance(leaf, FactorOf) or (is_digit and are_long and len(scene.places) == 1):
            raise WordingError("Digits cannot be asked about. List the numbers that would do.")


@clause("<subject> <predicate:quality>", "both red", "2 blue")
@clause("<subject> <predicate>", "both are red", category="saying")
@clause("<subject:numbered> <predicate>", "draw 2 is blue", category="saying")
def statement(draws: Draws, subject: Subject, predicate: Predicate) -> Said:
    """Say something of a subject, which may be some places, an amount, or all the draws."""
    described, test = predicate.described, predicate.test
    if subject.is_rest:
        return PartialClause(test, is_rest=True, left=subject.stated)
    if subject.where:
        return _placed(draws, subject, subject.where, predicate)
    if described.starts_afresh and len(draws) > 1:
        raise WordingError("Give each part a count, as in “2 red and 1 blue”.")
    is_all = subject.amount == Amount(Compare("=", len(draws)), is_bare=True)
    if is_all and described.listed and predicate.has_verb:
        return _every(draws, predicate)
    if subject.amount:
        draws.check_stated(subject.stated)
        is_idiom = subject.amount == Amount(SOME) and described.article == "a"  # “Either a red”
        refuse_if((is_idiom and not predicate.has_verb) or (predicate.says_all and not is_all))
        return _counted(draws, subject.amount, test, predicate.has_verb)
    is_verbless = not (predicate.has_verb or predicate.is_denied or draws.scene.story.traits)
    if is_verbless and (subject.stated == 1 or described.article == "the"):
        raise WordingError("")  # “A counter red” is no clause.
    if subject.stated not in (None, len(draws)):
        return _fewer_than_drawn(draws, test, subject.stated or 0)
    return _every(draws, predicate)


def _placed(draws: Draws, subject: Subject, where: Where, predicate: Predicate) -> Event:
    among = draws.within(where.places)
    if where.bag and draws.scene.experiment.chooses:
        raise WordingError("The bag is picked by chance. Write it as in “first bag and red”.")
    if where.is_any:
        return any_of([draws.within((place,)).every(predicate.test) for place in among.places])
    if subject.is_only:
        return only_among(draws, among, predicate.test)
    return among.event(statement(among, replace(subject, where=None), predicate))


@rule("numbered", "<numbered_draws>", "draw 2⟨ is red⟩")
def numbered(following: frozenset[str], numbered_draws: Where) -> Subject:
    require(following & {"be", "show", "land"})  # In “draw 2 red”, 2 is a count.
    return Subject(where=numbered_draws)


def _counted(draws: Draws, amount: Amount, test: Test, has_verb: bool) -> Said:
    wanted = amount.among(len(draws))
    if draws.scene.is_impossible_pair(draws.fitted(test)):
        raise WordingError("Nothing in the bag is both. Give each part a count of its own.")
    if not amount.is_bare or not isinstance(wanted, Compare) or not wanted.value:
        return draws.tally(test, wanted)
    is_certain = len(draws.scene.passing(test)) == len(draws.scene.things)
    if isinstance(test, Or) and wanted.value == len(draws) > 1 and is_certain:
        return any_of(map(draws.every, test.parts))  # Three heads or tails.
    # “One is red” may leave the others open.
    return PartialClause(test, None if wanted == ONE and has_verb else int(wanted.value))


def _fewer_than_drawn(draws: Draws, test: Test, stated: int) -> Event:
    """Read “both red” or “all four aces”, when more than that are drawn."""
    if not 1 < stated < len(draws):
        draws.check_stated(stated)
    exactly = draws.exactly(test, stated)
    if draws.scene.copies(test) == stated:
        return exactly
    first_few = draws.within(draws.places[:stated]).every(test)
    return draws.which(first_few, exactly, draws.every(test))


def _every(draws: Draws, predicate: Predicate) -> Said:
    described, test = predicate.described, predicate.test
    if len(draws) == 1:
        return draws.every(test)
    if described.listed and draws.scene.is_impossible_pair(draws.fitted(test)):
        return PartialClause(test, listed=described.listed)  # “The two balls are white and blue.”
    if isinstance(test, Or) and described.article != "(" and not predicate.is_denied:
        alike = any_of(map(draws.every, test.parts))
        return draws.choose(MIXED_OR_ALIKE, draws.every(test), alike)
    says_not = predicate.is_denied or described.is_denied
    if predicate.has_verb and says_not and isinstance(test, Not):
        question = "Do you mean none of them, or not all of them?"
        return draws.choose(question, draws.every(test), Not(draws.every(test.part)))
    return draws.every(test)


def only_among(draws: Draws, among: Draws, test: Test) -> Event:
    """Say that some draws pass a test, and that the others do not."""
    others = tuple(place for place in draws.places if place not in among.places)
    rest = [draws.within(others).every(negated(test))] if others else []
    return all_of([among.every(test), *rest])


@clause("<subject> <be> not both/all <test>", "they are not both red")
def not_every(draws: Draws, words: Words, subject: Subject, test: Described) -> Event:
    both = replace(subject, stated=2) if says(words, "both") else subject
    return draws.denied(statement(draws, both, Predicate(test)))


@clause("<test>", "a red counter", cost=1)
def bare(draws: Draws, test: Described) -> Said:
    if len(draws) > 1 and test.article == "neither":
        return draws.tally(negated(test.test), NONE)
    return PartialClause(test.test, listed=test.listed, may_carry_on=not test.article)


@clause(
    """<subject> (<predicate> | <predicate:quality>)
    [,] and/but <other:subject> [<be> | <modal>] not""",
    "the first is red and the second is not",
)
def and_not(draws: Draws, subject: Subject, predicate: Predicate, other: Subject) -> Event:
    opposite = Predicate(Described(predicate.described.test), is_denied=not predicate.is_denied)
    return draws.together([statement(draws, subject, predicate), statement(draws, other, opposite)])


@clause("<test> <scope> [,] and/but not <other:scope>", "red on the 1st but not on the 2nd", cost=1)
def not_there(draws: Draws, test: Described, scope: Where, other: Where) -> Event:
    return and_not(draws, Subject(where=scope), Predicate(test), Subject(where=other))
