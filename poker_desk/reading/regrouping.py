"""Joins the two rows of a table, and parts a sentence that asks for several figures."""

from dataclasses import replace

from poker_desk.maths.work import Work
from poker_desk.reading.chart import CUES, Chart
from poker_desk.reading.english import table
from poker_desk.reading.layout import Sentence
from poker_desk.reading.rules import rule, verbatim, wording
from poker_desk.reading.words import Words

wording("one_figure", "<operator> '(' #initial ')' | p '(' #any #any #any [#any] [#any] ')'")
wording("moments", "[the] <moment>")


@rule(
    "figures",
    "<lead:find_words> (<wanted:figure_words> [,])+ and <wanted:figure_words> [of #any+]",
    "Find the mean and variance of X",
)
def several_figures(words: Words, lead: Words, wanted: list[Words]) -> tuple[Words, ...]:
    rest = words[words.index(wanted[-1][-1]) + 1 :]
    return tuple(lead + each + rest for each in wanted)


verbatim("find_words", "[#any+ ,] <find>")
CUES["figures"] = table("e var mean variance expect")
verbatim("figure_words", "<one_figure> | <moments>")
wording("second_row", "<of_x> [<gap>] <cell> ([<gap>] <cell>)+ ['|']")


def regrouped(sentences: list[Sentence], work: Work) -> list[Sentence]:
    """Join the two rows of a table, and part “the mean and variance” into two questions."""
    found: list[Sentence] = []
    for sentence in sentences:
        chart = Chart(sentence.words, work=work)
        if found and chart.whole("second_row"):
            found[-1] = replace(found[-1], words=found[-1].words + sentence.words)
        elif asked := chart.whole("figures"):
            found += [replace(sentence, words=words) for words in asked[0].value]
        else:
            found.append(sentence)
    return found
