"""The question and the steps of the showdown receipt."""

from collections.abc import Iterator
from fractions import Fraction

from poker_desk.calculator.desks.showdown.spot import ShowdownSpot, counted, in_full
from poker_desk.calculator.explaining.draws.holdem import two_card_runouts, unseen_cards
from poker_desk.calculator.receipts.expressions import (
    Expression,
    add,
    choice,
    divide,
    multiply,
    over,
    shown,
    subtract,
)
from poker_desk.calculator.receipts.formats import count, listed, percent, plural
from poker_desk.calculator.receipts.formulas import Ending, comes_to, equation, worked_out
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.cards import faces
from poker_desk.maths.showdown.ledger import Result
from poker_desk.maths.showdown.outcome import Count
from poker_desk.maths.showdown.ranges import Player, Range
from poker_desk.maths.showdown.shorthand import write_range


def setting(spot: ShowdownSpot, *, whole: bool = False) -> str:
    """Say who holds what. A question needs it `whole`, and a receipt sums up what is long."""
    showdown = spot.showdown
    mine, *others = (_holding(player, whole) for player in showdown.players)
    board = f", on {faces(showdown.board)}" if showdown.board else ", before the flop"
    text = f"You hold {mine} against {listed(others)}{board}."
    if exposed := showdown.exposed:
        cards = faces(exposed) if whole or len(exposed) <= 8 else f"{len(exposed)} other cards"
        text += f" {cards} {'is' if len(exposed) == 1 else 'are'} exposed."
    return f"{text} A number after a colon is a weight." if whole and spot.weighted else text


def _holding(player: Player, whole: bool) -> str:
    if not isinstance(player, Range):
        return faces(player)
    text = write_range(player)
    if text == "any":
        return "any two cards"
    if whole or len(text) <= 60:
        return f"the range “{text}”"
    return f"a range of {plural(len(player), 'combo')}"


def counting(spot: ShowdownSpot, seat: int = 0) -> Iterator[Step]:
    """The steps as far as one player's wins, ties and losses."""
    if spot.ranges:
        yield from (combos(spot, holder) for holder in spot.ranges)
        yield matchups(spot)
    if spot.to_come:
        yield from runouts(spot)
    if spot.ranges:
        yield _all_showdowns(spot)
    if spot.dirty and not seat:
        yield dirty_outs(spot)
    if spot.to_come == 1 and spot.leading and not seat:
        yield in_front(spot)
    yield results(spot, seat)


def through_the_ledger(spot: ShowdownSpot) -> list[Step]:
    """Add up the wins from hits and misses, where they are too many to name."""
    if not spot.drawing or spot.to_come == 1:
        return []
    text = "Your wins are the hits that win, and the misses that win anyway."
    wins = add(*(spot.ledger[hit, Result.WIN].runouts for hit in (True, False)))
    return [hits(spot), Step(text, worked_out(wins))] if spot.mine.wins else [hits(spot)]


def combos(spot: ShowdownSpot, seat: int) -> Step:
    typed, left = len(spot.ranges[seat]), spot.outcome.hands[seat]
    text = f"{spot.whose(seat).capitalize()} range names {plural(typed, 'combo')}."
    if seat == min(spot.ranges):
        text = f"A combo is two particular cards. {text}"
    if typed == left:
        return Step(text)
    shown = (("on the board", spot.showdown.board), ("exposed", spot.showdown.exposed))
    where = " or ".join(place for place, cards in shown if cards)
    return Step(
        f"{text} Take away those with a card that is {where}.",
        equation(subtract(typed, typed - left), left),
    )


def matchups(spot: ShowdownSpot) -> Step:
    showdown, total = spot.showdown, spot.outcome.matchups
    sets = multiply(*(spot.outcome.hands[seat] for seat in spot.ranges))
    clashes = int(sets.value) - total
    combos = "one combo from each range" if len(spot.ranges) > 1 else "one combo"
    known = f", beside {listed(map(faces, showdown.hands))}" if showdown.hands else ""
    text = f"A matchup is {combos}{known}."
    if not clashes:
        return Step(f"{text} None uses a card twice, so that makes {plural(total, 'matchup')}.")
    return Step(
        f"{text} Drop those that use a card twice.", equation(subtract(sets, clashes), total)
    )


def runouts(spot: ShowdownSpot) -> list[Step]:
    showdown, boards = spot.showdown, count(spot.outcome.boards)
    held, unseen = 2 * len(showdown.players), showdown.unseen
    board, exposed = len(showdown.board), len(showdown.exposed)
    left = unseen_cards({"in the players’ hands": held, "on the board": board, "exposed": exposed})
    if spot.to_come == 1:
        rivers = "that card is the only runout" if unseen == 1 else f"there are {boards} runouts"
        return [left, Step(f"Only the river is to come, so {rivers}.")]
    if spot.to_come == 2:
        return [left, two_card_runouts(unseen)]
    text = "A runout is any five of them, in any order."
    return [left, Step(text, equation(choice(unseen, 5), spot.outcome.boards))]


def _all_showdowns(spot: ShowdownSpot) -> Step:
    boards, total = spot.outcome.boards, spot.mine.total
    each = "one showdown, on this board" if not spot.to_come else plural(boards, "runout")
    text = f"Each matchup has {each}."
    matchups = _weighted(total / Fraction(boards))
    if spot.weighted:
        text += f" A matchup counts as the product of its weights, and those total {matchups}."
    return Step(text, equation(multiply(matchups, boards), _weighted(total)))


def dirty_outs(spot: ShowdownSpot) -> Step:
    targets, dirty = len(spot.targets), len(spot.dirty)
    which = listed(card.face for card in spot.dirty) if dirty <= 6 else f"{dirty} of them"
    return Step(
        f"You make {spot.goal_words} with {plural(targets, f'{spot.next_street} card')}. After"
        f" {which} you are still behind, so take off {plural(dirty, 'dirty out')}.",
        worked_out(subtract(targets, dirty)),
    )


def in_front(spot: ShowdownSpot) -> Step:
    leading = sorted(spot.leading, reverse=True)
    cards = f": {faces(leading)}" if 0 < len(leading) <= 21 else ""
    return Step(f"You are alone in front after {plural(len(leading), 'card')}{cards}.")


def results(spot: ShowdownSpot, seat: int) -> Step:
    mine = spot.outcome.tallies[seat]
    has = f"{spot.name(seat).capitalize()} has" if seat else "You have"
    if not (spot.to_come or spot.ranges):
        held = (
            f"{spot.name(n)} {'has' if n else 'have'} {hand.words}"
            for n, hand in enumerate(spot.hands_now)
        )
        return Step(f"Each player takes the best five of seven cards: {'; '.join(held)}.")
    return Step(
        f"Compare the best five cards in every case. {has} {counted(mine.wins, 'win')},"
        f" {counted(mine.ties, 'tie')} and {counted(mine.losses, 'loss', 'losses')}.",
        equation(add(*map(_weighted, (mine.wins, mine.ties, mine.losses))), _weighted(mine.total)),
    )


def hits(spot: ShowdownSpot) -> Step:
    hit = spot.chance_of(hit=True)
    parts = add(*(spot.ledger[True, result].runouts for result in Result))
    return Step(
        f"A hit is a runout that leaves you with {spot.goal_words}. Add the hits that win, tie and"
        " lose.",
        comes_to(hit, over(parts, hit.total)),
    )


def equity(spot: ShowdownSpot, seat: int = 0) -> Step:
    mine, whose = spot.outcome.tallies[seat], spot.whose(seat)
    if spot.hands_now and not spot.to_come:
        return _settled(spot, seat)
    if not mine.splits:
        text = f"With no ties, {whose} share of the pot, or equity, is just the chance of a win."
        return chance_step(text, mine.wins, mine.total)
    text = f"For {whose} share, or equity, count a whole pot for a win and divide it for a tie."
    wins, total = _weighted(mine.wins), _weighted(mine.total)
    splits = [over(_weighted(ties), ways) for ways, ties in mine.splits.items()]
    pots = divide(add(wins, *splits), total)
    if len(splits) > 1:  # A long bracket cannot be broken to fit a phone.
        parts = (over(_weighted(ties), multiply(n, total)) for n, ties in mine.splits.items())
        pots = add(over(wins, total), *parts)
    return Step(text, comes_to(mine.equity, pots, ending=Ending.PERCENT))


def _settled(spot: ShowdownSpot, seat: int) -> Step:
    sharers, whose = len(spot.leaders), spot.whose(seat)
    if seat not in spot.leaders:
        return Step(f"The best hand takes the pot. That is not {whose} hand, so the share is 0%.")
    if sharers == 1:
        return Step(f"The best hand takes the pot. That is {whose} hand, so the share is 100%.")
    return chance_step(f"{sharers} hands tie for best, so they divide the pot.", 1, sharers)


def chance_step(text: str, part: Count, total: Count) -> Step:
    return Step(text, worked_out(over(_weighted(part), _weighted(total)), percent))


def _weighted(cases: Count) -> Expression:
    return shown(cases, in_full)
