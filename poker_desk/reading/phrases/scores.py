"""Clauses about the numbers on the draws, taken together: “total is 7”, “increasing”."""

from __future__ import annotations

from poker_desk.maths.bags.clauses import Event, Measure, Order, Same, Score, Straight
from poker_desk.maths.bags.logic import And, Not, negated, with_leaves
from poker_desk.maths.bags.predicates import Compare, NumberTest, Rank, Sign
from poker_desk.reading.doubts import WordingError, refuse_if
from poker_desk.reading.phrases.descriptions import Described
from poker_desk.reading.phrases.draws import Draws, clause, is_of_numbers
from poker_desk.reading.phrases.numbers import ONE
from poker_desk.reading.phrases.subjects import Subject
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.scene import Scene, Where
from poker_desk.reading.words import Words, says

_REVERSED: dict[Sign, Sign] = {"=": "=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}

meanings(
    "measure",
    {
        Measure.TOTAL: "=total/=totals [=score/value/number] | =sum/=sums [total] | combined score",
        Measure.PRODUCT: "product",
        Measure.DIFFERENCE: """[positive/absolute] difference
            | larger/higher/bigger [<aspect>] minus the smaller/lower [<aspect>]
            ['(' (#initial '=' | or) 0 <if_tied> ')']""",
        Measure.HIGHEST: """(highest/largest/greatest/biggest/maximum
            | higher/larger/greater/bigger) [#noun | <aspect>] [<or_the_tie>]""",
        Measure.LOWEST: "(lowest/smallest/minimum/lower/smaller) [#noun | <aspect>] [<or_the_tie>]",
    },
)
wording("if_tied", "if (they | the/both [2] #word) (match | be equal | be the same)")
wording("or_the_tie", "[of the 2 #plural] '(' or the/their common <aspect> <if_tied> ')'")
meanings(
    "come_to",
    {
        Measure.TOTAL: "add/sum [up] [together] to [make/give] | total",
        Measure.PRODUCT: "multiply [together] to [make/give]",
        Measure.DIFFERENCE: "differ by",
    },
)
wording("scoring_word", "<it:measure>")


@rule("scoring_word", "[final] =score/=result/=answer/=outcome", "score")
def own_score(scene: Scene, words: Words) -> Measure:
    """Read a word for whatever the story makes of the numbers, or else for their total."""
    refuse_if(words[-1].word != "score" and not scene.story.measure)
    return scene.story.measure or Measure.TOTAL


@rule("scoring_verb", "score", "scores")
def scores(scene: Scene, following: frozenset[str]) -> Measure:
    if not scene.story.measure or following & {"a", "an", "be", "of"}:
        raise WordingError("")  # “Scores a 6” is one throw, and “score is” a noun.
    return scene.story.measure


wording("scored", "[of/on/between/from/for/with/in] (<it:them> | <it:all>) | <picked>")
wording("dots", "of [the] (spot/dot/pip/point/eye) [<picked>]")
wording("equal", "<be> [equal to | observed/found/known to be] | come to | equal [to]")
meanings("equals", {True: "[<modal>] <equal> | of | ':'"})
meanings("equals", {False: "<be> not [equal to] | <modal> not (be | equal [to])"})
meanings("does", {True: "<modal>", False: "<modal> not"})


@clause(
    """[the/a/an/their/its/his/her/your] <measure:scoring_word> [<dots>] <subjects:scored>*
    [<equals> | that/which be] <test>""",
    "the sum of the two numbers is 8",
)
@clause("[<subjects:subject>] [<equals:does>] <measure:come_to> <test>", "they add to 10")
@clause("[<actor> [<modal>]] <measure:scoring_verb> [a total of] <test>", cost=-1)
@clause("<test> [as the/a/their] <measure:scoring_word> [<subjects:scored>] [<bound>]", "odd total")
@clause("<subjects:them> <measure> [<equals>] <test>", "the first two total 7")
def score(
    draws: Draws,
    measure: Measure,
    test: Described,
    subjects: list[Subject | bool],
    equals: bool = True,
    bound: NumberTest | None = None,
) -> Event:
    for subject in (each for each in subjects if isinstance(each, Subject)):
        refuse_if(subject.amount or subject.is_vague)  # A score is of draws that are known.
        draws = draws.at(subject.where)
        draws.check_stated(subject.stated)
    refuse_if(test.spelling[0].word == "up")  # “Sum up to 8” is not “up to 8”.
    # Among cards “higher than 9” is about ranks, but a total has none.
    wanted = with_leaves(test.test, lambda leaf: leaf.test if isinstance(leaf, Rank) else leaf)
    if test.starts_afresh or not is_of_numbers(wanted):
        raise WordingError(f"Say what the {measure} should be, as in “{measure} is 7”.")
    if isinstance(wanted, And) and any(getattr(p, "sign", "") == "=" for p in wanted.parts):
        raise WordingError(f"There is only one {measure}. Join its values with “or”.")
    wanted = And((wanted, bound)) if bound else wanted
    wanted = wanted if equals else negated(wanted)
    if len(draws) == 1 and (measure != Measure.TOTAL or not draws.scene.passing(wanted)):
        raise WordingError("That needs several draws, and there is only one here. Draw more.")
    if measure == Measure.DIFFERENCE and len(draws) > 2:
        raise WordingError("A difference is between two draws. Add “in the first two”.")
    if len(draws) == 1 and not draws.scene.cards:
        return draws.every(wanted)
    return Score(measure, wanted, places=draws.places)


@clause(
    "<one:places> [<verb>] [not] [a/an <noun>] [<gap:number>] <sign> [that on/of] <other:places>",
    "the first is 2 less than the second",
)
def order(
    draws: Draws, words: Words, one: Where, sign: Sign, other: Where, gap: int | None = None
) -> Event:
    if len(one.places) != 1 or len(other.places) != 1 or one.places == other.places:
        raise WordingError("Compare one draw with one other.")
    places = draws.within(tuple(sorted(one.places + other.places))).places
    if says(words, "not"):
        return Not(order(draws, (), one, sign, other, gap))
    if sign == "=" and not draws.scene.has_numbers:
        return Same(places=places)
    ordered = Order(sign if one.places < other.places else _REVERSED[sign], places=places)
    if gap is None:
        return ordered
    if sign not in ("<", ">"):
        raise WordingError("Write it as in “the first is 2 more than the second”.")
    return And((ordered, Score(Measure.DIFFERENCE, Compare("=", gap), places=places)))


meanings("higher", {">": "<up>", "<": "<down>"})


@clause("<one:places> <verb> a <sign:higher> <noun> than <other:places>")
@clause("<one:places> <verb> the <sign:higher> [<noun>]", "the first is the higher")
def has_higher(draws: Draws, one: Where, sign: Sign, other: Where | None = None) -> Event:
    rest = Where(tuple(place for place in draws.places if place not in one.places))
    return order(draws, (), one, sign, other or rest)


meanings("direction", {"<": "=increasing/=ascending", ">": "=decreasing/=descending"})


@clause("[<subject:them> <be>] [in] [strictly] <direction> [order]", "in increasing order")
def rising(draws: Draws, direction: Sign, subject: Subject | None = None) -> Event:
    draws = draws.at(subject.where if subject else None)
    draws.need_several()
    return Order(direction, places=draws.places)


@clause("[<subject> [<be>]] [<count>] consecutive [=numbers/ranks/integers]", "consecutive ranks")
def neighbours(draws: Draws, subject: Subject | None = None, count: int | None = None) -> Event:
    draws.need_several()
    draws.check_stated(count or (subject.stated if subject else None))
    refuse_if(subject and (subject.where or subject.amount or subject.is_rest))
    if len(draws) > 2 or draws.scene.cards:
        return Straight(len(draws), places=draws.places)
    return Score(Measure.DIFFERENCE, ONE, places=draws.places)
