"""Go down a text list, following its headings, and give each line of cards its place."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from poker_desk.calculator.inputs.deck_lists.counts import Counted
from poker_desk.calculator.inputs.deck_lists.deck_list import (
    DECK,
    CardEntry,
    Game,
    Place,
    Remark,
    Scan,
    shorten,
)
from poker_desk.calculator.inputs.deck_lists.headings import (
    LONGEST_HEADING,
    Heading,
    read_heading,
    title_of,
)
from poker_desk.calculator.inputs.deck_lists.lines import LineReader, ListLine
from poker_desk.calculator.inputs.deck_lists.names import (
    Name,
    category_place,
    is_lorcana,
    read_names,
)
from poker_desk.calculator.inputs.deck_lists.subtotals import Subtotals


def scan_text(texts: Sequence[str]) -> Scan:
    reader = LineReader(texts)
    lines = reader.read()
    if not reader.columns:
        Subtotals(lines).mark()
    written = [" ".join(line.cards.name.split()) for line in lines if line.cards]
    games = [line.heading.game for line in lines if line.heading]
    names = read_names(written, pokemon=Game.POKEMON in games)
    sections = dict.fromkeys(line.cards.section for line in lines if line.cards)
    games += [found.game for found in map(read_heading, sections) if found]
    games += [Game.LORCANA] if is_lorcana(names) else []
    games += [Game.MAGIC for line in lines if line.prefix] + [name.game for name in names]
    game = Game.YUGIOH if reader.ydk else next(filter(None, games), "")
    counts = [line.cards.count for line in lines if line.cards]
    # Pocket has the headings of Pokémon, but sets of its own, and 20 cards with at most 2 alike.
    if Game.POCKET in games or (game == Game.POKEMON and sum(counts) == 20 and max(counts) <= 2):
        game = Game.POCKET
    placer = SectionReader(lines, Scan(game=game))
    named = iter(names)
    for line in lines:
        if line.cards:
            placer.add(line, line.cards, next(named))
        elif line.heading:
            placer.follow(line, line.heading)
        else:
            placer.pass_words(line)
    return placer.finish()


class SectionReader:
    """Takes a list's lines in order, and remembers which section they are in."""

    def __init__(self, lines: Sequence[ListLine], scan: Scan) -> None:
        self.scan = scan
        self.unknown = _unknown_headings(lines)
        self.opening = next((line.number for line in lines if _opens_deck(line.heading)), 0)
        # Where every card has a blank line above it, only a wider gap ends a block.
        gaps = [line.gap for above, line in pairwise(lines) if above.cards and line.cards]
        self.spacing = min(gaps) if len(gaps) > 5 else 0
        self.place: Place | None = None  # None until a heading or a card starts one.
        self.role = self.group = ""
        self.filled = self.aside_has_types = self.has_deck = False
        self.blocks = 0

    def follow(self, line: ListLine, heading: Heading) -> None:
        title, why = title_of(line.text), "It is a heading."
        may_have_types = self.aside_has_types or not self.filled
        if heading.role == "total":
            self.scan.stated_total, why = heading.number, "A total is only used as a check."
        elif heading.role == "about":
            self.place = None
        # "Sideboard" straight above "Creatures" has types of its own; otherwise it has ended.
        elif heading.role == "type" and self.role == "aside" and may_have_types:
            self.group, self.aside_has_types = title, True
        else:
            place = Place(title, not heading.is_outside, sure=heading.role != "either")
            self._start(place, heading.role, title if heading.role in ("type", "either") else "")
        self._note_heading(line, why)

    def _note_heading(self, line: ListLine, why: str) -> None:
        self.scan.remarks.append(Remark((line.number,), "heading", shorten(line.text), why))

    def pass_words(self, line: ListLine) -> None:
        if line.number in self.unknown:
            title = title_of(line.text)
            # Such as a note in the sideboard, or an "Egg Deck" that follows the deck itself.
            another = self.role == "aside" or title.lower().endswith((" deck", " zone", "board"))
            in_deck = not (another and self.has_deck)
            role = "aside" if self.role == "aside" and not in_deck else ""
            self._start(
                Place(title, in_deck and line.number > self.opening, sure=False), role, title
            )
            self._note_heading(line, "It may be a heading.")
        elif line.skipped or line.is_comment:
            self.scan.skip(line.number, line.text, line.skipped or "It is a comment.")
        else:
            self.scan.skip(line.number, line.text, "It has no count.", doubtful=True)

    def add(self, line: ListLine, cards: Counted, name: Name) -> None:
        # A sideboard runs on past a blank line, unless the deck has yet to come.
        runs_on = self.role in ("aside", "either") and (self.has_deck or self.opening)
        if not self.place or (self.filled and line.gap > self.spacing and not runs_on):
            self.blocks += 1
            block = Place(f"Block {self.blocks}", line.number > self.opening, False, False)
            self._start(block, "", self.group if self.role == "type" else "")
        assert self.place
        self.filled = True
        groups = tuple(filter(None, (self.group, cards.category, *name.groups)))
        place = _own_place(line, cards, name) or self.place
        self.has_deck |= place.in_deck
        self.scan.entries.append(
            CardEntry(line.number, cards.count, name.name, place, cards.name, groups)
        )

    def _start(self, place: Place, role: str, group: str) -> None:
        self.place, self.role, self.group = place, role, group
        self.filled = self.aside_has_types = False

    def finish(self) -> Scan:
        """Call a block the deck, if nothing else in the list could be."""
        entries = self.scan.entries
        places = {entry.place for entry in entries if entry.place.in_deck or not entry.place.sure}
        if len(places) == 1 and (block := places.pop()).in_deck and not block.has_heading:
            self.scan.entries = [replace(e, place=DECK) if e.place == block else e for e in entries]
        return self.scan


def _opens_deck(heading: Heading | None) -> bool:
    """Say whether cards above this heading are unlikely to be in the deck."""
    return bool(heading and (heading.role in ("deck", "about") or heading.game == Game.POKEMON))


def _unknown_headings(lines: Sequence[ListLine]) -> set[int]:
    """Find the lines of words that stand straight above cards, apart from a title."""
    found = set()
    for above, line, below in zip([None, *lines], lines, lines[1:], strict=False):
        is_words = not (line.cards or line.heading or line.skipped)
        under = above and above.heading
        is_note = under and (line.is_comment or under.is_outside)
        # "// 4 Ember Fox" is a card that has been taken out.
        is_short = len(line.text) <= LONGEST_HEADING and line.text.lstrip("#/*=-[ ")[:1].isalpha()
        if is_words and below.cards and is_short and not is_note:
            found.add(line.number)
    first_card = next((line.number for line in lines if line.cards), 0)
    return set() if len(found) == 1 and min(found) < first_card else found


def _own_place(line: ListLine, cards: Counted, name: Name) -> Place | None:
    """Give the place that a line names for itself, which overrules its heading."""
    if line.prefix:
        return Place(line.prefix, in_deck=False)
    if cards.section:
        heading = read_heading(cards.section)
        outside = bool(heading and heading.is_outside)
        if outside or not cards.category:
            return Place(title_of(cards.section), not outside, sure=bool(heading))
    if cards.category:
        return category_place(cards.category)
    return name.place
