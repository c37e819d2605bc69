"""Showdowns small enough to count by hand: one river to come, or the combos of a short range."""

from poker_desk.calculator.desk import as_query
from poker_desk.calculator.desks.showdown.form import ShowdownDesk
from poker_desk.calculator.topics import Draft, Level, Topics
from poker_desk.maths import Card, Category, Showdown, best_hand, read_range
from poker_desk.maths.cards import DECK, RANKS, SUITS, spelt
from poker_desk.maths.showdown.ledger import Result, next_cards
from poker_desk.maths.showdown.shorthand import write_range
from poker_desk.maths.shuffles import Shuffler

TOPICS = Topics(ShowdownDesk)


def _cards(shuffler: Shuffler) -> list[Card]:
    """The top of a shuffled deck, whose first four cards are often a flush or straight draw."""
    deck = shuffler.sample(DECK, 16)
    suit, low = shuffler.choice(SUITS), shuffler.between(2, 10)
    flush = [Card(rank, suit) for rank in shuffler.sample(RANKS, 4)]
    run = [Card(rank, shuffler.choice(SUITS)) for rank in shuffler.sample(range(low, low + 5), 4)]
    return list(dict.fromkeys([*shuffler.choice([flush, run, run, []]), *deck]))


@TOPICS.add(
    "winning-rivers",
    "Rivers that win",
    "You are behind, with the cards face up: which rivers really win?",
    "clean-and-dirty",
)
def winning_rivers(shuffler: Shuffler, level: Level) -> Draft:
    """Behind on the turn, with rivers that win. If harder, they make several kinds of hand."""
    while True:
        cards = _cards(shuffler)
        mine, board, rest = sorted(cards[:2], reverse=True), cards[2:6], cards[6:]
        pair = shuffler.choice([*board, rest[0]]).rank
        paired = [card for card in DECK if card.rank == pair and card not in cards[:9]]
        if not paired:
            continue
        theirs, exposed = [shuffler.choice(paired), rest[0]], rest[1 : 1 + shuffler.below(3)]
        hands = (mine[0], mine[1]), (theirs[0], theirs[1])
        rivers = next_cards(Showdown(hands, tuple(board), tuple(exposed)))
        wins = [river.category for river in rivers if river.standing is Result.WIN]
        if (
            wins
            and (len(rivers) + 2) % len(wins)  # Or "1 in 11" could be the answer and the mistake.
            and (len(set(wins)) > 1) == (level is Level.HARDER)
            and all(river.standing is not Result.TIE for river in rivers)
            and best_hand(mine + board).score < best_hand(theirs + board).score
        ):
            goal = min(wins).slug if min(wins) >= Category.STRAIGHT else ""
            places = {"player1": mine, "player2": theirs, "board": board, "exposed": exposed}
            query = as_query({name: spelt(held) for name, held in places.items()} | {"goal": goal})
            return Draft(query, "win1", "", ("hands-unseen",), digits=3)


@TOPICS.add(
    "range-combos",
    "Combos in a range",
    "Count the hands in a range that your cards leave.",
    "blockers",
)
def range_combos(shuffler: Shuffler, level: Level) -> Draft:
    """Pairs and other high hands, blocked by your cards and, if harder, by the flop."""
    high = shuffler.sample([card for card in DECK if card.rank >= 10], 5)
    low = shuffler.sample([card for card in DECK if card.rank < 9], 3)
    pairs = [2 * letter for letter in shuffler.sample("AKQJT", shuffler.between(1, 3))]
    most = 2 if level is Level.EASY else 3
    others = shuffler.sample(["AK", "AQ", "AJ", "KQ", "KJ", "QJ"], shuffler.between(1, most))
    hands = [ranks + shuffler.choice(("", "s", "o")) for ranks in others]
    board = low if level is Level.EASY else [*high[2:4], low[0]]
    theirs = write_range(read_range(" ".join(pairs + hands)))
    query = as_query({"player1": spelt(high[:2]), "player2": theirs, "board": spelt(board)})
    return Draft(query, "live2", "", ("blockers-left-out",))
