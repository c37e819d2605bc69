"""The entries that list things one by one: by their numbers, their letters or their names."""

import string
from dataclasses import replace

from poker_desk.maths.bags.things import Number
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import is_plural, table
from poker_desk.reading.facts import Entries, Entry, Gives, Name, Size
from poker_desk.reading.lexicon import DAYS
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.sentences.entries import MOST_KINDS, is_many
from poker_desk.reading.words import Token, Words, has_any, stems_of

Numbers = tuple[Number, ...]
_NUMERALS = table("number integer digit letter word")
_SORTS_OF_NUMBER = table("prime square multiple factor even odd")

wording("inclusive", "[,] ['('] [both] inclusive/inclusively/included [')']")
wording("ellipsis", "[,] (../.../.... | and so on [to]) [,] [and]")


@rule("numbers", "[from] <first:number> (to/through/.. | '-' | up to) <last:number> [<inclusive>]")
@rule("numbers", "between <first:number> and <last:number> <inclusive>", "between 1 and 9 included")
def from_to(first: Number, last: Number, step: Number = 1) -> Numbers:
    if step <= 0 or last < first or (last - first) % step:
        raise WordingError("Count up in whole steps, as in “1 to 12”.")
    if (last - first) // step >= MOST_KINDS:
        raise WordingError(f"A bag can hold {MOST_KINDS:,} different things at most. Use fewer.")
    return tuple(first + step * at for at in range((last - first) // step + 1))


@rule("numbers", "<start:number> (, <start:number>)* <ellipsis> <last:number>", "2, 4, ..., 20")
def going_on(start: list[Number], last: Number) -> Numbers:
    numbers = from_to(start[0], last, start[1] - start[0] if start[1:] else 1)
    if list(numbers[: len(start)]) != start:
        raise WordingError("Those numbers do not go up in equal steps. List them all.")
    return numbers


@rule("numbers", "<each:number> ([,] <each:number>)+ [[,] and/or <each:number>]", "2, 4, 4, 9")
@rule("numbers", "<each:number> and <each:number>", "1 and 2")
def listed(
    previous: frozenset[str], following: frozenset[str], words: Words, each: list[Number]
) -> Numbers:
    is_mixed = len({word.text.isalpha() for word in words if "#number" in word.forms}) > 1
    if is_mixed or "#number" in previous | following:
        raise WordingError("")  # “One 3” is a count, and a list is taken whole.
    return tuple(each)


wording("numeral", "[whole/natural/counting/positive] number/integer/digit/numeral")
meanings("parity", {0: "even", 1: "odd"})


@rule(
    "labels",
    """[the | all the] [<parity>] [<numeral> [,]] [:] ['{'] <numbers> ['}'] [dot/spot]
    [[,] respectively]""",
    "the even numbers from 2 to 12",
)
def numbered(numbers: Numbers, parity: int | None = None) -> Entries:
    kept = tuple(number for number in numbers if parity in (None, number % 2))
    if not kept:
        raise WordingError("That leaves no numbers.")
    return (Entry(Gives.ONE, numbers=kept),)


@rule(
    "labels",
    "[the] first <count> (natural/counting number | positive integer)",
    "the first 20 natural numbers",
)
def naturals(count: int) -> Entries:
    return numbered(from_to(1, count))


def _letters(letters: str, words: Words = ()) -> Entries:
    """Give one of each letter, which must agree with any count in the `words`."""
    if any("#count" in word.forms and word.value != len(letters) for word in words[:4]):
        raise WordingError(f"There are {len(letters)} letters there. Make the count agree.")
    if not letters.isalpha():
        raise WordingError("Give a word of letters alone, as in “letters of BANANA”.")
    return tuple(Entry(Gives.ONE, name=(letter.upper(),)) for letter in letters)


wording("the_letters", "[the | each of the | all the] [#count] letter [:]")
wording("spelling", "[that/which] spell [out] | <the_letters> [of/in/from]")


@rule("labels", "[<the_letters>] #initial ([,] #initial)+ [[,] and/or #initial]", "A, B and C")
def lettered(words: Words) -> Entries:
    return _letters("".join(word.word for word in words if "#initial" in word.forms), words)


@rule("labels", "[<the_letters>] [from] <first:#initial> to/through/- <last:#initial>", "A to F")
def letter_range(words: Words, first: Token, last: Token) -> Entries:
    if first.word >= last.word:
        raise WordingError("Put the earlier letter first, as in “A to F”.")
    return _letters("".join(map(chr, range(ord(first.word), ord(last.word) + 1))), words)


@rule("labels", "[[each of] the] [26] [letter of/in/from the/our] [standard] [english] alphabet")
@rule("labels", "[the] 26 letter", "26 letters")
def alphabet() -> Entries:
    return _letters(string.ascii_uppercase)


@rule("labels", "(<spelling> [the word/name] | [the] word) [:] <parts:#word>+", "the word BANANA")
@rule("labels", "<parts:#capital>", "BANANA", cost=1)
def word_spelt(words: Words, parts: list[Token]) -> Entries:
    first, is_alone = parts[0], len(words) == 1
    is_named = has_any(words[: -len(parts)], "=word", "=name")
    is_shouted = all(part.text.isupper() for part in parts)
    is_plain = len(parts) == 1 and not is_alone and (is_named or "#small" not in first.forms)
    is_bag = is_alone and (len(first.text) < 3 or first.forms & {"#colour", "pack", "die"})
    refuse_if(not (is_shouted or is_plain) or is_bag or first.word in ("alphabet", "word"))
    return _letters("".join(part.text for part in parts), words[: -len(parts)])


@rule("labels", "[the] [7] day of the/a week", "the days of the week")
@rule("labels", "<ends:#capital> to/through <ends:#capital>", "Monday to Friday")
def days(ends: list[Token]) -> Entries:
    refuse_if(any(end.word not in DAYS for end in ends))
    start, stop = [DAYS.index(end.word) for end in ends] or (0, len(DAYS))
    return tuple(Entry(Gives.ONE, name=(day.title(),)) for day in DAYS[start : stop + 1])


@rule("names", "<names:name> (,/; <names:name>)* [,] (,/;/and/or | '/') <names:name>", "Ann and Bo")
def one_by_one(names: list[Name]) -> Entries:
    are_kinds = any(is_many(name) and name[-1].islower() for name in names)
    return tuple(Entry(Gives.KIND if are_kinds else Gives.ONE, name=name) for name in names)


wording(
    "marked",
    """[each | that/which] [<be>] (numbered/labelled/marked/painted/coloured/printed/lettered)
    [with/as] [:] | with/bearing/showing | [that/which] show/bear
    | [each] (with/bearing/marked [with] | <be> marked with) (one of | a [different] number from)
    """,
)


@rule("entry", "[<size>] <named> [[,] <marked>] <labels>", "10 cards numbered 1 to 10")
def labelled(words: Words, named: Name, labels: Entries, size: Size | None = None) -> Entries:
    if _SORTS_OF_NUMBER & {word.lower() for word in named}:
        raise WordingError("List those numbers, as in “2, 3, 5, 7”.")
    is_marked = has_any(words, "#participle", "with", "spell", "bear", "show")
    is_short = len(labels[0].numbers) < 3 and words[-2].word not in ("to", "-")
    if not is_marked and (is_short or stems_of(words) & _NUMERALS):
        raise WordingError("")  # Those could be counts, or the labels alone.
    if has_any(words, "distinct", "different") and len(set(labels)) < len(labels):
        raise WordingError("Some of those letters come twice. List the ones that there are.")
    many = sum(len(entry.numbers) or 1 for entry in labels)
    if size and size != Size(many):
        raise WordingError(f"That lists {many} labels for {size.count} things. Make the two agree.")
    if not labels[0].numbers:
        return (Entry(Gives.TOTAL, Size(many), named), *labels)
    return (replace(labels[0], name=named, spelling=words),)


@rule("entry", "equal [sized] <name> [: | <marked>] <names>", "equal sections red, red, blue")
def equal_parts(words: Words, name: Name, names: Entries) -> Entries:
    require(is_many(name))
    return (Entry(Gives.TOTAL, Size(len(names)), name, spelling=words), *names)


wording("entry", "<it:labels>")
wording("entry", "<it:names> | <marked> (<it:labels> | <it:names>)", "numbered 1 to 6", cost=1)


@rule("in_letters", "<count>", "four")
def in_letters(words: Words, count: int) -> Size:
    require(words[0].text.isalpha())
    return Size(count)


@rule("entry", "<size> <token:#values> | <size:in_letters> <token:#number>", "three 1s", "one 3")
@rule(
    "entry",
    "<size> [<named>] <marked> [a] <token:#number>",
    "3 cards marked 5",
    cost=2,
)
@rule("entry", "<named:colour_first> numbered <token:#number>", "green numbered 6", cost=3)
def copies(token: Token, size: Size | None = None, named: Name = ()) -> Entries:
    refuse_if(size is None and is_plural(named[-1]))
    return (Entry(Gives.COUNT, size or Size(1), named, (token.value,)),)
