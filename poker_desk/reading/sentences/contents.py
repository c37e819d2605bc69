"""Sentences that say what there is: bags and their contents, and the story around them."""

from dataclasses import replace
from itertools import pairwise, takewhile

from poker_desk.reading import facts
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import is_adjective, is_plural, singular, table
from poker_desk.reading.facts import Entries, Entry, Facts, Gives, Holder, Holds, Kind, Name, Size
from poker_desk.reading.lexicon import COLOURS, DRAWING, MEASUREMENTS, PEOPLE, SEXES
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.sentences.entries import check_exact
from poker_desk.reading.sentences.traits import FINITE
from poker_desk.reading.words import Words, has_any, stems_of

LONGEST_ASIDE = 12
LONGEST_HOLDER = 7
_DEVICES = table("die coin spinner pack deck card")
_BEFORE_A_MANNER = table("#participle #count , time")
_THROWS = table("roll throw toss flip spin")
# “Tossed by the players”, or “for a week”, is more than once.
_MANY = {"by": table("#plural"), "for": table("minute hour day week month year")}
_SOURCES = table("#container pack deck supply letter number digit")
# These pick out some of a bag, as in “chosen from the vowels”.
_SORTS = table(
    "prime vowel consonant =multiples =factors =spades =hearts =diamonds =kings =queens =aces"
)
_NOT_BAGS = table("=die =dice =spinner =deck =letters") | _SORTS
_STARTS_A_HOLDER = table(
    "#determiner #capital #pronoun #container it =another =1 =each =both =other =first =second"
)

# Words that are only the story

wording(
    "plain",
    """#story | #go | #determiner | 's | ' | #preposition | #pronoun
    | it/them/him/me/us/and/be/have/do/will""",
)


@rule(
    "story_aside",
    """#preposition <plain>* (#story | =fair)
    | to (give/join/show/see/go/leave/choose/eat/sell/find/look/move | take [part]) <plain>*""",
    "at the summer fair",
    "to give a talk",
    cost=1,
    role=Role.STORY,
)
def story_aside(previous: frozenset[str], words: Words) -> bool:
    """Pass over a phrase, unless it could change what there is or how it is drawn."""
    first = words[0].word
    is_swap = first in ("by", "with", "for") and previous & {"replace", "swap", "exchange"}
    is_company = words[1].forms & {"his", "her", "their", "#capital"}
    is_manner = first == "with" and not is_company and previous & _BEFORE_A_MANNER
    names_a_sort = has_any(words[-1:] if first == "for" else words, "#colour", *_SORTS)
    befores = zip((previous, *(word.forms for word in words)), words, strict=False)
    narrows = any(
        forms & PEOPLE and "#plural" in forms and w.word == "with" for forms, w in befores
    )
    narrows |= first in ("among", "amongst") and has_any(words, "#plural")
    describes = narrows or (first in ("with", "of") and previous & _DEVICES) or names_a_sort
    runs_on = len(words) > LONGEST_ASIDE or has_any(words[:3], "=and") or has_any(words, *FINITE)
    is_source = first == "from" and (previous & DRAWING or has_any(words[-1:], *_SOURCES))
    is_method = first == "by" and previous & DRAWING and not is_company  # “Chosen by vote”.
    is_method = (is_method and "#determiner" not in words[1].forms) or has_any(words, "order")
    repeats = previous & _THROWS and has_any(words[-1:], *_MANY.get(first, ()))
    repeats = repeats or (first == "per" and has_any(words[1:2], "#go"))
    is_game = first == "for" and previous & {"pack", "deck"}  # “A deck for euchre”.
    refuse_if(any([is_swap, is_manner, describes, runs_on, is_source, is_method, repeats, is_game]))
    return True


wording(
    "reason", "to see/check if/whether (<plain> | as/last)+", "to see if they work", role=Role.STORY
)
wording("modifier", "<story_aside>")


@rule(
    "modifier",
    "#participle [<story_aside>] | #pronoun #story",
    "made by a factory",
    cost=2,
    role=Role.STORY,
)
def described(words: Words) -> bool:
    require(words[0].forms & {"#story", "#pronoun"})
    return True


@rule("story_verb", "(#story | be/have) <plain>+", "want a place", role=Role.STORY)
def story_verb(words: Words) -> bool:
    require(words[0].forms & {"#verb", "be", "have"} and not has_any(words, "#colour"))
    return True


# Holders

wording("label", "#initial | 1/2/3/4/5/ii")
wording("which", "#ordinal | another | other | one | each/both")


@rule(
    "holder",
    """[#determiner | #story+ 's] [<which>] #story* (#container | #group) [<label>]
    [of #story+ | (labelled/marked) <label>]""",
    "a cloth bag",
    "box A",
)
@rule(
    "holder",
    """(#determiner | <which>) (#story | 's)+ | (#story | 's)+ [<label>]
    | #pronoun | #initial | it | another | [the] other | the/a #ordinal [one] | one""",
    "the school",
    "she",
    cost=1,
)
def holder(words: Words) -> Holder:
    first, is_alone = words[0], len(words) == 1
    is_letter = is_alone and "#initial" in first.forms and not first.text.isupper()
    is_bare = is_letter or not first.forms & _STARTS_A_HOLDER
    refuse_if(is_bare or len(words) > LONGEST_HOLDER or has_any(words, *_NOT_BAGS))
    has_article = first.word == "a" and not is_alone
    is_new = has_article or first.word in ("an", "another", "1") or has_any(words, "=other")
    stems = stems_of(words[1:] if has_article else words) - {"each", "both"}
    stems |= {"first"} if first.text.lower() == "one" else set()
    stems |= {"i"} if not is_alone and words[-1].text == "I" else set()  # “Urn I”.
    return Holder(Kind.BAG, stems, is_new=is_new, is_each=first.word in ("each", "both"))


@rule("new_holder", "(a/an | <count>) #story* (#container | #group) [of #story+]", "two bags")
def new_holder(words: Words, count: int | None = None) -> Holder:
    return Holder(Kind.BAG, stems_of(words[1:]), count, is_new=True)


wording(
    "holding",
    """[<modal>] [be known to | #adverb] (contain/hold/have/include/comprise | consist of | have got
    | be (composed/comprised | made up) of | be filled with) [only] [:] | be given
    | [that/which] <modal>* (buy/own/keep/carry/bake/bring/receive/stock/get/collect
    | make/design/use)""",
)
wording("with_contents", "[,] ([that/which] <holding> | of/with/: | in which there <be>)")
wording("inside", "in/inside/on/at/among/into/within")
wording("placed", "<be> [[each] put/placed/kept/stored/dropped/mixed/written/printed]")
wording("a_label_on_it", "a [different] letter/number/name [written/printed] on it")
wording("one_on_each", "[,] each (with/having/bearing | of which have) <a_label_on_it>")
wording("contents", "<it:list> [<one_on_each> | =left/only]", "7 red and 5 blue", role=Role.THINGS)


@rule("collection", "[#determiner] <contents> [<modifier>] [<inside> <holder>]", "4 red in a bag")
@rule("collection", "<holder> [<story_aside>] <with_contents> <contents> [in/inside it]")
@rule("collection", "[<holder> <with_contents>] a/an #story* #group/#container of <contents>")
def collection(contents: Entries, holder: Holder | None = None) -> Holds:
    return Holds(holder, contents)


@rule("collection", "[<contents> <inside>] <holder> of <count> [<name>]", "a class of 30", cost=1)
def group_of(holder: Holder, count: int, contents: Entries = (), name: Name = ()) -> Holds:
    refuse_if(name and not contents)  # “A class of 30 pupils” is a holder and its contents.
    return Holds(holder, (Entry(Gives.TOTAL, Size(count), name), *contents))


wording("collection", "<it:pack> | <it:device>")

# Statements


@rule(
    "statement",
    """<holder> [<story_aside>] [also] <holding> <collection> [in/inside it]
    [<in_all> | [operating/working | that operate/work] independently]
    | [<inside> <holder> [<story_aside>] [,]] (there/here [also] <be> | theres) [only/also]
    <collection>
    | <collection> <placed> <inside> <holder>
    | [<somebody>] put/place/write <collection>
    | <inside> <holder> [,] <be> <collection>""",
    "A bag contains 7 red and 5 blue counters",
    "There are 5 red discs in a bag",
    "In a pocket are 2 dimes",
)
def there_are(collection: Holds, holder: Holder | None = None) -> Facts:
    own = collection.holder
    if own and holder and own.kind == Kind.BAG and own.stems and not holder.is_each:
        own = replace(own, stems=own.stems | holder.stems)  # “Sam has a bag”: it goes by both.
    return (Holds(own or holder, collection.entries),)


@rule(
    "statement",
    """(there/here <be> | <holder> <holding>) (some/several | a set/number of
    | <count> [different] type/kind/flavour/colour of) <name> [<story_aside>]""",
    "There are some counters in a bag",
)
def some_things(name: Name, count: int = 0) -> Facts:
    if not is_plural(name[-1]) or any(map(is_adjective, name[:-1])):
        raise WordingError("")  # “Some red counters” are only a part.
    return (Holds(None, (Entry(Gives.MENTION, None, name[-1:], sorts=count),)),)


@rule(
    "statement",
    "(of/among | out of) these/them/those/which [<name>] [,] <contents>",
    "Of these, 5 are men",
)
def of_these(words: Words, contents: Entries) -> Facts:
    if "#count" in words[2].forms and words[1].word != "which" and len(contents) > 2:
        raise WordingError("")  # In “of these 20 pupils, …”, the first count is the total.
    return (Holds(None, tuple(replace(e, among=e.among or frozenset()) for e in contents)),)


@rule("statement", "[<holder> <holding> | there <be>] <holder:new_holder>", "Sam has a bag", cost=1)
def introduced(holder: Holder) -> Facts:
    return (Holds(holder),)


@rule(
    "statement",
    """(they | [the/each/its/these] <name> [<story_aside>]) <be> [:] [all] [either] [<marked>]
    (<labels> | <labels:kinds>)""",
    "The sections are labelled A, A, B",
    role=Role.THINGS,
)
def are_labelled(labels: Entries, name: Name = ()) -> Facts:
    noun = [Entry(Gives.TOTAL, None, name)] if name else []
    return (Holds(None, (*noun, *labels)),)


wording("kinds", "<it:names>", cost=1)
meanings("statement", {(): "each #story have <a_label_on_it>"})


@rule("statement", "(of/among/from/in | out of) <collection>", "Of the 100 people", cost=1)
@rule("statement", "for/with <collection:device>", "For a biased coin", cost=1)
def out_of_these(words: Words, collection: Holds) -> Facts:
    """Take the first count in “Of 30 pupils, 12 swim and 9 run” as the total."""
    if words[0].word in ("of", "out") and len(collection.entries) > 2:
        first, *others = collection.entries
        if first.gives == Gives.COUNT and first.among is None and len(first.name) == 1:
            return (replace(collection, entries=(replace(first, gives=Gives.TOTAL), *others)),)
    return (collection,)


@rule(
    "statement",
    "in/of/among <whole:collection> [,] there <be> <contents>",
    "In a box of 12 eggs there are 3 cracked eggs",
)
def total_then_parts(whole: Holds, contents: Entries) -> Facts:
    require(len(whole.entries) == 1)
    return (Holds(whole.holder, (replace(whole.entries[0], gives=Gives.TOTAL), *contents)),)


@rule(
    "statement",
    """<contents> <be> [each] (written/printed/put/placed) [[one] each] on [<count>] [<alike>]
    <plain>* #story [, one <plain>* [each #story]]""",
    "The letters of BANANA are written on cards",
)
def written_on(contents: Entries, count: int | None = None) -> Facts:
    refuse_if(any(entry.gives != Gives.ONE for entry in contents))
    total = [Entry(Gives.TOTAL, Size(count))] if count else []
    return (Holds(None, (*total, *contents)),)


@rule(
    "statement",
    "each of [the] <count> <name> <stated_chance>",
    "Each of 4 eggs hatches with probability 0.5, independently",
)
def each_with_a_chance(count: int, name: Name, stated_chance: Facts) -> Facts:
    require(facts.Independent() in stated_chance and is_plural(name[-1]))
    return Holds(None, (Entry(Gives.COUNT, Size(count), name),)), *stated_chance


@rule("statement", "<collection> [,] <story_verb>", "8 women and 6 men want a place", cost=2)
def in_the_story(collection: Holds) -> Facts:
    entries = collection.entries
    is_a_list = len(entries) > 1 or (entries and len(entries[0].numbers) > 1)
    if not is_a_list or any(entry.among is not None for entry in entries):
        raise WordingError("")  # The verb tells these things from others, so it is no story.
    return (collection,)


@rule(
    "statement",
    """<person> inspect/examine/check/test <collection> | [<person>] find [that] <collection>
    | <collection> <be> =inspected/=examined/=checked/=tested [<story_aside> | <reason>]""",
    "She inspects a batch of 80 mugs",
    cost=2,
)
def looked_over(words: Words, collection: Holds) -> Facts:
    parts = collection.entries if has_any(words, "find") else collection.entries[1:]
    refuse_if(any(entry.among is None for entry in parts))  # “Finds 2 red and 1 blue” is a result.
    return (collection,)


@rule("statement", "<collection>", "4 of the bulbs are faulty", cost=1)
def listed_alone(previous: frozenset[str], collection: Holds) -> Facts:
    is_plain = not collection.holder and all(entry.among is None for entry in collection.entries)
    refuse_if(is_plain and previous & {"and", ","})  # It is the end of a longer list.
    return (collection,)


@rule(
    "statement",
    "(<plain> | take/give/send)* <count> [independent] <name> <plain>* [independently]",
    "25 people are called for jury duty",
    cost=5,
)
def mentioned(words: Words, count: int, name: Name) -> Facts:
    for before, word in pairwise(words):
        if "#count" in word.forms:  # “Up to 20” is as rough as “under 20”.
            check_exact(before.forms | ({"under"} if has_any(words, "=up") else set()))
    before_count = takewhile(lambda word: "#count" not in word.forms, words)
    refuse_if(has_any(before_count, "and"))  # “Tom and his 3 friends” are four.
    noun = singular(name[-1].lower())
    if noun in MEASUREMENTS | COLOURS | SEXES or not is_plural(name[-1]) or set(name) & COLOURS:
        raise WordingError("")  # That is a measurement or a part, and not all the things.
    return (Holds(None, (Entry(Gives.MENTION, Size(count), name),)),)
