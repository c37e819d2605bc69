"""Every release opens what earlier ones stored, on SQLite and on PostgreSQL."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
from django.core import signing

from poker_desk.calculator.questions.catalogue import TITLES
from poker_desk.calculator.registry import TOPICS
from tests.classroom.devices import Device
from tests.server import Server, environment

pytestmark = pytest.mark.sweep  # Each test starts a server and migrates a database.

HERE = Path(__file__).parent
SECRET_KEY = "k" * 50


@contextmanager
def serving(dump, folder, then=""):
    """Serve a dump of SQLite's, or with TEST_DATABASE_URL the same rows in PostgreSQL."""
    with closing(sqlite3.connect(folder / "classes.sqlite3")) as kept:
        kept.executescript((HERE / dump).read_text("utf-8") + then)
    with (
        postgresql_copy(folder) as url,
        Server(folder, DATABASE_URL=url, POKER_DESK_SECRET_KEY=SECRET_KEY) as site,
    ):
        yield site.url
        assert "ERROR" not in site.output


@contextmanager
def postgresql_copy(folder):
    if not (cluster := os.environ["DATABASE_URL"]):
        yield ""
        return
    name = f"stored_{os.getpid()}"
    url = urlsplit(cluster)._replace(path=f"/{name}").geturl()
    with psycopg.connect(cluster, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            with closing(sqlite3.connect(folder / "classes.sqlite3")) as kept:
                (last,) = kept.execute("SELECT max(name) FROM django_migrations").fetchone()
                command = [sys.executable, HERE.parents[1] / "manage.py", "migrate", "classroom"]
                subprocess.run(
                    [*command, last], env=environment(folder, DATABASE_URL=url), check=True
                )
                copy_rows(kept, url)
            yield url
        finally:
            admin.execute(f"DROP DATABASE {name} (FORCE)")


def copy_rows(kept, url):
    with psycopg.connect(url) as database, database.cursor() as cursor:
        for table in (f"classroom_{name}" for name in ("classset", "pupil", "task", "guess")):
            rows = kept.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            cursor.execute(f"SELECT setval('{table}_id_seq', max(id)) FROM {table}")


def signed_in(site, **session):
    """A device with a session cookie that holds these keys."""
    salt = "django.contrib.sessions.backends.signed_cookies"
    device = Device(site)
    device.set_cookie("poker_desk_session", signing.dumps(session, SECRET_KEY, salt, compress=True))
    return device


def test_the_first_format_opens_whole_with_its_links_and_cookies(tmp_path):
    topics, guess_first = "/classes/VP637N/", "/classes/V74GQB/"
    zoe, teachers_key = "gI43BjaRQAvOqfRMZxO5qvapKsilc4gO", "NNIIxnulUUsHP72lFPjbFKdsmGmg9fty"
    with serving("first_format.sql", tmp_path) as site:
        assert "Zoë" in Device(site).open(f"{topics}?key={zoe}")
        pupil = signed_in(site, pupil={"VP637N": zoe})
        assert "4 gold counters and 6 blue ones" in pupil.open(f"{topics}1/")
        assert "verdict mistake" in pupil.send(f"{topics}1/", guess="80%")
        assert "66.67%" in pupil.send(f"{topics}1/", guess="2/3")
        assert "verdict right" in pupil.send(f"{topics}2/", guess="190")
        Device(site).join(topics, "Newcomer")

        teacher = signed_in(site, teacher={"VP637N": teachers_key})
        rows = teacher.download(topics)
        assert (rows[0]["guesses"], rows[0]["took_hint"]) == ("“99.9%” “80%” “2/3”", "yes")
        assert [row["pupil"] for row in rows] == ["Zoë", "Zoë", "Newcomer", "Newcomer"]
        assert "expected value" in rows[3]["wording"]
        assert "value-of-a-call" in teacher.open(f"{topics}teacher/")
        assert [row["score"] for row in teacher.download(topics, "marks.csv")] == ["2", ""]

        teacher.open(f"{guess_first}teacher/?key=6USYurCWb8V_nAgVeEZ2J986zy3lpjls")
        page = teacher.open(f"{guess_first}teacher/?names=1&revealed=1")
        for kept in ("Sam (2)", "mistake=added", "1 of 2", "378/1,081", "/open/"):
            assert kept in page
        assert (page.count("<circle"), "/reveal/" in page) == (2, False)
        assert "Sam (2)" in teacher.open(f"{guess_first}teacher/pupils/3/")


def test_the_second_format_opens_whole_with_its_codes_pictures_and_unrevealed_guess(tmp_path):
    home, teachers_key = "/classes/9QGNJN/", "9tZEcBkIcFmStGsDHmzmAoTik9ap0aVo"
    overdue = "UPDATE classroom_classset SET expires = '2020-01-01 00:00:00';"
    with serving("second_format.sql", tmp_path, then=overdue) as site:
        pupil = signed_in(site, pupil={"9QGNJN1": "K7F6NG76W9"})
        page = pupil.open(f"{home}1/")
        for kept in ("Zoë takes", "&lt;red&gt;", "tree-diagram", "guess_f", "verdict mistake"):
            assert kept in page
        assert 'value="6/10"' in page  # Its first branch.
        assert "verdict right" in pupil.send(f"{home}1/", guess="3/10")
        assert 'id="waiting"' in pupil.open(f"{home}2/")
        assert "verdict right" in pupil.send(f"{home}3/", guess="3/22")
        assert "verdict right" in pupil.send(f"{home}4/", guess="6")
        assert "s1002" in Device(site).open("/classes/?code=3QFK7-CKWXX")

        assert 'name="nickname"' not in Device(site).open(home)

        teacher = Device(site)
        assert "mistake=replaced" in teacher.open(f"{home}teacher/?key={teachers_key}")
        teacher.send(f"{home}teacher/reveal/2/")
        assert "K7F6N-G76W9" in teacher.open(f"{home}teacher/slips/")
        marks = [(row["id"], row["score"]) for row in teacher.download(home, "marks.csv")]
        assert marks == [("s1001", "4"), ("s1002", "")]
        rows = teacher.download(home)
        assert [row["guesses"] for row in rows[:3]] == ["“9/25” “3/10”", "“35%”", "“99%” “3/22”"]
        assert [row["wording"] for row in rows[4:6]] == [row["wording"] for row in rows[:2]]


def test_the_third_format_opens_whole_with_its_ids_and_its_emptied_list(tmp_path):
    home, teachers_key = "/classes/QG4NJW/", "V94FcI5WGkB22fPROrfbih6Dkz0jIP-f"
    with serving("third_format.sql", tmp_path) as site:
        assert 'name="nickname"' not in Device(site).open("/classes/XFRPJH/")
        pupil = Device(site)
        assert "Zoë Alder" in pupil.open("/classes/?code=DRXX9-7H3CJ")
        assert 'value="3/5"' in pupil.open(f"{home}1/")
        assert "verdict right" in pupil.send(f"{home}1/", guess="3/10")

        teacher = Device(site)
        assert "mistake=replaced" in teacher.open(f"{home}teacher/?key={teachers_key}")
        assert "NDJTV-JH7JT" in teacher.send(f"{home}teacher/slips/", labels="Bo Birch\t1002")
        marks = [(row["id"], row["name"]) for row in teacher.download(home, "marks.csv")]
        assert marks == [("1001", "Zoë Alder"), ("1002", "Bo Birch")]
        assert teacher.download(home)[0]["guesses"] == "“(a) 3/5” “(c) 3/5” “3/10”"


def test_the_fourth_format_opens_whole_with_its_ids_and_its_spare_question(tmp_path):
    home, teachers_key = "/classes/FKBJK4/", "9tN02OBsWmQDH6WeJIcuqect6MVimhDj"
    refused = "UPDATE classroom_classset SET quiz = replace(quiz, '/desks/bag/', '/desks/gone/');"
    with serving("fourth_format.sql", tmp_path, then=refused) as site:
        pupil = Device(site)
        assert "chance of the opposite" in pupil.open(
            f"{home}?key=4hjsBIQ5V2aFoqxoZ0ekp2eqdV3MrlI0"
        )
        assert "verdict mistake" in pupil.open(f"{home}1/")
        assert "verdict right" in pupil.send(f"{home}1/", guess="378/1081")
        newcomer = Device(site)
        newcomer.join(home, "Newcomer")
        assert "verdict right" in newcomer.send(f"{home}2/", guess="3/5")
        assert "<mfrac>" in newcomer.page

        teacher = Device(site)
        assert "mistake=complement" in teacher.open(f"{home}teacher/?key={teachers_key}")
        assert [row["score"] for row in teacher.download(home, "marks.csv")] == ["1", "1"]


def test_mistakes_that_were_two_become_one_in_stored_questions_and_tries(tmp_path):
    home, teachers_key = "/classes/FKBJK4/", "9tN02OBsWmQDH6WeJIcuqect6MVimhDj"
    old_ids = """
        UPDATE classroom_task SET question = replace(question, '"complement"', '"at-least-one"');
        UPDATE classroom_classset SET quiz = replace(quiz, '"complement"', '"at-least-one"');
        UPDATE classroom_guess SET mistake = 'at-least-one', mistake_id = 'at-least-one';
    """
    with serving("fourth_format.sql", tmp_path, then=old_ids) as site:
        pupil, newcomer = Device(site), Device(site)
        assert TITLES["at-least"] in pupil.open(f"{home}?key=4hjsBIQ5V2aFoqxoZ0ekp2eqdV3MrlI0")
        newcomer.join(home, "Newcomer")
        newcomer.send(f"{home}1/", guess="703/1081")
        report = Device(site).open(f"{home}teacher/?key={teachers_key}")
        assert "mistake=at-least" in report
        assert "mistake=at-least-one" not in report


def test_the_fifth_format_opens_whole_with_its_guided_steps(tmp_path):
    home, teachers_key = "/classes/FKBJK4/", "9tN02OBsWmQDH6WeJIcuqect6MVimhDj"
    with serving("fifth_format.sql", tmp_path) as site:
        pupil = Device(site)
        pupil.open(f"{home}?key=4hjsBIQ5V2aFoqxoZ0ekp2eqdV3MrlI0")
        assert 'value="1/2"' in pupil.open(f"{home}1/")
        assert "verdict right" in pupil.send(f"{home}1/", at=4, blank="378/1081")
        teacher = Device(site)
        teacher.open(f"{home}teacher/?key={teachers_key}")
        row = teacher.download(home)[0]
        assert (row["outcome"], row["steps_seen"]) == ("Right in the end", "2")


def test_the_sixth_format_opens_whole_with_its_formulas(tmp_path):
    home = "/classes/HTRB6W/"
    with serving("sixth_format.sql", tmp_path) as site:
        pupil = Device(site)
        pupil.open(f"{home}?key=4hjsBIQ5V2aFoqxoZ0ekp2eqdV3MrlI0")
        for place, number in enumerate(["38", "38/47"]):  # She has begun the guided steps.
            pupil.send(f"{home}1/", at=place, blank=number)
        assert "Look at the bottom of 37/45" in pupil.send(f"{home}1/", at=2, blank="37/45")
        assert "<mn>65.03%</mn>" in pupil.send(f"{home}1/", at=2, blank="378/1081")
        assert "<mn>£1.50</mn>" in pupil.send(f"{home}2/", guess="10.25")
        assert "<msup><mi>x</mi><mn>2</mn></msup>" in pupil.send(f"{home}4/", guess="7")


def test_the_parts_of_a_pasted_question_open_whole_with_their_labels(tmp_path):
    home, teachers_key = "/classes/PGJB9G/", "3z1ATqshbA2W4paSsMh3UmTTq2aQmozD"
    with serving("pasted_parts.sql", tmp_path) as site:
        pupil, teacher = Device(site), Device(site)
        assert "Question 2(b)" in pupil.open(f"{home}?key=sKvz108Qo-uXQRf6hxLIZC0yIYcnuE6L")
        assert "It is spun once.<br>" in pupil.open(f"{home}2/")
        assert "verdict right" in pupil.send(f"{home}2/", guess="3/5")
        teacher.open(f"{home}teacher/?key={teachers_key}")
        [row] = teacher.download(home, "marks.csv")
        assert (row["q2a"], row["q2b"], row["out_of"]) == ("1", "1", "2")


def test_an_earlier_pupil_s_question_stands_in_for_a_link_that_is_now_refused(tmp_path):
    home, teachers_key = "/classes/9QGNJN/", "9tZEcBkIcFmStGsDHmzmAoTik9ap0aVo"
    refused = "UPDATE classroom_classset SET quiz = replace(quiz, 'unseen=20', 'unseen=twenty');"
    with serving("second_format.sql", tmp_path, then=refused) as site:
        newcomer = Device(site)
        newcomer.open("/classes/?code=3QFK7-CKWXX")
        assert "verdict right" in newcomer.send(f"{home}3/", guess="3/22")
        assert "New pupils all get it" in Device(site).open(f"{home}teacher/?key={teachers_key}")


def test_a_fixed_question_of_a_retired_topic_moves_to_its_desk():
    migration = import_module("poker_desk.classroom.migrations.0004_one_id_each")
    question = {"desk": "price", "inputs": "pot=40&call=10", "figure": "mdf"}
    item = {"link": "/practice/defence/?seed=3&number=2&words=How+often%3F", "question": question}
    assert migration.new_link(item) == "/desks/price/?pot=40&call=10&ask=mdf&words=How+often%3F"
    assert set(migration.NEW_TOPICS.values()) <= set(TOPICS)
    assert set(migration.NEW_IDS.values()) <= set(TITLES)
