"""What a story says in its own words, such as “hits the target”, and the chances that it gives.

These words are not understood. They are kept, so that the question can be seen to repeat them.
"""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from poker_desk.reading import lexicon
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entry, Facts, Gives, Holds, Independent, Presumed, Size, Stems
from poker_desk.reading.phrases.numbers import fraction
from poker_desk.reading.rules import Role, rule, verbatim, wording
from poker_desk.reading.words import Token, Words, has_any, spellings, stems_of, typed

LONGEST_TRAIT = 14
FINITE = table("=is =are =was =were =will")  # Each is the verb of a clause of its own.
DENIALS = table("not never")
# Verbs that say little without the word after them.
_LIGHT_VERBS = lexicon.HABITS | table(
    """get land come turn show roll throw toss flip spin pick choose select obtain contain hold use
    find give stop go result receive suffer"""
)
# Any of these starts another clause, or a comparison, which no trait may swallow.
_STOPS = table(
    """if when given unless but while whereas or percent probability chance likely than what then
    which who whom suppose assume , ; : . ? ( ) / = independent independently only"""
)
# These are loaded, but in a subject they say only which one is meant.
_HARMLESS = table(
    """any each every one given single randomly random chosen fair selected picked drawn biased
    unfair loaded weighted next"""
)
# A chance that is said so is of several tries together, and not of one.
_SEVERAL_TRIES = re.compile(
    r"(?i)\b(twice|thrice|every time|in a row|(both|all|no|neither|two|three|[2-9]|least one)"
    r"( \w+)? (times?|throws?|toss|tosses|flips?|spins?|rolls?|heads?|tails?|sixes))\b"
)
_NAMED = Gives.COUNT, Gives.CHANCE, Gives.REST


def key_of(trait: Words) -> Token:
    """Find the word that best names a trait: “football” for “plays football”."""
    content = [word for word in trait if "#content" in word.forms and word.word not in DENIALS]
    telling = [w for w in content if not w.forms & _LIGHT_VERBS and "#adverb" not in w.forms]
    if len(telling) > 1 and telling[0].forms & {"draw", "produce", "make"}:
        del telling[0]
    named = [word for word in telling + content if "#word" in word.forms]
    named = [word for word in named if word.word not in lexicon.NEVER_A_NAME]
    require(named)
    return named[0]


def name_of(trait: Words) -> tuple[str]:
    """Name the things that have a trait: “win” for “wins the game”."""
    key = key_of(trait)
    is_verb = "#verb" in key.forms and not has_any(trait, "be")
    return (key.stem if is_verb or "#colour" in key.forms else key.text,)


def with_own_names(entries: list[Entry]) -> list[Entry]:
    """Name “failed Maths” and “failed French” by the words that tell them apart."""
    traits = [each for each in entries if each.trait and each.gives in _NAMED]
    if 0 < len(entries) < 3 and not traits:
        *others, last = entries
        if last.gives == Gives.BOTH and last.trait:  # With no two groups, it is a single trait.
            return [*others, replace(last, gives=Gives.COUNT, name=name_of(last.trait))]
    uses = Counter(stem for entry in traits for stem in stems_of(entry.trait))
    shared = {stem for stem, count in uses.items() if count > 1}
    own = {each: tuple(word for word in each.trait if word.stem not in shared) for each in traits}
    return [replace(e, name=name_of(own[e])) if e in own and shared else e for e in entries]


def _is_one_clause(words: Words) -> bool:
    said = spellings(words)
    stops = _STOPS - {"or"} if said & {"neither", "either"} else _STOPS
    stops -= {"given"} if said & {"any", "a"} else set()  # “On any given day”.
    counts = [words[-1], *(after for word, after in pairwise(words) if word.word == "and")]
    has_next_count = "and" in said and (has_any(counts, "#number") or said & {"of", "remaining"})
    has_next_verb = has_any(words[1:], *FINITE) and "that" not in said
    return not (said & stops or has_next_count or has_next_verb)


@rule("trait", "(#verb | be/have/do/will/can/would) <wordy>*", "have access to the internet")
def trait(words: Words) -> Words:
    is_cut_short = words[-1].text in ("and", "the", "a", "an", "of", "to", "not")
    only_reports = "that" in spellings(words[:3]) and has_any(words[:2], "know", "find")
    if is_cut_short or only_reports or len(words) > LONGEST_TRAIT or not _is_one_clause(words):
        raise WordingError("")
    return words


wording("when_needed", "when [it be] =needed/=required/=called")
verbatim("bare_trait", "#property+ [<story_aside>] | #number | #initial")


@rule("wordy", "#word | #number | #ordinal | #money | 's | '", "train")
def wordy(words: Words) -> bool:
    """Take any word that does not start another clause."""
    refuse_if(words[0].word in _STOPS - {"or", "given"})
    return True


@rule("somebody", "<wordy>+", "a pen made by the company", "Asha's train")
def somebody(words: Words) -> Stems:
    refuse_if(len(words) > LONGEST_TRAIT)
    last = words[-1]
    is_plain = all(word.forms & ({"#story", "#small"} | _HARMLESS) for word in words)
    # An owner is kept with its “'s”, as what is said of Asha's train is not said of Asha.
    owned = [(a, b) for a, b in pairwise(words[:-1]) if "#story" in a.forms and b.word == "'s"]
    others = [word for word in words if not any(word in pair for pair in owned)]
    is_clause = has_any(others, "be", "will", "have", "do", "=and")
    is_article = last.word in ("a", "an", "the") and not last.text.isupper()
    refuse_if(not is_plain or is_clause or is_article or "#preposition" in last.forms)
    stems = stems_of(others) | {f"{owner.stem}'s" for owner, _ in owned}
    stems = frozenset("die" if stem == "dice" else stem for stem in stems)
    return stems - _HARMLESS - {"1", "choose", "select", "pick", "draw", "give"}


@rule("happening", "<somebody> <trait> [<when_needed>]", "an archer hits the target")
@rule("happening", "<trait>", "getting a head", "rain", cost=1)
@rule("happening", "[a/an] <trait:bare_trait>", "a six", cost=2)
def happening(trait: Words, somebody: Stems = frozenset()) -> Entry:
    first, said = trait[0], spellings(trait)
    # After its subject a verb has an ending, or a helper such as “will”.
    is_finite = "#small" in first.forms or first.word != first.stem or not somebody
    refuse_if(not is_finite or "or" in said or _SEVERAL_TRIES.search(typed(trait)))
    if said & {"and", "both", "neither"}:
        gives = Gives.NEITHER if "neither" in said else Gives.BOTH
        return Entry(gives, among=somebody, trait=trait)
    is_denied = has_any(trait, *DENIALS)
    numbers = tuple(word.value for word in trait if "#number" in word.forms)
    if len(numbers) == 1 and stems_of(trait) - _LIGHT_VERBS == {str(numbers[0])}:
        return Entry(Gives.CHANCE, None, (), numbers, is_denied, somebody)
    return Entry(Gives.CHANCE, None, name_of(trait), (), is_denied, somebody, trait)


@rule("doing", "#verb", "makes")
def doing(words: Words) -> Entry:
    require(words[0].stem in table("make win hit score miss pass lose save sink convert"))
    return Entry(Gives.CHANCE, None, (words[0].stem,), trait=words)


@rule("odds_for", "<ways:count> to/: <others:count>", "4 to 11")
@rule("odds_against", "<others:count> to/: <ways:count>", "7 to 2")
def odds(ways: int, others: int) -> Size:
    return Size(fraction(ways + others, ways), is_share=True)


@rule("likelihood", "[about/approximately/only/always] (<share> | <share:rate>)", "about 0.3")
def share_of_whole(words: Words, share: Fraction) -> Size:
    symbol = "%" if has_any(words, "percent", "cent") else ""
    return Size(share, 0, True, bool(symbol) or has_any(words, "#decimal"), symbol)


@rule("so_often", "<top:count> [time] (in | out of) [every] <bottom:count> [#go]", "9 times in 10")
def so_often(top: int, bottom: int) -> Size:
    return Size(fraction(bottom, top), is_share=True)


wording("chance_that", "[the/his/her/a] <probability> [that/of/for] | that [of]")
wording("independently", "[,] [and be | each] independent/independently [of <wordy>+]")
wording(
    "when_tried",
    """when/if [a/an/the/he/she/you] [#property] #story* [be] (drop/kick/shoot/play/plant | <throw>)
    [#determiner #story+] , | if <person> <take> (one | a/an #story) [<at_random>] ,
    | each time <person> #story [#determiner #story+] ,""",
    "When a drawing pin is dropped,",
)
wording("statement", "[<when_tried>] <it:stated_chance>")
wording("is_equal", "<be> [equal to | given by p '=' | known/estimated/found to be] | equal | '='")


@rule("chance_that", "of", "⟨red is 0.2,⟩ of")
def the_same_again(previous: frozenset[str]) -> bool:
    require(previous & {",", "and"})
    return True


@rule(
    "stated_chance",
    """(<chance_that> (<happening> <is_equal> <likelihood>
    | <is_equal> <likelihood> that <happening>)
    | (there <be> | <somebody> #story [for]) [a/an] <likelihood> <probability> that/of <happening>
    | <happening> [with/on each [free] #go/shot] [,] with [a]
    (<probability> [of | equal to] <likelihood> | <likelihood> <probability>)
    | <happening> (<likelihood> of the time | in/on <likelihood> of <plain>+
    | <likelihood:so_often>)
    | <somebody> [<independently> ,] have (a/an <likelihood> <probability> of/to <happening>
    | [a] <probability> ([of] <likelihood> of/to <happening> | of <happening> of <likelihood>)))
    [on/at/in/for each/any/every [one/given] #go/shot/cast] [<independently>]""",
    "The probability that Anya wins is 0.7",
    "Each box has a 1 in 5 chance of containing a coupon",
    role=Role.THINGS,
)
@rule(
    "stated_chance",
    """<somebody> <happening:doing> <likelihood> of [all] #determiner <plain>* #story/#go
    [<independently>]
    | the odds (in favour of | on/for) <happening> <be> <likelihood:odds_for>
    | the odds against <happening> <be> <likelihood:odds_against>""",
    "Keisha makes 80% of her shots",
    role=Role.THINGS,
)
def stated_chance(
    happening: Entry, likelihood: Size, somebody: Stems = frozenset(), independently: bool = False
) -> Facts:
    if likelihood.count > 1:
        raise WordingError("A probability cannot be more than 1.")
    entry = replace(happening, size=likelihood, among=somebody | (happening.among or set()))
    facts: Facts = (Holds(None, (entry,)), *([Independent()] if independently else []))
    if "each time" in typed(entry.trait):
        return *facts, Presumed("Is that the probability for a single try?", "Yes, for one try")
    return facts
