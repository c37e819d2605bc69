"""An experiment: which bags are drawn from, and how."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import perm

from poker_desk.maths.bags.things import Bag


class Link(StrEnum):
    """How a second bag is used."""

    EACH = "each"  # Draw from the first, then from the second.
    MOVE = "move"  # What is drawn from the first goes into the second, which is then drawn from.
    CHOOSE = "choose"  # Pick one bag, evenly, and make every draw from it.


@dataclass(frozen=True)
class Experiment:
    """Some draws from a bag, and perhaps from a second. Moved things are never put back."""

    bag: Bag
    draws: int = 1
    replace: bool = False
    bag2: Bag | None = None
    draws2: int = 1
    link: Link = Link.EACH

    @property
    def bags(self) -> tuple[Bag, ...]:
        return (self.bag, self.bag2) if self.bag2 else (self.bag,)

    @property
    def numbers(self) -> range:
        """The bags' numbers, from 1."""
        return range(1, len(self.bags) + 1)

    @property
    def chooses(self) -> bool:
        return self.bag2 is not None and self.link == Link.CHOOSE

    @property
    def moves(self) -> bool:
        return self.bag2 is not None and self.link == Link.MOVE

    @property
    def length(self) -> int:
        """How many things are drawn in all."""
        return self.draws + (self.draws2 if self.bag2 and not self.chooses else 0)

    def puts_back(self, bag: int) -> bool:
        """Whether the first bag, 1, or the second, 2, is the same at each draw from it."""
        return self.bags[bag - 1].unchanging or (self.replace and not (self.moves and bag == 1))

    @property
    def has_unknown(self) -> bool:
        return any(bag.has_unknown for bag in self.bags)

    @property
    def letter(self) -> str:
        """What its unknown is called."""
        return min(bag.notation.letter for bag in self.bags)

    def with_x(self, x: int) -> "Experiment":
        """The experiment when its unknown is `x`."""
        return replace(self, bag=self.bag.with_x(x), bag2=self.bag2 and self.bag2.with_x(x))

    def available(self, bag: int) -> int:
        """How many things the first bag, 1, or the second, 2, holds when it is first drawn from."""
        return self.bags[bag - 1].size + (self.draws if self.moves and bag == 2 else 0)

    def draws_from(self, bag: int) -> int:
        return self.draws if bag == 1 or self.chooses else self.draws2

    def ordered_draws(self, bag: int) -> int:
        """The number of ways in which one bag's draws can come, in order."""
        size, draws = self.available(bag), self.draws_from(bag)
        return int(size**draws) if self.puts_back(bag) else perm(size, draws)

    @property
    def is_possible(self) -> bool:
        """Whether no count is negative, and each bag holds enough for its draws."""
        return all(
            all(part.count >= 0 for part in bag.parts)
            and self.available(at) >= (1 if self.puts_back(at) else self.draws_from(at))
            for at, bag in enumerate(self.bags, start=1)
        )
