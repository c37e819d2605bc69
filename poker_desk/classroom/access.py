"""Who may see what.

A private link holds a key, of which the database has a hash. Opening the link moves the key into
the device's session, which is a signed cookie, and every request is checked against the hash.
"""

import operator
from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from typing import Any, Literal

from django.db import OperationalError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from poker_desk.classroom import keys, limits, rates, refusals
from poker_desk.classroom.models import ClassSet, Pupil, expiry
from poker_desk.classroom.outage import View, explains_outages

Role = Literal["teacher", "pupil"]

READ = ("GET", "HEAD")
WRITE = ("POST",)
FORM = (*READ, *WRITE)


def is_htmx(request: HttpRequest) -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]  # HtmxMiddleware adds it.


def held(request: HttpRequest, role: Role, code: str = "") -> dict[str, str]:
    """This device's keys, the newest last, each under a name that starts with its set's code."""
    named = request.session.get(role, {})
    return {name: key for name, key in named.items() if name.startswith(code)}


def remember(request: HttpRequest, role: Role, name: str, key: str) -> None:
    others = [pair for pair in held(request, role).items() if pair[0] != name and pair[1] != key]
    request.session[role] = dict([*others, (name, key)][-limits.REMEMBERED[role] :])


def forget(request: HttpRequest, role: Role, key: str) -> None:
    request.session[role] = {name: it for name, it in held(request, role).items() if it != key}


def count_use(request: HttpRequest, class_set: ClassSet) -> None:
    """Put off the set's deletion, with one write a day at most, and keep it on this device."""
    expires = expiry()
    if class_set.expires < expires:
        with suppress(OperationalError):  # The marks can still be read from a disk that is full.
            ClassSet.objects.filter(pk=class_set.pk).update(expires=expires)
            class_set.expires = expires
    # A poll's late reply could put back a cookie that another tab has changed.
    if is_htmx(request):
        return
    if request.session.get("until") != str(expires.date()):
        request.session["until"] = str(expires.date())
    taught = held(request, "teacher")
    if class_set.code in list(taught)[:-1]:  # A full device forgets the set that is least used.
        remember(request, "teacher", class_set.code, taught[class_set.code])


def device_key(request: HttpRequest, *details: object) -> str:
    """Make a key that this browser, and no other, can make again if the reply is lost."""
    get_token(request)
    return keys.key_for(request.META["CSRF_COOKIE"], *details)


def successor(request: HttpRequest, key: str) -> str:
    """The key that takes this one's place when this browser replaces a private link."""
    return device_key(request, "replaces", key)


def sets_taught_with(*tried: str) -> QuerySet[ClassSet]:
    return ClassSet.unexpired().filter(key_hash__in=map(keys.hashed, tried))


def taught_set(request: HttpRequest, code: str) -> ClassSet | None:
    """Find a set by this device's key, or by one that it asked for and never received."""
    if key := held(request, "teacher").get(code):
        if class_set := sets_taught_with(key).filter(code=code).first():
            return class_set
        if class_set := sets_taught_with(key := successor(request, key)).filter(code=code).first():
            remember(request, "teacher", code, key)
            return class_set
    return None


def pupils_with(*tried: str) -> QuerySet[Pupil]:
    pupils = Pupil.objects.filter(class_set__expires__gt=timezone.now())
    return pupils.filter(key_hash__in=map(keys.hashed, tried)).select_related("class_set")


def pupils_here(request: HttpRequest, code: str = "") -> list[Pupil]:
    """The pupils whose keys this device holds, the newest first."""
    tried = held(request, "pupil", code).values()
    return list(pupils_with(*tried).order_by("-pk")) if tried else []


def key_of(request: HttpRequest, pupil: Pupil) -> str:
    tried = held(request, "pupil").values()
    return next(key for key in tried if keys.hashed(key) == pupil.key_hash)


def current_pupil(request: HttpRequest, code: str) -> Pupil | None:
    """Find the pupil whom the form or link names. Only a device's one pupil need not be named."""
    pupils = pupils_here(request, code)
    if named := request.POST.get("pupil") or request.GET.get("pupil"):
        return next((pupil for pupil in pupils if str(pupil.pk) == named), None)
    if len(pupils) > 1:
        raise refusals.which_pupil(pupils)
    return pupils[0] if pupils else None


def find_set(request: HttpRequest, code: str) -> ClassSet:
    """Find a set by its join code, and count a stranger's miss against their network."""
    if not set(code) <= set(keys.CODE_ALPHABET):
        raise refusals.no_such_set()
    stranger = not (held(request, "teacher", code) or held(request, "pupil", code))
    if stranger:
        rates.check(limits.WRONG_CODES, request)
    if class_set := ClassSet.unexpired().filter(code=code).first():
        return class_set
    if stranger:
        rates.count(limits.WRONG_CODES, request)
    raise refusals.no_such_set()


def find_pupil(request: HttpRequest, personal_code: str) -> Pupil:
    """Find a pupil by the code on their slip, and count a miss against the visitor's network."""
    rates.check(limits.WRONG_CODES, request)
    if pupil := pupils_with(personal_code).first():
        return pupil
    rates.count(limits.WRONG_CODES, request)
    raise refusals.no_such_pupil()


def not_a_pupil_of(request: HttpRequest, code: str) -> refusals.RefusedError:
    """Refuse a visitor, and offer the way in only if the set is still there."""
    try:
        class_set = find_set(request, code)
    except refusals.RefusedError:
        return refusals.not_a_pupil()
    return refusals.not_a_pupil(class_set.get_absolute_url() if class_set.is_open else "")


def refuse(request: HttpRequest, refusal: refusals.RefusedError) -> HttpResponse:
    if request.method == "GET" and is_htmx(request):
        return HttpResponseClientRefresh()  # A page that polls must stop showing a deleted set.
    return render(request, "classroom/refused.html", {"refusal": refusal}, status=refusal.status)


@never_cache
def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, refusals.stale_form())


def class_page(admit: View, methods: tuple[str, ...]) -> Callable[[View], View]:
    """Make a view a class page, which is never cached and explains a refusal or an outage.

    `admit` is given the view and its arguments, and calls it if the visitor may see it.
    """

    def decorate(view: View) -> View:
        @never_cache
        @require_http_methods(methods)
        @explains_outages
        @wraps(view)
        def page(request: HttpRequest, **route: Any) -> HttpResponse:
            try:
                return admit(view, request, **route)
            except refusals.RefusedError as refusal:
                return refuse(request, refusal)

        return page

    return decorate


def admit_teacher(view: View, request: HttpRequest, code: str, **route: Any) -> HttpResponse:
    """Admit only the set's teacher, and give the view the set in place of its code."""
    if request.method in READ and (key := request.GET.get("key")):
        if sets_taught_with(key).filter(code=code).exists():
            remember(request, "teacher", code, key)
            return redirect(request.path)
    elif class_set := taught_set(request, code):
        count_use(request, class_set)
        return view(request, class_set, **route)
    raise refusals.not_the_teacher()


def admit_pupil(view: View, request: HttpRequest, code: str, **route: Any) -> HttpResponse:
    """Admit only the set's pupils, and give the view the pupil in place of the code."""
    if not (pupil := current_pupil(request, code)):
        raise not_a_pupil_of(request, code)
    count_use(request, pupil.class_set)
    return view(request, pupil, **route)


for_anyone = partial(class_page, operator.call)
for_teacher = partial(class_page, admit_teacher)
for_pupil = partial(class_page, admit_pupil)
