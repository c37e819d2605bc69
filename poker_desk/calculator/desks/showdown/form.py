"""The showdown desk's form."""

from dataclasses import replace
from typing import Any

from django import forms
from propcache import cached_property

from poker_desk.calculator.desk import Desk, Example, Page
from poker_desk.calculator.desks.showdown.pictures import RangeChart
from poker_desk.calculator.desks.showdown.spot import ShowdownSpot
from poker_desk.calculator.inputs import spellings
from poker_desk.calculator.inputs.card_fields import CardsField, CategoryField, refuse_shared_cards
from poker_desk.calculator.inputs.card_picker import CardInput
from poker_desk.calculator.inputs.fields import LONGEST_TEXT, TypedField
from poker_desk.courses import POKER
from poker_desk.maths import Category, Range, Showdown
from poker_desk.maths.cards import spelt
from poker_desk.maths.showdown.notation import Holding, read_holding
from poker_desk.maths.showdown.shorthand import write_range
from poker_desk.maths.showdown.showdown import MOST_PLAYERS, ShowdownError
from poker_desk.maths.work import Work

NUMBERS = range(1, MOST_PLAYERS + 1)
# Enough for all 1,326 combos, each with a long weight.
LONGEST_RANGE = 32_000


class PlayerField(TypedField[Holding]):
    """Reads two cards or a range."""

    advice = "Enter two cards, such as Ah Kh, or a range, such as 99+, AQs+."

    def __init__(self, number: int, **options: Any) -> None:
        label = "You" if number == 1 else f"Player {number}"
        widget = CardInput(2, ranges=True)
        widget.attrs["placeholder"] = "Ah Kh or 99+"
        self.most_characters = LONGEST_RANGE if number <= 3 else LONGEST_TEXT
        super().__init__(label=label, widget=widget, required=number <= 2, **options)

    def read(self, text: str) -> Holding:
        text = spellings.tidy(text)
        try:
            holding = read_holding(text)
        except ValueError as fault:  # It has advice of its own.
            raise forms.ValidationError(str(fault)) from None
        if not isinstance(holding.player, Range):
            text = spelt(holding.player)
        elif len(text) > LONGEST_TEXT:  # A link shows what was typed, but for a long export.
            text = write_range(holding.player)
        return replace(holding, text=text)

    def spell(self, value: Holding) -> str:
        return value.text


class ShowdownDesk(Desk[ShowdownSpot]):
    slug = "showdown"
    title = "Who wins the showdown?"
    summary = "Every way that the board can finish, counted for known hands or for ranges."
    asks = "Ace-king against a pair of sevens, or against a range: who is ahead?"
    course = POKER
    order = 80
    lesson = "hit-or-win"
    page = Page(button="Count the runouts")
    examples = (
        Example("Pair against overcards", {"player1": "Qs Qd", "player2": "Ah Kh"}),
        Example(
            "Split pot",
            {"player1": "Jc Td", "player2": "Jh Ts", "board": "9h 8h 2c", "goal": "straight"},
        ),
        Example(
            "Against a range",
            {"player1": "Ah Kh", "player2": "77+, ATs+, KJs+, QJs, AJo+", "board": "Qh 7h 2c"},
        ),
        Example(
            "Down to the kicker",
            {"player1": "Ad Jc", "player2": "As Td", "board": "Ah Kc 8d 5s 2h"},
        ),
        Example("Three players", {"player1": "Ah Kh", "player2": "Qs Qd", "player3": "Jc Tc"}),
        Example(
            "Three ranges",
            {"player1": "TT+, AQ+", "player2": "15%", "player3": "22+, AJs+", "board": "Jh Th 2c"},
        ),
    )

    player1 = PlayerField(1, initial="Ah Kh", help_text="Cards or range")
    player2 = PlayerField(2, initial="7s 7d", help_text="Cards or range")
    player3, player4, player5, player6, player7, player8, player9 = map(PlayerField, NUMBERS[2:])
    board = CardsField(
        (3, 4, 5),
        label="Board",
        help_text="None, or 3 to 5",
        initial="Qh 7h 2c",
        required=False,
    )
    exposed = CardsField(
        range(1, 49), label="Exposed cards", help_text="Seen, and out of play", required=False
    )
    goal = CategoryField(
        blank="No goal",
        label="Your goal",
        help_text="This or better",
        initial=Category.FLUSH.slug,
    )

    class Media:
        css = {"all": ("css/showdown.css", "css/deal.css")}  # noqa: RUF012
        js = ("js/range-chart.js", "js/deal.js")

    blank_chart = RangeChart()

    def clean(self) -> None:
        given = self.cleaned_data
        players = {f"player{n}": held.player for n, held in self._holdings().items()}
        known = {name: cards for name, cards in players.items() if not isinstance(cards, Range)}
        shown = {name: given.get(name) or () for name in ("board", "exposed")}
        refuse_shared_cards(self, known | shown)
        if self.errors:
            return
        try:
            self.read()
        except ShowdownError as refusal:
            for place in refusal.places:
                field = list(players)[place] if isinstance(place, int) else place
                self.add_error(field, str(refusal))

    def read(self) -> ShowdownSpot:
        given, holdings = self.cleaned_data, self._holdings()
        players = tuple(held.player for held in holdings.values())
        showdown = Showdown(players, given["board"] or (), given["exposed"] or ())
        return ShowdownSpot(showdown, tuple(holdings), given["goal"], tuple(holdings.values()))

    def _holdings(self) -> dict[int, Holding]:
        """What was read from each player's field, by the player's number."""
        given = self.cleaned_data
        return {n: held for n in NUMBERS if (held := given.get(f"player{n}"))}

    @cached_property
    def work(self) -> Work:
        if not (self.is_valid() and self.value.ranges):
            return Work()
        showdown = self.value.showdown
        return Work(steps=0 if showdown.out_of_reach else showdown.effort, key=showdown)

    @property
    def has_offers(self) -> bool:
        return not self.value.showdown.out_of_reach

    @property
    def more_players(self) -> list[forms.BoundField]:
        return [self[f"player{n}"] for n in NUMBERS[2:]]

    @property
    def uses_more(self) -> bool:
        """Whether the folded fields hold anything, and so must be on show."""
        return any(field.data for field in (*self.more_players, self["exposed"]))
