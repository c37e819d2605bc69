"""Whole events: items that are joined or in order, and their conditions."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from poker_desk.maths.bags.clauses import Count, Event, Every
from poker_desk.maths.bags.logic import And, all_of, leaves, negated
from poker_desk.maths.bags.predicates import Compare, Test
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if, require
from poker_desk.reading.phrases.descriptions import Described
from poker_desk.reading.phrases.draws import Clause, Draws, PartialClause, Said, clause
from poker_desk.reading.phrases.items import Lead, item, listed
from poker_desk.reading.phrases.lists import Join, joined, runs, with_ending, without_commas
from poker_desk.reading.phrases.statements import Predicate, statement
from poker_desk.reading.phrases.subjects import Subject
from poker_desk.reading.rules import meanings, wording
from poker_desk.reading.scene import Where
from poker_desk.reading.words import Token

_event = partial(clause, category="event")
_question = partial(clause, category="question")

wording("link", "<it:join>")
meanings("link", {Join.THEN: "[,] [and] (then | followed by | next) | '->' | '-->'"})
meanings("link", {Join.AND: "[,] plus/while/whilst/whereas | '+' | ."})
meanings("order", {True: "in [(that/this | the given) [exact]] order | respectively"})
meanings("order", {False: "[in] (any/either/some | no particular) order | order do not matter"})
wording("is_ordered", "[,] ['('] <it:order> [')']")
wording("tight_subject", "<it:some> | <it:position>")
_ITEMS = "<items:item> (<joins:link> <items:item>)"


@_event(f"[either] {_ITEMS}* [<may_be_both>] [<is_ordered>]", "red then blue or blue then red")
@_event("<items:tight> <items:tight>+", "1 red 1 blue", cost=1)
@clause(f"{_ITEMS}+", category="several_items")
def several(
    draws: Draws,
    items: list[Clause],
    joins: list[Join],
    may_be_both: bool | None = None,
    is_ordered: bool | None = None,
) -> Said:
    """Join items. “Then” binds first, and “and” before “or”."""
    joins = joins or [Join.AND] * (len(items) - 1)
    if is_ordered or (joins and set(without_commas(joins)) == {Join.THEN}):
        if Join.OR in joins or is_ordered is False:
            raise WordingError("Put “then” between the draws: “red then blue”.")
        return _in_order(draws, items, is_listed=bool(is_ordered))
    steps = runs(items, without_commas(joins), set(Join) - {Join.THEN})
    joins = [j for j, meant in zip(joins, without_commas(joins), strict=True) if meant != Join.THEN]
    parts = [_in_order(draws, each) if len(each) > 1 else each[0](draws) for each in steps]
    if is_ordered is False:
        parts = [_unordered(draws, part) for part in parts]
    elif set(joins) == {Join.COMMA}:
        bare = [part.test for part in parts if isinstance(part, PartialClause) and not part.count]
        if len(bare) == len(parts):
            return listed(draws, list(map(draws.fitted, bare)))
    if len(parts) == 1 and may_be_both is None:
        return parts[0]
    return with_ending(_joined(draws, _spread(draws, parts, joins), joins), may_be_both)


@clause("<subject:tight_subject> <test>", "1 red", category="tight")
def tight(draws: Draws, subject: Subject, test: Described) -> Said:
    """Read an item so plain that it needs no joining word after it."""
    return statement(draws, subject, Predicate(test))


def _joined(draws: Draws, parts: list[Said], joins: list[Join]) -> Event:
    if Join.COMMA in joins and all(_sequence(draws, part) for part in parts):
        joins = [Join.OR if join == Join.COMMA else join for join in joins]  # A list of outcomes.
    elif Join.COMMA in joins and Join.OR in without_commas(joins):
        as_and: list[Join] = [Join.AND if join == Join.COMMA else join for join in joins]
        joins = draws.doubts.choose("Does the comma mean “and” or “or”?", joins, as_and)
    whole: Event = joined(parts, joins, draws.together)
    if Join.BUT in joins and Join.OR in joins[: (at := joins.index(Join.BUT))]:
        before = joined(parts[: at + 1], joins[:at], draws.together)
        wide = joined([before, *parts[at + 1 :]], joins[at:], draws.together)
        whole = draws.choose("How much does “but” cover?", wide, whole)
    return whole


def _spread(draws: Draws, parts: list[Said], joins: list[Join]) -> list[Said]:
    """Ask whether “at least” covers both counts in “at least one boy and one girl”."""
    spread = parts[:1]
    for join, (left, right) in zip(joins, pairwise(parts), strict=True):
        match left, right:
            case Count(_, Compare(">=" | "<=", value) as bound), PartialClause(test, count) if (
                join != Join.OR and count == value and len(draws) > 2 * value
            ):
                question = "Is the second count exact, or is it like the first?"
                right = draws.doubts.choose(question, draws.tally(test, bound), right)
        spread.append(right)
    return spread


def _sequence(draws: Draws, said: Said) -> list[Test]:
    """Give the test of each draw in turn, if a clause says no more or less than that."""
    parts = said.parts if isinstance(said, And) else (said,)
    placed = [part for part in parts if isinstance(part, Every)]
    if len(placed) < len(parts):
        return []
    tests = sorted(((at, each.test) for each in placed for at in each.places), key=lambda p: p[0])
    return [test for _, test in tests] if tuple(at for at, _ in tests) == draws.places else []


def _unordered(draws: Draws, part: Said) -> Said:
    if tests := _sequence(draws, part):
        return draws.together([PartialClause(test) for test in tests])
    if not isinstance(part, PartialClause | Count):
        raise WordingError("In any order, give counts, as in “2 red and 1 blue”.")
    return part


def _in_order(draws: Draws, items: list[Clause], is_listed: bool = False) -> Event:
    """Give each item the fewest draws that it describes wholly, one item after another."""
    tests: list[Test] = []
    for said in items:
        left = draws.places[len(tests) :]
        if not left:
            draws.check_stated(len(tests) + 1)
        tests += _step(replace(draws, places=left), said, is_listed)
    return draws.in_turn(tests)


def _step(draws: Draws, said: Clause, is_listed: bool) -> list[Test]:
    """Give the tests of the first few draws, as many as an item describes."""
    for length in range(1, min(len(draws), 20) + 1):
        among = replace(draws, places=draws.places[:length], doubts=Doubts())
        try:
            meant = said(among)
        except WordingError:
            continue
        if isinstance(meant, PartialClause) and not meant.is_rest:
            if meant.listed and is_listed:
                return list(meant.listed)
            if meant.listed and draws.scene.is_impossible_pair(meant.test):
                break
            return [meant.test] * (meant.count or 1)
        if not among.doubts.choices and (tests := _sequence(among, meant)):
            return tests
    raise WordingError("Between each “then”, say what one draw is: “red then blue”.")


@_event("<items:item> (<joins:join> <items:item>)+ <scope>", "1 red, 1 blue in first 2", cost=-1)
@_event("<scope> [,] <items:item> (<joins:join> <items:item>)+", cost=-1)
def all_in_scope(draws: Draws, items: list[Clause], joins: list[Join], scope: Where) -> Event:
    """Read “one head and one tail in the first two”, whose last words cover both counts."""
    parts = [said(draws) for said in items]
    counts = [
        Compare("=", p.count or 1) if isinstance(p, PartialClause) else getattr(p, "wanted", None)
        for p in parts
    ]
    if scope.is_any or len(scope.places) == 1 or any(_has_places(draws, part) for part in parts):
        raise WordingError("")  # The last words are about the last item alone.
    refuse_if(_is_one_count(draws, parts, joins))
    among = draws.within(scope.places)
    wide = among.event(several(among, items, joins))
    exact = [count.value for count in counts if isinstance(count, Compare) and count.sign == "="]
    fills = sum(exact) == len(among) and Join.OR not in joins
    if None not in counts and (fills or len(set(counts)) == 1):
        return wide
    last = items[-1]
    narrow = several(draws, [*items[:-1], lambda _: item(draws, last, scope=scope)], joins)
    return draws.choose("Which counts are about those draws?", wide, draws.event(narrow))


def _is_one_count(draws: Draws, parts: list[Said], joins: list[Join]) -> bool:
    """Whether later parts only carry on the first, as in “no green or blue”."""
    first, *later = (isinstance(part, PartialClause) and part.may_carry_on for part in parts)
    tests = [part.test for part in parts if isinstance(part, PartialClause | Count)]
    return any(later) and not first and (Join.OR in joins or not draws.scene.are_disjoint(tests))


def _has_places(draws: Draws, said: Said) -> bool:
    return any(getattr(leaf, "places", draws.places) != draws.places for leaf in leaves(said))


@_event("<lead> <said:several_items>", "not getting a red then a blue")
def not_any_of_it(draws: Draws, lead: Lead, said: Clause) -> Event:
    require(lead.is_denied and not lead.where)
    return negated(draws.event(said(draws)))


@_event(f"not {_ITEMS}+", "not both red or both blue")
def not_either(draws: Draws, items: list[Clause], joins: list[Join]) -> Event:
    require(joins[0] == Join.OR)  # Before “and”, the “not” covers one item.
    return negated(draws.event(several(draws, items, joins)))


@_event("neither <one:item> nor <other:item>", "neither both red nor both blue")
def neither(draws: Draws, one: Clause, other: Clause) -> Event:
    return all_of([draws.denied(one(draws)), draws.denied(other(draws))])


@_event(
    f"{_ITEMS}* [,] and either <others:several_items>",
    "first red and either both red or both blue",
    cost=-1,
)
def and_either(draws: Draws, items: list[Clause], joins: list[Join], others: Clause) -> Said:
    return several(draws, [*items, others], [*joins, Join.AND])


# Conditions

wording("whole_event", "<it:event>")


@dataclass(frozen=True)
class Question:
    """What should happen, and what is known to have happened."""

    event: Event
    given: Event | None = None


@_question("(<event:whole_event> | <asking> <event>) [[,] <given> <known:event>]", "red given even")
@_question("<given> <known:event> [,] <asking> <event>")
@_question("[<asking>] p/pr '(' <event> [<given> <known:event>] ')' ['=']")
def question(draws: Draws, event: Clause, known: Clause | None = None) -> Question:
    return Question(draws.event(event(draws)), known and draws.event(known(draws)))


@_question(
    """[<asking>] <article:#determiner> [<chosen>] [<head> <that_is>] <test:run> [<picked>]
    (<predicate> | <predicate:quality>)""",
    "a heart chosen at random is a king",
    cost=2,
)
def of_one_sort(draws: Draws, article: Token, test: Described, predicate: Predicate) -> Question:
    """Read a question whose subject is a condition."""
    has_verb = predicate.has_verb or draws.scene.story.traits
    refuse_if(len(draws) > 1 or article.word not in ("a", "an", "the") or not has_verb)
    event = draws.event(statement(draws, Subject(), predicate))
    known = Question(event, draws.every(test.test))
    if article.word != "the":
        return known
    both = Question(And((draws.every(test.test), event)))
    return draws.doubts.choose("Is the first part known already, or is it wanted too?", known, both)
