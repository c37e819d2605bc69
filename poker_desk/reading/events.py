"""Reads the words of an event in a scene, and compares their readings by meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from itertools import groupby

from poker_desk.maths.bags.clauses import Chosen, Clause, Event
from poker_desk.maths.bags.counting import MOST_MOVES, chance_of
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Or, with_leaves
from poker_desk.maths.bags.unknown import possible_x
from poker_desk.maths.quoting import quoted
from poker_desk.maths.work import Work
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import Doubts, TooTangledError, WordingError, every_reading
from poker_desk.reading.english import table
from poker_desk.reading.phrases import counting, matching, properties, scores  # noqa: F401
from poker_desk.reading.phrases.draws import Draws
from poker_desk.reading.phrases.events import Question
from poker_desk.reading.plain import plain, unbracketed
from poker_desk.reading.rules import RULES, rule_words
from poker_desk.reading.scene import Places, Scene
from poker_desk.reading.words import Token, Words, tokens_of, typed

MOST_PARSES = 60
MOST_OFFERS = 6
_TELLING_CATEGORIES = table("sort card_sort divides measure is_same sign rank sets direction")
_SCENE_CLASSES = table("#name #letter #noun #actor #draws #trait #aside #holder")
ADVICE = "Write it as in “both red”, “at least one king” or “total is 7”."


@dataclass(frozen=True)
class Meanings:
    """The different things that some words can mean. If there is a `question`, it must be asked."""

    options: tuple[Question, ...]
    question: str = ""


def meanings_of(
    words: Words, scene: Scene, places: Places = (), work: Work | None = None
) -> Meanings:
    """Read an event and any condition, about all the draws or those at `places`."""
    while words and words[-1].word in (".", "?", "!", "=", ","):
        words = words[:-1]
    chart = Chart(words, scene, work)
    parses = chart.whole("question")
    if len(parses) > MOST_PARSES:
        raise TooTangledError
    if not scene.has_story and len({w.word for w in words if _is_person(w, scene)}) > 1:
        raise WordingError("The desk cannot tell who draws what. Say “the first” and “the second”.")
    refusals = []
    for _, equals in groupby(parses, key=lambda parse: parse.cost):
        found: dict[Question, None] = {}
        must_confirm, question = True, ""
        for parse in equals:
            read = partial(_settled, parse.value, scene, places or scene.places)
            for result, choices in every_reading(read):
                chart.work.spend(len(scene.things) + len(scene.places) + 20)
                if isinstance(result, WordingError):
                    refusals.append(result)
                    continue
                found[result] = None
                must_confirm &= any(choice.options == 1 for choice in choices)
                question = question or next((c.question for c in choices), parse.question)
        if found:
            options = tuple(_different(list(found), scene.experiment, chart.work))
            is_sure = len(options) == 1 and not must_confirm
            return Meanings(options, "" if is_sure else question or "Which do you mean?")
    raise next((each for each in refusals if str(each)), None) or _lost(chart, scene)


def only_question(words: Words, scene: Scene) -> Question:
    """Read words that must have one meaning. If they have several, the error offers each."""
    meant = meanings_of(words, scene)
    if meant.question:
        parts = (filter(None, (each.event, each.given)) for each in meant.options)
        offers = (" given ".join(shortest(event, scene) for event in each) for each in parts)
        raise WordingError(meant.question, offers)
    return meant.options[0]


def shortest(event: Event, scene: Scene) -> str:
    """Write an event with no needless brackets. A WordingError says that it cannot be written."""
    own = Scene(scene.experiment) if scene.has_story else scene
    for is_short in (True, False):
        with suppress(WordingError, TypeError):
            text = plain(event, own.experiment)
            text = unbracketed(text, own) if is_short else text
            meant = meanings_of(tokens_of(text), own)
            again = meant.options[0]
            is_plain = not meant.question and not again.given
            if is_plain and are_alike(again.event, event, own.experiment):
                return text
    raise WordingError(f"The desk has no plain words for that. {ADVICE}")


def _is_person(word: Token, scene: Scene) -> bool:
    """Whether a word is a person's name or a pronoun, and not a letter or “they”."""
    forms = scene.forms_of(word)
    is_thing = forms & {"#letter", "#noun", "#card", "#hand"}
    is_name = "#capital" in forms and word.start > 0 and not is_thing
    is_letter = word.text == "U" or (word.word in ("i", "u") and "#letter" in forms)
    is_pronoun = "#pronoun" in forms and not is_letter
    return "#actor" in forms and word.word != "they" and (is_name or is_pronoun)


def _settled(
    meaning: Callable[[Draws], Question], scene: Scene, places: Places, doubts: Doubts
) -> Question:
    """Make one reading's question, with no places on a clause that is about every draw."""

    def tidy(clause: Clause | Chosen) -> Clause | Chosen:
        if isinstance(clause, Clause) and clause.places == scene.places:
            return replace(clause, places=())
        return clause

    question = meaning(Draws(scene, doubts, places))
    given = question.given and with_leaves(question.given, tidy)
    return Question(with_leaves(question.event, tidy), given)


def _different(questions: list[Question], experiment: Experiment, work: Work) -> Iterator[Question]:
    kept: list[Question] = []
    for each in questions:
        work.spend(300 * len(kept))
        if len(kept) < MOST_OFFERS and not any(
            are_alike(each.event, other.event, experiment)
            and are_alike(each.given, other.given, experiment)
            for other in kept
        ):
            kept.append(each)
            yield each


def are_alike(one: Event | None, other: Event | None, experiment: Experiment) -> bool:
    """Whether two events always happen together. If that is slow to count, say no."""
    if one == other or one is None or other is None:
        return one == other
    with suppress(ValueError, IndexError):
        if experiment.has_unknown:
            values = possible_x(experiment)
            experiment = experiment.with_x(values[min(len(values) // 2, experiment.length)])
        work = Work(MOST_MOVES // 100)
        both, either = (chance_of(experiment, join((one, other)), work) for join in (And, Or))
        return both.fraction == either.fraction
    return False


def unknown_words(words: Words, scene: Scene) -> list[Token]:
    """Pick out the words that no rule and no part of the scene knows."""
    known = rule_words() | _SCENE_CLASSES
    return [word for word in words if "#word" in word.forms and not scene.forms_of(word) & known]


def idle_words(words: Words, scene: Scene) -> list[Token]:
    """Pick out the words that say nothing of a thing by themselves, and so may be story."""
    telling = {"#name", "#letter", "#colour"}.union(
        *(each.openings for category in _TELLING_CATEGORIES for each in RULES[category])
    )
    return [w for w in words if "#story" in w.forms and not scene.forms_of(w) & telling]


def _lost(chart: Chart, scene: Scene) -> WordingError:
    """Say where the reading stopped. A spelling is offered only if it makes sense of the whole."""
    word = next(iter(unknown_words(chart.words, scene)), None)
    if not word:
        return stopped(chart, ADVICE)
    if "#colour" in word.forms:
        return WordingError(f"The bag does not say which things are {word.word}. Add that to it.")
    cause = f"The desk does not know {quoted(word.text)}."
    if scene.has_story:  # Only a desk's box can offer a spelling as a button.
        return WordingError(f"{cause} {ADVICE}")
    known = [*scene.names, *sorted(each for each in rule_words() if each.isalpha())]
    for near in get_close_matches(word.word, known, 2, 0.6):
        mended = typed([replace(each, text=near) if each is word else each for each in chart.words])
        words = tokens_of(mended)
        if Chart(words, scene).whole("question") and not unknown_words(words, scene):
            return WordingError(f"{cause} Did you mean this?", [mended])
    return WordingError(f"{cause} {ADVICE}")


def stopped(chart: Chart, advice: str) -> WordingError:
    """Give the refusal that covers most of the words, or else name the phrase that no rule took."""
    told = [each for each in chart.refusals if str(each[2]) and each[1] >= chart.reached]
    if told:
        return max(told, key=lambda each: each[1] - each[0])[2]
    phrase = typed(chart.words[chart.reached :] or chart.words)
    return WordingError(f"The desk cannot read {quoted(phrase)} here. {advice}")
