"""Rules that find the claims in a sentence: each a number, and the words of what it measures.

Those words are only kept here. They are read later, once all the events of the story are known.
"""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from itertools import pairwise

from poker_desk.reading import lexicon
from poker_desk.reading.doubts import refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.plain import digits
from poker_desk.reading.rules import Role, meanings, rule, wording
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
_REPORTING = table("show indicate suggest reveal say estimate think believe")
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
    SCENE = auto()
    DEFINED = auto()
    AS_LIKELY = auto()
    WHAT_CHANCE = auto()
    HOW_OFTEN = auto()
    WHETHER = auto()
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
    is_echo: bool = False  # It repeats the last claim's verb, and leaves out “of the bolts”.
    rival: Words = ()  # The event whose probability is multiplied by the `value`.
    counted: Words = ()  # The “seeds” of “how many seeds would you expect to grow”.
    note: str = ""  # How its number was worked out from the text.
    sentence: int = 0

    @property
    def asks(self) -> bool:
        return self.kind in (Kind.WHAT_CHANCE, Kind.HOW_OFTEN, Kind.HOW_MANY, Kind.WHETHER)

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
    is_nobody = token.word in ("none", "every", "everyone") or (
        token.word == "no" and following & {"1", *lexicon.ANY_PEOPLE}
    )
    is_nobody = is_nobody and previous & {"and", ","}
    is_rest = token.word == "the" and previous & {"and", ","} and "=others" in following
    starts_claim = starts_claim or is_rest
    is_of_a_claim = token.forms & _OF_A_CLAIM and token.word != "independents"
    is_of_a_claim = is_of_a_claim and not (token.word == "given" and previous & {"=has", "=have"})
    is_of_a_claim = is_of_a_claim and not (
        token.word == "rated" or (token.word == "rates" and "#number" in following)
    )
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
    refuse_if(last.word == "no" or (last.word == "about" and "#number" in following))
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
meanings("claim_size", {Claim(Kind.REST): "[all] the (rest/remainder | =others) | everyone else"})


@rule("claim_size", "the remaining", "the remaining ⟨pay⟩", cost=-1)
def the_remaining(following: frozenset[str]) -> Claim:
    require("#plural" not in following and following & {"#verb", "be", "have"})
    return Claim(Kind.REST)


meanings(
    "claim_size",
    {
        Claim(Kind.SHARE, value=Fraction(1), is_sweeping=True): "all/every/each/everyone/everybody",
        Claim(Kind.SHARE, is_sweeping=True): "no/none/nobody | no 1",
    },
    cost=6,
)
wording(
    "claim_chance",
    "[the/a/an/his/her/its/their/this] [overall/unconditional/corresponding] <probability>",
)


# Conditions


wording("claim_given", "<given> | whenever | on days when | (if | given that) <claim_is_known>")


@rule("claim_if", "<claim_given> <it:claim_phrase>", "if it rains", role=Role.KNOWN)
def given(it: Words) -> Condition:
    require(not has_any(it[:3], "know", "learn", "below"))
    require(not has_any(it[-1:], "choose", "select", "pick"))
    return (), (it,)


@rule("claim_if", "otherwise", "otherwise")
def otherwise(words: Words) -> Condition:
    return (), (words,)


@rule(
    "claim_for",
    "for/among/amongst/with/without/on/in/at/from/by/during/over/after/against <claim_phrase>",
    "for men",
)
def among(words: Words) -> Condition:
    require(not has_any(words[-1:], "be", "about"))
    refuse_if(
        has_any(words[-3:-2], "#content") and has_any(words[-2:-1], "the") and len(words) == 5
    )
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
