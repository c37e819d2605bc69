"""A rule for each way to state one number about an event."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from poker_desk.reading import lexicon
from poker_desk.reading.doubts import WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.rules import Role, rule, verbatim
from poker_desk.reading.stated.claims import SUPPLYING, Claim, Claims, Condition, Kind, under
from poker_desk.reading.stated.clauses import (
    DENYING,
    parted,
    place_of,
    verb_at,
    without,
)
from poker_desk.reading.words import Words, has_any, spanning

_SAMPLING = table("choose select pick draw remove")
_HOLDING = table("have ask survey contain interview consist")
_OF_PEOPLE = table("proportion percentage")
_MEASURES = _OF_PEOPLE | table("probability chance prob likelihood time rate prevalence")

_states = partial(rule, "claim", role=Role.FACTS)


@_states(
    "[<claim_about>] <size:claim_size> [of] <it:claim_phrase> [[,] <when:claim_if>]",
    "30% of the pupils walk",
    "18 play tennis",
)
def so_many(
    words: Words,
    size: Claim,
    it: Words,
    when: Condition | None = None,
    previous: frozenset[str] = frozenset(),
) -> Claim:
    is_of = words[words.index(it[0]) - 1].word == "of"
    those, said = parted(it, may_lack_subject=not is_of)
    is_singular = has_any(words[:1], "each", "every", "everyone")
    if is_singular and (at := verb_at(it, int(is_of))) is not None:
        those, said = it[:at], it[at:]
    is_left_out = has_any(it[:1], "as", "on", "to", "by", "with")
    is_left_out = is_left_out and not has_any(said[:1], *lexicon.AUXILIARIES, "#participle")
    if not is_of and is_left_out and not has_any(it, "many", "much"):
        those, said = (), it  # “And 50% as medium risk” has the last claim's verb.
    require(not (is_of and has_any(it[:2], "time")))
    require(not (size.value == 1 and size.kind == Kind.COUNT and previous & {"given", "that"}))
    is_sample = has_any(said[:3], *_SAMPLING) and not has_any(said[:1], "=chose")
    require(not (size.kind == Kind.COUNT and is_sample))
    if not said and not is_of and (size.kind != Kind.COUNT or not has_any(it, "#plural")):
        those, said = (), it  # “And 20% a cat”, “5 both”.
    return under(replace(size, said=said, among=(those,) if those else ()), when)


@_states(
    """<said:claim_phrase> [for/in/on/by] [<claim_about>] <size:claim_size>
    [of <those:claim_phrase>]""",
    "Machine A makes 50% of the bolts",
    cost=2,
)
def object_share(words: Words, said: Words, size: Claim, those: Words = ()) -> Claim:
    is_echo = not (those or has_any(said[-1:], *SUPPLYING))
    if is_echo:
        require(verb_at(said) == len(said) - 1 and not has_any(said[-1:], *lexicon.AUXILIARIES))
    require(size.kind != Kind.COUNT and not size.is_sweeping)
    require(not has_any(those[-1:], "time") and not has_any(those[:2], "time", "=cases"))
    require(not has_any(those, "remaining"))
    require(not has_any(said[:1], "#preposition") and verb_at(said, 0) is not None)
    require(words[len(said)].word != "by" or has_any(said, "be"))  # Not “sales fell by 20%”.
    at = place_of(those, "#preposition", start=1)
    if those[at:] and those[0].word in ("its", "their", "his", "her"):  # “40% of its parts from A”.
        return replace(size, said=those[at:], among=(those[1:at],), story=said)
    if has_any(those, "its", "hers") and verb_at(said) and not has_any(said[-1:], *SUPPLYING):
        return replace(size, said=said, among=(those[1:],) * bool(those[1:]), is_clause=True)
    return replace(size, said=said, among=(those,) if those else (), is_echo=is_echo)


@_states(
    "<said:claim_phrase> (on the (rest | =others | other #plural) | [on] the remaining #plural)",
    "cycles on the other days",
    cost=2,
)
def on_the_rest(said: Words) -> Claim:
    require(not has_any(said, "and"))
    return Claim(Kind.REST, said)


@_states("<said:claim_phrase> affect <size:claim_share> #plural", "flu affects 1 in 9 people")
def affects(words: Words, said: Words, size: Claim) -> Claim:
    return replace(size, said=words[: len(said) + 1], among=(words[-1:],))


@_states(
    """[<story:claim_phrase> have] [the/a/its] <term:claim_screening> [of | be]
    <size:claim_share>""",
    "the test has a sensitivity of 90%",
    cost=-1,
)
def screening_rate(term: Words, size: Claim, story: Words = ()) -> Claim:
    return replace(size, said=term, story=story)


verbatim("claim_screening", "sensitivity/specificity")


@_states("<who:claim_phrase> be certain/sure to <said:claim_phrase>", "he is certain to pass")
def is_certain(who: Words, said: Words) -> Claim:
    require(not verb_at(who) and not has_any(who + said, *DENYING))
    return Claim(Kind.SHARE, who + said, value=Fraction(1), is_clause=True)


@_states("otherwise [,] <said:claim_phrase>", "otherwise he walks")
def or_else(said: Words) -> Claim:
    return Claim(Kind.REST, said, is_clause=True)


@_states(
    """[<who:claim_phrase>] (be/have/produce/make [a/an] <size:claim_share> <said:claim_phrase>
    [rate] | have a/an <said:claim_phrase> rate of <size:claim_share>)""",
    "the old machine makes 5% faulty bolts",
    cost=2,
)
def rate_of(words: Words, size: Claim, said: Words, who: Words = ()) -> Claim:
    require(not (verb_at(who) or has_any(said[:1], "#small") or has_any(who, "and", "there")))
    require(not has_any(said[-1:], "rate") and (who or has_any(words, "rate")))
    return replace(size, said=said, among=(who,) if who else (), is_of_last_subject=not who)


@_states(
    """((<claim_chance> [[<who:claim_for>] that/of] | the rate/proportion/percentage/prevalence of)
        <said:claim_phrase> [[,] <when:claim_if> [,]] (be | =) [<claim_about>] <size:claim_share>
    | the/a/their <said:claim_phrase> rate be/of <size:claim_share>
    | [that/of] <said:claim_phrase> (be | =) <size:claim_share>
    | <said:claim_phrase> [,] with ([a] <probability> [of] <size:claim_share>
        | [a] <size:claim_share> <probability>)
    | <said:claim_phrase> <size:claim_share> of the time
    | <said:claim_phrase> in <size:claim_share> of [the] =cases)
    [[,] <after:claim_if> | <after:claim_for>]""",
    "the probability that he is late is 0.4 if it rains",
    "he wins with probability 0.6",
)
@_states(
    """([there <be> | theres | the forecast (give | call for)] [<claim_about>] [a/an]
    <size:claim_share> <probability> that/of
    | ([<claim_chance>] be | [there be] <claim_chance> of) <size:claim_share> that
    | with [a] <probability> [of] <size:claim_share> , | <size:claim_share> of the time [,])
    <said:claim_phrase> [[,] <after:claim_if>]""",
    "there is a 30% chance of rain",
)
def chance(
    words: Words,
    said: Words,
    size: Claim,
    after: Condition | None = None,
    who: Condition | None = None,
    when: Condition | None = None,
) -> Claim:
    require(has_any(words, *_MEASURES, "=cases") or words[0].word in ("that", "of", "is"))
    require(not has_any(said[:1], "#preposition", "if") or has_any(said[1:2], "least", "most"))
    require(not has_any(said[-1:], "will"))
    at = next((at for at, word in enumerate(said) if word.word in ("who", "that", "which")), 0)
    if at and has_any(words[:2], *_OF_PEOPLE):  # “The proportion of boys who walk”.
        return under(replace(size, said=said[at + 1 :], among=(said[:at],)), when, after)
    return under(replace(size, said=said, is_clause=True), who, when, after)


@_states(
    """the proportion/percentage/fraction [of <those:claim_phrase>] that/which/who
    <said:claim_phrase> be <size:claim_share>""",
    "the proportion that are bruised is 1/8",
    cost=-1,
)
def proportion(size: Claim, said: Words, those: Words = ()) -> Claim:
    return replace(size, said=said, among=(those,) if those else ())


@_states("<said:claim_phrase> <count> =times", "it lands on red 12 times", cost=1)
def so_often(said: Words, count: int) -> Claim:
    require(has_any(said, "land", "show", "get", "come", "score", "win", "lose"))
    return Claim(Kind.COUNT, said, value=Fraction(count), is_clause=bool(verb_at(said)))


@rule(
    "claims",
    """<part:claim_size> of the <count> <those:claim_phrase>
    | [out] of the <count> <whose:claim_phrase> , <part:claim_size> <said:claim_phrase>""",
    "16 of the 29 pupils who swim are boys",
    role=Role.FACTS,
    cost=-3,
)
def some_of_a_count(
    part: Claim, count: int, those: Words = (), whose: Words = (), said: Words = ()
) -> Claims:
    """Count a group that “who” picks out, and some of them."""
    if those:
        whose, said = parted(those, may_lack_subject=False)
    at = place_of(whose, "who", "that", "which")
    require(said and whose[at + 1 :] and not has_any(said[:3], *_SAMPLING - {"choose"}, "=chosen"))
    group = Claim(Kind.COUNT, whose[at + 1 :], (whose[:at],) * bool(at), value=Fraction(count))
    return group, replace(part, said=said, among=(whose,))


@_states(
    """<story:claim_phrase> be given/put/set to [#plural [,]] <who:claim_name> [,] whose
    <probability> of <said:claim_phrase> be <size:claim_share>""",
    "a riddle is put to Al, whose chance of solving it is 1/3",
    cost=-1,
)
def whose_chance(story: Words, who: Words, said: Words, size: Claim) -> Claim:
    return replace(size, said=who + said, story=story, is_clause=True)


verbatim("claim_name", "#capital")


@_states(
    """<who:claim_phrase> have [a/an] (<size:claim_share> <probability> | <probability> [of]
    <size:claim_share>) of/to <said:claim_phrase> [[,] <when:claim_if>]""",
    "Sam has a 60% chance of passing",
)
def has_chance(who: Words, size: Claim, said: Words, when: Condition | None = None) -> Claim:
    return under(replace(size, said=who + said, is_clause=True), when)


@_states(
    """[[<claim_chance> | it | the rate] (be | rise/fall/drop/increase/decrease to)]
    [<claim_about>] [with [a] <probability> [of] | a]
    <size:claim_share> [of the time | <probability>] [<when:claim_if> | <when:claim_for>]
    | for/in <size:claim_share> of <those:claim_phrase>""",
    "0.1 if not",
    cost=3,
)
def the_same_event(size: Claim, when: Condition | None = None, those: Words = ()) -> Claim:
    return under(replace(size, among=(those,) if those else ()), when)


@_states(
    "(there be | <story:claim_phrase> [of/by]) [<claim_about>] <size:claim_size> <it:claim_phrase>",
    "a shop has 50 workers",
    cost=4,
)
def there_are(
    words: Words, following: frozenset[str], size: Claim, it: Words, story: Words = ()
) -> Claim:
    is_listed = following & {",", "and"} and has_any(story[-1:], "#verb") and has_any(it, "#plural")
    is_listed = is_listed and not has_any(story[-1:], *lexicon.CHANGES - {"give", "sell"})
    is_led = not story or has_any(story[-1:], *_HOLDING) or is_listed
    require(size.kind == Kind.COUNT and is_led and not has_any(story[:1], "each", "every"))
    return replace(size, among=(it,), story=story or words[:1])


@_states(
    """(in/from/among | [out] of | [in/from/among | [out] of] <story:claim_phrase> of) [the/these]
    <size:claim_size> [<it:claim_phrase>]""",
    "in a class of 30 pupils",
    cost=3,
)
def out_of_a_count(words: Words, size: Claim, it: Words = (), story: Words = ()) -> Claim:
    is_group = not story or (story[0].word in ("a", "the", "this") and not verb_at(story))
    has_verb = it and parted(it, True)[1] and not it[-1].word.endswith("ed")
    require(size.kind == Kind.COUNT and is_group and not has_verb)
    return replace(size, among=(it or words[:1],), story=story, is_scope=True)


@_states("<count> <in_all> | total =/: <count>", "40 in all", cost=-1)
def the_total(words: Words, count: int) -> Claim:
    return Claim(
        Kind.COUNT, among=(without(words, [str(count), "=", ":", "in"]),), value=Fraction(count)
    )


@_states(
    """[[each of] these/those/this [#story] [figure/number/count/total]] include [in each case]
    [the] <count> [#plural] (who/that <said:claim_phrase> | <said:claim_with_all>)""",
    "these figures include the 10 who do all three",
    cost=-3,
)
def included(count: int, said: Words) -> Claim:
    require(has_any(said, "all", "both"))
    return Claim(Kind.COUNT, said, value=Fraction(count))


verbatim("claim_with_all", "with all 3")


@_states("[out] of the other/remaining <count> [#plural]", "of the other 18 pupils", cost=-1)
def the_others(words: Words, count: int) -> Claim:
    own = tuple(word for word in words if word.word in ("other", "remaining"))
    return Claim(Kind.COUNT, among=(own,), value=Fraction(count), is_scope=True)


@rule(
    "claims",
    """(all/each/every [1] [of] [the] | [every/each <who:claim_phrase> in/of] a/the #group of)
    <size:claim_size> <it:claim_phrase>""",
    "each of the 30 pupils swims or runs",
    role=Role.FACTS,
)
def all_of_a_count(words: Words, size: Claim, it: Words, who: Words = ()) -> Claims:
    """Give the total. What is said of them all is a fact if it has “or”, and otherwise story."""
    first = int(not who and not has_any(it[:1], "#habit"))
    at = verb_at(it, first, is_plural=not has_any(words[:1], "each", "every"))
    if size.kind != Kind.COUNT or size.value < 10 or at is None or has_any(it, *_SAMPLING):
        raise WordingError("")
    total, said = (
        replace(size, among=(it[:at] or who or spanning("people", words[:1]),), is_scope=True),
        it[at:],
    )
    if has_any(words[:1], "all", "each", "every") and has_any(said, "or", "least"):
        return total, Claim(Kind.SHARE, said, total.among, value=Fraction(1))
    return (replace(total, story=said),)
