"""Says back what is in the bags, and how they are drawn from."""

from itertools import groupby, pairwise

from poker_desk.calculator.explaining.say_event import GOES, PERSONS, with_article
from poker_desk.calculator.receipts.formats import count, listed
from poker_desk.maths.bags.experiment import Experiment, Link
from poker_desk.maths.bags.things import Bag, Thing
from poker_desk.reading.english import cardinal, plural
from poker_desk.reading.holders import COIN, JOKER, PACK
from poker_desk.reading.plain import CARD_NAMES, digits
from poker_desk.reading.plain_bags import name_of, share_of, size_of, stated_parts
from poker_desk.reading.scene import BOTH, REST

SUCCESS = "success"
_FAIR_COIN, _FAIR_DIE = "a fair coin", "a fair die"
# For each sort of bag: what there is, and how it is drawn from.
_ONE_BAG = {
    "coloured": ("A bag holds {contents}.", "You take {draws}{randomly}{putting}."),
    "named": ("There are {contents}.", "You pick {draws}{randomly}{putting}."),
    "counted": ("The counts are {contents}.", "You pick {draws}{randomly}{putting}."),
    "listed": ("There are {contents}.", ""),
    "pack": ("You have {contents}.", ""),
    "thrown": ("You have {contents}.", "You {verb} it {times}."),
    "shares": ("At each try, {contents}.", "You make {draws} independent tries."),
}
_IN_ONE_SENTENCE = {
    "listed": "You pick {draws}{randomly} from {contents}{putting}.",
    "pack": "You draw {cards} from {contents}{putting}.",
    "fair": "You {verb} {contents} {times}.",
    "once": "For one try, {contents}.",
}
_HOLDING = {
    "named": "The {} bag holds {}.",
    "pack": "The {} “bag” is {}.",
    "thrown": "The {} “bag” is {}.",
    "shares": "For the {} “bag”, {}.",
}
_TWO_BAGS = {
    Link.EACH: "You draw {draws} from the first, and then {draws2} from the second{putting}.",
    Link.MOVE: (
        "You move {draws} at random from the first to the second, and then draw {draws2} from the"
        " second{putting}."
    ),
    Link.CHOOSE: "You pick one of the bags at random, and draw {draws} from it{putting}.",
}


def is_binomial_in(experiment: Experiment) -> bool:
    """Whether the draws are tries that succeed or fail, as in X ~ B(12, 1/3)."""
    names = [part.thing.name for bag in experiment.bags for part in bag.parts]
    return bool(experiment.bag.shares) and names == [SUCCESS, "failure"]


def setting(experiment: Experiment, *, is_random: bool = True, is_open: bool = False) -> str:
    """Say what is in the bags, and how many are drawn unless that `is_open`.

    >>> setting(Experiment(Bag.of(boy=4, girl=6), draws=3, replace=True))
    'The counts are 4 boy and 6 girl. You pick three at random, with replacement (each goes back).'
    >>> from poker_desk.reading.fields import read_bag
    >>> setting(Experiment(read_bag("a spinner numbered 1 to 8"), draws=1))
    'You have a fair spinner with the numbers 1 to 8. You spin it once.'
    """
    bag, draws = experiment.bag, experiment.draws
    parts = {"draws": cardinal(draws), "putting": _putting(experiment)}
    if experiment.bag2:
        if all(each.unchanging for each in experiment.bags) and experiment.link == Link.EACH:
            return _two_devices(experiment)
        holding = [
            _HOLDING.get(_sort(each), _HOLDING["named"]).format(which, contents(each))
            for which, each in zip(("first", "second"), experiment.bags, strict=True)
        ]
        drawing = _TWO_BAGS[experiment.link].format(draws2=cardinal(experiment.draws2), **parts)
        return " ".join([*holding, drawing])
    said, sort = contents(bag), _sort(bag)
    holds, drawing = _ONE_BAG[sort]
    if is_binomial_in(experiment) and not is_open:
        drawing = "X is the number of successes in {draws} independent tries."
    if draws > 1:  # X is then kept for what all the tries come to.
        said = said.replace("P(X = ", "P(")
    if said in (_FAIR_COIN, _FAIR_DIE):  # After any other's sides, "once" would seem to be of them.
        sort = "fair"
    elif sort == "shares" and draws == 1:
        sort = "once"
    return (holds if is_open else _IN_ONE_SENTENCE.get(sort, f"{holds} {drawing}")).format(
        contents=said,
        randomly=" at random" if is_random else "",
        cards=f"{cardinal(draws)} {'card' if draws == 1 else 'cards'}",
        verb=GOES.get(bag.noun),
        times=_times(draws),
        **parts,
    )


def _times(draws: int) -> str:
    return {1: "once", 2: "twice"}.get(draws, f"{cardinal(draws)} times")


def _two_devices(experiment: Experiment) -> str:
    """Say how a coin and a die, or two things with their own chances, are tried in turn."""
    said = []
    for at, (which, bag) in enumerate(zip(("First", "Then"), experiment.bags, strict=True), 1):
        times = _times(experiment.draws_from(at))
        if bag.shares:
            said.append(f"{which} you try {times}, with {contents(bag)}.")
        else:
            said.append(f"{which} you {GOES.get(bag.noun)} {contents(bag)}, {times}.")
    return f"{' '.join(said)} They are independent."


def _sort(bag: Bag) -> str:
    if bag.shares or bag.unchanging:
        return "shares" if bag.shares else "thrown"
    if any(part.thing.card for part in bag.parts):
        return "pack"
    things = [part.thing for part in bag.parts]
    is_plain = all(t.colour or t.number is not None or len(t.name) == 1 for t in things)
    if is_plain and bag.noun not in PERSONS:
        return "coloured"
    if all(part.count == 1 and not part.per_x for part in bag.parts):
        return "listed"
    has_noun = bag.noun or bag.notation.rest or any(thing.plural for thing in things)
    return "named" if has_noun or BOTH in (thing.name for thing in things) else "counted"


def _putting(experiment: Experiment) -> str:
    """Whether things go back, where that matters."""
    bags = range(2 if experiment.moves else 1, len(experiment.bags) + 1)
    draws = [experiment.draws_from(at) for at in bags if not experiment.bags[at - 1].unchanging]
    if max(draws, default=1) == 1:
        return ""
    which = "the first" if draws == [2] else "each"
    if experiment.replace:
        return f", with replacement ({which} goes back)"
    return f", without replacement ({which} stays out)"


def contents(bag: Bag) -> str:
    """What a bag holds, or what it is: "7 red and 5 blue counters", "a fair die"."""
    match _sort(bag):
        case "pack":
            return _pack(bag)
        case "shares":
            rest = bag.notation.rest
            said = listed(
                f"P({_outcome(p.thing)}) = {share_of(p, bag)}"
                for p in stated_parts(bag)
                if p.thing != rest
            )
            if rest and rest.name not in (REST, "failure"):
                said += f", and otherwise it is {rest.name}"
            return said
        case "thrown" if bag == COIN:
            return _FAIR_COIN
        case "thrown":
            numbers = [(part.count, part.thing.name) for part in bag.parts]
            if bag.noun == "face" and numbers == [(1, str(at + 1)) for at in range(bag.size)]:
                return _FAIR_DIE if bag.size == 6 else f"a fair die with {bag.size} sides"
            return f"a fair {'die' if bag.noun == 'face' else 'spinner'} with {_things(bag)}"
    return _things(bag)


def _outcome(thing: Thing) -> str:
    return thing.name if thing.number is None else f"X = {thing.name.replace('-', '−')}"


def _things(bag: Bag) -> str:
    parts = stated_parts(bag)
    if all(p.thing.number is not None and p.thing.name not in p.thing.words for p in parts):
        return _numbered(bag)
    if bag.noun == "letter" and len(parts) == bag.size == 26:
        return "the 26 letters of the alphabet"
    if all((part.count, part.per_x) == (1, 0) and not part.thing.name.islower() for part in parts):
        return listed(part.thing.name for part in parts)
    is_word = bag.size <= 26 and not (bag.noun or bag.has_unknown or bag.notation.rest)
    if bag.noun == "letter" or (is_word and all(len(part.thing.name) == 1 for part in parts)):
        return f"the letters {', '.join(p.thing.name for p in parts for _ in range(p.count))}"
    letter, rest = bag.notation.letter, bag.notation.rest
    total = size_of(bag.size, sum(part.per_x for part in bag.parts), letter)
    others = [part for part in parts if part.thing != rest]
    said = listed(
        f"{size_of(p.count, p.per_x, letter)} {'× ' * p.thing.name[0].isdigit()}{name_of(p)}"
        for p in others
    )
    if rest:
        if all((p.count, p.per_x) == (1, 0) and p.thing.name.istitle() for p in others):
            said = listed(part.thing.name for part in others)
        whole, left = f"{total} {bag.nouns or 'in all'}", rest.plural or rest.name
        if left == REST:
            return f"{whole}, including {said}"
        return f"{whole}: {said}, and the rest {left}"
    if len(parts) < len(bag.parts):
        one, other, overlap = (size_of(part.count, part.per_x, letter) for part in parts)
        first, second, which = (part.thing.name for part in parts)
        groups = ", ".join(
            f"{size} {plural(name) if name in PERSONS else f'in the {name} group'}"
            for size, name in ((one, first), (other, second))
        )
        return f"{total} {bag.nouns or 'in all'}: {groups}, and {overlap} in {which}"
    if bag.noun and not any(part.thing.plural for part in parts):
        return f"{said} {bag.noun if (parts[-1].count, parts[-1].per_x) == (1, 0) else bag.nouns}"
    return said


def _numbered(bag: Bag) -> str:
    said = []
    for words, group in groupby(bag.parts, key=lambda part: part.thing.words):
        parts = list(group)
        values = [part.thing.number or 0 for part in parts]
        if any(part.per_x or part.count > 4 for part in parts):
            said += [
                f"{size_of(p.count, p.per_x, bag.notation.letter)} numbered {p.thing.name}"
                for p in parts
            ]
            continue
        numbers = [digits(v) for v, p in zip(values, parts, strict=True) for _ in range(p.count)]
        steps = {later - earlier for earlier, later in pairwise(values)}
        if len(numbers) == len(values) > 2 and steps == {1}:
            numbers = [f"{numbers[0]} to {numbers[-1]}"]
        elif len(numbers) == len(values) > 8 and len(steps) == 1:
            numbers = [f"{', '.join(numbers[:3])} and so on to {numbers[-1]}"]
        owners, lead = " ".join([*words, bag.nouns]).strip(), " ".join(words) or "the numbers"
        if owners and not bag.unchanging:
            lead = f"{owners} numbered"
        said.append(f"{lead} {listed(numbers or ['nothing'])}")
    return listed(said)


def _pack(bag: Bag) -> str:
    counts = bag.counts
    packs = max(counts.get(part.thing, 0) for part in PACK.parts)
    said = "a pack" if packs == 1 else f"{cardinal(packs)} packs"
    short = {part.thing: packs - counts.get(part.thing, 0) for part in PACK.parts}
    gone = []
    for word in dict.fromkeys(
        w for at in (3, 2, 4, 1) for thing in short for w in thing.words[at : at + 1]
    ):
        things = [thing for thing in short if word in thing.words]
        if not any(thing in counts for thing in things) and any(short[thing] for thing in things):
            gone.append(f"the {word} cards" if word in ("red", "black") else f"the {plural(word)}")
            short |= dict.fromkeys(things, 0)
    gone += [
        f"{'the' if packs == 1 else cardinal(missing)} {CARD_NAMES[thing.words[0]]}"
        for thing, missing in short.items()
        if missing
    ]
    changes = [f"without {listed(gone)}"] if gone else []
    if jokers := counts.get(JOKER):
        changes.append(f"with {with_article('joker') if jokers == 1 else f'{jokers} jokers'}")
    if not changes and packs == 1:
        return "a pack of 52"
    return f"{' '.join([said, *changes])} ({count(bag.size)} cards in all)"
