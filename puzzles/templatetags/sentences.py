"""Sentences in templates.

`translate` and `blocktranslate` are Django's, except that a translation is escaped like any other
text. Markup gets into a sentence only as a blank.
"""

import json
from functools import lru_cache
from typing import Any

from django import template
from django.template.base import Node, Parser, Token
from django.templatetags import i18n
from django.utils.html import conditional_escape, escape, json_script
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext, npgettext, pgettext

from puzzles.games import AnyGame
from puzzles.words import SHARED, language
from puzzles.words.messages import PLURAL_SAMPLES, isolated
from puzzles.words.pages import PAGES

register = template.Library()


class _Translate(Node):
    def __init__(self, node: i18n.TranslateNode) -> None:
        self.node = node

    def render(self, context: template.Context) -> str:
        node = self.node
        text = str(node.filter_expression.resolve(context))
        within = node.message_context and node.message_context.resolve(context)
        # The extractor doubles a percent sign, as it does in a sentence with blanks.
        message = text.replace("%", "%%")
        said = escape(pgettext(within, message) if within else gettext(message)).replace("%%", "%")
        if node.asvar:
            context[node.asvar] = mark_safe(said)
        return "" if node.asvar else said


class _BlockTranslate(Node):
    def __init__(self, node: i18n.BlockTranslateNode) -> None:
        self.node = node

    def render(self, context: template.Context) -> str:
        node = self.node
        given = {name: value.resolve(context) for name, value in node.extra_context.items()}
        within = node.message_context and node.message_context.resolve(context)
        one, names = node.render_token_list(node.singular)
        if node.counter and node.countervar:
            n = given[node.countervar] = node.counter.resolve(context)
            many, more = node.render_token_list(node.plural)
            names += more
            text = npgettext(within, one, many, n) if within else ngettext(one, many, n)
        else:
            text = pgettext(within, one) if within else gettext(one)
        blanks = {name: given[name] if name in given else context[name] for name in names}
        said = escape(text) % {
            name: isolated(conditional_escape(blank)) for name, blank in blanks.items()
        }
        if node.asvar:
            context[node.asvar] = mark_safe(said)
        return "" if node.asvar else said


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    return _Translate(i18n.do_translate(parser, token))


@register.tag
def blocktranslate(parser: Parser, token: Token) -> Node:
    return _BlockTranslate(i18n.do_block_translate(parser, token))


@register.simple_tag(takes_context=True)
def say(context: template.Context, code: str, game: AnyGame | None = None, **blanks: object) -> str:
    """A sentence that scripts show too."""
    game = game or context.get("game")
    return (game.words if game and code in game.words.messages else PAGES)(code, **blanks)


@register.filter
def level(difficulty: str) -> str:
    return SHARED(f"level.{difficulty}")


class _Compact(json.JSONEncoder):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{**options, "ensure_ascii": False, "separators": (",", ":")})


@register.simple_tag
def catalogue(game: AnyGame | None = None) -> SafeString:
    """The sentences that the page's scripts may show or speak."""
    return _catalogue(game, language())


@lru_cache(maxsize=64)
def _catalogue(game: AnyGame | None, _language: str) -> SafeString:
    coach = game.coach.sentences if game and game.coach else {}
    sentences = {**(game.words if game else PAGES).sentences, **coach}
    return json_script({"samples": PLURAL_SAMPLES, "sentences": sentences}, "words", _Compact)
