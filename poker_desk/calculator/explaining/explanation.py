"""The way into this layer for any problem about a bag: its steps, pictures and question."""

from collections.abc import Sequence
from dataclasses import replace

from propcache import cached_property

from poker_desk.calculator.explaining.drawings.bars import bars_of_counts, bars_of_things
from poker_desk.calculator.explaining.drawings.things import SideBySide, Things, things_in
from poker_desk.calculator.explaining.drawings.tree import tree_diagram
from poker_desk.calculator.explaining.drawings.venn import (
    TwoProperties,
    overlapping_words,
    two_properties,
)
from poker_desk.calculator.explaining.mistakes import mistakes_in
from poker_desk.calculator.explaining.working import Working
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formats import count
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.pictures.charts import Bars
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.problem import Problem


class Explanation:
    """Explains a problem in the nouns of its bag.

    >>> from poker_desk.maths import Bag, Every, Has
    >>> both_red = Problem(Experiment(Bag.of(red=7, blue=5), draws=2), Every(Has("red")))
    >>> print(Explanation(both_red).steps[-1].formula)
    P(red, red) = 7/12 × 6/11 = 42/132 = 7/22
    """

    def __init__(self, problem: Problem) -> None:
        self.problem, self.working = problem, Working(problem)

    @property
    def steps(self) -> Sequence[Step]:
        """The steps of the method that a teacher would show first."""
        return self.working.methods[0].steps

    def prompt(self, question: str) -> Prompt:
        """Ask for the chance in these words, with a hint, the usual mistakes and the working."""
        method = self.working.methods[0]
        return Prompt(
            question,
            method.hint,
            later(mistakes_in, self.working),
            method.steps,
            estimate=method.name == "outcomes",
            picture=_bags_of(self.problem.experiment),
            diagram=later(self._diagram),
        )

    @cached_property
    def two_properties(self) -> TwoProperties | None:
        working = self.working
        return two_properties(working.problem, working.labels) if working.is_one_draw else None

    @cached_property
    def pictures(self) -> dict[str, Picture]:
        """`main` is the one that suits the problem. It also goes by its own name, for lessons.

        `lead` is as much of it as a slide may show before the answer.
        """
        drawn = {name: picture for name, picture in self._pictures().items() if picture}
        if not drawn:
            return {}
        main = next(iter(drawn.values()))
        drawn["main"] = main
        if isinstance(main, Things):
            drawn["lead"] = replace(main, tally="")
        elif not isinstance(main, Bars):  # Bars are nothing without their figures.
            drawn["lead"] = main
        return drawn

    def _pictures(self) -> dict[str, Picture | None]:
        working, experiment = self.working, self.problem.experiment
        venn = self.two_properties.venn if self.two_properties else None
        if venn and overlapping_words(experiment.bag):
            return {"venn": venn}
        if working.is_one_draw:
            return {"things": _ringed(working) or bars_of_things(working), "venn": venn}
        if working.outcomes:
            return {"grid": working.outcomes}
        if working.tree:
            return {"tree": tree_diagram(working.tree, working.places)}
        bars = bars_of_counts(working)
        return {"bars": bars} if bars else {"bag": _bags_of(experiment)}

    def _diagram(self) -> Picture | str:
        """The grid, tree or Venn diagram that the steps speak of, if there is one."""
        drawn = self.pictures
        return next((drawn[name] for name in ("grid", "tree", "venn") if name in drawn), "")


def _ringed(working: Working) -> Picture | None:
    problem = working.problem
    caption = "The ringed ones count."
    caption += " The dashed ones are ruled out." if problem.given else ""
    things = things_in(problem.experiment.bag, lambda thing: problem.ending([thing]), caption)
    tally = f"Ringed: {count(problem.chance.ways)} of {working.labels.many(problem.chance.total)}."
    return things and replace(things, tally=tally)


def _bags_of(experiment: Experiment) -> Picture | None:
    """What there is to draw from. Groups that overlap are not shown, as that is the task."""
    if any(map(overlapping_words, experiment.bags)):
        return None
    if not experiment.bag2:
        return things_in(experiment.bag)
    first = things_in(experiment.bag, caption="The first bag")
    second = things_in(experiment.bag2, caption="The second bag")
    return SideBySide([first, second]) if first and second else None
