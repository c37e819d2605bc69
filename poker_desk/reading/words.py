"""The first stage: text into tokens, which keep their places and know their dictionary forms.

A token's `forms` are all that a pattern can match it by: its spellings, its dictionary forms, its
exact spelling after “=”, and its classes, such as “#number”.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from poker_desk.maths.bags.things import Number
from poker_desk.reading import lexicon
from poker_desk.reading.english import (
    NUMBER_IN_WORDS,
    ORDINALS,
    SMALL_NUMBERS,
    dictionary_forms,
    is_plural,
    plural,
    singular,
    table,
    value_of,
)

LONGEST_WORD = 30
BLANK_CELL = "q"  # Stands for a “?” in a table, which would otherwise end a sentence.
# Dashes, slashes, quotes, signs and suits, and the marks that say how to draw a suit.
_SIGNS = str.maketrans(
    "−–—\N{FRACTION SLASH}\N{DIVISION SLASH}‘’\N{PRIME}“”、⩾⩽♤♡❤♢♧",
    "---//'''\"\",≥≤♠♥♥♦♣",
    "\ufe0e\ufe0f",
)
_RESPELLED = {
    "≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "≠": "not", "→": "->", "&": "and", "∩": "and",
    "\N{UNION}": "or", "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs", "%": "percent",
    "n't": "not", "nt": "not", "wo": "will", "ca": "can", "'ll": "will", "'re": "are",
    "'ve": "have", "'m": "am", "re": "are", "color": "colour", "colors": "colours",
    "colored": "coloured", "gray": "grey", "grays": "greys", "flavor": "flavour",
    "flavors": "flavours", "flavored": "flavoured", "favor": "favour", "favorite": "favourite",
    "labeled": "labelled", "knave": "jack", "knaves": "jacks", "deuce": "2", "deuces": "2s",
    "ones": "1s", "drawings": "draws", "light bulb": "bulb",
    "light bulbs": "bulbs",
}  # fmt: skip
_RESPELLED |= {plural(word): f"{value}s" for value, word in enumerate(SMALL_NUMBERS)}
# A hyphen beside one of these is only a space.
_LOOSE_PARTS = table(
    """at card choice colored coloured digit faced false flavored flavoured non numbered off
    or shuffled sided sized up"""
)
_ONLY_NOUNS = table("head heads tail tails people")
_JOINING_HYPHEN = re.compile(r"(?<=\w)-[^\W\d]{2}|(?<=\w )- (card|choice|sided)\b")  # 6-sided
_CARD = "(?:10|[2-9TJQKA])[shdc]"
_QUOTES = re.compile(r"""(?<![\w)])(?:'(?!s\b)|`+)([^'`\n]+?)(?:''|'(?!\w))|"|``|''""")
_TOKEN = re.compile(
    rf"""(?P<cards>\b(?:{_CARD}){{2,7}}\b)|\b[2-9TJQKA]{{2}}[so]\b|\b(?:10|[2-9])[hdc]\b
    |\b(?![TJQKA]{{2}})[A-Z]{{2,3}}\d\b
    |\d+(?:st|nd|rd|th|[ ]?'s|s|ps?)\b
    |(?:[£$€₹]|\bRs\.?)[ ]?(?:\d{{1,3}}(?:,\d{{3}}|[ ]000)+\b|\d+)(?:\.\d+)?
    |(?<![\d,])\d{{1,3}}(?:(?:,000)+\b|(?:,\d{{3}})+(?=[ ][^\W\d]))
    |(?:(?<![\w)])(?<!\d[ ])-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)
    |(?-x:{NUMBER_IN_WORDS})
    |(?i:[a-z]+?(?=n't\b)|(?:is|are|was|do|does|did)(?=nt\b)|they(?=re\b)
        |n'?t\b|'(?:[ ]?s|re|ll|ve|m)\b)
    |\b(?:[A-Z]\.){{2,3}}(?=,|[ ][a-z])
    |(?i:\b(?:mrs?|ms|dr|fig|rs|st|e\.g|i\.e|u\.s|a\.m|p\.m)\.)
    |(?i:\b(?:(?:left|right)(?:[ ]-)?[ ]handed|light[ ]bulbs?)\b)
    |(?P<word>[^\W\d_]+(?:(?:-|'(?!(?:s|re|ll|ve|m)\b))[^\W\d_]+)*)
    |[<>]=|=[<>]|-?->|\.{{2,}}|\S""",
    re.VERBOSE,
)


@dataclass(frozen=True, eq=False)
class Token:
    """A word, number or sign. `word` is its one standard spelling, in small letters."""

    text: str
    word: str
    start: int
    end: int
    forms: frozenset[str]
    value: Number = 0
    starts_line: bool = False

    @property
    def stem(self) -> str:
        """One form that stands for all the forms of its word."""
        return stem_of(self.word)


Words = tuple[Token, ...]


def stem_of(word: str) -> str:
    """Give the form by which “wins”, “winning” and “won” are known to be one word."""
    forms = dictionary_forms(word)
    is_adjective = "ADJ" in forms and not word.endswith("ing")
    if word in _ONLY_NOUNS or is_adjective or "VERB" not in forms:
        return singular(word)
    return forms["VERB"][0]


def typed(words: Sequence[Token]) -> str:
    """Give some tokens as they were typed, with single spaces."""
    gaps = (" " * (at > 0 and _are_apart(words[at - 1], word)) for at, word in enumerate(words))
    return "".join(gap + word.text for gap, word in zip(gaps, words, strict=True))


def _are_apart(one: Token, other: Token) -> bool:
    """Whether a space comes between two tokens. Those of one sign, such as “½”, share its place."""
    is_one_sign = one.start == other.start and not (one.text + other.text).isalnum()
    return one.end != other.start and not is_one_sign


def spellings(words: Iterable[Token]) -> set[str]:
    """Give the standard spelling of each token."""
    return {word.word for word in words}


def has_any(words: Iterable[Token], *forms: str) -> bool:
    """Whether some token has one of some forms."""
    return any(not word.forms.isdisjoint(forms) for word in words)


def says(words: Words, *spellings: str) -> bool:
    """Whether any of some words has one of these spellings."""
    return any(word.word in spellings for word in words)


def point_apart(one: Words, other: Words) -> bool:
    """Whether two texts put contrary words by a verb or a name: “flies to” and “flies from”."""
    own, its = (
        {(a.stem, b.word) for a, b in pairwise(words)}
        | {(b.text, a.word) for a, b in pairwise(words) if "#capital" in b.forms}
        for words in (one, other)
    )
    return any((stem, lexicon.CONTRARIES.get(word)) in own for stem, word in its - own)


def stems_of(words: Iterable[Token]) -> frozenset[str]:
    """Give the stems of the words that carry meaning. A capital letter alone is a label."""
    return frozenset(
        word.stem
        for word in words
        if word.forms & {"#content", "#number", "#ordinal"}
        or (word.text.isupper() and word.word != "i")
    )


def tokens_of(text: str) -> Words:
    """Split a text into tokens.

    >>> [token.word for token in tokens_of("Twenty-two gray,one Q♥ isn’t second")]
    ['22', 'grey', ',', '1', 'q', 'hearts', 'is', 'not', 'second']
    """
    letters = [(plain, at) for at, letter in enumerate(text) for plain in _plainly(letter)]
    plain = "".join(letter for letter, _ in letters)
    plain = plain.replace("\t?", "\t" + BLANK_CELL)
    plain = _QUOTES.sub(lambda quote: re.sub("['`\"]", " ", quote[0]), plain)
    tokens, reached = [], 0
    for start, end in _spans(plain):
        spelling = plain[start:end]
        word, value, forms = _analysed(spelling)
        place = letters[start][1], letters[end - 1][1] + 1
        tokens.append(Token(spelling, word, *place, forms, value, "\n" in plain[reached:start]))
        reached = end
    return tuple(tokens)


def spanning(text: str, words: Words) -> Words:
    """Make tokens that stand in for some others, and take their place in the text."""
    return tuple(replace(each, start=words[0].start, end=words[-1].end) for each in tokens_of(text))


def _plainly(letter: str) -> str:
    """Give a character's plain spelling: none for an invisible one, several for “½”."""
    if letter.isascii():
        return letter
    kind = unicodedata.category(letter)
    if kind in ("Cf", "Mn"):
        return ""
    if letter.isdecimal():
        return str(int(letter))
    plain = unicodedata.normalize("NFKC", letter).translate(_SIGNS)
    if kind == "No":  # A power must not run into its base.
        return f" {plain}" if "/" in plain else f"^{plain}"
    return "\n" if kind in ("Zl", "Zp") else plain


def _spans(text: str) -> Iterator[tuple[int, int]]:
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        parts = (match["word"] or "").lower().split("-")
        if match["cards"]:
            yield from (card.span() for card in re.compile(_CARD).finditer(text, start, end))
        elif len(parts) > 1 and (_LOOSE_PARTS & set(parts) or max(map(len, parts)) == 1):
            joint = "|-" if max(map(len, parts)) == 1 else ""  # A-Z
            yield from (p.span() for p in re.compile(f"[^-]+{joint}").finditer(text, start, end))
        elif not _JOINING_HYPHEN.match(text, start):
            yield start, end


@lru_cache(maxsize=4096)
def _analysed(text: str) -> tuple[str, Number, frozenset[str]]:
    """Find a token's standard spelling, its value and its forms."""
    lower = text.lower()
    word = _RESPELLED.get(lower, lower).replace(" '", "'").replace("' s", "'s")
    word = re.sub("( -)? handed", "-handed", word)
    word = re.sub(r"^rs\.? ?(?=\d)", "₹", word).replace(" 000", "000")
    if re.fullmatch(NUMBER_IN_WORDS, word):
        word = str(value_of(word))
    forms = {"#any", lower, word, f"={word}", f"={lower}"}
    value: Number = 0
    if re.fullmatch(r"(10|[2-9tjqka])[shdc]", lower):
        forms.add("#card")
    if re.fullmatch(r"[2-9tjqka]{2}[so]", lower):
        forms.add("#hand")
    if len(word) > LONGEST_WORD:
        return word, value, frozenset(forms)
    if re.fullmatch(r"-?[\d,]*\.?\d+", word):
        exact = Fraction(word.replace(",", ""))
        value = int(exact) if exact.denominator == 1 and "." not in word else exact
        forms |= {"#number", "#count" if isinstance(value, int) and value >= 0 else "#decimal"}
    elif word in ORDINALS or re.fullmatch(r"\d+(st|nd|rd|th)", word):
        value = ORDINALS.index(word) if word in ORDINALS else int(word[:-2])
        forms |= {"#ordinal", *ORDINALS[value : value + 1]}
    elif re.fullmatch(r"\d+'?s", word):
        value = int(word.rstrip("'s"))
        forms.add("#values")
    elif money := re.fullmatch(r"(\d+)ps?|[£$€₹] ?([\d.,]+)", word):
        value = int(money[1] or Fraction(money[2].replace(",", "")) * 100)
        word = word.replace(" ", "").replace(",", "")
        forms |= {"#money", "#property"}
    elif word[0].isalpha() or word in ("'s", "'"):
        forms |= _word_forms(text, word)
    return word, value, frozenset(forms)


def _word_forms(text: str, word: str) -> set[str]:
    entry, one = dictionary_forms(word), singular(word)
    verbs = {*entry.get("VERB", ()), *entry.get("AUX", ())}
    is_helper = bool(verbs & {"be", "do", "have"})
    is_small = word in lexicon.SMALL_WORDS or is_helper
    is_participle = bool(verbs) and word not in verbs and not word.endswith("s")
    is_loaded = not lexicon.LOADED.isdisjoint({word, one, *verbs - lexicon.QUANTITIES})
    is_only_verb = is_helper or word in lexicon.HABITS - {"play"}
    classes = {
        "#word": word[0].isalpha(),
        "#initial": len(word) == 1 and word.isalpha(),
        "#capital": text[0].isupper(),
        "#plural": is_plural(word),
        "#verb": bool(verbs) and not is_small,
        "#participle": is_participle and not is_small,
        "#adverb": word.endswith("ly") and "ADV" in entry and not is_loaded,
        "#small": is_small,
        "#content": not is_small,
        "#story": not is_loaded and not is_small,
        "#property": not is_only_verb and _can_name(word, is_participle, is_loaded),
        "#colour": one in lexicon.COLOURS,
        "#pronoun": word in lexicon.PRONOUNS,
        "#determiner": word in lexicon.DETERMINERS,
        "#preposition": word in lexicon.PREPOSITIONS,
        "#container": one in lexicon.CONTAINERS,
        "#group": one in lexicon.GROUPS,
        "#go": one in lexicon.GOES,
        "#habit": bool(verbs & lexicon.HABITS),
    }
    return {word, one, *verbs} | {name for name, holds in classes.items() if holds}


def _can_name(word: str, is_participle: bool, is_loaded: bool) -> bool:
    """Whether a word can be part of a thing's name. A loaded word must be a noun for that."""
    entry, one = dictionary_forms(word), singular(word)
    parts_of_speech = entry.keys() | dictionary_forms(one).keys()
    is_listed = one == "ace" or any(word in family for family in lexicon.RIVALS)
    describes = not entry or is_participle or is_listed or bool(parts_of_speech & {"NOUN", "ADJ"})
    is_safe = not is_loaded or "NOUN" in dictionary_forms(one) or word in lexicon.LOADED_NAMES
    return describes and is_safe and lexicon.NEVER_A_NAME.isdisjoint({word, one})
