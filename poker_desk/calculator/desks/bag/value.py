"""What the bag desk reads its fields into."""

from dataclasses import dataclass

from propcache import cached_property

from poker_desk.calculator.explaining.drawings.filling import blanks_of
from poker_desk.calculator.explaining.drawings.tree import tree_diagram
from poker_desk.calculator.explaining.explanation import Explanation
from poker_desk.calculator.explaining.methods.equation import Unknown
from poker_desk.calculator.explaining.working import Working
from poker_desk.calculator.receipts.diagrams.cells import Diagram
from poker_desk.calculator.receipts.receipt import Note
from poker_desk.maths.bags.problem import Problem


@dataclass(frozen=True)
class Asked:
    """A problem, with any x filled in, and how it is said back.

    `setting` says what is given. `question` asks for the chance, or for x if there is an unknown.
    """

    problem: Problem
    setting: str
    question: str
    notes: tuple[Note, ...] = ()
    times: int | None = None
    unknown: Unknown | None = None
    how_often: str = ""  # The question, when it asks for the number expected in `times` tries.

    @property
    def letter(self) -> str:
        return self.problem.experiment.letter

    @cached_property
    def explanation(self) -> Explanation:
        return Explanation(self.problem)

    @property
    def working(self) -> Working:
        return self.explanation.working

    @cached_property
    def to_fill(self) -> dict[str, Diagram]:
        """The diagram that a pupil can fill in, by the name of the figure that asks for it."""
        if self.unknown:
            return {}
        if both := self.explanation.two_properties:
            # Things with two words to their name, such as "girls who walk", come from a table.
            bag = self.problem.experiment.bag
            if all(part.thing.words[1:] and part.thing.number is None for part in bag.parts):
                return {"table": both.two_way}
            return {"venn": both.venn}
        tree = self.working.tree and tree_diagram(self.working.tree, self.working.places, None)
        return {"tree": tree} if tree and blanks_of(tree) else {}
