"""A worked example for each rule, found by playing on the given pack."""

from importlib import import_module
from pkgutil import iter_modules

from attrs import evolve

import twinscribe as ts
from twinscribe.base.messages import joined, say
from twinscribe.reference.staging import SCRIPTS, NoExample, Scene, WrongExample

for _module in iter_modules(__path__):  # Importing each fills SCRIPTS.
    import_module(f"{__name__}.{_module.name}")


def played(rule: str, pack: ts.Pack) -> Scene:
    """A rule's example, on the first of the pack's sides that has what it needs.

    Raises:
        NoExample: If the pack cannot show the rule.
        WrongExample: If the rule has no script, or the engine does not do what the script says.
    """
    if rule not in SCRIPTS:
        raise WrongExample(f"The rule {rule} needs an example in twinscribe/reference/examples")
    try:
        return _on_any_side(rule, pack)
    except WrongExample as fault:
        if pack == ts.standard_pack():
            raise
        # A script cannot foresee what a user's cards do, so try again without their abilities.
        try:
            scene = _on_any_side(rule, _without_abilities(pack))
        except NoExample:
            raise NoExample(say("Its cards change what the example would show.")) from fault
        scene.story = joined([scene.story, say("(The cards' own effects are left out here.)")])
        return scene


def _without_abilities(pack: ts.Pack) -> ts.Pack:
    plain = {card: evolve(card, abilities=()) for card in pack.technologies}
    return evolve(
        pack,
        sides=tuple(
            evolve(side, technologies=tuple(plain[each] for each in side.technologies)) for side in pack.sides
        ),
        technologies=tuple(plain.values()),
        factions=tuple(evolve(card, abilities=()) for card in pack.factions),
        relics=tuple(evolve(card, abilities=()) for card in pack.relics),
        agendas=tuple(evolve(card, on_pass=(), on_reject=()) for card in pack.agendas),
        house_rules=tuple(evolve(card, abilities=()) for card in pack.house_rules),
        events=tuple(
            evolve(card, effects=()) if isinstance(card, ts.SpecialEvent) else card for card in pack.events
        ),
    )


def _on_any_side(rule: str, pack: ts.Pack) -> Scene:
    lacks = []
    for side in range(max(len(pack.layouts(kind)) for kind in ts.SheetKind)):
        try:
            scene = Scene(rule, pack, side)
            SCRIPTS[rule](scene)
            if not scene.story or not scene.claims:
                raise WrongExample("it shows nothing, or claims nothing")
            ts.check_invariants(scene.state)
        except NoExample as lack:
            lacks.append(lack)
        except ts.SetupError:
            lacks.append(NoExample(say("The pack has too few cards to deal the game that it needs.")))
        except (WrongExample, ts.IllegalAction, ts.BrokenInvariant) as fault:
            raise WrongExample(f"The example for {rule} is wrong: {fault}") from fault
        else:
            return scene
    raise lacks[0]


def examples(pack: ts.Pack) -> dict[str, Scene | NoExample]:
    """Every example, or why there is none. The standard pack must have them all."""
    found: dict[str, Scene | NoExample] = {}
    for rule in ts.RULES:
        try:
            found[rule] = played(rule, pack)
        except NoExample as lack:
            if pack == ts.standard_pack():
                raise WrongExample(f"The standard pack has no example for {rule}. {lack}") from lack
            found[rule] = lack
    return found
