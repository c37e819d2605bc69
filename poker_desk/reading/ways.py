"""Reads a story as a choice whose ways are counted."""

import re
from dataclasses import replace
from fractions import Fraction

from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.quantities import Ways
from poker_desk.maths.bags.things import Bag
from poker_desk.reading import lexicon
from poker_desk.reading.bags import contents_of
from poker_desk.reading.chart import Chart, Mark
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entry, Gives, Holder, Size, Take
from poker_desk.reading.game import Game
from poker_desk.reading.rules import Role
from poker_desk.reading.scene import REST
from poker_desk.reading.sentences.entries import MOST_KINDS
from poker_desk.reading.sources import Source
from poker_desk.reading.story import Step, Story
from poker_desk.reading.values import Sought
from poker_desk.reading.words import Words, has_any, spanning, stem_of, typed

_NO_ORDER = "The order of choosing does not matter."
_ALIKE = table("identical indistinguishable alike")
_OTHER_MODELS = table("repeat circle circular ring necklace bracelet =chairs =seats lock padlock")
_COURSES = table("starter appetiser appetizer soup salad main entree entrée course dessert pudding")
_COUNTED = re.compile(r"(?:many|number of)(?: different| possible| distinct)* (\w+)(?!.* many)")
_NEIGHBOURS = re.compile(r"([A-Z]\w+,? )+and [A-Z]\w+(?=.* (together|next|side|adjacent))")
_RACING = re.compile(r"\w+ (part )?(in )?(a|the) (race|final|competition)( at \w+)?")
_UNORDERED = table("committee team selection =pairs =groups =sets =questions")
_ORDERING = table(
    """order arrange arrangement rank line row sequence code password permutation position post role
    job office prize award assign schedule seat list officer relay outcome lineup playlist ticket"""
)


def number_the_things(story: Story, words: Words, sought: Sought) -> None:
    """Tell apart things that are only counted, as “9 people” are, by numbering them."""
    unsuited = ("round", "around") if sought.arranges else (*_ALIKE, "table")
    if has_any(words, *_OTHER_MODELS, *unsuited):
        raise WordingError("The desk counts ways to choose different things, or to make a row.")
    for step in (each for each in story.steps if each.take.verb in ("answer", "attempt")):
        step.take = replace(step.take, is_vague=False)
    if not story.filled and story.steps and (total := story.steps[0].take.out_of):
        story.sources.append(Source(Holder(), [Entry(Gives.COUNT, Size(total))]))
    for source in story.filled:
        entry, *others = source.entries or [Entry(Gives.KIND)]
        if entry.among and _RACING.fullmatch(typed(entry.trait)):  # They are all there are.
            entry = Entry(Gives.COUNT, entry.size, tuple(entry.among))
        is_bare = entry.gives in (Gives.COUNT, Gives.TOTAL) and not (entry.numbers or others)
        if source.is_bag and is_bare and entry.size and not entry.size.per_x:
            may_be_alike = entry.among is not None or not lexicon.COLOURS.isdisjoint(entry.name)
            require(not (entry.size.is_share or may_be_alike or has_any(words, *_ALIKE)))
            numbers = tuple(range(1, min(int(entry.size.count), MOST_KINDS + 1) + 1))
            source.entries = [Entry(Gives.ONE, name=entry.name[-1:], numbers=numbers)]
            if sought.has_event:  # Only those that it names are told apart.
                names = re.findall(r"\b[A-Z][a-z]+", typed(sought.words))
                require(source.holder.stems.isdisjoint(map(str.lower, names)))
                named = (Entry(Gives.COUNT, Size(1), (name,), among=frozenset()) for name in names)
                source.entries = [replace(entry, gives=Gives.TOTAL), *named]
    if (sought.arranges or sought.is_each) and not story.steps and len(story.filled) == 1:
        is_seated = has_any(words, "place", "sit", "stand", "seat")
        require(not is_seated or has_any(words, "row", "line", "queue", "shelf", "bench"))
        parts = contents_of(story.filled[0].entries, Doubts()).bag.parts
        size = sum(part.count for part in parts) if sought.arranges else len(parts)
        nouns = {entry.name[-1:] for entry in story.filled[0].entries if entry.among is None}
        if has_any(sought.words, "course"):
            require(all(_COURSES & entry.stems for entry in story.filled[0].entries))
        require(sought.arranges or {w.value for w in sought.words} | {len(nouns)} <= {0, 1, size})
        story.steps.append(Step(Take(size, is_together=True), story.filled[0]))


def count_ways(game: Game, sought: Sought, inputs: dict[str, str]) -> Fraction:
    """Fill in the inputs for a number of ways."""
    experiment = game.setup.experiment
    in_order = _stated_order(game.words) if sought.in_order is None else sought.in_order
    _check_one_choice(game.story, experiment, sought, game.doubts)
    _check_counts_choices(game)
    are_identical = _are_identical(experiment.bag, game.words, sought, game.doubts)
    if in_order is None and _may_be_ordered(game.story, game.words, game.marks):
        labels = "No, only which are chosen", "Yes, each order is another way"
        in_order = game.doubts.choose("Does the order matter?", False, True, labels=labels)
    elif in_order is None:
        game.assumed.append(_NO_ORDER)
    event = game.event(_condition(sought), experiment) if sought.has_event else None
    name = "arrangements" if are_identical else "ways in order" if in_order else "ways"
    wanted = event and game.reader.events.written(event, experiment)
    inputs["event"] = f"{name} to get {wanted}" if wanted else name
    counted = Ways(experiment, event, bool(in_order), are_identical)
    return Fraction(counted.count(game.reader.work))


def _check_counts_choices(game: Game) -> None:
    """Refuse a question that counts the things themselves, or chooses only one sort of them."""
    sorts = [entry.stems for source in game.story.filled for entry in source.entries]
    counted = _COUNTED.search(typed(game.words))
    refuse_if(counted and any(stem_of(counted[1]) in each for each in sorts))
    refuse_if(re.search(r"\bin (each|every)\b", typed(game.words)))  # There are several groups.
    verb, article, noun = (game.words * 3)[-3:]
    if verb.stem in lexicon.DRAWING and article.word == "the":
        require(len({noun.stem in each for each in sorts}) == 1)


def _stated_order(words: Words) -> bool | None:
    """Say whether order matters, if some sentence states that."""
    chart = Chart(words)
    starts = (at for at, word in enumerate(words) if word.word == "order")
    return next((each.value for at in starts for each in chart.readings("stated_order", at)), None)


def _check_one_choice(story: Story, experiment: Experiment, sought: Sought, doubts: Doubts) -> None:
    """Refuse anything but one choice with no repeats."""
    if len(story.steps) != 1 or experiment.puts_back(1) or story.known or story.valued:
        raise WordingError("The desk counts the ways to make one choice, with no repeats.")
    require(not sought.arranges or experiment.draws == experiment.bag.size)
    require(not has_any(sought.words, "=pairs") or sought.has_event or experiment.draws == 2)
    is_split = any(each.among is not None for source in story.filled for each in source.entries)
    if is_split and not sought.has_event:  # Two of them may be injured.
        doubts.confirm("Can any of them be chosen, with no more to decide?", "Yes, any of them")


def _are_identical(bag: Bag, words: Words, sought: Sought, doubts: Doubts) -> bool:
    """Whether things of one name count as the same, as a word's letters do. In doubt, it asks."""
    copied = [thing for thing, count in bag.counts.items() if count > 1 and thing.name != REST]
    are_letters = all(thing.name.isalpha() and not thing.name[1:] for thing in bag.counts)
    if has_any(words, *_ALIKE) or (are_letters and sought.arranges):
        require(sum(word.word in _ALIKE for word in words) in (0, len(copied)))
        return True
    are_people = all(lexicon.ANY_PEOPLE & {bag.noun, *thing.words} for thing in copied)
    are_counted = sought.has_event and not (sought.arranges or are_letters)
    different = re.findall(r"(?<!many)(?<!of) different", typed(words))
    if not (are_people or are_counted or len(different) >= len(copied)):
        doubts.confirm("Do two that look alike count as different ones?", "Yes, they are different")
    return False


def _condition(sought: Sought) -> Words:
    """Give the words of the event, with “Ann and Bo” as one test if they are to sit together."""
    said = "one of each" if sought.is_each else typed(sought.words)
    said = _NEIGHBOURS.sub(lambda names: f"({re.sub(',? and |, ', ' or ', names[0])})", said)
    return sought.words if said == typed(sought.words) else spanning(said, sought.words)


def _may_be_ordered(story: Story, words: Words, marks: list[Mark]) -> bool:
    """Whether a choice that does not say if order matters has words that suggest it."""
    take = story.steps[0].take
    has_purpose = take.post or any(m.role == Role.STORY and not m.is_sentence for m in marks)
    is_for_posts = has_purpose and not has_any(words, *_UNORDERED)
    return bool(is_for_posts or take.is_in_turn or has_any(words, *_ORDERING))
