"""What the showdown desk can ask, and the usual mistakes in answering."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import prod

from poker_desk.calculator.desks.showdown import working
from poker_desk.calculator.desks.showdown.spot import ShowdownSpot
from poker_desk.calculator.explaining.misconceptions import every_order, explained
from poker_desk.calculator.questions.mistakes import Mistake, Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.expressions import add, subtract
from poker_desk.calculator.receipts.formats import count, listed, percent
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.pictures.cards import CardRow, CardRows
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths import Range, choose
from poker_desk.maths.cards import faces
from poker_desk.maths.showdown.ledger import Result
from poker_desk.maths.showdown.outcome import Count

# The most squares of a range, such as QQ or AKs, that a question goes through one by one.
MOST_SQUARES = 8

mistake = Mistakes(
    "hit-or-win",
    {
        "hit-as-win": "ledger",
        "misses-left-out": "misses",
        "dirty-counted": "clean-and-dirty",
        "ties-left-out": "ties",
        "ties-as-wins": "ties",
        "equity-as-win": "ties",
        "hands-unseen": "seen",
        "ordered": "seen",
        "squares-counted": "ranges",
        "blockers-left-out": "blockers",
    },
)


def prompts(spot: ShowdownSpot) -> dict[str, Prompt]:
    if spot.showdown.out_of_reach:
        return {}
    asked = {f"equity{spot.numbers[seat]}": _equity(spot, seat) for seat in spot.seats}
    asked |= _endings(spot)
    if spot.ledger:
        asked["hit"] = Prompt(
            f"What is the chance that you end with {spot.goal_words}, whoever wins?",
            "The other players’ cards cannot come. Look for every way to get there or do better.",
            steps=[*working.runouts(spot), working.hits(spot)],
            estimate=not _by_hand(spot),
            listed=0 < spot.chance_of(hit=True).fraction < 1,
        )
    if spot.next_cards:
        asked["leading_cards"] = _leading_cards(spot)
    if 1 in spot.ranges and spot.numbers == (1, 2):
        asked["live2"] = _live_combos(spot)
    if spot.to_come:
        asked["boards"] = _boards(spot)
    setting, picture = working.setting(spot, whole=True), None
    if spot.next_cards:  # The cards are drawn when there are runouts to think about.
        hands = enumerate(spot.showdown.hands)
        rows = [CardRow(spot.name(seat).capitalize(), hand) for seat, hand in hands]
        picture = CardRows([*rows, CardRow("Board", spot.showdown.board)])
    return {
        name: replace(prompt, setting=setting, picture=picture) for name, prompt in asked.items()
    }


def _by_hand(spot: ShowdownSpot) -> bool:
    """Whether the cases are few enough to compare on paper."""
    if spot.showdown.known:
        return spot.to_come <= 1
    return not spot.to_come and prod(map(len, spot.outcome.charts.values())) <= MOST_SQUARES


def _equity(spot: ShowdownSpot, seat: int) -> Prompt:
    player = spot.showdown.players[seat]
    holder = spot.name(seat) if isinstance(player, Range) else f"the player with {faces(player)}"
    return Prompt(
        f"Nobody folds. What share of the pot goes to {holder if seat else 'you'}, on average?",
        "Check what each card does for every player. Count the wins, add a part of each tie, and"
        " divide by all the cases.",
        [] if seat else [*_miscounted_wins(spot), *_tie_mistakes(spot)],
        [
            *working.counting(spot, seat),
            *([] if seat else working.through_the_ledger(spot)),
            working.equity(spot, seat),
        ],
        estimate=not _by_hand(spot),
        listed=not seat,
    )


def _miscounted_wins(spot: ShowdownSpot) -> Iterator[Mistake]:
    if spot.ledger:
        hit, wins = spot.chance_of(hit=True), spot.chance_of(hit=True, result=Result.WIN)
        if hit != wins:
            why = f"is how often you end with {spot.goal_words}. Not all of those win."
            yield mistake("hit-as-win", hit, f"{percent(hit)} {why}")
        if spot.ledger[False, Result.WIN].runouts:
            why = f"{percent(wins)} counts only the hits that win. You can also miss and win."
            yield mistake("misses-left-out", wins, why)
    if spot.to_come == 1 and spot.next_cards and not spot.mine.ties:
        cards = spot.showdown.unseen + 2 * (len(spot.numbers) - 1)
        why = f"That divides by {cards} cards. Those in other players’ hands cannot come."
        yield mistake("hands-unseen", Fraction(spot.mine.wins, cards), why)


def _tie_mistakes(spot: ShowdownSpot) -> Iterator[Mistake]:
    mine = spot.mine
    if mine.ties:
        why = f"{percent(mine.win)} is how often you win alone. A tie takes part of the pot too."
        yield mistake("ties-left-out", mine.win, why)
        either = mine.win + mine.tie
        why = f"{percent(either)} is how often you win or tie. A tie takes only part of the pot."
        yield mistake("ties-as-wins", either, why)


def _endings(spot: ShowdownSpot) -> dict[str, Prompt]:
    mine, mistakes = spot.mine, [*_miscounted_wins(spot)]
    if mine.ties:
        why = f"{percent(mine.equity)} is your share of the pot, which takes in part of each tie."
        mistakes.append(mistake("equity-as-win", mine.equity, why))
    counting, estimate = list(working.counting(spot)), not _by_hand(spot)

    def divide(name: str, cases: Count) -> Step:
        return working.chance_step(f"Divide your {name} by all the cases.", cases, mine.total)

    return {
        "win1": Prompt(
            "Nobody folds. What is the chance that you win alone?",
            "A card that helps you may help an opponent more, and a tie is not a win.",
            mistakes,
            [*counting, *working.through_the_ledger(spot), divide("wins", mine.wins)],
            estimate=estimate,
            listed=bool(mine.wins and mine.ties),  # With no ties it is the share again.
        ),
        "tie1": Prompt(
            "Nobody folds. What is the chance that you share the pot?",
            "Hands of one kind tie when all five ranks match. Count those cases, and all cases.",
            steps=[*counting, divide("ties", mine.ties)],
            estimate=estimate,
            listed=False,
        ),
        "lose1": Prompt(
            "Nobody folds. What is the chance that you lose?",
            "Count from the other side: what puts an opponent in front?",
            steps=[*counting, divide("losses", mine.losses)],
            estimate=estimate,
            listed=False,
        ),
    }


def _boards(spot: ShowdownSpot) -> Prompt:
    unseen, boards = spot.showdown.unseen, spot.outcome.boards
    too_many = unseen + 2 * (len(spot.numbers) - 1)
    wrong = choose(too_many, spot.to_come)
    why = f"{count(wrong)} draws from {too_many} cards. Those in other players’ hands cannot come."
    mistakes = [mistake("hands-unseen", wrong, why)]
    if spot.to_come == 2:
        mistakes += explained(mistake, boards, [every_order(boards, 2, "runout")], count)
    return Prompt(
        "Once every hand is dealt and shown, in how many ways can the board finish, order aside?",
        "First count the cards that can still come. None of the players’ cards can.",
        mistakes,
        working.runouts(spot),
    )


def _leading_cards(spot: ShowdownSpot) -> Prompt:
    leading, dirty, mistakes, steps = spot.leading, spot.dirty, [], []
    if dirty:
        why = f"That also counts what makes {spot.goal_words} and still leaves you behind."
        mistakes.append(mistake("dirty-counted", len(leading) + len(dirty), why))
        verb = "gives" if len(dirty) == 1 else "each give"
        steps.append(Step(f"{faces(dirty)} {verb} you {spot.goal_words}, but you stay behind."))
    return Prompt(
        f"After how many of the possible {spot.next_street} cards are you alone in front?",
        "List the cards that help you. Then ask what each one does for the other side.",
        mistakes,
        [*steps, working.in_front(spot)],
        listed=0 < len(leading) < spot.showdown.unseen,
    )


def _live_combos(spot: ShowdownSpot) -> Prompt:
    named, squares = len(spot.ranges[1]), len(spot.outcome.charts[1])
    why = f"{squares} counts kinds of hand, such as QQ or AKs. Each has several combos."
    mistakes = [mistake("squares-counted", squares, why)]
    if named != spot.live(1):
        why = f"{count(named)} is for a full deck. A combo cannot use a card that you can see."
        mistakes.append(mistake("blockers-left-out", named, why))
    return Prompt(
        "How many different combos of two cards can your opponent be holding?",
        "In a full deck a pair has 6 combos, a suited hand 4 and an offsuit hand 12.",
        mistakes,
        [_combos_left(spot)],
        listed=named != spot.live(1) and 0 not in spot.ranges,
    )


def _combos_left(spot: ShowdownSpot) -> Step:
    chart, named, live = spot.outcome.charts[1], len(spot.ranges[1]), spot.live(1)
    text = "Drop every combo that needs a card which you can see."
    if not 1 < len(chart) <= MOST_SQUARES:
        return Step(text, equation(subtract(named, named - live), live))
    left = listed(f"{square.live} of {name}" for name, square in chart.items())
    parts = add(*(square.live for square in chart.values()))
    return Step(f"{text} That leaves {left}.", equation(parts, live))
