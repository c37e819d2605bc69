"""Sentences that give an event a name: “Let A be the event…”, “Sam wins if…”, “a success is…”."""

from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Defined, Facts
from poker_desk.reading.rules import rule, wording
from poker_desk.reading.words import Token, Words, has_any, tokens_of

_OPEN, _CLOSE, _NOT = tokens_of("( ) not")

wording("statement", "<it:definition>")
CUES["definition"] = table("success win event")


@rule(
    "definition",
    """[let/where] <name:#initial> (be | denote) the event [that/of] [:] <asked>
    | <person> [will] <name:#verb> [the/a #story] if/when <asked> [[,] and lose otherwise]""",
    "Let A be the event two heads",
    "Sam wins if he rolls a six",
)
@rule(
    "definition",
    """[if] <asked> <be> [considered/called] [as] a <name:#story>
    | [a] <name:#story> <be> [defined as] <asked>
    | [we say that] a #go be a <name:#story> if/when <asked>
    [,/; [and] otherwise [it be/'s] a failure]""",
    "A six is a success",
    "Success is getting a six",
    cost=3,
)
def defined(name: Token, asked: Words) -> Facts:
    is_name = name.stem in ("success", "win") or (len(name.word) == 1 and name.text.isupper())
    require(is_name and not has_any(asked, "=event", "=otherwise"))
    return (Defined(name.stem, asked),)


def spelt_out(words: Words, definitions: dict[str, Words]) -> Words:
    """Put what each name stands for in its place."""
    stems = [word.stem for word in words]
    if "win" in definitions and {"win", "lose"} & set(stems):
        others = [word for word in words if word.stem not in ("win", "not")]
        if all(word.forms & {"#story", "#small"} for word in others):
            return (*([_NOT] if "not" in stems else []), _OPEN, *definitions["win"], _CLOSE)
    said: list[Token] = []
    for word in words:
        meant = definitions.get(word.stem, ()) if len(word.word) > 1 or word.text.isupper() else ()
        if word.stem == "success" and has_any(meant[:1], "#participle"):
            meant = meant[1:]  # It is counted, so it must describe one throw.
        elif word.stem == "success" and has_any(meant[-1:], "appear", "occur"):
            meant = meant[:-1]
        said += (_OPEN, *meant, _CLOSE) if meant and word.stem != "win" else (word,)
    return tuple(said)
