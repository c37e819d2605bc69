"""Sentences that ask in how many ways something can be done."""

import re
from dataclasses import replace

from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entry, Facts, Gives, Holder, Holds, Stems, Take
from poker_desk.reading.rules import Role, meanings, rule, verbatim, wording
from poker_desk.reading.sentences.actions import How, taking
from poker_desk.reading.values import Sought
from poker_desk.reading.words import Words, has_any, spanning, stems_of, typed

_POSTS = table("president captain chair chairperson secretary treasurer medal prize place")
_COUNTING = re.compile(r"(?i)how many|the (total )?number of")

wording("statement", "<it:of_ways> | <it:in_shorthand>")
wording("statement", "<it:on_offer>", cost=-1)
CUES["on_offer"] = table("offer sell serve")
CUES["of_ways"] = table("many number tie heat hold")
CUES["in_shorthand"] = table("choose c p permutation combination")
wording(
    "how_many",
    """[<command>] [in] how many [different/distinct/distinguishable/possible]
    | <find> the [total] number of [different/distinct/possible]""",
)
wording("ways_can", "<how_many> way [can/could/may | [be there] (to/of) | in which | that]")
wording("choosing", "<take> | make/form/create/order/buy/read/answer/attempt/pack/wear/invite")
wording(
    "can_be_made",
    """[that] can/could (be (<got> | made/formed/created/ordered) | <person> <choosing>)
    | be there/possible | there be | [that] <person> can/could <choosing>""",
)
wording("selection", "#group/combination/choice/subset/=pairs | =outcomes/=lineups/=playlists")
wording(
    "so_done",
    """<ways_can> (this be done | the/this choice/selection be made
    | [<person>] (do this/so | make #determiner choice/selection | <take> [them | the #plural]))
    | <how_many> (<selection> [of #plural] | <made_thing>) [<can_be_made>]""",
)
wording("made_thing", "=meals/=outfits/=sandwiches/=lunches/=pizzas/=sundaes/=salads/=tickets")
wording(
    "such_that",
    """[,] (if/when | so that | such that) [(it | the #story | there) [must]
    (be/have/contain/include/consist of | is to have)]
    | [,] (that/which [must] (have/contain/include) | with/containing/including)""",
)
wording(
    "any_way",
    """[,] ([if/when/assuming] [that] [there be | with] no (restriction/tie | dead heat)
    | if they may/can sit/stand anywhere
    | [if] (no one/person | nobody) (<modal> | may) hold (more than one | 2) #story)""",
    role=Role.FIND,
)
meanings("of_ways", {(): "[assume] <any_way>"})
meanings(
    "stated_order",
    {
        True: "[,] [if/when/where/and] [the] order [of #story] (matter | be important)",
        False: "[,] [if/when/where/and] [the] order [of #story] (do not matter | be not important)",
    },
)


@rule(
    "of_ways",
    """(<ways_can> ([<person> [can]] (<take> | form) <drawn> <hows>*
    | <drawn> <hows>* [can] be (<got> | made/formed) <hows>*
    | (this | the #group | they) [can] be (done/made/formed | <got>)) | <so_done>
    | <how_many> (<selection> [of <drawn>] | <made_thing> with <drawn>
    | <count> <name:taken_name> (#group | <made_thing>)) <hows>*
    <can_be_made> <hows>*)
    [<stated_order> | <any_way> | <such_that> <asked>]""",
    "In how many ways can 3 pupils be chosen",
)
@rule(
    "of_ways",
    """<how_many> ([of the/these [possible]] #group | <count> <name:taken_name> #group <hows>*)
    [that/which] [<modal>] contain/include/have <asked>""",
    "How many teams contain exactly 2 women",
)
@rule(
    "of_ways",
    """(<how_many> | <ways_can> a) <count> <name:taken_name> #group containing/with <asked>
    [can] be (<got> | made/formed) <hows>+""",
    "How many 5-card hands with two kings can be dealt from a deck",
    cost=-1,
)
@rule("of_ways", "<ways_can> <drawn> <hows>* be <stated_order:put_in_order>", cost=1)
def ways_to_choose(
    words: Words,
    hows: list[How],
    drawn: Take | None = None,
    count: int = 0,
    name: Words = (),
    asked: Words = (),
    stated_order: bool | None = None,
) -> Facts:
    refuse_if(has_any(asked, "restriction") or (asked and has_any(words, "=outcomes", "=pairs")))
    refuse_if(has_any(words, "=meals", "=outfits"))  # Those take one from each of several lists.
    take = drawn or (Take(count, name=name) if count else None)
    if take:
        take = replace(take, is_random=True, is_together=True)
    told = taking(take, hows) if take else tuple(how for how in hows if isinstance(how, Holds))
    return *told, Sought(asked or words, "ways", has_event=bool(asked), in_order=stated_order)


@rule(
    "of_ways",
    """[<ways_can> | <hows:how> ,] ([a #group of] <asked> (can be | <be> [to be]) (<got> | formed)
    | <actor:person> [<intending>] (<take> | order/read/answer/attempt/wear/invite)
    [a #group/meal of] <asked>) <hows>* [to #story <plain>* | to make/form a pair] [<so_done>]""",
    "In how many ways can 2 boys and 3 girls be chosen from 5 boys and 6 girls",
    cost=-1,
)
def ways_to_mix(words: Words, asked: Words, hows: list[How], actor: Stems = frozenset()) -> Facts:
    """Read a choice of so many of each kind."""
    asked = spanning(re.sub(r"(?i)\b(an?|one of the) ", "1 ", typed(asked)), asked)
    counts = [int(word.value) for word in asked if "#count" in word.forms]
    is_plain = all(word.forms & {"#count", "#property", "and", ","} for word in asked)
    require(len(counts) > 1 and is_plain and "#count" in asked[0].forms)
    require(_COUNTING.search(typed(words)) and (sum(counts) == 2 or not has_any(words, "pair")))
    require(has_any(asked, "and", ",") and (max(counts) == 1 or not has_any(words, "=outfits")))
    in_order = False if has_any(words, "=meals", "=outfits") else None
    take = Take(sum(counts), is_random=True, is_together=True)
    return *taking(take, hows, actor), Sought(asked, "ways", has_event=True, in_order=in_order)


@rule("of_ways", "<how_many> #count course meal <can_be_made>")
@rule(
    "of_ways",
    """<ways_can> <person> <choosing> <one_of_each>
    | <person> [<intending>] (<choosing> | have/include) <one_of_each> <so_done>
    | <so_done> (with/using/from | if <person> <choosing>) <one_of_each>""",
    "In how many ways can Bo pick 1 of each",
)
def one_from_each(words: Words) -> Facts:
    refuse_if(has_any(words, "1") and has_any(words, "course"))
    refuse_if(has_any(words, "they", "=pairs") or has_any(words[:1], "each", "every"))
    return (Sought(words, "ways", is_each=True, has_event=True, in_order=False),)


@rule(
    "in_shorthand",
    """[<find> [<value_of>]] (<total:count> =choose/=c/=p <count>
    | =c/=p '(' <total:count> , <count> ')')
    | <how_many> permutation/combination of <total:count> [different] #plural
    taken <count> at a time""",
    "13 choose 4",
    role=Role.DRAWS,
)
def in_shorthand(
    previous: frozenset[str], following: frozenset[str], words: Words, total: int, count: int
) -> Facts:
    require(0 < count <= total and not following and previous <= {"#any"})
    take = Take(count, is_random=True, is_together=True, out_of=total)
    return take, Sought(words, "ways", in_order=has_any(words, "=p", "permutation"))


wording("stand_in_a_row", "(sit/stand | <be> [to be] placed/seated/arranged) <lined_up> | line up")
wording("including", ", including <names> ,", role=Role.THINGS)
wording("put_in_order", "arranged [<lined_up>] | placed/seated/hung <lined_up>")
wording("one_of_each", "1 of/from each | a #count course meal")
wording("lined_up", "in a [straight/single] row/line/queue | on a [#story] shelf/bookshelf/bench")


@rule(
    "of_ways",
    """((<ways_can> | <how_many> =orders can)
    ([<person> [can]] (arrange/rearrange/order/seat | line up)
    (<rowed> | them) | (<rowed> | they) [can]
    (be arranged/rearranged/ordered/seated/placed/lined [up] | sit/stand | line up)) [<lined_up>]
    | <how_many> arrangement/permutation [be there] [of <rowed>] [<can_be_made>])
    [<any_way> | (if | so/such that | in which) <asked>]
    | [in] how many of these/the arrangement <asked>
    | <how_many> =orders can (<rowed> | they) (be played/performed/shown/visited/read | finish)
    | <rowed> <stand_in_a_row> [so/such that <asked>] <ways_can> this be done""",
    "In how many ways can 5 books be arranged",
    role=Role.THINGS,
)
def ways_to_arrange(words: Words, rowed: Facts = (), asked: Words = ()) -> Facts:
    require(has_any(words, "way", "arrangement", "permutation", "=orders"))
    sought = Sought(asked or words, "ways", has_event=bool(asked), in_order=True, arranges=True)
    return *rowed, sought


@rule("rowed", "[all] [the] <contents>", "5 books")
@rule("statement", "<person> [<be>] plant/arrange/place/put <contents> <lined_up> [<story_aside>]")
@rule("statement", "<contents> [<including>] <stand_in_a_row> [<story_aside>]", cost=-1)
def rowed(contents: tuple[Entry, ...]) -> Facts:
    require(all(each.gives in (Gives.COUNT, Gives.ONE) and each.among is None for each in contents))
    return (Holds(Holder(), contents),)


verbatim("role", "[a/an/the] (#ordinal/#colour | [vice [-]] #story) [place/prize/medal]")


@rule("roles", "<roles:role> (, <roles:role>)* [,] and <roles:role>", "a chair and a treasurer")
def several_roles(roles: list[Words]) -> tuple[Words, ...]:
    require(len(set(map(stems_of, roles))) == len(roles))
    return tuple(roles)


@rule(
    "of_ways",
    """<ways_can> (<roles> be (<got> | awarded/elected/filled/won)
    | [<person> | the #group] (<take> | elect/award) <roles>
    | (they | <hows:collection>) finish/come <roles>
    | the first/top <count> place/position be filled/decided) <hows>* [<any_way>]
    | (<roles> <be> [to be] (<got> | awarded/elected)
    | ([<hows:how> ,] <person> | <hows:collection>) [<intending>] (<take> | elect/award) <roles>)
    <hows>* [<any_way>] <so_done>""",
    "In how many ways can a captain and a treasurer be chosen",
    role=Role.DRAWS,
)
def ways_to_fill_posts(
    words: Words, hows: list[How], roles: tuple[Words, ...] = (), count: int = 0
) -> Facts:
    refuse_if(has_any(words, "=groups", "=sets", "=pairs", "=combinations"))
    are_places = all(has_any(each, "#ordinal") for each in roles)
    require(are_places or has_any(words, *_POSTS))  # “A starter and a pudding” are of two lists.
    refuse_if(any("#plural" in each[-1].forms and not has_any(each, *_POSTS) for each in roles))
    take = Take(count or len(roles), is_random=True, is_together=True)
    return *taking(take, hows), Sought(words, "ways", in_order=True)


@rule("on_offer", "<person> offer/sell/serve [a choice of] <contents>", "A shop offers 9 toppings")
@rule("on_offer", "<contents> <be> =sold")
def on_offer(words: Words, contents: tuple[Entry, ...]) -> Facts:
    # What is sold may have left the bag.
    require(not has_any(words, "sell") or has_any(words, "different", "ticket"))
    return (Holds(Holder(), contents),)
