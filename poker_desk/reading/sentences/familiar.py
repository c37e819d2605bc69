"""Stories that every textbook tells in short: guessing at a quiz, a match, and a family."""

from dataclasses import replace
from fractions import Fraction

from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entry, Facts, Gives, Holder, Holds, Presumed, Size
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.words import Words, has_any

_GUESSING, _BIRTHS = "Is every answer a guess?", "Are a boy and a girl equally likely?"

wording("statement", "<it:quiz> | <it:births>")
wording("statement", "<it:family>", cost=-1)
CUES["quiz"] = table("question guess quiz exam test answer =choices")
CUES["births"] = table("boy girl gender")


def _chance(name: str, ways: int) -> Entry:
    return Entry(Gives.CHANCE, Size(Fraction(1, ways), is_share=True), (name,))


@rule("quiz_fact", "<count> [multiple choice] question/item/problem", "5 questions")
@rule("quiz_fact", "<count> <two_ways> question/item/problem", "6 true or false questions")
def questions(count: int, two_ways: Facts = ()) -> Facts:
    return (Holds(None, (Entry(Gives.MENTION, Size(count), ("questions",)),)), *two_ways)


wording("quiz_options", "[possible/answer/alternative] choice/option/answer/alternative/response")


@rule("quiz_fact", "<count> <quiz_options>")
@rule("two_ways", "true [or/and | '/' | '-'] false", "true or false")
def options(count: int = 2) -> Facts:
    refuse_if(count < 2)
    correct = replace(_chance("correct", count), among=frozenset(["answer"]))
    return Holds(None, (correct,)), Presumed(_GUESSING, "Yes, each is a guess")


wording("quiz_fact", "<it:two_ways>")
meanings(
    "quiz_fact",
    {
        (): """[only/exactly/just] one [of which/them/these | #story | of the <quiz_options>]
            [be] [the] correct/right""",
        (Presumed(_GUESSING),): "guess | <at_random>",
    },
)
meanings("setting", {(Presumed(_GUESSING),): "[just/purely] [by] [randomly] =guessing"})
wording(
    "quiz_word", "<plain> | each/every/all/take/which/that/have/, | '(' | ')' | multiple choice"
)
wording("quiz_word", "no idea what | any question")
wording("setting", "on/in <it:quiz>")


@rule(
    "quiz",
    "<quiz_word>* (<facts:quiz_fact> <quiz_word>*)+",
    "A quiz has 5 questions, each with 4 options",
    role=Role.THINGS,
)
def quiz(words: Words, facts: list[Facts]) -> Facts:
    require(has_any(words, *CUES["quiz"]))
    return sum(facts, ())


@rule(
    "statement",
    """<person> can/will [either] win , draw [,] or lose
    [a/the/its/their/his/her [next] game/match]""",
    "A team can win, draw or lose",
    role=Role.THINGS,
)
def results_of_a_match() -> Facts:
    return (Holds(None, tuple(Entry(Gives.KIND, name=(n,)) for n in ("win", "draw", "lose"))),)


@rule(
    "family",
    "[in] [a/the] [#story] family/couple ([who] have | with/of | #story to have) <count> child",
    "A family has 3 children",
    role=Role.THINGS,
)
def family(count: int) -> Facts:
    children = Entry(Gives.MENTION, Size(count), ("children",))
    return (
        Holds(Holder(stems=frozenset(["family", "couple"])), (children,)),
        Holds(None, (_chance("boy", 2),)),
        Presumed(_BIRTHS, "Yes, equally likely"),
    )


wording(
    "birth_word",
    """#small | each/child/baby/birth/born/particular/independent/independently/assumed
    | boy/girl/gender/sex/probability/chance/, | one another | #count =births""",
)
wording("evenly", "equally likely | [the] same/equal probability | 0.5/.5 | 50 percent | 1 '/' 2")


@rule(
    "births",
    "<birth_word>+ <evenly> <birth_word>*",
    "boys and girls are equally likely",
    "the probability of a girl on each birth is 0.5",
    cost=-1,
)
def births_are_even(words: Words) -> Facts:
    is_of_both = has_any(words, "boy") and has_any(words, "girl")
    require(is_of_both or (has_any(words, "birth") and has_any(words, "boy", "girl", "gender")))
    return (Presumed(_BIRTHS),)
