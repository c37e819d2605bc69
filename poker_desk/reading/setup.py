"""Turns a story into an experiment: its bags, its draws, and whether things go back."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from poker_desk.maths.bags.experiment import Experiment, Link
from poker_desk.maths.bags.things import Bag
from poker_desk.reading import lexicon
from poker_desk.reading.bags import Contents
from poker_desk.reading.bindings import bindings_of
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entry, Gives, Holder, Kind, Size, Take
from poker_desk.reading.holders import contents_for, matched
from poker_desk.reading.scene import Bindings, Places
from poker_desk.reading.sentences.traits import with_own_names
from poker_desk.reading.sources import Source
from poker_desk.reading.story import UNCLEAR_BAG, Step, Story
from poker_desk.reading.taken import names_in, seen_draws
from poker_desk.reading.words import Words, tokens_of, typed

MOST_DRAWS = 1000
NOT_PUT_BACK = "Things taken together, or kept, are not put back."
NO_SOURCE = "Say what there is to draw from, as in “7 red and 5 blue counters”."
UNCLEAR_TRIES = "It is not clear how many tries there are."
ORDINARY = "Dice, coins and packs are ordinary and fair."
INDEPENDENT = "Each try has the same chance, whatever happened before."
_SOME_PUT_BACK = "Some things are put back and others are not, which the desk cannot do."
_IN_TURN = table(
    "then followed #ordinal row succession consecutive consecutively sequentially time twice ,"
)
_SMALL_GROUPS = lexicon.CONTAINERS | table("class classroom team club committee choir squad")
_ROUND_RATE = re.compile(r"(?i)\w+ out of ([345]|10+|three|four|five|ten)\b")
_EQUAL = table("equal equally congruent identical")


@dataclass(frozen=True)
class Setup:
    """An experiment, and what was assumed to get it. With no stated draws, it has one."""

    experiment: Experiment
    story: Bindings
    sources: tuple[Source, ...]
    has_draws: bool
    seen: tuple[tuple[Words, Places], ...] = ()  # What the story says of its first draws.
    may_overlap: bool = False
    assumed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Run:
    """Some steps that follow one another and draw from one bag."""

    source: Source
    bag: Bag
    steps: list[Step]

    @property
    def count(self) -> int:
        return sum(step.count for step in self.steps)


def setup_of(story: Story, doubts: Doubts, draws: int = 1) -> Setup:
    """Make the experiment. `draws` is how many there are if the story does not say."""
    used, stated = _used(story), _steps(story)
    steps = stated or [Step(Take(draws if len(used) == 1 else 1), source) for source in used]
    drawn_from = [step.source or used[0] for step in steps]
    sources = _used(story) if story.picks_a_bag else list(dict.fromkeys(drawn_from))
    for spare in story.filled:
        if spare not in sources:
            _lend_description(spare, sources)
    contents = {source: _contents(source, story, doubts) for source in sources}
    bags = {source: each.bag for source, each in contents.items()}
    seen = seen_draws(steps, bags, story.people, doubts)
    _check_vague(steps, bags[sources[0]], doubts)
    _check_whole(steps)
    runs = _runs(steps, bags)
    experiment = _experiment(runs, list(bags.values()), story.picks_a_bag)
    if stated and story.scored_draws not in (0, experiment.length):
        raise WordingError("The score is made of another number of results than there are.")
    refuse_if(story.measure and story.valued and experiment.length == 1)
    for question, reply in story.presumed.items():
        if reply:
            doubts.confirm(question, reply)
    assumed: list[str] = []
    drawn = runs[1:] if experiment.link == Link.MOVE else runs
    backs = {_is_put_back(run, story, bool(stated), doubts, assumed) for run in drawn} - {None}
    if len(backs) > 1:
        raise WordingError(_SOME_PUT_BACK)
    experiment = replace(experiment, replace=True in backs)
    if experiment.bag2 and all(each.is_trial for each in sources):
        _check_two_trials(story, sources, doubts)
    unsaid = [each.holder for each in sources if each.holder.is_fair is None and not each.is_trial]
    if any(holder.kind not in (Kind.BAG, Kind.SPINNER) for holder in unsaid):
        assumed.append(ORDINARY)
    told = sum(len(places) for _, places in seen)
    words = replace(bindings_of(story, steps, sources, experiment), seen=told)
    may_overlap = any(each.may_overlap for each in contents.values())
    return Setup(experiment, words, tuple(sources), bool(stated), seen, may_overlap, tuple(assumed))


def _check_whole(steps: list[Step]) -> None:
    """Refuse steps that leave open how many results the question is about."""
    if any(1 < step.take.times < step.count and not step.take.count for step in steps):
        raise WordingError("It is not clear whether that asks about one throw or all of them.")
    if len(steps) == 1 and steps[0].take.is_first:
        raise WordingError("That is done first, but what is done next is not said.")


def _check_two_trials(story: Story, sources: list[Source], doubts: Doubts) -> None:
    """Take two stated chances only if they are of one result, such as passing, and independent."""
    results = {each.entries[0].stems for each in sources if each.is_bag}
    refuse_if(len(results) > 1)  # Two different events are read as stated facts.
    if not story.is_independent:
        doubts.confirm("Does one of them affect the other?", "No, they are independent")


def _used(story: Story) -> list[Source]:
    """Give the sources that hold something. “Two spinners” only announces those that follow."""
    described = [each.holder.stems for each in story.filled if each.entries]
    kept = [
        each
        for each in story.filled
        if each.entries or not any(each.holder.stems <= stems for stems in described)
    ]
    if not kept:
        raise WordingError(NO_SOURCE)
    return kept


def _steps(story: Story) -> list[Step]:
    """Give each step its source. With a stated chance, “12 pens” alone is twelve tries."""
    sources, steps = _used(story), story.steps
    for source in (each for each in sources if each.is_bag):
        counts = Gives.COUNT, Gives.TOTAL, Gives.MENTION
        totals = [e for e in source.entries if e.gives in counts and e.size and not e.size.is_share]
        if not totals:
            continue
        total = totals[0]
        if total.gives == Gives.MENTION:
            is_tries = source.is_trial or total is not source.entries[0]
        else:
            is_drawn_from = steps and source.holder.stems & lexicon.CONTAINERS
            is_tries = source.is_trial and not (story.asks_how_many or is_drawn_from)
        if not is_tries:
            continue
        if len(totals) > 1 or total.among is not None or steps or len(sources) > 1:
            raise WordingError(UNCLEAR_TRIES)
        if total.size is None or total.size == Size(1):
            raise WordingError("")
        source.entries = [entry for entry in source.entries if entry is not total]
        story.loose_words |= total.stems
        steps = [
            Step(Take(int(total.size.count), name=tokens_of(" ".join(total.name[-1:]))), source)
        ]
    if len(sources) > 1 and any(step.source is None for step in steps) and not story.picks_a_bag:
        raise WordingError(UNCLEAR_BAG)
    return [replace(step, source=step.source or sources[0]) for step in steps]


def _lend_description(spare: Source, sources: list[Source]) -> None:
    """Apply what is said of a die that is never thrown to those that are, or else refuse."""
    alike = [each for each in sources if each.holder.kind == spare.holder.kind != Kind.BAG]
    is_pack = spare.holder.kind == Kind.PACK
    is_announcement = not spare.entries and len(alike) == (spare.holder.count or len(alike))
    is_announcement = is_announcement and lexicon.COLOURS.isdisjoint(spare.holder.stems)
    is_labelled = alike and not spare.holder.stems <= alike[0].holder.stems
    differs = spare.entries and any(each.entries not in ([], spare.entries) for each in alike)
    differs = differs or (spare.is_trial and any(_may_be_ordinary(each.holder) for each in alike))
    if not alike or (is_labelled and not is_announcement) or (differs and not is_pack):
        raise WordingError("Something is described that is never drawn from.")
    for each in alike:
        each.entries = each.entries + spare.entries if is_pack else each.entries or spare.entries
        if each.holder.is_fair is None:
            each.holder = replace(each.holder, is_fair=spare.holder.is_fair)


def _may_be_ordinary(holder: Holder) -> bool:
    """Whether it is “a fair coin” or “a different coin”, and so not the biased one."""
    return bool(holder.is_fair or (holder.is_fair is None and holder.is_new and holder.count == 1))


def _contents(source: Source, story: Story, doubts: Doubts) -> Contents:
    """Make the bag for a source. A first count is the total if it adds up and is what is drawn."""
    entries = source.entries = with_own_names(source.entries)
    entries = _as_rate(source, story, doubts) or entries
    if len(entries) > 2 and entries[0].gives == Gives.COUNT:
        first, *others = entries
        taken = {word.stem for step in story.steps for word in step.take.name[-1:]}
        is_sum = first.size == sum((entry.size or Size() for entry in others), Size())
        if is_sum and first.stems == taken:
            entries[0] = replace(first, gives=Gives.TOTAL)
    names = {word.lower() for entry in entries for word in entry.name}
    are_events = source.is_bag and all(e.gives == Gives.CHANCE and not e.trait for e in entries)
    if are_events and len(names) > 1 and not any(names <= each for each in lexicon.RIVALS):
        raise WordingError("The desk cannot tell whether those events can happen together.")
    contents = contents_for(source.holder, entries, doubts)
    said = {word.word for entry in entries for word in entry.spelling}
    is_even = source.holder.is_fair or said & _EQUAL
    if source.holder.kind == Kind.SPINNER and not is_even and not contents.bag.shares:
        question = "Are the spinner’s sections all the same size?"
        doubts.confirm(question, "Yes, they are the same size")
    return contents


def _as_rate(source: Source, story: Story, doubts: Doubts) -> list[Entry]:
    """Give “9 out of 10 cats like fish” as a share, if that is what it is. In doubt, it asks."""
    is_settled = story.put_back or any(step.put_back is not None for step in story.steps)
    if len(source.entries) != 2 or source.holder.stems or is_settled or story.asks_how_many:
        return []
    total, part = source.entries
    if not (_ROUND_RATE.match(typed(total.spelling)) and total.size and part.size):
        return []
    labels = f"Just {total.size.count}", "Many, and that is their share"
    if not doubts.choose("How many are there to choose from?", False, True, labels=labels):
        return []
    return [replace(part, size=Size(Fraction(part.size.count, total.size.count), is_share=True))]


def _check_vague(steps: list[Step], bag: Bag, doubts: Doubts) -> None:
    """Refuse or ask about a verb that need not mean drawing, as in “six are needed”."""
    if not any(step.take.is_vague for step in steps):
        return
    refuse_if(len(steps) > 1 or (bag.unchanging and not bag.shares))
    if (count := steps[0].count) > 1 and not bag.shares:
        doubts.confirm(f"Are {count} of them drawn at random?", f"Yes, {count} are drawn")


def _runs(steps: list[Step], bags: dict[Source, Bag]) -> list[Run]:
    """Group the steps by their bags. Two dice that are alike are two throws of one."""
    keys = {
        each: bag if bag.unchanging and not each.is_trial else each for each, bag in bags.items()
    }
    runs: list[Run] = []
    for step in steps:
        assert step.source
        if not runs or keys[runs[-1].source] != keys[step.source]:
            runs.append(Run(step.source, bags[step.source], []))
        runs[-1].steps.append(step)
    for run in runs:
        takings = pairwise(step for step in run.steps if step.take.count)
        throws = pairwise(step for step in run.steps if not step.take.count)
        if not all(_follows(*pair) for pair in takings) or any(_restates(*pair) for pair in throws):
            raise WordingError("It is not clear how many are drawn in all.")
    return runs


def _restates(earlier: Step, later: Step) -> bool:
    """Whether a throw may be the last one said again, as in “if you spin it once”."""
    return earlier.source is later.source and not _is_another(earlier.take, later.take)


def _is_another(one: Take, other: Take) -> bool:
    """Whether the other is said to be a further one, or is made by somebody else."""
    return other.is_further or bool(one.actor and other.actor and not one.actor & other.actor)


def _follows(earlier: Step, later: Step) -> bool:
    """Whether the words show that a second taking from one bag comes on top of the first."""
    one, other = earlier.take, later.take
    nouns = {word.stem for word in one.name[-1:] + other.name[-1:]} - lexicon.GENERAL_NOUNS
    is_more = _is_another(one, other) or other.post or earlier.put_back is not None
    return bool(is_more) and len(nouns) < 2


def _experiment(runs: list[Run], every_bag: list[Bag], picks_a_bag: bool) -> Experiment:
    """Join the runs into an experiment with one or two bags, in which nothing goes back."""
    link, bags, counts = Link.EACH, [run.bag for run in runs], [run.count for run in runs]
    has_stray_move = any(step.moved_to for run in runs for step in run.steps)
    if picks_a_bag:
        link, bags, counts = Link.CHOOSE, every_bag, [sum(counts), 1]
    elif len(runs) == 2 and all(step.moved_to is runs[1].source for step in runs[0].steps):
        link, has_stray_move = Link.MOVE, any(step.moved_to for step in runs[1].steps)
    if len(bags) > 2 or has_stray_move:
        raise WordingError("The desk draws from two bags at most, one after the other.")
    if max(counts) > MOST_DRAWS:
        raise WordingError(f"The desk makes {MOST_DRAWS:,} draws at most.")
    if len(bags) == 1:
        return Experiment(bags[0], counts[0])
    one, other = matched(*bags)
    return Experiment(one, counts[0], bag2=other, draws2=counts[1], link=link)


def _is_put_back(
    run: Run, story: Story, has_draws: bool, doubts: Doubts, assumed: list[str]
) -> bool | None:
    """Say whether things go back, or None if it makes no difference. In doubt, it asks."""
    bag, source, steps = run.bag, run.source, run.steps
    said = {step.put_back for step in steps if step.put_back is not None} | story.put_back
    between = [step.put_back for step in steps[:-1]]
    is_only_first = story.first_goes_back and steps[0].count > 2
    is_only_some = True in between and (None in between or steps[0].count > 1)
    if len(said) > 1 or is_only_first or is_only_some:
        raise WordingError(_SOME_PUT_BACK)
    if run.count == 1 or (bag.unchanging and not bag.shares):
        return None
    if bag.shares:
        has_ratio = any(entry.gives == Gives.RATIO for entry in source.entries)
        is_small = has_ratio or (source.holder.stems | story.loose_words) & _SMALL_GROUPS
        is_unsaid = not said and not story.is_independent
        if source.is_bag and (False in said or (is_small and is_unsaid and not source.is_trial)):
            raise WordingError("If things stay out, it matters how many there are. Give the total.")
        assumed += [INDEPENDENT] if is_unsaid else []
        return None
    if any(step.take.times > 1 and (step.take.count or 1) > 1 for step in steps):
        raise WordingError("It is not clear what is put back between the tries.")
    if said:
        return said.pop()
    asked = story.wanted.words if story.wanted and not has_draws else ()
    if not story.is_independent and _stays_out(run, asked):
        assumed.append(NOT_PUT_BACK)
        return False
    labels = "It is kept out", "It is put back"
    return doubts.choose("What happens to each one after it is drawn?", False, True, labels=labels)


def _stays_out(run: Run, asked: Words) -> bool:
    """Whether things are taken at once, are kept, or are people. `asked` may say “in turn”."""
    first, *later = takes = [step.take for step in run.steps]
    if first.is_together:
        return True
    if later:
        are_kept = all(take.is_together or take.verb == "remove" for take in takes[:-1])
        return are_kept or (len(later) == 1 and later[0].is_together)
    nouns = {run.bag.noun} | names_in(run.bag) | {word.stem for word in first.name}
    are_people = not nouns.isdisjoint(lexicon.PEOPLE | lexicon.SEXES)
    is_in_turn = first.is_in_turn or any(word.forms & _IN_TURN for word in asked)
    return first.times == 1 and (are_people or not is_in_turn)
