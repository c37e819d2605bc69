"""Practice with stated facts. A harder question has a harder idea, and numbers that are as kind."""

from fractions import Fraction

from poker_desk.calculator.desk import as_query
from poker_desk.calculator.desks.facts.form import FactsDesk
from poker_desk.calculator.explaining.facts.notation import Notation
from poker_desk.calculator.topics import NAMES, Draft, Drafter, Level, Topics
from poker_desk.maths.shuffles import Shuffler

TOPICS = Topics(FactsDesk)

# Two events by name, and clauses for the first, for its opposite and for the second.
STAGES = (
    ("rain", "late", "it rains", "it stays dry", "{} is late for school"),
    ("wind", "sailing", "it is windy", "it is calm", "{} goes sailing"),
    ("revises", "passes", "{} revises", "{} does not revise", "{} passes the test"),
    ("home", "win", "a match is at home", "a match is away", "{}’s team wins"),
    ("sun", "cycles", "the morning is sunny", "the morning is dull", "{} cycles to work"),
    ("delay", "taxi", "the train is delayed", "the train is on time", "{} takes a taxi"),
)
# What is tested, what a few of them are, who tests them, and what the test then makes them.
TESTS = (
    ("people", "person", "ill", "A medical test", "positive"),
    ("emails", "email", "spam", "A filter", "blocked"),
    ("phones", "phone", "faulty", "A factory check", "rejected"),
    ("banknotes", "banknote", "forged", "A scanner", "flagged"),
    ("trees", "tree", "diseased", "A leaf test", "marked"),
)
# Who is counted, what they do, and three things that they may do it with.
CLUBS = (
    ("pupils", "play", ("chess", "netball", "hockey")),
    ("families", "keep", ("cats", "dogs", "fish")),
    ("tourists", "speak", ("French", "Spanish", "Arabic")),
    ("customers", "buy", ("bread", "milk", "fruit")),
    ("gardeners", "grow", ("beans", "onions", "roses")),
)
# Who is counted, their two groups, and what each of them chooses.
TABLES = (
    ("pupils", "how they travel", ("Year 7", "Year 8"), ("bike", "bus", "car")),
    ("visitors", "what they drink", ("adult", "child"), ("juice", "milk", "water")),
    ("tickets", "their seats", ("Friday", "Saturday"), ("stalls", "circle", "balcony")),
    ("shirts", "their colours", ("small", "large"), ("red", "blue", "green")),
)

# What is tried, what is done with it, and two ways that it can turn out.
TRIES = (
    ("drops a drawing pin", "drops", "It lands", "point up", "point down"),
    ("flips a bottle", "flips", "It lands", "upright", "on its side"),
    ("drops a slice of toast", "drops", "It lands", "butter side down", "butter side up"),
    ("shoots at a netball hoop", "shots", "The ball goes", "through the hoop", "wide"),
    ("spins a home-made spinner", "spins", "It stops on", "red", "blue"),
)
# Who is counted, their two groups, and what some of each group do.
SURVEYS = (
    ("pupils", ("juniors", "seniors"), "swim"),
    ("birds", ("ducks", "geese"), "dive"),
    ("seeds", ("beans", "peas"), "sprout"),
    ("runners", ("adults", "children"), "finish"),
)


def _draft(
    facts: list[str],
    event: str,
    story: str,
    *mistakes: str,
    given: str = "",
    figure: str = "chance",
) -> Draft:
    query = as_query({"facts": "\n".join(facts), "event": event, "given": given})
    return Draft(query, figure, story, mistakes, digits=3)


def _redrawn(drafter: Drafter) -> Drafter:
    """Draw again whenever the answer happens to be one of the numbers in the question."""

    def draft(shuffler: Shuffler, level: Level) -> Draft:
        while FactsDesk((drawn := drafter(shuffler, level)).query).value.answer_is_stated:
            pass
        return drawn

    return draft


def _decimal(top: int, bottom: int = 10) -> str:
    return str(Notation().number(Fraction(top, bottom)))


@TOPICS.add(
    "relative-frequency",
    "Learn from an experiment",
    "It happened 14 times in 40. What should you expect?",
    "experiments#relative",
)
def relative_frequency(shuffler: Shuffler, level: Level) -> Draft:
    """An easy one estimates the probability. A harder one uses that to look ahead."""
    name, (action, tries, lands, result, other) = shuffler.choice(NAMES), shuffler.choice(TRIES)
    size = shuffler.choice((20, 25, 40, 50))
    hits, times = shuffler.between(3, size - 3), size * shuffler.between(3, 8)
    if level is Level.EASY:
        facts, figure = f'total = {size}\nn("{result}") = {hits}', "chance"
        story = f"{name} {action} {size} times. {lands} {result} {hits} times."
        story += f" Estimate the probability that {lands.lower()} {result} next time."
    else:
        facts = f'one of: "{result}", "{other}"\nn("{result}") = {hits}'
        facts, figure = f'{facts}\nn("{other}") = {size - hits}', "expected"
        story = (
            f"{name} {action} again and again. {lands} {result} {hits} times, and {other}"
            f" {size - hits} times. In {times} more {tries}, how many times would you expect"
            f" “{result}”?"
        )
    query = as_query({"facts": facts, "event": f'"{result}"', "times": times})
    return Draft(query, figure, story, ("equally-likely",), digits=3)


@TOPICS.add(
    "frequency-tree",
    "Frequency trees",
    "Split a group, and split it again.",
    "experiments#trees",
)
def frequency_tree(shuffler: Shuffler, level: Level) -> Draft:
    """A harder one gives how many do it in all, in place of one of the branches."""
    who, (first, second), verb = shuffler.choice(SURVEYS)
    total = shuffler.choice((50, 60, 80, 100, 120))
    size = shuffler.between(total // 4, total // 2 - 1)
    some, more = shuffler.between(3, size - 3), shuffler.between(5, total - size - 5)
    facts = [f"one of: {first}, {second}", f"total = {total}", f"n({first}) = {size}"]
    facts.append(f"n({first} and {verb}) = {some}")
    story = (
        f"Of {total} {who}, {size} are {first} and the rest are {second}. Of the {first}, {some}"
    )
    if level is Level.EASY:
        facts.append(f"n({second} and {verb}) = {more}")
        story, event, asked = f"{story} {verb}. Of the {second}, {more} {verb}.", verb, verb
    else:
        facts.append(f"n({verb}) = {some + more}")
        story = f"{story} {verb}. Altogether, {some + more} of the {who} {verb}."
        event, asked = f"{second} and not {verb}", f"are {second} that do not {verb}"
    story += f" Fill in the frequency tree. What fraction of all the {who} {asked}?"
    return _draft(facts, event, story, "complement", figure="tree")


@TOPICS.add(
    "stated-tree", "If it rains", "One probability depends on another. Draw a tree.", "paths"
)
@_redrawn
def stated_tree(shuffler: Shuffler, level: Level) -> Draft:
    """An easy one follows one path. A harder one adds two."""
    name, (first, second, *clauses) = shuffler.choice(NAMES), shuffler.choice(STAGES)
    happens, fails, follows = (clause.format(name) for clause in clauses)
    start = _decimal(shuffler.choice((2, 3, 4, 6, 7, 8)))
    low, high = map(_decimal, sorted(shuffler.sample(range(1, 10), 2)))
    facts = [f"P({first}) = {start}", f"P({second} | {first}) = {high}"]
    facts.append(f"P({second} | not {first}) = {low}")
    story = (
        f"The probability that {happens} is {start}. If so, the probability that {follows} is"
        f" {high}. If not, it is {low}. What is the probability that"
    )
    if level is Level.HARDER:
        return _draft(facts, second, f"{story} {follows}?", "branches-added", "one-path")
    event, clause = shuffler.choice(((first, happens), (f"not {first}", fails)))
    if clause.startswith(name):
        follows = follows.replace(name, "then")
    return _draft(facts, f"{event} and {second}", f"{story} {clause} and {follows}?", "branch-only")


@TOPICS.add(
    "turn-it-round", "Is the test right?", "A test says yes. How likely is it to be so?", "reversed"
)
def turn_it_round(shuffler: Shuffler, level: Level) -> Draft:
    """An easy one is told in frequencies. A harder one has only the rates."""
    things, thing, rare, tester, result = shuffler.choice(TESTS)
    base, caught = shuffler.choice((1, 2, 4, 5, 10)), shuffler.choice((70, 80, 90))
    false = shuffler.choice((5, 10, 20) if base % 2 == 0 else (10, 20))
    size = 10 * base
    if level is Level.EASY:
        hits, alarms = size * caught // 100, (1000 - size) * false // 100
        facts = ["total = 1000", f"n({rare}) = {size}", f"n({rare} and {result}) = {hits}"]
        facts.append(f"n({result} and not {rare}) = {alarms}")
        story = (
            f"{tester} is tried on 1,000 {things}, and {size} of them are {rare}. Of those {size},"
            f" {hits} are {result}. Of the others, {alarms} are {result} too."
        )
    else:
        facts = [f"P({rare}) = {base}%", f"P({result} | {rare}) = {caught}%"]
        facts.append(f"P({result} | not {rare}) = {false}%")
        story = (
            f"{tester} is tried on many {things}, and {base}% of them are {rare}. Of those,"
            f" {caught}% are {result}. Of the others, {false}% are {result} too."
        )
    question = f"One {thing} is {result}. What is the probability that this {thing} is {rare}?"
    return _draft(facts, rare, f"{story} {question}", "reversed", "joint", given=result)


@TOPICS.add("overlapping-groups", "Venn diagrams", "Two groups that overlap, or three.", "overlap")
@_redrawn
def overlapping_groups(shuffler: Shuffler, level: Level) -> Draft:
    """An easy one has two circles. A harder one has three."""
    who, verb, (a, b, c) = shuffler.choice(CLUBS)
    if level is Level.EASY:
        only_a, only_b, both, neither = shuffler.sample(range(3, 16), 4)
        total, in_a, in_b = only_a + only_b + both + neither, only_a + both, only_b + both
        facts = [f"total = {total}", f"n({a}) = {in_a}", f"n({b}) = {in_b}"]
        facts.append(f"n(neither {a} nor {b}) = {neither}")
        story = (
            f"Of {total} {who}, {in_a} {verb} {a}, {in_b} {verb} {b} and {neither} {verb} neither."
            f" How many {verb} {a} but not {b}?"
        )
        return _draft(facts, f"how many {a} and not {b}", story, "only-ignored", figure="count")
    middle, ab, ac, bc = (shuffler.between(1, 6) for _ in range(4))
    alone = shuffler.sample(range(4, 16), 4)
    sizes = {a: alone[0] + ab + ac, b: alone[1] + ab + bc, c: alone[2] + ac + bc}
    sizes |= {f"{a} and {b}": ab, f"{a} and {c}": ac, f"{b} and {c}": bc}
    total = sum(alone) + ab + ac + bc + middle
    facts = [f"total = {total}", *(f"n({each}) = {n + middle}" for each, n in sizes.items())]
    facts.append(f"n({a} and {b} and {c}) = {middle}")
    said = [f"{n + middle} {verb} {each}" for each, n in sizes.items()]
    story = (
        f"Of {total} {who}, {said[0]}, {said[1]} and {said[2]}. Among them, {said[3]}, {said[4]},"
        f" and {said[5]}. Those counts include {middle} with all three. How many {verb} only {a}?"
    )
    event = f"how many {a} and not {b} and not {c}"
    return _draft(facts, event, story, "only-ignored", figure="count")


@TOPICS.add(
    "two-way-table", "Two-way tables", "Add up the rows and columns, then pick one.", "overlap"
)
def two_way_table(shuffler: Shuffler, level: Level) -> Draft:
    """An easy one picks from everyone. A harder one picks from one column."""
    who, how, rows, columns = shuffler.choice(TABLES)
    counts = shuffler.sample(range(3, 20), 6)
    facts = ["\t" + "\t".join(columns)]
    facts += ["\t".join([rows[r], *map(str, counts[3 * r : 3 * r + 3])]) for r in range(2)]
    row, column = shuffler.choice(rows), shuffler.choice(columns)
    story = f"The table sorts some {who} by {how}. Fill in its totals. One is picked at random"
    if level is Level.EASY:
        story += (
            f". What is the probability that it is in the row “{row}” or the column “{column}”?"
        )
        return _draft(facts, f"{row} or {column}", story, "overlap", figure="table")
    story += f" from the column “{column}”. What is the probability that it is in the row “{row}”?"
    return _draft(facts, row, story, "reversed", "joint", given=column, figure="table")


@TOPICS.add("a-and-b", "P(A) and P(B)", "The rules, in the notation of the exam.", "independent")
@_redrawn
def a_and_b(shuffler: Shuffler, level: Level) -> Draft:
    """An easy one takes one rule. A harder one finds the overlap first, and then uses it."""
    a, b = shuffler.choice((("A", "B"), ("E", "F"), ("R", "T")))
    both, only_a, only_b = shuffler.sample(range(1, 8), 3)
    first, second = _decimal(both + only_a, 20), _decimal(both + only_b, 20)
    facts = [f"P({a}) = {first}", f"P({b}) = {second}"]
    if level is Level.EASY:
        facts.append(f"P({a} ∩ {b}) = {_decimal(both, 20)}")
        event, mistake = shuffler.choice(((f"{a} ∪ {b}", "overlap"), (f"{a} ∩ {b}′", "multiplied")))
        return _draft(facts, event, "", mistake)
    facts.append(f"P({a} ∪ {b}) = {_decimal(both + only_a + only_b, 20)}")
    return _draft(facts, a, "", "reversed", "joint", given=shuffler.choice((b, f"{b}′")))
