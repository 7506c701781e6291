"""What every side has at the bottom: focus dice and technologies."""

from typing import Final

import twinscribe as ts
from twinscribe.base.messages import capital
from twinscribe.base.vocabulary import FOCUS
from twinscribe.display import spots
from twinscribe.display.layouts.plan import GAP, INNER, MARGIN, Plan, corner
from twinscribe.display.lettering import LEADING, flow, wrap

_WIDTH: Final = (INNER - GAP) / 2
_NAME, _TEXT = 16, 14  # Font sizes.
_STEP: Final = 24


def place(plan: Plan, side: ts.Layout) -> None:
    plan.start_part("upgrades")
    _focus_dice(plan)
    for first in range(0, len(side.technologies), 2):
        pair = side.technologies[first : first + 2]
        height = max(22 + sum(_heights(technology)) for technology in pair)
        for column, technology in enumerate(pair):
            _technology(plan, technology, MARGIN + column * (_WIDTH + GAP), height)
        plan.y += height + GAP
    plan.y -= GAP


def _focus_dice(plan: Plan) -> None:
    width, y = (INNER - 2 * GAP) / 3, plan.y + 23
    for column, (resource, die) in enumerate(FOCUS.items()):
        x = MARGIN + column * (width + GAP)
        spot = plan.spot("focus", die.value, corner(x, plan.y, width, 46), spots.focus_die(resource))
        spot["icons"] = [plan.icon(die, x + 23, y, 30)]
        spot["labels"] = [plan.label(plan.words(capital(resource)), x + 44, y, 15, room=width - 72)]
        spot["lock"] = plan.point(x + width - 17, y)
    plan.y += 46 + GAP


def _cost_places(technology: ts.Technology) -> list[tuple[float, int]]:
    """Each icon of the cost, and then the specialty."""
    return list(flow([*[_STEP] * len(technology.accepts), 50], _WIDTH - 16))


def _heights(technology: ts.Technology) -> tuple[float, float, float]:
    """The room for the name, the cost and the text.

    It is measured in English with some to spare, so that a layout is the same in every language.
    """
    name = wrap(technology.name, _WIDTH - 44, _NAME, bold=True)
    text = wrap(technology.text, (_WIDTH - 18) * 0.9, _TEXT)
    cost_rows = _cost_places(technology)[-1][1] + 1
    return len(name) * _NAME * LEADING, cost_rows * 28, len(text) * _TEXT * LEADING


def _technology(plan: Plan, technology: ts.Technology, x: float, height: float) -> None:
    top, (name, cost, _) = plan.y, _heights(technology)
    about = spots.technology(technology, technology.accepts)
    spot = plan.spot("technology", technology.id, corner(x, top, _WIDTH, height), about)
    spot["lock"] = plan.point(x + _WIDTH - 17, top + 18)
    y = top + name + 24
    *icons, (left, last) = _cost_places(technology)
    spot["costs"] = [
        *(
            plan.cost(any_of, x + 20 + along, y + row * 28, 22)
            for any_of, (along, row) in zip(technology.accepts, icons, strict=True)
        ),
        plan.cost([technology.specialty], x + left + 44, y + last * 28, 24),
    ]
    text, room = plan.words(technology), (_WIDTH - 18, height - 18 - name - cost)
    spot["labels"] = [
        *plan.paragraph(spot["name"], x + 9, top + 8, (_WIDTH - 44, name), _NAME, "name"),
        plan.label(plan.words.label("or"), x + left + 13, y + last * 28, 14, "note", room=19),
        *plan.paragraph(text, x + 9, y + last * 28 + 17, room, _TEXT),
    ]
