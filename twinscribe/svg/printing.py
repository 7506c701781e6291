"""Self-contained pages of a pack's sheets and cards, laid out for a screen and for paper."""

from collections.abc import Iterable, Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import say, say_as
from twinscribe.display.wording import Wording, wording
from twinscribe.svg import forms
from twinscribe.svg.blanks import spread
from twinscribe.svg.cards import card
from twinscribe.svg.markup import escape

# On paper, each side and each row of forms takes one page. 186 mm fits landscape A4 and Letter.
_STYLE: Final = """
body { margin: 1rem; font: 15px/1.4 system-ui, sans-serif; color: #1b1f2a; background: #fff }
figure { margin: 0 0 1rem; break-inside: avoid }
figure > svg { display: block; max-width: 100%; height: auto }
figcaption { font: 13px monospace; color: #555 }
.forms, .cards { display: flex; flex-wrap: wrap; align-items: start; gap: 0 1rem }
@page { size: landscape; margin: 10mm }
@media print {
  body { margin: 0 }
  h1, h2, p, figcaption { display: none }
  figure { margin: 0 }
  .side, .forms { height: 186mm; break-after: page }
  .side > svg { width: 100%; height: 186mm }
  .forms { flex-wrap: nowrap; gap: 4mm }
  .form { flex: 0 1 49%; min-width: 0 }
  .form > svg { width: 100%; max-height: 186mm }
  .cards { display: block; font-size: 0 }
  .card { display: inline-block; width: 63mm; margin: 0 1mm 1mm 0 }
  body > :last-child { break-after: auto }
}
"""


def sets_of(pack: ts.Pack) -> list[list[ts.Layout]]:
    """The pack's sides in sets of one for each sheet. The shared sides are the first set."""
    decks = [pack.layouts(kind) for kind in ts.SheetKind]
    return [[deck[place] for deck in decks if place < len(deck)] for place in range(max(map(len, decks)))]


def player_page(
    pack: ts.Pack,
    sides: Sequence[ts.Layout],
    ai: ts.AiTracks | None,
    language: str,
    *,
    with_cards: bool,
    aid: str = "",
) -> str:
    """One player's four sides, a score sheet, the Mecatol Rex sheet and any house rules, after `aid`."""
    words = wording(language, pack)
    parts = [aid, *(_side(side, words) for side in sides)]
    parts += _table(pack, [ai] if ai else [], words)
    if with_cards:
        on_sheets = (*pack.technologies, *pack.house_rules)
        parts += _cards(pack, [each for each in pack.cards if each not in on_sheets], words)
    return _page(pack, parts, words)


def pack_page(pack: ts.Pack, only: frozenset[str], language: str) -> str:
    """All of a pack, set by set, or `only` the sides and cards with these ids. The table's sheets stay."""
    words, parts = wording(language, pack), []
    for number, sides in enumerate(sets_of(pack), 1):
        if shown := [_side(side, words) for side in sides if not only or side.id in only]:
            parts += [_heading(say("Set {number}", number=number), words), *shown]
    parts += [_heading(say_as("heading", "The table"), words), *_table(pack, () if only else pack.ai, words)]
    parts += _cards(pack, [each for each in pack.cards if not only or each.id in only], words)
    return _page(pack, parts, words)


def _cards(pack: ts.Pack, cards: Sequence[ts.Card], words: Wording) -> list[str]:
    language = words.language.code
    figures = [
        _figure("card", card(each, paper=True, language=language, pack=pack), each.id) for each in cards
    ]
    return [_heading(say_as("heading", "Cards"), words), _row("cards", figures)] if cards else []


def _side(side: ts.Layout, words: Wording) -> str:
    return _figure("side", spread(side, words), side.id)


def _table(pack: ts.Pack, ai: Sequence[ts.AiTracks], words: Wording) -> list[str]:
    pictures = [forms.score_sheet(pack, words), forms.mecatol_sheet(pack, words)]
    pictures += forms.house_rule_sheets(pack, words, with_ai=bool(ai))
    pictures += [forms.ai_sheet(tracks, words) for tracks in ai]
    figures = [_figure("form", picture) for picture in pictures]
    return [_row("forms", figures[first : first + 2]) for first in range(0, len(figures), 2)]


def _heading(text: object, words: Wording) -> str:
    return f"<h2>{escape(words(text))}</h2>"


def _row(kind: str, figures: Iterable[str]) -> str:
    return f'<div class="{kind}">{"".join(figures)}</div>'


def _figure(kind: str, picture: str, name: str = "") -> str:
    caption = f"<figcaption>{escape(name)}</figcaption>" if name else ""
    return f'<figure class="{kind}">{picture}{caption}</figure>'


def _page(pack: ts.Pack, parts: Iterable[str], words: Wording) -> str:
    name = escape(words.name(pack.name))
    advice = say("Print this page on A4 or Letter paper, in landscape. Black and white is enough.")
    head = [
        f'<!doctype html>\n<html lang="{words.language.code}"><meta charset="utf-8">',
        '<meta name="generator" content="twinscribe">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{name}</title><style>{_STYLE}</style>",
        f"<h1>{name}</h1><p>{escape(words(advice))}</p>",
    ]
    return "\n".join([*head, *parts, "</html>\n"])
