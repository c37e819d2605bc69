"""A pasted exercise of stated facts is answered as it was meant, or not at all.

`stated.txt` is model-written and model-labelled. After “=>” it has each part's answer, or “-” for a
part that has none. With “~>” the answers may wait for two replies, and with “?>” they may not come.
"""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest

from poker_desk.calculator.registry import DESKS
from poker_desk.maths.work import Work
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.exercise import MOST_READING_WORK, Exercise, read_exercise, stated_exercise
from poker_desk.reading.rules import Role

LINES = Path(__file__).with_name("stated.txt").read_text("utf-8").splitlines()
ROWS = [re.split(" ([=~?])> ", line.replace("\\n", "\n").replace("\\t", "\t")) for line in LINES]
ANSWERED = [text for text, kind, wanted in ROWS if kind == "=" and "-" not in wanted]
RAIN = (
    "The probability that it rains is 0.3. If it rains, the probability that Maya is late is 0.4."
    " If it does not rain, the probability that she is late is 0.1."
)
CHANGES = [
    "Two more join them.",
    "Half of them leave.",
    "Jo has already seen the result.",
    "This is only true in winter.",
    "None of this applies any more.",
]
NEW_NAMES = {
    "Maya": "Zuri", "Tom": "Wen", "Ben": "Tariq", "football": "hockey", "tennis": "squash",
    "French": "Welsh", "German": "Italian", "cat": "rabbit", "dog": "hamster",
    "student": "pupil", "bolt": "screw", "car": "van", "disease": "illness",
}  # fmt: skip


def answers(exercise):
    desks = [(DESKS[part.desk](part.inputs), part.figure) for part in exercise.parts]
    return [
        str(Fraction(desk.receipt.figures[figure].exact)) if figure and desk.is_valid() else "-"
        for desk, figure in desks
    ]


def within_two_replies(text, replies=()):
    exercise = read_exercise(text, replies)
    yield answers(exercise)
    for reply in exercise.doubt.replies.values() if exercise.doubt and len(replies) < 2 else ():
        yield from within_two_replies(text, (*replies, reply))


def as_facts(text):
    return stated_exercise(text, (), Work(MOST_READING_WORK)) or Exercise((), ())


@cache
def reading(text):
    return [part.figure and part.inputs for part in as_facts(text).parts]


def stated(texts):
    """Those that are read as facts, and not as draws from a bag."""
    return [text for text in texts if any(reading(text))]


def sampled(rows, times=10):
    """Cut some rows into shares, of which only the first is tried at every run."""
    marks = [(), *[pytest.mark.sweep] * (times - 1)]
    return [pytest.param(rows[n::times], id=str(n), marks=mark) for n, mark in enumerate(marks)]


@pytest.mark.parametrize("rows", sampled(ROWS))
def test_each_exercise_is_answered_rightly_or_declined(rows):
    for text, kind, wanted in rows:
        found = within_two_replies(text)
        first, right = next(found), wanted.split()
        if set(first) - {"-"}:
            assert all(each in (own, "-") for each, own in zip(first, right, strict=True)), text
        assert kind == "?" or first == right or (kind == "~" and right in found), text


@pytest.mark.parametrize("texts", sampled(ANSWERED))
@pytest.mark.parametrize("extra", ["17", "not"])
def test_a_number_or_a_negation_is_never_passed_over(texts, extra):
    random = Random(extra)
    for text in stated(texts):
        for gap in random.sample(
            gaps := list(re.finditer("(?<=[a-z]) (?=[a-z])", text)), len(gaps)
        )[:2]:
            changed = f"{text[: gap.start()]} {extra}{text[gap.start() :]}"
            assert reading(changed) != reading(text), changed


@pytest.mark.parametrize("texts", sampled(ANSWERED))
def test_a_sentence_that_changes_things_is_never_passed_over(texts):
    random = Random(1)
    for text in stated(texts):
        for gap in list(re.finditer(r"\d[^.]*\.(?=\s+[A-Z])", text))[-2:]:
            changed = f"{text[: gap.end()]} {random.choice(CHANGES)}{text[gap.end() :]}"
            assert reading(changed) != reading(text), changed


@pytest.mark.parametrize("texts", sampled(ANSWERED))
def test_new_people_and_nouns_never_change_an_answer(texts):
    for text in texts:
        new = re.sub(rf"\b({'|'.join(NEW_NAMES)})(?=s?\b)", lambda word: NEW_NAMES[word[1]], text)
        assert answers(as_facts(new)) == answers(as_facts(text)), new


@pytest.mark.parametrize("seeds", sampled(range(360)))
def test_jumbled_text_is_read_or_refused_and_its_marks_stay_apart(seeds):
    odd = "( ) (a) , : . ? 0 1/0 x <b> % | P( ' both only not of who and or if".split()  # noqa: SIM905
    for random in map(Random, seeds):
        words = random.choice(ROWS)[0].split(" ")
        for _ in range(random.randint(1, 3)):
            other = random.choice([random.choice(odd), random.choice(words), "\n"])
            at = random.randrange(len(words))
            words[at : at + random.randint(0, 1)] = [other] * random.randint(0, 1)
        with suppress(WordingError):
            ends = [end for mark in as_facts(" ".join(words)).marks for end in mark[:2]]
            assert ends == sorted(ends)


def test_the_desk_gets_short_names_and_numbers_as_they_were_typed():
    text = f"{RAIN} Given that Maya is on time, find the probability that it rained."
    exercise = read_exercise(text)
    (part,) = exercise.parts
    assert part.inputs == {
        "facts": "one of: late, on time\nP(rains) = 0.3\nP(late | rains) = 0.4\n"
        "P(late | not rains) = 0.1",
        "event": "rains",
        "given": "on time",
    }
    assert part.assumed == ("“on time” is taken to mean not “late”.",)
    assert {mark.role for mark in exercise.marks} == {Role.FACTS, Role.KNOWN, Role.FIND}


def test_independence_is_asked_about_and_never_assumed():
    text = "P(A) = 0.5, P(B) = 0.4. Find P(A or B)."
    replies = read_exercise(text).doubt.replies
    found = {label: answers(read_exercise(text, [reply])) for label, reply in replies.items()}
    assert found == {"They are independent": ["7/10"], "They cannot both happen": ["9/10"]}


def test_a_part_that_is_not_read_keeps_the_facts_and_names_its_words():
    (part,) = read_exercise(f"{RAIN} Find the probability that Maya gets soaked.").parts
    assert (part.desk, part.figure) == ("facts", "")
    assert part.inputs["facts"].count("P(") == 3
    assert "“Maya gets soaked”" in part.fault


def test_events_of_two_people_keep_their_subjects():
    text = (
        "The probability that Ann wins is 0.3. The probability that Bob scores a goal is 0.4. These"
        " events are independent. Find the probability that Ann wins and Bob scores a goal."
    )
    exercise = as_facts(text)
    assert exercise.parts[0].inputs["event"] == "Ann wins and Bob scores a goal"
    assert answers(exercise) == ["3/25"]


def test_a_name_with_a_subject_keeps_its_small_words():
    text = re.sub("Maya|she", "Erin's train", RAIN)
    exercise = as_facts(f"{text} Find the probability that Erin's train is not late.")
    assert exercise.parts[0].inputs["event"] == "not Erin's train is late"
    assert answers(exercise) == ["81/100"]


def test_a_test_of_independence_is_filled_in_at_the_desk():
    text = "P(A) = 0.5, P(B) = 0.4 and P(A or B) = 0.6. Determine whether A and B are independent."
    (part,) = read_exercise(text).parts
    assert (part.figure, part.inputs["event"]) == ("", "are A and B independent")
    assert str(DESKS[part.desk](part.inputs).receipt.figures["independent"].text) == "no"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (
            "Amy and Ben each take a test. The probabilities that they pass are 0.8 and 0.6,"
            " independently. Find the probability that both pass.",
            "P(Amy passes) = 0.8\nP(Ben passes) = 0.6\nAmy passes and Ben passes are independent",
        ),
        (
            "A spinner can land on red, blue or green. The probability that it lands on red is 0.4."
            " It is twice as likely to land on blue as on green. Find the probability of green.",
            "one of: red, blue, green\nP(red) = 0.4\nP(blue) = 2P(green)",
        ),
    ],
)
def test_events_are_named_in_natural_words(text, facts):
    assert as_facts(text).parts[0].inputs["facts"] == facts
