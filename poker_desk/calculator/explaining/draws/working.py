"""The steps of a draw. Each must read well for any numbers, and stay short at any size."""

from dataclasses import replace

from poker_desk.calculator.explaining.draws.problem import DrawProblem
from poker_desk.calculator.explaining.methods.method import taken_from_one
from poker_desk.calculator.receipts.expressions import (
    Expression,
    Term,
    add,
    as_expression,
    choice,
    multiply,
    over,
    shortened,
    shown,
    subtract,
)
from poker_desk.calculator.receipts.formats import LONG, count, percent, plural
from poker_desk.calculator.receipts.formulas import Ending, comes_to, equation, or_words, worked_out
from poker_desk.calculator.receipts.pictures.chain import LONGEST_CHAIN
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths import Chance, Draw, choose

LONGEST_SUM = 4
WIDEST_TOP = 20  # Characters. A fraction cannot break across lines.


def pairs_of(cards: int) -> Expression:
    return over(multiply(cards, cards - 1), 2)


def hands_with(draw: Draw, hits: int) -> Expression:
    """Count the hands with just so many targets: choose those, and then the misses."""
    misses = choice(draw.misses, draw.cards - hits)
    return multiply(choice(draw.targets, hits), misses) if hits else misses


def share_with(draw: Draw, hits: int) -> Expression:
    return over(hands_with(draw, hits), choice(draw.unseen, draw.cards))


def _chain_ending(draw: Draw) -> Ending:
    """Two fractions can be multiplied by hand. A longer chain goes straight to its percentage."""
    return Ending.AS_PERCENT if draw.cards == 2 else Ending.PERCENT


def _settled(text: str, chance: Chance) -> Step:
    """Make a step whose sentence leaves nothing to work out."""
    return Step(text, comes_to(chance) if chance.total < LONG else equation(shown(chance, percent)))


def one_card(problem: DrawProblem) -> Step:
    draw, card = problem.draw, problem.nouns.card
    start = f"Each of the {plural(draw.unseen, card)} is equally likely"
    if draw.unseen == 1:
        start = f"There is only one {card}"
    return Step(f"{start}, and {problem.share}.", comes_to(problem.first_card))


def all_hands(problem: DrawProblem) -> Step:
    draw, card, hand = problem.draw, problem.nouns.card, problem.nouns.hand
    hands = choice(draw.unseen, draw.cards)
    start = f"Count the different {hand}s, which are all equally likely."
    name = f"{hands}, said “{count(draw.unseen)} choose {count(draw.cards)}”"
    if draw.cards == 2:
        second = "the one left" if draw.unseen == 2 else f"any of the {count(draw.unseen - 1)} left"
        return Step(
            f"{start} The first {card} is one of {count(draw.unseen)} and the second is {second}."
            f" That lists each {hand} in both orders, so halve it. This count is written {name}.",
            equation(hands, pairs_of(draw.unseen), draw.hands),
        )
    return Step(
        f"{start} {name}, is the number of ways to pick {plural(draw.cards, card)} from"
        f" {count(draw.unseen)} when order does not matter.",
        equation(hands, draw.hands),
    )


def all_miss(problem: DrawProblem) -> Step:
    """Find the chance of no target, with a fraction for each card."""
    draw, nouns, card = problem.draw, problem.nouns, problem.nouns.card
    none, links = draw.exactly(0), draw.miss_chain()
    start = f"Find the chance of {problem.targets(0)}."
    if not draw.cards:
        return _settled(f"{start} You draw nothing, so that is certain.", none)
    if not draw.targets:
        return _settled(f"{start} The {nouns.deck} has none, so that is certain.", none)
    if not draw.misses:
        return _settled(f"{start} {problem.why_certain}, so that cannot happen.", none)
    text = (
        f"{start} A {card} that is not {nouns.kind} is a miss, which makes {problem.misses} in"
        f" {plural(draw.unseen, card)}."
    )
    if draw.cards > 1:
        text += f" Each miss stays out, so both numbers fall by one for the next {card}."
    if draw.cards > draw.misses:
        text += f" The misses run out before the last {card}."
    elif len(links) > LONGEST_CHAIN:
        text += f" The chain has {count(len(links))} fractions, one for each {card}."
    chain = multiply(*shortened(links, as_expression, LONGEST_CHAIN, start=LONGEST_CHAIN // 2))
    return Step(text, comes_to(none, chain, ending=_chain_ending(draw)))


def exactly(problem: DrawProblem) -> Step:
    """Find the chance of just the number wanted, by counting hands."""
    draw, want, hand, target = problem.draw, problem.want, problem.nouns.hand, problem.nouns.target
    chance, rest = draw.exactly(want), draw.cards - want
    asked = f"exactly {problem.wanted}" if want else problem.targets(0)
    if want not in draw.possible:
        cause = problem.why_certain if want < draw.possible.start else problem.why_not(want)
        outcome = f"holds {asked}" if want else "is all misses"
        return _settled(f"{cause}, so no {hand} {outcome}.", chance)
    hits = _some_of(want, draw.targets, target, f"{target}s")
    misses = _some_of(rest, draw.misses, "miss", "misses")
    if not want:
        text = f"A {hand} with {asked} is all misses, so pick {misses}."
        return Step(text, comes_to(chance, share_with(draw, 0)))
    if draw.cards == want == 2:
        text = f"For {asked}, pick {hits}. The first stays out, so both numbers fall by one."
        chain = replace(draw, targets=draw.misses).miss_chain()
        pairs = over(choice(draw.targets, 2), choice(draw.unseen, 2))
        return Step(text, comes_to(chance, multiply(*chain), pairs))
    text = f"For {asked}, pick {hits} and no misses."
    if rest:
        text = f"For {asked}, pick {hits} and {misses}."
        text += " Any first pick can go with any second, so multiply."
    sums = [share_with(draw, want)]
    top = multiply(choose(draw.targets, want), choose(draw.misses, rest))
    if draw.hands < LONG and len(str(top)) <= WIDEST_TOP:
        sums.append(over(top, draw.hands))
    return Step(text, comes_to(chance, *sums))


def _some_of(taken: int, things: int, one: str, many: str) -> str:
    if things == 1:
        return f"the only {one}" if taken else f"no {many}"
    if taken == things > 1:
        return f"both {many}" if things == 2 else f"all {count(things)} {many}"
    return f"{count(taken)} of the {count(things)} {many}"


def steps_to_at_least(problem: DrawProblem) -> list[Step]:
    """Take the shortest way. Of the chances that it adds up or takes away, one is worked out."""
    possible, want = problem.draw.possible, problem.want
    if want == 1:
        return [all_miss(problem), at_least(problem)]
    takes_away = 0 < want - possible.start < possible.stop - want
    term = replace(problem, want=want - 1) if takes_away else problem
    return [all_hands(problem), exactly(term), at_least(problem)]


def at_least(problem: DrawProblem) -> Step:
    draw, want, hand = problem.draw, problem.want, problem.nouns.hand
    chance, asked, possible = draw.at_least(want), f"at least {problem.wanted}", draw.possible
    if not want:
        return _settled(f"Every {hand} holds {asked}, even a {hand} with none.", chance)
    if want >= possible.stop:
        return _settled(f"{problem.why_not(want)}, so no {hand} holds {asked}.", chance)
    if want <= possible.start:
        return _settled(f"{problem.why_certain}, so every {hand} holds {asked}.", chance)
    if want == 1:
        reason = f"A {hand} holds {asked} unless every {problem.nouns.card} misses"
        return taken_from_one(chance.complement, reason, _chain_ending(draw))
    enough, short = range(want, possible.stop), range(possible.start, want)
    if len(enough) <= len(short):
        return _add_up(problem, asked, enough)
    text = f"For {asked}, take away the {hand}s that hold too few: those with {_either(short)}."
    return Step(text, comes_to(chance, subtract(1, *_terms(draw, short))))


def at_most(problem: DrawProblem) -> Step:
    draw, want, hand = problem.draw, problem.want, problem.nouns.hand
    chance, asked, possible = draw.at_most(want), f"at most {problem.wanted}", draw.possible
    if want >= possible[-1]:
        return _settled(f"{problem.why_not(want + 1)}, so every {hand} holds {asked}.", chance)
    if want < possible.start:
        return _settled(f"{problem.why_certain}, so no {hand} holds {asked}.", chance)
    return _add_up(problem, asked, range(possible.start, want + 1))


def _add_up(problem: DrawProblem, asked: str, counts: range) -> Step:
    hands = f"{problem.nouns.hand}s with {_either(counts)}"
    text = f"only the {hands} will do" if len(counts) == 1 else f"add up the {hands}"
    chance = problem.draw.between(counts[0], counts[-1])
    return Step(f"For {asked}, {text}.", comes_to(chance, add(*_terms(problem.draw, counts))))


def _either(counts: range) -> str:
    first, last = count(counts[0]), count(counts[-1])
    if len(counts) == 1:
        return f"exactly {first}" if counts[0] else "none"
    return f"{first} {'or' if len(counts) == 2 else 'to'} {last}"


def _terms(draw: Draw, counts: range) -> list[Term]:
    return shortened(
        counts, lambda hits: or_words(draw.exactly(hits), f"chance of {count(hits)}"), LONGEST_SUM
    )


def mean(problem: DrawProblem) -> Step:
    draw, nouns = problem.draw, problem.nouns
    return Step(
        f"Each {nouns.card} that you draw is {nouns.kind} {plural(draw.targets, 'time')} in"
        f" {count(draw.unseen)}. For the mean number of {nouns.target}s in a {nouns.hand}, take"
        f" that once for each {nouns.card}.",
        worked_out(multiply(draw.cards, problem.first_card)),
    )
