"""One self-contained page with a pack's sheets and cards, laid out for a screen and for paper."""

from collections.abc import Collection, Iterable
from html import escape
from itertools import groupby

import twinscribe as ts
from twinscribe import svg
from twinscribe.phrases import counted, tallied, titled

_STYLE = """
body { margin: 1.5rem; font: 15px/1.4 system-ui, sans-serif; color: #1b1f2a; background: #fff }
h2, h3 { break-after: avoid }
figure { display: inline-block; vertical-align: top; max-width: 100%; margin: 0 1rem 1rem 0;
  break-inside: avoid }
figure > svg { display: block; max-width: 100%; height: auto }
figcaption { font: 13px monospace; color: #555 }
table { border-collapse: collapse; margin-bottom: 1rem; break-inside: avoid }
th, td { border: 1px solid #999; padding: .3rem .6rem; text-align: left }
.box { display: inline-flex; align-items: center; justify-content: center; vertical-align: top;
  min-width: 32px; height: 32px; margin: 2px; border: 1px solid #777; border-radius: 5px }
@media print {
  body { margin: 0 }
  h1 { display: none }
  .side > svg { width: auto; height: 225mm }
  .side { display: block }
  .card { width: 31%; margin: 0 1% 4mm 0 }
}
"""


def page(pack: ts.Pack, only: Collection[str] = ()) -> str:
    """All of the pack, or `only` the sheets and cards with these ids."""
    parts = [f"<h1>{escape(pack.name)}</h1>"]
    for kind, sides in groupby((s for s in pack.sides if not only or s.id in only), lambda side: side.kind):
        parts += [f"<h2>{titled(kind)}</h2>", *(_figure("side", s.id, svg.layout(s)) for s in sides)]
    for heading, cards in groupby((c for c in pack.cards if not only or c.id in only), _deck):
        parts += [f"<h2>{heading}</h2>", *(_figure("card", c.id, svg.card(c, paper=True)) for c in cards)]
    if not only:
        parts += _shared_sheets(pack)
    head = (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        '<meta name="generator" content="twinscribe">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
    )
    return "\n".join(
        [head, f"<title>{escape(pack.name)}</title><style>{_STYLE}</style>", *parts, "</html>\n"]
    )


def _deck(card: ts.Card) -> str:
    if isinstance(card, ts.Event):
        return "Events"
    return "Technologies" if isinstance(card, ts.Technology) else f"{type(card).__name__}s"


def _figure(kind: str, name: str, picture: str) -> str:
    return f'<figure class="{kind}">{picture}<figcaption>{name}</figcaption></figure>'


def _shared_sheets(pack: ts.Pack) -> list[str]:
    rate = pack.trade_goods_per_vp
    settings = {
        "Rounds in each stage": ", ".join(map(str, pack.stages)),
        "Faces of a black die": tallied(pack.dice.black),
        "Faces of a focus die": ", ".join(map(str, pack.dice.focus)),
        "Unspent trade goods": f"1 VP for every {rate}" if rate else "no VP",
    }
    lines = [
        (f"Line {n}", f"{line.points} VP, {counted(line.votes, 'vote')}")
        for n, line in enumerate(pack.mecatol, 1)
    ]
    parts = ["<h2>The table</h2>", _table(settings.items()), "<h3>Mecatol Rex</h3>", _table(lines)]
    for tracks in pack.ai:
        parts.append(f"<h3>The AI on {tracks.difficulty}: a solo player needs {tracks.target} VP</h3>")
        parts.append(_table((titled(r), "".join(map(_box, tracks.track(r)))) for r in ts.Resource))
    return parts


def _table(rows: Iterable[tuple[str, str]]) -> str:
    return f"<table>{''.join(f'<tr><th>{name}</th><td>{html}</td></tr>' for name, html in rows)}</table>"


def _box(box: ts.AiBox) -> str:
    counts = {"strength": box.strength, "vote": box.votes} | ({box.goal: 1} if box.goal else {})
    icons = "".join(
        f"{count if count > 1 else ''}{svg.icon(word)}" for word, count in counts.items() if count
    )
    return f'<span class="box">{icons}</span>'
