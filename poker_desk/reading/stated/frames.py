"""Works out whom a story is about: “of the pupils” is everyone, and “of the girls” is not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise

from poker_desk.reading import lexicon
from poker_desk.reading.english import is_adjective, table
from poker_desk.reading.stated.claims import Claim, Kind
from poker_desk.reading.stated.clauses import (
    COMPARING,
    DENYING,
    Description,
    described,
    is_content,
    is_label,
    is_telling,
    key,
    keys,
    loose_keys,
    place_of,
    verb_at,
)
from poker_desk.reading.words import Words, has_any, tokens_of

_ANYONE = table("person individual population someone item element respondent day workday")
_PEOPLE = lexicon.PEOPLE | table(
    "vote drive shopper visitor citizen user product participant donor"
)
_IDLE = (lexicon.GROUPS | _ANYONE) | table(
    """school college universit university town city country community company factor survey study
    time case number member office all altogether overall total entire whole every each 1 output
    product production ask interview ξ year shop store firm clinic hospital airport flock herd
    region county village district hostel league neighborhood neighbourhood stock animal vehicle"""
)
_NOT_OF_ONE = table("and or 's his her both neither least exactly only")
_ENDS_A_NOUN = table("#preposition who that which without whether if")


@dataclass(frozen=True)
class World:
    """The `nouns` that everyone in a story answers to, and the other words that are true of all."""

    nouns: frozenset[str]
    true_of_all: frozenset[str]
    told: frozenset[str]  # The words of its events.

    def narrowing(self, frame: Words) -> Words:
        """Give the words of “of the pupils who walk” that leave some out: “walk”."""
        idle = self.nouns | (self.true_of_all | _IDLE) - self.told
        narrow = [one for one, noun in pairwise(frame) if one.word == "day" and is_content(noun)]
        narrow += [w for w in frame[place_of(frame, "who", "that") :] if key(w) not in self.nouns]
        kept = [w for w in frame if w in narrow or not is_content(w) or key(w) not in idle]
        if not keys(kept):  # “Those who do not” looks back to another claim.
            return tuple(kept) if has_any(kept, "who", *DENYING) else ()
        stranded = [w for w, on in pairwise(frame) if w.word == "the" and on not in kept]
        kept = [word for word in kept if word not in stranded]
        while not (is_content(kept[0]) or kept[0].word in DENYING | {"have", "has", "the"}):
            del kept[0]
        while not (is_content(kept[-1]) or kept[-1].word in DENYING):
            del kept[-1]
        return tuple(kept)


def _head(frame: Words) -> Words:
    """Give the noun of a phrase, after the words that describe it."""
    if has_any(frame[:1], "#preposition") and not has_any(frame[:1], "for", "among"):
        return ()
    start = next((at for at, w in enumerate(frame) if is_content(w) and w.word != "1"), 0)
    if has_any(frame[:start], "those", "who", "that") and not has_any(frame[start:][:1], "#plural"):
        return ()
    words = frame[start:]
    is_passive = has_any(words[:1], "#participle") and has_any(words[1:2], "#preposition")
    if is_passive or has_any(words[-1:], "'s"):
        return ()  # “Made by A” and “B's” leave their noun unsaid.
    ends = (
        at + 1
        for at, (one, word) in enumerate(pairwise(words))
        if word.forms & _ENDS_A_NOUN
        or (word.forms & {"#participle", "#pronoun"} and "#plural" in one.forms)
        or ("#participle" in word.forms and has_any(words[at + 2 :][:1], "#preposition"))
        or ("#capital" in word.forms and verb_at(words[at + 1 :]) and not is_label(word))
    )
    return tuple(w for w in words[: next(ends, None)] if is_content(w) and w.word != "all")


def with_subjects_apart(claims: Sequence[Claim], named: Iterable[Description]) -> list[Claim]:
    """Move a subject such as “a girl”, in “the chance that a girl walks”, to whom it is among."""
    heads = [head for claim in claims for each in claim.among if (head := _head(each))]
    nouns = {key(head[-1]) for head in heads if "#capital" not in head[-1].forms}
    nouns |= _ANYONE | _PEOPLE | {"number"}
    events = [described(claim.said, _ANYONE) for claim in claims if claim.said and not claim.asks]
    events += named

    def subject_of(clause: Words, is_stated: bool) -> Words:
        subject = clause[: verb_at(clause) or 0]
        own, head = described(clause, _ANYONE), _head(subject)
        if is_stated and own.told and keys(subject) in [each.keys for each in events]:
            return subject  # “Machine A makes a faulty bolt.”
        if has_any(subject[:1], "someone") and has_any(subject[1:2], "who"):
            return subject
        if not head or has_any(subject, *_NOT_OF_ONE):
            return ()
        is_any = subject[0].word in ("a", "an", "any", "each", "someone")
        is_sort = any(keys(subject) & each.told for each in events)
        if is_any and is_stated and not heads and own.told and not is_label(head[-1]):
            heads.append(head)
            nouns.add(key(head[-1]))
        is_one_of_them = key(head[-1]) in nouns and (is_any or not any(map(is_label, head)))
        return subject if is_one_of_them or (is_any and is_sort and own.told) else ()

    found = []
    for claim in claims:
        own = subject_of(claim.said, not claim.asks) if claim.is_clause else ()
        others = [subject_of(each, is_stated=False) for each in claim.given]
        given = tuple(each[len(cut) :] for each, cut in zip(claim.given, others, strict=True))
        among = (*claim.among, *filter(None, [own, *others]))
        found.append(replace(claim, said=claim.said[len(own) :], among=among, given=given))
    return found


def scenery(story: Words) -> frozenset[str]:
    """Give the words of a story that tell nothing apart, as those of a list would."""
    pairs = (*pairwise(story), *pairwise(reversed(story)))
    listed = keys(word for word, by in pairs if by.word in ("and", "or", ","))
    return loose_keys(story) - (listed - {"school", "college", "work"})


def world_of(claims: Sequence[Claim], story: Words, names: frozenset[str]) -> World:
    """Take the first group that a story speaks of for everyone, but for words that name events."""
    events = [described(claim.said, _ANYONE) for claim in claims if not claim.asks]
    said = [each.keys for each in events]
    told = names.union(
        *(each.keys - (keys(each.tail + each.subject[:-1]) & _IDLE) for each in events)
    )
    heads = [(claim, head) for claim in claims for frame in claim.among if (head := _head(frame))]
    nouns, true_of_all = set(_ANYONE - names), set[str]()
    if names and all(len(name) == 1 for name in names):  # They are sets.
        nouns |= keys(tokens_of("number letter universal set"))
    # “Of the pupils” may stand beside “of the girls” and be everyone, if the story is about them.
    subjects = {key(head[-1]) for claim, head in heads if claim is heads[0][0] or claim.is_late}
    everyone = _ANYONE | _PEOPLE & (subjects | scenery(story))
    rivals = {
        key(head[-1])
        for claim, head in heads
        if _is_listed(claim, head, heads)
        or (key(head[-1]) not in everyone and _has_rival(claim, head, heads))
    }
    # A table of “students” says nothing of a teacher, though its story has one.
    is_of_others = all(claim.is_late for claim, _ in heads) and any(
        key(word) in lexicon.YOUNG_PEOPLE for word in story
    )
    for claim, head in heads:
        noun = key(head[-1])
        is_alone = all(key(each[-1]) == noun for _, each in heads)
        is_event = {noun} in said or noun in names or (is_telling(head[-1]) and not is_alone)
        is_unheard = noun not in (set() if is_of_others else keys(story)) | _PEOPLE | _IDLE
        is_some = claim is not heads[0][0] and noun not in subjects  # “Among smokers”.
        if is_event or noun in rivals or (is_unheard and (claim.is_late or is_some)):
            continue
        is_compound = not any(is_adjective(word.word) for word in head)
        named = (each for its, each in heads if not (is_compound and _looks_back(its, each, head)))
        alike = [keys(each) for each in named if key(each[-1]) in {noun, *_ANYONE}]
        is_total = _is_total(claim, claims)
        if not claim.is_late:
            true_of_all |= keys(head) if is_total else keys(head).intersection(*alike)
        true_of_all |= _placing(claim.among[-1]) if is_total else set()
        nouns |= {noun} & _PEOPLE
        if noun not in _IDLE:
            nouns.add(noun)
            break
    first = next((claim for claim in claims if claim.said), claims[0])
    groups = [c for c in claims if c.is_bare and c.sentence == claims[0].sentence]
    listed = claims[0].among if groups[1:] and claims[0] in groups else ()  # “5 balls of glass”.
    for frame in (*first.among, *claims[0].among, claims[0].story):
        if not has_any(frame, "who", "that", "with", *DENYING) and frame not in listed[-1:]:
            true_of_all |= _placing(frame[place_of(frame, "=in", "at", "of", "during", "=over") :])
            if frame in claims[0].among and (head := _head(frame)):  # “The homes for sale”.
                true_of_all |= _placing(frame[frame.index(head[-1]) + 1 :]) - told
    owners = (one for one, on in pairwise(sum(claims[0].among, ())) if on.word == "'s")
    true_of_all |= keys(owners) & _IDLE  # “A shop's eggs”.
    if not any(has_any(sum(c.among + c.clauses, ()), "next") for c in claims if not c.is_late):
        true_of_all.add("next")  # “The next customer” is any one.
    frames = (frame for claim in claims for frame in claim.among)
    owned = {one for frame in frames for one, on in pairwise(frame) if on.word == "'s"}
    nouns |= _names_for_the_pick(claims) - told
    sorts = keys(word for _, head in heads for word in head if word not in owned)
    said_of = (
        pair for claim in claims for frame in claim.among for pair in pairwise(frame[:1] + frame)
    )
    counts = keys(
        on
        for one, on in said_of
        if "#count" in on.forms and not {"#capital", "#story"} <= one.forms
    )
    counts -= {"1"}
    true_of_all |= scenery(story) - sorts
    return World(frozenset(nouns - counts), frozenset(true_of_all - counts), told)


def _names_for_the_pick(claims: Sequence[Claim]) -> frozenset[str]:
    """Give the noun of “the winner” in a question, which is the one who has just been chosen."""
    after = dropwhile(lambda claim: claim.kind != Kind.CHOSEN, claims)
    asked = (claim.said for claim in after if claim.asks and has_any(claim.said[:1], "the", "this"))
    subjects = (described(each).subject for each in asked)
    return loose_keys(tuple(each[0] for each in subjects if len(each) == 1))


def _looks_back(claim: Claim, head: Words, earlier: Words) -> bool:
    """Whether a noun is short for an earlier phrase, as “the alarm” is for “a smoke alarm”."""
    frame = next(each for each in claim.among if head[0] in each)
    is_short = frame[0].word == "the" or (claim.asks and frame[0].word in ("a", "an"))
    is_definite = is_short and frame[1:] == head and not has_any(head, "#plural")
    return is_definite and head != earlier


def _placing(frame: Words) -> frozenset[str]:
    """Give the words of “in Year 9” or “at a club”, without any that count or compare."""
    own = (
        w
        for one, w in pairwise(frame[:1] + frame)
        if not w.value or ("#capital" in one.forms and one is not frame[0]) or "#ordinal" in w.forms
    )
    return keys(own) - lexicon.QUANTITIES - COMPARING


def _is_listed(claim: Claim, own: Words, heads: list[tuple[Claim, Words]]) -> bool:
    """Whether a group is counted beside another, as in “50 bolts and 150 nuts”, and is no total."""
    bare = {each: head for each, head in heads if each.is_bare and each.sentence == claim.sentence}
    noun, sorts = own[-1].stem, {head[-1].stem for each, head in bare.items() if each != claim}
    is_general = noun in lexicon.GENERAL_NOUNS
    are_sorts = is_general or sorts <= lexicon.SEXES | lexicon.COLOURS
    are_sorts = are_sorts and sorts & lexicon.SEXES <= lexicon.SORTS_OF_PEOPLE.get(noun, sorts)
    adds_up = len(bare) > 2 and 2 * claim.value == sum(each.value for each in bare)
    is_sum = adds_up and are_sorts and claim == next(iter(bare))
    has_other = any(key(head[-1]) != key(own[-1]) for head in bare.values())
    return bare.get(claim) == own and has_other and not is_sum


def _has_rival(claim: Claim, own: Words, heads: list[tuple[Claim, Words]]) -> bool:
    """Whether the same is said of another group, as in “of the Greeks” and “of the Turks”."""
    told = keys(claim.said)
    rivals = (
        head
        for each, head in heads
        if each.kind == claim.kind == Kind.SHARE
        and (not told or keys(each.said) in (told, frozenset()))
    )
    return any(key(head[-1]) != key(own[-1]) for head in rivals)


def _is_total(claim: Claim, claims: Sequence[Claim]) -> bool:
    """Whether a count has only a noun, is the largest, and is not one of a list of such."""
    counts = [each for each in claims if each.kind == Kind.COUNT]
    beside = [each for each in counts if each.sentence == claim.sentence and not each.said]
    is_largest = claim in counts and all(each.value <= claim.value for each in counts)
    return is_largest and not claim.said and (claim.is_scope or len(beside) == 1)
