"""The ways in and out: codes, links, nicknames, and leaving a shared device."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode

from poker_desk.classroom import access, keys, limits, rates, refusals, sets
from poker_desk.classroom.access import FORM, READ, WRITE, for_anyone
from poker_desk.classroom.forms import CodeForm, JoinForm, SlipForm
from poker_desk.classroom.models import Pupil
from poker_desk.classroom.views.pupil import overview


@for_anyone(READ)
def index(request: HttpRequest) -> HttpResponse:
    """Take a join code or a personal code, and list the sets that this device is in."""
    form, status = CodeForm(request.GET if "code" in request.GET else None), 200
    if form.is_valid():
        code = form.cleaned_data["code"]
        try:
            if len(code) == keys.PERSONAL_CODE_LENGTH:
                return enter(request, access.find_pupil(request, code), code)
            return redirect(access.find_set(request, code))
        except refusals.RefusedError as refusal:
            form.add_error("code", str(refusal))
            status = refusal.status
    own = list(access.held(request, "teacher").values())
    taught = access.sets_taught_with(*own, *(access.successor(request, key) for key in own))
    context = {
        "form": form,
        "taught": list(taught.order_by("-pk")),
        "is_full": len(own) >= limits.REMEMBERED["teacher"],
        "joined": access.pupils_here(request),
    }
    return render(request, "classroom/index.html", context, status=status)


@for_anyone(FORM)
def home(request: HttpRequest, code: str) -> HttpResponse:
    """Open the join link, a pupil's own link, or the overview of a pupil who is in already."""
    if request.method != "POST" and "join" not in request.GET:
        if key := request.GET.get("key"):
            if not (pupil := access.pupils_with(key).filter(class_set__code=code).first()):
                raise refusals.not_a_pupil()
            return enter(request, pupil, key)
        if pupil := access.current_pupil(request, code):
            access.count_use(request, pupil.class_set)
            return overview(request, pupil)
    return join(request, code)


def join(request: HttpRequest, code: str) -> HttpResponse:
    class_set = access.find_set(request, code)
    context: dict[str, object] = {"class_set": class_set}
    if class_set.has_list:
        return render(request, "classroom/join.html", context | {"form": SlipForm()})
    if not class_set.is_open:
        raise refusals.closed()
    form = JoinForm(request.POST if request.method == "POST" else None)
    nickname = form.cleaned_data["nickname"] if form.is_valid() else request.GET.get("nickname", "")
    namesakes = [pupil for pupil in access.pupils_here(request, code) if pupil.answers_to(nickname)]
    if namesakes and not form.is_bound:
        context |= {"nickname": nickname, "namesakes": namesakes}
        return render(request, "classroom/namesake.html", context)
    if not form.is_valid():
        return render(request, "classroom/join.html", context | {"form": form})
    # "I am another Sam" names the newest namesake, so sending it again adds nobody.
    if namesakes and request.POST.get("other_than") != str(namesakes[0].pk):
        return redirect(f"{request.path}?{urlencode({'join': 1, 'nickname': nickname})}")
    rates.spend(limits.NEW_PUPILS, request)
    # Until a reply arrives, the same nickname makes the same key, so a double click is one pupil.
    key = access.device_key(request, code, nickname.casefold(), request.session.get("sitting"))
    pupil = sets.join(class_set, key, nickname)
    request.session["sitting"] = keys.new_ticket()
    return enter(request, pupil, key, start=True)


def enter(request: HttpRequest, pupil: Pupil, key: str, *, start: bool = False) -> HttpResponse:
    """Sign a pupil in, and lead them to their overview, or with `start` to their first question."""
    if not pupil.tasks.exists():
        if not pupil.class_set.is_open:
            raise refusals.closed()
        rates.spend(limits.NEW_PUPILS, request)
        sets.hand_out(pupil)
    code = pupil.class_set.code
    access.remember(request, "pupil", f"{code}{pupil.pk}", key)
    first = pupil.tasks.order_by("number").only("pupil", "number").first() if start else None
    path = reverse("classroom:question", args=[code, first.number]) if first else None
    shared = len(access.held(request, "pupil", code)) > 1
    query = f"?pupil={pupil.pk}" if shared else ""
    return redirect(f"{path or pupil.class_set.get_absolute_url()}{query}")


@for_anyone(WRITE)
def leave(request: HttpRequest, code: str) -> HttpResponse:
    """Sign a pupil out of a shared device. Their work stays, and their own link still opens it."""
    if pupil := access.current_pupil(request, code):
        access.forget(request, "pupil", access.key_of(request, pupil))
        # Whoever next joins under the same nickname is someone else.
        request.session["sitting"] = keys.new_ticket()
    query = "?join=1" if access.held(request, "pupil", code) else ""
    return redirect(f"{reverse('classroom:pupil', args=[code])}{query}")
