"""The form on a quiz's page. Every button sends the whole quiz, so nothing typed is lost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, islice

from django import forms
from django.http import QueryDict
from propcache import cached_property

from poker_desk.addresses import LONGEST_LINK
from poker_desk.calculator.desk import UnaskableError
from poker_desk.calculator.inputs.fields import SiteForm, TypedField
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.registry import TOPICS
from poker_desk.quizzes import fields, my_quiz
from poker_desk.quizzes.items import (
    MOST_ITEMS,
    DeskItem,
    Item,
    TopicItem,
    wording_field,
)
from poker_desk.quizzes.merging import merged
from poker_desk.quizzes.pasted import Pasted
from poker_desk.quizzes.quiz import Entry, Quiz, Unreadable, fresh_seed, read_entry
from poker_desk.reading.sheets import Paste, read_sheet, tidied

LONGEST_SHEET = 8000


class LinkField(TypedField[Entry]):
    advice = "Paste the link of a receipt, a question or a topic."
    most_characters = LONGEST_LINK

    def read(self, text: str) -> Entry:
        if isinstance(entry := read_entry(text), Unreadable):
            raise ValueError(entry.why)
        return entry


class SheetField(TypedField[Paste]):
    advice = f"Paste up to {MOST_ITEMS} questions, each starting with its number."
    most_characters = LONGEST_SHEET
    widget = forms.Textarea({"rows": 4})

    def read(self, text: str) -> Paste:
        paste = read_sheet(text)
        if not 0 < len(paste.questions) <= MOST_ITEMS:
            raise ValueError(f"This has {len(paste.questions) or 'no'} questions.")
        return paste


@dataclass(frozen=True)
class Row:
    """An entry as the page shows it, with the fields that change it."""

    number: int
    entry: Entry
    question: Question | None
    fields: list[forms.BoundField]

    @property
    def has_errors(self) -> bool:
        return any(field.errors for field in self.fields)


class QuizForm(SiteForm):
    title = fields.title_field()
    sheet = SheetField(
        label="Paste your own questions",
        help_text="From a sheet or an exam paper, with their numbers, parts and marks",
        required=False,
    )
    topic = fields.topics_field()
    level = fields.level_field()
    link = LinkField(
        label="Or paste a link", help_text="To a receipt or a question", required=False
    )
    versions = fields.versions_field()

    def __init__(
        self, quiz: Quiz, data: QueryDict | None = None, latest: Quiz | None = None
    ) -> None:
        """`quiz` is as the page was drawn, and `latest` is what any tab has since made of it."""
        super().__init__(data, initial={"title": quiz.title})
        self.quiz, self.latest, previews = quiz, latest, iter(quiz.preview())
        # A button says what to do, to which row, and for a reply which one.
        self.action, self.subject, self.reply = [*self.data.get("do", "").split(), "", "", ""][:3]
        self.rows = []
        for number, entry in enumerate(quiz.entries, 1):
            drawn = list(islice(previews, len(entry.items)))
            question = drawn[0] if drawn else None
            own = {f"{name}{number}": field for name, field in _fields_of(entry, question)}
            self.fields |= own
            self.rows.append(Row(number, entry, question, [self[name] for name in own]))

    def clean(self) -> None:
        if self.errors:
            return
        try:
            length = len(self.joined.entries)
        except UnaskableError:
            self.add_error(None, "Those numbers have no such figure. Choose another to find.")
            return
        adding = any(self.cleaned_data[name] for name in ("sheet", "topic", "link"))
        if (adding or self.action == "again") and length > MOST_ITEMS:
            self.add_error(None, f"A quiz holds up to {MOST_ITEMS} questions. Remove some first.")
        elif not (my_quiz.fits(self.edited) and my_quiz.fits(self.joined)):
            self.add_error(None, my_quiz.TOO_LONG)

    @cached_property
    def edited(self) -> Quiz:
        """The quiz with what was typed, what was added, and what the button asks for."""
        given = self.cleaned_data
        entries = [self._typed_over(row) for row in self.rows]
        for place, row in enumerate(self.rows):
            if self.subject == str(row.number):
                self._act(entries, place)
        paste, links = given["sheet"] or Paste("", [], []), [entry.link for entry in entries]
        # They are read with the rest of the quiz, on the page that follows.
        entries += [each for each in map(Pasted, paste.questions) if each.link not in links]
        entries += [
            TopicItem(TOPICS[slug], given["level"]) for slug in TOPICS if slug in given["topic"]
        ]
        entries += [given["link"]] if given["link"] else []
        seed = fresh_seed() if self.action == "redraw" else self.quiz.seed
        return Quiz(entries, given["title"] or fields.as_title(paste.title), seed)

    @cached_property
    def joined(self) -> Quiz:
        """The edited quiz, with the changes from other tabs."""
        if self.latest is None:
            return self.edited
        # What this page's script has already saved is in `latest`, but is no other tab's change.
        saved = self.data.get("saved")
        return merged(Quiz.read(QueryDict(saved)) if saved else self.quiz, self.edited, self.latest)

    @property
    def slide(self) -> int | None:
        """The first slide of the row whose button was pressed."""
        starts = accumulate((len(row.entry.items) for row in self.rows), initial=1)
        return {str(n): start for n, start in enumerate(starts, 1)}.get(self.subject)

    def _typed_over(self, row: Row) -> Entry:
        """Apply all that was changed in a row: its numbers first, then its figure and wording."""
        typed = {
            field.name.removesuffix(str(row.number)): self.cleaned_data[field.name]
            for field in row.fields
            if field.name in self.data and self.cleaned_data[field.name] != field.initial
        }
        drawn, button = row.entry, self.action if self.subject == str(row.number) else ""
        if isinstance(drawn, Unreadable):
            # A new link is read with the rest of the quiz, on the page that follows.
            return replace(drawn, link=typed.get("address") or drawn.link)
        if isinstance(drawn, Pasted):
            if (text := tidied(typed.get("text") or drawn.text)) != drawn.text or button == "undo":
                return Pasted(text)  # The replies were about the old words.
            return Pasted(text, (*drawn.replies, self.reply)) if button == "reply" else drawn
        item, words = drawn, typed.get("words", drawn.words) or ""
        if button == "same" and words and "words" not in typed:
            item = replace(item, vary=False)  # Back to the numbers that the wording is about.
        if button == "same" or typed.get("words"):
            # A teacher's wording is about the numbers that they saw, so it fixes them.
            item = self._fixed(item, row)
        if isinstance(item, DeskItem) and typed.get("ask"):
            item = replace(DeskItem.of(item.desk(item.own.query), typed["ask"]), vary=item.vary)
        if isinstance(item, TopicItem) and "level" in typed:
            item = replace(item, level=typed["level"])
        item = replace(item, words=words)
        # A teacher vouches only for the differences that the page has shown them.
        vouched = button == "vouch" or not drawn.unchecked
        return replace(item, unchecked=not (vouched and item.mismatch == drawn.mismatch))

    def _act(self, entries: list[Entry], place: int) -> None:
        entry, action = entries[place], self.action
        match action:
            case "remove":
                del entries[place]
            case "up" | "down":
                entries.insert(max(place + (1 if action == "down" else -1), 0), entries.pop(place))
            case "again" if isinstance(entry, Item):
                entries.insert(place + 1, replace(entry, words="").varied())
            case "own" if isinstance(entry, Item):
                entries[place] = entry.varied()

    def _fixed(self, item: Item, row: Row) -> Item:
        """Fix an item at the numbers that the page showed for it."""
        shown, seed = row.question, self.quiz.preview_seed
        if not (item.varies and shown):
            return item
        if isinstance(item, TopicItem):
            run = enumerate(islice(item.questions(seed), 2 * MOST_ITEMS), 1)
            number = next((number for number, each in run if each.link == shown.link), 1)
            return replace(item, seed=seed, number=number, vary=False)
        return DeskItem.of(item.desk(shown.query), shown.name, shown.estimate)


def _fields_of(entry: Entry, question: Question | None) -> Iterator[tuple[str, forms.Field]]:
    box = forms.Textarea({"rows": 4})
    if isinstance(entry, Pasted):
        yield "text", forms.CharField(label="Words", initial=entry.text, widget=box, required=False)
        return
    if not (isinstance(entry, Item) and question):
        yield "address", forms.CharField(label="Its link", initial=entry.link, required=False)
        return
    hint = "With your wording, everyone gets these numbers. Empty the box to undo it."
    text = entry.words if entry.held_back else " ".join(question.text.split())
    yield "words", wording_field(initial=text, help_text=hint, widget=box)
    if isinstance(entry, DeskItem) and len(entry.menu) > 1:
        menu = forms.ChoiceField(
            label="The figure to find", choices=entry.menu, initial=question.name, required=False
        )
        yield "ask", menu
    if isinstance(entry, TopicItem):
        yield "level", fields.level_field(entry.level)
