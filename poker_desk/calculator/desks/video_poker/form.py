"""The fields: a game, a deal, and a pay for each line that the game has."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django import forms
from propcache import cached_property

from poker_desk.calculator.desk import Desk, Example, Page
from poker_desk.calculator.desks.video_poker.play import Play
from poker_desk.calculator.inputs.card_fields import CardsField, as_slug
from poker_desk.calculator.inputs.fields import WholeField, choice_field
from poker_desk.courses import POKER
from poker_desk.maths import PayTable
from poker_desk.maths.video_poker.games import GAMES, MOST_PAY, Game, PayLine
from poker_desk.maths.work import Work

DEFAULT_GAME = GAMES["jacks-or-better"]
PAY_FIELDS = {f"pay_{line}": line for line in PayLine if line is not PayLine.NOTHING}

HINT = "Usually {} a coin"
USUAL_COINS, MOST_COINS = 5, 100
NEW_TABLE_WORK = 0.1  # To find its best holds, as a share of the costliest question.


def _pay_field(line: PayLine) -> WholeField:
    """Make a line's field. The script knows from it what to show for each game with the line."""
    field = WholeField(0, MOST_PAY, label=line.words.capitalize(), required=False)
    own = {slug: game.pays.get(line) for slug, game in GAMES.items()}
    said = {slug: {"pay": str(n), "hint": HINT.format(n)} if n else {} for slug, n in own.items()}
    field.widget.attrs["data-pays"] = json.dumps(said)
    return field


def _column_of(game: Game, pays: dict[PayLine, int]) -> int | None:
    """Give the number of coins, if most of the changed pays are near that many times the usual."""
    changed = {line: pay for line, pay in pays.items() if pay != game.pays[line]}
    # In every game the lowest line just gives the stake back.
    stake = changed.get([*game.pays][-1]) or USUAL_COINS
    near = [
        line
        for line, pay in changed.items()
        if pay % stake == 0 and 0.6 <= pay / (stake * game.pays[line]) <= 2
    ]
    return stake if len(near) > max(1, len(changed) / 2) else None


_Pays = type("_Pays", (forms.Form,), {name: _pay_field(line) for name, line in PAY_FIELDS.items()})


class VideoPokerDesk(Desk[Play], _Pays):  # type: ignore[misc, valid-type]
    """Reads a pay table. A blank pay is the game's own, so a link holds only the changes."""

    slug = "video-poker"
    title = "Video poker, solved"
    summary = "The exact return of any pay table, and the value of every hold."
    asks = "Which cards should I hold, and what does the game pay back?"
    course = POKER
    order = 90
    lesson = "video-poker"
    page = Page(
        button="Solve the game",
        warms_up=False,  # Its tables take a second, and many schools never open it.
    )
    examples = (
        Example("A smaller table", {"pay_full_house": 8, "pay_flush": 5}),
        Example("Low pair or king", {"cards": "7c 7d Kh 4s 2c"}),
        Example("Break a flush", {"cards": "Th Jh Qh Kh 3h"}),
        Example("A tie", {"game": "deuces-wild", "cards": "9h 9s 5c 5d Kc"}),
        Example("Above 100%", {"game": "double-bonus"}),
    )

    game = choice_field(
        "Game", {slug: game.name for slug, game in GAMES.items()}, DEFAULT_GAME.slug
    )
    cards = CardsField([5], label="Five cards dealt", help_text="Optional", required=False)
    coins = WholeField(
        1, MOST_COINS, label="Coins bet", help_text="That the pays are for", required=False
    )
    coins.widget.attrs["placeholder"] = 1
    # The game whose lines were on show, so that its pays cannot follow a change of game.
    pays_for = forms.CharField(widget=forms.HiddenInput, required=False)

    field_order = ("game", "cards", "coins")

    class Media:
        css = {"all": ("css/video-poker.css",)}  # noqa: RUF012
        js = ("js/video-poker.js",)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        data = self.data = self.data.copy()  # type: ignore[attr-defined]
        data["game"] = as_slug(data["game"])
        before = GAMES.get(data.get("pays_for"))
        self.shown: Game = GAMES.get(data["game"]) or before or DEFAULT_GAME
        self.pays_left_behind: Game | None = None
        if before not in (None, self.shown):
            left = [data.pop(name, [""])[-1].strip() for name in PAY_FIELDS]
            self.pays_left_behind = before if any(left) else None
        data["pays_for"] = self.shown.slug
        coins = 1
        with suppress(forms.ValidationError):
            coins = self.fields["coins"].clean(data.get("coins")) or 1
        for name, line in PAY_FIELDS.items():
            own = self.shown.pays.get(line, 0)
            self.fields[name].help_text = HINT.format(own) if own else ""
            self.fields[name].widget.attrs["placeholder"] = own * coins or ""

    def clean(self) -> None:
        del self.cleaned_data["pays_for"]
        for name, line in PAY_FIELDS.items():
            foreign = "game" in self.cleaned_data and line not in self.shown.pays
            if foreign and self.cleaned_data.pop(name, None) is not None:
                self.add_error(
                    name,
                    f"{self.shown.name} has no line for {line.words}. Leave this blank, or choose"
                    " another game.",
                )
        if not self.errors:
            self._check_coins()

    def _check_coins(self) -> None:
        coins, pays = self.cleaned_data["coins"], self._typed_pays()
        if not coins and (column := _column_of(self.shown, pays)):
            self.add_error(
                "coins",
                f"These pays look like the column for {column} coins. If they are, enter {column}."
                " If each is really for one coin, enter 1.",
            )
        for line, pay in pays.items():
            if coins and pay % coins:
                self.add_error(
                    f"pay_{line}",
                    f"{pay:,} is not a whole number for each of {coins} coins. Enter a multiple of"
                    f" {coins}, or change “Coins bet”.",
                )

    def _typed_pays(self) -> dict[PayLine, int]:
        pays = {line: self.cleaned_data.get(name) for name, line in PAY_FIELDS.items()}
        return {line: pay for line, pay in pays.items() if pay is not None}

    def read(self) -> Play:
        given = self.cleaned_data
        coins = given["coins"] or 1
        changed = {line.value: pay // coins for line, pay in self._typed_pays().items()}
        return Play(PayTable(given["game"], **changed), given["cards"] or (), self.pays_left_behind)

    @cached_property
    def work(self) -> Work:
        if not (self.is_valid() and (changed := self.value.changed)):
            return Work()
        return Work(steps=NEW_TABLE_WORK, key=(self.value.table.game.slug, *changed.items()))

    @property
    def pay_rows(self) -> Iterator[tuple[forms.BoundField, bool]]:
        """Every line's field, for a script to choose from, and whether it shows now."""
        for name, line in PAY_FIELDS.items():
            yield self[name], line in self.shown.pays or name in self.errors
