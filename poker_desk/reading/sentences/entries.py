"""The entries in a list of contents that have a size: counts with names, shares and ratios."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from poker_desk.maths.quoting import quoted
from poker_desk.reading import lexicon
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import dictionary_forms, is_adjective, is_plural, singular, table
from poker_desk.reading.facts import Entries, Entry, Gives, Name, Size, Stems
from poker_desk.reading.phrases.numbers import fraction
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.sentences.traits import DENIALS, name_of, share_of_whole
from poker_desk.reading.words import Token, Words, has_any, spellings, typed

MOST_KINDS = 1000
LONGEST_NAME = 4
_ROUGHLY = table("over under about around near nearly almost roughly approximately")
_BEFORE_A_NUMBER = table("year grade class rs rs. level age aged number")
_MEASURES = table("piece can bar bottle carton packet bag tin slip slice sheet copy type kind")
_CHANGING_VERBS = lexicon.CHANGES - lexicon.HABITS - {"miss"}
_MARKING = table("#colour numbered labelled marked sided faced")

# Sizes


def check_exact(previous: frozenset[str]) -> None:
    """Refuse the count in “over 20 pens”."""
    if previous & _ROUGHLY:
        raise WordingError("That count is not exact. Give the number itself.")


@rule("size", "[only/exactly/just | a total of] <count>", "7")
def counted(previous: frozenset[str], count: int) -> Size:
    check_exact(previous)
    return Size(count)


rule("size", "[about/approximately/only/exactly] <share>", "30%", "a third")(share_of_whole)
rule("size", "[about/approximately/only] <share:rate>", "1 in 4", cost=1)(share_of_whole)


@rule("size", "['('] [<less:count> '-'] [<per:count>] x/n [<more:offset>] [')']", "4x", "20 - x")
def unknown(words: Words, less: int | None = None, per: int = 1, more: int = 0) -> Size:
    for before, word in pairwise(words):
        if word.word in ("x", "n") and "#count" in before.forms and before.end < word.start:
            raise WordingError("")  # In “7 x red”, it is “times”.
    size = Size(more, per) if less is None else Size(less + more, -per)
    return replace(size, symbol="n" if has_any(words, "n") else "x")


@rule("offset", "'+' <count> | '-' <count>", "+ 3")
def offset(words: Words, count: int) -> int:
    return count if words[0].word == "+" else -count


# Names


@rule("name", "#property+ [=ones/=one] | #initial ['s] | #card", "red counters")
def name(words: Words, following: frozenset[str] = frozenset()) -> Name:
    if "#number" in following and words[-1].word in _BEFORE_A_NUMBER:
        advice = f"Leave it out of {quoted(typed(words))}."
        raise WordingError(f"A name cannot have a number in it. {advice}")
    kept = [word for word in words if word.word not in ("1s", "1", "'s")]
    if len(kept) > LONGEST_NAME:
        raise WordingError(f"{quoted(typed(words))} is too long for a name. Use a few words.")
    runs_on = any(is_plural(word.word) and "#money" not in word.forms for word in kept[:-1])
    is_phrase = len(kept) > 1 and kept[0].word in ("play", "quarter")
    is_holder = kept[-1].forms & {"die", "spinner", "pack", "deck"} or typed(kept) == "coin"
    is_count = words[0].text in ("a", "x") or words[0].text[0].isdigit()  # “2c” is two of C.
    refuse_if(runs_on or is_phrase or is_holder or (is_count and "#money" not in words[0].forms))
    return tuple(w.word if w.word != w.text.lower() else w.text for w in kept)


@rule("name", "<own:#property>+ of <material:#property>+", "cans of cola", cost=1)
def measured(own: list[Token], material: list[Token]) -> Name:
    """Name “cans of cola” as “cola cans”, and “bags of nuts” as “nuts”."""
    require(own[-1].stem in _MEASURES)
    if own[-1].stem in ("type", "kind"):  # “3 kinds of pens” are not three pens.
        return (*(singular(word) for word in name(tuple(material))), own[-1].word)
    measure = [] if is_plural(material[-1].word) else own[-1:]
    return name((*own[:-1], *material, *measure))


wording(
    "alike",
    """numbered/lettered/different/identical/distinct/similar
    | equal/equally/sized/size/congruent/ordinary""",
)
wording("named", "(<alike> [,] | identically/equally #participle)* <it:name> [in colour]")


@rule("named", "<colour:#colour> coloured/flavoured [<name>]", "red coloured beads")
def coloured(colour: Token, name: Name = ()) -> Name:
    return (colour.word, *name)


@rule("colour_first", "<named>", "red ball")
def colour_first(named: Name) -> Name:
    require(named[0].lower() in lexicon.COLOURS)
    return named


def is_many(name: Name) -> bool:
    """Whether a name is of several things. “Heads” is one side of a coin."""
    return is_plural(name[-1]) and name[-1] not in ("heads", "tails")


# Counts


@rule("entry", "<size> [x/× | '*'] [not/non] <named>", "7 red counters", "5 not red")
@rule("entry", "a/an <named:colour_first>", "a red")
@rule("entry", "a/an <named>", "an apple", cost=3)
@rule("entry", "<size> [<noun:name>] that/which/who <be> [not/non] <named>", "3 that are blue")
def so_many(words: Words, named: Name, size: Size | None = None, noun: Name = ()) -> Entries:
    is_one_of_many = size in (None, Size(1)) and is_many(named) and "#money" not in words[-1].forms
    is_unknown = any(a.end == b.start and b.word in ("x", "n") for a, b in pairwise(words))
    if is_one_of_many or (is_unknown and size and not size.per_x):
        raise WordingError("")  # “4x red” is not four red.
    is_denied = has_any(words, "=not", "=non")
    return (Entry(Gives.COUNT, size or Size(1), named + noun, (), is_denied, spelling=words),)


@rule("entry", "<token:#card>", "2c")
def count_and_letter(token: Token) -> Entries:
    refuse_if(not token.word[0].isdigit() or "#values" in token.forms)
    return (Entry(Gives.COUNT, Size(int(token.word[:-1])), (token.word[-1],)),)


@rule("entry", "<size> [<named>] (<in_all> | total)", "12 altogether")
def in_all(size: Size, named: Name = ()) -> Entries:
    return (Entry(Gives.TOTAL, size, named),)


@rule("entry", "<size> each of <names>", "3 each of red and blue")
def each_of(size: Size, names: Entries) -> Entries:
    return tuple(replace(entry, gives=Gives.COUNT, size=size) for entry in names)


@rule(
    "of_total",
    """of (them/which/whom/these/those | [all] [the/these/those/his/her/its/their] <name>)
    [<modifier>]""",
    "of the bulbs",
)
def of_total(name: Name = ()) -> Stems:
    return frozenset(word.lower() for word in name)


@rule(
    "what_they_are",
    """[<adverbs>] <be> [also] [not] [<adverbs>] [a/an | coloured/labelled/marked] [non] <named>
    | turn out to be <named> | <be> [known/found] to be <named>""",
    "are not faulty",
)
def they_are(words: Words, named: Name) -> Entry:
    is_denied = sum(word.word in ("not", "non") for word in words) == 1
    return Entry(Gives.COUNT, None, named, (), is_denied, spelling=words)


wording("adverbs", "#adverb | also")
wording("what_they_are", "<it:what_they_do>")
meanings("what_they_are", {Entry(Gives.REST): "(<be> | do) not"}, cost=1)


@rule("what_they_do", "[<adverbs>] <trait>", "play football", cost=1)
def they_do(previous: frozenset[str], trait: Words) -> Entry:
    said, first = spellings(trait), trait[0]
    is_change = {w.stem for w in trait[:3]} & _CHANGING_VERBS and not said & {"both", "neither"}
    has_subject = previous & {"#plural", "them", "which", "whom"}
    could_name = all("#property" in word.forms for word in trait) and "#habit" not in first.forms
    is_name = could_name and not has_subject and (len(trait) == 1 or is_adjective(first.word))
    is_verb = first.forms & {"#small", "#habit"} or "1" in previous or "#plural" not in first.forms
    is_noun = "NOUN" in dictionary_forms(first.word) and not first.forms & {"#habit", "#small"}
    is_a_job = is_noun and not has_subject and typed(trait[1:2]).endswith(("ers", "ors", "ists"))
    refuse_if(is_change or is_name or is_a_job or not is_verb or first.forms & _MARKING)
    if "neither" in said or {"not", "either"} <= said:
        return Entry(Gives.NEITHER, trait=trait)
    if said & {"both", "and"}:
        return Entry(Gives.BOTH, trait=trait)
    return Entry(Gives.COUNT, None, name_of(trait), (), has_any(trait, *DENIALS), trait=trait)


@rule("what_they_are", "with [a/an] <has:#property>+", "with cracked screens", cost=1)
def they_have(words: Words, has: list[Token]) -> Entry:
    return Entry(Gives.COUNT, None, (has[0].text,), trait=words)


@rule("entry", "<size> [<of_total> | <name> [<modifier>]] <what_they_are>", "4 of them are faulty")
@rule("entry", "<size> [<name>] that/which/who <what_they_are:what_they_do>", "5 that contain nuts")
@rule("entry", "<size> of them/which/whom <named>", "6 of them males", cost=1)
def some_of_total(
    size: Size,
    what_they_are: Entry | None = None,
    of_total: Stems = frozenset(),
    name: Name = (),
    named: Name = (),
) -> Entries:
    if name and not is_plural(name[-1]) and size != Size(1):
        raise WordingError("")  # The name is cut short, and its noun was taken for a verb.
    among = of_total | {word.lower() for word in name}
    return (replace(what_they_are or Entry(Gives.COUNT, name=named), size=size, among=among),)


@rule(
    "entry",
    "some [of which/them] [<be>] <names:name> [,] and (some | the others/rest) [<be>] <names:name>",
    "some are red and the rest are blue",
)
def some_of_each(names: list[Name]) -> Entries:
    return tuple(Entry(Gives.KIND, name=name) for name in names)


@rule(
    "entry",
    "<count> <name> (in | out of) every <bottom:count> <what_they_are>",
    "1 ship in every 10 is late",
)
def one_in_every(count: int, name: Name, bottom: int, what_they_are: Entry) -> Entries:
    share = Size(fraction(bottom, count), is_share=True)
    return (replace(what_they_are, size=share, among=of_total(name)),)


@rule("entry", "<size> [<name>] [<be>] from [class] <place:#capital>", "4 from Ohio")
def from_a_place(size: Size, place: Token, name: Name = ()) -> Entries:
    refuse_if(len(place.text) < 2 or "#small" in place.forms)
    return (Entry(Gives.COUNT, size, (place.text, *name[-1:])),)


@rule("entry", "<size> both/neither", "6 both")
def overlap(words: Words, size: Size) -> Entries:
    return (Entry(Gives.BOTH if words[-1].word == "both" else Gives.NEITHER, size),)


wording("rest", "[all [of]] [the] (rest/remainder/others/remaining/other/balance) [<of_total>]")


@rule("entry", "<rest> [<size>] [<name>] <what_they_are>", "the rest are blue")
def the_rest_are(what_they_are: Entry, size: Size | None = None) -> Entries:
    require(what_they_are.gives == Gives.COUNT)
    return (replace(what_they_are, gives=Gives.REST, size=size),)


@rule("entry", "<rest> [not] [<named> | =other]", "the rest blue", cost=1)
def the_rest(words: Words, named: Name = ()) -> Entries:
    named = ("other",) if words[-1].word == "other" and len(words) > 1 else named
    return (Entry(Gives.REST, None, named, is_denied=has_any(words, "=not")),)


@rule(
    "entry",
    """<size> <named> (out of | among/amongst) [the/these/those] <total:count> [<noun:name>]
    | <size> [<noun:name>] (out of | of/in) [the/a/these/those/his/her] [#group of] <total:count>
    [<noun:name>] [<modifier>] <what_they_are>""",
    "3 of the 18 stations have lifts",
)
def out_of(
    words: Words,
    size: Size,
    total: int,
    named: Name = (),
    noun: Name = (),
    what_they_are: Entry | None = None,
) -> Entries:
    is_rate = has_any(words[1:2], "in") and "#count" in words[2].forms
    refuse_if(size.is_share or is_rate)
    part = replace(what_they_are or Entry(Gives.COUNT, name=named), size=size, among=frozenset())
    return Entry(Gives.TOTAL, Size(total), noun, spelling=words), part


@rule("short_entry", "[p '('] <name> [')'] [:/=/×/x | '-'] <size>", "red: 7", "P(win) = 1/4")
@rule("short_entry", "<name> '(' <size> ')'", "red (5)")
def name_first(words: Words, name: Name, size: Size) -> Entries:
    if not has_any(words, ":", "=", "(") and (size.per_x or name[0].endswith("ing")):
        raise WordingError("")  # “Red x 7” has no unknown, and “rolling 6” is no count.
    is_chance = (words[0].word, words[1].word) == ("p", "(") and size.is_share
    return (Entry(Gives.CHANCE if is_chance else Gives.COUNT, size, name),)


@rule(
    "entry",
    """<count> more/fewer/less <named> [in it] than <than:named>
    | [<times:multiple> | <times:count> time] as many <named> as <than:named>
    | the same number of <named> as/and <than:named>""",
    "4 more red than blue",
    "twice as many red as blue",
)
def compared(words: Words, named: Name, than: Name, count: int = 0, times: int = 1) -> Entries:
    size = Size(count if words[1].word == "more" else -count, times)
    return (Entry(Gives.COMPARED, size, named, than=than),)


wording("ratio_name", "[[the] number of] <it:name> [<story_aside>]")


@rule(
    "entry",
    """[the ratio [of]] <names:ratio_name> ((,/:/to/and | , and) <names:ratio_name>)+
    ([,] [<be>] in the/a ratio [of] | <be> | '=') <terms:count> (:/to <terms:count>)+""",
    "red and blue in the ratio 3:5",
)
@rule("entry", "<terms:count> <names:name> to/for every <terms:count> <names:name>")
@rule(
    "entry",
    "(an equal number | equal =numbers) of <names:name> (, <names:name>)* [,] and <names:name>",
)
def ratio(names: list[Name], terms: list[int]) -> Entries:
    terms = terms or [1] * len(names)
    if len(terms) != len(names) or not all(terms):
        raise WordingError("A ratio has a number above 0 for each name: “red to blue is 3:5”.")
    shares = (Size(Fraction(term, sum(terms)), is_share=True) for term in terms)
    return tuple(Entry(Gives.RATIO, *each) for each in zip(shares, names, strict=True))
