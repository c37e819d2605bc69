"""Finds the cards that bring hole cards and a board to a goal, over every runout."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations

from propcache import cached_property

from poker_desk.maths.cards import DECK, Card
from poker_desk.maths.chance import Chance
from poker_desk.maths.draws import Draw
from poker_desk.maths.frequencies import deals_by_category
from poker_desk.maths.hands import Category, Hand, best_hand, has_straight
from poker_desk.maths.multisets import bits, runouts
from poker_desk.maths.strengths import categories, strengths_of

Cards = tuple[Card, ...]

FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


@dataclass(frozen=True)
class Drawing:
    """Two hole cards and any board, hoping for the `goal` category or better by the river."""

    hole: Cards
    board: Cards
    goal: Category
    exposed: Cards = ()

    def __post_init__(self) -> None:
        if len(self.hole) != 2 or len(self.board) not in (0, 3, 4):
            raise ValueError("Give two hole cards, and no board or one of three or four.")
        if len(set(self.seen)) < len(self.seen):
            raise ValueError("A card is used twice.")
        if len(self.unseen) < self.to_come:
            raise ValueError("Too few cards are unseen to finish the board.")

    @property
    def held(self) -> Cards:
        return (*self.hole, *self.board)

    @property
    def seen(self) -> Cards:
        return (*self.held, *self.exposed)

    @cached_property
    def unseen(self) -> Cards:
        seen = set(self.seen)
        return tuple(card for card in DECK if card not in seen)

    @property
    def to_come(self) -> int:
        return 5 - len(self.board)

    def hands_after(self, cards: int) -> dict[Category, Chance]:
        """How often so many more cards give each category that can come, strongest first."""
        counts = deals_by_category(cards, self.held, self.exposed)
        total = sum(counts.values())
        return {kind: Chance(counts[kind], total) for kind in reversed(counts) if counts[kind]}

    def reaching(self, hands: dict[Category, Chance]) -> Chance:
        ways = sum(chance.ways for kind, chance in hands.items() if kind >= self.goal)
        return Chance(ways, sum(chance.ways for chance in hands.values()))

    @cached_property
    def finals(self) -> dict[Category, Chance]:
        return self.hands_after(self.to_come)

    @property
    def by_river(self) -> Chance:
        return self.reaching(self.finals)


class Improvement(Drawing):
    """A drawing hand on a flop or turn, where each unseen card is a target or a miss.

    >>> from poker_desk.maths.cards import read_cards
    >>> draw = Improvement(read_cards("Jc Td"), read_cards("9h 7s 2c"), Category.STRAIGHT)
    >>> [str(card) for card in draw.targets], draw.by_river
    (['8s', '8h', '8d', '8c'], Chance(ways=194, total=1081))
    """

    @cached_property
    def now(self) -> Hand:
        return best_hand(self.held)

    @property
    def reached(self) -> bool:
        """Whether the goal is made already. Then every card is a target: none can undo it."""
        return self.now.category >= self.goal

    @cached_property
    def after(self) -> dict[Card, Category]:
        """What the hand is after each card that can come next."""
        return dict(zip(self.unseen, self._categories(1), strict=True))

    @cached_property
    def targets(self) -> Cards:
        return tuple(card for card, kind in self.after.items() if kind >= self.goal)

    @cached_property
    def makes(self) -> dict[Category, list[Card]]:
        """The targets, each under the best thing that it makes, strongest first."""
        groups = defaultdict(list)
        for card in sorted(self.targets, key=lambda card: (-self.after[card], -card.rank)):
            groups[self.after[card]].append(card)
        return dict(groups)

    @cached_property
    def twice_over(self) -> Cards:
        """The targets that complete both a flush and a straight, when either would do."""
        if self.reached or self.goal > Category.STRAIGHT:
            return ()
        flush = (card for card in self.targets if self.after[card] in FLUSHES)
        return tuple(card for card in flush if has_straight((*self.held, card)))

    @cached_property
    def shared(self) -> Cards:
        """The targets whose gain lies wholly on the board, so that every player has it."""
        return () if self.reached else tuple(filter(self._only_helps_the_board, self.targets))

    def _only_helps_the_board(self, card: Card) -> bool:
        hand = best_hand((*self.held, card))
        if hand.kickers:  # The card made a pair, or more, with others of its rank.
            return all(card.rank != own.rank for own in self.hole)
        return self.to_come == 1 and best_hand((*self.board, card)).score == hand.score

    @property
    def one_card(self) -> Chance:
        return Chance(len(self.targets), len(self.unseen))

    @property
    def fixed(self) -> Draw:
        """The simpler model, in which today's targets are the only ones."""
        return Draw(len(self.unseen), len(self.targets), self.to_come)

    @cached_property
    def endings(self) -> dict[Cards, Category]:
        """What the hand is on the river, for every runout."""
        dealt = combinations(self.unseen, self.to_come)
        return dict(zip(dealt, self._categories(self.to_come), strict=True))

    @cached_property
    def backdoors(self) -> dict[Cards, Category]:
        """The runouts that reach the goal though neither of their cards is a target."""
        targets = set(self.targets)
        return {
            runout: kind
            for runout, kind in self.endings.items()
            if kind >= self.goal and targets.isdisjoint(runout)
        }

    @cached_property
    def openers(self) -> dict[int, list[Card]]:
        """The turn cards that miss but make new targets, by how many they make, most first."""
        new = Counter(card for runout in self.backdoors for card in runout)
        groups = defaultdict(list)
        for card in sorted(self.unseen, key=lambda card: (-new[card], -card.rank)):
            if new[card]:
                groups[new[card]].append(card)
        return dict(groups)

    def _categories(self, cards: int) -> list[Category]:
        """What the hand is after each of `combinations(self.unseen, cards)`, in that order."""
        hands = runouts(cards, bits(self.seen)) | bits(self.held)  # [runout]
        strengths = strengths_of(hands, len(self.held) + cards)
        return list(map(Category, categories()[strengths].tolist()))
