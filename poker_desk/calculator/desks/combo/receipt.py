"""Put the combo receipt together."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain

from poker_desk.calculator.desks.combo import read_back, tables, working
from poker_desk.calculator.desks.combo.questions import mistaken
from poker_desk.calculator.desks.combo.wording import Combination, Wording
from poker_desk.calculator.inputs.deck_lists.deck_list import DeckList, Game
from poker_desk.calculator.receipts.formats import count, listed, plural
from poker_desk.calculator.receipts.formulas import comes_to
from poker_desk.calculator.receipts.how_often import chance_figure
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Figure, Note, Receipt, Step
from poker_desk.maths import Chance, Combo
from poker_desk.maths.combos.enough import Enough, enough
from poker_desk.maths.combos.mulligans import Mulligan

MOST_KINDS = 15
AIM = Fraction(9, 10)  # The chance that counts as enough.


def receipt(value: Combination) -> Receipt:
    return _answer(value, value.words) if value.words else _list_only(value.deck, value.kept)


def _list_only(deck: DeckList, kept: Chance | None) -> Receipt:
    """Make the receipt for before any need has a card."""
    note = Note(
        "No question yet.", "Under “I need”, tick the cards that you hope to draw.", warning=True
    )
    steps = [Step(f"Add up the counts of the deck’s {plural(len(deck.cards), 'name')}.")]
    figures = _deck_figures(deck, kept)
    if kept:
        steps.append(Step("Divide the opening hands that are kept by all of them.", comes_to(kept)))
    return Receipt(
        setting="The list has been read.",
        question="How many cards are in the deck?",
        figures=figures,
        headlines=("size", "kept"),
        steps=steps,
        tables={"lines": read_back.table(deck)} if deck.remarks else {},
        notes=[note, *read_back.notes(deck)],
    )


def _answer(value: Combination, words: Wording) -> Receipt:
    deck, combo = value.deck, words.combo
    kinds = combo.kinds(MOST_KINDS)
    found = enough(combo, combo.ways[0][0], AIM) if combo.given else None
    shown = {
        "piles": tables.piles(words),
        "mulligans": tables.mulligans(words) if len(combo.starts) > 1 else None,
        "hands": later(tables.hands, words, kinds) if kinds else None,
        "turns": tables.turns(words),
        "assumptions": tables.assumptions(words),
        "prizes": later(tables.prizes, words) if combo.prizes else None,
        "changes": later(tables.changes, words) if combo.has_changes else None,
        "copies": later(tables.copies, words, found) if found else None,
        "lines": read_back.table(deck) if deck.remarks else None,
    }
    figures = {
        **_chances(words),
        **_deck_figures(deck, value.kept),
        **_comparisons(words, value.numbers),
    }
    if combo.prizes:
        names, none = words.any_of(combo.needs[0].cards), combo.prized[0]
        figures |= {
            "none_prized": Figure.chance(f"No {names} is a prize", none),
            "some_prized": Figure.chance(f"At least one {names} is a prize", none.complement),
            "all_prized": Figure.chance(f"Every {names} is a prize", combo.all_prized),
        }
    return Receipt(
        setting=words.setting,
        question=words.question,
        figures=figures,
        headlines=("chance", "condition" if combo.given else "kept"),
        steps=working.steps(words, kinds),
        tables={name: table for name, table in shown.items() if table is not None},
        notes=[
            *_out_of_reach(words),
            *working.why_not_multiply(combo),
            *_rules(deck, combo),
            *_other_games_rules(deck, combo),
            *_left_out(combo),
            *read_back.lookalikes(deck, [combo.keep, *(need.cards for need in combo.needs)]),
            *read_back.notes(deck),
        ],
        more_steps={"copies": [_enough(words, found)]} if found else {},
    )


def _chances(words: Wording) -> dict[str, Figure]:
    combo = words.combo

    def figure(label: str, chance: Chance) -> Figure:
        # With a limit on mulligans, hands are not equally likely, so they are not counted.
        return chance_figure(label, chance, "" if combo.starts else words.unit, mistaken(words))

    label = "With mulligans" if combo.starts else "In a kept hand" if combo.keep else "Chance"
    if combo.keep and combo.mulligan == Mulligan.GUARANTEE:
        label = "With the guarantee"
    figures = {"chance": figure("Given the condition" if combo.given else label, combo.chance)}
    if combo.given:
        figures["condition"] = figure("The condition holds", combo.condition)
    if combo.keep and combo.mulligan == Mulligan.LONDON:
        figures["mean_hand"] = Figure.number("Mean cards in the kept hand", combo.mean_hand)
    return figures


def _enough(words: Wording, found: Enough) -> Step:
    names, aim = words.any_of(found.pile.cards), f"{count(int(100 * AIM))}%"
    if found.copies is None:
        most = found.pile.size + found.partner.size
        return Step(f"Even {count(most)} {names} would not bring the chance to {aim}.")
    return Step(f"It takes {count(found.copies)} {names} to bring the chance to {aim}.")


def _deck_figures(deck: DeckList, kept: Chance | None) -> dict[str, Figure]:
    figures = {"size": Figure.count("Cards in the deck", deck.size)}
    if kept:
        figures["kept"] = chance_figure("How often you keep the first hand", kept)
        figures["redrawn"] = Figure.chance("First hand redrawn", kept.complement)
    return figures


def _comparisons(words: Wording, numbers: Sequence[int]) -> dict[str, Figure]:
    combo, figures = words.combo, {}
    if combo.keep and combo.any_hand:
        figures["any_hand"] = Figure.chance("Chance with no redraws", combo.any_hand)
    asked = sorted(chain(*combo.ways))
    if len(asked) > 1 and combo.separate and combo.multiplied is not None:
        for at in asked:
            label = f"On its own: {words.need(combo.needs[at])}"
            figures[f"alone{numbers[at]}"] = Figure.chance(label, combo.separate[at])
        figures["multiplied"] = Figure.chance("The separate chances multiplied", combo.multiplied)
    return figures


def _out_of_reach(words: Wording) -> Iterator[Note]:
    combo = words.combo
    for need in combo.needs:
        copies = combo.copies(need.cards)
        if need.least > copies:
            cause = f"The deck has only {plural(copies, 'such card')}."
        elif need.least > combo.drawn:
            cause = f"You draw {plural(combo.drawn, 'card')}."
        else:
            continue
        yield Note(f"No hand holds {words.need(need)}.", cause, warning=True)


def _rules(deck: DeckList, combo: Combo) -> Iterator[Note]:
    if not combo.keep and (combo.mulligan == Mulligan.GUARANTEE or deck.game == Game.POCKET):
        text = "Pocket always deals you one, so tick your Basics under “Opening rules”."
        yield Note("No Basic is guaranteed here.", text, warning=True)
    elif combo.mulligan == Mulligan.GUARANTEE:
        yield Note(
            "The guarantee is a model.",
            "Pocket does not say how it guarantees a Basic. Here a hand with none trades one card"
            " for one. For whole new hands instead, choose “Redraw the hand” under “How mulligans"
            " are taken”.",
        )
    elif not combo.keep and combo.mulligan != Mulligan.REDRAW:
        text = "For mulligans, tick the cards that you keep a hand for, under “Opening rules”."
        yield Note("Every first hand is played here.", text, warning=True)
    elif not combo.keep and (deck.game == Game.POKEMON or combo.prizes):
        text = "For Pokémon’s mulligans, tick your Basics under “Opening rules”."
        yield Note("No hand is redrawn here.", text, warning=True)
    elif not combo.keep and deck.game == Game.MAGIC:
        text = "For mulligans, choose Magic under “Opening rules” and tick your lands."
        yield Note("Every first hand is played here.", text)
    elif _redraws_too_freely(deck, combo):
        text = "Few games allow that. Choose your game under “Opening rules”."
        if combo.prizes:
            text = "Pokémon does that only for a hand with no Basic, so tick just your Basics."
        yield Note("Hands are redrawn for as long as it takes.", text, warning=True)
    elif combo.kept and not combo.kept.ways and combo.mulligan.redraws:
        text = "So every mulligan is taken. Change the numbers under “How mulligans are taken”."
        yield Note("No hand is good enough to keep.", text, warning=True)


def _other_games_rules(deck: DeckList, combo: Combo) -> Iterator[Note]:
    text = "Choose your game under “Opening rules”."
    if deck.game in (Game.YUGIOH, Game.POCKET) and combo.drawn == combo.opening == 7:
        yield Note(
            "You draw 7 cards here.", f"A {deck.game} hand starts with 5. {text}", warning=True
        )
    if combo.prizes and deck.game not in ("", Game.POKEMON):
        yield Note(f"{deck.game} has no prizes.", text, warning=True)


def _redraws_too_freely(deck: DeckList, combo: Combo) -> bool:
    """Say whether endless redraws, which are Pokémon's rule for Basics, may be unintended."""
    if not combo.kept or combo.starts:
        return False
    is_pokemon = deck.game in (Game.POKEMON, Game.POCKET) or combo.prizes
    return combo.chance.fraction == 1 or (not is_pokemon and 2 * combo.kept.fraction < 1)


def _left_out(combo: Combo) -> Iterator[Note]:
    parts = {
        "“Change one card”": not combo.has_changes,
        "the separate chances": combo.separate is None,
        "the other turns": len(combo.turns) == 1
        and combo.opening + combo.prizes < combo.size
        and bool(combo.starts),
    }
    if missing := [part for part, absent in parts.items() if absent]:
        cure = "tick no cards to mulligan for" if combo.starts else "draw fewer cards"
        yield Note(
            f"This receipt leaves out {listed(missing)}.",
            f"That would take too long for this question. Try fewer needs, or {cure}.",
        )
