"""A pasted question is answered as it was meant, or not at all.

The `.jsonl` files are model-written and model-labelled. A part's answer is null if it has none, and
a list if its wording allows several.
"""

import json
import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest

from poker_desk.calculator.desks.bag.form import BagDesk
from poker_desk.calculator.registry import DESKS
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.exercise import LONGEST_TEXT, MOST_PARTS, read_exercise
from poker_desk.reading.rules import rule_words

CHANGES = [
    "Sam removes one of them first.",
    "Two more are added.",
    "One of them goes missing.",
    "Half of them are thrown away.",
    "Jo has already seen the result.",
    "Some are heavier and so more likely.",
    "If it goes badly she tries again.",
    "Somebody swaps them all.",
]
SIGNS = "( ) (a) (ii) , : . ? 0 1 99999999 -1 .5 1/0 x <b> é ٣ | %"
COLOURS = ["red", "blue", "green", "yellow", "white", "black", "pink", "purple"]
NEW_NAMES = {
    "counter": "button",
    "ball": "bead",
    "marble": "token",
    "bead": "marble",
    "sweet": "chocolate",
    "sock": "glove",
    "pen": "crayon",
    "bag": "jar",
    "box": "tub",
}


def rows(name):
    return list(map(json.loads, Path(__file__).with_name(name).read_text("utf-8").splitlines()))


def answer_to(part):
    desk = DESKS[part.desk](part.inputs)
    if part.figure and desk.is_valid():
        return Fraction(desk.receipt.figures[part.figure].exact)
    return None


def answers(text, replies=()):
    return [answer_to(part) for part in read_exercise(text, replies).parts]


def is_right(found, wanted):
    return found in map(Fraction, [wanted] if isinstance(wanted, str) else wanted or [])


def verdict(row):
    found, wanted = answers(row["text"]), row["answers"]
    if all(each is None for each in found):
        return "declined"
    if len(found) != len(wanted):
        return "wrong"
    given = [is_right(*pair) for pair in zip(found, wanted, strict=True) if pair[0] is not None]
    if not all(given):
        return "wrong"
    return "right" if len(given) == sum(map(bool, wanted)) else "declined"


@cache
def reading(text):
    """What goes to the desks with no question asked. It is None for a part that does not."""
    return [(p.desk, p.inputs, p.figure) if p.figure else None for p in read_exercise(text).parts]


@cache
def answered():
    draws = [row for row in rows("school.jsonl") if row["kind"] == "draws"]
    return [row["text"] for row in draws if verdict(row) == "right"]


@pytest.mark.sweep
def test_no_school_exercise_is_answered_wrongly_and_most_draws_are_answered():
    others = [row for row in rows("school.jsonl") if row["text"] not in answered()]
    assert [row["text"] for row in others if verdict(row) == "wrong"] == []
    assert len(answered()) >= 60


@pytest.mark.parametrize(
    "start", [0, *(pytest.param(start, marks=pytest.mark.sweep) for start in range(1, 10))]
)
def test_no_trap_is_answered_wrongly(start):
    traps = rows("traps.jsonl")[start::10]
    assert [row["text"] for row in traps if verdict(row) == "wrong"] == []


def test_no_field_is_misread_and_two_in_three_are_understood():
    cases = rows("fields.jsonl")
    desks = [(BagDesk(case["inputs"]), case["right"]) for case in cases]
    read = [(desk, right) for desk, right in desks if desk.is_valid()]
    assert [
        d.data for d, right in read if not is_right(d.value.problem.chance.fraction, right)
    ] == []
    assert len(read) >= len(cases) * 2 / 3


def unnoticed(text, at, extra):
    """The text with something put in, if it is still read as the original is."""
    changed = f"{text[:at]} {extra}{text[at:]}"
    return [changed] if reading(changed) == reading(text) else []


@pytest.mark.sweep
@pytest.mark.parametrize(
    "extra",
    ["17", "not", *(pytest.param(w, marks=pytest.mark.sweep) for w in ("nineteen", "never"))],
)
def test_a_number_or_a_negation_is_never_passed_over(extra):
    random, missed = Random(extra), []
    for text in answered():
        # Numbers at the ends of lines may be marks, and those in instructions decimal places.
        told = re.split(r"(?:Give|Write|Express|Round) (?:your|the) ", text)[0]
        gaps = [gap.start() for gap in re.finditer(r"(?<=[a-z]) (?=[a-z])", told)]
        missed += unnoticed(text, random.choice(gaps), extra)
    assert missed == []


@pytest.mark.sweep
def test_a_sentence_that_changes_things_is_never_passed_over():
    random, missed, tried = Random(1), [], 0
    for text in answered():
        if gaps := [gap.end() for gap in re.finditer(r"[a-z]\.(?=\s+[A-Z])", text)]:
            missed += unnoticed(text, random.choice(gaps), random.choice(CHANGES))
            tried += 1
    assert missed == []
    assert tried > 40


def renamed(text, random):
    names = dict(zip(COLOURS, random.sample(COLOURS, len(COLOURS)), strict=True)) | NEW_NAMES
    if re.search(r"\b(card|pack|deck)", text):  # There red and black are not just names.
        names = NEW_NAMES
    for person in set(re.findall(r"\b([A-Z][a-z]+) (?:takes|picks|has|rolls|throws)\b", text)):
        if person not in ("She", "He", "It", "Each", "One"):
            text = text.replace(
                person, random.choice(["Zuri", "Oisín", "Wen", "Tariq"]) + person[-1]
            )
    names = names | {old.title(): new.title() for old, new in names.items()}
    return re.sub(rf"\b({'|'.join(names)})(?=s?\b)", lambda word: names[word[1]], text)


@pytest.mark.sweep
def test_new_people_colours_and_nouns_never_change_an_answer():
    random = Random(2)
    pairs = [(text, new) for text in answered() if (new := renamed(text, random)) != text]
    assert [new for text, new in pairs if answers(new) != answers(text)] == []
    assert len(pairs) > 20


@pytest.mark.sweep
def test_jumbled_text_is_read_or_refused_and_its_marks_stay_apart():
    random, texts = Random(3), [row["text"] for row in rows("school.jsonl")]
    odd = sorted(rule_words()) + SIGNS.split() * 10
    still_answered = 0
    for _ in range(150):
        words = random.choice(texts).split(" ")
        for _ in range(random.randint(1, 3)):
            other = random.choice([random.choice(odd), random.choice(words), "\n"])
            at = random.randrange(len(words))
            words[at : at + random.randint(0, 1)] = [other] * random.randint(0, 1)
        with suppress(WordingError):
            exercise = read_exercise(" ".join(words))
            ends = [end for mark in exercise.marks for end in (mark.start, mark.end)]
            assert ends == sorted(ends)
            still_answered += any(answer_to(part) is not None for part in exercise.parts)
    assert 5 < still_answered < 120


def test_a_part_that_is_not_read_keeps_the_setting():
    text = "A bag has 3 red and 2 blue balls. Two are taken. (a) Complete the tree diagram."
    (part,) = read_exercise(text).parts
    assert (part.figure, part.inputs["bag"], part.inputs["draws"]) == (
        "",
        "3 red, 2 blue balls",
        "2",
    )


def test_a_command_asks_even_if_it_can_be_read_as_story():
    text = "A factory makes 2000 mugs. Work out an estimate for the number of mugs made on Monday"
    assert len(read_exercise(f"{text} that are chipped.").parts) == 1


def test_a_reply_settles_a_doubt():
    text = "A bag has 3 red and 2 blue balls. Two are taken. Find the probability of a red."
    replies = read_exercise(text).doubt.replies.values()
    assert answers(text) == [None]
    assert {answers(text, [reply])[0] for reply in replies} >= {Fraction(3, 5), Fraction(9, 10)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A die is rolled. " * (LONGEST_TEXT // 10), "characters"),
        ("A die is rolled. " + "What is the chance of a six? " * (MOST_PARTS + 1), "parts"),
    ],
)
def test_a_text_past_a_limit_is_refused(text, cause):
    with pytest.raises(WordingError, match=cause):
        read_exercise(text)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "5% of the lamps made by a firm are faulty. 2 lamps are chosen at random."
            " Find the probability that both are faulty.",
            "1/400",
        ),
        (
            "10% of pens leak. What is the probability that a box of 3 pens has no pens that leak?",
            "729/1000",
        ),
        (
            "20% of bulbs are faulty. Find the chance of exactly 1 faulty in the next 2 bulbs.",
            "8/25",
        ),
        ("What is the probability of three tails in a row when tossing a coin?", "1/8"),
        ("What is the probability of drawing either a king or a jack from a pack?", "2/13"),
        (
            "A bag has 3 red and 2 blue beads. Two are taken, without the first bead being"
            " replaced. Find the probability that both are red.",
            "3/10",
        ),
        (
            "A spinner can land on red, blue or green. The probability of red is 0.2 and of blue"
            " is 0.5. Find the probability that it lands on green.",
            "3/10",
        ),
        (
            "A side can win, draw or lose. The probability that it wins is 0.5 and the"
            " probability that it draws is 0.2. Find the probability that it loses.",
            "3/10",
        ),
        ("Two dice are rolled 72 times. How many times would you expect the total to be 7?", "12"),
        (
            "The probability that a seed sprouts is 0.9. Jo plants 50 seeds. Estimate the number"
            " of seeds that sprout.",
            "45",
        ),
        (
            "Sam either walks or drives. The probability that he drives is 0.6. When he drives,"
            " the probability he is late is 0.1. When he walks, the probability he is late is"
            " 0.5. Find the probability that he walks and is late.",
            "1/5",
        ),
        (
            "P(A) = 0.5, P(B) = 0.4 and P(A ∩ B) = 0.1. Find the probability that exactly one of"
            " A and B occurs.",
            "7/10",
        ),
    ],
)
def test_a_wording_is_answered_at_once(text, wanted):
    assert answers(text) == [Fraction(wanted)]


@pytest.mark.parametrize(
    ("text", "desk"),
    [
        ("There is 60 in the pot, he bets 20 and I raise to 80. How often must he fold?", "price"),
        ("What are the odds of flopping a set with a pocket pair?", "improve"),
    ],
)
def test_poker_that_is_not_read_shows_no_reading_and_leads_to_a_poker_desk(text, desk):
    exercise = read_exercise(text)
    assert [(part.desk, part.inputs, part.figure) for part in exercise.parts] == [(desk, {}, "")]
    assert exercise.marks == ()


def test_a_sentence_with_a_chance_in_it_is_never_offered_as_only_story():
    text = "A coin is tossed. Nobody but Jo, 10% sure, would cheat. Find the chance of heads."
    assert read_exercise(text).doubt is None
    assert answers(text) == [None]
