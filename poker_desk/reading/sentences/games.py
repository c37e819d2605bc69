"""Sentences that give results a value: prizes, a price, a table, and a named variable."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise, takewhile

from poker_desk.maths.bags.things import Number
from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import WordingError, refuse_if, require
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
from poker_desk.reading.lexicon import COMMANDS, PEOPLE
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.values import Money, Named, Payment, Played, Stop
from poker_desk.reading.words import Token, Words, has_any

wording("statement", "<it:of_a_game> | <it:of_a_variable> | <it:denoted>")
CUES["of_a_game"] = table(
    "#money point token dollar pound cent nothing game probability chance lose amount prize claim"
)
CUES["denoted"] = table("denote represent call x y s t n")
CUES["of_a_variable"] = table("#initial until till bin binomial")
CUES["binomial"] = table("=b bin binom binomial binomially")
_of_a_game = partial(rule, "of_a_game", role=Role.THINGS)
_of_a_variable = partial(rule, "of_a_variable", role=Role.THINGS)

meanings(
    "currency",
    {
        "£": "pound | '£'",
        "$": "dollar/buck | '$'",
        "€": "euro",
        "₹": "rupee",
        "p": "=pence/=p",
        "¢": "cent | '¢'",
    }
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
_NOTHING = Money(0)
_AMOUNTS = table("#number #money - otherwise nothing")
wording("gain", "win/receive/get/earn/gain/score/collect/make | <be> paid/given/awarded/handed")
wording("who", "<it:person> <modal>* [then]")


@rule("paying", "[<who> | it] (<gain> [back] | lose/forfeit) [a prize/profit/loss of]")
@rule("paying", "a profit/loss of")
@rule(
    "paying", "<host:who> (pay out | give/pay/award (you/him/her/them | the player))", "Bo pays you"
)
@rule("paying", "[<who> | it] pay [out] | [the/a] prize (<be> | of)", "the spinner pays")
def paying(words: Words, who: Stems = frozenset(), host: Stems = frozenset()) -> Payment:
    """Give a payment of 1 to the player, or of −1."""
    is_loss = has_any(words, "lose", "forfeit", "loss")
    if has_any(words[-2:], "pay") and not host and not has_any(words[-2:], "be"):
        is_loss = has_any(words, "you", "player", "he", "she", "i")
        # With any other subject, it could be to the player or by the player.
        require(
            is_loss
            or (words[0].word, words[-1].word) == ("paying", "out")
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
    """otherwise | if [<person> do] not | in all other case | the rest of the time
    | (for/on | if <person> #verb) (anything else | any other #word)""",
)
Item = tuple[Payment | None, Payment]  # The verb, if there is one, and the amount.


@rule("prize", "[<paying>] <money> (if/when/for/on <result> | <otherwise>)", "wins £5 if red")
@rule("prize", "(if/when <result> | <otherwise>) [,] [then] <paying> <money>", "if not, he loses 2")
@rule("prize", "(a/any player/person | anyone) who <result> <paying> <money>", cost=1)
@rule("prize", "otherwise [,] <money>", "otherwise £2", cost=1)
def prize(money: Money, paying: Payment | None = None, result: Words = ()) -> Item:
    return paying, Payment(money, result)


@rule("prize", "<result> pay/win <money>", "an ace pays £5", cost=2)
@rule(
    "prize",
    "([any/every/all] other #word | anything else) pay/win <money>",
    "any other card pays £1",
)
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
    """([<player:who>] pay | [it/each | <person>] cost [you] | <host:who> charge
    | [the] (cost/price/fee | entry fee) [<a_go> | of <plain>+] <be>) <money> [<a_go> [the/a game]]
    | <host:who> charge <money> [a/per year] to cover/insure <plain>+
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
    is_anyone = has_any(words[:1], "a", "an", "1") and has_any(words[-2:-1], "pay")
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


meanings("of_a_game", {(): "<who> <gain> the amount/prize (shown | it land on) | <one_claim>"})
wording("one_claim", "otherwise there be no claim | at most 1 claim <be> made [<story_aside>]")


# Values with their chances

meanings("just_one", {Size(1): "a [#ordinal/top/grand]"})
Valued = tuple[Payment | None, Money, Size | None]  # With no size, it has the rest.
wording(
    "with_chance", "with [a] (<probability> [of] <it:likelihood> | <it:likelihood> <probability>)"
)


@rule("valued", "[<paying>] <money> (<size:with_chance> | <otherwise>)", "2 with probability 0.1")
@rule("valued", "[otherwise [,] | <rest>] [<paying> | pay | be worth/marked] <money>")
@rule(
    "valued",
    """[there <be> | <person> have] [a/an] (<size:likelihood> <probability> | <probability> [of]
    <size:likelihood>) of/to/that
    (<paying> (<money> | a/an <money> profit/prize/loss) [on/for [a] (#story | off)+] | break even)
    | <chance_that> <paying> <money> <be> <size:likelihood>""",
    "a 10% chance of winning £5",
)
@rule(
    "valued",
    """[there <be>] [the other/remaining] <size> [of them/these | [of the] #story] (<paying> | pay
    | [#story/#ordinal] prize of | [<be>] worth/marked) [a prize of] <money> [each]
    | [there <be>] (<size> <money> [#story] prize | <size:just_one> prize of <money>)""",
    "4 tickets win £20",
)
def valued(
    words: Words, money: Money = _NOTHING, paying: Payment | None = None, size: Size | None = None
) -> Valued:
    refuse_if(
        has_any(words[1:2], *PEOPLE) and has_any(words[2:3], "pay")
    )  # What people pay is no prize.
    require(size or has_any(words, "otherwise", "rest", "other", "remainder", "else", "not"))
    if paying and has_any(takewhile(lambda word: word.word not in ("on", "for"), words), "loss"):
        paying = replace(paying, amount=Money(-1))
    return paying, money, size


def values_with_sizes(
    values: list[tuple[Money, Size | None]], holder: Holder | None = None
) -> Facts:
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
    return *values_with_sizes(values), *(each for each in people if each.player or each.host)


wording("variable", "[a/the] [discrete] [random] [variable] [,] <it:#initial> [,]")


@rule(
    "binomial",
    """[a/the] [distribution] =b/bin/binom/binomial '(' [n '='] <count> ,/; [p '='] <likelihood> ')'
    [distribution]
    | ([a/the] binomial [distribution | [random] variable] | binomially distributed)
    [with/where/have | ,/:] [parameter] (n '=' <count> | <count> trial) [<and>]
    (p '=' | [a] (<probability> of success | success <probability>) [p] [of | '=']) <likelihood>""",
    "B(12, 1/3)",
)
def binomial(count: int, likelihood: Size) -> Facts:
    if likelihood.count > 1 or not count:
        raise WordingError("In B(n, p), n is at least 1 and p is from 0 to 1.")
    success = Entry(Gives.CHANCE, likelihood, ("success",))
    entries = success, Entry(Gives.REST, name=("failure",))
    return Holds(None, entries), Take(count, is_random=True), Independent()


@_of_a_variable(
    "[[let] <name:variable> ('~' | [<be>] distributed as | have/follow/be)] <binomial>",
    "X ~ B(12, 1/3)",
)
def binomial_variable(binomial: Facts, name: Token | None = None) -> Facts:
    return *binomial, Named(name.word if name else "x")


@_of_a_variable(
    "<name:variable> have/follow a/the discrete uniform distribution on/over <contents>",
    "N has a discrete uniform distribution on the integers 1 to 9",
)
def uniform(name: Token, contents: tuple[Entry, ...]) -> Facts:
    require(len(contents) == 1 and contents[0].numbers)
    return Holds(None, contents), Named(name.word)


@rule(
    "of_a_variable",
    """[let/where] <name:variable> (<be> [defined as/by] | denote/represent/count | '=') <asked>
    [<settings:setting>]""",
    "Let X be the number of heads",
)
@rule("denoted", "<asked> <be> [denoted/represented by | called] <name:variable>")
def named(following: frozenset[str], name: Token, asked: Words, settings: Facts = ()) -> Facts:
    require(name.text.isupper() and name.word not in ("a", "i") and "#preposition" not in following)
    require(asked[0].word in ("the", "number") and not has_any(asked, "event", "probability"))
    refuse_if(any(a.word == "," and b.word in COMMANDS | {"what"} for a, b in pairwise(asked)))
    require(not settings or any(isinstance(each, Take) for each in settings))
    return *settings, Named(name.word, asked)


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
