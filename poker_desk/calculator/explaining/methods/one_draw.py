"""One draw: count the things that pass."""

from collections.abc import Sequence

from poker_desk.calculator.explaining.lines import Lines, as_test
from poker_desk.calculator.explaining.methods.method import Method, there_are
from poker_desk.calculator.receipts.expressions import (
    Expression,
    add,
    shortened,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formats import count, listed
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.logic import And, Not, Or
from poker_desk.maths.bags.predicates import Test, passes
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.things import Bag, Part
from poker_desk.maths.chance import Chance
from poker_desk.reading.scene import BOTH

MOST_LISTED = 10
UNSEEN = Step("Nothing is known of the other draws, so they change nothing. Leave them out.")


def passing(bag: Bag, *tests: Test) -> int:
    """How many things pass all these tests."""
    return sum(part.count for part in bag.parts if all(passes(part.thing, t) for t in tests))


def by_counting(problem: Problem, labels: Lines) -> Method | None:
    """Count things, for a problem that looks at only one draw."""
    experiment, steps = problem.experiment, []
    if experiment.bag2 or len(problem.places) > 1:
        return None
    if experiment.draws > 1:
        problem, steps = problem.without_unseen(), [UNSEEN]
    bag = experiment.bag
    endings = [(part, problem.ending([part.thing])) for part in bag.parts if part.count]
    allowed = [part for part, ending in endings if ending != End.RULED_OUT]
    wanted = [part for part, ending in endings if ending == End.COUNTS]
    chance = Chance(_size(wanted), _size(allowed))
    if bag.shares:
        steps += _shares(labels, wanted, allowed, chance)
    elif problem.given:
        steps += _narrowed(problem, labels, chance)
    else:
        alike = f"Each of the {labels.many(bag.size)} is equally likely."
        steps += _total(bag, labels)
        steps.append(_counted(as_test(problem.event), bag, wanted, labels))
        steps.append(Step(alike if bag.size > 1 else "There is only one.", labels.answer(chance)))
    hint = "How many could be drawn, and how many of those would do?"
    return Method("count", "look at that draw alone", hint, steps, chance)


def _size(parts: Sequence[Part]) -> int:
    return sum(part.count for part in parts)


def _total(bag: Bag, labels: Lines) -> list[Step]:
    """Add up the things, if the question gave only how many there are of each kind."""
    counts = list(bag.counts.values())
    is_given = bag.notation.rest or any(part.thing.name == BOTH for part in bag.parts)
    if is_given or not 1 < len(counts) <= MOST_LISTED or max(counts) == 1 or bag.noun == "letter":
        return []
    return [Step("Add up how many there are.", equation(words("total"), add(*counts), bag.size))]


def _counted(test: "Test | None", bag: Bag, wanted: Sequence[Part], labels: Lines) -> Step:
    ways, label = _size(wanted), words(f"n({labels.event})")
    everything = labels.many(bag.size)
    match test:
        case Or((left, right)):
            text = _either(left, right, bag, labels)
            return Step(text, equation(label, _union(left, right, bag), ways))
        case And((one, Not(other))) if both := passing(bag, one, other):
            kept, dropped = labels.those(one), labels.those(other)
            text = f"Start with the {kept}, and take away the {dropped} among them."
            return Step(text, equation(label, subtract(passing(bag, one), both), ways))
        case Not(Or((left, right))) | And((Not(left), Not(right))):
            either = _either(left, right, bag, labels)
            text = f"{either} Then take them from all {everything}."
            return Step(text, equation(label, subtract(bag.size, _union(left, right, bag)), ways))
        case Not(part):
            text = f"Start with all {everything}, and take away the {labels.those(part)}."
            return Step(text, equation(label, subtract(bag.size, passing(bag, part)), ways))
    text = f"Count the {labels.those(test)}" if test else f"Count the {labels.nouns} that would do"
    names = list(dict.fromkeys(part.thing.name for part in wanted))
    if not 1 < len(names) <= MOST_LISTED:
        return Step(f"{text}. {there_are(_size(wanted))}")
    if len(names) == _size(wanted):
        return Step(f"{text}: {listed(names)}. There are {count(ways)}.")
    added = add(*shortened(wanted, lambda part: part.count))
    return Step(f"{text}: {listed(names)}.", equation(label, added, ways))


def _union(left: Test, right: Test, bag: Bag) -> Expression:
    both = passing(bag, left, right)
    added = add(passing(bag, left), passing(bag, right))
    return subtract(added, both) if both else added


def _either(left: Test, right: Test, bag: Bag, labels: Lines) -> str:
    text = f"Add the {labels.those(left)} to the {labels.those(right)}."
    if not (both := passing(bag, left, right)):
        return f"{text} None is in both, so they are mutually exclusive."
    if both > 1:
        return f"{text} That counts {count(both)} of them twice, so take those off once."
    names = (thing.name for thing in bag.counts if passes(thing, And((left, right))))
    name = next(names, "") if bag.parts[0].thing.card else "one of them"
    return f"{text} That counts {name} twice, so take it off once."


def _narrowed(problem: Problem, labels: Lines, chance: Chance) -> list[Step]:
    given, test = as_test(problem.given), as_test(problem.event)
    known = labels.those(given) if given else f"{labels.nouns} that fit the condition"
    hoped = labels.those(test) if test else "ones that would do"
    return [
        Step(f"It must be one of the {known}. {there_are(chance.total)}"),
        Step(f"Among those, count the {hoped}. {there_are(chance.ways)}", labels.answer(chance)),
    ]


def _shares(
    labels: Lines, wanted: Sequence[Part], allowed: Sequence[Part], chance: Chance
) -> list[Step]:
    problem = labels.problem
    size, rest = problem.experiment.bag.size, problem.experiment.bag.notation.rest

    def added(parts: Sequence[Part]) -> Expression:
        return add(*shortened(parts, lambda part: labels.written(Chance(part.count, size))))

    failing = [part for part in allowed if part not in wanted]
    has_rest = any(part.thing == rest for part in (allowed if problem.given else wanted))
    if problem.given:
        both, condition = Chance(chance.ways, size), Chance(chance.total, size)
        given = labels.line(labels.given, condition, added(allowed), last=False)
        joint = labels.line(labels.both, both, added(wanted), last=False)
        return [
            *(labels.rest_steps() if has_rest else ()),
            Step("Find the probability of the condition.", given),
            Step("Keep only what fits the event too.", joint),
            labels.divided(both, condition),
        ]
    is_denied = isinstance(as_test(problem.event), Not)
    if failing and (has_rest or is_denied) and all(part.thing != rest for part in failing):
        text = "The probabilities add up to 1, so take the others from 1."
        return [Step(text, labels.answer(chance, subtract(1, added(failing))))]
    text = "That probability is given." if wanted else "No result would do."
    if wanted[1:]:
        text = "The results are mutually exclusive, as only one can happen. So add them."
    return [Step(text, labels.answer(chance, added(wanted)))]
