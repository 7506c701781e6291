"""The names and other free text that a pack prints, which are what there is to translate in it."""

from collections import defaultdict
from typing import TYPE_CHECKING

from twinscribe.phrases import titled

if TYPE_CHECKING:
    from twinscribe.content.pack import Pack


def printed_texts(pack: "Pack") -> dict[str, list[str]]:
    """Each text as a sentence would give it, under the English text that the pack itself has for it.

    An action knows a card only by its id, so a name has a second spelling if it differs from the id's.
    """
    texts: dict[str, list[str]] = defaultdict(list)
    spots = [
        spot
        for side in pack.sides
        for kind in ("systems", "planets", "docks", "sections")
        for spot in getattr(side, kind, ())
    ]
    for thing in (*pack.cards, *pack.sides, *spots):
        name = getattr(thing, "name", titled(thing.id))
        texts[name] += [name] if thing in pack.events else [name, titled(thing.id)]
    for text in (
        pack.name,
        *(card.by_hand for card in pack.cards),
        *(side.description for side in pack.sides),
    ):
        if text:
            texts[text].append(text)
    return dict(texts)
