"""What the showdown receipt points out, and why a figure is missing."""

from collections.abc import Iterator

from poker_desk.calculator.desks.showdown.spot import ShowdownSpot
from poker_desk.calculator.receipts.formats import listed, parts_add_up, plural
from poker_desk.calculator.receipts.receipt import Note
from poker_desk.maths import read_range
from poker_desk.maths.showdown.ledger import Result
from poker_desk.maths.showdown.shorthand import write_range
from poker_desk.maths.showdown.verdict import why_it_beats


def notes(spot: ShowdownSpot) -> Iterator[Note]:
    if spot.hands_now and not spot.to_come:
        yield verdict(spot)
    if spot.ledger:
        yield _about_the_hits(spot)
    yield from spellings(spot)
    endings = [spot.chance_of(hit=hit, result=result) for hit, result in spot.ledger]
    shares = [equity for equity in spot.outcome.equities if equity]
    for parts in ([chance for chance in endings if chance.ways], shares):
        if not parts_add_up(parts):
            yield Note.rounding(parts)
            break
    yield from _left_out(spot)


def spellings(spot: ShowdownSpot) -> Iterator[Note]:
    """Say how terms were read, where another tool or their author might read them otherwise."""
    for term in [term for held in spot.holdings for term in held.narrow_pluses][:1]:
        yield Note(
            "A plus raises the lower card only.",
            f"So {term} is just {term[:-1]} here, though some tools would raise both cards. For a"
            " run of connected hands, give both ends, as in T9s-54s.",
            warning=True,
        )
    for term in [term for held in spot.holdings for term in held.percentages][:1]:
        hands = read_range(term)
        yield Note(
            "Tools rank hands differently.",
            f"Here {term} is the best {plural(len(hands), 'combo')}, by exact equity against one"
            f" random hand: {write_range(hands)}.",
            warning=True,
        )
    if rounded := [term for held in spot.holdings for term in held.rounded]:
        yield Note(
            "Weights are rounded to six decimals.",
            f"That changed {plural(len(rounded), 'term')}, starting with {rounded[0]}. The figures"
            " are exact for the rounded weights.",
        )


def verdict(spot: ShowdownSpot) -> Note:
    hands, leaders = spot.hands_now, spot.leaders
    best = hands[leaders[0]]
    names = listed(spot.name(seat) for seat in leaders).capitalize()
    if len(leaders) == 1:
        title, text = f"{names} {'wins' if leaders[0] else 'win'} with {best.words}.", []
    else:
        title = f"{names} split the pot."
        text = [
            f"Each has {best.words}, and all five cards match in rank. Suits never break a tie."
        ]
    if beaten := [seat for seat in spot.seats if seat not in leaders]:
        seat = max(beaten, key=lambda seat: hands[seat].score)
        has = ("is next, with", "are next, with") if len(hands) > 2 else ("has", "have")
        text.append(f"{spot.name(seat).capitalize()} {has[seat == 0]} {hands[seat].words}.")
        text.append(why_it_beats(best, hands[seat]))
    return Note(title, " ".join(text), warning=True)


def _about_the_hits(spot: ShowdownSpot) -> Note:
    hits, losing = spot.chance_of(hit=True).ways, spot.ledger[True, Result.LOSE]
    ties, lucky = spot.ledger[True, Result.TIE].runouts, spot.ledger[False, Result.WIN].runouts
    anyway = f" You miss and still win in {plural(lucky, 'runout')}." if lucky else ""
    if not hits:
        return Note("You cannot hit.", f"No runout gives you {spot.goal_words}.{anyway}")
    if spot.drawing:
        title = "A hit is not a win."
        text = f"You make {spot.goal_words} in {plural(hits, 'runout')}"
    else:
        title = "You have hit already."
        text = f"You have {spot.goal_words} in every runout"
    if not (losing.runouts or ties):
        return Note("Here every hit wins.", f"{text}.{anyway}")
    spoilt = [f"tie {ties}"] if ties else []
    if losing.runouts:
        beaten_by = listed((category.phrase for category in losing.best_opposing), "or")
        spoilt.append(f"lose {losing.runouts} to {beaten_by}")
    return Note(title, f"{text}. Of those, you {listed(spoilt)}.{anyway}", warning=True)


def _left_out(spot: ShowdownSpot) -> Iterator[Note]:
    if not spot.next_cards:
        yield Note(
            "Your goal is not used here." if spot.goal else "No outs are counted.",
            "Outs, hits and misses need every hand known, and a board of 3 or 4 cards.",
            aside=True,
        )
    elif not spot.goal:
        yield Note(
            "No goal is set.", "Choose one to see the dirty outs, and which hits win.", aside=True
        )
