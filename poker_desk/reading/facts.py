"""What a sentence can say about an experiment."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from typing import TypeAlias

from poker_desk.maths.bags.clauses import Measure
from poker_desk.maths.bags.things import Number
from poker_desk.reading.english import singular
from poker_desk.reading.words import Words, stem_of

Stems = frozenset[str]
Name = tuple[str, ...]


@dataclass(frozen=True)
class Size:
    """A count, with `per_x` more for each unit of the unknown; or a share of the whole."""

    count: Number = 0
    per_x: int = 0
    is_share: bool = False
    is_decimal: bool = False  # It was written as 0.6 or 60%, and is best said back so.
    symbol: str = field(default="", compare=False)  # Its “%”, or the letter of its unknown.

    def __add__(self, other: "Size") -> "Size":
        return Size(self.count + other.count, self.per_x + other.per_x)

    def __sub__(self, other: "Size") -> "Size":
        return Size(self.count - other.count, self.per_x - other.per_x)


class Gives(Enum):
    """What an entry in a list of contents gives."""

    COUNT = "a count, which may turn out to be the total"
    TOTAL = "the total"
    MENTION = "a number of things that the story names in passing: a total, or the tries"
    REST = "what the total leaves"
    BOTH = "how many are in both of two groups"
    NEITHER = "how many are in neither"
    ONE = "one thing, by its name or number"
    KIND = "a name, with no count"
    RATIO = "one term of a ratio"
    COMPARED = "so many for each of another part, as `per_x`, and so many more, as `count`"
    CHANCE = "a chance that never changes"
    WITHOUT = "cards that are left out of a pack"
    CHANGE = "things that are put in, or with a negative count taken out"


@dataclass(frozen=True)
class Entry:
    """One item in a list of contents: “7 red”, “the rest”, “1 to 12”, “18 play football”."""

    gives: Gives
    size: Size | None = None
    name: Name = ()
    numbers: tuple[Number, ...] = ()
    is_denied: bool = False
    among: Stems | None = None  # It is some of a total: “4 of the bulbs”, “4 are faulty”.
    trait: Words = ()  # All the words of “hits the target”, whose name is one of them.
    than: Name = ()  # The part that it is compared with.
    sorts: int = 0  # The 3 in “sweets of 3 flavours”.
    spelling: Words = field(default=(), compare=False)

    @property
    def stems(self) -> Stems:
        """The stems of the words in its name."""
        return frozenset(stem_of(word.lower()) for word in self.name)

    @property
    def singulars(self) -> list[str]:
        """The words in its name, each singular and in lower case."""
        return [singular(word.lower()) for word in self.name]

    @property
    def is_share(self) -> bool:
        return self.size is not None and self.size.is_share


Entries = tuple[Entry, ...]


class Kind(StrEnum):
    BAG = "bag"
    PACK = "pack"
    DIE = "die"
    COIN = "coin"
    SPINNER = "spinner"


@dataclass(frozen=True)
class Holder:
    """What is drawn from or thrown, as a sentence calls it."""

    kind: Kind = Kind.BAG
    stems: Stems = frozenset()
    count: int | None = None  # Of “two dice”. It is None for “the dice”.
    is_new: bool = False  # It is “a bag”, and not “the bag”.
    is_each: bool = False
    is_fair: bool | None = None
    owner: Stems = frozenset()  # Who draws from it, as “her bag” does not say.


@dataclass(frozen=True)
class Holds:
    """Some of what is in a holder. With no holder, it is the one last spoken of."""

    holder: Holder | None
    entries: Entries = ()


@dataclass(frozen=True)
class Take:
    """Some draws or throws. With no `count`, there is one for each die or coin that was named."""

    count: int | None = None
    holder: Holder | None = None
    name: Words = ()  # What is taken: “two jurors”, “a red counter”.
    actor: Stems = frozenset()
    verb: str = ""
    times: int = 1
    is_random: bool = False
    is_together: bool = False  # They are taken at once, eaten, or picked for a team.
    is_in_turn: bool = False
    is_further: bool = False  # It is “another”, or “again”.
    is_first: bool = False  # It is done “first”, so another must follow.
    is_vague: bool = False  # Its verb need not mean drawing: “six are needed”.
    post: Stems = frozenset()  # “To be treasurer.”
    out_of: int | None = None  # The 10 in “3 of the 10 pens”.

    def done_as(self, manner: "Take") -> "Take":
        """Add what a phrase such as “twice” or “at random” says."""
        return replace(
            self,
            times=self.times * manner.times,
            is_random=self.is_random or manner.is_random,
            is_first=self.is_first or manner.is_first,
            is_together=self.is_together or manner.is_together,
            is_in_turn=self.is_in_turn or manner.is_in_turn,
            is_further=self.is_further or manner.is_further,
            post=manner.post or self.post,
        )


@dataclass(frozen=True)
class PutBack:
    is_so: bool
    is_of_first: bool = False  # It is said of the first draw alone.


@dataclass(frozen=True)
class Repeated:
    """All that was done is done so many more times."""

    times: int


@dataclass(frozen=True)
class Moved:
    """What was last taken goes into another bag."""

    holder: Holder


@dataclass(frozen=True)
class Scored:
    """“The score” is this measure of the draws."""

    measure: Measure
    count: int = 0  # The 2 in “adds the two numbers”.


@dataclass(frozen=True)
class Independent:
    """The tries, or the events, do not affect one another."""


@dataclass(frozen=True)
class GoesOn:
    """The draws go on and on, so the question must say which one it is about."""


@dataclass(frozen=True)
class Presumed:
    """A question to ask, and the reply that the reading needs. With none, the text settles it."""

    question: str
    reply: str = ""


@dataclass(frozen=True)
class Known:
    """Words that say what has happened. They are read once the experiment is known."""

    words: Words
    is_of_last_take: bool = False
    is_told: bool = False  # It stands as a fact, with no “if”, so something must have been drawn.


@dataclass(frozen=True)
class Defined:
    """The words of an event that the story gives a name."""

    name: str
    words: Words


@dataclass(frozen=True)
class Wanted:
    """Words that say what is asked about, and which of the desk's figures is wanted."""

    words: Words
    figure: str = "chance"
    times: int | None = None


class Valued:
    """Any fact about what results are worth. The kinds are in `values.py`."""

    @property
    def only_labels(self) -> bool:
        """Whether it names the values of a bag, and says nothing more."""
        return False


Fact: TypeAlias = (
    Holds
    | Take
    | PutBack
    | Repeated
    | Moved
    | Scored
    | Independent
    | GoesOn
    | Presumed
    | Defined
    | Known
    | Wanted
    | Valued
)
Facts = tuple[Fact, ...]
