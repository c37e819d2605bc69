"""A pile of cards laid out in rows, with a star on each target."""

from dataclasses import dataclass
from math import ceil, sqrt

from poker_desk.calculator.receipts.pictures.picture import Picture

ACROSS, DOWN = 20, 28


@dataclass(frozen=True)
class PilePicture(Picture):
    template = "pictures/pile.html"

    size: int
    targets: int
    caption: str
    counters: bool = False  # Round, in place of cards.

    @property
    def columns(self) -> int:
        """How many cards are in a row: a round number, which is easy to count."""
        return 16 if self.size <= 52 else max(20, 10 * ceil(sqrt(self.size * 2.5) / 10))

    @property
    def view_box(self) -> str:
        return f"0 0 {self.columns * ACROSS} {ceil(self.size / self.columns) * DOWN}"

    @property
    def star_rows(self) -> list[tuple[str, str, str]]:
        """For each row with targets: where its stars are across, how far down, and the stars."""
        rows = []
        for row, first in enumerate(range(0, self.targets, self.columns)):
            stars = min(self.columns, self.targets - first)
            across = " ".join(str(column * ACROSS + ACROSS // 2) for column in range(stars))
            rows.append((across, str(row * DOWN + 18), "★" * stars))
        return rows

    def outline(self, start: int, stop: int) -> str:
        """Draw a run of the cards as one path. The targets come first."""
        places = (divmod(card, self.columns) for card in range(start, stop))
        shape = "m0 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0z" if self.counters else "h12v20h-12z"
        return "".join(f"M{x * ACROSS + 4} {y * DOWN + 4}{shape}" for y, x in places)
