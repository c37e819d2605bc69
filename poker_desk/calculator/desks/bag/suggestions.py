"""The common questions about a bag, in words that the desk reads, to choose without typing."""

from dataclasses import dataclass

from poker_desk.calculator.explaining.say_event import with_article
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.predicates import Has
from poker_desk.reading.scene import Scene


@dataclass(frozen=True)
class Buttons(Picture):
    """Texts to put in a field with one tap: what its words might mean, or else suggestions."""

    template = "desks/bag/offers.html"

    field: str
    texts: tuple[str, ...]
    are_readings: bool


def suggestions(experiment: Experiment) -> dict[str, tuple[str, ...]]:
    """Suggest texts for each field. They stay the same while an event or a count is typed.

    >>> from poker_desk.maths.bags.things import Bag
    >>> suggestions(Experiment(Bag.of(red=7, blue=5, green=1), draws=1))["event"]
    ('red', 'not red', 'red or blue')
    """
    words = Scene(experiment)
    one, other = _two_tests(words)
    if experiment.length == 1:
        given = ["red", "a face card"] if words.cards else [other, f"not {one}"]
    else:
        given = [f"first is {one}", f"second is {one}", f"at least one {one}"]
    which_bag = ["first bag"] if experiment.chooses else []
    found = {"event": _events(experiment, words, one, other), "given": given}
    return {name: tuple(dict.fromkeys([*texts, *which_bag])) for name, texts in found.items()}


def _events(experiment: Experiment, words: Scene, one: str, other: str) -> list[str]:
    draws = experiment.length
    is_numbered = all(thing.number is not None for thing in words.things)
    if draws == 1:
        return [*_of_one_thing(words, one, other), *(["value"] if is_numbered else [])]
    events = [f"{'both' if draws == 2 else 'all'} {one}", f"at least one {other}"]
    if draws == 2 and one != other and not words.groups:
        events += [f"one {one} and one {other}", f"{one} then {other}"]
    else:
        events += [f"exactly {min(2, draws - 1)} {one}"]
    if words.cards:
        events += ["same suit", "different ranks"]
    elif is_numbered:
        middle = sum(words.things[at].number or 0 for at in (0, -1)) * draws // 2
        events += [
            f"total is {middle}",
            "total even",
            "same number" if draws == 2 else "all different",
        ]
    elif not words.groups:
        alike = "same colour" if all(thing.colour for thing in words.things) else "all the same"
        events += [alike, f"no {one}"]
    if not experiment.has_unknown:
        events.append(
            "total" if is_numbered else f"number of {words.with_plurals(f'no {one}')[3:]}"
        )
    return list(map(words.with_plurals, events))


def _two_tests(words: Scene) -> tuple[str, str]:
    """Two tests that suit the bag, and that no thing passes together if that can be helped."""
    if words.cards:
        return "heart", "spade"
    if len(words.letters) > 2:
        return "vowel", "consonant"
    names = list(dict.fromkeys(thing.words[0] for thing in words.things if thing.words))
    if not names:
        return "even", "odd"
    apart = (n for n in names if words.passing(Has(n)).isdisjoint(words.passing(Has(names[0]))))
    return names[0], names[1] if words.groups else next(apart, names[0])


def _of_one_thing(words: Scene, one: str, other: str) -> list[str]:
    if words.cards:
        return ["red", "a face card", "not an ace", "a king or a heart", "higher than 9"]
    if words.groups:
        return [f"{one} or {other}", f"{one} and {other}", f"{one} but not {other}", "neither"]
    if words.has_numbers:
        numbers = sorted(thing.number for thing in words.things if thing.number is not None)
        middle = int(numbers[len(numbers) // 2])
        joined = "even or prime" if one == "even" else f"{one} and odd"
        return [one, "prime", "a multiple of 3", f"more than {middle}", joined]
    if one == "vowel":
        return ["a vowel", "a consonant", with_article(words.things[0].name)]
    return [
        one,
        f"not {one}",
        f"{one} or {other}" if len(words.things) > 2 and one != other else other,
    ]
