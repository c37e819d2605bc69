"""Every pair of unseen cards as a square in a staircase."""

from dataclasses import dataclass

from poker_desk.calculator.receipts.formats import count
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths import Draw

SIDE = 230
LINE_HEIGHT = 20


@dataclass(frozen=True)
class Region:
    name: str
    path: str
    label: str
    label_x: int
    label_y: int
    leader: str


@dataclass(frozen=True)
class Pairs(Picture):
    """A square for each pair. Row i pairs card i with each before it, targets first.

    A row of squares is one dashed line, so the picture is three paths however many pairs it has.
    """

    template = "pictures/pairs.html"

    draw: Draw

    @property
    def square(self) -> float:
        return min(SIDE / (self.draw.unseen - 1), 40)

    @property
    def height(self) -> int:
        return max(round(self.square * (self.draw.unseen - 1)), 2 * LINE_HEIGHT)

    @property
    def regions(self) -> list[Region]:
        unseen, targets = self.draw.unseen, self.draw.targets
        # By hits: a name, each row as (row, first column, squares), and the row to point at.
        shapes = {
            0: ("none", [(i, targets, i - targets) for i in range(targets + 1, unseen)], 0.6),
            1: ("one", [(i, 0, targets) for i in range(targets, unseen) if targets], 0.2),
            2: ("two", [(i, 0, i) for i in range(1, targets)], 0.6),
        }
        regions, lowest = [], float(self.height)
        for hits, (name, rows, depth) in shapes.items():
            if not rows:
                continue
            row, first, squares = rows[int(len(rows) * depth)]
            x, y = (first + squares // 2 + 0.5) * self.square, (row - 0.5) * self.square
            # Labels stand clear of the steps and of the label below.
            label_y = max(min(y, lowest), LINE_HEIGHT / 2)
            label_x = label_y + self.square + LINE_HEIGHT
            lowest = label_y - LINE_HEIGHT
            path = "".join(f"M{start} {i - 0.5}h{length}" for i, start, length in rows)
            label = f"{count(self.draw.exactly(hits).ways)} with {name}"
            leader = f"M{x - 2:.0f} {y:.0f}a2 2 0 1 1 0 .1zm4 0L{label_x - 4:.0f} {label_y:.0f}"
            regions.append(Region(name, path, label, round(label_x), round(label_y + 5), leader))
        return regions[::-1]
