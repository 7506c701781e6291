// Plays a whole game with simple moves, and tells it.

import type { Offer, View } from "./display.js";
import { drawScores, drawSheet, get } from "./draw.js";
import type { Game } from "./game.js";

/** The indexes of the actions that touch all these spots of the sheet on show. */
function fitting(view: View, clicked: string[]): number[] {
  const spots = (view.sheet_to_mark && view.spots[view.sheet_to_mark]) || {};
  return [...view.actions.keys()].filter((index) => clicked.every((spot) => spots[spot]?.includes(index)));
}

/** Clicks a spot if there is one, and otherwise a button: another each time. */
function choose(view: View): Offer {
  const any = <T>(options: T[]) => options[(view.round + view.step_number * 4) % options.length];
  const spot = view.sheet_to_mark && any(Object.keys(get(view.spots, view.sheet_to_mark)));
  const offer = view.actions[any(fitting(view, spot ? [spot] : [])) ?? 0];
  if (!offer) throw new Error(`Seat ${view.seat} has no legal action`);
  return offer;
}

function headlines(game: Game): string[] {
  return game.news().flatMap((fact) => (fact.importance === "headline" ? [fact.text] : []));
}

/** The headlines and the first seat's moves as they happen. Then that seat's sheets, and the scores. */
export function* play(game: Game): Generator<string> {
  for (let [seat] = game.view().to_act; seat !== undefined; [seat] = game.view().to_act) {
    yield* headlines(game);
    const view = game.view(seat);
    const offer = choose(view);
    if (seat === 0) yield `  > ${offer.label}`;
    game.play(offer, view);
  }
  yield* headlines(game);
  const end = game.view();
  for (const sheet of Object.values(end.players[0]?.sheets ?? {})) yield `\n${drawSheet(game.pack, sheet)}`;
  yield `\n== ${get(game.pack.words, "scores")} ==\n${drawScores(game.pack, end)}\n\n${end.result}`;
}
