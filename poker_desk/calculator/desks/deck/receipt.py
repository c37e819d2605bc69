"""The figures and notes of the deck receipt."""

from collections.abc import Iterator, Mapping

from poker_desk.calculator.desk import desk_link, desk_path
from poker_desk.calculator.desks.deck import tables, working
from poker_desk.calculator.desks.deck.questions import mistaken
from poker_desk.calculator.desks.deck.value import DeckProblem
from poker_desk.calculator.explaining.draws.mistakes import why_not_add
from poker_desk.calculator.receipts.dealing import Trial
from poker_desk.calculator.receipts.formats import count, parts_add_up, percent
from poker_desk.calculator.receipts.how_often import chance_figure
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Figure, Note, Receipt
from poker_desk.maths import Chance


def receipt(problem: DeckProblem) -> Receipt:
    draw, want = problem.draw, problem.want
    headlines = ["at_least", "none" if want == 1 else "exactly"] if want else ["none"]
    everyone = problem.about_everyone
    return Receipt(
        setting=problem.setting,
        question=problem.question,
        figures=_figures(problem),
        headlines=["someone", "at_least"] if everyone else headlines,
        steps=working.someone(problem) if everyone else working.steps(problem),
        tables={
            "answers": later(tables.answers, problem),
            "counts": later(tables.counts, draw, want),
            "seen": later(tables.seen, problem),
            "copies": later(tables.copies, problem),
        },
        notes=[*_notes(problem), *_notes_on_bars(tables.spread(draw, want))],
        more_steps={
            "counting": later(working.counting, problem),
            "mean": later(working.means, problem),
            "copies": [later(working.copies_needed, problem, problem.needed)]
            if problem.needed
            else [],
            "one_hand": later(working.steps, problem) if everyone else [],
        },
        trial=None if everyone else Trial(draw, problem.hits, problem.event, "gold card"),
        onward=_onward(problem),
    )


def _onward(problem: DeckProblem) -> dict[str, str]:
    draw, links = problem.draw, {}
    if draw.targets and draw.misses and draw.cards and not problem.about_everyone:
        bag = f"{draw.unseen} cards: {draw.targets} gold, the rest plain"
        event = f"at least {problem.want} gold" if problem.want else "no gold"
        inputs = {"bag": bag, "draws": draw.cards, "event": event}
        links["Ask it of a bag, where order can matter too"] = desk_link("bag", inputs)
    return links | {"Try two cards at once, or a whole deck list": desk_path("combo")}


def _figures(problem: DeckProblem) -> dict[str, Figure]:
    draw, want, top = problem.draw, problem.want, problem.first_card
    enough = (
        "One given player has enough" if problem.about_everyone else f"At least {problem.wanted}"
    )
    chances = {
        "at_least": (enough, draw.at_least(want), "hand"),
        "exactly": (f"Exactly {problem.wanted}", draw.exactly(want), "hand"),
        "at_most": (f"At most {problem.wanted}", draw.at_most(want), "hand"),
        "none": ("No gold cards", draw.exactly(0), "hand"),
        "one_card": ("The top card is gold", top, "card"),
    }
    slips = mistaken(problem, "someone") if problem.about_everyone else ()
    figures = {
        **{name: chance_figure(*said, mistaken(problem, name)) for name, said in chances.items()},
        "misses": Figure.count("Misses in the deck", draw.misses),
        "mean": Figure.number("Mean gold cards in a hand", draw.mean),
        "hands": Figure.count("Different hands", draw.hands),
        "someone": chance_figure("Someone has enough", problem.someone, counted="", unlike=slips),
    }
    if (redraws := draw.redraws(want)) is not None:
        figures["redraws"] = Figure.number("Mean redraws before a hand has enough", redraws)
    if problem.needed is not None:
        aim = f"for a chance of {problem.written_aim}"
        figures["copies_needed"] = Figure.count(f"Fewest gold cards {aim}", problem.needed, aim)
    return figures


def _notes(problem: DeckProblem) -> Iterator[Note]:
    draw, want = problem.draw, problem.want
    if want >= draw.possible.stop:
        yield Note(
            "That cannot happen.",
            f"{problem.why_not(want)}, so no hand holds {problem.wanted}. Drawing again would not"
            " help, so there is no figure for redraws.",
            warning=True,
        )
    elif 0 < want <= draw.possible.start:
        least = problem.targets(draw.possible.start)
        yield Note(
            "That is certain.", f"{problem.why_certain}, so every hand holds at least {least}."
        )
    if problem.needed is None:
        yield Note(
            "No number of copies reaches your aim.",
            f"You want more gold cards than you draw. Draw {count(want)} or more, or want fewer.",
        )
    if problem.players > 1 and not want:
        text = "To ask whether anyone holds gold cards, want 1 or more."
        yield Note("This is about one player’s hand.", text, warning=True)
    one = problem.chance(draw)
    if want and (added := problem.players * one.fraction) > problem.someone.fraction:
        yield Note(
            "Why not add the players’ chances?",
            f"{percent(one)} taken {count(problem.players)} times is about {percent(added)}. That"
            " is too high, because it counts a deal again for each extra hand that has enough.",
        )
    if problem.players == want == 1 and draw.cards > 1 and draw.targets:
        yield why_not_add(problem)


def _notes_on_bars(spread: Mapping[range, Chance]) -> Iterator[Note]:
    if any(len(group) > 1 for group in spread):
        yield Note(
            "Some counts share a bar.",
            "There are too many to show one by one. To see the chance of a single count, enter it"
            " under “Gold wanted”.",
        )
    if not parts_add_up(spread.values()):
        yield Note(
            "The rounded percentages do not quite add up.",
            "Each is rounded on its own. The counts of hands behind them add up exactly.",
        )
