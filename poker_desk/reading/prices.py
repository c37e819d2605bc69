"""Reads a player's question about a call or a bet into the inputs of the price desk."""

from decimal import Decimal
from fractions import Fraction

from poker_desk.reading.doubts import Doubts, require
from poker_desk.reading.phrases import bets  # noqa: F401
from poker_desk.reading.phrases.players import BOTH, MOST_OUTS, RIVER, STREETS, TURN, USUAL_OUTS
from poker_desk.reading.problems import Answer
from poker_desk.reading.said import Said, answer_at, only_or_ask, street_among

LARGEST_AMOUNT = 10**12
MOST_HANDS = 1000
_BET_AS_RATIO = "Only the ratio matters, so this is worked as a bet of {bet} into a pot of {pot}."
_CALL_AS_RATIO = (
    "Only the ratio matters, so this is worked as a call of {call} to win a pot of {pot},"
    " which holds the bet."
)

Inputs = dict[str, object]


def call_answer(said: Said, doubts: Doubts) -> Answer:
    """Read what a call needs or is worth, or how often a bet must be called."""
    figure = _call_figure(said, doubts)
    pot, call, assumed = _pot_and_call(said, doubts)
    chance, counted = _winning(said, doubts)
    later, hands = said.one("later"), said.one("hands")
    require(bool(chance) == (figure in ("ev", "extra_needed", "behind")))
    require(bool(hands) == (figure == "behind") and (hands or 0) <= MOST_HANDS)
    require(not later or figure in ("ev", "behind", "implied_equity"))
    require(figure != "mdf" or call < pot)
    inputs, scaled = _amounts(said, bool(chance or later), pot=pot, call=call, later=later)
    inputs |= chance | ({"hands": hands} if hands else {})
    return answer_at("price", figure, assumed, scaled, counted, **inputs)


def _call_figure(said: Said, doubts: Doubts) -> str:
    asked = said.one_name("ask_ev ask_extra ask_mdf ask_odds behind")
    if asked in ("ask_ev", "ask_extra", "behind"):  # These must be about a call, and not a bet.
        require(said.has("calling call") and not said.has("often"))
    if asked == "ask_ev":
        require(not said.has("share win") and not said.runs("ask_ev .*need"))
        return "ev"
    if asked == "ask_extra":
        require(said.has("need"))
        return "extra_needed"
    if asked == "ask_mdf":
        require(not said.has("share win"))
        return "mdf"
    if asked == "behind":
        require(said.has("share") and not said.has("win"))
        return "behind"
    is_asked = said.has("need") and (said.has("share") or (said.has("often") and said.has("win")))
    require(not said.has("share often later") if asked else is_asked)
    share = "implied_equity" if said.has("later") else "required_equity"
    figures = {"The share that I need": share}
    figures |= {"As odds, such as 3 to 1": "pot_odds"} if asked else {}
    return only_or_ask(doubts, "How should the pot odds be given?", figures)


def bet_answer(said: Said, doubts: Doubts) -> Answer:
    """Read how often a bet must be folded to, or what it is worth."""
    require(said.has("mine bluff semi"))
    total, bet, assumed = _pot_and_call(said, doubts)
    require(total > bet)
    chance, counted = _winning(said, doubts)
    require(not (chance and said.has("bluff")) and (chance or not said.has("semi")))
    if not chance:
        require(said.has("bluff") or not said.has("ask_ev"))
        chance, counted = {"win": "0%"}, "The bet is taken to lose whenever it is called."
    folds = said.one("folds calls")
    if said.has("ask_ev"):
        require(folds is not None and not said.has("need often fold"))
        chance["folds"] = _chance(1 - folds if said.has("calls") else folds)
    else:
        require(folds is None and all(map(said.has, ("need", "often", "fold"))))
    figure = "ev" if said.has("ask_ev") else "folds_needed"
    inputs, scaled = _amounts(said, figure == "ev", pot=total - bet, bet=bet)
    return answer_at("price", figure, assumed, scaled, counted, action="bet", **inputs, **chance)


def _winning(said: Said, doubts: Doubts) -> tuple[Inputs, str]:
    """Give the inputs for any chance of winning that was said, and what was assumed."""
    win, outs, draws = said.one("winning"), said.one("outs"), sorted(said.all("draw"))
    if win is not None:
        require(outs is None and not draws)
        return {"win": _chance(win)}, ""
    if outs is None and not draws:
        return {}, ""
    usual = USUAL_OUTS.get(" and ".join(draws))
    require(not draws or outs in (None, usual))
    require(0 < (outs := outs or usual or 0) <= MOST_OUTS and len(said.all("turn flop")) <= 1)
    streets = [RIVER] if said.has("turn") else [TURN, BOTH] if said.has("flop") else STREETS
    unseen, to_come = street_among(doubts, streets)
    inputs: Inputs = {"targets": outs, "unseen": unseen, "to_come": to_come}
    return inputs, f"Each of the {outs} outs is taken to win, and every other card to lose."


def _chance(share: Fraction) -> str:
    require(0 <= share <= 1)
    return f"{share.numerator}/{share.denominator}"


def _amounts(said: Said, sizes_matter: bool, **amounts: Fraction | None) -> tuple[Inputs, str]:
    """Write amounts to the penny. If they only stand for a ratio, say so too."""
    given = {name: amount for name, amount in amounts.items() if amount is not None}
    require(all(0 < amount < LARGEST_AMOUNT for amount in given.values()))
    is_too_fine = any(amount * 100 % 1 for amount in given.values())
    is_ratio = is_too_fine or not said.has("pot before total")
    require(not (is_ratio and sizes_matter))
    if is_too_fine:
        ratio = Fraction(*given.values()).as_integer_ratio()
        given = dict(zip(given, map(Fraction, ratio), strict=True))
    inputs: Inputs = {name: f"{Decimal(int(each * 100)) / 100:f}" for name, each in given.items()}
    standing = _CALL_AS_RATIO if "call" in inputs else _BET_AS_RATIO
    return inputs, standing.format_map(inputs) if is_ratio else ""


def _pot_and_call(said: Said, doubts: Doubts) -> tuple[Fraction, Fraction, str]:
    """Give the pot with the bet in it, the call, and anything that was assumed."""
    bet, call, pot = said.one("bet"), said.one("call"), said.one("pot before total")
    size = said.one("size pots") or int(said.has("pots"))
    require(call is None or bet in (None, call))
    assumed = ""
    if said.has("odds"):
        require(not said.has("bet call pot before total size pots"))
        pot, call = said.one("odds"), said.one("against")
        require(pot >= call)  # “1 to 4” is 4 to 1 the other way round, or else one part in four.
    elif size:
        require(not said.has("total within") and (pot or not (bet or call)))
        # A pot that is given after the bet may hold it, which matters to any answer in chips.
        is_in_chips = said.has("winning outs draw later folds calls")
        require(not (is_in_chips and said.runs(r"(size|pots) .*\bpot\b")))
        pot = pot or Fraction(size).denominator
        require({bet, call} <= {None, pot * size})
        pot, call = pot + pot * size, pot * size
    else:
        require(pot and (call := bet or call))
        # A bet that is told after the pot was made after it, unless it is one already faced.
        is_next = bet and not said.has("faced") and not said.before("bet").has("call")
        is_within = said.has("total within") and not (is_next and said.runs("(total|within) .*bet"))
        is_apart = said.has("apart") or (bet and said.has("before"))  # A call “into” may be either.
        if is_next and said.before("bet").has("pot") and not said.has("within apart"):
            is_apart, assumed = True, "The pot that you gave does not yet hold the bet."
        options = {"Yes": pot} if not is_apart else {}
        options |= {"No, add it": pot + call} if not is_within else {}
        pot = only_or_ask(doubts, "Does that pot include the bet?", options)
    return pot, call, assumed
