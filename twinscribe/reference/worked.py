"""A worked example as it stands on the page: the story, the pictures, the outcome and the refusals."""

from collections.abc import Iterator
from typing import Final

import twinscribe as ts
from twinscribe import svg
from twinscribe.reference.excerpts import excerpts
from twinscribe.reference.markdown import Page, text
from twinscribe.reference.staging import Picture, Refused, Table

_PLACED: Final = (ts.Explore, ts.ClaimSystem, ts.DestroyCell, ts.ClaimCell, ts.DrawUnit)
_BOOKKEEPING: Final = (ts.StepOpened, ts.StepClosed, ts.PlayerFinished, ts.DieRolled)
_MOST_FACTS: Final = 9


def write_example(page: Page, rule: str, table: Table) -> None:
    """The example folds away, so that the rules can be read straight through."""
    page.add(f'<details markdown="1">\n<summary><b>Example.</b> {text(table.story)}</summary>')
    for number, picture in enumerate(table.pictures, 1):
        page.add(" ".join(_before_and_after(page, f"{rule}-{number}", table, picture)))
    page.add(" ".join(map(text, table.claims)))
    facts = [fact for fact in table.facts if not isinstance(fact, _BOOKKEEPING)]
    if 0 < len(facts) <= _MOST_FACTS:  # More would bury the point.
        page.add("The engine tells it as:")
        page.bullets(map(text, facts))
    for number, refused in enumerate(table.refusals, 1):
        page.add(f"**Refused{' beforehand' * refused.beforehand}.** {text(refused.attempt)}")
        message = text(refused.message)
        if refused.rule != rule:
            message = message.replace(f"({refused.rule})", f"({page.rule(refused.rule)})")
        page.add(f"> {message}", _attempt(page, f"{rule}-refused-{number}", refused))
    page.add("</details>")


def _draw(state: ts.GameState, picture: Picture, spots: list[ts.Spot]) -> str:
    view = ts.view(state, picture.seat if picture.viewer is None else picture.viewer)
    return svg.sheet(view, picture.seat, picture.sheet, highlight=spots) if picture.sheet else svg.table(view)


def _marked(table: Table, picture: Picture) -> Iterator[ts.Spot]:
    """Where the example's moves go on the sheet in a picture."""
    states, start = table.record.states(), len(table.shown.actions)
    for state, action in zip(states[start:], table.record.actions[start:], strict=False):
        if not isinstance(action, ts.PlayerAction) or action.seat != picture.seat:
            continue
        if ts.sheet_of(ts.view(state, picture.seat), action) == picture.sheet:
            yield from action.spots


def _before_and_after(page: Page, name: str, table: Table, picture: Picture) -> Iterator[str]:
    spots = list(_marked(table, picture))
    pair = [_draw(state, picture, spots) for state in (table.before, table.state)]
    captions = ("Before and after",) if pair[0] == pair[1] else ("Before", "After")
    owner = table.state.players[picture.seat].name
    what = f"{owner}'s {picture.sheet.title()} sheet" if picture.sheet else "the table"
    cut = excerpts(pair[: len(captions)], captions, picture.part)
    for caption, drawing in zip(captions, cut, strict=True):
        yield page.picture(f"{name}-{caption.split()[0].lower()}", drawing, f"{caption}: {what}")


def _attempt(page: Page, name: str, refused: Refused) -> str:
    """A picture of where a refused mark would go, if its place is what is wrong with it."""
    action = refused.action
    if not isinstance(action, _PLACED):
        return ""
    sheet = ts.sheet_of(ts.view(refused.state, action.seat), action)
    if not refused.rule.startswith(f"{sheet}."):
        return ""
    grid = refused.state.players[action.seat].warfare.layout
    if isinstance(action, ts.DrawUnit) and any(x >= grid.width or y >= grid.height for x, y in action.nodes):
        return ""
    whole = _draw(refused.state, Picture(sheet, action.seat), list(action.spots))
    return page.picture(name, excerpts([whole], ["Refused"])[0], "The refused move, outlined")
