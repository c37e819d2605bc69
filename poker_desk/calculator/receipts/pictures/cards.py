"""Playing cards, drawn or in a sentence. A screen reader hears "ace of hearts" for each."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape

from django.utils.safestring import SafeString

from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths.cards import DECK, Card

_SPAN = '<span class="face" data-suit="{0.suit}" role="img" aria-label="{0.name}">{0.face}</span>'
_DRAWN_FACES = {card.face: _SPAN.format(card) for card in DECK}
_SUIT = re.compile("[♠♥♦♣]")
_FACE = rf"\b(?:10|[2-9JQKA]){_SUIT.pattern}"
_RUN = re.compile(f"{_FACE}(?:\\s{_FACE})*")


def with_cards(text: str) -> SafeString:
    """Text as HTML, with its line breaks. A card written as A♥ has its colour and its name."""
    # A receipt calls this a hundred times, and Django's own escape takes five times as long.
    html = text if isinstance(text, SafeString) else escape(str(text)).replace("\n", "<br>\n")
    return SafeString(_RUN.sub(_drawn, html) if _SUIT.search(html) else html)


def _drawn(run: re.Match[str]) -> str:
    """Cards that stand together in a sentence. A hand or a board is kept on one line."""
    faces = [_DRAWN_FACES[face] for face in run[0].split()]
    joined = " ".join(faces)
    return f'<span class="card-run">{joined}</span>' if 1 < len(faces) <= 5 else joined


@dataclass(frozen=True)
class PlayingCard(Picture):
    template = "pictures/playing_card.html"

    card: Card
    aside: str = ""  # Why it is set back, if it is.


@dataclass(frozen=True)
class CardRow:
    label: str
    cards: Sequence[Card]
    spare: Collection[Card] = ()
    aside: str = "not used"

    @property
    def drawn(self) -> list[PlayingCard]:
        return [PlayingCard(card, self.aside if card in self.spare else "") for card in self.cards]


@dataclass(frozen=True)
class CardRows(Picture):
    """Labelled rows of cards, side by side where there is room."""

    template = "pictures/cards.html"

    rows: Sequence[CardRow]
    caption: str = ""
    large: bool = False
