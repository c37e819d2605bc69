"""Sentences that say what is drawn or thrown, by whom and how."""

from dataclasses import replace

from poker_desk.maths.bags.predicates import Compare
from poker_desk.reading import lexicon
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import (
    Facts,
    GoesOn,
    Holder,
    Holds,
    Kind,
    PutBack,
    Repeated,
    Stems,
    Take,
)
from poker_desk.reading.phrases.numbers import Amount
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.words import Token, Words, has_any, spellings, stems_of

LONGEST_TAKEN_NAME = 4
LONGEST_PERSON = 5
# What is done with these is never put back.
_KEEPING = table(
    "eat keep deal hand buy purchase order ordered sell ship hire elect appoint invite award"
)
_TAKING = lexicon.DRAWING | _KEEPING - {"keep"}
_TAKING |= table("turn lift fish catch pluck get test inspect examine check survey interview")
_MAKE_UP = lexicon.SEXES | table("all mixed coed balanced sex cross only")
_FURTHER = table("another second third next more other")

# How it is done: from where, whether things go back, or in a manner that adds to the Take.
How = Holds | PutBack | Take

wording("not_back", "without (replacement | replacing/returning [<it>] [back] | putting <it> back)")
wording("going_back", "(being | to be) (replaced/returned | put back) [<into> the #container]")
meanings(
    "put_back",
    {
        PutBack(True): """with replacement [<before_next>] | with repetition [allowed]
            | replacing it/them/each [#story] [each time]""",
        PutBack(False): """<not_back> | with no replacement
            | (without <it> | [with] <it> not) <going_back> [<before_next>]""",
    },
)


@rule("put_back", "[with] <it> <going_back> [<before_next>]", "each ball being replaced")
def being_put_back(words: Words) -> PutBack:
    return PutBack(True, is_of_first=has_any(words[:3], "first"))


meanings(
    "how",
    {
        Take(is_random=True): "<at_random> | independently [of (each other | one another)]",
        Take(is_together=True): """together/simultaneously | at once | at the same time
            | in one go/draw""",
        Take(is_in_turn=True): """one (after (the other | another) | by one | at a time) | in turn
            | in succession/sequence | successively/sequentially/consecutively | in a row""",
        Take(is_further=True): "again | a second time | once more",
        Take(is_first=True): "first",
        Take(): "out/then/up | and removed",
    },
)
meanings(
    "how_early",
    {
        Take(is_random=True): "<at_random>",
        Take(is_in_turn=True): "successively",
        Take(is_together=True): "simultaneously/together",
    },
)
wording("how_early", "<it:put_back>", role=Role.DRAWS)
wording("how", "['('] <it:put_back> [')']", role=Role.DRAWS)
wording("hows", "[,] <it:how>")
meanings("hows", {Take(): "[that/which <be>] <got>"}, cost=1)
wording("from", "from/off [among/amongst/within] [the top of] | out of | among/in/of")
meanings("each_holder", {Holder(is_each=True): "each [of the [2]] [#story]"})


@rule("hows", "[,] and <how>", "and at random")
def one_more_way(how: How) -> How:
    """Refuse “and again” or “and 30 times”, which add tries and do not describe the first."""
    refuse_if(isinstance(how, Take) and (how.is_further or how.times > 1))
    return how


@rule("how", "[a total of] <times>", "twice", "5 times")
def so_many_times(times: Amount) -> Take:
    if not times.is_bare or not isinstance(times.wanted, Compare):
        raise WordingError("")  # “At least twice” is what happens, and not what is done.
    return Take(times=int(times.wanted.value))


@rule("how", "<from> <collection>", "from a bag of 3 red and 2 blue")
def from_collection(words: Words, collection: Holds) -> How:
    refuse_if(words[0].word == "of" and collection.holder)
    return replace(collection, holder=collection.holder or Holder(is_new=True))


@rule(
    "how",
    """(from | out of | in) (<holder> | <holder:each_holder>) | from/of them/these/those/it
    | from the (rest/remainder | remaining [#story])""",
    "from each bag",
)
def from_holder(holder: Holder | None = None) -> How:
    return Holds(holder)


@rule("how", "(to be/become | as/for) [the/a] [#story] <post:#story>", "to be treasurer", cost=1)
def to_a_post(previous: frozenset[str], post: Token) -> How:
    if previous & {"pack", "deck"} or post.stem in ("day", "week", "month", "year"):
        raise WordingError("")  # Neither “a deck for euchre” nor “for a week” names a post.
    return Take(post=frozenset([post.stem]))


@rule("how", "<story_aside>", "for the school team")
def for_the_story(previous: frozenset[str], words: Words) -> How:
    """Pass over an aside, but note that those picked for a group are all different."""
    refuse_if("and" in previous)  # “On Monday and on Tuesday” is twice.
    return Take(is_together=bool(stems_of(words) & lexicon.GROUPS))


def taking(
    take: Take, hows: list[How], actor: Stems = frozenset(), verb: Token | None = None
) -> Facts:
    """Put a Take together with all that is said of how it is done."""
    if "each" in actor:  # “They each pick one.”
        take, actor = replace(take, holder=Holder(is_each=True)), frozenset()
    stem = verb.stem if verb else ""
    sources: list[Holds] = []
    for how in hows:
        if isinstance(how, Holds):
            is_second = take.holder and sources
            if is_second and how.holder and (sources[-1].entries or how.holder.kind == Kind.PACK):
                raise WordingError("")  # The second holder belongs to the contents of the first.
            sources.append(replace(how, holder=how.holder and replace(how.holder, owner=actor)))
            take = replace(take, holder=take.holder or how.holder)
        elif isinstance(how, Take):
            take = take.done_as(how)
    take = replace(take, actor=actor, verb=stem, is_together=take.is_together or stem in _KEEPING)
    return (*sources, take, *(how for how in hows if isinstance(how, PutBack)))


# What is taken


@rule("taken_name", "#property+ | #property* #go | =ones/=one", "red counter")
def taken_name(words: Words) -> Words:
    refuse_if(len(words) > LONGEST_TAKEN_NAME or has_any(words[:-1], "#plural"))
    return tuple(word for word in words if word.forms & {"#property", "#go"})


@rule("taken_name", "piece/item/slip/can/bar/packet <material>", "slip of paper", cost=1)
def taken_piece(words: Words) -> Words:
    return words[:1]


wording("material", "of #story+", role=Role.STORY)


@rule(
    "drawn",
    """(a/an | [only/just/exactly] <count> | another [<count>] | a/the second/third/next
    | the first | the top [<count>])
    [more/other/different/single/random/such/independent/identical/consecutive/successive/unrelated]*
    [<name:taken_name>]
    [of (them/these/those
    | the/these/those/his/her/its/their [own/remaining] [<total:count>] [<name:taken_name>])]""",
    "two of the cards",
    role=Role.DRAWS,
)
def drawn(
    words: Words,
    following: frozenset[str],
    count: int = 1,
    name: Words = (),
    total: int | None = None,
) -> Take:
    refuse_if(count == 1 and "of" in following and has_any(name[-1:], "#group"))  # “A class of…”
    said = spellings(words)
    is_cut_short = words[-1].word in ("a", "an", "top", "single", "different", "random")
    is_one_plural = words[0].word in ("a", "an") and has_any(name[-1:], "#plural")
    refuse_if(is_cut_short or count < 1 or (is_one_plural and "of" not in said))
    take = Take(count, name=name, is_random="random" in said, is_together="different" in said)
    is_in_turn = bool(said & {"consecutive", "successive"})
    return replace(take, is_in_turn=is_in_turn, is_further=bool(said & _FURTHER), out_of=total)


@rule(
    "drawn",
    """a/an [simple] [random] #story* #group
    (of [size] <count> [different/such] [of the] [<name:taken_name>]
    | consisting of <count> <name:taken_name>) | a <count> <name:taken_name> #group""",
    "a committee of 3",
    "a five card hand",
    role=Role.DRAWS,
)
def group_drawn(words: Words, following: frozenset[str], count: int, name: Words = ()) -> Take:
    refuse_if(not name and following & {"such", "#plural"} and "#verb" not in following)
    group = next(word for word in words if "#group" in word.forms)
    before = words[: words.index(group)]
    if has_any(before, "#colour") or any(_MAKE_UP & {*word.word.split("-")} for word in before):
        raise WordingError("")  # A mixed or all-female team is not just any team.
    is_sample = group.stem in ("sample", "selection")
    return Take(count, None, name, verb=group.stem, is_random=True, is_together=not is_sample)


# Drawing


@rule("person", "#pronoun [each] | one | [#determiner/one/each] (#story | 's)+ [#initial]", "a boy")
def person(words: Words) -> Stems:
    starts_well = words[0].forms & {"#pronoun", "#determiner", "#capital", "one", "each"}
    refuse_if(len(words) > (LONGEST_PERSON if starts_well else 1))
    is_several = "#plural" in words[-1].forms and "#capital" not in words[-1].forms
    return stems_of(words) - {"1"} | ({"each"} if is_several else set())  # “The twins take one.”


wording("purpose", ", in order to (<plain> | product)+ ,", role=Role.STORY)
wording("then", "then/now/next/first/also/again/finally")
wording("intending", "want/decide/need/plan/ask/wish to | be asked/told/allowed to | have")
wording("intending", "<modal> [only] | ask <person> to | reach in/into [<holder>] [again] and/to")


@rule("taking_verb", "<token:#verb> [out/up/over]", "picks out")
def taking_verb(words: Words, token: Token) -> Token:
    refuse_if(token.stem not in _TAKING or (token.stem == "turn" and words[-1].word != "over"))
    return token


@rule("taking_verb", "<take> and <token:#verb>", "selects and eats")
def taking_and_keeping(token: Token) -> Token:
    require(token.stem in _KEEPING)
    return token


@rule("any_verb", "<token:#verb> [out/up/over/off]", "uncovers", cost=2)
def any_verb(token: Token) -> Token:
    if "#story" not in token.forms and token.stem not in ("throw", "give", "take", "drop", "flip"):
        raise WordingError("")  # It has a meaning of its own.
    return token


wording("verb_of_draw", "<it:taking_verb> | <it:any_verb>")


@rule(
    "statement",
    """[<hows:how> [,]] [<actor:person> [<story_aside> | <purpose>]] [<then>]
    [<intending> | <be>] [<then>] [[,] <hows:how_early> [,]]
    <verb:verb_of_draw> [<hows:how_early>] <drawn> <hows>*""",
    "She takes two counters at random from the bag",
)
@rule(
    "statement",
    """[<hows:how> [,]] <drawn> <hows>* [,] (<be> | get) [<then>] [to be] [<hows:how_early>]
    (<verb:verb_of_draw> | made/formed) <hows>*""",
    "Two balls are drawn without replacement",
)
def draw(
    words: Words,
    previous: frozenset[str],
    drawn: Take,
    hows: list[How],
    verb: Token | None = None,
    actor: Stems = frozenset(),
) -> Facts:
    said = {word.stem for word in words}
    is_taking = verb.stem in _TAKING | _KEEPING if verb else bool(drawn.verb)
    is_taking = is_taking or (not verb and has_any(drawn.name, "draw", "selection"))
    if verb and len(actor) == 1 and has_any(words[:1], "#plural") and has_any(words[1:2], "=are"):
        raise WordingError("")  # In “balls are drawn one at a time”, the balls draw nothing.
    is_sure = is_taking and not said & {"want", "need", "wish"}
    is_random = any(isinstance(each, Take) and each.is_random for each in (drawn, *hows))
    is_further = drawn.is_further or bool((said | previous) & {"then", "next"})
    drawn = replace(drawn, is_further=is_further, is_vague=not (is_sure or is_random))
    return taking(drawn, hows, actor, verb)


@rule("statement", "[<actor:person>] [<then>] <take> [<at_random>] again <hows>*", "Bo picks again")
def draw_again(hows: list[How], actor: Stems = frozenset()) -> Facts:
    return taking(Take(1, is_further=True), hows, actor)


wording("more_times", "<it:count> more time | <it:multiple> more")


@rule(
    "statement",
    """([<person>] [<then>] (do/repeat this/that/it/so | repeat [the #story])
    | this [#story] <be> repeated/done) [again | <more_times>]
    | ([<person>] [<then>] do this/that | this <be> done) <total:times> [<in_all>]""",
    "He does this again",
    "This is done 5 times",
)
def repeated(more_times: int = 1, total: Amount | None = None) -> Facts:
    return (Repeated(so_many_times(total).times - 1 if total else more_times),)


@rule("statement", "<drawn> [<at_random>] <got> <hows>* <seen>", "a ball drawn is found to be red")
def drawn_and_seen(drawn: Take, hows: list[How], seen: Facts) -> Facts:
    return (*taking(drawn, hows), *seen)


@rule("statement", "<drawn> each <take> (one | a/an [#story]) <hows>*", "Two campers each grab one")
def one_each(drawn: Take, hows: list[How]) -> Facts:
    return taking(replace(drawn, is_together=True), hows)


@rule(
    "statement",
    """[<hows:how> [,]] ([the] #plural | they) <be> [to be] [[well] shuffled and [<be>]]
    [<at_random>] <taking_verb> <hows>+""",
    "Cards are drawn with replacement",
    cost=1,
)
def how_they_are_drawn(taking_verb: Token, hows: list[How]) -> Facts:
    facts = tuple(how for how in hows if not isinstance(how, Take))
    is_unsaid = not any(isinstance(fact, PutBack) for fact in facts)
    return (*facts, PutBack(False)) if is_unsaid and taking_verb.stem == "deal" else facts


@rule("statement", "there <be> <count> =draws", "There are 4 draws", cost=-1, role=Role.DRAWS)
def so_many_draws(count: int) -> Facts:
    return (Take(count, is_in_turn=True),)


@rule("statement", "<drawn> <hows>*", "⟨and then⟩ another", cost=2)
def and_another(previous: frozenset[str], drawn: Take, hows: list[How]) -> Facts:
    require(previous & {"then", "and", "by"})
    return taking(replace(drawn, is_further=True), hows)


@rule(
    "statement",
    """([<actor:person> [<story_aside>]] [<then>] [<intending> | <be>] | it <be>) [<at_random>]
    <verb:any_verb> [[#determiner] #story+ | it] <hows>*""",
    "He fires 4 times",
    cost=3,
    role=Role.DRAWS,
)
def tries(verb: Token, hows: list[How], actor: Stems = frozenset()) -> Facts:
    if not any(isinstance(how, Take) and how.times > 1 for how in hows):
        raise WordingError("")  # Only a number of times shows that the verb is a try.
    return taking(Take(1), hows, actor, verb)


# Throwing


@rule(
    "statement",
    """([<person>] <throw> <source:device> | <source:device> <be> <throw>) repeatedly
    | <source:pack> <be> =dealt out""",
    "A die is rolled repeatedly",
    cost=-1,
)
def again_and_again(words: Words, source: Holds) -> Facts:
    return source, GoesOn(), *[PutBack(False) for word in words if word.word == "dealt"]


@rule("thrown", "<devices:device> ([,] [and] <devices:device>)*", "a coin and a die")
def thrown(devices: list[Holds]) -> tuple[Holds, ...]:
    return tuple(devices)


@rule(
    "thrown",
    "<device> [,/: | '('] one <one:#colour> [,] and (one | the other) <other:#colour> [, | ')']",
    "two dice, one red and one blue",
)
def two_colours(device: Holds, one: Token, other: Token) -> tuple[Holds, ...]:
    holder = device.holder
    if not holder or holder.count != 2:
        raise WordingError("")
    return tuple(
        Holds(replace(holder, count=1, stems=holder.stems | {colour.stem}), device.entries)
        for colour in (one, other)
    )


@rule("thrown", "it/them/both | each [one/of them] | the arrow/pointer", "it")
def thrown_again(words: Words) -> tuple[Holds, ...]:
    return (Holds(Holder(is_each=True) if words[0].word in ("them", "each", "both") else None),)


@rule(
    "statement",
    """[<actor:person>] [<then>] [<intending> | <be> | consist of] [<then>]
    [simultaneously/randomly] <throw> [<thrown>] <hows>*
    | [<thrown> [,]] <be> [<then>] [to be] [each/both] <throw> <hows>*""",
    "Ellis rolls a fair dice 420 times",
    role=Role.DRAWS,
)
@rule(
    "single_throw",
    """[in/on/with/for/from] (a/one | <count>) [single/simultaneous/successive/independent/random]*
    <throw> of/with <thrown>""",
    "in a single throw of three dice",
    role=Role.DRAWS,
)
def throw(
    words: Words,
    previous: frozenset[str],
    hows: list[How],
    thrown: tuple[Holds, ...] = (Holds(None),),
    actor: Stems = frozenset(),
    count: int = 1,
) -> Facts:
    if any(isinstance(how, Holds) and how.entries for how in hows):
        raise WordingError("")  # Nothing is thrown from a bag of counters.
    hows = [how for how in hows if not isinstance(how, Holds)]
    hows.append(Take(is_further="then" in previous or has_any(words, "then", "next")))
    facts = ((each, *taking(Take(None, each.holder, times=count), hows, actor)) for each in thrown)
    return tuple(fact for some in facts for fact in some)
