import json

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from puzzles import assets, sources, views
from puzzles._words import SHARED, Catalogue
from puzzles.games import AnyGame

register = template.Library()
_PAGE_WORDS = Catalogue(views.__file__, SHARED)


@register.simple_tag
def early_script() -> SafeString:
    return mark_safe(f"<script>{sources.EARLY_SCRIPT}</script>")


@register.simple_tag
def module(name: str) -> SafeString:
    """Loads a module, and names all its imports so that the browser fetches them at once."""
    preloads = format_html_join(
        "",
        '<link rel="modulepreload" href="{}">',
        ([static(each)] for each in assets.imports(name)),
    )
    return format_html('<script type="module" src="{}"></script>{}', static(name), preloads)


@register.simple_tag(name="catalogue")
def _catalogue(game: AnyGame | None = None) -> SafeString:
    """The sentences that the page's scripts may show or speak."""
    coach = game.coach.sentences if game and game.coach else {}
    sentences = {**(game.words if game else _PAGE_WORDS).sentences, **coach}
    text = json.dumps(sentences, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    return format_html('<script id="words" type="application/json">{}</script>', mark_safe(text))


@register.simple_tag(name="say")
def _say(code: str, **slots: object) -> str:
    return SHARED(code, **slots)
