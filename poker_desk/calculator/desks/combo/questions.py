"""What the combo desk can ask, and the usual mistakes in answering."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from poker_desk.calculator.desks.combo import mulligan_working, working
from poker_desk.calculator.desks.combo.wording import Combination, Wording
from poker_desk.calculator.explaining.misconceptions import (
    WrongAnswer,
    condition_ignored,
    explained,
    opposite,
    stopped_at_both,
)
from poker_desk.calculator.questions.mistakes import Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formats import as_fraction, percent, plural
from poker_desk.calculator.receipts.formulas import comes_to
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths import Combo, Draw
from poker_desk.maths.work import TooMuchWorkError

MOST_KINDS_BY_HAND = 8

mistake = Mistakes(
    "mulligans-and-prizes",
    {
        "multiplied": "two-at-once#why-not-multiply",
        "overlap": "two-at-once#or",
        "complement": "two-at-once#not",
        "first-hand": "limits",
        "tries-added": "limits",
        "condition-ignored": "conditions",
        "joint": "conditions",
        "any-hand": "kept-hands",
        "not-divided": "given",
        "prizes-removed": "unseen-prizes",
        "prizes-apart": "all-prized",
    },
)


def prompts(value: Combination) -> dict[str, Prompt]:
    if not (words := value.words):
        return {}
    combo, asked = words.combo, {"chance": _chance(words)}
    if combo.kept and combo.mulligans != 0 and combo.mulligan.redraws:
        asked["kept"] = Prompt(
            "What is the chance that your first hand is kept?",
            "Count the opening hands that are kept, or those that are not, and then all of them.",
            explained(mistake, combo.kept, [opposite(combo.kept, "the hand is redrawn")]),
            [
                mulligan_working.kept_hands(words),
                Step("Divide by all the opening hands.", comes_to(combo.kept)),
            ],
        )
    asked |= _prize_prompts(words) if combo.prizes else {}
    return {
        name: replace(prompt, question=words.piles_in_full + prompt.question)
        for name, prompt in asked.items()
    }


def _chance(words: Wording) -> Prompt:
    combo, short = words.combo, _short_way(words)
    kinds = [] if short else combo.kinds(MOST_KINDS_BY_HAND)
    by_hand = not combo.given and sum(kind.ways for kind in kinds) == combo.chance.ways
    return Prompt(
        words.question,
        _hint(words),
        explained(mistake, combo.chance, _mistakes(words)),
        short or working.steps(words, kinds),
        estimate=not (short or by_hand),
    )


def _short_way(words: Wording) -> Sequence[Step]:
    step = working.by_failing(words.combo) or working.by_kept_hands(words)
    if step:
        return [*working.all_hands(words), step, working.divide(words)]
    return mulligan_working.by_missing_every_time(words)


def _hint(words: Wording) -> str:
    combo = words.combo
    if combo.given:
        return "Leave out the games that miss the condition, from the top and the bottom alike."
    if mulligan_working.by_missing_every_time(words):
        return "What has to happen for you to fail? Find the chance of that first."
    if combo.starts:
        return "Split the games by what happens to the first hand, and take each group in turn."
    if combo.keep:
        return "Leave out the hands that would be redrawn, from the top and the bottom alike."
    if not working.by_failing(combo):
        return "Sort the deck into piles, and list how many cards each pile could give."
    if len(combo.ways) < len(combo.needs):
        return (
            "Count the hands that miss the first need, then those that miss the second. Which hands"
            " have you then counted twice?"
        )
    if combo.prizes:
        return "Count the hands with none of the cards. Do you know anything about the prizes?"
    return "There is just one way to fail. Count those hands first."


def mistaken(words: Wording) -> Iterator[Fraction]:
    """The values of the usual mistakes at the chance."""
    return (as_fraction(wrong.value) for wrong in _mistakes(words))


def _mistakes(words: Wording) -> Iterator[WrongAnswer]:
    combo = words.combo
    yield from _joining_mistakes(combo)
    yield from _condition_mistakes(combo) if combo.given else _rule_mistakes(words)
    yield opposite(combo.chance, "the hand does not work")


def _joining_mistakes(combo: Combo) -> Iterator[WrongAnswer]:
    asked = [at for way in combo.ways for at in way]
    if len(asked) < 2 or not combo.separate or combo.multiplied is None:
        return
    separate = [combo.separate[at] for at in sorted(asked)]
    why = f"That only works for independent events. {working.dependence(combo)}"
    if len(combo.ways) > 1:
        why = "That would ask for all the needs at once, but here there is an “or else”."
    yield WrongAnswer(
        "multiplied", combo.multiplied, f"is {' × '.join(map(percent, separate))}. {why}"
    )
    if len(combo.ways) == len(asked):
        total = sum(chance.fraction for chance in separate)
        why = "which counts a hand again for each further need that it meets"
        yield WrongAnswer("overlap", total, f"is {' + '.join(map(percent, separate))}, {why}.")


def _condition_mistakes(combo: Combo) -> Iterator[WrongAnswer]:
    yield stopped_at_both(combo.chance.fraction * combo.condition.fraction)
    with suppress(TooMuchWorkError):
        needs = [need for need in combo.needs if not need.given]
        anyway = replace(combo, needs=needs, work_limit=combo.work_limit // 4).chance
        yield condition_ignored(anyway)


def _rule_mistakes(words: Wording) -> Iterator[WrongAnswer]:
    combo = words.combo
    if combo.starts and combo.rule and combo.any_hand:
        yield WrongAnswer(
            "first-hand", combo.any_hand, "is the chance if you never took a mulligan."
        )
        if mulligan_working.by_missing_every_time(words):
            tries = 1 + (combo.rule.limit or 0)
            why = f"takes {percent(combo.any_hand)} for each try. You try again only after a miss."
            yield WrongAnswer("tries-added", tries * combo.any_hand.fraction, why)
    elif combo.kept and combo.any_hand:
        why = "counts every hand, even those that would be redrawn. Only kept hands are played."
        yield WrongAnswer("any-hand", combo.any_hand, why)
        why = "is the chance that a hand is kept and works. Divide that by the chance of keeping."
        yield WrongAnswer("not-divided", combo.chance.fraction * combo.kept.fraction, why)
    elif combo.prizes and len(combo.ways) == len(combo.needs) and working.by_failing(combo):
        left = combo.size - combo.prizes
        wanted = combo.size - combo.piles[0].size
        if wanted <= left:
            why = (
                f"draws from {left} cards, as if you knew that no card you want is a prize. The"
                " prizes are unseen, so they change nothing."
            )
            yield WrongAnswer("prizes-removed", Draw(left, wanted, combo.drawn).at_least(1), why)


def _prize_prompts(words: Wording) -> dict[str, Prompt]:
    combo = words.combo
    names, copies = words.any_of(combo.needs[0].cards), combo.copies(combo.needs[0].cards)
    hint = f"Think of the prizes as another hand, of {plural(combo.prizes, 'card')}."
    if combo.keep:
        hint = "A kept hand tells you a little about which cards are left to be prizes."

    def each_alone(one_copy: Fraction) -> list[WrongAnswer]:
        why = (
            f"multiplies {percent(one_copy)} once for each copy. Each copy that is placed leaves"
            " one place fewer for the next."
        )
        return [WrongAnswer("prizes-apart", one_copy**copies, why)] if copies > 1 else []

    none, prized = combo.prized[0], Fraction(combo.prizes, combo.size)
    every = f"every copy of {names}" if copies > 1 else f"the {names}"
    return {
        "none_prized": Prompt(
            f"What is the chance that no {names} is a prize?",
            hint,
            explained(
                mistake, none, [opposite(none, "at least one is a prize"), *each_alone(1 - prized)]
            ),
            working.prize_steps(words, every=False),
            estimate=bool(combo.keep),
        ),
        "all_prized": Prompt(
            f"What is the chance that {every} is a prize?",
            hint,
            explained(mistake, combo.all_prized, each_alone(prized)),
            working.prize_steps(words, every=True),
            estimate=bool(combo.keep),
            listed=copies <= combo.prizes,
        ),
    }
