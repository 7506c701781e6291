"""A grammar of all that a card can say. `<name>` stands for any one of that name's forms."""

import re

import twinscribe as ts
from twinscribe.base.vocabulary import KEPT_ASSETS, Resource
from twinscribe.content.abilities import SHOWN_ON
from twinscribe.content.changes import BANNABLE, DISCOUNTABLE, Permit, Until
from twinscribe.packs.icons import SHORT_NAMES

_WITH_A_POOL = ("use", "card-step", "dice-step", "spend-trade-good")
_OF_THEIR_OWN = ("setup", "acquire", "game-end", "always", "use", "gain")


def _quoted(words):
    return [f"'{word}'" for word in words]


GRAMMAR = {
    "few": ["1", "2"],
    "signed": ["1", "2", "-1", "-2"],
    "sheet": _quoted(ts.SheetKind),
    "resource": _quoted(Resource),
    "asset": _quoted(SHORT_NAMES),
    "gainable": _quoted(name for name in SHORT_NAMES if name != "vp"),
    "kept": _quoted(KEPT_ASSETS),
    "unit": _quoted(ts.Unit),
    "mark": _quoted(ts.Mark),
    "technology": _quoted(["rift-keel", "glasshouses", "recyclers", "dropships"]),
    "plain measure": _quoted(ts.Measure),
    "measure": [
        *["<plain measure>"] * 5,
        "{ held = <kept> }",
        "{ held = <other holding> }",
        "{ claimed = <asset> }",
        "{ claimed = <asset>, sheet = <sheet> }",
        "{ unlocked = 'technologies', sheet = <sheet> }",
        "{ unlocked = 'focus-dice', sheet = <sheet> }",
        "{ showing = <resource> }",
        "{ showing = <few> }",
    ],
    "other holding": _quoted(["vp", "red", "cou", "pop", "rel", "str", "material"]),
    "neighbours": _quoted(["left", "right", "either", "both"]),
    "ballot": _quoted(["pass", "reject", "abstain"]),
    "plain condition": [
        "{ at-least = <measure>, count = <few> }",
        "{ at-most = <measure>, count = <few> }",
        "{ most = <measure> }",
        "{ fewest = <measure> }",
        "{ more = <measure>, than = <neighbours> }",
        "{ fewer = <measure>, than = <neighbours> }",
        "{ voted = <ballot> }",
        "{ won-vote = true }",
        "{ active = <sheet> }",
        "{ spending = true }",
        "{ rolled = <resource>, count = <few> }",
    ],
    "condition": [
        *["<plain condition>"] * 3,
        "{ not = <plain condition> }",
        "{ all-of = [<plain condition>, <plain condition>] }",
        "{ any-of = [<plain condition>, <plain condition>] }",
    ],
    "permit": _quoted(Permit),
    "ban": [*_quoted(BANNABLE), "'voting'", "'trading'"],
    "until": _quoted(Until),
    "exchange": [f"spend = '{a}', as = '{b}'" for a in Resource for b in Resource if a is not b],
    "discountable": _quoted(DISCOUNTABLE),
    "change": [
        "discount = <discountable>, count = <few>",
        *["allow = <permit>"] * 3,
        *["forbid = <ban>"] * 2,
        "<exchange>",
        "<exchange>, sheet = <sheet>",
        "strength = <signed>",
        "strength = <signed>, side = 'left'",
        "strength = <signed>, side = 'right'",
    ],
    "plain effect": [
        *["{ gain = <gainable>, count = <few> }"] * 3,
        *["{ free-mark = <mark>, count = <few> }"] * 2,
        *["{ <change>, until = <until> }"] * 4,
        "{ lose = <kept>, count = <few> }",
        "{ lose = 'strength' }",
        "{ lose = 'population' }",
        "{ score = <sheet>, points = <signed> }",
        "{ pick = ['v', 'tg', 'red'], count = <few> }",
        "{ free-unit = <unit>, count = <few> }",
        "{ unlock-technology = <technology> }",
        "{ unlock-technology = 'any' }",
        "{ unlock-technology = 'any', sheet = <sheet> }",
        "{ gain = '2v tg' }",
        "{ unlock-unit = 'dreadnought' }",
        "{ unlock-unit = 'war-sun' }",
        "{ unlock-die = <resource> }",
        "{ unlock-die = <resource>, sheet = <sheet> }",
        "{ call = 'patronage', text = 'Please the patron.' }",
    ],
    "pool effect": [
        "{ gain = <resource> }",
        "{ lose = <resource> }",
        "{ switch-sheet = 'any' }",
        "{ switch-sheet = <sheet> }",
        "{ pick = [<resource>, 'tg'] }",
        "{ pay = <resource>, then = <plain effect> }",
    ],
    "dice": _quoted(ts.DieKind),
    "turn": [
        "{ turn-focus-die = 'any' }",
        "{ turn-focus-die = <resource>, face = <few> }",
        "{ reroll = <dice> }",
        "{ reroll = <dice>, resource = <resource> }",
        "{ turn-die = 'any' }",
        "{ turn-die = <resource> }",
        "{ turn-die = 'research', showing = 'material' }",
        "{ turn-die = 'any', showing = <resource> }",
    ],
    "effect": [
        *["<plain effect>"] * 5,
        "[<plain effect>, <plain effect>]",
        "{ if = <condition>, then = <plain effect>, else = <plain effect> }",
        "{ if.spending = true, then = <pool effect> }",
        "{ for-each = <measure>, per = 3, effects = <plain effect> }",
        "{ choose = [<plain effect>, [<plain effect>, <plain effect>], []] }",
        "{ pay = <kept cost>, then = <plain effect>, else = <plain effect> }",
        "{ ability = { <when>, <limit>, effects = <plain effect> }, until = <until> }",
    ],
    "kept cost": _quoted(["tg", "v", "2v", "pl", "tg v"]),
    "cost": ["<kept cost>", "<resource>", "'MI'"],
    "period": _quoted(ts.Limit),
    "limit": ["limit = <period>", "limit = <period>, times = 2"],
    "trigger": _quoted(each for each in ts.Trigger if each not in _OF_THEIR_OWN),
    "spot trigger": _quoted(SHOWN_ON),
    "pool trigger": _quoted(each for each in _WITH_A_POOL if each != "use"),
    "when": [
        *["on = <trigger>"] * 6,
        "on = 'gain', asset = <gainable>",
        "on = <spot trigger>, asset = <asset>",
        "on = 'build-unit', unit = <unit>",
        "on = 'use', cost = <cost>",
    ],
    "varying": [
        "{ on = 'always', effects = { if = <condition>, then = { <change> }, else = { <change> } } }"
    ],
    "ability": [
        *["{ <when>, effects = <effect> }"] * 3,
        "{ <when>, <limit>, effects = <effect> }",
        "{ <when>, if = <condition>, effects = <effect> }",
        "{ on = <trigger>, cost = <kept cost>, effects = <effect> }",
        "{ on = 'use', <limit>, effects = <effect> }",
        "{ on = 'use', cost = <cost>, effects = <pool effect> }",
        "{ on = <pool trigger>, effects = <pool effect> }",
        "{ on = 'dice-step', effects = <turn> }",
        "{ on = 'use', <limit>, effects = <turn> }",
        "{ on = <spot trigger>, effects = { gain-shown = true } }",
        "{ on = 'gain', asset = 'tg', effects = { gain = 'tg' } }",
        "{ on = 'always', effects = { <change> } }",
        "{ on = 'always', if = <condition>, effects = { <change> } }",
        "{ on = 'always', effects = { for-each = <measure>, effects = { <change> } } }",
        "{ on = <trigger>, effects = { ability = <varying>, until = <until> } }",
        "{ on = 'game-end', effects = { for-each = <measure>, effects = { score = <sheet> } } }",
    ],
    "technology keys": ["cost = <research>, specialty = <specialty>, abilities = <ability>"],
    "research": ["1", "2", "'R M'", "'M/I R'", "'* I'"],
    "specialty": _quoted(["bio", "cyb", "pro", "war"]),
    "switches": [
        "council-tie = <council tie>, tie-break = <tie break>, mecatol-tie = <mecatol tie>, "
        "mirror-units = <flag>, ai-council = <ai council>"
    ],
    "council tie": _quoted(["die", "pass", "reject"]),
    "tie break": _quoted(["votes-held", "votes-claimed"]),
    "mecatol tie": _quoted(["share", "speaker-first"]),
    "ai council": _quoted(["die", "agenda"]),
    "flag": ["true", "false"],
    "outcome": _quoted(ts.Outcome),
}


def filled_in(template, random):
    """The template, with one of its forms for each `<name>`."""
    return re.sub("<([a-z ]+)>", lambda name: filled_in(random.choice(GRAMMAR[name[1]]), random), template)
