"""The tabs that take one poker hand from desk to desk.

What a desk has no field for, such as the cards on the price desk, travels beside its inputs as
`kept`, which is itself a query string.
"""

from typing import Any
from urllib.parse import parse_qsl

from poker_desk.calculator.desk import Desk, desk_link
from poker_desk.calculator.desks.improve.form import NO_BOARD, ImproveDesk
from poker_desk.calculator.inputs.query_form import as_query
from poker_desk.maths.improvement import Improvement

LABELS = {"improve": "Cards", "outs": "Outs", "showdown": "Showdown", "price": "Price"}
CARDS = (*(f"player{number}" for number in range(1, 10)), "board", "exposed", "goal")
CHIPS = ("action", "pot", "call", "bet", "folds", "later", "hands")
MOST_EXPOSED = 52 - 5 - 2 * 2  # A showdown needs a board and two hands.
LONGEST_KEPT = 4000  # A longer one could make a link that is too long to follow.

Fields = dict[str, Any]


def hand_tabs(desk: Desk, kept: str) -> dict[str, str]:
    """Link by label to each desk that the hand fits, if another does. This one's link is blank."""
    if desk.slug not in LABELS:
        return {}
    known = dict(parse_qsl(kept[:LONGEST_KEPT])) | desk.inputs
    if desk.slug == "improve":
        known |= {"player1": known["hole"], "board": known["board"].replace(NO_BOARD, "")}
    cards, chips = ({name: known.get(name) for name in names} for names in (CARDS, CHIPS))

    improve = desk if desk.slug == "improve" else cards["player1"] and _improve(cards)
    counts = _counts(desk) or (_counts(improve) if improve else None)
    # Cards to come that were typed for a draw stay with it, until the board has its turn.
    is_over = known.get("win") or (improve and len(improve.value.board) == 4)
    chips["to_come"] = None if is_over or str(known.get("to_come")) == "1" else known.get("to_come")
    chance = _share(desk) or (counts and counts | {"to_come": chips["to_come"] or 1})
    can_be_dealt = cards["player1"] and not (improve and len(improve.value.exposed) > MOST_EXPOSED)
    inputs = {
        "improve": improve and improve.inputs,
        "outs": counts,
        "showdown": can_be_dealt and cards | {"player2": cards["player2"] or "any"},
        "price": chance and chips | chance,
    }
    tabs = {}
    for slug, label in LABELS.items():
        if slug == desk.slug:
            tabs[label] = ""
        elif own := inputs[slug]:
            rest = as_query({name: v for name, v in (cards | chips).items() if name not in own})
            rest = rest if len(rest) <= LONGEST_KEPT else ""
            tabs[label] = desk_link(slug, {**own, "kept": rest})
    return tabs if len(tabs) > 1 else {}


def _improve(cards: Fields) -> Desk | None:
    """The improve desk for these cards, unless they are a range or the board is full."""
    typed = cards | {"hole": cards["player1"], "board": cards["board"] or NO_BOARD}
    desk = ImproveDesk(as_query(typed))
    return desk if desk.is_valid() and desk.inputs["hole"] == cards["player1"] else None


def _counts(desk: Desk) -> Fields | None:
    """The unseen cards and targets that a desk's receipt rests on, if it does."""
    if isinstance(drawing := desk.value, Improvement):
        return {"unseen": drawing.one_card.total, "targets": drawing.one_card.ways}
    if desk.slug in ("improve", "showdown") or desk.inputs.get("win"):
        return None
    return {name: desk.inputs[name] for name in ("unseen", "targets")}


def _share(desk: Desk) -> Fields | None:
    """A showdown's equity as a chance of winning, with the cards that the price desk warns of."""
    if "equity1" not in desk.receipt.figures:
        return None
    share, to_come = desk.value.mine.equity, desk.value.to_come
    return {"win": f"{share.numerator}/{share.denominator}", "to_come": max(to_come, 1)}
