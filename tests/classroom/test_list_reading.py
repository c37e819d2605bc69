"""A pasted class list is read as a table, and shown as it will be used."""

import csv
import io
import json
import random
from pathlib import Path

import pytest
from django.http import QueryDict
from django.utils.http import urlencode

from poker_desk.classroom import limits, list_rows
from poker_desk.classroom.forms import ListForm
from poker_desk.classroom.models import ClassSet, Pupil
from tests.classroom.visitors import filled, new_set, read, twice
from tests.factories import FLUSH_LINK
from tests.pages import words

# Made-up lists in the layouts of real systems. The pupils in each are model-labelled.
LISTS = Path(__file__).with_name("class_lists.jsonl").read_text("utf-8").splitlines()
NEW = "/classes/new/?q=/practice/odds-against/"
TABLE = "Class 9B\nName\tID\tEmail\nAnn\t1001\ta@s.test\nBo\t1002\tb@s.test"


def form_of(text):
    return ListForm(QueryDict(urlencode({"labels": text})))


def pupils_in(text):
    form = form_of(text)
    assert form.is_valid(), form.errors
    return [[entry.school_id, entry.name] for entry in form.entries]


def shown(page):
    return [[words(cell) for cell in row("td")] for row in page.select(".list-rows tbody tr")]


def labels():
    return [str(pupil) for pupil in Pupil.objects.order_by("pk")]


@pytest.mark.parametrize("case", [json.loads(line) for line in LISTS], ids=lambda case: case["why"])
def test_a_list_gives_its_pupils(case):
    assert pupils_in(case["list"]) == case["pupils"]
    assert pupils_in(case["list"].replace("\n", "\r\n") + "\r\n") == case["pupils"]


def test_a_table_gives_the_same_pupils_in_any_layout():
    chance = random.Random(1)
    names = ["Ann Alder", "Birch, Bo", "Zoë O'Neil", 'Cy "CJ" Cole', "王芳", "Sam", "Di Last-Form"]
    for _ in range(200):
        pupils = [[f"{5100 + n}", name] for n, name in enumerate(chance.sample(names, 5))]
        pupils[chance.randrange(5)][0] = ""
        headings = chance.sample(["Student ID", "Name", "No.", "Class", "Born", "Mark"], 6)
        text = io.StringIO()
        writer = csv.DictWriter(text, headings, delimiter=chance.choice("\t,;"))
        text.write(chance.choice(["", "Robins\n", "Year 9, autumn\n\n"]))
        writer.writeheader()
        for number, (school_id, name) in enumerate(pupils, start=1):
            others = {
                "No.": number,
                "Class": "9B",
                "Born": f"0{number}/11/2012",
                "Mark": 9 * number,
            }
            writer.writerow({"Student ID": school_id, "Name": name, **others})
        assert pupils_in(text.getvalue()) == pupils


def test_a_list_past_a_limit_is_refused_before_it_is_split(monkeypatch):
    monkeypatch.setattr(list_rows, "_rows_of", None)
    assert "19,501 lines" in form_of("a" + "\t" * 39_000 + "\nb" * 19_500).errors["labels"][0]
    assert "80,000" in form_of("a" * (limits.LIST_LENGTH + 1)).errors["labels"][0]


def test_only_the_first_columns_are_read():
    form = form_of("Ann" + "\tx" * 30_000 + "\nBo" * 400)
    form.full_clean()
    assert len(form.table.columns) <= list_rows.MOST_COLUMNS


@pytest.mark.django_db
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_the_list_is_shown_without_making_a_set_and_is_made_as_shown(client, headers):
    fields = {"title": "9B", "labels": TABLE}
    page = read(client.post(NEW, fields | {"preview": 1}, headers=headers))
    assert shown(page) == [["Ann", "1001"], ["Bo", "1002"]]
    assert [box["value"] for box in page.select("[name=keep]")] == ["Class 9B", "Name, ID, Email"]
    fields = filled(page.select_one("#list-table"), **fields, id_column=2, name_columns=[0, 1])
    page = read(client.post(NEW, fields | {"preview": 1}, headers=headers))
    assert shown(page) == [["Ann 1001", "a@s.test"], ["Bo 1002", "b@s.test"]]
    assert not ClassSet.objects.exists()
    client.post(NEW, fields)
    assert labels() == ["Ann 1001 · a@s.test", "Bo 1002 · b@s.test"]


@pytest.mark.django_db
def test_columns_that_were_chosen_for_one_list_are_not_used_on_another(client):
    table = read(client.post(NEW, {"labels": TABLE, "preview": 1})).select_one("#list-table")
    new_set(client, FLUSH_LINK, **filled(table, labels="77001\tCy", id_column=1, name_columns=0))
    assert labels() == ["Cy · 77001"]


@pytest.mark.django_db
def test_a_line_that_was_left_out_can_be_kept(client):
    new_set(client, FLUSH_LINK, labels="Ann\nBo\nTotal Eclipse", keep="Total Eclipse")
    assert labels() == ["Ann", "Bo", "Total Eclipse"]


@pytest.mark.django_db
def test_a_list_that_is_pasted_again_updates_its_pupils_and_keeps_their_slips(client):
    class_set = new_set(client, FLUSH_LINK, labels="Name\tID\nAn\t1001\nBo\t\nSam\t1003\nDi\t1005")
    path, codes = f"/classes/{class_set.code}/teacher/slips/", Pupil.objects.order_by("pk")
    before = [pupil.personal_code for pupil in codes.all()]
    again = "Name\tID\nAnn\t1001\nBo\t1002\nSam\t1004\nDi\t"
    page = read(client.post(path, {"labels": again, "preview": 1}))
    assert [row[2] for row in shown(page)] == ["Was An · 1001", "Was Bo", "New", "Already listed"]
    page = read(client.post(path, {"labels": again}, follow=True))
    assert "1 pupil was added, and 2 updated" in words(page.select_one("#changes"))
    assert labels() == ["Ann · 1001", "Bo · 1002", "Sam · 1003", "Di · 1005", "Sam · 1004"]
    assert [pupil.personal_code for pupil in codes.all()][:4] == before


@pytest.mark.django_db
def test_a_name_that_is_listed_already_is_pointed_out_but_a_double_click_is_not(client):
    path = f"/classes/{new_set(client, FLUSH_LINK, labels='Sam').code}/teacher/slips/"
    fields = filled(read(client.get(path)).main.form, labels="sam\nAli")
    said = read(twice(client, path, fields)).select_one("#changes")
    assert ("1 pupil was added" in words(said), [it.text for it in said("bdi")]) == (True, ["Sam"])
    assert labels() == ["Sam", "Ali"]
