"""The four bots. All but `RandomBot` share one judgement and one search, and differ in effort."""

from attrs import field, frozen

import twinscribe as ts
from twinscribe.bots.advising import Advice, Adviser
from twinscribe.bots.base import acting_player, as_budget, as_seed, number
from twinscribe.bots.choosing import Effort, planned_turn
from twinscribe.bots.search import Actions


@frozen
class RandomBot:
    """Picks any legal action, each as likely as the next. The same seed and view give the same pick.

    Attributes:
        seed: Decides its picks.

    Raises:
        TypeError: If the seed is not a whole number.
    """

    seed: int = field(default=0, converter=as_seed)

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """The bot's move.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.
        """
        me, actions = acting_player(view), view.legal_actions
        # Every move within a step spends, gains or settles something, so no two share a number.
        progress = (*me.pool.values(), *me.assets.values(), len(me.owed), len(actions))
        return actions[number(self.seed, me.seat, view.step_number, progress) % len(actions)]


class ThinkingBot:
    """A bot that plans its turns, and can say what every move is worth."""

    __slots__ = ()
    seed: int

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """The bot's move. The same bot and view give the same move, on a machine of any speed.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.
        """
        acting_player(view)
        return view.legal_actions[0] if len(view.legal_actions) == 1 else self._turn(view)[0]

    def rank(self, view: ts.View) -> tuple[Advice, ...]:
        """Every legal action, with the turn that it starts, its value and its reasons.

        The action that `choose` plays comes first, and then the others from the best down. Ranking looks at
        every action, so it can find one that is worth more than the bot's choice.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One `Advice` for each of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.

        Examples:
            >>> import twinscribe as ts
            >>> from twinscribe.bots import GreedyBot
            >>> view = ts.view(ts.new_game(1, seed=1), 0)
            >>> first, *others = GreedyBot().rank(view)
            >>> first.action == GreedyBot().choose(view), len(others)
            (True, 2)
        """
        acting_player(view)
        return self._adviser(view).rank(self._turn(view))

    def _effort(self) -> Effort:
        return Effort()

    def _turn(self, view: ts.View) -> Actions:
        return planned_turn(view, self.seed, self._effort())

    def _adviser(self, view: ts.View) -> Adviser:
        return Adviser(view, self.seed, self._effort())


def _sheet_or_none(name: ts.SheetKindLike | None) -> ts.SheetKind | None:
    return None if name is None else ts.SheetKind(name)


@frozen
class GreedyBot(ThinkingBot):
    """The quickest bot that plays well. It makes the move that looks best, and never takes one back.

    Attributes:
        seed: Picks the dice that it imagines when it ranks the sheets. Its moves do not depend on it.
        only_sheet: If set, the sheet that it picks in every Strategy round, unless a card forbids it.

    Raises:
        TypeError: If the seed is not a whole number.
        UnknownName: If there is no such sheet.
    """

    seed: int = field(default=0, converter=as_seed)
    only_sheet: ts.SheetKind | None = field(default=None, converter=_sheet_or_none, kw_only=True)

    def _turn(self, view: ts.View) -> Actions:
        if (
            self.only_sheet
            and (wanted := ts.ChooseSheet(view.me.seat, self.only_sheet)) in view.legal_actions
        ):
            return (wanted,)
        return planned_turn(view, self.seed, Effort())


@frozen
class SearchBot(ThinkingBot):
    """Searches each step for its best turn. It picks its sheet as `GreedyBot` does, without trying it out.

    Attributes:
        seed: Picks the dice that it imagines when it ranks the sheets. Its moves do not depend on it.
        budget: How hard it thinks. Its time grows in proportion, and with 0 it plays as `GreedyBot`.

    Raises:
        TypeError: If the seed is not a whole number.
        BadValue: If the budget is negative.
    """

    seed: int = field(default=0, converter=as_seed)
    budget: int = field(default=160, converter=as_budget)

    def _effort(self) -> Effort:
        return Effort(positions=2 * self.budget)


@frozen
class ExpertBot(ThinkingBot):
    """The strongest bot. It searches each step, and plays the round out on the sheets before it picks one.

    Attributes:
        seed: Picks the dice that it imagines. They tell nothing of a game with the same seed.
        budget: How hard it thinks. Its time grows in proportion, and with 0 it plays as `GreedyBot`.

    Raises:
        TypeError: If the seed is not a whole number.
        BadValue: If the budget is negative.
    """

    seed: int = field(default=0, converter=as_seed)
    budget: int = field(default=200, converter=as_budget)

    def _effort(self) -> Effort:
        return Effort(positions=3 * self.budget, rolls=self.budget // 100, rehearsed=self.budget // 8)
