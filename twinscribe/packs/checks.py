"""What must hold across a whole pack, so that a game that is dealt can be played to its end.

A pack may have too few sides or cards for some games. `new_game` refuses those.
"""

from collections import Counter

from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import SheetKind
from twinscribe.base.words import counted
from twinscribe.content.cards import CouncilEvent, WarEvent
from twinscribe.content.layouts.warfare import SECTIONS
from twinscribe.content.pack import Pack
from twinscribe.packs.gathering import Gathered
from twinscribe.packs.values import few

MAX_HOUSE_RULES = 64


def check_pack(pack: Pack, gathered: Gathered) -> None:
    """Report what the pack lacks, unless it may only seem missing because of an earlier mistake."""
    for kind in SheetKind:
        _check_sides(pack, gathered, kind)
    if len(pack.house_rules) > MAX_HOUSE_RULES:
        gathered.newest([rule.id for rule in pack.house_rules]).fail(
            f"A pack has at most {MAX_HOUSE_RULES} house rules, not {len(pack.house_rules):,}"
        )
    all_read = gathered.knows_every("event") and len(pack.events) == len(gathered.of_kind("event"))
    if all_read and not gathered.setting("stages").failed:
        _check_deck(pack, gathered)
        _check_wars(pack, gathered)
        _check_councils(pack, gathered)


def _check_sides(pack: Pack, gathered: Gathered, kind: SheetKind) -> None:
    if not gathered.knows_every(kind) or any(side.failed for _, side in gathered.of_kind(kind)):
        return
    shared = [side.id for side in pack.layouts(kind) if side.shared]
    unique = [side.id for side in pack.layouts(kind) if not side.shared]
    if not shared:
        cause = f"{titled(kind)} has no shared side: one [{kind}.its-id] needs shared = true (setup.sheets)"
        (gathered.blamed(gathered.entry(unique[0])) if unique else gathered.main).fail(cause)
    elif len(shared) > 1:
        cause = f"{titled(kind)} has one shared side, not {len(shared)}: {few(shared)}"
        hint = ". To replace another pack's, use its id or `remove` it" if gathered.setting("extends") else ""
        gathered.newest(shared).fail(cause + hint)


def _check_deck(pack: Pack, gathered: Gathered) -> None:
    rounds, cards = Counter(pack.deck), Counter((event.stage, event.colour) for event in pack.events)
    for (stage, colour), needed in rounds.items():
        if cards[stage, colour] < needed:
            cause = f"Too few {colour} events in stage {stage}: {cards[stage, colour]}"
            # One round more or fewer swaps the colours of all before it, in stages that were not touched.
            hint = "Colours alternate back from the game's last round, which is blue"
            gathered.blamed(gathered.setting("stages")).fail(
                f"{cause} for {counted(needed, 'round')}. {hint} (setup.events)"
            )
    for event in pack.events:
        if not rounds[event.stage, event.colour]:
            gathered.entry(event.id).fail(
                f"It can never turn up: no round of stage {event.stage} is {event.colour}"
            )
    for agenda in pack.agendas:
        if agenda.stage > len(pack.stages):
            gathered.entry(agenda.id).fail(f"It can never turn up: the pack has no stage {agenda.stage}")


def _check_wars(pack: Pack, gathered: Gathered) -> None:
    wars = [event for event in pack.events if isinstance(event, WarEvent)]
    if len(wars) > SECTIONS:
        ids = [war.id for war in wars]
        gathered.newest(ids).fail(
            f"The war grid has room for {SECTIONS} Wars, not {len(wars)}: {few(ids)} (warfare.grid)"
        )
    finals = [war for war in wars if war.final]
    if len(finals) != 1:
        ids = [war.id for war in finals or wars[-1:]]
        cause = f"Exactly one War needs final = true, and {len(finals)} have it (round.over)"
        (gathered.newest(ids) if ids else gathered.main).fail(cause)
        return
    final, slot = finals[0], (finals[0].stage, finals[0].colour)
    pile = [event.id for event in pack.events if (event.stage, event.colour) == slot]
    if final.stage < len(pack.stages):
        gathered.entry(final.id).fail(
            f"The final War belongs in the last stage, {len(pack.stages)} (round.over)"
        )
    elif 0 < pack.deck.count(slot) < len(pile):
        cause = f"The final War might not turn up: stage {final.stage} has {len(pile)} {final.colour} events"
        gathered.newest(pile).fail(
            f"{cause} for {counted(pack.deck.count(slot), 'round')} (setup.stage-five)"
        )


def _check_councils(pack: Pack, gathered: Gathered) -> None:
    for stage in range(1, len(pack.stages) + 1):
        councils = [e.id for e in pack.events if isinstance(e, CouncilEvent) and e.stage == stage]
        if len(councils) > 1:
            gathered.newest(councils).fail(
                f"A stage has at most one Council, and stage {stage} has {few(councils)}"
            )
