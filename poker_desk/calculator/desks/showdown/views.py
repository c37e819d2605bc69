"""Reads and rewrites a range for the clickable chart, so that there is only one reader."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, JsonResponse

from poker_desk.calculator.desks.showdown.form import PlayerField
from poker_desk.calculator.receipts.formats import plural
from poker_desk.maths import Range
from poker_desk.maths.showdown.combos import SQUARES
from poker_desk.maths.showdown.ranges import FULL_WEIGHT
from poker_desk.maths.showdown.shorthand import NOTHING, toggled, write_range


def chart(request: HttpRequest) -> JsonResponse:
    """The squares that `range` covers, and its new text once the square `switch` is switched."""
    text, switched = request.GET.get("range", ""), request.GET.get("switch")
    try:
        typed = PlayerField(2).to_python(text) if text.strip() else None
    except ValidationError as fault:
        return JsonResponse({"range": text, "squares": {}, "says": fault.messages[0]})

    player = typed.player if typed else None
    hands = player if isinstance(player, Range) else NOTHING
    if switched in SQUARES:
        hands = toggled(hands, switched)
        text = write_range(hands)
    weights = {square: hands.square_weights(square) for square in SQUARES}
    squares = {
        square: "all" if held == {FULL_WEIGHT} else "some"
        for square, held in weights.items()
        if held != {0}
    }
    if squares or not text.strip():
        says = f"{plural(len(hands), 'combo')} before blockers."
    else:
        says = "Choose a square to start a range in place of the two cards."
    return JsonResponse({"range": text, "squares": squares, "says": says})
