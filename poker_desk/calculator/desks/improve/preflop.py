"""The improve receipt and questions for a blank board."""

from collections.abc import Iterator, Mapping

from poker_desk.calculator.desk import desk_link
from poker_desk.calculator.desks.improve import working
from poker_desk.calculator.questions.mistakes import Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.expressions import add, choice
from poker_desk.calculator.receipts.formats import listed, parts_add_up, percent
from poker_desk.calculator.receipts.formulas import comes_to, equation
from poker_desk.calculator.receipts.receipt import Figure, Note, Receipt, Step, Table
from poker_desk.maths import Category, Chance
from poker_desk.maths.cards import ACE
from poker_desk.maths.preflop import FlopDraw, Preflop

DRAWS = {
    FlopDraw.FLUSH: "Flush draw",
    FlopDraw.OPEN_STRAIGHT: "Two-way straight draw",
    FlopDraw.INSIDE_STRAIGHT: "Inside straight draw",
    FlopDraw.BACKDOOR_FLUSH: "Backdoor flush draw",
}
OPPONENTS = 9
mistake = Mistakes("ranking-hands", {"this-category": "overlap"})


def receipt(start: Preflop) -> Receipt:
    flop, river = start.on_flop, start.by_river
    return Receipt(
        setting=working.setting(start),
        question="How often do you have it on the flop, and by the river?",
        figures={
            "unseen": Figure.count("Unseen cards", len(start.unseen)),
            "on_flop": working.share_of("On the flop", flop, "flop"),
            "by_river": working.share_of("By the river", river, "board"),
            "flops": Figure.count("Flops", flop.total),
            "runouts": Figure.count("Boards", river.total),
        },
        headlines=("on_flop", "by_river"),
        steps=[working.unseen(start), *_steps(start, "flop"), *_steps(start, "board")],
        tables={
            "flops": working.hands_table("The flops, by your hand", "Flops", start.flops),
            "finals": working.hands_table("The boards, by your final hand", "Boards", start.finals),
            "draws": _draws_table(start),
        },
        notes=list(_notes(start)),
        onward=_aces_link(start),
    )


def prompts(start: Preflop) -> dict[str, Prompt]:
    """Ask for estimates, since these counts are too long to make by hand."""
    goal = start.goal

    def ask(question: str, hands: Mapping[Category, Chance], steps: list[Step]) -> Prompt:
        alone = hands.get(goal, 0)
        why = f"{percent(alone)} is for {goal.phrase} alone. Every better hand counts too."
        return Prompt(
            question,
            "Think of the cards that must come, and of how few of the unseen cards they are.",
            [mistake("this-category", alone, why)] if max(hands) > goal else [],
            [working.unseen(start), *steps],
            estimate=True,
            setting=working.cards_in_view(start),
        )

    have = f"What is the chance that you have {goal.or_better}"
    return {
        "on_flop": ask(f"{have} on the flop?", start.flops, _steps(start, "flop")),
        "by_river": ask(f"{have} by the river?", start.finals, _steps(start, "board")),
    }


def _aces_link(start: Preflop) -> dict[str, str]:
    """Link to the chance that someone at a full table was dealt two of the aces that are left."""
    if start.exposed:  # They may be the hands of some of those players.
        return {}
    aces = 4 - sum(card.rank == ACE for card in start.hole)
    inputs = {
        "size": len(start.unseen),
        "copies": aces,
        "drawn": 2,
        "want": 2,
        "players": OPPONENTS,
    }
    return {f"Does one of {OPPONENTS} opponents hold two aces?": desk_link("deck", inputs)}


def _steps(start: Preflop, deal: str) -> list[Step]:
    """Count every "flop" or "board", add up those that reach the goal, and divide."""
    cards, hands = (3, start.flops) if deal == "flop" else (5, start.finals)
    chance, made = start.reaching(hands), sorted(kind for kind in hands if kind >= start.goal)
    what = "A flop is any three" if deal == "flop" else "A whole board is any five"
    text = f"{what} of the unseen cards, in any order."
    deals = Step(text, equation(choice(len(start.unseen), cards), chance.total))
    if not made:
        return [deals, Step(f"No {deal} gives you {start.goal.or_better}.", comes_to(chance))]
    text = (
        f"Sort every {deal} by the best hand that it gives you, and count those that make"
        f" {listed((kind.phrase for kind in made), 'or')}."
    )
    if len(made) == 1:
        return [deals, Step(text, comes_to(chance))]
    added = Step(text, equation(add(*(hands[kind].ways for kind in made)), chance.ways))
    return [deals, added, Step(f"Each {deal} is equally likely, so divide.", comes_to(chance))]


def _draws_table(start: Preflop) -> Table:
    return Table(
        "The draws that the flop can bring",
        {"draw": "Draw", "flopped": "Flopped", "completed": "Then made by the river"},
        [(DRAWS[draw], each.flopped, each.completed) for draw, each in start.draws.items()],
    )


def _notes(start: Preflop) -> Iterator[Note]:
    if not start.on_flop.complement.ways:
        yield Note("Every flop gives you this.", "Try a higher goal.", warning=True)
    elif not start.by_river.ways:
        text = f"No board gives you {start.goal.or_better}."
        yield Note("This goal is out of reach.", text, warning=True)
    elif start.goal <= Category.THREE_OF_A_KIND:
        yield Note(
            "The board counts too.",
            "These figures include a pair or three of a kind that lies wholly on the board, which"
            " everyone shares.",
        )
    for hands in (start.flops, start.finals):
        if not parts_add_up(possible := list(hands.values())):
            yield Note.rounding(possible)
            break
