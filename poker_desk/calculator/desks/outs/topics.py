"""One card and two, at the poker table."""

from poker_desk.calculator.desk import as_query
from poker_desk.calculator.desks.outs.form import OutsDesk
from poker_desk.calculator.topics import Draft, Level, Topics
from poker_desk.maths.shuffles import Shuffler

TOPICS = Topics(OutsDesk)
PRIZES = ("win you the game", "complete your hand", "put you in front")
DIGITS = {Level.EASY: 2, Level.HARDER: 3}  # In a large deck, replacing changes only the third.


def _scene(shuffler: Shuffler, level: Level) -> tuple[str, str]:
    """The desk's query and its story. A harder story leaves the unseen cards to be counted."""
    prize = shuffler.choice(PRIZES)
    if level is Level.EASY:
        unseen = shuffler.between(8, 20)
        targets = shuffler.between(2, unseen // 2)
        story = (
            f"Late in a game, {unseen} of the 52 cards are still unseen. Any of {targets} of them"
            f" would {prize}: those are your targets."
        )
    else:
        shown, targets = shuffler.between(0, 6), shuffler.between(3, 15)
        unseen = 47 - shown
        story = "In hold’em you can see your own 2 cards and the 3 of the flop."
        if shown:
            story += f" Other players have shown {shown} more."
        story += f" Of the cards that you have not seen, {targets} are targets that would {prize}."
    return as_query({"unseen": unseen, "targets": targets}), story


@TOPICS.add("next-card", "The next card", "Targets out of the unseen cards.", "one-card")
def next_card(shuffler: Shuffler, level: Level) -> Draft:
    query, story = _scene(shuffler, level)
    story += " What is the chance that the next card is a target?"
    return Draft(query, "one_card", story, ("whole-deck", "odds-as-chance"), DIGITS[level])


@TOPICS.add(
    "second-card",
    "The second card",
    "How a hit or a miss changes the chance for the card after it.",
    "two-cards",
)
def second_card(shuffler: Shuffler, level: Level) -> Draft:
    query, story = _scene(shuffler, level)
    figure, first = shuffler.choice((("after_miss", "a miss"), ("after_hit", "a target")))
    story += (
        f" The next card is turned up, and it is {first}. What is the chance that the card after"
        " that is a target?"
    )
    return Draft(query, figure, story, ("replaced",), DIGITS[level])


@TOPICS.add(
    "two-cards",
    "Within two cards",
    "The chance of at least one target, with two cards to come.",
    "two-misses",
)
def two_cards(shuffler: Shuffler, level: Level) -> Draft:
    query, story = _scene(shuffler, level)
    story += " Two more cards will come. What is the chance of at least one target?"
    mistakes = (
        "added",
        "one-card",
        "replaced",
        "exactly-one",
        "complement",
        "whole-deck",
        "shortcut",
    )
    return Draft(query, "at_least_one", story, mistakes, DIGITS[level])


@TOPICS.add(
    "one-or-both",
    "One target or both",
    "The chance of exactly one target in two cards, and of two.",
    "exactly-one",
)
def one_or_both(shuffler: Shuffler, level: Level) -> Draft:
    query, story = _scene(shuffler, level)
    story += " Two more cards will come. What is the chance that"
    if shuffler.below(2):
        return Draft(query, "exactly_two", f"{story} both are targets?", ("replaced",))
    story += " exactly one is a target?"
    return Draft(query, "exactly_one", story, ("one-order", "at-least"), DIGITS[level])
