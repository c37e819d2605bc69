"""One showdown as the desk sees it: the counts, and what to call each player."""

from dataclasses import dataclass
from fractions import Fraction

from propcache import cached_property

from poker_desk.calculator.receipts import formats
from poker_desk.maths import Card, Category, Chance, Hand, Range, Showdown, best_hand
from poker_desk.maths.showdown.ledger import Ending, NextCard, Result, ledger, next_cards
from poker_desk.maths.showdown.notation import Holding
from poker_desk.maths.showdown.outcome import Count, PlayerTally, ShowdownOutcome
from poker_desk.maths.showdown.ranges import FULL_WEIGHT


def share(part: Count, total: Count) -> Chance | Fraction:
    """A chance that keeps its counts, unless weights or split pots have made them fractions."""
    if part.denominator == total.denominator == 1:
        return Chance(int(part), int(total))
    return Fraction(part, total)


def in_full(count: Count) -> formats.Shown:
    """A weighted count with all of its decimals. Three weights give it 18 at most.

    >>> in_full(Fraction(4001, 4)), in_full(990)
    ('1,000.25', '990')
    """
    if count.denominator == 1:
        return formats.Shown(f"{count.numerator:,}")
    return formats.Shown(formats.decimal(count, 18).rstrip("0").rstrip("."))


def counted(count: Count, one: str, many: str = "") -> str:
    return f"{in_full(count)} {one if count == 1 else many or one + 's'}"


@dataclass(frozen=True)
class ShowdownSpot:
    """A showdown and a goal. A seat is a place in its players, whose `numbers` may have gaps."""

    showdown: Showdown
    numbers: tuple[int, ...]
    goal: Category | None
    holdings: tuple[Holding, ...]  # how each player was written

    @cached_property
    def outcome(self) -> ShowdownOutcome:
        return self.showdown.outcome()

    @property
    def mine(self) -> PlayerTally:
        return self.outcome.tallies[0]

    @property
    def seats(self) -> range:
        return range(len(self.numbers))

    def name(self, seat: int) -> str:
        return f"player {self.numbers[seat]}" if seat else "you"

    def whose(self, seat: int) -> str:
        return f"{self.name(seat)}’s" if seat else "your"

    @cached_property
    def ranges(self) -> dict[int, Range]:
        players = enumerate(self.showdown.players)
        return {seat: player for seat, player in players if isinstance(player, Range)}

    @cached_property
    def weighted(self) -> bool:
        return any(hands.weighted for hands in self.ranges.values())

    @property
    def compares_players(self) -> bool:
        """Whether the table of wins, ties and equities says more than the headlines do."""
        undecided = bool(self.to_come) and not self.ranges
        return undecided and (len(self.numbers) > 2 or bool(self.mine.ties))

    def live(self, seat: int) -> int:
        """A range's combos once every blocker is allowed for."""
        return sum(square.live for square in self.outcome.charts[seat].values())

    def charted_seat(self, seat: int) -> int:
        """Whose share a range's chart gives: yours, or among three players its holder's own."""
        return seat if len(self.numbers) > 2 else 0

    def square_shares(self, seat: int) -> dict[str, Fraction]:
        """The share that a range's chart gives for each live square."""
        return {
            name: equity if self.charted_seat(seat) == seat else 1 - equity
            for name, square in self.outcome.charts[seat].items()
            if (equity := square.equity) is not None
        }

    def weights(self, seat: int, square: str) -> list[Fraction]:
        """The weights that a range gives to the combos that it names in one square."""
        millionths = self.ranges[seat].square_weights(square) - {0}
        return [Fraction(weight, FULL_WEIGHT) for weight in sorted(millionths)]

    @property
    def to_come(self) -> int:
        return self.showdown.to_come

    @property
    def next_street(self) -> str:
        return "turn" if self.to_come == 2 else "river"

    @cached_property
    def hands_now(self) -> list[Hand]:
        """Each player's best five so far, if the hands are known and there is a board."""
        board = self.showdown.board
        if not (board and self.showdown.known):
            return []
        return [best_hand(hand + board) for hand in self.showdown.hands]

    @cached_property
    def leaders(self) -> list[int]:
        best = max((hand.score for hand in self.hands_now), default=None)
        return [seat for seat, hand in enumerate(self.hands_now) if hand.score == best]

    @cached_property
    def next_cards(self) -> list[NextCard]:
        """What each next card does. Empty unless the hands are known, on a flop or turn."""
        return next_cards(self.showdown) if self.hands_now and self.to_come else []

    @cached_property
    def equity_after(self) -> dict[Card, Fraction]:
        """Your share after each next card, if a turn or river is next."""
        if self.ranges:
            return self.outcome.equity_after
        return {next_card.card: next_card.equity for next_card in self.next_cards}

    @cached_property
    def leading(self) -> list[Card]:
        return [after.card for after in self.next_cards if after.standing is Result.WIN]

    @property
    def drawing(self) -> bool:
        """Whether there is a goal that is still to be made."""
        return bool(self.goal and self.next_cards and self.hands_now[0].category < self.goal)

    @cached_property
    def targets(self) -> list[NextCard]:
        """The next cards that make the goal."""
        if not (self.goal and self.drawing):
            return []
        return [after for after in self.next_cards if after.category >= self.goal]

    @property
    def dirty(self) -> list[Card]:
        return [after.card for after in self.targets if after.standing is Result.LOSE]

    @cached_property
    def ledger(self) -> dict[tuple[bool, Result], Ending]:
        return ledger(self.showdown, self.goal) if self.goal and self.next_cards else {}

    def chance_of(self, *, hit: bool, result: Result | None = None) -> Chance:
        results = [result] if result else list(Result)
        return Chance(sum(self.ledger[hit, each].runouts for each in results), self.outcome.boards)

    @property
    def goal_words(self) -> str:
        return self.goal.or_better if self.goal else ""
