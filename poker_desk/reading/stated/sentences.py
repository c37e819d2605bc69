"""Cuts an exercise into sentences, and finds the claims in each. A table is set aside whole."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from itertools import accumulate

from poker_desk.maths.work import Work
from poker_desk.reading.chart import Chart, Mark
from poker_desk.reading.doubts import TooTangledError
from poker_desk.reading.english import table
from poker_desk.reading.lexicon import DAYS
from poker_desk.reading.rules import Role, rule, wording
from poker_desk.reading.stated.claims import Claim, Claims, Kind
from poker_desk.reading.stated.clauses import is_singular_verb
from poker_desk.reading.stated.fields import MEASURE
from poker_desk.reading.stated.notation import VALUE, plainly
from poker_desk.reading.stated.tables import find_table
from poker_desk.reading.words import Token, Words, has_any, spanning, tokens_of

_CALL = rf"{MEASURE}(?:[^()\n]|\([^()\n]*\))*\)"
_NOTATION = re.compile(
    rf"(?P<equation>{_CALL}(?: *= *[\d.]*{_CALL})* *= *(?:[\d.]*{_CALL}|{VALUE}|[¼-¾⅐-⅞])"
    rf"(?! *[-+*×/^=<>])|\S+ *= *\{{[^{{}}\n]*\}})|{_CALL}(?:[ .]?{_CALL}(?! *=))*"
)
_TIMES = table("#ordinal noon midnight tomorrow end") | set(DAYS)
_OF_ITS_OWN = table("#any #word #content")
_LABEL = re.compile(r"[A-Z]\d?|I{2,3}|IV")
# A sentence's shape has a letter for each token: a number, decimal, label or other word.
_FIGURE = "(?:n/n|[nd]%|d)"
_FIGURES = re.compile(rf"{_FIGURE}(?:,{_FIGURE})*,?&{_FIGURE}")

import_module("poker_desk.reading.stated.statements")  # It adds its rules as it is imported.
wording("claim_filler", "<at_random> | random | also | actually | really | already | respectively")
wording("claim_filler", "respective | overall | as well")
wording("claim_day", "day/morning/evening/night")
wording("claim_any", "a/any/1 [given/particular/random/typical/chosen/1]")
wording("claim_filler", "on/in <claim_any> <claim_day>")
wording("claim_stated_filler", "<it:claim_filler>")
wording("claim_filler", "or she/her | '/' she/her")
wording("claim_filler", "independently [of (each other | 1 another | the first/other)]")


@rule(
    "claim_stated_filler", "on/in <claim_any> year/week | [on] each/every (<claim_day> | year/week)"
)
def any_period(following: frozenset[str]) -> bool:
    """Drop “every day” from a fact. In a question it would ask about many days."""
    return "group" not in following


@rule("claim_filler", "too", "too")
def too(following: frozenset[str]) -> bool:
    return "#word" not in following


@rule("claim_filler", "[randomly] given/particular/certain/=chosen/=selected/=picked", "⟨a⟩ given")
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
    matches = {match.start(): match for match in _NOTATION.finditer(text)}
    words: list[Token] = []
    tokens = tokens_of(_NOTATION.sub(lambda match: "P".ljust(len(match[0])), text))
    hyphenated = {word.text for word in tokens if "#word" in word.forms}
    for word in tokens:
        last = words[-1] if words else None
        if match := matches.get(word.start):
            forms = table("#word #equation" if match["equation"] else "#word #notation prob")
            word = replace(word, text=match[0], word="notation", end=match.end(), forms=forms)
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
    return tuple(words), grid, marks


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


def without_fillers(words: Words, asks: bool) -> Words:
    """Drop words such as “at random” and “on any day”, which only say that one is as any other."""
    chart, kept, at = Chart(words), list[Token](), 0
    filler = "claim_filler" if asks else "claim_stated_filler"
    while at < len(words):
        end = max((each.end for each in chart.readings(filler, at) if each.value), default=at)
        sides = (*kept[-1:], *words[end : end + 1])
        if end == at:
            kept.append(words[at])
        elif sides and all("," in word.forms for word in sides):
            kept, end = kept[:-1], end + 1  # Its commas go with it.
        at = max(end, at + 1)
    return tuple(kept)


class Listener:
    """Reads sentences in turn, and remembers the last list that numbers were matched with."""

    def __init__(self, work: Work) -> None:
        self.work, self.last_list = work, list[Words]()

    def reading(self, words: Words) -> tuple[Claims, tuple[Mark, ...]]:
        """Give the claims of a sentence and their marks, if it has one likeliest reading."""
        claims, marks = list[Claim](), list[Mark]()
        for version, item in self._one_by_one(words):
            found = []
            with suppress(TooTangledError):
                found = Chart(version, work=self.work).whole("claims")
            if not found or found[0].cost in (each.cost for each in found[1:]):
                return (), ()
            claims += [_about(claim, item) for claim in found[0].value]
            marks += found[0].marks
        unique = tuple(dict.fromkeys(claims))
        return (unique, tuple(marks)) if sum(claim.asks for claim in unique) < 2 else ((), ())

    def _one_by_one(self, words: Words) -> Iterator[tuple[Words, Words]]:
        """Turn “A and B make 60% and 40%” into a sentence for each, with any item left unsaid."""
        shape = "".join(map(_shape, words))
        lists = [_items(each, _FIGURE) for each in _FIGURES.finditer(shape)]
        size = len(lists[0]) if len(set(map(len, lists))) == 1 else 0
        shape = _FIGURES.sub(lambda figures: "." * len(figures[0]), shape)
        named: list[list[range]] = []
        for item in ("w[Ln]", "[Ln]", "[wLn]", "w[wLn]") if size else ():
            found = re.finditer(rf"{item}(?:,{item}){{{size - 2}}},?&{item}", shape)
            named = named or [_items(each, item) for each in found]
        if named:
            self.last_list = [words[each.start : each.stop] for each in named[0]]
        if not size or len(named) > 1 or len(self.last_list) != size:
            yield words, ()
            return
        listed = {at for each in lists + named for at in range(each[0].start, each[-1].stop)}
        listed |= {at for at, w in enumerate(words) if w.value == size and w.text.isalpha()}
        for items in named:  # In “machines, A and B, make”, the commas go with the list.
            ends = {items[0].start - 1, items[-1].stop}
            listed |= ends if all(has_any(words[at : at + 1], ",") for at in ends) else set()
        for n in range(size):
            own = {at for each in lists + named for at in each[n]}
            version = tuple(word for at, word in enumerate(words) if at in own or at not in listed)
            is_unsaid = not named or has_any(version, "their")
            yield version, self.last_list[n] if is_unsaid else ()


def _shape(word: Token) -> str:
    signs = {"percent": "%", "/": "/", ",": ",", "and": "&", "or": "&"}
    kinds = (("#decimal", "d"), ("#number", "n"), ("#label", "L"), ("#content", "w"))
    return signs.get(word.word) or next((sign for form, sign in kinds if form in word.forms), ".")


def _items(match: re.Match[str], item: str) -> list[range]:
    spans = (each.span() for each in re.finditer(item, match[0]))
    return [range(match.start() + start, match.start() + end) for start, end in spans]


def _about(claim: Claim, item: Words) -> Claim:
    """Put a claim under the item of an earlier list that its number was matched with."""
    if not item or claim.kind != Kind.SHARE or item[-1] in sum(claim.among, claim.said):
        return claim
    pointing = [each for each in claim.among if has_any(each[:1], "their", "which")]
    idle = [each for each in pointing if not has_any(each, "#number", "not")]
    return replace(claim, among=(item, *(each for each in claim.among if each not in idle)))
