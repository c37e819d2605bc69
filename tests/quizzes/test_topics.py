from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import islice
from urllib.parse import parse_qsl

import pytest

from lessons.catalogue import lessons
from poker_desk.calculator import topics as topic_module
from poker_desk.calculator.desks.outs import questions as outs_questions
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.receipt import Kind
from poker_desk.calculator.registry import DESKS, TOPICS
from poker_desk.calculator.topics import Draft, Level, Topic
from poker_desk.maths import Draw
from poker_desk.maths.shuffles import Shuffler
from tests.arithmetic import check_formula
from tests.pages import BETTING_WORDS
from tests.quizzes.drawn import nth_question

SEEDS, LENGTH = 6, 5
FOR_CHILDREN = {slug: topic for slug, topic in TOPICS.items() if topic.course != "poker"}

every_topic = pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
every_level = pytest.mark.parametrize("level", Level)


def run(topic, seed, level=Level.EASY):
    return list(islice(topic.questions(seed, level), LENGTH))


@cache
def many(topic, level):
    return [question for seed in range(SEEDS) for question in run(topic, seed, level)]


def to_digits(value, digits):
    places = max(digits - 1 - formats.magnitude(value), 0) if value else 0
    return formats.decimal(value, places).replace(",", "")


def spellings(kind, value, digits):
    """The ways in which a learner who had worked out this value might give it."""
    if kind is Kind.COUNT:
        return [str(value), formats.count(int(value))]
    forms = [str(value), f"{2 * value.numerator} / {2 * value.denominator}"]
    for kept in (digits, digits + 1, digits + 3):
        forms.append(to_digits(value, kept))
        if kind is Kind.CHANCE:
            points = to_digits(100 * value, kept)
            forms += [f"{points}%", f"{points.replace('.', ',')} %"]
        if kind is Kind.ODDS:
            forms.append(f"{to_digits(value, kept)} to 1")
    if kind is Kind.ODDS:
        forms.append(f"{value.numerator}:{value.denominator}")
    return forms


@pytest.mark.sweep
@every_topic
@every_level
def test_the_answer_is_right_in_every_form(topic, level):
    for question in many(topic, level)[::2]:
        kind, answer = question.figure.kind, question.answer
        forms = [*spellings(kind, answer, 2), question.figure.text]
        if kind is Kind.CHANCE:
            points = to_digits(100 * answer, 3)  # Up to 1, a bare number is a probability.
            forms += [points if float(points) > 1 else f"{points}%", formats.odds(answer)]
            forms += ["{}/{}".format(*formats.terms(question.figure.value))]
        for form in forms:
            assert question.mark(form).right, (question.link, form)


@pytest.mark.sweep
@every_topic
@every_level
def test_each_mistake_gets_its_own_name(topic, level):
    for question in many(topic, level):
        assert question.mistakes
        for mistake in question.mistakes:
            for form in spellings(question.figure.kind, mistake.value, 3):
                marked = question.mark(form)
                rounded_to_certain = marked.value == 1 != mistake.value
                assert marked.mistake == mistake or rounded_to_certain, (question.link, form)


@pytest.mark.sweep
@every_topic
@every_level
def test_the_working_is_true_and_reaches_the_answer_and_a_run_has_no_repeat(topic, level):
    questions = run(topic, 1, level)
    assert len({question.link for question in questions}) == LENGTH
    for question in questions:
        for step in question.steps:
            check_formula(step.formula)
        assert question.figure.text.split()[0] in " ".join(map(str, question.steps))


@every_topic
@pytest.mark.sweep
def test_it_and_its_mistakes_are_taught_somewhere(topic):
    questions = [*many(topic, Level.EASY), *many(topic, Level.HARDER)]
    for section in {topic.section, *(made.section for each in questions for made in each.mistakes)}:
        lesson, _, anchor = section.partition("#")
        assert f"{{#{anchor}}}" in lessons()[lesson].text, section


@pytest.mark.parametrize("topic", FOR_CHILDREN.values(), ids=FOR_CHILDREN)
@every_level
@pytest.mark.sweep
def test_the_decks_course_has_no_betting_words(topic, level):
    said = [topic.title, topic.summary]
    for question in many(topic, level):
        said += [question.text, question.hint, *map(str, question.steps)]
        said += [f"{mistake.title} {mistake.why}" for mistake in question.mistakes]
    assert BETTING_WORDS.findall(" ".join(said)) == []


def test_a_story_about_counters_is_worked_in_counters():
    question = nth_question(TOPICS["at-least-one"], 1, 1)
    said = " ".join([question.text, question.hint, *map(str, question.steps)])
    assert "gold counter" in said
    assert [word for word in ("card", "deck") if word in said] == []


@every_level
def test_kept_hands_asks_about_a_basic_and_about_another_card(level):
    assert {"Fox" in question.text for question in many(TOPICS["kept-hands"], level)} == {
        True,
        False,
    }


def test_a_seed_gives_these_questions():
    """Saved links depend on these. A change here breaks them."""
    first = nth_question(TOPICS["two-cards"], 1, 1, Level.HARDER)
    assert (first.query, first.answer) == ("unseen=47&targets=3", Fraction(135, 1081))
    second = nth_question(TOPICS["at-least-one"], 1, 1)
    assert dict(parse_qsl(second.query)).items() >= {"size": "10", "copies": "4"}.items()
    assert second.answer == Fraction(2, 3)


# A topic's answers for its first seeds, at both levels. A line may be added, but never changed.
FINGERPRINTS = {
    "one-card": "288f99231d39",
    "no-gold": "a68502b2b459",
    "at-least-one": "c6f57eb0b88e",
    "counting-hands": "cc5f4732e8d6",
    "exact-number": "07b545cf4bae",
    "mean": "1918760edda4",
    "this-and-that": "b70d0db325ef",
    "kept-hands": "7cf392aa9226",
    "prizes": "d278a0cb2235",
    "next-card": "d00c2b10d894",
    "second-card": "7c063327a004",
    "two-cards": "281d35f47c53",
    "one-or-both": "bb59652a4862",
    "winning-rivers": "75021bff3bbd",
    "range-combos": "4654cba78e5b",
    "hold-value": "8051f5fbd5ac",
    "counting-outs": "2c152c806699",
    "counting-poker-hands": "53911c457f4e",
    "odds-against": "7de585137d7d",
    "price-as-odds": "238a9426f79f",
    "required-equity": "566a7d9e8b68",
    "value-of-a-call": "c1c34a273230",
    "minimum-defence": "574860bb107a",
    "one-draw": "43e670c876fd",
    "how-many-to-expect": "e6d5b841cf94",
    "or-with-overlap": "bcdfdf12ba62",
    "two-groups": "e2402ec63819",
    "two-dice": "372aa921e771",
    "put-back": "ab2d44aa1567",
    "kept-out": "6a9509b45bb3",
    "fill-the-tree": "0d9488b548dd",
    "either-order": "3a37f9d8a7ad",
    "one-or-more": "518d5b89e802",
    "find-x": "a4752e126a39",
    "given-a-group": "39231e60ca55",
    "given-a-draw": "e664cc4d06e3",
    "relative-frequency": "f1726b0d837a",
    "frequency-tree": "68d59b35f0f9",
    "stated-tree": "6d56a1f03ed7",
    "turn-it-round": "d6406c570d99",
    "overlapping-groups": "6c5263f6e08e",
    "two-way-table": "e3338cbdddb3",
    "a-and-b": "f92414b0741d",
    "either-card": "10c43d9b569d",
    "more-tries": "378c49b37dc9",
    "expected-amount": "d48d8f4fa87e",
    "fair-price": "d82003965fcb",
    "variance": "462944d6d8a1",
}


def fingerprint(topic):
    answers = [f"{each.name}={each.answer}" for level in Level for each in many(topic, level)]
    return sha256(" ".join(answers).encode()).hexdigest()[:12]


@pytest.mark.parametrize("slug", FINGERPRINTS)
@pytest.mark.sweep
def test_its_seeds_give_what_they_always_gave(slug):
    assert fingerprint(TOPICS[slug]) == FINGERPRINTS[slug]


def test_a_mistake_added_to_a_desk_changes_no_seed(monkeypatch):
    topic, prompts = TOPICS["two-cards"], outs_questions.prompts
    before = run(topic, 3)

    def with_a_clash(one):
        asked = prompts(one)
        clash = Mistake("new", "", "", Draw(one.unseen, one.targets, 2).at_least(1).fraction, "")
        asked["at_least_one"].mistakes.insert(0, clash)
        return asked

    monkeypatch.setattr(outs_questions, "prompts", with_a_clash)
    monkeypatch.setattr(topic_module, "_asked", topic_module._asked.__wrapped__)
    assert run(topic, 3) == before


def made_of(*queries):
    def draft(shuffler: Shuffler, _):
        return Draft(shuffler.choice(queries), "one_card", "", ("whole-deck",))

    return Topic("trial", "", "", "", DESKS["outs"], draft)


def test_numbers_with_which_a_mistake_is_right_are_drawn_again():
    questions = run(made_of("unseen=52&targets=9", "unseen=10&targets=9"), 1)
    assert {question.query for question in questions} == {"unseen=10&targets=9"}


def test_a_topic_with_no_good_numbers_stops():
    with pytest.raises(LookupError):
        run(made_of("unseen=52&targets=9"), 1)
