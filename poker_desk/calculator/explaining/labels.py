"""Short names for tests and for groups of things, as they stand on a branch or over a column."""

import re
from collections.abc import Iterator, Sequence

from propcache import cached_property

from poker_desk.calculator.explaining.say_event import PERSONS, Sayer
from poker_desk.calculator.receipts.formats import count, listed, plural
from poker_desk.maths.bags import predicates
from poker_desk.maths.bags.logic import And, Not, Or, leaves
from poker_desk.maths.bags.plan import Group
from poker_desk.maths.bags.predicates import Compare, Has, Test, Whole, passes
from poker_desk.maths.bags.problem import Problem
from poker_desk.maths.bags.things import Feature, Number, Thing
from poker_desk.maths.cards import RANK_NAMES, SUIT_NAMES, rank_plural
from poker_desk.reading import english

COMPARISONS = {"=": "{}", "<": "under {}", "<=": "{} or less", ">": "over {}", ">=": "{} or more"}
UNNAMED = "other"
SIDES = {"heads": "head", "tails": "tail"}
NOUNS = {
    **{name: rank_plural(rank) for rank, name in RANK_NAMES.items()},
    **{suits[:-1]: suits for suits in SUIT_NAMES.values()},
    **{noun: f"{noun}s" for noun in ("face card", "number card", "vowel", "consonant")},
    **{side: side for side in SIDES},
    **{noun: english.plural(noun) for noun in ("success", "failure", "win", "hit", "miss")},
    **{noun: english.plural(noun) for noun in PERSONS},
}


def numbers_apart(text: str) -> str:
    """Write a count in words where another number follows it, so that the two do not run together.

    >>> numbers_apart("exactly 3 or exactly 4 6s"), numbers_apart("at least 25 6s")
    ('exactly three or exactly four 6s', 'at least 25 sixes')
    """
    in_words, small = english.SMALL_NUMBERS, r"(?<![\w.,/])(1?\d)"
    before_a_number = r"(?=(?: (?:or|to)(?: exactly| at least| at most)? \d+)* [£$€]?\d)"
    text = re.sub(small + before_a_number, lambda n: in_words[int(n[1])], text)
    return re.sub(rf"(?<=\d ){small}s\b", lambda n: english.plural(in_words[int(n[1])]), text)


def _rank_name(value: Number) -> str:
    return RANK_NAMES.get(int(value), str(value))


class Labels:
    """Names things in the words of one problem."""

    def __init__(self, problem: Problem) -> None:
        self.problem, bag = problem, problem.experiment.bag
        self.things = [part.thing for bag in problem.experiment.bags for part in bag.parts]
        nouns = {(bag.noun, bag.nouns) for bag in problem.experiment.bags}
        numbers = all(thing.number is not None and not thing.words for thing in self.things)
        noun = "number" if numbers else "outcome" if bag.unchanging else "one"
        unnamed = noun, f"{noun}s"
        self.noun, self.nouns = nouns.pop() if len(nouns) == 1 and bag.noun else unnamed

    def many(self, how_many: int) -> str:
        """A number with the bag's noun, if it has one."""
        return count(how_many) if self.noun == "one" else plural(how_many, self.noun, self.nouns)

    @cached_property
    def plurals(self) -> dict[str, str]:
        """The plural of each label that is a noun."""
        return NOUNS | {thing.name: thing.plural for thing in self.things if thing.plural}

    def those(self, test: Test) -> str:
        """The things that pass a test, as words that follow "the"."""
        label = self.test(test)
        if label in self.plurals:
            return self.plurals[label]
        sayer = Sayer(self.problem.experiment)
        said = sayer.test(test, many=True)
        match test:
            case Has() if sayer.scene.groups:
                return f"{self.nouns} {said}"
            case Has() if "“" in said:
                return f"{self.nouns} that are {said}" if said[0] == "“" else f"{self.nouns} {said}"
            case Has() if label == said and english.is_plural(label):
                return label
            case Whole():
                return f"{label} {self.nouns}"
            case Has(word) if word in said.split():
                return f"{label} {self.nouns}"
            case Has() | predicates.MultipleOf() | predicates.FactorOf() | Compare("="):
                return said.removeprefix("the ")
        return f"{self.nouns} that are {said}"

    def counted(self, how_many: int, label: str) -> str:
        """So many things of one label."""
        if label in self.plurals:
            return plural(how_many, SIDES.get(label, label), self.plurals[label])
        if (noun := label.removeprefix("not ")) in self.plurals:
            return plural(how_many, f"non-{noun}", f"non-{self.plurals[noun]}")
        if noun.isdecimal() and min(how_many, int(noun)) < len(english.SMALL_NUMBERS):
            name = noun if noun == label else f"non-{noun}"
            return numbers_apart(f"{english.cardinal(how_many)} {name}{'s' * (how_many != 1)}")
        is_word = len(label) > 1 and label.removeprefix("not ").isalpha()
        return f"{count(how_many)} {label}" if is_word else f"{count(how_many)} × “{label}”"

    @cached_property
    def tests(self) -> list[Test]:
        """Each test that the problem makes, and then the parts of any that are joined."""
        found = [test for clause in self.problem.clauses for test in clause.tests]
        return list(dict.fromkeys([*found, *(leaf for test in found for leaf in leaves(test))]))

    def test(self, test: Test, *, of_rank: bool = False) -> str:
        number = _rank_name if of_rank else str

        def inner(part: Test) -> str:
            label = self.test(part, of_rank=of_rank)
            return f"({label})" if isinstance(part, And | Or) else label

        match test:
            case Has(word):
                return self._as_typed(word)
            case predicates.Rank(of_the_rank):
                return self.test(of_the_rank, of_rank=True)
            case Compare(sign, value):
                return COMPARISONS[sign].format(number(value))
            case predicates.Between(least, most):
                return f"{number(least)} to {number(most)}"
            case predicates.MultipleOf(whole) | predicates.FactorOf(whole):
                noun = "factor" if isinstance(test, predicates.FactorOf) else "multiple"
                return f"{noun} of {whole}"
            case Not(Or((one, other))):
                return f"neither {inner(one)} nor {inner(other)}"
            case Not(part):
                return f"not {inner(part)}"
            case And(parts) | Or(parts):
                labels, joint = list(map(inner, parts)), "or" if isinstance(test, Or) else "and"
                name = " ".join(labels)
                return name if joint == "and" and name in self.plurals else listed(labels, joint)
        return test.value

    def _as_typed(self, word: str) -> str:
        for thing in self.things:
            if word in thing.words:
                if thing.card:
                    return thing.name if word == str(thing.card) else word
                return next((w for w in thing.name.split() if w.casefold() == word), word)
        return word

    def group(self, group: Group, among: Sequence[Group]) -> str:
        """What sets a group apart from the others beside it."""
        outside = [thing for other in among if other is not group for thing in other.things]
        return next(self._names(group.things, outside))

    def _names(self, inside: Sequence[Thing], outside: Sequence[Thing]) -> Iterator[str]:
        """Give each name that is true of the things `inside` and of none `outside`, best first."""

        def sets_apart(test: Test) -> bool:
            passing = all(passes(thing, test) for thing in inside)
            return passing and not any(passes(thing, test) for thing in outside)

        names, example = list(dict.fromkeys(thing.name for thing in inside)), inside[0]
        yield from map(self.test, filter(sets_apart, self.tests))
        features = {getattr(clause, "feature", None) for clause in self.problem.clauses}
        if Feature.COLOUR in features and example.colour and sets_apart(Has(example.colour)):
            yield example.colour
        if len(names) == 1 and names != [UNNAMED] and (example.words or example.number is not None):
            yield names[0]
        if not outside:
            yield "any"
        own: list[Test] = [*map(Has, example.words), Whole.EVEN, Whole.ODD]
        if example.number is not None:
            own.append(Compare("=", example.number))
        opposites = [test.part if isinstance(test, Not) else Not(test) for test in self.tests]
        yield from map(self.test, filter(sets_apart, [*own, *opposites]))
        pairs = (And((one, other)) for one in self.tests for other in (*self.tests, *opposites))
        yield from map(self.test, filter(sets_apart, pairs))
        if len(names) <= 3 and sum(map(len, names)) <= 12:
            yield listed(names, "or")
        yield UNNAMED
