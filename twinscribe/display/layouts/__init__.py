"""Where everything is on a side of a sheet. This is the only geometry: the SVG pictures draw from it."""

from typing import assert_never

import twinscribe as ts
from twinscribe.display import shapes
from twinscribe.display.layouts import expansion, industry, navigation, upgrades, warfare
from twinscribe.display.layouts.plan import Plan
from twinscribe.display.wording import Wording


def lay_out(side: ts.Layout, words: Wording) -> shapes.Layout:
    plan = Plan(side, words)
    match side:
        case ts.NavigationLayout():
            navigation.place(plan, side)
        case ts.ExpansionLayout():
            expansion.place(plan, side)
        case ts.IndustryLayout():
            industry.place(plan, side)
        case ts.WarfareLayout():
            warfare.place(plan, side)
        case _:
            assert_never(side)
    upgrades.place(plan, side)
    return plan.finish()
