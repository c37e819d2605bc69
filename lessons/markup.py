"""A lesson's Markdown, with its anchors, formulas and directives, as HTML."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from lessons.catalogue import Lesson
from lessons.directives import Directives
from lessons.figures import Cases, LessonError
from lessons.formulas import read_formula
from poker_desk.calculator.questions.answer_form import AnswerForm, on_one_page
from poker_desk.calculator.receipts.pictures.cards import with_cards
from poker_desk.fragments import fragment

ANCHORED = re.compile(r"(.+) \{#([a-z0-9-]+)\}")
STOP = re.compile("[.,:;?!)”]+")


@dataclass(frozen=True)
class Article:
    parts: Sequence[SafeString | AnswerForm]
    sections: Mapping[str, str]  # Their titles, by anchor.
    media: forms.Media

    def answering(self, sent: Mapping[str, Any]) -> Iterator[SafeString | AnswerForm]:
        """Give the parts, with each answer form as far on as the page's address says."""
        forms = on_one_page([part for part in self.parts if isinstance(part, AnswerForm)], sent)
        return (forms[part.place] if isinstance(part, AnswerForm) else part for part in self.parts)


def _inline_formula(_: Any, tokens: Sequence[Token], at: int, *__: Any) -> str:
    """A browser may break a line after a formula, so any stop is tied to it."""
    formula = SafeString(read_formula(tokens[at].content.strip()).mathml)
    for after in tokens[at + 1 : at + 2]:
        if after.type == "text" and (stop := STOP.match(after.content)):
            after.content = after.content[stop.end() :]
            return format_html('<span class="unbroken">{}{}</span>', formula, stop[0])
    return formula


def _block_formula(_: Any, tokens: Sequence[Token], at: int, *__: Any) -> str:
    lines = tokens[at].content.strip().splitlines()
    return fragment("lessons/formulas.html", {"lines": list(map(read_formula, lines))})


def _text(_: Any, tokens: Sequence[Token], at: int, *__: Any) -> str:
    return with_cards(tokens[at].content)


def _cell(_: Any, tokens: Sequence[Token], at: int, *__: Any) -> str:
    """Open a cell, aligned by a class: the content policy forbids Markdown's style attribute."""
    cell = tokens[at]
    digits = ' class="digits"' if "right" in str(cell.attrGet("style")) else ""
    return f"<{cell.tag}{digits}>"


MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
# With spaces and digits disallowed, "$40, call $10" is not taken for a formula.
MARKDOWN.use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False)
MARKDOWN.use(container_plugin, "directive", validate=lambda *_: True)
MARKDOWN.add_render_rule("text", _text)
MARKDOWN.add_render_rule("math_inline", _inline_formula)
MARKDOWN.add_render_rule("math_block", _block_formula)
MARKDOWN.add_render_rule("th_open", _cell)
MARKDOWN.add_render_rule("td_open", _cell)


@cache
def article(lesson: Lesson) -> Article:
    cases = Cases(lesson)
    directives = Directives(cases)
    sections: dict[str, str] = {}
    html: list[SafeString | AnswerForm] = []
    for block in SyntaxTreeNode(MARKDOWN.parse(cases.fill(lesson.text))).children:
        tokens = block.to_tokens()
        if block.tag == "h2":
            title, anchor = _section(lesson, tokens[1].content, sections)
            sections[anchor] = title
            heading = {"anchor": anchor, "title": title, "lesson": lesson}
            html.append(fragment("lessons/heading.html", heading))
        elif block.type == "container_directive":
            html.append(directives.render(block.info.strip(), _render(tokens[1:-1])))
        else:
            html.append(_render(tokens))
    return Article(html, sections, directives.media)


def _render(tokens: Sequence[Token]) -> SafeString:
    return SafeString(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def _section(lesson: Lesson, heading: str, earlier: Mapping[str, str]) -> tuple[str, str]:
    """Read a heading and its anchor, which is written out so that rewording breaks no link."""
    match = ANCHORED.fullmatch(heading)
    if not match or match[2] in earlier:
        raise LessonError(f"{lesson.slug}: “{heading}” needs an {{#anchor}} of its own.")
    return match[1], match[2]
