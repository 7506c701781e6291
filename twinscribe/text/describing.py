"""`describe`, which puts anything in the game into words, in any language."""

from functools import lru_cache

from attrs import evolve

from twinscribe.base.catalogues import Language, language_code, read_language, wider_tags
from twinscribe.base.messages import message_for
from twinscribe.content.pack import Pack


def describe(thing: object, *, language: str = "en", pack: Pack | None = None) -> str:
    """The words for something in the game, in a language.

    >>> import twinscribe as ts
    >>> ts.describe(ts.Asset.TRADE_GOOD, language="fr")
    'Marchandise'

    Args:
        thing: An action, fact, `Refusal`, `IllegalAction`, card or rule. Also an effect, condition, ability,
            owed choice, source, bot's reason, or word such as `Asset.VOTE`. A player's action gives its
            label, and a card or a rule its text.
        language: One of `languages()`. Letter case does not matter, and a tag such as `fr-CA` finds `fr`.
        pack: The game's pack. With it, a label calls a card by its printed name instead of by its id, and
            the pack's own translations of its names are used.

    Returns:
        Plain text. Escape it before you put it in HTML, since it may hold a player's name.

    Raises:
        UnknownName: If there is no such language.
        TypeError: If `thing` is none of those kinds.
    """
    return message_for(thing).words(language_for(language, pack))


def language_for(language: str, pack: Pack | None) -> Language:
    """The language that a tag means, with the names that a pack gives in it."""
    if not isinstance(pack, Pack | None):
        raise TypeError(f"Expected a Pack, such as `game.pack`, not {pack!r:.80}")
    # Two packs that differ only in `names_by_id` are equal, so the cache needs that as a key of its own.
    return _language_for(language, pack, pack.names_by_id if pack else ())


@lru_cache(maxsize=64)
def _language_for(language: str, pack: Pack | None, by_id: tuple[tuple[str, str, str, str], ...]) -> Language:
    plain = read_language(language_code(language))
    if pack is None:
        return plain
    # For `fr-CA`, `[names.fr-ca]` overrides `[names.fr]`, which overrides another region's `[names.fr-be]`.
    regions = sorted({tag for tag, *_ in pack.translations if plain.code in wider_tags(tag)})
    names: dict[str, str] = {}
    exceptions: dict[tuple[str, str], str] = {}
    for wanted in (*regions, *reversed(wider_tags(language))):
        own = {english: text for tag, english, text in pack.translations if tag == wanted}
        own_exceptions = {(english, id_): text for tag, english, id_, text in by_id if tag == wanted}
        # What this table leaves untranslated keeps the name that it has so far.
        own_exceptions = {
            key: text or exceptions.get(key, names.get(key[0], "")) for key, text in own_exceptions.items()
        }
        exceptions = {key: text for key, text in exceptions.items() if key[0] not in own} | own_exceptions
        names |= own
    return evolve(
        plain, names=names, names_by_id=exceptions, cards={card.id: card.name for card in pack.cards}
    )
