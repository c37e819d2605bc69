"""Know the lines that name a part of a list, or give its total."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from poker_desk.calculator.inputs.deck_lists.deck_list import Game
from poker_desk.calculator.inputs.deck_lists.text import name_key

LONGEST_HEADING = 50

# "start" is outside the deck, and ends at a blank line. "either" is usually outside it, but is
# also a name that players give to cards of their own. "type" is a part of a deck or a sideboard.
Role = Literal["deck", "type", "aside", "start", "either", "total", "about"]


@dataclass(frozen=True)
class Heading:
    role: Role
    game: str = ""  # Only if no other game uses the word.
    number: int | None = None  # Any that its line states.

    @property
    def is_outside(self) -> bool:
        return self.role in ("aside", "start", "either")


_WORDS = {
    Heading("deck"): """deck, main, main deck, maindeck, mainboard, main board, deck list,
        decklist, draw deck, library, md, columna, columnb,
        mazo, mazo principal, deck principal, mazzo, baralho,
        hauptdeck, колода, デッキ, メインデッキ, メインボード, 덱, 套牌, 主牌""",
    Heading("aside"): """sideboard, side board, side, side deck, sb, reserve, reserva, banquillo,
        дополнительная колода, サイドボード, サイドデッキ, 사이드보드, 备牌, 備牌, maybeboard,
        maybe board, maybe, considering, acquire, acquireboard, outside,
        wishboard, egg deck, digi-egg deck, digi-egg,
        digitama, arena, inventory, rune deck, rune pool, don deck, material deck, ride deck,
        attraction, attraction deck, sticker, sticker sheet, contraption, planar deck, plane,
        scheme, scheme deck, conspiracy, dungeon, outside the game, tokens and extras""",
    Heading("aside", Game.YUGIOH): "extra, extra deck, エクストラデッキ",
    Heading(
        "start", Game.MAGIC
    ): """commander, commandant, comandante, kommandeur, командир, 統率者,
        사령관, 指挥官, 指揮官, display commander, command zone, oathbreaker, signature spell""",
    Heading("start"): """companion, compagnon, companero, companheiro, compagno, gefahrte,
        компаньон, 相棒, 단짝, 行侣, 行侶, leader, base, leader and base, identity, avatar""",
    Heading("either"): "token, hero, legend, champion, battlefield, rune, vanguard",
    Heading("either", Game.YUGIOH): "fusion monster, synchro monster, xyz monster, link monster",
    Heading("type", Game.POKEMON): """pokemon, ポケモン, trainer, dresseur, treinador, treinadores,
        entrenador, entrenadores, allenatore, allenatori""",
    Heading(
        "type", Game.MAGIC
    ): """enchantment, instant, land, nonland, planeswalker, sorcery, sorceries,
        instants and sorc, instants and sorceries""",
    Heading("type", Game.YUGIOH): "monster, trap",
    Heading("type"): """energy, energies, energie, energien, energia, artifact, battle, creature,
        spell, other spell, character, action, song, item, location, event, unit, ground unit,
        space unit, upgrade, supporter, stadium, tool, ally, allies, attachment, minion, asset,
        agenda, operation, hardware, resource, program, icebreaker, barrier, code gate, sentry,
        digimon, tamer, option, terrain, tierra, terreno, terre, lander, criatura, kreaturen""",
    Heading("total"): "total, total de, total des, totale, totali, totales, insgesamt, gesamt",
    Heading("about", Game.MAGIC): "about, metadata",
}
_HEADINGS = {
    name_key(word): heading for heading, words in _WORDS.items() for word in words.split(",")
}

# Marks, then words, then perhaps a number: "##Trainer Cards - 6", "Energy (8)", "!side".
_SHAPE = re.compile(
    r"[#/!*\[=_~\- ]*([^\W\d_]+(?:(?: ?[&+/] ?|[ -])[^\W\d_]+){0,4})"
    r"[\]*=_:：.(（\[\-,; ]*(\d{0,4})(?: cards?)?[)）\]*=_~#:\-,; ]*",  # noqa: RUF001
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(r"^(?://|#) ?(\d{1,4}) (.*)")  # "// 15 Sideboard"
_CARDS = frozenset(["card", "cards", "cartes", "cartas", "carte", "karten"])


def read_heading(line: str) -> Heading | None:
    """Find the heading on a line, with its number if it has one.

    >>> read_heading("Total Cards - 60")
    Heading(role='total', game='', number=60)
    """
    if bare_total := re.fullmatch(r"(\d{1,4}) cards (?:in )?total", line, re.IGNORECASE):
        return Heading("total", number=int(bare_total[1]))
    if not (shape := _shape(line)):
        return None
    said = name_key(re.sub("[&+/]", " and ", shape[1])).split()
    words = " ".join(word for word in said if word not in _CARDS)
    heading = _HEADINGS.get(words) or _HEADINGS.get(words.removesuffix("s"))
    return replace(heading, number=int(shape[2])) if heading and shape[2] else heading


def title_of(line: str) -> str:
    """Give a heading's words, without its marks and its number.

    >>> title_of("// 15 sideboard"), title_of("**Ground Units (20)**")
    ('Sideboard', 'Ground Units')
    """
    words = shape[1] if (shape := _shape(line)) else line.strip("#/*=_- ") or line
    return words[0].upper() + words[1:]


def is_word_for_cards(name: str) -> bool:
    """Say whether a name is only "cards", as in "49 cards (min 45)"."""
    return name_key(re.split(r"[(,]| in | total", name)[0].strip(" .:")) in _CARDS


def _shape(line: str) -> re.Match[str] | None:
    return _SHAPE.fullmatch(_NUMBER_FIRST.sub(r"\2 \1", line))
