"""Sentences that say what follows a draw: putting back, moving, adding, scoring and looking."""

from dataclasses import replace

from poker_desk.maths.bags.clauses import Measure
from poker_desk.reading.doubts import WordingError, refuse_if
from poker_desk.reading.facts import (
    Entries,
    Entry,
    Facts,
    Gives,
    Holder,
    Holds,
    Independent,
    Known,
    Moved,
    Name,
    PutBack,
    Scored,
    Size,
    Stems,
    Take,
)
from poker_desk.reading.rules import Role, meanings, rule, verbatim, wording
from poker_desk.reading.sentences.actions import How, taking
from poker_desk.reading.words import Words, has_any

_ADDING = frozenset(["add", "put", "place"])

wording(
    "it",
    """it/them | the contents [of the #container] | the first
    | [the/this/that/each/these] [first/remaining] [=drawn/=chosen] #story+ [<got>]
    | the first #go
    | (this/that/each | the [first/remaining]) =one [<got>]""",
)
wording("into", "in/into/to/inside")
wording("before_next", "[,] (before/after <wordy>+ | each time | between [the] draw)")
wording("statement", "<it:put_back_statement> | <it:seen>")


@rule(
    "put_back_statement",
    """([<person>] [<then>] [<modal>] [not]
    (replace/return <it> [back] | put/place (<it> back | back <it>))
    | [<it>] [<be>] [<then>] [not/never] [<then>] (=replaced/=returned [back] | put/placed back))
    [<into> <holder> | <into> <plain_pack>] [<before_next>]""",
    "puts it back",
    "The first card is not replaced",
    role=Role.DRAWS,
)
def put_back(words: Words, holder: Holder | None = None) -> Facts:
    fact = PutBack(not has_any(words, "not", "never"), is_of_first=has_any(words[:4], "first"))
    return *([Holds(holder)] if holder else []), fact


meanings(
    "put_back_statement",
    {
        (PutBack(False),): """[<person>] [<then>]
            (eat/keep <it> | put/set/leave/lay <it> (aside/out | to one side) | put it on)"""
    },
)
wording("sampling", "[<person>] (sample | <take>) | [the] sampling/selection/draw <be> [done/made]")
meanings(
    "statement",
    {
        (PutBack(False),): """<sampling> without replacement
            | repetition [of #story] <be> not allowed
            | [<person>] [<then>] give <it> to (#capital | his/her/a friend/sister/brother)
            | [<it>] [<be>] (eaten/kept/discarded | set/put/kept aside)""",
        (PutBack(True),): "<sampling> with replacement",
        (Independent(),): """[each] =independently
            [of ([the/all/each] other/rest [#story/#go] | one another)]
            | [the/these] probability <be> independent
            | <plain>* according to a binomial process/distribution
            | [we assume] independence [<story_aside> | for both]
            | [the/all/each/these/his/her] [2] [#story/#go]* <be> [all] independent [event]
            [of each other | of one another]""",
        (): "<looking> | <handling> | <usual>",  # None of these changes a chance.
    },
)
wording(
    "looking",
    """[<person>] [<then>] (note/record/observe/check/see/read | write/note down | look at)
    (it | the/its/their [#story] (<aspect> | #story)) [<story_aside>]
    | [the/its/their] (<aspect> | result/outcome) [<got> | of/on each/the #go] [<be>]
    (noted/recorded/observed | written/noted down)
    | [<person>] test/inspect/examine/weigh/open/fold [it/them]
    | [<it> <be> | that be [then]] =tested/=inspected/=examined/=folded""",
)
wording(
    "handling",
    """[<person>] (reach in/into [<holder>] | shuffle/mix/shake [<it>] [well/thoroughly/up])
    | [<it> <be>] [well/thoroughly] mixed/shuffled/shaken [well/thoroughly/up/together]
    | ([<it> <be>] put/placed | [<person>] put/place <it>) <inside> <new_holder>
    | [<person>] (turn/place/put/lay <it> | <be> placed/put/turned) face down""",
)
wording(
    "usual",
    """each/every/all/the [the] (#story | possible)* [#go] <be> equally likely
    [to [be] (<got> | occur)]
    | <plain>+ independently | [the] selection/choice <be> [made] <at_random>
    | [the] order (do not matter | be not important)
    | [there be] no (others | other #story) | and nothing else""",
)


@rule("statement", "<put_back>", "with replacement")
@rule("setting", "<put_back>", "without replacement")
def replacement(put_back: PutBack) -> Facts:
    return (put_back,)


@rule(
    "statement",
    """([<person>] [<then>] put/place/transfer/move/add/drop <it>
    | [<it>] [<be>] [<then>] put/placed/transferred/moved/added) [unseen] <into> <holder>""",
    "puts it into box Y",
    role=Role.DRAWS,
)
def moved(holder: Holder) -> Facts:
    return (Moved(holder),)


@rule(
    "statement",
    """([<actor:person>] [<at_random>] transfer/move <drawn>
    | <drawn> <be> [<at_random>] transferred/moved) <hows>* <into> <holder> [<at_random>]""",
    "A marble is moved from Jar 1 to Jar 2",
)
def transfer(drawn: Take, hows: list[How], holder: Holder, actor: Stems = frozenset()) -> Facts:
    return (*taking(drawn, hows, actor), Moved(holder))


@rule(
    "statement",
    """([<person>] [<then>] (add/put/place | remove/eat/sell/lose | take out/away) <contents>
    | <contents> <be> [<then>] (added/put/placed | removed/eaten/sold/lost | taken out/away))
    [(<into> | from | out of) <holder>]""",
    "Finn puts 3 more red counters into the bag",
    cost=1,
)
def changed(words: Words, contents: Entries, holder: Holder | None = None) -> Facts:
    is_added = any(word.stem in _ADDING for word in words)
    changes = []
    for entry in contents:
        is_count = entry.gives in (Gives.COUNT, Gives.CHANGE) and entry.among is None
        if not is_count or not entry.size or entry.size.is_share:
            raise WordingError("")
        size = entry.size if is_added else Size() - entry.size
        changes.append(replace(entry, gives=Gives.CHANGE, size=size))
    return (Holds(holder, tuple(changes)),)


@rule(
    "entry",
    "<count> more/extra/additional/further <named> | another [<count>] <named>",
    "⟨adds⟩ 3 more red",
)
def more(
    previous: frozenset[str], following: frozenset[str], named: Name, count: int = 1
) -> Entries:
    refuse_if(not previous & _ADDING and "be" not in following)
    return (Entry(Gives.CHANGE, Size(count), named),)


meanings(
    "combining",
    {Measure.TOTAL: "add/sum/total [up/together]", Measure.PRODUCT: "multiply [together]"},
)
wording(
    "scoring", "to get/give/make/find/obtain a/the/his/her [final] score/total/result/sum/product"
)


@rule(
    "the_numbers",
    """them | [the/both/his/her/their] [<count>] [face] (<aspect> | result)
    [<got> | <story_aside> | it/they land on]""",
    "the two numbers",
)
def the_numbers(count: int = 0) -> int:
    return count


@rule(
    "statement",
    """[<person>] [<then>] <measure:combining> <the_numbers> [together/up] [<scoring>]
    | <the_numbers> <be> [<then>] <measure:combining> [<scoring>]
    | [the/his/her/your] score <be> the <measure> [of/between <the_numbers>]
    | [<person>] (find/record/note/calculate | work out) the <measure> [of/between <the_numbers>]
    | the/their <measure> [of/between <the_numbers>] <be> found/recorded/noted/calculated/observed
    """,
    "adds the two numbers to get a score",
    role=Role.DRAWS,
)
def scored(measure: Measure, the_numbers: int = 0) -> Facts:
    return (Scored(measure, the_numbers),)


verbatim("words_known", "[not] [a/an] (#property | #number | #initial)+", role=Role.KNOWN)


@rule(
    "seen",
    """([<person>] find/see/notice [that] it <be> | it <be> [found to be]
    | [which] (<be> found | turn out) to be) <words_known>""",
    "finds that it is defective",
    cost=2,
)
def seen(words_known: Words) -> Facts:
    return (Known(words_known, is_of_last_take=True),)
