"""Gives the tokens of an exercise of stated facts. A table is set aside whole."""

import re
from dataclasses import replace
from itertools import accumulate

from poker_desk.reading.chart import Mark
from poker_desk.reading.english import table
from poker_desk.reading.lexicon import DAYS
from poker_desk.reading.rules import Role
from poker_desk.reading.stated.clauses import is_singular_verb
from poker_desk.reading.stated.fields import MEASURE
from poker_desk.reading.stated.notation import VALUE, plainly
from poker_desk.reading.stated.tables import find_table
from poker_desk.reading.words import Token, Words, has_any, spanning, tokens_of

_CALL = rf"{MEASURE}(?:[^()\n]|\([^()\n]*\))*\)"
_NOTATION = re.compile(
    rf"(?P<equation>(?:\b\d)?{_CALL}(?: *= *[\d.]*{_CALL})* *(?:=|is(?= [\d.])) *"
    rf"(?:[\d.]*{_CALL}|{VALUE}|[¼-¾⅐-⅞])"
    rf"(?! *[-+*×/^=<>])|[^\s(]+ *= *\{{[^{{}}\n]*\}})|(?:\b\d+)?{_CALL}(?:[ .]?{_CALL}(?! *=))*"
)
_IN_A_SET = re.compile(
    r"the probability that (?:it|\w+ (?:number|letter)) (?:is in|belongs to)(?: the set)?"
    r"((?=[^.?\n]*[∩∪′'])(?:[ ()∩∪′']|[A-Z]\b)+?)(?= ?(?:[.?\n]|$|\(\d))"
)
_TIMES = table("#ordinal noon midnight tomorrow end") | set(DAYS)
_OF_ITS_OWN = table("#any #word #content")
_SIGNS = {"percent": "%", ",": ",", "and": "&"}
_LABEL = re.compile(r"[A-Z]\d?|I{2,3}|IV")


def tokens_around(text: str) -> tuple[Words, str, list[Mark]]:
    """Give a text's tokens, with each equation as one, and the text and place of any table."""
    lines = text.splitlines(keepends=True)
    span, _ = find_table([plainly(line.rstrip("\r\n")) for line in lines])
    starts = [0, *accumulate(map(len, lines))]
    start, end = starts[span.start], starts[span.stop]
    grid, marks = text[start:end].strip("\r\n"), [Mark(start, end, Role.FACTS)] if span else []
    text = text[:start] + ".".ljust(end - start, "\n") * bool(span) + text[end:]
    text = text.replace("(or both)", " or both ")
    text = _IN_A_SET.sub(lambda said: f"P({said[1].strip()})".ljust(len(said[0])), text)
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
            word = replace(word, forms=_OF_ITS_OWN | {"punctual"})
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
    is_a_value = has_any(before[-1:], "number", "score", "further")
    is_described = has_any(before[-2:-1], "the", "a", "an") and not is_a_value
    return one.text == "one" and (is_described or has_any(before[-1:], "neither"))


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
        elif word.word == "up" and has_any(words[:at][-1:], "point", "face", "side"):
            word = replace(word, forms=_OF_ITS_OWN)
        elif word.word == "used" and has_any(after, "to") and not has_any(words[:at][-1:], "be"):
            word = replace(word, word="formerly", forms=_OF_ITS_OWN)
        found.append(word)
    return tuple(found)
