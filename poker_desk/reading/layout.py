"""Splits a pasted question into sentences and parts, and sets aside its numbering and marks."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from poker_desk.reading.chart import Chart
from poker_desk.reading.english import is_adjective, table
from poker_desk.reading.lexicon import COMMANDS
from poker_desk.reading.rules import wording
from poker_desk.reading.words import Token, Words, has_any, typed

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_LETTERS = list("abcdefghijklmnop")
_NUMERALS = [str(number) for number in range(1, 17)]
_ASKING = COMMANDS | table(
    """what whats how which why who explain show complete list write state estimate describe compare
    copy prove solve evaluate construct sketch justify comment predict identify decide is are does
    do will would can should prob probability chance p pr use give"""
)
_STARTS_AFRESH = _ASKING - {"is", "are", "will", "does"}  # A part that starts so needs no lead-in.
_LEADING_IN = table(
    """probability chance prob likely many =ways =expected find calculate determine work evaluate
    obtain compute write"""
)
_STOPS = table(". ? !")
_TRAILING = table("? ! , ; : and - _ =")
_LEADING_ON = table("#small , : = contain hold numbered takes picks chooses draws gets exactly")
_FOLLOWING = re.compile(r"(each of )?(the following|each)(( \w+)? (events?|outcomes?|results?))?$")
LONGEST_BRACKET = 12

Path = tuple[str, ...]  # The labels of a part, as in “b” and “ii”.

wording("marks", "'(' [total] [for question [#count] [is/=]] [:] #count [mark/point] ')'")
wording("marks", "'[' [total] [:] #count [mark/point] ']' | #count =marks/=mark")
wording("question_number", "[q/question/ex/exercise/problem] [.] #count (./: | ')')")
wording("question_number", "q/question/exercise/problem [.] #count | '(' #count ')'")
wording(
    "rubric",
    """[you must | please] (give/write/express/leave/round/simplify/show/explain/justify/enter)
    [all [of]] your/the/each/all [final] answer/=working/=work/reasoning/probability
    [(as/in/to/correct/using/rounded) #any*]
    | (give | [=answer] as) a fraction
    | thx/thanks | pls/please help | read the passage and answer the question
    | [based on the above information ,] answer the following [question]
    | ['('] give (an exact answer | a/any loss as a negative #story)
    | =answer | round to #any+ | <command> (each | the following) probability/expression
    | [you must] show [all] =working/=work | total for question #any+""",
)


@dataclass(frozen=True)
class Sentence:
    """A sentence, and the label of the part that it stands in or after."""

    words: Words
    label: str = ""
    is_labelled: bool = False  # It is the first of its part.
    ends_asking: bool = False

    @property
    def asks(self) -> bool:
        """Whether it looks like a question or a task, even if it cannot be read."""
        gives_value = has_any(self.words[-4:-1], "=is", "=") and self.words[-1].value
        commands = (b for a, b in pairwise(self.words) if a.word == "," and b.word in COMMANDS)
        starts_asking = self.words[0].word in _ASKING and not gives_value
        ends_commanding = any(commands) and has_any(self.words, "probability", "chance")
        return self.ends_asking or starts_asking or ends_commanding


def sentences_of(words: Words) -> tuple[list[Sentence], list[Words]]:
    """Give the sentences, and all that is only numbering, marks or advice on how to answer.

    A part such as “(b) blue” gets the words of the sentence that led up to it.
    """
    words, skipped = _without_marks(words)
    sentences: list[Sentence] = []
    lead_ins: dict[int, Words] = {}  # For each depth of label.
    for (path, section), (next_path, _) in pairwise([*sections(words), ((), ())]):
        lead_ins = {depth: each for depth, each in lead_ins.items() if depth < len(path)}
        lead_in = lead_ins[max(lead_ins)] if lead_ins else ()
        pieces, is_first = _split(section), bool(path)
        for piece in pieces:
            plain = _trimmed(piece)
            is_option = is_first and not lead_in and not has_any(plain, "#word")  # “A) 1/4”.
            if typed(plain) in ("", ")") or is_option or Chart(plain).whole("rubric"):
                skipped.append(piece)
                continue
            if is_first and plain[0].word not in _STARTS_AFRESH:
                plain = lead_in + plain
            if piece is pieces[-1] and len(next_path) > len(path) and _leads_in(plain, piece[-1]):
                lead_ins[len(path)] = _without_following(plain)
                continue
            sentences.append(Sentence(plain, " ".join(path), is_first, has_any(piece[-2:], "?")))
            is_first = False
    return sentences, skipped


def _leads_in(words: Words, ending: Token) -> bool:
    """Whether a sentence starts to ask, and leaves the parts after it to finish."""
    is_cut_short = words[-1].word in ("that", "of", "is") or words != _without_following(words)
    is_asking = has_any(words, *_LEADING_IN)
    has_command = has_any(words, "find", "calculate", "determine", "what", "how", "out")
    states = has_any(words, "#number") and not (has_command or is_cut_short or ending.word == ":")
    return is_asking and not states and (is_cut_short or ending.word not in _STOPS)


def _without_following(words: Words) -> Words:
    ending = _FOLLOWING.search(" ".join(word.word for word in words))
    return words[: -len(ending[0].split())] if ending else words


def _trimmed(words: Words) -> Words:
    while words and words[-1].word.strip(".") in ("", *_TRAILING):
        words = words[:-1]
    while words and words[0].word in (".", ",", ":", "-", "•", "*", "...", "_"):
        words = words[1:]
    return words


def _without_marks(words: Words) -> tuple[Words, list[Words]]:
    """Set aside the question's number, and put a full stop for each “(3 marks)”."""
    chart, kept, skipped, at = Chart(words), [], [], 0
    if numbers := chart.readings("question_number", 0):
        at = max(reading.end for reading in numbers)
    elif len(words) > 2 and words[0].text.isdigit() and _starts_sentence(words[1]):
        at = 1
    skipped.append(words[:at])
    while at < len(words):
        end = max((reading.end for reading in chart.readings("marks", at)), default=at)
        is_named = has_any(words[at:end], "mark")
        stands_apart = at > 0 and words[at - 1].end < words[at].start
        ends_line = end == len(words) or words[end].starts_line or words[end].word == "("
        after_stop = at > 0 and words[at - 1].word in (".", "?")
        if end > at and stands_apart and (is_named or ends_line or after_stop):
            skipped.append(words[at:end])
            kept.append(replace(words[end - 1], word=".", text=".", forms=frozenset(["."])))
            at = end
        else:
            kept.append(words[at])
            at += 1
    return tuple(kept), list(filter(None, skipped))


def _starts_sentence(word: Token) -> bool:
    """Whether a number before this word is the question's, and not a count of it."""
    describes = is_adjective(word.word) and "#small" not in word.forms
    is_counted = describes or word.forms & {"#plural", "#colour", "of"}
    return (word.text[0].isupper() and not is_counted) or word.word == "(" or word.starts_line


def _is_fresh(words: Words, at: int) -> bool:
    """Whether a token starts a line or a sentence."""
    return at == 0 or words[at].starts_line or words[at - 1].word in (".", "?", ":")


def sections(words: Words) -> list[tuple[Path, Words]]:
    """Split at each label, such as “(b)” or “ii)”, that is the next in its series."""
    found: list[tuple[Path, list[Token]]] = [((), [])]
    at = 0
    while at < len(words):
        name, length = _label_at(words, at)
        if path := _path_after(found[-1][0], name, _is_fresh(words, at)):
            found.append((path, []))
            at += length
        else:
            found[-1][1].append(words[at])
            at += 1
    return [(path, tuple(section)) for path, section in found]


def _path_after(path: Path, name: str, is_fresh: bool) -> Path:
    """Give the part that a label starts, or nothing if it cannot come next."""
    paths = [
        (*path[:depth], name)
        for depth, last in enumerate(path)
        if any((last, name) in pairwise(series) for series in (_ROMAN, _LETTERS, _NUMERALS))
    ]
    opens_series = name in ("a", "i", "1") and len(path) < 2 and name not in path
    is_pasted_alone = name in _LETTERS[:8] and not path and is_fresh
    if opens_series or is_pasted_alone:
        paths.append((*path, name))
    return paths[0 if name == "i" else -1] if paths else ()  # After (h), “(i)” is a letter.


def _label_at(words: Words, at: int) -> tuple[str, int]:
    """Give the name of a label that starts here, and its length in tokens."""
    word, before = words[at], words[at - 1]
    first, second, third = [*(each.word for each in words[at : at + 3]), "", ""][:3]
    is_apart = at == 0 or before.end < word.start or before.word in (".", ":", ")")
    if at and before.word in ("in", "part"):  # It only refers to a part.
        return "", 0
    is_bracketed = is_apart and (first, third) == ("(", ")") and not second.isdigit()
    if is_bracketed or (first == "part" and third in (":", ".", ")")):
        return second, 3
    if word.text.isdigit():  # Only at the start of a line, as “is 1. Then” is no label.
        return (first, 2) if word.starts_line and second in (".", ")") else ("", 0)
    earlier = [each.word for each in words[max(at - LONGEST_BRACKET, 0) : at]]
    is_inside = earlier.count("(") > earlier.count(")")
    is_dotted = second == "." and _is_fresh(words, at) and (word.text.islower() or word.starts_line)
    return (first, 2) if is_apart and not is_inside and (second == ")" or is_dotted) else ("", 0)


def _split(words: Words) -> list[Words]:
    starts = [at for at in range(len(words)) if at == 0 or _is_break(words[at - 1], words[at])]
    return [words[start:end] for start, end in pairwise([*starts, len(words)])]


def _is_break(before: Token, word: Token) -> bool:
    """Whether a sentence ends between two tokens: at a stop, or at a line end that is no wrap."""
    leads_on = before.forms & _LEADING_ON
    is_wrapped = leads_on and not before.text.isupper() and before.word not in ("it", "them")
    could_start = word.forms & {"#capital", "#number"} and not word.text.islower()
    starts_anew = word.starts_line and could_start and not is_wrapped
    return bool(starts_anew) or (before.word in _STOPS and word.word not in _STOPS)


def split_sentences(words: Words) -> list[Words]:
    """Split words that have no labels or marks into sentences."""
    return list(filter(None, map(_trimmed, _split(words))))
