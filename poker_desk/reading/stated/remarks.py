"""Rules for the claims that measure nothing: who is chosen, and how events are linked."""

from fractions import Fraction
from functools import partial

from poker_desk.reading import lexicon
from poker_desk.reading.doubts import require
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.stated.claims import Claim, Condition, Kind, under
from poker_desk.reading.stated.clauses import (
    place_of,
    verb_at,
    without,
)
from poker_desk.reading.words import Token, Words, has_any, typed

_states = partial(rule, "claim", role=Role.FACTS)

meanings("claim_multiple", {1: "just | equally", 2: "twice", Fraction(1, 2): "half"})
wording("claim_multiple", "<it:count> =times")


@_states(
    """<claim_chance> that/of <said:claim_phrase> be <times:claim_multiple> <claim_chance> that/of
    <rival:claim_phrase>
    | <said:claim_phrase> be <times:claim_multiple> as likely as <rival:claim_phrase>
    | <said:claim_phrase> and <rival:claim_phrase> be equally likely""",
    "a win is twice as likely as a draw",
)
def as_likely(said: Words, rival: Words, times: int = 1) -> Claim:
    require(times and not has_any(said + rival, "and", ","))
    return Claim(Kind.AS_LIKELY, said, value=Fraction(times), rival=rival)


@_states(
    """<who:claim_phrase> be (<times:claim_multiple> [as] | as) likely to <said:claim_phrase>
    (as [[it be] to] | or) <rival:claim_phrase>""",
    "it is twice as likely to win as to lose",
)
def as_likely_to(words: Words, who: Words, said: Words, rival: Words, times: int = 1) -> Claim:
    require(not has_any(who + rival[:1], "likely", "it", "to") or typed(who).lower() == "it")
    require(not has_any(who, "not"))
    require(not has_any(rival[:1], "it", "to") and (times == 1 or not has_any(words, "or")))
    if has_any(who, "#capital") and len(who) == len(rival) == 1 == len(said):  # “Al … as Bo”.
        return as_likely(who + said, rival + said, times)
    return as_likely(said, rival, times)


@rule(
    "claim",
    """[1 of the/these <count>] <who:claim_phrase> [be] <claim_pick> [<place:claim_for>]
    [[,] and <said:claim_phrase> | as/to <purpose:claim_phrase>]
    | [<story:claim_phrase>] choose/select/pick/take [up] [1 of the/these] <who:claim_phrase>
    [and #verb it | to <purpose:claim_phrase>]""",
    "a pupil is chosen",
    role=Role.DRAWS,
)
def chosen(
    words: Words,
    who: Words,
    count: int = 0,
    place: Condition | None = None,
    said: Words = (),
    story: Words = (),
    purpose: Words = (),
) -> Claim:
    first = without(words[len(story) + 1 :], ["up"]) if story else words
    require(has_any(who[:1] + first[:1], "a", "an", "1") and len(story) <= 3)
    require(not has_any(story, "be", "#count", *lexicon.NEGATIONS))
    is_taken = story and has_any(words[len(story) :][:1], "take")
    require(not is_taken or has_any(words, "1", "from", *lexicon.EVERYDAY_NOUNS))  # Not a penalty.
    require(not has_any(who[-1:], "be") and not verb_at(who[: place_of(who, "with")], first=2))
    require(not (story and (has_any(who, "and", "to") or typed(who[:2]) == "one of")))
    require(not (place and has_any(place[0][0], "and")))
    place = None if place and place[0][0][0].word == "for" else place  # That says why.
    if who[0].word == "1" and has_any(who[1:2], "#content"):
        who = who[1:]  # It is not the 1 of “has 1 pet”.
    picked = Claim(Kind.CHOSEN, said, (who,), value=Fraction(count), is_clause=True, story=purpose)
    return under(picked, place)


wording("claim_pick", "[to be] choose/select/pick/draw/pull/=taken")
meanings(
    "claim_link",
    {
        Kind.INDEPENDENT: "[mutually/statistically/completely] independent",
        Kind.EXCLUSIVE: "[mutually] exclusive | disjoint",
    },
)


@_states(
    """<said:claim_phrase> be [known/assumed to be] [two/2/3] <kind:claim_link> [event]
    [of (each other | 1 another | <other:claim_phrase>)]
    | [two/2/3] <kind:claim_link> event <said:claim_phrase>""",
    "A and B are independent events",
)
def linked(kind: Kind, said: Words, other: Words = ()) -> Claim:
    require(typed(other) not in ("each other", "one another"))
    return Claim(kind, said, given=(other,) if other else ())


@_states(
    """assume/assuming independence | they do not affect (each other | 1 another)
    | whether 1 #verb have no effect on the other""",
    "assuming independence",
    cost=-3,
)
def unlinked() -> Claim:
    return Claim(Kind.INDEPENDENT)


@_states("<name:#label> (be | denote/represent) the event [that/of] <said:claim_phrase>", cost=-2)
def defined(name: Token, said: Words) -> Claim:
    return Claim(Kind.DEFINED, said, written=name.text, is_clause=True)


@_states("#equation")
def equation(words: Words) -> Claim:
    return Claim(Kind.NOTATION, words)
