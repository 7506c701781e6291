"""Writes a worked example on its page: first its main pictures, and then a folded part with the rest."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, TypeAlias

import twinscribe as ts
from twinscribe import svg
from twinscribe.base.messages import Message, joined, name_of, say
from twinscribe.reference.markdown import Page
from twinscribe.reference.pictures import Diagram, Drawing, Picture, draw_diagram, telling_parts
from twinscribe.reference.staging import Refused, Scene
from twinscribe.text.people import person

Spots: TypeAlias = tuple[ts.Spot, ...]

_PLACED: Final = (ts.Explore, ts.ClaimSystem, ts.DestroyCell, ts.ClaimCell, ts.DrawUnit)
_BOOKKEEPING: Final = (ts.StepOpened, ts.StepClosed, ts.PlayerFinished, ts.DieRolled)
_ABOUT_PAYING: Final = ("industry.cost", "warfare.build")
_MOST_FACTS: Final = 9


def write_deciding_pictures(page: Page, rule: str, scene: Scene) -> None:
    """Draw the example's end with its moves outlined, and any mark that the rule refuses. Add its story."""
    refused = next((each for each in scene.refusals if each.rule == rule or each.decides), None)
    wrong = _wrong_place(refused) if refused else None
    pictures = []
    for number, shown in enumerate(scene.pictures, 1):
        name = f"{rule}-{number}"
        if isinstance(shown, Diagram):
            lines = [page.words(row.words) for row in shown.rows]
            pictures.append(page.picture(name, draw_diagram(shown, lines), " ".join(lines)))
        elif not isinstance(shown, Picture):
            pictures.append(
                page.picture(name, svg.card(shown, language=page.language, pack=page.pack), name_of(shown))
            )
        elif refused and wrong and _can_share(scene, shown, refused, wrong):
            pictures.append(_outcome(page, name, scene, shown, wrong.spots))
            wrong = None
        else:
            pictures.append(_outcome(page, name, scene, shown))
    if refused and wrong:
        pictures.insert(0 if refused.decides else 1, _attempt(page, f"{rule}-refused", refused, wrong))
    story = joined([scene.story, *scene.claims])
    if refused and _wrong_place(refused):
        story = joined([story, refused.attempt, say("That is refused, in red.")])
    page.add('<figure markdown="1">', " ".join(pictures), f"*{page.text(story)}*", "</figure>")


def write_whole_example(page: Page, rule: str, scene: Scene) -> None:
    """Write the folded part: the example's start, its facts and its refusals."""
    blocks = list(_whole_example(page, rule, scene))
    if blocks:
        page.fold(say("More of this example"))
        page.add(*blocks)
        page.unfold()


def _whole_example(page: Page, rule: str, scene: Scene) -> Iterator[str]:
    for number, picture in enumerate(scene.pictures, 1):
        if isinstance(picture, Picture) and scene.before != scene.state:
            before, after = _before_and_after(page, scene, picture)
            parts = picture.parts or telling_parts(before, after)
            if before.looks(parts) != after.looks(parts):
                caption = say("Before: {what}", what=_subject(scene.state, picture))
                yield page.picture(f"{rule}-{number}-before", before.cut(page.words(caption), parts), caption)
    facts = [fact for fact in scene.facts if not isinstance(fact, _BOOKKEEPING)]
    if 0 < len(facts) <= _MOST_FACTS:  # More would bury the point.
        yield page.text(say("The engine tells it as:"))
        yield "\n".join(f"- {page.text(fact)}" for fact in facts)
    for refused in scene.refusals:
        label = say("Refused beforehand.") if refused.beforehand else say("Refused.")
        yield f"**{page.text(label)}** {page.text(refused.attempt)}"
        answer = page.text(refused.answer)
        if refused.rule != rule:
            answer = answer.replace(f"({refused.rule})", f"({page.rule(refused.rule)})")
        yield f"> {answer}"


def _subject(state: ts.GameState, picture: Picture) -> Message:
    if picture.sheet is None:
        return say("The table")
    return say(
        "{name}'s {sheet} sheet",
        name=person(state.players[picture.seat].name),
        sheet=ts.SheetKind(picture.sheet),
    )


@lru_cache(maxsize=8)  # The figure and the folded part of an example show the same moments.
def _draw(language: str, state: ts.GameState, picture: Picture, right: Spots, wrong: Spots) -> Drawing:
    view = ts.view(state, picture.seat if picture.viewer is None else picture.viewer)
    if picture.sheet is None:
        return Drawing(svg.table(view, language=language))
    kind = ts.SheetKind(picture.sheet)
    whole = svg.sheet(view, picture.seat, kind, highlight=[*right, *wrong], language=language)
    return Drawing(whole, {svg.spot_id(picture.seat, kind, spot) for spot in wrong})


def _outlined(scene: Scene, picture: Picture) -> list[ts.Spot]:
    """Where the example's moves go on the sheet in a picture, and what else it points at."""
    states, start = scene.record.states(), len(scene.shown.actions)
    spots = list(picture.spots)
    for state, action in zip(states[start:], scene.record.actions[start:], strict=False):
        if not isinstance(action, ts.PlayerAction) or action.seat != picture.seat:
            continue
        if ts.sheet_of(ts.view(state, picture.seat), action) == picture.sheet:
            spots += action.spots
    return spots


def _before_and_after(
    page: Page, scene: Scene, picture: Picture, wrong: Spots = ()
) -> tuple[Drawing, Drawing]:
    spots = tuple(_outlined(scene, picture))
    before = _draw(page.language, scene.before, picture, spots, ())
    return before, _draw(page.language, scene.state, picture, spots, wrong)


def _outcome(page: Page, name: str, scene: Scene, picture: Picture, wrong: Spots = ()) -> str:
    before, after = _before_and_after(page, scene, picture, wrong)
    caption = say("Green is allowed, and red is refused") if wrong else _subject(scene.state, picture)
    return page.picture(
        name, after.cut(page.words(caption), picture.parts or telling_parts(before, after)), caption
    )


def _wrong_place(refused: Refused) -> Picture | None:
    """Where a refused mark would go, if its place is what is wrong with it and is on the sheet."""
    action = refused.action
    if not isinstance(action, _PLACED):
        return None
    sheet = ts.sheet_of(ts.view(refused.state, action.seat), action)
    grid = refused.state.players[action.seat].warfare.layout
    if isinstance(action, ts.DrawUnit) and any(x >= grid.width or y >= grid.height for x, y in action.nodes):
        return None
    is_about_place = refused.rule.startswith(f"{sheet}.") and refused.rule not in _ABOUT_PAYING
    return Picture(sheet, action.seat, spots=action.spots) if is_about_place else None


def _can_share(scene: Scene, picture: Picture, refused: Refused, wrong: Picture) -> bool:
    """Whether the refused move fits in the same picture: it came after the others, and on other spots."""
    same_sheet = (picture.sheet, picture.seat) == (wrong.sheet, wrong.seat)
    return same_sheet and not refused.beforehand and set(wrong.spots).isdisjoint(_outlined(scene, picture))


def _attempt(page: Page, name: str, refused: Refused, wrong: Picture) -> str:
    drawing, caption = _draw(page.language, refused.state, wrong, (), wrong.spots), say("Red is refused")
    return page.picture(name, drawing.cut(page.words(caption), telling_parts(drawing, drawing)), caption)
