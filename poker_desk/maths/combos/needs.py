"""What a hand must hold, and the piles into which that sorts a deck."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Need:
    """From `least` to `most` of some cards. Needs with the same `way` must all hold.

    A `given` need is in no way. It is a condition of the whole question.

    >>> Need({"Fox", "Owl"}, least=2).holds(["Fox", "Hare", "Fox"])
    True
    """

    cards: Collection[str]
    least: int = 1
    most: int | None = None
    way: int = 1
    given: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.cards, str):
            raise TypeError(f"Give a need a set of names, such as {{{self.cards!r}}}.")
        if self.least < 0 or (self.most is not None and self.most < self.least):
            raise ValueError(f"No count is from {self.least} to {self.most}.")
        if not self.cards:
            raise ValueError("A need names at least one card.")
        object.__setattr__(self, "cards", frozenset(self.cards))

    def holds(self, hand: Iterable[str]) -> bool:
        count = sum(card in self.cards for card in hand)
        return self.least <= count and (self.most is None or count <= self.most)


@dataclass(frozen=True)
class Pile:
    """Cards that a question cannot tell apart, since they do the same jobs."""

    cards: tuple[str, ...]
    size: int
    needs: frozenset[int]  # The positions of the needs that name these cards.
    keeps: bool  # Whether one of them lets an opening hand be kept.

    @property
    def is_rest(self) -> bool:
        return not self.needs and not self.keeps


@dataclass(frozen=True)
class Goal:
    """What to count: the hands that meet every need of any one way, and every need in `always`."""

    needs: Sequence[Need]
    ways: Sequence[Sequence[int]]
    always: Sequence[int] = ()


def sort_into_piles(
    deck: Mapping[str, int], needs: Sequence[Need], keep: Collection[str]
) -> list[Pile]:
    """Sort a deck into piles in counting order: the rest (even if empty) first, keep cards last."""
    by_jobs: dict[tuple[frozenset[int], bool], list[str]] = defaultdict(list)
    by_jobs[frozenset(), False] = []
    for card in deck:
        named_by = frozenset(at for at, need in enumerate(needs) if card in need.cards)
        by_jobs[named_by, card in keep].append(card)
    rest, *piles = (
        Pile(tuple(cards), sum(deck[card] for card in cards), *jobs)
        for jobs, cards in by_jobs.items()
    )
    return [
        rest,
        *_need_by_need([pile for pile in piles if not pile.keeps]),
        *_need_by_need([pile for pile in piles if pile.keeps]),
    ]


def _need_by_need(piles: list[Pile]) -> list[Pile]:
    """Order piles to finish one need before the next, so that few counts are open at once."""
    ordered: list[Pile] = []
    while piles_left := Counter(need for pile in piles for need in sorted(pile.needs)):
        soonest = min(piles_left, key=piles_left.__getitem__)
        batch = [pile for pile in piles if soonest in pile.needs]
        ordered += sorted(batch, key=lambda pile: (len(pile.needs), sorted(pile.needs)))
        piles = [pile for pile in piles if soonest not in pile.needs]
    return ordered + piles
