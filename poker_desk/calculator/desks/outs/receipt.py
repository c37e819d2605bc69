"""The outs receipt. Its sentences must read well for any targets and unseen cards."""

from collections.abc import Iterator

from poker_desk.calculator.desk import desk_link
from poker_desk.calculator.explaining.draws.holdem import PAIRS
from poker_desk.calculator.explaining.draws.mistakes import why_not_add
from poker_desk.calculator.explaining.draws.problem import DrawProblem
from poker_desk.calculator.explaining.draws.working import (
    all_hands,
    all_miss,
    at_least,
    exactly,
    one_card,
)
from poker_desk.calculator.receipts.dealing import Trial
from poker_desk.calculator.receipts.formats import parts_add_up, plural, points
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Figure, Note, Receipt, Table
from poker_desk.maths import Draw


def receipt(one: Draw) -> Receipt:
    two = second_draw(one)
    figures = {
        "one_card": Figure.chance("Next card", one.exactly(1)),
        "misses": Figure.count("Misses", one.misses),
        **_rule_figures("two", one),
    }
    question = "What is the chance of a target on the next card?"
    steps = [one_card(DrawProblem(one))]
    tables = {"rules": later(_rules_table, one, two)}
    if two:
        figures |= _pair_figures(two) | _rule_figures("four", two)
        question = "What is the chance of a target on the next card, and within two cards?"
        hit, both = DrawProblem(two, 1, PAIRS), DrawProblem(two, 2, PAIRS)
        steps += [all_hands(hit), all_miss(hit), exactly(hit), exactly(both), at_least(hit)]
        tables["pairs"] = _pairs_table(two)
    cards = "is one unseen card" if one.unseen == 1 else f"are {one.unseen} unseen cards"
    bag = f"{plural(one.targets, 'target')}, {plural(one.misses, 'miss', 'misses')}"
    as_a_bag = {"bag": bag, "draws": (two or one).cards, "event": "at least one target"}
    return Receipt(
        setting=f"There {cards}, and {DrawProblem(one).share}.",
        question=question,
        figures=figures,
        headlines=("one_card", "at_least_one"),
        steps=steps,
        tables=tables,
        notes=[*_warnings(one), *(_remarks(two) if two else ())],
        trial=Trial(two or one, range(1, 3), "at least one target", "target"),
        onward={"Ask your own question about these cards": desk_link("bag", as_a_bag)},
    )


def _pair_figures(two: Draw) -> dict[str, Figure]:
    figures = {
        "at_least_one": Figure.chance("Within two cards", two.at_least(1)),
        "none": Figure.chance("No target in two cards", two.exactly(0)),
        "exactly_one": Figure.chance("Exactly one target in two cards", two.exactly(1)),
        "exactly_two": Figure.chance("Two targets in two cards", two.exactly(2)),
        "pairs": Figure.count("Pairs of unseen cards", two.hands),
        "pairs_none": Figure.count("Pairs with no target", two.exactly(0).ways),
        "pairs_one": Figure.count("Pairs with exactly one target", two.exactly(1).ways),
        "pairs_two": Figure.count("Pairs with two targets", two.exactly(2).ways),
        "doubled": Figure.percent("The one-card chance doubled", two.mean),
        "replaced": Figure.chance("If the first card went back", two.hit_with_replacement()),
    }
    for name, hit, cards in (("miss", False, two.misses), ("hit", True, two.targets)):
        if cards:
            chance = two.after(hit=hit).exactly(1)
            figures[f"after_{name}"] = Figure.chance(f"A target after a {name}", chance)
    return figures


def _rule_figures(number: str, draw: Draw) -> dict[str, Figure]:
    return {
        f"rule_of_{number}": Figure.percent(f"Rule of {number}", draw.rule_of_thumb()),
        f"rule_of_{number}_error": _error(f"Error of the rule of {number}", draw),
    }


def _error(label: str, draw: Draw) -> Figure:
    error = draw.rule_of_thumb() - draw.at_least(1).fraction
    text = f"{points(error)} {'over' if error > 0 else 'under'}" if error else "none"
    return Figure.percent(label, error, text=text)


def _rules_table(one: Draw, two: Draw | None) -> Table:
    return Table(
        "Each rule against the exact chance",
        {"rule": "Rule of", "estimate": "Says", "chance": "Exact", "error": "Error"},
        [
            (name, Figure.percent("", draw.rule_of_thumb()), draw.at_least(1), _error("", draw))
            for name, draw in (("Two", one), ("Four", two))
            if draw
        ],
    )


def second_draw(one: Draw) -> Draw | None:
    """The draw of two cards from the same deck, if it holds two."""
    return Draw(one.unseen, one.targets, cards=2) if one.unseen > 1 else None


def _warnings(one: Draw) -> Iterator[Note]:
    if one.unseen == 1:
        text = "It needs at least two unseen cards, so this receipt has no two-card figures."
        yield Note("The two-card draw is unavailable.", text, warning=True)
    if one.unseen == 46:
        yield Note(
            "Only one board card remains.",
            "In hold’em, 46 cards are unseen after the turn, and only the river is still to come."
            " There, the two-card figure is only a what-if.",
            warning=True,
        )


def _remarks(two: Draw) -> Iterator[Note]:
    if two.targets:
        yield why_not_add(DrawProblem(two, 1, PAIRS))
    else:
        yield Note("No hit can come first.", "With no targets, there is no chance “after a hit”.")
    if not two.misses:
        yield Note("No miss can come first.", "With no misses, there is no chance “after a miss”.")
    if two.rule_of_thumb() > 1:
        both = Draw(two.unseen, two.targets, 1).rule_of_thumb() > 1
        yield Note(
            f"The {'rules of two and four pass' if both else 'rule of four passes'} 100%.",
            "No chance can. The rules are only shortcuts, and they fail with this many targets.",
        )
    parts = [two.exactly(hits) for hits in range(3)]
    if not (parts_add_up(parts) and parts_add_up(parts[1:])):
        yield Note.rounding(parts)


def _pairs_table(two: Draw) -> Table:
    names = ("No target", "Exactly one", "Exactly two")
    return Table(
        "Targets in each pair",
        {"outcome": "Two cards", "pairs": "Pairs", "chance": "Chance"},
        [(name, two.ways(hits), two.exactly(hits)) for hits, name in enumerate(names)],
        total=("All pairs", two.hands, two.at_most(2)),
    )
