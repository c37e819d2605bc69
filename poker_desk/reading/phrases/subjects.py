"""Which draws a clause is about: “the second counter”, “both of them”, “at least two”."""

from dataclasses import dataclass, replace

from poker_desk.reading.doubts import WordingError, refuse_if
from poker_desk.reading.english import cardinal, ordinal, singular
from poker_desk.reading.lexicon import PEOPLE
from poker_desk.reading.phrases.descriptions import head
from poker_desk.reading.phrases.lists import Join
from poker_desk.reading.phrases.numbers import Amount
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.scene import Scene, Where
from poker_desk.reading.words import Token, Words, says

# Who draws, and the verbs for it

wording("actor", "[the/a/an/his/her] [<chosen>] #actor+ [or she] | one | her/him/his/my/me")
wording("source", "(from | out of | in | of) [the/this/that/his/her/a/your/my] (#holder | #aside)+")
wording("aside", "<at_random> | <source> | <in_all> | at all | independently")
wording("aside", "#preposition (#small* #aside)+")
wording("get", "<take> | <throw> | get/obtain/receive/score/eat/find/see/make/answer | end up with")
wording("come", "[have] (appear/occur/arise | come/turn/show up) | come [out] | be =showing")
wording("come", "be [both/all] [randomly] <got>")
wording("got", "<take> | <throw> | =seen/obtained/eaten/found/included/observed/shown/received")
wording(
    "picked",
    """[that/which <be>] [randomly/so] <got> <aside>* | that/which [<modal>] <come> | <source>
    | [that/which] <actor> [<modal> | have] <get> <aside>* | [shown] on (it/them | the #noun)
    | (showing/appearing | turning/coming up) [on (them | the [2] #noun)]""",
    "that is drawn at random",
)
wording("chosen", "[randomly] (selected/chosen/drawn/picked | #drawing) | random | top | hole")


@dataclass(frozen=True)
class Thing:
    """A noun for what is drawn. `feature` is set for such nouns as “colours”."""

    is_plural: bool
    feature: str = ""


@rule(
    "thing",
    "[<chosen> | such] #aside* <nouns:noun>+ [of #aside] [<picked> | #aside <aside>*]",
    "counter",
)
def thing(nouns: list[Token]) -> Thing:
    last = nouns[-1]
    word = singular(last.word)
    is_feature = word in ("number", "value", "score", "colour", "suit", "flavour", "face")
    return Thing("#plural" in last.forms, word if is_feature else "")


@rule("noun", "#noun | <aspect>", "counter", "number")
def noun(scene: Scene, words: Words, following: frozenset[str]) -> Token:
    head(scene, words, following)
    return words[-1]


# Places


def _checked(scene: Scene, places: list[int], is_any: bool = False) -> Where:
    draws = len(scene.places)
    for place in places:
        if not 1 <= place <= draws:
            cause = f"There is no {ordinal(place)} draw: you draw {cardinal(draws)}."
            raise WordingError(f"{cause} Draw more, or change this.")
    return Where(tuple(sorted(set(places))), is_any)


@rule("place", "[the/his/her/your/this/that] (<token:#ordinal> | last/final | next)", "the third")
def place(scene: Scene, words: Words, token: Token | None = None) -> int:
    if words[-1].word == "next" and len(scene.places) != 2 and not scene.has_story:
        raise WordingError("Say which draw is next, as in “the second”.")
    return int(token.value) if token else len(scene.places)


wording("unit", "<it:thing> | =one [<picked>] | <picked>")


@rule("places", "<places:place> ([<unit>] <joins:join> <places:place>)* [<unit>]", "first or last")
def ordinals(scene: Scene, places: list[int], joins: list[Join]) -> Where:
    if set(joins) - {Join.COMMA} not in ({Join.AND}, {Join.OR}) and joins:
        raise WordingError("Join these draws with “and”, or give each a clause of its own.")
    return replace(_checked(scene, places, Join.OR in joins), is_listed=True)


@rule("places", "[the/his/her] first/top/last/final/next <count> [<thing>]", "the last two draws")
def ends(scene: Scene, words: Words, count: int) -> Where:
    draws = len(scene.places)
    is_first = says(words[:2], "first", "1st", "top")
    if not 1 < count <= draws:
        raise WordingError(f"That is about {count} draws, and you draw {cardinal(draws)}.")
    return _checked(scene, [*range(1, count + 1)] if is_first else [*scene.places[-count:]])


@rule("numbered_draws", "#go <first:count> [to <last:count>]", "draws 2 to 4")
def numbered_draws(scene: Scene, first: int, last: int | None = None) -> Where:
    _checked(scene, [first, last or first])
    return _checked(scene, [first, *range(first, (last or first) + 1)])


meanings("bag_number", {1: "first #container | #container 1/a/i"})
meanings("bag_number", {2: "second #container | #container 2/b/ii"})


@rule("bag", "[the] <bag:bag_number>", "the second bag", "bag A")
def bag(scene: Scene, words: Words, bag: int) -> Where:
    if not scene.experiment.bag2:
        raise WordingError("There is only one bag. Add a second, or leave this out.")
    if scene.has_story and "#ordinal" not in words[-2].forms:  # The story's labels come first.
        raise WordingError("")
    return Where(scene.places_of_bag(bag), bag=bag)


@rule("bag", "[the/his/her] #draws+", "the dime")
def named_draws(scene: Scene, words: Words) -> Where:
    """Find the one draw or bag that the story calls by these words."""
    said = [word for word in words if "#draws" in scene.forms_of(word)]
    found = [where for stems, where in scene.story.draws if {w.stem for w in said} <= stems]
    is_common = len(said) == 1 and scene.forms_of(said[0]) & {"#count", "#small", "#name"}
    if len(found) != 1 or (is_common and not said[0].text.isupper()) or "#plural" in said[-1].forms:
        raise WordingError("")
    return found[0]


wording("places", "<it:bag> ['s <thing>]")
wording("places", "[the] (<thing> | =one [<picked>]) from/on/in/of <it:bag>", "the one from bag B")
wording("places", "[the] <aspect> [shown/showing] on/of <it:places>", "number on the last", cost=1)
wording("places", "[the] <thing> [that/which] <it:bag> <get>", "the counter that Bo takes")


@rule("is_moved", "<be> moved/transferred", "is moved")
@rule("places", "[the] moved/transferred <unit>", "the moved ball")
@rule("places", "[the] <thing> [that be] moved/transferred", "the ball that is moved")
def moved(scene: Scene) -> Where:
    if not scene.experiment.moves:
        raise WordingError("Nothing is moved here.")
    return Where(scene.places_of_bag(1), bag=1)


wording("in", "in/on/from/among/amongst/within/at/with/for/during | out of")
wording("scope", "<it:is_moved>")
wording("scope", "<in> (<it:places> | <it:numbered_draws>)", "on the first draw")


# Subjects


@dataclass(frozen=True)
class Subject:
    """All of some draws, or an `amount` of them. `stated` is how many it takes there to be."""

    amount: Amount | None = None
    where: Where | None = None
    stated: int | None = None
    feature: str = ""
    is_rest: bool = False
    is_only: bool = False  # No other draw does the same.

    @property
    def is_vague(self) -> bool:
        """Whether it is “the rest”, or “the first or the last”."""
        return self.is_rest or bool(self.where and self.where.is_any)


@rule("them", "[the/these/those/his/her/their/your] [<count>] <thing>", "the two balls")
@rule("them", "them/they/these/those", "them")
@rule("them", "(the/these/those | them) <count> [<picked>] | those <picked>", "the three")
def them(
    scene: Scene, words: Words, count: int | None = None, thing: Thing | None = None
) -> Subject:
    is_only_one = scene.has_story and len(scene.places) == 1 and not scene.story.nouns & PEOPLE
    if is_only_one and says(words[:1], "they", "them"):
        raise WordingError("That is about several things, and only one is drawn.")
    refuse_if(thing and not thing.is_plural)  # `the_one` reads it.
    if scene.experiment.moves and words[0].word == "these" and count == scene.experiment.draws2:
        return Subject(where=Where(scene.places_of_bag(2)))
    return Subject(stated=count, feature=thing.feature if thing else "")


@rule("them", "<places>", "the first two")
def at_places(places: Where) -> Subject:
    return Subject(where=places)


@rule("all", "all/both [[of] <them> | <count> [<picked> | <thing>]]", "both of the counters")
@rule("all", "all <count> of (them | those <picked> | the <thing>)", "all 3 of those chosen")
@rule("all", "each/every [<thing> | =one] [of <them>] | always", "each counter")
def all_of_them(
    scene: Scene,
    words: Words,
    following: frozenset[str],
    them: Subject | None = None,
    count: int | None = None,
) -> Subject:
    names_a_sort = following & {"#name", "even", "odd", "prime"} and "#trait" not in following
    is_of_a_sort = words[-1].word in ("each", "every") and names_a_sort
    refuse_if(scene.has_story and is_of_a_sort)  # “Every blue ball” is about the bag.
    subject = them or Subject(stated=count)
    is_both = words[0].word == "both"
    if is_both and subject.stated not in (None, 2):
        raise WordingError(f"“Both” is two, not {cardinal(subject.stated)}.")
    return replace(subject, stated=2) if is_both else subject


@rule("subject", "it/he/she [or she] | what <picked>", "it")
@rule("subject", "[a/an/the/this/that/his/her/your/its] <thing>", "the counter")
def the_one(scene: Scene, words: Words, thing: Thing | None = None) -> Subject:
    """Read a single thing. After one is moved between bags, it is the one drawn last."""
    refuse_if(thing and thing.is_plural)  # `them` reads it.
    if scene.has_story and scene.experiment.moves and scene.experiment.draws2 == 1:
        return Subject(where=Where(scene.places[-1:]))
    return Subject(stated=1, feature=thing.feature if thing else "")


@rule("subject", "[the] <aspect> of/on <subject>", "the colour of the second ball")
def feature_of(words: Words, subject: Subject) -> Subject:
    return replace(subject, feature=singular(words[words[0].word == "the"].word))


@rule("some", "<amount> [<thing> | =one] [(of | out of) (<them> | [the] <count>)]", "two of them")
def some(
    amount: Amount,
    them: Subject | None = None,
    count: int | None = None,
    thing: Thing | None = None,
) -> Subject:
    subject = them or Subject(stated=count)
    return replace(subject, amount=amount, feature=thing.feature if thing else subject.feature)


@rule("subject", "[the] (rest/remainder/others | other/remaining [<count>] [<unit>])", "the rest")
def the_rest(words: Words, count: int | None = None) -> Subject:
    is_several = words[-1].forms & {"#plural", "rest", "remainder"}
    return Subject(stated=count or (None if is_several else 1), is_rest=True)


@rule("subject", "only/just <places>", "only the first")
def only_at(places: Where) -> Subject:
    return Subject(where=places, is_only=True)


@rule("subject", "[both] <one:places> and <other:places>", "the first two and the last")
def both_named(one: Where, other: Where) -> Subject:
    refuse_if(one.is_any or other.is_any or set(one.places) & set(other.places))
    return Subject(where=Where(tuple(sorted({*one.places, *other.places}))))


wording("subject", "<it:them> | <it:all> | <it:some>")
