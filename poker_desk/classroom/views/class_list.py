"""What a teacher does about pupils: listing them, printing slips, and looking after one."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import wraps

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from poker_desk.classroom import keys, refusals, sets
from poker_desk.classroom.access import FORM, READ, for_teacher, is_htmx
from poker_desk.classroom.class_lists import Entry
from poker_desk.classroom.forms import ListForm
from poker_desk.classroom.models import ClassSet, Pupil
from poker_desk.classroom.outage import View
from poker_desk.classroom.views.display import Display
from poker_desk.classroom.views.pupil import standing_of

SLIPS_AT_ONCE = 40  # Each has a QR code to draw.


@for_teacher(FORM)
def slips(request: HttpRequest, class_set: ClassSet) -> HttpResponse:
    """Show a slip for each listed pupil, and take more of the list."""
    form, display = ListForm(request.POST or None), Display.of(request, class_set)
    if form.is_valid() and not form.is_preview:
        try:
            known = sets.add_to_list(class_set, form.entries)
            changes = changes_query(form.entries, known, request)
            return redirect(f"{request.path}?{changes}&{display.query}")
        except refusals.RefusedError as refusal:
            form.add_error("labels", str(refusal))
    listed = list(class_set.pupils.filter(listed=True).order_by("pk"))
    known = sets.already_listed(class_set, form.entries)
    context: dict[str, object] = {"form": form, "listed": listed, "known": known}
    if form.is_preview and is_htmx(request):
        return render(request, "classroom/list_preview.html", context)
    context |= {
        "class_set": class_set,
        "display": display,
        "pupils": Paginator(listed, SLIPS_AT_ONCE).get_page(request.GET.get("page")),
        "again": [pupil for pupil in listed if str(pupil.pk) in request.GET.getlist("again")],
    }
    return render(request, "classroom/slips.html", context)


def changes_query(
    entries: Sequence[Entry], known: Mapping[Entry, Pupil], request: HttpRequest
) -> str:
    """Count what a list has changed, and name a few who may be namesakes, for the next page."""
    # A pupil who is newer than the form was added by its first click, if this is the second.
    newest = request.POST.get("newest", "")
    older = {
        entry: pupil
        for entry, pupil in known.items()
        if not re.fullmatch(r"[0-9]{1,18}", newest) or pupil.pk <= int(newest)
    }
    changes: dict[str, int | list[int]] = {
        "added": len(entries) - len(older),
        "updated": sum(entry.updates(pupil.nickname) for entry, pupil in older.items()),
        "again": [pupil.pk for entry, pupil in older.items() if not entry.school_id][:10],
    }
    return urlencode(changes, doseq=True)


def about_a_pupil(methods: tuple[str, ...]) -> Callable[[View], View]:
    """Give a teacher's view one pupil. If they have been removed, go back to the results."""

    def decorate(view: View) -> View:
        @for_teacher(methods)
        @wraps(view)
        def page(request: HttpRequest, class_set: ClassSet, pupil_id: int) -> HttpResponse:
            display = Display.of(request, class_set)
            pupil = class_set.pupils.filter(pk=pupil_id).first()
            return view(request, pupil, display) if pupil else redirect(display.link)

        return page

    return decorate


@about_a_pupil(READ)
def work(request: HttpRequest, pupil: Pupil, display: Display) -> HttpResponse:
    tasks = list(pupil.tasks.order_by("number").prefetch_related("guesses"))
    context = standing_of(pupil, tasks) | {"display": display}
    return render(request, "classroom/work.html", context)


@about_a_pupil(FORM)
def link(request: HttpRequest, pupil: Pupil, display: Display) -> HttpResponse:
    """Show a pupil's slip, if they have one. A POST replaces it, and shuts out the old one."""
    if request.method == "POST":
        # The form names the link that it replaces, so a second click replaces nothing.
        if pupil.key_hash.startswith(request.POST.get("replaces", "")):
            unchanged = Pupil.objects.filter(pk=pupil.pk, key_hash=pupil.key_hash)
            unchanged.update(**keys.new_personal_code())
        return redirect(f"{request.path}?replaced=1&{display.query}")
    context = {"class_set": pupil.class_set, "pupil": pupil, "display": display}
    return render(request, "classroom/pupil_link.html", context)


@about_a_pupil(FORM)
def remove(request: HttpRequest, pupil: Pupil, display: Display) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classroom/remove.html", {"pupil": pupil, "display": display})
    sets.remove(pupil)
    return redirect(display.link)
