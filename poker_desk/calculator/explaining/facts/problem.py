"""A question about some facts, with its answer and its working."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain

from propcache import cached_property

from poker_desk.calculator.explaining.facts.derivation import Line, derive
from poker_desk.calculator.explaining.facts.notation import Notation
from poker_desk.calculator.explaining.facts.rules import LETTER, ONE, ZERO, Rules
from poker_desk.calculator.explaining.facts.steps import Writer
from poker_desk.calculator.receipts.expressions import multiply, shown, words
from poker_desk.calculator.receipts.formats import in_full, listed, number
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.logic import all_of, leaves
from poker_desk.maths.facts.solver import Facts
from poker_desk.maths.facts.stated import ALL, Asked, Event, Fact, Frequency, Probability, Unknown

STATED = "This is one of the stated facts."


@dataclass(frozen=True)
class FactsProblem:
    """It asks for the probability of an event, or for its count, or for the value of a letter.

    >>> from poker_desk.maths import Not
    >>> problem = FactsProblem(Facts([Probability("win", Fraction("0.65"))]), Not("win"))
    >>> print(problem.steps[-1])
    An event and its opposite add up to 1. P(not win) = 1 − P(win) = 1 − 0.65 = 0.35
    """

    facts: Facts
    event: Event
    given: Event = ALL
    asks_count: bool = False
    letter: str = ""
    symbols: bool = False
    times: int | None = None  # Tries to come. With them, any counts are the results of past tries.
    sources: tuple[str, ...] = ()  # The words of each fact, or the members that it counts.
    tested: tuple[Event, ...] = ()  # The event's two parts, if their independence is asked about.

    @property
    def still_open(self) -> "FactsProblem | None":
        """The problem of a tested event whose probability the facts do not settle, if any."""
        parts = (replace(self, event=event) for event in self.tested)
        return next((part for part in parts if part.answer is None), None)

    @cached_property
    def relations(self) -> dict[Fact, str]:
        """The facts whose letter was never typed, with their words, such as “P(A) = 2P(B)”."""
        return {
            fact: source
            for fact, source in zip(self.facts.stated, self.sources, strict=False)
            if isinstance(fact, Probability | Frequency) and isinstance(fact.value, Unknown)
            if not self.was_typed(fact.value.letter)
        }

    def was_typed(self, letter: str) -> bool:
        return any(re.search(rf"(\b|\d){letter}\b", source) for source in self.sources)

    @cached_property
    def _members(self) -> dict[Frequency, list[str]]:
        """The facts that count the regions of listed sets, with their members."""
        return {
            fact: re.findall("[^{}, ]+", source)
            for fact, source in zip(self.facts.stated, self.sources, strict=False)
            if isinstance(fact, Frequency) and source.startswith("{")
        }

    def _as_a_set(self, event: Event) -> str:
        of = self.facts.regions.of
        within = (each for fact, each in self._members.items() if of(fact.event) & of(event))
        members = sorted(chain(*within), key=lambda member: (len(member), member))
        return f"{self.notation.event(event) or 'ξ'} = {{{', '.join(members)}}}"

    @cached_property
    def notation(self) -> Notation:
        written = [fact.written for fact in self.facts.stated if isinstance(fact, Probability)]
        decimals = bool(written or self.times) and not any("/" in each for each in written)
        names = tuple(name for each in self.facts.properties for name in each)
        return Notation(self.symbols, decimals, names=names)

    @cached_property
    def both(self) -> Event:
        return all_of([self.given, self.event])

    @cached_property
    def answer(self) -> Fraction | None:
        if self.letter:
            return self.facts.value_of(self.letter)
        if self.asks_count:
            return self.facts.count(self.both)
        return self.facts.chance(self.event, self.given)

    @property
    def answer_is_stated(self) -> bool:
        """Whether some fact has the same number as the answer, which makes a poor question."""
        return any(getattr(fact, "value", None) == self.answer for fact in self.facts.stated)

    @cached_property
    def label(self) -> str:
        """What is asked, in notation."""
        if self.asks_count:
            return self.notation.count(self.both)
        return self.letter or self.notation.chance(self.event, self.given)

    @property
    def question(self) -> str:
        """What is asked: in words, unless the events are only letters or numbers."""
        names, say = [*leaves(self.both)], self.notation.event
        if self.asks_count and not names:
            return "How many are there in all?"
        if self.letter or self.symbols or all(len(name) == 1 for name in names):
            return f"What is {self.label}?"
        if self.asks_count:
            return f"How many are in the group “{say(self.both)}”?"
        start = "What" if self.given == ALL else f"Given “{say(self.given)}”, what"
        return f"{start} is the probability of “{say(self.event)}”?"

    @cached_property
    def counting(self) -> bool:
        """Whether the working is in counts. A total alone is no reason to leave probabilities."""
        facts = self.facts
        if self.asks_count or (self.letter and facts.has_counts):
            return True
        counted = any(isinstance(fact, Frequency) and fact.event != ALL for fact in facts.stated)
        return counted and facts.count(self.given) is not None

    @cached_property
    def setting(self) -> str:
        """The facts, said back."""
        write, said, numbers = self.notation, list[str](), list[str]()
        rows = _rows_of(self.facts)
        if self._members:
            numbers += [self._as_a_set(ALL), *map(self._as_a_set, chain(*self.facts.properties))]
        for fact in self.facts.stated:
            if isinstance(fact, Frequency) and fact.event == ALL:
                sentence = "There were {} tries." if self.times else "There are {} in all."
                said.insert(0, sentence.format(write.number(fact.value)))
            elif not isinstance(fact, Probability | Frequency):
                said.append(f"The events {write.fact(fact)}.")
            elif not (fact in self._members or any(fact in row.values() for row in rows.values())):
                numbers.append(self.relations.get(fact) or write.fact(fact))
        for name, row in rows.items():
            cells = (f"{write.number(fact.value)} for “{column}”" for column, fact in row.items())
            said.append(f"The counts in the row “{name}” are {listed(cells)}.")
        lists = [] if rows else [names for names in self.facts.properties if names[1:]]
        are_groups = self.facts.has_counts and not self.times
        lead, joint = ("The groups are", "and") if are_groups else ("The outcome is", "or")
        if outcomes := [listed((f"“{name}”" for name in names), joint) for names in lists]:
            said.insert(0, f"{lead} {', and also '.join(outcomes)}.")
        return " ".join([*said, f"{listed(dict.fromkeys(numbers))}."] if numbers else said)

    @cached_property
    def steps(self) -> list[Step]:
        return self.steps_through([])

    def steps_through(self, others: Sequence[Asked]) -> list[Step]:
        """The working, by way of the cells of a diagram."""
        asked = Asked(self.both) if self.asks_count else Asked(self.event, self.given)
        rules = Rules(self.facts, [asked, *others], self.counting)
        goals = [
            rules.size(event) if self.counting else rules.chance(event, given)
            for event, given in others
        ]
        goal = rules.size(self.both) if self.asks_count else rules.chance(*asked)
        letter = self.letter or self._letter_on_the_way
        if letter and not self.letter:
            goals.insert(0, LETTER)
        lines = derive(rules, [*goals, LETTER if self.letter else goal], letter)
        writer = Writer(rules, self.notation, letter, are_tries=bool(self.times))
        steps = writer.steps(lines)
        worked = {step: None for line in lines for step in line.steps}
        if list(worked)[-1:] != lines[-1:]:
            steps.append(self._read_off(lines[-1], writer))
        return [*self._converted(), *self._rewritten(), *steps]

    @property
    def _letter_on_the_way(self) -> str:
        """The facts' one unknown, if they settle it. The diagram uses its value, so it is found."""
        letter, *others = self.facts.letters or [""]
        is_found = letter and self.was_typed(letter) and self.facts.value_of(letter) is not None
        return letter if is_found and not others else ""

    @cached_property
    def expected(self) -> Step:
        """The step from the probability to how often to expect it in `times` tries."""
        assert self.times
        assert self.answer is not None
        total = multiply(self.times, self.notation.number(self.answer))
        mean = shown(total.value, lambda each: in_full(each) or number(each))
        text = "Multiply the probability by the number of tries to come. Expect about that many."
        return Step(text, equation(words("expected"), total, mean))

    def _read_off(self, line: Line, writer: Writer) -> Step:
        """The last step, when the answer needs no more working."""
        sure = {ONE: "This is certain to happen.", ZERO: "This cannot happen."}
        text = "Read it from the diagram." if line.steps else STATED
        return Step(sure.get(line.quantity, text), equation(words(self.label), writer.number(line)))

    def _rewritten(self) -> Iterator[Step]:
        """First steps, from relations and listed sets to the facts that the working uses."""
        for source in dict.fromkeys(self.relations.values()):
            facts = (fact for fact, each in self.relations.items() if each == source)
            yield Step(f"Since {source}, let {listed(map(self.notation.fact, facts))}.")
        if members := self._members:
            regions = (self._as_a_set(fact.event) for fact in members)
            yield Step(f"Sort the members into regions: {listed(regions)}.")
            yield Step(f"Count each region: {listed(map(self.notation.fact, members))}.")

    def _converted(self) -> list[Step]:
        """A first step, if the stated numbers are not in the form that the working uses."""
        write = self.notation
        changed = {
            f"{fact.written} = {write.number(fact.value)}": None
            for fact in self.facts.stated
            if isinstance(fact, Probability) and not isinstance(fact.value, Unknown)
            if "%" in fact.written or ("." in fact.written and not write.decimals)
        }
        form = "decimal" if write.decimals else "fraction"
        return [Step(f"Write each probability as a {form}: {listed(changed)}.")] if changed else []


def _rows_of(facts: Facts) -> dict[str, dict[str, Frequency]]:
    """The facts of a two-way table by row and column, if every cell of one has a stated count."""
    if [len(names) > 1 for names in facts.properties] != [True, True]:
        return {}
    of, (rows, columns) = facts.regions.of, facts.properties
    counts = {of(fact.event): fact for fact in facts.stated if isinstance(fact, Frequency)}
    try:
        return {row: {each: counts[of(row) & of(each)] for each in columns} for row in rows}
    except KeyError:
        return {}
