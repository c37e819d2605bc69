"""The practice of the first course. A question with no story has the desk's own words."""

from itertools import pairwise

from poker_desk.calculator.desk import as_query
from poker_desk.calculator.desks.bag.form import BagDesk
from poker_desk.calculator.desks.bag.stories import StoryDesk
from poker_desk.calculator.receipts.formats import listed
from poker_desk.calculator.topics import NAMES, Draft, Level, Topics
from poker_desk.maths import Draw
from poker_desk.maths.shuffles import Shuffler

TOPICS = Topics(BagDesk)
LAST = 19  # The order of topics that end the course.
COLOURS = ("red", "blue", "green", "yellow", "white", "purple")  # Pictures use their initials.
THINGS = ("counters", "marbles", "beads", "buttons", "cubes")
SUBJECTS = (("French", "German"), ("music", "drama"), ("biology", "physics"), ("art", "history"))


def _draft(
    bag: str,
    draws: int,
    event: str,
    *mistakes: str,
    figure: str = "chance",
    story: str = "",
    **more: object,
) -> Draft:
    query = as_query({"bag": bag, "draws": draws, "event": event, **more})
    return Draft(query, figure, story, mistakes, 3, StoryDesk if bag.endswith(THINGS) else None)


def _bag(shuffler: Shuffler, level: Level, colours: int = 2) -> tuple[str, list[str]]:
    """Fill a bag, and name its colours. No two counts are the same, so none hides a mix-up."""
    names = shuffler.sample(COLOURS, colours)
    counts = shuffler.sample(range(2, 9 if level is Level.EASY else 16), colours)
    parts = [f"{count} {name}" for count, name in zip(counts, names, strict=True)]
    return f"{', '.join(parts[:-1])} and {parts[-1]} {shuffler.choice(THINGS)}", names


def _two_groups(shuffler: Shuffler, level: Level) -> tuple[str, str, list[str]]:
    """Sort a class by two subjects: its bag, its story and the subjects.

    A harder one leaves the overlap to be found.
    """
    first, second = shuffler.choice(SUBJECTS)
    only_first, only_second, both, neither = shuffler.sample(range(2, 12), 4)
    firsts, seconds = only_first + both, only_second + both
    size = firsts + only_second + neither
    count, which = (both, "both") if level is Level.EASY else (neither, "neither")
    return (
        f"{size} pupils: {firsts} {first}, {seconds} {second}, {count} {which}",
        f"Of {size} pupils, {firsts} take {first}, {seconds} take {second} and {count} take"
        f" {which}.",
        [first, second],
    )


@TOPICS.add(
    "one-draw", "One draw", "Take one thing from a bag. Is it the colour that you want?", "counting"
)
def one_draw(shuffler: Shuffler, level: Level) -> Draft:
    bag, names = _bag(shuffler, level, 2 if level is Level.EASY else 4)
    event = shuffler.choice(names)
    if level is Level.HARDER:
        event = shuffler.choice((f"not {event}", f"{names[0]} or {names[2]}"))
    return _draft(bag, 1, event, "complement", "odds-as-chance")


@TOPICS.add(
    "how-many-to-expect",
    "How many to expect",
    "Try it many times. How often should it happen?",
    "expected",
)
def expected(shuffler: Shuffler, level: Level) -> Draft:
    wanted, other = shuffler.sample(COLOURS, 2)
    size = shuffler.between(5, 12 if level is Level.EASY else 25)
    count = shuffler.between(2, size - 2)
    times = size * shuffler.choice((5, 10, 20) if level is Level.EASY else (4, 6, 8, 12, 30))
    bag = f"{count} {wanted} and {size - count} {other} {shuffler.choice(THINGS)}"
    name, holder = NAMES[times % len(NAMES)], ("bag", "jar", "box", "tin")[count % 4]
    story = (
        f"{name} has {bag} in a {holder}. {name} takes one at random and replaces it, {times} times"
        f" over. How many times would you expect it to be {wanted}?"
    )
    return _draft(bag, 1, wanted, "not-scaled", figure="expected", story=story, times=times)


@TOPICS.add(
    "or-with-overlap",
    "This or that number",
    "Even, or a multiple of 3? Some cards are both.",
    "and-or-not#or",
)
def or_with_overlap(shuffler: Shuffler, level: Level) -> Draft:
    last = shuffler.between(10, 20) if level is Level.EASY else shuffler.between(21, 50)
    first = shuffler.choice(("even", "odd") if level is Level.EASY else ("odd", "prime", "square"))
    second = shuffler.choice(
        (
            f"multiple of {shuffler.choice((3, 5))}",
            f"more than {shuffler.between(last // 2, last - 3)}",
        )
    )
    return _draft(f"cards numbered 1 to {last}", 1, f"{first} or {second}", "overlap")


@TOPICS.add("two-groups", "Two groups", "Sort a class on a Venn diagram.", "and-or-not#and")
def two_groups(shuffler: Shuffler, level: Level) -> Draft:
    bag, setting, (first, second) = _two_groups(shuffler, level)
    # The story gives one of "both" and "neither", so only the other can be asked for.
    events = [f"{first} but not {second}", f"{second} but not {first}"]
    if level is Level.EASY:
        events += [f"neither {first} nor {second}", f"{first} or {second} or both"]
    else:
        events.append(f"both {first} and {second}")
    event = shuffler.choice(events)
    story = f"{setting} You pick one at random. What is the probability that they take {event}?"
    return _draft(bag, 1, event, "complement", story=story)


@TOPICS.add("two-dice", "Two dice", "Totals and products, counted on a grid.", "and-or-not#dice")
def two_dice(shuffler: Shuffler, level: Level) -> Draft:
    if level is Level.EASY:
        measure, number = "total", shuffler.between(3, 11)
    else:
        measure, number = "product", shuffler.choice((4, 6, 8, 9, 10, 12, 15, 18, 20, 24))
    event = f"{measure} {shuffler.choice(('is', 'at least', 'less than'))} {number}"
    return _draft("die", 2, event, "equally-likely")


@TOPICS.add(
    "put-back", "Put it back", "Draw with replacement: each one goes back.", "trees#put-it-back"
)
def put_back(shuffler: Shuffler, level: Level) -> Draft:
    bag, (first, second) = _bag(shuffler, level)
    if level is Level.EASY:
        draws, events = 2, (f"both {first}", f"{first} then {second}")
    else:
        draws, events = 3, (f"all {first}", f"{first} then {second} then {first}")
    return _draft(bag, draws, shuffler.choice(events), "kept-out", "added", replace="yes")


@TOPICS.add(
    "kept-out",
    "Keep it out",
    "Draw two without replacement: the first stays out.",
    "trees#keep-it-out",
)
def kept_out(shuffler: Shuffler, level: Level) -> Draft:
    bag, names = _bag(shuffler, level, 2 if level is Level.EASY else 3)
    event = f"both {shuffler.choice(names)}"
    return _draft(bag, 2, event, "replaced", "same-total", "same-count")


@TOPICS.add(
    "fill-the-tree",
    "Fill in the tree",
    "Write the probability on every branch, and have each one marked.",
    "trees#fill-in",
)
def fill_the_tree(shuffler: Shuffler, level: Level) -> Draft:
    bag, (first, second) = _bag(shuffler, level)
    easy, harder = (f"both {second}", f"{first} then {second}"), ("same colour", "one of each")
    event = shuffler.choice(easy if level is Level.EASY else harder)
    return _draft(bag, 2, event, "replaced", figure="tree")


@TOPICS.add(
    "either-order",
    "In any order",
    "One of each colour, whichever comes first.",
    "trees#either-order",
)
def either_order(shuffler: Shuffler, level: Level) -> Draft:
    bag, (first, _) = _bag(shuffler, level)
    draws, event = (2, "one of each") if level is Level.EASY else (3, f"exactly 2 {first}")
    return _draft(bag, draws, event, "one-order", "replaced")


@TOPICS.add(
    "one-or-more", "One or more", "Draw a few. Is at least one of them red?", "trees#at-least-one"
)
def one_or_more(shuffler: Shuffler, level: Level) -> Draft:
    bag, names = _bag(shuffler, level, 2 if level is Level.EASY else 3)
    draws, event = 2 if level is Level.EASY else 3, f"at least one {shuffler.choice(names)}"
    return _draft(bag, draws, event, "added", "exactly-one", "complement")


@TOPICS.add("find-x", "Find x", "Work back from a probability to the bag.", "trees#your-turn")
def find_x(shuffler: Shuffler, level: Level) -> Draft:
    """One draw gives a linear equation, and two give a quadratic."""
    wanted, other = shuffler.sample(COLOURS, 2)
    if level is Level.EASY:
        # With a factor in common the chance cancels, and x cannot be read off its top.
        factor = shuffler.between(2, 5)
        x, others = (factor * part for part in shuffler.sample(range(1, 7), 2))
        draws, event = 1, wanted
    else:
        x, others = shuffler.between(3, 14), shuffler.between(2, 9)
        draws, event = 2, f"both {wanted}"
    chance = Draw(x + others, x, draws).exactly(draws).fraction
    bag = f"x {wanted} and {others} {other} {shuffler.choice(THINGS)}"
    return _draft(bag, draws, event, figure="x", chance=str(chance))


@TOPICS.add(
    "given-a-group",
    "Given a group",
    "You know one of a pupil’s subjects. What about the other?",
    "given#reversed",
)
def given_a_group(shuffler: Shuffler, level: Level) -> Draft:
    bag, setting, subjects = _two_groups(shuffler, level)
    event, given = shuffler.sample(subjects, 2)
    story = (
        f"{setting} You pick one at random, and they take {given}. What is the probability that"
        f" they take {event} too?"
    )
    mistakes = ("condition-ignored", "joint", "reversed")
    return _draft(bag, 1, event, *mistakes, story=story, given=given)


@TOPICS.add(
    "given-a-draw",
    "Given a draw",
    "You are told something about two draws. What now?",
    "given#later",
)
def given_a_draw(shuffler: Shuffler, level: Level) -> Draft:
    bag, (first, second) = _bag(shuffler, level)
    if level is Level.EASY:
        event, given = f"second {first}", f"first {shuffler.choice((first, second))}"
    else:
        event, given = f"both {first}", shuffler.choice((f"at least one {first}", "same colour"))
    return _draft(
        bag, 2, event, "joint" if level is Level.EASY else "condition-ignored", given=given
    )


_VALUED = (
    "A biased spinner scores X points.",
    "X is the number of goals that a team scores in a match.",
    "X is the number of parcels that a shop is sent in a day.",
    "A bus is X minutes late.",
    "X is the number of fish that an angler lands in an hour.",
)


def _table(shuffler: Shuffler, leaves_one_out: bool) -> tuple[str, str]:
    """Draw four values with probabilities in tenths: the bag, and its story."""
    values = sorted(shuffler.sample(range(7), 4))
    cuts = [0, *sorted(shuffler.sample(range(1, 10), 3)), 10]
    chances = [f"0.{high - low}" for low, high in pairwise(cuts)]
    each = [f"{v} with probability {p}" for v, p in zip(values, chances, strict=True)]
    bag = f"{', '.join(each[:3])}, otherwise {values[3]}" if leaves_one_out else ", ".join(each)
    said = f"{listed(each[:3])}. Otherwise it is {values[3]}" if leaves_one_out else listed(each)
    return bag, f"{shuffler.choice(_VALUED)} X is {said}."


@TOPICS.add(
    "expected-amount",
    "The expected value",
    "Weight each value by its probability. A harder one leaves you to find them.",
    "expected-value#mean",
    order=LAST,
)
def expected_value(shuffler: Shuffler, level: Level) -> Draft:
    if level is Level.HARDER and shuffler.between(0, 1):
        bag, (first, _) = _bag(shuffler, Level.EASY)
        return _draft(bag, 2, f"number of {first}", "not-scaled", figure="mean")
    bag, story = _table(shuffler, leaves_one_out=level is Level.HARDER)
    return _draft(bag, 1, "value", "equally-likely", figure="mean", story=f"{story} Find E(X).")


# What is drawn from, how the story says so, and the results that win.
_GAMES = (
    ("a die", 1, "roll a fair die", ("6", "a 6"), ("odd", "an odd number")),
    ("a pack", 1, "cut a pack of 52 cards", ("ace", "an ace"), ("face card", "a face card")),
    ("a coin", 2, "toss two fair coins", ("both heads", "two heads"), ("one of each", "one head")),
    ("a die", 2, "roll two fair dice", ("a double", "a double"), ("total is 7", "a total of 7")),
    (
        "a spinner numbered 1 to 10",
        1,
        "spin a fair spinner numbered 1 to 10",
        ("10", "a 10"),
        ("less than 4", "a number under 4"),
    ),
)


@TOPICS.add(
    "fair-price",
    "A fair price",
    "What is a game worth? A harder one asks for the profit of whoever runs it.",
    "expected-value#fair",
    order=LAST,
)
def fair_price(shuffler: Shuffler, level: Level) -> Draft:
    bag, draws, action, (best, best_said), (good, good_said) = shuffler.choice(_GAMES)
    small, name = shuffler.between(1, 4), shuffler.choice(NAMES)
    large = small + shuffler.between(2, 10)
    event = f"£{large} if {best}; £{small} if {good}"
    story = (
        f"At {name}’s stall you {action}. You win £{large} for {best_said}, £{small} for"
        f" {good_said}, and otherwise nothing."
    )
    if level is Level.EASY:
        story += " What is a fair price to play, in pounds?"
        return _draft(bag, draws, event, "equally-likely", figure="mean", story=story)
    price = shuffler.between(2, 5)
    story += f" A go costs £{price}. What is {name}’s expected profit on one go, in pounds?"
    mistakes = "price-left-out", "sign-dropped"
    return _draft(bag, draws, f"{event}; charge £{price}", *mistakes, figure="mean", story=story)


@TOPICS.add(
    "variance",
    "The variance",
    "The mean of the squares, less the square of the mean.",
    "expected-value#variance",
    order=LAST,
)
def variance(shuffler: Shuffler, level: Level) -> Draft:
    """A harder one starts from draws, so the distribution must be found first."""
    mistakes = "mean-square", "mean-not-squared"
    if level is Level.HARDER:
        bag, (first, _) = _bag(shuffler, Level.EASY)
        return _draft(bag, 2, f"number of {first}", *mistakes, figure="variance")
    bag, story = _table(shuffler, leaves_one_out=False)
    return _draft(bag, 1, "value", *mistakes, figure="variance", story=f"{story} Find Var(X).")
