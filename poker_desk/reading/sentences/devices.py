"""Sentences about packs, dice, coins and spinners, which are ordinary unless they say otherwise."""

from dataclasses import replace

from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import singular
from poker_desk.reading.facts import (
    Entries,
    Entry,
    Facts,
    Gives,
    Holder,
    Holds,
    Kind,
    Size,
)
from poker_desk.reading.lexicon import COLOURS, SIDES
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.words import Words, has_any, stems_of

LONGEST_LIST_OF_CARDS = 30

# Packs

wording(
    "ordinary",
    """standard/ordinary/normal/regular/full/complete/single/fair/unbiased/balanced/shuffled/usual
    | well/thoroughly shuffled/balanced/mixed
    | given/identical/different/true/honest/new/conventional""",
)
wording("of_cards", "[of] (<ordinary> [,])* [52] <ordinary>* [playing] =cards/=card")


@rule(
    "plain_pack",
    """[#determiner/each | <count>] (<ordinary> [,])* [52 card] <ordinary>* [playing card | card]
    pack/deck [<of_cards> | of 52] [shuffled/mixed together] ['(' 52 card ')']""",
    "a well-shuffled deck of 52 cards",
)
@rule("plain_pack", "[the] [52] <ordinary>* playing =cards | [the] 52 =cards | =cards", cost=-1)
def plain_pack(words: Words, count: int | None = None) -> Holder:
    is_usual = has_any(words, "52", "standard", "ordinary", "playing", "shuffled", "normal", "full")
    is_new = words[0].word in ("a", "an") or has_any(words, "new", "different")
    stems = frozenset(["pack", "deck", "card"])
    return Holder(Kind.PACK, stems, count, is_fair=is_usual or None, is_new=is_new)


wording("four_of_each", "4 [card] of each [value/rank/denomination] [,/: <every_rank>]")
wording("every_rank", "1 (, #count)+ [,] and 13 | 1 to 13 | ace/a to/through king/k")
wording("suits", "heart/diamond/club/spade ([,] [and] heart/diamond/club/spade)+")
meanings(
    "pack_fact",
    {
        (): """(with no | without | no/excluding) [the/any] joker | with [the] joker removed
            | [in/of/with] 4 suit [:/,] [<suits>]
            | [<with_contents> | where there be] <four_of_each>
            | [<with_contents>] 13 [card] of/in/from each suit [[:/,] <suits>]"""
    },
)


@rule("pack_fact", "(and/with/plus/including | '+') (<count> | a) joker", "and 2 jokers")
def jokers(count: int = 1) -> Entries:
    return (Entry(Gives.CHANGE, Size(count), ("joker",)),)


@rule(
    "cards",
    """(#count | #card | #values | #colour | jack/queen/king/ace/heart/diamond/club/spade
    | face/picture/court/card/number/numbered/even/odd/suit | the/a/an/all/of/and/or/nor/,)+""",
    "the red queens",
)
def cards_left_out(words: Words) -> Entries:
    refuse_if(len(words) > LONGEST_LIST_OF_CARDS or words[-1].word in (",", "and"))
    return (Entry(Gives.WITHOUT, trait=words),)


wording("gone", "removed/missing/lost/discarded | taken out/away")
wording("pack_fact", "(without | with no | no/minus/except/excluding/less/missing) <it:cards>")
wording("pack_fact", "with <it:cards> <gone> | from which <it:cards> <be> <gone>")
wording("pack_fact", "(<with_contents> | in/of which) <it:list>")


@rule(
    "pack",
    "<plain_pack> ([,] ['('] <facts:pack_fact> [')'])*",
    "a pack without Ah",
    role=Role.THINGS,
)
def pack(plain_pack: Holder, facts: list[Entries]) -> Holds:
    return Holds(plain_pack, sum(facts, ()))


@rule(
    "statement",
    """(<entries:cards> <be> <gone> | [<somebody>] remove <entries:cards>) from/of <holds:pack>
    | from <holds:pack> [,] <entries:cards> <be> <gone>""",
    "The kings are removed from a pack",
)
@rule(
    "statement",
    """(<holds:pack> <holding> | in <holds:pack> [,] [there <be>])
    (<entries:list> | <entries:pack_fact>)
    | there <be> <entries:list> in <holds:pack>
    | [the] side/face/section of/on <holds:device> <be> <entries:list>
    | <holds:device> (<holding> [its] | <be> [divided/split into]) <entries:list>""",
    "Each die has 6 sides, numbered 1 to 6",
    role=Role.THINGS,
)
def with_entries(holds: Holds, entries: Entries) -> Facts:
    colours = {word for entry in entries for word in entry.name} & COLOURS
    if holds.holder and holds.holder.kind == Kind.PACK and colours - {"red", "black"}:
        raise WordingError("")  # It is a pack of something else, such as pens.
    return (Holds(holds.holder, holds.entries + entries),)


@rule(
    "statement",
    """[in <plain_pack> [,]] (<cards> be unique | there be <four_of_each> [in <plain_pack>])""",
    "In a deck, the 7 of spades is unique",
    cost=-1,
    role=Role.THINGS,
)
def true_of_any_pack() -> Facts:
    return ()


@rule("statement", "<pack> [,] <be> [well/thoroughly] shuffled", "A pack is shuffled", cost=-1)
def shuffled(pack: Holds) -> Facts:
    return (pack,)


# Dice, coins and spinners

meanings(
    "device_kind",
    {
        Kind.DIE: "=die/=dice/=dices | number/wooden cube",
        Kind.COIN: "=coin/=coins",
        Kind.SPINNER: "spinner/wheel",
    },
)
meanings(
    "fairness",
    {
        True: "<ordinary>",
        False: "biased/unfair/loaded/weighted/bent/trick | designed/constructed",
        None: "#colour | #money | wooden/plastic/cubical/lucky",
    },
)
meanings("device_count", {1: "a/an/one/another", 2: "[a] [fair] pair of"})
wording("device_count", "<it:count>")


meanings("solid", {4: "tetrahedral/tetrahedron", 8: "octahedral", 12: "dodecahedral"})


@rule("sided", "<count> sided/faced | <count:solid>", "six-sided")
def sided(count: int) -> Entries:
    return (Entry(Gives.TOTAL, Size(count)),)


@rule(
    "plain_device",
    """[<count:device_count> | the/this/each/both/his/her/these [<count>] | the #ordinal]
    ((<fairness> | <sided>) [,])* <kind:device_kind> [#initial] [toss/flip]""",
    "two fair six-sided dice",
    cost=-1,
)
def plain_device(
    words: Words,
    kind: Kind,
    fairness: list[bool | None],
    count: int | None = None,
    sided: Entries = (),
) -> Holds:
    first, last = words[0], words[-1]
    is_money = has_any(words, "#money") and "#plural" in last.forms
    if is_money or ("#initial" in last.forms and not last.text.isupper()):
        raise WordingError("")  # “10p coins” are drawn from a purse, and “a” is no label.
    labels = (word for word in words[1:] if word.forms & {"#colour", "#ordinal"} or word is last)
    stems = stems_of(word for word in labels if not word.forms & {"toss", "flip", "cube"})
    is_fair = min((each for each in fairness if each is not None), default=None)
    is_new = count is not None and first.word not in ("the", "these")
    is_each = first.word in ("each", "both")
    holder = Holder(kind, (stems - {"dice"}) | {kind.value}, count, is_new, is_each, is_fair)
    return Holds(holder, sided)


@rule("plain_device", "[a/an] d <count>", "d20")
def shorthand_die(count: int) -> Holds:
    return Holds(Holder(Kind.DIE, frozenset(["die"]), 1, is_new=True), sided(count))


meanings("plain_device", {Holds(Holder(Kind.COIN)): "heads (,/or/and | '/') tails"}, cost=-1)


@rule("plain_device", "a/an [fair] =penny/=nickel/=dime/=quarter", "a dime")
def named_coin(words: Words) -> Holds:
    return Holds(Holder(Kind.COIN, frozenset([words[-1].stem, "coin"]), 1, is_new=True))


wording(
    "described_as",
    """[,] ([each] (with/having/where | that/which <holding>) [its/the/their] | each [side/face]
    | whose | [that/which be] divided/split into | :)""",
)


@rule("device", "<plain_device> [[<described_as> | ,] <faces> [,]]", "a die", role=Role.THINGS)
@rule("device", "<plain_device> '(' <faces> ')'", "a die (numbered 1 to 8)", role=Role.THINGS)
def device(plain_device: Holds, faces: Entries = ()) -> Holds:
    return Holds(plain_device.holder, plain_device.entries + faces)


@rule("faces", "<entries:list> [on it/them | on its/their [6] side/face]", "⟨with⟩ 6 sides")
def faces(words: Words, previous: frozenset[str], entries: Entries) -> Entries:
    is_led_in = previous & {"with", "have", ":", "into", "where", "its", "the", "each", "whose"}
    if not (is_led_in or words[0].forms & {"#participle", "=with"}):
        raise WordingError("")  # Nothing ties the list to the die.
    return entries


@rule(
    "statement",
    "<device> can [only] land on (<labels:names> | <labels>)",
    "A spinner can land on A or B",
)
def can_land_on(device: Holds, labels: Entries) -> Facts:
    if any(entry.numbers for entry in labels):
        return with_entries(device, labels)
    return with_entries(device, tuple(replace(entry, gives=Gives.KIND) for entry in labels))


@rule(
    "statement",
    "<size> of <plain_device> <what_they_are> <separator> <others:list>",
    "Half of a spinner is red and the rest is blue",
    role=Role.THINGS,
)
def share_of(size: Size, plain_device: Holds, what_they_are: Entry, others: Entries) -> Facts:
    return with_entries(plain_device, (replace(what_they_are, size=size), *others))


@rule(
    "statement",
    "each [one | of them/which] (with/have) <entries:list>",
    "Each has 6 sides",
    role=Role.THINGS,
)
def each_has(entries: Entries) -> Facts:
    require(any(singular(word) in SIDES for word in entries[0].name))
    return (Holds(None, entries),)


@rule("statement", "<plain_device> <be> <fairness> [and <sided>] [so/such [that]]", "A die is fair")
def is_fair(plain_device: Holds, fairness: bool | None, sided: Entries = ()) -> Facts:
    if fairness is None or not plain_device.holder:
        raise WordingError("")  # “The die is red” says nothing of its chances.
    return (Holds(replace(plain_device.holder, is_fair=fairness), plain_device.entries + sided),)
