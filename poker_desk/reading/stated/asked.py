"""Writes what a sentence asks for as the facts desk's inputs, with any number of new tries."""

import re
from dataclasses import replace
from itertools import product

from poker_desk.maths.facts.stated import ALL
from poker_desk.reading import lexicon
from poker_desk.reading.doubts import WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.stated.binding import UnboundError
from poker_desk.reading.stated.claims import Claim, Kind
from poker_desk.reading.stated.clauses import are_opposite, keys, without
from poker_desk.reading.stated.conditions import is_settled
from poker_desk.reading.stated.lines import both
from poker_desk.reading.stated.linking import Linker
from poker_desk.reading.stated.told import Told, lone_count
from poker_desk.reading.stated.writing import Writer
from poker_desk.reading.words import Words, has_any, typed

_TRIES = lexicon.GOES | table("journey game match")
UNREAD_QUESTION = Claim(Kind.WHAT_CHANCE)
_ANOTHER_ONE = re.compile(r"\b(fair|different|other|second|another(?! \d)|and)\b")
MOST_TRIES = 1_000_000


def inputs_for(told: Told, writer: Writer, questions: Words) -> dict[str, str]:
    """Write what a sentence asks for, and ask about facts that none of the `questions` use."""
    asked = next(claim for claim in told.claims if claim.asks)
    if asked == UNREAD_QUESTION:
        raise WordingError("The desk cannot tell what this asks for. It works out probabilities.")
    event, given = writer.linker.question()
    known = {"given": writer.event(given)} if given != ALL else {}
    if not writer.names_differ or is_settled(event, given):
        raise UnboundError(told.words)
    if asked.kind == Kind.WHAT_CHANCE and writer.linker.may_be_repeated:
        raise WordingError("That may be about several tries. Say how many there are.")
    meanings = writer.linker.meanings()
    for claim in writer.linker.asides(both(event, given, *meanings.values()), questions):
        question = f"Does “{typed(claim.said)}” change what there is to choose from?"
        writer.linker.doubts.confirm(question, "No, it only describes them")
    if asked.kind == Kind.WHETHER:
        require(not known)
        return {"event": f"are {writer.event(event)} independent"}
    if asked.written:
        require(not known)
        return {"event": asked.written}
    if asked.kind == Kind.HOW_MANY:
        return {"event": f"how many {writer.event(both(given, event))}".strip()}
    if has_any(asked.said, "#notation"):
        meant = {k: writer.event(each, is_inside=True) for k, each in meanings.items()}
        spelt = re.sub(r"\b[A-Z]\b(?!\()", lambda at: meant.get(at[0], at[0]), asked.said[0].text)
        return {"event": spelt, **known}
    if event == ALL:
        raise UnboundError(told.words)
    return {"event": writer.event(event), **known, **_new_tries(asked, writer.linker)}


def _new_tries(asked: Claim, linker: Linker) -> dict[str, str]:
    """Give the 150 of “the next 150 days”, if the facts are the probabilities for one of those."""
    if asked.kind != Kind.HOW_OFTEN:
        return {}
    if not 0 < asked.value <= MOST_TRIES:
        raise WordingError("Say how many tries there are.")
    world, events = linker.world, (ways[0] for ways in linker.events.said.values())
    results = keys(word for each in events for word in each.words[len(each.subject) :])
    for scene in linker.claims(Kind.SCENE):  # In “90 of them failed”, those are not the tries.
        pairs = product(keys(scene.story), results - world.nouns)
        if any(own == result or are_opposite(own, result) for own, result in pairs):
            raise UnboundError(scene.story)
    for nouns in (asked.among[0], asked.counted):
        own = keys(word for word in nouns if not word.forms & _TRIES)
        if not own <= world.nouns | (world.told if nouns != asked.counted else world.true_of_all):
            raise UnboundError(nouns)
    return {"times": str(asked.value)}


def with_tries(told: list[Told]) -> list[Told]:
    """Give a question about how often the number in “it is spun 200 times”, if it has none."""
    asking = next(each for each in told if any(claim.asks for claim in each.claims))
    *others, asked = asking.claims
    if asked.kind != Kind.HOW_OFTEN or asked.value:
        return told
    counts = [(each, lone_count(each.words)) for each in told if each is not asking]
    for own, count in counts[::-1]:
        if count and not _ANOTHER_ONE.search(typed(own.words)):
            (tries,) = count.claims
            asked = replace(asked, among=tries.among + asked.among, value=tries.value)
            story = Claim(Kind.SCENE, story=without(tries.story, ["another"]))
            new = {
                own: replace(count, claims=(story,)),
                asking: replace(asking, claims=(*others, asked)),
            }
            return [new.get(each, each) for each in told]
    return told
