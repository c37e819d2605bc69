"""Binds a story's own words, such as “jurors” or “hits the target”, to its experiment."""

from collections.abc import Iterator
from itertools import dropwhile

from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import Not
from poker_desk.maths.bags.predicates import Has
from poker_desk.reading import lexicon
from poker_desk.reading.english import singular, table
from poker_desk.reading.facts import Entry, Gives, Stems
from poker_desk.reading.scene import Bindings, Places, Trait, Where
from poker_desk.reading.sentences.traits import DENIALS
from poker_desk.reading.sources import Source
from poker_desk.reading.story import Step, Story
from poker_desk.reading.words import Words, stem_of, stems_of

_AMOUNTS = lexicon.QUANTITIES - {"any", "each", "one", "some"} | {"#number", "#money"}
_AMOUNTS |= lexicon.NEGATIONS - DENIALS | {"fail", "=used"}
_NARROWERS = table("that which who by made with before after during outside")
_MANNERS = table("late early first last correctly incorrectly")


def bindings_of(
    story: Story, steps: list[Step], sources: list[Source], experiment: Experiment
) -> Bindings:
    """Gather the story's words for the things, the people, the drawing and each draw."""
    entries = [entry for source in sources for entry in source.entries]
    wholes = entries[:1] + [each for each in entries if each.gives in (Gives.TOTAL, Gives.MENTION)]
    holders = frozenset(stem for source in story.sources for stem in source.holder.stems)
    subjects = frozenset(stem_of(word) for entry in entries for word in entry.among or ())
    taken = frozenset(word.stem for step in steps for word in step.take.name)
    nouns = taken.union(subjects, *(entry.stems for entry in wholes))
    traits = tuple(trait for entry in entries for trait in _traits(entry, experiment, story.people))
    spare = {word.stem for entry in entries for word in entry.trait if "#story" in word.forms}
    spare -= {stem for trait in traits for stem in trait.needed}
    actors = {step.take.actor for step in steps if step.take.actor}
    has_several = any(one.isdisjoint(other) for one in actors for other in actors)
    are_trials = experiment.bag.shares or all(source.is_trial for source in sources)
    # If the story has nobody, “a player” in the question can only be whoever draws.
    are_people = not lexicon.PEOPLE.isdisjoint(nouns | holders | spare)
    people = story.people if actors or are_people else story.people | lexicon.PEOPLE
    return Bindings(
        nouns=nouns | story.loose_words | spare if are_trials else nouns,
        actors=frozenset() if has_several else holders.union(subjects, people, *actors),
        taken=taken,
        holders=holders,
        verbs=frozenset(step.take.verb for step in steps) | spare,
        asides=holders | story.loose_words | nouns | spare,
        draws=tuple(_named_draws(steps, sources, experiment, has_several)),
        traits=traits,
        measure=story.measure,
        has_several_actors=has_several,
    )


def _named_draws(
    steps: list[Step], sources: list[Source], experiment: Experiment, has_several_actors: bool
) -> Iterator[tuple[Stems, Where]]:
    """Give the draws that each bag, post or person stands for."""
    places: dict[Stems, Places] = {}
    done = 0
    for step in steps:
        own = tuple(range(done + 1, done + step.count + 1))
        done += step.count
        names = {step.take.post, step.take.actor} if has_several_actors else {step.take.post}
        if step.source and len(sources) > 1:
            names.add(step.source.holder.stems)
        for stems in names:
            places[stems] = places.get(stems, ()) + own
    for number, source in enumerate(sources if experiment.chooses else (), start=1):
        places.pop(source.holder.stems, None)
        yield source.holder.stems, Where(tuple(range(1, experiment.length + 1)), bag=number)
    for stems, own in places.items():
        if stems and len(own) < done:
            yield stems - {"other", "another", "1"}, Where(own)


def _narrowing(trait: Words) -> Stems:
    """Give the words that narrow a trait, as in “a dog that barks” or “plays on Mondays”."""
    rest = dropwhile(lambda word: word.word not in _NARROWERS, trait[1:])
    proper = (word for word in trait[1:] if "#capital" in word.forms)
    manners = (word for word in trait[1:] if word.word in _MANNERS)
    return stems_of([*rest, *proper, *manners]) - {"make"}


def _traits(entry: Entry, experiment: Experiment, people: Stems) -> Iterator[Trait]:
    """Give the trait of an entry, and its opposite if it has one."""
    if not entry.trait or entry.gives in (Gives.BOTH, Gives.NEITHER, Gives.WITHOUT):
        return
    key, stems = entry.name[-1], stems_of(entry.trait) - DENIALS
    words = (word for bag in experiment.bags for part in bag.parts for word in part.thing.words)
    if not (name := next((word for word in words if word.lower() == singular(key).lower()), "")):
        return
    amounts = frozenset(word.stem for word in entry.trait if word.forms & _AMOUNTS)
    needed = amounts | {stem_of(key.lower())}
    narrowing = amounts | _narrowing(entry.trait)
    yield Trait(stems, needed, Has(name), narrowing, entry.trait, people & (entry.among or set()))
    has_no_third = all(len(bag.parts) < 3 for bag in experiment.bags if bag.shares)
    for same, opposite in lexicon.OPPOSITES_BOTH_WAYS:
        for other in opposite if stems & same and has_no_third else ():
            yield Trait(stems - same | {other}, needed - same | {other}, Not(Has(name)))
