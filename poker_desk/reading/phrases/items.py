"""One item of an event: a clause with its verb, and the draws that it is about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from poker_desk.maths.bags.clauses import Chosen, Event
from poker_desk.maths.bags.logic import And, all_of, any_of, negated
from poker_desk.maths.bags.predicates import Compare, Has, Test
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.phrases.descriptions import Described
from poker_desk.reading.phrases.draws import Clause, Draws, PartialClause, Said, clause
from poker_desk.reading.phrases.numbers import NONE, Amount
from poker_desk.reading.phrases.statements import check_having
from poker_desk.reading.phrases.subjects import Subject
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.scene import Scene, Where
from poker_desk.reading.words import Token, Words, says

# Rows of single draws


@clause("<parts:word> <parts:word>+", "H T H", "red red", cost=1)
@clause("<parts:value> <parts:value>+", "2 3", category="whole_event")
def row(draws: Draws, words: Words, parts: list[Test]) -> Event:
    tests = list(map(draws.fitted, parts))
    require(draws.scene.are_disjoint(set(tests)))  # “Red king” is one thing.
    if all("#initial" in word.forms for word in words):
        return draws.in_turn(tests)
    if all("#card" in word.forms for word in words):
        return draws.together([PartialClause(test) for test in tests])
    return listed(draws, tests)


@rule("value", "<count>", "3")
def value(words: Words, count: int) -> Test:
    require(words[0].text.isdigit())  # “Two 3” is a count.
    return Compare("=", count)


@rule("letters", "[spell | [the] word] <token:#word>", "RB")
def letters(scene: Scene, words: Words, token: Token) -> tuple[Test, ...]:
    """Read a word whose letters each stand for a thing."""
    names = [scene.letter(letter) or "" for letter in token.word]
    is_english = len(scene.letters) > 6 and len(words) == 1 and not token.text.isupper()
    is_known = all(name.lower() in scene.names for name in names)
    refuse_if(not is_known or is_english or len(names) == 1 or scene.named(token.word))
    return tuple(map(Has, names))


@clause("<tests:letters>", "RB", cost=2)
def initials(draws: Draws, words: Words, tests: tuple[Test, ...]) -> Event:
    refuse_if(len(tests) > len(draws))
    bag = draws.scene.experiment.bag
    is_a_team = all(part.count == 1 for part in bag.parts) and not bag.unchanging
    return listed(draws, tests) if is_a_team and len(words) == 1 else draws.in_turn(tests)


def listed(draws: Draws, tests: Sequence[Test]) -> Event:
    """Read a list with no joining word, which may or may not be in order."""
    ordered = draws.in_turn(tests)
    # Nobody writes “red, blue, red” for two reds and a blue.
    if list(tests) != sorted(tests, key=tests.index) or len(set(tests)) == 1:
        return ordered
    mixed = all_of([draws.exactly(test, n) for test, n in Counter(tests).items()])
    return draws.choose("In that order, or in any order?", ordered, mixed)


@clause("'(' <event> ')'", "(both red)")
def bracketed(draws: Draws, event: Clause) -> Event:
    return draws.event(event(draws))


@clause("<later:test> after <earlier:test>", "a blue after a red")
def after(draws: Draws, later: Described, earlier: Described) -> Event:
    question = "For both draws, choose this. If the first is already known, put it after “given”."
    return draws.choose(question, draws.in_turn([earlier.test, later.test]))


# A clause with its verb, and the draws that it is about

wording("hand", "[the/a/his/her/your/my/our/this] [<chosen>] (#sample | flop) [<picked>]")
wording("hand", "the/a [random] #sample of <number_drawn> [<thing>]")
wording("doer", "<actor> | <hand> | it/its/there/theres | [the/a] [<chosen>] #noun [<got>]")
wording("doer", "the <number_drawn> #noun")
wording("getting", "<get> | <show> | be/'s [<got> | of] | consist/compose [of] | be made up of")
meanings("lead_verb", {"is": "<getting>", "has": "<have>"})
wording(
    "manner",
    """<at_random> | <aside> | again | <when_needed> | <occurs> | <replacing> | <all_draws>
    | [<be>] in/on <hand> | <be> (one of | among) (them/those | the [<number_drawn>] <got>)
    | on/in/with [a/the] [single] #noun""",
)


@rule("replacing", "[,] ['('] with/without replacement [')']", "without replacement")
def replacing(scene: Scene, words: Words) -> bool:
    """Check that the words agree with the desk's own field."""
    refuse_if(scene.has_story)  # There it is read as part of the experiment.
    if says(words, "with") != scene.experiment.puts_back(1):
        raise WordingError("Say whether things go back under “Replacement”, and not here.")
    return True


@dataclass(frozen=True)
class Lead:
    """The words before what is drawn, such as “she does not get”."""

    where: Where | None = None
    is_denied: bool = False
    verb: str = ""


@rule(
    "lead",
    "[<doer> | <where:bag>] [<modal> | have | <be>] [not/never] [also/randomly] <verb:lead_verb>",
    "she picks",
)
@rule("lead", "(<actor> | it | <where:bag>) [<modal> | <be>] [not/never]", "she does not")
@rule("lead", "<doer> <be> not | never | its", "never")
def lead(
    words: Words, following: frozenset[str], where: Where | None = None, verb: str = ""
) -> Lead:
    is_before_verb = "#trait" in following or {"#name", "#verb"} <= following  # “She wins.”
    is_count = [word.word for word in words] == ["1"]  # In “one green”, nobody is called “one”.
    refuse_if(is_count or not (verb or is_before_verb or words[-1].word in ("not", "never", "its")))
    return Lead(where, says(words, "not", "never"), verb)


@rule("hand", "a #container of/containing <number_drawn> <thing>", "a box of 3 counters")
def boxful(scene: Scene) -> bool:
    """Read a box as a sample, if the things are given as shares and so are in no box yet."""
    require(scene.experiment.bag.shares)
    return True


@rule("number_drawn", "<count>", "3")
@rule("all_draws", "<in> (<them> | <count>)", "in three tosses", "out of 3")
def all_draws(scene: Scene, them: Subject | None = None, count: int | None = None) -> bool:
    """Check words that only restate how many draws there are."""
    stated = them.stated if them else count
    if (them and them.where) or stated not in (None, len(scene.places)):
        raise WordingError(f"That is about {stated} draws, and you draw {len(scene.places)}.")
    return True


wording("not_drawn", "(<be> | <modal> [be]) not/never [be] (<got> | <come> | in/on <hand>)")
_item = partial(clause, category="item")
_SAID = "([<lead> [either]] <said:clause> | <said:saying>) <manner>*"


@_item(f"[<all_draws> [,]] {_SAID}", "she gets two reds")
@_item(f"{_SAID} <scope> <manner>*", "a red on the first draw")
@_item("<scope> [,] ([<lead>] <said:clause> | <said:saying>)", "in the first two, one red")
def item(draws: Draws, said: Clause, lead: Lead | None = None, scope: Where | None = None) -> Said:
    """Apply to a clause any “not” before it, and any words that name its draws."""
    lead = lead or Lead()
    where = scope or lead.where
    if where and where.bag and draws.scene.experiment.chooses:
        question = "The bag is picked by chance. If you know which, put it after “given”. Or this?"
        return draws.choose(question, And((Chosen(where.bag), draws.event(said(draws)))))
    among = draws.at(where)
    meant = said(among)
    if isinstance(meant, PartialClause):
        check_having(draws.scene, meant.test, lead.verb)
    if where and where.is_any:
        singles = [draws.within((place,)) for place in among.places]
        meant = any_of([each.event(said(each)) for each in singles])
    elif scope and scope.is_listed and isinstance(meant, PartialClause) and not meant.count:
        is_of_each = len(among) == 1 or not meant.listed  # “Red on the 2nd and 4th.”
        meant = among.every(meant.test) if is_of_each else meant
    if lead.is_denied:
        return among.denied(meant)
    return among.event(meant) if where else meant


@_item("<said:clause> <not_drawn> [[on] either (#go | of <them>)] <manner>*", "red is not drawn")
def absent(draws: Draws, said: Clause) -> Event:
    return draws.denied(said(draws))


@_item("<lead> <test> <amount:times>", "not getting a red twice", cost=1)
def missed_so_often(draws: Draws, lead: Lead, test: Described, amount: Amount) -> Event:
    """Count the times that something does not happen, which is one meaning of such words."""
    require(lead.is_denied and not lead.where)
    return draws.tally(negated(test.test), amount.among(len(draws)))


@_item("not <said:item>", "not both red")
def not_so(draws: Draws, said: Clause) -> Event:
    meant = said(draws)
    refuse_if(isinstance(meant, PartialClause) and not meant.count)  # “Not red” is a description.
    if isinstance(meant, PartialClause) and meant.count == 1 and len(draws) > 1:
        none, other = draws.tally(meant.test, NONE), draws.denied(meant)
        return draws.choose("None at all, or any number but one?", none, other)
    return draws.denied(meant)


@_item("[<lead>] <said:clause> from/in each/every #container", "a red from each bag")
def from_each_bag(draws: Draws, said: Clause, lead: Lead | None = None) -> Event:
    scene = draws.scene
    if not scene.experiment.bag2 or scene.experiment.chooses or (lead and lead.is_denied):
        raise WordingError("That needs a draw from each of two bags.")
    scopes = (Where(scene.places_of_bag(bag)) for bag in (1, 2))
    return draws.together([item(draws, said, scope=scope) for scope in scopes])


@_item("<test> from/in both #container", "red from both bags")
def from_both_bags(draws: Draws, test: Described) -> Event:
    return from_each_bag(draws, lambda _: PartialClause(test.test))
