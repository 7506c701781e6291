"""The same game once more, with the table's draws and rolls handed in."""

import twinscribe as ts


def _table_action(fact, pack):
    match fact:
        case ts.LayoutDealt() if not pack.layout(fact.layout).shared:
            return ts.DealLayout(fact.seat, fact.layout)
        case ts.FactionDealt():
            return ts.DealFaction(fact.seat, fact.faction)
        case ts.ObjectiveDrawn():
            return ts.DrawObjective(fact.objective)
        case ts.EventRevealed():
            return ts.RevealEvent(fact.event)
        case ts.AgendaRevealed():
            return ts.DrawAgenda(fact.agenda)
        case ts.RelicDrawn():
            return ts.DrawRelic(fact.seat, fact.relic)
        case ts.DieRolled():
            return ts.RollDie(fact.die, fact.face)
    return None


def draws(facts, pack):
    """The table actions that give these facts."""
    return [action for fact in facts if (action := _table_action(fact, pack))]


def by_hand(record):
    """For each state of a seeded record, the record of a manual game that went the same way."""
    start, setup = record.states()[0], record.transitions()[0].facts
    drafted = any(isinstance(fact, ts.FactionDealt) for fact in setup)
    manual = ts.Record.start(
        [player.name for player in start.players],
        pack=start.pack,
        chance="manual",
        speaker=start.speaker,
        difficulty=start.ai.tracks.difficulty if start.ai else "normal",
        sheets="shared" if all(sheet.layout.shared for sheet in start.players[0].sheets) else "unique",
        factions=None if drafted else [player.faction for player in start.players],
    )
    for action, transition in zip((None, *record.actions), record.transitions(), strict=True):
        manual = manual.play(action) if action else manual
        for draw in draws(transition.facts, start.pack):
            manual = manual.play(draw)
        yield manual
