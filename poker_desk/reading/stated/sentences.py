"""Cuts an exercise into sentences, and finds the claims in each. A table is set aside whole."""

import re
from dataclasses import replace
from itertools import accumulate

from poker_desk.reading.chart import Chart, Mark
from poker_desk.reading.english import table
from poker_desk.reading.lexicon import DAYS
from poker_desk.reading.rules import Role, rule, wording
from poker_desk.reading.stated.clauses import is_singular_verb
from poker_desk.reading.stated.fields import MEASURE
from poker_desk.reading.stated.notation import VALUE, plainly
from poker_desk.reading.stated.tables import find_table
from poker_desk.reading.words import Token, Words, has_any, spanning, tokens_of

_CALL = rf"{MEASURE}(?:[^()\n]|\([^()\n]*\))*\)"
_NOTATION = re.compile(
    rf"(?P<equation>(?:\b\d)?{_CALL}(?: *= *[\d.]*{_CALL})* *(?:=|is(?= [\d.])) *"
    rf"(?:[\d.]*{_CALL}|{VALUE}|[¼-¾⅐-⅞])"
    rf"(?! *[-+*×/^=<>])|\S+ *= *\{{[^{{}}\n]*\}})|{_CALL}(?:[ .]?{_CALL}(?! *=))*"
)
_TIMES = table("#ordinal noon midnight tomorrow end") | set(DAYS)
_OF_ITS_OWN = table("#any #word #content")
_SIGNS = {"percent": "%", ",": ",", "and": "&"}
_LABEL = re.compile(r"[A-Z]\d?|I{2,3}|IV")

wording("claim_filler", "<at_random> | random | also | actually | really | already | respectively")
wording("claim_filler", "respective | overall | as well")
wording("claim_day", "day/morning/evening/night")
wording("claim_any", "a/any/1 [randomly] [given/particular/random/typical/chosen/1]")
wording("claim_filler", "on/in <claim_any> <claim_day>")
wording("claim_filler", "in fact | by mistake | mistakenly | in that order | as a fraction")
wording("claim_filler", "for the 2/3/4 group | [on] that <claim_day>")
wording("claim_in_all", "altogether | in total")
wording("claim_date", f"last (week/year | {'/'.join(DAYS)})")
wording("claim_filler", "or she/her | '/' she/her")
wording("claim_filler", "independently [of (each other | 1 another | the first/other)]")


@rule("claim_period", "on/in <claim_any> year/week | [on] each/every (<claim_day> | year/week)")
def any_period(following: frozenset[str]) -> bool:
    """Drop “every day” from a fact. In a question it would ask about many days."""
    return "group" not in following


@rule("claim_filler", "[and [then]] =tested/=examined/=inspected/=checked/=screened", "and tested")
def looked_at(previous: frozenset[str], following: frozenset[str], words: Words) -> bool:
    """Drop the end of “one is chosen and tested”, or of “12% of the patients tested”."""
    return bool(
        following & {"be", "have"} and "#plural" in previous if len(words) == 1 else not following
    )


@rule("claim_filler", "=does/=do | =were found to", "does ⟨have⟩")
def stressed(following: frozenset[str]) -> bool:
    return bool(following & {"have", "own", "contain"})


@rule("claim_filler", "too", "too")
def too(following: frozenset[str]) -> bool:
    return "#word" not in following


@rule(
    "claim_filler",
    "[randomly] given/particular/certain/=chosen/=selected/=picked/=drawn",
    "⟨a⟩ given",
)
def whichever(previous: frozenset[str], following: frozenset[str], words: Words) -> bool:
    is_after_noun = "#content" in previous and words[0].word != "given"
    is_after_noun = is_after_noun and not following & {"from", "by"}
    return is_after_noun or bool(previous & {"a", "any", "the"})


def tokens_around(text: str) -> tuple[Words, str, list[Mark]]:
    """Give a text's tokens, with each equation as one, and the text and place of any table."""
    lines = text.splitlines(keepends=True)
    span, _ = find_table([plainly(line.rstrip("\r\n")) for line in lines])
    starts = [0, *accumulate(map(len, lines))]
    start, end = starts[span.start], starts[span.stop]
    grid, marks = text[start:end].strip("\r\n"), [Mark(start, end, Role.FACTS)] if span else []
    text = text[:start] + ".".ljust(end - start, "\n") * bool(span) + text[end:]
    text = text.replace("(or both)", " or both ")
    matches = {match.start(): match for match in _NOTATION.finditer(text)}
    words: list[Token] = []
    tokens = tokens_of(_NOTATION.sub(lambda match: "P".ljust(len(match[0])), text))
    hyphenated = {word.text for word in tokens if "#word" in word.forms}
    for word in tokens:
        last = words[-1] if words else None
        if match := matches.get(word.start):
            forms = table("#word #equation" if match["equation"] else "#word #notation prob")
            written = re.sub(r"\) *is (?=[\d.])", ") = ", match[0])
            word = replace(word, text=written, word="notation", end=match.end(), forms=forms)
        elif word.word == "1" and _is_for_a_noun(word, words):
            continue
        elif last and (last.word, word.word) == ("per", "cent"):
            (word,) = spanning("%", (words.pop(), word))
        elif last and last.end == word.start and _LABEL.fullmatch(last.text + word.text):
            word = replace(words.pop(), text=last.text + word.text, end=word.end)
        elif last and (last.word, word.word) == ("on", "time"):
            word = replace(words.pop(), text="on time", word="punctual", end=word.end)
            word = replace(word, forms=_OF_ITS_OWN)
        elif last and (last.stem, word.word) == ("fail", "to"):
            words[-1], word = spanning("does not", (last, word))
        elif (
            last and (joined := f"{last.text}-{word.text}") in hyphenated
        ):  # It is spelt both ways.
            (word,) = spanning(joined, (words.pop(), word))
        words.append(word)
    return _with_percents(tuple(words)), grid, marks


def _is_for_a_noun(one: Token, before: list[Token]) -> bool:
    """Whether “one” only ends a phrase, as in “the English one”."""
    is_described = has_any(before[-2:-1], "the") and not has_any(before[-1:], "number", "score")
    return one.text == "one" and is_described


def _with_percents(words: Words) -> Words:
    """Give each number its own sign in “6, 2 and 4 per cent”."""
    shape = "".join("n" if "#number" in w.forms else _SIGNS.get(w.word, ".") for w in words)
    lists = re.finditer("(?:n,)+n,?&(?=n%)", shape)
    bare = {at for each in lists for at in range(*each.span()) if shape[at] == "n"}
    return tuple(
        each
        for at, word in enumerate(words)
        for each in (word, *(spanning("%", (word,)) if at in bare else ()))
    )


def labelled(words: Words) -> Words:
    """Mark the small words that carry meaning, as in “machine A”, “by Monday” and “used to”."""
    found = []
    for at, word in enumerate(words):
        after = words[at + 1 : at + 2]
        if word.text == "A" and not at:
            is_label = not after or has_any(after, "and", "or", ",", "be", "have", "will", "'s")
            is_label |= any(map(is_singular_verb, after))
        else:
            is_label = word.text != "I" or any(each.text == "II" for each in words)
        if is_label and _LABEL.fullmatch(word.text):
            word = replace(word, word=word.text, forms=table("#any #word #label #capital"))
        elif word.word == "by" and has_any(words[at + 1 : at + 3], *_TIMES):
            word = replace(word, word="by-then", forms=_OF_ITS_OWN)
        elif word.word == "used" and has_any(after, "to") and not has_any(words[:at][-1:], "be"):
            word = replace(word, word="formerly", forms=_OF_ITS_OWN)
        found.append(word)
    return tuple(found)


def without_fillers(words: Words, asks: bool, earlier: Words) -> Words:
    """Drop words such as “at random” and “on any day”, which only say that one is as any other."""
    chart, kept, at = Chart(words), list[Token](), 0
    fillers = ["claim_filler", "claim_in_all" if asks else "claim_period"]
    is_undated = has_any(earlier, "#decimal", "percent", "/") and not has_any(
        earlier, "last", *DAYS
    )
    fillers += ["claim_date"] * is_undated
    while at < len(words):
        found = (each for filler in fillers for each in chart.readings(filler, at))
        end = max((each.end for each in found if each.value), default=at)
        sides = (*kept[-1:], *words[end : end + 1])
        if end == at:
            kept.append(words[at])
        elif sides and all("," in word.forms for word in sides):
            kept, end = kept[:-1], end + 1  # Its commas go with it.
        at = max(end, at + 1)
    return tuple(kept)
