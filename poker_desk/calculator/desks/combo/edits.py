"""Turn what was done on the page into the desk's documented fields.

Each edit is a value in the form, so the answer and the redrawn fields always agree about it.

A question stays with the deck that it was asked of. The page sends `known_cards`, a mark for each
name among which the ticks were made. A list that has mostly those names is the same deck, edited.
Any other starts with no question, and the last one waits in `earlier`, in case that is undone.
"""

from contextlib import suppress
from zlib import crc32

from django.http import QueryDict

from poker_desk.calculator.desks.combo.examples import STARTER
from poker_desk.calculator.desks.combo.fields import NEED_PARTS, NEEDS, TICKED
from poker_desk.calculator.desks.combo.presets import PRESETS
from poker_desk.calculator.inputs.deck_lists.deck_list import DeckList, ListError
from poker_desk.calculator.inputs.deck_lists.reader import read_list
from poker_desk.calculator.inputs.deck_lists.text import name_key

OVERRULING = ("include", "exclude", "included", "last_block")
QUESTION = (
    *(f"{part}{n}" for n in NEEDS for part in NEED_PARTS),
    *OVERRULING,
    *("keep", "linked_rules", "known_cards"),
)


def is_from_page(data: QueryDict) -> bool:
    return "known_cards" in data


def apply_edits(data: QueryDict) -> None:
    """Number the ways, and drop a removed need and any number that is hidden by a choice."""
    _number_ways(data)
    for n in NEEDS if is_from_page(data) else ():
        if str(n) in data.getlist("remove"):
            clear_need(data, n)
        if data.get(f"bound{n}", "between") != "between":
            data[f"max{n}"] = ""
        if data.get(f"bound{n}") == "none":
            data[f"min{n}"] = "1"


def clear_need(data: QueryDict, n: int) -> None:
    for part in ("need", "bound", "max", "given"):
        data.pop(f"{part}{n}", None)
    data[f"min{n}"] = data[f"way{n}"] = "1"


def _number_ways(data: QueryDict) -> None:
    """Give each "or" the next way, and make each "and" like the need above it."""
    way, given = 1, False
    for n in NEEDS:
        if (joint := data.get(f"way{n}")) in ("and", "or", "given"):
            way = way + 1 if joint == "or" else way
            given = joint == "given" or (given and joint == "and")
            data[f"way{n}"], data[f"given{n}"] = str(way), "1" if given else ""


def card_marks(deck: DeckList) -> str:
    """Give a short mark for each name in a list, by which the list can be known again."""
    names = {*map(name_key, deck.cards), *deck.elsewhere}
    return " ".join(sorted(f"{crc32(name.encode()):x}" for name in names))


SAMPLE = card_marks(read_list(STARTER))


def drop_sample(data: QueryDict) -> None:
    """Take out the sample list, if a whole deck was pasted beside it. A script prevents that."""
    text = data.get("list", "").replace("\r\n", "\n")
    if data.get("known_cards") == SAMPLE and STARTER in text:
        rest = text.replace(STARTER, "", 1).strip()
        with suppress(ListError):
            if "\n" in rest and read_list(rest).size >= 30:
                data["list"] = rest


def follow_deck(data: QueryDict, deck: DeckList) -> bool:
    """Give the question to the list that is now in the form. Say whether it starts afresh."""
    known, marks = data.get("known_cards", ""), card_marks(deck)
    # A cut changes nothing that is known, so that the rest can come back.
    if not known or {*marks.split()} <= {*known.split()}:
        return False
    if _is_same_deck(known, marks):
        data["known_cards"] = marks
        return False
    earlier = QueryDict(data.get("earlier", ""))
    if any(data.getlist(name) for name in TICKED):
        last = QueryDict(mutable=True)
        for name in data.keys() & QUESTION:
            last.setlist(name, data.getlist(name))
        data["earlier"] = last.urlencode()
    _start_afresh(data, deck)
    is_back = _is_same_deck(earlier.get("known_cards", ""), marks)
    if is_back:
        for name in earlier.keys() & QUESTION:
            data.setlist(name, earlier.getlist(name))
    data["known_cards"] = marks
    return not is_back


def _is_same_deck(before: str, now: str) -> bool:
    """Decks of one game share many cards, so a change to a fifth of the names makes another."""
    old, new = set(before.split()), set(now.split())
    replaced = len(new - old) >= max(2, len(new) / 5) and len(old - new) >= len(old) / 5
    return bool(old & new) and not replaced


def _start_afresh(data: QueryDict, deck: DeckList) -> None:
    """Clear what belonged to the last deck. The rules that the player typed stay."""
    for n in NEEDS:
        clear_need(data, n)
    for name in ("keep", "linked_rules", *OVERRULING):
        data.pop(name, None)
    # Such as "Pokémon: first turn" beside a Pokémon list, when a Magic list takes its place.
    chosen = PRESETS.get(data.get("preset", ""))
    last_game = data.get("known_game")
    if chosen and last_game and chosen.game == last_game and deck.game not in ("", last_game):
        data["preset"] = ""
