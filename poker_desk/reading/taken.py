"""Checks the words for what is drawn. “A counter” is any of them, and “a red counter” is not."""

from functools import lru_cache

from poker_desk.maths.bags.things import Bag
from poker_desk.reading import lexicon
from poker_desk.reading.agreement import check_tries
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if
from poker_desk.reading.english import is_adjective, table
from poker_desk.reading.facts import Gives, Stems
from poker_desk.reading.scene import Places
from poker_desk.reading.sources import Source
from poker_desk.reading.story import Step
from poker_desk.reading.words import Words, stem_of

# Nouns for things of any sort, which pick out no part of a bag.
_BROAD = (lexicon.GENERAL_NOUNS | lexicon.GOES) | table(
    """bag ball bar bead bill biscuit book bottle can candy chocolate cookie counter cube dessert
    digit disc drink employee flower integer letter marble member name natural note number nut
    packet pet piece playing prize shape slip snack tile toy treat vehicle"""
)
_OBJECTS = table("ball bead card coin counter cube marble pen sock sweet")  # None is another.
_ANIMALS = table("bird cat chicken cow dog fish goat hamster horse pig rabbit sheep")
_VEGETABLES = table("bean cabbage carrot onion pea potato turnip")
_NOT_AMONG = {"person": _ANIMALS, "fruit": _VEGETABLES, "animal": _VEGETABLES | lexicon.PEOPLE}
_CONTINUOUS = table("point time length distance angle position")
_PEOPLE = lexicon.PEOPLE | lexicon.SEXES | table("teacher parent coach staff kid")


@lru_cache(maxsize=16)  # Every step of a story asks about its bag.
def names_in(bag: Bag) -> frozenset[str]:
    """Give the stems of the words that tell some things in a bag from the others."""
    each = [{stem_of(word.lower()) for word in part.thing.words} for part in bag.parts]
    return frozenset(set.union(*each) - (set.intersection(*each) if len(each) > 1 else set()))


def seen_draws(
    steps: list[Step], bags: dict[Source, Bag], people: Stems, doubts: Doubts
) -> tuple[tuple[Words, Places], ...]:
    """Find the first draws whose results are told, as in “a black ball is removed”."""
    seen: list[tuple[Words, Places]] = []
    done = 0
    for at, step in enumerate(steps):
        assert step.source
        bag, take = bags[step.source], step.take
        if take.out_of and (bag.shares or take.out_of not in (bag.size, bag.size - done)):
            raise WordingError(f"That takes them from {take.out_of}, and the counts do not agree.")
        wholes = {stem for entry in step.source.entries for stem in entry.among or ()}
        named = {word.stem for word in take.name} - {"person"} - (wholes if bag.shares else set())
        is_told = bool(named & (names_in(bag) | lexicon.COLOURS))
        if is_told and step is steps[-1]:
            refuse_if(take.verb == "remove" and not take.is_random)  # That changes the bag.
            raise WordingError("That takes only some of the things. List just those.")
        if not is_told and bag.shares:
            _check_same_people(step.source, take.name, doubts)
            check_tries(step.source, take, people, doubts)
        elif not is_told:
            _check_covers_all(step.source, take.name, bag, doubts)
        if words := step.seen.words if step.seen else take.name if is_told else ():
            if len(seen) < at:
                raise WordingError("A draw is known, but not the one before it.")
            seen.append((words, tuple(range(done + 1, done + step.count + 1))))
        done += step.count
    return tuple(seen)


def _check_covers_all(source: Source, name: Words, bag: Bag, doubts: Doubts) -> None:
    """Ask, unless everything in the bag is sure to be what the story says is drawn."""
    entries = source.entries
    said = {word for entry in entries for word in entry.among or ()}
    said |= {word.word for entry in entries for word in entry.trait}
    said |= {w for e in entries if e.gives != Gives.ONE or e.numbers for w in e.name}
    own = {stem_of(word.lower()) for word in (*said, *source.holder.stems)}
    strange = [word for word in name if own.union(_BROAD).isdisjoint({word.stem, word.word})]
    if name and name[-1].stem in _CONTINUOUS - own:
        raise WordingError("The desk draws separate things, and not from a range of measurements.")
    sorts = {word for word in names_in(bag) if not is_adjective(word) or word in _PEOPLE}
    if strange and strange[-1] is name[-1]:
        noun = strange[-1].stem
        others = sorts & _PEOPLE - lexicon.SORTS_OF_PEOPLE.get(noun, _PEOPLE)
        is_unnamed = not bag.noun and not sorts  # As in “3 red and 4 blue”.
        is_person = (noun in lexicon.PEOPLE or noun in lexicon.SORTS_OF_PEOPLE) and not others
        if is_unnamed or is_person or (sorts and sorts <= lexicon.SEXES and not others):
            strange.pop()
    strange += [word for word in name[-1:] if names_in(bag) & _NOT_AMONG.get(word.stem, set())]
    is_other_object = {bag.noun, *(word.stem for word in name[-1:])} - own
    if bag.noun in _OBJECTS and is_other_object & _OBJECTS - {bag.noun}:
        strange.append(name[-1])
    if strange:
        phrase = " ".join(word.stem for word in name)
        doubts.confirm(f"Does “{phrase}” cover every one of them?", "Yes, every one")


def _check_same_people(source: Source, name: Words, doubts: Doubts) -> None:
    """Ask, if a share is given of some people, such as boys, and others are drawn."""
    given = {stem_of(word) for entry in source.entries for word in entry.among or ()} & _PEOPLE
    drawn = {word.stem for word in name} & _PEOPLE
    is_anybody = drawn <= {"person", "individual"} and not given & lexicon.SEXES
    if given and not (drawn <= given or is_anybody or drawn | given <= lexicon.YOUNG_PEOPLE):
        question = f"Is the share the same for every {min(drawn)}?"
        doubts.confirm(question, "Yes, it is the same")
