"""How much of a slide has been revealed. The address holds that, so every state is a link."""

from dataclasses import dataclass
from itertools import takewhile

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from propcache import cached_property

from poker_desk.calculator.dealer import Dealer
from poker_desk.calculator.receipts.dealing import Simulation
from poker_desk.calculator.receipts.diagrams.cells import Cell, in_cells
from poker_desk.calculator.receipts.pictures.charts import Axis, Plot
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.calculator.slide import Slide

STATE = ("revealed", "tries", "run")  # Its query fields. `run` is the seed of a simulation.


@dataclass(frozen=True)
class Pointer(Picture):
    """An empty cell, as a link that reveals it."""

    template = "diagrams/pointer.html"

    cell: Cell
    link: str


@dataclass(frozen=True)
class Board:
    """A slide at one moment. What has not been revealed is not in the page.

    Each thing to reveal is a *turn*: "mistake", "picture", a cell such as "cell-a", or a place in
    the working such as "0", which brings its step and any answer that the step gives.
    """

    slide: Slide
    path: str
    query: QueryDict

    @cached_property
    def revealed(self) -> list[str]:
        """The turns that have been taken, the latest last."""
        return [turn for turn in dict.fromkeys(self.query.get("revealed", "").split(".")) if turn]

    def link(self, **changes: object) -> str:
        query = self.query.copy()
        for name, value in changes.items():
            query.setlist(name, [str(value)] if value else [])
        return f"{self.path}?{query.urlencode()}"

    def revealing(self, *turns: str) -> str:
        return self.link(revealed=".".join(dict.fromkeys([*self.revealed, *turns])))

    def hiding(self, *turns: str) -> str:
        return self.link(revealed=".".join(turn for turn in self.revealed if turn not in turns))

    def shows(self, turn: object) -> bool:
        return str(turn) in self.revealed

    @property
    def answered(self) -> bool:
        return all(map(self.shows, self.slide.answer_places))

    @property
    def steps(self) -> list[Step]:
        """The steps on show. None comes before those that lead to it."""
        places = takewhile(self.shows, range(len(self.slide.steps)))
        return [self.slide.steps[place] for place in places]

    @cached_property
    def empty(self) -> list[Cell]:
        """The diagram's cells that are still empty. The answer fills them all."""
        cells = [] if self.answered else self.slide.cells
        return [cell for cell in cells if not self.shows(f"cell-{cell.name}")]

    @property
    def picture(self) -> Picture | str:
        """The picture on show. A diagram marks what counts only once the working has begun."""
        slide = self.slide
        if slide.diagram:
            names = [cell.name for cell in self.empty]
            drawn = slide.diagram.emptied(names, marked=bool(self.answered or self.steps))
            links = {c.name: Pointer(c, self.revealing(f"cell-{c.name}")) for c in self.empty}
            return in_cells(drawn, links)
        if not self.shows("picture"):
            return ""
        return slide.picture if self.answered else slide.lead or ""

    @property
    def turns(self) -> list[str]:
        """The turns that are left, in the order in which Next takes them."""
        slide = self.slide
        turns = ["mistake"] if slide.mistake else []
        turns += [f"cell-{cell.name}" for cell in self.empty if cell not in slide.answer_cells]
        turns += ["picture"] if slide.lead else []
        turns += map(str, sorted({*range(len(slide.steps)), *slide.answer_places}))
        turns += ["picture"] if self.answered and not slide.diagram and slide.picture else []
        return [turn for turn in turns if not self.shows(turn)]

    @cached_property
    def run(self) -> Simulation | None:
        sent = {"deals": self.query.get("tries", ""), "seed": self.query.get("run", "")}
        run = self.slide.trial and Dealer(self.slide.trial, sent).run
        return run if isinstance(run, Simulation) else None

    @property
    def run_sizes(self) -> list[int]:
        """How far one run can be taken: 1 try, 10, 100 and so on."""
        most = self.slide.trial.most if self.slide.trial else 0
        return [10**power for power in range(len(str(most))) if 10**power <= most]

    @property
    def plot(self) -> Plot:
        """The run's plot. Until the exact chance is revealed, no line, band or scale tells it."""
        assert self.run
        plot, chance = self.run.plot, self.run.chance.fraction
        answers = zip(self.slide.answers, self.slide.answer_places, strict=True)
        if any(self.shows(place) for answer, place in answers if answer.exact == chance):
            return plot
        caption = "The line is the relative frequency: the share so far."
        solid = [line for line in plot.lines if not line.dashed]
        y = Axis.of_chances(plot.y.title)
        return Plot(caption, self.run.summary, plot.x, y, solid, plot.marks)

    @property
    def without_run(self) -> str:
        return self.link(tries="", run="")

    @property
    def onward(self) -> str:
        """Where Next leads: to more tries, to the next turn, or else to the next slide."""
        if self.run:
            more = [size for size in self.run_sizes if size > self.run.deals]
            return self.link(tries=more[0]) if more else self.without_run
        return self.revealing(turns[0]) if (turns := self.turns) else self.slide.following

    @property
    def back(self) -> str:
        if self.run:
            fewer = [size for size in self.run_sizes if size < self.run.deals]
            return self.link(tries=fewer[-1]) if fewer else self.without_run
        return self.hiding(self.revealed[-1]) if self.revealed else self.slide.previous

    @property
    def answer_link(self) -> str:
        """Shows every answer, or hides them again."""
        places = map(str, self.slide.answer_places)
        return self.hiding(*places) if self.answered else self.revealing(*places)


def show_slide(request: HttpRequest, slide: Slide) -> HttpResponse:
    board = Board(slide, request.path, request.GET)
    if board.run and not request.GET.get("run", "").strip():
        return redirect(board.link(run=str(board.run.seed)))  # A reload then keeps the tries.
    context = {"slide": slide, "board": board, "desk": slide.desk}
    return render(request, "calculator/present.html", context)
