"""A showdown: who holds what, checked, and then counted by whichever method suits it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from propcache import cached_property

from poker_desk.maths.cards import Card, faces, read_cards
from poker_desk.maths.multisets import Ints, bits, runouts
from poker_desk.maths.showdown.after_flop import MOST_STEPS, RangeCount
from poker_desk.maths.showdown.combos import COMBO_BITS, Hole
from poker_desk.maths.showdown.known import runouts_by_winners, tally, winners
from poker_desk.maths.showdown.notation import read_player
from poker_desk.maths.showdown.outcome import ShowdownOutcome
from poker_desk.maths.showdown.ranges import Player, Range, live_weights, weights_of
from poker_desk.maths.showdown.street import Street
from poker_desk.maths.showdown.two_ranges import BeforeFlop
from poker_desk.maths.strengths import strengths_of

MOST_PLAYERS = 9
# An outcome and its question take about 170 kB at most, so the cache stays under 16 MB.
CACHED_OUTCOMES = 90


class ShowdownError(ValueError):
    """A showdown that cannot be counted. `places` are the seats, "board" or "exposed" at fault."""

    def __init__(self, message: str, *places: int | str) -> None:
        super().__init__(message)
        self.places = places


@dataclass(frozen=True)
class Showdown:
    """Two to nine players, each with known cards or a range, a board and any exposed cards.

    >>> outcome = Showdown.read("Ah Kh", "7s 7d", board="Qh 7h 2c").outcome()
    >>> outcome.tallies[0].wins, outcome.boards, outcome.equities[0]
    (253, 990, Fraction(23, 90))
    """

    players: tuple[Player, ...]
    board: tuple[Card, ...] = ()
    exposed: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        self._check_sizes()
        self._check_each_card_is_used_once()
        if not self.known:
            self._check_ranges()

    @classmethod
    def read(cls, *players: str, board: str = "", exposed: str = "") -> "Showdown":
        return cls(tuple(map(read_player, players)), read_cards(board), read_cards(exposed))

    @property
    def hands(self) -> list[Hole]:
        """The players whose cards are known."""
        return [player for player in self.players if not isinstance(player, Range)]

    @property
    def known(self) -> bool:
        return len(self.hands) == len(self.players)

    @property
    def unseen(self) -> int:
        """The cards that can come once every player has been dealt two."""
        return 52 - 2 * len(self.players) - len(self.board) - len(self.exposed)

    @property
    def to_come(self) -> int:
        return 5 - len(self.board)

    @property
    def street(self) -> Street:
        held = [card for hand in self.hands for card in hand] if self.known else []
        return Street(self.board, (*self.exposed, *held))

    @property
    def effort(self) -> float:
        """About what share of the limit on work its count takes, with its grid of next cards."""
        if self.known or len(self.players) > 3:
            return 0
        if self.board:
            return RangeCount(self.players, self.street).steps / MOST_STEPS
        return BeforeFlop(self.players, self.street).effort if len(self.players) == 2 else 0

    @cached_property
    def out_of_reach(self) -> str:
        """Why it cannot be counted exactly, and what could be. It is blank if it can."""
        if self.known:
            return ""
        if len(self.players) > 3:
            return (
                "Ranges among four or more players take too long to count exactly. Keep to three"
                " players, or narrow each range to two known cards."
            )
        if len(self.players) == 3 and not self.board:
            return (
                "Before the flop, ranges among three players take too long to count exactly. Add a"
                " flop, keep to two players, or narrow each range to two known cards."
            )
        if (self.board and len(self.players) == 2) or self.effort <= 1:
            return ""
        if self.board:
            return (
                "On a flop, three ranges this wide take too long to count exactly. Narrow a range,"
                " give weights fewer decimals, or add the turn."
            )
        return (
            "With exposed cards and no board, ranges this wide take too long to count exactly."
            " Narrow a range, add a flop, or clear the exposed cards."
        )

    def outcome(self) -> ShowdownOutcome:
        """The exact count. Recent answers are kept, since a whole class may ask the same thing."""
        return _cached_count(self)

    def count(self) -> ShowdownOutcome:
        """The exact count, made afresh."""
        if self.out_of_reach:
            raise ShowdownError(self.out_of_reach)
        street = self.street
        if not self.known:
            method = RangeCount if self.board else BeforeFlop
            return method(self.players, street).outcome()
        if self.board:
            counts = np.bincount(winners(self.deal(self.to_come)[1]))
        else:
            counts = runouts_by_winners(self.hands, street)
        tallies = tuple(tally(counts, seat) for seat in range(len(self.players)))
        return ShowdownOutcome(
            tallies, hands=(1,) * len(tallies), matchups=1, boards=int(counts.sum())
        )

    def deal(self, cards: int) -> tuple[Ints, Ints]:
        """Every way to add so many cards to the board, and the known hands' [player, runout]."""
        dealt = runouts(cards, self.street.seen)
        held = np.array([[bits(hand + self.board)] for hand in self.hands])
        return dealt, strengths_of(held | dealt, 2 + len(self.board) + cards)

    def _check_sizes(self) -> None:
        if not 2 <= len(self.players) <= MOST_PLAYERS:
            raise ShowdownError("A showdown has from two to nine players.")
        if len(self.board) not in (0, 3, 4, 5):
            raise ShowdownError(
                f"A board has 3, 4 or 5 cards, and this has {len(self.board)}. Leave it blank for"
                " a showdown before the flop.",
                "board",
            )
        if (short := self.to_come - self.unseen) > 0:
            raise ShowdownError(
                f"Too few cards are left to deal the hands and finish the board. Remove {short} of"
                " the exposed cards.",
                "exposed",
            )

    def _check_each_card_is_used_once(self) -> None:
        places: dict[int | str, Sequence[Card]] = {
            seat: player
            for seat, player in enumerate(self.players)
            if not isinstance(player, Range)
        }
        first_seen: dict[Card, int | str] = {}
        for place, cards in (*places.items(), ("board", self.board), ("exposed", self.exposed)):
            for card in cards:
                if card in first_seen:
                    raise ShowdownError(
                        f"{card.face} is both {_where(first_seen[card])} and {_where(place)}. A"
                        " deck has only one, so change one of them.",
                        first_seen[card],
                        place,
                    )
                first_seen[card] = place

    def _check_ranges(self) -> None:
        seats = [seat for seat, player in enumerate(self.players) if isinstance(player, Range)]
        street = self.street
        live = live_weights(self.players, street.seen)
        for seat in seats:
            if not live[seat].any():
                raise ShowdownError(self._what_emptied(weights_of(self.players[seat])), seat)
        if (
            len(seats) > 1
            and len(self.players) <= 3
            and not RangeCount(self.players, street).matchups
        ):
            raise ShowdownError(
                f"No {'pair' if len(self.players) == 2 else 'set'} of hands is left: however they"
                " are dealt, two ranges need the same card. Widen a range.",
                *seats,
            )

    def _what_emptied(self, weights: Ints) -> str:
        named = int(np.bitwise_or.reduce(COMBO_BITS[weights > 0]))
        places = [
            (_where("board"), self.board),
            (_where("exposed"), self.exposed),
            *(("in an opposing hand", hand) for hand in self.hands),
        ]
        blockers = [
            f"{faces(used)} {place}"
            for place, cards in places
            if (used := [card for card in cards if bits([card]) & named])
        ]
        return (
            f"No combo is left in this range, with {' and '.join(blockers)}. Widen the range or"
            " change those cards."
        )


def _where(place: int | str) -> str:
    if isinstance(place, int):
        return f"in player {place + 1}’s hand"
    return "on the board" if place == "board" else "among the exposed cards"


_cached_count = lru_cache(CACHED_OUTCOMES)(Showdown.count)
