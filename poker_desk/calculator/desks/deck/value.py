"""The deck desk's value. The wanted cards are gold, and every other card is a miss."""

from dataclasses import dataclass
from fractions import Fraction

from propcache import cached_property

from poker_desk.calculator.explaining.draws.problem import DrawProblem, Nouns
from poker_desk.calculator.receipts.formats import count, in_full, plural, ratio
from poker_desk.maths import Chance, Draw

CARDS = Nouns(target="gold card", kind="gold")
COUNTERS = Nouns("counter", "bag", "handful", "gold counter", "gold")


@dataclass(frozen=True, kw_only=True)
class DeckProblem(DrawProblem):
    """A draw, the gold cards wanted from it, and the chance that would be enough."""

    aim: Fraction
    players: int = 1  # Each has such a draw, from the one deck.

    @cached_property
    def needed(self) -> int | None:
        """The fewest gold cards that reach the aim, if any number does."""
        return self.draw.targets_needed(self.want, self.aim)

    @cached_property
    def someone(self) -> Chance:
        """The chance that at least one of the players has enough."""
        return self.draw.in_some_hand(self.want, self.players)

    @property
    def about_everyone(self) -> bool:
        return self.players > 1 and self.want > 0

    @property
    def may_redraw(self) -> bool:
        """Whether drawing again and again would bring enough in the end."""
        return 0 < self.want < self.draw.possible.stop

    @property
    def hits(self) -> range:
        """The numbers of gold cards that will do. Wanting 0 means just that, not 0 or more."""
        return range(self.want, self.draw.cards + 1 if self.want else 1)

    @property
    def event(self) -> str:
        return f"at least {self.wanted}" if self.want else self.targets(0)

    def chance(self, draw: Draw) -> Chance:
        """Give the chance of what is wanted, from another draw."""
        return draw.at_least(self.want) if self.want else draw.exactly(0)

    @property
    def written_aim(self) -> str:
        """The aim. It is never rounded, since 99.999% and 99.99% need different decks."""
        points = in_full(100 * self.aim)
        return f"{points}%" if points else ratio(self.aim)

    @property
    def setting(self) -> str:
        taken = count(self.draw.cards) if self.draw.cards else "no cards"
        who = f"Each of {count(self.players)} players draws" if self.players > 1 else "You draw"
        return f"A deck has {plural(self.draw.unseen, 'card')}, and {self.share}. {who} {taken}."

    @property
    def question(self) -> str:
        if self.about_everyone:
            return f"What is the chance that one or more of them holds {self.event}?"
        where = " in one given hand" if self.players > 1 else ""
        return f"What is the chance of {self.event}{where}?"
