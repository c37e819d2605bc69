"""Rules that find the claims in a sentence: each a number, and the words of what it measures.

Those words are only kept here. They are read later, once all the events of the story are known.
"""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from itertools import pairwise

from poker_desk.reading.doubts import refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.plain import digits
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.stated.clauses import SURELY_VERBS
from poker_desk.reading.words import Token, Words, has_any, typed

LONGEST_PHRASE = 30
_OF_A_CLAIM = table(
    """#decimal #notation #equation percent probability chance likelihood proportion percentage
    fraction half whereas if when whenever given otherwise independent exclusive how what ; : / = |
    rest remainder calculate determine compute however suppose assume rate prevalence"""
)
_TOTALLING = table("of the these are has among in")
_JOINING = table(", and or but while that then with")
# A comma stands only in a list, and “and” never starts a new condition.
_ONE_PHRASE = re.compile(
    r"(?!.*\b(and|but|while) (of|among) )[^,]+((?: ,( \S+){1,4})* ,? ?(and|or|but|nor) [^,]+)?"
)
_ONLY_VERBS = SURELY_VERBS | table("have eat prefer order use read watch")
_REPORTING = table("show indicate suggest reveal")
SUPPLYING = table("make produce supply manufacture provide")
_NO_END = _JOINING | table("of the a an to who which in at on for from by remaining")


class Kind(Enum):
    SHARE = auto()
    COUNT = auto()
    REST = auto()
    NOTATION = auto()
    CHOSEN = auto()
    KNOWN = auto()
    INDEPENDENT = auto()
    EXCLUSIVE = auto()
    WHAT_CHANCE = auto()
    HOW_MANY = auto()


NUMERIC = (Kind.SHARE, Kind.COUNT, Kind.REST)


@dataclass(frozen=True)
class Claim:
    """What is `said` of some people or things, who are those `among`, if something is `given`."""

    kind: Kind
    said: Words = ()
    among: tuple[Words, ...] = ()
    given: tuple[Words, ...] = ()
    value: Fraction = Fraction(0)
    written: str = ""
    is_clause: bool = False  # What is said has a subject of its own.
    story: Words = ()  # Words around it that should only set the scene.
    is_scope: bool = False  # The next claims are among these, as after “of the 28 boys”.
    is_sweeping: bool = False  # It has “every” or “no” in place of a number.
    is_of_last_subject: bool = False  # It goes on from the last claim, as “and has…” does.
    sentence: int = 0

    @property
    def asks(self) -> bool:
        return self.kind in (Kind.WHAT_CHANCE, Kind.HOW_MANY)

    @property
    def is_late(self) -> bool:
        """Whether it is about the one who is picked, once the facts have been given."""
        return self.asks or self.kind == Kind.CHOSEN

    @property
    def clauses(self) -> tuple[Words, ...]:
        return self.said, *self.given

    @property
    def is_bare(self) -> bool:
        """Whether it counts a group and says no more of it, as “18 juniors” does."""
        return self.kind == Kind.COUNT and not (self.said or self.is_scope)


Claims = tuple[Claim, ...]
Condition = tuple[tuple[Words, ...], tuple[Words, ...]]  # Those among, and what is given.


@rule("claim_word", "<token:#any>", "late")
def plain_word(token: Token, previous: frozenset[str], following: frozenset[str]) -> bool:
    is_count = "#count" in token.forms and token.text.lower() != "one" and "=years" not in following
    has_noun = following & {"#plural", "#property"} and previous & _TOTALLING
    is_total = token.value > 9 and (has_noun or ("of" in previous and "," in following))
    is_share = token.forms & {"third", "quarter", "fifth"} and "a" in previous and "of" in following
    starts_claim = is_share or (is_count and (previous & _JOINING or not previous or is_total))
    is_nobody = token.word in ("no", "none", "every", "everyone") and previous & {"and", ","}
    is_of_a_claim = token.forms & _OF_A_CLAIM and token.word != "independents"
    require(not (is_of_a_claim or starts_claim or is_nobody or following & {"percent", "/"}))
    return True


@rule("claim_phrase", "<claim_word>+", "the bus is late")
def phrase(words: Words, following: frozenset[str]) -> Words:
    require(len(words) <= LONGEST_PHRASE)
    first, last = words[0], words[-1]
    is_cut = last.word in _NO_END or (last.word == "only" and bool(following & {"#number", "if"}))
    is_cut |= bool(following & {"probability", "chance"})
    require(not is_cut and first.word not in _JOINING - {"with"} | {"of"})
    refuse_if(any(a.forms & _REPORTING and b.word == "that" for a, b in pairwise(words[1:])))
    require(_ONE_PHRASE.fullmatch(" ".join(w.word for w in words)))
    return words


wording("claim_about", "about/approximately/around/roughly/only/just/exactly/also | a total of")


@rule("claim_share", "<share> | <share:rate>", "30%", "1 in 4", role=Role.FACTS)
def stated_share(words: Words, share: Fraction) -> Claim:
    require(0 <= share <= 1)
    written = f"{digits(share * 100)}%" if has_any(words, "percent") else typed(words)
    is_in_figures = re.fullmatch(r"[\d./% ]+", written)
    return Claim(Kind.SHARE, value=share, written=written if is_in_figures else "")


@rule("claim_size", "<count>", "18", cost=1)
def stated_count(count: int, following: frozenset[str]) -> Claim:
    require(not following & {"percent", "/", "=years"})
    return Claim(Kind.COUNT, value=Fraction(count))


wording("claim_size", "[the remaining/other] <it:claim_share>")
meanings("claim_size", {Claim(Kind.REST): "[all] the (rest/remainder | =others)"})
meanings(
    "claim_size",
    {
        Claim(Kind.SHARE, value=Fraction(1), is_sweeping=True): "all/every/each/everyone/everybody",
        Claim(Kind.SHARE, is_sweeping=True): "no/none/nobody | no 1",
    },
    cost=6,
)
wording("claim_chance", "[the/a/an/his/her/its/their/this] [overall/unconditional] <probability>")


# Conditions


wording("claim_given", "<given> | whenever | on days when | (if | given that) <claim_is_known>")


@rule("claim_if", "<claim_given> <it:claim_phrase>", "if it rains", role=Role.KNOWN)
def given(it: Words) -> Condition:
    require(not has_any(it[:3], "know", "learn"))
    require(not has_any(it[-1:], "choose", "select", "pick"))
    return (), (it,)


@rule("claim_if", "otherwise", "otherwise")
def otherwise(words: Words) -> Condition:
    return (), (words,)


@rule(
    "claim_for",
    "for/among/amongst/with/without/on/in/at/from/by/during/over <claim_phrase>",
    "for men",
)
def among(words: Words) -> Condition:
    require(not has_any(words[-1:], "be"))
    return (words,), ()


wording("claim_whom", "<it:claim_if> | <it:claim_for>")
wording("claim_front", "<it:claim_whom> (,/: [then] | then | [,] <claim_is_known>)")
wording("claim_front", "<it:claim_whom>", cost=2)


@rule("claim_whom", "[out] of <it:claim_phrase>", "of those who walk")
def out_of(it: Words) -> Condition:
    return (it,), ()


def under(claim: Claim, *conditions: Condition | None) -> Claim:
    for those, clauses in filter(None, conditions):
        claim = replace(claim, among=(*those, *claim.among), given=(*clauses, *claim.given))
    return claim


# A sentence

wording(
    "claim_report",
    "show/find/indicate/suggest/reveal/estimate/know/believe/report/determine/discover/say/assume"
    "/suppose/observe/note/given/such",
)
wording(
    "claim_opening",
    """let/suppose/assume/given/if/however/also/hence/then/now/so/overall/altogether/when [that] [,]
    | this year/week | (in addition/total/all/fact | on average | using this information) [,]
    | <claim_is_known> | for/in/over/during a/the recent/past/last year [,]
    | [for] [the] [2/3] event #label (,/and #label)* (be such that | satisfy/have)
    | for [the] [2/3] event #label (,/and #label)* ,""",
    cost=-1,
)
wording("claim_is_known", "(it be | we/you [be]) (<claim_report> | learn/tell) that | we know")
wording(
    "claim_join",
    """[,/;] and/but/while/whereas/if/when/where [that/,] | ,/;/: [then] | [,] such that
    | [,] given [that] | [,] compared with/to | <claim_report> that""",
)


@rule(
    "claim_led",
    "[[<fronts:claim_whom> ,] <fronts:claim_front>] <claim>",
    "if it rains, there is a 40% chance of delay",
)
def led(fronts: list[Condition], claim: Claim) -> tuple[tuple[Condition, ...], Claim]:
    return tuple(fronts), claim


@rule("claim_whom", "[out] of (whom/which | the rest/remainder)", "of whom")
def of_whom(words: Words) -> Condition:
    return (words[-1:],), ()


wording("claim_join", "[,] with", cost=9)
wording("claim_story", "<it:claim_phrase> (<claim_report> that [,/:] | with/where/:/;)", cost=7)
wording("claim_story", "<it:claim_phrase> , and", cost=8)
wording("claim_story", "according to <it:claim_phrase> ,")
wording("claim_next", "<claim_join> <it:claim_led>")
wording("claim_next", "<it:claim_led>", cost=5)


def _as_condition(claim: Claim, last: Claim) -> Claim:
    """Read “and 0.2 by bus” as a condition, if the last claim ended with one like it."""
    if claim.kind != Kind.SHARE or claim.among or not has_any(claim.said[:1], "#preposition"):
        return claim
    first = claim.said[0].word
    if last.among and has_any(last.among[-1], first) and not has_any(last.said[:1], first):
        return replace(claim, said=(), among=(claim.said,))
    return claim


def _as_object(claim: Claim, last: Claim) -> Claim:
    """Read “and 20% of its parts from B” as “it buys 10% of its parts from A” was read."""
    if claim.said or len(claim.among) != 1 or not has_any(last.said[:1], "#preposition"):
        return claim
    (those,) = claim.among
    places = [at for at, word in enumerate(those) if word.word == last.said[0].word]
    if not places or not has_any(those[:1], "its", "their", "his", "her"):
        return claim
    return replace(claim, said=those[places[0] :], among=(those[1 : places[0]],))


def _as_listed(claim: Claim, last: Claim) -> Claim:
    """Read “and 3 train drivers” after “12 teachers” as a group, though “train” can be a verb."""
    is_noun = has_any(claim.said[1:3], "#plural") and not has_any(claim.said[:1], *_ONLY_VERBS)
    is_noun = is_noun and not has_any(claim.said[:2], "#small")
    if last.is_bare and claim.kind == Kind.COUNT and not claim.among and is_noun:
        return replace(claim, said=(), among=(claim.said,))
    return claim


@rule(
    "claims",
    "<claim_opening>* [<story:claim_story>] <parts:claim_led> <parts:claim_next>*",
    "records show that 30% walk and 20% cycle",
)
def sentence(parts: list[tuple[tuple[Condition, ...], Claim]], story: Words = ()) -> Claims:
    """Carry a condition on to the next claims, until one has its own."""
    ends_in_a_number = parts[-1][1].kind == Kind.SHARE and not parts[-1][1].said
    ends_in_a_number |= parts[-1][1].kind == Kind.SHARE and bool(parts[-1][1].is_clause)
    require(not (ends_in_a_number and any(claim.asks for _, claim in parts[:-1])))
    claims: list[Claim] = []
    carried: tuple[Condition, ...] = ()
    for fronts, claim in parts:
        if claims:
            for as_the_last in (_as_condition, _as_object, _as_listed):
                claim = as_the_last(claim, claims[-1])
        if claim.is_of_last_subject:
            require(claims and has_any(claims[-1].said[-1:], *SUPPLYING) and not fronts)
            claim = replace(claim, given=(claims[-1].said,))
        is_own = claim.given or (claim.among and claim.kind != Kind.COUNT) or claim.is_scope
        is_relative = any(has_any(frame, "which") for those, _ in carried for frame in those)
        is_own = is_own or (claim.is_bare and is_relative)  # It is the next in the outer list.
        is_next = claims and claims[-1].is_scope and not claim.is_scope
        carried = carried + fronts if is_next else fronts or (() if is_own else carried)
        claims.append(under(claim, *carried))
        carried += ((claim.among, ()),) * claim.is_scope
    for at in reversed(range(len(claims) - 1)):  # “5 of the boys and 7 of the girls walk”.
        claim, after = claims[at : at + 2]
        is_listed = any(each.story and not each.is_scope for each in claims[: at + 1])
        is_open = claim.kind == after.kind and claim.among and not (claim.said or claim.given)
        is_shared = parts[at + 1][1].among and not after.is_clause
        if is_open and is_shared and not (claim.is_scope or is_listed):
            claims[at] = replace(claim, said=after.said)
    return (replace(claims[0], story=story + claims[0].story), *claims[1:])
