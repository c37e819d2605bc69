"""Says a medical test's own terms, such as “false positive” and “90% accurate”, in plain ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from poker_desk.reading.doubts import Doubts
from poker_desk.reading.stated.claims import Claim, Kind
from poker_desk.reading.stated.clauses import DENYING, Description, is_label, keys, leading_verb
from poker_desk.reading.words import Words, has_any, tokens_of

_POSITIVE, _NEGATIVE, _NOT = map(tokens_of, ("tests positive", "tests negative", "do not"))
_RIGHT = ("accurate", "accuracy", "correct", "right", "reliable")
_TERMS = ("positive", "negative", "identify", "detect", "sensitivity", "specificity", *_RIGHT)
_DOERS = {"use": "is a user", "carry": "is a carrier", "=has": "is ill", "=have": "is ill"}
_BOTH_WAYS = "Is the test right that often for those who have it, and for those who do not?"


def in_plain_terms(claims: Sequence[Claim], doubts: Doubts) -> list[Claim]:
    """Turn each such term into the chance of a result, if just one condition is spoken of."""
    others = [c.said for c in claims if c.kind == Kind.SHARE and not has_any(c.said, *_TERMS)]
    if len(others) != 1 or has_any(others[0], *DENYING, "and", "or"):
        return list(claims)
    return [each for claim in claims for each in _plainly(claim, others[0], doubts)]


def other_names(said: Description, is_tested: bool) -> Iterator[Words]:
    """Give more ways to say an event, such as “is a user” for “uses a banned drug”."""
    verb = leading_verb(said.words[len(said.subject) :])
    for own, other in _DOERS.items():
        if has_any(verb, own) and is_tested:
            yield tokens_of(other)
    if said.verb and not said.told - keys(said.verb) and any(map(is_label, said.subject[-1:])):
        yield said.subject  # “Kiln A fires”.


def _plainly(claim: Claim, ill: Words, doubts: Doubts) -> list[Claim]:
    said, everything = claim.said, sum(claim.among, claim.said)
    if claim.kind != Kind.SHARE or claim.given or has_any(said, "#number", *DENYING):
        return [claim]
    if claim.among and has_any(said, "test") and has_any(said[-1:], "identify", "detect"):
        is_well, is_right = has_any(everything, *DENYING, "healthy"), has_any(said, "correctly")
        if is_right or not (is_well or has_any(said, "#adverb", "fail")):
            return [replace(claim, said=_NEGATIVE if is_well else _POSITIVE)]
    if not all(has_any(each, "test") for each in claim.among):
        return [claim]
    has_it, has_not = (replace(claim, among=(), given=(each,)) for each in (ill, _NOT + ill))
    if has_any(said, "sensitivity"):
        return [replace(has_it, said=_POSITIVE)]
    if has_any(said, "specificity"):
        return [replace(has_not, said=_NEGATIVE)]
    if has_any(said, "false") and has_any(said, "positive") != has_any(said, "negative"):
        if has_any(everything, "=tests"):  # It may be a share of them all.
            doubts.confirm("Is that only out of the tests that should say otherwise?", "Yes")
        wrong = replace(has_not, said=_POSITIVE), replace(has_it, said=_NEGATIVE)
        return [each for each in wrong if has_any(said, each.said[-1].word)]
    if has_any(said, *_RIGHT) and has_any(everything, "test"):
        doubts.confirm(_BOTH_WAYS, "Yes, for both")
        return [replace(has_it, said=_POSITIVE), replace(has_not, said=_NEGATIVE)]
    return [claim]
