"""Reads a story as a choice whose ways are counted."""

from poker_desk.maths.bags.experiment import Experiment
from poker_desk.reading import lexicon
from poker_desk.reading.chart import Mark
from poker_desk.reading.doubts import Doubts, WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entry, Gives, Holder, Size, Take
from poker_desk.reading.rules import Role
from poker_desk.reading.sentences.entries import MOST_KINDS
from poker_desk.reading.sources import Source
from poker_desk.reading.story import Step, Story
from poker_desk.reading.taken import names_in
from poker_desk.reading.values import Sought
from poker_desk.reading.words import Words, has_any

NO_ORDER = "The order of choosing does not matter."
_ORDERING = table(
    """order arrange arrangement rank line row sequence code password permutation position post role
    job office prize award assign schedule seat list officer relay"""
)


def number_the_things(story: Story, words: Words, sought: Sought) -> None:
    """Tell apart things that are only counted, as “9 people” are, by numbering them."""
    if has_any(words, "identical", "indistinguishable", "alike", "repeat", "same"):
        raise WordingError("The desk counts ways when every thing is a different one.")
    if not story.filled and story.steps and (total := story.steps[0].take.out_of):
        story.sources.append(Source(Holder(), [Entry(Gives.COUNT, Size(total))]))
    for source in story.filled:
        entry, *others = source.entries or [Entry(Gives.KIND)]
        is_bare = entry.gives in (Gives.COUNT, Gives.TOTAL) and not (entry.numbers or others)
        if source.is_bag and is_bare and entry.size and not entry.size.per_x:
            may_be_alike = entry.among is not None or not lexicon.COLOURS.isdisjoint(entry.name)
            require(not (entry.size.is_share or sought.has_event or may_be_alike))
            numbers = tuple(range(1, min(int(entry.size.count), MOST_KINDS + 1) + 1))
            source.entries = [Entry(Gives.ONE, name=entry.name[-1:], numbers=numbers)]
    if sought.arranges and not story.steps and len(story.filled) == 1:
        size = sum(len(each.numbers) or 1 for each in story.filled[0].entries)
        story.steps.append(Step(Take(size, is_together=True), story.filled[0]))


def check_one_choice(story: Story, experiment: Experiment, sought: Sought, doubts: Doubts) -> None:
    """Refuse anything but one choice with no repeats, and ask about things that look alike."""
    bag = experiment.bag
    if len(story.steps) != 1 or experiment.puts_back(1) or story.known or story.valued:
        raise WordingError("The desk counts the ways to make one choice, with no repeats.")
    require(not sought.arranges or experiment.draws == bag.size)
    is_split = any(each.among is not None for source in story.filled for each in source.entries)
    if is_split and not sought.has_event:  # Two of them may be injured.
        doubts.confirm("Can any of them be chosen, with no more to decide?", "Yes, any of them")
    are_people = lexicon.ANY_PEOPLE & {bag.noun, *names_in(bag)}
    if max(bag.counts.values()) > 1 and not (sought.arranges or are_people):
        doubts.confirm("Do two that look alike count as different ones?", "Yes, they are different")


def may_be_ordered(story: Story, words: Words, marks: list[Mark]) -> bool:
    """Whether a choice that does not say if order matters has words that suggest it."""
    take = story.steps[0].take
    has_purpose = take.post or any(m.role == Role.STORY and not m.is_sentence for m in marks)
    is_for_posts = has_purpose and not has_any(words, "committee", "team", "selection")
    return bool(is_for_posts or take.is_in_turn or has_any(words, *_ORDERING))
