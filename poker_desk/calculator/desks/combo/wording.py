"""The combo desk's value, and its words. Each must read well for any list and any needs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from string import ascii_uppercase

from propcache import cached_property

from poker_desk.calculator.inputs.deck_lists.deck_list import DeckList
from poker_desk.calculator.receipts.formats import count, listed, plural
from poker_desk.maths import Chance, Combo, Need
from poker_desk.maths.combos.mulligans import Mulligan
from poker_desk.maths.combos.needs import Pile
from poker_desk.reading.english import ordinal

MOST_NAMES = 4
MOST_IN_SETTING = 6
BOUNDS = ("at least", "at most", "exactly", "between", "none")
# Six needs and a keep rule make at most 127 piles.
LETTERS = [first + last for first in ("", *"ABCD") for last in ascii_uppercase]


def bound(least: int, most: int | None) -> str:
    """Which of BOUNDS says a span best."""
    if most is None:
        return "at least"
    if not least:
        return "at most" if most else "none"
    return "exactly" if least == most else "between"


def how_many(least: int, most: int | None) -> str:
    """Say a span of counts.

    >>> [how_many(*span) for span in [(1, None), (0, 0), (0, 2), (2, 2), (2, 4)]]
    ['at least 1', 'no', 'at most 2', 'exactly 2', '2 to 4']
    """
    if (kind := bound(least, most)) == "between":
        return f"{count(least)} to {count(most)}"
    return "no" if kind == "none" else f"{kind} {count(most or least)}"


def card_name(card: str, labels: Mapping[str, str]) -> str:
    """Give the name typed for a card. A bare number is marked, since a count often precedes it."""
    return labels.get(card) or (f"#{card}" if card.isdecimal() else card)


def few(names: list[str], joint: str, most: int = MOST_NAMES) -> str:
    """List some names, counting those past the first few.

    >>> few(list("ABCDEFG"), "or")
    'A, B, C or any of 4 others'
    """
    if len(names) > most:
        others = f"{count(len(names) - most + 1)} others"
        names = [*names[: most - 1], f"any of {others}" if joint == "or" else others]
    return listed(names, joint)


@dataclass(frozen=True)
class Wording:
    """Phrases for a combination. `labels` are the names typed for numbered cards."""

    combo: Combo
    labels: Mapping[str, str]

    def name(self, card: str) -> str:
        return card_name(card, self.labels)

    def names(self, cards: Collection[str]) -> list[str]:
        return [self.name(card) for card in self.combo.deck if card in cards]

    def any_of(self, cards: Collection[str]) -> str:
        return few(self.names(cards), "or")

    def need(self, need: Need) -> str:
        amount = how_many(need.least, need.most)
        if len(need.cards) == 1 or need.most == 0:
            return f"{amount} {self.any_of(need.cards)}"
        if len(need.cards) > MOST_NAMES:
            names = few(self.names(need.cards), "and", most=3)
            return f"{amount} of {count(self.combo.copies(need.cards))} cards ({names})"
        one = (need.least if need.most is None else need.most) == 1
        return f"{amount} {'card that is' if one else 'cards that are'} {self.any_of(need.cards)}"

    def which(self, needs: Collection[int]) -> str:
        """Name some needs by their places in the question: "first and third needs"."""
        places = [ordinal(n) for n, at in enumerate(chain(*self.combo.ways), 1) if at in needs]
        named = [f"{listed(places)} need{'s' if len(places) > 1 else ''}"] if places else []
        given = [n for n, at in enumerate(self.combo.given, 1) if at in needs]
        if len(self.combo.given) > 1:
            return listed([*named, *(f"{ordinal(n)} condition" for n in given)])
        return listed([*named, "condition"] if given else named)

    def ways(self, ways: Sequence[Sequence[int]]) -> str:
        """Say some needs, joined by "and" within a way and by "or else" between ways."""
        needs = self.combo.needs
        grouped = any(len(needs[at].cards) > 1 for at in chain(*ways))
        said = [
            (", and " if grouped else " and ").join(self.need(needs[at]) for at in way)
            for way in ways
        ]
        return ("; or else " if grouped else ", or else ").join(said)

    @property
    def question(self) -> str:
        wanted = self.ways(self.combo.ways)
        if self.combo.given:
            known = self.ways([self.combo.given])
            return f"Given that you hold {known}, what is the chance that you hold {wanted}?"
        return f"What is the chance that you hold {wanted}?"

    @property
    def setting(self) -> str:
        combo = self.combo
        held = [f"{count(combo.deck[card])} {self.name(card)}" for card in self._ticked]
        if len(held) > MOST_IN_SETTING:
            held = [f"{count(combo.copies(self._ticked))} ticked cards"]
        deck = f"A deck of {plural(combo.size, 'card')} includes {listed(held)}."
        prizes = f"{plural(combo.prizes, 'prize is', 'prizes are')} set aside"
        if not combo.keep:
            aside = f", and {prizes}" if combo.prizes else ""
            return f"{deck} You draw {plural(combo.drawn, 'card')}{aside}."
        then = [prizes] if combo.prizes else []
        if combo.drawn > combo.opening:
            then.append(f"you draw {count(combo.drawn - combo.opening)} more")
        return f"{deck} {self.policy}{f' Then {listed(then)}.' if then else ''}"

    @property
    def piles_in_full(self) -> str:
        """A sentence with the counts that the setting or the question shortens away, if any."""
        combo = self.combo
        groups = [combo.keep, *(need.cards for need in combo.needs)]
        if len(self._ticked) <= MOST_IN_SETTING and max(map(len, groups)) <= MOST_NAMES:
            return ""
        piles = [f"{count(pile.size)} for {self.jobs(pile)}" for pile in combo.named_piles]
        return f"The ticked cards count like this: {'; '.join(piles)}. "

    @cached_property
    def _ticked(self) -> list[str]:
        cards = {card for pile in self.combo.named_piles for card in pile.cards}
        return [card for card in self.combo.deck if card in cards]

    def jobs(self, pile: Pile) -> str:
        """Say what a pile's cards count for."""
        jobs = [f"the {self.which(pile.needs)}"] if pile.needs else []
        return " and for ".join([*jobs, "keeping a hand"] if pile.keeps else jobs)

    @property
    def keeps(self) -> str:
        """What an opening hand must hold to be kept."""
        combo = self.combo
        if combo.keeps_for_one:
            return self.any_of(combo.keep)
        return self.need(Need(combo.keep, combo.keep_min, combo.keep_max))

    @property
    def policy(self) -> str:
        """The mulligan rule, in sentences."""
        rule = self.combo.rule
        assert rule
        draw = f"You draw {plural(rule.opening.cards, 'card')}"
        if rule.limit is None:
            return f"{draw}, starting again until you have {self.keeps}."
        if not rule.limit:
            return f"{draw}, and take no mulligan."
        if rule.mulligan is Mulligan.SWAP:
            return (
                f"{draw}, and once swap every card that is not {self.any_of(self.combo.keep)} for"
                " a new one. The cards swapped out are then shuffled back."
            )
        if rule.mulligan is Mulligan.GUARANTEE:
            return (
                f"{draw}. If you have no {self.any_of(self.combo.keep)}, one of your cards is"
                " traded at random for one of those, and is shuffled back."
            )
        policy = (
            f"{draw}, and take a mulligan (a whole new hand) unless you have {self.keeps}. After"
            f" {plural(rule.limit, 'mulligan')} you keep any hand."
        )
        if not rule.put_back(rule.limit):
            return policy
        paid = "each mulligan"
        if rule.free:
            paid = f"each mulligan after the first{f' {rule.free}' if rule.free > 1 else ''}"
        return (
            f"{policy} For {paid}, you put 1 card on the bottom, choosing the cards that leave the"
            " best chance."
        )

    @cached_property
    def letters(self) -> dict[Pile, str]:
        """A letter for each pile of several cards, but the rest."""
        mixed = [pile for pile in self.combo.named_piles if len(pile.cards) > 1]
        return dict(zip(mixed, LETTERS, strict=False))

    def pile(self, pile: Pile) -> str:
        if pile.is_rest:
            return "the rest"
        return f"pile {self.letters[pile]}" if pile in self.letters else self.name(pile.cards[0])

    def hand(self, taken: tuple[int, ...]) -> str:
        """Say a kind of hand, as so many from each pile."""
        others, *counts = taken
        parts = [
            f"{count(n)} {'from ' if len(pile.cards) > 1 else ''}{self.pile(pile)}"
            for pile, n in zip(self.combo.named_piles, counts, strict=True)
            if n
        ]
        if others:
            parts.append(f"{count(others)} of the rest")
        return listed(parts) if parts else "the empty hand"

    @property
    def counts_deals(self) -> bool:
        """Whether later cards follow a kept hand, so that it matters which cards came first."""
        return bool(self.combo.keep) and self.combo.drawn > self.combo.opening

    @property
    def unit(self) -> str:
        """The noun for what is counted."""
        return "deal" if self.counts_deals else "hand"


@dataclass(frozen=True)
class Combination:
    """A deck list, and what is asked of it."""

    deck: DeckList
    combo: Combo | None  # None until a need has a card.
    numbers: tuple[int, ...]  # The needs' numbers on the form.
    labels: Mapping[str, str]  # The names typed for numbered cards.
    kept: Chance | None  # That the first hand is kept, if cards are ticked for that.

    @cached_property
    def words(self) -> Wording | None:
        return Wording(self.combo, self.labels) if self.combo else None
