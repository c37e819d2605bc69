"""Sentences that ask for a mean, a variance, a fair price or a number of ways."""

from functools import partial
from itertools import pairwise

from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Facts, Stems
from poker_desk.reading.lexicon import COMMANDS
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.values import Sought, Stop
from poker_desk.reading.words import BLANK_CELL, Token, Words, has_any, spanning

wording("statement", "<it:of_a_mean>")
CUES["of_a_mean"] = table(
    "mean expect expectation estimate average variance deviation fair even missing #initial =ev"
)
_asks_a_mean = partial(rule, "of_a_mean", role=Role.FIND)

wording("find", "what <be> | whats | [hence | can you/u] <command> | estimate | show how to find")
meanings(
    "moment",
    {
        "mean": "[exact] (=mean/=expected/=average) [value] | [mathematical] expectation/=ev",
        "variance": "variance",
        "deviation": "standard deviation",
    },
)
meanings("operator", {"mean": "=e", "variance": "var/=v"})
wording("in_unit", "[,] ['('] in <it:currency> [')'] [,]")
wording(
    "each_game",
    """(per/for/from/on/in/of) [playing/buying] [a/one/each/the/this] [single]
    (#go | game/play/ticket/plan/policy/card/bet/round/investment/project) [=sold]""",
)
wording(
    "many_games",
    """[,] ((for/from/on/in/over/after) [a #story of | the next | playing]
    | (if/when <person> | for/to <person> who) (buy/play/have/sell) [the game])
    <it:count> [such] (go/turn/time/spin/game/play/ticket/plan/policy/card/round/match/day)""",
)


@_asks_a_mean("[<find> [<value_of>]] <operator> ('(' | '[') <asked> (')' | ']')", "Find E(X)")
def in_notation(
    previous: frozenset[str], following: frozenset[str], words: Words, operator: str, asked: Words
) -> Facts:
    is_commanded = has_any(words, "what", "whats", "evaluate", *COMMANDS)
    # With other words around it, it may be part of a sum, or have its value stated.
    require(not following and (is_commanded or previous <= {"#any"}))
    return (Sought(asked, operator),)


@rule(
    "of_a_mean",
    """<find> [the/her/his/your/their/its] <moment> [<in_unit>] [of/for] <asked> [<in_unit>]
    ([,] <settings:setting>)*""",
    "Find the expected number of heads",
    cost=1,
)
@rule("of_a_mean", "<find> [the/her/his/your/their] <moment> <asked> <times:many_games>")
def moment_of(
    moment: str,
    asked: Words,
    settings: list[Facts],
    in_unit: str | None = None,
    times: int | None = None,
) -> Facts:
    require(asked[0].word not in ("value", "for"))
    require(not has_any(asked[-2:], "pence", "pound", "dollar", "cent"))
    return *sum(settings, ()), Sought(asked, moment, times, in_unit)


@rule(
    "of_a_mean",
    """[on average | <command>] [,] [about] how many <asked> (<modal> [<person>] | <person> <modal>)
    ([be] expect [to | there to be] | <be> expected to) [<later:asked>] ([,] <settings:setting>)*
    | how many [of them] (<modal> [<person>] expect | <be> =expected) to <later:asked>
    | how many <asked> <be> =expected [to <later:asked>] ([,] <settings:setting>)*
    | (estimate | <command> an estimate for/of) the number of <asked> that/which/who <later:asked>
    """,
    "How many red beads would you expect",
    cost=1,
)
def how_many_expected(settings: list[Facts], asked: Words = (), later: Words = ()) -> Facts:
    later = later[1:] if has_any(later[:1], "get", "see", "find", "obtain", "have") else later
    require(words := asked + later)
    lead = spanning("number of" if asked else "number that", words[:1])
    return *sum(settings, ()), Sought(lead + words, "mean")


@_asks_a_mean("<find> the <moment> of <single_throw>", "Find the mean of one roll of a die")
def moment_of_a_throw(words: Words, moment: str, single_throw: Facts) -> Facts:
    return *single_throw, Sought(spanning("value", words), moment)


wording("needed", "[that] [<be>] (needed/required/made/taken | it take)")
wording("one_try", "#go | =casts/=calls/=shots/=trials/=darts/=kicks")


@_asks_a_mean(
    """(<find> the <moment> number of | on average [,] how many) <one_try>
    [<needed> | <person> [<modal>] make/need/take | <modal> it take]
    (until/till | to [get/obtain]) <result>""",
    "Find the expected number of rolls needed to get a six",
)
def expected_wait(result: Words, moment: str = "mean") -> Facts:
    refuse_if(has_any(result, "second", "third", "fourth", "all", "both", "each", "every", "again"))
    refuse_if(any("#count" in a.forms and "#word" in b.forms for a, b in pairwise(result)))
    return Stop(result), Sought(spanning("number of tries", result), moment)


meanings(
    "takings",
    {
        "prize": "prize [money] | payout/payment | pay out | amount [of money] paid out",
        "profit": "[net] profit | net (gain/winning/=winnings/value)",
        "loss": "[net] loss",
        "either": """=winnings/=earnings/gain/payoff/return | amount [of money] [=won]
            | number of point/token [=won/=scored] | total""",
    },
)
meanings("to_take", {"either": "win/get/receive/gain/earn", "profit": "make", "loss": "lose"})
wording("whose", "<it:person> [[who] buy/play (a/one/the [single] #story | once)]")


@_asks_a_mean(
    """<find> [the | <whose> | his/her/your/their/my/its] <moment> [[of [the/his/her/your/their]]
    [total/daily/weekly/annual] <takings>] [<in_unit>] [<each_game>] [<times:many_games>
    | for/to <whose> | <whose> [<modal>] win/get/receive] [<each_game>] [<in_unit>]""",
    "Find Tom's expected profit per game",
)
@_asks_a_mean(
    """[<command> | on average [,]] how (much [money | <takings>] | many point) [<in_unit>]
    (<modal> <whose> | <whose> [<modal>]) expect [to [have] <verb:to_take>]
    [<in_all>] [<each_game> | <times:many_games>] [on average] [<in_unit>]""",
    "How much profit should Bo expect to make",
)
def expected_takings(
    words: Words,
    whose: list[Stems],
    moment: str = "mean",
    takings: str = "",
    verb: str = "either",
    in_unit: str | None = None,
    times: int | None = None,
) -> Facts:
    refuse_if((own := next(iter(whose), Stems())) & {"expect", "mean", "average"} or times == 1)
    is_each = has_any(words, "per", "each", "one", "single")
    return (Sought(words, moment, times, in_unit, takings or verb, own, is_each),)


wording(
    "fair",
    """[,] (for/so/if [that] | [that/which] would make | to make | make) (the/this [game] | it)
    [[be] to be | be] [a] fair [game]
    | [,] (if <person> be | for <person> | in order) to break even [in the long run]""",
)


@_asks_a_mean(
    """(<find> | what [<modal>] [be]) [<in_unit>]
    ([a/the] [fair] [entry/ticket] price/cost/fee/stake/charge [<person> <modal> pay/charge]
    | <person> pay/charge) [<in_unit>] [<a_go> [the/this game] | <each_game>]
    [be | <modal> be charged] [<in_unit>] [<fair>] [<in_unit>]
    | how (much [<in_unit>] | many <in_unit:currency>) <modal> (it | <person> | a/each #go)
    (cost/pay/charge | be charged) [<a_go> [the/this game]] [<in_unit>] <fair>""",
    "What is a fair price to play",
)
def fair_price(words: Words, in_unit: str | None = None) -> Facts:
    require(has_any(words, "fair", "even"))
    return (Sought(words, "mean", takings="price", unit=in_unit, is_each=True),)


@_asks_a_mean("<find> [the value of] [the constant] <name:#initial>", "Find k", cost=1)
@_asks_a_mean("<find> the missing probability", cost=-1)
def missing_chance(following: frozenset[str], words: Words, name: Token | None = None) -> Facts:
    require(not following and words[-1].word not in ("x", "n"))
    return (Sought((name,) if name else spanning(BLANK_CELL, words), "letter"),)
