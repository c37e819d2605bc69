"""A question about a deck: how often do the cards drawn hold this and that, or else those?"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from propcache import cached_property

from poker_desk.maths.chance import Chance, choose
from poker_desk.maths.combos.counting import HandKind
from poker_desk.maths.combos.games import Games, StartChance
from poker_desk.maths.combos.mulligans import USUAL_LONDON_MULLIGANS, Mulligan, Rule, RuleError
from poker_desk.maths.combos.needs import Goal, Need, Pile, sort_into_piles
from poker_desk.maths.combos.prizes import prized
from poker_desk.maths.combos.samples import SampleHand, play_out
from poker_desk.maths.draws import Draw
from poker_desk.maths.shuffles import Shuffler
from poker_desk.maths.work import TooMuchWorkError, Work

# A step is one move through a pile. What other work costs in steps is fitted to timings.
WORK_LIMIT = 260_000
TURNS = 10  # Draws that `turns` follows.


@dataclass(frozen=True)
class Change:
    """The chance with one card fewer or more in a pile, swapped with a card from the rest."""

    pile: Pile
    fewer: Chance | None  # None if no hand could then be kept, or meet the condition.
    more: Chance | None  # None if the rest has no card to give up.


@dataclass(frozen=True)
class Combo:
    """Some needs, asked of the cards drawn from a deck of named cards.

    `keep` names the cards to mulligan for. The first `opening` cards are kept if they hold from
    `keep_min` to `keep_max` of those, or once `mulligans` have been taken. The first `free`
    mulligans put no card back. `prizes` are then set aside unseen. Counting raises
    TooMuchWorkError past `work_limit`, and RuleError if a condition can never hold.

    >>> deck = {"Gold": 4, "Silver": 4, "Other": 52}
    >>> Combo(deck, [Need({"Gold"}), Need({"Silver"})], drawn=7).chance.fraction
    Fraction(1403917, 9655173)
    """

    deck: Mapping[str, int]
    needs: Sequence[Need]
    drawn: int = 7
    keep: Collection[str] = frozenset()
    opening: int = 7
    prizes: int = 0
    work_limit: int = WORK_LIMIT
    mulligan: Mulligan = Mulligan.REDRAW
    mulligans: int | None = None
    free: int = 0
    keep_min: int = 1
    keep_max: int | None = None

    def __post_init__(self) -> None:
        if not self.needs or min(self.deck.values(), default=0) < 1:
            raise ValueError("A combination has at least one need, and a copy of every card.")
        named = {*self.keep}.union(*(need.cards for need in self.needs))
        if missing := sorted(named - self.deck.keys()):
            raise ValueError(f"{missing[0]!r} is not in the deck.")
        if min(self.drawn, self.prizes) < 0 or self.drawn + self.prizes > self.size:
            raise ValueError(f"The cards drawn and the prizes must fit in {self.size} cards.")
        if self.keep and not 1 <= self.opening <= self.drawn:
            raise ValueError("The opening hand must be from 1 card to all the cards drawn.")
        if not self.ways:
            raise RuleError(
                "given", "Every need is a condition, so nothing is left to ask. Add another need."
            )
        if self.rule:
            self.rule.check()

    @cached_property
    def size(self) -> int:
        return sum(self.deck.values())

    def copies(self, cards: Collection[str]) -> int:
        return sum(self.deck[card] for card in set(cards))

    @cached_property
    def piles(self) -> list[Pile]:
        """The deck sorted by the jobs that its cards do. The rest, which do none, come first."""
        return sort_into_piles(self.deck, self.needs, frozenset(self.keep))

    @property
    def named_piles(self) -> list[Pile]:
        """The piles of the cards that a need or the rule names: all but the rest."""
        return self.piles[1:]

    @property
    def ways(self) -> list[list[int]]:
        """The positions of the needs in each way."""
        asked = {at: need.way for at, need in enumerate(self.needs) if not need.given}
        return [[at for at in asked if asked[at] == way] for way in sorted({*asked.values()})]

    @property
    def given(self) -> list[int]:
        """The positions of the needs that are conditions."""
        return [at for at, need in enumerate(self.needs) if need.given]

    @cached_property
    def rule(self) -> Rule | None:
        """The mulligan rule, if there are keep cards."""
        if not self.keep:
            return None
        mulligan, limit = Mulligan(self.mulligan), self.mulligans
        if limit is None and mulligan is not Mulligan.REDRAW:
            limit = self.free + USUAL_LONDON_MULLIGANS if mulligan is Mulligan.LONDON else 1
        most = self.opening if self.keep_max is None else self.keep_max
        opening = Draw(self.size, self.copies(self.keep), self.opening)
        keeps = range(self.keep_min, most + 1)
        if mulligan is Mulligan.GUARANTEE:
            keeps = range(1, self.opening + 1)
        return Rule(mulligan, opening, keeps, limit, self.free)

    @property
    def keeps_for_one(self) -> bool:
        """Whether the rule is the usual one: keep any hand that has a keep card."""
        return (self.keep_min, self.keep_max) == (1, None)

    def works(self, hand: Sequence[str]) -> bool:
        return any(all(self.needs[at].holds(hand) for at in way) for way in self.ways)

    @cached_property
    def chance(self) -> Chance:
        """The chance that the cards played with work, given the conditions."""
        if not (chance := self._games.chances(self.drawn)[0]):
            raise RuleError("given", "No hand meets this condition. Ask for less, or draw more.")
        return chance

    @property
    def condition(self) -> Chance:
        """The chance that the given needs hold."""
        return self._games.chances(self.drawn)[1]

    @property
    def any_hand(self) -> Chance | None:
        """The chance with no mulligans. None only if the conditions then never hold."""
        return self._games.any_hand(self.drawn)

    @property
    def kept(self) -> Chance | None:
        """The chance that the first hand is kept, if there is a rule about it."""
        return self.rule.kept if self.rule else None

    @cached_property
    def starts(self) -> list[StartChance]:
        """The chance by mulligans taken, or cards swapped. None are listed if there is no limit."""
        return self._games.by_start(self.drawn)

    @property
    def mean_hand(self) -> Fraction:
        """The mean size of the hand that is kept."""
        put_back = (each.start.share * each.start.put_back for each in self.starts)
        return self.opening - sum(put_back, Fraction(0))

    @cached_property
    def turns(self) -> dict[int, Chance]:
        """The chance by number of cards drawn, from the opening hand to a little past `drawn`.

        If that would be too much work, it has only `drawn`.
        """
        with suppress(TooMuchWorkError):
            if not self._puts_back or self.can_recount(2):
                games = self._games
                if self._puts_back:
                    games = self._count(self.piles, self.rule, self._turns, self.work_limit)
                return {n: chance for n in self._turns if (chance := games.chances(n)[0])}
        return {self.drawn: self.chance}

    @cached_property
    def separate(self) -> list[Chance] | None:
        """Each need's chance on its own, given the conditions. None if too much work."""
        if len(self.needs) == 1:
            return [self.chance]
        share = self.work_limit // (8 * len(self.needs))
        given = [need for need in self.needs if need.given]

        def alone(need: Need) -> Chance:
            return replace(self, needs=[need, *given], work_limit=share).chance

        try:
            return [Chance(1, 1) if need.given else alone(need) for need in self.needs]
        except TooMuchWorkError:
            return None

    @property
    def multiplied(self) -> Fraction | None:
        """The tempting wrong answer: the product of the needs' separate chances."""
        if self.separate is None:
            return None
        return prod((chance.fraction for chance in self.separate), start=Fraction(1))

    @property
    def if_independent(self) -> Fraction | None:
        """The answer if no need affected another. With one way, this is `multiplied`."""
        if (separate := self.separate) is None:
            return None
        misses = (1 - prod(separate[at].fraction for at in way) for way in self.ways)
        return Fraction(1 - prod(misses))

    @cached_property
    def prized(self) -> list[Chance]:
        """The chance that exactly 0, 1, 2… of the first need's cards are prizes, in any game."""
        if self.rule:
            return prized(self.piles, self.opening, self.rule.keeps_seen(), self.prizes)
        return prized(self.piles, 0, {0: Fraction(1)}, self.prizes)

    @property
    def all_prized(self) -> Chance:
        """The chance that every one of the first need's cards is a prize."""
        fits = self.copies(self.needs[0].cards) <= self.prizes
        return self.prized[-1] if fits else Chance(0, self.prized[0].total)

    @cached_property
    def changes(self) -> list[Change] | None:
        """One card fewer and one more in each pile but the rest. None if too much work."""
        rest, *piles = self.piles
        if self.starts or self.given:
            if not self.has_changes:
                return None
            return [Change(p, self.traded(p, rest, -1), self.traded(p, rest, 1)) for p in piles]
        (deals,) = self._games.deals
        if (fewer := deals.swapped(-1)) is None:
            return None
        swapped = {-1: fewer, 1: (rest.size and deals.swapped(1)) or {}}

        def chance(pile: Pile, step: int) -> Chance | None:
            total = swapped[step] and self._deals(step * pile.keeps)
            return Chance(swapped[step][pile], total) if total else None

        return [Change(pile, chance(pile, -1), chance(pile, 1)) for pile in piles]

    @property
    def has_changes(self) -> bool:
        """Whether `changes` has any, told without counting other decks."""
        if self.starts or self.given:
            return self.can_recount(2 * len(self.named_piles))
        return self.changes is not None

    @property
    def work_share(self) -> float:
        """The steps of all its counts so far, as a share of the limit on one."""
        return sum(work.steps for work in self._works) / self.work_limit

    def can_recount(self, decks: int) -> bool:
        """Say whether so many other decks like this one can be counted within the work limit."""
        return decks * self._games.work.steps <= self.work_limit

    def traded(self, pile: Pile, other: Pile, cards: int) -> Chance | None:
        """Give the chance if a pile takes some cards' places from another, or gives them up.

        None if there are too few cards, or no hand could then be kept or meet the condition.
        """
        sizes = {pile: pile.size + cards, other: other.size - cards}
        piles = [replace(each, size=sizes.get(each, each.size)) for each in self.piles]
        if min(sizes.values()) < 0:
            return None
        keeps = sum(each.size for each in piles if each.keeps)
        rule = self.rule and replace(self.rule, opening=replace(self.rule.opening, targets=keeps))
        if rule and not rule.can_start:
            return None
        games = self._count(piles, rule, range(self.drawn, self.drawn + 1), 4 * self.work_limit)
        return games.chances(self.drawn)[0]

    def kinds(self, most: int) -> list[HandKind]:
        """List up to `most` kinds of hand that work, commonest first.

        There are none if that is too much work, or if some hands are likelier than others.
        """
        return [] if self.starts else self._games.deals[0].kinds(most)

    def deal(self, shuffler: Shuffler) -> SampleHand:
        """Play out one game."""
        return play_out(
            self.deck, self.piles, self.rule, self._games, self.drawn, self.prizes, shuffler
        )

    @property
    def _puts_back(self) -> bool:
        return bool(self.rule and self.rule.put_back(self.rule.limit or 0))

    @property
    def _turns(self) -> range:
        first = max(min(self.opening, self.drawn), self.drawn - TURNS)
        return range(first, min(max(first + TURNS, self.drawn + 2), self.size - self.prizes) + 1)

    @cached_property
    def _games(self) -> Games:
        """The count. Other turns come with it free, unless cards are put back."""
        turns = range(self.drawn, self.drawn + 1) if self._puts_back else self._turns
        return self._count(self.piles, self.rule, turns, self.work_limit)

    def _count(self, piles: Sequence[Pile], rule: Rule | None, turns: range, limit: int) -> Games:
        goals = [Goal(self.needs, self.ways, self.given)]
        if self.given:
            goals.append(Goal(self.needs, [self.given]))
        self._works.append(work := Work(limit))
        return Games(piles, goals, rule, work, drawn=self.drawn, turns=turns)

    @cached_property
    def _works(self) -> list[Work]:
        return []

    def _deals(self, more_keeps: int) -> int:
        """Count the kept deals, for a deck with so many more keep cards."""
        if not (rule := self.rule):
            return choose(self.size, self.drawn)
        opening = replace(rule.opening, targets=rule.opening.targets + more_keeps)
        later = choose(self.size - self.opening, self.drawn - self.opening)
        return replace(rule, opening=opening).kept.ways * later
