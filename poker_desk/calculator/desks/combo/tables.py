"""The tables of the combo receipt."""

from collections.abc import Sequence

from poker_desk.calculator.desks.combo.wording import Wording, few
from poker_desk.calculator.receipts.formats import Exact, percent, plural, point_gap
from poker_desk.calculator.receipts.receipt import Cell, Figure, Table
from poker_desk.maths import Chance
from poker_desk.maths.combos.counting import HandKind
from poker_desk.maths.combos.enough import Enough
from poker_desk.maths.combos.mulligans import Mulligan
from poker_desk.maths.combos.needs import Pile


def piles(words: Wording) -> Table:
    def row(pile: Pile) -> list[Cell]:
        name = "The rest" if pile.is_rest else few(words.names(pile.cards), "and")
        if pile in words.letters:
            name = f"{words.letters[pile]}: {name}"
        jobs = [words.which(pile.needs)] if pile.needs else []
        jobs += ["keeping a hand"] if pile.keeps else []
        return [name, "; ".join(jobs) or "nothing", pile.size]

    rest, *others = words.combo.piles
    return Table(
        "The deck in piles",
        {"pile": "Pile", "counts_for": "Counts for", "cards": "Cards"},
        [row(pile) for pile in (*others, rest) if pile.size],
        total=("The deck", "", words.combo.size),
    )


def hands(words: Wording, kinds: Sequence[HandKind]) -> Table:
    chance = words.combo.chance
    counts = [(words.hand(kind.taken), kind.ways) for kind in kinds]
    if others := chance.ways - sum(kind.ways for kind in kinds):
        counts.append(("Every other kind that works", others))
    return Table(
        "The kinds of hand that work, commonest first",
        {
            "hand": "Kind of hand",
            "ways": "Deals" if words.counts_deals else "Hands",
            "chance": "Chance",
        },
        [(hand, ways, Chance(ways, chance.total)) for hand, ways in counts],
        total=("All that work", chance.ways, chance),
    )


def turns(words: Wording) -> Table:
    combo = words.combo

    def when(cards: int) -> str:
        draws = cards - combo.opening
        return "" if draws < 0 else f"After {plural(draws, 'draw')}" if draws else "Opening hand"

    return Table(
        "The chance, turn by turn",
        {"cards": "Cards drawn", "when": "When", "chance": "Chance"},
        [(cards, when(cards), chance) for cards, chance in combo.turns.items()],
        marked=list(combo.turns).index(combo.drawn),
    )


def assumptions(words: Wording) -> Table:
    combo = words.combo
    rows: list[list[Cell]] = [["Any hand, with no redraws", combo.any_hand or "not possible"]]
    if combo.starts:
        rows.append(["With your mulligan rule", combo.chance])
    elif combo.keep:
        rows.append([f"Kept hands only: those with {words.keeps}", combo.chance])
    return Table(
        "The same question under each assumption",
        {"assumption": "Assumption", "chance": "Chance"},
        rows,
        marked=len(rows) - 1,
    )


def mulligans(words: Wording) -> Table:
    combo = words.combo
    swaps = not combo.mulligan.redraws
    columns = {"taken": "Cards swapped" if swaps else "Mulligans", "share": "Games"}
    if combo.given:
        columns["condition"] = "Condition holds"
    elif combo.mulligan == Mulligan.LONDON:  # A fifth column would not fit on a phone.
        columns["cards"] = "Cards kept"

    def row(taken: Cell, share: Exact, cards: Cell, holds: Exact, wins: Exact | None) -> list[Cell]:
        third = [Figure.chance("", holds) if combo.given else cards] if len(columns) > 2 else []
        works = "not possible" if wins is None else Figure.chance("", wins)
        return [taken, Figure.chance("", share), *third, works]

    rows = []
    for each in combo.starts:
        start, cards = each.start, combo.opening - each.start.put_back
        rows.append(row(start.taken, start.share, cards, each.condition, each.chance))
    return Table(
        f"The chance by the number of {'cards swapped' if swaps else 'mulligans taken'}",
        columns | {"chance": "Chance"},
        rows,
        total=row("All", 1, combo.mean_hand, combo.condition, combo.chance),
    )


def copies(words: Wording, found: Enough) -> Table:
    both, sizes = found.pile.size + found.partner.size, list(found.chances)
    names = [words.any_of(pile.cards) for pile in (found.pile, found.partner)]
    return Table(
        f"More or fewer {names[0]}, in place of {names[1]}",
        {"copies": names[0], "others": names[1], "chance": "Chance"},
        [(size, both - size, chance) for size, chance in found.chances.items()],
        marked=sizes.index(found.pile.size),
    )


def prizes(words: Wording) -> Table:
    combo = words.combo
    return Table(
        f"Copies of {words.any_of(combo.needs[0].cards)} among {plural(combo.prizes, 'prize')}",
        {"prized": "Among the prizes", "chance": "Chance"},
        list(enumerate(combo.prized)),
    )


def changes(words: Wording) -> Table:
    combo = words.combo

    def cell(chance: Chance | None) -> Cell:
        if chance is None:
            return "not possible"
        gap = chance.fraction - combo.chance.fraction
        moved = f"{'+' if gap > 0 else '−'}{point_gap(gap)}" if gap else "same"
        return Figure.percent("", chance, text=f"{percent(chance)} ({moved})")

    by_card = {card: change for change in combo.changes or () for card in change.pile.cards}
    return Table(
        f"One copy fewer or more, from {percent(combo.chance)} now",
        {"card": "Card", "copies": "Now", "fewer": "One fewer", "more": "One more"},
        [
            (words.name(card), n, cell(change.fewer), cell(change.more))
            for card, n in combo.deck.items()
            if (change := by_card.get(card))
        ],
    )
