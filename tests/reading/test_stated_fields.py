"""The facts desk's boxes are read as they were meant, or refused at the fact or cell at fault."""

from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from poker_desk.maths.bags.logic import And, Not, Or
from poker_desk.maths.facts.regions import Regions
from poker_desk.maths.facts.solver import Facts
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.stated.fields import read_asked, read_facts
from poker_desk.reading.stated.notation import written_event, written_name

TWO = "P(A) = 0.5, P(B) = 0.4, P(A ∩ B) = 0.1"
CLUBS = "total = 30\nn(French) = 18\nn(Modern Greek) = 14\nn(neither) = 4"
TABLE = [["", "Walk", "Bus", "Total"], ["Year 10", "22", "31", "53"], ["Year 11", "28", "?", "45"]]
SCORES = "Score\t1\t2\t3\t4\nProbability\tk\t2k\t3k\t4k"
WORKED = [
    *((SCORES, event, "7/10") for event in ("X ≥ 3", "more than 2", "3 or more", "2 < X <= 4")),
    (SCORES, "even", "3/5"),
    *((TWO, event, "2/5") for event in ("A ∩ B'", "A and not B", "A n B\N{PRIME}", "A ∩ B^c")),
    *((TWO, event, "2/5") for event in ("P(a ∩ bᶜ)", "A but not B", "A \\ B", "only A", "A, B’")),
    *((TWO, event, "4/5") for event in ("A \N{UNION} B", "AUB", "A u B", "at least one")),
    *((TWO, event, "1/5") for event in ("neither A nor B", "(A or B)'", "none", "B given that A")),
    *((TWO, event, "7/10") for event in ("exactly one of A, B", "A or B but not both")),
    (TWO, "P(A/B)", "1/4"),
    (TWO, "Ā", "1/2"),
    ("p(a)=0.5 p(b)=0.3 and p(a and b)=0.12", "a or b", "17/25"),
    ("P(rain) = 30%; P(late | rain) = .4; P(late | no rain) = 1/10.", "rains | late", "12/19"),
    ("rain: 0.3\nlate if rain: 0.4\nlate if not rain 0.1", "late", "19/100"),
    ("A and B are independent, P(A) = P(B) = ½", "both", "1/4"),
    ("P(A) = 0.2, P(B) = 0.3, A and B are mutually exclusive", "A or B", "1/2"),
    ("P(A) = 0.2\nP(B) = 0.3\nindependent", "A and B", "3/50"),
    ("A and B are exclusive and exhaustive. P(A) = 2P(B)", "A", "2/3"),
    ("machine is A, B or C\nP(A) = 0.5\nP(B) = x\nP(C) = 2x + 0.2", "x", "1/10"),
    ('one of: "fish and chips", "1"\nP("fish and chips") = 0.2', '"1"', "4/5"),
    ("one of: Year 7, Year 8\nP(Year 7) = 0.2", "Year 8", "4/5"),
    (CLUBS, "how many only french", "12"),
    (CLUBS, "n(French ∩ Modern Greek)", "6"),
    ("30 pupils in all, 18 French, 14 German, 4 neither", "both", "1/5"),
    ("n(A) = 1,200\nn(not A) = 300", "how many in all", "1500"),
    ("Score\t1\t2\t3\nProbability\t0.25\tx\t2x", "3", "1/2"),
    ("Colour,Frequency\nred,3\nblue,5", "red", "3/8"),
    ("\tLate\tNot late\nBus\t0.1\t0.3\nCar\t0.2\t", "bus | not late", "3/7"),
    ("ξ = {1, 2, 3, 4, 5}\nA = {2, 4}\nB = {4, 5}", "A or B", "3/5"),
]


def worked_out(text, event):
    statement = read_facts(text)
    facts, wanted = Facts(statement.facts, statement.properties), read_asked(event, statement)
    if wanted.letter:
        return facts.value_of(wanted.letter)
    return (
        facts.count(wanted.event) if wanted.is_count else facts.chance(wanted.event, wanted.given)
    )


@pytest.mark.parametrize(("text", "event", "answer"), WORKED)
def test_notation_and_short_sentences(text, event, answer):
    assert worked_out(text, event) == Fraction(answer)


@pytest.mark.parametrize("separator", ["\t", ",", ", ", ";", " | ", "   ", " "])
@pytest.mark.parametrize("form", ["{}", "\ufeffHow we travel\r\n\r\n{}\r\n\r\n", "{}\ntotal = 98"])
def test_a_table_however_it_was_saved(separator, form):
    rows = [["Year", *TABLE[0][1:]], *TABLE[1:]] if "|" in separator else TABLE
    text = form.format("\n".join(map(separator.join, rows)))
    assert worked_out(text, "year 11 | bus") == Fraction(17, 48)
    assert worked_out(text.strip(), "walks") == Fraction(50, 98)


def test_names_and_numbers_are_kept_as_they_were_typed():
    statement = read_facts("P(Late for School | heavy rain) = 40%\nP(late for school) = 0.25")
    assert statement.names == ("Late for School", "heavy rain")
    assert [fact.written for fact in statement.facts] == ["40%", "0.25"]
    assert statement.sources[1] == "P(late for school) = 0.25"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("P(A) = 0.2\nP(B) = 40", r"P\(B\) = 40.*from 0 to 1"),
        ("n(A) = 2.5", "whole number"),
        ("P(A) = 1/0", "divides by zero"),
        ("P(A) = 0,4", "not a number"),
        ("P(A) < 0.4", "one fact to a line"),
        ("P(A or B and C) = 0.2", "brackets"),
        ("P((A or B) = 0.2", "brackets"),
        ("P(A) + P(B) = 0.2", "brackets"),
        ("P(A and) = 0.2", "missing"),
        ("P(A) = 0.1\nP(both) = 0.2", "which events “both”"),
        ("A and B are not independent", "one fact to a line"),
        ("\tWalk\tBus\nBoys\t3\tfour\nGirls\t5\t6", "cell for Boys and Bus"),
        ("\tYes\tNo\nYes\t3\t4\nNo\t5\t6", "Rename"),
        ("Walk Bus Car\nBoys 3 4 5\nGirls 5 6", "Girls 5 6.*line up"),
        ("", "no facts"),
    ],
)
def test_a_fault_is_named_with_its_cure(text, message):
    with pytest.raises(WordingError, match=message):
        read_facts(text)


def test_an_unknown_name_is_answered_with_the_known_ones():
    with pytest.raises(WordingError, match=r"“Spanish”.*“French”, “Modern Greek”"):
        read_asked("French or Spanish", read_facts(CLUBS))


def random_event(random, names, depth=3):
    if not depth or random.random() < 0.3:
        return random.choice(names)
    parts = tuple(random_event(random, names, depth - 1) for _ in range(random.randint(2, 3)))
    return random.choice([Not(parts[0]), And(parts), Or(parts)])


def test_written_events_read_back():
    random = Random(1)
    odd = ["A", "B", "AB", "n", "U", "fish and chips", "not sure", "none", "Year 10", "Sam's bus"]
    odd += ["1", "only child", "a, b", "X = 1", "16-18", "St. Ives", "café", "total", "x"]
    for _ in range(150):
        names = random.sample(odd, 3)
        statement = read_facts("\n".join(f"P({written_name(name)}) = 0.5" for name in names))
        event, regions = random_event(random, names), Regions([], names)
        assert statement.names == tuple(names)
        assert regions.of(read_asked(written_event(event), statement).event) == regions.of(event)


def test_jumbled_facts_are_read_or_refused():
    random, read = Random(2), 0
    signs = [*"()|'\",;=\t\n/.%-x0{}\x00", " and ", " not ", " only ", "P(", "99999999999999999"]
    for _ in range(1500):
        texts = list(map(list, random.choice(WORKED)[:2]))
        for _ in range(random.randint(1, 3)):
            letters = random.choice(texts)
            at = random.randrange(len(letters) + 1)
            letters[at : at + random.randint(0, 2)] = random.choices(signs, k=random.randint(0, 1))
        with suppress(WordingError):
            read += bool(read_asked("".join(texts[1]), read_facts("".join(texts[0]))))
    assert 100 < read < 1400


@pytest.mark.parametrize(
    ("name", "event"), [("rains", "does not rain"), ("bus is late", "bus is not late")]
)
def test_an_opposite_can_be_typed_as_a_receipt_writes_it(name, event):
    assert worked_out(f"P({name}) = 0.3", event) == Fraction(7, 10)
