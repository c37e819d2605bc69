"""Sentences that ask, and whole sentences as lists of statements."""

from dataclasses import replace
from itertools import pairwise

from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Facts, Gives, Holds, Kind, Known, Presumed, Take, Wanted
from poker_desk.reading.lexicon import CHANGES, DRAWING
from poker_desk.reading.rules import DOUBTFUL_COST, Role, meanings, rule, verbatim, wording
from poker_desk.reading.sentences.actions import How, taking
from poker_desk.reading.words import Words, has_any, spanning

LONGEST_EVENT = 45
_ACTING = CHANGES | DRAWING
_ABOUT_DRAWS = table("it the both at all neither #pronoun")


@rule("some_words", "#any+", "both are red")
def some_words(words: Words) -> Words:
    """Keep the words of an event, which can be read only once the experiment is known."""
    is_cut = words[-1].word in (",", "and", "the", "of")
    refuse_if(len(words) > LONGEST_EVENT or is_cut or words[0].word in ("that", "of", "to", ","))
    return words


@rule("asked", "<it:some_words>", "both are red", role=Role.FIND)
def only_an_event(it: Words) -> Words:
    """Leave words on how things are drawn to a setting, as no event can hold them."""
    is_drawing = (a.word in ("when", "while") and b.word.endswith("ing") for a, b in pairwise(it))
    refuse_if(any(is_drawing) or has_any(it, "replacement") or has_any(it[1:2], "=event"))
    return it


wording("asked", "<it:some_words>", cost=DOUBTFUL_COST - 1, role=Role.FIND)
wording("known", "<it:some_words>", role=Role.KNOWN)
wording("value_of", "the [exact] value of")
verbatim("then_asked", "[and] then #any+", role=Role.FIND)
verbatim("in_notation", "p/pr '(' #any+", role=Role.FIND)
meanings(
    "figure", {"chance": "<asking>", "odds_against": "[what <be> | <command>] the odds against"}
)
meanings("figure", {"chance": "=p"}, cost=3)


@rule("setting", "(from | out of | in) <collection>", "from a deck of 52 cards")
@rule("setting", "(with/on/using/for | when <throw>) <collection:device>", "with a die", cost=2)
def taken_from(collection: Holds) -> Facts:
    return (collection,)


@rule(
    "in_trials",
    """(in/on/during/among/for/over/of | out of) [the/her/his] [next] <drawn>
    [<picked_how:got> | =tested/=examined/=inspected/=produced/=expected | <story_aside>]""",
    "in the next 5 throws",
    cost=1,
)
def in_trials(words: Words, drawn: Take, picked_how: bool = False) -> Facts:
    refuse_if(drawn.count == 1 or (words[0].word == "of" and not has_any(words, "next")))
    is_a_draw = picked_how or drawn.verb or has_any(drawn.name[-1:], "#go")
    return (replace(drawn, is_further=False, is_vague=not is_a_draw),)


wording("setting", "(if/when/while/on/after | given/assuming [that]) <it:statements>", cost=1)
wording("setting", "<it:condition> | <it:single_throw> | <it:in_trials>", cost=1)
meanings("setting", {(): "<at_random>"})


@rule("setting", "by <statements>", "by rolling two dice", cost=1)
def by_doing(words: Words, statements: Facts) -> Facts:
    require(words[1].forms & {"#participle", "#adverb", "randomly"})  # Not “by the third draw”.
    return statements


@rule("statement", "<figure> <asked> ([,] <settings:setting>)*", "Find the probability of a king")
@rule(
    "statement",
    """<figure> (<settings:statement> [,] and <asked>
    | (<settings:in_trials> | <settings:single_throw> | <settings:family>) [,] <asked>
    ([,] <settings:setting>)*)""",
    "Find the chance of rolling a die and getting 4",
    "Find the chance that in 3 throws, all are even",
    cost=1,
)
def question(
    words: Words, previous: frozenset[str], figure: str, asked: Words, settings: list[Facts]
) -> Facts:
    is_bare = words[0].forms & {"#determiner", "probability", "chance", "prob"}
    gives_odds = figure == "odds_against" and has_any(asked[-4:-3], "be")
    gives_odds = gives_odds and all("#count" in word.forms for word in asked[-3::2])
    gives_figure = gives_odds or has_any(words, "#decimal", "percent", "/")
    refuse_if(has_any(asked[:1], "distribution", "function", "mass"))
    if (is_bare and (gives_figure or "#preposition" in previous)) or has_any(asked, "probability"):
        raise WordingError("")  # It states a chance, and does not ask for one.
    return (*sum(settings, ()), Wanted(asked, figure))


@rule(
    "statement",
    """<figure> <asked> ,/and <settings:put_back_statement> [,] <then_asked>
    ([,] <settings:setting>)*""",
    "Find the chance of a king, replacing it, and then a queen",
)
def with_a_step_between(
    figure: str, asked: Words, then_asked: Words, settings: list[Facts]
) -> Facts:
    return (*sum(settings, ()), Wanted(asked + then_asked, figure))


@rule("statement", "what <be> the odds [that/of] <asked>", "What are the odds that it is red")
def loosely_odds(asked: Words) -> Facts:
    return Presumed("Do you want it as a probability?", "Yes, as a probability"), Wanted(asked)


@rule("statement", "[(what <be> | whats | <command>) [<value_of>]] <in_notation>", "Find P(red)")
def in_notation(words: Words, in_notation: Words) -> Facts:
    gives_figure = any(a.word == ")" and b.word == "=" for a, b in pairwise(in_notation))
    refuse_if(gives_figure and words == in_notation)  # “P(red) = 0.2” states a chance.
    return (Wanted(in_notation),)


@rule(
    "statement",
    """<figure> [<from>] <drawn> [[that/which <be>] [now/then] [<at_random>] <got> <hows>*
    | <hows>+] [,] <asked> ([,] <settings:setting>)*""",
    "Find the probability that a card drawn from a pack is a king",
    cost=1,
)
def question_with_draws(
    words: Words, figure: str, drawn: Take, hows: list[How], asked: Words, settings: list[Facts]
) -> Facts:
    is_group = has_any(words[: words.index(asked[0])], "#group")
    if not (is_group or any(isinstance(how, Holds) and how.holder for how in hows)):
        raise WordingError("")  # With no source, these words are part of the event.
    is_of_all = has_any(asked[:2], "be") and not has_any(asked[:1], "#count")
    if drawn.count != 1 and is_of_all:  # “Two cards… are red” asks for two red.
        asked = (next(word for word in words if "#count" in word.forms), *asked)
    elif has_any(words, "=now", "=then") and has_any(asked[:2], "be"):
        asked = spanning("it", asked[:1]) + asked  # It is about this draw, and no earlier one.
    return question(words, frozenset(), figure, asked, [taking(drawn, hows), *settings])


wording("expect", "expect [[him/her/it/them | <person>] to | it]")
wording("estimate", "estimate/predict | (<command> | what <be>) [<a_prediction> for/of]")
wording("a_prediction", "an estimate | the best prediction")


@rule(
    "statement",
    """[<command>] [about/approximately] (how (many time | often)
    (([would/should/do/can/will/could] [<person>] | <person> would/should/can) <expect> | should)
    | <estimate> the [expected] number of time [that] [<person> [<modal>] <expect>])
    <asked> [(in | out of) <times:count> #go | <days:in_trials>]""",
    "How many times would you expect a 6",
)
def expected(asked: Words, times: int | None = None, days: Facts = ()) -> Facts:
    onward = pairwise((*asked, asked[0]))  # “The total to be 9” is “the total is 9”.
    event = tuple(word for word, after in onward if (word.word, after.word) != ("to", "be"))
    tries = (
        replace(each, count=1, times=each.count or 1) for each in days if isinstance(each, Take)
    )
    return *tries, Wanted(event, "expected", times)


@rule("statement", "how many [of] [the] [#story] <be> <asked>", "How many of the pens are green")
@rule("statement", "(<command> | what <be>) the number of <asked> [in <holder>]", cost=1)
@rule("statement", "how many <asked> <be> [there] [in <holder>]", "How many green pens are there")
def how_many(asked: Words) -> Facts:
    return (Wanted(asked, "count"),)


wording("statement", "<it:condition> | <it:single_throw>")
wording("statement", "<it:in_trials> | after <it:put_back_statement>", cost=2)


@rule(
    "condition",
    "(<given> | it <be> known/given that | <person> <be> told that) <known>",
    "given that the first is red",
    cost=4,
)
def condition(known: Words) -> Facts:
    if has_any(known, "probability", "chance", "what", "=expected", "variance"):
        raise WordingError("")  # It has run on into the question.
    return (Known(known),)


@rule("statement", "<known>", "The first counter is red", cost=DOUBTFUL_COST)
def told(previous: frozenset[str], following: frozenset[str], known: Words) -> Facts:
    """Take the end of a sentence that no other rule reads as a result that is known."""
    is_whole_clause = not following and (not previous or "and" in previous)
    is_action = "#participle" in known[-1].forms and known[-1].forms & _ACTING
    is_result = known[0].forms & _ABOUT_DRAWS and has_any(known, "be", "show", "land")
    refuse_if(is_action or not (is_whole_clause and is_result))
    return (Known(known, is_told=True),)


# Whole sentences

wording(
    "opening",
    """(suppose/assume/assuming/given/say | we assume | it <be> known/found/estimated/given) [that]
    | if/when/where/using/then/next/now/so/also/and/finally/hence/in | after that/this
    | consider | (consider/for/in) the [random] experiment of | let us look at
    | on [the] average | (using | on the basis of | based on) this/these information/data/result
    | it <be> #story that""",
)
wording(
    "opening",
    """<story_aside> , | first/later | each time
    | on/at/in/for each/any/every/one [given/particular] #go/#story [,]""",
    cost=1,
)
wording("opening", "<story_aside> | <person> [<story_aside>] [,] <reporting> that", cost=2)
wording("opening", "[the] (#capital | of/and/for)+ <reporting> that", cost=2)
wording("reporting", "#story | find/show/know/say")
wording(
    "next",
    """,/;/: | [,/;] and/but/while/whereas/so [then]
    | [,] (then | followed by | before | so/such that | from/of/in which)""",
)


@rule(
    "statements",
    "<first:statement> [<next> [<opening>] <later:statements> | <later:from_a_chance>]",
    "Sam takes a counter and puts it back",
)
@rule(
    "from_a_chance",
    "<first:stated_chance> [<next> <later:statements>]",
    "the probability that it is red is 0.2",
)
def one_after_another(first: Facts, later: Facts | None = None) -> Facts:
    if later is None:
        return first
    match first[-1:], later[:1]:
        case (Wanted(),), () | (Known(is_told=True),):
            raise WordingError("")  # “And no other pet”, or “and it is red”, is part of the event.
        case (Holds(holder, (*_, last)),), (Holds(None, (entry, *_)),):
            is_pack = holder and holder.kind == Kind.PACK
            if last.name and entry.gives != Gives.CHANCE and entry.among is None and not is_pack:
                raise WordingError("")  # That is one list, and not two statements.
    is_bare_take = any(isinstance(f, Take) and f.count and not f.verb for f in later[:2])
    if is_bare_take and first and isinstance(first[-1], Holds) and first[-1].entries:
        raise WordingError("")  # In “has 4 kings and 2 aces from a pack”, nothing is drawn.
    return first + later


@rule(
    "sentence",
    "(<opening> [,])* <statements> [<story_aside>] [<trailing_question>] [please/pls/thanks]",
    "Suppose that a coin is tossed",
)
def sentence(statements: Facts, story_aside: bool = False, trailing_question: Facts = ()) -> Facts:
    if story_aside and any(isinstance(fact, Wanted | Known) for fact in statements):
        raise WordingError("")  # The aside may be part of the event.
    return statements + trailing_question


@rule("trailing_question", "<statement>", "what is the chance of a head", cost=1)
def trailing_question(statement: Facts) -> Facts:
    require(statement and isinstance(statement[-1], Wanted))
    return statement
