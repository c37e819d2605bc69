"""Part a card's name from the printing, finish and categories that tools write around it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from poker_desk.calculator.inputs.deck_lists.deck_list import Game, Place
from poker_desk.calculator.inputs.deck_lists.headings import read_heading, title_of
from poker_desk.calculator.inputs.deck_lists.text import name_key

_LINK = re.compile(r"\[\[([^\[\]]+)\]\]|\[([^\[\]]+)\]\(https?://[^\s()]*\)")
# Each of these is matched with a space before the name, so that it can also be all of a line.
_SET_FIRST = re.compile(r"^ \[(?:\w{0,6}|\w{2,10}[#:][^\]\s]*)\](?= \S)|^ \[\w{2,10}[#:]\S*\]$")
_COLOUR_TAG = re.compile(r" \^[^^]*\^")
_HASH_TAGS = re.compile(r"(?<=\S) #(?: (?=!)|(?=[^\d\s]| \D))")
_COMMANDER = re.compile(r" (?:\*cmdr\*|\(commander\))(?!\S)", re.IGNORECASE)
_CATEGORIES = re.compile(r"(?<=\S) \[([^\[\]]*)\]$")
_FINISH = re.compile(
    r" (?:\*[a-z-]{1,8}\*|\((?:f|foil|etched)\)|\[(?:foil|etched|nonfoil)\])(?!\S)"
    r"|[ •●]+$|(?<=\w\w\w)\*$|(?<=\S) \*$",
    re.IGNORECASE,
)
_MAGIC_PRINTING = re.compile(
    r"""(?: \ \(\w{2,6}\)\ (?:\w{1,5}-)?[a-z]{0,3}\d+\S{0,3}  # Arena: Fox (ABC) 12
          | \ \(\w{2,6}:\w{1,6}\)                             # TappedOut: Fox (ABC:12)
          | \ \[\w{2,6}[:\#]\S{1,8}\] | \ \[\w{2,6}\]\ \d+\w?  # Fox [ABC:12], Fox [ABC] 12
          | \+?\|\w{2,10}(?:\|[^|]*){0,3}                     # Forge: Fox+|ABC|1
          | (?<=\S)\ <[^<>]*>(?:\ \[\w{2,6}\])?               # MTGGoldfish: Fox <showcase> [ABC]
        )$""",
    re.IGNORECASE | re.VERBOSE,
)
_SET = re.compile(r" \((\w{2,5})\)$| \[([A-Z\d]{2,5})\]$")
_NUMBER = r" [a-z]{0,4}\d{1,4}[a-z]?(?: ph)?$"
_POKEMON_PRINTING = re.compile(
    rf" (?=\d*[a-z])(p-[a-z]|[a-z\d]{{2,8}}(?:-[a-z\d]{{1,4}})?){_NUMBER}", re.IGNORECASE
)
_POKEMON_ID = re.compile(
    r" ([a-z]{2,6}\d{0,3}(?:pt\d|[a-z]{1,2})?-[a-z]{0,4}\d{1,3}[a-z]?)$", re.IGNORECASE
)
# Pokémon TCG Pocket's, such as "A1a 12", "(A2) 7" or "P-A-005".
_POCKET_PRINTING = re.compile(
    r" \(?(?:[A-C]\d[a-z]?|P-?[A-C]|PROMO-[A-C])\)?[ -]#?\d{1,3}$", re.IGNORECASE
)
_SUBTITLE = re.compile(r"\S - ([A-Z\"].*)")
# Where a name may end and something that the reader does not know begins.
_TAIL = re.compile(r" (?:[(\[{<|*#$€£]|\S+ \d+\S?$)")
_ENERGY_NUMBER = re.compile(r"(?<= energy)(?: energy)? \d{1,3}$", re.IGNORECASE)

CodeTest = Callable[[str, str], bool]  # Whether a code, in its line, is a set's.


@dataclass(frozen=True)
class Name:
    name: str
    game: str = ""
    groups: tuple[str, ...] = ()
    place: Place | None = None  # If the line gives one.


def read_names(written: Sequence[str], *, pokemon: bool) -> list[Name]:
    """Read each line's name. `pokemon` says whether the list has that game's headings."""
    if 2 * sum(bool(_POCKET_PRINTING.search(text)) for text in written) > len(written):
        return [Name(_POCKET_PRINTING.sub("", text), Game.POCKET) for text in written]
    is_set = _set_codes(written, pokemon=pokemon)
    return [_read_name(text, is_set, pokemon=pokemon) for text in written]


def is_lorcana(names: Sequence[Name]) -> bool:
    """Say whether most names have a subtitle of their own, as "Ember Fox - Night Thief" has."""
    subtitles = {found[1] for name in names if (found := _SUBTITLE.search(name.name))}
    return len(subtitles) > max(4, len(names) / 2)


def stem(name: str) -> str:
    """Give a name without what could be a printing of an unknown kind.

    >>> stem("Ember Fox (First Edition)"), stem("Ember Fox xy 12"), stem("Fox 2")
    ('ember fox', 'ember fox', 'fox 2')
    """
    return name_key(_TAIL.split(name, maxsplit=1)[0])


def category_place(category: str) -> Place:
    """Give the place of a card whose first category this is."""
    label = _label(category) or "No category"
    heading = read_heading(label)
    outside = "{nodeck}" in category.lower() or (heading and heading.role in ("aside", "start"))
    return Place(title_of(label), in_deck=not outside)


def _label(tag: str) -> str:
    return re.sub(r"\{\w*\}", "", tag).strip("! ")


def _read_name(text: str, is_set: CodeTest, *, pokemon: bool) -> Name:
    if len(text) > 1 and text[0] == text[-1] == '"':
        return Name(text[1:-1].replace('""', '"').strip())
    if (magic := _magic_name(text)).name != text:
        return magic
    if number := _ENERGY_NUMBER.search(text):
        return Name(text[: number.start()], Game.POKEMON)
    # In other games a code such as "OP01-016" tells apart cards of one name.
    code = _POKEMON_ID.search(text)
    if code and (pokemon or (re.match(r"[a-z]+\d", code[1]) and not text.islower())):
        return Name(text[: code.start()], Game.POKEMON)
    printing = _POKEMON_PRINTING.search(text)
    if printing and is_set(printing[1], text):
        return Name(text[: printing.start()], Game.POKEMON)
    return Name(text)


def _stands_out(code: str, text: str) -> bool:
    return code.isupper() and not text.isupper()


def _set_codes(written: Sequence[str], *, pokemon: bool) -> CodeTest:
    """Tell set codes from words. Alone, "Mossling abc 12" is just like "Red Fox 2"."""
    lines = [text for text in written if "energ" not in text.lower()]
    codes = [(found[1], text) for text in lines if (found := _POKEMON_PRINTING.search(text))]
    capitals = [code for code, text in codes if _stands_out(code, text)]
    if capitals and not pokemon and all(len(code) == 2 for code in capitals):
        return lambda code, text: len(code) > 2 and _stands_out(code, text)
    if pokemon and capitals:
        return lambda code, text: code.isupper()
    if pokemon:
        any_case = 2 * len(codes) > len(lines)
    else:
        one_case = all(text.islower() or text.isupper() for text in lines)
        code_shaped = sum(len(code) == 3 or "-" in code for code, _ in codes)
        any_case = one_case and len(codes) == len(lines) and 2 * code_shaped > len(lines)
    return (lambda code, text: True) if any_case and not capitals else _stands_out


def _magic_name(text: str) -> Name:
    name = " " + _LINK.sub(r"\1\2", text)
    name, set_first = _SET_FIRST.subn("", name)
    name, commanders = _COMMANDER.subn("", name)
    name, *tags = _HASH_TAGS.split(_FINISH.sub("", _COLOUR_TAG.sub("", name)))
    categories: list[str] = []
    if (brackets := _CATEGORIES.search(name)) and not _MAGIC_PRINTING.search(name):
        rest = name[: brackets.start()]
        if _MAGIC_PRINTING.search(rest) or _SET.search(rest) or not _SET.search(name):
            name, categories = rest, brackets[1].split(",")
    name, printed = _MAGIC_PRINTING.subn("", name)
    # With no number after it, "(ABC)" is a set but "(Red)" is part of the name.
    if (code := _SET.search(name)) and (categories or code[2] or _stands_out(code[1], name)):
        name = name[: code.start()]
    # A plain hash tag is only a label; deckstats marks a commander with "#!".
    marks = [tag for tag in tags if tag.startswith("!")] + (["commander"] if commanders else [])
    place = next((each for each in map(category_place, marks) if not each.in_deck), None)
    if categories and not place:
        first = category_place(categories[0])
        # After a bare name, the brackets may hold a set, which says nothing of the card's place.
        is_category = printed or code or len(categories) > 1 or read_heading(first.title)
        place = first if is_category or not first.in_deck else None
    labels = [tag for tag in (*categories, *tags) if not tag.startswith(" ") or tag in categories]
    groups = tuple(_label(tag) for tag in labels if _label(tag) and category_place(tag).in_deck)
    return Name(name.strip(), Game.MAGIC if set_first or printed or marks else "", groups, place)
