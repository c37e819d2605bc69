"""What the hand desk can ask, and the usual mistakes in counting hands and in quoting odds."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import factorial, prod

from poker_desk.calculator.desks.hand import working
from poker_desk.calculator.desks.hand.form import HeldCards
from poker_desk.calculator.desks.hand.working import SIZES
from poker_desk.calculator.explaining.misconceptions import (
    every_order,
    explained,
    odds_for_chance,
    opposite,
    put_back,
)
from poker_desk.calculator.explaining.odds import wrong_odds
from poker_desk.calculator.questions.mistakes import Mistake, Mistakes, apart
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formats import count, listed, number, percent
from poker_desk.calculator.receipts.formulas import comes_to
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths import Category, choose
from poker_desk.maths.choices import choices
from poker_desk.maths.frequencies import frequency

mistake = Mistakes(
    "ranking-hands",
    {
        "ordered": "all-hands",
        "replaced": "all-hands",
        "suits-left-out": "full-house",
        "roles-merged": "order",
        "ranks-ordered": "order",
        "better-hands": "overlap",
        "no-low-ace": "ace-low",
        "five-cards": "seven-cards",
        "spare-cards": "seven-cards",
        "one-hand": "four-ways",
        "complement": "four-ways",
        "odds-as-chance": "four-ways",
        "one-in": "four-ways",
        "odds-reversed": "four-ways",
        "or-better": "overlap",
        "this-category": "overlap",
        "counted-down": "categories",
    },
)


def prompts(held: HeldCards) -> dict[str, Prompt]:
    kind, size = held.hand.category, len(held.cards)
    chance, cards, by_hand = frequency(kind, size), SIZES[size], bool(choices(kind, size))
    makes = kind.phrase if kind is Category.ROYAL_FLUSH else f"{kind.phrase} and nothing better"
    dealt = f"{cards.capitalize()} cards are dealt from a shuffled deck of 52."
    scored = dealt if size == 5 else f"{dealt} The best five of them count."
    setting = f"{scored} {working.DEFINITIONS[kind]}"
    counted = working.counting(kind, size)
    # Nobody can count the larger hands on paper, so there a question is an estimate or is told.
    how = " ".join(choice.text for choice in choices(kind, size))
    guess = f"With five cards it is {percent(frequency(kind))}. More cards make better hands."
    told = "" if by_hand else f"{count(chance.ways)} different hands make {makes}. "
    against = Fraction(chance.complement.ways, chance.ways)
    wrong_totals = [every_order(chance.total, size), put_back(52**size, "card", 52)]
    asked = {
        "count": Prompt(
            f"How many different hands of {cards} cards make {makes}?",
            how if by_hand else guess,
            [
                *apart(chance.ways, _miscounts(kind, size)),
                *explained(mistake, chance.ways, [every_order(chance.ways, size)], count),
            ],
            counted,
            estimate=not by_hand,
            listed=by_hand,
            setting=setting,
        ),
        "probability": Prompt(
            f"What is the chance that they make {makes}?",
            f"{how} Then divide by all C(52, {size}) hands." if by_hand else guess,
            apart(chance, _chance_mistakes(kind, size)),
            [*counted, working.all_hands(size), working.probability(kind, size)],
            estimate=not by_hand,
            setting=setting,
        ),
        "odds_against": Prompt(
            f"{told}What are the odds against {makes}?",
            f"Of {count(chance.total)} hands, {count(chance.ways)} make it. How many do not?",
            explained(mistake, against, wrong_odds(chance, *working.SIDES), number),
            [
                *(counted if by_hand else ()),
                working.all_hands(size),
                working.odds_against(kind, size),
            ],
            setting=setting if by_hand else scored,
        ),
        "total": Prompt(
            "How many different hands can they be? Their order does not matter.",
            "Count the choices for each card in turn. In how many orders can one hand come?",
            explained(mistake, chance.total, wrong_totals, count),
            [working.all_hands(size)],
            setting=dealt,
        ),
        "strength": Prompt(
            "From 1 for the weakest category to 10 for the strongest, how strong is this one?",
            "Count up from high card. In five cards, each rarer category is one higher.",
            [mistake("counted-down", 11 - kind, "That counts from the top, not from high card.")],
            [Step(f"Counting up from high card, {kind.words} is number {kind.value}.")],
            listed=False,
        ),
    }
    if Category.HIGH_CARD < kind < Category.ROYAL_FLUSH:
        asked["or_better"] = _or_better(kind, size, scored)
    return asked


def _or_better(kind: Category, size: int, setting: str) -> Prompt:
    counts = [
        f"{count(frequency(other, size).ways)} make {other.phrase}"
        for other in Category
        if other >= kind
    ]
    alone, either = frequency(kind, size), frequency(kind, size, or_better=True)
    why = f"{percent(alone)} is for {kind.phrase} alone. Every better category counts too."
    divide = Step("Divide one count by the other.", comes_to(either))
    return Prompt(
        f"Of all {count(alone.total)} hands, {listed(counts)}. What is the chance of"
        f" {kind.or_better}?",
        "No hand is in two categories, so their counts can be added.",
        [mistake("this-category", alone, why)],
        [working.or_better(kind, size), divide],
        setting=setting,
    )


def _miscounts(kind: Category, size: int) -> Iterator[Mistake]:
    """The usual wrong counts. Each `why` names its count, so that it can explain a chance too."""
    for name, hands, fault in _five_card_faults(kind) if size == 5 else _larger_faults(kind, size):
        yield mistake(name, hands, f"A count of {count(hands)} {fault}")


def _five_card_faults(kind: Category) -> Iterator[tuple[str, int, str]]:
    made = choices(kind)
    hands = frequency(kind).ways
    if any(choice.barred for choice in made):
        better = "straights and flushes" if kind is Category.HIGH_CARD else "straight flushes"
        fault = f"leaves in the {better}, which belong to better categories."
        yield "better-hands", prod(choice.unbarred for choice in made), fault
    if kind is Category.STRAIGHT_FLUSH:
        fault = "leaves in the royal flushes, which have a category of their own."
        yield "better-hands", frequency(kind, or_better=True).ways, fault
    if kind in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
        fault = "misses one run. An ace can also play low, in A-2-3-4-5."
        yield "no-low-ace", hands - hands // made[0].ways, fault
    if kind is Category.FULL_HOUSE:
        fault = "chooses both ranks at once. But kings full of fours is not fours full of kings."
        yield "roles-merged", hands // 2, fault
    for choice in made:
        if choice.taken > 1 and not choice.is_of_suits and not choice.barred:
            orders = factorial(choice.taken)
            fault = (
                f"chooses {choice.taken} ranks one after another, though they have the same job."
                " That builds each hand once for every order of those ranks."
            )
            yield "ranks-ordered", hands * orders, fault
    if kind is not Category.ROYAL_FLUSH and any(choice.is_of_suits for choice in made):
        ranks_only = prod(choice.ways for choice in made if not choice.is_of_suits)
        yield "suits-left-out", ranks_only, "leaves out a choice of suits. Each makes a new hand."


def _larger_faults(kind: Category, size: int) -> Iterator[tuple[str, int, str]]:
    five, spares = frequency(kind).ways, choose(47, size - 5)
    yield "five-cards", five, f"is for hands of five cards. These have {SIZES[size]}."
    fault = (
        f"adds any of {count(spares)} choices of spare cards to each five-card hand. That builds"
        " some hands more than once, or takes in better ones."
    )
    yield "spare-cards", five * spares, fault


def _chance_mistakes(kind: Category, size: int) -> Iterator[Mistake]:
    chance, either = frequency(kind, size), frequency(kind, size, or_better=True)
    for miscount in _miscounts(kind, size):
        if miscount.id != "five-cards" and miscount.value < chance.total:
            share = miscount.value / chance.total
            yield replace(miscount, value=share, why=f"{miscount.why} It gives {percent(share)}.")
    if size > 5:
        why = f"{percent(frequency(kind))} is for a deal of five cards. This one has {SIZES[size]}."
        yield mistake("five-cards", frequency(kind), why)
    why = "is the chance of these very cards. Others make the same category."
    yield mistake("one-hand", Fraction(1, chance.total), f"1/{count(chance.total)} {why}")
    why = "takes in the better categories too. Each hand counts only as its best."
    yield mistake("or-better", either, f"{percent(either)} {why}")
    odds = odds_for_chance(chance, "these hands", "the others", "all the hands")
    yield from explained(mistake, chance, [opposite(chance, "they make another category"), *odds])
