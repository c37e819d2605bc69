"""The bag desk's receipt and questions for a quantity, or for a number of ways."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import factorial

from poker_desk.calculator.explaining.misconceptions import WrongAnswer, explained
from poker_desk.calculator.explaining.quantities import EXPECTED, VariableWorking
from poker_desk.calculator.explaining.say_event import Sayer
from poker_desk.calculator.explaining.say_experiment import setting
from poker_desk.calculator.explaining.ways import WaysWorking
from poker_desk.calculator.questions.mistakes import Mistake, Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.expressions import multiply, raised, words
from poker_desk.calculator.receipts.formats import Exact, as_fraction, count, plural
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.pictures.charts import Bar, Bars
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Figure, Note, Receipt, Step, Table
from poker_desk.maths.bags.clauses import Measure
from poker_desk.maths.bags.quantities import NumberOf, Variable, Ways
from poker_desk.maths.bags.things import Number
from poker_desk.maths.chance import Chance
from poker_desk.reading.values import UNITS

MOST_BARS, MOST_ROWS = 26, 101
OTHER_ORDER = {
    True: Note("If order does not matter,", "ask for “ways” alone.", aside=True),
    False: Note("If order matters,", "ask for “ways in order”.", aside=True),
}
mistake = Mistakes(
    "expected-value",
    dict.fromkeys(["equally-likely", "likeliest"], "mean")
    | dict.fromkeys(["mean-square", "mean-not-squared"], "variance")
    | dict.fromkeys(["price-left-out", "sign-dropped"], "fair")
    | {"not-scaled": "counts", "ordered": "trees#either-order", "one-order": "trees#either-order"},
)


@dataclass(frozen=True)
class AskedQuantity:
    """A random variable, and how many `times` it is all tried."""

    problem: Variable
    working: VariableWorking
    story: str  # What there is, and how it is drawn.
    times: int | None = None

    @property
    def setting(self) -> str:
        given = self.problem.given and self.working.sayer.event(self.problem.given)
        known = f"You are told that {given}." if given else ""
        # Unless X is the value of the draw, the story must not use that letter for it.
        story = (
            self.story
            if self.working.name.startswith("value")
            else self.story.replace("P(X = ", "P(")
        )
        return " ".join(filter(None, [story, self.working.rules, known]))

    def receipt(self) -> Receipt:
        working, found = self.working, self.problem.distribution
        variance = working.figure("Variance", found.variance, has_unit=False)
        deviation = f"Standard deviation {working.deviation}"
        figures = {
            "mean": working.figure("Expected value", found.mean),
            "variance": replace(variance, detail=(*variance.detail, deviation)),
        }
        steps = [*working.mean_steps, *working.variance_steps, working.root_step]
        if self.times:
            label = f"Expected in {plural(self.times, 'try', 'tries')}"
            figures["expected"] = working.figure(label, self.times * found.mean)
            steps.insert(len(working.mean_steps), self._scaled(self.times))
        is_total = self.problem.quantity is Measure.TOTAL
        if working.one_draw and is_total and not self.problem.experiment.bag.shares:
            outcomes = raised(self.problem.experiment.bag.size, self.problem.experiment.draws)
            text = "For the distribution, count the equally likely outcomes that give each total."
            steps.append(Step(text, equation(words("outcomes in all"), outcomes, outcomes.value)))
        name = working.letter if working.is_named else f"the {working.name}"
        return Receipt(
            self.setting,
            f"What are the mean and the variance of {name}?",
            figures,
            ("expected", "mean", "variance"),
            steps,
            {"distribution": later(self._table)},
        )

    def _scaled(self, times: int) -> Step:
        working, mean = self.working, self.problem.distribution.mean
        total = working.line(EXPECTED, times * mean, multiply(times, working.written(mean)))
        return Step("Multiply the mean by the number of tries.", total)

    def _likeliest(self, most: int) -> tuple[dict[Number, Chance], str]:
        """Give the chances of at most so many values, and a caption that says if any are left."""
        working, found = self.working, self.problem.distribution
        values = sorted(sorted(found.chances, key=found.weight, reverse=True)[:most])
        caption = f"The distribution of the {working.name}"
        if found.is_endless or len(values) < len(found.chances):
            caption += f", for its {len(values)} likeliest values"
        return {value: working.chance(value) for value in values}, caption

    def _table(self) -> Table:
        working, (chances, caption) = self.working, self._likeliest(MOST_ROWS)
        rows = [
            (
                Figure.number("", value, text=working.amount(value)),
                replace(working.labels.figure("", chance), text=working.labels.short(chance)),
            )
            for value, chance in chances.items()
        ]
        return Table(caption, {"value": "x", "chance": f"P({working.letter} = x)"}, rows)

    def pictures(self) -> dict[str, Picture]:
        working, (chances, caption) = self.working, self._likeliest(MOST_BARS)
        bars = [Bar(working.amount(v), p, working.labels.short(p)) for v, p in chances.items()]
        pictures: dict[str, Picture] = dict.fromkeys(["bars", "main"], Bars(caption, bars))
        return pictures | ({"sample_space": working.grid} if working.grid else {})

    def prompts(self) -> dict[str, Prompt]:
        working, name = self.working, self.working.name
        hint = "List each value with its probability. Multiply them, and add."
        if working.one_draw or self.problem.distribution.is_endless:
            hint = "Start with a single try."
        unit = f" in {UNITS[working.unit]}" if working.unit in UNITS else ""
        question = f"What is the expected value of the {name}{unit}?"
        if name.startswith(("number", "value", "prize", "total")):
            question = f"What is the expected {name}{unit}?"
        mean = Prompt(question, hint, later(self._mean_mistakes), working.mean_steps)
        found = {
            "mean": mean,
            "variance": Prompt(
                "What is the variance?"
                if name == "value"
                else f"What is the variance of the {name}?",
                "Find the mean first. Then take its square from the mean of the squares.",
                later(self._variance_mistakes),
                [*working.mean_steps, *working.variance_steps],
            ),
        }
        if times := self.times:
            each, tries = self.problem.distribution.mean, plural(times, "try", "tries")
            why = f"is the mean for one try. Multiply it by all {count(times)}."
            found["expected"] = replace(
                mean,
                question=f"Over {tries}, what do you expect the {name} to come to{unit}?",
                mistakes=self._explained(times * each, [WrongAnswer("not-scaled", each, why)]),
                steps=[*mean.steps, self._scaled(times)],
            )
        return found

    def _explained(self, answer: Number, found: list[WrongAnswer]) -> list[Mistake]:
        """Word some wrong answers. Of two that agree, keep the first."""

        def write(value: Exact) -> str:
            return str(self.working.written(as_fraction(value)))

        firsts = {wrong.value: wrong for wrong in reversed(found)}
        return explained(mistake, answer, reversed(firsts.values()), write)

    def _mean_mistakes(self) -> list[Mistake]:
        working, found = self.working, self.problem.distribution
        chances, wrong = found.chances, []
        if (profit := working.profit) and profit.price:
            prize = profit.price - found.mean if profit.is_organisers else found.mean + profit.price
            why = "is the expected prize. The profit also allows for the price of the game."
            wrong.append(WrongAnswer("price-left-out", prize, why))
            why = "has the wrong sign. One side’s profit is the other side’s loss."
            wrong.append(WrongAnswer("sign-dropped", -found.mean, why))
        if not self.problem.given and (
            isinstance(self.problem.quantity, NumberOf) or working.one_draw
        ):
            why = "is the mean for one draw. Each of the draws adds to it."
            wrong.append(
                WrongAnswer("not-scaled", found.mean / self.problem.experiment.length, why)
            )
        if not found.is_endless:
            why = "is the plain average of the values. Weight each one by its probability."
            wrong.append(WrongAnswer("equally-likely", Fraction(sum(chances), len(chances)), why))
        first, *others = sorted(chances, key=found.weight, reverse=True)
        if others and found.weight(first) > found.weight(others[0]):
            why = "is the likeliest value. The mean allows for every value, and need not be one."
            wrong.append(WrongAnswer("likeliest", first, why))
        return self._explained(found.mean, wrong)

    def _variance_mistakes(self) -> list[Mistake]:
        found = self.problem.distribution
        square, mean = found.mean_square, found.mean
        wrong = [
            WrongAnswer("mean-square", square, "is E(X²). Now take away the square of the mean."),
            WrongAnswer("mean-not-squared", square - mean, "takes away the mean. Square it first."),
        ]
        return self._explained(found.variance, wrong)


@dataclass(frozen=True)
class AskedWays:
    """A number of ways to draw."""

    problem: Ways
    working: WaysWorking

    @property
    def question(self) -> str:
        ways = self.problem
        such = f" so that {Sayer(ways.experiment).event(ways.event)}" if ways.event else ""
        if ways.is_a_row:
            return f"In how many different ways can they be put in a row{such}?"
        order = "matters" if ways.in_order else "does not matter"
        return f"In how many ways can that be done{such}, if the order {order}?"

    def receipt(self) -> Receipt:
        ways, found = self.problem, self.working.found
        order = "Order matters" if ways.in_order else "Order does not matter"
        figures = {"ways": Figure.count("Number of ways", found, order)}
        notes = []
        if not (ways.needs_order or ways.is_a_row or ways.experiment.draws == 1):
            notes.append(OTHER_ORDER[ways.in_order])
        if max(ways.experiment.bag.counts.values()) > 1 and not ways.are_identical:
            text = "So choosing another one of the same kind makes another way."
            notes.append(Note("Each one counts as different.", text, aside=True))
        story = setting(ways.experiment, is_random=False, is_open=ways.is_a_row)
        return Receipt(story, self.question, figures, ["ways"], self.working.steps, notes=notes)

    def pictures(self) -> dict[str, Picture]:
        return {}

    def prompts(self) -> dict[str, Prompt]:
        ways, found, wrong = self.problem, self.working.found, []
        orders = factorial(ways.experiment.draws)
        if ways.are_identical:
            why = "counts two things that are alike as different. Swapping them changes nothing."
            wrong.append(WrongAnswer("ordered", replace(ways, are_identical=False).count(), why))
        elif not ways.in_order:
            why = "counts every order of the same choice. Here the order does not matter."
            wrong.append(WrongAnswer("ordered", found * orders, why))
        elif not ways.needs_order:
            why = "counts each choice once. Here every order of it is another way."
            wrong.append(WrongAnswer("one-order", found // orders, why))
        hint = "Does the order matter? Count the choices for one thing after another."
        return {"ways": Prompt(self.question, hint, explained(mistake, found, wrong, count))}
