"""The sentences of the video poker receipt. Each must read well for any pays and any deal."""

from collections.abc import Iterator
from itertools import combinations

from poker_desk.calculator.desks.video_poker.play import (
    SHORT_RUN,
    Play,
    coins,
    fine_percent,
    kept,
    paying_lines,
)
from poker_desk.calculator.receipts.expressions import (
    Expression,
    add,
    choice,
    in_brackets,
    multiply,
    over,
    subtract,
)
from poker_desk.calculator.receipts.formats import count, listed, number, one_in, percent, plural
from poker_desk.calculator.receipts.formulas import Formula, equation, worked_out
from poker_desk.calculator.receipts.receipt import Note, Step
from poker_desk.maths.video_poker.games import PayLine
from poker_desk.maths.video_poker.pay_tables import Hold, Outcomes

MOST_NAMED = 3


def game(play: Play) -> str:
    changes = [f"{line.words} paying {count(pay)}" for line, pay in play.changed.items()]
    pays = listed(changes) if changes else "its usual pays"
    if len(changes) > MOST_NAMED:
        pays = f"pays of {listed(count(play.table.pays[line]) for line in play.table.game.pays)}"
    return f"The game is {play.table.game.name}, with {pays}{' for each coin' if changes else ''}."


def _mean(outcomes: Outcomes) -> Expression:
    return over(outcomes.paid, outcomes.total)


def _pays_added(outcomes: Outcomes) -> Formula:
    # The brackets keep each product on one line.
    paid = (multiply(outcomes.pays[on], outcomes.ways[on]) for on in paying_lines(outcomes))
    return equation(add(*map(in_brackets, paid)), outcomes.paid)


def hold_value(hold: Hold) -> list[Step]:
    drawn, value = 5 - len(hold.cards), coins(hold.value)
    if not drawn:
        line = next(line for line, ways in hold.ways.items() if ways)
        made = "no paying line" if line is PayLine.NOTHING else f"the {line.words} line"
        return [
            Step(f"Keep all five, and nothing is drawn. They are on {made}, which pays {value}.")
        ]
    draws = Step(
        f"Keep {kept(hold)} and draw {plural(drawn, 'card')} from the 47 that were not dealt."
        " Every draw is equally likely.",
        equation(choice(47, drawn), hold.total),
    )
    if not hold.paid:
        return [draws, Step("No draw pays, so the hold is worth 0.")]
    return [
        draws,
        Step("Multiply each line’s pay by the draws that end on it, and add.", _pays_added(hold)),
        Step(
            "Share those coins among all the draws. That mean is the value of the hold.",
            worked_out(_mean(hold), coins),
        ),
    ]


def other_holds(play: Play) -> Step:
    if not (runner_up := play.next_hold):
        return Step("The other 31 holds are valued in the same way, and all are worth the same.")
    ties = len(play.best_holds) - 1
    tied = f" This one ties with {plural(ties, 'other')}." if ties else ""
    text, value = f"The other 31 holds are valued in the same way.{tied}", coins(runner_up.value)
    if runner_up.total == 1:
        return Step(f"{text} The next best is to keep all five cards, which pays {value}.")
    return Step(
        f"{text} The next best is to keep {kept(runner_up)}.",
        worked_out(_mean(runner_up), coins),
    )


def best_return(play: Play) -> list[Step]:
    best, deals = play.best, play.dealt.total
    every_deal = Step(
        "For the return, value all 32 holds of every deal and take the best. Holds have different"
        f" numbers of draws, so give each deal {count(best.total // deals)} equal parts for its"
        " draws to share.",
        equation(multiply(choice(52, 5), best.total // deals), best.total),
    )
    if not best.paid:
        return [every_deal, Step("No line pays anything, so the return is 0%.")]
    line = max(best.ways, key=best.share)
    return [
        every_deal,
        Step(
            "Count the parts that end on each line. Its share of the return is its pay times its"
            f" chance. The largest here is for {line.words}.",
            worked_out(multiply(best.pays[line], best.chance(line)), fine_percent),
        ),
        Step(
            "The shares of all the lines add up to the return.",
            worked_out(_mean(best), fine_percent),
        ),
    ]


def house_edge(play: Play) -> Step:
    edge = 1 - play.best.value
    below = " Below zero, the edge is the player’s." if edge < 0 else ""
    return Step(
        f"The house edge is the part of each coin that does not come back.{below}",
        worked_out(subtract(1, _mean(play.best)), fine_percent),
    )


def no_draw(play: Play) -> list[Step]:
    dealt = play.dealt
    if not dealt.paid:
        return [Step("With no draw, the return is 0% too.")]
    return [
        Step(
            "With no draw, multiply each line’s pay by the hands that are dealt on it, and add.",
            _pays_added(dealt),
        ),
        Step(
            "Share those coins among all the deals.",
            worked_out(_mean(dealt), fine_percent),
        ),
    ]


def warnings(play: Play) -> Iterator[Note]:
    game, pays = play.table.game, play.table.pays
    if play.pays_left_behind:
        yield Note(
            "A new game has its own pays.",
            f"Your changes were for {play.pays_left_behind.name}, so they are not used here.",
            warning=True,
        )
    if any(pay == 5 * game.pays[line] for line, pay in play.changed.items()):
        yield Note(
            "A pay is five times the usual one.",
            "If you took it from the column for five coins, enter 5 under “Coins bet”.",
            warning=True,
        )
    for high, low in combinations(game.pays, 2):
        if pays[high] < pays[low] and game.pays[high] >= game.pays[low]:
            yield Note(
                f"{high.words.capitalize()} now pays less than {low.words}.",
                "A hand is still paid on the highest line that it fits.",
                warning=True,
            )
            break


def remarks(play: Play) -> Iterator[Note]:
    best = play.best
    if not play.deal:
        yield Note(
            "No hold to choose yet.",
            "Enter five cards to rank all 32 ways to play them.",
            aside=True,
        )
    if best.value < 1:
        loss = number(1000 * (1 - best.value))
        yield Note(
            "Below 100% loses over time.",
            f"With the best hold on every deal, each 1,000 coins played lose {loss} on average."
            " Any worse hold loses more.",
        )
    else:
        yield Note(
            "This return needs perfect play.",
            "It assumes the best hold on every deal, and any worse hold lowers it.",
        )
    if share := best.share(PayLine.ROYAL_FLUSH):
        yield Note(
            "Short runs vary widely.",
            f"Royal flushes bring back {fine_percent(share)} of the coins played, and come in"
            f" {one_in(best.chance(PayLine.ROYAL_FLUSH))} games. The chance of being behind after"
            f" {SHORT_RUN} games is {percent(play.behind)}.",
        )
    if len(play.best_holds) > 1:
        yield Note(
            "When holds tie.",
            "The desk keeps the most cards, and then the highest. Another choice could move the"
            " lines’ chances, but would leave the return the same.",
            aside=True,
        )
