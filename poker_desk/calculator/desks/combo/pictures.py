"""The combo receipt's pictures."""

from dataclasses import dataclass
from fractions import Fraction

from poker_desk.calculator.desks.combo.tables import prizes
from poker_desk.calculator.desks.combo.wording import Combination, Wording
from poker_desk.calculator.explaining.draws.pictures import growth
from poker_desk.calculator.receipts.formats import count, percent
from poker_desk.calculator.receipts.pictures.charts import Bar, Bars
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths.combos.samples import SampleHand
from poker_desk.maths.shuffles import Shuffler

RAREST_SAMPLE = Fraction(1, 1000)  # Dealing until a rarer hand is kept would take too long.


def pictures(value: Combination) -> dict[str, Picture]:
    if not (words := value.words):
        return {}
    combo, caption = words.combo, "The chance turn by turn, with one card drawn each turn."
    drawn: dict[str, Picture] = {"turns": growth(combo.turns, combo.drawn, "Chance", caption)}
    if not (rule := combo.rule) or not rule.is_endless or rule.kept.fraction >= RAREST_SAMPLE:
        drawn["sample"] = SampleHands(words)
    if combo.prizes:
        chances = enumerate(combo.prized)
        bars = [Bar(count(n) if n else "None", chance, percent(chance)) for n, chance in chances]
        drawn["prizes"] = Bars(prizes(words).caption, bars)
    return drawn


@dataclass(frozen=True)
class SampleHands(Picture):
    """Shuffles that are the same each time that a link is opened."""

    template = "pictures/sample_hands.html"

    words: Wording

    @property
    def deals(self) -> list[SampleHand]:
        combo, shuffler = self.words.combo, Shuffler("sample hand", self.words.question)
        return [combo.deal(shuffler) for _ in range(5 if combo.drawn + combo.prizes <= 30 else 1)]

    def faces(self, cards: list[str]) -> list[tuple[str, bool]]:
        """Give each card's name, and whether the question is about it."""
        needs = self.words.combo.needs
        return [(self.words.name(card), any(card in n.cards for n in needs)) for card in cards]

    def meets_condition(self, hand: list[str]) -> bool:
        return all(need.holds(hand) for need in self.words.combo.needs if need.given)
