"""The receipt of the facts desk."""

from dataclasses import replace
from fractions import Fraction

from poker_desk.calculator.explaining.facts.pictures import Drawer
from poker_desk.calculator.explaining.facts.problem import STATED, FactsProblem
from poker_desk.calculator.receipts.expressions import multiply
from poker_desk.calculator.receipts.formats import in_full, listed, plural, ratio
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Cell, Figure, Kind, Note, Receipt, Step, Table
from poker_desk.maths import Chance
from poker_desk.maths.bags.logic import And, all_of, negated
from poker_desk.maths.facts.stated import ALL, Event, Independent

MOST_ROWS = 36
DIAGRAMS = {"tree": "tree", "venn": "Venn diagram", "table": "table"}


def receipt(problem: FactsProblem) -> Receipt:
    figures, notes = _figures(problem), []
    if test := _independence(problem):
        figures["independent"], note = test
        notes.append(note)
    if unused := problem.facts.unused:
        text = f"Nothing here checks that {problem.notation.fact(unused[0])}."
        notes.append(Note("One fact is not needed.", text, aside=True))
    headline = headline_of(problem)
    for name in Drawer(problem).to_fill:
        label = f"{problem.label}, by filling in the {DIAGRAMS[name]}"
        figures[name] = replace(figures[headline], label=label)
    steps = [*problem.steps, problem.expected] if problem.times else problem.steps
    is_small = len(problem.facts.regions.each) <= MOST_ROWS
    tables = {"regions": later(_regions, problem)} if is_small else {}
    if problem.tested and test:
        question = f"Are {listed(map(problem.notation.event, problem.tested))} independent?"
        steps = _steps_of_test(problem, notes.pop(0))
        return Receipt(problem.setting, question, figures, ["independent"], steps, tables, notes)
    return Receipt(
        problem.setting, problem.question, figures, [headline, "expected"], steps, tables, notes
    )


def headline_of(problem: FactsProblem) -> str:
    return problem.letter or ("count" if problem.asks_count else "chance")


def _figures(problem: FactsProblem) -> dict[str, Figure]:
    facts, write, given = problem.facts, problem.notation, problem.given
    letters = (each for each in facts.letters if each == problem.letter or problem.was_typed(each))
    found = {each: _number(problem, each, facts.value_of(each)) for each in letters}
    if not problem.letter:
        found["chance"] = chance = _chance(problem, problem.event, given)
        found["complement"] = _chance(problem, negated(problem.event), given)
        if chance and (value := chance.exact):
            found["odds_against"] = Figure.odds("Odds", 1 / value - 1)
        found["count"] = _number(problem, write.count(problem.both), facts.count(problem.both))
    if problem.times and problem.answer is not None:
        label = f"Expected in {plural(problem.times, 'try', 'tries')}"
        mean = problem.times * problem.answer
        found["expected"] = Figure.number(label, mean, text=in_full(mean) or "")
    found["size"] = _number(problem, "Total", facts.count())
    if given != ALL:
        found["condition"] = _chance(problem, given)
        found["joint"] = _chance(problem, problem.both)
        found["unconditional"] = _chance(problem, problem.event)
    return {name: figure for name, figure in found.items() if figure}


def _chance(problem: FactsProblem, event: Event, given: Event = ALL) -> Figure | None:
    """A probability in the form of the question: a decimal if the facts are, or else a fraction."""
    facts, write = problem.facts, problem.notation
    if (value := facts.chance(event, given)) is None:
        return None
    label, text = write.chance(event, given), str(write.number(value))
    if "." in text:
        return Figure(
            label, Kind.CHANCE, value, text, (f"= {ratio(value)} = {in_full(100 * value)}%",)
        )
    total = facts.count(given) or 0
    if not total or total % 1 or total * value % 1:
        total = value.denominator
    return Figure.fraction(label, Chance(int(total * value), int(total)))


def _number(problem: FactsProblem, label: str, value: Fraction | None) -> Figure | None:
    if value is None:
        return None
    if value.denominator == 1:
        return Figure.count(label, int(value))
    return Figure.number(label, value, text=str(problem.notation.number(value)))


def _independence(problem: FactsProblem) -> tuple[Figure, Note] | None:
    """Test whether two events are independent, unless that was stated or is not settled."""
    facts, write = problem.facts, problem.notation
    are_two = [len(names) <= 2 for names in facts.properties] == [True, True]
    is_stated = any(isinstance(fact, Independent) for fact in facts.stated)
    if not problem.tested and (is_stated or not are_two):
        return None
    first, second = problem.tested or (names[0] for names in facts.properties)
    pair: Event = And((first, second))
    one, other, both = facts.chance(first), facts.chance(second), facts.chance(pair)
    if one is None or other is None or both is None:
        return None
    agree = facts.independent(first, second)
    product = multiply(write.number(one), write.number(other))
    text = (
        f"{write.chance(first)} × {write.chance(second)} = {product} = {write.number(one * other)},"
        f" {'and' if agree else 'but'} {write.chance(pair)} = {write.number(both)}."
    )
    names = f"{write.quoted(write.event(first))} and {write.quoted(write.event(second))}"
    title = f"The events {names} are {'independent' if agree else 'not independent'}."
    answer = "yes" if agree else "no"
    return Figure.words("Independent", answer, answer), Note(title, text)


def _steps_of_test(problem: FactsProblem, verdict: Note) -> list[Step]:
    """Find the three probabilities that are not stated, and then compare them."""
    parts = [replace(problem, event=event) for event in (*problem.tested, problem.event)]
    found = {str(step.formula or step.text): step for part in parts for step in part.steps}
    worked = [step for step in found.values() if step.text != STATED]
    rule = "If they are independent, multiplying their probabilities gives that of both."
    return [*worked, Step(f"{rule} {verdict.text}"), Step(verdict.title)]


def _regions(problem: FactsProblem) -> Table:
    facts, stated = problem.facts, Drawer(problem).stated
    rows: list[list[Cell]] = []
    for region in map(all_of, facts.regions.each):
        figures = [_chance(problem, region)]
        if facts.has_counts:
            figures.append(_number(problem, "", facts.count(region)))
        mask = facts.regions.of(region)
        if (mask, 0) in stated or (mask, facts.regions.all) in stated:
            source = "stated"
        else:
            source = "worked out" if any(figures) else "not settled"
        rows.append([problem.notation.event(region), *(each or "?" for each in figures), source])
    counts = {"count": "Count"} if facts.has_counts else {}
    share = "Relative frequency" if counts and problem.times else "Probability"
    columns = {"region": "Outcome", "chance": share, **counts, "source": "How it is known"}
    return Table("Every outcome", columns, rows)
