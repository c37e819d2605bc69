"""A little grammar: where a clause has its verb, and which of its words say what happens."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from propcache import cached_property

from poker_desk.reading import lexicon
from poker_desk.reading.english import dictionary_forms, is_adjective, singular, table
from poker_desk.reading.words import Token, Words, has_any, stem_of, typed

DENYING = table("not no non never without cannot otherwise nothing")
COMPARING = table("more over older above less fewer under younger below better")
_TELLING = lexicon.QUANTITIES | COMPARING | table("before after outside by-then formerly")
_RELATIVE = table("who that which whose")
_EMPTY = table("both either neither 's ' - ( ) , such any occur happen regularly")
_NARROWING = table("under over within near")
_TAIL = lexicon.PREPOSITIONS - _NARROWING - {"up", "off"} | {"today", "tomorrow", "tonight"}
# These verbs only join a subject to what is said. Those of one family can stand for each other.
_LINKING = table("be do get become receive attain obtain turn prove find know affect stay")
OWNING = table("have own possess hold carry contain suffer")
_FAMILIES = (
    OWNING,
    table("go travel come arrive take use catch visit"),
    table("make produce manufacture supply provide come send"),
    table("take study enrol enroll"),
    table("buy purchase order"),
    table("choose pick select"),
)
SURELY_VERBS = lexicon.HABITS | table("get go come buy choose")
_BEFORE_A_NOUN = table("#preposition a an the his her their 's non")
_BEFORE_A_BARE_VERB = table("#plural those these them they i you we #adverb #label")
_BEFORE_A_VERB = table("only both neither either never cannot #adverb")
_RESULTS = table("test result give show come back return read")


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("/") for pair in text.split())


_SAME = _pairs(
    """illness/disease disorder/disease ill/disease sick/disease infected/disease infection/disease
    people/person maths/math mathematics/math faulty/defective sunny/sun sunshine/sun woman/female
    man/male defect/defective left/leave email/message cow/cattle kid/child ppl/person
    cancellation/cancel germination/germinate"""
)
# Whatever is not one of a pair is the other.
OPPOSITES = _pairs(
    """girl/boy female/male fail/pass negative/positive miss/hit dry/wet incorrect/correct
    absent/present innocent/guilty punctual/late healthy/disease
    good/defective part-time/full-time home/away"""
)
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}
_PAIRED = OPPOSITES.keys() - {"disease", "defective", "good"}
# These are opposites too, but a word may have several.
_CONTRARY = table(
    """dry/rain forge/genuine fake/genuine genuine/spam legitimate/spam miss/score attend/miss
    accept/reject forget/remember calm/rough high/low clean/contaminate counterfeit/genuine
    adulterate/pure down/up"""
)
_RIVALS = lexicon.COLOURS | lexicon.SEXES


def are_opposite(one: str, other: str) -> bool:
    """Whether two words are like “pass” and “fail”, or “tagged” and “untagged”."""
    short, long = sorted((one, other), key=len)
    rest = long.removeprefix("un").removeprefix("non")
    is_prefixed = len(short) > 3 and rest != long and rest in (short, f"{short}d", f"{short}ed")
    return is_prefixed or OPPOSITES.get(one) == other or "/".join(sorted((one, other))) in _CONTRARY


def place_of(words: Words, *forms: str, start: int = 0) -> int:
    """Give the place of the first word that has one of some forms, or else the end."""
    return next((at for at in range(start, len(words)) if words[at].forms & {*forms}), len(words))


def without(words: Words, spellings: Collection[str]) -> Words:
    return tuple(word for word in words if word.word not in spellings)


def is_label(word: Token) -> bool:
    """Whether a word tells one of several apart, as in “machine A” or “Year 10”."""
    return bool(word.forms & {"#label", "#number", "#ordinal", "#money"})


def is_content(word: Token) -> bool:
    is_small = "#small" in word.forms and word.word not in _NARROWING | {"cans"}
    return is_label(word) or not (is_small or word.forms & _EMPTY or word.word in DENYING)


def is_person(word: Token) -> bool:
    """Whether a noun is likely to name people, as “pupils”, “runners” and “tourists” do."""
    noun = singular(word.word)
    return noun in lexicon.ANY_PEOPLE or noun.endswith(("er", "or", "ist", "ant", "ent", "ee"))


def is_telling(word: Token) -> bool:
    """Whether a word always narrows what is said, so that it is never added or dropped."""
    is_rival = key(word) in _PAIRED or word.stem in _RIVALS
    return is_label(word) or is_rival or word.word in _TELLING


@lru_cache(maxsize=4096)
def _root(word: str) -> str:
    stem = _SAME.get(word) or _SAME.get(singular(word)) or stem_of(word)
    if stem == word and word.endswith(("ed", "ing")):
        stem = dictionary_forms(word).get("VERB", [word])[0]
    if stem in OPPOSITES or stem in lexicon.QUANTITIES:
        return stem
    rests = [stem.removesuffix(ending) for ending in ("y", "er", "ion", "ure", "ive")]
    rests += [stem[:-1]] * stem.endswith("er")
    verbs = (rest for rest in rests if rest != stem and "VERB" in dictionary_forms(rest))
    return next((rest for rest in verbs if len(rest) > 3), stem)


def key(word: Token) -> str:
    """Give one form for “rain”, “rains” and “rainy”, or for “smokes” and “smoker”."""
    return word.text.upper() if "#label" in word.forms else _root(word.word)


def keys(words: Iterable[Token]) -> frozenset[str]:
    return frozenset(key(word) for word in words if is_content(word))


def loose_keys(words: Words) -> frozenset[str]:
    """Give the keys of those words that may be added or dropped."""
    return keys(word for word in words if not is_telling(word))


def proper_names(words: Words) -> frozenset[str]:
    return keys(word for word in words if "#capital" in word.forms)


def _is_auxiliary(words: Words, at: int) -> bool:
    word, before = words[at], words[max(at - 1, 0) : at]
    if word.word == "'s":
        return has_any(before, "it", "he", "she")
    is_noun = word.word == "cans" or (word.word == "can" and has_any(before, "#determiner"))
    return not is_noun and bool(word.forms & lexicon.AUXILIARIES)


def _doubt_of_verb(words: Words, at: int, is_plural: bool) -> int | None:
    """Say how unlikely a word is to be its clause's verb, from 0, or None if it cannot be."""
    word, before = words[at], words[at - 1].forms if at else frozenset(["#plural"])
    if before & _BEFORE_A_NOUN and not ("'s" in before and word.word in ("are", "were")):
        return None
    if word.word.endswith("ing") and word.forms & {"#participle", "be", "have", "do"}:
        return None if is_plural else 3
    if _is_auxiliary(words, at):
        return 0
    is_name = "#colour" in word.forms or (at and "#capital" in word.forms)
    if "#verb" not in word.forms or word.word == "people" or is_name:
        return None
    if "#participle" in word.forms:
        describes = at and has_any(words[:at], "those") and not has_any(words[:at], "who")
        return 3 if describes else 1 + has_any(words[at + 1 : at + 2], "#preposition")
    if is_singular_verb(word):
        is_group = before & lexicon.GROUPS or "population" in before or "#number" in before
        has_object = at and has_any(words[at + 1 : at + 2], "a", "an", "the")
        return 0 if not is_plural or is_group else 2 if has_object else None
    if before & _BEFORE_A_BARE_VERB:
        return 0
    # In “at a theme park buy”, the first word that could be a verb ends a noun.
    is_described = has_any(words[at - 2 : at - 1], "a", "an")
    ends_a_noun = is_described and has_any(words[at + 1 : at + 2], "#verb")
    return 2 + ends_a_noun if is_plural else None


def is_singular_verb(word: Token) -> bool:
    return "#verb" in word.forms and word.word.endswith("s") and word.word[-2:] not in ("ss", "us")


def verb_at(words: Words, first: int = 1, is_plural: bool = False) -> int | None:
    """Find a clause's own verb, past any that belongs to “who” or “that”."""
    found: list[tuple[int, int]] = []
    is_relative, taken = False, -2
    for at, word in enumerate(words):
        is_pronoun = word.word in _RELATIVE
        if found and (word.word in ("and", "or", "but") or (is_pronoun and found[0][0] < 2)):
            break
        if is_pronoun and at:
            is_relative = True
        elif is_relative:
            leads_on = has_any(words[at + 1 : at + 2], "not", "#participle", "have")
            is_helping = leads_on and _is_auxiliary(words, at)
            is_relative = not word.forms & {"#verb", *lexicon.AUXILIARIES} or is_helping
            taken = at
        elif at == taken + 1 and any(map(is_singular_verb, words[at + 1 : at + 2])):
            continue  # It is the first object in “who plays squash plays golf”.
        elif at >= first and (doubt := _doubt_of_verb(words, at, is_plural)) is not None:
            found.append((doubt, at))
    return min(found)[1] if found else None


def parted(words: Words, may_lack_subject: bool) -> tuple[Words, Words]:
    """Part the words after a number into those whom it counts, and what is said of them."""
    at = verb_at(words, int(not may_lack_subject), is_plural=True)
    describes = has_any(words[:1], "#participle") and has_any(words[1:2], "#plural")  # Used cars.
    if at is None or (not at and describes and "ADJ" in dictionary_forms(words[0].word)):
        return words, ()
    if at and words[at - 1].forms & _BEFORE_A_VERB:
        at -= 1
    return words[:at], words[at:]


@dataclass(frozen=True)
class Description:
    """The words that say what happens. In “Jo is late for school”, “school” is the tail."""

    words: Words
    subject: Words = ()
    verb: Words = ()
    core: Words = ()
    tail: Words = ()
    families: frozenset[frozenset[str]] = frozenset()  # Those of a verb that only links.
    has_verb: bool = False

    @cached_property
    def told(self) -> frozenset[str]:
        return keys(self.verb + self.core + self.tail)

    @cached_property
    def keys(self) -> frozenset[str]:
        return self.told | keys(self.subject)

    @property
    def is_denied(self) -> bool:
        return any(word.word in DENYING for word in self.words)

    @property
    def is_sex(self) -> bool:
        return self.keys <= {"boy", "girl", "male", "female"}

    @property
    def is_lasting(self) -> bool:
        """Whether it says what people own, or do as a habit."""
        return has_any(self.verb, "#habit", "smoke", "drink") or OWNING in self.families

    def __str__(self) -> str:
        """Give the words from the first that tells to the last, without any “does” or “not”."""
        told = self.subject + self.verb + self.core + self.tail
        span = self.words[self.words.index(told[0]) : self.words.index(told[-1]) + 1]
        needed = (*told, *(word for word in span if word.word in ("is", "'s")))
        idle = DENYING | lexicon.AUXILIARIES
        return typed([word for word in span if word in needed or not word.forms & idle])


def subjects_differ(said: Sequence[Description]) -> bool:
    return len({keys(each.subject) for each in said}) == len(said)


def described(words: Words, passed: frozenset[str] = frozenset()) -> Description:
    """Take a simple clause apart. The `passed` nouns are true of everyone, so they say nothing."""
    at = verb_at(words, 0 if _starts_with_verb(words) else 1)
    end = 0 if at is None else _end_of_verb(words, at)
    subject, verb, rest = words[: at or 0], words[end - 1 : end], words[end:]
    if at is None and 0 < (mark := place_of(words, "'s")) == len(words) - 2:
        subject, rest = words[:mark], words[mark:]  # “The sister's selection”.
    if has_any(verb, "affect") and not rest:  # “A disease affects” says that they have it.
        subject, rest = (), subject
    families = frozenset(each for each in _FAMILIES if has_any(verb, *each))
    if has_any(words, "positive", "negative") and has_any(words, *_RESULTS):
        passed |= _RESULTS | loose_keys(subject if has_any(subject, "test") else ())
    cut = place_of(rest, *_TAIL)
    subject, verb, core, tail = (
        tuple(word for word in part if is_content(word) and key(word) not in passed)
        for part in (subject, verb, rest[:cut], rest[cut:])
    )
    is_maker = families and any(map(is_label, subject)) and "make" in min(families, key=len)
    if has_any(verb, *_LINKING) or (families and (core or tail)) or is_maker:
        verb = ()
    if not (verb or core):
        core, tail = tail, ()
    has_verb = at is not None and len(words) > 1
    return Description(words, subject, verb, core, tail, families, has_verb)


def _end_of_verb(words: Words, at: int) -> int:
    """Find the end of a verb with its helpers, such as “will not be going”."""
    while at + 1 < len(words) and (not is_content(words[at]) or words[at].forms & _LINKING):
        helper = words[max(at - (words[at].word == "not"), 0)]
        takes_bare = helper.forms.isdisjoint({"be", "have", "get", "'s"})
        onward = words[at + 1]
        is_verb = "#participle" in onward.forms or (takes_bare and "#verb" in onward.forms)
        if not (is_verb or onward.forms & {"not", "=found"} or _is_auxiliary(words, at + 1)):
            break
        at += 1
    return at + 1


def leading_verb(words: Words) -> Words:
    """Give the verb that some words start with, and its helpers."""
    return words[: _end_of_verb(words, 0)] if words and _starts_with_verb(words) else ()


def _starts_with_verb(words: Words) -> bool:
    """Whether a clause has no subject, as “is late”, “plays tennis” and “being late” have none."""
    if not words or _is_auxiliary(words, 0) or has_any(words[:1], *SURELY_VERBS):
        return True
    if "#verb" not in words[0].forms or any(map(is_label, words[1:2])):
        return False
    is_name = len(words) == 1 and "#capital" in words[0].forms
    describes = is_adjective(words[0].word) and "#participle" not in words[0].forms
    if is_name or (describes and has_any(words[1:2], "#content")):
        return False  # “Cork” and “hot chocolate”.
    if (later := verb_at(words)) is None:
        return True
    leads_on = "#participle" in words[0].forms and has_any(
        words[1:2], "#determiner", "#preposition"
    )
    may_be_noun = later > 1 and "#small" not in words[later].forms
    return not _is_auxiliary(words, later) and (leads_on or may_be_noun)
