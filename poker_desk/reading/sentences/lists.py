"""Whole lists of contents, with any total at their start."""

from dataclasses import replace
from itertools import pairwise

from poker_desk.reading.doubts import WordingError, refuse_if
from poker_desk.reading.english import is_plural
from poker_desk.reading.facts import Entries, Entry, Gives, Name, Size
from poker_desk.reading.lexicon import COLOURS, SEXES
from poker_desk.reading.rules import meanings, rule


@rule(
    "entry",
    "[some/several] <name> [of/in <count> [different] colour/kind/type/flavour] [<modifier>]",
    "sweets of 3 flavours ⟨:⟩",
    cost=1,
)
def of_no_number(following: frozenset[str], name: Name, count: int = 0) -> Entries:
    is_colour = name[0].lower().rstrip("s") in COLOURS
    refuse_if(":" not in following or not is_plural(name[-1]) or is_colour)
    return (Entry(Gives.TOTAL, None, name, sorts=count),)


@rule("entry", "<size> <named> <modifier>", "8 shirts in a closet ⟨, 3 blue⟩")
def total_somewhere(following: frozenset[str], size: Size, named: Name) -> Entries:
    is_one_sort = any(word.lower() in COLOURS | SEXES for word in named)
    refuse_if(not following & {",", ":", "of", "including"} or is_one_sort or size.is_share)
    return (Entry(Gives.TOTAL, size, named),)


# Its meaning is whether it comes after a total.
meanings(
    "separator",
    {
        False: """[,/;] and | ,/; | '/' | '+'
            | [,] ([<be>] [#adverb] mixed [up] with | as well as | along with | plus/while/but)""",
        True: """: | '(' | '-' | , identical except that
            | [,] (of/in/among/from which/whom | out of which | including/with/where)
            | [,] (consisting/comprising/made [up] of | containing/comprising)
            | [<modifier>] [be known to | that/which] contain/include/have""",
    },
)


@rule(
    "list",
    """<entries:entry> [<entries:entry>] (<after_total:separator> <entries:entry>)* [')']
    | <entries:entry> <entries:entry> <entries:entry>+ [and <entries:entry>]""",
    "7 red, 5 blue",
    "3 red 2 blue 1 green",
)
@rule(
    "list",
    """[<entries:entry> <after_total:separator>] <entries:short_entry>
    ([<after_total:separator>] (<entries:short_entry> | <entries:entry>))* [')']""",
    "red: 7, blue: 5",
    cost=1,
)
def whole_list(entries: list[Entries], after_total: list[bool]) -> Entries:
    first, *others = (entry for some in entries for entry in some)
    is_a_thing = bool(first.spelling) and first.spelling[0].word in ("a", "an")
    if is_a_thing and not others and COLOURS.isdisjoint(word.lower() for word in first.name):
        raise WordingError("Say how many there are of each, as in “7 red, 5 blue”.")
    refuse_if(_cuts_labels(entries))
    if first.sorts not in (0, len(others)):
        raise WordingError(f"That names {first.sorts} sorts, and lists {len(others)}.")
    if not any(after_total):
        return (first, *others)
    if any(after_total[1:]) or (len(entries[0]) > 1 and len(after_total) != len(entries) - 1):
        raise WordingError("A bag has one total, at the start: “12 sweets: 3 lime, 9 plum”.")
    if first.gives == Gives.COUNT and first.among is None:
        refuse_if(is_a_thing)  # “A bag with…” is a holder, and no total of one.
        return (replace(first, gives=Gives.TOTAL), *others)
    if first.gives != Gives.TOTAL and entries[0] != entries[1]:
        raise WordingError("A total is a count and a name, as in “12 sweets: 3 lime, 9 plum”.")
    return (first, *others)


def _cuts_labels(entries: list[Entries]) -> bool:
    """Whether one list of names or numbers has been read as two."""

    def is_label(entry: Entry) -> bool:
        return entry.gives == Gives.ONE and not entry.numbers if entry.name else not entry.size

    return any(
        is_label(one[0]) and is_label(other[0]) and one != other for one, other in pairwise(entries)
    ) or any(
        one.numbers and other.numbers not in ((), one.numbers) and not (other.name or other.size)
        for one, other in pairwise(entry for some in entries for entry in some)
    )


@rule("list", "<total:entry> (:/, | '-' | <be>) <names>", "3 balls: red, blue and green", cost=1)
def total_and_names(total: Entries, names: Entries) -> Entries:
    refuse_if(len(total) > 1 or total[0].size != Size(len(names)) or total[0].among is not None)
    return (replace(total[0], gives=Gives.TOTAL), *names)
