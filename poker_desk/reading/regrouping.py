"""Joins the rows of a table, or a choice and its question, and parts a list of figures."""

from dataclasses import replace

from poker_desk.maths.work import Work
from poker_desk.reading.chart import CUES, Chart
from poker_desk.reading.doubts import refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.layout import Sentence
from poker_desk.reading.rules import rule, verbatim, wording
from poker_desk.reading.words import Words, has_any, typed

_MOMENTS = table("=mean variance deviation expectation =expected")
Figure = tuple[Words, Words]  # Its name, and what it is of.

CUES["figures"] = _MOMENTS | {"e", "var"}
verbatim("find_words", "[#any+ ,] [hence/then] <find>")
verbatim("in_symbols", "(<operator> | p) '(' #any+ ')' | [the value of] #initial")
verbatim("moment_words", "[the/its/his/her/their] <moment>")
wording(
    "more_of_a_list",
    """<row_heading> <cell> ([<gap>] <cell>)+ ['|'] | <row> | <pair> (<and> <pair>)+ | <law>
    | the =probabilities of/that #word #any* be <cell> (<gap> <cell>)+ [[,] respectively]""",
)


@rule("one_figure", "<name:moment_words> #any* | <name:in_symbols>", "the variance of X")
def one_figure(words: Words, name: Words) -> Figure:
    subject = words[len(name) :]
    refuse_if(has_any(subject, *_MOMENTS) or has_any(subject[:1], "and", "value", ","))
    refuse_if(has_any(subject[-1:], ",") or has_any(name[:-1], ")"))
    return name, () if typed(subject) in ("of this number", "of this variable") else subject


@rule(
    "figures",
    """<lead:find_words> (<wanted:one_figure> [,])+ and [hence/then] [<find>]
    <wanted:one_figure>""",
    "Find the mean and variance of X",
)
def several_figures(lead: Words, wanted: list[Figure]) -> tuple[Words, ...]:
    """Ask for each figure. One that is of nothing takes what the others are of."""
    subjects = [subject for _, subject in wanted if subject]
    are_bare = [has_any(name, *_MOMENTS) and not subject for name, subject in wanted]
    require(len(subjects) < 2 or not any(are_bare))
    return tuple(
        lead + name + (subjects[0] if is_bare and subjects else subject)
        for (name, subject), is_bare in zip(wanted, are_bare, strict=True)
    )


def regrouped(sentences: list[Sentence], work: Work) -> list[Sentence]:
    """Join the rows of a table, and part “the mean and variance” into two questions."""
    found: list[Sentence] = []
    for sentence in sentences:
        chart = Chart(sentence.words, work=work)
        is_open = found and has_any(found[-1].words, "#number", "#money", "probability", "p", "pr")
        goes_on = is_open and not sentence.is_labelled and chart.whole("more_of_a_list")
        if found and chart.whole("so_done"):
            if found[1:] and Chart(found[-1].words, work=work).whole("any_way"):
                found[-2:] = found[-1], found[-2]  # It holds wherever it stands.
            goes_on = Chart(found[-1].words + sentence.words, work=work).whole("of_ways")
        if goes_on:
            found[-1] = replace(found[-1], words=found[-1].words + sentence.words)
        elif asked := chart.whole("figures"):
            found += [replace(sentence, words=words) for words in asked[0].value]
        else:
            found.append(sentence)
    return found
