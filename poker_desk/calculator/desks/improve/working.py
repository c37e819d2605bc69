"""The sentences of the improve receipt. Each must read well for any cards and any goal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from poker_desk.calculator.explaining.draws.holdem import two_card_runouts, unseen_cards
from poker_desk.calculator.explaining.draws.working import pairs_of
from poker_desk.calculator.receipts.expressions import add, subtract
from poker_desk.calculator.receipts.formats import (
    count,
    listed,
    odds,
    parts_add_up,
    percent,
    plural,
)
from poker_desk.calculator.receipts.formulas import comes_to, equation
from poker_desk.calculator.receipts.receipt import Figure, Note, Step, Table
from poker_desk.maths import Card, Category, Chance
from poker_desk.maths.cards import faces
from poker_desk.maths.improvement import FLUSHES, Drawing, Improvement


def setting(drawing: Drawing) -> str:
    board = f"on a board of {faces(drawing.board)}" if drawing.board else "before the flop"
    exposed = f", with {faces(drawing.exposed)} exposed" if drawing.exposed else ""
    return f"You hold {faces(drawing.hole)} {board}{exposed}, and want {drawing.goal.or_better}."


def cards_in_view(drawing: Drawing) -> str:
    """The setting of a question, which names the goal itself."""
    board = f"and the board is {faces(drawing.board)}" if drawing.board else "before the flop"
    shown = f" Other players have shown {faces(drawing.exposed)}." if drawing.exposed else ""
    return f"In hold’em you hold {faces(drawing.hole)}, {board}.{shown}"


def unseen(drawing: Drawing) -> Step:
    board, exposed = len(drawing.board), len(drawing.exposed)
    return unseen_cards({"in your hand": 2, "on the board": board, "exposed": exposed})


def share_of(label: str, chance: Chance, deal: str) -> Figure:
    """Make a chance whose small print counts flops, boards or runouts. `deal` names one."""
    among = f"{count(chance.ways)} of {plural(chance.total, deal)}"
    return Figure.chance(label, chance, among, odds(chance))


def hands_table(caption: str, deals: str, hands: Mapping[Category, Chance]) -> Table:
    """List the categories that can come. `deals` heads the column that counts them."""
    total = sum(chance.ways for chance in hands.values())
    return Table(
        caption,
        {"category": "Hand", "runouts": deals, "chance": "Chance"},
        [(kind.words.capitalize(), each.ways, each) for kind, each in hands.items()],
        total=("All", total, Chance(total, total)),
    )


def named(cards: Iterable[Card]) -> str:
    return listed(card.face for card in cards)


def targets(drawing: Improvement) -> list[Step]:
    now, total = drawing.now.words, len(drawing.targets)
    if drawing.reached:
        return [Step(f"You already have {now}. Any unseen card is a target: {total} in all.")]
    start = f"So far you have {now}. Try each unseen card in turn:"
    if not total:
        return [Step(f"{start} none makes {drawing.goal.or_better}, so there are 0 targets.")]
    sizes = [len(cards) for cards in drawing.makes.values()]
    makes = listed(
        f"{plural(size, 'makes', 'make')} {kind.phrase}"
        for kind, size in zip(drawing.makes, sizes, strict=True)
    )
    if len(sizes) == 1:
        these = "That is your only target" if total == 1 else f"Those are your {total} targets"
        found = Step(f"{start} {makes}. {these}.")
    else:
        text = f"{start} {makes}. Each is counted once, as the best hand that it makes."
        found = Step(text, equation(add(*sizes), total))
    return [found, _overlap(drawing)] if drawing.twice_over else [found]


def _overlap(drawing: Improvement) -> Step:
    both, total = len(drawing.twice_over), len(drawing.targets)
    flush = sum(len(drawing.makes.get(kind, ())) for kind in FLUSHES)
    straight = len(drawing.makes.get(Category.STRAIGHT, ())) + both
    others = total - (flush + straight - both)
    text = (
        f"Or count draw by draw. The flush draw has {plural(flush, 'target')} and the straight"
        f" draw has {straight}. {named(drawing.twice_over)} {'is' if both == 1 else 'are'} on both"
        f" lists, so take {both} off."
    )
    counted = subtract(add(flush, straight), both)
    if others:
        text += f" Then add the {plural(others, 'other target')}."
        counted = add(counted, others)
    return Step(text, equation(counted, total))


def to_next_card(drawing: Improvement) -> list[Step]:
    if len(drawing.unseen) == 1:
        text = "The only unseen card must be the river."
    elif drawing.to_come == 1:
        text = "Only the river is still to come, and each unseen card is equally likely to be it."
    else:
        text = "Each unseen card is equally likely to come next."
    return [unseen(drawing), *targets(drawing), Step(text, comes_to(drawing.one_card))]


def to_river(drawing: Improvement) -> Iterator[Step]:
    """Count the runouts that hold a target, and then any others that reach the goal."""
    if drawing.to_come == 1:
        return
    draw, extra = drawing.fixed, len(drawing.backdoors)
    hits = draw.at_least(1)
    yield two_card_runouts(draw.unseen)
    if draw.targets and draw.misses > 1:
        yield Step(
            f"A runout holds a target unless both its cards are among the {draw.misses} misses.",
            equation(subtract(draw.hands, pairs_of(draw.misses)), hits.ways),
        )
    if extra:
        yield Step(
            f"Two misses can reach the goal together. Try each such runout: {_backdoors(drawing)}.",
            equation(add(hits.ways, extra), drawing.by_river.ways) if hits.ways else None,
        )
        text = "Divide the runouts that reach the goal by all the runouts."
    elif not draw.targets:
        text = "No runout reaches the goal, even with both of its cards."
    elif draw.misses > 1:
        text = "No two misses together reach the goal, so those are all the runouts that do."
    else:
        text = f"There {'is only one miss' if draw.misses else 'are no misses'}, so every runout"
        text += " holds a target."
    yield Step(text, comes_to(drawing.by_river))


def _backdoors(drawing: Improvement) -> str:
    tally = Counter(drawing.backdoors.values())
    examples = {kind: runout for runout, kind in reversed(drawing.backdoors.items())}
    return listed(
        f"{tally[kind]} make {kind.phrase} (such as {faces(examples[kind])})"
        if tally[kind] > 1
        else f"{faces(examples[kind])} makes {kind.phrase}"
        for kind in sorted(tally, reverse=True)
    )


def notes(drawing: Improvement) -> Iterator[Note]:
    if drawing.reached:
        higher = "" if drawing.now.category is Category.ROYAL_FLUSH else " Try a higher goal."
        text = f"You have {drawing.now.words}. No card can take that away.{higher}"
        yield Note("You are there already.", text, warning=True)
    elif not drawing.by_river.ways:
        text = f"No way of finishing the board gives you {drawing.goal.or_better}."
        yield Note("This goal is out of reach.", text, warning=True)
    if drawing.shared:
        yield _shared(drawing)
    if drawing.backdoors:
        yield _changing(drawing)
    finals = list(drawing.finals.values())
    reaching = [chance for kind, chance in drawing.finals.items() if kind >= drawing.goal]
    if not (parts_add_up(finals) and parts_add_up(reaching)):
        yield Note.rounding(finals)


def _shared(drawing: Improvement) -> Note:
    shared, own = len(drawing.shared), len(drawing.targets) - len(drawing.shared)
    if own:
        title = (
            f"{shared} of the targets only {'improves' if shared == 1 else 'improve'} the board."
        )
        rest = f" That leaves {own} that {'works' if own == 1 else 'work'} with your own cards."
    else:
        title, rest = f"{'The' if shared == 1 else 'Every'} target only improves the board.", ""
    text = "Every player shares the board, so such a card gives everyone the same gain."
    return Note(title, text + rest, warning=True)


def _changing(drawing: Improvement) -> Note:
    runouts = plural(len(drawing.backdoors), "runout")
    if not drawing.targets:
        return Note(
            "This is a backdoor draw.",
            "No single card is enough, so the outs desk, given 0 targets, says 0%. It cannot see"
            f" the {runouts} in which the turn and the river both help.",
        )
    return Note(
        "The turn can change the targets.",
        f"With {plural(len(drawing.targets), 'fixed target')}, the outs desk says"
        f" {percent(drawing.fixed.at_least(1))}. But a miss on the turn can make new targets for"
        f" the river. That adds {runouts}, and brings the chance to {percent(drawing.by_river)}.",
    )
