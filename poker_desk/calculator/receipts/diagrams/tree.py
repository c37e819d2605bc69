"""A tree diagram, laid out as a table with a row for each path so that its text can wrap."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from propcache import cached_property

from poker_desk.calculator.receipts.diagrams.cells import Cell, Diagram


@dataclass(frozen=True)
class Branch:
    """An outcome and its number. A path's last branch has its ending, and its product as `end`."""

    name: str
    cell: Cell
    onward: Sequence["Branch"] = ()
    end: Cell | None = None
    colour: str = ""

    @cached_property
    def tips(self) -> list["Branch"]:
        """The last branch of each path through this one."""
        return [tip for branch in self.onward for tip in branch.tips] or [self]


@dataclass(frozen=True)
class Placed:
    """Where a branch is drawn. Heights are counted in rows from the top."""

    branch: Branch
    stage: int
    row: int  # The first that it spans.
    fork: float  # The height at which it starts.
    ending: str  # The best of any path through it.


@dataclass(frozen=True)
class Tree(Diagram):
    """With a `root` it is a frequency tree, whose numbers stand at the ends of the branches."""

    template = "diagrams/tree.html"
    svg_template = "diagrams/tree.svg"
    noun = "tree"

    stages: Sequence[str]
    branches: Sequence[Branch]
    root: Cell | None = None

    @property
    def hint(self) -> str:
        if self.root:
            return "The branches from any one point add up to the number at that point."
        return "The branches from any one point add up to 1. Multiply along a path."

    @cached_property
    def placed(self) -> list[Placed]:
        """Every branch, each followed by those that grow from it."""
        return list(self._place(self.branches, 0, 0))

    def _place(self, branches: Sequence[Branch], stage: int, row: int) -> Iterator[Placed]:
        fork = row + sum(len(branch.tips) for branch in branches) / 2
        for branch in branches:
            endings = {self.ending(tip.cell) for tip in branch.tips}
            best = next((end for end in ("counts", "fails", "", "ruled-out") if end in endings), "")
            yield Placed(branch, stage, row, fork, best)
            yield from self._place(branch.onward, stage + 1, row)
            row += len(branch.tips)

    @property
    def cells(self) -> list[Cell]:
        by_stage = [each.branch.cell for each in sorted(self.placed, key=lambda each: each.stage)]
        ends = [each.branch.end for each in self.placed]
        return [cell for cell in (self.root, *by_stage, *ends) if cell]

    @cached_property
    def short_names(self) -> dict[str, str]:
        """Initials for a narrow screen, if the names would not fit."""
        names, depth = [each.branch.name for each in self.placed], len(self.stages)
        longest = max(len(word) for name in names for word in name.split())
        room = 16 if depth < 3 else 9  # Letters across a phone.
        if self.root:
            room -= 4
        elif self.empty and (depth > 2 or self.placed[-1].branch.end):
            room -= 6  # So many boxes take some of it.
        if longest * depth <= room:
            return {}
        events = {name: _opposite_among(names, name) or name for name in names}
        short = initials(list(dict.fromkeys(events.values())))
        return {name: short[event] + "’" * (event != name) for name, event in events.items()}

    @property
    def key(self) -> str:
        pairs = (pair for pair in self.short_names.items() if "," not in pair[1])
        return ", ".join(f"{short} is {name}" for name, short in pairs if short != name)


def initials(names: Sequence[str]) -> dict[str, str]:
    """The shortest start of each name that no other has.

    >>> initials(["red", "blue", "black", "red cube", "7", "1, 2 or 3"])
    {'red': 'R', 'blue': 'Bl', 'black': 'Ba', 'red cube': 'RC', '7': '7', '1, 2 or 3': '1,2,3'}
    """
    short: dict[str, str] = {}
    plain = {name: "".join(word[0] for word in name.split()[:3]).upper() for name in names}
    lists = (name for name in names if re.fullmatch(r"(\d, )?\d or \d", name))
    plain |= {name: ",".join(filter(str.isdigit, name)) for name in lists}
    for number, (name, letters) in enumerate(plain.items(), start=1):
        longer = (letters + letter for letter in name[1:] if letter.isalnum())
        alone = list(plain.values()).count(letters) == 1
        options = [name] if len(name) <= 2 else [letters] if alone else longer
        short[name] = next((o for o in options if o not in short.values()), f"{letters}{number}")
    return short


def _opposite_among(names: list[str], name: str) -> str:
    """Give the name that one such as “not late” or “Bo does not pass” denies, if any."""
    plain = re.sub(r"\b(do |does |did )?not ", "", name)
    starts = [word[:3] for word in plain.split()]
    alike = (each for each in names if [word[:3] for word in each.split()] == starts)
    return "" if plain == name else next(alike, plain if name.startswith("not ") else "")
