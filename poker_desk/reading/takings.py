"""Makes the quantity for a game's prize, or for the profit of a player or an organiser."""

import re

from poker_desk.maths.bags.clauses import Measure
from poker_desk.maths.bags.quantities import Profit, Quantity
from poker_desk.reading import quantities, titles
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import WordingError, refuse_if
from poker_desk.reading.english import table
from poker_desk.reading.game import NO_PRIZE, Game
from poker_desk.reading.rules import wording
from poker_desk.reading.values import Money, Named, Payment, Sought
from poker_desk.reading.words import has_any, typed

_PLAYERS = table(
    """you i we he she they it player contestant person customer someone game ticket spinner prize
    machine bet winner each"""
)
_ORGANISERS = table("company stall organiser organizer house owner charity school operator insurer")
_ORGANISERS |= table("club carnival casino stallholder")
_HOSTING = re.compile(r"\b(run|organi[sz]e|own)s?\b|\b(you|[A-Z]\w*) (sell|charge)|stall")
_STAKING = re.compile(r"\b(i|you) (?:win|lose|get|pay(?! you| me))")

wording("the_game", "[the] (value | [value of] [the/this/a/one] game/ticket/bet/play)")


def takings_of(game: Game, sought: Sought) -> tuple[Quantity, str]:
    """Make the prize, or the profit of whoever is asked about."""
    experiment, payments = game.setup.experiment, game.all(Payment)
    prizes = [each for each in payments if not each.is_price]
    prizes = prizes if any(each.words or each.amount.value for each in prizes) else []
    prices = [each.amount for each in payments if each.is_price and each.amount.value]
    _check_one_game(game, sought, payments, prices)
    paid: Quantity = Measure.TOTAL
    is_in_points = re.search(r"\bworth \d+ point", typed(game.words))
    if prizes:
        unit = quantities.unit_of([*(each.amount for each in prizes), *prices], sought.unit)
        paid = quantities.prizes_in(prizes, unit, experiment, game.event)
        if all(each.words for each in prizes):
            game.assumed.append(NO_PRIZE)
    elif experiment.length > 1 or not ((unit := own_unit(game, sought)) or is_in_points):
        raise WordingError("Say what each result wins.")
    quantities.unit_of([Money(0, unit), *prices])
    is_of_a_raffle = has_any(game.words, "=tickets") and not (sought.is_each or sought.times)
    refuse_if(is_of_a_raffle and has_any(sought.words, "total", "payout", "money"))
    takings = sought.takings or "either"
    titles.check_takings(game.title, game.words, bool(prices) or takings == "price")
    if takings in ("price", "prize"):
        return paid, unit
    is_organisers = _is_organiser(game, sought, payments)
    may_be_own = not prizes and (not prices or has_any(game.words, "lose"))
    refuse_if(is_organisers and (is_of_a_raffle or may_be_own))
    if takings == "either" and prices and not is_organisers:
        labels = "Yes, after paying to play", "No, just the prize"
        question = "Is the price of the game taken off?"
        takings = game.doubts.choose(question, "profit", "prize", labels=labels)
    is_reversed = is_organisers != (takings == "loss")
    if takings == "prize" or not (prices or is_reversed):
        return paid, unit
    if takings == "loss":
        game.assumed.append("One side’s loss is the other side’s profit.")
    return Profit(paid, prices[0].in_unit(unit).value if prices else 0, is_reversed), unit


def own_unit(game: Game, sought: Sought) -> str:
    """Give the unit of values that were listed with their chances."""
    units = {each.unit for each in game.all(Named)} - {""} or titles.units_of(game.title)
    if len(units | {sought.unit} - {None}) > 1:
        raise WordingError("Give all the amounts in one unit.")
    return next(iter(units), "")


def _check_one_game(
    game: Game, sought: Sought, payments: list[Payment], prices: list[Money]
) -> None:
    """Refuse all but a question about one player's game, at one price."""
    names = {each.player - _PLAYERS for each in payments} - {frozenset()}
    are_two = len(set(_STAKING.findall(typed(game.words).lower()))) > 1
    if prices[1:] or are_two or any(one.isdisjoint(other) for one in names for other in names):
        raise WordingError("The desk works a game out for one player and one price.")
    if names and has_any(sought.words, "you", "your") and not has_any(game.words, "=you"):
        raise WordingError("The prizes are told of somebody else. Say what you win.")
    refuse_if(_ORGANISERS & frozenset().union(*names) and "player" in sought.whose)
    if game.setup.experiment.length > 1 and any(each.is_for_each_draw for each in payments):
        raise WordingError("Give the price of the whole game, and not of each draw.")
    if not sought.takings and not Chart(sought.words).whole("the_game"):
        raise WordingError("Ask for the expected prize, or the expected profit.")


def _is_organiser(game: Game, sought: Sought, payments: list[Payment]) -> bool:
    """Whether the profit is that of whoever runs the game. In doubt, it asks."""
    whose = sought.whose - {"'s"}
    if whose <= _PLAYERS | {"1"} and has_any(sought.words, "=winnings", "=won"):
        return False
    hosts = frozenset().union(*(each.host for each in payments)) - _PLAYERS
    players = frozenset().union(*(each.player for each in payments))
    if whose & (hosts | _ORGANISERS) and not whose & (players - hosts):
        return True
    has_host = hosts or has_any(game.words, "sell", *_ORGANISERS - players)
    is_named = whose and whose <= players | {"player", "you", "person", "customer"}
    is_own = has_any(sought.words, "your", "my") or has_any(game.words, "buy")
    is_own &= has_any(sought.words, "your", "my", "his", "her", "buy")
    is_own &= not _HOSTING.search(typed(game.words))
    if is_named or (whose <= _PLAYERS and (is_own or not has_host)):
        return False
    labels = "The player", "Whoever runs the game"
    return game.doubts.choose("Whose profit is wanted?", False, True, labels=labels)
