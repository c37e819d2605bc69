"""Rules that join a sentence's claims, and fill in what each leaves to the one before."""

from dataclasses import replace

from poker_desk.reading.doubts import require
from poker_desk.reading.english import table
from poker_desk.reading.rules import rule, wording
from poker_desk.reading.stated.claims import SUPPLYING, Claim, Claims, Condition, Kind, under
from poker_desk.reading.stated.clauses import (
    DENYING,
    SURELY_VERBS,
    keys,
    leading_verb,
    place_of,
    verb_at,
)
from poker_desk.reading.words import Words, has_any, typed

MOST_CLAIMS = 16  # In one sentence.
_ONLY_VERBS = SURELY_VERBS | table("have eat prefer order use read watch")

wording(
    "claim_report",
    "show/find/indicate/suggest/reveal/estimate/know/believe/report/determine/discover/say/assume"
    "/suppose/observe/note/given/such/expect",
)
wording(
    "claim_opening",
    """hey | quick q/question [,/:]
    | let/suppose/assume/given/if/however/also/hence/then/now/so/overall/altogether/when [that] [,]
    | fill in the blank : | further/furthermore/moreover/ok [,] | he/she/they think [that]
    | this year/week | (in addition/total/all/fact | on average | using this information) [,]
    | <claim_is_known> | for/in/over/during a/the recent/past/last year [,]
    | [the] event #label (,/and #label)* be such that""",
    cost=-1,
)
wording("claim_is_known", "(it be | we/you [be]) (<claim_report> | learn/tell) that | we know")
wording(
    "claim_join",
    """[,/;] and/but/while/whereas/if/when/where [that/,] | ,/;/: [then] | [,] such that
    | [,] given [that] | [,] compared with/to | <claim_report> that | [,] so [that]""",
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
wording(
    "claim_opening",
    "(from past | according to past) =records [,] | =counting those who #verb all 3 ,",
)


@rule("claim_story", "<it:claim_phrase> =says/=estimates/=predicts", "Al says ⟨there⟩", cost=-1)
def reporter(it: Words, following: frozenset[str]) -> Words:
    require(len(it) <= 3 and following & {"there", "a"})
    return it


wording("claim_story", "according to <it:claim_phrase> ,")
wording("claim_next", "<claim_join> <it:claim_led>")
wording("claim_next", "<it:claim_led>", cost=5)


def _as_condition(claim: Claim, last: Claim) -> Claim:
    """Read “and 0.2 by bus” as a condition, if the last claim ended with one like it."""
    is_a_phrase = has_any(claim.said[:1], "#preposition", "after", "against")
    if claim.kind != Kind.SHARE or claim.among or not is_a_phrase:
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


def _as_predicate(claim: Claim, last: Claim) -> Claim:
    """Read “and Bo with probability 0.6”, or “and 9 of the boys do”, with the last one's verb."""
    if has_any(claim.said[-1:], "'s") and has_any(last.said[:-1], "'s"):  # “And that of Bo's”.
        return replace(claim, said=claim.said + last.said[place_of(last.said, "'s") + 1 :])
    at = verb_at(last.said, int(last.is_clause), is_plural=not last.is_clause)
    if at is None or not claim.said or claim.kind != last.kind or claim.asks:
        return claim
    own = verb_at(claim.said, int(claim.is_clause))
    if own is not None and typed(claim.said[own:]) in ("do", "does", "do so", "does so"):
        is_denied = has_any(last.said, *DENYING)
        return claim if is_denied else replace(claim, said=claim.said[:own] + last.said[at:])
    if typed(claim.said) in ("did not", "do not") and not has_any(last.said, *DENYING):
        return replace(claim, said=claim.said + last.said[at:])
    subject = last.said[:at]
    are_named = has_any(subject, "#capital") and all("#capital" in w.forms for w in claim.said)
    are_named = are_named and not has_any(last.said[at:], "#capital")
    is_next = has_any(claim.said[-1:], "#ordinal", "other") and has_any(subject, "#ordinal", "1")
    is_alike = has_any(subject[-1:], claim.said[-1].word)
    is_alike |= len(subject) == len(claim.said) == 2 and at == len(last.said) - 1
    if own is None and claim.is_clause and (are_named or is_next or is_alike):
        return replace(claim, said=claim.said + last.said[at:])
    return claim


def _as_complement(claim: Claim, last: Claim) -> Claim:
    """Read “and 48 a bicycle” after “62 own a scooter” with that verb."""
    verb = leading_verb(last.said)
    if not (verb and claim.said) or last.is_clause or claim.is_clause or claim.asks:
        return claim
    first, onward = claim.said[0], last.said[len(verb) :]
    if has_any(onward[:1], "#preposition"):
        is_object = has_any(onward[:1], first.word)
    else:
        has_verb = first.word == "only" and has_any(claim.said[1:2], "#verb")
        is_object = has_any([first], "a", "an", "#capital", "only") and not has_verb
    return replace(claim, said=verb + claim.said) if is_object and onward else claim


def _as_ending(claim: Claim, last: Claim) -> Claim:
    """Read “and on tyres with probability 0.2” as “it fails on brakes with probability 0.1” was."""
    if claim.said or claim.given or len(claim.among) != 1 or last.among or last.given:
        return claim
    (ending,) = claim.among
    places = [at for at, word in enumerate(last.said) if word.word == ending[0].word]
    if not (places and last.is_clause and has_any(ending[:1], "#preposition")):
        return claim
    return replace(claim, said=last.said[: places[-1]] + ending, among=(), is_clause=True)


def _as_echo(claim: Claim, last: Claim) -> Claim:
    """Read “and B spoils 3%” as “A spoils 2% of its parts” was read."""
    if not claim.is_echo:
        return claim
    require(keys(claim.said[-1:]) == keys(last.said[-1:]) and not last.given)
    return replace(claim, among=last.among, is_clause=last.is_clause)


def _as_frame(claim: Claim, after: Claim) -> Claim:
    """Read “2% of those made by A” as “3% of those made by B are faulty” begins."""
    is_passive = has_any(claim.said[:1], "#participle") and has_any(claim.said[1:2], "by", "in")
    if is_passive and len(claim.among) == 1 and has_any(sum(after.among, ()), claim.said[0].word):
        return replace(claim, said=(), among=(claim.among[0] + claim.said,))
    return claim


_GAPS = (_as_condition, _as_object, _as_listed, _as_predicate, _as_complement, _as_echo)


@rule(
    "claims",
    "<claim_opening>* [<story:claim_story>] <parts:claim_led> <parts:claim_next>*",
    "records show that 30% walk and 20% cycle",
)
def sentence(parts: list[tuple[tuple[Condition, ...], Claim]], story: Words = ()) -> Claims:
    """Carry a condition on to the next claims, until one has its own."""
    require(len(parts) <= MOST_CLAIMS)
    ends_in_a_number = parts[-1][1].kind == Kind.SHARE and not parts[-1][1].said
    ends_in_a_number |= parts[-1][1].kind == Kind.SHARE and bool(parts[-1][1].is_clause)
    require(not (ends_in_a_number and any(claim.asks for _, claim in parts[:-1])))
    claims: list[Claim] = []
    carried: tuple[Condition, ...] = ()
    for fronts, claim in parts:
        require(claims or not claim.is_echo)
        if claims and (ended := _as_ending(under(claim, *fronts), claims[-1])).said != claim.said:
            fronts, claim = (), ended
        for as_the_last in _GAPS if claims else ():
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
        claim, after = _as_frame(claims[at], claims[at + 1]), claims[at + 1]
        is_listed = any(each.story and not each.is_scope for each in claims[: at + 1])
        is_open = claim.kind == after.kind and claim.among and not (claim.said or claim.given)
        is_shared = parts[at + 1][1].among and not after.is_clause
        if is_open and is_shared and not (claim.is_scope or is_listed):
            claims[at] = replace(claim, said=after.said)
    return (replace(claims[0], story=story + claims[0].story), *claims[1:])
