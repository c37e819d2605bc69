"""Makes and deletes sets and their pupils. Each step is safe to do twice, or twice at once."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from poker_desk.classroom import keys, limits, refusals
from poker_desk.classroom.class_lists import Entry, id_and_name
from poker_desk.classroom.items import SetItem, deal
from poker_desk.classroom.models import ClassSet, Pupil, Purge, RateCounter, Task, expiry

logger = logging.getLogger(__name__)


def make_set(key: str, title: str, items: Sequence[SetItem]) -> ClassSet:
    fields = {
        "title": title,
        "expires": expiry(),
        "quiz": [asdict(item) for item in items],
        "unrevealed": [number for number, item in enumerate(items, start=1) if item.guess_first],
    }
    while True:
        code = keys.new_code()
        try:
            defaults = {"code": code, **fields}
            return ClassSet.objects.get_or_create(key_hash=keys.hashed(key), defaults=defaults)[0]
        except IntegrityError:
            if not ClassSet.objects.filter(code=code).exists():
                raise


def lock(class_set: ClassSet) -> None:
    """Hold off other changes to the set until this transaction ends, and read its state afresh."""
    try:
        class_set.refresh_from_db(
            fields=["unrevealed"], from_queryset=ClassSet.objects.select_for_update()
        )
    except ClassSet.DoesNotExist:
        raise refusals.no_such_set() from None


def join(class_set: ClassSet, key: str, nickname: str) -> Pupil:
    # Dealt before the lock is taken, since this is the slow part.
    questions = deal(class_set.items, keys.hashed(key))
    with transaction.atomic():
        lock(class_set)
        pupil = class_set.pupils.filter(key_hash=keys.hashed(key)).first()
        if not pupil:
            pupil = Pupil(class_set=class_set, key_hash=keys.hashed(key), nickname=nickname)
            enrol(class_set, [pupil])
            add_tasks(pupil, questions)
        return pupil


@transaction.atomic
def add_to_list(class_set: ClassSet, entries: Sequence[Entry]) -> dict[Entry, Pupil]:
    """List the new pupils, update the others, and return those others as they were.

    A pupil's questions wait until they first come in.
    """
    lock(class_set)
    known = already_listed(class_set, entries)
    for entry, pupil in known.items():
        if entry.updates(pupil.nickname):
            Pupil.objects.filter(pk=pupil.pk).update(nickname=entry.label, namesake=1)
    pupils = [
        Pupil(class_set=class_set, nickname=entry.label, listed=True, **keys.new_personal_code())
        for entry in entries
        if entry not in known
    ]
    enrol(class_set, pupils)
    ClassSet.objects.filter(pk=class_set.pk).update(has_list=True)
    return known


def already_listed(class_set: ClassSet, entries: Sequence[Entry]) -> dict[Entry, Pupil]:
    """Find each entry's pupil: by id, or else by name where one of the two has no id."""
    listed = class_set.pupils.filter(listed=True).order_by("pk")
    # A label with no id serves as its own.
    unclaimed = {id_and_name(pupil.nickname.casefold())[0]: pupil for pupil in listed}
    known = {}
    for entry in entries:
        if pupil := unclaimed.pop((entry.school_id or entry.name).casefold(), None):
            known[entry] = pupil
    ids = {id_and_name(pupil.nickname.casefold())[1]: key for key, pupil in unclaimed.items()}
    for entry in entries:
        name = entry.name.casefold()
        key = name if entry.school_id else ids.get(name)
        if entry not in known and key in unclaimed:
            known[entry] = unclaimed.pop(key)
    return known


def enrol(class_set: ClassSet, newcomers: Sequence[Pupil]) -> None:
    """Save pupils in a locked set, each under a name that nobody else in it has."""
    others = [str(pupil) for pupil in class_set.pupils.only("class_set", "nickname", "namesake")]
    if len(others) + len(newcomers) > limits.PUPILS:
        raise refusals.full()
    # Compared as they are shown, since a pupil may type "Sam (2)".
    taken = {name.casefold() for name in others}
    for pupil in newcomers:
        while str(pupil).casefold() in taken:
            pupil.namesake += 1
        taken.add(str(pupil).casefold())
    Pupil.objects.bulk_create(newcomers)


def hand_out(pupil: Pupil) -> None:
    """Give a listed pupil their questions."""
    questions = deal(pupil.class_set.items, pupil.key_hash)
    with transaction.atomic():
        lock(pupil.class_set)
        if not Pupil.objects.filter(pk=pupil.pk).exists():
            raise refusals.not_a_pupil()
        if not pupil.tasks.exists():
            add_tasks(pupil, questions)


def add_tasks(pupil: Pupil, questions: Mapping[int, object]) -> None:
    Task.objects.bulk_create(
        Task(pupil=pupil, number=number, question=question)
        for number, question in questions.items()
    )


@transaction.atomic
def remove(pupil: Pupil) -> None:
    lock(pupil.class_set)
    erase(Task.objects.filter(pupil=pupil))
    pupil.delete()


@transaction.atomic
def delete(class_set: ClassSet) -> None:
    ClassSet.objects.select_for_update().filter(pk=class_set.pk).exists()  # Holds off `join`.
    erase(Task.objects.filter(pupil__class_set=class_set))
    class_set.delete()


def erase(tasks: QuerySet[Task]) -> None:
    """Delete tasks, locked first so that an answer on its way cannot add a guess to one."""
    list(tasks.select_for_update(of=["self"]).values_list("pk"))
    tasks.only("pk").delete()


def forget_expired() -> None:
    """Delete the sets that have expired, but none whose teacher could not have been warned."""
    now = timezone.now()
    expired = ClassSet.objects.filter(expires__lte=now)
    # The site was off for their whole notice, or its database is an old one that has been put back.
    if last := Purge.objects.first():
        unwarned = expired.filter(expires__gt=last.at + limits.NOTICE)
        if spared := unwarned.update(expires=now + limits.NOTICE):
            warning = "%s class set(s) fell due while the site was off, and have %s more days."
            logger.warning(warning, spared, limits.NOTICE.days)
    Purge.objects.update_or_create(pk=1, defaults={"at": now})
    for class_set in expired:
        delete(class_set)  # One by one, so that pupils who are answering never wait long.
        days = limits.LIFETIME.days
        logger.warning("Deleted class set %s, which was unused for %s days.", class_set.code, days)
    RateCounter.objects.filter(expires__lte=now).delete()
