"""The `call` effect: a function of the importing program says which effects apply (effect.call)."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

import attrs
from attrs import evolve

from twinscribe.base.errors import PackError, unknown
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import CHART_ROWS
from twinscribe.content.abilities import Ability, Trigger
from twinscribe.content.arguments import parts_of
from twinscribe.content.effects import Call, Effect, FreeTechnology, Lose
from twinscribe.content.measures import Claimed
from twinscribe.content.pack import Pack
from twinscribe.engine.cards.abilities import apply, decide, resolves
from twinscribe.engine.cards.bounds import MAX_CHAIN, count_work, too_much
from twinscribe.engine.cards.conditions import has_pool
from twinscribe.engine.cards.effects import gives_resources
from twinscribe.engine.working import GameDraft, PlayerDraft
from twinscribe.state.choices import Occasion
from twinscribe.state.view import Firing, View

MAX_RETURNED: Final = 1_000
MAX_NESTING: Final = 9  # As deep as a pack can go, with four abilities that each give the next.


@resolves(Call)
def _call(
    game: GameDraft, player: PlayerDraft, call: Call, times: int, source: Source, occasion: Occasion
) -> None:
    count_work(game, source, 10)
    if len(occasion.chain) > MAX_CHAIN:
        raise too_much(source, f"keeps calling {call.function!r}")
    about = f"{source.name}: the function {call.function!r}"
    firing = _firing(game, player, source, occasion)
    try:
        effects = _listed(dict(game.pack.functions)[call.function](firing))
    except Exception as error:
        raise PackError(f"{about} raised {type(error).__name__}: {error}") from error
    for effect in effects:
        if not isinstance(effect, Effect):
            raise PackError(f"{about} returned {effect!r:.80}. Expected effects, or [] for none")
        for cause in faults(game.pack, effect):
            raise PackError(f"{about} returned an effect that cannot be played. {cause}")
        # A box that is crossed again gives its asset again, which could go on for ever.
        if any(isinstance(part, Lose) and part.asset in CHART_ROWS for part in parts_of(effect)):
            raise PackError(f"{about} took back a box of the chart, which only the table can (effect.loss)")
    if len(effects) > MAX_RETURNED:
        raise PackError(f"{about} returned more than {MAX_RETURNED:,} effects")
    inner = evolve(occasion, chain=(*occasion.chain, "call"))
    for effect, count in decide(game, player, effects, times):
        if gives_resources(effect) and not has_pool(game, player.seat):
            raise PackError(f"{about} gave a resource at a moment when there is no pool (strategy.pool)")
        if occasion.trigger is Trigger.GAME_END and not hasattr(effect, "_at_game_end"):
            raise PackError(f"{about} can only score, since the game is over by then (score.game-end)")
        apply(game, player, [(effect, count)], source, inner)


def _listed(returned: object) -> list[Effect]:
    is_list = isinstance(returned, Iterable) and not isinstance(
        returned, str | bytes | dict | set | frozenset
    )
    return list(islice(returned, MAX_RETURNED + 1)) if is_list else [returned]  # type: ignore[call-overload,list-item]


def _firing(game: GameDraft, player: PlayerDraft, source: Source, occasion: Occasion) -> Firing:
    """The view hides who else has finished, so the order of play means nothing (round.independent)."""
    seat, opened, spot = player.seat, game.opened, occasion.spot
    players = (*opened[:seat], game.frozen_copy(player), *opened[seat + 1 :])
    to_act, hand = (seat,) if seat in game.to_act else (), game.hands[seat] if game.hands else ()
    view = View(players, to_act, game.frozen_board(), seat, hand, (), opened)
    marked = (spot[0], spot[1]) if spot[1:] else spot[0] if spot else None
    return Firing(view, game.pack._cards.get(source.id), occasion.trigger, marked)


def faults(pack: Pack, effect: Effect) -> Iterator[str]:
    """Why an effect that was made in Python cannot be played with a pack. The reader checks a pack's own."""
    if _nests_deeper(effect, MAX_NESTING):
        yield f"Effects and conditions nest at most {MAX_NESTING} deep"
    for part in parts_of(effect):
        if isinstance(part, Call) and part.function not in dict(pack.functions):
            yield unknown("function", part.function, dict(pack.functions))
        if isinstance(part, FreeTechnology) and part.technology not in (
            ids := [t.id for t in pack.technologies]
        ):
            yield unknown("technology", part.technology, ids)
        text = part.text if isinstance(part, Call) else part.title if isinstance(part, FreeTechnology) else ""
        if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
            yield f"A save cannot hold the control characters in {text!r:.80}"
        if isinstance(part, Claimed) and not pack._counts_claims:
            yield "No card of this pack asks what has been claimed, so its games keep no count of that"
        if isinstance(part, Ability) and part.trigger is Trigger.GAME_END and not _only_scores(part):
            yield "The game is over by then, so a game-end ability can only score"


def _only_scores(ability: Ability) -> bool:
    effects = [part for part in parts_of(ability.effects) if isinstance(part, Effect)]
    return not ability.cost and all(hasattr(effect, "_at_game_end") for effect in effects)


def _nests_deeper(value: object, depth: int) -> bool:
    if isinstance(value, tuple):
        return any(_nests_deeper(item, depth) for item in value)
    if not attrs.has(type(value)):
        return False
    return depth < 0 or _nests_deeper(attrs.astuple(value, recurse=False), depth - 1)  # type: ignore[arg-type]
