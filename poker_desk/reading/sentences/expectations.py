"""Sentences that ask for a mean, a variance, a fair price or a number of ways."""

from dataclasses import replace
from functools import partial

from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entry, Facts, Gives, Holder, Holds, Size, Stems, Take
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.sentences.actions import How, taking
from poker_desk.reading.values import Sought
from poker_desk.reading.words import Token, Words, has_any, spanning

_POSTS = table("president captain chair chairperson secretary treasurer medal prize place")

wording("statement", "<it:of_a_mean> | <it:of_ways>")
wording("statement", "<it:on_offer>", cost=-1)
CUES["of_a_mean"] = table(
    "mean expect expectation estimate average variance deviation fair #initial"
)
CUES["of_ways"] = table("many number")
_asks_a_mean = partial(rule, "of_a_mean", role=Role.FIND)

wording("find", "what <be> | whats | <command> | estimate | show how to find")
meanings(
    "moment",
    {
        "mean": "(=mean/=expected/=average) [value] | [mathematical] expectation",
        "variance": "variance",
        "deviation": "standard deviation",
    },
)
meanings("operator", {"mean": "=e", "variance": "var/=v"})
wording("in_unit", "[,] ['('] in <it:currency> [')'] [,]")
wording(
    "each_game",
    "(per/for/from/on/in/of) [a/one/each/the/this] [single] (#go | game/play/ticket/plan/policy)",
)


@_asks_a_mean("[<find>] <operator> ('(' | '[') <asked> (')' | ']')", "Find E(X)")
def in_notation(
    previous: frozenset[str], following: frozenset[str], words: Words, operator: str, asked: Words
) -> Facts:
    is_commanded = has_any(words, "find", "what", "calculate", "work")
    # With other words around it, it may be part of a sum, or have its value stated.
    require(not following and (is_commanded or previous <= {"#any"}))
    return (Sought(asked, operator),)


@rule(
    "of_a_mean",
    """<find> [the/her/his/your/their] <moment> [of/for] <asked> [<in_unit>]
    ([,] <settings:setting>)*""",
    "Find the expected number of heads",
    cost=1,
)
def moment_of(
    moment: str, asked: Words, settings: list[Facts], in_unit: str | None = None
) -> Facts:
    require(asked[0].word not in ("value", "for"))
    require(not has_any(asked[-2:], "pence", "pound", "dollar", "cent"))
    return *sum(settings, ()), Sought(asked, moment, unit=in_unit)


@rule(
    "of_a_mean",
    """[on average] [,] [about] how many <asked> <modal> [<person>] ([be] expect [to | there to be]
    | <be> expected to) [<later:asked>] ([,] <settings:setting>)*
    | how many <asked> <be> =expected [to <later:asked>] ([,] <settings:setting>)*
    | (estimate | <command> an estimate for/of) the number of <asked> that/which/who <later:asked>
    """,
    "How many red beads would you expect",
    cost=1,
)
def how_many_expected(asked: Words, settings: list[Facts], later: Words = ()) -> Facts:
    later = later[1:] if has_any(later[:1], "get", "see", "find", "obtain", "have") else later
    return *sum(settings, ()), Sought(spanning("number of", asked[:1]) + asked + later, "mean")


meanings(
    "takings",
    {
        "prize": "prize [money] | payout/payment | pay out | amount [of money] paid out",
        "profit": "[net] profit | net (gain/winning/=winnings/value)",
        "loss": "[net] loss",
        "either": """=winnings/=earnings/gain/payoff/return | amount [of money] [=won]
            | number of point [=won/=scored]""",
    },
)
meanings("to_take", {"either": "win/get/receive/gain/earn", "profit": "make", "loss": "lose"})
wording("whose", "<it:person> [who buy/play a/one ticket/game]")


@_asks_a_mean(
    """<find> [the | <whose> | his/her/your/their/my/its] (<moment> [of [the]] <takings> | <moment>)
    [<each_game>] [for/to <whose>] [<each_game>] [<in_unit>]""",
    "Find Tom's expected profit per game",
)
@_asks_a_mean(
    """[<command>] how much [money | <takings>] [<in_unit>] (<modal> <whose> | <whose> <modal>)
    expect to <verb:to_take> [<each_game>] [on average] [<in_unit>]""",
    "How much profit should Bo expect to make",
)
def expected_takings(
    words: Words,
    moment: str = "mean",
    takings: str = "",
    verb: str = "either",
    whose: Stems = frozenset(),
    in_unit: str | None = None,
) -> Facts:
    require(not whose & {"expect", "mean", "average"})
    is_each = has_any(words, "per", "each", "one", "single")
    return (Sought(words, moment, None, in_unit, takings or verb, whose, is_each),)


wording(
    "fair",
    """(for/so/if [that] | that would make | to make) (the/this [game] | it)
    [to be | be] [a] fair [game]""",
)


@_asks_a_mean(
    """(<find> | what <modal>) (a/the fair price/cost/fee | the price/cost/fee | <person>
    pay/charge)
    [<a_go> [the/this game] | <each_game>] [be] [<in_unit>] [<fair>] [<in_unit>]
    | how much [<in_unit>] <modal> (it | <person>) (cost/pay/charge | be charged) [<a_go>]
    <fair>""",
    "What is a fair price to play",
)
def fair_price(words: Words, in_unit: str | None = None) -> Facts:
    require(has_any(words, "fair"))
    return (Sought(words, "mean", takings="price", unit=in_unit, is_each=True),)


@_asks_a_mean("<find> [the value of] <name:#initial>", "Find the value of k", cost=1)
def missing_chance(following: frozenset[str], name: Token) -> Facts:
    require(not following and name.word not in ("x", "n", "a"))
    return (Sought((name,), "letter"),)


# In how many ways

wording(
    "how_many",
    """[in] how many [different/distinct/possible]
    | <find> the [total] number of [different/distinct/possible]""",
)
wording("ways_can", "<how_many> way [can/could/may | [be there] (to/of) | in which | that]")
wording(
    "such_that",
    """[,] (if/when | so that | such that) [(it | the #story | there) [must]
    (be/have/contain/include/consist of | is to have)]
    | [,] (that/which [must] (have/contain/include) | with/containing/including)""",
)
wording("any_way", "[,] (if/when there be | with) no restriction", role=Role.FIND)
meanings(
    "stated_order",
    {
        True: "[,] [if/when/where/and] [the] order [of #story] (matter | be important)",
        False: "[,] [if/when/where/and] [the] order [of #story] (do not matter | be not important)",
    },
)


@rule(
    "of_ways",
    """(<ways_can> ([<person> [can]] <take> <drawn> <hows>* | <drawn> <hows>* [can] be (<got> |
    made/formed) <hows>*
    | <person> <take> them | (this | the #group | they) [can] be (done/made/formed | <got>))
    | <how_many> (#group/combination/choice [of <drawn>] | <count> <name:taken_name> #group) <hows>*
    (can/could (be (<got> | made/formed) | <person> (make/form | <take>)) | be (there |
    possible)) <hows>*)
    [<stated_order> | <any_way> | <such_that> <asked>]""",
    "In how many ways can 3 pupils be chosen",
)
@rule(
    "of_ways",
    """<how_many> ([of the/these [possible]] #group | <count> <name:taken_name> #group <hows>*)
    [<modal>] contain/include/have <asked>""",
    "How many teams contain exactly 2 women",
)
@rule(
    "of_ways",
    """<how_many> <count> <name:taken_name> #group containing/with <asked>
    can be (<got> | made/formed) <hows>+""",
    "How many 5-card hands with two kings can be dealt from a deck",
    cost=-1,
)
def ways_to_choose(
    words: Words,
    hows: list[How],
    drawn: Take | None = None,
    count: int = 0,
    name: Words = (),
    asked: Words = (),
    stated_order: bool | None = None,
) -> Facts:
    refuse_if(has_any(asked, "restriction"))
    take = drawn or (Take(count, name=name) if count else None)
    if take:
        take = replace(take, is_random=True, is_together=True)
    told = taking(take, hows) if take else tuple(how for how in hows if isinstance(how, Holds))
    return *told, Sought(asked or words, "ways", has_event=bool(asked), in_order=stated_order)


@rule(
    "of_ways",
    """<ways_can> ([a #group of] <asked> [can] be (<got> | formed) | <person> <take> <asked>)
    <hows>*""",
    "In how many ways can 2 boys and 3 girls be chosen from 5 boys and 6 girls",
    cost=1,
)
def ways_to_mix(asked: Words, hows: list[How]) -> Facts:
    """Read a choice of so many of each kind."""
    counts = [int(word.value) for word in asked if "#count" in word.forms]
    is_plain = all(word.forms & {"#count", "#property", "and", ","} for word in asked)
    require(len(counts) > 1 and is_plain and "#count" in asked[0].forms)
    take = Take(sum(counts), is_random=True, is_together=True)
    return *taking(take, hows), Sought(asked, "ways", has_event=True)


wording("lined_up", "in a [straight] row/line/queue | on a [#story] shelf/bookshelf/bench")


@rule(
    "of_ways",
    """<ways_can> (<rowed> [can] (be arranged/ordered/seated/placed/lined [up] | sit/stand | line
    up)
    | [<person> [can]] (arrange/order/seat | line up) <rowed>) [<lined_up>]
    | <how_many> arrangement/permutation [be there] of <rowed> [be (there | possible) | can be
    made]""",
    "In how many ways can 5 books be arranged",
    role=Role.THINGS,
)
def ways_to_arrange(words: Words, rowed: Holds) -> Facts:
    is_in_a_row = has_any(words[-1:], "row", "line", "queue", "shelf", "bench")
    require(is_in_a_row or not has_any(words, "place", "sit", "stand", "seat"))
    return rowed, Sought(words, "ways", in_order=True, arranges=True)


@rule("rowed", "[all] [the] <count> [different/distinct] <name> | [all] <labels>", "5 books")
def rowed(count: int = 0, name: tuple[str, ...] = (), labels: tuple[Entry, ...] = ()) -> Holds:
    return Holds(Holder(), labels or (Entry(Gives.COUNT, Size(count), name),))


@rule("role", "[a/an/the] (#ordinal/#colour | [vice [-]] #story) [place/prize/medal]", "a captain")
def role(words: Words) -> str:
    require(not has_any(words, "#plural") or has_any(words[-1:], "place", "prize", "medal"))
    return " ".join(word.word for word in words)


@rule(
    "of_ways",
    """<ways_can> (<roles:role> (, <roles:role>)* [,] and <roles:role> be (<got> |
    awarded/elected/filled)
    | [<person> | the #group] (<take> | elect/award) <roles:role> (, <roles:role>)* [,]
    and <roles:role>) <hows>* [if (no one | nobody) <modal> hold (more than one | 2) #story]""",
    "In how many ways can a captain and a treasurer be chosen",
    role=Role.DRAWS,
)
def ways_to_fill_posts(words: Words, roles: list[str], hows: list[How]) -> Facts:
    require(has_any(words, *_POSTS))  # “A starter and a pudding” come from two lists.
    take = Take(len(roles), is_random=True, is_together=True)
    return *taking(take, hows), Sought(words, "ways", in_order=True)


@rule("on_offer", "<person> offer/sell/serve [a choice of] <contents>", "A shop offers 9 toppings")
def on_offer(words: Words, contents: tuple[Entry, ...]) -> Facts:
    # What is sold may have left the bag.
    require(not has_any(words, "sell") or has_any(words, "different", "ticket"))
    return (Holds(Holder(), contents),)
