"""What the outs desk can ask."""

from dataclasses import replace

from poker_desk.calculator.desks.outs.receipt import second_draw
from poker_desk.calculator.explaining.draws.holdem import ask_about, ask_for_a_target, mistake
from poker_desk.calculator.explaining.misconceptions import explained, put_back
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formulas import comes_to
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths import Chance, Draw

CHANCE = "Two are drawn, and neither goes back. What is the chance"


def prompts(one: Draw) -> dict[str, Prompt]:
    asked = {"one_card": ask_for_a_target(one)}
    if two := second_draw(one):
        asked |= _two_card_prompts(two)
        if two.misses:
            asked["after_miss"] = _second_card(two, hit=False)
        if two.targets:
            asked["after_hit"] = _second_card(two, hit=True)
    return asked


def _two_card_prompts(two: Draw) -> dict[str, Prompt]:
    ask = ask_about(two)
    return {
        "at_least_one": replace(
            ask_for_a_target(two), question=f"{CHANCE} of at least one target?"
        ),
        "none": replace(ask.none(), question=f"{CHANCE} that both miss?"),
        "exactly_one": replace(ask.exactly(), question=f"{CHANCE} of exactly one target?"),
        "exactly_two": replace(
            ask_about(two, want=2).exactly(),
            question=f"{CHANCE} that both are targets?",
            hint="After one hit there is one target fewer, among one card fewer.",
        ),
        "pairs": replace(
            ask.hands(),
            question="How many different pairs of cards can be drawn? The order of the two does not"
            " matter.",
        ),
    }


def _second_card(two: Draw, *, hit: bool) -> Prompt:
    first, chance = Chance(two.targets, two.unseen), two.after(hit=hit).exactly(1)
    change = "and so do the targets" if hit else "and the targets stay as they were"
    return Prompt(
        f"The first card is a {'target' if hit else 'miss'}, and it stays out. What is the chance"
        " that the second card is a target?",
        "How many cards are left now, and how many of them are targets?",
        explained(mistake, chance, [put_back(first, "card", first)]),
        [Step(f"The unseen cards fall by one, {change}.", comes_to(chance))],
    )
