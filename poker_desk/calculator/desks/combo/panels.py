"""Lay the combo form out as panels: the list, one for each need, and the opening rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.forms import BoundField
from propcache import cached_property

from poker_desk.calculator.desks.combo import read_back
from poker_desk.calculator.desks.combo.edits import card_marks
from poker_desk.calculator.desks.combo.entries import ComboEntries
from poker_desk.calculator.desks.combo.fields import MOST_LABELS, NEED_PARTS, NEEDS, find_card
from poker_desk.calculator.desks.combo.presets import PLAIN_MULLIGAN, PLAIN_RULES
from poker_desk.calculator.desks.combo.wording import BOUNDS, bound, card_name, few, how_many
from poker_desk.calculator.inputs.deck_lists.text import MOST_BYTES
from poker_desk.calculator.receipts.formats import plural
from poker_desk.calculator.receipts.receipt import Note
from poker_desk.maths.combos.mulligans import USUAL_LONDON_MULLIGANS

MOST_GROUPS = 40
JOINTS = {"and": "And", "or": "Or else", "given": "Given"}
FOLDS = {  # How the names of each one's fields start.
    "list": ("list", "file", "include", "exclude", "last_block", "label_"),
    "rules": ("preset", "keep", *PLAIN_RULES),
    "mulligan": ("mulligan", *PLAIN_MULLIGAN),
}


class TickBox(NamedTuple):
    card: str
    label: str
    copies: str  # Blank for a ticked card that the list no longer has.
    ticked: bool


class Control(NamedTuple):
    """A field as it is drawn. A need moves up as others go, so it may show another's value."""

    field: BoundField
    value: Any
    error: str
    default: str = ""  # What a blank stands for.

    @property
    def names(self) -> str:
        """Name the ticked cards, if the value is a list of tick boxes."""
        names = [box.label for box in self.value if box.ticked]
        return few(names, "or") if names else ""


@dataclass(frozen=True)
class NeedPanel:
    """One line of the question, such as "And at least 2 Ember Fox"."""

    controls: dict[str, Control]  # By the field's name without its number.
    amount: str  # Blank while a number is refused.
    spare: bool

    @property
    def joint(self) -> str:
        return JOINTS[self.controls["way"].value]

    @property
    def has_errors(self) -> bool:
        return any(control.error for control in self.controls.values())


@dataclass(frozen=True)
class Panels:
    """What the templates of the form's fields need. The form must have been cleaned."""

    form: ComboEntries

    bounds, joints = BOUNDS, JOINTS
    most_bytes, most_groups, most_labels = MOST_BYTES, MOST_GROUPS, MOST_LABELS

    @property
    def needs(self) -> Iterator[NeedPanel]:
        """Give the needs in use, way by way, and a spare one for “And…” to open."""
        form = self.form
        ways = {n: form.cleaned_data.get(f"way{n}", 1) for n in NEEDS}
        given = {n for n in NEEDS if form.cleaned_data.get(f"given{n}")}
        refused = {name[-1] for name in form.errors if name[:-1] in NEED_PARTS}
        used = [n for n in NEEDS if self._ticked(f"need{n}") or str(n) in refused]
        # A page keeps the panels that it has, so that none moves while it is being ticked.
        shown = [n for n in NEEDS if form.data.get(f"bound{n}") in BOUNDS]
        if not {*used} <= {*shown}:
            order = [ways[n] for n in sorted(used, key=lambda n: n in given)]
            shown = sorted(used, key=lambda n: (n in given, order.index(ways[n])))
        if len(shown) < len(NEEDS) and (not shown or shown[-1] in used):
            shown.append(next(n for n in NEEDS if n not in shown))
            ways[shown[-1]] = 0
        last = max((at for at, n in enumerate(shown) if n in used), default=0)
        way, is_as_entered = 0, "remove" not in form.data
        for at, n in enumerate(shown):
            joint = "and"
            if n in given and at:
                joint = "and" if at > 1 and shown[at - 1] in given else "given"
            elif ways[n] and ways[n] != way:
                joint, way = "or" if at else "and", ways[n]
            if at and is_as_entered and (entered := form.entered.get(f"way{n}", "")) in JOINTS:
                joint = entered
            yield self._need(n, at + 1, joint, spare=at > last)

    def _need(self, n: int, place: int, joint: str, *, spare: bool) -> NeedPanel:
        cleaned, chosen = self.form.cleaned_data, self.form.data.get(f"bound{n}")
        # A number that the bound hides stays in its box, for when that bound is changed back.
        data = self.form.entered if chosen else self.form.data
        number, most = data[f"min{n}"], data.get(f"max{n}", "")
        refused = not {f"min{n}", f"max{n}"} <= cleaned.keys()
        span = cleaned.get(f"min{n}", 0), cleaned.get(f"max{n}")
        if chosen not in BOUNDS:
            # A refused number must be on show, and only "between" shows both.
            chosen = "between" if refused else bound(*span)
            number = {"at most": most, "none": "1"}.get(chosen, number)
            most = most if chosen == "between" else ""
        values = {
            "way": joint,
            "given": None,
            "bound": chosen,
            "min": number,
            "max": most,
            "need": self._boxes(f"need{n}"),
        }
        controls = {
            part: Control(self.form[f"{part}{place}"], value, self._error(f"{part}{n}"))
            for part, value in values.items()
        }
        return NeedPanel(controls, "" if refused else how_many(*span), spare)

    def _error(self, name: str) -> str:
        return " ".join(map(str, self.form.errors.get(name, ())))

    def _ticked(self, name: str) -> list[str]:
        field = self.form[name]
        return field.field.to_python(field.data) or []

    def _boxes(self, name: str) -> list[TickBox]:
        """Give a box for each card, and keep any tick whose card has left the list."""
        deck, labels = self.form.deck, self.form.labels
        found = dict.fromkeys(
            (deck and find_card(deck, tick)) or tick for tick in self._ticked(name)
        )
        cards = deck.cards if deck else {}
        return [
            TickBox(card, card_name(card, labels), str(cards.get(card, "")), card in found)
            for card in cards | found
        ]

    @cached_property
    def keep(self) -> Control:
        return Control(self.form["keep"], self._boxes("keep"), self._error("keep"))

    def rule(self, name: str) -> Control:
        rules, given = self.form.rules, self.form.cleaned_data
        default = rules.defaults[name] or {"keep_max": "any", "mulligans": "no limit"}.get(name, "")
        if name == "mulligans" and not rules.defaults[name] and given.get("mulligan") == "london":
            default = str(given.get("free", 0) + USUAL_LONDON_MULLIGANS)
        return Control(self.form[name], rules.typed.get(name, ""), self._error(name), default)

    @property
    def game(self) -> Control:
        rules = self.form.rules
        default = "the link’s rules" if rules.linked else rules.usual.game or "from the list"
        return Control(self.form["preset"], rules.chosen, self._error("preset"), default)

    @property
    def mulligan_in_force(self) -> str:
        """The mulligan rule in a few words, for the closed panel."""
        given, names = self.form.cleaned_data, self.keep.names
        if not names:
            return ""
        kind, limit = given.get("mulligan"), given.get("mulligans")
        if limit == 0:
            return "no mulligans"
        if kind == "swap":
            return f"swap all but {names}"
        if kind == "guarantee":
            return f"guarantee {names}"
        amount = how_many(given.get("keep_min", 1), given.get("keep_max"))
        said = [f"{'London mulligan' if kind == 'london' else 'redraw'} for {amount} {names}"]
        if limit:
            said.append(f"at most {plural(limit, 'time')}")
        if kind == "london" and given.get("free"):
            said.append(f"{given['free']} free")
        return ", ".join(said)

    def has_errors(self, fold: str) -> bool:
        """Whether one of the FOLDS holds a refused field, and so must be open."""
        return any(name.startswith(FOLDS[fold]) for name in self.form.errors)

    @property
    def section_errors(self) -> str:
        return " ".join(filter(None, map(self._error, ("include", "exclude", "last_block"))))

    @property
    def offers_sections(self) -> bool:
        """Whether there is a choice to make: a lone section matters only once it is left out."""
        sections = self.form.pasted.sections
        return (
            len(sections) > 1 or any(not s.in_deck for s in sections) or bool(self.section_errors)
        )

    @property
    def absent_sections(self) -> dict[str, bool]:
        """The overruled sections that have been cut from the list, and may come back."""
        present = {section.key for section in self.form.pasted.sections}
        return {key: on for key, on in self.form.pasted.overruled.items() if key not in present}

    @property
    def has_unnamed_cards(self) -> bool:
        """Whether the limit left some numbered cards without a box."""
        cards = self.form.deck.cards if self.form.deck else ()
        return any(card.isdecimal() and f"label_{card}" not in self.form.fields for card in cards)

    @property
    def known_cards(self) -> str:
        deck = self.form.deck
        return self.form.data.get("known_cards") or (card_marks(deck) if deck else "")

    @property
    def label_fields(self) -> list[BoundField]:
        return [field for field in self.form if field.name.startswith("label_")]

    @property
    def summary(self) -> str:
        return read_back.summary(self.form.deck) if self.form.deck else ""

    @property
    def doubts(self) -> list[Note]:
        return list(read_back.size_doubts(self.form.deck)) if self.form.deck else []

    @cached_property
    def groups(self) -> list[tuple[str, str]]:
        """Give each of the list's own groups, with the places of its cards among the boxes."""
        if not (deck := self.form.deck):
            return []
        places = {card: str(place) for place, card in enumerate(deck.cards)}
        return [
            (label, " ".join(places[card] for card in cards))
            for label, cards in list(deck.groups.items())[:MOST_GROUPS]
        ]
