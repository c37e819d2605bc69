"""What the video poker desk can ask, and the usual mistakes in answering."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from poker_desk.calculator.desks.video_poker import working
from poker_desk.calculator.desks.video_poker.play import (
    Play,
    coins,
    fine_percent,
    kept,
    paying_lines,
)
from poker_desk.calculator.questions.mistakes import Mistake, Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formats import count, listed, percent, plural
from poker_desk.maths import choose
from poker_desk.maths.video_poker.pay_tables import Hold, Outcomes

mistake = Mistakes(
    "video-poker",
    {
        "chance-for-value": "pay-times-chance",
        "blanks-left-out": "one-hold",
        "top-line-only": "one-hold",
        "discards-back": "one-hold",
        "stake-taken-off": "the-game",
        "no-draw": "best-play",
        "return-for-edge": "house-edge",
    },
)


def prompts(play: Play) -> dict[str, Prompt]:
    best, dealt = play.best, play.dealt
    no_draw = f"{fine_percent(dealt.value)} comes back if you keep every deal as it is."
    for_edge = "That is what comes back to the player. The edge is the rest."
    of_the_table = {
        "no_draw_return": Prompt(
            f"You always keep the five cards dealt. Of the {count(dealt.total)} deals,"
            f" {_endings(dealt)}. What share of the coins played comes back?",
            "Multiply each pay by its deals, and add. Then divide by all the deals.",
            [_chance_for_value(dealt)],
            working.no_draw(play),
            listed=bool(dealt.paid),
        ),
        "house_edge": Prompt(
            f"The best holds return {fine_percent(best.value)}. What is the house edge?",
            "What does not come back, out of 100%, stays with the house.",
            [mistake("return-for-edge", best.value, for_edge)],
            [working.house_edge(play)],
            listed=best.value not in (0, 1),
        ),
        "return": Prompt(
            f"{_pay_table(play)} You may replace any of your five cards, once. With the best hold"
            " on every deal, what share of the coins played comes back?",
            f"With no draw, {fine_percent(dealt.value)} comes back. The draw adds to that.",
            [_chance_for_value(best), mistake("no-draw", dealt.value, no_draw)],
            working.best_return(play),
            estimate=True,
            listed=best.value != dealt.value,
        ),
    }
    asked = {name: replace(each, setting=working.game(play)) for name, each in of_the_table.items()}
    return asked | {"hold_value": _hold_value(play)} if play.deal else asked


def _pay_table(play: Play) -> str:
    pays = (f"{count(play.table.pays[line])} for {line.words}" for line in play.table.game.pays)
    wild = " Every 2 is wild." if play.table.game.deuces_wild else ""
    return f"One coin pays {'; '.join(pays)}.{wild}"


def _endings(outcomes: Outcomes) -> str:
    """Say how the draws end, as in "9 pay 6 (flush) and 1 pays 4 (straight)"."""
    endings = [
        f"{plural(outcomes.ways[line], 'pays', 'pay')} {count(outcomes.pays[line])} ({line.words})"
        for line in paying_lines(outcomes)
    ]
    if not endings:
        return "none pays"
    return listed([*endings, "the rest pay nothing"] if outcomes.paying.fraction < 1 else endings)


def _chance_for_value(outcomes: Outcomes) -> Mistake:
    why = (
        f"{percent(outcomes.paying)} is how often anything is paid. Each line’s chance must be"
        " multiplied by its pay."
    )
    return mistake("chance-for-value", outcomes.paying.fraction, why)


def _hold_value(play: Play) -> Prompt:
    hold = play.holds[0]
    drawn, steps = 5 - len(hold.cards), working.hold_value(hold)
    why = "That is the gain once your coin is taken off. A hold’s value is the whole pay."
    net = mistake("stake-taken-off", hold.value - 1, why)
    if not drawn:
        question = f"{_pay_table(play)} You keep all five cards. What is that hold worth?"
        hint = "Find the highest line that the cards fit."
        return Prompt(question, hint, [net], steps, listed=False)
    return Prompt(
        f"You keep {kept(hold)} and draw {plural(drawn, 'card')} from the rest of the deck. Of the"
        f" possible draws, {_endings(hold)}. What is the hold worth on average, for one coin?",
        "Multiply each pay by its draws, and add. Then divide by all the draws, which come from"
        " the cards that were not dealt.",
        [*_dividing_mistakes(hold, drawn), net] if hold.paid else [net],
        steps,
        listed=bool(hold.variance),  # When every draw pays the same, the text gives the answer.
    )


def _dividing_mistakes(hold: Hold, drawn: int) -> Iterator[Mistake]:
    paying, with_discards = hold.paying.ways, choose(47 + drawn, drawn)
    why = (
        f"That divides by {count(with_discards)}, as if you drew from {47 + drawn} cards. A card"
        " that you throw away cannot come back."
    )
    yield mistake("discards-back", Fraction(hold.paid, with_discards), why)
    draws = plural(paying, "draw")
    why = f"That divides by the {draws} with a pay. Those that pay nothing count too."
    yield mistake("blanks-left-out", Fraction(hold.paid, paying), why)
    top = paying_lines(hold)[0]
    why = f"{coins(hold.share(top))} comes from the {top.words} line alone. Add the other lines."
    yield mistake("top-line-only", hold.share(top), why)
    yield _chance_for_value(hold)
