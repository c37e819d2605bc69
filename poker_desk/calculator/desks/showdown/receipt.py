"""The figures and tables of the showdown receipt."""

from collections.abc import Iterator

from poker_desk.calculator.desks.showdown import working
from poker_desk.calculator.desks.showdown.holds import RangeHolds
from poker_desk.calculator.desks.showdown.notes import notes, spellings
from poker_desk.calculator.desks.showdown.simulation import ShowdownTrial
from poker_desk.calculator.desks.showdown.spot import ShowdownSpot, counted, in_full, share
from poker_desk.calculator.receipts.formats import listed, percent, plural
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Cell, Figure, Note, Receipt, Table
from poker_desk.maths import Chance, Range
from poker_desk.maths.cards import faces
from poker_desk.maths.showdown.ledger import Result
from poker_desk.maths.showdown.outcome import Count

STANDINGS = {Result.WIN: "ahead", Result.TIE: "level", Result.LOSE: "behind"}
HITS = {True: "hit", False: "miss"}
_BLOCKED = Figure.words("", "", "blocked")


def receipt(spot: ShowdownSpot) -> Receipt:
    if reason := spot.showdown.out_of_reach:
        return Receipt(
            setting=working.setting(spot),
            question="What is your share of the pot?",
            figures={},
            headlines=(),
            steps=(),
            tables=_holds(spot),
            notes=[Note("No exact figure.", reason, warning=True), *spellings(spot)],
            trial=ShowdownTrial(spot),
        )
    headlines = [f"equity{number}" for number in spot.numbers]
    if len(headlines) > 3:
        headlines = ["equity1", "win1"] if spot.to_come else ["equity1"]
    return Receipt(
        setting=working.setting(spot),
        question="What is your share of the pot?" if spot.to_come or spot.ranges else "Who wins?",
        figures=_figures(spot),
        headlines=headlines,
        steps=[*working.counting(spot), *working.through_the_ledger(spot), working.equity(spot)],
        tables=_tables(spot),
        notes=list(notes(spot)),
    )


def _figures(spot: ShowdownSpot) -> dict[str, Figure]:
    found = dict(figure for seat in spot.seats for figure in _player_figures(spot, seat))
    found["matchups"] = Figure.count("Matchups", spot.outcome.matchups)
    found["unseen"] = Figure.count("Unseen cards", spot.showdown.unseen)
    found["boards"] = Figure.count("Runouts for one matchup", spot.outcome.boards)
    if spot.next_cards:
        label = "Next cards that leave you alone in front"
        found["leading_cards"] = Figure.count(label, len(spot.leading))
    if spot.drawing:
        found["targets"] = Figure.count("Next cards that make your goal", len(spot.targets))
        found["dirty_cards"] = Figure.count("Dirty outs", len(spot.dirty))
    if spot.ledger:
        hit = spot.chance_of(hit=True)
        found["hit"] = Figure.chance(f"You end with {spot.goal_words}", hit)
        for made, result in spot.ledger:
            draw, chance = HITS[made], spot.chance_of(hit=made, result=result)
            found[f"{draw}_and_{result}"] = Figure.chance(f"You {draw} and {result}", chance)
        if hit.ways:
            wins = Chance(spot.ledger[True, Result.WIN].runouts, hit.ways)
            found["win_given_hit"] = Figure.chance("Hits that win", wins)
    return found


def _player_figures(spot: ShowdownSpot, seat: int) -> Iterator[tuple[str, Figure]]:
    number, tally = spot.numbers[seat], spot.outcome.tallies[seat]
    name, whose = spot.name(seat).capitalize(), spot.whose(seat).capitalize()
    s = "s" if seat else ""
    equity = share(tally.pots, tally.total)
    yield f"equity{number}", Figure.chance(f"{whose} share", equity, *_small_print(spot, seat))
    yield f"win{number}", Figure.chance(f"{name} win{s} alone", share(tally.wins, tally.total))
    yield f"tie{number}", Figure.chance(f"{name} tie{s}", share(tally.ties, tally.total))
    yield f"lose{number}", Figure.chance(f"{name} lose{s}", share(tally.losses, tally.total))
    yield f"hands{number}", Figure.count(f"{whose} combos", spot.outcome.hands[seat])
    if seat in spot.ranges:
        yield f"named{number}", Figure.count(f"{whose} combos as typed", len(spot.ranges[seat]))
        yield f"live{number}", Figure.count(f"{whose} combos after all blockers", spot.live(seat))


def _small_print(spot: ShowdownSpot, seat: int) -> Iterator[str]:
    tally = spot.outcome.tallies[seat]
    if spot.ranges:
        yield _unbroken(f"win {percent(tally.win)}", f"tie {percent(tally.tie)}")
    if seat in spot.ranges:
        yield f"{spot.live(seat):,} of {plural(len(spot.ranges[seat]), 'combo')} live"
    if spot.hands_now:
        standing = "behind"
        if seat in spot.leaders:
            standing = "ahead" if len(spot.leaders) == 1 else "level"
        words = spot.hands_now[seat].words
        yield f"{standing} now with {words}" if spot.to_come else f"with {words}"
    if spot.to_come and not spot.ranges:
        counts = (tally.wins, "win", ""), (tally.ties, "tie", ""), (tally.losses, "loss", "losses")
        yield _unbroken(*(counted(*count) for count in counts))


def _unbroken(*parts: str) -> str:
    """Join parts so that a line may break between them, but not inside one."""
    return ", ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _tables(spot: ShowdownSpot) -> dict[str, Table]:
    found = {"players": later(_players, spot), "counts": later(_counts, spot)}
    if spot.ledger:
        found["ledger"] = _ledger(spot)
    if spot.equity_after:
        found["next_cards"] = later(_next_cards, spot)
    found |= {f"range{spot.numbers[seat]}": later(_range, spot, seat) for seat in spot.ranges}
    return found | _holds(spot)


def _holds(spot: ShowdownSpot) -> dict[str, Table]:
    seats = spot.ranges if spot.showdown.board else ()
    return {f"holds{spot.numbers[seat]}": later(RangeHolds(spot, seat).table) for seat in seats}


def _players(spot: ShowdownSpot) -> Table:
    rows: list[list[Cell]] = []
    for seat, each in enumerate(spot.outcome.tallies):
        player, name = spot.showdown.players[seat], spot.name(seat).capitalize()
        who = name if isinstance(player, Range) else f"{name}: {faces(player)}"
        rows.append([who, *(Figure.chance("", p) for p in (each.win, each.tie, each.equity))])
    columns = {"player": "Player", "win": "Wins alone", "tie": "Ties", "equity": "Equity"}
    return Table("Win, tie and equity", columns, rows)


def _counts(spot: ShowdownSpot) -> Table:
    def cell(count: Count) -> Cell:
        return Figure.number("", count, text=in_full(count)) if spot.weighted else int(count)

    return Table(
        "Wins, ties and losses" + (", counted by weight" if spot.weighted else ""),
        {"player": "Player", "wins": "Wins", "ties": "Ties", "losses": "Losses"},
        [
            (spot.name(seat).capitalize(), cell(each.wins), cell(each.ties), cell(each.losses))
            for seat, each in enumerate(spot.outcome.tallies)
        ],
    )


def _ledger(spot: ShowdownSpot) -> Table:
    rows = [
        (
            f"{HITS[hit].capitalize()} and {result}",
            faces(ending.example) or "none",
            ending.runouts,
            spot.chance_of(hit=hit, result=result),
        )
        for (hit, result), ending in spot.ledger.items()
    ]
    boards = spot.outcome.boards
    return Table(
        f"Hits and misses, where a hit is {spot.goal_words}",
        {"ending": "You", "example": "Example", "runouts": "Runouts", "chance": "Chance"},
        rows,
        total=("All", "", boards, Chance(boards, boards)),
    )


def _next_cards(spot: ShowdownSpot) -> Table:
    caption = f"Your share after each {spot.next_street} card"
    if spot.ranges:
        rows = [(card.face, Figure.chance("", after)) for card, after in spot.equity_after.items()]
        return Table(caption, {"card": "Card", "equity": "Your share"}, rows)
    return Table(
        caption,
        {"card": "Card", "hand": "You have", "standing": "You are", "equity": "Your share"},
        [
            (a.card.face, a.category.words, STANDINGS[a.standing], Figure.chance("", a.equity))
            for a in spot.next_cards
        ],
    )


def _range(spot: ShowdownSpot, seat: int) -> Table:
    rows, shares, charted = [], spot.square_shares(seat), spot.charted_seat(seat)
    for name, square in spot.outcome.charts[seat].items():
        weights = spot.weights(seat, name)
        label = name if weights == [1] else f"{name}, weight {listed(map(in_full, weights), 'or')}"
        equity = Figure.chance("", shares[name]) if name in shares else _BLOCKED
        rows.append((label, square.named, square.live, equity))
    whose, overall = spot.whose(charted).capitalize(), spot.outcome.equities[charted]
    return Table(
        f"{spot.whose(seat).capitalize()} range, square by square",
        {"hands": "Hands", "named": "Combos", "live": "After blockers", "equity": f"{whose} share"},
        rows,
        total=("All", len(spot.ranges[seat]), spot.live(seat), Figure.chance("", overall)),
    )
