"""`describe`, which puts anything in the game into words, in any language."""

from functools import lru_cache

from attrs import evolve

from twinscribe.base.catalogues import Language, language_code, read_language
from twinscribe.base.messages import message_for
from twinscribe.content.pack import Pack


def describe(thing: object, *, language: str = "en", pack: Pack | None = None) -> str:
    """The words for something in the game, in a language.

    >>> import twinscribe as ts
    >>> ts.describe(ts.Asset.TRADE_GOOD, language="fr")
    'marchandise'

    Args:
        thing: An action, fact, `Refusal`, `IllegalAction`, card or rule. Also an effect, condition, ability,
            owed choice, source, bot's reason, or word such as `Asset.VOTE`. A player's action gives its
            label, and a card or a rule its text.
        language: One of `languages()`. Letter case and a region, as in `fr-CA`, are ignored.
        pack: The game's pack. With it, a label calls a card by its printed name and not after its id, and
            the pack's own translations of its names are used.

    Returns:
        Plain text. Escape it before you put it in HTML, since it may hold a player's name.

    Raises:
        UnknownName: If there is no such language.
        TypeError: If `thing` is none of those kinds.
    """
    return message_for(thing).words(language_for(language, pack))


@lru_cache(maxsize=64)
def language_for(language: str, pack: Pack | None) -> Language:
    """The language that a tag means, with the names that a pack gives in it."""
    if not isinstance(pack, Pack | None):
        raise TypeError(f"Expected a Pack, such as `game.pack`, not {pack!r:.80}")
    code = language_code(language)
    plain = read_language(code)
    if pack is None:
        return plain
    names = {
        english: text for tag, english, text in pack.translations if code in (tag, tag.partition("-")[0])
    }
    return evolve(plain, names=names, cards={card.id: card.name for card in pack.cards})
