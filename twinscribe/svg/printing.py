"""Self-contained pages of a pack's sheets and cards, laid out for a screen and for paper."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import say, say_as
from twinscribe.display.wording import Wording, wording
from twinscribe.packs.icons import SHORT_NAMES
from twinscribe.packs.values import Slip
from twinscribe.svg import forms
from twinscribe.svg.blanks import spread
from twinscribe.svg.cards import card, icon
from twinscribe.svg.markup import escape

# On paper, each side and each row of forms takes one page. 186 mm fits landscape A4 and Letter.
_STYLE: Final = """
body { margin: 1rem; font: 15px/1.4 system-ui, sans-serif; color: #1b1f2a; background: #fff }
figure { margin: 0 0 1rem; break-inside: avoid }
figure > svg { display: block; max-width: 100%; height: auto }
figcaption { font: 13px monospace; color: #555 }
.forms, .cards { display: flex; flex-wrap: wrap; align-items: start; gap: 0 1rem }
.key { display: flex; flex-wrap: wrap; gap: .3rem 1rem; max-width: 960px; padding: 0; font: 14px monospace }
.key li { display: flex; align-items: center; gap: .2rem }
.slips { margin: 0 0 1rem; padding: .5rem 1rem .5rem 2.5rem; border: 2px solid #d4111e; border-radius: 8px }
.slips li { margin: .3rem 0; overflow-wrap: anywhere }
.slips li::marker { color: #d4111e; font-weight: bold }
.slips small { display: block; font: 13px monospace; color: #555 }
.slips li { scroll-margin-top: 3rem }
nav { position: fixed; top: .5rem; right: .5rem; display: flex; gap: 4px; max-width: 60%; overflow-x: auto }
nav a { padding: .3rem .7rem; border-radius: 1rem; font-weight: bold; color: #fff; background: #d4111e }
.slipped { display: flex; flex-wrap: wrap-reverse; align-items: flex-end; gap: 0 1rem }
.slipped > figure { flex: 3 1 36rem; min-width: 0; max-width: 960px }
.slipped > .slips { flex: 1 1 14rem }
@page { size: landscape; margin: 10mm }
@media print {
  body { margin: 0 }
  h1, h2, p, figcaption, nav, .key, .rulers { display: none }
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
# A page that is opened from a file may not fetch another file, but it may run one as a script.
_RELOAD: Final = """<script>
function saved(stamp) { if (stamp !== %s) location.reload() }
setInterval(() => {
  const script = document.createElement("script");
  script.src = location.pathname.split("/").pop() + "%s?" + Date.now();
  script.onload = script.onerror = () => script.remove();
  document.head.append(script);
}, 500);
</script>
"""
STAMP_ENDING: Final = ".watch.js"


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
    parts = [aid, *(_figure("side", spread(side, words), side.id) for side in sides)]
    parts += _table(pack, [ai] if ai else [], words)
    if with_cards:
        on_sheets = (*pack.technologies, *pack.house_rules)
        parts += _cards(pack, [each for each in pack.cards if each not in on_sheets], words)
    return _page(words.name(pack.name), parts, words)


def pack_page(pack: ts.Pack, slips: Sequence[Slip], only: frozenset[str], language: str) -> str:
    """All of a pack, set by set, or `only` the sides and cards with these ids. The table's sheets stay.

    A side with a slip is drawn with the slip marked. A card or a table's sheet with one is left out.
    """
    words, sets = wording(language, pack), sets_of(pack)
    in_order = (side.id for sides in sets for side in sides if not only or side.id in only)
    drawn = {name: place for place, name in enumerate(in_order)}
    numbered = dict(enumerate(sorted(slips, key=lambda slip: drawn.get(slip.subject, -1)), 1))
    by_id: dict[str, dict[int, Slip]] = {}
    for number, slip in numbered.items():
        by_id.setdefault(slip.subject, {})[number] = slip
    links = "".join(f'<a href="#slip-{number}">{number}</a>' for number in numbered)
    parts = [f"<nav>{links}</nav>"] if links else []
    parts.append(_key(words))
    # A side's slips stand beside it, so that the sides do not jump up and down as slips come and go.
    parts.append(_slips({number: slip for number, slip in numbered.items() if slip.subject not in drawn}))
    for number, sides in enumerate(sets, 1):
        if shown := [_proof(s, by_id.get(s.id, {}), words) for s in sides if s.id in drawn]:
            parts += [_heading(say("Set {number}", number=number), words), *shown]
    if pack.mecatol and not any(slip.is_under("mecatol") for slip in slips):
        ai = [each for each in pack.ai if not only and each.material and each.influence and each.research]
        ai = [each for each in ai if not any(slip.is_under("ai", each.difficulty) for slip in slips)]
        parts += [_heading(say_as("heading", "The table"), words), *_table(pack, ai, words)]
    cards = [each for each in pack.cards if (not only or each.id in only) and each.id not in by_id]
    return _page(words.name(pack.name), [*parts, *_cards(pack, cards, words)], words)


def mistakes_page(title: str, mistakes: Iterable[str], language: str) -> str:
    """The page of a pack of which nothing can be drawn."""
    items = "".join(f"<li>{escape(mistake)}</li>" for mistake in mistakes)
    return _page(title, [f'<ol class="slips">{items}</ol>'], wording(language, None))


def reloading(page: str) -> tuple[str, str]:
    """A page that reloads itself when it is rewritten, and the script to write beside it, after it."""
    stamp = zlib.crc32(page.encode())
    return page.removesuffix("</html>\n") + _RELOAD % (stamp, STAMP_ENDING) + "</html>\n", f"saved({stamp})\n"


def _key(words: Wording) -> str:
    """Each icon with the name that it is typed by, since the paper's icons are not ours."""
    language = words.language.code
    items = (f"<li>{icon(asset, language=language)}{name}</li>" for name, asset in SHORT_NAMES.items())
    return f'<ul class="key">{"".join(items)}</ul>'


def _proof(side: ts.Layout, slips: Mapping[int, Slip], words: Wording) -> str:
    """A side with its slips beside it."""
    figure = _figure("side", spread(side, words, slips), side.id) if _has_drawing(side) else ""
    return f'<div class="slipped">{figure}{_slips(slips)}</div>' if slips else figure


def _has_drawing(side: ts.Layout) -> bool:
    """False if its map or grid is missing, or could not be read at all."""
    return all(getattr(side, drawing, True) for drawing in ("systems", "grid", "width"))


def _slips(slips: Mapping[int, Slip]) -> str:
    items = [
        f'<li id="slip-{number}" value="{number}">{escape(slip.cause)}'
        f"<small>{escape(slip.where)}</small></li>"
        for number, slip in slips.items()
    ]
    return f'<ol class="slips">{"".join(items)}</ol>' if items else ""


def _cards(pack: ts.Pack, cards: Sequence[ts.Card], words: Wording) -> list[str]:
    language = words.language.code
    figures = [
        _figure("card", card(each, paper=True, language=language, pack=pack), each.id) for each in cards
    ]
    return [_heading(say_as("heading", "Cards"), words), _row("cards", figures)] if cards else []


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


def _page(title: str, parts: Iterable[str], words: Wording) -> str:
    name = escape(title)
    advice = say("Print this page on A4 or Letter paper, in landscape. Black and white is enough.")
    head = [
        f'<!doctype html>\n<html lang="{words.language.code}"><meta charset="utf-8">',
        '<meta name="generator" content="twinscribe">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{name}</title><style>{_STYLE}</style>",
        f"<h1>{name}</h1><p>{escape(words(advice))}</p>",
    ]
    return "\n".join([*head, *parts, "</html>\n"])
