"""The figures and tables of the video poker receipt."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from poker_desk.calculator.desks.video_poker import working
from poker_desk.calculator.desks.video_poker.play import SHORT_RUN, Play, coins, fine_percent, kept
from poker_desk.calculator.receipts.formats import count, plural, ratio
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Cell, Figure, Receipt, Table
from poker_desk.maths import Chance, PayTable
from poker_desk.maths.cards import faces
from poker_desk.maths.video_poker.games import PayLine
from poker_desk.maths.video_poker.pay_tables import Hold, Outcomes


def receipt(play: Play) -> Receipt:
    figures = _table_figures(play)
    tables = {
        "lines": later(_lines, "Each line, with the best holds", play.best),
        "no_draw": later(_lines, "Each line, with no draw", play.dealt),
    }
    steps = [*working.best_return(play), working.house_edge(play), *working.no_draw(play)]
    setting, more_steps = working.game(play), {}
    if play.deal:
        setting += f" You are dealt {faces(play.deal)}."
        more_steps["return"] = steps
        steps = [*working.hold_value(play.holds[0]), working.other_holds(play)]
        figures |= _deal_figures(play)
        tables |= {"holds": later(_holds, play.holds), "draws": later(_draws, play)}
    return Receipt(
        setting=setting,
        question="Which hold is worth most?" if play.deal else "How much comes back?",
        figures=figures,
        headlines=("hold", "hold_value") if play.deal else ("return", "house_edge"),
        steps=steps,
        tables=tables,
        notes=[*working.warnings(play), *working.remarks(play)],
        more_steps=more_steps,
    )


def _table_figures(play: Play) -> dict[str, Figure]:
    best, edge = play.best, 1 - play.best.value
    own_pays = PayTable(play.table.game.slug)
    usual = [f"usually {fine_percent(own_pays.best_play().value)}"] if play.changed else []
    whose = "kept by the house" if edge > 0 else "in the player’s favour" if edge else "a fair game"
    return {
        "return": return_figure("Return", best.value, "with the best holds", *usual),
        "house_edge": return_figure("House edge", edge, whose),
        "no_draw_return": return_figure("Return with no draw", play.dealt.value),
        "paying": Figure.chance("A game that pays anything", best.paying),
        "royal": Figure.chance("A royal flush", best.chance(PayLine.ROYAL_FLUSH)),
        "royal_share": return_figure("Return from royal flushes", best.share(PayLine.ROYAL_FLUSH)),
        "behind": Figure.chance(f"Behind after {SHORT_RUN} games", play.behind),
        "variance": Figure.number("Variance of one game’s pay", best.variance),
    }


def _deal_figures(play: Play) -> dict[str, Figure]:
    first, *tied = play.best_holds
    ties = [kept(tied[0]) if len(tied) == 1 else plural(len(tied), "other")] if tied else []
    exact = [ratio(first.value)] if first.value.denominator > 1 else []
    figures = {
        "hold": hold_figure("Best hold", first, *(f"ties with {others}" for others in ties)),
        "hold_value": value_figure("Value of the hold", first, "back for each coin", *exact),
    }
    if runner_up := play.next_hold:
        figures["next_hold"] = hold_figure("Next best hold", runner_up)
        figures["next_hold_value"] = value_figure("Value of the next best hold", runner_up)
    return figures


def return_figure(label: str, value: Fraction, *detail: str) -> Figure:
    return Figure.percent(label, value, *detail, text=fine_percent(value))


def value_figure(label: str, hold: Hold, *detail: str) -> Figure:
    return Figure.number(label, hold.value, *detail, text=coins(hold.value))


def hold_figure(label: str, hold: Hold, *detail: str) -> Figure:
    text = kept(hold) if hold.cards else "No cards"
    return Figure.words(label, [str(card) for card in hold.cards], text, *detail)


def _lines(caption: str, outcomes: Outcomes) -> Table:
    return Table(
        caption,
        {"line": "Line", "pays": "Pays", "chance": "Chance", "share": "Pay × chance"},
        [
            (
                line.words.capitalize(),
                pay,
                outcomes.chance(line),
                return_figure("", outcomes.share(line)),
            )
            for line, pay in outcomes.pays.items()
        ],
        total=("All", "", Chance(1, 1), return_figure("", outcomes.value)),
    )


def _holds(ranked: Sequence[Hold]) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for _, group in groupby(ranked, key=lambda hold: hold.value):
        equal, place = list(group), len(rows) + 1
        tie = "\N{NO-BREAK SPACE}(tie)" if len(equal) > 1 else ""
        rank = Figure.number("", place, text=f"{place}{tie}")
        rows += [
            (rank, hold_figure("", hold), hold.paid, hold.total, value_figure("", hold))
            for hold in equal
        ]
    return Table(
        "All 32 holds, the best first",
        {"rank": "Rank", "hold": "Keep", "paid": "Coins paid", "draws": "Draws", "value": "Value"},
        rows,
    )


def _draws(play: Play) -> Table:
    """The first two holds side by side."""
    first, second = play.holds[:2]
    return Table(
        "How the draws end, for the first two holds",
        {
            "line": "Line",
            "pays": "Pays",
            "first": f"Keep {kept(first)}",
            "second": f"Keep {kept(second)}",
        },
        [
            (line.words.capitalize(), pay, first.ways[line], second.ways[line])
            for line, pay in first.pays.items()
            if first.ways[line] or second.ways[line]
        ],
        total=("All draws", "", count(first.total), count(second.total)),
    )
