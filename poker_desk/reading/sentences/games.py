"""Sentences that give results a value: prizes, a price, a table, and a named variable."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise

from poker_desk.maths.bags.things import Number
from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import (
    Entry,
    Facts,
    Gives,
    Holder,
    Holds,
    Independent,
    PutBack,
    Size,
    Stems,
    Take,
)
from poker_desk.reading.lexicon import PEOPLE
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.values import UNLETTERED, Money, Named, Payment, Played, Stop
from poker_desk.reading.words import Token, Words, has_any

wording("statement", "<it:of_a_game> | <it:of_a_variable>")
CUES["of_a_game"] = table(
    "#money point token dollar pound cent nothing game probability chance lose"
)
CUES["of_a_variable"] = table("#initial distribution probability until till")
_of_a_game = partial(rule, "of_a_game", role=Role.THINGS)
_of_a_variable = partial(rule, "of_a_variable", role=Role.THINGS)

meanings(
    "currency",
    {"£": "pound | '£'", "$": "dollar | '$'", "€": "euro", "p": "=pence/=p", "¢": "cent | '¢'"}
    | {"": "point/token"},
)


@rule(
    "money",
    "['-'] (<token:#money> | <number> [<unit:currency>]) | nothing | no prize/money",
    "£2.50",
)
def money(words: Words, token: Token | None = None, number: Number = 0, unit: str = "") -> Money:
    if token:
        unit = "p" if token.word[0].isdigit() else token.word[0]
        number = token.value if unit == "p" else Fraction(token.value, 100)
    return Money(-number if words[0].word == "-" else number, unit)


# Prizes

_OF_THE_NEXT_PRIZE = table("#money if otherwise nothing probability else lose")
_DRAWS = table("roll throw spin toss flip draw pick card ball die")
_OF_A_PRIZE = table("#money point token dollar pound nothing win lose")
_AMOUNTS = table("#number #money - otherwise nothing")
wording("gain", "win/receive/get/earn/gain/score/collect | <be> paid/given/awarded | =wins")
wording("who", "<it:person> <modal>* [then]")


@rule("paying", "[<who> | it] (<gain> | lose/forfeit) [a prize of]", "Sam wins")
@rule(
    "paying", "<host:who> (pay out | give/pay/award (you/him/her/them | the player))", "Bo pays you"
)
@rule("paying", "[<who> | it] pay | [the/a] prize (<be> | of)", "the spinner pays")
def paying(words: Words, who: Stems = frozenset(), host: Stems = frozenset()) -> Payment:
    """Give a payment of 1 to the player, or of −1."""
    is_loss = has_any(words, "lose", "forfeit")
    if words[-1].stem == "pay" and not host:
        is_loss = has_any(words, "you", "player", "he", "she", "i")
        # With any other subject, it could be to the player or by the player.
        require(
            is_loss
            or has_any(words, "it", "game", "spinner", "machine", "ticket", "bet", "=scratch")
        )
    return Payment(Money(-1 if is_loss else 1), player=who, host=host)


@rule("result", "#any+", "both are red", role=Role.FIND)
def result(words: Words) -> Words:
    require(len(words) <= 20 and not has_any(words, *_OF_THE_NEXT_PRIZE))
    require(not has_any(words[:1], "each", "every"))  # It is paid once for each.
    require(not has_any(words[-1:] + words[:1], ",", ";", "and"))
    return words


wording(
    "otherwise",
    """otherwise | if not | (for/on | if <person> #verb) (anything else | any other #word)
    | in all other case | the rest of the time""",
)
Item = tuple[Payment | None, Payment]  # The verb, if there is one, and the amount.


@rule("prize", "[<paying>] <money> (if/when/for <result> | <otherwise>)", "wins £5 if it is red")
@rule("prize", "(if/when <result> | <otherwise>) [,] [then] <paying> <money>", "if not, he loses 2")
@rule("prize", "otherwise [,] <money>", "otherwise £2", cost=1)
def prize(money: Money, paying: Payment | None = None, result: Words = ()) -> Item:
    return paying, Payment(money, result)


@rule("prize", "<result> pay/win <money>", "an ace pays £5", cost=2)
@rule("prize", "(any/every other #word | anything else) pay/win <money>", "any other card pays £1")
def paid_by_a_result(words: Words, money: Money, result: Words = ()) -> Item:
    require(not result or has_any(result[:1], "a", "an"))
    require(not has_any(result, "who", "player", "other", "bet", "game", "ticket", *PEOPLE))
    require(not result or has_any(result, "#property", "#number"))
    return Payment(Money(1)), Payment(money, result)


def _check_starts(previous: frozenset[str], words: Words) -> None:
    """Refuse the later part of a list, whose amounts take their verb from the earlier."""
    require(not (previous & table(", ; and but or") and words[0].forms & _AMOUNTS))


wording("and", ",/; | [,/;] and/but/or")


@rule("prizes", "<items:prize> (<and> <items:prize>)*", "wins 5 if red and 2 otherwise")
def prizes(items: list[Item]) -> tuple[Payment, ...]:
    """Give each amount the sign of the verb that came last."""
    paid, last = [], Payment(Money(1))
    for verb, item in items:
        last = verb or last
        amount = item.amount._replace(value=item.amount.value * last.amount.value)
        paid.append(replace(last, amount=amount, words=item.words))
    return tuple(paid)


@_of_a_game("<prizes>", "She wins £5 if it is red")
def told_prizes(previous: frozenset[str], words: Words, prizes: Facts) -> Facts:
    _check_starts(previous, words)
    require(has_any(words, *_OF_A_PRIZE))
    return prizes


wording(
    "a_go",
    "(per/each/a/for) [a/each/one] (#go | play/game/ticket/plan/policy) | each | to play/enter",
)


@_of_a_game(
    """([<player:who>] pay | [it | <person>] cost [you] | <host:who> charge
    | [the] (cost/price/fee | entry fee) [<a_go> | of <plain>+] <be>) <money> [<a_go> [the/a game]]
    | <host:who> sell <plain>* [=one #story] <plain>* for/at <money> [<a_go>]
    | #plural <be> =sold for/at <money> [<a_go>]""",
    "It costs £2 to play",
)
@rule("of_a_game", "<player:who> pay <money> to <action:statement>", "Jo pays 50p to roll a die")
@rule("of_a_game", "[<story_aside> [,]] it cost <money> to <action:statement>")
@rule("of_a_game", "<action:on_offer> at/for <money> each", "A club sells 90 tickets at £1 each")
def price(
    words: Words,
    money: Money,
    player: Stems = frozenset(),
    host: Stems = frozenset(),
    action: Facts = (),
) -> Facts:
    is_anyone = has_any(words[:1], "a", "an") and has_any(words[-2:-1], "pay")
    require(not (is_anyone and player) or player & PEOPLE)  # “An ace pays £5” is a prize.
    each = any(a.word in ("per", "each") and b.stem in _DRAWS for a, b in pairwise(words))
    return Payment(money, (), player, host, is_price=True, is_for_each_draw=each), *action


@rule(
    "of_a_game",
    """(the/this game <be> played | <person> play [the/this game]) <count> time
    | <count> #plural [each] play [the/this game] [once]""",
    "The game is played 120 times",
    cost=-1,
    role=Role.DRAWS,
)
def played(count: int) -> Facts:
    return (Played(count),)


@rule(
    "of_a_game",
    "<host:who> run/organise/design/make a [#story] game [<story_aside>]",
    "Bo runs a game",
)
def hosted(host: Stems) -> Facts:
    return (Payment(Money(0), host=host, is_price=True),)


# Values with their chances

Valued = tuple[Payment | None, Money, Size | None]  # With no size, it has the rest.
wording(
    "with_chance", "with [a] (<probability> [of] <it:likelihood> | <it:likelihood> <probability>)"
)


@rule("valued", "[<paying>] <money> (<size:with_chance> | <otherwise>)", "2 with probability 0.1")
@rule(
    "valued",
    "[otherwise [,] | the rest/others/remainder [of the #story]] [<paying> | be worth] <money>",
)
@rule(
    "valued",
    """[there <be> | <person> have] [a/an] <size:likelihood> <probability> of/to/that <paying>
    <money>
    [on/for a #story] | <chance_that> <paying> <money> <be> <size:likelihood>""",
    "a 10% chance of winning £5",
)
@rule(
    "valued",
    """[there <be>] <size> [of them/these | [of the] #story] (<paying> | [#story/#ordinal] prize of
    | [<be>] worth) [a prize of] <money> [each]""",
    "4 tickets win £20",
)
def valued(
    words: Words, money: Money, paying: Payment | None = None, size: Size | None = None
) -> Valued:
    require(size or has_any(words, "otherwise", "rest", "other", "remainder", "else", "not"))
    return paying, money, size


def _values(values: list[tuple[Money, Size | None]], holder: Holder | None = None) -> Facts:
    """Make the things for one draw, with a nought in each unit to say which is used."""
    is_mixed = len({money.unit for money, _ in values if money.value}) > 1
    moneys = [money.in_unit(money.major) if is_mixed else money for money, _ in values]
    entries = tuple(
        Entry(Gives.COUNT if size else Gives.REST, size, numbers=(money.value,))
        for money, (_, size) in zip(moneys, values, strict=True)
    )
    return Holds(holder, entries), *(Named("", unit=each.unit) for each in moneys if each.unit)


@_of_a_game("<items:valued> (<and> <items:valued>)*", "£5 with probability 1/3")
def told_values(previous: frozenset[str], words: Words, items: list[Valued]) -> Facts:
    _check_starts(previous, words)
    require(has_any(words, "#money", "probability", "chance", "nothing", "point", "dollar"))
    # With no chances, “otherwise” ends a list of prizes.
    require(any(size for _, _, size in items) or not has_any(words, "otherwise", "not", "else"))
    paid = prizes([(verb, Payment(money)) for verb, money, _ in items])
    people = (replace(each, amount=Money(0), is_price=True) for each in paid)
    values = [(each.amount, item[2]) for each, item in zip(paid, items, strict=True)]
    return *_values(values), *(each for each in people if each.player or each.host)


wording("variable", "[a/the] [discrete] [random] [variable] [,] <it:#initial> [,]")
wording("of_x", "p/pr '(' <it:#initial> ['=' #initial] ')' | probability/prob/chance")
wording("gap", ",/: | '|' | [,] and")


@rule("cell", "<likelihood> | <token:#count> | #initial | '?'", "0.3", "k")
def cell(likelihood: Size | None = None, token: Token | None = None) -> Size | None:
    return Size(token.value, is_share=True) if token else likelihood


@_of_a_variable(
    """(<names:#initial> | (value/score/prize/outcome/number [of #plural]) [[,] <names:#initial>]
    ['(' [in] <unit:currency> ')']) [<gap> | '='] (<values:money> [<gap>])+ [<gap> | ;]
    <names:of_x> [<gap> | '='] <cells:cell> ([<gap>] <cells:cell>)+ ['|']""",
    "x 1 2 P(X = x) 0.4 0.6",
)
@_of_a_variable(
    """<names:variable> [<modal>] (take/have/assume [on] [only] the value | be) <values:money>
    (<gap> <values:money>)+ [,] with [respective/corresponding] probability
    <cells:cell> (<gap> <cells:cell>)+ [[,] respectively]""",
    "X takes the values 1 and 2 with probabilities 0.4 and 0.6",
)
@_of_a_variable(
    """[<names:variable> take [only] the value <listed:money> (<gap> <listed:money>)+
    [,] with/where] <pairs:pair> (<and> <pairs:pair>)+""",
    "P(X = 1) = 1/2, P(X = 4) = 1/2",
)
def listed_values(
    words: Words,
    names: list[Token | bool],
    values: list[Money],
    cells: list[Size | None],
    pairs: list[tuple[Token, Money, Size | None]],
    listed: list[Money],
    unit: str = "",
) -> Facts:
    for name, value, size in pairs:
        names, values, cells = [*names, name], [*values, value], [*cells, size]
    require(not listed or set(listed) == set(values))
    letters = {name.word for name in names if isinstance(name, Token)}
    total = sum(each.count for each in cells if each)
    require(len(values) == len(cells) and cells.count(None) <= 1 and len(letters) <= 1)
    if len(set(values)) < len(values) or (total != 1 and None not in cells):
        raise WordingError("Give each value once, with probabilities that add up to 1.")
    amounts = (Money(each.value, each.unit or unit) for each in values)
    facts = _values(list(zip(amounts, cells, strict=True)))
    if None in cells:  # Its letter stands for the chance of that value.
        letter = [word for word in words if word.forms & {"#initial", "?"}][-1]
        facts += (Named(letter.word, chance_of=values[cells.index(None)].value),)
    return *facts, *(Named(letter) for letter in letters or [UNLETTERED])


@rule("pair", "p/pr '(' <name:#initial> '=' <money> ')' '=' <cell>", "P(X = 1) = 0.2")
def pair(name: Token, money: Money, cell: Size | None) -> tuple[Token, Money, Size | None]:
    return name, money, cell


wording("a_table", "[discrete] [probability] (distribution/table/function | mass function) [table]")
meanings(
    "of_a_variable",
    {
        (): """(<variable> have [the/this/a] [following] <a_table>
            | the [following] table [below] show/give the <a_table> [of/for <plain>* [<variable>]]
            | the <a_table> of/for <plain>* [<variable>] <be>)
            [[as] shown/given/defined] [in/by the [following] table] [below | as follow]
            [<story_aside> | on/for a [biased] die/spinner]"""
    },
)


@_of_a_variable(
    """[let] <name:variable> ('~' | [<be>] distributed as | have/follow [a/the] [distribution])
    =b/bin/binom/binomial '(' [n '='] <count> ,/; [p '='] <likelihood> ')' [distribution]
    | [let] <name:variable> (<be> binomially distributed | have/follow a binomial distribution
    | <be> a binomial [random] variable) with [parameter] n '=' <count> <and> p '=' <likelihood>""",
    "X ~ B(12, 1/3)",
)
def binomial(name: Token, count: int, likelihood: Size) -> Facts:
    if likelihood.count > 1 or not count:
        raise WordingError("In B(n, p), n is at least 1 and p is from 0 to 1.")
    success = Entry(Gives.CHANCE, likelihood, ("success",))
    entries = success, Entry(Gives.REST, name=("failure",))
    return Holds(None, entries), Take(count, is_random=True), Independent(), Named(name.word)


@rule(
    "of_a_variable",
    """[let/where] <name:variable> (<be> [defined as/by] | denote/represent/count | '=') <asked>""",
    "Let X be the number of heads",
)
def named(name: Token, asked: Words) -> Facts:
    require(name.text.isupper() and name.word not in ("a", "i"))
    require(asked[0].word in ("the", "number") and not has_any(asked, "event", "probability"))
    return (Named(name.word, asked),)


@rule(
    "of_a_variable",
    """([<person>] [keep] <throw> <device> | <device> <be> <throw>
    | (#plural <be> | <person> [keep]) <take> [#plural] <hows>*
    | <person> (keep | consist of) <take> one #story at a time <hows>*) [repeatedly] [,] until/till
    <result>""",
    "A die is rolled until a six appears",
    role=Role.DRAWS,
)
def until(result: Words, hows: list[object], device: Holds | None = None) -> Facts:
    told = (each for each in (device, *hows) if isinstance(each, Holds | PutBack))
    return *told, Stop(result)
