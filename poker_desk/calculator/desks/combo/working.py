"""The steps and notes of the combo receipt."""

from collections.abc import Iterator, Sequence

from poker_desk.calculator.desks.combo import mulligan_working
from poker_desk.calculator.desks.combo.wording import Wording, few
from poker_desk.calculator.explaining.draws import working as draw_working
from poker_desk.calculator.explaining.draws.problem import DrawProblem, Nouns
from poker_desk.calculator.receipts import expressions
from poker_desk.calculator.receipts.expressions import (
    Expression,
    Term,
    add,
    choice,
    multiply,
    subtract,
)
from poker_desk.calculator.receipts.formats import count, percent, plural, points
from poker_desk.calculator.receipts.formulas import Ending, comes_to, equation
from poker_desk.calculator.receipts.receipt import Note, Step
from poker_desk.maths import Combo, Draw
from poker_desk.maths.combos.counting import HandKind

KINDS_SPELT_OUT = 3


def steps(words: Wording, kinds: Sequence[HandKind]) -> list[Step]:
    combo = words.combo
    if combo.starts:
        short = mulligan_working.by_missing_every_time(words)
        return short or [_piles(words), *mulligan_working.steps(words)]
    return [
        _piles(words),
        *all_hands(words),
        *_condition(words),
        *_kinds(words, kinds),
        divide(words),
        *([failing] if (failing := by_failing(combo, "As a check, count another way. ")) else []),
    ]


def _piles(words: Wording) -> Step:
    rest, *piles = words.combo.piles
    piles += [rest] if rest.size else []
    names = [words.pile(pile) for pile in piles]
    if len(piles) == 1:
        return Step("Every card in the deck does the same job, so they all go in one pile.")
    text = f"Sort the deck into piles of cards that do the same job: {few(names, 'and', 8)}."
    if words.letters:
        text += " The table “The deck in piles” names their cards."
    if any(len(pile.needs) > 1 for pile in piles):
        text += " A card that counts for two needs still goes in just one pile."
    return Step(text, equation(add(*(pile.size for pile in piles)), words.combo.size))


def all_hands(words: Wording) -> Iterator[Step]:
    combo = words.combo
    if not (kept := combo.kept):
        yield draw_working.all_hands(DrawProblem(Draw(combo.size, 0, combo.drawn)))
        return
    yield mulligan_working.kept_hands(words)
    if later := combo.drawn - combo.opening:
        yield Step(
            f"A deal is a kept hand and the {'card' if later == 1 else f'{later} cards'} drawn"
            " after it. Every deal is equally likely.",
            equation(
                multiply(kept.ways, choice(combo.size - combo.opening, later)),
                combo.condition.total,
            ),
        )


def _condition(words: Wording) -> Iterator[Step]:
    if words.combo.given:
        condition = words.ways([words.combo.given])
        yield Step(
            f"Only the {words.unit}s with {condition} count. Going pile by pile, there are"
            f" {count(words.combo.condition.ways)}. From here on, a hand works only if it is one"
            " of them."
        )


def _kinds(words: Wording, kinds: Sequence[HandKind]) -> Iterator[Step]:
    combo, unit = words.combo, words.unit
    shown = kinds[:KINDS_SPELT_OUT]
    for n, kind in enumerate(shown):
        piles = [*zip(combo.piles, kind.taken, strict=True)]
        factors: list[Term] = [choice(pile.size, k) for pile, k in [*piles[1:], piles[0]] if k]
        if not factors:
            return
        text = f"Another is {words.hand(kind.taken)}."
        if not n:
            text = f"{'One' if len(kinds) > 1 else 'The only'} kind of hand that works is"
            text += f" {words.hand(kind.taken)}."
            text += " Multiply the choices from each pile." if len(factors) > 1 else ""
        if words.counts_deals:
            factors.append(kind.openings)
            text += "" if n else " The last number counts the ways to start with a kept hand."
        yield Step(text, equation(multiply(*factors), kind.ways))
    parts = [kind.ways for kind in shown]
    others = combo.chance.ways - sum(parts)
    if others and not parts:
        yield Step(
            "For each kind of hand that works, multiply the choices from each pile. There are too"
            f" many kinds to list, but together they make {plural(others, unit)}."
        )
    elif len(parts) > 1 or others:
        text = f"Each {unit} is of just one kind, so add the kinds up."
        if others:
            parts.append(others)
            text += " The last number is all the other kinds that work, counted in the same way."
        yield Step(text, equation(add(*parts), combo.chance.ways))


def divide(words: Wording) -> Step:
    combo, unit = words.combo, words.unit
    among = "kept hands" if combo.keep and not words.counts_deals else f"{unit}s"
    if combo.given:
        among = f"{unit}s that meet the condition"
    if not combo.chance.ways:
        return Step(f"None of the {among} works.", comes_to(combo.chance))
    return Step(f"Divide the {unit}s that work by all the {among}.", comes_to(combo.chance))


def by_failing(combo: Combo, lead: str = "") -> Step | None:
    """Count the short way for "at least one" of one group, any of several, or each of two."""
    if (
        combo.keep
        or combo.given
        or any((need.least, need.most) != (1, None) for need in combo.needs)
    ):
        return None
    groups = [{*need.cards} for need in combo.needs]

    def without(*cards: set[str]) -> Expression:
        return choice(combo.size - combo.copies(set().union(*cards)), combo.drawn)

    everything, total = without(), combo.chance.ways
    if len(combo.ways) == len(groups):
        text = f"{lead}From all the hands, take off those with none of the cards that you want."
        return Step(text, equation(subtract(everything, without(*groups)), total))
    if len(groups) != 2:
        return None
    return Step(
        f"{lead}From all the hands, take off those that miss the first need and those that miss the"
        " second. A hand that misses both has now gone twice, so add those back once.",
        equation(add(subtract(everything, *map(without, groups)), without(*groups)), total),
    )


def by_kept_hands(words: Wording) -> Step | None:
    """Count the short way for "at least one" of one group in a kept opening hand."""
    combo = words.combo
    need = combo.needs[0]
    simple = len(combo.needs) == 1 and (need.least, need.most) == (1, None)
    plain = combo.keeps_for_one and not combo.starts
    if not (simple and plain and combo.kept) or words.counts_deals:
        return None
    left = combo.size - combo.copies(need.cards)
    neither = combo.size - combo.copies({*need.cards, *combo.keep})
    failing = subtract(choice(left, combo.opening), choice(neither, combo.opening))
    return Step(
        f"Take off the kept hands with no {words.any_of(need.cards)}. Count them in the same way,"
        f" from the other {plural(left, 'card')}.",
        equation(subtract(combo.kept.ways, failing), combo.chance.ways),
    )


def prize_steps(words: Wording, *, every: bool) -> list[Step]:
    """Work out the chance that none, or all, of the first need's cards are prizes."""
    combo = words.combo
    wanted = combo.copies(combo.needs[0].cards)
    chance = combo.all_prized if every else combo.prized[0]
    if combo.starts:
        text = (
            "Take each opening hand as often as the mulligan rule leaves you with it, and each set"
            f" of prizes from the cards left. Find the share with {'all' if every else 'none'} of"
            " the wanted cards among the prizes."
        )
        return [Step(text, comes_to(chance, expressions.words("share"), ending=Ending.PERCENT))]
    if combo.keep:
        text = (
            "Count each kept opening hand with each set of prizes from the cards left. Divide those"
            f" with {'all' if every else 'none'} of the wanted cards among the prizes by the total."
        )
        return [next(all_hands(words)), Step(text, comes_to(chance))]
    nouns = Nouns(hand="prize set", target="wanted card", kind="wanted")
    prizes = DrawProblem(Draw(combo.size, wanted, combo.prizes), wanted if every else 0, nouns)
    return [draw_working.all_hands(prizes), draw_working.exactly(prizes)]


def why_not_multiply(combo: Combo) -> Iterator[Note]:
    guess, separate = combo.if_independent, combo.separate
    if guess is None or separate is None or guess == combo.chance.fraction:
        return
    parts = " × ".join(percent(separate[at]) for at in combo.ways[0])
    gap = guess - combo.chance.fraction
    off = f"{percent(guess)}, which is {points(gap)} too {'high' if gap > 0 else 'low'}"
    if len(combo.ways) == 1:
        wrong = f"Taking each need on its own, {parts} would give {off}."
    else:
        wrong = f"Multiplying the separate chances in each plan would give {off}."
    yield Note(
        "Why not multiply?",
        f"{wrong} Chances multiply only for independent events. {dependence(combo)}",
    )


def dependence(combo: Combo) -> str:
    if any(len(pile.needs) > 1 for pile in combo.piles):
        return "Here some cards count for more than one need, so the needs are linked."
    return "Here the cards compete for the same places in one hand."
