"""The figures and tables of the hand receipt."""

from functools import cache

from poker_desk.calculator.desks.hand import working
from poker_desk.calculator.desks.hand.form import HeldCards
from poker_desk.calculator.receipts.formats import number, odds, one_in, ratio
from poker_desk.calculator.receipts.receipt import Cell, Figure, Receipt, Table
from poker_desk.maths import Category, Chance, category_counts, choose
from poker_desk.maths.cards import faces
from poker_desk.maths.choices import choices
from poker_desk.maths.frequencies import frequency

# What keeps each category apart from the better ones that would also fit its name.
_APART = {
    Category.STRAIGHT_FLUSH: "not royal",
    Category.FLUSH: "not straight",
    Category.STRAIGHT: "not flush",
    Category.THREE_OF_A_KIND: "no pair",
    Category.ONE_PAIR: "no more",
    Category.HIGH_CARD: "none of these",
}


def receipt(held: HeldCards) -> Receipt:
    hand, size = held.hand, len(held.cards)
    kind, cards = hand.category, working.SIZES[size]
    chance, or_better = frequency(kind, size), frequency(kind, size, or_better=True)
    strength = f"Strength {kind.value} of {len(Category)}"
    readings = (ratio(chance), one_in(chance), odds(chance))
    figures = {
        "category": Figure.words("Category", kind.slug, kind.words.capitalize(), strength),
        "strength": Figure.count("Strength", kind.value),
        "best_five": Figure.words("Best five", list(map(str, hand.cards)), faces(hand.cards)),
        "count": Figure.count("Hands in this category", chance.ways),
        "total": Figure.count(f"Hands of {cards} cards", chance.total),
        "probability": Figure.chance(f"{cards.capitalize()}-card chance", chance, *readings),
        "odds_against": Figure.odds("Odds against", 1 / chance.fraction - 1),
        "or_better": Figure.chance("This category or better", or_better),
    }
    if held.stand_in:
        setting = f"{faces(held.cards)} is an example of {kind.phrase}."
        question = "How rare is that category?"
    else:
        setting = f"You are dealt {faces(held.cards)}."
        question = "What do they make, and how rare is that?"
    return Receipt(
        setting=setting,
        question=question,
        figures=figures,
        headlines=("category", "probability"),
        steps=[
            working.naming(hand, held.cards),
            *working.counting(kind, size),
            working.all_hands(size),
            working.probability(kind, size),
            working.odds_against(kind, size),
        ],
        tables={"frequencies": frequencies(kind, size), "choices": _by_choices()},
        notes=[*working.about_cards(hand, held.cards), *working.about_counts(kind, size)],
    )


@cache
def frequencies(marked: Category, size: int) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for kind in reversed(Category):
        chance = frequency(kind, size)
        against = 1 / chance.fraction - 1
        short = f"{number(against)}\xa0to\xa01" if against > 1 else odds(chance)
        label = kind.words.capitalize() + (f" ({_APART[kind]})" if kind in _APART else "")
        rows.append((label, kind.value, chance.ways, chance, Figure.odds("", against, text=short)))
    counted = sum(category_counts(size).values())
    return Table(
        f"All {working.hands_of(size)}",
        {
            "category": "Category",
            "strength": "Strength",
            "count": "Hands",
            "probability": "Probability",
            "odds_against": "Odds against",
        },
        rows,
        total=("All ten", "", counted, Chance(counted, choose(52, size)), ""),
        marked=len(Category) - marked,
    )


@cache
def _by_choices() -> Table:
    made = {kind.words.capitalize(): working.product(choices(kind)) for kind in reversed(Category)}
    rows = [(name, _on_one_line(str(ways)), int(ways.value)) for name, ways in made.items()]
    return Table(
        "Five-card hands, counted by choices",
        {"category": "Category", "choices": "Choices", "count": "Hands"},
        rows,
        total=("All ten", "", sum(count for _, _, count in rows)),
    )


def _on_one_line(formula: str) -> str:
    """Set a formula as a cell's plain text: powers are raised, and no factor is broken."""
    for power, raised in zip("2345", "²³⁴⁵", strict=True):
        formula = formula.replace(f"^{power}", raised)
    return formula.replace(", ", ",\xa0").replace(" − ", "\xa0−\xa0")
