import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from poker_desk.serving import backup, secret
from tests.classroom.devices import Device
from tests.server import Server, run

FIRST_FORMAT = Path(__file__).parents[1] / "classroom" / "first_format.sql"


def database(file, script):
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file)) as made:
        made.executescript(script)


def site_folder(folder, then=""):
    """A data folder with two sets and three pupils."""
    script = f"{FIRST_FORMAT.read_text('utf-8')} PRAGMA journal_mode=WAL; {then}"
    database(folder / "classes.sqlite3", script)
    secret.secret_key(folder)
    return folder


def files_in(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock"]
    return {file: file.read_bytes() for file in files}


@pytest.fixture
def disk(tmp_path):
    for name in ("site", "other-site"):
        backup.back_up(site_folder(tmp_path / name), tmp_path / f"{name}.backup")
    site_folder(tmp_path / "no-sets", then="DELETE FROM classroom_classset;")
    database(tmp_path / "unmigrated" / "classes.sqlite3", "")
    database(tmp_path / "accounts.sqlite3", "CREATE TABLE accounts (sum);")
    (tmp_path / "essay.txt").write_text("Many words. " * 20)
    (tmp_path / "cut.backup").write_bytes((tmp_path / "site.backup").read_bytes()[:-4096])
    return tmp_path


@pytest.mark.sweep
def test_a_backup_taken_while_serving_is_restored_with_every_device_still_in(tmp_path):
    data, moved, copy = tmp_path / "data", tmp_path / "moved", tmp_path / "copy.sqlite3"
    with Server(data) as site:
        teacher, pupil = Device(site.url), Device(site.url)
        home = teacher.make_set()
        pupil.join(home, "Sam")
        pupil.send(f"{home}1/", guess="99.9%")
        assert (data / "classes.sqlite3-wal").stat().st_size
        said = run(data, "backup", copy).stdout
        assert all(part in said for part in (str(data), str(copy), "1 class set", "1 pupil"))
        pupil.send(f"{home}1/", guess="99.8%")
        with pytest.raises(backup.BackupError, match="Stop it"):
            backup.restore(copy, data)

    assert str(moved) in run(moved, "restore", copy).stdout
    with Server(moved) as site:
        teacher.site = pupil.site = site.url
        assert teacher.download(home)[0]["guesses"] == "“99.9%”"
        assert "99.9%" in pupil.open(f"{home}1/")


@pytest.mark.parametrize(
    ("folder", "target"),
    [
        ("missing", "site.backup"),
        ("unmigrated", "site.backup"),
        ("no-sets", "site.backup"),
        ("no-sets", "new.backup"),
        ("site", "site/classes.sqlite3"),
        ("site", "other-site/classes.sqlite3"),
        ("site", "other-site.backup"),
        ("site", "accounts.sqlite3"),
        ("site", "essay.txt"),
        ("site", "."),
        ("site", "missing/new.backup"),
    ],
)
def test_a_backup_that_should_not_be_made_harms_nothing(disk, folder, target):
    before = files_in(disk)
    with pytest.raises(backup.BackupError):
        backup.back_up(disk / folder, disk / target)
    assert files_in(disk) == before


@pytest.mark.parametrize("source", ["missing", "essay.txt", "accounts.sqlite3", "cut.backup", "."])
def test_only_a_whole_backup_is_restored(disk, source):
    before = files_in(disk)
    with pytest.raises(backup.BackupError):
        backup.restore(disk / source, disk / "site")
    assert files_in(disk) == before


def test_an_earlier_backup_is_replaced_and_only_its_owner_can_read_it(disk):
    database(disk / "site" / "classes.sqlite3", "DELETE FROM classroom_pupil WHERE id = 3;")
    backup.back_up(disk / "site", disk / "site.backup")
    assert backup.contents_of(disk / "site.backup").pupils == 2
    assert not (disk / "site.backup").stat().st_mode & 0o077


def test_restoring_keeps_what_it_replaces_even_if_that_is_damaged(disk):
    folder = disk / "other-site"
    for name in ("classes.sqlite3", "classes.sqlite3-wal"):
        (folder / name).write_text("Damaged")
    before = {file.name: content for file, content in files_in(folder).items()}
    said = backup.restore(disk / "site.backup", folder)
    (aside,) = folder.glob("replaced-*")
    assert str(aside) in said
    assert {file.name: content for file, content in files_in(aside).items()} == before
    assert secret.stored_key(folder) == secret.stored_key(disk / "site")
    assert backup.contents_of(folder / "classes.sqlite3") == backup.Contents(sets=2, pupils=3)


def test_a_restore_counts_as_a_use_of_every_set(disk):
    database(disk / "site.backup", "UPDATE classroom_classset SET expires = '2020-01-01 00:00:00';")
    assert "400 days" in backup.restore(disk / "site.backup", disk / "new")
    kept = backup.rows_of(disk / "new" / "classes.sqlite3", "classroom_classset", "expires")
    assert [(datetime.fromisoformat(f"{at}Z") - datetime.now(UTC)).days for at in kept] == [400] * 2


def test_a_backup_by_the_first_release_is_restored_and_may_be_replaced(disk):
    database(disk / "old.backup", FIRST_FORMAT.read_text("utf-8"))
    key = secret.stored_key(disk / "no-sets")
    backup.restore(disk / "old.backup", disk / "no-sets")
    backup.back_up(disk / "no-sets", disk / "old.backup")
    assert backup.contents_of(disk / "old.backup") == backup.Contents(2, 3, key)
