"""Drops words such as “at random” and “on any day”, which only say that one is as any other."""

import re

from poker_desk.reading.chart import Chart
from poker_desk.reading.lexicon import DAYS
from poker_desk.reading.rules import rule, wording
from poker_desk.reading.words import Token, Words, has_any, spellings, typed

_DAYS = "/".join(DAYS)
_TIME = re.compile(
    rf"(?i)\b(?:{'|'.join(DAYS)}|weekend|(?<=day )(?:morning|evening|night)"
    r"|(?:last|next|this) (?:week|month|year|morning)"
    r"|(?:before|after) (?:work|school)|a (?:week|month|year))"
)

wording(
    "claim_filler",
    """<at_random> | random | also | actually | really | already | respectively | respective
    | overall | as well | in fact | by mistake | mistakenly | in that order | as a fraction
    | if (they [all] | all/both) try [independently] ,
    | for the 2/3/4 group | or she/her | '/' she/her | pls/please/thx/thanks
    | independently [of (each other | 1 another | the first/other/=others)]
    | on/in (<claim_any> | that) <claim_day> | that <claim_day>""",
)
wording("claim_day", "day/morning/evening/night")
wording("claim_any", "a/any/1 [randomly] [given/particular/random/typical/chosen/1]")
wording("claim_in_all", "altogether | in total")
wording(
    "claim_when",
    f"""on [<claim_any>] {_DAYS} | [on] next/this/last {_DAYS} | last week/month/year
    | after work/school | the next morning""",
)


@rule("claim_period", "on/in <claim_any> year/week | [on] each/every (<claim_day> | year/week)")
def any_period(following: frozenset[str]) -> bool:
    """Drop “every day” from a fact. In a question it would ask about many days."""
    return "group" not in following


@rule(
    "claim_filler",
    "[and [then]] =tested/=examined/=inspected/=checked/=screened/=sown",
    "and tested",
)
def looked_at(previous: frozenset[str], following: frozenset[str], words: Words) -> bool:
    """Drop the end of “one is chosen and tested”, or of “12% of the patients tested”."""
    is_after_noun = bool("#plural" in previous and following & {"be", "have"})
    return is_after_noun if len(words) == 1 else not following


@rule("claim_filler", "=does/=do", "does ⟨have⟩")
def stressed(following: frozenset[str]) -> bool:
    return bool(following & {"have", "own", "contain"})


@rule("claim_filler", "be found/seen/known to | turn out to", "is found to ⟨have⟩")
def found_to(following: frozenset[str]) -> bool:
    return bool(following & {"have", "own", "hold", "contain", "carry"})


@rule("claim_filler", "=said [that] they", "⟨68⟩ said they")
def said_they(previous: frozenset[str]) -> bool:
    return bool(previous & {"#count", "percent"})


@rule("claim_filler", "just", "just ⟨won⟩")
def just_now(following: frozenset[str]) -> bool:
    return bool(following & {"#participle", "=been"})


@rule("claim_filler", "too", "too")
def too(following: frozenset[str]) -> bool:
    return "#word" not in following


@rule(
    "claim_filler",
    "[randomly] given/particular/certain/=chosen/=selected/=picked/=drawn",
    "⟨a⟩ given",
)
def whichever(previous: frozenset[str], following: frozenset[str], words: Words) -> bool:
    is_after_noun = bool(previous & {"#content", "=can"}) and words[0].word != "given"
    is_after_noun = is_after_noun and not following & {"from", "by"}
    return is_after_noun or bool(previous & {"a", "any", "the"})


def is_of_one_time(text: Words) -> bool:
    """Whether a text names just one day or time, which then tells no two things apart."""
    times = {found.lower() for found in _TIME.findall(typed(text))}
    return len(times) == 1 and "other" not in spellings(text)


def without_fillers(words: Words, asks: bool, is_undated: bool) -> Words:
    """Drop a sentence's fillers, and its dates too if the story `is_undated`."""
    chart, kept, at = Chart(words), list[Token](), 0
    fillers = ["claim_filler", "claim_in_all" if asks else "claim_period"]
    fillers += ["claim_when"] * is_undated
    while at < len(words):
        found = (each for filler in fillers for each in chart.readings(filler, at))
        end = max((each.end for each in found if each.value), default=at)
        sides = (*kept[-1:], *words[end : end + 1])
        if end == at:
            kept.append(words[at])
        elif sides and all(has_any([word], ",") for word in sides):
            kept, end = kept[:-1], end + 1  # Its commas go with it.
        at = max(end, at + 1)
    return tuple(kept)
