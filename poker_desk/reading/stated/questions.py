"""A rule for each way to ask about stated facts."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from poker_desk.reading.doubts import require
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.stated.claims import Claim, Condition, Kind, under
from poker_desk.reading.stated.clauses import keys
from poker_desk.reading.stated.statements import so_many
from poker_desk.reading.words import Token, Words, has_any, typed

_asks = partial(rule, "claim", role=Role.FIND)


wording("claim_asking", "<asking> | (<command> | what be) the relative frequency of")
wording("claim_asking", "<claim_estimate> the <probability> that/of | i need the <probability>")


@_asks(
    "<claim_asking> [<who:claim_for> ,] <said:claim_phrase> [[,] <when:claim_if>]",
    "find the probability that it rained, given that he is late",
)
def what_chance(
    words: Words, said: Words, who: Condition | None = None, when: Condition | None = None
) -> Claim:
    require(
        not typed(words).endswith(("below", "the table"))
    )  # It leads to a table, and asks nothing.
    require((when or not has_any(said[-1:], "=is")) and not has_any(said[:1], "to"))
    return under(Claim(Kind.WHAT_CHANCE, said, is_clause=True), who, when)


@rule("claim_tries", "[the] [next] <count> <tries:claim_phrase>", "the next 150 days", cost=-1)
def new_tries(count: int, tries: Words) -> Claim:
    require(count and has_any(tries[-1:], "#plural"))
    return Claim(Kind.HOW_OFTEN, among=(tries,), value=Fraction(count))


wording("claim_estimate", "estimate | <command> (an estimate for/of | the =expected)")
wording("claim_modal", "would/will/should/do/can/could/might")


@_asks(
    """[([out] of | in) <tries:claim_tries> ,] [on/in] [about] how many
    [(times in | of | out of) <tries:claim_tries> | [of] <those:claim_phrase>]
    <claim_modal> (#pronoun/#capital expect [<who:claim_phrase>] | be expected)
    to <said:claim_phrase> [(in | out of) <tries:claim_tries>]""",
    "on how many of the next 150 days would you expect the ferry to be late",
    cost=-3,
)
@_asks(
    """<claim_estimate> ([the] number [of] | how many)
    (=times [that] <who:claim_phrase> | [<those:claim_phrase>] that/which/who <said:claim_phrase>
    | <those:claim_phrase> for/on/in which <who:claim_phrase>)
    [(in | out of) <tries:claim_tries>]""",
    "estimate the number of times it lands on red in 500 spins",
    cost=-3,
)
def how_often(tries: list[Claim], said: Words = (), who: Words = (), those: Words = ()) -> Claim:
    """Ask for a probability, with the number of new tries as its value if that is said here."""
    require(
        len(tries) < 2 and not has_any(those[-1:], "#preposition") and not has_any(those, "not")
    )
    require(not (who and has_any(who[1:], "to")))
    claim = tries[0] if tries else Claim(Kind.HOW_OFTEN)
    return replace(claim, said=who + said, is_clause=bool(keys(who)), counted=those)


meanings(
    "claim_wanted",
    {
        Kind.WHAT_CHANCE: "(what [be the] | <command> the) percent/percentage/fraction/proportion",
        Kind.HOW_MANY: "[<command>] how many | (<command> | what be) the number of",
    },
)


@_asks("<kind:claim_wanted> [of] <it:claim_phrase>", "how many walk")
def what_share(words: Words, kind: Kind, it: Words) -> Claim:
    return replace(so_many(words, Claim(Kind.COUNT), it), kind=kind)


@_asks(
    """how many <those:claim_phrase> be (there | [there] in the #container)
    | (<command> | what be) the total number of <those:claim_phrase> [in the #container]""",
    "how many pens are in the box",
    cost=-2,
)
def how_many_there_are(those: Words) -> Claim:
    require(not has_any(those, "#container", "who", "that"))
    return Claim(Kind.HOW_MANY, among=(those,))


@_asks(
    """(<command> | decide/say/test/check) whether/if [or not] [the] [event] <pair:claim_phrase> be
    [statistically] independent [event]
    | =are [the] [event] <pair:claim_phrase> [statistically] independent [event]""",
    "determine whether A and B are independent",
    cost=-3,
)
def whether_independent(pair: Words) -> Claim:
    return Claim(Kind.WHETHER, pair)


@_asks("<command> (each | the following) probability for <who:claim_phrase>")
def each_for(who: Words) -> Claim:
    return Claim(Kind.CHOSEN, among=(who,))


meanings(
    "claim",
    {Claim(Kind.SCENE): "[use the information to] <command> the missing probability"},
    cost=-1,
)


@_asks("[what be | whats | <command>] [the value of] <it:#notation>")
def in_notation(it: Token) -> Claim:
    return Claim(Kind.WHAT_CHANCE, (it,))


@_asks("(what be | <command> | solve for) [the value of] <it:#initial>", "find the value of x")
def unknown(it: Token) -> Claim:
    require(it.text.islower())
    return Claim(Kind.WHAT_CHANCE, written=it.text)
