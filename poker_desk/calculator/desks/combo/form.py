"""The combo desk, which counts what was entered and writes it as a short link."""

from typing import Any

from propcache import cached_property

from poker_desk.calculator.desk import Desk, Page, as_query
from poker_desk.calculator.desks.combo.entries import ComboEntries
from poker_desk.calculator.desks.combo.examples import EXAMPLES
from poker_desk.calculator.desks.combo.fields import NEEDS, TICKED
from poker_desk.calculator.desks.combo.panels import Panels
from poker_desk.calculator.desks.combo.presets import PLAIN_RULES
from poker_desk.calculator.desks.combo.wording import Combination
from poker_desk.calculator.inputs.deck_lists.reader import write_list
from poker_desk.calculator.inputs.deck_lists.text import name_key
from poker_desk.calculator.receipts.formats import count
from poker_desk.courses import DECKS
from poker_desk.maths import Combo, Need
from poker_desk.maths.combos.combo import WORK_LIMIT
from poker_desk.maths.combos.mulligans import Mulligan, RuleError
from poker_desk.maths.work import TooMuchWorkError, Work

LONGEST_SHARED_LINK = 8000


class ComboDesk(Desk[Combination], ComboEntries):
    slug = "combo"
    title = "Will I draw my combo?"
    summary = "Paste a deck list, tick the cards that you want, and see how often you draw them."
    asks = "Here is my deck list. How often do I draw this card and that one?"
    course = DECKS
    order = 30
    lesson = "two-at-once"
    page = Page(button="Count the hands")
    examples = EXAMPLES

    combo: Combo | None = None  # Set by `clean`.

    class Media:
        css = {"all": ("css/combo.css",)}  # noqa: RUF012
        js = ("js/combo.js",)

    def clean(self) -> None:
        self.check_fields()
        if self.deck and not self.errors:
            self._count(self.deck.cards)

    def _count(self, cards: dict[str, int]) -> None:
        """Count the combination, since only that shows whether it can be answered."""
        given = self.cleaned_data
        needs = [self._need(n) for n in self.numbers]
        rules = {name: given[name] for name in ("keep", *PLAIN_RULES)}
        rules["mulligan"] = Mulligan(rules["mulligan"])
        try:
            # With no need yet, one that always holds still checks the rules.
            self.combo = Combo(cards, needs or [Need([*cards][:1], least=0)], **rules)
            if needs:
                _ = self.combo.chance
        except RuleError as error:
            is_given = error.field == "given"
            self.add_error(f"given{self.conditions[0]}" if is_given else error.field, str(error))
        except TooMuchWorkError:
            self.add_error(
                "drawn",
                f"Counting this would pass the limit of {count(WORK_LIMIT)} steps. Draw fewer"
                " cards, or tick each card in fewer places.",
            )

    def _need(self, n: int) -> Need:
        cards, least, most, way = (
            self.cleaned_data[f"{x}{n}"] for x in ("need", "min", "max", "way")
        )
        return Need(cards, least, most, way, given=n in self.conditions)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The needs that have cards."""
        return tuple(n for n in NEEDS if self.cleaned_data[f"need{n}"])

    @cached_property
    def conditions(self) -> tuple[int, ...]:
        """The needs that are given."""
        return tuple(n for n in self.numbers if self.cleaned_data[f"given{n}"])

    @cached_property
    def panels(self) -> Panels:
        self.rules.show_refused(self.errors.keys())
        return Panels(self)

    def read(self) -> Combination:
        assert self.deck
        assert self.combo
        combo = self.combo if self.numbers else None
        kept = self.combo.kept if self.combo.mulligan.redraws else None
        return Combination(self.deck, combo, self.numbers, self.labels, kept)

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """The cards in the question and a count of the rest, and only the needs in use."""
        if not self.is_valid():
            return {}
        given, cards = self.cleaned_data, self._linked_cards
        inputs = {"list": write_list(cards), "drawn": given["drawn"]}
        for n in self.numbers:
            inputs |= {name: given[name] for name in (f"need{n}", f"min{n}", f"max{n}", f"way{n}")}
        inputs |= {f"given{n}": 1 for n in self.conditions}
        inputs |= {name: given[name] for name in ("keep", *PLAIN_RULES)}
        return inputs | {
            f"label_{card}": label for card, label in self.labels.items() if card in cards
        }

    @cached_property
    def query(self) -> str:
        """The inputs that are not the usual ones. A refused list may be too long to go in."""
        if not self.is_valid():
            typed = super().query
            return typed if len(typed) <= LONGEST_SHARED_LINK else ""
        usual = {name: field.initial for name, field in self.base_fields.items() if field.required}
        return as_query(
            {
                name: value
                for name, value in self.inputs.items()
                if value != usual.get(name) or name in ("list", "drawn")
            }
        )

    @cached_property
    def work(self) -> Work:
        if self.is_valid():
            _ = self.receipt  # It may count other decks too.
        return Work(steps=self.combo.work_share if self.combo else 0)

    @property
    def has_offers(self) -> bool:
        return bool(self.value.words)

    @property
    def link_is_complete(self) -> bool:
        if not self.deck or self.deck.remarks or len(self.deck.sections) > 1:
            return False
        has_every_card = self.deck.cards == self._linked_cards
        return has_every_card and self.rules.fit_a_link and len(self.query) <= LONGEST_SHARED_LINK

    @cached_property
    def _linked_cards(self) -> dict[str, int]:
        """The list as a link gives it: the cards in the question, and a count of the rest."""
        assert self.deck
        deck = self.deck.cards
        ticked = {card for name in TICKED for card in self.cleaned_data[name]}
        # With no question yet, the whole list is what is worth keeping.
        just_a_list = not self.numbers and len(write_list(deck)) < LONGEST_SHARED_LINK / 6
        if just_a_list or len(deck) <= len(ticked) + 1:
            return deck
        cards = {card: copies for card, copies in deck.items() if card in ticked}
        rest = "Other cards"
        while name_key(rest) in map(name_key, cards):
            rest += " too"
        return cards | {rest: self.deck.size - sum(cards.values())}
