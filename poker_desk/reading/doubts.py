"""What happens when words have no meaning, or several."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar
from zlib import crc32

from poker_desk.maths.work import TooMuchWorkError

T = TypeVar("T")

MOST_READINGS = 24


class WordingError(ValueError):
    """Words that cannot be read for sure. Each of its `readings` could stand in their place."""

    def __init__(self, message: str, readings: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.readings = tuple(dict.fromkeys(readings))


def require(condition: object) -> None:
    """Refuse the reading, with no message, unless something holds."""
    if not condition:
        raise WordingError("")


def refuse_if(condition: object) -> None:
    """Refuse the reading, with no message, if something holds."""
    require(not condition)


class TooTangledError(TooMuchWorkError):
    """Reading on would take too long. No other reading is tried, as it could be the wrong one."""

    def __init__(self) -> None:
        super().__init__("That is too tangled to read. Say it in shorter parts.")


@dataclass(frozen=True)
class Choice:
    """The option that one reading took at a question. With one option, it must be confirmed."""

    question: str
    taken: int
    options: int
    label: str = ""
    about: str = ""  # What tells it from the same question about other words.

    @property
    def key(self) -> str:
        return f"{crc32((self.question + self.about).encode(errors='replace')):x}"

    @property
    def reply(self) -> str:
        """How a link says that this option was taken."""
        return f"{self.key}-{self.taken + 1}"


@dataclass
class Doubts:
    """The choices that one reading makes: those numbered in `path`, and then the first of each."""

    path: tuple[int, ...] = ()
    choices: list[Choice] = field(default_factory=list)

    def choose(self, question: str, *options: T, labels: Sequence[str] = (), about: str = "") -> T:
        """Take one of several meanings. `every_reading` comes back for the others."""
        at = len(self.choices)
        taken = self.path[at] if at < len(self.path) else 0
        label = labels[taken] if labels else ""
        self.choices.append(Choice(question, taken, len(options), label, about))
        return options[taken]

    def confirm(self, question: str, reply: str, about: str = "") -> None:
        """Go on with this reading only if the pupil gives this reply."""
        self.choose(question, True, labels=[reply], about=about)

    def next_path(self) -> tuple[int, ...] | None:
        """Count on as an odometer does. After the last reading there is no path."""
        choices = list(self.choices)
        while choices and choices[-1].taken + 1 == choices[-1].options:
            choices.pop()
        taken = [choice.taken for choice in choices]
        return (*taken[:-1], taken[-1] + 1) if taken else None


def every_reading(read: Callable[[Doubts], T]) -> Iterator[tuple[T | WordingError, list[Choice]]]:
    """Call a function once for each way to settle its doubts, and give each result or error."""
    path: tuple[int, ...] | None = ()
    for _ in range(MOST_READINGS + 1):
        if path is None:
            return
        doubts = Doubts(path)
        try:
            yield read(doubts), doubts.choices
        except WordingError as error:
            yield error, doubts.choices
        path = doubts.next_path()
    raise TooTangledError
