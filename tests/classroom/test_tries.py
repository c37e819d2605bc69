"""Every checked part is a try, and counts in the same way in a run and in a class set."""

import random

import pytest

from poker_desk.calculator.questions.progress import Outcome, Progress
from poker_desk.classroom import limits
from poker_desk.classroom.models import Guess, Task
from poker_desk.classroom.work import progress_of
from tests.classroom.devices import Device
from tests.classroom.test_guess_first import reveal
from tests.classroom.test_stored_formats import serving
from tests.classroom.visitors import answer, as_pupil, as_teacher, download, read, results, rows
from tests.factories import ClassSetFactory, PupilFactory, kept
from tests.pages import soup, words

pytestmark = pytest.mark.django_db

TREE = "/desks/bag/?bag=7+red,+5+blue&draws=2&replace=no&event=both+red&ask=tree"
CHANCES = {"a": "7/12", "b": "5/12", "c": "6/11", "d": "5/11", "e": "7/11", "f": "4/11"}
BRANCHES = {f"guess_{letter}": chance for letter, chance in CHANCES.items()}
PUT_BACK = "Putting back what stays out"


@pytest.fixture
def pupil():
    return PupilFactory(class_set__quiz=kept(TREE))


def guessing_first():
    return ClassSetFactory(quiz=kept(TREE, guess_first=True), unrevealed=[1])


def page_of(pupil, query=""):
    return read(as_pupil(pupil).get(f"/classes/{pupil.class_set.code}/1/?{query}"))


def test_a_mistake_on_a_branch_is_in_every_report_and_file(pupil):
    class_set, teacher = pupil.class_set, as_teacher(pupil.class_set)
    answer(pupil, "", guess_a="7/12", guess_c="7/12", guess_f="5/12")
    answer(pupil, "7/22", **BRANCHES)

    (taught,) = results(class_set).select(".mistakes li")
    assert (taught.h3.text, words(taught.select_one(".tally"))) == (PUT_BACK, "1 pupil")
    projector, again, _ = (link["href"] for link in taught.select("a"))
    assert "“red, after red”, someone answers 7/12" in words(
        soup(projector).select_one(".wrong-answer")
    )
    assert "ask%3Dtree" in teacher.get(again).url
    (row,) = download(class_set)
    assert (row["outcome"], row["mistakes"], row["tries"]) == ("Right in the end", PUT_BACK, "9")
    assert row["guesses"].startswith("“(a) 7/12” “(c) 7/12” “(f) 5/12”")
    work = read(teacher.get(f"/classes/{class_set.code}/teacher/pupils/{pupil.pk}/"))
    assert len(work.select(".verdict")) == 9
    (note,) = read(as_pupil(pupil).get(class_set.get_absolute_url())).select("main .note")
    assert PUT_BACK in note.text


def test_a_wrong_branch_with_no_name_is_shown_once_two_pupils_share_it(pupil):
    answer(pupil, "1/50", guess_a="1/50")
    answer(PupilFactory(class_set=pupil.class_set), "", guess_a="2/100", guess_b="1/50")
    (shared,) = results(pupil.class_set).select(".unnamed h3")
    assert "1/50 for red" in words(shared)


def test_a_region_of_a_venn_diagram_is_a_try_of_its_own():
    venn = "/desks/bag/?bag=30+pupils:+18+art,+14+music,+6+both&draws=1&event=art&ask=venn"
    pupil = PupilFactory(class_set__quiz=kept(venn))
    answer(pupil, "", guess_both="6", guess_first="18")
    page = answer(pupil, "18/30", guess_both="6")
    assert words(page.select_one(".reply .verdict")).endswith("for “only art”.")
    answer(pupil, "18/30", guess_first="12")
    assert Task.objects.get().outcome == Outcome.LATER
    link = f"/classes/{pupil.class_set.code}/teacher/pupils/{pupil.pk}/"
    tries = read(as_teacher(pupil.class_set).get(link)).select(".verdict b")
    assert list(map(words, tries)) == ["6 for both", "18 for only art", "18/30", "12 for only art"]


def test_right_branches_are_a_start_and_leave_the_first_try_to_come(pupil):
    answer(pupil, "", **BRANCHES)
    assert rows(results(pupil.class_set), "Pupils")[0][-3:] == ["0", "1", "0"]
    assert download(pupil.class_set)[0]["outcome"] == "Trying"
    answer(pupil, "7/22", **BRANCHES)
    assert Task.objects.get().outcome == Outcome.FIRST_TRY


@pytest.mark.parametrize("in_its_place", ["", " ", "no idea"])
def test_a_wrong_branch_must_be_put_right_and_not_just_cleared(pupil, in_its_place):
    answer(pupil, "", guess_c="7/12")
    page = answer(pupil, "7/22", guess_c=in_its_place)
    assert words(page.select_one(".reply .verdict")).endswith("for “red, after red”.")
    assert not page.select(".working")
    assert download(pupil.class_set, "marks.csv")[0]["q1"] == "0"
    answer(pupil, "7/22", guess_c="6/11")
    assert Task.objects.get().outcome == Outcome.LATER


@pytest.mark.parametrize("stored", ["7/12", "6/11"])
def test_a_slip_on_a_branch_in_the_second_format_still_counts(pupil, stored):
    Task.objects.update(outcome=Outcome.TRYING, parts={"c": stored})
    answer(pupil, "", guess_c="6/11")
    answer(pupil, "7/22", guess_c="6/11")
    assert Task.objects.get().outcome == Outcome.LATER


def test_an_address_marks_nothing(pupil):
    page = page_of(pupil, "checked_a=7/12&guess_b=5/12&checked=7/22&guess=7/22&steps=9&hint=1")
    assert not page.select(".verdict, .working, .tip")


def test_a_branch_keeps_only_so_many_tries_but_always_its_first_right_one(pupil):
    for text in [*(f"1/{n}" for n in range(30, 55)), "7/12", "14/24"]:
        answer(pupil, "", guess_a=text)
    assert Guess.objects.count() == limits.WRONG_GUESSES_KEPT + 1
    assert Guess.objects.last().text == "(a) 7/12"


def test_branches_are_saved_after_a_reveal_that_finished_the_question():
    pupil = PupilFactory(class_set=guessing_first())
    answer(pupil, "32%")
    reveal(pupil.class_set)
    answer(pupil, "32%", guess_a="7/12", guess_c="7/12")
    boxes = page_of(pupil).select(".to-fill input")
    assert [box["value"] for box in boxes[:3]] == ["7/12", "7/12", ""]
    page = results(pupil.class_set)
    assert (page.select_one(".mistakes h3").text, len(page.select(".dots circle"))) == (PUT_BACK, 1)
    assert Task.objects.get().outcome == Outcome.FIRST_TRY


@pytest.mark.parametrize("branches_first", [False, True])
def test_an_answer_copied_from_the_board_is_no_first_try_and_no_first_guess(branches_first):
    pupil = PupilFactory(class_set=guessing_first())
    assert "7/22" not in results(pupil.class_set, "revealed=1").text
    assert "7/22" in reveal(pupil.class_set).text
    if branches_first:
        answer(pupil, "", **BRANCHES)
    answer(pupil, "7/22")
    assert Task.objects.get().outcome == Outcome.LATER
    assert download(pupil.class_set, "marks.csv?first_try=1")[0]["score"] == "0"
    assert not results(pupil.class_set).select(".dots circle")


@pytest.mark.parametrize("seed", range(12))
def test_the_same_tries_come_to_the_same_in_a_run_and_in_a_class_set(pupil, seed):
    draw, question, in_a_run = random.Random(seed), Task.objects.get().asked, Progress()
    for _ in range(4):
        sent = {name: draw.choice(["", BRANCHES[name]]) for name in BRANCHES}
        sent["guess_c"] = draw.choice(["", "6/11", "6/11", "7/12", "1/50", "?"])
        sent["guess"] = draw.choice(["", "", "7/22", "7/22", "49/144", "1/50"])
        sent["help"] = draw.choice([""] * 6 + ["hint", "step"])
        sent = in_a_run.fields | sent
        in_a_run = Progress.sent(question, sent)
        answer(pupil, sent.pop("guess"), **sent)
        task = Task.objects.get()
        assert task.outcome == in_a_run.outcome
        assert set(progress_of(task).misses) == set(in_a_run.misses)


@pytest.mark.sweep
def test_stored_tries_at_branches_open_whole(tmp_path):
    home = "/classes/BRNCH3/"
    with serving("branch_tries.sql", tmp_path) as site:
        for name in ("ann", "bo"):
            device = Device(site)
            device.open(f"{home}?key=branch-tries-{name}")
            assert 'value="3/5"' in device.open(f"{home}1/")
            device.send(f"{home}1/", guess="3/10", guess_c="2/4")
        teacher = Device(site)
        assert "mistake=c%3Areplaced" in teacher.open(f"{home}teacher/?key=branch-tries-teacher")
        assert [(row["outcome"], row["guesses"]) for row in teacher.download(home)] == [
            ("Right in the end", "“(a) 3/5” “(c) 3/5” “(c) 2/4” “3/10”"),
            ("Right first time", "“(a) 3/5” “(b) 2/5” “(c) 2/4” “3/10”"),
        ]
