"""The site's name, its version and its three courses, of which it lists one at a time."""

from dataclasses import dataclass
from importlib.metadata import version

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

VERSION = version("poker-desk")


@dataclass(frozen=True)
class Course:
    slug: str
    title: str
    summary: str

    @property
    def listed(self) -> bool:
        """Whether the site leads to it. A school's site lists no poker, though its links open."""
        return not (settings.SCHOOL and self is POKER)

    def link(self, route: str) -> str:
        """Link to this course's `desks`, `lessons` or `practice`."""
        return f"{reverse(route)}?course={self.slug}"


CHANCE = Course(
    "chance",
    "A first course in chance",
    "Counters and dice, trees and Venn diagrams, up to expected values. For ages 11 to 18.",
)
DECKS = Course(
    "decks",
    "Decks and draws",
    "How often the card that you want turns up, in Pokémon, Magic or any other game.",
)
POKER = Course(
    "poker",
    "At the poker table",
    "A hand of hold’em, from its outs to its share of the pot and the price of a call.",
)
COURSES = {course.slug: course for course in (CHANCE, DECKS, POKER)}


def chosen_course(request: HttpRequest) -> Course:
    """The course that a list's link names, or else the first."""
    return COURSES.get(request.GET.get("course", ""), CHANCE)


def site_name() -> str:
    return "Chance Desk" if settings.SCHOOL else "Poker Desk"
