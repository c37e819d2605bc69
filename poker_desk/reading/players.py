"""Reads a player's short question into the inputs of its own desk.

The text must be wholly made of one topic's phrases and harmless words. What those phrases say is
then checked to be one question, in which everything said is used.
"""

import re
from contextlib import suppress
from dataclasses import replace

from poker_desk.maths import Category
from poker_desk.maths.cards import RANK_OF_LETTER, rank_plural
from poker_desk.maths.work import Work
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import Doubts, WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.phrases.players import BOTH, MOST_OUTS, RIVER, STREETS, TURN, USUAL_OUTS
from poker_desk.reading.prices import bet_answer, call_answer
from poker_desk.reading.problems import Answer
from poker_desk.reading.said import Said, answer_at, covers_of, only_or_ask, pieces_of, street_among
from poker_desk.reading.words import Words, has_any

MOST_WORDS = 80
DECK_SIZES = range(20, 1001)
_OF_POKER = table("flop preflop villain =outs gutshot holdem hold'em")
_DESK_WORDS = {
    "price": table("pot bet raise bluff call"),
    "showdown": table("equity vs versus against"),
    "outs": table("=outs"),
}


def player_answer(words: Words, doubts: Doubts, work: Work | None = None) -> Answer:
    """Read a player's question. Any other text raises a WordingError with no message.

    >>> from poker_desk.reading.words import tokens_of
    >>> player_answer(tokens_of("He bets 40 into 120. What equity do I need?"), Doubts()).inputs
    (('pot', '160'), ('call', '40'))
    """
    require(len(words) <= MOST_WORDS)
    chart = Chart(tuple(piece for word in words for piece in pieces_of(word)), work=work)
    found = {}
    for topic, read in _TOPICS.items():
        for said, marks in covers_of(chart, topic):
            with suppress(WordingError):
                found[read(said, trial := Doubts()), tuple(trial.choices)] = read, said, marks
    require(len(found) == 1)
    [(read, said, marks)] = found.values()
    return replace(read(said, doubts), marks=marks)


def poker_desk_for(words: Words) -> str | None:
    """Name the desk that suits a question about poker, or give None for any other text."""
    has_stake = has_any(words, "pot") and has_any(words, "bet", "call", "raise", "fold")
    if not (has_stake or has_any(words, *_OF_POKER)):
        return None
    return next((desk for desk, forms in _DESK_WORDS.items() if has_any(words, *forms)), "improve")


def _outs(said: Said, doubts: Doubts) -> Answer:
    """Read the chance of hitting or missing some outs."""
    outs, goals, draws = said.one("outs"), set(said.all("goal")), sorted(set(said.all("draw")))
    outs = said.one("again") if outs is None else outs
    named = " and ".join(draws)
    usual = USUAL_OUTS.get(named)
    assumed = "" if outs else f"The usual {usual} outs are counted for the {named}."
    if draws:
        made = {"flush" if "flush" in d else "pair" if "over" in d else "straight" for d in draws}
        require(outs in (None, usual) and goals in (set(), made))
        # “The chance of a flush draw” is not the chance of making it.
        require(not said.has("some_draw") and not said.runs("draw .*ask .*draw"))
        require(said.runs("draw .*ask") or (said.has("hit miss") and said.runs("flop|river|both")))
    outs = usual if draws else outs
    require(outs and outs <= MOST_OUTS and set(said.all("again")) <= {outs})
    require(len(said.all("ask")) == 1 and not (said.has("miss") and said.has("hit")))
    require(not said.runs("miss .*ask|ask .*missed"))
    unseen, cards = street_among(doubts, _streets(said))
    if said.has("miss") and cards == 1:
        return answer_at("deck", "none", assumed, size=unseen, copies=outs, drawn=1)
    figure = "none" if said.has("miss") else "one_card" if cards == 1 else "at_least_one"
    return answer_at("outs", figure, assumed, unseen=unseen, targets=outs)


def _streets(said: Said) -> set[str]:
    """Give the streets that fit all that was said."""
    has_turn = said.has("turn missed") or said.before("ask hit miss").has("on_turn")
    unseen = said.one("unseen")
    require(unseen in (None, 46, 47))
    require(not (said.has("flop") and said.runs(r"ask .*\bturn")))
    is_open = not said.has("on_turn by_turn next on_river")
    limits = [
        (has_turn or unseen == 46, {RIVER}),
        (unseen == 47, {TURN, BOTH}),
        # From the flop, “on the river” may be said of either of the last two.
        (said.has("flop") and not has_turn and not said.has("on_river"), {TURN, BOTH}),
        (said.has("on_turn") and said.has("flop") and not has_turn, {TURN}),
        (said.has("on_turn"), {TURN, RIVER}),
        (said.has("by_turn"), {TURN}),
        (said.has("next"), {TURN, RIVER}),
        (said.has("last") and not said.has("flop on_turn by_turn") and unseen != 47, {RIVER}),
        (said.has("on_river by_river"), {BOTH, RIVER}),
        (said.has("both") or (is_open and said.has("two")), {BOTH}),
        (is_open and said.has("all_in"), {BOTH, RIVER}),
    ]
    require(len(said.all("on_turn by_turn")) <= 1)
    return set(STREETS).intersection(*(streets for holds, streets in limits if holds))


_OPENING_HANDS = {"Magic": 7, "Commander": 7, "Pokémon": 7, "Yu-Gi-Oh!": 5}
_COUNTS = {">=": ("at_least", 0), ">": ("at_least", 1), "<=": ("at_most", 0), "<": ("at_most", -1)}


def _deck(said: Said, doubts: Doubts) -> Answer:
    """Read the chance of some copies of a card in an opening hand."""
    copies, game = said.one("copies"), next(iter(said.all("game")), None)
    sizes = sorted(said.all("size cards drawn"))
    if not said.has("ask") and said.runs("sign .*query"):  # “At least 2 lands?” is a question.
        at = len(said.before("want sign").facts)
        said = Said((*said.facts[:at], ("ask", None), *said.facts[at:]))
    require(copies and len(said.all("ask")) == 1 and said.has("game opening copy own"))
    require(len(sizes) in (1, 2) and sizes[-1] in DECK_SIZES and said.one("drawn") != sizes[-1])
    size, drawn, assumed = sizes[-1], sizes[0], ""
    require(not (size == 100 and "Commander" in said.all("game")))  # One card is set aside.
    require(said.before("ask").all("bare") == said.all("bare"))  # “Draw 2” may be of the copies.
    if len(sizes) == 1:
        require(said.has("opening"))
        hands = {f"{n} cards": n for n in ([_OPENING_HANDS[game]] if game else [7, 5])}
        drawn = only_or_ask(doubts, "How big is the opening hand?", hands)
        assumed = f"An opening hand in {game} is {drawn} cards." if game else ""
    name, mention = said.one("named"), said.one("mention")
    require(not mention or (mention <= name if name else said.runs("title .*copies")))
    # What is said to be in the hand already is not what the deck holds.
    is_held = said.runs("named (copy )?(drawn )?inside") and not said.runs("want .*copies")
    require(not is_held and not said.runs("mention .*ask"))
    figure, want = _wanted(said, doubts, copies)
    require(0 <= want <= min(copies, drawn) and max(copies, drawn) < size)
    gold = "The cards that you want are called gold here."
    inputs = {"size": size, "copies": copies, "drawn": drawn, "want": want}
    return answer_at("deck", figure, assumed, gold, **inputs)


def _wanted(said: Said, doubts: Doubts, copies: int) -> tuple[str, int]:
    """Give the figure that is asked for, and the number of copies that it is about."""
    want, sign = said.one("want none both") or 2 * said.has("both"), said.one("sign")
    require(not said.before("ask wish").has("want none both"))
    if not said.has("want none both"):  # “The chance of 4 copies” does not say what the deck has.
        require(said.runs("copies .*ask|title|own") and not said.has("wish"))
        return "at_least", 1
    if want and not sign:
        require(not said.runs("ask .*copies .*(want|both)"))
        require(want == copies or not said.has("all both"))
        signs = {f"At least {want}": ">="} | ({f"Exactly {want}": "="} if want < copies else {})
        sign = only_or_ask(doubts, "How many should be in the hand?", signs)
    figure, step = _COUNTS.get(sign, ("exactly", 0))
    return figure, want + step


_EXAMPLES = """Ks Jh 8d 5c 2s, 9s 9h Ad 7c 4s, Js Jh 4d 4c Qs, 7s 7h 7d Kc 2s, 9s 8h 7d 6c 5s,
    Ah Jh 8h 6h 2h, Ks Kh Kd 4c 4s, Qs Qh Qd Qc 5s, 9c 8c 7c 6c 5c, As Ks Qs Js Ts"""
_SPARE_CARDS = "3d Th"  # They improve none of the examples.
_ALSO_BETTER = {
    Category.STRAIGHT: "consecutive ranks",
    Category.FLUSH: "same suit",
    Category.STRAIGHT_FLUSH: "straight flush or royal flush",
}


def _hand(said: Said, doubts: Doubts) -> Answer:
    """Read the chance of a category of poker hand, in five cards or seven."""
    size, kind = said.one("size"), said.one("category")
    require(len(said.all("ask")) == 1 and not said.before("ask").has("start dealt"))
    if not kind:
        return _hole_cards(said)
    require(not said.has("start dealt any_suits or pocket"))
    if not size and said.has("holdem"):
        size = doubts.choose("Is that from all seven cards?", 7, labels=["Yes, by the river"])
    require(size == 7 or (size == 5 and not said.has("holdem")))
    better = Category.ROYAL_FLUSH if kind == Category.STRAIGHT_FLUSH else Category.STRAIGHT_FLUSH
    ruled_out = said.one("but")
    require(not ruled_out or ruled_out > kind)
    is_wider = kind in _ALSO_BETTER and said.one("also but no_better") == better != ruled_out
    require(is_wider == said.has("also"))
    cards = f"{_EXAMPLES.split(',')[kind - 1].strip()} {_SPARE_CARDS}"
    inputs = {"category": kind.slug} if size == 5 else {"cards": cards}
    alone = answer_at("hand", "probability", "A better hand does not count.", **inputs)
    if kind not in _ALSO_BETTER or said.has("no_better") or ruled_out == better:
        return alone
    require(size == 5 and not ruled_out)
    either = answer_at("bag", "chance", bag="pack", draws=5, replace="no", event=_ALSO_BETTER[kind])
    question = f"Does a {better.words} count?"
    return either if is_wider else doubts.choose(question, alone, either, labels=["No", "Yes"])


def _hole_cards(said: Said) -> Answer:
    """Read the chance of being dealt some starting hands."""
    starts = [_starting_hand(each) for each in said.all("start")]
    require(said.has("holdem pocket") or said.runs("dealing start"))
    require(said.one("size") in (None, 2) and not said.has("but also no_better best"))
    require(not said.has("any_suits") or {len(each) for each in said.all("start")} == {2})
    require(len(said.all("or")) == len(said.all("start dealt")) - 1)
    require(said.one("dealt") != "a pair" or said.has("pocket dealing size"))
    event = " or ".join(starts + said.all("dealt"))
    return answer_at("bag", "chance", bag="pack", draws=2, replace="no", event=event)


def _starting_hand(hand: str) -> str:
    """Say a hand such as “AK” in the bag desk's words."""
    if hand[0] != hand[1]:
        return hand if hand[2:] else f"{hand}s or {hand}o"
    require(len(hand) == 2)
    return f"pocket {rank_plural(RANK_OF_LETTER[hand[0]])}"


def _third_hand(said: Said) -> tuple[Said, str]:
    """Take out the last hand of “AA vs KK vs QQ”, if there is one."""
    if not (run := re.match(r"(.*\b(mine|holding) versus) (versus|holding)\b", said.names)):
        return said, ""
    at = len(run[1].split())
    # “Against QQ, JJ” may be one opponent's range.
    require(run[3] == "versus" or said.has("three_way") or " " in said.facts[at][1])
    return Said(said.facts[:at] + said.facts[at + 1 :]), said.facts[at][1]


def _showdown(said: Said, doubts: Doubts) -> Answer:
    """Read the equity, or the chance to win or tie, of one hand against one or two others."""
    said, third = _third_hand(said)
    require(third or not said.has("three_way"))
    named = said.all("mine theirs versus holding")
    hands = named[:2]
    mine, theirs = said.one("mine"), said.one("theirs") or said.one("versus")
    require(len(set(hands)) == 2 and (mine or theirs) and mine != theirs)
    require(len(said.all("ask")) <= 1 and said.has("equity ask"))
    figures = [name for name in ("equity", "win", "tie") if said.has(name)]
    require(len(figures) == 1 and len(said.all(figures[0])) == 1)
    if mine == hands[1] or theirs == hands[0]:
        hands.reverse()
    # A hand that is named in the question itself is the one that is asked about.
    asked = said.all("holding")[len(said.before("ask equity").all("holding")) :]
    subjects = [hand for hand in hands for each in asked if each in (hand, hand[::3])]
    require(len(subjects) == len(asked) and set(named[2:]) <= {*hands, *asked})
    is_theirs = said.has("for_them") or subjects == hands[1:]
    require(len(asked) + said.has("for_them") <= 1 and not (is_theirs and said.has("me")))
    board = " ".join(filter(None, [said.one("board"), said.one("turn_card")]))
    dealt = len(board.split())
    streets = {"preflop": 0, "flop": 3, "three": 3 + said.has("turn_card"), "turn": 4}
    require(all(dealt == cards for street, cards in streets.items() if said.has(street)))
    if third:
        # Ranks alone may name one of the first two hands again, and “he” could be either opponent.
        require(all(third not in (each, each[::3]) for each in hands) and not said.has("for_them"))
        hands.append(third)
    known = [card for cards in (*hands, board) if " " in cards for card in cards.split()]
    require(dealt in (0, 3, 4) and len(known) == len(set(known)))
    is_loose = any(" " not in hand for hand in hands)
    require(board or not (third and is_loose))  # That cannot be counted exactly.
    assumed = "A hand with no suits given has each of its combos, equally often." * is_loose
    players = {f"player{n}": hand for n, hand in enumerate(hands, start=1)}
    return answer_at("showdown", f"{figures[0]}{1 + is_theirs}", assumed, **players, board=board)


_TOPICS = {
    "outs": _outs,
    "price": call_answer,
    "betting": bet_answer,
    "deck": _deck,
    "hand": _hand,
    "showdown": _showdown,
}
