"""What each sentence tells: some claims, a total, or only the story."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from poker_desk.reading import lexicon
from poker_desk.reading.chart import Chart, Mark, Reading
from poker_desk.reading.english import table
from poker_desk.reading.facts import Wanted
from poker_desk.reading.layout import Sentence
from poker_desk.reading.rules import UNREAD_COST, Role, wording
from poker_desk.reading.stated.algebra import read_in_notation
from poker_desk.reading.stated.claims import NUMERIC, Claim, Claims, Kind
from poker_desk.reading.stated.clauses import keys, place_of, verb_at, without
from poker_desk.reading.stated.fillers import without_fillers
from poker_desk.reading.stated.listener import Listener
from poker_desk.reading.stated.outcomes import FEW, listed_in
from poker_desk.reading.stated.sentences import labelled
from poker_desk.reading.words import Words, has_any, typed

# Before any number is given, only these words could change what it means.
_NARROWING = table(
    "if given already only twice times again same depend dependent unless today just now more"
)
_ASKED = table("ask survey interview question poll table record =tested")
_NO_TOTAL = table("each every per other remaining rest than least most")
# After a number of things, these say that there are more of them.
_AGAIN = re.compile(
    r"^and\b|\b(each of|every|per|more|again"
    r"|(each|an?|for \w+) (minute|hour|day|week|month|year)s?)\b"
)
_INCLUDED = re.compile(
    r"\D*(includ\D* all three|all three are included\D*)|These (numbers|figures) include the \d+"
    r"|These \d+ are included in each of the (other )?(numbers|figures)( above)?"
)
_OF_A_TABLE = re.compile(
    r"(?i)some( of the)? (entries|numbers|values)( in .*table)? (are missing|have been left out)"
    r"|(?!.*\b(not|only|except|some of)\b).*\b(table|below|shown)\b.*"
)
# With one of these, a table's numbers may not be plain counts or probabilities of its headings.
_RECASTING = re.compile(
    r"(?i)\b(cumulative|at (most|least)|hundreds?|thousands?|millions?|prices?|costs?|mean|average"
    r"|half|double|twice|square|claims|but|is fair|some of the (?!entries|numbers|values)"
    r"|probability (that each|of \w+ (on|in|at) each))\b"
)

wording(
    "claim_one_try",
    """#pronoun/#capital (<throw> (it | the <claim_device>) [once] | have 1 go)
    | (it | the <claim_device>) be <throw> once | #pronoun/#capital #verb each #story once""",
)
wording("claim_device", "spinner/die/coin/wheel")
wording("claim_and_then", "[,] and [then/hence] [<command>] | ,")
wording("claim_one_more", "<claim_and_then> ([the value of] #notation | the <probability> that/of)")


@dataclass(frozen=True)
class Told:
    """A sentence's words, its claims if it was read, and what each stretch of it gave."""

    words: Words
    claims: Claims
    marks: tuple[Mark, ...]
    whole: Words = ()  # With its fillers.

    @property
    def has_number(self) -> bool:
        return any(claim.kind in (*NUMERIC, Kind.NOTATION, Kind.AS_LIKELY) for claim in self.claims)

    @property
    def reading(self) -> Reading:
        """As much of a reading as it takes to find the sentences that ask."""
        value = (Wanted(self.words),) if any(claim.asks for claim in self.claims) else self.claims
        return Reading(0, value, 0 if self.claims else UNREAD_COST)


def one_by_one(sentence: Sentence) -> list[Sentence]:
    """Make a sentence for each thing that “find P(B) and P(A | B)” asks for."""
    words, chart = sentence.words, Chart(sentence.words)
    asking = place_of(words, "what", "evaluate", "write", *lexicon.COMMANDS)
    first = place_of(words, "#notation", "probability", start=asking)
    if not words[first:] or has_any(words[first:], "#equation", "#decimal", "percent", "given"):
        return [sentence]
    lead_in, pieces, start = words[: first - has_any(words[first - 1 : first], "the")], [], first
    for at in range(first + 1, len(words)):
        if at > start and chart.readings("claim_one_more", at):
            pieces.append(words[start:at])
            start = place_of(words, "#notation", "probability", start=at)
    if not pieces:
        return [sentence]
    return [replace(sentence, words=lead_in + each) for each in (*pieces, words[start:])]


def told_by(sentence: Sentence, is_undated: bool, before: list[Told], listener: Listener) -> Told:
    """Read a sentence, which may give the total if it is the first with a number."""
    words = labelled(sentence.words)
    asks = sentence.asks or has_any(words, "what", "find", "calculate")
    plain = without_fillers(words, asks, is_undated)
    claims, marks = read_in_notation(plain) or listener.reading(plain)
    is_first = not any(each.has_number for each in before)
    first = claims[0] if claims else Claim(Kind.KNOWN)
    is_a_list = first.is_sweeping and listed_in(plain)
    if is_a_list or all(_sets_the_scene(claim, is_first) for claim in claims):
        claims, marks = (), ()
    is_only_total = not claims or (len(claims) == 1 and has_any(plain, *_ASKED, "each"))
    if is_first and is_only_total and not sentence.asks and (total := lone_count(plain)):
        claims, marks = total.claims, total.marks
    elif first.kind == Kind.COUNT and has_any(first.said[:3], *_ASKED - {"=tested"}):
        claims = (replace(first, said=(), story=first.said), *claims[1:])
    has_chances = any(claim.kind == Kind.SHARE for each in before for claim in each.claims)
    if has_chances and len(claims) == 1 and first.value == 1 and first.kind == Kind.COUNT:
        claims = (replace(first, kind=Kind.CHOSEN, value=Fraction(0)),)  # “One of them breaks”.
    if has_any(words, "independently") and not has_any(words, *lexicon.NEGATIONS):
        claims += (Claim(Kind.INDEPENDENT, story=() if claims else plain),)
    claims = tuple(replace(claim, sentence=len(before)) for claim in claims)
    return Told(plain or words, claims, marks, words)


def _sets_the_scene(claim: Claim, is_first: bool) -> bool:
    """Whether a claim is like “each bolt is checked” or “a firm has 3 machines”."""
    if claim.is_sweeping:
        return not has_any(sum(claim.among, claim.said), "or", "both", "least", "neither")
    return is_first and claim.kind == Kind.COUNT and claim.value < FEW


def _is_size(words: Words, at: int) -> bool:
    """Whether a word could count a group, as those in “Year 10” and “10%” could not."""
    is_other = has_any(words[at - 1 : at], "#capital") or has_any(words[at + 1 :][:1], "percent")
    return "#count" in words[at].forms and words[at].value >= FEW and not is_other


def lone_count(words: Words) -> Told | None:
    """Read “a teacher asked 60 pupils what they drink” as a number of things, and a story."""
    sizes = [at for at in range(len(words)) if _is_size(words, at)]
    if len(sizes) != 1:
        return None
    (at,) = sizes
    if has_any(words[: at - 2 * has_any(words[at - 1 : at], "of")], *_NO_TOTAL):
        return None
    end = place_of(words, "#plural", start=at + 1) + 1
    things = without(words[at + 1 : end], ["more"] * has_any(words[at + 2 :][:1], "=times"))
    is_measure = has_any(things[-1:], *lexicon.MEASUREMENTS, "option", "choice", "week", "month")
    if end > min(at + 4, len(words)) or is_measure or has_any(things, "#small", "/"):
        return None
    is_multiplied = has_any(words[max(at - 3, 0) : at], "#count")
    if is_multiplied or _AGAIN.search(typed(words[end:])):
        return None
    story = without(words[:at] + words[end:], ["if"])
    people = [word for word in story if "#plural" in word.forms and word.forms & lexicon.PEOPLE]
    if people and not has_any(things, *lexicon.ANY_PEOPLE) and not has_any(words, *_ASKED):
        return None  # The 90 in “it served 90 coffees to its customers” may not count those.
    total = Claim(Kind.COUNT, among=(things,), value=Fraction(words[at].value), story=story)
    return Told(words, (total,), (Mark(words[at].start, words[end - 1].end, Role.FACTS),))


def may_be_known(words: Words) -> bool:
    """Whether a sentence says that something has happened, and to one person or thing."""
    at = verb_at(words)
    is_general = has_any(words[:at], "#plural", "they", "every", "each")
    is_unsure = has_any(words[at:], "will", "may", "might", "can", "could")
    return bool(at) and not (is_general or is_unsure)


def is_reminder(words: Words) -> bool:
    """Whether a sentence only says that it is tried once, or that pairs include all three."""
    is_included = _INCLUDED.fullmatch(typed(words)) and not has_any(words, *lexicon.NEGATIONS)
    return bool(is_included or Chart(words).whole("claim_one_try"))


def leads_to(grid: str, words: Words) -> bool:
    """Whether a sentence only says what a table shows."""
    known = re.findall(r"(?<=[a-z] )\d+|\d+$", grid)  # As in “Year 10”, and the total.
    is_new = any(word.value >= FEW and word.text not in known for word in words)
    return bool(grid and _OF_A_TABLE.fullmatch(typed(words))) and not is_new


def recasts(grid: str, words: Words) -> bool:
    """Whether a sentence may give a table's numbers another meaning."""
    are_percentages = has_any(words, "percentage", "percent") and "%" not in grid
    return bool(grid and (are_percentages or _RECASTING.search(typed(words))))


def is_story(words: Words, is_opening: bool, events: list[frozenset[str]]) -> bool:
    """Whether some words can be passed over: they change nothing, and tell of no one event."""
    said = words[: place_of(words, "for", "whether", "about")]  # The rest is only a topic.
    told = keys(w for w, on in pairwise(said + said[:1]) if on.word != "test" or not is_opening)
    if not is_opening:
        spoken = (word for word in words if word.forms & {"#word", "#number"})
        is_plain = all(word.forms & {"#story", "#small", "#label", "sell"} for word in spoken)
        return is_plain and not any(told & each for each in events)
    pairs = pairwise(words[:1] + words)
    is_denied = any(w.word in lexicon.NEGATIONS and before.word != "or" for before, w in pairs)
    numbers = pairwise(words[: place_of(words, "=numbered")] + words[:1])  # Not a spinner's own.
    is_many = any(
        n.value >= FEW and "#ordinal" not in n.forms and on.word != "sided" for n, on in numbers
    )
    named = [each for each in events if each and each <= told and not "".join(each).isdigit()]
    is_of_one = len(named) == 1 and not has_any(words, "or", "=types", "=kinds")
    own = (w for w, on in pairwise(words + words[:1]) if w.word != "only" or on.value < 2)
    own = (word for word in own if word.word != "given" or word is not words[-1])
    return not (is_denied or is_many or is_of_one or has_any(own, *_NARROWING))
