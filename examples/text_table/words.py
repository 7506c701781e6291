"""The game's own words in the players' language. Prompts and the codes of moves are always English."""

import twinscribe as ts
from twinscribe import display


class Words:
    """Calling it describes a fact, a refusal, a choice or a rule."""

    def __init__(self, game: ts.GameState, language: str) -> None:
        self.pack, self.language = game.pack, language
        self.names = ts.shown_names(game, language=language)  # By seat. Namesakes read differently.
        self._cards = display.pack(ts.view(game, None), language=language)["cards"]

    def __call__(self, thing: object) -> str:
        return ts.describe(thing, language=self.language, pack=self.pack)

    def name(self, card: ts.Card) -> str:
        return self._cards[card.id]["name"]

    def card(self, card: ts.Card) -> str:
        return f"{self.name(card)}: {self(card)}"
