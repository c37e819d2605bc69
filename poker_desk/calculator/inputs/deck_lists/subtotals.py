"""Tell a heading or a sum that starts with a number, such as "24 LANDS", from a line of cards."""

from collections.abc import Iterator, Sequence

from poker_desk.calculator.inputs.deck_lists.deck_list import USUAL_SIZES
from poker_desk.calculator.inputs.deck_lists.headings import (
    Heading,
    is_word_for_cards,
    read_heading,
)
from poker_desk.calculator.inputs.deck_lists.lines import ListLine

TOTAL = Heading("total")
REACH = 300  # Lines that one number can stand for, which bounds the work.


class Subtotals:
    """The lines whose name is a word for a kind of card, and what the lines beside them add to."""

    def __init__(self, lines: Sequence[ListLine]) -> None:
        self.lines = lines
        self.counts = [line.cards.count if line.cards else 0 for line in lines]
        shouting = all(line.text.isupper() for line in lines if line.cards)
        words = (_word(line, shouting=shouting) for line in lines)
        self.words = {at: word for at, word in enumerate(words) if word}
        self.in_deck: list[int] = []  # The other lines of cards, unless a heading sets them aside.
        outside = False
        for at, line in enumerate(lines):
            if heading := self.words.get(at) or line.heading:
                outside = outside if heading.role == "total" else heading.is_outside
            elif line.cards and not outside:
                self.in_deck.append(at)

    def mark(self) -> None:
        """Make each such line a heading or a sum, if the lines beside it add up to it."""
        words, counts = self.words, self.counts
        deck = sum(counts[at] for at in self.in_deck)
        totals = (deck, sum(count for at, count in enumerate(counts) if at not in words))
        above = {at for at in words if counts[at] in self._sums(at, step=1)}
        below = {at for at in words if counts[at] in self._sums(at, step=-1)}
        types = [at for at in above | below if words[at].role == "type"]
        if self._by_chance(types, deck):
            above, below = above - {*types}, below - {*types}
        for at, word in words.items():
            line = self.lines[at]
            assert line.cards
            if word is TOTAL and counts[at] in totals:
                line.cards, line.heading = None, Heading("total", number=counts[at])
            elif word is not TOTAL and at in above:
                line.text = f"{line.cards.name} {counts[at]}"
                line.cards, line.heading = None, word
            elif at in above or at in below:
                line.cards, line.skipped = None, "It is the sum of the lines beside it."

    def _sums(self, start: int, step: int) -> Iterator[int]:
        """Add up the cards away from a line, and give the sum wherever its part could end."""
        total, spans_types = 0, self.words[start].role != "type"
        end = min(start + REACH, len(self.lines)) if step > 0 else max(start - REACH, -1)
        for at in range(start + step, end, step):
            line = self.lines[at]
            heading = self.words.get(at) or line.heading
            if heading or not line.cards or self.lines[max(at, at - step)].gap:
                yield total
            if heading and not (spans_types and heading.role in ("type", "total")):
                return
            total += 0 if heading else self.counts[at]
        yield total

    def _by_chance(self, types: Sequence[int], deck: int) -> bool:
        """Say whether lines that add up are cards all the same, as in "30 Lands", "30 Other"."""
        as_cards = deck + sum(self.counts[at] for at, w in self.words.items() if w.role == "type")
        as_headings = as_cards - sum(self.counts[at] for at in types)
        if as_headings in USUAL_SIZES[""]:
            return as_cards in USUAL_SIZES[""] and len(types) == 1
        if as_cards in USUAL_SIZES[""]:
            return True
        plural = all(self.lines[at].text.lower().endswith("s") for at in types)
        return len(types) == 1 and not (plural and len(self.in_deck) > 1)


def _word(line: ListLine, *, shouting: bool) -> Heading | None:
    """Give the heading that a line's name would be, if it is a word for a kind of card."""
    if not (line.cards and line.cards.count) or line.prefix:
        return None
    name = line.cards.name
    if is_word_for_cards(name):
        return TOTAL
    if heading := read_heading(name):
        # "1 Leader" above "1 Ember Fox" is two cards.
        return heading if heading.role in ("deck", "type", "aside") else None
    capitals = name.isupper() and name.replace(" ", "").isalpha() and len(name) > 3
    return Heading("type") if capitals and not shouting and line.cards.count > 4 else None
